//! What Canvas and Moodle put into the names of the files that they hand out.

use std::sync::LazyLock;

use regex_lite::{Captures, Regex};

use crate::class::results::{Account, Site};

/// A name at the top of a course site's download, taken apart.
#[derive(Debug, PartialEq, Eq)]
pub struct Label {
    pub student: String,
    pub account: Account,
    pub late: bool,
    /// Canvas numbers uploads in the order they came.
    pub upload: Option<u64>,
    /// The name that the student gave the file; empty for Moodle's folders.
    pub file: String,
}

static MOODLE: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"(?<student>.+?)_(?<id>\d+)_assignsubmission_[a-z]+(?:_(?<file>.*))?")
});
static CANVAS: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"(?:(?<student>.*?)_)??(?<late>(?i:LATE)_)?(?<id>[1-9]\d*|anon_[[:alnum:]]+)_(?:(?<upload>[1-9]\d*)_(?<file>.+)|(?<page>(?:text|link)\.html))",
    )
});
/// Canvas calls the second `game.c` that a student uploads `game-1.c`.
static RESUBMITTED: LazyLock<Regex> = LazyLock::new(|| pattern(r"(.+?)(?:-[1-9]\d?)+(\.\w+)"));

fn pattern(whole: &str) -> Regex {
    Regex::new(&format!("(?s)^{whole}$")).expect("the patterns above are valid")
}

impl Label {
    pub fn parse(name: &str) -> Option<Self> {
        let moodle = MOODLE.captures(name).map(|parts| (Site::Moodle, parts));
        let (site, parts) = moodle.or_else(|| Some((Site::Canvas, CANVAS.captures(name)?)))?;
        let part = |names: &[&str]| first(&parts, names).to_owned();
        let file = part(&["file", "page"]);
        Some(Self {
            student: part(&["student", "id"]),
            account: Account {
                site,
                id: part(&["id"]),
            },
            late: parts.name("late").is_some(),
            upload: part(&["upload"]).parse().ok(),
            file: match site {
                Site::Canvas => RESUBMITTED.replace(&file, "$1$2").into_owned(),
                Site::Moodle => file,
            },
        })
    }
}

/// The first of these groups that is not empty.
fn first<'a>(parts: &Captures<'a>, names: &[&str]) -> &'a str {
    let groups = names.iter().filter_map(|name| parts.name(name));
    let mut texts = groups.map(|group| group.as_str());
    texts.find(|text| !text.is_empty()).unwrap_or_default()
}

/// What file managers and version control leave beside people's work.
pub fn is_clutter(name: &str) -> bool {
    name.starts_with('.') || ["__MACOSX", "Thumbs.db", "desktop.ini"].contains(&name)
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
            ("one_LATE_11_text.html", "one|11|true|text.html"),
            ("_11_501_game.c", "11|11|false|game.c"),
            ("anon_x7Yz2_501_a.c", "anon_x7Yz2|anon_x7Yz2|false|a.c"),
            ("LATE_anon_12345_501_a.c", "anon_12345|anon_12345|true|a.c"),
            ("Numéro Un_7_assignsubmission_file", "Numéro Un|7|false|"),
            ("One_7_assignsubmission_onlinetext_", "One|7|false|"),
            ("One_7_assignsubmission_file_a-1.c", "One|7|false|a-1.c"),
        ];
        for (name, expected) in forms {
            let label = Label::parse(name).expect(name);
            let (student, id) = (label.student, label.account.id);
            let found = format!("{student}|{id}|{}|{}", label.late, label.file);
            assert_eq!(found, expected);
        }
    }

    #[test]
    fn ordinary_names_are_no_labels() {
        for name in ["game.c", "student_12", "lab_1_game.c", "lab_2026_01_a.c"] {
            assert_eq!(Label::parse(name), None);
        }
    }
}
