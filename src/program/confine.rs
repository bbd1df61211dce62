//! Keeps a careless program to its own folder, off the network and within its limits.

use std::collections::BTreeMap;
use std::fs;
use std::io;
use std::path::PathBuf;
use std::sync::OnceLock;
use std::time::Duration;

use landlock::{
    ABI, Access, AccessFs, AccessNet, Ruleset, RulesetAttr, RulesetCreatedAttr, RulesetStatus,
    Scope, path_beneath_rules,
};
use rustix::process::{self, Gid, Resource, Rlimit, Uid};
use rustix::thread::{self, CapabilitySet, UnshareFlags};
use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};
use serde::{Deserialize, Serialize};

use super::{Launch, Limits, Process, Program, State, Status};

/// The user "nobody".
const UNPRIVILEGED: u32 = 65534;

const DEVICES: [&str; 6] = [
    "/dev/null",
    "/dev/zero",
    "/dev/full",
    "/dev/random",
    "/dev/urandom",
    "/dev/tty",
];

/// The means that a system may lack. The other limits work everywhere.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
pub struct Protections {
    /// Landlock hides other folders.
    pub files: bool,
    /// A seccomp filter refuses sockets.
    pub network: bool,
    /// A user namespace gives each program a count of processes of its own.
    pub process_cap: bool,
}

impl Protections {
    /// Finds what works here, by running a program under each. It fails if none runs at all.
    pub fn available() -> io::Result<Self> {
        static FOUND: OnceLock<Protections> = OnceLock::new();
        if let Some(&found) = FOUND.get() {
            return Ok(found);
        }
        let works = |choose: fn(&mut Self)| {
            let mut protections = Self::default();
            choose(&mut protections);
            protections.run_shell().is_ok()
        };
        let found = Self {
            files: works(|only| only.files = true),
            network: works(|only| only.network = true),
            process_cap: works(|only| only.process_cap = true),
        };
        if found == Self::default() {
            found.run_shell()?;
        }
        Ok(*FOUND.get_or_init(|| found))
    }

    /// The harm that a careless program could do here.
    pub fn gaps(self) -> impl Iterator<Item = &'static str> {
        let files = "this system has no Landlock, so a program can read and change your files and the other submissions";
        let network = "this system has no seccomp filters, so a program can use the network";
        [(self.files, files), (self.network, network)]
            .into_iter()
            .filter_map(|(works, gap)| (!works).then_some(gap))
    }

    fn run_shell(self) -> io::Result<()> {
        let mut launch = Launch::new("/bin/sh", Limits::generous(Duration::from_secs(30)));
        launch.args = vec!["-c".into(), ":".into()];
        launch.confinement = Some(Confinement {
            protections: self,
            readable: vec!["/".into()],
            writable: Vec::new(),
            file_size: 0,
            reserved_memory: 0,
        });
        match Process::start(&launch)?.reply()?.state {
            State::Ended(Status::Code(0)) => Ok(()),
            state => Err(io::Error::other(format!("/bin/sh {state}"))),
        }
    }
}

#[derive(Clone, Debug, Deserialize, Serialize)]
pub struct Confinement {
    /// If one of these cannot be applied, the program does not start.
    pub protections: Protections,
    pub readable: Vec<PathBuf>,
    pub writable: Vec<PathBuf>,
    /// Bytes of one file.
    pub file_size: u64,
    /// Bytes that it may ask for beyond its limit. What it uses is still watched.
    pub reserved_memory: u64,
}

impl Confinement {
    /// Confines the calling process, which is about to become the program.
    pub(super) fn apply(&self, limits: &Limits) -> io::Result<()> {
        // A limit on address space would stop Java and Node from starting.
        limit(
            Resource::Data,
            limits.memory.saturating_add(self.reserved_memory),
        )?;
        limit(Resource::Fsize, self.file_size)?;
        limit(Resource::Core, 0)?;
        if self.protections.process_cap {
            // Just above the watched limit, so that passing that one is seen.
            limit(Resource::Nproc, limits.threads as u64 + 8)?;
        }
        if self.protections.files {
            let status = self.hide_files().map_err(io::Error::other)?;
            if status == RulesetStatus::NotEnforced {
                return Err(io::ErrorKind::Unsupported.into());
            }
        }
        if self.protections.network {
            refuse_sockets().map_err(io::Error::other)?;
        }
        Ok(())
    }

    fn hide_files(&self) -> Result<RulesetStatus, landlock::RulesetError> {
        let abi = ABI::V6;
        let status = Ruleset::default()
            .handle_access(AccessFs::from_all(abi))?
            .handle_access(AccessNet::from_all(abi))?
            .scope(Scope::from_all(abi))?
            .create()?
            .add_rules(path_beneath_rules(&self.readable, AccessFs::from_read(abi)))?
            .add_rules(path_beneath_rules(&self.writable, AccessFs::from_all(abi)))?
            .add_rules(path_beneath_rules(DEVICES, AccessFs::from_file(abi)))?
            // The program's own terminal, which Node opens again by name.
            .add_rules(path_beneath_rules(
                ["/proc/self/fd/0"],
                AccessFs::from_file(abi),
            ))?
            .restrict_self()?;
        Ok(status.ruleset)
    }
}

fn limit(resource: Resource, value: u64) -> io::Result<()> {
    let allowed = process::getrlimit(resource).maximum.unwrap_or(u64::MAX);
    let value = Some(value.min(allowed));
    let limit = Rlimit {
        current: value,
        maximum: value,
    };
    Ok(process::setrlimit(resource, limit)?)
}

/// This also covers UDP and local sockets, which Landlock lets through.
fn refuse_sockets() -> Result<(), seccompiler::Error> {
    let calls = [libc::SYS_socket, libc::SYS_io_uring_setup];
    let filter = SeccompFilter::new(
        BTreeMap::from(calls.map(|call| (call, Vec::new()))),
        SeccompAction::Allow,
        SeccompAction::Errno(libc::EACCES as u32),
        std::env::consts::ARCH.try_into()?,
    )?;
    seccompiler::apply_filter(&BpfProgram::try_from(filter)?)
}

/// Moves a keeper into a user namespace. `mapped` returns once [`map_users`] has run.
pub(super) fn enter_namespace(mapped: impl FnOnce() -> io::Result<()>) -> io::Result<()> {
    let was_root = process::geteuid().is_root();
    // SAFETY: the danger lies in unsharing the table of open files, which this does not.
    unsafe { thread::unshare_unsafe(UnshareFlags::NEWUSER) }?;
    mapped()?;
    if was_root {
        thread::set_thread_res_gid(Gid::ROOT, Gid::ROOT, Gid::ROOT)?;
        thread::set_thread_res_uid(Uid::ROOT, Uid::ROOT, Uid::ROOT)?;
        for capability in CapabilitySet::all().difference(CapabilitySet::DAC_OVERRIDE) {
            // It fails for those that this kernel does not have.
            let _ = thread::remove_capability_from_bounding_set(capability);
        }
    }
    Ok(())
}

/// Gives the namespace of the keeper `pid` its users.
///
/// The kernel never caps root's processes, so root's programs run as nobody.
/// Root is mapped as well, so that they can still use a toolchain in its home.
pub(super) fn map_users(pid: u32) -> io::Result<()> {
    let (user, group) = (process::geteuid(), process::getegid());
    let map = |id: u32| match user.is_root() {
        true => format!("0 {UNPRIVILEGED} 1\n1 {id} 1\n"),
        false => format!("{id} {id} 1\n"),
    };
    fs::write(format!("/proc/{pid}/setgroups"), "deny")?;
    fs::write(format!("/proc/{pid}/gid_map"), map(group.as_raw()))?;
    fs::write(format!("/proc/{pid}/uid_map"), map(user.as_raw()))
}
