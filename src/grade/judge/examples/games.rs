//! Games that are played one after another, each to a set end.

use super::figures::{Line, Printed};
use super::places::Places;
use crate::grade::fit::{Game, Round};
use crate::grade::judge::finding::{Judgement, Need, Witness, seen};
use crate::grade::read;
use crate::grade::rubric::{self, Compare, Ending, SECRET};
use crate::grade::turn::Turn;

/// One game of a session.
pub struct Played {
    pub round: Round,
    /// The reply that ended it, and the last turn before the next game or of the program.
    pub end: Turn,
    pub last: Turn,
    pub places: Places,
}

impl Played {
    /// All that was printed in reply to its guesses.
    pub fn course(&self) -> String {
        self.round
            .moves
            .first()
            .map_or(String::new(), |first| self.end.text_from(&first.reply))
    }

    /// All that was printed after the game.
    pub fn aftermath(&self) -> String {
        self.last.text_from(&self.end)
    }
}

/// Plays them from this game on, and declines another. There are fewer if the program stops offering them.
pub fn play(game: &Game<'_>, first: Round, plan: &[rubric::Round]) -> Judgement<Vec<Played>> {
    let (sequel, mut next, mut all) = (game.sequel()?, Some(first), Vec::new());
    for (number, planned) in plan.iter().enumerate() {
        let Some(mut round) = next.take() else { break };
        let ending = planned.game;
        for distance in planned.off_by.iter().copied().map(i64::from) {
            // At an end of the range, the other side serves as well.
            let sides = [distance, -distance]
                .into_iter()
                .filter_map(|distance| Some(round.secret? + distance));
            let guess = sides
                .into_iter()
                .find(|&guess| round.bounds.contains(guess));
            let lacks = || {
                seen(
                    format!("we could not miss its secret by {}", distance.abs()),
                    round.last(),
                )
                .lacks(Need::ChosenSecret)
            };
            let guess = guess.ok_or_else(lacks)?;
            game.guess(&mut round, guess)?;
        }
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
            let so_far = told(&plan[..=number]);
            return Err(seen(format!("we could not play {so_far}"), &end)
                .lacks(if number > 0 && need == Need::Win {
                    Need::SecondGame
                } else {
                    need
                })
                .into());
        }
        if number + 1 < plan.len() {
            next = game.next_game(&end, round.bounds)?;
        }
        let last = match (&next, sequel.offer().map(|offer| &offer.yes)) {
            (Some(next), _) => next.start.clone(),
            (None, Some(Ok(yes))) if number + 1 < plan.len() => {
                game.lab.say(&sequel.settle(game, &end)?, yes.typed())?
            }
            (None, _) => sequel.decline(game, &end)?,
        };
        let places = Places::new(&wanted(&round, &planned.shows), &last.text_from(&end));
        all.push(Played {
            round,
            end,
            last,
            places,
        });
    }
    Ok(all)
}

fn told(plan: &[rubric::Round]) -> String {
    read::listed(plan.iter().map(|planned| planned.game.to_string()), "and")
}

fn wanted(round: &Round, lines: &[String]) -> Vec<Line> {
    let secret = round.secret.unwrap_or_default().to_string();
    lines
        .iter()
        .map(|line| Line::new(&line.replace(SECRET, &secret)))
        .collect()
}

/// The first figure that these games should show and do not. `all` are the games of every session of the rule.
pub fn difference(games: &[Played], plan: &[rubric::Round], all: &[&Played]) -> Option<Witness> {
    let all = Vec::from_iter(all.iter().map(|played| &played.places));
    games
        .iter()
        .zip(plan)
        .enumerate()
        .find_map(|(number, (played, planned))| {
            let lacks = |lines, text: String| {
                Printed::new(&text, Compare::Behaviour, true)
                    .difference(&wanted(&played.round, lines))
            };
            // A best score that comes a game late is still among the figures, as the count.
            let misplaced = || {
                Some(format!(
                    "it should show {} where it gives that figure after other games",
                    played.places.misplaced(&all)?
                ))
            };
            let during = lacks(&planned.during, played.course()).map(|what| ("in", what));
            let (when, what) = during.or_else(|| {
                Some((
                    "after",
                    lacks(&planned.shows, played.aftermath()).or_else(misplaced)?,
                ))
            })?;
            let fault = seen(
                format!("{when} {}, {what}", told(&plan[..=number])),
                &played.last,
            );
            let misses = played
                .round
                .moves
                .iter()
                .take(planned.off_by.len())
                .map(|step| &step.reply);
            Some(
                games[..=number]
                    .iter()
                    .map(|played| &played.end)
                    .chain(misses)
                    .fold(fault, Witness::and),
            )
        })
}
