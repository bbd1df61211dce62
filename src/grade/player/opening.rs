//! The way from a program's start to its first guess: name, level, bounds.

use guess_cli::game::Bounds;

use super::{Player, Stage, Talk, along};
use crate::grade::checks::Id;
use crate::grade::halt::{Halt, Kind};
use crate::grade::pattern::re;
use crate::grade::read::prompts::{self, Question};
use crate::grade::read::{self, figures};
use crate::grade::rubric::Range;
use crate::grade::steer::Draw;

const MAX_QUESTIONS: usize = 8;

/// Answers to try, in order. A newline parts two lines; `{min}` and `{max}` are the bounds.
fn answers_to(question: Question) -> &'static [&'static str] {
    match question {
        Question::Name => &["Player"],
        Question::Pause => &[""],
        Question::YesOrNo => &["y", "yes", "Y", "1"],
        Question::Menu => &["1", "easy", "Easy", "e", "E", "a", "A", "play"],
        Question::Level => &["{max}", "1", "easy"],
        Question::BothBounds => &[
            "{min} {max}",
            "{min}\n{max}",
            "{min}-{max}",
            "{min},{max}",
            "{max}",
        ],
        Question::LowerBound => &["{min}"],
        Question::UpperBound => &["{max}"],
        Question::HowMany => &["10", "5", "1"],
    }
}

#[derive(Clone, Debug)]
struct Step {
    /// The shape of the question's last line.
    question: String,
    answer: String,
}

#[derive(Clone, Debug)]
pub struct Opening {
    steps: Vec<Step>,
    /// "Guess again? (y/n)", for a program that asks it after each miss.
    interjection: Option<Step>,
    pub bounds: Bounds,
    /// The rubric, the program or our answers settle both bounds.
    pub bounds_known: bool,
    /// Numbers of guesses that the program says the player has.
    pub announced_limits: Vec<usize>,
}

impl Opening {
    pub fn find(stage: &Stage<'_>) -> Result<Self, Halt> {
        let range = stage.rubric.game.range;
        let fixed = match range {
            Range::Between(min, max) => Bounds::new(min, max),
            _ => None,
        };
        let mut opening = Self {
            steps: Vec::new(),
            interjection: None,
            bounds: fixed.unwrap_or(Bounds::USUAL),
            bounds_known: fixed.is_some(),
            announced_limits: Vec::new(),
        };
        loop {
            let talk = opening.start(stage, &[])?;
            if !talk.is_waiting() {
                return Err(talk
                    .fail(format!(
                        "the program {} before it read a guess",
                        talk.state()
                    ))
                    .of(Id::Runs));
            }
            opening.read_terms(&talk, fixed.is_some());
            let answers = opening.answers_for(stage, &talk)?;
            if answers.is_empty() {
                if range == Range::Asked && !opening.asks_bounds() {
                    return Err(talk
                        .fail("it asks for a guess without asking for both bounds")
                        .of(Id::Bounds));
                }
                opening.find_unstated_top(stage)?;
                return Ok(opening);
            }
            opening.add_step(stage, &talk, answers)?;
        }
    }

    pub fn asks_bounds(&self) -> bool {
        self.has_answered("{min}") && self.has_answered("{max}")
    }

    pub fn has_answered(&self, bound: &str) -> bool {
        self.steps.iter().any(|step| step.answer.contains(bound))
    }

    pub(super) fn start<'a>(&self, stage: &'a Stage<'a>, draws: &[Draw]) -> Result<Talk<'a>, Halt> {
        let mut talk = stage.start(draws)?;
        self.pass(&mut talk, self.bounds)?;
        Ok(talk)
    }

    /// Answers the questions of a program that has just started.
    pub(super) fn pass(&self, talk: &mut Talk<'_>, bounds: Bounds) -> Result<(), Halt> {
        self.steps
            .iter()
            .try_for_each(|step| step.take(talk, bounds))
    }

    /// Answers those that it asks again before a later game. Tells whether there were any.
    pub(super) fn pass_again(&self, talk: &mut Talk<'_>, bounds: Bounds) -> Result<bool, Halt> {
        let before = talk.log.latest();
        for step in &self.steps {
            if step.is_asked(talk) {
                step.take(talk, bounds)?;
            }
        }
        Ok(talk.log.latest() != before)
    }

    pub(super) fn is_asked(&self, talk: &Talk<'_>) -> bool {
        self.steps.iter().any(|step| step.is_asked(talk))
    }

    /// Notes that the latest question only asks whether to go on guessing.
    pub(super) fn note_interjection(&mut self, talk: &Talk<'_>, answer: String) {
        let question = read::shape(read::last_line(talk.last()));
        self.interjection = Some(Step { question, answer });
    }

    /// Says yes, if that question is being asked.
    pub(super) fn go_on(&self, talk: &mut Talk<'_>) -> Result<(), Halt> {
        let asked = self
            .interjection
            .as_ref()
            .filter(|step| step.is_asked(talk));
        asked.map_or(Ok(()), |step| step.take(talk, self.bounds))
    }

    /// What to try on the latest prompt; nothing if it asks for the first guess.
    fn answers_for(&self, stage: &Stage<'_>, talk: &Talk<'_>) -> Result<Vec<String>, Halt> {
        let (text, rubric) = (talk.last(), stage.rubric);
        let line = read::last_line(text);
        let unasked = |known: &&crate::grade::rubric::OpeningAnswer| {
            !self
                .steps
                .iter()
                .any(|step| step.answer == known.answer && step.is_asked(talk))
        };
        let mut taught = rubric.opening.iter().filter(unasked);
        if let Some(known) =
            taught.find(|known| line.to_lowercase().contains(&known.question.to_lowercase()))
        {
            return Ok(vec![known.answer.clone()]);
        }
        let mut question = prompts::question(text, line);
        if question.is_none() && prompts::asks_for_guess(line) {
            return Ok(Vec::new());
        }
        if rubric.game.range == Range::Asked && !self.asks_bounds() {
            let next = if self.has_answered("{min}") {
                Question::UpperBound
            } else {
                Question::LowerBound
            };
            question = question.or(Some(next));
        } else if let Some(verdict) = self.probe(stage, talk, question.is_some())? {
            question = verdict;
        }
        let spelled = prompts::yes_and_no(line).filter(|_| question == Some(Question::YesOrNo));
        let usual = question
            .map_or(&[][..], answers_to)
            .iter()
            .map(|&answer| answer.into());
        Ok(spelled
            .map(|(yes, _)| yes)
            .into_iter()
            .chain(usual)
            .collect())
    }

    /// Types each bound at the prompt, to see whether it takes them for guesses.
    /// `None` leaves the matter to the prompt's words.
    fn probe(
        &self,
        stage: &Stage<'_>,
        talk: &Talk<'_>,
        recognised: bool,
    ) -> Result<Option<Option<Question>>, Halt> {
        let draws = [Player::draw_for(self.bounds, along(self.bounds, 50))];
        let reply_to = |bound: i64| self.start(stage, &draws)?.say(&bound.to_string());
        let (low, high) = match (reply_to(self.bounds.min()), reply_to(self.bounds.max())) {
            (Ok(low), Ok(high)) => (low, high),
            (Err(halt), _) | (_, Err(halt)) if halt.kind == Kind::Unjudged => return Err(halt),
            _ => return Ok(None),
        };
        let words = &stage.rubric.words;
        let [low_clauses, high_clauses] = [&low, &high].map(|reply| read::clauses(reply));
        let said = [&low_clauses, &high_clauses].map(|clauses| read::direction(clauses, words));
        let differ = low_clauses != high_clauses;
        let won =
            read::congratulates(&low_clauses, words) != read::congratulates(&high_clauses, words);
        let hinted = said.iter().all(Option::is_some) && said[0] != said[1];
        let prompt = |text| read::shape(read::last_line(text));
        if hinted || (won && said.iter().any(Option::is_some)) {
            Ok(Some(None))
        } else if recognised {
            Ok(None)
        } else if differ
            || said[0].is_some()
            || stage.rubric.game.hint_threshold != 0
            || prompt(&low) == prompt(talk.last())
        {
            Ok(Some(None))
        } else {
            // It moved on to something else, whatever we typed.
            let then_ends = !self
                .start(stage, &draws)
                .and_then(|mut talk| talk.say("1").map(|_| talk.is_waiting()))?;
            let asks_on = !then_ends
                && !low_clauses.is_empty()
                && (prompts::asks_for_guess(&low) || !low.ends_with('\n'));
            Ok(Some(asks_on.then_some(Question::Level)))
        }
    }

    /// Keeps the first of `answers` that the program accepts.
    fn add_step(
        &mut self,
        stage: &Stage<'_>,
        asked: &Talk<'_>,
        answers: Vec<String>,
    ) -> Result<(), Halt> {
        let line = read::last_line(asked.last());
        let only_one = answers.len() == 1;
        for answer in answers
            .into_iter()
            .filter(|_| self.steps.len() < MAX_QUESTIONS)
            .collect::<Vec<_>>()
        {
            let step = Step {
                question: read::shape(line),
                answer,
            };
            let mut talk = self.start(stage, &[])?;
            match step.take(&mut talk, self.bounds) {
                // There was no other way to answer, so the fault is the program's.
                Err(halt) if only_one || halt.kind == Kind::Unjudged => return Err(halt),
                Err(_) => continue,
                Ok(()) => {}
            }
            let refusal = re!(r"(?i)invalid|not (a )?valid|unknown|must be|try again")
                .is_match(talk.last())
                && !prompts::asks_for_guess(read::last_line(talk.last()));
            let repeated = step.is_asked(&talk) && !(only_one && step.answer == "{min}");
            if talk.is_waiting() && !refusal && !repeated {
                self.steps.push(step);
                return Ok(());
            }
        }
        let reason = format!(
            "found no answer to the question {line:?}; a rubric can give one under `opening`"
        );
        Err(Halt::unjudged(reason).showing(asked.log.evidence(&[])))
    }

    /// Takes the range and the limit from what has been printed, latest first.
    fn read_terms(&mut self, talk: &Talk<'_>, fixed: bool) {
        let mut texts = vec![talk.last().to_owned()];
        let mut at = talk.log.latest();
        for step in self.steps.iter().rev() {
            at -= step.answer.split('\n').count();
            texts.push(step.what_applies(talk.log.printed(at)));
        }
        let limits = texts.iter().map(|text| figures::announced_limits(text));
        self.announced_limits = limits
            .into_iter()
            .find(|limits| !limits.is_empty())
            .unwrap_or_default();
        if fixed {
            return;
        }
        let pending = prompts::question(talk.last(), read::last_line(talk.last())).is_some();
        let widest = |text: &String| {
            figures::ranges(text)
                .into_iter()
                .max_by_key(|range| range.width())
        };
        // Once we have been asked for a bound, earlier talk of a range was only an example.
        let (asked_top, asked_both) = (self.has_answered("{max}"), self.asks_bounds());
        let stated = texts
            .iter()
            .take(if asked_top { 1 } else { usize::MAX })
            .find_map(widest);
        let stated = stated
            .filter(|range| !asked_both && (!asked_top || range.max() == Bounds::USUAL.max()));
        self.bounds = stated
            .filter(|_| !pending || !asked_top)
            .unwrap_or(Bounds::USUAL);
        self.bounds_known = stated.is_some() || asked_both;
    }

    /// For a program that names no range: looks for a guess that is always too high.
    fn find_unstated_top(&mut self, stage: &Stage<'_>) -> Result<(), Halt> {
        if self.bounds_known || self.has_answered("{max}") {
            return Ok(());
        }
        let reply_to = |guess: i64| {
            let mut talk = self.start(stage, &[])?;
            talk.say(&guess.to_string())
                .map(|reply| read::clauses(&reply))
        };
        let too_low = [reply_to(1)?, reply_to(1)?];
        for top in [100, 1000, 10_000] {
            let replies: Vec<_> = (0..4).map(|_| reply_to(top)).collect::<Result<_, _>>()?;
            if too_low[0] != too_low[1] || !replies.contains(&too_low[0]) {
                self.bounds = Bounds::new(1, top).unwrap_or(self.bounds);
                break;
            }
        }
        Ok(())
    }
}

impl Step {
    fn is_asked(&self, talk: &Talk<'_>) -> bool {
        talk.is_waiting()
            && !self.question.is_empty()
            && read::shape(read::last_line(talk.last())) == self.question
    }

    fn take(&self, talk: &mut Talk<'_>, bounds: Bounds) -> Result<(), Halt> {
        let answer = self.answer.replace("{min}", &bounds.min().to_string());
        let answer = answer.replace("{max}", &bounds.max().to_string());
        answer
            .split('\n')
            .try_for_each(|line| talk.say(line).map(drop))
    }

    /// Of the text that led to this step, the part that holds for our answer:
    /// not the question itself, nor the entries of a menu that we passed over.
    fn what_applies(&self, text: &str) -> String {
        let entries = re!(
            r"(?i)(?:^|\s)[\[(]?(?:[1-9a-e][\]).:=]|[1-9] +(?:-|=|for) ) *[a-z]|\b(?:easy|medium|normal|hard)\b"
        );
        let mut starts: Vec<_> = entries.find_iter(text).map(|entry| entry.start()).collect();
        starts.dedup_by(|later, earlier| *later - *earlier < 8);
        match starts[..] {
            // Our answers to a menu all choose its first entry.
            [first, second, ..]
                if ["1", "easy", "e", "a"].contains(&&*self.answer.to_lowercase()) =>
            {
                let (entry, banner) = (&text[first..second], &text[..first]);
                if figures::ranges(entry).is_empty() {
                    format!("{banner}{entry}")
                } else {
                    entry.into()
                }
            }
            [first, _, ..] => text[..first].into(),
            _ => text
                .trim_end()
                .strip_suffix(read::last_line(text))
                .unwrap_or(text)
                .into(),
        }
    }
}
