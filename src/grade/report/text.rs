//! Marks as text for a student.

use std::cmp::Reverse;
use std::io::{self, Write};

use anstyle::Style;

use crate::grade::check::CheckId;
use crate::grade::marks::{CheckMark, Marks, Piece, SourceLine, Verdict};
use crate::printable::{self, BAD, DOUBTFUL, GOOD};

const BOLD: Style = Style::new().bold();
const INDENT: &str = "      ";

/// The most lines of a reason beside a dialogue, and of the two together.
const MOST_REASON: usize = 6;
const MOST_LINES: usize = 19;

/// `command` grades the same program again. `anstream` strips the colour where it is unwanted.
pub fn write_text(marks: &Marks, command: &str, out: &mut impl Write) -> io::Result<()> {
    write_heading(marks, out)?;
    write_checks(&Vec::from_iter(&marks.checks), command, out)?;
    for remark in &marks.remarks {
        writeln!(out, "note  {remark}")?;
    }
    write!(
        out,
        "{BOLD}Score: {}/{}{BOLD:#}",
        marks.score, marks.max_score
    )?;
    match marks.points(Verdict::Unjudged) {
        0 if marks.needs_review => writeln!(out, ", needs review"),
        0 => writeln!(out),
        unjudged => writeln!(out, ", with {unjudged} more unjudged (????): needs review"),
    }
}

pub fn write_heading(marks: &Marks, out: &mut impl Write) -> io::Result<()> {
    let language = (marks.language.as_ref()).map(|name| format!(" ({})", printable::line(name)));
    writeln!(
        out,
        "{BOLD}{}{BOLD:#}{}",
        printable::line(&marks.name),
        language.unwrap_or_default()
    )
}

/// The checks that did not pass, in groups that each start with the one whose finding the rest share or wait for.
/// Failures come before doubts, and the one that holds up most is first.
pub fn losses<'a>(checks: impl IntoIterator<Item = &'a CheckMark>) -> Vec<Vec<&'a CheckMark>> {
    let mut lost = Vec::from_iter(
        checks
            .into_iter()
            .filter(|check| check.verdict != Verdict::Pass),
    );
    lost.sort_by_key(|check| check.blocked_by.is_some());
    let mut groups: Vec<Vec<&CheckMark>> = Vec::new();
    for check in lost {
        let finding = |check: &'a CheckMark| (check.verdict, &check.reason, &check.evidence);
        let leads = |first: &'a CheckMark| {
            finding(first) == finding(check) || check.blocked_by.as_ref() == Some(&first.id)
        };
        match groups.iter_mut().find(|group| leads(group[0])) {
            Some(group) => group.push(check),
            None => groups.push(vec![check]),
        }
    }
    groups.sort_by_key(|group| {
        (
            group[0].id != CheckId::Runs.name(),
            group[0].verdict != Verdict::Fail,
            Reverse(group.len()),
        )
    });
    groups
}

/// Each loss in full, and then all the passes on one line.
pub fn write_checks(checks: &[&CheckMark], command: &str, out: &mut impl Write) -> io::Result<()> {
    for group in losses(checks.iter().copied()) {
        write_check(group[0], out)?;
        let (blocked, alike): (Vec<_>, Vec<_>) = group[1..]
            .iter()
            .partition(|check| check.blocked_by.is_some());
        for (label, others) in [
            ("The same goes for", alike),
            ("Until this is mended, nothing is earned for", blocked),
        ] {
            let others = Vec::from_iter(
                others
                    .iter()
                    .map(|check: &&CheckMark| format!("{} ({})", check.id, check.points)),
            );
            if !others.is_empty() {
                writeln!(out, "{INDENT}{label} {}.", others.join(", "))?;
            }
        }
        if let Some(command) = to_play(group[0], command) {
            writeln!(out, "{INDENT}{command}")?;
        }
        writeln!(out)?;
    }
    let passed = || checks.iter().filter(|check| check.verdict == Verdict::Pass);
    match (
        passed().map(|check| check.points).sum::<u32>(),
        Vec::from_iter(passed().map(|check| &*check.id)),
    ) {
        (_, ids) if ids.is_empty() => Ok(()),
        (points, ids) => writeln!(
            out,
            "{GOOD}pass{GOOD:#}  {points}/{points}  {}",
            ids.join(", ")
        ),
    }
}

fn to_play(check: &CheckMark, command: &str) -> Option<String> {
    let id = shlex::try_quote(&check.id)
        .ok()
        .filter(|_| !check.evidence.is_empty())?;
    Some(printable::line(format!(
        "Play this game: {command} --play {id}"
    )))
}

pub fn write_check(check: &CheckMark, out: &mut impl Write) -> io::Result<()> {
    let (style, label, earned) = match check.verdict {
        Verdict::Pass => (GOOD, "pass", check.points.to_string()),
        Verdict::Fail => (BAD, "FAIL", "0".into()),
        Verdict::Unjudged => (DOUBTFUL, "????", "?".into()),
    };
    writeln!(
        out,
        "{style}{label}{style:#}  {earned}/{}  {}: {}",
        check.points, check.id, check.rule
    )?;
    let lines = explained(check, style, BOLD);
    lines
        .iter()
        .try_for_each(|line| writeln!(out, "{}", format!("{INDENT}{line}").trim_end()))
}

/// A check's reason, dialogue, line of source and likely cause.
pub fn explanation(check: &CheckMark) -> String {
    explained(check, Style::new(), Style::new()).join("\n")
}

fn explained(check: &CheckMark, style: Style, typed: Style) -> Vec<String> {
    let most = if check.evidence.is_empty() {
        MOST_LINES - 1
    } else {
        MOST_REASON
    };
    let reason = check.reason.lines().take(most);
    let mut lines = Vec::from_iter(reason.map(|line| format!("{style}{line}{style:#}")));
    let more = check.reason.lines().skip(most).count();
    lines.extend((more > 0).then(|| format!("[{}]", printable::counted(more, "more line"))));
    let dialogue = dialogue(check, typed);
    lines.extend_from_slice(&dialogue[dialogue.len().saturating_sub(MOST_LINES - lines.len())..]);
    let source = check
        .source
        .iter()
        .map(|SourceLine { file, line, text }| format!("{typed}{file}:{line}{typed:#}: {text}"));
    lines.extend(
        source.chain(
            check
                .cause
                .iter()
                .map(|cause| format!("Likely cause: {cause}")),
        ),
    );
    lines
}

/// Evidence as a terminal would have shown it, with our own words in brackets and `>` before the wrong line.
fn dialogue(check: &CheckMark, typed: Style) -> Vec<String> {
    let (mut text, mut wrong) = (String::new(), None);
    for (at, piece) in check.evidence.iter().enumerate() {
        wrong = wrong.or((check.wrong == Some(at)).then(|| text.matches('\n').count()));
        match piece {
            Piece::Printed(printed) => text += printed,
            Piece::Typed(line) => text += &format!("{typed}{line}{typed:#}\n"),
            Piece::Note(note) if text.is_empty() || text.ends_with('\n') => {
                text += &format!("[{note}]\n")
            }
            Piece::Note(note) => text += &format!("\n[{note}]\n"),
        }
    }
    let margin = |at| if wrong == Some(at) { '>' } else { '|' };
    Vec::from_iter(
        text.lines()
            .enumerate()
            .map(|(at, line)| format!("{} {line}", margin(at))),
    )
}
