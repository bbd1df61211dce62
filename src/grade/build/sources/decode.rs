//! Turns the bytes of a source into text.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

use crate::files::{self, MIB};

pub const MAX_SOURCE: u64 = MIB;

/// The text, with LF.
pub fn text(bytes: &[u8]) -> String {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    files::with_lf(&detector.guess(None, Utf8Detection::Allow).decode(bytes).0)
}
