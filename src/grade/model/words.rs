//! The solution's phrases that no lexicon has. It is taken to use them rightly.

use anyhow::Result;

use crate::grade::fit::{Game, Round};
use crate::grade::judge::unknown_hints;
use crate::grade::read::{self, clauses};
use crate::grade::rubric::Words;

/// What it says to low and high guesses, to wins and to losses, where we do not know the words.
pub fn unknown(game: &Game<'_>) -> Result<Words> {
    let mut words = Words::default();
    // A clause that every reply has is no part of a hint, and would keep the phrase from being found.
    let phrase = |line: String| match Vec::from_iter(
        clauses(&line)
            .into_iter()
            .filter(|clause| !game.hints.is_constant(clause)),
    ) {
        own if own.len() < clauses(&line).len() => own.join(" "),
        _ => line,
    };
    [words.higher, words.lower] =
        unknown_hints(game, &words)?.map(|lines| lines.into_iter().map(phrase).collect());

    let wins = [game.won(0, 2)?, game.won(1, 1)?];
    let losses = [game.lost(0)?, game.lost(1)?];
    let own = |[one, other]: &[Round; 2], unlike: &Round| {
        let is_own = |clause: &String| {
            other.last().clauses.contains(clause)
                && !unlike.last().clauses.contains(clause)
                && clause.contains(char::is_alphabetic)
        };
        let is_prompt =
            |clause: &String| one.last().is_waiting() && one.last().prompt.contains(clause);
        Vec::from_iter(
            game.news(one.last())
                .into_iter()
                .find(|clause| is_own(clause) && !is_prompt(clause)),
        )
    };
    let (won, lost) = (wins[0].last(), losses[0].last());
    if !read::congratulates(&game.news(won), &words) {
        words.win = own(&wins, &losses[0]);
    }
    if !read::consoles(&game.news(lost), &words) && read::revealed(&lost.text, &words).is_none() {
        words.loss = own(&losses, &wins[0]);
    }
    Ok(words)
}
