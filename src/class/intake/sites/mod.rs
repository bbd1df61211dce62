//! What course sites put into the names of the files that they hand out.

mod blackboard;
mod brightspace;
mod canvas;
mod label;
mod moodle;

pub use label::Label;

use super::item::Item;
use crate::class::student::Site;

/// Canvas comes last, since its names are the least distinctive.
const SITES: [Site; 4] = [
    Site::Moodle,
    Site::Blackboard,
    Site::Brightspace,
    Site::Canvas,
];

pub struct Download {
    pub site: Site,
    pub files: Vec<(Label, Item)>,
    /// What the teacher should know of how it was read.
    pub warnings: Vec<String>,
}

/// What helps to read a download, beside its names.
pub struct Clues<'a> {
    /// The site of the class that this is added to.
    pub site: Option<Site>,
    /// How a file starts.
    pub start_of: &'a dyn Fn(&Item) -> String,
}

pub fn is_labelled(name: &str) -> bool {
    SITES.into_iter().any(|site| fits(site, name))
}

fn fits(site: Site, name: &str) -> bool {
    match site {
        Site::Moodle => moodle::label(name).is_some(),
        Site::Blackboard => blackboard::fits(name),
        Site::Brightspace => brightspace::label(name).is_some(),
        Site::Canvas => canvas::fits(name),
    }
}

/// The items as a site's download, if every one of them fits. If a good part do, or they
/// fit in a way that the site never would, the error says so.
pub fn read(items: &[Item], clues: &Clues<'_>) -> Result<Download, Option<String>> {
    let count = |site| items.iter().filter(|item| fits(site, &item.name)).count();
    let likeliest = SITES.into_iter().rev().max_by_key(|&site| count(site));
    let site = likeliest.filter(|&site| count(site) > 0 && count(site) * 3 >= items.len());
    let site = site.ok_or(None)?;
    let items =
        (items.iter()).filter(|item| site != Site::Brightspace || item.name != brightspace::LIST);
    let items: Vec<_> = items.collect();
    let unlike = |why| Some(format!("some names look like those of {site}, but {why}"));
    if let Some(stray) = items.iter().find(|item| !fits(site, &item.name)) {
        return Err(unlike(format!(
            "{} does not; if this is such a download, move that out and grade it with --add",
            stray.name
        )));
    }
    let names = items.iter().map(|item| &*item.name);
    let mut warnings = Vec::new();
    let labels = match site {
        Site::Moodle => names.filter_map(moodle::label).collect(),
        Site::Brightspace => names.filter_map(brightspace::label).collect(),
        Site::Blackboard => blackboard::labels(&items, clues.start_of).map_err(unlike)?,
        Site::Canvas => {
            canvas::labels(&items, clues.site == Some(site), &mut warnings).map_err(unlike)?
        }
    };
    let files = labels.into_iter().zip(items.into_iter().cloned()).collect();
    Ok(Download {
        site,
        files,
        warnings,
    })
}
