//! What was found, in plain words.

use crate::grade::judge::{Finding, Judged};
use crate::grade::record::Record;
use crate::grade::rubric::{Guesses, Range, SECRET, Spec};

/// Completes "a game ...".
pub fn game(range: Range, guesses: Guesses) -> String {
    let range = match range {
        Range::Between(min, max) => format!("from {min} to {max}"),
        Range::Asked => "between bounds that the player gives".into(),
        Range::Any => "in any range".into(),
    };
    match guesses {
        Guesses::Exactly(1) => format!("{range}, with one guess"),
        Guesses::Exactly(limit) => format!("{range}, with {limit} guesses"),
        Guesses::Log2 => format!("{range}, with log2 of its size in guesses"),
        Guesses::Unlimited => format!("{range}, with no limit on guesses"),
        Guesses::Any => range,
    }
}

pub fn left_out(judged: &Judged) -> String {
    let reason = judged
        .finding
        .shown()
        .map_or("it does not apply", |shown| &shown.reason);
    let since = match judged.finding {
        Finding::Fail(_) => "the solution fails it",
        _ => "we cannot tell that the solution passes it",
    };
    format!("`{}` is left out, since {since}: {reason}", judged.id)
}

pub fn found(
    name: &str,
    record: &Record,
    spec: &Spec,
    unasked: &[String],
    points: u32,
) -> Vec<String> {
    let (rules, words) = (&spec.terms.game, &spec.words);
    let mut found = vec![match spec.is_scripted {
        true => format!(
            "{name} plays no guessing game that we can follow, so its sample runs are the rules."
        ),
        false => format!("{name} plays a game {}.", game(rules.range, rules.guesses)),
    }];
    found.extend(spec.terms.asks.iter().map(|ask| {
        let answer = match &*ask.answer {
            SECRET => "the secret".into(),
            "{min}" => "the bottom of the range".into(),
            "{max}" => "the top of the range".into(),
            answer => format!("\"{answer}\""),
        };
        format!("It asks \"{}\", and is given {answer}.", ask.question)
    }));
    let threshold = Some(rules.hint_threshold).filter(|&threshold| threshold != 0);
    found.extend(
        threshold.map(|threshold| format!("The first {threshold} wrong guesses get no hint.")),
    );
    found.extend(
        rules
            .give_up
            .as_ref()
            .map(|typed| format!("\"{typed}\" gives up.")),
    );
    found.extend(
        rules
            .max_games
            .map(|most| format!("It plays at most {most} games.")),
    );
    for (phrases, meaning) in [
        (&words.higher, "that the secret is higher"),
        (&words.lower, "that the secret is lower"),
        (&words.win, "a win"),
        (&words.loss, "a loss"),
    ] {
        found.extend(phrases.iter().map(|phrase| {
            format!("We do not know the words \"{phrase}\", and take them to mean {meaning}.")
        }));
    }
    let is_asked = |id: &str| !unasked.iter().any(|own| own == id);
    let checks = spec.checks.iter().map(|check| (check.name(), check.rule()));
    let rules = spec.rules.iter().map(|rule| (&*rule.id, &*rule.rule));

    let is_optional = |id: &str| spec.optional.iter().any(|check| check.name() == id);
    let (optional, required): (Vec<_>, Vec<_>) =
        checks.chain(rules).partition(|(id, _)| is_optional(id));
    let (asked, extras): (Vec<_>, Vec<_>) = required.into_iter().partition(|(id, _)| is_asked(id));
    let language = record.language.as_deref().unwrap_or_default();
    for (heading, listed) in [
        (
            format!("These earn {points} points, in {language} or any other language:"),
            asked,
        ),
        (
            "These count only for a program that has the feature:".into(),
            optional,
        ),
        (
            "These extras earn none. If your handout asks for one, name it after --require:".into(),
            extras,
        ),
    ] {
        found.extend((!listed.is_empty()).then_some(heading));
        found.extend(listed.iter().map(|(id, rule)| format!("  {id}: {rule}")));
    }
    let hidden = match spec.terms.has_typed_secret() {
        true => "whether the secret shows as it is typed, ",
        false => "",
    };
    found.push(format!("Play cannot show {hidden}names, constants or comments. Mark those by `source` or `manual` rows."));
    found
}
