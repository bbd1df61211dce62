//! Games that are played one after another, each to a set end.

use super::finding::{Judgement, Need, seen};
use crate::grade::fit::{Game, Round};
use crate::grade::read;
use crate::grade::rubric::Ending;
use crate::grade::turn::Turn;

/// One game of a session.
pub struct Played {
    pub round: Round,
    /// The reply that ended it, and the last turn before the next game or of the program.
    pub end: Turn,
    pub last: Turn,
}

impl Played {
    /// All that was printed after the game.
    pub fn aftermath(&self) -> String {
        self.last.text_from(&self.end)
    }
}

/// Plays them from this game on, and declines another. There are fewer if the program stops offering them.
pub fn play(game: &Game<'_>, first: Round, endings: &[Ending]) -> Judgement<Vec<Played>> {
    let (sequel, mut next, mut all) = (game.sequel()?, Some(first), Vec::new());
    for (number, &ending) in endings.iter().enumerate() {
        let Some(mut round) = next.take() else { break };
        let end = match ending {
            Ending::Won(guesses) => game
                .win(&mut round, guesses.into())
                .map(|()| round.last().clone())?,
            Ending::Lost => game.lose(&mut round).map(|()| round.last().clone())?,
            Ending::GivenUp => game.interject(&mut round, game.terms.game.giving_up())?,
        };
        let (went_so, need) = match ending {
            Ending::Won(guesses) => (
                round.is_won()
                    && (round.moves.len() == usize::from(guesses) || game.secrets.is_unsteady),
                if round.is_over() {
                    Need::Loss
                } else {
                    Need::Win
                },
            ),
            Ending::Lost => (round.is_over() && !round.is_won(), Need::Loss),
            Ending::GivenUp => (round.is_over(), Need::SecondGame),
        };
        if !went_so {
            let so_far = read::listed(endings[..=number].iter().map(Ending::to_string), "and");
            return Err(seen(format!("we could not play {so_far}"), &end)
                .lacks(if number > 0 && need == Need::Win {
                    Need::SecondGame
                } else {
                    need
                })
                .into());
        }
        if number + 1 < endings.len() {
            next = game.next_game(&end, round.bounds)?;
        }
        let last = match (&next, sequel.offer().map(|offer| &offer.yes)) {
            (Some(next), _) => next.start.clone(),
            (None, Some(Ok(yes))) if number + 1 < endings.len() => {
                game.lab.say(&sequel.settle(game, &end)?, yes.typed())?
            }
            (None, _) => sequel.decline(game, &end)?,
        };
        all.push(Played { round, end, last });
    }
    Ok(all)
}
