//! The solution's phrases that no lexicon has. It is taken to use them rightly.

use std::collections::BTreeSet;

use super::trial::Trial;
use crate::grade::read::{clauses, own_clauses};
use crate::grade::record::{End, Hint};
use crate::grade::rubric::Words;

/// What it says to low and high guesses, to wins and to losses, where we do not know the words.
pub fn unknown(trial: &Trial<'_>) -> Words {
    let (record, mut words) = (&trial.record, Words::default());
    // A clause that every reply has is no part of a hint, and would keep the phrase from being found.
    let phrase = |line: String| match own_clauses(&clauses(&line), &record.protocol.hints.constant)
    {
        own if own.len() < clauses(&line).len() => own.join(" "),
        _ => line,
    };
    let unknown = |side| record.unknown_hints(side, &words).into_iter().map(phrase);
    let [higher, lower] = Hint::BOTH.map(|side| Vec::from_iter(unknown(side)));
    let endings = |end| {
        let games = record
            .plain_games()
            .filter(move |game| game.end == Some(end));
        games.map(|game| record.protocol.read(game.ending(), &Words::default()))
    };
    let is_prompt = |clause: &String| {
        record
            .protocol
            .end_prompts
            .iter()
            .any(|prompt| prompt.contains(clause))
    };
    let own = |end, other| {
        let others: BTreeSet<_> = endings(other).flat_map(|reading| reading.novel).collect();
        let mut clauses = endings(end)
            .next()
            .map(|reading| reading.novel)
            .unwrap_or_default();
        clauses.retain(|clause| {
            let is_shared = endings(end).all(|reading| reading.novel.contains(clause));
            is_shared
                && !others.contains(clause)
                && !is_prompt(clause)
                && clause.contains(char::is_alphabetic)
        });
        clauses.truncate(1);
        clauses
    };
    if !endings(End::Won).any(|reading| reading.praises) {
        words.win = own(End::Won, End::Lost);
    }
    if !endings(End::Lost).any(|reading| reading.consoles || reading.revealed.is_some()) {
        words.loss = own(End::Lost, End::Won);
    }
    (words.higher, words.lower) = (higher, lower);
    words
}
