//! The ordinary games that the basic checks are judged on.
//!
//! A steered program needs only a few. Any other is played until luck can no
//! longer decide a verdict.

use std::collections::BTreeSet;

use guess_cli::game::Bounds;

use crate::grade::halt::Halt;
use crate::grade::player::{CLOCK_TICK, End, Game, Player, along};
use crate::grade::steer::Draw;

/// A verdict that rests on chance is wrong less often than this.
pub const NEGLIGIBLE: f64 = 1e-7;

/// Games in which to wait for something that a fair game brings one time in five.
pub const PATIENCE: usize = 72;

/// A game that allows this many wrong guesses is taken to have no limit.
const LONG_GAME: usize = 32;

/// The most games played in the hope of one win, where the limit is low.
const MAX_GAMES: usize = 400;

pub struct Survey {
    /// First games of a run, with only new guesses within the range.
    pub games: Vec<Game>,
    /// We chose the secret, twice over.
    pub steered: bool,
    /// A game that ran out of guesses, if one can.
    pub loss: Option<Game>,
    /// The most wrong guesses that a game survived.
    pub longest: usize,
    /// Games steered to the lowest and to the highest draw.
    pub ends: [Game; 2],
    /// No game was won exactly, in so many that a fair one would have been.
    pub near_misses_win: bool,
}

impl Survey {
    pub fn take(player: &Player<'_>) -> Result<Self, Halt> {
        let bounds = player.bounds();
        let mut games = Vec::new();

        let (loss, longest) = find_limit(player, bounds, &mut games)?;
        let limit = loss.as_ref().map(|game| game.moves.len());
        let mut steered = true;
        for secret in [along(bounds, 34), along(bounds, 71)] {
            let mut sitting = player.sit_for(&[secret])?;
            let approach = [secret - 1, secret + 1, secret];
            sitting.try_first(&approach[3 - limit.unwrap_or(3).min(3)..])?;
            games.push(sitting.finish()?);
            steered &= sitting.game.secret() == Some(secret);
        }
        if !steered && loss.is_none() {
            // More cross-checks, since we cannot tell where the secret will be.
            for _ in 0..2 {
                find_limit(player, bounds, &mut games)?;
            }
        }
        let ends = play_the_ends(player, bounds)?;
        games.extend(ends.clone());

        let mut survey = Self {
            games,
            steered,
            loss,
            longest,
            ends,
            near_misses_win: false,
        };
        let can_corner =
            limit.is_none_or(|limit| limit >= bounds.chances() as usize) && bounds.width() >= 9;
        let win_chance = limit.map_or(1.0, |limit| {
            (2_f64.powi(limit as i32) - 1.0) / (bounds.width() + 1) as f64
        });
        let before = survey.games.len();
        for _ in 0..MAX_GAMES {
            // A game whose secret is out of range could not have been won.
            let played = survey.games[before..]
                .iter()
                .filter(|game| !is_beyond(game))
                .count();
            let wins = survey.wins().count();
            let enough = match wins {
                _ if survey.games.iter().any(is_stuck) => played >= 2,
                _ if can_corner && !survey.games.iter().any(is_exact_win) => {
                    // A secret that hardly varies may sit at an end, with only one neighbour.
                    let winners: BTreeSet<_> = survey.wins().map(Game::secret).collect();
                    survey.near_misses_win = played >= PATIENCE && winners.len() > 2;
                    played >= PATIENCE
                }
                0 => (1.0 - win_chance.min(0.5)).powi(played as i32) < NEGLIGIBLE,
                _ => true,
            };
            if enough {
                break;
            }
            let mut sitting = player.sit(&[])?;
            // A secret that does not change can be approached from both sides.
            if let [.., before, last] = &survey.games[..]
                && let Some(secret) = last
                    .secret()
                    .filter(|&secret| before.secret() == Some(secret))
            {
                sitting.try_first(&[secret - 1, secret + 1])?;
            }
            survey.games.push(sitting.finish()?);
        }
        Ok(survey)
    }

    pub fn limit(&self) -> Option<usize> {
        self.loss.as_ref().map(|game| game.moves.len())
    }

    pub fn wins(&self) -> impl Iterator<Item = &Game> {
        self.games.iter().filter(|game| game.end == Some(End::Won))
    }

    /// The shortest of the games in which `fault` finds one.
    pub fn first_fault(&self, fault: impl Fn(&Game) -> Option<Halt>) -> Result<(), Halt> {
        let faults = self.games.iter().filter_map(fault);
        faults
            .min_by_key(|halt| halt.evidence.len())
            .map_or(Ok(()), Err)
    }
}

/// Guesses wrong until the game is lost or has plainly no limit. Returns the
/// lost game, if any, and the most wrong guesses that a game survived.
pub fn find_limit(
    player: &Player<'_>,
    bounds: Bounds,
    games: &mut Vec<Game>,
) -> Result<(Option<Game>, usize), Halt> {
    // In a small range, luck seldom allows every wrong number to be guessed.
    let wrong_numbers = bounds.width() as usize;
    let announced = player.opening.announced_limits.iter().copied().max();
    let announced = announced.filter(|&limit| limit < wrong_numbers.min(100));
    let wanted = LONG_GAME
        .min(wrong_numbers * 2 / 3)
        .max(announced.map_or(1, |limit| limit + 1));
    let mut longest = 0;
    for attempt in 0..PATIENCE {
        let secret = along(bounds, 57 + attempt as u64 % 30);
        let mut sitting = player.sit_within(bounds, &[Player::draw_for(bounds, secret)])?;
        sitting.warm_up(&[secret])?;
        if attempt % 2 == 1 && !sitting.game.missed(bounds.min()) {
            // The middle may be the secret every time.
            sitting.guess(bounds.min())?;
        }
        let stalled = sitting.stall(wanted)?;
        games.push(sitting.finish()?);
        let decisive = |game: &Game| {
            game.moves
                .last()
                .is_some_and(|last| !game.allows(last.guess))
        };
        match stalled.end {
            Some(End::Lost) => return Ok((Some(stalled), longest)),
            // A win for a guess that the hints had ruled out will show in the survey.
            Some(End::Won) if decisive(&stalled) => break,
            Some(End::Won) => longest = longest.max(stalled.moves.len() - 1),
            None => return Ok((None, stalled.moves.len())),
        }
    }
    Ok((None, longest))
}

pub fn play_the_ends(player: &Player<'_>, bounds: Bounds) -> Result<[Game; 2], Halt> {
    let size = bounds.width() + 1;
    let play = |draw, guesses: [i64; 2]| {
        let mut sitting = player.sit_within(bounds, &[draw])?;
        sitting.try_first(&guesses)?;
        sitting.finish()
    };
    let (min, max) = (bounds.min(), bounds.max());
    Ok([
        play(Draw::lowest(size), [min + 1, min])?,
        play(Draw::highest(size), [max - 1, max])?,
    ])
}

/// No number is left, and none has won.
pub fn is_stuck(game: &Game) -> bool {
    game.secret().is_none() && game.best_guess().is_none() && !is_beyond(game)
}

/// A hint puts the secret outside the range.
pub fn is_beyond(game: &Game) -> bool {
    game.floor()
        .is_some_and(|step| step.guess == game.bounds.max())
        || game
            .ceiling()
            .is_some_and(|step| step.guess == game.bounds.min())
}

/// Won after both neighbours of the secret had failed to.
pub fn is_exact_win(game: &Game) -> bool {
    game.secret()
        .is_some_and(|secret| game.missed(secret - 1) && game.missed(secret + 1))
}

/// Plays until `attempt` has what it needs, which luck can spoil.
pub fn until_it_works<T>(
    what: &str,
    mut attempt: impl FnMut(usize) -> Result<Option<T>, Halt>,
) -> Result<T, Halt> {
    for number in 0..PATIENCE {
        if number % 16 == 15 {
            // The secret may come from a clock that we cannot move.
            std::thread::sleep(CLOCK_TICK);
        }
        if let Some(found) = attempt(number)? {
            return Ok(found);
        }
    }
    Err(Halt::unjudged(format!(
        "in {PATIENCE} games we could not {what}"
    )))
}
