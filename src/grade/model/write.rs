//! A rubric's file, with comments for the teacher who will edit it.

use serde::Serialize;

use crate::grade::check::CheckId::{self, *};
use crate::grade::rubric::{Example, GameRules, Round, Rule, Spec, Test};
use crate::transcript::Transcript;

/// The extras that are `unasked` get no points.
pub fn rubric(id: &str, spec: &Spec, unasked: &[String]) -> String {
    let worth = |id: &str, points: u8| {
        if unasked.iter().any(|own| own == id) {
            0
        } else {
            points
        }
    };
    let title = if spec.is_scripted {
        "Console program"
    } else {
        "Guessing game"
    };
    let mut parts = vec![format!(
        "version: 3,\n// It keeps a marks folder to one assignment. Leave it as it is when you edit the rest.\n\
         id: {},\ntitle: {},",
        ron(id),
        ron(title)
    )];
    if !spec.is_scripted {
        parts.push(game(&spec.terms.game));
    }
    let asks = (spec.terms.asks.iter()).map(|ask| {
        let menu = String::from_iter(ask.menu.iter().map(|menu| format!(", menu: {}", ron(menu))));
        format!(
            "(question: {}, answer: {}{menu}),",
            ron(&ask.question),
            ron(&ask.answer)
        )
    });
    parts.extend(block(
        "// The questions before the first guess, which may be asked in any words.\n\
         // {min} and {max} are the bounds, and {secret} is a secret that the player types.\nasks: [",
        asks,
        "],",
    ));
    let checks = spec.checks.iter().map(|&check| {
        format!(
            "{}: {}, // {}",
            ron(check.name()),
            worth(check.name(), points(check)),
            check.rule()
        )
    });
    parts.extend(block(
        "// Remove a line to drop its check. With 0 points, a failure is only a remark.\npoints: {",
        checks,
        "},",
    ));
    if !spec.optional.is_empty() {
        parts.push(format!(
            "// These are judged only in a program that has the feature.\noptional: {},",
            ron(&spec.optional)
        ));
    }
    if spec.checks.contains(&LossEnding) {
        parts.push(
            "// Only `loss-told` asks that a loss is announced.\ntolerate: (silent_loss: true),"
                .into(),
        );
    }
    let rules = |are_examples: bool| {
        let kind = spec
            .rules
            .iter()
            .filter(move |rule| rule.example().is_some() == are_examples);
        kind.map(|own| rule(own, spec, &worth))
    };
    let words = &spec.words;
    let lists = [
        ("higher", &words.higher),
        ("lower", &words.lower),
        ("win", &words.win),
        ("loss", &words.loss),
    ];
    let lists = lists.into_iter().filter(|(_, phrases)| !phrases.is_empty());
    parts.extend(block(
        "// Phrases that guess does not know. `higher` means that the secret is higher.\nwords: (",
        lists.map(|(meaning, phrases)| format!("{meaning}: {},", list(phrases))),
        "),",
    ));
    parts.extend(block(
        "// What the solution does, asked of students in any words. With 0 points, a failure is only a remark.\nrules: [",
        rules(false),
        "],",
    ));
    parts.extend(block(
        "// Each reply must give the same figures, and mean the same in any words. With `compare: Text`, the words count too.\n\
         // Beside `compare`, `says: [\"word\"]` and `never_says: [\"word\"]` name words that must or must not appear.\ntranscripts: [",
        rules(true),
        "],",
    ));
    let phrases = spec.wording.iter().map(|phrase| {
        let after = phrase
            .after
            .iter()
            .map(|id| format!(", after: {}", ron(id)));
        format!("(text: {}{}),", ron(&phrase.text), String::from_iter(after))
    });
    parts.extend(block(
        "// `Words` ignores case, spacing and punctuation; `Exact` does not. [..] stands for any number.\n\
         // A message is looked for only if what it comes `after` has passed.\nmatch_wording: Words,\nwording: [",
        phrases,
        "],",
    ));
    parts.push(
        "// What play cannot show, for a pattern or a person to mark.\n\
         // source: [(id: \"no-goto\", rule: \"There is no goto.\", points: 1, pattern: r\"\\bgoto\\b\", forbidden: true)],\n\
         // manual: [(id: \"style\", rule: \"Constants are named, and used.\", points: 2)],"
            .into(),
    );
    let heading = "// Made from a solution, which passes all of it. Change it as you like, and grade with --rubric FILE.\n(";
    String::from_iter(block(heading, [parts.join("\n\n")], ")\n")).replace(RAW_NEWLINE, "\n")
}

/// Stands for a newline inside a transcript until all has been indented. No transcript holds one.
const RAW_NEWLINE: &str = "\r";

/// The items, indented, between two lines. Nothing, if there are none.
fn block(open: &str, items: impl IntoIterator<Item = String>, close: &str) -> Option<String> {
    let items = Vec::from_iter(items).join("\n");
    let indented = items.split('\n').map(|line| {
        if line.is_empty() {
            "\n".into()
        } else {
            format!("    {line}\n")
        }
    });
    (!items.is_empty()).then(|| format!("{open}\n{}{close}", String::from_iter(indented)))
}

/// A value in RON, with the spaces that a person would write.
fn ron(value: impl Serialize) -> String {
    let config = ron::ser::PrettyConfig::new().depth_limit(0);
    let text = ron::ser::to_string_pretty(&value, config).expect("it is plain data");
    text.replace("\\'", "'")
}

fn list(texts: &[String]) -> String {
    format!("[{}]", Vec::from_iter(texts.iter().map(ron)).join(", "))
}

/// What a game cannot do without is worth twice the rest.
fn points(check: CheckId) -> u8 {
    match check {
        Runs | HintsConsistent | Winning | HintDirection => 2,
        _ => 1,
    }
}

fn game(game: &GameRules) -> String {
    let threshold = Some(game.hint_threshold).filter(|&threshold| threshold != 0);
    let fields = [
        Some(format!("range: {},", ron(game.range))),
        Some(format!("guesses: {},", ron(game.guesses))),
        threshold.map(|threshold| format!("hint_threshold: {threshold},")),
        game.give_up
            .as_ref()
            .map(|typed| format!("give_up: {},", ron(typed))),
        game.max_games.map(|most| format!("max_games: {most},")),
    ];
    String::from_iter(block("game: (", fields.into_iter().flatten(), "),"))
}

fn rule(Rule { id, rule, test }: &Rule, spec: &Spec, worth: &dyn Fn(&str, u8) -> u8) -> String {
    let round = |round: &Round| {
        let fields = [
            ("off_by", ron(&round.off_by)),
            ("during", list(&round.during)),
            ("shows", list(&round.shows)),
        ];
        let fields = fields
            .iter()
            .filter(|(_, list)| list != "[]")
            .map(|(name, list)| format!(", {name}: {list}"));
        format!("(game: {}{}),", ron(round.game), String::from_iter(fields))
    };
    let (points, rest) = match test {
        // Where they are all that there is, a teacher's samples are worth twice what we have added.
        Test::Transcript(example) => (
            1 + u8::from(spec.is_scripted && id.starts_with("sample")),
            Some(transcript(example)),
        ),
        Test::Answers(place, answers) => {
            let answers = (answers.iter())
                .map(|(typed, outcome)| format!("{}: {},", ron(typed), ron(outcome)));
            (
                1,
                block(&format!("at: {},\nanswers: {{", ron(place)), answers, "},"),
            )
        }
        Test::Sessions(sessions) => {
            let has_figures = sessions
                .iter()
                .flatten()
                .any(|round| !round.shows.is_empty());
            let sessions = sessions
                .iter()
                .flat_map(|rounds| block("[", rounds.iter().map(round), "],"));
            (
                1 + u8::from(has_figures),
                block("sessions: [", sessions, "],"),
            )
        }
    };
    let named = format!(
        "id: {},\nrule: {},\npoints: {},",
        ron(id),
        ron(rule),
        worth(id, points)
    );
    String::from_iter(block("(", [named].into_iter().chain(rest), "),"))
}

fn transcript(rule: &Example) -> String {
    let raw = |transcript: &Transcript| {
        let text = transcript.lines().join(RAW_NEWLINE);
        let fence = (1..)
            .map(|length| "#".repeat(length))
            .find(|fence| !text.contains(&format!("\"{fence}")));
        let fence = fence.expect("the lengths are endless");
        format!("r{fence}\"{text}\"{fence},")
    };
    let texts = match &rule.draws[..] {
        [only] => format!("text: {}", raw(only)),
        draws => String::from_iter(block(
            "// One for each value of its draw.\ndraws: [",
            draws.iter().map(raw),
            "],",
        )),
    };
    let spells = match &rule.spells[..] {
        [] => String::new(),
        texts => format!(
            "// Text that it must show, letter for letter.\nspells: {},\n",
            list(texts)
        ),
    };
    format!("compare: {:?},\n{spells}{texts}", rule.compare)
}
