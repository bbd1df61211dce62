//! Rewrites a transcript's expected output to what the program prints now.

use std::collections::{BTreeMap, VecDeque};

use anyhow::Result;

use super::diff::{self, Change};
use super::excerpt::{self, Row};
use super::verify::{self, Kind, Verdict};
use super::{Expected, Spacing, Target, Then, Transcript, Turn, markup, wildcards};
use crate::program::{Reply, State, Status};

/// A new line takes its wildcards from one of this many old ones.
const NEARBY: usize = 8;
/// The most changed lines that are shown.
const SHOWN: usize = 200;

pub struct Rewritten {
    pub text: String,
    /// The lines that changed.
    pub rows: Vec<Row>,
    /// How many lines that stated some text no longer hold.
    pub lost: usize,
}

/// Changes to a file, by the index of the line. All other lines stay as they are.
#[derive(Default)]
struct Edits {
    inserted_before: BTreeMap<usize, Vec<String>>,
    removed: Vec<usize>,
    lost: usize,
}

/// Returns the new text if any changed. A program that does not take all the
/// input, or wants more, fails: no rewrite could keep the dialogue.
pub fn update(
    transcript: &Transcript,
    target: &mut dyn Target,
    spacing: Spacing,
) -> Result<(Verdict, Option<Rewritten>)> {
    let mut edits = None::<Edits>;
    let verdict = verify::play(
        transcript,
        target,
        spacing,
        |turn, reply| match verify::judge(turn, &reply, spacing)? {
            (Kind::OutputDiffers | Kind::WrongStatus, _) => {
                edits
                    .get_or_insert_default()
                    .rewrite(transcript, turn, &reply, spacing);
                None
            }
            fault => Some(excerpt::failure(transcript, turn, &reply, fault, spacing)),
        },
    )?;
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
        let mut replaced = VecDeque::new();
        for change in changes.whole {
            match change {
                Change::Added(line) => {
                    self.insert(place, spell(markup::ended(&respell(line, &mut replaced))));
                }
                Change::Removed(line) => {
                    replaced.push_back(line);
                    self.lost += usize::from(line.pattern.has_text());
                    place = line.at.unwrap_or(end);
                    self.removed.push(place);
                }
                Change::Kept(line) => {
                    replaced.clear();
                    let at = line.at.unwrap_or(end);
                    self.removed.push(at);
                    self.insert(at, spell(source(at).to_owned()));
                    place = at + 1;
                }
            }
        }

        let open = match (changes.new_open, changes.open.at) {
            (Some(printed), _) => {
                self.lost += usize::from(changes.open.pattern.has_text());
                respell(printed, &mut [changes.open].into())
            }
            (None, Some(at)) => markup::parse(source(at), transcript.version)
                .map_or("", |line| line.printed)
                .into(),
            (None, None) => String::new(),
        };
        let then = match (&turn.then, reply.state) {
            (Then::Exit(Some(_)) | Then::Signal(_), State::Ended(Status::Code(code))) => {
                Then::Exit(Some(code))
            }
            (then, _) => then.clone(),
        };
        self.removed.extend(changes.open.at);
        let stated = source(turn.then_at).to_lowercase();
        if ["@exit", "@signal", "@waiting"]
            .iter()
            .any(|ending| stated.starts_with(ending))
        {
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

    fn apply(mut self, transcript: &Transcript) -> Rewritten {
        self.removed.sort_unstable();
        let (mut lines, mut rows) = (Vec::new(), Vec::new());
        for at in 0..=transcript.source.len() {
            let mut new = self.inserted_before.remove(&at).unwrap_or_default();
            lines.extend(new.iter().cloned());
            let old = transcript.source.get(at);
            if self.removed.binary_search(&at).is_err() {
                lines.extend(old.cloned());
            } else if let Some(old) = old
                && new.pop_if(|new| new.trim_end() == old.trim_end()).is_none()
            {
                let (line, text) = (Some(at + 1), old.clone());
                rows.push(Row {
                    sign: '-',
                    line,
                    text,
                });
            }
            let added = |text| Row {
                sign: '+',
                line: None,
                text,
            };
            rows.extend(new.into_iter().map(added));
        }
        let newline = if transcript.crlf { "\r\n" } else { "\n" };
        Rewritten {
            text: lines.join(newline) + newline,
            rows: excerpt::shorten(rows, SHOWN),
            lost: self.lost,
        }
    }
}

/// Spells a new line, with the wildcards of the first of the `replaced` lines that is like it.
fn respell(new: &[u8], replaced: &mut VecDeque<&Expected>) -> String {
    let mut nearby = replaced.iter().take(NEARBY).enumerate();
    let like =
        nearby.find_map(|(at, old)| Some((at, wildcards::carry_over(old.pattern.line()?, new)?)));
    let Some((at, spelled)) = like else {
        return markup::open_line(new);
    };
    replaced.drain(..=at);
    spelled
}
