//! The rules that a rubric spells out: constants, patterns, wording and transcripts.

use super::sketch::{Sketch, game};
use crate::grade::record::Purpose;
use crate::transcript::Transcript;

fn coded(code: &str, fields: &str) -> Sketch {
    let mut sketch = Sketch::new().rubric(fields);
    sketch.record.code = Some(code.into());
    sketch
}

#[test]
fn constants_are_defined_and_used_unless_the_rubric_tolerates_less() {
    let top = r#"constants: {"TOP": 100},"#;
    coded("TOP = 100; f(TOP)", top).is("constants", "pass");
    coded("TOP = 1000; f(TOP)", top).is("constants", "fail: the source should define TOP as 100");
    coded("TOP = 100", top).is("constants", "fail: the source defines but never uses TOP");
    coded("TOP = 100", top)
        .rubric("tolerate: (unused_constants: 1)")
        .is("constants", "pass");
    Sketch::new().rubric(top).is("constants", "not applicable");
}

#[test]
fn a_pattern_is_required_or_forbidden() {
    for (code, forbidden, verdict) in [
        ("goto", true, "fail"),
        ("for", true, "pass"),
        ("goto", false, "pass"),
        ("for", false, "fail"),
    ] {
        let rule = format!(
            r#"source: [(id: "jump", rule: "", points: 1, pattern: "goto", forbidden: {forbidden})]"#
        );
        assert!(coded(code, &rule).among(&[], "jump").starts_with(verdict));
    }
}

#[test]
fn wording_ignores_case_and_numbers_and_what_follows_a_failed_check() {
    let worded = |phrase: &str| {
        game(36, "35 Too low | 36 Correct, in 2 tries$").rubric(&format!("wording: [{phrase}]"))
    };
    worded(r#"(text: "CORRECT in 9 tries!")"#).is("wording", "pass");
    worded(r#"(text: "Just right")"#).is("wording", "fail: it never printed \"Just right\"");
    worded(r#"(text: "Just right", after: "give-up")"#).is("wording", "pass");
}

#[test]
fn a_transcript_is_held_to_its_recorded_run_and_is_never_left_out() {
    let text = "@transcript 1\nYour guess: [[36]]\nCorrect\n@exit any";
    let purpose = Purpose::Transcript(Transcript::parse("", text).unwrap().checksum());
    let sketch = Sketch::new().rubric(&format!(
        r#"transcripts: [(id: "win", rule: "", points: 1, text: {text:?})]"#
    ));
    let finding = |sketch: Sketch| sketch.among(&[], "win");
    assert!(finding(sketch.clone().run(purpose, 36, "36 CORRECT$")).starts_with("pass"));
    assert!(finding(sketch.clone().run(purpose, 36, "36 Wrong$")).starts_with("fail: at line 3"));
    assert!(finding(sketch).starts_with("unknown"));
}
