use super::{end_line, line, not_a_whole_number};
use crate::game::{Event, Hint, Out, Question, Tone};
use crate::text;

#[cfg_attr(not(target_arch = "avr"), inline(always))]
pub(super) fn write(event: &Event<'_>, out: &mut impl Out) {
    match *event {
        Event::Asked(Question::Guess(bounds)) => {
            out.text(text!("Guess the number between "));
            out.signed(bounds.min());
            out.text(text!(" to "));
            out.signed(bounds.max());
            out.byte(b'\n');
        }
        Event::Rejected { answer, .. } => not_a_whole_number(answer, out),
        Event::Missed { hint, .. } => match hint {
            Some(Hint::Higher) => line(Tone::Hint, text!("you guessed too low"), out),
            _ => line(Tone::Hint, text!("you guessed to high"), out),
        },
        Event::Won { count, .. } => {
            out.tone(Tone::Good);
            out.text(text!("You guessed the correct numberattempts : "));
            out.unsigned(count.into());
            end_line(text!(""), out);
        }
        _ => {}
    }
}
