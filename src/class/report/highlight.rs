//! Tells comments, strings, numbers and keywords apart, by rules that most languages share.

use crate::grade::ListedFile;

const KEYWORDS: &str = "and as async await bool boolean break case catch char class const continue \
    def default do done double elif else elsif end enum esac except false False fi finally float fn \
    for from func function if impl import in include int let long loop match mut namespace new nil \
    None not null or package private pub public raise return static string struct switch then throw \
    true True try unless unsigned until use using var void when while with";

/// A stretch of one line, and its class in the style sheet. That of plain text is empty.
pub type Span<'a> = (&'static str, &'a str);

pub fn lines<'a>(file: &ListedFile, text: &'a str) -> Vec<Vec<Span<'a>>> {
    let (mut lines, mut line, mut rest) = (Vec::new(), Vec::new(), text.trim_end());
    let mut previous = ' ';
    while !rest.is_empty() {
        let (class, length) = match file.comment {
            Some(comment) => token(previous, rest, comment),
            None => ("", rest.len()),
        };
        let (token, after) = rest.split_at(length);
        for (number, piece) in token.split('\n').enumerate() {
            if number > 0 {
                lines.push(std::mem::take(&mut line));
            }
            line.push((class, piece));
        }
        (previous, rest) = (token.chars().next_back().unwrap_or(previous), after);
    }
    lines.push(line);
    lines
}

/// The class and length of what `text`, which is not empty, starts with.
fn token(previous: char, text: &str, comment: &str) -> (&'static str, usize) {
    let until = |end: &str, from: usize| text[from..].find(end).map(|at| from + at + end.len());
    let is_in_word = |letter: char| letter.is_alphanumeric() || letter == '_';
    let word = &text[..text.find(|it| !is_in_word(it)).unwrap_or(text.len())];
    // A shell's `$#` and `${#name}` are no comments.
    if text.starts_with(comment) && !(comment == "#" && "${".contains(previous)) {
        ("comment", until("\n", 0).unwrap_or(text.len()))
    } else if comment == "//" && text.starts_with("/*") {
        ("comment", until("*/", 2).unwrap_or(text.len()))
    } else if text.starts_with("\"\"\"") || text.starts_with("'''") {
        ("string", until(&text[..3], 3).unwrap_or(text.len()))
    } else if let Some(length) = string(text) {
        ("string", length)
    } else if word.is_empty() {
        ("", text.ceil_char_boundary(1))
    } else if word.starts_with(|letter: char| letter.is_ascii_digit()) {
        ("number", word.len())
    } else if KEYWORDS.split(' ').any(|keyword| keyword == word) {
        ("keyword", word.len())
    } else {
        ("", word.len())
    }
}

/// The length of the string that `text` starts with, if that ends on its line.
fn string(text: &str) -> Option<usize> {
    let mut letters = text.char_indices();
    let (_, quote) = letters.next().filter(|(_, it)| "\"'`".contains(*it))?;
    loop {
        match letters.next()? {
            (_, '\n') => return None,
            (_, '\\') => drop(letters.next()),
            (at, letter) if letter == quote => return Some(at + 1),
            _ => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn marked(comment: &'static str, text: &str) -> String {
        let file = ListedFile {
            name: String::new(),
            text: Err(""),
            comment: Some(comment),
        };
        let span = |&(class, text): &Span| match class {
            _ if class.is_empty() || text.is_empty() => text.to_owned(),
            _ => format!("<{}:{text}>", &class[..1]),
        };
        let line = |line: &Vec<Span>| line.iter().map(span).collect::<String>();
        Vec::from_iter(lines(&file, text).iter().map(line)).join("\n")
    }

    #[test]
    fn each_kind_is_found_and_no_text_is_lost() {
        assert_eq!(
            marked(
                "//",
                "int é1 = 10; /* if\n\"x\" */ puts(\"a\\\"//\"); // it's\nx"
            ),
            "<k:int> é1 = <n:10>; <c:/* if>\n<c:\"x\" */> puts(<s:\"a\\\"//\">); <c:// it's>\nx"
        );
        assert_eq!(
            marked("#", "'''a\nb''' 7 // $# it's\n# c"),
            "<s:'''a>\n<s:b'''> <n:7> // $# it's\n<c:# c>"
        );
    }
}
