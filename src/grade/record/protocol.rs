//! How to play one program, as far as that has been learnt.

use std::collections::BTreeSet;

use guess_cli::game::Bounds;
use serde::{Deserialize, Serialize};

use super::game::{Hint, stored_bounds};
use super::run::{RunId, Setup};
use super::steering::Steering;
use crate::grade::rubric::OpeningAnswer;

/// A feature that a program may have. That it lacks one takes a run that shows it.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
pub enum Observed<T> {
    Yes(T),
    No(RunId),
    #[default]
    Unknown,
}

impl<T> Observed<T> {
    pub fn yes(&self) -> Option<&T> {
        match self {
            Self::Yes(feature) => Some(feature),
            Self::No(_) | Self::Unknown => None,
        }
    }
}

#[derive(Clone, Debug, Default, Deserialize, Serialize)]
pub struct Protocol {
    pub opening: Opening,
    pub hints: Hints,
    /// One setup gives one secret, so what a run shows of it holds in the next.
    pub is_steady: bool,
    pub steering: Option<Steering>,
    /// Setups whose secrets are known. Those with a number on either side come first.
    pub deals: Vec<Deal>,
    /// The guesses that a game allows.
    pub limit: Observed<usize>,
    /// Clauses that every win has, and no loss.
    pub win_clauses: BTreeSet<String>,
    /// The shapes of the last lines with which it waits after a win.
    pub end_prompts: BTreeSet<String>,
    /// Those of them that only wait for Enter, in words that we do not know.
    pub pauses: BTreeSet<String>,
    pub another_game: Observed<AnotherGame>,
}

impl Protocol {
    pub fn bounds(&self) -> Bounds {
        self.opening.bounds
    }

    pub fn limit(&self) -> Option<usize> {
        self.limit.yes().copied()
    }

    /// Whether it draws a new secret for each guess.
    pub fn redraws(&self) -> bool {
        self.steering
            .as_ref()
            .is_some_and(|steering| steering.draws.len() > 1)
    }

    pub fn offer(&self) -> Option<&Offer> {
        match self.another_game.yes()? {
            AnotherGame::Offered(offer) => Some(offer),
            AnotherGame::Unasked => None,
        }
    }

    /// The seeds that stand in for steering. They meet a fault that spoils one
    /// secret in the range, of up to 100, 19 times in 20.
    pub fn samples_needed(&self) -> usize {
        3 * (self.bounds().width().min(99) as usize + 1)
    }

    /// A deal in the usual range whose secret is not known.
    pub fn deal(&self, setup: Setup) -> Deal {
        Deal {
            setup,
            bounds: self.bounds(),
            secret: None,
        }
    }
}

/// The way from a program's start to its first guess.
#[derive(Clone, Debug, Deserialize, Serialize)]
pub struct Opening {
    pub steps: Vec<Step>,
    /// The program invited each of these answers, and then a guess.
    pub is_sure: bool,
    /// "Guess again? (y/n)", for a program that asks it after each miss.
    pub interjection: Option<Step>,
    #[serde(with = "stored_bounds")]
    pub bounds: Bounds,
    pub range: RangeSource,
    /// What it prints before the first guess, less what our answers passed over. The latest is first.
    pub texts: Vec<String>,
}

impl Default for Opening {
    fn default() -> Self {
        Self {
            steps: Vec::new(),
            is_sure: false,
            interjection: None,
            bounds: Bounds::USUAL,
            range: RangeSource::Unstated,
            texts: Vec::new(),
        }
    }
}

impl Opening {
    /// The exchange that asks for the answer of this step.
    pub fn asked_at(&self, step: usize) -> usize {
        let earlier = self.steps[..step].iter();
        earlier.map(|step| step.answer.split('\n').count()).sum()
    }

    /// The step that took the answer to one of the assignment's questions, and whether no other could be meant.
    pub fn step_for(&self, asks: &[OpeningAnswer], question: &str) -> Option<(usize, bool)> {
        let answer = &asks.iter().find(|ask| ask.question == question)?.answer;
        let alike: Vec<_> = asks.iter().filter(|ask| ask.answer == *answer).collect();
        let steps = (0..self.steps.len()).filter(|&step| self.steps[step].answer == *answer);
        let is_sure = steps.clone().count() == alike.len();
        // A program's own questions, such as a first menu, tend to come before the assignment's.
        let mut pairs = alike.iter().rev().zip(steps.rev());
        let (_, step) = pairs.find(|(ask, _)| ask.question == question)?;
        Some((step, is_sure))
    }

    pub fn asks_bottom(&self) -> bool {
        self.steps.iter().any(|step| step.answer.contains("{min}"))
    }

    pub fn asks_top(&self) -> bool {
        self.steps.iter().any(|step| step.answer.contains("{max}"))
    }
}

/// Where the bounds that we play within come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub enum RangeSource {
    /// The rubric, the program's words or our answers settle both.
    Agreed,
    /// We gave the top, and nothing settles the bottom.
    TopOnly,
    /// Two numbers among words that we do not know look like a range.
    Presumed,
    Unstated,
}

/// A question and its answer.
#[derive(Clone, Debug, Deserialize, Serialize)]
pub struct Step {
    /// The shape of the question's last line.
    pub question: String,
    /// A newline parts two lines; `{min}` and `{max}` are the bounds, and `{secret}` a secret of our choice.
    pub answer: String,
}

/// What a program's replies to wrong guesses mean.
#[derive(Clone, Debug, Default, Deserialize, Serialize)]
pub struct Hints {
    pub key: Key,
    /// Whole replies whose meaning is settled; `None` for a miss with no hint.
    pub known: Vec<(Vec<String>, Option<Hint>)>,
    /// The replies to a wrong guess, in a game that allows only one.
    pub final_misses: BTreeSet<Vec<String>>,
    /// Clauses in every reply, such as the prompt.
    pub constant: BTreeSet<String>,
    /// The shapes of the last lines after which a game goes on.
    pub prompts: BTreeSet<String>,
    /// Wrong guesses to spend before hints can be expected.
    pub warm_up: usize,
    /// The replies that all this was learnt from.
    pub probes: Vec<Probe>,
}

/// How to read a reply that has not been seen before.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
pub enum Key {
    /// By its words, which may be the wrong way round throughout.
    Words { reversed: bool },
    /// By the tokens that mark a reply to a guess that is too low, and too high.
    Marks([BTreeSet<String>; 2]),
    #[default]
    None,
}

/// A guess at one end of the range, where the secret is all but sure to lie one way.
#[derive(Clone, Copy, Debug, Deserialize, Serialize)]
pub struct Probe {
    pub run: RunId,
    pub at: usize,
    pub guess: i64,
    pub truth: Hint,
}

/// What a game is played under.
#[derive(Clone, Debug, Deserialize, Serialize)]
pub struct Deal {
    pub setup: Setup,
    #[serde(with = "stored_bounds")]
    pub bounds: Bounds,
    pub secret: Option<i64>,
}

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub enum AnotherGame {
    /// It asks for a guess or an opening question again.
    Unasked,
    Offered(Offer),
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
pub struct Offer {
    /// The shape of its last line.
    pub prompt: String,
    /// It says how to answer, or asks in words that we know and was given every likely answer.
    pub is_understood: bool,
    /// The answer that starts a game, and the one that starts none.
    pub yes: Observed<String>,
    pub no: Observed<String>,
}
