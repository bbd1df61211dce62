//! Searches for the way to the first guess, past menus, gates, names and bounds.

use std::collections::BTreeSet;

use guess_cli::game::Bounds;

use super::answers::{Answer, answers};
use super::prompt::{Likeness, are_hints, likeness, low_and_high};
use super::terms;
use crate::grade::play::{Recorder, Result};
use crate::grade::read;
use crate::grade::read::prompts::{self, Question};
use crate::grade::record::{
    Act, Exchange, Obstacle, Opening, Purpose, RangeSource, RunId, Setup, Step,
};
use crate::grade::rubric::Range;
use crate::program::{Excess, State};

const MOST_QUESTIONS: usize = 8;
const MOST_LAUNCHES: usize = 90;
const MOST_ANSWERS_AT_A_GUESS: usize = 6;
/// Each takes a whole time limit to see.
const MOST_HANGS: usize = 2;
/// Seeds to try before a program is taken never to ask for anything: one secret may skip its loop.
const STARTS: usize = 3;

/// Steps that have been taken, and how the screen that they lead to behaves.
#[derive(Clone)]
struct Path {
    steps: Vec<Step>,
    /// The program invited every answer.
    is_sure: bool,
    likeness: Likeness,
    /// The words of the prompt ask for a guess.
    is_worded: bool,
    run: RunId,
}

impl Path {
    fn gives(&self, bound: &str) -> bool {
        self.steps.iter().any(|step| step.answer.contains(bound))
    }

    /// `None` if it leads to no guess prompt.
    fn rank(&self) -> Option<(Likeness, bool)> {
        // After a number that was only a guess, a game with no hints goes on looking like one.
        let is_a_guess = |Step { question, answer }: &Step| {
            let is_number = answer.starts_with('{') || answer.parse::<i64>().is_ok();
            is_number
                && prompts::asks_for_guess(question)
                && prompts::question(question, question).is_none()
        };
        let is_midgame = self.likeness != Likeness::Hints && self.steps.iter().any(is_a_guess);
        (self.likeness != Likeness::None && !is_midgame).then_some((self.likeness, self.is_worded))
    }

    /// The exchange of its run that the steps led to.
    fn asked_at(&self) -> usize {
        self.steps
            .iter()
            .map(|step| step.answer.split('\n').count())
            .sum()
    }
}

struct Search<'a, 'r> {
    recorder: &'a mut Recorder<'r>,
    setup: Setup,
    /// The bounds that we give, and whether the rubric settles them.
    blank: Opening,
    /// Screens whose answers have all been tried.
    explored: BTreeSet<(String, bool, bool)>,
    best: Option<Path>,
    /// The first path of likeliest answers on which the program crashed.
    crashed: Option<Path>,
    /// The first question that we found no way past.
    stuck: Option<Obstacle>,
}

pub fn learn(recorder: &mut Recorder<'_>) -> Result {
    let mut blank = Opening::default();
    if let Range::Between(min, max) = recorder.spec.terms.game.range {
        (blank.bounds, blank.range) = (
            Bounds::new(min, max).unwrap_or(blank.bounds),
            RangeSource::Agreed,
        );
    }
    let setup = Setup::seeded(Purpose::Opening, 0);
    let mut search = Search {
        recorder,
        setup,
        blank,
        explored: BTreeSet::new(),
        best: None,
        crashed: None,
        stuck: None,
    };
    for attempt in 0..STARTS {
        search.setup = Setup::seeded(Purpose::Opening, attempt);
        search.visit(Vec::new(), true, true)?;
        if search
            .recorder
            .record
            .runs
            .last()
            .is_some_and(|run| run.exchanges[0].is_waiting())
            || search.crashed.is_some()
        {
            break;
        }
    }
    let Search {
        recorder,
        setup,
        blank,
        best,
        crashed,
        stuck,
        ..
    } = search;
    // Where the likeliest answers crash it, a prompt that only looks like a guess's is no way in.
    let best = best.filter(|best| {
        best.likeness > Likeness::Worded
            || crashed
                .as_ref()
                .is_none_or(|crashed| crashed.steps.len() <= best.steps.len())
    });
    let Some(path) = best
        .as_ref()
        .or(crashed.as_ref().filter(|crashed| crashed.is_sure))
    else {
        recorder.record.protocol.opening.is_sure = stuck.is_none();
        return Err(stuck.unwrap_or(Obstacle::Broken));
    };
    let opening = Opening {
        steps: path.steps.clone(),
        is_sure: path.is_sure,
        ..blank
    };
    recorder.record.protocol.opening = opening;
    if best.is_none() {
        let bounds = recorder.bounds();
        return recorder
            .launch(&setup, |session| session.pass_opening(bounds))
            .and(Err(Obstacle::Broken));
    }
    terms::settle(recorder, &setup, path.run, path.likeness == Likeness::Hints)
}

impl Search<'_, '_> {
    /// Takes the steps, and types `guesses` of the range that has then been stated.
    /// Returns the screen that the steps led to, and the replies.
    fn probe(
        &mut self,
        steps: &[Step],
        setup: &Setup,
        guesses: &[usize],
    ) -> Result<(Exchange, Vec<Exchange>)> {
        let blank = Opening {
            steps: steps.to_vec(),
            ..self.blank.clone()
        };
        self.recorder.launch(setup, |session| {
            steps
                .iter()
                .try_for_each(|step| session.answer(Act::Trial, step, blank.bounds))?;
            let asked = session.run.last().clone();
            let ends = low_and_high(terms::likely_bounds(
                &blank,
                &session.run,
                session.run.latest(),
            ));
            let mut replies = Vec::new();
            for &end in guesses {
                session.say(Act::Trial, ends[end])?;
                replies.push(session.run.last().clone());
            }
            Ok((asked, replies))
        })
    }

    fn is_spent(&self) -> bool {
        let runs = &self.recorder.record.runs;
        let hangs = runs.iter().filter(|run| {
            matches!(
                run.last().state,
                State::Stopped(
                    Excess::Time(_) | Excess::TimePrinting(_) | Excess::ProcessorTime(_)
                )
            )
        });
        runs.len() >= MOST_LAUNCHES || hangs.count() >= MOST_HANGS
    }

    /// Explores what these steps lead to, and tells whether that ends the search.
    /// `is_first` says that each was the likeliest answer to its question.
    fn visit(&mut self, steps: Vec<Step>, is_sure: bool, is_first: bool) -> Result<bool> {
        let (setup, spec) = (self.setup.clone(), self.recorder.spec);
        let (asked, replies) = self.probe(&steps, &setup, &[0, 1])?;
        let line = read::last_line(&asked.printed);
        let mut path = Path {
            steps,
            is_sure,
            likeness: Likeness::Hints,
            is_worded: prompts::asks_for_guess(line),
            run: self.recorder.latest(),
        };
        if !asked.is_waiting() {
            if is_first && read::crash(&asked).is_some() {
                self.crashed.get_or_insert(path);
            }
            return Ok(false);
        }
        // What follows a name may be a greeting that tells of the hints to come.
        let is_name = prompts::question(&asked.printed, line) == Some(Question::Name);
        let is_hinted = !is_name && are_hints([&replies[0], &replies[1]], &spec.words);
        if !is_hinted && !self.is_new(&path, &asked) {
            return Ok(false);
        }
        let is_repeated = path.steps.iter().any(|step| step.is_asked(&asked));
        let taught = spec.terms.opening.iter().find(|taught| {
            !is_repeated
                && line
                    .to_lowercase()
                    .contains(&taught.question.to_lowercase())
        });
        if taught.is_some() {
            path.likeness = Likeness::None;
        } else if !is_hinted {
            path.likeness = self.likeness(&path, &asked, &replies)?;
        }
        if path.rank() > self.best.as_ref().and_then(Path::rank) {
            self.best = Some(path.clone());
        }
        let is_due =
            path.likeness != Likeness::Hints && self.asks_answered(&path) < spec.terms.asks.len();
        let is_settled = !is_due && self.is_settled(&path, &asked, &replies[0], is_first);
        if is_settled || path.steps.len() == MOST_QUESTIONS {
            return Ok(is_settled);
        }

        let answers = match taught {
            Some(taught) => vec![Answer {
                text: taught.answer.clone(),
                is_invited: true,
            }],
            None => self.answers(&path, &asked, &replies),
        };
        for (at, answer) in answers.into_iter().enumerate() {
            if self.is_spent() {
                break;
            }
            let step = Step {
                question: read::prompt_shape(&asked.printed),
                answer: answer.text,
            };
            let steps = [&path.steps[..], &[step]].concat();
            let is_likeliest = is_first && at == 0 && path.likeness == Likeness::None;
            if self.visit(steps, is_sure && answer.is_invited, is_likeliest)? {
                return Ok(true);
            }
        }
        self.stuck
            .get_or_insert(Obstacle::NoWayIn(path.run, path.asked_at()));
        Ok(false)
    }

    /// Whether the path leads to a screen that is worth exploring, which it then no longer is.
    fn is_new(&mut self, path: &Path, asked: &Exchange) -> bool {
        if asked.is_ignored_enter() {
            return false;
        }
        let screen = (
            read::shape(&asked.printed),
            path.gives("{min}"),
            path.gives("{max}"),
        );
        // The two bounds, or two names, may be asked for in the same words.
        let may_repeat =
            |last: &Step| last.is_asked(asked) && ["{min}", "Player"].contains(&&*last.answer);
        match path
            .steps
            .iter()
            .filter(|step| step.is_asked(asked))
            .count()
        {
            0 => self.explored.insert(screen),
            1 => path.steps.last().is_some_and(may_repeat) && !prompts::is_refusal(&asked.printed),
            _ => false,
        }
    }

    /// Whether no other path could be better. `reply` is to a low number.
    fn is_settled(&self, path: &Path, asked: &Exchange, reply: &Exchange, is_first: bool) -> bool {
        let spec = self.recorder.spec;
        let looks_the_part = path.is_worded
            || !read::figures::ranges(&asked.printed).is_empty()
            || spec.terms.game.hint_threshold != 0;
        // Our answers may have left it a range of one number.
        let is_one_way = !path.steps.is_empty()
            && read::direction(&read::clauses(&reply.printed), &spec.words).is_some();
        match path.likeness {
            Likeness::Hints | Likeness::OneChance => true,
            Likeness::Absorbs => {
                looks_the_part && path.is_sure && (is_first || !path.gives("{max}")) && !is_one_way
            }
            Likeness::Worded | Likeness::None => false,
        }
    }

    /// The answers that are worth a try, given how the screen took two numbers.
    fn answers(&self, path: &Path, asked: &Exchange, replies: &[Exchange]) -> Vec<Answer> {
        let (text, line) = (&asked.printed, read::last_line(&asked.printed));
        let code = self.recorder.record.code.as_deref().unwrap_or_default();
        let wants_bounds = self.recorder.spec.terms.game.range == Range::Asked;
        let mut answers = answers(text, code, &path.steps, wants_bounds);
        // Where one number leads on to another question, a second would answer that one unseen.
        let leads_on = |reply: &Exchange| {
            let next = read::prompt_shape(&reply.printed);
            reply.is_waiting()
                && !next.is_empty()
                && next != read::shape(line)
                && !prompts::is_refusal(&reply.printed)
        };
        if replies.iter().all(leads_on) {
            answers.retain(|answer| {
                !answer.text.contains('{') || ["{min}", "{max}"].contains(&&*answer.text)
            });
        }
        // At a prompt that takes guesses, a number would only spend one.
        let is_last_guess = path.likeness == Likeness::Worded
            && !replies[0].is_waiting()
            && read::crash(&replies[0]).is_none()
            && prompts::question(text, line).is_none();
        if path.likeness == Likeness::Absorbs || is_last_guess {
            answers.retain(|answer| {
                !answer.text.contains('{')
                    && (answer.is_invited || answer.text.parse::<i64>().is_err())
            });
            answers.truncate(MOST_ANSWERS_AT_A_GUESS);
        }
        // A question of the program's own, in words that we do not know, may have taken the last one.
        let asks = &self.recorder.spec.terms.asks;
        let is_spent = self.asks_answered(path) == asks.len();
        let due = asks.get(self.asks_answered(path)).or(asks.last());
        let is_open = path.likeness == Likeness::None
            && prompts::question(text, line) != Some(Question::HowMany);
        if let Some(ask) = due.filter(|_| !is_spent || is_open) {
            answers.retain(|answer| answer.text != ask.answer);
            let is_aside =
                prompts::is_aside(text) && read::shape(line) != read::shape(&ask.question);
            let at = answers
                .iter()
                .take_while(|answer| is_aside && answer.is_invited)
                .count();
            let (text, is_invited) = (ask.answer.clone(), !is_aside);
            answers.insert(at, Answer { text, is_invited });
        }
        answers
    }

    /// How many of the assignment's own questions the path has answered.
    fn asks_answered(&self, path: &Path) -> usize {
        let mut steps = path.steps.iter();
        let asks = self.recorder.spec.terms.asks.iter();
        asks.take_while(|ask| steps.any(|step| step.answer == ask.answer))
            .count()
    }

    /// Gives the low and the high number a run each, with the secret aimed between them.
    fn likeness(
        &mut self,
        path: &Path,
        asked: &Exchange,
        replies: &[Exchange],
    ) -> Result<Likeness> {
        let words = &self.recorder.spec.words;
        let run = &self.recorder.record.runs[path.run];
        let at = path.asked_at();
        let bounds = terms::likely_bounds(
            &Opening {
                steps: path.steps.clone(),
                ..self.blank.clone()
            },
            run,
            at,
        );
        let draws = run.draws(at);
        let setup = terms::aimed(self.setup.clone(), &draws, bounds, 50);
        let [low, second] =
            match setup == self.setup || matches!(replies[0].state, State::Stopped(_)) {
                true => [replies[0].clone(), replies[1].clone()],
                false => self
                    .probe(&path.steps, &setup, &[0, 1])?
                    .1
                    .try_into()
                    .unwrap_or_else(|_| unreachable!("two were typed")),
            };
        let high = match low.state {
            State::Stopped(_) => low.clone(),
            _ => self.probe(&path.steps, &setup, &[1])?.1.remove(0),
        };
        let likeness = likeness(asked, [&low, &high], &second, words);
        let said = |reply: &Exchange| read::clauses(read::own_words(reply));
        if likeness == Likeness::Hints
            || setup == self.setup
            || said(&low) == said(&high)
            || !(low.is_waiting() && high.is_waiting())
        {
            return Ok(likeness);
        }
        // A prompt that changes with each turn is known by the secret: above the high number, that is low too.
        let raised = terms::aimed(self.setup.clone(), &draws, bounds, 100);
        let beneath = self.probe(&path.steps, &raised, &[1])?.1.remove(0);
        Ok(if said(&beneath) == said(&low) {
            Likeness::Hints
        } else {
            likeness
        })
    }
}
