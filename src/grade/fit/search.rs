//! Pins down the secret of one game, over as many launches as its limit makes necessary.

use super::dice::likely_secrets;
use super::opening::low_and_high;
use super::player::Player;
use super::round::{Clues, MOST_GUESSES, Move, Round};
use crate::grade::lab::Result;
use crate::grade::read::figures;
use crate::grade::rubric::SECRET;

/// Launches for a search by hints, and for a scan without.
const LAUNCHES: usize = 24;
const SCANS: usize = 60;

pub struct Found {
    /// The game before its first guess, with its secret if that was found.
    pub deal: Round,
    /// What all the wrong guesses showed.
    pub clues: Clues,
}

impl Found {
    /// The hint that puts the secret outside the range.
    pub fn stray(&self) -> Option<&Move> {
        let (bounds, Clues { floor, ceiling, .. }) = (self.deal.bounds, &self.clues);
        let above = floor.as_ref().filter(|step| step.guess >= bounds.max());
        let stray = above.or(ceiling.as_ref().filter(|step| step.guess <= bounds.min()));
        stray.filter(|_| {
            self.deal
                .secret
                .is_none_or(|secret| !bounds.contains(secret))
                && self.clues.gap().is_none_or(|gap| gap > 0)
        })
    }
}

/// `aim` is the secret that we expect, if any. `can_win` is false for a program that gives its secret a hint.
pub fn find_secret(
    player: &Player<'_>,
    deal: Round,
    aim: Option<i64>,
    can_win: bool,
) -> Result<Found> {
    let (mut round, mut misses, mut launches) = (deal.clone(), Vec::<Move>::new(), 0);
    let most_launches = if player.hints.exist() {
        LAUNCHES
    } else {
        SCANS
    };
    // The guesses that a game is known to outlast, and a guess that ended a longer one.
    let (mut survived, mut suspect) = (1, None);
    let secret = loop {
        let clues = Clues::new(deal.bounds, &misses);
        let aims = aims(player, &deal, &round, aim);
        match (clues.gap(), &clues.floor) {
            (Some(2), Some(floor)) if clues.missed(floor.guess + 1) => break Some(floor.guess + 1),
            (Some(1), Some(floor)) => {
                let both = [floor.guess, floor.guess + 1];
                let is_secret = !can_win || both.iter().all(|&guess| deal.bounds.contains(guess));
                break aims
                    .into_iter()
                    .chain(both)
                    .find(|aim| is_secret && both.contains(aim));
            }
            _ => {}
        }
        if round.is_over() || round.moves.len() == MOST_GUESSES {
            (round, launches) = (deal.clone(), launches + 1);
        }
        // A miss comes first, since a program may treat its first guess apart.
        let is_first = misses.is_empty() && launches == 0 && !player.hints.is_one_chance;
        let first = low_and_high(deal.bounds)
            .into_iter()
            .find(|guess| is_first && aims.first() != Some(guess));
        let expected = aims.first().copied().filter(|&aim| !clues.missed(aim));
        let next = suspect
            .take()
            .or(first)
            .or(expected)
            .or_else(|| aims.into_iter().find(|&aim| clues.allows(aim)));
        let Some(guess) = next.or_else(|| clues.next_guess()).filter(|_| {
            !round.is_over() && launches < most_launches && misses.len() < 2 * MOST_GUESSES
        }) else {
            // At an end of the range, the secret may be refused.
            let is_next_to = |step: &&Move| {
                [&clues.floor, &clues.ceiling]
                    .into_iter()
                    .flatten()
                    .any(|hinted| hinted.guess.abs_diff(step.guess) == 1)
            };
            let refused = misses
                .iter()
                .filter(|step| step.hint.is_none() && deal.bounds.contains(step.guess))
                .find(is_next_to);
            break refused
                .filter(|_| clues.next_guess().is_none())
                .map(|step| step.guess);
        };
        player.guess(&mut round, guess)?;
        let is_cornered = clues.gap() == Some(2) && clues.allows(guess);
        match player.looks_won(&round) {
            true if is_cornered || round.moves.len() <= survived || !round.is_over() => {
                break Some(guess);
            }
            true if expected == Some(guess)
                && round.moves[round.moves.len() - 1].hint.is_none()
                && round.moves.len() <= player.hints.misses.len() / 2 =>
            {
                break Some(guess);
            }
            // Its guesses may have run out, so it is tried again as the first.
            true => suspect = Some(guess),
            // A last chance may hide what the guess was.
            false
                if round.is_over()
                    && round.moves.len() > survived
                    && round.moves[round.moves.len() - 1].hint.is_none()
                    && player.hints.exist() => {}
            false => {
                survived = survived.max(round.moves.len() - usize::from(round.is_over()));
                misses.extend(round.moves.last().cloned());
            }
        }
    };
    Ok(Found {
        clues: Clues::new(deal.bounds, &misses),
        deal: Round { secret, ..deal },
    })
}

/// Secrets that are worth a guess: what we expect, what was typed or drawn and, with no hints, what the program tells.
fn aims(player: &Player<'_>, deal: &Round, round: &Round, aim: Option<i64>) -> Vec<i64> {
    let (mut aims, reply) = (
        Vec::from_iter(aim),
        round
            .moves
            .first()
            .map_or(&deal.start, |first| &first.reply),
    );
    if player.opening.gives(SECRET) {
        aims.extend(deal.start.typed().parse::<i64>());
    }
    let draws = if deal.start.draws().is_empty() {
        reply.draws()
    } else {
        deal.start.draws()
    };
    let draws = draws
        .iter()
        .rev()
        .filter(|draw| draw.size + 2 >= deal.bounds.width())
        .take(2);
    aims.extend(
        draws
            .clone()
            .flat_map(|&draw| likely_secrets(draw, deal.bounds)),
    );
    if !player.hints.exist() {
        let code = player.lab.code.as_deref().filter(|_| draws.count() == 0);
        let told = [&*round.last().text, code.unwrap_or_default()]
            .into_iter()
            .flat_map(figures::integers);
        aims.extend(told.filter(|&number| deal.bounds.contains(number)));
    }
    aims
}
