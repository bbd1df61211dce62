//! A dialogue that has taken place, and its spelling.

use anyhow::{Result, ensure};

use crate::files::MIB;
use crate::program::{self, BACKSPACE, ENTER, Input, MAX_LINE, Taken};
use crate::transcript::{SIZE_LIMIT, Then, colour, markup, pattern};

/// Left for the lines before the dialogue.
const HEADER_ROOM: usize = MIB as usize / 4;

#[derive(Default)]
pub struct Draft {
    steps: Vec<Step>,
    /// No less than its spelling takes.
    size: usize,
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

    fn lines(&self, ignore_colour: bool) -> Vec<String> {
        let plain = ignore_colour.then(|| colour::without(&self.output, Some));
        let mut lines = pattern::lines(plain.as_ref().unwrap_or(&self.output));
        let open = markup::open_line(lines.pop().unwrap_or_default());
        let whole = lines.into_iter().map(markup::whole_line);
        whole
            .chain(markup::end_of_turn(&open, &self.then))
            .collect()
    }

    fn size(&self) -> usize {
        self.lines(false).iter().map(|line| line.len() + 1).sum()
    }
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
            (step.key()).is_some_and(|key| program::is_text(key) || key == BACKSPACE)
        };
        // A character takes up to four bytes.
        let before = self.steps[..enter].iter().rev().take(MAX_LINE / 4);
        let first = enter - before.take_while(edits).count();
        let presses = |from: usize| {
            let pairs = self.steps[from..].array_windows();
            pairs.filter_map(|[step, next]| Some((step.key()?, next.output.as_slice())))
        };
        let mut texts = presses(first).filter(|(key, _)| *key != BACKSPACE);
        let hidden = enter - first > 1
            && !self.steps[enter].echoed
            && texts.all(|(key, echo)| program::is_concealed(key, echo));
        let joined = (first..=enter).find_map(|from| {
            let line = program::as_line(&self.steps[from].output, presses(from), output)?;
            // An Enter after other keys reads better as one of them.
            (from == first || from < enter).then_some((from, line))
        });
        let mut rest = output;
        if let Some((from, (line, reply))) = joined {
            self.steps.truncate(from + 1);
            (self.steps[from].then, rest) = (Then::Type(Input::Line(line)), reply);
        }
        self.steps[first].hidden = hidden;
        rest
    }

    /// The transcript, and the numbers of its lines that hold hidden input.
    pub fn spell(&self, header: &str, ignore_colour: bool) -> (String, Vec<usize>) {
        let mut lines: Vec<_> = header.lines().chain([""]).map(String::from).collect();
        let (first, mut hidden) = (lines.len(), Vec::new());
        for step in &self.steps {
            lines.extend(step.lines(ignore_colour));
            hidden.extend(step.hidden.then_some(lines.len()));
        }
        if let Some(line) = lines.get_mut(first).filter(|line| line.is_empty()) {
            *line = markup::EMPTY_LINE.into();
        }
        (lines.join("\n") + "\n", hidden)
    }
}
