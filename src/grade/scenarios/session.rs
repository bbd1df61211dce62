//! Plays games that each end in a set way, and declines another.
//!
//! To win with a set guess takes the secret. So each launch plays the games whose secrets
//! are known, and searches for the next.

use crate::grade::learn::wrong_guesses_to_try;
use crate::grade::play::{Recorder, Result, Session};
use crate::grade::read::Screen;
use crate::grade::record::{Clues, End, Move};
use crate::grade::rubric::Ending;

const LAUNCHES_A_GAME: usize = 16;

/// What the launches so far have shown.
#[derive(Default)]
struct Known {
    secrets: Vec<i64>,
    /// The wrong guesses at the secret that comes next.
    misses: Vec<Move>,
}

pub fn play(recorder: &mut Recorder<'_>, endings: &[Ending]) -> Result {
    let (deal, mut known) = (recorder.unforced(0), Known::default());
    let to_lose = wrong_guesses_to_try(recorder, deal.bounds);
    for _ in 0..LAUNCHES_A_GAME * endings.len() {
        if !recorder.play(&deal, |session| {
            play_on(session, endings, to_lose, &mut known)
        })? {
            break;
        }
    }
    Ok(())
}

/// Tells whether another launch could get further.
fn play_on(
    session: &mut Session<'_>,
    endings: &[Ending],
    to_lose: usize,
    known: &mut Known,
) -> Result<bool> {
    for (game, &ending) in endings.iter().enumerate() {
        if game != 0 && !session.play_on()? {
            return Ok(false);
        }
        let Some(&secret) = known.secrets.get(game) else {
            return search(session, known);
        };
        session.know_secret(Some(secret));
        let is_done = match ending {
            Ending::Won(guesses) => {
                session.miss_until(usize::from(guesses) - 1)?;
                session.guess(secret)?;
                session.game().winner().is_some()
            }
            Ending::Lost => session
                .miss_until(to_lose)
                .map(|()| session.is_finished())?,
            Ending::GivenUp => session.give_up()? != Screen::Guess,
        };
        if !is_done {
            return Ok(false);
        }
    }
    session.decline().map(|()| false)
}

fn search(session: &mut Session<'_>, known: &mut Known) -> Result<bool> {
    let clues = |session: &Session<'_>| {
        let game = session.game();
        Clues::new(game.bounds, &[&known.misses, game.misses()].concat())
    };
    session.warm_up(&[])?;
    session.guess_by(|session| clues(session).candidates().next())?;
    let game = session.game();
    // The last guess of a lost game is wrong too, though it may get no hint.
    let misses = if game.end == Some(End::Lost) {
        &game.moves
    } else {
        game.misses()
    };
    match game.winner().or(clues(session).cornered()) {
        Some(secret) => {
            known.secrets.push(secret);
            known.misses.clear();
        }
        None if misses.is_empty() => return Ok(false),
        None => known.misses.extend(misses),
    }
    Ok(session.protocol.is_steady)
}
