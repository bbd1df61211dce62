//! Tells a source's comments, strings and words apart, by rules that most languages share.

use std::iter::from_fn;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Comment,
    /// With its quotes.
    String,
    /// A name, a keyword or a number.
    Word,
    /// One character.
    Other,
}

/// All of the text, in order. `comment` starts one that runs to the end of its line, and `//`
/// brings `/* */` with it. It is empty for a source that has lost its comments.
pub fn tokens<'a>(mut text: &'a str, comment: &'a str) -> impl Iterator<Item = (Kind, &'a str)> {
    let mut previous = "";
    from_fn(move || {
        text.chars().next()?;
        let (kind, length) = token(previous, text, comment);
        (previous, text) = text.split_at(length);
        Some((kind, previous))
    })
}

fn token(previous: &str, text: &str, comment: &str) -> (Kind, usize) {
    let until = |end: &str, from: usize| {
        text[from..]
            .find(end)
            .map_or(text.len(), |at| from + at + end.len())
    };
    let word = text.find(|letter: char| !letter.is_alphanumeric() && letter != '_');
    // A shell's `$#` and `${#name}` are no comments.
    if !comment.is_empty()
        && text.starts_with(comment)
        && !(comment == "#" && ["$", "{"].contains(&previous))
    {
        (Kind::Comment, text.find('\n').unwrap_or(text.len()))
    } else if comment == "//" && text.starts_with("/*") {
        (Kind::Comment, until("*/", 2))
    } else if text.starts_with("\"\"\"") || text.starts_with("'''") {
        (Kind::String, until(&text[..3], 3))
    } else if let Some(length) = string(text) {
        (Kind::String, length)
    } else if word == Some(0) {
        (Kind::Other, text.ceil_char_boundary(1))
    } else {
        (Kind::Word, word.unwrap_or(text.len()))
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

/// Every line stays in its place.
pub fn without_comments(text: &str, comment: &str) -> String {
    let kept = |(kind, token): (Kind, &str)| match kind {
        Kind::Comment => token.matches('\n').collect(),
        _ => token.to_owned(),
    };
    tokens(text, comment).map(kept).collect()
}

/// A source that has lost its comments, with each string emptied.
pub fn without_strings(code: &str) -> String {
    tokens(code, "")
        .map(|(kind, token)| if kind == Kind::String { "\"\"" } else { token })
        .collect()
}

/// What each string of a source with no comments holds, after all the source that comes before it.
pub fn strings(code: &str) -> impl Iterator<Item = (&str, &str)> {
    let mut end = 0;
    tokens(code, "").filter_map(move |(kind, token)| {
        end += token.len();
        (kind == Kind::String).then(|| {
            (
                &code[..end - token.len()],
                token.trim_matches(char::from(token.as_bytes()[0])),
            )
        })
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_comment_is_none_within_a_string_and_a_string_none_within_a_comment() {
        let code = without_comments("f(\"a\\\"//b\", 'c'); /* \"d\n*/ g(`e`); // it's", "//");
        assert_eq!(code, "f(\"a\\\"//b\", 'c'); \n g(`e`); ");
        assert_eq!(
            Vec::from_iter(strings(&code).map(|string| string.1)),
            ["a\\\"//b", "c", "e"]
        );
        assert_eq!(without_strings(&code), "f(\"\", \"\"); \n g(\"\"); ");
        assert_eq!(
            without_comments("'''a\n#b''' 7 // $# # c\n", "#"),
            "'''a\n#b''' 7 // $# \n"
        );
    }
}
