//! Pins down the secret of one game, over as many launches as its limit makes necessary.

use super::dice::likely_secrets;
use super::opening::RangeSource;
use super::player::Player;
use super::round::{Clues, MOST_GUESSES, Move, Round};
use crate::grade::lab::Result;
use crate::grade::read::{self, figures};
use crate::grade::rubric::{SECRET, Words};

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
    let is_usual = deal.bounds == player.bounds() && deal.start.place.1 == player.opening.length();
    let (mut survived, mut suspect) = (if is_usual { player.survived } else { 1 }, None);
    let (drawn, mut tried_aim) = (player.drawn_within(deal.bounds), false);
    let secret = loop {
        let (clues, aims) = (Clues::new(drawn, &misses), aims(player, &deal, &round, aim));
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
        // A miss comes first, since a program may treat its first guess apart. The ends of the range wait for the hints.
        let is_at_an_end = aims
            .first()
            .is_some_and(|&aim| aim <= deal.bounds.min() || aim >= deal.bounds.max());
        let lead = if is_at_an_end {
            player.hints.warm_up.max(1)
        } else {
            usize::from(misses.is_empty())
        };
        let is_leading =
            round.moves.len() < lead.min(survived) && launches == 0 && !player.hints.is_one_chance;
        let first = player
            .wrong_guess(&Round {
                secret: aims.first().copied(),
                ..round.clone()
            })
            .filter(|_| is_leading);
        let next = suspect
            .take()
            .or(first)
            .or(aim.filter(|&aim| !clues.missed(aim)));
        let next = next
            .or_else(|| aims.iter().copied().find(|&aim| clues.allows(aim)))
            .or_else(|| clues.next_guess());
        let Some(guess) = next.filter(|_| {
            !round.is_over() && launches < most_launches && misses.len() < 2 * MOST_GUESSES
        }) else {
            // At an end of the range, the secret may be refused, or get a hint that leads out of it.
            let hinted = || [&clues.floor, &clues.ceiling].into_iter().flatten();
            let is_refused = |step: &&Move| {
                step.hint.is_none()
                    && deal.bounds.contains(step.guess)
                    && hinted().any(|hinted| hinted.guess.abs_diff(step.guess) == 1)
            };
            let refused = misses
                .iter()
                .find(is_refused)
                .filter(|step| next.is_none() && !player.hints.is_ordinary(&step.reply.clauses));
            break refused
                .or(hinted().find(|step| !can_win && Some(step.guess) == aim))
                .map(|step| step.guess);
        };
        player.guess(&mut round, guess)?;
        let made = round.moves.len();
        let step = round.moves[round.moves.len() - 1].clone();
        let is_unhinted = step.hint.is_none() && player.hints.exist();
        // The number that the draw foretold gets words of its own, though the same prompt follows.
        let is_foretold = is_unhinted
            && aims.contains(&guess)
            && drawn.min() < guess
            && guess < drawn.max()
            && !round.is_over()
            && {
                let news = player.news(&step.reply);
                !news.is_empty()
                    && read::is_warm(&news, &Words::default()).is_none()
                    && made > player.hints.warm_up
            };
        // Whatever the words, only the secret ends a game early.
        let is_early = is_usual
            && round.is_over()
            && made <= survived
            && !player.hints.is_one_chance
            && (step.reply.crash.is_none() || aims.contains(&guess))
            && deal.bounds.contains(guess);
        // A number outside the range may end the game by being refused.
        let is_credible = deal.bounds.contains(guess)
            || player.hints.exist()
            || read::congratulates(&player.news(&step.reply), &Words::default());
        match player.looks_won(&round) && is_credible || is_foretold || is_early {
            // Where its neighbours win too, the secret is the one that we expect.
            true if aim.is_some_and(|aim| aim.abs_diff(guess) == 1 && !clues.missed(aim))
                && !is_foretold
                && !tried_aim =>
            {
                (suspect, tried_aim) = (aim, true);
                round.next = None;
            }
            true if clues.gap() == Some(2) || made <= survived || !round.is_over() => {
                break Some(guess);
            }
            // Its guesses may have run out, so it is tried again as the first.
            true => suspect = Some(guess),
            // A last chance may hide what the guess was.
            false if round.is_over() && made > survived && is_unhinted => {}
            false => {
                survived = survived.max(made - usize::from(round.is_over()));
                misses.push(step);
            }
        }
    };
    let clues = Clues::new(deal.bounds, &misses);
    // Where no number wins, either of two could be the secret.
    deal.start
        .dealt
        .set(Some(secret.filter(|_| can_win && clues.gap() != Some(1))));
    Ok(Found {
        clues,
        deal: Round { secret, ..deal },
    })
}

/// Secrets that are worth a guess: what we expect, what was typed or drawn and, with no hints, what the program tells.
fn aims(player: &Player<'_>, deal: &Round, round: &Round, aim: Option<i64>) -> Vec<i64> {
    let mut aims = Vec::from_iter(aim);
    let reply = round
        .moves
        .first()
        .map_or(&deal.start, |first| &first.reply);
    if player.opening.gives(SECRET) {
        aims.extend(deal.start.typed().parse::<i64>());
    }
    let draws = if deal.start.draws().is_empty() {
        reply.draws()
    } else {
        deal.start.draws()
    };
    let bounds = player.drawn_within(deal.bounds);
    let draws = draws
        .iter()
        .rev()
        .filter(|draw| draw.size + 2 >= bounds.width())
        .take(2);
    aims.extend(draws.clone().flat_map(|&draw| likely_secrets(draw, bounds)));
    if !player.hints.exist() {
        let code = Some(&*player.lab.code).filter(|_| draws.count() == 0);
        let told = [&*round.last().text, code.unwrap_or_default()]
            .into_iter()
            .flat_map(figures::integers);
        aims.extend(told.filter(|&number| {
            deal.bounds.contains(number) || player.opening.range == RangeSource::Unstated
        }));
    }
    aims
}
