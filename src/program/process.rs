//! A process on a pseudo-terminal, and knowing when it waits for input.

use std::io;
use std::os::fd::OwnedFd;
use std::os::unix::process::CommandExt;
use std::process::Child;
use std::sync::Once;
use std::time::{Duration, Instant};

use rustix::event::{PollFd, PollFlags, poll};
use rustix::io::Errno;
use rustix::process::{Pid, Resource, Rlimit};

use super::keeper::Keeper;
use super::modes::Modes;
use super::pace::Pace;
use super::pty::Pty;
use super::silence::Silence;
use super::tree::{Activity, Tree};
use super::typist::{Taken, Typist};
use super::written::Written;
use super::{Enough, Excess, Input, Launch, Limits, Program, Reply, State, ending, interrupt};

const USAGE_INTERVAL: Duration = Duration::from_millis(20);

/// Dropping it ends the program and all that the program started.
pub struct Process {
    child: Child,
    keeper: Option<Keeper>,
    /// Readable once `child` has ended.
    ended: OwnedFd,
    pty: Pty,
    tree: Tree,
    limits: Limits,
    typist: Typist,
    pace: Pace,
    silence: Silence,
    written: Option<Written>,
}

impl Process {
    /// What to tell the user when [`was_blind`](Self::was_blind).
    pub const BLIND: &str = "this system does not show what the program waits for, so 0.3 s of \
        silence was taken as the end of a reply; a program that sleeps may be misread";

    /// Starts a program under a [keeper](super::keeper).
    pub fn start(launch: &Launch) -> io::Result<Self> {
        let pty = Pty::open(launch.typing, launch.terminal)?;
        let written = launch.confinement.as_ref().map(Written::watch);
        let (child, keeper) = Keeper::start(launch, &pty.slave)?;
        let mut process = Self::watch(child, Some(keeper), pty, launch)?;
        process.written = written;
        Ok(process)
    }

    /// Starts a program that is known to start no others and to end with its
    /// input, at half the cost.
    pub fn start_alone(launch: &Launch) -> io::Result<Self> {
        let pty = Pty::open(launch.typing, launch.terminal)?;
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
            ended: ending::of(&child)?,
            tree: Tree::new(child.id(), keeper.is_some(), limits.threads),
            child,
            keeper,
            pty,
            limits,
            typist: Typist::new(launch.typing),
            pace: Pace::new(),
            silence: Silence::default(),
            written: None,
        })
    }

    /// Whether silence had to stand in for looking at the program.
    pub fn was_blind(&self) -> bool {
        self.tree.blind
    }

    /// How the program has set its terminal.
    pub fn modes(&self) -> io::Result<Modes> {
        self.pty.modes()
    }

    /// The processes of the program, when it was last seen to wait.
    pub fn ids(&self) -> impl Iterator<Item = u32> {
        self.tree.ids()
    }

    fn run_until_stopped(
        &mut self,
        start: Instant,
        output: &mut Vec<u8>,
        enough: Enough<'_>,
    ) -> io::Result<State> {
        let (mut quiet_since, mut measured, mut printed_at) = (Instant::now(), start, start);
        let mut processor_time_before = None;
        let most = self.limits.output;
        self.pace.begin_reply();
        loop {
            let nap = self.pace.yield_or_nap();
            let ended = nap.map_or(Ok(false), |nap| self.nap(nap))?;
            interrupt::check()?;
            let before = output.len();
            let heard = match ended {
                true => self.pty.drain(output, most)?,
                false => self.pty.read(output)?,
            };
            if output.len() > most {
                return Ok(State::Stopped(Excess::Output(most)));
            }
            if let Some(excess) = self.written.as_mut().and_then(Written::excess) {
                return Ok(State::Stopped(excess));
            }
            if ended {
                let own = self.child.wait()?.into();
                let kept = self.keeper.as_mut().and_then(Keeper::status);
                return Ok(State::Ended(kept.unwrap_or(own)));
            }
            if output.len() > before {
                quiet_since = Instant::now();
                printed_at = quiet_since;
                self.pace.heard(output);
            }
            let is_due = self.pace.seems_whole(output) || (nap.is_some() && !heard);
            // The order matters: input taken, then all asleep, then no output left.
            let activity = match !is_due || self.pty.has_unread_input()? {
                true => Activity::Occupied,
                false => self.tree.look(&self.pty),
            };
            let within_line = self.typist.wants_next_key(&self.pty, output)?;
            let pressed_key = self.typist.pressed_key;
            match self
                .silence
                .needed(activity, output, pressed_key, within_line)
            {
                None => quiet_since = Instant::now(),
                Some(needed) if quiet_since.elapsed() < needed => {}
                Some(_) if self.pty.drain(output, most)? => {
                    quiet_since = Instant::now();
                    self.pace.heard(output);
                }
                Some(_) => {
                    self.pace.end_reply(output);
                    return Ok(State::Waiting);
                }
            }
            let asleep = activity != Activity::Occupied;
            if !within_line && enough(self.typist.without_echo(output), asleep) {
                return Ok(State::Waiting);
            }
            if measured.elapsed() > USAGE_INTERVAL {
                measured = Instant::now();
                if let Some(excess) = self.excess(start, printed_at, &mut processor_time_before) {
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

    fn excess(
        &mut self,
        start: Instant,
        printed_at: Instant,
        before: &mut Option<Duration>,
    ) -> Option<Excess> {
        let (usage, limits) = (self.tree.usage(), self.limits);
        let before = *before.get_or_insert(usage.processor_time);
        if usage.threads > limits.threads {
            Some(Excess::Threads(limits.threads))
        } else if usage.memory > limits.memory {
            Some(Excess::Memory(limits.memory))
        } else if usage.processor_time.saturating_sub(before) > limits.processor_time {
            Some(Excess::ProcessorTime(limits.processor_time))
        } else if start.elapsed() <= limits.time {
            None
        } else if printed_at - start > limits.time / 4 {
            Some(Excess::TimePrinting(limits.time))
        } else {
            Some(Excess::Time(limits.time))
        }
    }
}

impl Program for Process {
    fn send(&mut self, input: &Input) -> io::Result<()> {
        // A program without a keeper leads a group, but is not in charge of its terminal.
        let group = self.keeper.is_none().then(|| Pid::from_child(&self.child));
        self.typist.send(&mut self.pty, input, group)
    }

    fn reply(&mut self) -> io::Result<Reply> {
        self.reply_until(&mut |_, _| false)
    }

    fn reply_until(&mut self, enough: Enough<'_>) -> io::Result<Reply> {
        let (start, mut output) = (Instant::now(), Vec::new());
        let mut state = self.run_until_stopped(start, &mut output, enough)?;
        while state == State::Waiting && self.typist.wants_next_key(&self.pty, &output)? {
            let echo = std::mem::take(&mut output);
            self.typist.press_next_key(&mut self.pty, &echo)?;
            state = self.run_until_stopped(start, &mut output, enough)?;
        }
        let output = self.typist.finish(&output);
        Ok(Reply { output, state })
    }

    fn taken(&self) -> Taken {
        self.typist.taken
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
