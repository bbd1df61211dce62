//! The reports in a marks folder.

mod all;
mod feedback;
mod feedback_zip;
mod grades;
mod highlight;
mod page;
mod terminal;

use anyhow::{Context, Result, bail};

use super::edit_log;
use super::folder::{
    DECISIONS, EDITS, FEEDBACK, FEEDBACK_ZIP, GRADEBOOK, PAGE, RESULTS, UPLOAD, Writer,
};
use super::gradebook::{Filled, Gradebook};
use super::results::Results;
use super::row::Row;
pub use super::row::checks;
use crate::files::Replacement;
use crate::printable;
pub use all::{Rendered, render};
pub use feedback::summary;
pub use grades::word;
pub use highlight::{anchor, lines as highlighted};
pub use page::median;
pub use terminal::{tell_remedies, write_list};

/// How often the reports are made anew because `decisions.csv` was saved meanwhile.
const ATTEMPTS: usize = 5;

/// What was written, and what is left to say of it.
pub struct Reports<'a> {
    pub rows: Vec<Row<'a>>,
    results: &'a Results,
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
        Ok(reports)
    }

    /// With no `gradebook`, the upload is made from the one that was given last.
    fn write(
        writer: &'a Writer,
        mut files: Vec<(String, Vec<u8>)>,
        earlier: Option<&Results>,
        results: &'a Results,
        gradebook: Option<&Gradebook>,
    ) -> Result<Self> {
        let folder = &writer.folder;
        let stored = gradebook.is_none().then(|| folder.gradebook());
        let stored = stored.transpose()?.flatten();
        let gradebook = gradebook.or(stored.as_ref());
        if let Some(gradebook) = gradebook {
            files.push((GRADEBOOK.into(), gradebook.to_json()?));
        }
        for within in [&folder.0, &folder.path(FEEDBACK)] {
            Replacement::remove_abandoned(within)
                .with_context(|| format!("cannot write in {}", within.display()))?;
        }
        let fixed = files.len();
        for _ in 0..ATTEMPTS {
            let mut decisions = folder.decisions()?;
            let changed = decisions.bring_up_to_date(earlier, results)?;
            let applied = decisions.apply(results)?;
            let (rows, mut warnings) = (applied.rows, applied.warnings);
            for lost in edit_log::overwritten(folder, &rows, &mut warnings)? {
                warnings.push(printable::line(format!(
                    "{DECISIONS} no longer has {} of {} as the review page saved it; settle that \
                     in `guess review`, or delete {EDITS} to accept the file as it is",
                    lost.field,
                    rows[lost.student].student.label()
                )));
            }
            let rendered = render(folder, results, &rows, gradebook)?;
            files.splice(fixed.., rendered.files);
            let prepared = writer.prepare(&files)?;
            // The decisions go first: they now mean the same under the old results and the new.
            if writer.save_decisions(decisions.saved(), changed.as_deref())? {
                // Only the earlier results know these files for ours.
                earlier.map_or(Ok(()), |it| feedback::remove_outdated(folder, it, results))?;
                prepared.commit()?;
                return Ok(Self {
                    rows,
                    results,
                    writer,
                    warnings,
                    filled: rendered.filled,
                });
            }
        }
        bail!(
            "{} keeps being saved by another program, so nothing was changed; run the command again",
            folder.path(DECISIONS).display()
        )
    }

    /// Says what could not be used, and what is left to do.
    pub fn tell(&self) {
        let folder = &self.writer.folder;
        let name = folder.0.to_string_lossy();
        let quoted = shlex::try_quote(&name).unwrap_or_default();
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
        terminal::tell_widely_lost(&self.rows, &self.results.remarked, &quoted);
        feedback_zip::tell(&self.rows, &folder.path(FEEDBACK_ZIP));
        printable::tell(format_args!(
            "The report is {}",
            folder.path(PAGE).display()
        ));
        if self.rows.iter().any(|row| row.doubt().is_some()) {
            printable::tell(format_args!(
                "To settle those for review, run `guess review {quoted}`, or write their marks in {} \
                 and run `guess report`",
                folder.path(DECISIONS).display()
            ));
        }
    }
}
