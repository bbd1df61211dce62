//! Gathers the lines of a dialogue into turns and sessions.

use std::mem;

use guess_cli::game::{Key, Named, OptionError};
use guess_cli::text;

use crate::printable::written;
use crate::transcript::pattern::{Line, Pattern};
use crate::transcript::{Expected, PlayOptions, Session, Then, Turn, expected_path};

#[derive(Default)]
pub struct Builder {
    pub any_range: bool,
    pub sessions: Vec<Session>,
    options: PlayOptions,
    options_given: bool,
    turns: Vec<Turn>,
    expected: Vec<Expected>,
    /// Blank lines, which count only if more of the session follows.
    blanks: Vec<usize>,
    /// The last line ended in a backslash.
    pub open: bool,
    /// The session has had its `@exit` or `@waiting`.
    ended: bool,
    /// The file whose text is being read, and those before it.
    file: Option<String>,
    files: Vec<(String, Turn)>,
}

impl Builder {
    pub fn blank_line(&mut self, at: usize) {
        if !(self.is_blank() || self.open || self.ended && self.file.is_none()) {
            self.blanks.push(at);
        }
    }

    /// Whether the session has no dialogue yet.
    fn is_blank(&self) -> bool {
        self.turns.is_empty() && self.expected.is_empty()
    }

    pub fn has_dialogue(&self) -> bool {
        !(self.sessions.is_empty() && self.is_blank())
    }

    pub fn set_options(&mut self, words: &[&str]) -> Result<(), String> {
        if !self.is_blank() || mem::replace(&mut self.options_given, true) {
            return Err("@options comes once, before the dialogue or just after @restart".into());
        }
        let describe = |error: OptionError<'_>| written(|out| error.write(text!(""), out));
        let pair = |word: &&str| {
            let (name, value) = (word.split_once('=')).ok_or(format!(
                "write `{word}` as key=value, as in mode=classic seed=42"
            ))?;
            let key = Key::named(name.as_bytes());
            let key = key.ok_or_else(|| describe(OptionError::UnknownKey(name.as_bytes())))?;
            Ok((key, value.to_owned()))
        };
        self.options = PlayOptions(words.iter().map(pair).collect::<Result<_, String>>()?);
        let is_out_of_range = matches!(
            self.options.validate(),
            Err(OptionError::SecretOutOfRange { .. } | OptionError::Csc100Bounds)
        );
        if self.any_range && is_out_of_range {
            // The range game takes any secret, and nothing else of a mode bears on another's program.
            let kept = [Key::Seed, Key::Secret, Key::Min, Key::Max];
            self.options.0.retain(|(key, _)| kept.contains(key));
            self.options.0.push((Key::Mode, "range".into()));
        }
        self.options.validate().map(drop).map_err(describe)
    }

    pub fn expect(&mut self, at: usize, pattern: Pattern) -> Result<(), String> {
        if self.ended && self.file.is_none() {
            return Err("the session has ended; start another with @restart".into());
        }
        if self.open {
            return Err("only the program's last line may end in \\; \
                 write \\\\ if the line before this one ends in a backslash"
                .into());
        }
        self.take_blanks();
        let at = Some(at);
        self.expected.push(Expected { pattern, at });
        Ok(())
    }

    fn take_blanks(&mut self) {
        let blanks = self.blanks.drain(..).map(|at| empty_line(Some(at)));
        self.expected.extend(blanks);
    }

    pub fn end_turn(&mut self, then_at: usize, then: Then) -> Result<(), String> {
        if self.file.is_some() {
            return Err("nothing is typed in a file; write \\[ if it holds [".into());
        }
        let turn = self.take_turn(then_at, then);
        self.turns.push(turn);
        Ok(())
    }

    fn take_turn(&mut self, then_at: usize, then: Then) -> Turn {
        // A long transcript has many turns, so each takes no more room than it needs.
        let expected = self.expected.drain(..).collect();
        Turn {
            expected,
            then,
            then_at,
        }
    }

    pub fn end(&mut self, at: usize, then: Then) -> Result<(), String> {
        if self.ended {
            return Err("the session has already ended".into());
        }
        self.end_last_turn(at, then);
        Ok(())
    }

    /// Ends the program's last reply, or the text of a file.
    fn end_last_turn(&mut self, at: usize, then: Then) {
        self.take_blanks();
        if !mem::take(&mut self.open) {
            self.expected.push(empty_line(None));
        }
        let turn = self.take_turn(at, then);
        match self.file.take() {
            Some(name) => self.files.push((name, turn)),
            None => self.turns.push(turn),
        }
        self.ended = true;
    }

    /// Ends whichever of those has not been ended.
    fn end_text(&mut self, at: usize) {
        if !self.ended || self.file.is_some() {
            let at = self.blanks.drain(..).next().unwrap_or(at);
            self.end_last_turn(at, Then::Exit(Some(0)));
        }
    }

    pub fn begin_file(&mut self, at: usize, name: &str) -> Result<(), String> {
        let name = expected_path(name).map_err(|what| format!("@expect-file takes {what}"))?;
        self.end_text(at);
        self.file = Some(name);
        Ok(())
    }

    pub fn end_session(&mut self, at: usize) {
        self.end_text(at);
        self.sessions.push(Session {
            options: self.options.clone(),
            turns: mem::take(&mut self.turns),
            files: mem::take(&mut self.files),
        });
        (self.ended, self.options_given) = (false, false);
    }
}

fn empty_line(at: Option<usize>) -> Expected {
    let pattern = Pattern::Line(Line::default());
    Expected { pattern, at }
}
