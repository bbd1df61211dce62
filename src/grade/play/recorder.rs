//! Starts one hand-in's program again and again, and keeps each run.

use std::time::Instant;

use guess_cli::game::Bounds;

use super::session::{Result, Session};
use crate::grade::build::Built;
use crate::grade::launch::{self, Limits};
use crate::grade::record::{Act, Deal, Obstacle, Protocol, Purpose, Record, Run, RunId, Setup};
use crate::grade::rubric::Spec;
use crate::program::{Excess, Process, State};

/// Deals to try for something that luck can spoil.
const ATTEMPTS: usize = 24;

/// Each hang takes a whole time limit to see, so play stops after this many.
const MOST_HANGS: usize = 4;

pub struct Recorder<'a> {
    built: &'a Built<'a>,
    deadline: Instant,
    pub spec: &'a Spec,
    pub record: &'a mut Record,
    /// What the next runs are for.
    pub purpose: Purpose,
}

impl<'a> Recorder<'a> {
    pub fn new(built: &'a Built<'a>, spec: &'a Spec, record: &'a mut Record) -> Self {
        let deadline = Instant::now() + spec.terms.limits.total();
        Self {
            built,
            deadline,
            spec,
            record,
            purpose: Purpose::Opening,
        }
    }

    /// A recorder of the same program under another rubric, within the same time.
    pub fn for_level<'b>(&self, spec: &'b Spec, record: &'b mut Record) -> Recorder<'b>
    where
        'a: 'b,
    {
        Recorder {
            deadline: self.deadline,
            ..Recorder::new(self.built, spec, record)
        }
    }

    /// Plays `part` for this purpose, unless it has been, and notes that it was played to its end.
    pub fn play_for(&mut self, purpose: Purpose, part: impl FnOnce(&mut Self) -> Result) -> Result {
        if self.record.played.contains(&purpose) {
            return Ok(());
        }
        self.purpose = purpose;
        part(self)?;
        self.record.played.insert(purpose);
        Ok(())
    }

    pub fn protocol(&self) -> &Protocol {
        &self.record.protocol
    }

    pub fn bounds(&self) -> Bounds {
        self.protocol().bounds()
    }

    pub fn latest(&self) -> RunId {
        self.record.runs.len() - 1
    }

    /// Starts the program and lets `play` talk to it.
    pub fn launch<T>(
        &mut self,
        setup: &Setup,
        play: impl FnOnce(&mut Session<'_>) -> Result<T>,
    ) -> Result<T> {
        let hung = |run: &&Run| {
            let is_slow = matches!(
                run.last().state,
                State::Stopped(
                    Excess::Time(_) | Excess::TimePrinting(_) | Excess::ProcessorTime(_)
                )
            );
            is_slow
                && run
                    .exchanges
                    .iter()
                    .all(|exchange| exchange.act.is_ordinary())
        };
        if self.record.runs.iter().filter(hung).count() >= MOST_HANGS {
            return Err(Obstacle::Broken);
        }
        let limits = &self.spec.terms.limits;
        let limits = Limits {
            program: limits.for_play(),
            file_bytes: limits.file_bytes(),
        };
        let survived = self.record.plain_games().map(|game| game.moves.len() - 1);
        let mut session = Session {
            built: self.built,
            running: launch::start(
                self.built,
                &setup.chance,
                setup.keeps_disk,
                setup.typing,
                &limits,
            )?,
            deadline: self.deadline,
            survived: survived.max().unwrap_or_default(),
            spec: self.spec,
            protocol: &self.record.protocol,
            run: Run {
                purpose: self.purpose,
                setup: setup.clone(),
                exchanges: Vec::new(),
                games: Vec::new(),
            },
        };
        let played = session
            .listen(Act::Start, None)
            .and_then(|()| play(&mut session));
        let Session { running, run, .. } = session;
        if running.was_blind()
            && !self
                .record
                .remarks
                .iter()
                .any(|remark| remark == Process::BLIND)
        {
            self.record.remarks.push(Process::BLIND.into());
        }
        if !run.exchanges.is_empty() {
            self.record.runs.push(run);
        }
        played
    }

    /// Starts the program, answers its opening, and lets `play` make the guesses.
    pub fn play<T>(
        &mut self,
        deal: &Deal,
        play: impl FnOnce(&mut Session<'_>) -> Result<T>,
    ) -> Result<T> {
        self.launch(&deal.setup, |session| {
            session.pass_opening(deal.bounds)?;
            session.begin_game(deal.bounds, deal.secret);
            play(session)
        })
    }

    /// A deal in which the program's own generator picks the secret.
    pub fn unforced(&self, attempt: usize) -> Deal {
        self.protocol().deal(Setup::seeded(self.purpose, attempt))
    }

    /// A deal that should give `secret` within `bounds`, if the program can be steered.
    pub fn aimed(&self, attempt: usize, secret: i64, bounds: Bounds) -> Deal {
        let mut setup = Setup::seeded(self.purpose, attempt);
        if let Some(steering) = &self.protocol().steering {
            setup = steering.force(setup, steering.value_for(secret, bounds));
        }
        Deal {
            setup,
            bounds,
            secret: None,
        }
    }

    /// The deals whose secrets are known, and then others.
    pub fn deals(&self) -> Vec<Deal> {
        let known = self.protocol().deals.iter().cloned();
        known
            .chain((0..).map(|attempt| self.unforced(attempt)))
            .take(ATTEMPTS)
            .collect()
    }

    /// Plays one deal after another until `play` has what it needs, and tells whether it has.
    pub fn play_until(
        &mut self,
        mut play: impl FnMut(&mut Session<'_>) -> Result<bool>,
    ) -> Result<bool> {
        for deal in self.deals() {
            if self.play(&deal, &mut play)? {
                return Ok(true);
            }
        }
        Ok(false)
    }
}
