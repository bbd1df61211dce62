//! Where experiments are made. A program's reply depends only on its setup and on what was typed, so all
//! its dialogues form a tree, and it is launched only to grow a new branch.
//!
//! Marking makes the same experiments again on a record's tree, with no program at hand.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use super::record::{Exchange, Obstacle, Record, Run, Setup};
use super::turn::Turn;

/// Each hang takes a whole time limit to see, so nothing is launched after this many.
const MOST_HANGS: usize = 4;

pub type Result<T = ()> = std::result::Result<T, Obstacle>;

/// What the program printed. An obstacle beside it says that its crash is this machine's fault.
pub type Replied = Result<(Exchange, Option<Obstacle>)>;

/// The program under test, of which one launch runs at a time.
pub trait Subject {
    /// Ends the last launch, and starts another.
    fn launch(&self, setup: &Setup) -> Replied;

    /// Types a line or, with `None`, ends the input.
    fn send(&self, line: Option<String>) -> Replied;
}

/// What leads to a turn. Other turns are named by their places.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Cause {
    Launch(Rc<Setup>, Option<(usize, usize)>),
    Input((usize, usize), Option<String>),
}

pub struct Lab<'a> {
    subject: Option<&'a dyn Subject>,
    /// The source less its comments. It is empty for an executable.
    pub code: String,
    pub shim_trouble: Option<String>,
    record: RefCell<Record>,
    tree: RefCell<BTreeMap<Cause, Turn>>,
    /// Where the launch that is running waits.
    running: RefCell<Option<Turn>>,
    crashes: RefCell<BTreeMap<(usize, usize), Turn>>,
}

impl<'a> Lab<'a> {
    pub fn new(record: Record, subject: Option<&'a dyn Subject>) -> Self {
        let lab = Self {
            subject,
            code: record.code.clone().unwrap_or_default(),
            shim_trouble: record.shim_trouble.clone(),
            record: RefCell::default(),
            tree: RefCell::default(),
            running: RefCell::default(),
            crashes: RefCell::default(),
        };
        let mut last = None;
        for (id, run) in record.runs.iter().enumerate() {
            let setup = Rc::new(run.setup.clone());
            let earlier = last.take().filter(|_| run.setup.keeps_disk);
            for (at, exchange) in run.exchanges.iter().enumerate() {
                last = Some(lab.grow((id, at), &setup, last, earlier.clone(), exchange));
            }
        }
        lab.record.replace(record);
        lab
    }

    pub fn record(&self) -> std::cell::Ref<'_, Record> {
        self.record.borrow()
    }

    pub fn into_record(self) -> Record {
        self.record.into_inner()
    }

    pub fn start(&self, setup: &Setup) -> Result<Turn> {
        self.start_after(setup, None)
    }

    /// Starts the program with the files that it had saved when it was cut off at `earlier`.
    pub fn start_after(&self, setup: &Setup, earlier: Option<&Turn>) -> Result<Turn> {
        let setup = Rc::new(Setup {
            keeps_disk: earlier.is_some(),
            ..setup.clone()
        });
        let cause = Cause::Launch(setup.clone(), earlier.map(|turn| turn.place));
        self.reach(&cause, true, || self.launch(&setup, earlier))
    }

    /// Types what the program asked for. One that has ended stays where it is.
    pub fn say(&self, turn: &Turn, line: impl ToString) -> Result<Turn> {
        self.send(turn, Some(line.to_string()), turn.is_invited)
    }

    /// Types what it may not have asked for, so that a crash is no fault in itself.
    pub fn risk(&self, turn: &Turn, line: impl ToString) -> Result<Turn> {
        self.send(turn, Some(line.to_string()), false)
    }

    pub fn send(&self, turn: &Turn, line: Option<String>, is_invited: bool) -> Result<Turn> {
        if !turn.is_waiting() {
            return Ok(turn.clone());
        }
        self.reach(&Cause::Input(turn.place, line.clone()), is_invited, || {
            self.run_to(turn)?;
            self.exchange(line)
        })
    }

    /// The crashes that followed nothing but invited answers, the quickest first.
    pub fn crashes(&self) -> Vec<Turn> {
        let mut crashes = Vec::from_iter(self.crashes.borrow().values().cloned());
        crashes.sort_by_key(|turn| turn.place.1);
        crashes
    }

    pub fn turns(&self) -> Vec<Turn> {
        self.tree.borrow().values().cloned().collect()
    }

    pub fn forget_crashes(&self) {
        self.crashes.take();
    }

    /// Launches nothing more.
    pub fn stop(&self, obstacle: Obstacle) {
        self.record.borrow_mut().obstacle.get_or_insert(obstacle);
    }

    fn reach(
        &self,
        cause: &Cause,
        is_invited: bool,
        play: impl FnOnce() -> Result<Turn>,
    ) -> Result<Turn> {
        let known = self.tree.borrow().get(cause).cloned();
        let obstacle = self.record().obstacle.clone();
        let mut turn = match (known, obstacle) {
            (Some(known), _) => known,
            (None, Some(obstacle)) => return Err(obstacle),
            (None, None) if self.subject.is_none() => return Err(Obstacle::Unrecorded),
            (None, None) => play().inspect_err(|obstacle| self.stop(obstacle.clone()))?,
        };
        turn.is_invited = is_invited;
        if is_invited && turn.crash.is_some() {
            let mut crashes = self.crashes.borrow_mut();
            crashes.insert(turn.place, turn.clone());
            if self.subject.is_some()
                && crashes
                    .values()
                    .filter(|turn| turn.exchange.state.is_hang())
                    .count()
                    >= MOST_HANGS
            {
                self.stop(Obstacle::Broken);
            }
        }
        Ok(turn)
    }

    /// Has the program wait at `turn`, launching it again if it is anywhere else.
    fn run_to(&self, turn: &Turn) -> Result {
        let is_there = || {
            self.running
                .borrow()
                .as_ref()
                .is_some_and(|at| at.place == turn.place)
        };
        if !is_there() {
            let mut reached = self.launch(&turn.setup, turn.earlier_launch.as_ref())?;
            for step in &turn.path()[1..] {
                if reached.is_waiting() {
                    reached = self.exchange(step.exchange.typed.clone())?;
                }
            }
        }
        let record = self.record();
        let last = record.runs.last().and_then(|run| run.exchanges.last());
        match is_there() && last.is_some_and(|last| last.state == turn.exchange.state) {
            true => Ok(()),
            false => Err(Obstacle::Trouble(
                "two runs with the same random numbers, clock and input went differently".into(),
            )),
        }
    }

    fn launch(&self, setup: &Rc<Setup>, earlier: Option<&Turn>) -> Result<Turn> {
        earlier.map_or(Ok(()), |earlier| self.run_to(earlier))?;
        let reply = self.subject.ok_or(Obstacle::Unrecorded)?.launch(setup)?;
        let run = Run {
            setup: Setup::clone(setup),
            exchanges: Vec::new(),
        };
        self.record.borrow_mut().runs.push(run);
        Ok(self.note(reply, setup, None, earlier.cloned()))
    }

    fn exchange(&self, typed: Option<String>) -> Result<Turn> {
        let at = self.running.take().expect("it has been launched");
        let reply = self.subject.ok_or(Obstacle::Unrecorded)?.send(typed)?;
        Ok(self.note(
            reply,
            &at.setup,
            Some(at.clone()),
            at.earlier_launch.clone(),
        ))
    }

    fn note(
        &self,
        (exchange, lack): (Exchange, Option<Obstacle>),
        setup: &Rc<Setup>,
        before: Option<Turn>,
        earlier: Option<Turn>,
    ) -> Turn {
        let mut record = self.record.borrow_mut();
        let id = record.runs.len() - 1;
        let turn = self.grow(
            (id, record.runs[id].exchanges.len()),
            setup,
            before,
            earlier,
            &exchange,
        );
        record.runs[id].exchanges.push(exchange);
        record.obstacle = record.obstacle.take().or(lack);
        self.running.replace(Some(turn.clone()));
        turn
    }

    /// The turn for an exchange: the first that had its cause.
    fn grow(
        &self,
        place: (usize, usize),
        setup: &Rc<Setup>,
        before: Option<Turn>,
        earlier: Option<Turn>,
        exchange: &Exchange,
    ) -> Turn {
        let cause = match &before {
            Some(before) => Cause::Input(before.place, exchange.typed.clone()),
            None => Cause::Launch(setup.clone(), earlier.as_ref().map(|turn| turn.place)),
        };
        let new = || Turn::new(place, setup.clone(), before, earlier, exchange.clone());
        self.tree
            .borrow_mut()
            .entry(cause)
            .or_insert_with(new)
            .clone()
    }
}
