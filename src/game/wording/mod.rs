//! Events as the text of the original programs, odd spaces and spelling included.

mod classic;
mod csc100;
mod leaderboard;
mod range;

use super::{Answer, Bounds, Event, Layout, Mode, Options, Out, Question, Text, Tone};
use crate::text;

/// Writes a session's events as text, with lines that end in LF.
#[derive(Clone, Debug)]
pub struct Wording {
    mode: Mode,
    echo: bool,
    layout: Layout,
    /// What the leaderboard's messages say the range is.
    bounds: Bounds,
    cursor: Cursor,
}

/// What the output so far ends with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Cursor {
    Nothing,
    WholeLine,
    Prompt,
    /// The result of a game. The handout layout leaves its line open.
    Result,
    /// That open line, with the play-again question held back.
    HeldQuestion,
    /// The handout's closing paragraph, up to the summary.
    Paragraph,
}

impl Wording {
    pub fn new(options: &Options<'_>) -> Self {
        Self {
            mode: options.mode(),
            echo: options.echo,
            layout: options.layout,
            bounds: Bounds::USUAL,
            cursor: Cursor::Nothing,
        }
    }

    #[cfg_attr(not(target_arch = "avr"), inline(always))]
    pub fn write(&mut self, event: &Event<'_>, out: &mut impl Out) {
        match (*event, self.cursor) {
            (Event::Asked(Question::PlayAgain), Cursor::Result) => {
                self.cursor = Cursor::HeldQuestion;
                return;
            }
            (Event::Answered(answer), _) => return self.answered(answer, out),
            (Event::Ended { .. }, Cursor::HeldQuestion) => {
                self.prompt(csc100::play_again(), out);
                out.byte(b'\n');
            }
            (Event::Ended { .. }, Cursor::Prompt) => out.byte(b'\n'),
            (Event::GameStarted { bounds, .. }, _) => self.bounds = bounds,
            _ => {}
        }
        match self.mode {
            Mode::Csc100 => csc100::write(self, event, out),
            Mode::Range => range::write(self, event, out),
            Mode::Classic => classic::write(event, out),
            Mode::Leaderboard => leaderboard::write(event, self.bounds, out),
        }
    }

    /// Notes that something else, such as a line editor, has ended the prompt's line.
    pub fn prompt_was_ended(&mut self) {
        self.cursor = Cursor::WholeLine;
    }

    #[cfg_attr(not(target_arch = "avr"), inline(always))]
    fn answered(&mut self, answer: Answer<'_>, out: &mut impl Out) {
        if self.cursor == Cursor::HeldQuestion {
            if answer.yes_or_no() == Some(false) {
                out.byte(b' ');
                out.text(csc100::play_again());
                answer.write(out);
                self.cursor = Cursor::Paragraph;
                return;
            }
            self.prompt(csc100::play_again(), out);
        }
        if self.echo {
            answer.write(out);
            out.byte(b'\n');
        }
        self.cursor = Cursor::WholeLine;
    }

    /// Writes what the layout puts between the last line and a new one.
    fn begin_line(&mut self, out: &mut impl Out) {
        match self.cursor {
            Cursor::Nothing => {}
            Cursor::Paragraph => out.byte(b' '),
            Cursor::Result | Cursor::HeldQuestion => out.text(text!("\n\n")),
            _ if self.layout == Layout::Compact => {}
            _ => out.byte(b'\n'),
        }
        self.cursor = Cursor::WholeLine;
    }

    fn prompt(&mut self, text: Text, out: &mut impl Out) {
        self.begin_line(out);
        out.text(text);
        self.cursor = Cursor::Prompt;
    }

    fn end_result(&mut self, out: &mut impl Out) {
        out.tone(Tone::Plain);
        if self.layout == Layout::Handout {
            self.cursor = Cursor::Result;
        } else {
            out.byte(b'\n');
        }
    }
}

#[cfg_attr(not(target_arch = "avr"), inline(always))]
fn end_line(text: Text, out: &mut impl Out) {
    out.text(text);
    out.tone(Tone::Plain);
    out.byte(b'\n');
}

fn line(tone: Tone, text: Text, out: &mut impl Out) {
    out.tone(tone);
    end_line(text, out);
}

fn not_a_whole_number(answer: Answer<'_>, out: &mut impl Out) {
    out.tone(Tone::Bad);
    answer.write(out);
    end_line(text!(" is not a whole number."), out);
}

fn min_and_max(bounds: Bounds, out: &mut impl Out) {
    out.signed(bounds.min());
    out.text(text!(" and "));
    out.signed(bounds.max());
}
