//! The lines that the solution prints whenever the same thing happens.

use std::collections::BTreeMap;

use crate::grade::check::CheckId::{self, *};
use crate::grade::read::{self, figures, sample};
use crate::grade::record::{Act, End, Exchange, Hint, Purpose, Record};
use crate::grade::rubric::{Phrase, Place, Range, Spec, Test};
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
    /// Each has a check of its own. Numbers outside the range are told apart by their side.
    Other(CheckId, u8),
    /// An exchange of a run for the rule or the transcript at this place in the rubric.
    Rule(usize, Purpose, usize),
}

/// Those of ordinary play, and of the extras that are not `unasked`.
pub fn phrases(record: &Record, spec: &Spec, unasked: &[String]) -> Vec<Phrase> {
    let is_asked = |id: &str| !unasked.iter().any(|own| own == id);
    let rules = spec.rules.iter().map(|rule| &rule.id);
    let ids: Vec<_> = rules
        .chain(spec.transcripts.iter().map(|rule| &rule.id))
        .collect();
    let mut events = BTreeMap::<_, Vec<_>>::new();
    for (event, exchange) in games(record, spec)
        .into_iter()
        .chain(rule_runs(record, spec))
    {
        let is_kept = match event {
            Event::Rule(place, ..) => is_asked(ids[place]),
            Event::Other(check, _) => is_asked(check.name()),
            _ => true,
        };
        if is_kept {
            events.entry(event).or_default().push(lines(exchange));
        }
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
                Event::Rule(place, ..) => Some(ids[place].clone()),
                _ => topic(record, spec, &is_asked, *event, line),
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
    phrases
}

/// The reply's lines that have words.
fn lines(exchange: &Exchange) -> Vec<&str> {
    let lines = read::own_words(exchange).lines().map(str::trim);
    lines
        .filter(|line| line.contains(char::is_alphabetic) && line.len() <= LONGEST)
        .collect()
}

fn games<'a>(record: &'a Record, spec: &Spec) -> Vec<(Event, &'a Exchange)> {
    let mut events = Vec::new();
    for game in record
        .plain_games()
        .filter(|game| game.run.purpose != Purpose::Opening)
    {
        let exchanges = &game.run.exchanges;
        events.extend((0..=game.start).map(|at| (Event::Opening(at), &exchanges[at])));
        let misses = game
            .moves
            .iter()
            .take(game.moves.len() - usize::from(game.end.is_some()));
        let inner =
            misses.filter(|step| game.bounds.min() < step.guess && step.guess < game.bounds.max());
        events.extend(inner.map(|step| (Event::Miss(step.hint), &exchanges[step.at])));
        let ending = match game.end {
            Some(End::Won) if game.moves.len() == 1 => Event::FirstGuessWin,
            Some(End::Won) => Event::Win,
            Some(End::Lost) => Event::Loss,
            _ => continue,
        };
        events.push((ending, game.ending()));
    }
    for exchange in record.runs.iter().flat_map(|run| &run.exchanges) {
        let number = exchange
            .typed
            .as_deref()
            .and_then(|typed| typed.parse().ok());
        let (check, side) = match exchange.act {
            Act::Text => (TextInput, 0),
            Act::OutsideRange => (
                RangeErrors,
                u8::from(number > Some(record.protocol.bounds().max())),
            ),
            Act::Duplicate => (Duplicates, 0),
            Act::GiveUp => (GiveUp, 0),
            Act::Accept => (PlayAgain, 0),
            Act::Decline => (PlayAgain, 1),
            _ => continue,
        };
        events.extend(
            spec.checks
                .contains(&check)
                .then_some((Event::Other(check, side), exchange)),
        );
    }
    events
}

fn rule_runs<'a>(record: &'a Record, spec: &Spec) -> Vec<(Event, &'a Exchange)> {
    let rules = spec.rules.iter().map(|rule| rule.purposes());
    let purposes = rules.chain(spec.transcripts.iter().map(|rule| vec![rule.purpose()]));
    let mut events = Vec::new();
    for (place, purposes) in purposes.enumerate() {
        let sample = place
            .checked_sub(spec.rules.len())
            .map(|at| &spec.transcripts[at].transcript);
        // A wildcard may stand for what differs from run to run.
        let mut turns = sample
            .iter()
            .flat_map(|sample| &sample.sessions)
            .flat_map(sample::turns);
        if turns.any(|turn| turn.text.contains(WILDCARD)) {
            continue;
        }
        for purpose in purposes {
            let runs = record.runs_for(purpose).take(1);
            let exchanges = runs.flat_map(|(_, run)| run.exchanges.iter().enumerate());
            let shown =
                exchanges.filter(|(_, exchange)| exchange.act == Act::Scripted || spec.is_scripted);
            events.extend(shown.map(|(at, exchange)| (Event::Rule(place, purpose, at), exchange)));
        }
    }
    events
}

/// The check or rule that a program lacking this line would fail already.
fn topic(
    record: &Record,
    spec: &Spec,
    is_asked: &dyn Fn(&str) -> bool,
    event: Event,
    line: &str,
) -> Option<String> {
    let shape = read::shape(line);
    let has_it = |other: &str| read::shape(&other.replace(WILDCARD, "0")) == shape;
    let mut rules = spec.rules.iter().filter(|rule| is_asked(&rule.id));
    let rule = rules.find(|rule| match &rule.test {
        Test::Answers(Place::Question(question), _) => has_it(question),
        Test::Answers(..) => false,
        Test::Sessions(sessions) => sessions
            .iter()
            .flatten()
            .any(|round| round.shows.iter().any(|line| has_it(line))),
    });
    let (has_figure, tells_limit) = (
        shape.contains('#'),
        !figures::announced_limits(line).is_empty(),
    );
    let checks: &[CheckId] = match event {
        _ if record
            .protocol
            .offer()
            .is_some_and(|offer| offer.prompt == shape) =>
        {
            &[PlayAgain]
        }
        Event::Opening(_) if tells_limit => &[GuessLimit],
        Event::Opening(_) if has_figure => &[SecretInRange],
        Event::Opening(0) => &[Greeting],
        Event::Miss(_) if has_figure => &[GuessesLeft, HintThreshold],
        Event::Miss(_) => &[HintThreshold],
        Event::Win | Event::FirstGuessWin if has_figure => &[GuessCount, WinShowsSecret],
        Event::Loss if has_figure => &[LossShowsSecret, LossTold, LossEnding],
        Event::Loss => &[LossTold, LossEnding],
        Event::Other(PlayAgain, 1) => &[Goodbye, PlayAgain],
        Event::Other(check, _) => &[check],
        _ => &[],
    };
    let check = checks
        .iter()
        .find(|check| spec.checks.contains(check) && is_asked(check.name()));
    rule.map(|rule| rule.id.clone())
        .or(check.map(|check| check.name().into()))
}
