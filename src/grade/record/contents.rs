//! All that was found out about one hand-in.

use std::collections::BTreeSet;
use std::fmt;
use std::ops::Deref;

use guess_cli::game::Bounds;
use serde::{Deserialize, Serialize};

use super::game::Game;
use super::protocol::Protocol;
use super::run::{Act, Exchange, Purpose, Run, RunId};
use crate::files::Version;
use crate::grade::rubric::Terms;
use crate::program::{Excess, State};

#[derive(Clone, Debug, Default, Deserialize, Serialize)]
pub struct Record {
    pub version: Version<1>,
    /// What it was built and played under.
    pub terms: Terms,
    /// `None` if no program was found.
    pub language: Option<String>,
    /// The source less its comments; `None` for an executable too.
    pub code: Option<String>,
    /// Says which files could just as well have been the program, if any.
    pub rivals: Option<String>,
    /// Says why its random numbers or its clock are not ours, if they are not.
    pub shim_trouble: Option<String>,
    /// The folders of installed libraries that it could use. They are this machine's, so not stored.
    #[serde(skip)]
    pub libraries: Vec<std::path::PathBuf>,
    pub remarks: Vec<String>,
    pub protocol: Protocol,
    pub runs: Vec<Run>,
    /// The games that other answers to an opening question lead to, each learnt and played apart.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub levels: Vec<(Purpose, Record)>,
    /// What was played to its end.
    pub played: BTreeSet<Purpose>,
    /// Why no more was.
    pub obstacle: Option<Obstacle>,
}

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub enum Obstacle {
    /// The hand-in was refused, or holds nothing that we can run.
    NoProgram(String),
    DoesNotCompile(String),
    /// This machine lacks `what`, which the command `install` brings.
    Lacks {
        what: String,
        install: Option<String>,
        message: String,
    },
    /// Trouble of our own.
    Trouble(String),
    /// We found no way past the question in this exchange of this run.
    NoWayIn(RunId, usize),
    /// It crashes, hangs or ends so soon that no game can be played.
    Broken,
    OutOfTime,
}

impl fmt::Display for Obstacle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::NoProgram(reason) | Self::DoesNotCompile(reason) | Self::Trouble(reason) => {
                reason
            }
            Self::Lacks { message, .. } => message,
            Self::NoWayIn(..) => "we found no way to its first guess",
            Self::Broken => "no game could be played",
            Self::OutOfTime => "its time ran out",
        })
    }
}

impl From<std::io::Error> for Obstacle {
    fn from(error: std::io::Error) -> Self {
        Self::Trouble(format!("guess could not run it: {error}"))
    }
}

/// A game, with the run that it is in.
#[derive(Clone, Copy, Debug)]
pub struct Played<'a> {
    pub id: RunId,
    pub run: &'a Run,
    pub game: &'a Game,
}

impl Deref for Played<'_> {
    type Target = Game;

    fn deref(&self) -> &Game {
        self.game
    }
}

impl<'a> Played<'a> {
    /// The exchange of the last guess.
    pub fn ending(&self) -> &'a Exchange {
        &self.run.exchanges[self.last_at()]
    }
}

impl Record {
    /// Its own runs and then those of its levels, which is how evidence numbers them.
    pub fn all_runs(&self) -> Vec<&Run> {
        let levels = self.levels.iter().flat_map(|(_, level)| &level.runs);
        self.runs.iter().chain(levels).collect()
    }

    /// The level for this purpose, and the place of its first run among all.
    pub fn level(&self, wanted: Purpose) -> Option<(RunId, &Self)> {
        let at = self
            .levels
            .iter()
            .position(|(purpose, _)| *purpose == wanted)?;
        let earlier = self.levels[..at].iter().map(|(_, level)| level.runs.len());
        Some((self.runs.len() + earlier.sum::<usize>(), &self.levels[at].1))
    }

    /// The exchange that asks the opening's question `step` or, after the last, for the first guess.
    pub fn question(&self, step: usize) -> Option<&Exchange> {
        let run = self.games_for(Purpose::Secret).next()?.run;
        run.exchanges.get(self.protocol.opening.asked_at(step))
    }

    pub fn runs_for(&self, purpose: Purpose) -> impl DoubleEndedIterator<Item = (RunId, &Run)> {
        self.runs
            .iter()
            .enumerate()
            .filter(move |(_, run)| run.purpose == purpose)
    }

    /// Game `number`, from 0, of each run that has one. What is played for a rule is for that rule alone.
    pub fn nth_games(&self, number: usize) -> impl DoubleEndedIterator<Item = Played<'_>> {
        let runs = self.runs.iter().enumerate();
        let runs = runs.filter(|(_, run)| !matches!(run.purpose, Purpose::Rule(_)));
        runs.filter_map(move |(id, run)| {
            Some(Played {
                id,
                run,
                game: run.games.get(number)?,
            })
        })
    }

    /// The first game of each run for this purpose.
    pub fn games_for(&self, purpose: Purpose) -> impl DoubleEndedIterator<Item = Played<'_>> {
        self.nth_games(0)
            .filter(move |game| game.run.purpose == purpose)
    }

    /// First games in the usual range, in which nothing was typed but new guesses.
    pub fn plain_games(&self) -> impl Iterator<Item = Played<'_>> {
        self.nth_games(0).filter(|game| {
            let mut acts = game.run.exchanges[game.start + 1..game.last_at() + 1]
                .iter()
                .map(|exchange| exchange.act);
            let guessed = |act: Act| act.is_ordinary() || act == Act::Trial;
            game.bounds == self.protocol.bounds() && !game.moves.is_empty() && acts.all(guessed)
        })
    }

    /// The range that the secrets come from, if forcing their draw has shown it.
    pub fn drawn_range(&self) -> Option<Bounds> {
        let steering = self.protocol.steering.as_ref()?;
        let point = |game: Played<'_>| {
            let draw = game
                .run
                .draws(game.last_at())
                .get(steering.draws.start)
                .copied();
            Some((draw?.value, game.secret?))
        };
        let points: BTreeSet<_> = self.plain_games().filter_map(point).collect();
        steering.drawn_range(&Vec::from_iter(points))
    }

    /// Whether the machine, or a fault of ours, may have had a part in it.
    pub fn may_be_our_trouble(&self) -> bool {
        use Obstacle::*;
        let mut exchanges = self.runs.iter().flat_map(|run| &run.exchanges);
        !matches!(
            self.obstacle,
            None | Some(DoesNotCompile(_) | NoWayIn(..) | Broken)
        ) || self.shim_trouble.is_some()
            || (self.levels.iter()).any(|(_, level)| level.may_be_our_trouble())
            || exchanges.any(|exchange| {
                matches!(
                    exchange.state,
                    State::Stopped(Excess::Time(_) | Excess::TimePrinting(_))
                )
            })
    }

    /// Whether runs of one setup printed the same for as long as the same was typed.
    pub fn is_repeatable(&self) -> bool {
        let agree = |one: &Run, other: &Run| {
            let pairs = one.exchanges.iter().zip(&other.exchanges);
            // How much is printed before a limit stops it depends on the machine.
            let mut alike =
                pairs.take_while(|(one, other)| one.typed == other.typed && one.is_waiting());
            alike.all(|(one, other)| one.printed == other.printed)
        };
        let fresh: Vec<_> = self
            .runs
            .iter()
            .filter(|run| !run.setup.keeps_disk)
            .collect();
        (0..fresh.len()).all(|at| {
            let mut earlier = fresh[..at]
                .iter()
                .filter(|run| run.setup == fresh[at].setup);
            earlier.all(|run| agree(run, fresh[at]))
        })
    }
}
