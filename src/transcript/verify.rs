//! Plays a transcript to a program and judges each reply in its turn.

use anyhow::Result;
use serde::Serialize;

use super::diff::{self, Change};
use super::pattern::{self, Spacing};
use super::{Expected, Target, Then, Transcript, Turn, markup};
use crate::program::{Excess, Input, Reply, State, Status};

/// Lines of the transcript shown before the turn that failed.
const CONTEXT: usize = 8;
/// The most changed lines shown, and the most characters of each.
const SHOWN: (usize, usize) = (40, 400);

#[derive(Debug)]
pub enum Verdict {
    Passed,
    Failed(Failure),
    /// The transcript cannot apply to the target, for this reason.
    Skipped(String),
}

#[derive(Debug, Serialize)]
pub struct Failure {
    pub line: usize,
    pub kind: Kind,
    pub message: String,
    pub rows: Vec<Row>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    OutputDiffers,
    WrongStatus,
    ExitedEarly,
    StillWaiting,
    Crashed,
    Silent,
    Flooded,
    OverLimit,
}

/// A line of the diff, spelled as in a transcript, so that nothing is invisible.
#[derive(Debug, Serialize)]
pub struct Row {
    /// `-` expected, `+` printed, or a space.
    pub sign: char,
    pub line: Option<usize>,
    pub text: String,
}

pub fn verify(
    transcript: &Transcript,
    target: &mut dyn Target,
    spacing: Spacing,
) -> Result<Verdict> {
    play(transcript, target, |turn, reply| {
        judge(turn, &reply, spacing).map(|fault| failure(transcript, turn, &reply, fault, spacing))
    })
}

/// Types the transcript's input, and stops at the first reply that `on_reply` faults.
pub(super) fn play<'a>(
    transcript: &'a Transcript,
    target: &mut dyn Target,
    mut on_reply: impl FnMut(&'a Turn, Reply) -> Option<Failure>,
) -> Result<Verdict> {
    if let Some(reason) = target.obstacle(transcript) {
        return Ok(Verdict::Skipped(reason));
    }
    for session in &transcript.sessions {
        let mut program = target.start(&session.options)?;
        for turn in &session.turns {
            if let Some(failure) = on_reply(turn, program.reply()?) {
                return Ok(Verdict::Failed(failure));
            }
            if let Then::Type(input) = &turn.then {
                program.send(input)?;
            }
        }
    }
    Ok(Verdict::Passed)
}

pub(super) fn output_matches(turn: &Turn, output: &[u8], spacing: Spacing) -> bool {
    let patterns: Vec<_> = turn.expected.iter().map(|line| &line.pattern).collect();
    pattern::matches(&patterns, output, spacing)
}

/// What is wrong with a reply, if anything.
pub(super) fn judge(turn: &Turn, reply: &Reply, spacing: Spacing) -> Option<(Kind, String)> {
    let (kind, instead) = match (&turn.then, reply.state) {
        (_, State::Ended(Status::Signal(_))) => (Kind::Crashed, String::new()),
        (_, State::Stopped(Excess::Output(_))) => (Kind::Flooded, String::new()),
        (_, State::Stopped(Excess::Time(_))) => (Kind::Silent, String::new()),
        (_, State::Stopped(_)) => (Kind::OverLimit, String::new()),
        (Then::Type(Input::Line(typed)), State::Ended(_)) => (
            Kind::ExitedEarly,
            format!(" before it read [[{}]]", markup::visible(typed)),
        ),
        (Then::Type(Input::End) | Then::Wait, State::Ended(_)) => (
            Kind::ExitedEarly,
            " when it should have waited for input".into(),
        ),
        (Then::Exit(_), State::Waiting) => {
            (Kind::StillWaiting, " when it should have ended".into())
        }
        (&Then::Exit(Some(wanted)), State::Ended(Status::Code(code))) if code != wanted => {
            (Kind::WrongStatus, format!(", not {wanted}"))
        }
        _ if output_matches(turn, &reply.output, spacing) => return None,
        _ => return Some((Kind::OutputDiffers, "the output differs".into())),
    };
    Some((kind, format!("the program {}{instead}", reply.state)))
}

pub(super) fn failure(
    transcript: &Transcript,
    turn: &Turn,
    reply: &Reply,
    (kind, message): (Kind, String),
    spacing: Spacing,
) -> Failure {
    let source = |sign, at: usize| Row {
        sign,
        line: Some(at + 1),
        text: transcript.source[at].clone(),
    };
    let expected = |sign, line: &Expected| line.at.map(|at| source(sign, at));
    let printed = |text| {
        Some(Row {
            sign: '+',
            line: None,
            text,
        })
    };

    let start = turn.expected[0].at.unwrap_or(turn.then_at);
    let mut rows: Vec<_> = (start.saturating_sub(CONTEXT)..start)
        .map(|at| source(' ', at))
        .collect();
    let context = rows.len();
    if output_matches(turn, &reply.output, spacing) {
        rows.extend(turn.expected.iter().filter_map(|line| expected(' ', line)));
    } else {
        let changes = diff::changes(turn, &reply.output, spacing);
        rows.extend(changes.whole.iter().filter_map(|change| match change {
            Change::Kept(line) => expected(' ', line),
            Change::Removed(line) => expected('-', line),
            Change::Added(line) => printed(markup::whole_line(line)),
        }));
        rows.extend(expected(
            if changes.new_open.is_some() { '-' } else { ' ' },
            changes.open,
        ));
        rows.extend(changes.new_open.and_then(|open| {
            let open = markup::open_line(open);
            match (&turn.then, reply.state) {
                (Then::Type(_), State::Waiting) => {
                    printed(markup::end_of_turn(&open, &turn.then).concat())
                }
                _ if open.is_empty() => None,
                _ => printed(open + "\\"),
            }
        }));
    }
    let first_change = rows.iter().position(|row| row.sign != ' ');
    let changed_line = first_change.and_then(|first| rows[first..].iter().find_map(|row| row.line));
    let line = changed_line.filter(|_| kind == Kind::OutputDiffers);
    // A long reply that goes wrong late keeps only the lines just before the fault.
    rows.drain(
        ..first_change
            .unwrap_or(rows.len())
            .saturating_sub(context + CONTEXT),
    );
    Failure {
        line: line.unwrap_or((turn.then_at + 1).min(transcript.source.len())),
        kind,
        message,
        rows: shorten(rows),
    }
}

fn shorten(mut rows: Vec<Row>) -> Vec<Row> {
    let most = 2 * CONTEXT + SHOWN.0;
    if rows.len() > most {
        let text = format!("({} more lines)", rows.len() - most);
        rows.truncate(most);
        rows.push(Row {
            sign: ' ',
            line: None,
            text,
        });
    }
    for row in &mut rows {
        if let Some((cut, _)) = row.text.char_indices().nth(SHOWN.1) {
            let more = format!(" ({} more bytes)", row.text.len() - cut);
            row.text.replace_range(cut.., &more);
        }
    }
    rows
}
