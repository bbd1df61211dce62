//! `--fail-under` and `--junit`.

use std::process::Stdio;

use predicates::str::contains;

use crate::class::support::{RIGHT, backwards, course, decide, fixture, grade};
use crate::common::{Scratch, require, stdout};

#[test]
fn a_mark_under_the_bar_fails_and_one_on_it_passes() {
    let scratch = course();
    scratch.write("right.c", RIGHT);
    scratch.write("wrong.c", backwards());
    grade(&scratch, "right.c wrong.c --fail-under 25%").success();
    grade(&scratch, "right.c wrong.c --fail-under 25.5")
        .code(1)
        .stderr(contains("wrong.c has 25%, which is under 25.5%."));
    decide(&scratch, "wrong.c,,4,,,,\n");
    grade(&scratch, "right.c wrong.c --fail-under 100").success();
    for bad in ["101", "NaN", "half"] {
        let refused = grade(&scratch, &format!("right.c --fail-under {bad}"));
        refused.code(2).stderr(contains("from 0 to 100"));
    }
}

#[test]
fn what_has_no_mark_never_passes_and_our_trouble_is_told_apart() {
    let scratch = course();
    let language = r#"languages: [(name: "Odd", extensions: ["odd"], run: ["no-such-tool"])],"#;
    let rubric = fixture("rubric.ron").replace("game:", &format!("{language} game:"));
    scratch.write("rubric.ron", rubric);
    let gate = |name: &str| {
        scratch.write(name, "int main( {");
        let args = format!("grade --rubric rubric.ron --fail-under 1 {name}");
        scratch.guess(&args).assert()
    };
    gate("game.c").code(1).stderr(contains("0% before review"));
    gate("game.odd").code(2).stderr(contains("was not graded"));
}

#[test]
fn a_closed_pipe_does_not_pass_for_full_marks() {
    let scratch = course();
    scratch.write("wrong.c", backwards());
    let (_, closed) = std::io::pipe().unwrap();
    let mut grade = scratch.process("grade --rubric rubric.ron --fail-under 100 wrong.c");
    let status = grade.stdout(closed).stderr(Stdio::null()).status();
    assert_eq!(status.unwrap().code(), Some(2));
}

/// Each case as an XML parser reads it: its class, its check, and its child's tag and text.
fn cases(scratch: &Scratch) -> String {
    require("python3");
    let script = "import xml.etree.ElementTree as xml
for case in xml.parse('marks.xml').iter('testcase'):
    children = [word for child in case for word in (child.tag, child.text)]
    print(case.get('classname'), case.get('name').split(':')[0], *children)";
    let mut python = assert_cmd::Command::new("python3");
    stdout(python.args(["-c", script]).current_dir(scratch.path("")))
}

#[test]
fn junit_has_each_check_with_its_dialogue_as_text() {
    let scratch = course();
    let marked_up = backwards().replace("Too ", "<b>]]>&\\001\u{ffff} Too ");
    scratch.write("wrong.c", marked_up);
    scratch.write("essay.pdf", "%PDF-1.7");
    let args = "grade --rubric rubric.ron --junit marks.xml wrong.c essay.pdf";
    scratch.guess(args).assert().success();
    let cases = cases(&scratch);
    for part in [
        "wrong.c runs\n",
        "wrong.c hint-direction failure ",
        "<b>]]>&",
        "Guess a number",
        "essay.pdf runs error ",
    ] {
        assert!(cases.contains(part), "{part}: {cases}");
    }
}
