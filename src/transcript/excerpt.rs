//! The lines of a transcript around a fault or a change.

use serde::Serialize;

use super::diff::{self, Change};
use super::verify::{Failure, Kind, output_matches};
use super::{Expected, Spacing, Transcript, Turn, markup};
use crate::program::{Reply, State};

/// Lines of the transcript shown before the turn that failed.
const CONTEXT: usize = 8;
/// The most changed lines shown, and the most characters of each.
const SHOWN: (usize, usize) = (40, 400);

/// A line of the diff, spelled as in a transcript, so that nothing is invisible.
#[derive(Debug, Serialize)]
pub struct Row {
    /// `-` expected, `+` printed, or a space.
    pub sign: char,
    pub line: Option<usize>,
    pub text: String,
}

pub fn failure(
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
                (then, State::Waiting) if then.is_input() => {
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
        rows: shorten(rows, 2 * CONTEXT + SHOWN.0),
    }
}

/// A failure that shows only the lines up to the one with this index, and nothing that was printed.
pub fn failure_at(transcript: &Transcript, at: usize, kind: Kind, message: &str) -> Failure {
    let row = |at: usize| Row {
        sign: ' ',
        line: Some(at + 1),
        text: transcript.source[at].clone(),
    };
    Failure {
        line: at + 1,
        kind,
        message: message.into(),
        rows: shorten(
            (at.saturating_sub(CONTEXT)..=at).map(row).collect(),
            CONTEXT + 1,
        ),
    }
}

pub fn shorten(mut rows: Vec<Row>, most: usize) -> Vec<Row> {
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
        row.text = markup::unveiled(&row.text);
        if let Some((cut, _)) = row.text.char_indices().nth(SHOWN.1) {
            let more = format!(" ({} more bytes)", row.text.len() - cut);
            row.text.replace_range(cut.., &more);
        }
    }
    rows
}
