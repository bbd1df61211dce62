//! Searches for the way to the first guess, past menus, gates, names and bounds.

use std::collections::BTreeSet;

use guess_cli::game::Bounds;

use super::answers::{Answer, answers};
use super::prompt::{Likeness, are_hints, likeness, low_and_high};
use super::terms;
use crate::grade::play::{Recorder, Result};
use crate::grade::read::{self, prompts};
use crate::grade::record::{
    Act, Exchange, Obstacle, Opening, Purpose, RangeSource, RunId, Setup, Step,
};
use crate::grade::rubric::Range;
use crate::program::{Excess, State};

const MOST_QUESTIONS: usize = 8;
const MOST_LAUNCHES: usize = 90;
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
                State::Stopped(Excess::Time(_) | Excess::ProcessorTime(_))
            )
        });
        runs.len() >= MOST_LAUNCHES || hangs.count() >= MOST_HANGS
    }

    /// Explores what these steps lead to, and tells whether that ends the search.
    /// `is_first` says that each was the likeliest answer to its question.
    fn visit(&mut self, steps: Vec<Step>, is_sure: bool, is_first: bool) -> Result<bool> {
        let (setup, words) = (self.setup.clone(), &self.recorder.spec.words);
        let (asked, replies) = self.probe(&steps, &setup, &[0, 1])?;
        let mut path = Path {
            steps,
            is_sure,
            likeness: Likeness::Hints,
            is_worded: prompts::asks_for_guess(read::last_line(&asked.printed)),
            run: self.recorder.latest(),
        };
        if !asked.is_waiting() {
            if is_first && read::crash(&asked).is_some() {
                self.crashed.get_or_insert(path);
            }
            return Ok(false);
        }
        // `cin` and its kin pass over an empty line, and go on waiting for the same answer.
        if asked.typed.as_deref() == Some("") && asked.printed.is_empty() {
            return Ok(false);
        }
        let (steps, line) = (path.steps.clone(), read::last_line(&asked.printed));
        let has = |bound| steps.iter().any(|step| step.answer.contains(bound));
        // The two bounds, or two names, may be asked for in the same words.
        let repeats = steps.iter().filter(|step| step.is_asked(&asked)).count();
        let may_repeat = repeats == 1
            && steps.last().is_some_and(|last| {
                last.is_asked(&asked) && ["{min}", "Player"].contains(&&*last.answer)
            });
        let is_hinted = are_hints([&replies[0], &replies[1]], words);
        let is_refused =
            !is_hinted && repeats != 0 && (!may_repeat || prompts::is_refusal(&asked.printed));
        if is_refused
            || !is_hinted
                && !self
                    .explored
                    .insert((read::shape(&asked.printed), has("{min}"), has("{max}")))
                && !may_repeat
        {
            return Ok(false);
        }
        let terms = &self.recorder.spec.terms;
        let taught = terms.opening.iter().find(|taught| {
            repeats == 0
                && line
                    .to_lowercase()
                    .contains(&taught.question.to_lowercase())
        });
        if taught.is_some() {
            path.likeness = Likeness::None;
        } else if !is_hinted {
            path.likeness = self.likeness(&path, &asked, &replies)?;
        }
        let states_range =
            !read::figures::ranges(&asked.printed).is_empty() || terms.game.hint_threshold != 0;
        let has_given_bounds = has("{max}") && !is_first;
        // Our answers may have left it a range of one number.
        let is_one_way = !steps.is_empty()
            && read::direction(&read::clauses(&replies[0].printed), words).is_some();
        let is_settled = match path.likeness {
            Likeness::Hints | Likeness::OneChance => true,
            Likeness::Absorbs => {
                (path.is_worded || states_range) && is_sure && !has_given_bounds && !is_one_way
            }
            Likeness::Worded | Likeness::None => false,
        };
        let likeness = path.likeness;
        let rank = |path: &Path| (path.likeness, path.is_worded);
        if likeness != Likeness::None && Some(rank(&path)) > self.best.as_ref().map(rank) {
            self.best = Some(path.clone());
        }
        if is_settled || steps.len() == MOST_QUESTIONS {
            return Ok(is_settled);
        }

        let code = self.recorder.record.code.clone().unwrap_or_default();
        let answers = match taught {
            Some(taught) => vec![Answer {
                text: taught.answer.clone(),
                is_invited: true,
            }],
            None => answers(
                &asked.printed,
                &code,
                &steps,
                terms.game.range == Range::Asked,
            ),
        };
        // At a prompt that takes guesses, a number would only spend one.
        let is_spent_guess = |answer: &Answer| {
            answer.text.contains('{') || answer.text.parse::<i64>().is_ok() && !answer.is_invited
        };
        let is_guess_like = likeness == Likeness::Absorbs
            || likeness == Likeness::Worded
                && !replies[0].is_waiting()
                && read::crash(&replies[0]).is_none()
                && prompts::question(&asked.printed, line).is_none();
        // Where one number leads on to another question, a second would answer that one unseen.
        let takes_one = replies.iter().all(|reply| {
            let next = read::prompt_shape(&reply.printed);
            reply.is_waiting()
                && !next.is_empty()
                && next != read::prompt_shape(&asked.printed)
                && !prompts::is_refusal(&reply.printed)
        });
        let is_two = |answer: &Answer| {
            answer.text.contains('{') && !["{min}", "{max}"].contains(&&*answer.text)
        };
        for (at, answer) in answers
            .into_iter()
            .filter(|answer| taught.is_some() || !(takes_one && is_two(answer)))
            .filter(|answer| !is_guess_like || !is_spent_guess(answer))
            .enumerate()
        {
            if self.is_spent() || is_guess_like && at >= 6 {
                break;
            }
            let step = Step {
                question: read::prompt_shape(&asked.printed),
                answer: answer.text,
            };
            let is_likeliest = is_first && at == 0 && likeness == Likeness::None;
            if self.visit(
                [&steps[..], &[step]].concat(),
                is_sure && answer.is_invited,
                is_likeliest,
            )? {
                return Ok(true);
            }
        }
        self.stuck
            .get_or_insert(Obstacle::NoWayIn(path.run, path.asked_at()));
        Ok(false)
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
        let setup = terms::towards_the_middle(self.setup.clone(), &run.draws(at), bounds, 50);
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
        Ok(likeness(asked, [&low, &high], &second, words))
    }
}
