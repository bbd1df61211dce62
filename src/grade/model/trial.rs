//! The solution under a rubric that is still growing.

use std::collections::BTreeMap;

use anyhow::{Result, bail};

use crate::grade::build::Built;
use crate::grade::check::CheckId;
use crate::grade::judge::{self, Finding, Judged};
use crate::grade::play::Recorder;
use crate::grade::read::{self, figures, prompts};
use crate::grade::record::{Act, Exchange, Obstacle, Protocol, Purpose, Record};
use crate::grade::rubric::{Outcome, Place, Rule, Spec, Test};
use crate::grade::scenarios;

/// Text that no program gives a meaning.
pub const NONSENSE: &str = "cat";

/// The most words, and the most numbers, of the source that are tried at a prompt.
const LITERALS: usize = 24;

pub struct Solution<'a> {
    pub built: &'a Built<'a>,
    /// What building it found.
    pub blank: Record,
}

pub struct Trial<'a> {
    pub solution: &'a Solution<'a>,
    pub spec: Spec,
    pub record: Record,
    /// The ids of the rules for what the solution does beside the game itself.
    pub extras: Vec<String>,
}

impl<'a> Solution<'a> {
    /// Plays all that `spec` needs, from nothing.
    pub fn trial(&'a self, spec: Spec) -> Result<Trial<'a>> {
        let record = Record {
            terms: spec.terms.clone(),
            ..self.blank.clone()
        };
        let mut trial = Trial {
            solution: self,
            spec,
            record,
            extras: Vec::new(),
        };
        trial.play()?;
        Ok(trial)
    }

    fn code(&self) -> &str {
        self.blank.code.as_deref().unwrap_or_default()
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

/// The items in their order, each once.
pub fn distinct<T: PartialEq>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut kept = Vec::new();
    for item in items {
        if !kept.contains(&item) {
            kept.push(item);
        }
    }
    kept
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

impl Trial<'_> {
    pub fn protocol(&self) -> &Protocol {
        &self.record.protocol
    }

    /// Plays what the rubric has come to need.
    pub fn play(&mut self) -> Result<()> {
        let spec = self.spec.clone();
        self.with_recorder(&spec, scenarios::play)
    }

    /// That no game can be played is noted in the record. Any other obstacle is an error.
    pub fn with_recorder(
        &mut self,
        spec: &Spec,
        play: impl FnOnce(&mut Recorder<'_>) -> Result<(), Obstacle>,
    ) -> Result<()> {
        crate::program::interrupt::check()?;
        match play(&mut Recorder::new(
            self.solution.built,
            spec,
            &mut self.record,
        )) {
            Ok(()) => {}
            Err(obstacle @ (Obstacle::NoWayIn(..) | Obstacle::Broken)) => {
                self.record.obstacle = Some(obstacle)
            }
            Err(obstacle) => bail!("cannot play the solution: {obstacle}"),
        }
        Ok(())
    }

    pub fn findings(&self) -> Vec<Judged> {
        judge::judge(&self.record, &self.spec)
    }

    /// The checks that it passes.
    pub fn passed(&self) -> Vec<CheckId> {
        let passed = self
            .findings()
            .into_iter()
            .filter(|judged| judged.finding.is_pass());
        passed
            .filter_map(|judged| judged.id.try_into().ok())
            .collect()
    }

    /// The finding for the last rule that `add` puts into a rubric that has only the terms so far.
    pub fn try_alone(&mut self, add: impl FnOnce(&mut Spec)) -> Result<Finding> {
        let mut spec = Spec {
            terms: self.spec.terms.clone(),
            words: self.spec.words.clone(),
            is_scripted: self.spec.is_scripted,
            ..Spec::default()
        };
        add(&mut spec);
        self.with_recorder(&spec, scenarios::play)?;
        let judged = judge::judge(&self.record, &spec).pop();
        Ok(judged.map_or(Finding::NotApplicable, |judged| judged.finding))
    }

    pub fn try_test(&mut self, test: Test) -> Result<Finding> {
        let (id, rule) = Default::default();
        self.try_alone(|spec| spec.rules.push(Rule { id, rule, test }))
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

    /// The reply to an answer that has been tried.
    pub fn reply(&self, place: &Place, typed: &str) -> Option<&Exchange> {
        let purpose = Purpose::of_answer(place, typed, Outcome::AskedAgain);
        let mut runs = self.record.runs_for(purpose);
        runs.find_map(|(_, run)| Some(&run.exchanges[run.find(Act::Scripted).next()?]))
    }

    /// An id that no other rule has, made from these words.
    pub fn new_id(&self, words: &str) -> String {
        let id = Vec::from_iter(read::words_and_numbers(words).into_iter().take(5)).join("-");
        let rules = self.spec.rules.iter().map(|rule| &rule.id);
        let taken: Vec<_> = rules
            .chain(self.spec.transcripts.iter().map(|rule| &rule.id))
            .collect();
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
