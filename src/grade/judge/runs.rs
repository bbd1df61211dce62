//! Whether the program builds and plays at all.

use super::case::Case;
use super::finding::{Finding, Judgement, seen};
use crate::grade::fit::Game;
use crate::grade::lab::Result;
use crate::grade::pattern::re;
use crate::grade::record::{Obstacle, Setup};
use crate::grade::turn::Turn;

/// Fails for a compile error, and for a crash, flood or hang after nothing but answers that the program invited.
/// Example: the winning message joins a string and a number in Python. `game` is `None` where none is looked for.
pub fn judge(game: Option<&Result<Game<'_>>>, case: &Case<'_>) -> Judgement {
    let obstacle = case.lab.record().obstacle.clone();
    match obstacle {
        Some(Obstacle::DoesNotCompile(reason)) => {
            return Ok(Finding::of_compiler(reason));
        }
        Some(lack @ Obstacle::Lacks { .. }) => return Err(lack.into()),
        _ => {}
    }
    let start = case.lab.start(&Setup::seeded(0))?;
    let crash = case.lab.crashes().into_iter().next();
    if let Some((needs, turn)) = [Some(&start), crash.as_ref()]
        .into_iter()
        .flatten()
        .find_map(|turn| Some((needs_from_home(turn)?, turn)))
    {
        return seen(needs, turn).doubt();
    }
    let fault = |turn: &Turn, how: &str| match turn.place.1 {
        0 => seen(
            format!("before its first question, the program {how}"),
            turn,
        )
        .fail(),
        _ => seen(
            format!("after the input {:?}, the program {how}", turn.typed()),
            turn,
        )
        .fail(),
    };
    match (game, crash) {
        // What follows the first question is for the transcripts to judge.
        (None, _)
            if start.is_waiting() || start.crash.is_none() && !start.text.trim().is_empty() =>
        {
            seen("it ran", &start).pass()
        }
        (None, _) => fault(&start, &start.exchange.state.to_string()),
        (_, Some(turn)) => fault(&turn, turn.crash.as_deref().unwrap_or_default()),
        (Some(Err(Obstacle::Broken)), _) if !start.is_waiting() => seen(
            format!(
                "the program {} before it read a guess",
                start.exchange.state
            ),
            &start,
        )
        .fail(),
        (Some(Err(Obstacle::Broken)), _) => {
            seen("we could play no game, and do not see why", &start).doubt()
        }
        (Some(Err(obstacle)), _) => Err(obstacle.clone().into()),
        (Some(Ok(game)), _) => seen("it ran", game.won(0, 2)?.last()).pass(),
    }
}

/// What a program that stopped had on its author's machine, and lacks here.
fn needs_from_home(turn: &Turn) -> Option<&'static str> {
    let printed = &turn.exchange.printed;
    match &turn.crash {
        None => (!turn.is_waiting() && re!(r"(?i)\busage\b|\barguments?\b").is_match(printed))
            .then_some(
                "it wants arguments; a rubric can give them in the `run` command of a language",
            ),
        Some(_) => re!(r"(?i)(not ?found|could not find|no such file).*\b[a-z]:[\\/]")
            .is_match(printed)
            .then_some("it opens a file by its path on another machine"),
    }
}
