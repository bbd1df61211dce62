use super::{Wording, end_line, min_and_max};
use crate::game::{Answer, Event, Hint, Out, Question, Rejection, Tally, Text, Tone};
use crate::text;

pub(super) fn play_again() -> Text {
    text!("Do you want to play again? (y/n): ")
}

pub(super) fn write(wording: &mut Wording, event: &Event<'_>, out: &mut impl Out) {
    match *event {
        Event::GameStarted { game: 1, .. } => {
            wording.begin_line(out);
            out.text(text!("*** You are playing the CSC100 Guessing Game ***\n"));
        }
        Event::Asked(Question::Guess(bounds)) => {
            wording.prompt(text!("Enter a number between "), out);
            min_and_max(bounds, out);
            out.text(text!(" (-1 to give up): "));
        }
        Event::Asked(_) => wording.prompt(play_again(), out),
        Event::Rejected { answer, why, .. } => {
            wording.begin_line(out);
            rejection(answer, why, out);
        }
        Event::Missed { hint, .. } => {
            wording.begin_line(out);
            out.text(text!("nope..."));
            out.tone(Tone::Hint);
            let hint = match hint {
                None => text!(""),
                Some(Hint::Higher) => text!("higher"),
                Some(Hint::Lower) => text!("lower"),
            };
            end_line(hint, out);
        }
        Event::Won { count, .. } => {
            wording.begin_line(out);
            out.tone(Tone::Good);
            out.text(text!("*** GOT IT *** it took you "));
            out.unsigned(count.into());
            out.text(text!(" guesses"));
            wording.end_result(out);
        }
        Event::GaveUp { .. } => {
            wording.begin_line(out);
            out.tone(Tone::Bad);
            out.text(text!("*** QUITTER ***"));
            wording.end_result(out);
        }
        Event::Ended { tally, .. } => {
            wording.begin_line(out);
            summary(tally, out);
        }
        _ => {}
    }
}

fn rejection(answer: Answer<'_>, why: Rejection, out: &mut impl Out) {
    out.tone(Tone::Bad);
    let text = match (why, answer.number()) {
        (Rejection::Repeated, _) => text!("what part of nope don't you understand?"),
        (Rejection::NotYesOrNo, _) => text!("Please answer y or n."),
        (_, None) => {
            answer.write(out);
            text!(" is not a number...")
        }
        (Rejection::TooSmall, Some(number)) => {
            number.write(out);
            text!(" is too small...")
        }
        (_, Some(number)) => {
            number.write(out);
            text!(" is too big...")
        }
    };
    end_line(text, out);
}

fn summary(tally: Tally, out: &mut impl Out) {
    out.text(text!(
        "Thanks for playing the CSC100 guessing game. You played "
    ));
    out.unsigned(tally.played.into());
    out.text(text!(" games and won "));
    out.unsigned(tally.won.into());
    out.text(text!(" of them. Your winning percentage was "));
    let tenths = u64::from(tally.per_mille());
    out.unsigned(tenths / 10);
    out.byte(b'.');
    out.unsigned(tenths % 10);
    out.text(text!("%.\n"));
}
