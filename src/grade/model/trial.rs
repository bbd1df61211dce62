//! The solution under a rubric that is still growing.

use std::collections::BTreeMap;

use anyhow::{Result, bail};

use crate::grade::check::CheckId;
use crate::grade::fit::{Game, Round};
use crate::grade::judge::{self, Finding, Judged};
use crate::grade::lab::Lab;
use crate::grade::launch::Runner;
use crate::grade::read::{self, distinct, figures, prompts};
use crate::grade::record::{Obstacle, Setup};
use crate::grade::rubric::{Outcome, Place, Rule, Spec, Test};
use crate::grade::turn::Turn;

/// Text that no program gives a meaning.
pub const NONSENSE: &str = "cat";

/// The most words, and the most numbers, of the source that are tried at a prompt.
const LITERALS: usize = 24;

/// Unforced seeds under which a message must be the same, to be the solution's wording.
const SEEDS: usize = 3;

pub struct Solution<'a> {
    pub runner: &'a Runner<'a>,
    pub lab: &'a Lab<'a>,
}

pub struct Trial<'a> {
    pub solution: &'a Solution<'a>,
    pub spec: Spec,
    fitted: Option<Result<Game<'a>, Obstacle>>,
    /// The ids of the rules for what the solution does beside the game itself.
    pub extras: Vec<String>,
}

impl<'a> Solution<'a> {
    pub fn trial(&'a self, spec: Spec) -> Result<Trial<'a>> {
        let fitted = self.play(|| judge::fit(self.lab, &spec))?;
        Ok(Trial {
            solution: self,
            spec,
            fitted,
            extras: Vec::new(),
        })
    }

    /// That no game can be played is for the caller to find. Any other obstacle is an error.
    pub fn play<T>(&self, play: impl FnOnce() -> T) -> Result<T> {
        self.runner.renew();
        let played = play();
        crate::program::interrupt::check()?;
        match &self.lab.record().obstacle {
            None | Some(Obstacle::Broken) => Ok(played),
            Some(obstacle) => bail!("cannot play the solution: {obstacle}"),
        }
    }

    pub fn code(&self) -> &str {
        &self.lab.code
    }

    /// The strings that the source compares something with.
    pub fn compared_words(&self) -> Vec<String> {
        words_among(prompts::compared_literals(self.code()))
    }

    /// Those, and then its other short strings.
    pub fn words(&self) -> Vec<String> {
        words_among([self.compared_words(), prompts::literals(self.code())].concat())
    }

    pub fn numbers(&self) -> Vec<i64> {
        let mut numbers = distinct(figures::integers(self.code()));
        numbers.retain(|number| number.unsigned_abs() < 1 << 30);
        numbers.truncate(LITERALS);
        numbers
    }
}

fn words_among(literals: Vec<String>) -> Vec<String> {
    let words = distinct(literals).into_iter().filter(|text| is_word(text));
    words.take(LITERALS).collect()
}

/// Whether no program could read the text as a number, or as nothing.
pub fn is_word(text: &str) -> bool {
    !text.trim().is_empty() && !text.contains(|c: char| c.is_control() || c.is_ascii_digit())
}

/// Each word as it is, and in capitals.
pub fn in_both_cases(words: impl IntoIterator<Item = String>) -> Vec<String> {
    distinct(
        words
            .into_iter()
            .flat_map(|word| [word.clone(), word.to_uppercase()]),
    )
}

/// The answers in quotes, as `"a", "b" or "c"`.
pub fn quoted<'a>(answers: impl IntoIterator<Item = &'a String>) -> String {
    read::listed(
        answers.into_iter().map(|answer| format!("\"{answer}\"")),
        "or",
    )
}

impl<'a> Trial<'a> {
    pub fn has_a_game(&self) -> bool {
        matches!(self.fitted, Some(Ok(_)))
    }

    pub fn game(&self) -> &Game<'a> {
        self.fitted
            .iter()
            .flatten()
            .next()
            .expect("rules are sought only in a game")
    }

    /// Games that are won at once and later, and lost, under forced draws and under the program's own.
    pub fn rounds(&self) -> Result<Vec<Round>> {
        let Some(Ok(game)) = &self.fitted else {
            return Ok(Vec::new());
        };
        let mut rounds = vec![
            game.won(0, 1)?,
            game.won(0, 2)?,
            game.won(1, 3)?,
            game.lost(0)?,
        ];
        for seed in 0..SEEDS {
            let deal = game
                .find(game.deal(&Setup::seeded(seed), game.bounds())?, None)?
                .deal;
            for guess in [1, game.early(game.hints.warm_up + 3 + seed), usize::MAX] {
                let mut round = deal.clone();
                if guess == usize::MAX {
                    game.lose(&mut round)
                } else {
                    game.win(&mut round, guess)
                }?;
                rounds.push(round);
            }
        }
        Ok(rounds)
    }

    /// Those of a grading from the start.
    pub fn findings(&self) -> Result<Vec<Judged>> {
        let lab = self.solution.lab;
        lab.forget_crashes();
        self.solution
            .play(|| judge::judge(lab, judge::fit(lab, &self.spec).as_ref(), &self.spec).0)
    }

    /// The checks that it passes.
    pub fn passed(&self) -> Result<Vec<CheckId>> {
        let passed = self
            .findings()?
            .into_iter()
            .filter(|judged| judged.finding.is_pass());
        Ok(passed
            .filter_map(|judged| judged.id.try_into().ok())
            .collect())
    }

    /// The finding for this test, in a rubric that has only the terms so far.
    pub fn try_test(&mut self, test: Test) -> Result<Finding> {
        let (id, rule) = Default::default();
        let (terms, words) = (self.spec.terms.clone(), self.spec.words.clone());
        let spec = Spec {
            rules: vec![Rule { id, rule, test }],
            terms,
            words,
            is_scripted: self.spec.is_scripted,
            ..Spec::default()
        };

        if let Some(Ok(game)) = &mut self.fitted {
            game.terms = spec.terms.clone();
        }
        let judged = self.solution.play(|| {
            judge::judge(self.solution.lab, self.fitted.as_ref(), &spec)
                .0
                .pop()
        })?;
        Ok(judged.map_or(Finding::NotApplicable, |judged| judged.finding))
    }

    pub fn try_answer(&mut self, place: &Place, typed: &str, outcome: Outcome) -> Result<Finding> {
        self.try_test(Test::Answers(
            place.clone(),
            [(typed.into(), outcome)].into(),
        ))
    }

    pub fn leads_to(&mut self, place: &Place, typed: &str, outcome: Outcome) -> Result<bool> {
        Ok(self.try_answer(place, typed, outcome)?.is_pass())
    }

    /// Those of the answers that lead to the outcome.
    pub fn leading_to(
        &mut self,
        place: &Place,
        answers: impl IntoIterator<Item = String>,
        outcome: Outcome,
    ) -> Result<Vec<String>> {
        let mut found = Vec::new();
        for typed in distinct(answers) {
            if self.leads_to(place, &typed, outcome)? {
                found.push(typed);
            }
        }
        Ok(found)
    }

    /// The same, but none if nonsense leads there too.
    pub fn alone_leading_to(
        &mut self,
        place: &Place,
        answers: impl IntoIterator<Item = String>,
        outcome: Outcome,
    ) -> Result<Vec<String>> {
        match self.leads_to(place, NONSENSE, outcome)? {
            true => Ok(Vec::new()),
            false => self.leading_to(place, answers, outcome),
        }
    }

    pub fn reply(&self, place: &Place, typed: &str) -> Option<Turn> {
        judge::reply_to(self.game(), place, typed)
    }

    /// An id that no other rule has, made from these words.
    pub fn new_id(&self, words: &str) -> String {
        let id = Vec::from_iter(read::words_and_numbers(words).into_iter().take(5)).join("-");
        let taken = Vec::from_iter(self.spec.rules.iter().map(|rule| &rule.id));
        let mut ids = [id.clone()]
            .into_iter()
            .chain((2..).map(|number| format!("{id}-{number}")));
        let is_free = |id: &String| !taken.contains(&id) && CheckId::try_from(id.clone()).is_err();
        ids.find(is_free).expect("the ids are endless")
    }

    pub fn add_rule(&mut self, name: &str, rule: String, test: Test) {
        let id = self.new_id(name);
        self.spec.rules.push(Rule { id, rule, test });
    }

    /// Adds the rule that each answer leads to the outcome, if there are any, and gives its id.
    pub fn add_answers(
        &mut self,
        name: &str,
        rule: String,
        place: &Place,
        answers: Vec<String>,
        outcome: Outcome,
    ) -> Option<String> {
        let answers: BTreeMap<_, _> = answers.into_iter().map(|typed| (typed, outcome)).collect();
        let id = (!answers.is_empty()).then(|| self.new_id(name))?;
        self.add_rule(name, rule, Test::Answers(place.clone(), answers));
        Some(id)
    }

    /// The same, for a rule that a handout may not ask for.
    pub fn add_extra(
        &mut self,
        name: &str,
        rule: String,
        place: &Place,
        answers: Vec<String>,
        outcome: Outcome,
    ) {
        let id = self.add_answers(name, rule, place, answers, outcome);
        self.extras.extend(id);
    }
}
