//! The way from a program's start to its first guess.

use guess_cli::game::Bounds;

use super::dice::TYPED;
use crate::grade::lab::{Lab, Result};
use crate::grade::read::prompts::{self, Question};
use crate::grade::read::{figures, menu};
use crate::grade::record::Setup;
use crate::grade::rubric::{OpeningAnswer, SECRET};
use crate::grade::turn::Turn;

/// A question and its answer.
#[derive(Clone, Debug)]
pub struct Step {
    /// Where it was first asked.
    pub asked: Turn,
    /// A newline parts two lines; `{min}` and `{max}` are the bounds, and `{secret}` a secret of our choice.
    pub answer: String,
    /// The assignment's own answer, if this is how the program spells that.
    pub translates: Option<String>,
}

#[derive(Clone, Debug)]
pub struct Opening {
    pub steps: Vec<Step>,
    /// The program invited each answer, or a guess's reply has shown that they lead to its game.
    pub is_sure: bool,
    pub bounds: Bounds,
    pub range: RangeSource,
}

/// Where the bounds that we play within come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RangeSource {
    /// The rubric, the program's words or our answers settle both.
    Agreed,
    /// We gave the top, and nothing settles the bottom.
    TopOnly,
    /// Two numbers among words that we do not know look like a range, or it states several.
    Presumed,
    Unstated,
}

impl Step {
    pub fn stands_for(&self) -> &str {
        self.translates.as_ref().unwrap_or(&self.answer)
    }

    pub fn is_asked(&self, turn: &Turn) -> bool {
        turn.is_waiting() && !turn.prompt.is_empty() && turn.prompt == self.asked.prompt
    }

    /// Whether the question's numbers are not about its answer, as in "I pick from 1 to 50. Ready?".
    fn is_about_the_game(&self) -> bool {
        let (text, line) = (&self.asked.text, self.asked.line());
        let mut ranges = figures::ranges(line)
            .into_iter()
            .chain(figures::presumed_range(line));
        menu::entries(text).is_empty()
            && match prompts::question(text, line) {
                Some(question) => matches!(question, Question::Pause | Question::YesOrNo),
                None => self
                    .answer
                    .parse()
                    .is_ok_and(|answer| ranges.next().is_some_and(|range| !range.contains(answer))),
            }
    }

    pub fn take(&self, lab: &Lab<'_>, turn: &Turn, bounds: Bounds) -> Result<Turn> {
        let chance = &turn.setup.chance;
        let value = chance
            .forced
            .get(&TYPED)
            .filter(|_| turn.place.1 == self.asked.place.1)
            .copied();
        let unforced =
            || crc32fast::hash(format!("{} {}", chance.seed, turn.place.1).as_bytes()).into();
        let secret = bounds
            .min()
            .saturating_add_unsigned(value.unwrap_or_else(unforced) % (bounds.width() + 1));
        let figures = [
            ("{min}", bounds.min()),
            ("{max}", bounds.max()),
            (SECRET, secret),
        ];
        let answer = figures
            .iter()
            .fold(self.answer.clone(), |answer, (name, figure)| {
                answer.replace(name, &figure.to_string())
            });
        answer
            .split('\n')
            .try_fold(turn.clone(), |turn, line| lab.say(&turn, line))
    }
}

impl Opening {
    /// Starts the program, and answers its questions.
    pub fn play(&self, lab: &Lab<'_>, setup: &Setup, bounds: Bounds) -> Result<Turn> {
        self.play_from(lab, lab.start(setup)?, bounds)
    }

    pub fn play_from(&self, lab: &Lab<'_>, mut start: Turn, bounds: Bounds) -> Result<Turn> {
        start.is_invited = self.is_sure;
        self.steps
            .iter()
            .try_fold(start, |turn, step| step.take(lab, &turn, bounds))
    }

    /// The lines that are typed.
    pub fn length(&self) -> usize {
        self.steps
            .iter()
            .map(|step| step.answer.split('\n').count())
            .sum()
    }

    /// Whether an answer holds this name, such as `{max}`.
    pub fn gives(&self, name: &str) -> bool {
        self.steps.iter().any(|step| step.answer.contains(name))
    }

    pub fn gives_both_bounds(&self) -> bool {
        self.gives("{min}") && self.gives("{max}")
    }

    /// The step that took the answer to one of the assignment's questions, and whether no other could be meant.
    pub fn step_for(&self, asks: &[OpeningAnswer], question: &str) -> Option<(usize, bool)> {
        let answer = &asks.iter().find(|ask| ask.question == question)?.answer;
        let alike: Vec<_> = asks.iter().filter(|ask| ask.answer == *answer).collect();
        let steps = (0..self.steps.len()).filter(|&step| self.steps[step].stands_for() == answer);
        let of_levels = Vec::from_iter(
            steps
                .clone()
                .filter(|&step| prompts::names_a_level(&self.steps[step].asked.text)),
        );
        let is_each = steps.clone().count() == alike.len();
        // A program's own questions, such as a first menu, tend to come before the assignment's.
        let (_, step) = alike
            .iter()
            .rev()
            .zip(steps.rev())
            .find(|(ask, _)| ask.question == question)?;
        Some((step, is_each || of_levels == [step]))
    }

    /// What was printed on the way to `start`, less the menu entries that we passed over. The latest is first.
    pub fn texts(&self, start: &Turn) -> Vec<String> {
        // Before a bound, talk of a range is only an example.
        let steps = self
            .steps
            .iter()
            .rev()
            .filter(|step| !step.answer.contains('{'));
        let earlier = steps.flat_map(|step| match step.is_about_the_game() {
            true => [String::new(), step.asked.text.clone()],
            false => menu::what_applies(&step.asked.text, &step.answer),
        });
        [start.text.clone()].into_iter().chain(earlier).collect()
    }

    /// Numbers of guesses that the program says the player has, or else that it asked us for.
    pub fn announced_limits(&self, start: &Turn) -> Vec<usize> {
        let given = self
            .steps
            .iter()
            .filter(|step| prompts::asks_for_a_limit(&step.asked.prompt));
        let told = self
            .texts(start)
            .iter()
            .map(|text| figures::announced_limits(text))
            .find(|limits| !limits.is_empty());
        told.unwrap_or_else(|| given.filter_map(|step| step.answer.parse().ok()).collect())
    }
}

/// In a narrower range the ends themselves must serve, to leave secrets between the two guesses.
pub const ROOMY: u64 = 5;

/// A guess near each end. Some programs refuse the very ends.
pub fn low_and_high(bounds: Bounds) -> [i64; 2] {
    let inset = i64::from(bounds.width() >= ROOMY);
    [bounds.min() + inset, bounds.max() - inset]
}
