//! A name in a course site's download, taken apart.

use regex::{Captures, Regex};

use crate::grade::pattern::ascii;

#[derive(Clone, Debug, Default)]
pub struct Label {
    pub student: String,
    pub id: String,
    pub late: bool,
    /// Greater for what was handed in later. In Canvas it is the number of the attachment.
    pub order: Option<u64>,
    /// Brightspace's number for the assignment.
    pub assignment: Option<u64>,
    /// The name that the student gave the file. It is empty for a folder of their files, and
    /// for the site's receipt.
    pub file: String,
    /// That name as the site has it.
    pub stored_as: String,
}

impl Label {
    /// From the groups `student`, `id` and `file`.
    pub fn new(parts: &Captures<'_>) -> Self {
        Self {
            student: part(parts, "student").into(),
            id: part(parts, "id").into(),
            file: part(parts, "file").into(),
            stored_as: part(parts, "file").into(),
            ..Self::default()
        }
    }
}

/// A pattern for the whole of a name.
pub fn pattern(whole: &str) -> Regex {
    ascii(&format!("(?s)^{whole}$")).expect("the sites' patterns are valid")
}

pub fn part<'a>(parts: &Captures<'a>, name: &str) -> &'a str {
    parts.name(name).map_or("", |group| group.as_str())
}
