//! Finds answers to the questions before the first guess: name, level, bounds.

use guess_cli::game::Bounds;

use super::terms;
use crate::grade::pattern::re;
use crate::grade::play::{Recorder, Result};
use crate::grade::read;
use crate::grade::read::prompts::{self, Question};
use crate::grade::record::{Act, Exchange, Obstacle, RangeSource, Setup, Step};
use crate::grade::rubric::Range;

const MAX_QUESTIONS: usize = 8;

/// Seeds to try before a program is taken never to ask for anything: one secret may skip its loop.
const STARTS: usize = 3;

/// Answers to try, in order, spelled as a [`Step`] has them.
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

pub fn learn(recorder: &mut Recorder<'_>) -> Result {
    let opening = &mut recorder.record.protocol.opening;
    opening.is_sure = true;
    if let Range::Between(min, max) = recorder.spec.terms.game.range {
        opening.bounds = Bounds::new(min, max).unwrap_or(opening.bounds);
        opening.range = RangeSource::Agreed;
    }
    let (mut attempt, first) = (0, opening.clone());
    loop {
        let setup = Setup::seeded(recorder.purpose, attempt);
        let asked = try_answer(recorder, &setup, None)?;
        let run = recorder.latest();
        if !asked.is_waiting() {
            attempt += 1;
            match (
                attempt < STARTS && read::crash(&asked).is_none(),
                recorder.protocol().opening.is_sure,
            ) {
                (true, _) => continue,
                (false, true) => return Err(Obstacle::Broken),
                (false, false) => return Err(Obstacle::NoWayIn(run)),
            }
        }
        terms::note_announced(
            &mut recorder.record.protocol.opening,
            &recorder.record.runs[run],
        );
        let answers = answers(recorder, &setup, &asked)?;
        if answers.is_empty() {
            let opening = &mut recorder.record.protocol.opening;
            opening.is_sure &=
                prompts::asks_for_guess(&asked.printed) || opening.range == RangeSource::Agreed;
            return terms::find_top(recorder, &setup);
        }
        // What it has said of a range so far may only be an example.
        let opening = &mut recorder.record.protocol.opening;
        (opening.bounds, opening.range) = (first.bounds, first.range);
        if !take_first_accepted(recorder, &setup, &asked, answers)? {
            return Err(Obstacle::NoWayIn(run));
        }
    }
}

/// The last exchange, after the opening so far and then `answer`.
pub fn try_answer(
    recorder: &mut Recorder<'_>,
    setup: &Setup,
    answer: Option<(Act, String)>,
) -> Result<Exchange> {
    let bounds = recorder.bounds();
    recorder.launch(setup, |session| {
        session.pass_opening(bounds)?;
        if let Some((act, answer)) = answer {
            session.answer(
                act,
                &Step {
                    question: String::new(),
                    answer,
                },
                bounds,
            )?;
        }
        Ok(session.run.last().clone())
    })
}

/// What to try on the latest prompt; nothing if it asks for the first guess.
fn answers(recorder: &mut Recorder<'_>, setup: &Setup, asked: &Exchange) -> Result<Vec<String>> {
    let (opening, terms) = (&recorder.protocol().opening, &recorder.spec.terms);
    let line = read::last_line(&asked.printed);
    let is_new = !opening.steps.iter().any(|step| step.is_asked(asked));
    let mut taught = terms.opening.iter().filter(|_| is_new);
    if let Some(taught) = taught.find(|taught| {
        line.to_lowercase()
            .contains(&taught.question.to_lowercase())
    }) {
        return Ok(vec![taught.answer.clone()]);
    }
    let lacks_bounds =
        terms.game.range == Range::Asked && !(opening.asks_bottom() && opening.asks_top());
    let question = match prompts::question(&asked.printed, line) {
        None if prompts::asks_for_guess(line) => None,
        None if lacks_bounds && opening.asks_bottom() => Some(Question::UpperBound),
        worded if lacks_bounds => worded.or(Some(Question::LowerBound)),
        worded => by_behaviour(recorder, setup, asked, worded)?,
    };
    let spelled = prompts::yes_and_no(line).filter(|_| question == Some(Question::YesOrNo));
    let usual = question
        .into_iter()
        .flat_map(answers_to)
        .map(|&answer| answer.into());
    let mut answers: Vec<String> = spelled
        .map(|(yes, _)| yes)
        .into_iter()
        .chain(usual)
        .collect();
    answers.sort_by_key(|answer| !is_invited(answer, asked));
    Ok(answers)
}

/// Whether the screen shows this answer, or it is a bound.
fn is_invited(answer: &str, asked: &Exchange) -> bool {
    let mut words = asked
        .printed
        .split(|letter: char| !letter.is_alphanumeric());
    answer.contains('{') || words.any(|word| word.eq_ignore_ascii_case(answer))
}

/// Types each bound at the prompt, to see whether the program takes them for
/// guesses. `worded` is what the prompt's words suggest.
fn by_behaviour(
    recorder: &mut Recorder<'_>,
    setup: &Setup,
    asked: &Exchange,
    worded: Option<Question>,
) -> Result<Option<Question>> {
    let setup = terms::towards_the_middle(recorder, setup.clone(), recorder.latest(), 50);
    let mut reply_to = |bound: &str| try_answer(recorder, &setup, Some((Act::Trial, bound.into())));
    let replies = [reply_to("{min}")?, reply_to("{max}")?];
    if replies.iter().any(|reply| read::crash(reply).is_some()) {
        return Ok(worded);
    }
    let words = &recorder.spec.words;
    let clauses = replies
        .each_ref()
        .map(|reply| read::clauses(&reply.printed));
    let said = clauses
        .each_ref()
        .map(|clauses| read::direction(clauses, words));
    let praised = clauses
        .each_ref()
        .map(|clauses| read::congratulates(clauses, words));
    let asks_again = replies
        .each_ref()
        .map(|reply| read::prompt_shape(&reply.printed) == read::prompt_shape(&asked.printed));
    let differ = clauses[0] != clauses[1];

    let hinted = match said {
        [Some(low), Some(high)] => low != high,
        [None, None] => false,
        _ => praised[0] != praised[1],
    };
    if hinted || (differ && asks_again == [true; 2] && worded != Some(Question::Menu)) {
        return Ok(None);
    }
    // A question that we do not know moves on to something else, whatever we type.
    let low = &replies[0];
    let moves_on = low.is_waiting()
        && !differ
        && !asks_again[0]
        && said[0].is_none()
        && !clauses[0].is_empty();
    let asks_on = prompts::asks_for_guess(&low.printed) || !low.printed.ends_with('\n');
    let unknown = moves_on && asks_on && recorder.spec.terms.game.hint_threshold == 0;
    Ok(worded.or(unknown.then_some(Question::Level)))
}

/// Adds to the opening the first answer that the program takes, and tells whether there was one.
fn take_first_accepted(
    recorder: &mut Recorder<'_>,
    setup: &Setup,
    asked: &Exchange,
    answers: Vec<String>,
) -> Result<bool> {
    let opening = &recorder.protocol().opening;
    // With no other way to answer, a crash is the program's fault.
    let act = if answers.len() == 1 && opening.is_sure {
        Act::Answer
    } else {
        Act::Trial
    };
    let has_room = opening.steps.len() < MAX_QUESTIONS;
    for answer in answers.into_iter().filter(|_| has_room) {
        let reply = try_answer(recorder, setup, Some((act, answer.clone())))?;
        if act == Act::Answer && read::crash(&reply).is_some() {
            return Err(Obstacle::Broken);
        }
        let step = Step {
            question: read::prompt_shape(&asked.printed),
            answer,
        };
        let complains =
            re!("(?i)invalid|not (a )?valid|unknown|must be|try again").is_match(&reply.printed);
        let refused = complains && !prompts::asks_for_guess(read::last_line(&reply.printed));
        // The two bounds may be asked for in the same words.
        let repeated = step.is_asked(&reply) && step.answer != "{min}";
        if reply.is_waiting() && !refused && !repeated {
            let opening = &mut recorder.record.protocol.opening;
            opening.is_sure &=
                act == Act::Answer || is_invited(&step.answer, asked) || step.answer == "10";
            opening.steps.push(step);
            return Ok(true);
        }
    }
    Ok(false)
}
