//! `lastfirst[_LATE]_USER_ATTACHMENT_FILE`, and `last_firstUSER_question_N_ATTACHMENT_FILE`
//! from a quiz. Course codes and dates look much the same, so the names are judged together.

use std::collections::{HashMap, HashSet};
use std::path::Path;
use std::sync::LazyLock;

use regex::{Captures, Regex};

use super::label::{Label, part, pattern};
use crate::class::intake::item::Item;

static QUIZ: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"(?<student>.*?)_?(?<id>[1-9]\d*)_question_\d+_(?<upload>[1-9]\d*)_(?<file>.+)")
});
static ASSIGNMENT: LazyLock<Regex> = LazyLock::new(|| {
    pattern(concat!(
        r"(?:(?<student>.*?)_)??(?<late>(?i:LATE)_)?(?<id>[1-9]\d*|anon_[[:alnum:]]+)_",
        r"(?:(?<upload>[1-9]\d*)_(?<file>.+)|(?<page>(?:text|link)\.html))"
    ))
});
/// A second `game.c` is stored as `game-1.c`, and one after `game-7.c` gets a UUID.
static RENAMED: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"(.+?)(?:-[1-9]\d?|-[[:xdigit:]]{8}(?:-[[:xdigit:]]{4}){3}-[[:xdigit:]]{12})+(\..+)")
});

pub fn fits(name: &str) -> bool {
    first_reading(name).is_some()
}

/// `is_expected` if the class that these are added to came from Canvas.
pub fn labels(
    items: &[&Item],
    is_expected: bool,
    warnings: &mut Vec<String>,
) -> Result<Vec<Label>, String> {
    if let Some(folder) = items.iter().find(|item| item.is_folder()) {
        return Err(format!("{} is a folder", folder.name));
    }
    let all: Vec<_> = items.iter().map(|item| readings(&item.name)).collect();
    let certain = all.iter().filter(|readings| readings.len() == 1);
    let certain: Vec<_> = certain.filter_map(|readings| readings[0].order).collect();
    let mut labels = Vec::new();
    for (item, readings) in items.iter().zip(all) {
        let is_guess = readings.len() > 1 && certain.is_empty();
        let likeliest = (readings.into_iter())
            .min_by(|one, other| oddness(one, &certain).total_cmp(&oddness(other, &certain)));
        let mut label = likeliest.expect("every name fits");
        if is_guess {
            let (name, id) = (&item.name, &label.id);
            warnings.push(format!(
                "of the numbers in {name}, {id} was taken for the user's ID"
            ));
        }
        label.file = RENAMED.replace(&label.stored_as, "$1$2").into_owned();
        if label.student.is_empty() {
            label.student.clone_from(&label.id);
        }
        labels.push(label);
    }
    check_numbers(&labels)?;
    if !is_expected && has_one_prefix(&labels) {
        return Err(format!("they all start with {}", labels[0].student));
    }
    Ok(labels)
}

/// A student may have put `question` in the name of an assignment's file.
fn quiz(name: &str) -> Option<Captures<'_>> {
    let parts = QUIZ.captures(name)?;
    let start = format!("{}_question", &name[..parts.name("id")?.end()]);
    (!ASSIGNMENT.is_match(&start)).then_some(parts)
}

fn first_reading(name: &str) -> Option<Label> {
    let parts = quiz(name).or_else(|| ASSIGNMENT.captures(name))?;
    let mut label = Label::new(&parts);
    label.late = parts.name("late").is_some();
    label.order = part(&parts, "upload").parse().ok();
    label.stored_as += part(&parts, "page");
    // Numbers alone, such as a date's, are no name.
    let is_name = match &*label.student {
        "" => !name.starts_with(char::is_numeric),
        student => student.contains(|letter: char| !letter.is_numeric() && letter != '_'),
    };
    is_name.then_some(label)
}

/// A group's name may end in numbers, and a file's may start with them.
fn readings(name: &str) -> Vec<Label> {
    let next = |label: &Label| {
        let is_certain = label.late || label.id.starts_with("anon") || quiz(name).is_some();
        let rest = format!(
            "_{}_{}",
            label.order.filter(|_| !is_certain)?,
            label.stored_as
        );
        let next = first_reading(&rest).filter(|next| next.student.is_empty())?;
        let student = format!("{}_{}", label.student, label.id);
        Some(Label { student, ..next })
    };
    std::iter::successors(first_reading(name), next).collect()
}

/// The attachments of one assignment have numbers near each other. With none to go by, a
/// group's number is far below a user's, and that is below an attachment's.
fn oddness(label: &Label, certain: &[u64]) -> f64 {
    let Some(upload) = label.order.map(|upload| upload as f64) else {
        return 0.0;
    };
    let distances = certain
        .iter()
        .map(|&other| (upload / other as f64).ln().abs());
    let user = label.id.parse().ok().filter(|&user| user <= upload);
    let alone = user.map_or(f64::MAX, |user: f64| upload / user);
    distances.reduce(f64::min).unwrap_or(alone)
}

/// Canvas gives no two files one number, and no user two names.
fn check_numbers(labels: &[Label]) -> Result<(), String> {
    let (mut uploads, mut names) = (HashSet::new(), HashMap::new());
    for Label {
        student, id, order, ..
    } in labels
    {
        if let Some(upload) = order.filter(|&upload| !uploads.insert(upload)) {
            return Err(format!("two files have the number {upload}"));
        }
        if let Some(other) = names.insert(id, student).filter(|&other| other != student) {
            return Err(format!("{other} and {student} have the same ID"));
        }
    }
    Ok(())
}

/// Whether the one name that all share is likelier a course's than a student's: it would put files
/// together, and it has capitals or several IDs, or the files are too alike to be one program.
fn has_one_prefix(labels: &[Label]) -> bool {
    let most = |key: fn(&str) -> &str| {
        let mut counts = HashMap::<_, usize>::new();
        for label in labels {
            *counts
                .entry((&label.id, key(&label.stored_as)))
                .or_default() += 1;
        }
        counts.into_values().max().unwrap_or_default()
    };
    let Label { student, id, .. } = &labels[0];
    let is_odd_name = (student != id && student.contains(char::is_uppercase))
        || labels.iter().any(|label| label.id != *id);
    labels.iter().all(|label| label.student == *student)
        && (most(|file| file) > 1
            || (most(|_| "") > 1 && is_odd_name)
            || (most(extension) > 2 && labels.iter().all(|label| label.file == label.stored_as)))
}

fn extension(file: &str) -> &str {
    let extension = Path::new(file).extension();
    extension.and_then(|end| end.to_str()).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_form_of_name_gives_its_student_id_lateness_and_file() {
        let forms = [
            ("onestudent_11_501_game.c", "onestudent|11|false|game.c"),
            ("one_x_LATE_11_501_a_1_2_b.c", "one_x|11|true|a_1_2_b.c"),
            ("one_11_501_Main-2.java", "one|11|false|Main.java"),
            ("one_11_501_csc-100.c", "one|11|false|csc-100.c"),
            ("one_11_501_1_game.c", "one|11|false|1_game.c"),
            ("one_LATE_11_text.html", "one|11|true|text.html"),
            ("_11_501_game.c", "11|11|false|game.c"),
            ("anon_x7Yz2_501_a.c", "anon_x7Yz2|anon_x7Yz2|false|a.c"),
            ("LATE_anon_12345_501_a.c", "anon_12345|anon_12345|true|a.c"),
            ("team_7_LATE_11_501_a.c", "team_7|11|true|a.c"),
            ("team_7_11_text.html", "team_7|11|false|text.html"),
            (
                "a_11_501_hw1_question_2_3_a.c",
                "a|11|false|hw1_question_2_3_a.c",
            ),
            ("a_b11_question_7_501_2_a.c", "a_b|11|false|2_a.c"),
        ];
        for (name, expected) in forms {
            let item = Item::on_disk(name.into(), name.as_ref());
            let label = &labels(&[&item], false, &mut Vec::new()).expect(name)[0];
            let Label {
                student,
                id,
                late,
                file,
                ..
            } = label;
            assert_eq!(format!("{student}|{id}|{late}|{file}"), expected);
        }
    }

    #[test]
    fn ordinary_names_do_not_fit() {
        for name in [
            "game.c",
            "student_12",
            "lab_1_game.c",
            "lab_2026_01_a.c",
            "2026_11_13_a.c",
        ] {
            assert!(!fits(name), "{name}");
        }
    }
}
