//! Rewrites a transcript's expected output to what the program prints now.

use std::collections::BTreeMap;

use anyhow::Result;

use super::diff::{self, Change};
use super::verify::{self, Kind, Verdict};
use super::{Spacing, Target, Then, Transcript, Turn, markup};
use crate::program::{Reply, State, Status};

/// Changes to a file, by the index of the line. All other lines stay as they are.
#[derive(Default)]
struct Edits {
    inserted_before: BTreeMap<usize, Vec<String>>,
    removed: Vec<usize>,
}

/// Returns the new text if any changed. A program that does not take all the
/// input, or wants more, fails: no rewrite could keep the dialogue.
pub fn update(
    transcript: &Transcript,
    target: &mut dyn Target,
    spacing: Spacing,
) -> Result<(Verdict, Option<String>)> {
    let mut edits = None::<Edits>;
    let verdict = verify::play(transcript, target, |turn, reply| {
        match verify::judge(turn, &reply, spacing)? {
            (Kind::OutputDiffers | Kind::WrongStatus, _) => {
                edits
                    .get_or_insert_default()
                    .rewrite(transcript, turn, &reply, spacing);
                None
            }
            fault => Some(verify::failure(transcript, turn, &reply, fault, spacing)),
        }
    })?;
    let edits = edits.filter(|_| matches!(verdict, Verdict::Passed));
    Ok((verdict, edits.map(|edits| edits.apply(transcript))))
}

impl Edits {
    fn rewrite(&mut self, transcript: &Transcript, turn: &Turn, reply: &Reply, spacing: Spacing) {
        let source = |at: usize| transcript.source.get(at).map_or("", |line| line.trim_end());
        let mut sessions = transcript.sessions.iter();
        let mut opening = sessions.any(|session| std::ptr::eq(&session.turns[0], turn));
        let mut spell = |line: String| match std::mem::take(&mut opening) && line.is_empty() {
            true => markup::EMPTY_LINE.to_owned(),
            false => line,
        };

        let changes = diff::changes(turn, &reply.output, spacing);
        let end = changes.open.at.unwrap_or(turn.then_at);
        // New lines go where the old ones stood, so that comments stay above them.
        let mut place = turn.expected[0].at.unwrap_or(end);
        for change in changes.whole {
            match change {
                Change::Added(line) => self.insert(place, spell(markup::whole_line(line))),
                Change::Removed(line) => {
                    place = line.at.unwrap_or(end);
                    self.removed.push(place);
                }
                Change::Kept(line) => {
                    let at = line.at.unwrap_or(end);
                    self.removed.push(at);
                    self.insert(at, spell(source(at).to_owned()));
                    place = at + 1;
                }
            }
        }

        let open = match (changes.new_open, changes.open.at) {
            (Some(printed), _) => markup::open_line(printed),
            (None, Some(at)) => markup::parse(source(at))
                .map_or("", |line| line.printed)
                .into(),
            (None, None) => String::new(),
        };
        let then = match (&turn.then, reply.state) {
            (Then::Exit(Some(_)), State::Ended(Status::Code(code))) => Then::Exit(Some(code)),
            (then, _) => then.clone(),
        };
        self.removed.extend(changes.open.at);
        let stated = source(turn.then_at).to_lowercase();
        if stated.starts_with("@exit") || stated.starts_with("@waiting") {
            self.removed.push(turn.then_at);
        }
        for line in markup::end_of_turn(&open, &then) {
            self.insert(
                if line.starts_with('@') {
                    turn.then_at
                } else {
                    end
                },
                line,
            );
        }
    }

    fn insert(&mut self, before: usize, line: String) {
        self.inserted_before.entry(before).or_default().push(line);
    }

    fn apply(mut self, transcript: &Transcript) -> String {
        self.removed.sort_unstable();
        let mut lines = Vec::new();
        for at in 0..=transcript.source.len() {
            lines.extend(self.inserted_before.remove(&at).unwrap_or_default());
            if self.removed.binary_search(&at).is_err() {
                lines.extend(transcript.source.get(at).cloned());
            }
        }
        let newline = if transcript.crlf { "\r\n" } else { "\n" };
        lines.join(newline) + newline
    }
}
