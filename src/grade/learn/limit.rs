//! Guesses wrong until the game is lost or plainly has no limit.

use std::collections::BTreeSet;

use guess_cli::game::Bounds;

use crate::grade::play::{Recorder, Result};
use crate::grade::record::{End, Observed, Played};

/// A game that allows this many wrong guesses is taken to have no limit.
const LONG_GAME: usize = 32;

/// Games in which hints that fit no secret get the chance to contradict each other.
const CROSS_CHECKS: usize = 12;

/// How many wrong guesses would show any limit that the program or the rubric names.
pub fn wrong_guesses_to_try(recorder: &Recorder<'_>, bounds: Bounds) -> usize {
    let mut named = recorder.protocol().opening.announced_limits();
    named.extend(recorder.spec.terms.game.guesses.limit(bounds));
    let past_them = named
        .into_iter()
        .filter(|&limit| limit < 140)
        .map(|limit| limit + 1);
    past_them
        .fold(LONG_GAME, usize::max)
        .min(bounds.width() as usize)
}

pub fn learn(recorder: &mut Recorder<'_>) -> Result {
    let wanted = wrong_guesses_to_try(recorder, recorder.bounds());
    let mut unclear = 0;
    recorder.play_until(|session| {
        session.miss_until(wanted)?;
        let end = session.game().end;
        unclear += usize::from(
            end == Some(End::Unclear) || end == Some(End::Won) && session.game().secret.is_some(),
        );
        Ok(matches!(end, None | Some(End::Lost)) || unclear == 2)
    })?;
    let (id, record) = (recorder.latest(), &mut *recorder.record);
    let game = &record.runs[id].games[0];
    record.protocol.limit = match game.end {
        Some(End::Lost) => Observed::Yes(game.moves.len()),
        // A loss that is greeted as a win comes at the same turn each time.
        Some(End::Won)
            if unclear == 2 && record.runs[id - 1].games[0].moves.len() == game.moves.len() =>
        {
            Observed::Yes(game.moves.len())
        }
        None if game.moves.len() * 3 >= wanted * 2 => Observed::No(id),
        _ => Observed::Unknown,
    };

    let novel = |game: Played<'_>| {
        BTreeSet::from_iter(
            record
                .protocol
                .read(game.ending(), &recorder.spec.words)
                .novel,
        )
    };
    let is_early_win = |game: &Played<'_>| {
        game.secret.is_some()
            && game.winner() == game.secret
            && Some(game.moves.len()) != record.protocol.limit()
    };
    let common = record
        .plain_games()
        .filter(is_early_win)
        .map(novel)
        .reduce(|one, other| &one & &other);
    let losing = record
        .plain_games()
        .filter(|game| game.end == Some(End::Lost))
        .flat_map(novel)
        .collect();
    record.protocol.win_clauses = &common.unwrap_or_default() - &losing;

    // A secret that could not be pinned down, or only by forcing many draws, may be one that moves.
    let protocol = &record.protocol;
    let is_doubtful = protocol.deals.is_empty() || protocol.redraws();
    for attempt in (0..CROSS_CHECKS).filter(|_| is_doubtful) {
        let contradicts = recorder.play(&recorder.unforced(attempt + 100), |session| {
            session.miss_until(wanted)?;
            Ok(session.game().clues().is_contradicted())
        })?;
        if contradicts || !recorder.protocol().hints.exist() {
            break;
        }
    }
    Ok(())
}
