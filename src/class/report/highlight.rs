//! A source's lines, with a class of the style sheet for each comment, string, number and keyword.

use crate::class::student::Student;
use crate::grade::ListedFile;
use crate::grade::lexer::{self, Kind};

const KEYWORDS: &str = "and as async await bool boolean break case catch char class const continue \
    def default do done double elif else elsif end enum esac except false False fi finally float fn \
    for from func function if impl import in include int let long loop match mut namespace new nil \
    None not null or package private pub public raise return static string struct switch then throw \
    true True try unless unsigned until use using var void when while with";

/// A stretch of one line, and its class in the style sheet. That of plain text is empty.
pub type Span<'a> = (&'static str, &'a str);

/// The id of a line of a student's source, if a check names it.
pub fn anchor(student: &Student, file: &str, line: &usize) -> Option<String> {
    let mut named = student
        .marks
        .checks
        .iter()
        .filter_map(|check| check.source.as_ref());

    named
        .any(|source| source.file == file && source.line == *line)
        .then(|| {
            let place = format!("{}\n{file}", student.label());
            format!("line-{:08x}-{line}", crc32fast::hash(place.as_bytes()))
        })
}

pub fn lines<'a>(file: &ListedFile, text: &'a str) -> Vec<Vec<Span<'a>>> {
    let tokens = match file.comment {
        Some(comment) => Vec::from_iter(lexer::tokens(text.trim_end(), comment)),
        None => vec![(Kind::Other, text.trim_end())],
    };
    let (mut lines, mut line) = (Vec::new(), Vec::new());
    for (kind, token) in tokens {
        let class = match kind {
            Kind::Comment => "comment",
            Kind::String => "string",
            Kind::Word if token.starts_with(|letter: char| letter.is_ascii_digit()) => "number",
            Kind::Word if KEYWORDS.split(' ').any(|keyword| keyword == token) => "keyword",
            Kind::Word | Kind::Other => "",
        };
        for (number, piece) in token.split('\n').enumerate() {
            if number > 0 {
                lines.push(std::mem::take(&mut line));
            }
            line.push((class, piece));
        }
    }
    lines.push(line);
    lines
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
