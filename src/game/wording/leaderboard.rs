use super::{end_line, line, min_and_max};
use crate::game::{Bounds, Event, Hint, Out, PLACES, Scores, Tone};
use crate::text;

pub(super) fn write(event: &Event<'_>, bounds: Bounds, out: &mut impl Out) {
    match *event {
        Event::GameStarted { game, .. } => {
            out.text(match game {
                1 => text!("Welcome to the Number Guessing Game!\n"),
                _ => text!("New game started! "),
            });
            out.text(text!("Guess the number between "));
            min_and_max(bounds, out);
            out.text(if game == 1 {
                text!(".\n\n")
            } else {
                text!(".\n")
            });
        }
        Event::Rejected { .. } => {
            out.tone(Tone::Bad);
            out.text(text!("Invalid input. Please guess a number between "));
            min_and_max(bounds, out);
            end_line(text!("."), out);
        }
        Event::Missed { hint, .. } => match hint {
            Some(Hint::Higher) => line(Tone::Hint, text!("Too Low!"), out),
            _ => line(Tone::Hint, text!("Too High!"), out),
        },
        Event::Won { count, .. } => {
            out.tone(Tone::Good);
            out.text(text!("Correct! You guessed it in "));
            out.unsigned(count.into());
            end_line(text!(" attempts!"), out);
            out.text(text!("Saving your score...\n"));
        }
        Event::Ranked {
            ranking,
            you,
            recent,
        } => {
            leaderboard(ranking, you, out);
            history(recent, out);
            out.text(text!("Game Over! Resetting...\n"));
        }
        _ => {}
    }
}

fn leaderboard(ranking: &Scores, you: Option<usize>, out: &mut impl Out) {
    out.text(text!("\nLeaderboard:\n"));
    for (index, &score) in ranking.as_slice().iter().enumerate() {
        out.unsigned(index as u64 + 1);
        out.text(text!(". "));
        guesses(score, out);
        if you == Some(index) {
            line(Tone::Good, text!(" (You)"), out);
        } else {
            out.byte(b'\n');
        }
    }
    if you.is_none() {
        out.text(text!("\nYour score is not in the top 10.\n"));
    }
}

fn history(recent: &Scores, out: &mut impl Out) {
    out.text(text!("\nLast 10 Scores:\n"));
    for index in 0..PLACES {
        if index != 0 {
            out.text(text!(", "));
        }
        match recent.as_slice().get(index) {
            Some(&score) => guesses(score, out),
            None => out.byte(b'-'),
        }
    }
    out.byte(b'\n');
}

fn guesses(score: u16, out: &mut impl Out) {
    out.unsigned(score.into());
    out.text(text!(" Guesses"));
}
