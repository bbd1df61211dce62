//! The names of keys, as in `[key Up]`.

use crate::program::{BACKSPACE, ENTER};

const NAMED: [(&str, &[u8]); 14] = [
    ("Enter", ENTER),
    ("Space", b" "),
    ("Tab", b"\t"),
    ("Backspace", BACKSPACE),
    ("Esc", b"\x1b"),
    ("Up", b"\x1b[A"),
    ("Down", b"\x1b[B"),
    ("Right", b"\x1b[C"),
    ("Left", b"\x1b[D"),
    ("Home", b"\x1b[H"),
    ("End", b"\x1b[F"),
    ("Delete", b"\x1b[3~"),
    ("PageUp", b"\x1b[5~"),
    ("PageDown", b"\x1b[6~"),
];

/// The most that one key sends.
pub const MAX_BYTES: usize = 32;

/// What Ctrl takes from a capital letter.
const CONTROL: u8 = 0x40;

pub fn named(name: &str) -> Option<Vec<u8>> {
    if let Some(&[letter @ b'A'..=b'Z']) = name.to_uppercase().as_bytes().strip_prefix(b"CTRL-") {
        return Some(vec![letter - CONTROL]);
    }
    let found = NAMED.iter().find(|key| key.0.eq_ignore_ascii_case(name));
    found.map(|(_, key)| key.to_vec())
}

pub fn name(key: &[u8]) -> Option<String> {
    match (NAMED.iter().find(|named| named.1 == key), key) {
        (Some((name, _)), _) => Some((*name).into()),
        (None, [code @ 1..=26]) => Some(format!("Ctrl-{}", char::from(code + CONTROL))),
        (None, _) => None,
    }
}

pub fn all_names() -> String {
    NAMED.map(|(name, _)| name).join(", ")
}
