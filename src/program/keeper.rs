//! The process between us and a program, which sees that nothing is left behind.
//!
//! A keeper is `guess` started again with [`COMMAND`]. It adopts whatever the
//! program orphans, even across `setsid`, and kills it all once the program
//! ends or our connection closes, as it does even when we are killed outright.
//! Being a fresh, single-threaded process, it can also confine the program.
//!
//! Its standard input is the connection, on which each side writes JSON lines,
//! and its standard output is the program's terminal.

use std::fs;
use std::io::{self, BufRead, BufReader, Write};
use std::os::fd::{AsFd, OwnedFd};
use std::os::unix::net::UnixStream;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};

use rustix::event::{PollFd, PollFlags, poll};
use rustix::process::{self, Pid, Signal, WaitOptions};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Launch, Status, confine, ending, thread};

/// The first argument that makes `guess` a keeper. It is not for users.
pub const COMMAND: &str = "__keeper";

/// The text of an error, or none.
type Report = Result<(), String>;

/// One end of the connection.
pub(super) struct Keeper(BufReader<UnixStream>);

impl Keeper {
    pub fn start(launch: &Launch, terminal: &OwnedFd) -> io::Result<(Child, Self)> {
        let (ours, theirs) = UnixStream::pair()?;
        let mut child = Command::new("/proc/self/exe")
            .arg0("guess")
            .arg(COMMAND)
            .stdin(OwnedFd::from(theirs))
            .stdout(terminal.try_clone()?)
            .stderr(Stdio::null())
            // Out of reach of the Ctrl-C that is meant for us.
            .process_group(0)
            .spawn()?;
        let mut keeper = Self(BufReader::new(ours));
        match keeper.instruct(launch, child.id()) {
            Ok(()) => Ok((child, keeper)),
            Err(error) => {
                drop(keeper);
                child.wait()?;
                Err(error)
            }
        }
    }

    fn instruct(&mut self, launch: &Launch, pid: u32) -> io::Result<()> {
        self.say(launch)?;
        if wants_namespace(launch) {
            self.hear::<Report>()?.map_err(io::Error::other)?;
            confine::map_users(pid)?;
            self.say(&())?;
        }
        self.hear::<Report>()?.map_err(io::Error::other)
    }

    /// How the program ended. Call it once the keeper has.
    pub fn status(&mut self) -> Option<Status> {
        self.hear().ok()
    }

    fn say(&mut self, message: &impl Serialize) -> io::Result<()> {
        let mut line = serde_json::to_vec(message)?;
        line.push(b'\n');
        self.0.get_mut().write_all(&line)
    }

    fn hear<T: DeserializeOwned>(&mut self) -> io::Result<T> {
        let mut line = String::new();
        self.0.read_line(&mut line)?;
        Ok(serde_json::from_str(&line)?)
    }
}

fn wants_namespace(launch: &Launch) -> bool {
    let confinement = launch.confinement.as_ref();
    confinement.is_some_and(|confinement| confinement.protections.process_cap)
}

/// The keeper's `main`.
pub fn keep() -> io::Result<()> {
    let connection = UnixStream::from(io::stdin().as_fd().try_clone_to_owned()?);
    let mut parent = Keeper(BufReader::new(connection));
    let launch: Launch = parent.hear()?;
    let child = match start_program(launch, &mut parent) {
        Ok(child) => child,
        Err(error) => return parent.say(&Report::Err(error.to_string())),
    };
    let status = supervise(child, &mut parent);
    kill_orphans();
    parent.say(&status?)
}

fn start_program(mut launch: Launch, parent: &mut Keeper) -> io::Result<Child> {
    if wants_namespace(&launch) {
        confine::enter_namespace(|| {
            parent.say(&Report::Ok(()))?;
            parent.hear()
        })?;
    }
    process::set_child_subreaper(Some(process::getpid()))?;
    let terminal = || io::stdout().as_fd().try_clone_to_owned();
    let mut command = launch.command();
    command
        .stdin(terminal()?)
        .stdout(terminal()?)
        .stderr(terminal()?);
    let confinement = launch.confinement.take();
    let prepare = move || {
        process::setsid()?;
        process::ioctl_tiocsctty(io::stdin())?;
        let confinement = confinement.as_ref();
        confinement.map_or(Ok(()), |confinement| confinement.apply(&launch.limits))
    };
    // SAFETY: a keeper has one thread so far, so its forked copy may run any code.
    unsafe { command.pre_exec(prepare) }.spawn()
}

fn supervise(mut child: Child, parent: &mut Keeper) -> io::Result<Status> {
    let pid = Pid::from_child(&child);
    let waited = parent.say(&Report::Ok(())).and_then(|()| {
        let ended = ending::of(&child)?;
        let watched = [ended.as_fd(), parent.0.get_ref().as_fd()];
        let mut watched = watched.map(|fd| PollFd::from_borrowed_fd(fd, PollFlags::IN));
        Ok(rustix::io::retry_on_intr(|| poll(&mut watched, None))?)
    });
    // One signal to the group cannot be outrun by forking.
    let _ = process::kill_process_group(pid, Signal::KILL);
    let status = child.wait()?;
    waited.map(|_| status.into())
}

/// Each one killed leaves its own children to us, so this goes on until none is left.
fn kill_orphans() {
    while let Ok(list) = fs::read("/proc/thread-self/children") {
        let orphans = thread::pids(&list).filter_map(|pid| Pid::from_raw(pid as i32));
        let orphans: Vec<_> = orphans.collect();
        if orphans.is_empty() {
            return;
        }
        for &orphan in &orphans {
            let _ = process::kill_process(orphan, Signal::KILL);
        }
        for orphan in orphans {
            let _ = process::waitpid(Some(orphan), WaitOptions::empty());
        }
    }
}
