//! Marks as text for a student, and as JSON.

use std::io::{self, Write};

use anstyle::Style;
use serde::Serialize;

use crate::grade::marks::{CheckMark, Marks, Piece, Verdict};
use crate::printable::{self, BAD, DOUBTFUL, GOOD};
use crate::program::Protections;

const BOLD: Style = Style::new().bold();
const INDENT: &str = "      ";

/// `anstream` strips the colour where it is unwanted.
pub fn write_text(marks: &Marks, out: &mut impl Write) -> io::Result<()> {
    let language = marks
        .language
        .as_ref()
        .map(|name| format!(" ({})", printable::line(name)));
    writeln!(
        out,
        "{BOLD}{}{BOLD:#}{}",
        printable::line(&marks.name),
        language.unwrap_or_default()
    )?;
    let mut told = Vec::new();
    for check in &marks.checks {
        // One cause often leaves many checks unjudged.
        let is_news = check.blocked_by.is_some()
            || check.verdict != Verdict::Pass && !told.contains(&&check.reason);
        write_check(check, is_news, out)?;
        told.push(&check.reason);
    }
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

pub fn write_check(check: &CheckMark, with_evidence: bool, out: &mut impl Write) -> io::Result<()> {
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
    if with_evidence {
        for line in check.reason.lines() {
            writeln!(out, "{INDENT}{style}{line}{style:#}")?;
        }
        for line in styled_dialogue(&check.evidence, BOLD).lines() {
            writeln!(out, "{}", format!("{INDENT}| {line}").trim_end())?;
        }
    }
    Ok(())
}

/// A check's reason, and below it the dialogue.
pub fn explanation(check: &CheckMark) -> String {
    let text = format!("{}\n\n{}", check.reason, dialogue(&check.evidence));
    text.trim_end().into()
}

/// Evidence as a terminal would have shown it, with our own words in brackets.
pub fn dialogue(evidence: &[Piece]) -> String {
    styled_dialogue(evidence, Style::new())
}

fn styled_dialogue(evidence: &[Piece], typed: Style) -> String {
    let mut text = String::new();
    for piece in evidence {
        match piece {
            Piece::Printed(printed) => text += printed,
            Piece::Typed(line) => text += &format!("{typed}{line}{typed:#}\n"),
            Piece::Note(note) if text.is_empty() || text.ends_with('\n') => {
                text += &format!("[{note}]\n")
            }
            Piece::Note(note) => text += &format!("\n[{note}]\n"),
        }
    }
    text
}

pub fn write_json(
    submissions: &[Marks],
    protections: Protections,
    out: &mut impl Write,
) -> io::Result<()> {
    #[derive(Serialize)]
    struct Report<'a> {
        protections: Protections,
        submissions: &'a [Marks],
    }
    serde_json::to_writer_pretty(
        &mut *out,
        &Report {
            protections,
            submissions,
        },
    )?;
    writeln!(out)
}

/// Says on standard error what confines the programs, and warns of what does not.
pub fn tell_protections(protections: Protections) {
    let mut active = vec!["limits on time, output, memory, processes and file size"];
    for (works, gives, warning) in [
        (
            protections.files,
            "no access to other folders",
            "this system has no Landlock, so a program can read and change your files and the other submissions; grade in a virtual machine or a container",
        ),
        (
            protections.network,
            "no network",
            "this system has no seccomp filters, so a program can use the network",
        ),
        (
            protections.process_cap,
            "",
            "this system allows no user namespaces, so a program that starts too many processes is stopped only once that is seen",
        ),
    ] {
        match works {
            true => active.push(gives),
            false => printable::complain("warning", warning),
        }
    }
    active.retain(|gives| !gives.is_empty());
    printable::tell(format_args!(
        "Programs are confined: {}.",
        active.join("; ")
    ));
}
