//! The purposes of the runs that a rubric's own rules need. Rules that play alike share them.

use serde::Serialize;

use super::run::Purpose;
use crate::grade::rubric::{Compare, Outcome, Place, Round, Rule, Test, TranscriptRule};

impl Purpose {
    pub fn of_rule(played: impl Serialize) -> Self {
        let played = serde_json::json!(played).to_string();
        Self::Rule(crc32fast::hash(played.as_bytes()))
    }

    pub fn of_answer(place: &Place, typed: &str, outcome: Outcome) -> Self {
        let is_played_on = matches!(outcome, Outcome::Uncounted | Outcome::Game { .. });
        Self::of_rule((place, typed, is_played_on.then_some(outcome)))
    }

    pub fn of_session(rounds: &[Round]) -> Self {
        Self::of_rule(Vec::from_iter(rounds.iter().map(|round| round.game)))
    }
}

impl Rule {
    pub fn purposes(&self) -> Vec<Purpose> {
        match &self.test {
            Test::Answers(place, answers) => (answers.iter())
                .map(|(typed, &outcome)| Purpose::of_answer(place, typed, outcome))
                .collect(),
            Test::Sessions(sessions) => (sessions.iter())
                .map(|rounds| Purpose::of_session(rounds))
                .collect(),
        }
    }
}

impl TranscriptRule {
    pub fn purpose(&self) -> Purpose {
        match self.compare {
            Compare::Text => Purpose::Transcript(self.transcript.checksum()),
            Compare::Behaviour => Purpose::of_rule(self.transcript.checksum()),
        }
    }
}
