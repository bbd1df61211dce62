//! Events as JSON, one to a line. `docs/json.md` is the promise that this keeps.

use guess_cli::game::{EndReason, Event, Hint, Mode, Named, Pin, Question, Rejection};
use serde::Serialize;

use super::host::View;
use crate::printable::written;

pub struct Lines {
    seed: Option<u64>,
    text: Vec<u8>,
}

impl Lines {
    pub fn new(mode: Mode, pin: Pin<'_>) -> Self {
        let seed = match pin {
            Pin::Seed(seed) => Some(seed),
            Pin::Secrets(_) => None,
        };
        let text = Vec::new();
        let mut lines = Self { seed, text };
        let mode = mode.name().to_string();
        lines.write(&Line::Start { version: 1, mode });
        lines
    }

    fn write(&mut self, line: &Line<'_>) {
        serde_json::to_writer(&mut self.text, line).expect("a line is plain data");
        self.text.push(b'\n');
    }
}

#[derive(Serialize)]
#[serde(tag = "event", rename_all = "snake_case")]
enum Line<'a> {
    Start {
        version: u32,
        mode: String,
    },
    Game {
        game: u32,
        min: i64,
        max: i64,
        chances: Option<u32>,
    },
    Ask {
        r#for: &'static str,
    },
    Rejected {
        answer: String,
        reason: &'static str,
        count: u32,
    },
    Wrong {
        guess: Option<i64>,
        hint: Option<&'static str>,
        count: u32,
    },
    Won {
        secret: i64,
        count: u32,
    },
    GaveUp {
        secret: i64,
        count: u32,
    },
    Lost {
        secret: i64,
        count: u32,
    },
    Leaderboard {
        ranking: &'a [u16],
        place: Option<usize>,
        recent: &'a [u16],
    },
    End {
        reason: &'static str,
        played: u32,
        won: u32,
        seed: Option<u64>,
    },
}

impl View for Lines {
    fn show(&mut self, event: &Event<'_>) {
        let line = match *event {
            Event::Answered(_) | Event::Paused => return,
            Event::GameStarted {
                game,
                bounds,
                chances,
            } => Line::Game {
                game,
                min: bounds.min(),
                max: bounds.max(),
                chances,
            },
            Event::Asked(question) => Line::Ask {
                r#for: match question {
                    Question::LowerBound => "lower_bound",
                    Question::UpperBound => "upper_bound",
                    Question::Guess(_) => "guess",
                    Question::PlayAgain => "play_again",
                },
            },
            Event::Rejected { answer, why, count } => Line::Rejected {
                answer: written(|out| answer.write(out)),
                reason: match why {
                    Rejection::NotANumber => "not_a_number",
                    Rejection::TooSmall => "too_small",
                    Rejection::TooBig => "too_big",
                    Rejection::Repeated => "repeated",
                    Rejection::NotYesOrNo => "not_yes_or_no",
                    Rejection::DoesNotFit => "does_not_fit",
                    Rejection::BoundsReversed => "bounds_reversed",
                },
                count,
            },
            Event::Missed { guess, hint, count } => Line::Wrong {
                guess: guess.to_i64(),
                hint: hint.map(|hint| match hint {
                    Hint::Higher => "higher",
                    Hint::Lower => "lower",
                }),
                count,
            },
            Event::Won { secret, count } => Line::Won { secret, count },
            Event::GaveUp { secret, count } => Line::GaveUp { secret, count },
            Event::OutOfChances { secret, count } => Line::Lost { secret, count },
            Event::Ranked {
                ranking,
                you,
                recent,
            } => Line::Leaderboard {
                ranking: ranking.as_slice(),
                place: you.map(|index| index + 1),
                recent: recent.as_slice(),
            },
            Event::Ended { reason, tally } => Line::End {
                reason: match reason {
                    EndReason::Finished => "finished",
                    EndReason::Declined => "declined",
                    EndReason::EndOfInput => "end_of_input",
                    EndReason::RunTooLong => "input_too_long",
                    EndReason::SecretOutOfRange { .. } => "secret_out_of_range",
                },
                played: tally.played,
                won: tally.won,
                seed: self.seed,
            },
        };
        self.write(&line);
    }

    fn pending(&mut self) -> &mut Vec<u8> {
        &mut self.text
    }
}
