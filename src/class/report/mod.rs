//! The reports in a marks folder.

mod all;
mod feedback;
mod feedback_zip;
mod grades;
mod highlight;
mod page;
mod terminal;

use std::collections::HashSet;
use std::fs;

use anyhow::{Context, Result};

use super::edit_log;
use super::folder::{
    DECISIONS, EDITS, FEEDBACK, FEEDBACK_ZIP, GRADEBOOK, PAGE, RESULTS, UPLOAD, Writer,
};
use super::gradebook::{Filled, Gradebook};
use super::results::Results;
use super::row::Row;
use crate::grade::CheckMark;
use crate::printable;
pub use all::{Rendered, render};
pub use feedback::summary;
pub use grades::word;
pub use highlight::lines as highlighted;
pub use page::{findings, median};
pub use terminal::{tell_remedies, write_list};

/// What was written, and what is left to say of it.
pub struct Reports<'a> {
    pub rows: Vec<Row<'a>>,
    writer: &'a Writer,
    warnings: Vec<String>,
    filled: Option<Filled>,
}

impl<'a> Reports<'a> {
    /// Brings the reports of the folder's `results` up to date with the teacher's decisions.
    pub fn refresh(
        writer: &'a Writer,
        results: &'a Results,
        gradebook: Option<&Gradebook>,
    ) -> Result<Self> {
        Self::write(writer, Vec::new(), None, results, gradebook)
    }

    /// Puts `results` and their reports in place of the `earlier` ones.
    pub fn replace(
        writer: &'a Writer,
        earlier: Option<&Results>,
        results: &'a Results,
        gradebook: Option<&Gradebook>,
    ) -> Result<Self> {
        let files = vec![(RESULTS.into(), results.to_json()?.into())];
        let reports = Self::write(writer, files, earlier, results, gradebook)?;
        writer.folder.records().keep_only(&results.submissions)?;
        let current: HashSet<_> = feedback::file_names(results).into_iter().collect();
        for name in earlier.into_iter().flat_map(feedback::file_names) {
            let path = writer.folder.path(FEEDBACK).join(&name);
            if !current.contains(&name) && path.exists() {
                fs::remove_file(&path)
                    .with_context(|| format!("cannot remove {}", path.display()))?;
            }
        }
        Ok(reports)
    }

    fn write(
        writer: &'a Writer,
        mut files: Vec<(String, Vec<u8>)>,
        earlier: Option<&Results>,
        results: &'a Results,
        gradebook: Option<&Gradebook>,
    ) -> Result<Self> {
        let mut decisions = writer.folder.decisions()?;
        if let Some(earlier) = earlier {
            decisions.keep_shares(earlier, results);
        }
        decisions.ask(earlier, results, &decisions.apply(results)?.rows);
        // Asking moves rows, and warnings give their numbers.
        let applied = decisions.apply(results)?;
        let (rows, mut warnings) = (applied.rows, applied.warnings);
        for lost in edit_log::overwritten(&writer.folder, &rows)? {
            warnings.push(printable::line(format!(
                "{DECISIONS} no longer has {} of {} as the review page saved it; settle that in \
                 `guess review`, or delete {EDITS} to accept the file as it is",
                lost.field,
                rows[lost.student].student.label()
            )));
        }

        let rendered = render(&writer.folder, results, &rows, gradebook)?;
        let filled = rendered.filled;
        files.extend(rendered.files);
        if let Some(gradebook) = gradebook {
            files.push((GRADEBOOK.into(), gradebook.to_json()?));
        }
        // It goes first, as new results could give a mark with no `out_of` another meaning.
        files.splice(
            ..0,
            decisions.changed()?.map(|bytes| (DECISIONS.into(), bytes)),
        );
        writer.write(&files)?;
        Ok(Self {
            rows,
            writer,
            warnings,
            filled,
        })
    }

    /// Says what could not be used, and what is left to do.
    pub fn tell(&self) {
        let folder = &self.writer.folder;
        for warning in &self.warnings {
            printable::complain("warning", warning);
        }
        terminal::tell_workbooks(&folder.path(DECISIONS));
        let upload = folder.path(UPLOAD);
        match &self.filled {
            Some(filled) => terminal::tell_filled(filled, &upload),
            None if upload.exists() => printable::complain(
                "warning",
                format_args!(
                    "{} is from an earlier run; add --gradebook",
                    upload.display()
                ),
            ),
            None => {}
        }
        feedback_zip::tell(&self.rows, &folder.path(FEEDBACK_ZIP));
        printable::tell(format_args!(
            "The report is {}",
            folder.path(PAGE).display()
        ));
        if self.rows.iter().any(|row| row.doubt().is_some()) {
            printable::tell(format_args!(
                "To settle those for review, run `guess review {}`, or write their marks in {} \
                 and run `guess report`",
                shlex::try_quote(&folder.0.to_string_lossy()).unwrap_or_default(),
                folder.path(DECISIONS).display()
            ));
        }
    }
}

/// One of each check that applied to anyone, in the order in which they first come.
pub fn checks<'a>(rows: &[Row<'a>]) -> Vec<&'a CheckMark> {
    let mut seen = HashSet::new();
    let all = rows.iter().flat_map(|row| &row.student.marks.checks);
    all.filter(|check| seen.insert(&check.id)).collect()
}
