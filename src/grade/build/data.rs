//! Lets a program find its files as it did at home, where it may have been started from the
//! project's folder, and on a system that ignores letter case.

use std::collections::BTreeSet;
use std::io;
use std::path::Path;

use super::job::Job;
use crate::grade::lexer;
use crate::grade::pattern::re;

pub fn bring_within_reach(job: &Job<'_, '_>) -> io::Result<()> {
    link_what_lies_above(job)?;
    link_what_strings_name(job)
}

/// Sources are left where they are, since one could hide a standard module.
fn link_what_lies_above(job: &Job<'_, '_>) -> io::Result<()> {
    let sources = job.sources;
    for folder in sources.files[0].path.ancestors().skip(2) {
        let inside = sources.names.iter();
        let entries = inside.filter_map(|name| name.strip_prefix(folder).ok()?.iter().next());
        for entry in entries.collect::<BTreeSet<_>>() {
            if !sources.language.has_extension(entry.as_ref()) {
                job.link(entry, &folder.join(entry))?;
            }
        }
    }
    Ok(())
}

fn link_what_strings_name(job: &Job<'_, '_>) -> io::Result<()> {
    let (sources, code) = (job.sources, job.sources.all_code());
    let paths = lexer::strings(&code)
        .map(|(_, string)| string.replace(r"\\", r"\"))
        .filter(|string| re!(r"\.\w+$|^\.+/").is_match(string));
    for path in paths.collect::<BTreeSet<_>>() {
        // An import may leave out the extension.
        let extension = sources.language.extensions.first();
        let in_full = extension.map(|extension| format!("{path}.{extension}"));
        for path in [path].into_iter().chain(in_full) {
            if let Some(file) = sources.file_called(&path, &sources.files[0].path) {
                job.link(Path::new(path.trim_start_matches('/')), file)?;
            }
        }
    }
    Ok(())
}
