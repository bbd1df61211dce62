//! One thread's files in `/proc`.

use std::fs::{self, File};
use std::mem::MaybeUninit;

pub const RUNNING: &[u8] = b"running";

/// Stands for the system call of a sleeping thread that we may not inspect.
pub const HIDDEN: &[u8] = b"hidden";

pub struct Thread {
    folder: String,
    pub syscall: Option<File>,
    /// Changes whenever the thread runs.
    pub progress: Option<File>,
    pub children: Option<File>,
    pub known_children: Vec<u8>,
}

impl Thread {
    pub fn open(folder: String) -> Self {
        let open = |name| File::open(format!("{folder}/{name}")).ok();
        let children = open("children");
        // A kernel that keeps no such figures has no file, or gives zeros.
        let figures = open("schedstat");
        let are_kept = read(&figures).is_some_and(|figures| figures != b"0 0 0\n");
        Self {
            syscall: open("syscall"),
            progress: if are_kept { figures } else { open("status") },
            known_children: read(&children).unwrap_or_default(),
            children,
            folder,
        }
    }

    /// The system call that it sleeps in; `None` if it is running.
    pub fn call(&self) -> Option<Vec<u8>> {
        match read(&self.syscall) {
            Some(call) if call.starts_with(RUNNING) => None,
            // Outside any call: dead, stopped as at a debugger's breakpoint, or in a page fault.
            Some(call) if !call.starts_with(b"-1") => Some(call),
            _ => match stat_fields(&self.folder).first()?.as_str() {
                "Z" | "t" | "T" => Some(Vec::new()),
                "S" => Some(HIDDEN.into()),
                _ => None,
            },
        }
    }
}

pub fn read(file: &Option<File>) -> Option<Vec<u8>> {
    let mut buffer = [MaybeUninit::uninit(); 4096];
    let (bytes, _) = rustix::io::pread(file.as_ref()?, &mut buffer, 0).ok()?;
    Some(bytes.to_vec())
}

/// The process ids in a `children` file.
pub fn pids(list: &[u8]) -> impl Iterator<Item = u32> {
    let words = list.split(u8::is_ascii_whitespace);
    words.filter_map(|word| str::from_utf8(word).ok()?.parse().ok())
}

/// The fields of a `stat` file from the third on. The second is a name, which may hold anything.
pub fn stat_fields(folder: &str) -> Vec<String> {
    let stat = fs::read(format!("{folder}/stat")).unwrap_or_default();
    let stat = String::from_utf8_lossy(&stat);
    let fields = stat.rsplit(')').next().unwrap_or_default();
    fields.split_ascii_whitespace().map(String::from).collect()
}

/// What `look` finds, if the process slept throughout. One that is being loaded, or is
/// ending, does not sleep, and its files in `/proc` tell nothing of how it runs.
pub fn while_asleep<T>(pid: u32, look: impl FnOnce() -> T) -> Option<T> {
    // A process that is loaded anew between two readings has had more page faults.
    let faults = || match &stat_fields(&format!("/proc/{pid}/task/{pid}"))[..] {
        [state, _, _, _, _, _, _, faults, ..] if state == "S" => Some(faults.clone()),
        _ => None,
    };
    let before = faults()?;
    let found = look();
    (faults()? == before).then_some(found)
}
