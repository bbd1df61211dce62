//! Tells a missing library from a student's mistake.

use super::includes::{STANDARD, is_for_windows};
use crate::grade::build::complaint::Complaint;
use crate::grade::build::error::Lack;
use crate::grade::lexer;
use crate::grade::pattern::re;

const USUAL_NAMES: [&str; 6] = ["printf", "scanf", "cout", "endl", "srand", "system"];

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

pub fn of(complaint: &Complaint<'_>) -> Option<Lack> {
    of_header(complaint).or_else(|| of_windows(complaint))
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

/// In a program for Windows, a name that nothing declares may be one that our headers lack. It is the
/// student's if they use it as a variable, or if it is a slip for another name of theirs or for one in `std`.
fn of_windows(complaint: &Complaint<'_>) -> Option<Lack> {
    let first = complaint
        .output
        .lines()
        .find(|line| line.contains("error") || line.contains("undefined reference"))?;
    let unknown = re!(
        r"(?:undefined reference to|unknown type name|no member named|undeclared identifier|declaration of function) [`'‘](\w+)['’]|[`'‘](\w+)['’] (?:undeclared|was not declared|has not been declared|does not name a type)"
    );
    let name = unknown
        .captures(first)?
        .iter()
        .skip(1)
        .flatten()
        .next()?
        .as_str();
    let code = complaint.sources.all_code();
    let bare = lexer::without_strings(&code);
    let is_variable = re!(r"(\w+) *(?:[-+*]?=[^=]|\+\+|--)|(?:&|>>) *(\w+)")
        .captures_iter(&bare)
        .any(|found| found.iter().flatten().any(|own| own.as_str() == name));
    let mut words = re!(r"\w{4,}")
        .find_iter(&bare)
        .map(|word| word.as_str())
        .chain(USUAL_NAMES);
    let is_slip =
        first.contains("std::") || words.any(|word| strsim::osa_distance(name, word) == 1);
    ((is_for_windows(&code) || name.starts_with('_') || name.ends_with("_s"))
        && !is_variable
        && !is_slip
        && name != "main")
        .then(|| Lack::for_good(format!("`{name}`, if that is a part of Windows")))
}
