//! Finds answers to the questions before the first guess: name, level, bounds.

use guess_cli::game::Bounds;

use super::opening::Step;
use super::{Opening, Player, Stage, Talk, along, terms};
use crate::grade::checks::Id;
use crate::grade::halt::{Halt, Kind};
use crate::grade::pattern::re;
use crate::grade::read;
use crate::grade::read::prompts::{self, Question};
use crate::grade::rubric::Range;

const MAX_QUESTIONS: usize = 8;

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

pub fn find_opening(stage: &Stage<'_>) -> Result<Opening, Halt> {
    let mut opening = Opening {
        steps: Vec::new(),
        interjection: None,
        bounds: Bounds::USUAL,
        bounds_known: false,
        announced_limits: Vec::new(),
    };
    let range = stage.rubric.game.range;
    if let Range::Between(min, max) = range {
        opening.bounds = Bounds::new(min, max).unwrap_or(opening.bounds);
    }
    loop {
        let talk = opening.start(stage, &[])?;
        if !talk.is_waiting() {
            let reason = format!("the program {} before it read a guess", talk.state());
            return Err(talk.fail(reason).of(Id::Runs));
        }
        let agreed = terms::as_announced(&opening, &talk, range);
        let answers = answers(stage, &agreed, &talk)?;
        if !answers.is_empty() {
            opening
                .steps
                .push(first_accepted(stage, &opening, &talk, answers)?);
        } else if lacks_bounds(stage, &opening) {
            let reason = "it asks for a guess without asking for both bounds";
            return Err(talk.fail(reason).of(Id::Bounds));
        } else {
            return terms::with_top_found(stage, agreed);
        }
    }
}

fn lacks_bounds(stage: &Stage<'_>, opening: &Opening) -> bool {
    stage.rubric.game.range == Range::Asked && !(opening.asks_bottom() && opening.asks_top())
}

/// What to try on the latest prompt; nothing if it asks for the first guess.
fn answers(stage: &Stage<'_>, opening: &Opening, talk: &Talk<'_>) -> Result<Vec<String>, Halt> {
    let line = read::last_line(talk.last());
    for taught in stage
        .rubric
        .opening
        .iter()
        .filter(|_| !opening.is_asked(talk))
    {
        if line
            .to_lowercase()
            .contains(&taught.question.to_lowercase())
        {
            return Ok(vec![taught.answer.clone()]);
        }
    }
    let question = match prompts::question(talk.last(), line) {
        None if prompts::asks_for_guess(line) => None,
        None if lacks_bounds(stage, opening) && opening.asks_bottom() => Some(Question::UpperBound),
        worded if lacks_bounds(stage, opening) => worded.or(Some(Question::LowerBound)),
        worded => by_behaviour(stage, opening, talk, worded)?,
    };
    let spelled = prompts::yes_and_no(line).filter(|_| question == Some(Question::YesOrNo));
    let usual = question
        .into_iter()
        .flat_map(answers_to)
        .map(|&answer| answer.into());
    Ok(spelled
        .map(|(yes, _)| yes)
        .into_iter()
        .chain(usual)
        .collect())
}

/// Types each bound at the prompt, to see whether the program takes them for
/// guesses. `worded` is what the prompt's words suggest.
fn by_behaviour(
    stage: &Stage<'_>,
    opening: &Opening,
    talk: &Talk<'_>,
    worded: Option<Question>,
) -> Result<Option<Question>, Halt> {
    let (bounds, words) = (opening.bounds, &stage.rubric.words);
    let reply_to = |bound: i64| {
        let mut talk = opening.start(stage, &[Player::draw_for(bounds, along(bounds, 50))])?;
        let reply = talk.say(&bound.to_string())?;
        Ok::<_, Halt>((reply, talk.is_waiting()))
    };
    let ((low, waits), (high, _)) = match (reply_to(bounds.min()), reply_to(bounds.max())) {
        (Ok(low), Ok(high)) => (low, high),
        (Err(halt), _) | (_, Err(halt)) if halt.kind == Kind::Unjudged => return Err(halt),
        _ => return Ok(worded),
    };
    let clauses = [&low, &high].map(|reply| read::clauses(reply));
    let said = clauses
        .each_ref()
        .map(|clauses| read::direction(clauses, words));
    let praised = clauses
        .each_ref()
        .map(|clauses| read::congratulates(clauses, words));
    let asks_again =
        [&low, &high].map(|reply| read::prompt_shape(reply) == read::prompt_shape(talk.last()));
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
    let moves_on =
        waits && !differ && !asks_again[0] && said[0].is_none() && !clauses[0].is_empty();
    let asks_on = prompts::asks_for_guess(&low) || !low.ends_with('\n');
    let unknown = moves_on && asks_on && stage.rubric.game.hint_threshold == 0;
    Ok(worded.or(unknown.then_some(Question::Level)))
}

fn first_accepted(
    stage: &Stage<'_>,
    opening: &Opening,
    asked: &Talk<'_>,
    answers: Vec<String>,
) -> Result<Step, Halt> {
    let only_one = answers.len() == 1;
    for answer in answers
        .into_iter()
        .filter(|_| opening.steps.len() < MAX_QUESTIONS)
    {
        let step = Step::new(asked, answer);
        let mut talk = opening.start(stage, &[])?;
        match step.take(&mut talk, opening.bounds) {
            // There was no other way to answer, so the fault is the program's.
            Err(halt) if only_one || halt.kind == Kind::Unjudged => return Err(halt),
            Err(_) => continue,
            Ok(()) => {}
        }
        let complains =
            re!("(?i)invalid|not (a )?valid|unknown|must be|try again").is_match(talk.last());
        let refused = complains && !prompts::asks_for_guess(read::last_line(talk.last()));
        // The two bounds may be asked for in the same words.
        let repeated = step.is_asked(&talk) && step.answer != "{min}";
        if talk.is_waiting() && !refused && !repeated {
            return Ok(step);
        }
    }
    let line = read::last_line(asked.last());
    let reason = format!("we found no answer to {line:?}; a rubric can give one under `opening`");
    Err(Halt::unjudged(reason).showing(asked.log.evidence(&[])))
}
