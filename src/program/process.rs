//! A process on a pseudo-terminal, and knowing when it waits for input.

use std::ffi::{OsStr, OsString};
use std::io;
use std::os::fd::OwnedFd;
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::{Child, Command};
use std::sync::Once;
use std::time::{Duration, Instant};

use rustix::event::{PollFd, PollFlags, poll};
use rustix::io::Errno;
use rustix::process::{Pid, PidfdFlags, Resource, Rlimit};
use serde::{Deserialize, Serialize};

use super::keeper::Keeper;
use super::pty::Pty;
use super::tree::{Activity, Tree};
use super::typing::{Keys, Typing, without_echoed_line};
use super::{Confinement, Excess, Input, Limits, Program, Reply, State, interrupt};

/// Where we cannot be sure that a program waits, this much silence decides.
const QUIET: Duration = Duration::from_millis(300);

/// A timer that is set for longer than this is no part of a reply.
const LONGEST_TIMER: Duration = Duration::from_secs(5);

const SHORTEST_NAP: Duration = Duration::from_micros(25);
const LONGEST_NAP: Duration = Duration::from_millis(4);
const USAGE_INTERVAL: Duration = Duration::from_millis(20);

/// What to run, and how.
#[derive(Clone, Debug, Deserialize, Serialize)]
pub struct Launch {
    pub program: OsString,
    pub args: Vec<OsString>,
    /// Variables to set, or to remove. A confined program inherits no others.
    pub env: Vec<(OsString, Option<OsString>)>,
    pub folder: Option<PathBuf>,
    pub limits: Limits,
    pub confinement: Option<Confinement>,
    pub typing: Typing,
}

impl Launch {
    pub fn new(program: impl Into<OsString>, limits: Limits) -> Self {
        Self {
            program: program.into(),
            args: Vec::new(),
            env: vec![("TERM".into(), Some("dumb".into()))],
            folder: None,
            limits,
            confinement: None,
            typing: Typing::default(),
        }
    }

    pub fn set(&mut self, name: impl AsRef<OsStr>, value: impl AsRef<OsStr>) {
        self.env
            .push((name.as_ref().into(), Some(value.as_ref().into())));
    }

    pub(super) fn command(&self) -> Command {
        let mut command = Command::new(&self.program);
        command.args(&self.args);
        if self.confinement.is_some() {
            command.env_clear();
        }
        for (name, value) in &self.env {
            match value {
                Some(value) => command.env(name, value),
                None => command.env_remove(name),
            };
        }
        if let Some(folder) = &self.folder {
            command.current_dir(folder);
        }
        command
    }
}

/// Dropping it ends the program and all that the program started.
pub struct Process {
    child: Child,
    keeper: Option<Keeper>,
    /// Readable once `child` has ended.
    ended: OwnedFd,
    pty: Pty,
    tree: Tree,
    limits: Limits,
    typing: Typing,
    /// The line last typed, if it was typed whole and may be printed back.
    echo: Option<Vec<u8>>,
    /// The line that is being typed key by key.
    keys: Option<Keys>,
    /// The last reply, whose end a line editor may draw again.
    screen: Vec<u8>,
    /// When the last timer that was seen to be a long one runs out.
    long_timer: Option<Instant>,
}

impl Process {
    /// What to tell the user when [`was_blind`](Self::was_blind).
    pub const BLIND: &str = "this system does not show what the program waits for, so 0.3 s of \
        silence was taken as the end of a reply; a program that sleeps may be misread";

    /// Starts a program under a [keeper](super::keeper).
    pub fn start(launch: &Launch) -> io::Result<Self> {
        let pty = Pty::open(launch.typing)?;
        let (child, keeper) = Keeper::start(launch, &pty.slave)?;
        Self::watch(child, Some(keeper), pty, launch)
    }

    /// Starts a program that is known to start no others and to end with its
    /// input, at half the cost.
    pub fn start_alone(launch: &Launch) -> io::Result<Self> {
        let pty = Pty::open(launch.typing)?;
        let mut command = launch.command();
        command.stdin(pty.slave.try_clone()?).process_group(0);
        command
            .stdout(pty.slave.try_clone()?)
            .stderr(pty.slave.try_clone()?);
        Self::watch(command.spawn()?, None, pty, launch)
    }

    fn watch(child: Child, keeper: Option<Keeper>, pty: Pty, launch: &Launch) -> io::Result<Self> {
        allow_many_open_files();
        let limits = launch.limits;
        Ok(Self {
            ended: rustix::process::pidfd_open(Pid::from_child(&child), PidfdFlags::empty())?,
            tree: Tree::new(child.id(), keeper.is_some(), pty.device()?, limits.threads),
            child,
            keeper,
            pty,
            limits,
            typing: launch.typing,
            echo: None,
            keys: None,
            screen: Vec::new(),
            long_timer: None,
        })
    }

    /// Whether silence had to stand in for looking at the program.
    pub fn was_blind(&self) -> bool {
        self.tree.blind
    }

    fn run_until_stopped(&mut self, start: Instant, output: &mut Vec<u8>) -> io::Result<State> {
        let (mut quiet_since, mut measured) = (Instant::now(), start);
        let mut processor_time_before = None;
        let mut nap = SHORTEST_NAP * 8;
        loop {
            let ended = self.nap(nap)?;
            nap = (nap * 2).min(LONGEST_NAP);
            interrupt::check()?;
            let printed = self.pty.drain(output, self.limits.output)?;
            if output.len() > self.limits.output {
                return Ok(State::Stopped(Excess::Output(self.limits.output)));
            }
            if ended {
                let own = self.child.wait()?.into();
                let kept = self.keeper.as_mut().and_then(Keeper::status);
                return Ok(State::Ended(kept.unwrap_or(own)));
            }
            if printed {
                (quiet_since, nap) = (Instant::now(), SHORTEST_NAP);
            }
            // The order matters: input taken, then all asleep, then no output left.
            let activity = match self.pty.has_unread_input()? {
                true => Activity::Occupied,
                false => self.tree.look(),
            };
            match self.silence_needed(activity, output)? {
                None => quiet_since = Instant::now(),
                Some(needed) if quiet_since.elapsed() < needed => {}
                Some(_) if self.pty.drain(output, self.limits.output)? => {
                    (quiet_since, nap) = (Instant::now(), SHORTEST_NAP)
                }
                Some(_) => return Ok(State::Waiting),
            }
            if measured.elapsed() > USAGE_INTERVAL {
                measured = Instant::now();
                if let Some(excess) = self.excess(start, &mut processor_time_before) {
                    return Ok(State::Stopped(excess));
                }
            }
        }
    }

    /// Sleeps until there is output or the program ends, and tells whether it has ended.
    fn nap(&self, longest: Duration) -> io::Result<bool> {
        let mut watched = [&self.ended, &self.pty.master].map(|fd| PollFd::new(fd, PollFlags::IN));
        match poll(&mut watched, longest.try_into().ok().as_ref()) {
            Ok(_) | Err(Errno::INTR) => Ok(!watched[0].revents().is_empty()),
            Err(error) => Err(error.into()),
        }
    }

    /// How long `activity` must last before it counts as waiting for input.
    fn silence_needed(
        &mut self,
        activity: Activity,
        output: &[u8],
    ) -> io::Result<Option<Duration>> {
        let prompted = output.last().is_some_and(|&byte| byte != b'\n');
        Ok(match activity {
            Activity::Occupied => None,
            Activity::Waiting => Some(Duration::ZERO),
            Activity::Timer(Some(left)) if self.is_long_timer(left) => Some(Duration::ZERO),
            // An echo shows that the key was dealt with, whatever timers are running.
            _ if self.wants_next_key(output)? => Some(match output {
                [] => QUIET,
                _ => Duration::ZERO,
            }),
            Activity::Timer(_) if !prompted => Some(LONGEST_TIMER + QUIET),
            Activity::Timer(_) | Activity::Likely => Some(QUIET),
        })
    }

    /// Whether a program that printed this at the last key is still reading the same line.
    fn wants_next_key(&self, output: &[u8]) -> io::Result<bool> {
        let goes_on = |keys: &Keys| keys.is_unanswered(output);
        Ok(self.keys.as_ref().is_some_and(goes_on) && self.pty.is_raw()?)
    }

    fn press_next_key(&mut self, echo: &[u8]) -> io::Result<()> {
        match &mut self.keys {
            Some(keys) => self.pty.write(keys.next(echo)),
            None => Ok(()),
        }
    }

    /// Node sets an 8 s timer for its collector, which is still that timer when it nears its end.
    fn is_long_timer(&mut self, left: Duration) -> bool {
        let due = Instant::now() + left;
        if left > LONGEST_TIMER {
            self.long_timer = Some(due);
        }
        self.long_timer
            .is_some_and(|known| known.max(due) - known.min(due) < QUIET / 3)
    }

    fn excess(&mut self, start: Instant, before: &mut Option<Duration>) -> Option<Excess> {
        let (usage, limits) = (self.tree.usage(), self.limits);
        let before = *before.get_or_insert(usage.processor_time);
        if usage.threads > limits.threads {
            Some(Excess::Threads(limits.threads))
        } else if usage.memory > limits.memory {
            Some(Excess::Memory(limits.memory))
        } else if usage.processor_time.saturating_sub(before) > limits.processor_time {
            Some(Excess::ProcessorTime(limits.processor_time))
        } else {
            (start.elapsed() > limits.time).then_some(Excess::Time(limits.time))
        }
    }
}

impl Program for Process {
    fn send(&mut self, input: &Input) -> io::Result<()> {
        if let Input::Line(text) = input {
            match (self.typing, self.pty.is_raw()?) {
                (Typing::KeyByKey, true) => {
                    self.keys = Some(Keys::new(text, &self.screen));
                    return self.press_next_key(&[]);
                }
                (Typing::KeyByKey, false) if !self.pty.echoes()? => {}
                (Typing::WholeLine, false) => {}
                _ => self.echo = Some(text.clone()),
            }
        }
        self.pty.write(&input.keys())
    }

    fn reply(&mut self) -> io::Result<Reply> {
        let (start, mut output) = (Instant::now(), Vec::new());
        let mut state = self.run_until_stopped(start, &mut output)?;
        while state == State::Waiting && self.wants_next_key(&output)? {
            self.press_next_key(&std::mem::take(&mut output))?;
            state = self.run_until_stopped(start, &mut output)?;
        }
        let output = match (self.keys.take(), self.echo.take()) {
            (Some(keys), _) => keys.without_echo(&output),
            (_, Some(line)) => without_echoed_line(&output, &line),
            _ => &output,
        };
        let output = output.to_vec();
        self.screen.clone_from(&output);
        Ok(Reply { output, state })
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // A keeper takes the end of its connection as the order to clear up.
        if self.keeper.take().is_none() {
            let _ = self.child.kill();
        }
        let _ = self.child.wait();
    }
}

/// Watching takes three files a thread, and a JVM has dozens of threads.
fn allow_many_open_files() {
    static ONCE: Once = Once::new();
    ONCE.call_once(|| {
        let Rlimit { current, maximum } = rustix::process::getrlimit(Resource::Nofile);
        let wanted = maximum.unwrap_or(u64::MAX).min(1 << 16);
        let current = current.map(|current| current.max(wanted));
        let _ = rustix::process::setrlimit(Resource::Nofile, Rlimit { current, maximum });
    });
}
