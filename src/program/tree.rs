//! Every thread of a process and its descendants, watched through `/proc`.

use std::fs::{self, File};
use std::time::Duration;

use rustix::fs::{Stat, fstat};

use super::blocked::{Blocked, Subject};
use super::pty::Pty;
use super::thread::{HIDDEN, RUNNING, Thread, pids, read, stat_fields};

/// What a whole tree was doing at one instant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Activity {
    Occupied,
    /// Asleep, with nobody reading the terminal.
    Asleep,
    /// Nothing will happen until we type.
    Waiting,
    /// Reading with a time-out, or asleep where we may not look.
    Likely,
    /// Reading, but a timer (with this long to go, if we can tell) may yet print something.
    Timer(Option<Duration>),
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Usage {
    pub processor_time: Duration,
    pub memory: u64,
    pub threads: usize,
}

pub struct Tree {
    root: u32,
    /// The most threads that are looked at.
    limit: usize,
    /// Files stay open between looks, because opening them is most of the cost.
    members: Vec<Member>,
    /// The system hid some thread's system call from us.
    pub blind: bool,
    was_waiting: bool,
    /// The place of the thread that was last seen to run.
    busy: usize,
    /// The root is a keeper, whose only interest is in its children.
    kept: bool,
}

struct Member {
    pid: u32,
    /// Its link count tells how many threads there are.
    tasks: File,
    threads: Vec<Thread>,
}

impl Tree {
    pub fn new(root: u32, kept: bool, limit: usize) -> Self {
        Self {
            root,
            limit,
            members: Vec::new(),
            blind: false,
            was_waiting: false,
            busy: 0,
            kept,
        }
    }

    pub fn look(&mut self, terminal: &Pty) -> Activity {
        // A tree that was waiting a moment ago has seldom changed, and `inspect` would notice.
        if !self.was_waiting {
            // While one thread runs, it does not matter what the others do, or which are new.
            let busy = self.threads().nth(self.busy);
            let call = busy.and_then(|(_, thread)| read(&thread.syscall));
            if call.is_some_and(|call| call.starts_with(RUNNING)) {
                return Activity::Occupied;
            }
            if !self.is_complete() {
                self.find_members();
            }
        }
        let activity = self.inspect(terminal);
        self.was_waiting = activity == Activity::Waiting;
        activity
    }

    /// Threads are read one after another, so their progress is read before and after. One
    /// that is seen asleep, and has made none, has slept since its first reading. If all have,
    /// they slept together while we saw that there are no others.
    fn inspect(&mut self, terminal: &Pty) -> Activity {
        let progress = |(_, thread): (_, &Thread)| read(&thread.progress);
        let before: Vec<_> = self.threads().map(progress).collect();
        if before.contains(&None) {
            // Another thread may have taken its place, which a count would not show.
            self.members.clear();
        }
        if !self.is_complete() {
            return Activity::Occupied;
        }
        let calls = (self.threads()).map_while(|(pid, thread)| Some((pid, thread.call()?)));
        let calls: Vec<_> = calls.collect();
        if calls.len() < before.len() {
            self.busy = calls.len();
            return Activity::Occupied;
        }
        let blocked: Vec<_> = (calls.iter())
            .filter_map(|&(pid, ref call)| Subject { pid, terminal }.blocked_on(call))
            .collect();
        if !self.threads().map(progress).eq(before) {
            return Activity::Occupied;
        }
        let timer = blocked.iter().filter_map(|blocked| match blocked {
            Blocked::ReadingOrTimer(left) => Some(*left),
            _ => None,
        });
        let timer = timer.min();
        let sure = blocked.contains(&Blocked::Reading);
        let reading = sure || timer.is_some() || blocked.contains(&Blocked::ReadingBriefly);
        if !reading && calls.iter().any(|(_, call)| call == HIDDEN) {
            self.blind = true;
            // It may only have been hidden for the length of an `exec`.
            self.members.clear();
            Activity::Likely
        } else if !reading {
            Activity::Asleep
        } else if blocked.contains(&Blocked::Sleeping) {
            Activity::Timer(None)
        } else if timer.is_some() {
            Activity::Timer(timer)
        } else if sure {
            Activity::Waiting
        } else {
            Activity::Likely
        }
    }

    pub fn usage(&mut self) -> Usage {
        if !self.is_complete() {
            self.find_members();
        }
        let tick = Duration::from_secs(1) / rustix::param::clock_ticks_per_second() as u32;
        let mut usage = Usage::default();
        for member in &self.members {
            let stat = stat_fields(&format!("/proc/{}", member.pid));
            // Numbered as in proc_pid_stat(5).
            let field = |n: usize| stat.get(n - 3).and_then(|field| field.parse().ok());
            usage.processor_time += tick * (14..=17).filter_map(field).sum::<u32>();
            usage.memory += u64::from(field(24).unwrap_or(0)) * rustix::param::page_size() as u64;
            usage.threads += member.threads.len();
        }
        usage
    }

    pub fn ids(&self) -> impl Iterator<Item = u32> {
        let members = self.members.iter().skip(self.kept.into());
        members.map(|member| member.pid)
    }

    fn threads(&self) -> impl Iterator<Item = (u32, &Thread)> {
        let members = self.members.iter().skip(self.kept.into());
        members.flat_map(|member| member.threads.iter().map(|thread| (member.pid, thread)))
    }

    fn is_complete(&self) -> bool {
        let same_children = |thread: &Thread| match read(&thread.children) {
            Some(children) => children == thread.known_children,
            None => read(&thread.progress).is_some(),
        };
        let same = |member: &Member| {
            let has_links = |tasks: Stat| tasks.st_nlink as usize == member.threads.len() + 2;
            // A keeper's threads are of no interest.
            (self.kept && member.pid == self.root || fstat(&member.tasks).is_ok_and(has_links))
                && member.threads.iter().all(same_children)
        };
        !self.members.is_empty() && self.members.iter().all(same)
    }

    fn find_members(&mut self) {
        self.members.clear();
        let mut pending = vec![self.root];
        let mut room = self.limit + 1;
        while let Some(pid) = pending.pop().filter(|_| room != 0) {
            let folder = format!("/proc/{pid}/task");
            let (Ok(tasks), Ok(entries)) = (File::open(&folder), fs::read_dir(&folder)) else {
                continue;
            };
            let threads: Vec<_> = (entries.flatten().take(room))
                .map(|entry| Thread::open(entry.path().display().to_string()))
                .collect();
            room -= threads.len();
            pending.extend(
                threads
                    .iter()
                    .flat_map(|thread| pids(&thread.known_children)),
            );
            self.members.push(Member {
                pid,
                tasks,
                threads,
            });
        }
    }
}
