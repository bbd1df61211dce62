//! The terms on which the solution plays.

use anyhow::Result;
use guess_cli::game::Bounds;

use super::trial::{Solution, Trial};
use super::words;
use crate::grade::check::CheckId::{self, *};
use crate::grade::fit::{Game, Limit, RangeSource};
use crate::grade::read::{figures, menu, prompts};
use crate::grade::record::Setup;
use crate::grade::rubric::{Guesses, OpeningAnswer, Range, SECRET, Spec, Terms, Words};

/// Enough to tell a guessing game.
const FIRST_CHECKS: [CheckId; 4] = [Runs, HintsConsistent, Winning, HintDirection];

/// The solution on the terms of its game, or else why it seems to have none.
pub fn find_game<'a>(solution: &'a Solution<'a>) -> Result<Result<Trial<'a>, String>> {
    let mut first = try_terms(
        solution,
        Terms::default(),
        Words::default(),
        &[SecretVaries],
    )?;
    if !first.passed()?.contains(&SecretVaries)
        && let Some(typed) = with_typed_secret(&first)?
    {
        first = typed;
    }
    let passed = first.passed()?;
    let has_a_secret = [HintDirection, SecretVaries, SecretTyped]
        .iter()
        .any(|check| passed.contains(check));
    if !has_a_secret || !passed.contains(&Winning) && !passed.contains(&HintsConsistent) {
        let doubt = first
            .findings()?
            .into_iter()
            .find(|judged| !judged.finding.is_pass());
        let shown = doubt.as_ref().and_then(|judged| judged.finding.shown());
        let reason = shown.map_or("it has no secret", |shown| &shown.reason);
        return Ok(Err(reason
            .split("; a rubric")
            .next()
            .unwrap_or(reason)
            .into()));
    }

    let (mut terms, opening) = (first.spec.terms.clone(), &first.game().opening);
    if terms.asks.is_empty() {
        terms.asks = asks(&first).into_iter().map(|(ask, _)| ask).collect();
    }
    terms.game.hint_threshold = first.game().hints.warm_up.try_into().unwrap_or_default();
    (terms.game.range, terms.game.guesses) = range_and_limit(first.game());
    if opening.gives_both_bounds() {
        terms.game.range = Range::Asked;
        if terms.game.guesses != Guesses::Unlimited {
            terms.game.guesses = Guesses::Any;
        }
    }
    let words = words::unknown(first.game())?;
    terms.game.range = drawn_range(first.game())?.unwrap_or(terms.game.range);
    try_terms(solution, terms, words, &[]).map(Ok)
}

/// Comparing two numbers looks like a game of one guess, so there the test cases decide.
pub fn is_plainly_a_game(game: &Game<'_>) -> bool {
    game.chances() != Some(1) || game.secrets.die.is_some() && !game.terms.has_typed_secret()
}

/// Where its words do not settle the range, its draw does.
pub fn drawn_range(game: &Game<'_>) -> Result<Option<Range>> {
    let opening = &game.opening;
    let drawn = game.drawn()?.filter(|drawn| {
        opening.range != RangeSource::Agreed
            && (!opening.gives("{max}") || drawn.max() == opening.bounds.max())
    });
    Ok(drawn.map(|drawn| Range::Between(drawn.min(), drawn.max())))
}

pub fn try_terms<'a>(
    solution: &'a Solution<'a>,
    terms: Terms,
    words: Words,
    more: &[CheckId],
) -> Result<Trial<'a>> {
    let checks = FIRST_CHECKS.iter().chain(more).copied().collect();
    solution.trial(Spec {
        terms,
        words,
        checks,
        ..Spec::default()
    })
}

pub fn range_and_limit(game: &Game<'_>) -> (Range, Guesses) {
    let guesses = match &game.limit {
        Limit::Yes(lost) => lost
            .moves
            .len()
            .try_into()
            .map_or(Guesses::Any, Guesses::Exactly),
        Limit::No(_) => Guesses::Unlimited,
        Limit::Unsure => Guesses::Any,
    };
    let bounds = game.bounds();
    (Range::Between(bounds.min(), bounds.max()), guesses)
}

/// The opening's questions that bear on the game, each with all that was printed to ask it.
fn asks(trial: &Trial<'_>) -> Vec<(OpeningAnswer, String)> {
    let mut asks = Vec::<(OpeningAnswer, String)>::new();
    let steps = if trial.has_a_game() {
        &trial.game().opening.steps[..]
    } else {
        &[]
    };
    for step in steps {
        let asked = &step.asked;
        let is_both_bounds = step.answer.contains("{min}") && step.answer.contains("{max}");
        if prompts::is_aside(&asked.text)
            || ["", "Player"].contains(&&*step.answer)
            || is_both_bounds
        {
            continue;
        }
        let mut question = format!("{:.120}", asked.line());
        if question.is_empty() || asks.iter().any(|(ask, _)| ask.question == question) {
            question += &format!(" (question {})", asks.len() + 1);
        }
        let entries = Vec::from_iter(
            menu::entries(&asked.text)
                .iter()
                .map(|entry| entry.text.trim()),
        );
        let words = menu::options(&asked.text, trial.solution.code())
            .into_iter()
            .map(|word| format!("'{word}'"));
        let menu = if entries.is_empty() {
            Vec::from_iter(words).join(" ")
        } else {
            entries.join("\n")
        };
        let answer = step.answer.clone();
        let menu = Some(menu).filter(|menu| menu.contains(&step.answer));
        asks.push((
            OpeningAnswer {
                question,
                answer,
                menu,
            },
            asked.text.clone(),
        ));
    }
    asks
}

/// Takes each question in turn for the one at which a first player types the secret.
fn with_typed_secret<'a>(first: &Trial<'a>) -> Result<Option<Trial<'a>>> {
    let mut asks = asks(first);
    if asks.is_empty() {
        let start = first.solution.lab.start(&Setup::seeded(0))?;
        asks.push((
            OpeningAnswer {
                question: start.line().into(),
                answer: String::new(),
                menu: None,
            },
            start.text.clone(),
        ));
    }
    for (number, (_, text)) in asks.iter().enumerate() {
        let mut terms = Terms::default();
        terms.asks.extend(asks.iter().map(|(ask, _)| ask.clone()));
        terms.asks[number].answer = SECRET.into();
        let bounds = figures::ranges(text).pop().unwrap_or(Bounds::USUAL);
        terms.game.range = Range::Between(bounds.min(), bounds.max());
        let trial = try_terms(first.solution, terms, Words::default(), &[SecretTyped])?;
        if trial.passed()?.contains(&SecretTyped) {
            return Ok(Some(trial));
        }
    }
    Ok(None)
}
