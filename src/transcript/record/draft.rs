//! A dialogue that has taken place, and its spelling.

use std::path::PathBuf;

use anyhow::{Result, ensure};

use crate::files::MIB;
use crate::program::{self, BACKSPACE, ENTER, Input, MAX_LINE, Taken};
use crate::transcript::{Hidden, SIZE_LIMIT, Then, colour, markup, pattern};

const CTRL_U: &[u8] = b"\x15";

/// Left for the lines before the dialogue.
const HEADER_ROOM: usize = MIB as usize / 4;

#[derive(Default)]
pub struct Draft {
    steps: Vec<Step>,
    /// No less than its spelling takes.
    size: usize,
    /// See [`Target::folders`](crate::transcript::Target::folders).
    pub(super) folders: Vec<PathBuf>,
    /// The files that are to be expected, with their contents.
    pub(super) files: Vec<(String, Vec<u8>)>,
}

struct Step {
    output: Vec<u8>,
    then: Then,
    /// The terminal printed the input back.
    echoed: bool,
    /// The input was kept off the screen.
    hidden: bool,
}

impl Step {
    fn key(&self) -> Option<&[u8]> {
        match &self.then {
            Then::Type(Input::Key(key)) => Some(key),
            _ => None,
        }
    }

    fn size(&self) -> usize {
        let (mut lines, open) = spelled(&self.output, &[]);
        lines.extend(markup::end_of_turn(&open, &self.then));
        lines.iter().map(|line| line.len() + 1).sum()
    }
}

/// The whole lines of some output, and its open one.
fn spelled(output: &[u8], folders: &[PathBuf]) -> (Vec<String>, String) {
    let spell = |line| markup::in_any_folder(markup::open_line(line), folders);
    let mut lines = pattern::lines(output);
    let open = spell(lines.pop().unwrap_or_default());
    (
        lines
            .into_iter()
            .map(|line| markup::ended(&spell(line)))
            .collect(),
        open,
    )
}

impl Draft {
    pub fn is_empty(&self) -> bool {
        self.steps.is_empty()
    }

    /// The name of the signal that ended the program, if one did.
    pub fn signal(&self) -> Option<String> {
        match self.steps.last()?.then {
            Then::Signal(signal) => Some(markup::signal(signal)),
            _ => None,
        }
    }

    /// All that was typed, as a transcript marks it.
    pub fn inputs(&self) -> String {
        let inputs = self.steps.iter().filter_map(|step| match &step.then {
            Then::Type(input) => Some(markup::typed(input)),
            Then::Hide(name) => Some(markup::hidden(name)),
            _ => None,
        });
        inputs
            .reduce(|all, next| all + " " + &next)
            .unwrap_or("nothing".into())
    }

    /// Adds a reply, with what became of the input before it.
    pub(super) fn push(&mut self, mut output: Vec<u8>, then: Then, taken: Taken) -> Result<()> {
        if let Some(last) = self.steps.last_mut() {
            last.hidden = taken.hidden;
            if let Then::Type(Input::Line(line)) = &mut last.then {
                line.truncate(line.len() - taken.left_over);
            }
            self.size += last.size();
            if last.key() == Some(ENTER) {
                output = self.join_keys(&output).to_vec();
            }
        }
        let step = Step {
            output,
            then,
            echoed: false,
            hidden: false,
        };
        ensure!(
            self.size + step.size() + HEADER_ROOM <= SIZE_LIMIT as usize,
            "the transcript reached its limit of {} MiB",
            SIZE_LIMIT / MIB
        );
        self.steps.push(step);
        Ok(())
    }

    /// Gives the input at which the last reply waited.
    pub(super) fn answer(&mut self, input: Input, echoed: bool) {
        if let Some(last) = self.steps.last_mut() {
            (last.then, last.echoed) = (Then::Type(input), echoed);
        }
    }

    pub(super) fn stop_at_last_wait(&mut self) {
        let is_busy = |step: &mut Step| step.then == Then::Type(Input::Interrupt);
        while self.steps.pop_if(is_busy).is_some() {}
        if let Some(last) = self.steps.last_mut() {
            (last.then, last.hidden) = (Then::Wait, false);
        }
    }

    /// Makes one line of the keys before an Enter, where they went to a line editor. Returns
    /// what is left of the Enter's output.
    fn join_keys<'a>(&mut self, output: &'a [u8]) -> &'a [u8] {
        let enter = self.steps.len() - 1;
        let edits = |step: &&Step| {
            (step.key())
                .is_some_and(|key| program::is_text(key) || key == BACKSPACE || key == CTRL_U)
        };
        // A character takes up to four bytes.
        let before = self.steps[..enter].iter().rev().take(MAX_LINE / 4);
        let first = enter - before.take_while(edits).count();
        let presses = |from: usize| {
            let pairs = self.steps[from..].array_windows();
            pairs.filter_map(|[step, next]| Some((step.key()?, next.output.as_slice())))
        };
        let mut texts = presses(first).filter(|(key, _)| program::is_text(key));
        let hidden = enter - first > 1
            && !self.steps[enter].echoed
            && texts.all(|(key, echo)| program::is_concealed(key, echo));
        let joined = (first..=enter).find_map(|from| {
            let line = program::as_line(&self.steps[from].output, presses(from), output)?;
            // An Enter after other keys reads better as one of them.
            (from == first || from < enter).then_some((from, line))
        });
        // However it was edited, hidden input must not be left as keys.
        let edited = || {
            let mut line = String::new();
            for (key, _) in presses(first) {
                match key {
                    BACKSPACE => _ = line.pop(),
                    CTRL_U => line.clear(),
                    _ => line += &String::from_utf8_lossy(key),
                }
            }
            (first, (line.into_bytes(), output))
        };
        let joined = joined
            .filter(|(from, _)| *from == first || !hidden)
            .or_else(|| hidden.then(edited));
        let mut rest = output;
        if let Some((from, (line, reply))) = joined {
            self.steps.truncate(from + 1);
            (self.steps[from].then, rest) = (Then::Type(Input::Line(line)), reply);
        }
        self.steps[first].hidden = hidden;
        rest
    }

    /// Gives each hidden input a variable in its place. One of those `given` that has its value will do.
    pub fn hide(&mut self, given: &[(String, String)]) -> Hidden {
        let mut hidden = Hidden::default();
        for step in self.steps.iter_mut().filter(|step| step.hidden) {
            if let Then::Type(Input::Line(line)) = &step.then
                && !line.is_empty()
            {
                step.then = Then::Hide(hidden.name(line, given));
            }
        }
        hidden
    }

    pub fn spell(&self, header: &str, ignore_colour: bool, hidden: &Hidden) -> String {
        let mut lines: Vec<_> = header.lines().chain([""]).map(String::from).collect();
        let first = lines.len();
        for step in &self.steps {
            let output = match ignore_colour {
                true => colour::without(&step.output, Some),
                false => step.output.clone(),
            };
            let (whole, open) = spelled(&hidden.masked(output), &self.folders);
            lines.extend(
                whole
                    .into_iter()
                    .chain(markup::end_of_turn(&open, &step.then)),
            );
        }
        if let Some(line) = lines.get_mut(first).filter(|line| line.is_empty()) {
            *line = markup::EMPTY_LINE.into();
        }
        for (name, text) in &self.files {
            let (mut whole, open) = spelled(&hidden.masked(text.clone()), &self.folders);
            if let Some(line) = whole.last_mut().filter(|line| line.is_empty()) {
                *line = markup::EMPTY_LINE.into();
            }
            lines.push(format!("@expect-file {name}"));
            lines.extend(
                whole
                    .into_iter()
                    .chain((!open.is_empty()).then(|| open + "\\")),
            );
        }
        lines.join("\n") + "\n"
    }
}
