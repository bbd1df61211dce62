//! The comment in which a Python source declares its encoding (PEP 263).

use std::path::Path;

use anyhow::Result;
use encoding_rs::Encoding;
use regex::Regex;

use crate::files;
use crate::grade::build::sources::decode::{self, MAX_SOURCE};
use crate::grade::pattern::re;

/// The source as text, whose coding line now says that it is UTF-8.
pub fn read(path: &Path) -> Result<String> {
    let bytes = &files::read_bytes(path, MAX_SOURCE)?;
    let outline = String::from_utf8_lossy(bytes);
    let declared = coding_line()
        .captures(&outline)
        .and_then(|line| encoding(&line[2]));
    let text = decode::text(bytes, declared);
    Ok(coding_line().replace(&text, "${1}utf-8").into_owned())
}

fn coding_line() -> &'static Regex {
    re!(r"^((?:.*\n)??[ \t\f]*#.*?coding[:=][ \t]*)([-\w.]+)")
}

/// Python spells names more freely than the Web does, and knows code pages by number.
fn encoding(name: &str) -> Option<&'static Encoding> {
    let spellings = [
        name.into(),
        name.replace('_', "-"),
        name.replace(['-', '_'], ""),
    ];
    let mut labels = spellings.iter().map(String::as_bytes);
    let number = name.trim_start_matches(char::is_alphabetic).parse().ok();
    (labels.find_map(Encoding::for_label_no_replacement))
        .or_else(|| codepage::to_encoding_no_replacement(number?))
}
