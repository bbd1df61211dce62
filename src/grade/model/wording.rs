//! The lines that the solution prints whenever the same thing happens.

use std::collections::BTreeMap;

use anyhow::Result;

use super::trial::Trial;
use crate::grade::check::CheckId::{self, *};
use crate::grade::hint::Hint;
use crate::grade::judge::Judged;
use crate::grade::judge::examples::sample_turns;
use crate::grade::read::{self, figures};
use crate::grade::rubric::{Phrase, Place, Range, Rule, Spec, Test};
use crate::transcript::WILDCARD;

/// A longer line is a picture or a table, and no message.
const LONGEST: usize = 200;

/// Something that happens in play.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Event {
    Opening(usize),
    Miss(Option<Hint>),
    Win,
    FirstGuessWin,
    Loss,
    /// A turn of the evidence for a check, or for the rule or the transcript at this place among the findings.
    Check(CheckId, usize),
    Rule(usize, usize),
}

/// Those of ordinary play, and of the extras that are not `unasked`.
pub fn phrases(trial: &Trial<'_>, findings: &[Judged], unasked: &[String]) -> Result<Vec<Phrase>> {
    let (spec, is_asked) = (&trial.spec, |id: &str| !unasked.iter().any(|own| own == id));
    let offer = if trial.has_a_game() {
        trial.game().sequel()?.offer()
    } else {
        None
    };
    let texts = [of_games(trial)?, of_evidence(trial, findings, &is_asked)].concat();
    let mut events = BTreeMap::<_, Vec<_>>::new();
    for (event, text) in &texts {
        let lines = text
            .lines()
            .map(str::trim)
            .filter(|line| line.contains(char::is_alphabetic) && line.len() <= LONGEST);
        events
            .entry(*event)
            .or_default()
            .push(Vec::from_iter(lines));
    }
    let (mut phrases, mut shapes) = (Vec::new(), Vec::new());
    for (event, instances) in &events {
        let has =
            |lines: &Vec<&str>, shape: &str| lines.iter().any(|line| read::shape(line) == shape);
        for line in &instances[0] {
            let shape = read::shape(line);
            if shapes.contains(&shape) || !instances.iter().all(|lines| has(lines, &shape)) {
                continue;
            }
            let after = match *event {
                Event::Rule(place, ..) => Some(findings[place].id.clone()),
                _ if offer.is_some_and(|offer| offer.asked.prompt == shape) => {
                    Some(PlayAgain.name().into())
                }
                _ => topic(spec, &is_asked, *event, line),
            };
            let figures = figures::numerals(line);
            let alike = events
                .values()
                .flatten()
                .flatten()
                .filter(|other| read::shape(other) == shape);
            let alike: Vec<_> = alike.map(|other| figures::numerals(other)).collect();
            // A number is part of the wording if it is always the same, or if the words are those for one.
            let is_kept = |at: usize| match event {
                _ if alike
                    .iter()
                    .any(|other| other.get(at) != Some(&figures[at])) =>
                {
                    false
                }
                Event::Opening(_) => spec.terms.game.range != Range::Any,
                Event::Rule(..) => spec.is_scripted && alike.len() > 2,
                Event::FirstGuessWin => figures[at] == "1",
                _ => false,
            };
            let text = figures::masked(line, |at| is_kept(at).then(|| figures[at].into()));
            phrases.push(Phrase { text, after });
            shapes.push(shape);
        }
    }
    Ok(phrases)
}

fn of_games(trial: &Trial<'_>) -> Result<Vec<(Event, String)>> {
    let mut events = Vec::new();
    for round in trial.rounds()? {
        events.extend(
            round
                .start
                .path()
                .into_iter()
                .enumerate()
                .map(|(at, turn)| (Event::Opening(at), turn.text.clone())),
        );
        for (turn, step) in (1..).zip(&round.moves) {
            let event = match turn == round.moves.len() {
                true if round.is_won() && turn == 1 => Event::FirstGuessWin,
                true if round.is_won() => Event::Win,
                true if round.is_over() => Event::Loss,
                _ => Event::Miss(step.hint),
            };
            events.push((event, step.reply.text.clone()));
        }
    }
    Ok(events)
}

/// The replies that show the extras and the rules, and all those of a program that plays no game.
fn of_evidence(
    trial: &Trial<'_>,
    findings: &[Judged],
    is_asked: &dyn Fn(&str) -> bool,
) -> Vec<(Event, String)> {
    let (record, mut events) = (trial.solution.lab.record(), Vec::new());
    for (place, judged) in findings
        .iter()
        .enumerate()
        .filter(|(_, judged)| is_asked(&judged.id))
    {
        let check = CheckId::try_from(judged.id.clone()).ok();
        let sample = trial
            .spec
            .rules
            .iter()
            .filter(|rule| rule.id == judged.id)
            .filter_map(Rule::example)
            .flat_map(|rule| &rule.draws[0].sessions);
        // A wildcard may stand for what differs from run to run.
        let is_steady = sample
            .flat_map(|session| sample_turns(session, true))
            .all(|(text, _)| !text.contains(WILDCARD));
        let excerpts = judged
            .finding
            .shown()
            .into_iter()
            .flat_map(|shown| &shown.evidence);
        let excerpts = excerpts.filter(|_| {
            is_steady
                && check.is_none_or(|check| {
                    [TextInput, RangeErrors, Duplicates, GiveUp, PlayAgain].contains(&check)
                })
        });
        let exchanges = excerpts.flat_map(|excerpt| {
            let all = record.runs[excerpt.run].exchanges.iter().enumerate();
            all.filter(|(at, _)| {
                excerpt.focus.contains(at)
                    || trial.spec.is_scripted && Some(at) < excerpt.focus.last()
            })
        });
        // What follows a draw may be a taunt.
        for (at, (_, exchange)) in exchanges
            .enumerate()
            .filter(|(_, (_, exchange))| exchange.draws.is_empty() || check == Some(PlayAgain))
        {
            events.push((
                check.map_or(Event::Rule(place, at), |check| Event::Check(check, at)),
                read::clean(&exchange.printed),
            ));
        }
    }
    events
}

/// The check or rule that a program lacking this line would fail already.
fn topic(spec: &Spec, is_asked: &dyn Fn(&str) -> bool, event: Event, line: &str) -> Option<String> {
    let shape = read::shape(line);
    let has_it = |other: &str| read::shape(&other.replace(WILDCARD, "0")) == shape;
    let mut rules = spec.rules.iter().filter(|rule| is_asked(&rule.id));
    let rule = rules.find(|rule| match &rule.test {
        Test::Answers(Place::Question(question), _) => has_it(question),
        Test::Answers(..) | Test::Transcript(_) => false,
        Test::Sessions(sessions) => sessions.iter().flatten().any(|round| {
            round
                .shows
                .iter()
                .chain(&round.during)
                .any(|line| has_it(line))
        }),
    });
    let has_figure = shape.contains('#');
    let tells_limit = !figures::announced_limits(line).is_empty();
    let checks: &[CheckId] = match event {
        Event::Opening(_) if tells_limit => &[GuessLimit],
        Event::Opening(_) if has_figure => &[SecretInRange],
        Event::Opening(0) => &[Greeting],
        Event::Miss(_) if has_figure => &[GuessesLeft, HintThreshold],
        Event::Miss(_) => &[HintThreshold],
        Event::Win | Event::FirstGuessWin if has_figure => &[GuessCount, WinShowsSecret],
        Event::Loss if has_figure => &[LossShowsSecret, LossTold, LossEnding],
        Event::Loss => &[LossTold, LossEnding],
        Event::Check(PlayAgain, 0) => &[Goodbye, PlayAgain],
        Event::Check(check, _) => &[check],
        _ => &[],
    };
    let check = checks
        .iter()
        .find(|check| spec.requires(**check) && is_asked(check.name()));
    rule.map(|rule| rule.id.clone())
        .or(check.map(|check| check.name().into()))
}
