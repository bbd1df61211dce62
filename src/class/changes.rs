//! How one grading of a class differs from the one before.

use std::collections::{HashMap, HashSet};
use std::path::Path;

use anyhow::{Context, Result, ensure};

use super::folder::Folder;
use super::intake::Class;
use super::results::Results;
use super::student::{Identity, Student, normal};
use super::work::Work;
use crate::printable::{self, counted};
use crate::program::interrupt;

const MOST_NAMED: usize = 10;

/// Those of the `earlier` students who have no hand-in in the class.
pub fn absent(earlier: &[Student], class: &Class) -> Vec<Student> {
    let hand_ins = class.hand_ins.iter();
    let present = hand_ins.map(|hand_in| Identity::new(&hand_in.name, hand_in.account.as_ref()));
    let present: HashSet<_> = present.collect();
    let absent = earlier
        .iter()
        .filter(|student| !present.contains(&student.identity()));
    absent.cloned().collect()
}

/// A line for each of the `results` whose mark, before any decision, is not as it was.
pub fn marks(earlier: &Results, results: &Results) -> Vec<String> {
    let standing = |student: &Student| match student.marks.needs_review {
        true => "review".into(),
        false => format!("{}/{}", student.marks.score, student.marks.max_score),
    };
    let before = by_identity(&earlier.submissions);
    let change = |student: &Student| {
        let before = standing(before.get(&student.identity())?);
        let after = standing(student);
        (before != after).then(|| format!("{}: {before} -> {after}", student.label()))
    };
    results
        .submissions
        .iter()
        .filter_map(change)
        .map(printable::line)
        .collect()
}

/// Those of the `earlier` students who are in the class, as those whose work is the same as it
/// was and those whose work is not.
pub fn same_and_changed<'a>(
    earlier: &'a [Student],
    class: &Class,
) -> Result<[Vec<&'a Student>; 2]> {
    let (before, mut found) = (by_identity(earlier), [Vec::new(), Vec::new()]);
    for hand_in in &class.hand_ins {
        if let Some(&old) = before.get(&Identity::new(&hand_in.name, hand_in.account.as_ref())) {
            let folder = tempfile::tempdir().context("cannot make a scratch folder")?;
            let work = Work::unpack(class, hand_in, folder.path());
            interrupt::check()?;
            found[usize::from(work.checksum != old.hand_in)].push(old);
        }
    }
    Ok(found)
}

/// Refuses to put the class in the place of the `earlier` students, if any work would be lost.
pub fn refuse_losses(folder: &Folder, earlier: &[Student], class: &Class) -> Result<()> {
    let (absent, [_, changed]) = (absent(earlier, class), same_and_changed(earlier, class)?);
    let dropped = absent.iter().map(|student| ("drop", student));
    let losses = dropped.chain(changed.iter().map(|&student| ("replace", student)));
    let losses: Vec<_> = losses
        .map(|(what, student)| format!("\n  {what}: {}", printable::line(student.label())))
        .collect();
    ensure!(
        losses.is_empty(),
        "this would lose {} that {} holds. For late or new work on this assignment, add --add. \
         For another assignment, give --out another folder, or add --replace to set these marks aside.{}{}",
        counted(losses.len(), "hand-in"),
        folder.0.display(),
        losses[..losses.len().min(MOST_NAMED)].concat(),
        if losses.len() > MOST_NAMED {
            "\n  ..."
        } else {
            ""
        }
    );
    Ok(())
}

/// Says which marks differ from the `earlier` ones.
pub fn tell_marks(earlier: &Results, results: &Results) {
    let marks = marks(earlier, results).into_iter();
    tell_each(marks.map(|change| format!("marked anew: {change}")));
}

/// Says what became of the `graded` hand-ins, which were added to the `earlier` ones to make the `results`.
pub fn tell_added(earlier: &Results, graded: &[Student], results: &Results) {
    let before = by_identity(&earlier.submissions);
    let was = |student: &Student| before.get(&student.identity());
    let new: Vec<_> = graded
        .iter()
        .filter(|student| was(student).is_none())
        .collect();
    let is_changed =
        |student: &&Student| was(student).is_some_and(|old| old.hand_in != student.hand_in);
    let changed: Vec<_> = graded.iter().filter(is_changed).collect();
    printable::tell(format_args!(
        "Added {}, replaced {}, and kept {}.",
        counted(new.len(), "student"),
        counted(changed.len(), "hand-in"),
        earlier.submissions.len().saturating_sub(changed.len())
    ));
    tell_each(
        new.iter()
            .map(|student| format!("added: {}", student.label())),
    );
    tell_each(
        changed
            .iter()
            .map(|student| format!("replaced: {}", student.label())),
    );
    tell_marks(earlier, results);

    let names = earlier
        .submissions
        .iter()
        .flat_map(|old| aliases(old).map(move |name| (name, old)));
    let names: HashMap<_, _> = names.collect();
    for student in new {
        if let Some(old) = aliases(student).find_map(|name| names.get(&name)) {
            let (new, old) = (student.label(), old.label());
            let warning = format!("{new} was added as a new student, but may be {old}");
            printable::complain("warning", printable::line(warning));
        }
    }
}

/// The ID, and the name less any extension.
fn aliases(student: &Student) -> impl Iterator<Item = String> {
    let stem = Path::new(&student.marks.name)
        .file_stem()
        .unwrap_or_default();
    let names = [&*stem.to_string_lossy(), student.id()].map(|name| normal(name).to_lowercase());
    names.into_iter().filter(|name| !name.is_empty())
}

fn by_identity(students: &[Student]) -> HashMap<Identity, &Student> {
    students
        .iter()
        .map(|student| (student.identity(), student))
        .collect()
}

fn tell_each(lines: impl Iterator<Item = String>) {
    lines.for_each(|line| printable::tell(format_args!("  {}", printable::line(line))));
}
