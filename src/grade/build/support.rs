//! The files that we put beside every student's program: headers, and the means of steering.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::OnceLock;

use anyhow::Result;
use tempfile::TempDir;

use super::sketch::Core;

const FILES: [(&str, &str); 8] = [
    ("conio.h", include_str!("support/conio.h")),
    ("windows.h", include_str!("support/windows.h")),
    ("Windows.h", include_str!("support/windows.h")),
    ("steer.c", include_str!("support/steer.c")),
    ("steer.cjs", include_str!("support/steer.cjs")),
    ("sitecustomize.py", include_str!("support/sitecustomize.py")),
    ("Steering.java", include_str!("support/Steering.java")),
    ("rand.rs", include_str!("support/rand.rs")),
];

/// What games pass to `system`. Here they do nothing.
const CONSOLE_COMMANDS: [&str; 8] = [
    "pause", "PAUSE", "Pause", "cls", "CLS", "clear", "color", "title",
];

pub struct Support {
    folder: TempDir,
    /// The library to preload; `None` if there is no C compiler to build it.
    pub preload: Option<PathBuf>,
    /// The Arduino core, which is built when the first sketch needs it.
    pub arduino: OnceLock<Result<Core, String>>,
}

impl Support {
    pub fn new() -> Result<Self> {
        let folder = TempDir::with_prefix("guess-support-")?;
        for (name, text) in FILES {
            fs::write(folder.path().join(name), text)?;
        }
        for name in CONSOLE_COMMANDS {
            let path = folder.path().join(name);
            fs::write(&path, "#!/bin/sh\n")?;
            fs::set_permissions(path, fs::Permissions::from_mode(0o755))?;
        }
        let built = Command::new("cc")
            .args([
                "-shared", "-fPIC", "-w", "-o", "steer.so", "steer.c", "-ldl",
            ])
            .current_dir(&folder)
            .stderr(Stdio::null())
            .status();
        let preload = built.is_ok_and(|status| status.success());
        Ok(Self {
            preload: preload.then(|| folder.path().join("steer.so")),
            arduino: OnceLock::new(),
            folder,
        })
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }
}
