//! Who is in a class, and what the teacher should know of how that was decided.

use std::path::Path;

use super::folders::Search;
use super::item::Item;
use super::roster::{self, HandIn};
use super::sites;
use crate::class::student::sort_key;
use crate::printable::{self, counted};

/// The hand-ins in or under the `top` of the class at `path`. It says what it took that for.
pub fn read(path: &Path, top: Vec<Item>, search: &Search<'_>) -> Vec<HandIn> {
    let (items, opened) = search.students(top);
    let garbled = items.iter().find(|item| !item.is_unicode).map(|item| {
        format!(
            "names such as {} may be garbled, since their encoding is not UTF-8; unpack the \
             class on the system that made it, or with `unzip -O ENCODING`",
            item.name
        )
    });
    let (kind, warnings, mut hand_ins) = match sites::read(&items, search.clues) {
        Ok(download) => {
            let kind = format!("a {} download", download.site);
            (kind, download.warnings.clone(), roster::hand_ins(download))
        }
        Err(misfit) => {
            let warnings = misfit.into_iter().chain(search.warnings(&items)).collect();
            let hand_ins = items.into_iter().map(HandIn::plain).collect();
            (
                "a file or folder for each student".into(),
                warnings,
                hand_ins,
            )
        }
    };
    let within = (!opened.is_empty()).then(|| format!(", inside {}", opened.join(", ")));
    printable::tell(printable::line(format!(
        "Read {} as {kind}{}: {}.",
        path.display(),
        within.unwrap_or_default(),
        counted(hand_ins.len(), "student")
    )));
    warn(warnings.iter().chain(&garbled));
    hand_ins.sort_by_cached_key(|hand_in| sort_key(&hand_in.name));
    hand_ins
}

pub fn warn<'a>(warnings: impl IntoIterator<Item = &'a String>) {
    for warning in warnings {
        printable::complain("warning", printable::line(warning));
    }
}
