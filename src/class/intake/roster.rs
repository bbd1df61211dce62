//! Puts each student's files together.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::item::{Item, is_clutter};
use super::sites::{Download, Label};
use crate::class::student::{Account, Site, normal};
use crate::printable;

/// All that one student handed in.
#[derive(Debug, Default)]
pub struct HandIn {
    pub name: String,
    pub account: Option<Account>,
    pub late: bool,
    pub remarks: Vec<String>,
    /// Why we may have chosen the wrong files.
    pub doubt: Option<String>,
    /// For each file, the latest first, Canvas's number for it or Brightspace's for the assignment.
    pub attachments: Vec<(u64, String)>,
    /// Each is named as the student named it. A folder without a name holds the hand-in itself.
    pub(super) items: Vec<Item>,
}

impl HandIn {
    pub(super) fn plain(mut item: Item) -> Self {
        let name = printable::line(&item.name);
        if item.is_folder() {
            item.name.clear();
        }
        Self {
            name,
            items: vec![item],
            ..Self::default()
        }
    }

    fn labelled(site: Site, mut files: Vec<(Label, Item)>) -> Self {
        files.sort_by_key(|(label, _)| Reverse(label.order));
        let latest = files[0].0.clone();
        let mut hand_in = Self {
            name: printable::line(&latest.student),
            account: Some(Account {
                site,
                id: printable::line(&latest.id),
            }),
            late: files.iter().any(|(label, _)| label.late),
            ..Self::default()
        };
        let mut kept = BTreeMap::<String, (Label, String)>::new();
        for (label, item) in files {
            let later = kept.get(&label.file).filter(|_| site != Site::Moodle);
            if site == Site::Blackboard && label.file.is_empty() {
                // The receipt of an attempt.
            } else if later.is_some() || (site == Site::Blackboard && label.order != latest.order) {
                let remark = format!("{} was left out for a later upload", item.name);
                hand_in.remarks.push(printable::line(remark));
                if let Some((_, name)) = later.filter(|(later, _)| !replaces(site, later, &label)) {
                    let doubt = format!(
                        "{name} was graded, but the program could also be {}",
                        item.name
                    );
                    hand_in.doubt = Some(printable::line(doubt));
                }
            } else {
                let name = label.file.clone();
                if let Some(number) = label
                    .order
                    .filter(|_| site == Site::Canvas)
                    .or(label.assignment)
                {
                    hand_in.attachments.push((number, name.clone()));
                }
                kept.insert(name.clone(), (label, item.name.clone()));
                hand_in.items.push(Item { name, ..item });
            }
        }
        hand_in
    }
}

/// Whether one file is surely a later upload of the other.
fn replaces(site: Site, later: &Label, earlier: &Label) -> bool {
    let is_later = earlier.order.is_some() && later.order > earlier.order;
    // Canvas would have renamed one of them.
    is_later && (site != Site::Canvas || later.stored_as != earlier.stored_as)
}

/// Every file of the download ends in exactly one hand-in.
pub fn hand_ins(download: Download) -> Vec<HandIn> {
    let mut students = BTreeMap::<_, Vec<_>>::new();
    for (label, item) in download.files {
        let files = students.entry((normal(&label.student), label.id.clone()));
        files.or_default().extend(match download.site {
            Site::Brightspace => files_of(label, item),
            _ => vec![(label, item)],
        });
    }
    let hand_in = |files| HandIn::labelled(download.site, files);
    students.into_values().map(hand_in).collect()
}

/// A student may have a folder for each upload, of which a later one holds only some of the files.
fn files_of(label: Label, item: Item) -> Vec<(Label, Item)> {
    let children = (label.file.is_empty() && item.is_folder()).then(|| item.source.children());
    let mut children = children.and_then(Result::ok).unwrap_or_default();
    children.retain(|child| !is_clutter(&child.name));
    if children.is_empty() {
        return vec![(label, item)];
    }
    let file = |child: Item| {
        let (file, name) = (child.name.clone(), format!("{}/{}", item.name, child.name));
        (
            Label {
                file,
                ..label.clone()
            },
            Item { name, ..child },
        )
    };
    children.into_iter().map(file).collect()
}
