//! What a solution does beside the game itself. It earns points only if the handout asks for it.

use anyhow::{Result, ensure};

use super::guess_prompt::{GIVING_UP, GUESS_ENDS};
use super::trial::Trial;
use crate::grade::check::CheckId::{self, *};
use crate::grade::read;
use crate::grade::rubric::{Ending, Guesses, Outcome, Place, Range, Spec, Test};

/// The usual checks that are extras, beside `wording`.
const CHECKS: [CheckId; 11] = [
    Greeting,
    TextInput,
    RangeErrors,
    Duplicates,
    GiveUp,
    WinShowsSecret,
    LossTold,
    LossShowsSecret,
    Goodbye,
    EndOfInput,
    Decimals,
];

/// What only the handout can settle.
pub struct Choices {
    pub extras: Vec<Extra>,
    /// The solution's range, if students could choose another.
    pub range: Option<(i64, i64)>,
    /// The solution's limit on guesses, if students could choose another.
    pub guesses: Option<Guesses>,
}

pub struct Extra {
    pub id: String,
    /// What a teacher is asked. So few handouts want the end of input handled that it has none.
    pub question: Option<String>,
}

/// What a teacher says of the handout.
#[derive(Default)]
pub struct Handout {
    /// The ids of extras, or `all` for each that has a question.
    pub requires: Vec<String>,
    pub allows_any_range: bool,
    pub allows_any_limit: bool,
}

impl Choices {
    pub(super) fn of(trial: &Trial<'_>) -> Self {
        let spec = &trial.spec;
        let checks = CHECKS.iter().filter(|check| spec.checks.contains(check));
        let rules = spec.rules.iter().map(|rule| (&*rule.id, &*rule.rule));
        let own = rules.filter(|(id, _)| trial.extras.iter().any(|own| own == id));
        let extra = |(id, rule): (&str, &str)| {
            let (first, rest) = rule.trim_end_matches('.').split_at(1);
            let question = format!("Does your handout ask that {}{rest}?", first.to_lowercase());
            Extra {
                id: id.into(),
                question: (id != EndOfInput.name()).then_some(question),
            }
        };
        let wording = Extra {
            id: Wording.name().into(),
            question: Some(
                "Does your handout ask for the solution's messages, word for word?".into(),
            ),
        };
        let extras = checks
            .map(|check| (check.name(), check.rule()))
            .chain(own)
            .map(extra);
        Self {
            extras: extras.chain([wording]).collect(),
            range: one_range(spec),
            guesses: Some(spec.terms.game.guesses)
                .filter(|guesses| matches!(guesses, Guesses::Unlimited | Guesses::Exactly(_))),
        }
    }

    /// Takes out of the rules what the handout does not ask, and gives the ids of the extras that earn nothing.
    pub(super) fn settle(
        &self,
        handout: &Handout,
        spec: &mut Spec,
        warnings: &mut Vec<String>,
    ) -> Result<Vec<String>> {
        let requires: Vec<_> = handout
            .requires
            .iter()
            .map(|id| id.trim().to_lowercase())
            .collect();
        let ids = || self.extras.iter().map(|extra| extra.id.clone());
        for id in requires.iter().filter(|id| *id != "all") {
            ensure!(
                ids().any(|known| known == *id),
                "{id:?} is no extra that the solution was seen to do; --require takes all, or any of {}",
                read::listed(ids(), "and")
            );
        }
        ensure!(
            !handout.allows_any_range || self.range.is_some(),
            "the solution has no one range that students could change; leave out --any-range"
        );
        ensure!(
            !handout.allows_any_limit || self.guesses.is_some(),
            "the solution has no one limit that students could change; leave out --any-limit"
        );
        if handout.allows_any_limit {
            spec.terms.game.guesses = Guesses::Any;
            spec.optional.insert(GuessLimit);
        }
        let is_asked = |extra: &&Extra| {
            requires
                .iter()
                .any(|id| *id == extra.id || id == "all" && extra.question.is_some())
        };
        let asked: Vec<_> = self
            .extras
            .iter()
            .filter(is_asked)
            .map(|extra| &*extra.id)
            .collect();

        // One check must see that the range's ends can be guessed, and `winning` leaves that to `range-errors`.
        if asked.contains(&RangeErrors.name()) {
            spec.rules.retain(|rule| rule.id != GUESS_ENDS);
        } else if handout.allows_any_range {
            spec.checks.remove(&RangeErrors);
        }
        if handout.allows_any_range {
            spec.terms.game.range = Range::Any;
            // It holds a program to the range that it states, if it states one.
            spec.optional.extend(spec.checks.get(&SecretInRange));
        }
        let gives_up = [GiveUp.name(), GIVING_UP]
            .iter()
            .any(|id| asked.contains(id));
        spec.rules.retain_mut(|rule| {
            let is_kept = narrow(&mut rule.test, gives_up, handout);
            if !is_kept && asked.contains(&&*rule.id) {
                warnings.push(format!(
                    "`{}` is left out, since it holds only in the solution's range",
                    rule.id
                ));
            }
            is_kept
        });
        Ok(ids().filter(|id| !asked.contains(&&**id)).collect())
    }
}

/// Whether anything is left of the test, without the games and the answers that a student need not be able to play.
fn narrow(test: &mut Test, gives_up: bool, handout: &Handout) -> bool {
    if let (Test::Answers(_, answers), true) = (&mut *test, handout.allows_any_limit) {
        for outcome in answers.values_mut() {
            if let Outcome::Game { guesses, .. } = outcome {
                *guesses = Guesses::Any;
            }
        }
    }
    match test {
        Test::Sessions(sessions) => {
            sessions.retain(|rounds| {
                gives_up || rounds.iter().all(|round| round.game != Ending::GivenUp)
            });
            !sessions.is_empty()
        }
        Test::Answers(place, answers) if handout.allows_any_range => {
            // Only below 0 is a number outside every student's range.
            answers.retain(|typed, _| *place != Place::Guess || typed.parse::<u64>().is_err());
            for outcome in answers.values_mut() {
                if let Outcome::Game { range, .. } = outcome {
                    *range = Range::Any;
                }
            }
            !answers.is_empty()
        }
        Test::Answers(..) | Test::Transcript(_) => true,
    }
}

/// The range, unless the player gives a bound or a level changes it.
fn one_range(spec: &Spec) -> Option<(i64, i64)> {
    let usual @ Range::Between(min, max) = spec.terms.game.range else {
        return None;
    };
    let is_other =
        |outcome: &Outcome| matches!(*outcome, Outcome::Game { range, .. } if range != usual);
    let is_changed = (spec.rules.iter()).any(
        |rule| matches!(&rule.test, Test::Answers(_, answers) if answers.values().any(is_other)),
    );
    let is_given = (spec.terms.asks.iter()).any(|ask| ask.answer.starts_with('{'));
    (!is_changed && !is_given).then_some((min, max))
}
