use super::{Wording, end_line, line, not_a_whole_number};
use crate::game::{Event, Hint, Out, Question, Rejection, Tone};
use crate::text;

pub(super) fn write(wording: &mut Wording, event: &Event<'_>, out: &mut impl Out) {
    match *event {
        Event::Asked(Question::LowerBound) => wording.prompt(text!("Enter Lower bound:- "), out),
        Event::Asked(Question::UpperBound) => wording.prompt(text!("Enter Upper bound:- "), out),
        Event::Asked(_) => wording.prompt(text!("Guess a number:- "), out),
        Event::GameStarted {
            chances: Some(chances),
            ..
        } => {
            out.text(text!("\n\tYou've only  "));
            out.unsigned(chances.into());
            out.text(text!("  chances to guess the integer!\n\n"));
        }
        Event::Rejected { answer, why, .. } => match (why, answer.number()) {
            (_, None) => not_a_whole_number(answer, out),
            (Rejection::DoesNotFit, Some(number)) => {
                out.tone(Tone::Bad);
                number.write(out);
                end_line(text!(" does not fit in 64 bits."), out);
            }
            _ => {
                let text = text!("The upper bound must not be below the lower bound.");
                line(Tone::Bad, text, out);
            }
        },
        Event::Missed { hint, .. } => match hint {
            Some(Hint::Higher) => line(Tone::Hint, text!("You guessed too small!"), out),
            _ => line(Tone::Hint, text!("You Guessed too high!"), out),
        },
        Event::Won { count, .. } => {
            out.tone(Tone::Good);
            out.text(text!("Congratulations you did it in  "));
            out.unsigned(count.into());
            end_line(text!("  try"), out);
        }
        Event::OutOfChances { secret, .. } => {
            out.text(text!("\nThe number is "));
            out.signed(secret);
            out.text(text!("\n\t"));
            line(Tone::Bad, text!("Better Luck Next time!"), out);
        }
        _ => {}
    }
}
