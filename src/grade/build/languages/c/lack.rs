//! Tells a missing library or an old compiler from a student's mistake.

use super::includes::STANDARD;
use crate::grade::build::complaint::{Complaint, Novelty};
use crate::grade::build::error::Lack;
use crate::grade::pattern::re;

/// How the names of libraries' headers start, with their Debian packages.
const PACKAGES: [(&str, &str); 10] = [
    ("SDL2/", "libsdl2-dev"),
    ("boost/", "libboost-dev"),
    ("curses.h", "libncurses-dev"),
    ("fmt/", "libfmt-dev"),
    ("gmp.h", "libgmp-dev"),
    ("gsl/", "libgsl-dev"),
    ("ncurses.h", "libncurses-dev"),
    ("nlohmann/", "nlohmann-json3-dev"),
    ("readline/", "libreadline-dev"),
    ("sodium.h", "libsodium-dev"),
];

pub fn of(complaint: &Complaint<'_>, compiler: &str, novelties: &[Novelty]) -> Option<Lack> {
    (complaint.newer_for(compiler, novelties))
        .or_else(|| of_header(complaint))
        .or_else(|| of_windows(complaint))
}

fn of_header(complaint: &Complaint<'_>) -> Option<Lack> {
    let name = complaint.find(re!(
        r"fatal error: (?:(.*): No such file|'(.*)' file not found)"
    ))?;
    if let Some((start, package)) = PACKAGES.iter().find(|(start, _)| name.starts_with(start)) {
        let what = format!("the library {}", start.trim_end_matches('/'));
        return Some(Lack::new(what, Some(format!("apt install {package}"))));
    }
    let without_end = |name: &'static str| name.trim_end_matches(".h");
    let standard: Vec<_> = STANDARD.split(' ').map(without_end).collect();
    let stem = name.trim_end_matches(".h");
    let is_quoted = complaint
        .sources
        .all_code()
        .contains(&format!("\"{name}\""));
    // Courses hand out this one to be installed, and it is often written in quotes.
    let is_students = (is_quoted && name != "cs50.h") || complaint.is_students(stem, &standard);
    (!is_students).then(|| Lack::new(format!("the header {name}"), None))
}

fn of_windows(complaint: &Complaint<'_>) -> Option<Lack> {
    let name = complaint.find(re!(
        r"(?:undefined reference to|error:|unknown type name) [`'‘]([A-Z]\w+)['’]"
    ))?;
    let api = re!(
        r"^([A-Z][a-z]+)+(Console|Window|KeyState)|^MessageBox|^(CONSOLE|VK|MB|SW|ENABLE|COMMON_LVB)_|^(INPUT_RECORD|CHAR_INFO|HDC|HINSTANCE)$"
    );
    let code = complaint.sources.all_code().to_lowercase();
    (api.is_match(name) && code.contains("windows.h"))
        .then(|| Lack::for_good("more of Windows than its console's colours and clock".into()))
}
