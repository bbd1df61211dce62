//! `Full Name_7_assignsubmission_file`, as a folder or before a file's name.
//! The default group, of those who are in no other, has no number.

use std::sync::LazyLock;

use regex::Regex;

use super::label::{Label, pattern};

static NAME: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"(?<student>.+?)(?:_(?<id>\d+))?_assignsubmission_[a-z]+(?:_(?<file>.*))?")
});

pub fn label(name: &str) -> Option<Label> {
    Some(Label::new(&NAME.captures(name)?))
}
