//! Types one input in the way that the terminal's settings call for.

use std::io;

use rustix::process::Pid;

use super::Input;
use super::pty::Pty;
use super::typing::{Keys, Typing, without_echoed_line};

/// What became of a line.
#[derive(Clone, Copy, Debug, Default)]
pub struct Taken {
    /// Its last bytes, which were not typed because the program had answered.
    pub left_over: usize,
    /// The program kept it off the screen, as for a password.
    pub hidden: bool,
}

#[derive(Default)]
pub struct Typist {
    typing: Typing,
    /// The line last typed, if it was typed whole and may be printed back.
    echo: Option<Vec<u8>>,
    /// The line that is being typed key by key.
    keys: Option<Keys>,
    /// The terminal's mark, if that line is a single key.
    mark: Option<u8>,
    /// The last reply, whose end a line editor may draw again.
    screen: Vec<u8>,
    /// The last input was a key, after which a program that says nothing may well be waiting.
    pub pressed_key: bool,
    pub taken: Taken,
}

impl Typist {
    pub fn new(typing: Typing) -> Self {
        Self {
            typing,
            ..Self::default()
        }
    }

    /// See [`Pty::press`] for `group`.
    pub fn send(&mut self, pty: &mut Pty, input: &Input, group: Option<Pid>) -> io::Result<()> {
        let modes = pty.modes()?;
        self.pressed_key = matches!(input, Input::Key(_));
        self.taken = Taken::default();
        let Input::Line(text) = input else {
            return pty.press(&input.keys(), &modes, group);
        };
        self.taken.hidden = self.typing == Typing::Echoed && !modes.echoes() && !text.is_empty();
        match (self.typing, modes.is_raw()) {
            (_, false) => {}
            (Typing::WholeLine, true) => self.echo = Some(text.clone()),
            (Typing::KeyByKey | Typing::Echoed, true) => {
                let keys = self.keys.insert(Keys::new(text, &self.screen));
                self.mark = keys.is_one_key().then(|| pty.mark(&modes)).transpose()?;
                self.taken.left_over = text.len();
                return self.press_next_key(pty, &[]);
            }
        }
        pty.write(&input.keys(), &modes)
    }

    /// Whether a program that printed this at the last key is still reading the same line.
    pub fn wants_next_key(&self, pty: &Pty, output: &[u8]) -> io::Result<bool> {
        if !(self.keys.as_ref()).is_some_and(|keys| keys.is_unanswered(output)) {
            return Ok(false);
        }
        let modes = pty.modes()?;
        let reads_anew = output.is_empty() && self.mark.is_some_and(|mark| mark != modes.mark());
        Ok(modes.is_raw() && !reads_anew)
    }

    pub fn press_next_key(&mut self, pty: &mut Pty, echo: &[u8]) -> io::Result<()> {
        match &mut self.keys {
            Some(keys) => pty.write(keys.next(echo), &pty.modes()?),
            None => Ok(()),
        }
    }

    pub fn without_echo<'a>(&self, output: &'a [u8]) -> &'a [u8] {
        match (&self.keys, &self.echo) {
            (Some(keys), _) => keys.without_echo(output),
            (_, Some(line)) => without_echoed_line(output, line),
            _ => output,
        }
    }

    /// Takes the output of the last key, and returns the reply to the whole input.
    pub fn finish(&mut self, output: &[u8]) -> Vec<u8> {
        self.screen = self.without_echo(output).to_vec();
        self.echo = None;
        if let Some(keys) = self.keys.take() {
            self.taken.left_over -= keys.typed;
            self.taken.hidden &= keys.entered && !keys.shown;
        }
        self.screen.clone()
    }
}
