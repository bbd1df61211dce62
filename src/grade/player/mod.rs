//! A player that adapts to the program in front of it.
//!
//! It first finds its way to the first guess ([`questions`], [`terms`]) and learns
//! from behaviour what the replies mean ([`probes`], [`vote`]). After that the
//! checks can seat it at any number of games ([`sitting`]).

mod between;
mod game;
mod hints;
mod opening;
mod probes;
mod questions;
mod sitting;
mod talk;
mod terms;
mod vote;

use std::cell::{Cell, RefCell};
use std::collections::BTreeSet;
use std::time::{Duration, Instant};

pub use between::After;
pub use game::{End, Game, Move};
use guess_cli::game::Bounds;
pub use hints::Hints;
pub use opening::Opening;
pub use sitting::Sitting;
pub use talk::Talk;

use super::build::Built;
use super::halt::Halt;
use super::launch::{self, Running};
use super::rubric::Rubric;
use super::steer::Draw;
use crate::chance::Chance;
use crate::program::Typing;

/// Long enough for a clock that counts seconds to move on.
pub const CLOCK_TICK: Duration = Duration::from_millis(1100);

/// Starts one submission's program, again and again, within its time.
pub struct Stage<'a> {
    pub built: &'a Built<'a>,
    pub rubric: &'a Rubric,
    deadline: Instant,
    launches: Cell<u32>,
    /// Every distinct reply so far.
    pub printed: RefCell<BTreeSet<String>>,
    /// Silence had to stand in for looking at the program.
    pub blind: Cell<bool>,
}

impl<'a> Stage<'a> {
    pub fn new(built: &'a Built<'a>, rubric: &'a Rubric) -> Self {
        Self {
            built,
            rubric,
            deadline: Instant::now() + rubric.limits.total(),
            launches: Cell::new(0),
            printed: RefCell::default(),
            blind: Cell::new(false),
        }
    }

    pub fn launch(
        &self,
        draws: &[Draw],
        keep_disk: bool,
        typing: Typing,
    ) -> std::io::Result<Running<'a>> {
        let chance = Chance {
            seed: self.launches.replace(self.launches.get() + 1),
            forced: draws.iter().map(|draw| draw.0).enumerate().collect(),
        };
        let limits = launch::Limits {
            program: self.rubric.limits.for_play(),
            file_bytes: self.rubric.limits.file_bytes(),
        };
        launch::start(self.built, &chance, keep_disk, typing, &limits)
    }

    /// Runs the program up to its first prompt, as if for the first time.
    fn start(&self, draws: &[Draw]) -> Result<Talk<'_>, Halt> {
        Talk::new(self, self.launch(draws, false, Typing::KeyByKey)?)
    }

    fn check_time(&self) -> Result<(), Halt> {
        if Instant::now() < self.deadline {
            return Ok(());
        }
        let limit = self.rubric.limits.total();
        Err(Halt::unjudged(format!(
            "the program is so slow that its {limit:?} ran out before this check"
        )))
    }
}

pub struct Player<'a> {
    pub stage: &'a Stage<'a>,
    pub opening: Opening,
    pub hints: Hints,
    /// What to answer to an offer of another game that does not say how.
    pub yes_and_no: Cell<(&'static str, &'static str)>,
}

impl<'a> Player<'a> {
    pub fn learn(stage: &'a Stage<'a>) -> Result<Self, Halt> {
        let mut opening = questions::find_opening(stage)?;
        let hints = probes::learn_hints(stage, &mut opening)?;
        Ok(Self {
            stage,
            opening,
            hints,
            yes_and_no: Cell::new(("y", "n")),
        })
    }

    pub fn bounds(&self) -> Bounds {
        self.opening.bounds
    }

    /// The draw that should make `secret` the secret.
    pub fn draw_for(bounds: Bounds, secret: i64) -> Draw {
        Draw::at(secret.abs_diff(bounds.min()), bounds.width() + 1)
    }

    /// Starts a game. With no draws, the program's own generator picks the secret.
    pub fn sit(&self, draws: &[Draw]) -> Result<Sitting<'_>, Halt> {
        self.sit_within(self.bounds(), draws)
    }

    /// Starts a game, steered towards these secrets.
    pub fn sit_for(&self, secrets: &[i64]) -> Result<Sitting<'_>, Halt> {
        let draws = secrets
            .iter()
            .map(|&secret| Self::draw_for(self.bounds(), secret));
        self.sit(&draws.collect::<Vec<_>>())
    }

    /// For a program that asks for its bounds.
    pub fn sit_within(&self, bounds: Bounds, draws: &[Draw]) -> Result<Sitting<'_>, Halt> {
        Sitting::new(self, self.stage.start(draws)?, bounds)
    }

    /// Starts a game with whatever the program has saved so far.
    pub fn sit_again(&self) -> Result<Sitting<'_>, Halt> {
        let process = self.stage.launch(&[], true, Typing::KeyByKey)?;
        Sitting::new(self, Talk::new(self.stage, process)?, self.bounds())
    }
}

/// The number that lies `percent` of the way through the range.
pub fn along(bounds: Bounds, percent: u64) -> i64 {
    bounds
        .min()
        .saturating_add_unsigned(bounds.width() * percent / 100)
}
