//! Every file that follows from the results and the decisions.

use anyhow::Result;

use super::{feedback, feedback_zip, grades, page};
use crate::class::folder::{FEEDBACK, FEEDBACK_ZIP, Folder, GRADES, PAGE, UPLOAD};
use crate::class::gradebook::{Filled, Gradebook};
use crate::class::results::Results;
use crate::class::row::Row;
use crate::grade::RubricCopy;

pub struct Rendered {
    /// Each one's name in the folder, and its contents.
    pub files: Vec<(String, Vec<u8>)>,
    pub filled: Option<Filled>,
}

pub fn render(
    folder: &Folder,
    results: &Results,
    rows: &[Row],
    gradebook: Option<&Gradebook>,
) -> Result<Rendered> {
    let option = results
        .rubric
        .as_ref()
        .map(RubricCopy::option)
        .unwrap_or_default();
    let texts = rows.iter().map(|row| feedback::render(row, &option));
    let texts: Vec<_> = texts.collect::<Result<_>>()?;
    let names = feedback::file_names(results);
    let zip = feedback_zip::render(results, &names, &texts)?;
    let mut files = vec![(FEEDBACK_ZIP.into(), zip)];
    let paths = names.iter().map(|name| format!("{FEEDBACK}/{name}"));
    files.extend(paths.zip(texts));
    files.push((GRADES.into(), grades::render(results, rows)?));
    let page = page::render(&folder.records(), results, rows)?;
    files.push((PAGE.into(), page.into()));
    let filled = gradebook.map(|book| book.fill(rows, feedback::summary));
    let filled = filled.transpose()?;
    files.extend(filled.iter().map(|it| (UPLOAD.into(), it.csv.clone())));
    Ok(Rendered { files, filled })
}
