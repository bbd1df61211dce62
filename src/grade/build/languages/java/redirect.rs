//! Leads a source's random numbers, clocks and pauses through our classes. Lines keep their numbers.

use std::sync::LazyLock;

use regex::{Captures, Regex};

use crate::grade::lexer::{self, Kind};
use crate::grade::pattern::{ascii, re};

/// What to find, and what to put. Group 1 is the library's class, which may have its package before it.
const RULES: [(&str, &str); 11] = [
    (
        r"(SecureRandom|ThreadLocalRandom|SplittableRandom)\b",
        "guess_shim.Generator",
    ),
    (
        r"(RandomGenerator)\.(getDefault|of)\b",
        "guess_shim.Generator.$2",
    ),
    (
        r"new\s+(?:java\.util\.)?(Random)\s*\(",
        "new guess_shim.Generator(",
    ),
    (
        r"(Math|StrictMath|Collections|UUID)\s*(\.|::)\s*(random|shuffle|randomUUID)\b",
        "guess_shim.Generator$2$3",
    ),
    (
        r"(System)\s*(\.|::)\s*(currentTimeMillis|nanoTime)\b",
        "guess_shim.Time$2$3",
    ),
    (
        r"(Thread)\.(currentThread\(\)\.)?sleep\b",
        "guess_shim.Time.sleep",
    ),
    (
        r"(TimeUnit)\.(\w+)\.sleep\s*\(",
        "guess_shim.Time.sleep(java.util.concurrent.TimeUnit.$2, ",
    ),
    (
        r"new\s+(?:java\.util\.)?(Date)\(\s*\)",
        "new java.util.Date(guess_shim.Time.currentTimeMillis())",
    ),
    (
        r"(Calendar)\.getInstance\(\s*\)",
        "guess_shim.Time.calendar()",
    ),
    (
        r"(Instant|Year|(?:Local|Zoned|Offset)\w+)\.now\(\s*\)",
        "java.time.$1.now(guess_shim.Time.clock())",
    ),
    (
        r"(Clock)\.system(UTC|DefaultZone)\(\s*\)",
        "guess_shim.Time.clock()",
    ),
];

static PATTERNS: LazyLock<[Regex; RULES.len()]> = LazyLock::new(|| {
    RULES.map(|(found, _)| {
        let pattern = format!(r"\bimport\s+[\w.]+;|\b(?:java\.(?:[a-z]+\.)+)?{found}");
        ascii(&pattern).expect("it is made of literals")
    })
});

/// `code` is the whole program, whose own classes may have the names of the library's.
pub fn to_shims(text: &str, code: &str) -> String {
    let declared = re!(r"\b(?:class|interface|enum|record)\s+(\w+)").captures_iter(code);
    let own: Vec<_> = declared.map(|found| found[1].to_owned()).collect();
    let mut text = with_static_imports(text);
    for (pattern, (_, put)) in PATTERNS.iter().zip(RULES) {
        let redirect = |found: &Captures<'_>| {
            let is_own = |class: &str| own.iter().any(|name| name == class);
            let mut result = String::new();
            match found.get(1) {
                Some(class) if !is_own(class.as_str()) || found[0].contains("java.") => {
                    found.expand(put, &mut result)
                }
                _ => result += &found[0],
            }
            result
        };
        let tokens = Vec::from_iter(lexer::tokens(&text, "//"));
        let is_code = |(kind, _): &(Kind, &str)| matches!(kind, Kind::Word | Kind::Other);
        let redirected = tokens
            .chunk_by(|one, other| is_code(one) == is_code(other))
            .map(|stretch| {
                let text = String::from_iter(stretch.iter().map(|token| token.1));
                if is_code(&stretch[0]) {
                    pattern.replace_all(&text, redirect).into()
                } else {
                    text
                }
            });
        text = redirected.collect();
    }
    text
}

/// After a static import of all of `Math`, a bare `random()` is its own.
fn with_static_imports(text: &str) -> String {
    let declares = re!(r"\b(int|long|double|void)\s+random\s*\(").is_match(text);
    match re!(r"import\s+static\s+java\.lang\.Math\.\*").is_match(text) && !declares {
        true => re!(r"([^.\w])random\(\)")
            .replace_all(text, "${1}Math.random()")
            .into(),
        false => text.into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn generators_are_replaced_with_their_seeds_kept() {
        let text = "Random r = new java.util.Random(42); double d = Math.random();";
        let led =
            "Random r = new guess_shim.Generator(42); double d = guess_shim.Generator.random();";
        assert_eq!(to_shims(text, text), led);
    }

    #[test]
    fn strings_imports_and_the_students_own_classes_are_left_alone() {
        let text = r#"import java.security.SecureRandom;
            class Random { Random() { print("Math.random()"); myRandom(); } }"#;
        assert_eq!(to_shims(text, text), text);
    }
}
