//! The Arduino sketch's game: one game after another, with a table after each win.

use super::round::{Next, Round};
use super::{Answer, Event, Host, Rank};

/// The length of [`Event::Paused`].
pub const PAUSE_MILLIS: u16 = 2000;

#[cfg_attr(target_arch = "avr", inline(never))]
pub(super) fn guess(
    rank: Rank,
    answer: Answer<'_>,
    round: &mut Round,
    host: &mut impl Host,
) -> Next {
    let guess = round.in_range(answer, host);
    let Some((score, table)) = guess.and_then(|(guess, _)| round.guess(guess, true, host)) else {
        return round.ask();
    };
    let ranking = match rank {
        Rank::Recent => table.recent.ranked(),
        Rank::Best => table.best,
    };
    host.emit(Event::Ranked {
        ranking: &ranking,
        you: ranking.as_slice().iter().position(|&held| held == score),
        recent: &table.recent,
    });
    host.emit(Event::Paused);
    round.start(round.bounds, None, host)
}
