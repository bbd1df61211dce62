//! A course's own rules, which say what must happen and not what must be printed.

use std::collections::BTreeMap;
use std::fmt;

use anyhow::{Result, anyhow, bail, ensure};
use serde::{Deserialize, Serialize};

use super::terms::{Guesses, Range, Terms};
use crate::program::Input;
use crate::transcript::Transcript;

/// The most games of one session.
const MOST_GAMES: usize = 20;

#[derive(Clone, Debug)]
pub struct Rule {
    pub id: String,
    pub rule: String,
    pub test: Test,
}

#[derive(Clone, Debug)]
pub enum Test {
    /// What each answer at this prompt leads to.
    Answers(Place, BTreeMap<String, Outcome>),
    /// Games to play one after another, and the figures that follow them.
    Sessions(Vec<Vec<Round>>),
    Transcript(Example),
}

/// Lines to type, and what they must get.
#[derive(Clone, Debug, Default)]
pub struct Example {
    /// One for each value of what the program draws, or just one.
    pub draws: Vec<Transcript>,
    pub compare: Compare,
    /// Words that must be in its replies, and words that must not.
    pub says: Vec<String>,
    pub never_says: Vec<String>,
    /// Text that the solution works out, which they must have letter for letter.
    pub spells: Vec<String>,
}

/// What a program's replies must share with a transcript's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
pub enum Compare {
    /// All but spacing and letter case.
    #[default]
    Text,
    /// Their kind and their figures.
    Behaviour,
    /// Their figures, and what the transcripts tell apart by words or by ending.
    Results,
}

impl Rule {
    pub fn example(&self) -> Option<&Example> {
        match &self.test {
            Test::Transcript(example) => Some(example),
            _ => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub enum Place {
    /// One of those under `asks`.
    Question(String),
    Guess,
    /// The offer of another game.
    Offer,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub enum Outcome {
    AskedAgain,
    /// It is asked again, and costs no guess.
    Uncounted,
    Accepted,
    /// It leaves the game, whatever follows.
    GivesUp,
    /// The program ends.
    Ends,
    PlaysAgain,
    /// A whole game on these terms.
    Game {
        #[serde(default)]
        range: Range,
        #[serde(default)]
        guesses: Guesses,
    },
}

/// One game of a session.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Round {
    pub game: Ending,
    /// How far from the secret its first guesses are.
    #[serde(default)]
    pub off_by: Vec<i16>,
    /// Lines whose figures must be shown in the course of the game.
    #[serde(default)]
    pub during: Vec<String>,
    /// Lines whose figures must follow the game: before the next, or before the program ends.
    #[serde(default)]
    pub shows: Vec<String>,
}

impl From<Ending> for Round {
    fn from(game: Ending) -> Self {
        Self {
            game,
            off_by: Vec::new(),
            during: Vec::new(),
            shows: Vec::new(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize, Serialize)]
pub enum Ending {
    /// With this guess.
    Won(u8),
    Lost,
    GivenUp,
}

impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Won(guesses) => write!(f, "a win with guess {guesses}"),
            Self::Lost => f.write_str("a loss"),
            Self::GivenUp => f.write_str("a game given up"),
        }
    }
}

impl Test {
    pub(super) fn validate(&self, terms: &Terms) -> Result<()> {
        match self {
            Self::Transcript(_) => Ok(()),
            Self::Answers(place, answers) => {
                ensure!(!answers.is_empty(), "it has no `answers`");
                if let Place::Question(question) = place {
                    ensure!(
                        terms.asks.iter().any(|ask| ask.question == *question),
                        "the question {question:?} is not under `asks`"
                    );
                }
                answers
                    .iter()
                    .try_for_each(|(typed, &outcome)| validate_answer(place, typed, outcome))
            }
            Self::Sessions(sessions) => {
                let is_sized = |games: &Vec<Round>| (1..=MOST_GAMES).contains(&games.len());
                ensure!(
                    !sessions.is_empty() && sessions.iter().all(is_sized),
                    "it needs sessions of 1 to {MOST_GAMES} games"
                );
                for round in sessions.iter().flatten() {
                    match round.game {
                        _ if round.off_by.contains(&0) => {
                            bail!("a guess that is `off_by` 0 is no miss")
                        }
                        Ending::Won(guesses)
                            if (1..=round.off_by.len()).contains(&guesses.into()) =>
                        {
                            bail!("`off_by` has more misses than `Won({guesses})` allows")
                        }
                        Ending::Won(0) => bail!("no game is won in 0 guesses"),
                        Ending::GivenUp if terms.game.give_up.is_none() => {
                            bail!("`GivenUp` needs `game.give_up`")
                        }
                        _ => {}
                    }
                }
                Ok(())
            }
        }
    }
}

fn validate_answer(place: &Place, typed: &str, outcome: Outcome) -> Result<()> {
    use Outcome::*;
    Input::line(typed).map_err(|cause| anyhow!(cause))?;
    let (fits, outcomes) = match place {
        Place::Question(_) => (
            matches!(outcome, AskedAgain | Accepted | Ends | Game { .. }),
            "AskedAgain, Accepted, Ends or Game",
        ),
        Place::Guess => (
            matches!(outcome, AskedAgain | Uncounted | Accepted | GivesUp | Ends),
            "AskedAgain, Uncounted, Accepted, GivesUp or Ends",
        ),
        Place::Offer => (
            matches!(outcome, AskedAgain | PlaysAgain | Ends),
            "AskedAgain, PlaysAgain or Ends",
        ),
    };
    ensure!(fits, "at {place:?}, {typed:?} can lead only to {outcomes}");
    match outcome {
        Game { range, .. } => range.validate(),
        _ => Ok(()),
    }
}
