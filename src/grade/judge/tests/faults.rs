//! Each fault, in each kind of game: it costs its own check, and no other.

use super::fake::{ENGLISH, Fake, Wording};
use crate::grade::judge::Finding;

const FREE: &str = include_str!("../../rubric/free.ron");

/// Each with the checks that it loses.
const FAULTS: [(&str, &str); 21] = [
    ("", ""),
    ("crashes", "runs"),
    ("as text", "hints-consistent"),
    ("redraws", "hints-consistent"),
    ("hint on win", "hints-consistent"),
    ("no hints", "hints-consistent hint-direction"),
    ("never wins", "winning"),
    ("near wins", "winning"),
    ("goes on", "winning"),
    ("reversed", "hint-direction"),
    ("from 0", "secret-in-range"),
    ("never 100", "secret-in-range"),
    ("unseeded", "secret-varies"),
    ("tells", "secret-hidden"),
    ("miscounts", "guess-count"),
    ("one more", "guess-limit"),
    ("last loses", "win-ending"),
    ("false secret", "loss-ending"),
    ("yes is no", "play-again"),
    ("no is yes", "play-again"),
    ("yes works once", "play-again"),
];
const OF_LATER_GAMES: [(&str, &str); 2] = [
    ("same secret", "fresh-start"),
    ("same count", "fresh-start"),
];

const SPANISH: Wording = Wording {
    banner: "Adivina el número entre 1 y 100.",
    prompt: "Tu número:\n",
    low: "Es mayor",
    high: "Es menor",
    win: "¡Acertaste en {n} intentos!",
    loss: "Perdiste. El número era {s}.",
    offer: "¿Jugar otra vez? (y/n) ",
};

const UNKNOWN: Wording = Wording {
    banner: "Zab 1-100.",
    prompt: "Zub> ",
    low: "Zib",
    high: "Zob",
    win: "Blix {n}!",
    loss: "Grok {s}.",
    offer: "Vrem? (y/n) ",
};

const OPENINGS: [&[(&str, Option<&str>)]; 4] = [
    &[],
    &[("What is your name? ", None), ("Ready? (y/n) ", Some("y"))],
    &[("1. Rules\n2. Play\n3. Quit\nChoice: ", Some("2"))],
    &[("Zim zam: ", Some("1"))],
];

/// Over a thousand games. Each is graded by playing it, and again from its record.
fn each_fault_costs_its_own_check(words: Wording, may_doubt: bool) {
    let (mut wrong, mut games) = (Vec::new(), 0);
    let draws = [(100, false), (1 << 31, false), (1 << 31, true)];
    for (opening, draw) in OPENINGS
        .into_iter()
        .flat_map(|opening| draws.map(|draw| (opening, draw)))
    {
        for (limit, offers) in [
            (None, false),
            (None, true),
            (Some(3), false),
            (Some(7), true),
        ] {
            for (fault, losses) in FAULTS.into_iter().chain(OF_LATER_GAMES) {
                let needs_a_limit = ["guess-limit", "win-ending", "loss-ending"].contains(&losses);
                if needs_a_limit && limit.is_none()
                    || ["play-again", "fresh-start"].contains(&losses) && !offers
                {
                    continue;
                }
                let fake = Fake {
                    words,
                    opening,
                    draw,
                    limit,
                    offers,
                    faults: vec![fault],
                };
                let mut findings = fake.findings(FREE);
                findings.retain(|judged| !["text-input", "end-of-input"].contains(&&*judged.id));
                let lost = Vec::from_iter(
                    findings
                        .iter()
                        .filter(|judged| judged.finding.is_fail())
                        .map(|judged| &*judged.id),
                );
                let has_doubt = findings
                    .iter()
                    .any(|judged| matches!(judged.finding, Finding::Unknown(..)));
                let is_right = match may_doubt && has_doubt {
                    true => lost.iter().all(|check| losses.contains(check)),
                    false => lost.join(" ") == losses && !has_doubt,
                };
                findings.retain(|judged| {
                    matches!(judged.finding, Finding::Fail(_) | Finding::Unknown(..))
                });
                let told = Vec::from_iter(findings.iter().map(|judged| {
                    (
                        &judged.id,
                        judged.finding.shown().map(|shown| &shown.reason),
                    )
                }));
                wrong.extend((!is_right).then(|| {
                    format!("{fault:?} {draw:?} {limit:?} {offers} {opening:?}: {told:?}")
                }));
                games += 1;
            }
        }
    }
    assert!(
        wrong.is_empty() && games > 800,
        "{} of {games}:\n{}",
        wrong.len(),
        wrong.join("\n")
    );
}

#[test]
fn in_english() {
    each_fault_costs_its_own_check(ENGLISH, false);
}

#[test]
fn in_another_language() {
    each_fault_costs_its_own_check(SPANISH, false);
}

#[test]
fn in_unknown_words_it_may_be_a_doubt_instead() {
    each_fault_costs_its_own_check(UNKNOWN, true);
}

#[test]
fn a_second_fault_never_raises_a_mark_and_costs_no_third_check() {
    let all = || FAULTS.into_iter().chain(OF_LATER_GAMES);
    let mut wrong = Vec::new();
    for (one, one_loses) in all() {
        let findings = |faults| {
            Fake {
                limit: Some(7),
                offers: true,
                faults,
                ..Fake::default()
            }
            .findings(FREE)
        };
        let passed = |faults| {
            findings(faults)
                .iter()
                .filter(|judged| judged.finding.is_pass())
                .count()
        };
        let alone = passed(vec![one]);
        for (other, other_loses) in all() {
            let both = findings(vec![one, other]);
            let is_third = |id: &str| !format!("{one_loses} {other_loses} text-input").contains(id);
            let third = both
                .iter()
                .find(|judged| judged.finding.is_fail() && is_third(&judged.id));
            if third.is_some()
                || both
                    .iter()
                    .filter(|judged| judged.finding.is_pass())
                    .count()
                    > alone
            {
                wrong.push(format!("{one}, {other}: {third:?}"));
            }
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}
