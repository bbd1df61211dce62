//! What a built-in language has beyond what a rubric can say of one.

use crate::grade::build::complaint::Diagnosis;
use crate::grade::build::error::BuildError;
use crate::grade::build::job::Job;
use crate::grade::language::Reader;

pub struct Recipe {
    /// The language, in the form in which a rubric adds its own.
    pub description: &'static str,
    /// Names and texts, for the folder `{support}`.
    pub files: &'static [(&'static str, &'static str)],
    /// Tools, with the Debian packages that hold them.
    pub packages: &'static [(&'static str, &'static str)],
    /// The conda-forge packages that give an autograder a recent version, if it can have one.
    pub conda_packages: Option<&'static [&'static str]>,
    /// Tools that a version manager may hide behind a script, with the arguments that make
    /// them print their real path or prefix, and then any further prefixes.
    pub whereabouts: &'static [(&'static str, &'static [&'static str])],
    /// Reads a source that is more than plain text.
    pub read: Option<Reader>,
    /// Mends our copy, adds shims, and compiles.
    pub build: fn(&mut Job<'_, '_>) -> Result<(), BuildError>,
    /// Reads a compiler's or a crash's output for what this machine lacks.
    pub lack: Diagnosis,
    /// Whether its chance is fixed by the preloaded library.
    pub needs_preload: bool,
}

impl Recipe {
    /// For a language whose commands say it all.
    pub const PLAIN: Self = Self {
        description: "",
        files: &[],
        packages: &[],
        conda_packages: None,
        whereabouts: &[],
        read: None,
        build: |job| job.compile(),
        lack: |_| None,
        needs_preload: true,
    };

    pub fn whereabouts(&self, tool: &str) -> &'static [&'static str] {
        let known = self.whereabouts.iter().find(|(name, _)| *name == tool);
        known.map_or(&[], |(_, arguments)| arguments)
    }
}
