//! Words that end a game, and the signs of a crash.

use super::text::has_phrase;
use crate::grade::lexicon::Meaning;
use crate::grade::pattern::re;
use crate::grade::record::Exchange;
use crate::grade::rubric::Words;
use crate::program::{State, Status};

fn says(clauses: &[String], meaning: Meaning, taught: &Words) -> bool {
    taught.lexicons().read(&clauses.join("\n")).has(meaning)
}

pub fn congratulates(clauses: &[String], taught: &Words) -> bool {
    has_phrase(clauses, &taught.win) || says(clauses, Meaning::Praise, taught)
}

pub fn consoles(clauses: &[String], taught: &Words) -> bool {
    has_phrase(clauses, &taught.loss) || says(clauses, Meaning::Consolation, taught)
}

/// Words that no game goes on after, even where they follow a hint.
pub fn closes_a_game(clauses: &[String], taught: &Words) -> bool {
    says(clauses, Meaning::Closing, taught)
}

/// Whether a clause says outright that the game is lost. Any other gloom is only tone.
pub fn claims_a_loss(clauses: &[String], taught: &Words) -> bool {
    has_phrase(clauses, &taught.loss)
        || (clauses.chunks(1))
            .any(|clause| consoles(clause, taught) && closes_a_game(clause, taught))
}

/// The secret, if the text tells it.
pub fn revealed(text: &str, taught: &Words) -> Option<i64> {
    taught
        .lexicons()
        .read(text)
        .figures(Meaning::Revealed)
        .next()
}

/// Where an interpreter's report of a crash starts.
fn trace(text: &str) -> Option<usize> {
    let trace = re!(
        r"Traceback \(most recent|Exception in thread|panicked at|\nNode\.js v\d|\b(Syntax|Indentation|Tab)Error\b|syntax error|Could not find or load main|Main method not found|error while loading shared|Unhandled exception\.|\b(panic|fatal error): |\S+:\d+:in [`']"
    );
    trace.find(text).map(|found| found.start())
}

/// How the program broke, if it did. A status alone is no sign: `void main` leaves any.
pub fn crash(exchange: &Exchange) -> Option<String> {
    match exchange.state {
        State::Waiting | State::Ended(Status::Code(0)) => None,
        State::Ended(Status::Code(_)) => {
            trace(&exchange.printed).map(|_| "stopped with an error".into())
        }
        state => Some(state.to_string()),
    }
}

/// What was printed before any report of a crash, which quotes the source.
pub fn own_words(exchange: &Exchange) -> &str {
    let text = &exchange.printed;
    &text[..trace(text)
        .filter(|_| !exchange.is_waiting())
        .unwrap_or(text.len())]
}
