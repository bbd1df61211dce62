//! Turns the bytes of a source into text.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};
use regex::Captures;

use crate::files::{self, MIB};
use crate::grade::pattern::re;

pub const MAX_SOURCE: u64 = MIB;

/// The text, with LF. A byte order mark settles its encoding, and so does being valid UTF-8;
/// then what the source itself has `declared`.
pub fn text(bytes: &[u8], declared: Option<&'static Encoding>) -> String {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let detected = detector.guess(None, Utf8Detection::Allow);
    let declared = declared.filter(|&declared| ![declared, detected].contains(&UTF_8));
    let (text, encoding, _) = declared.unwrap_or(detected).decode(bytes);
    without_trail_byte_escapes(&files::with_lf(&text), encoding)
}

/// In Big5, GBK and Shift-JIS a character may end in the byte of a backslash. Students whose
/// compiler reads bytes put a second one after it, as in `"成功\"`, which would now escape
/// whatever follows. One that makes sense as an escape, as in `"成功\n"`, stays.
fn without_trail_byte_escapes(text: &str, encoding: &'static Encoding) -> String {
    let starts_escape = |rest: &str| {
        re!(r#"^[a-z0-9"'\n]"#).is_match(rest) && !re!(r#"^" *([),;]|<<)"#).is_match(rest)
    };
    let mend = |found: &Captures<'_>| {
        let rest = &text[found.get(0).map_or(0, |whole| whole.end())..];
        match *encoding.encode(&found[1]).0 {
            [_, b'\\'] if !starts_escape(rest) => found[1].to_owned(),
            _ => found[0].to_owned(),
        }
    };
    re!(r"([^\x00-\x7f])\\")
        .replace_all(text, mend)
        .into_owned()
}
