//! Typing to a program in raw mode, and telling its echo from its reply.
//!
//! Nothing shows beforehand whether such a program wants one key or a line. So each key is
//! pressed alone, and the next follows only if the program printed no more than an echo.

use serde::{Deserialize, Serialize};

/// How a line reaches a program that has put its terminal in raw mode.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize)]
pub enum Typing {
    /// At once, with a newline after it.
    #[default]
    WholeLine,
    /// A key for each read, then Enter. The keys that are left when it answers are dropped.
    KeyByKey,
    /// The same, on a terminal that echoes and that makes a signal of Ctrl-C, as a person's does.
    Echoed,
}

pub const ENTER: &[u8] = b"\r";
pub const BACKSPACE: &[u8] = b"\x7f";

/// A line on its way to the program.
pub struct Keys {
    line: Vec<u8>,
    /// How many bytes of the line have been typed.
    pub typed: usize,
    pub entered: bool,
    /// Some key has been printed back as itself.
    pub shown: bool,
    /// How many keys the program has printed back.
    echoed: usize,
    /// What could be seen before the first key. It ends with the prompt.
    screen: String,
}

impl Keys {
    pub fn new(line: &[u8], screen: &[u8]) -> Self {
        Self {
            line: line.to_vec(),
            typed: 0,
            entered: false,
            shown: false,
            echoed: 0,
            screen: visible(screen),
        }
    }

    /// The key to press now, given the echo of the one before.
    pub fn next(&mut self, echo: &[u8]) -> &[u8] {
        self.echoed += usize::from(!echo.is_empty());
        self.shown |= self.typed != 0 && !is_concealed(&self.line[..self.typed], echo);
        let start = self.typed;
        let Some(chunk) = self.line[start..].utf8_chunks().next() else {
            self.entered = true;
            return ENTER;
        };
        self.typed += chunk.valid().chars().next().map_or(1, char::len_utf8);
        &self.line[start..self.typed]
    }

    /// Whether the line is a single key, which may be all that the program wants.
    pub fn is_one_key(&self) -> bool {
        is_text(&self.line)
    }

    /// Whether the line is still open, now that the last key has brought this output.
    pub fn is_unanswered(&self, output: &[u8]) -> bool {
        // Editors wrap and scroll a long line, each in its own way.
        let scrolls = self.echoed > 1 && !output.contains(&b'\n');
        !self.entered && (scrolls || self.is_echo(output))
    }

    /// The output of the last key, less the end of the line that was being edited.
    pub fn without_echo<'a>(&self, output: &'a [u8]) -> &'a [u8] {
        let lines = output.split_inclusive(|&byte| byte == b'\n');
        let first = lines.take(1).find_map(|line| line.strip_suffix(b"\n"));
        match first {
            Some(first) if (self.echoed > 0 || self.line.is_empty()) && self.is_echo(first) => {
                &output[first.len() + 1..]
            }
            _ => without_echoed_line(output, &self.line[..self.typed]),
        }
    }

    /// Whether the output shows nothing, or the last key, or the prompt and the line so far.
    fn is_echo(&self, output: &[u8]) -> bool {
        let (shown, typed) = (visible(output), visible(&self.line[..self.typed]));
        if !rewrites_line(output) {
            let mut shown = shown.chars();
            let is_key = |key| typed.ends_with(key) || is_mask(key);
            return shown.next().is_none_or(is_key) && shown.next().is_none();
        }
        let masked = shown.trim_end_matches(is_mask);
        let mut prompts = shown.strip_suffix(&typed).into_iter().chain([masked]);
        prompts.any(|prompt| self.screen.trim_end().ends_with(prompt.trim_end()))
    }
}

/// The line that these keys made, and the reply to it, if typing that line would come to the
/// same. Each key is given with what it brought, and `last` is what the Enter after them brought.
pub fn as_line<'a, 'b>(
    screen: &[u8],
    presses: impl Iterator<Item = (&'b [u8], &'b [u8])>,
    last: &'a [u8],
) -> Option<(Vec<u8>, &'a [u8])> {
    let mut kept = Vec::new();
    for (key, echo) in presses {
        match key {
            BACKSPACE if !echo.is_empty() && !echo.contains(&b'\n') => drop(kept.pop()?),
            _ if is_text(key) && !echo.contains(&b'\n') => kept.push((key, echo)),
            _ => return None,
        }
    }
    if let [(_, [])] = kept[..] {
        return None;
    }
    let line: Vec<_> = kept.iter().flat_map(|(key, _)| *key).copied().collect();
    let mut keys = Keys::new(&line, screen);
    keys.next(&[]);
    for (_, echo) in kept {
        keys.is_unanswered(echo).then(|| keys.next(echo))?;
    }
    let reply = keys.without_echo(last);
    Some((line, reply))
}

/// Whether a key is one character that can be seen.
pub fn is_text(key: &[u8]) -> bool {
    let key = str::from_utf8(key).ok().and_then(|key| key.parse().ok());
    key.is_some_and(|key: char| !key.is_control())
}

/// Whether the last key of `typed` brought nothing to see, or a mask in its place.
pub fn is_concealed(typed: &[u8], echo: &[u8]) -> bool {
    let last = visible(echo).pop();
    last.is_none_or(|last| is_mask(last) && !visible(typed).ends_with(last))
}

/// The output less its first line, if that is the line that was typed.
pub fn without_echoed_line<'a>(output: &'a [u8], line: &[u8]) -> &'a [u8] {
    match output.strip_prefix(line) {
        Some([b'\r', b'\n', rest @ ..] | [b'\n', rest @ ..]) => rest,
        _ => output,
    }
}

/// What is shown in place of each key of a password.
fn is_mask(shown: char) -> bool {
    "*•".contains(shown)
}

/// Whether the output takes the cursor back along the line that it is on, or erases that line.
fn rewrites_line(output: &[u8]) -> bool {
    let output = output
        .split(|&byte| byte == b'\n')
        .next()
        .unwrap_or_default();
    let returns = |pair: &[u8; 2]| pair[0] == b'\r' && pair[1] != b'\r';
    let mut commands = output.split(|&byte| byte == 0x1b).skip(1);
    output.array_windows().any(returns)
        || commands.any(|command| {
            let name = command.iter().find(|byte| byte.is_ascii_alphabetic());
            matches!(name, Some(b'D' | b'G' | b'K'))
        })
}

fn visible(output: &[u8]) -> String {
    let text = String::from_utf8_lossy(output);
    let text = anstream::adapter::strip_str(&text).to_string();
    text.replace('\r', "")
}

#[cfg(test)]
mod tests;
