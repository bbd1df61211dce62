//! The `!` line: play options, and two keys of the board's own.

use guess_cli::game::wire::{self, MAX_COMMAND};
use guess_cli::game::{OptionError, Options, Out, Settings, write_printable};
use guess_cli::text;

/// The text after the `!`. A session borrows its listed secrets from it.
pub struct Line {
    bytes: [u8; MAX_COMMAND],
    /// Counts on beyond what is kept.
    len: usize,
}

impl Line {
    pub const EMPTY: Self = Self {
        bytes: [0; _],
        len: 0,
    };

    pub fn clear(&mut self) {
        self.len = 0;
    }

    #[inline(never)]
    pub fn parse(&self) -> Result<Command<'_>, Error<'_>> {
        let line = self.bytes.get(..self.len).ok_or(Error::TooLong)?;
        let mut settings = Settings::default();
        let (mut scores, mut marks) = (None, false);
        for word in line.split(u8::is_ascii_whitespace) {
            if let Some(choice) = Scores::chosen_by(word) {
                if scores.replace(choice).is_some() {
                    return Err(Error::ScoresTwice);
                }
            } else if text!("marks=true").matches(word) {
                marks = true;
            } else if !word.is_empty() {
                settings.set_pair(word).map_err(|error| match error {
                    OptionError::UnknownKey(name) if is_ours(name) => Error::BadWord(word),
                    _ => Error::Option(error),
                })?;
            }
        }
        let options = settings.validate().map_err(Error::Option)?;
        let storable = wire::is_stored(&options);
        if !storable && matches!(scores, Some(Scores::Eeprom | Scores::Erase)) {
            return Err(Error::NotStorable);
        }
        let usual = storable && options.pin.is_none();
        Ok(Command {
            options,
            scores: scores.or(usual.then_some(Scores::Eeprom)),
            marks,
        })
    }
}

impl Out for Line {
    fn byte(&mut self, byte: u8) {
        if let Some(slot) = self.bytes.get_mut(self.len) {
            *slot = byte;
        }
        self.len = self.len.saturating_add(1);
    }
}

fn is_ours(key: &[u8]) -> bool {
    text!("scores").matches(key) || text!("marks").matches(key)
}

#[derive(Debug)]
pub struct Command<'a> {
    pub options: Options<'a>,
    /// With `None`, scores are kept in memory, but the session may still be counted.
    pub scores: Option<Scores>,
    /// Whether to send a [`wire::Mark`] after each line.
    pub marks: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scores {
    /// Start from none, and write nothing at all to the EEPROM.
    Memory,
    Eeprom,
    /// Empty the stored table, and then use it.
    Erase,
}

impl Scores {
    fn chosen_by(word: &[u8]) -> Option<Self> {
        if text!("scores=memory").matches(word) {
            Some(Self::Memory)
        } else if text!("scores=eeprom").matches(word) {
            Some(Self::Eeprom)
        } else {
            text!("scores=erase").matches(word).then_some(Self::Erase)
        }
    }
}

#[derive(Debug)]
pub enum Error<'a> {
    TooLong,
    Option(OptionError<'a>),
    /// One of the board's keys, with a value that it cannot have.
    BadWord(&'a [u8]),
    ScoresTwice,
    NotStorable,
}

impl Error<'_> {
    #[inline(never)]
    pub fn write(&self, out: &mut impl Out) {
        match self {
            Self::TooLong => {
                out.text(text!("a ! line takes at most "));
                out.unsigned(MAX_COMMAND as u64);
                out.text(text!(" bytes"));
            }
            Self::Option(error) => {
                error.write(text!(""), out);
                if let OptionError::UnknownKey(_) = error {
                    out.text(text!(" scores marks"));
                }
            }
            Self::BadWord(word) => {
                write_printable(word, out);
                out.text(text!(
                    " is not one of: scores=eeprom scores=memory scores=erase marks=true"
                ));
            }
            Self::ScoresTwice => out.text(text!("scores is given twice")),
            Self::NotStorable => out.text(text!(
                "the EEPROM keeps scores only for mode=leaderboard from 1 to 100"
            )),
        }
    }
}

#[cfg(test)]
mod tests;
