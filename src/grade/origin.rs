//! The line of the source that is behind a finding. Where two lines could be, it names neither.

use itertools::Itertools;

use super::judge::{Culprit, Shown};
use super::lexer::{self, Kind};
use super::marks::SourceLine;
use super::pattern::{ascii, re};
use super::read::{self, figures};
use super::record::Record;
use crate::printable;

/// The characters of a line that are shown.
const LONGEST: usize = 160;
/// A number in a draw that is within this of the top of the range is meant as that.
const NEAR: u64 = 2;

struct Line<'a> {
    file: &'a str,
    number: usize,
    text: &'a str,
    /// What its strings hold, and all that is outside them.
    strings: Vec<&'a str>,
    code: String,
}

pub fn find(record: &Record, shown: &Shown) -> Option<SourceLine> {
    let lines = lines(record);
    let run = shown.evidence.first().and_then(|excerpt| {
        let exchanges = &record.runs.get(excerpt.run)?.exchanges;
        exchanges.get(..=*excerpt.focus.last()?)
    });
    let crash = run
        .and_then(<[_]>::last)
        .filter(|last| read::words_and_crash(&last.printed, last.state).1.is_some());
    let has_drawn = run.is_some_and(|run| run.iter().any(|exchange| !exchange.draws.is_empty()));
    let secret = |top| match has_drawn {
        true => draw(&lines, top),
        false => constant(&lines, shown.secret?),
    };
    let line = match &shown.culprit {
        Culprit::Compiler => mentioned(&lines, &shown.reason),
        Culprit::Secret { top } => secret(*top),
        Culprit::Redraw => match draws(&lines)[..] {
            [last] | [_, last] => Some(last),
            _ => None,
        },
        Culprit::Answer(typed) => only(lines.iter().filter(|line| {
            line.strings
                .iter()
                .any(|string| string.eq_ignore_ascii_case(typed))
        })),
        Culprit::Leak => leaking(&lines, shown.wrong.as_ref()?, secret(None)),
        Culprit::Message => (crash
            .and_then(|crash| mentioned(&lines, &read::clean(&crash.printed))))
        .or_else(|| printing(&lines, shown.wrong.as_ref()?)),
    }?;
    Some(SourceLine {
        file: printable::line(line.file),
        line: line.number,
        text: printable::line(format!("{:.LONGEST$}", line.text.trim().replace('\t', " "))),
    })
}

fn lines(record: &Record) -> Vec<Line<'_>> {
    let code = record.code.as_deref().unwrap_or_default();
    let places = (record.files.iter())
        .flat_map(|(file, length)| (1..=*length).map(move |number| (file, number)));
    let mut lines =
        Vec::from_iter(
            places
                .zip(code.split('\n'))
                .map(|((file, number), text)| Line {
                    file,
                    number,
                    text,
                    strings: Vec::new(),
                    code: String::new(),
                }),
        );
    let mut at = 0;
    for (kind, token) in lexer::tokens(code, "") {
        for (further, part) in token.split('\n').enumerate() {
            at += usize::from(further > 0);
            match (lines.get_mut(at), kind) {
                (Some(line), Kind::String) => {
                    line.strings.push(part.trim_matches(['"', '\'', '`']))
                }
                (Some(line), _) => line.code += part,
                (None, _) => {}
            }
        }
    }
    lines
}

fn only<T>(items: impl IntoIterator<Item = T>) -> Option<T> {
    items.into_iter().exactly_one().ok()
}

/// The line whose strings, split where values go in, make up most of a printed line. Of two such,
/// it is the one with less left over.
fn printing<'a>(lines: &'a [Line<'a>], printed: &str) -> Option<&'a Line<'a>> {
    let hole =
        re!(r"\\(?:x1[bB]|033|e|u001[bB])\[[\d;]*m|\\[a-z]|\{[^{}]*\}|%[-+\d.]*l*[a-z]|\$\w+");
    let bare =
        |text: &str| String::from_iter(text.chars().filter(|letter| letter.is_alphanumeric()));
    let (printed, letters) = (bare(printed), printed.matches(char::is_alphabetic).count());
    let fit = |line: &Line<'_>| {
        let pieces = line
            .strings
            .iter()
            .flat_map(|string| hole.split(string))
            .map(bare);
        let (found, left): (Vec<_>, Vec<_>) = pieces.partition(|piece| printed.contains(piece));
        (
            found.concat().chars().count(),
            std::cmp::Reverse(left.concat().len()),
        )
    };
    let best = only(lines.iter().max_set_by_key(|line| fit(line)))?;
    (letters != 0 && 2 * fit(best).0 >= letters).then_some(best)
}

/// The line that printed the secret, which was chosen in `assignment`. With no newline, a bare number runs into
/// another line's words.
fn leaking<'a>(
    lines: &'a [Line<'a>],
    printed: &str,
    assignment: Option<&Line<'_>>,
) -> Option<&'a Line<'a>> {
    let has_a_value = |line: &&Line<'_>| re!(r"[{%$,+]|<<.*<<").is_match(line.text);
    printing(lines, printed).filter(has_a_value).or_else(|| {
        let name = re!(r"(\w+) *:?=")
            .captures(&assignment?.code)?
            .get(1)?
            .as_str();
        let prints = ascii(&format!(
            r"(?i)(print|puts|cout|write|log|echo|^ *p ).*\b{name}\b"
        ))
        .ok()?;
        let has_words = |line: &Line<'_>| {
            (line.strings.iter())
                .any(|string| re!(r"[[:alpha:]]{3}").is_match(&string.replace(name, "")))
        };
        only(
            lines
                .iter()
                .filter(|line| prints.is_match(line.text) && !has_words(line)),
        )
    })
}

/// The lines that draw a number, or else those that pick an item.
fn draws<'a>(lines: &'a [Line<'a>]) -> Vec<&'a Line<'a>> {
    let number = re!(
        r"\b(rand|random|rand(om)?[iI]nt|randrange|randbelow|uniform|gen_range|random_range|Int[nN])\s*\(|\.[nN]ext(Int)?\s*\(\s*([^\s)]|\)+\s*%)|uniform_int_distribution|\bRANDOM\b|\bshuf\b|\brand \d"
    );
    let matching = |pattern: &regex::Regex| {
        Vec::from_iter(lines.iter().filter(|line| pattern.is_match(&line.code)))
    };
    Some(matching(number))
        .filter(|found| !found.is_empty())
        .unwrap_or_else(|| matching(re!(r"\b(choice|sample)\b *[(\n]|\.sample\b")))
}

/// Of several draws, it is one that names the `top` of the range. Of copies, it is the first.
fn draw<'a>(lines: &'a [Line<'a>], top: Option<i64>) -> Option<&'a Line<'a>> {
    let names_the_top = |line: &&Line<'_>| {
        figures::integers(&line.code)
            .iter()
            .any(|&number| top.is_some_and(|top| top.abs_diff(number) <= NEAR))
    };
    let mut draws = draws(lines);
    if draws.iter().any(names_the_top) {
        draws.retain(names_the_top);
    }
    let mut calls = draws.iter().map(|line| {
        line.code
            .rsplit('=')
            .next()
            .map(|call| call.replace([' ', '\t'], ""))
    });
    draws.first().copied().filter(|_| calls.all_equal())
}

fn constant<'a>(lines: &'a [Line<'a>], secret: i64) -> Option<&'a Line<'a>> {
    let sets = ascii(&format!(r"([^=!<>]= *|#define +\w+ +){secret}\b")).ok()?;
    only(lines.iter().filter(|line| sets.is_match(&line.code)))
}

/// The first line of the student's own that a compiler or a crash report names. Python's innermost call comes last.
fn mentioned<'a>(lines: &'a [Line<'a>], report: &str) -> Option<&'a Line<'a>> {
    let place = re!(r#"([^\s/"(]+)\.[[:alpha:]+]+(?:", line |:line |: line |[:(])(\d+)"#);
    // A file may have been built under the name of its class.
    let is_called = |file: &str, stem: &str| {
        file.contains(&format!("{stem}."))
            || file == stem
            || lines.iter().any(|line| {
                line.file == file
                    && line
                        .code
                        .split_whitespace()
                        .skip_while(|word| *word != "class")
                        .nth(1)
                        .is_some_and(|name| name.trim_end_matches('{') == stem)
            })
    };
    let is_error =
        |line: &&str| !re!(r"warning|note:|^In file included|^ +from .*:\d+[,:]$").is_match(line);
    let mut named = report
        .lines()
        .filter(is_error)
        .flat_map(|line| place.captures_iter(line))
        .filter_map(|found| {
            only(lines.iter().filter(|line| {
                found[2].parse() == Ok(line.number) && is_called(line.file, &found[1])
            }))
        });
    if report.contains("Traceback (most recent") {
        named.last()
    } else {
        named.next()
    }
}
