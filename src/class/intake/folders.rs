//! Tells the folders that hold students, such as a download's wrapper or a course's sections,
//! from those that hold one student's work.

use std::collections::HashMap;
use std::io;
use std::path::PathBuf;

use super::archive::Format;
use super::item::{Item, Source, is_clutter};
use super::roster;
use super::sites::{self, Clues};
use crate::class::student::{Student, normal};

/// A folder with one of these in it is a project.
const PROJECT_PARTS: [&str; 20] = [
    "src",
    "source",
    "include",
    "lib",
    "bin",
    "build",
    "out",
    "target",
    "obj",
    "debug",
    "test",
    "tests",
    "doc",
    "docs",
    "assets",
    "code",
    "main",
    "game",
    "venv",
    "node_modules",
];

const MAX_DEPTH: usize = 5;

pub struct Search<'a> {
    /// Files of ours or the teacher's that may lie among the hand-ins.
    pub ours: Vec<PathBuf>,
    /// Those whom the class is added to.
    pub known: &'a [Student],
    pub clues: &'a Clues<'a>,
}

impl Search<'_> {
    /// What a folder holds that could be a hand-in.
    pub fn list(&self, folder: &Source) -> io::Result<Vec<Item>> {
        let mut items = folder.children()?;
        items.retain(|Item { name, source, .. }| {
            // macOS keeps a file's attributes in a twin that is named so.
            let is_work =
                !is_clutter(name) || (sites::is_labelled(name) && !name.starts_with("._"));
            is_work && !matches!(source, Source::Disk(path) if self.ours.contains(path))
        });
        Ok(items)
    }

    /// The students' own files and folders, and the names of the folders that they were found in.
    pub fn students(&self, top: Vec<Item>) -> (Vec<Item>, Vec<String>) {
        let mut found = (top.clone(), Vec::new());
        let (mut items, mut opened) = found.clone();
        for depth in 0..MAX_DEPTH {
            let is_closed = |item: &Item| !item.is_folder() || self.is_known(item);
            if items.iter().any(is_closed) || sites::read(&items, self.clues).is_ok() {
                break;
            }
            let inside: Vec<_> = items.iter().map(|item| self.inside(item)).collect();
            let (is_alone, all) = (items.len() == 1, inside.concat());
            let students = sites::read(&all, self.clues).map(|all| roster::hand_ins(all).len());
            let is_download = students.is_ok_and(|students| is_alone || students > items.len());
            // Zipping a folder puts its name in front of everything.
            let is_zipped = depth == 0 && is_alone && matches!(top[0].source, Source::Zip(_));
            let holds_students = is_download
                || (is_zipped && !all.is_empty() && !self.are_files_of_one(&all))
                || (inside.iter().all(|items| are_students(items)) && !are_alike(&all));
            // A folder with one folder in it may yet lead to students.
            if !holds_students && (!is_alone || all.len() != 1) {
                break;
            }
            opened.extend(items.iter().map(|item| item.name.clone()));
            items = if is_download {
                all
            } else {
                named_apart(&items, inside)
            };
            if holds_students {
                found = (items.clone(), opened.clone());
            }
        }
        found
    }

    /// A warning for each hand-in that looks like a folder of students.
    pub fn warnings(&self, items: &[Item]) -> Vec<String> {
        let folders = items.iter().filter(|item| item.is_folder());
        let mut folders: Vec<_> = folders.map(|item| (item, self.inside(item))).collect();
        folders.retain(|(_, inside)| {
            (items.len() == 1 && self.known.is_empty() && inside.len() > 1)
                || are_students(inside)
                || sites::read(inside, self.clues)
                    .is_ok_and(|inside| roster::hand_ins(inside).len() > 1)
        });
        if are_alike(&Vec::from_iter(
            folders.iter().flat_map(|(_, inside)| inside.clone()),
        )) {
            return Vec::new();
        }
        let warning = |(folder, inside): (&Item, Vec<Item>)| {
            format!(
                "{} was taken for one student, though it holds {} and {}; if those are \
                 students, give that folder to --class",
                folder.name, inside[0].name, inside[1].name
            )
        };
        folders.into_iter().map(warning).collect()
    }

    /// A folder that cannot be read is a hand-in, whose row will say so.
    fn inside(&self, folder: &Item) -> Vec<Item> {
        self.list(&folder.source).unwrap_or_default()
    }

    /// Whether they are loose files, to be added to a class in which no student is one.
    fn are_files_of_one(&self, items: &[Item]) -> bool {
        let is_file =
            |student: &Student| student.account.is_none() && student.marks.name.contains('.');
        !self.known.is_empty() && !self.known.iter().any(is_file) && !items.iter().all(is_bundle)
    }

    fn is_known(&self, item: &Item) -> bool {
        let name = normal(&item.name);
        (self.known.iter()).any(|student| normal(&student.marks.name) == name)
    }
}

fn is_bundle(item: &Item) -> bool {
    item.is_folder() || Format::of(item.name.as_ref()).is_some()
}

/// Whether they are mostly folders and archives, and not the parts of a project.
fn are_students(items: &[Item]) -> bool {
    let is_part = |item: &Item| PROJECT_PARTS.contains(&&*item.name.to_lowercase());
    let bundles = items.iter().filter(|item| is_bundle(item)).count();
    bundles >= 2 && bundles * 2 > items.len() && !items.iter().any(is_part)
}

fn name_counts<'a>(items: impl IntoIterator<Item = &'a Item>) -> HashMap<String, usize> {
    let mut counts = HashMap::new();
    for item in items {
        *counts.entry(normal(&item.name).to_lowercase()).or_default() += 1;
    }
    counts
}

/// Whether most names come more than once, as `part1` and `part2` do in everyone's folder.
fn are_alike(items: &[Item]) -> bool {
    let repeated = name_counts(items).into_values().filter(|&count| count > 1);
    repeated.sum::<usize>() * 2 > items.len()
}

/// Namesakes in different folders get the folder's name before theirs.
fn named_apart(folders: &[Item], mut inside: Vec<Vec<Item>>) -> Vec<Item> {
    let counts = name_counts(inside.iter().flatten());
    for (folder, items) in folders
        .iter()
        .zip(&mut inside)
        .filter(|_| folders.len() > 1)
    {
        for item in items {
            if counts[&normal(&item.name).to_lowercase()] > 1 {
                item.name = format!("{}/{}", folder.name, item.name);
            }
        }
    }
    inside.concat()
}
