//! Decides whose work each name at the top of a class is.

use std::collections::BTreeMap;
use std::path::PathBuf;

use super::archive::Entry;
use super::names::{Label, is_clutter};
use crate::class::results::Account;
use crate::printable;

/// A file or folder at the top of a class.
#[derive(Debug)]
pub struct Item {
    pub name: String,
    pub source: Source,
}

#[derive(Debug)]
pub enum Source {
    Disk(PathBuf),
    /// Entries of the class's zip, each with its path below the item.
    Zip(Vec<Entry>),
}

/// All that one student handed in.
#[derive(Debug, Default)]
pub struct HandIn {
    pub name: String,
    pub account: Option<Account>,
    pub late: bool,
    pub remarks: Vec<String>,
    /// Each is named as the student named it. A folder without a name holds the hand-in itself.
    pub(super) items: Vec<Item>,
}

impl Source {
    fn is_folder(&self) -> bool {
        match self {
            Self::Disk(path) => path.is_dir(),
            Self::Zip(entries) => entries
                .iter()
                .any(|entry| entry.is_folder || entry.path.file_name().is_some()),
        }
    }
}

impl HandIn {
    pub(super) fn plain(mut item: Item) -> Self {
        let name = printable::line(&item.name);
        if item.source.is_folder() {
            item.name.clear();
        }
        Self {
            name,
            items: vec![item],
            ..Self::default()
        }
    }

    fn labelled(student: &str, account: Account, mut items: Vec<(Label, Item)>) -> Self {
        let mut hand_in = Self {
            name: printable::line(student),
            account: Some(account),
            ..Self::default()
        };
        items.sort_by_key(|(label, _)| std::cmp::Reverse(label.upload));
        for (label, item) in items {
            hand_in.late |= label.late;
            let is_newer = |kept: &Item| kept.name == label.file;
            if label.upload.is_some() && hand_in.items.iter().any(is_newer) {
                let remark = format!("{} was left out for a later upload", item.name);
                hand_in.remarks.push(printable::line(remark));
            } else {
                let name = label.file;
                hand_in.items.push(Item { name, ..item });
            }
        }
        hand_in
    }
}

/// Every item that is not clutter ends in exactly one hand-in.
pub fn hand_ins(items: Vec<Item>) -> Vec<HandIn> {
    let mut hand_ins = Vec::new();
    let mut students = BTreeMap::<_, Vec<_>>::new();
    for item in items {
        match Label::parse(&item.name) {
            // macOS keeps a file's attributes in a twin that is named so.
            _ if item.name.starts_with("._") => {}
            Some(label) => {
                let student = (label.student.clone(), label.account.clone());
                students.entry(student).or_default().push((label, item));
            }
            None if is_clutter(&item.name) => {}
            None => hand_ins.push(HandIn::plain(item)),
        }
    }
    for ((student, account), items) in students {
        let mut uploads: Vec<_> = items.iter().filter_map(|(label, _)| label.upload).collect();
        uploads.sort_unstable();
        // Canvas gives no two files one number: `lab_1_2_one.c` and `lab_1_2_two.c` are two people.
        if uploads.array_windows().any(|[one, next]| one == next) {
            hand_ins.extend(items.into_iter().map(|(_, item)| HandIn::plain(item)));
        } else {
            hand_ins.push(HandIn::labelled(&student, account, items));
        }
    }
    hand_ins.sort_by_cached_key(|hand_in| (hand_in.name.to_lowercase(), hand_in.name.clone()));
    hand_ins
}
