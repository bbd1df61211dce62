//! The header that goes before a program which does not compile as it stands.

use std::collections::BTreeSet;

use crate::grade::lexer;
use crate::grade::pattern::re;

/// What the headers of Linux declare and those of Windows leave to the program.
const TAKEN_HERE: &str = "random srandom index rindex j0 j1 jn y0 y1 yn gamma";

const OURS: [&str; 3] = [
    include_str!("windows/conio.h"),
    include_str!("windows/extras.h"),
    include_str!("windows/windows.h"),
];

/// It declares what other compilers do, less what the program has its own of.
pub fn text(code: &str, unasked: &[(&str, &str)]) -> String {
    let code = lexer::without_strings(code);
    let used: BTreeSet<_> = re!(r"\w+")
        .find_iter(&code)
        .map(|word| word.as_str())
        .collect();
    let own = defined_in(&code);
    let mut headers = vec!["extras.h"];
    for (header, names) in unasked {
        let mut names = names.split(' ');
        let is_replaced = *header == "stdbool.h" && own.contains("bool");
        if !is_replaced && names.any(|name| used.contains(name) && !own.contains(name)) {
            headers.push(header);
        }
    }
    let lower = code.to_lowercase();
    let included = ["conio.h", "math.h", "windows.h"].into_iter();
    headers.extend(included.filter(|header| lower.contains(header)));

    let mut text: String = headers
        .iter()
        .map(|name| format!("#include <{name}>\n"))
        .collect();
    let ours = OURS.concat();
    let ours = re!(r"(?m)^(?:#define |static inline [^(]*\b|typedef .* )(\w+)[ (;]|(\w+)\(void\)")
        .captures_iter(&ours);
    let ours = ours.filter_map(|found| Some(found.get(1).or(found.get(2))?.as_str()));
    let is_cpp = used.contains("std");
    let taken = TAKEN_HERE
        .split(' ')
        .chain((!is_cpp).then_some("getline"))
        .chain(ours);
    for name in taken
        .filter(|name| own.contains(name))
        .collect::<BTreeSet<_>>()
    {
        text += &format!("#undef {name}\n#define {name} {name}_\n");
    }
    text
}

/// The names of functions with a body, of variables of the simple types, and of types.
fn defined_in(code: &str) -> BTreeSet<&str> {
    let definitions = re!(
        r"(\w+)\s*\([^(){};]*\)\s*\{|(?:\b(?:int|long|short|char|float|double|unsigned|bool)|,)[\s*]+(\w+)\s*[=;,\[]|\btypedef\b(?:[^;{]|\{[^}]*\})*\b(\w+)\s*;|#\s*define\s+(bool)\b"
    );
    let found = definitions.captures_iter(code);
    let names = found.filter_map(|found| Some(found.iter().skip(1).flatten().next()?.as_str()));
    names.collect()
}
