//! The way from a program's start to its first guess, once that has been found.

use guess_cli::game::Bounds;

use super::{Stage, Talk};
use crate::grade::halt::Halt;
use crate::grade::read;
use crate::grade::steer::Draw;

/// A question and its answer.
#[derive(Clone, Debug)]
pub(super) struct Step {
    /// The shape of the question's last line.
    pub question: String,
    /// A newline parts two lines; `{min}` and `{max}` are the bounds.
    pub answer: String,
}

#[derive(Clone, Debug)]
pub struct Opening {
    pub(super) steps: Vec<Step>,
    /// "Guess again? (y/n)", for a program that asks it after each miss.
    pub(super) interjection: Option<Step>,
    pub bounds: Bounds,
    /// The rubric, the program or our answers settle both bounds.
    pub bounds_known: bool,
    /// Numbers of guesses that the program says the player has.
    pub announced_limits: Vec<usize>,
}

impl Opening {
    pub(super) fn asks_bottom(&self) -> bool {
        self.steps.iter().any(|step| step.answer.contains("{min}"))
    }

    pub fn asks_top(&self) -> bool {
        self.steps.iter().any(|step| step.answer.contains("{max}"))
    }

    /// Starts the program, and plays up to the first guess.
    pub(super) fn start<'a>(&self, stage: &'a Stage<'a>, draws: &[Draw]) -> Result<Talk<'a>, Halt> {
        let mut talk = stage.start(draws)?;
        self.pass(&mut talk, self.bounds)?;
        Ok(talk)
    }

    /// Answers the questions of a program that has just started.
    pub(super) fn pass(&self, talk: &mut Talk<'_>, bounds: Bounds) -> Result<(), Halt> {
        for step in &self.steps {
            step.take(talk, bounds)?;
        }
        Ok(())
    }

    /// Answers those that it asks again before a later game.
    pub(super) fn pass_again(&self, talk: &mut Talk<'_>, bounds: Bounds) -> Result<(), Halt> {
        for step in &self.steps {
            if step.is_asked(talk) {
                step.take(talk, bounds)?;
            }
        }
        Ok(())
    }

    pub(super) fn is_asked(&self, talk: &Talk<'_>) -> bool {
        self.steps.iter().any(|step| step.is_asked(talk))
    }

    /// Notes that the latest question only asks whether to go on guessing.
    pub(super) fn note_interjection(&mut self, talk: &Talk<'_>, answer: String) {
        self.interjection = Some(Step::new(talk, answer));
    }

    /// Says yes, if that question is being asked.
    pub(super) fn go_on(&self, talk: &mut Talk<'_>) -> Result<(), Halt> {
        match &self.interjection {
            Some(step) if step.is_asked(talk) => step.take(talk, self.bounds),
            _ => Ok(()),
        }
    }
}

impl Step {
    /// For the question that is being asked.
    pub fn new(talk: &Talk<'_>, answer: String) -> Self {
        let question = read::prompt_shape(talk.last());
        Self { question, answer }
    }

    pub fn is_asked(&self, talk: &Talk<'_>) -> bool {
        let same = !self.question.is_empty() && read::prompt_shape(talk.last()) == self.question;
        talk.is_waiting() && same
    }

    pub fn take(&self, talk: &mut Talk<'_>, bounds: Bounds) -> Result<(), Halt> {
        let answer = self.answer.replace("{min}", &bounds.min().to_string());
        let answer = answer.replace("{max}", &bounds.max().to_string());
        for line in answer.split('\n') {
            talk.say(line)?;
        }
        Ok(())
    }
}
