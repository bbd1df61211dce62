//! Rewrites a transcript's expected output to what the program prints now.

use std::collections::{BTreeMap, VecDeque};
use std::path::PathBuf;

use anyhow::Result;

use super::diff::{self, Change};
use super::excerpt::{self, Row};
use super::verify::{self, Kind, Verdict};
use super::{Expected, Spacing, Target, Then, Transcript, Turn, markup, prompts, wildcards};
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
    /// See [`Target::folders`].
    folders: Vec<PathBuf>,
}

/// Returns the new text if any changed. It fails where no rewrite could keep what is tested: if the
/// program takes other inputs, or takes them at other prompts. Only `force` accepts a prompt in new
/// words, or a new status that is not 0.
pub fn update(
    transcript: &Transcript,
    target: &mut dyn Target,
    spacing: Spacing,
    force: bool,
) -> Result<(Verdict, Option<Rewritten>)> {
    let (folders, mut faults, mut asked) = (target.folders(), Vec::new(), Vec::new());
    let fail =
        |turn, reply: &Reply, fault| excerpt::failure(transcript, turn, reply, fault, spacing);
    let verdict = verify::play(transcript, target, spacing, |turn, reply, fault| {
        if turn.then.is_input() && reply.state == State::Waiting {
            asked.push((turn, prompts::printed(&reply.output).to_vec()));
        }
        match fault? {
            (Kind::WrongStatus, message)
                if !force && reply.state != State::Ended(Status::Code(0)) =>
            {
                let message = format!("not updated: {message}; if that is right, add --force");
                return Some(fail(turn, &reply, (Kind::WrongStatus, message)));
            }
            (kind @ (Kind::OutputDiffers | Kind::WrongStatus | Kind::FileDiffers), _) => {
                faults.push((turn, reply, kind))
            }
            fault => return Some(fail(turn, &reply, fault)),
        }
        None
    })?;
    let astray = |rewording| {
        let turn = asked[prompts::first_astray(transcript, &asked, rewording)?].0;
        faults
            .iter()
            .find(|(faulty, ..)| std::ptr::eq(*faulty, turn))
    };
    if let Some((turn, reply, _)) = astray(true).or_else(|| astray(force)) {
        let way_out = match astray(true) {
            Some(_) => "edit the inputs, or record it again",
            None => "if it is the same in new words, add --force",
        };
        let message = format!("not updated: this input now meets another prompt; {way_out}");
        return Ok((
            Verdict::Failed(fail(turn, reply, (Kind::OutputDiffers, message))),
            None,
        ));
    }
    if faults.is_empty() || !matches!(verdict, Verdict::Passed) {
        return Ok((verdict, None));
    }
    let mut edits = Edits {
        folders,
        ..Edits::default()
    };
    for (turn, reply, kind) in &faults {
        edits.rewrite(transcript, turn, reply, spacing, *kind == Kind::FileDiffers);
    }
    Ok((verdict, Some(edits.apply(transcript))))
}

impl Edits {
    fn rewrite(
        &mut self,
        transcript: &Transcript,
        turn: &Turn,
        reply: &Reply,
        spacing: Spacing,
        is_file: bool,
    ) {
        let source = |at: usize| transcript.source.get(at).map_or("", |line| line.trim_end());
        let mut sessions = transcript.sessions.iter();
        let mut opening = sessions.any(|session| std::ptr::eq(&session.turns[0], turn));
        let mut spell =
            |line: String| match (std::mem::take(&mut opening) || is_file) && line.is_empty() {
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
                    let line = markup::in_any_folder(respell(line, &mut replaced), &self.folders);
                    self.insert(place, spell(markup::ended(&line)));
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
                markup::in_any_folder(respell(printed, &mut [changes.open].into()), &self.folders)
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
        if is_file {
            if !open.is_empty() {
                self.insert(end, open + "\\");
            }
            return;
        }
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
