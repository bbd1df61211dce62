//! Makes C++ of a sketch, as the IDE does.

use crate::grade::build::sources::Source;
use crate::grade::pattern::re;

/// Joins a sketch's files, and declares its functions before the first of them is defined.
pub fn as_cpp(files: &[Source]) -> String {
    let definition =
        re!(r"(?m)^[ \t]*((?:[\w:<>]+[ \t*&]+)+(\w+)[ \t]*\([^;{}()=]*\))\s*(?://.*\s*)?\{");
    let is_function = |found: &regex::Captures<'_>| {
        !re!(r"\b(if|else|while|for|switch|return|new)\b").is_match(&found[1])
    };
    let functions = files
        .iter()
        .flat_map(|file| definition.captures_iter(&file.code))
        .filter(is_function);
    let functions: Vec<_> = functions.map(|found| found[1].to_owned()).collect();

    let mut cpp = String::from("#include <Arduino.h>\n");
    for (number, file) in files.iter().enumerate() {
        let place = |line: usize| format!("\n#line {line} {:?}\n", file.path.to_string_lossy());
        let mut defined = definition
            .captures_iter(&file.text)
            .filter(|found| functions.contains(&found[1].into()));
        let at = defined
            .next()
            .filter(|_| number == 0)
            .and_then(|found| found.get(0));
        let (head, rest) = file.text.split_at(at.map_or(0, |at| at.start()));
        cpp += &(place(1) + head);
        if number == 0 {
            cpp.extend(functions.iter().map(|function| format!("{function};\n")));
        }
        cpp += &(place(head.matches('\n').count() + 1) + rest);
    }
    cpp
}
