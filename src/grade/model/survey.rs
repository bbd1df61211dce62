//! The terms on which the solution plays, and the usual checks that it passes.

use std::collections::BTreeSet;

use anyhow::Result;
use guess_cli::game::Bounds;

use super::summary;
use super::trial::{Solution, Trial};
use crate::grade::check::CheckId::{self, *};
use crate::grade::judge::Finding;
use crate::grade::read::{self, figures, prompts};
use crate::grade::record::{End, Hint, Observed, Protocol, RangeSource};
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
    if !first.passed().contains(&SecretVaries)
        && let Some(typed) = with_typed_secret(&first)?
    {
        first = typed;
    }
    let passed = first.passed();
    let has_a_secret = [HintDirection, SecretVaries, SecretTyped]
        .iter()
        .any(|check| passed.contains(check));
    if !has_a_secret || !passed.contains(&Winning) && !passed.contains(&HintsConsistent) {
        let doubt = first
            .findings()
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

    let (mut terms, opening) = (first.spec.terms.clone(), &first.protocol().opening);
    if terms.asks.is_empty() {
        terms.asks = asks(&first).into_iter().map(|(ask, _)| ask).collect();
    }
    let unhinted = first
        .record
        .plain_games()
        .filter_map(|game| game.unhinted());
    terms.game.hint_threshold = unhinted
        .min()
        .unwrap_or_default()
        .try_into()
        .unwrap_or_default();
    (terms.game.range, terms.game.guesses) = range_and_limit(first.protocol());
    if opening.asks_bottom() && opening.asks_top() {
        terms.game.range = Range::Asked;
        if terms.game.guesses != Guesses::Unlimited {
            terms.game.guesses = Guesses::Any;
        }
    }
    let words = words(&first);
    let trial = try_terms(solution, terms.clone(), words.clone(), &[SecretInRange])?;
    // Where its words do not settle the range, its draw does.
    let drawn = trial.record.drawn_range().filter(|&drawn| {
        let is_open = opening.range != RangeSource::Agreed && drawn != opening.bounds;
        is_open && (!opening.asks_top() || drawn.max() == opening.bounds.max())
    });
    let Some(drawn) = drawn else {
        return Ok(Ok(trial));
    };
    terms.game.range = Range::Between(drawn.min(), drawn.max());
    try_terms(solution, terms, words, &[]).map(Ok)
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

pub fn range_and_limit(protocol: &Protocol) -> (Range, Guesses) {
    let guesses = match protocol.limit {
        Observed::Yes(limit) => limit.try_into().map_or(Guesses::Any, Guesses::Exactly),
        Observed::No(_) => Guesses::Unlimited,
        Observed::Unknown => Guesses::Any,
    };
    let bounds = protocol.bounds();
    (Range::Between(bounds.min(), bounds.max()), guesses)
}

/// The opening's questions that bear on the game, each with all that was printed to ask it.
fn asks(trial: &Trial<'_>) -> Vec<(OpeningAnswer, String)> {
    let mut asks = Vec::<(OpeningAnswer, String)>::new();
    for (number, step) in trial.protocol().opening.steps.iter().enumerate() {
        let Some(asked) = trial.record.question(number) else {
            break;
        };
        let is_both_bounds = step.answer.contains("{min}") && step.answer.contains("{max}");
        if prompts::is_aside(&asked.printed)
            || ["", "Player"].contains(&&*step.answer)
            || is_both_bounds
        {
            continue;
        }
        let mut question = format!("{:.120}", read::last_line(&asked.printed));
        if question.is_empty() || asks.iter().any(|(ask, _)| ask.question == question) {
            question += &format!(" (question {})", asks.len() + 1);
        }
        let answer = step.answer.clone();
        asks.push((OpeningAnswer { question, answer }, asked.printed.clone()));
    }
    asks
}

/// Takes each question in turn for the one at which a first player types the secret.
fn with_typed_secret<'a>(first: &Trial<'a>) -> Result<Option<Trial<'a>>> {
    let mut asks = asks(first);
    if let (true, Some(run)) = (asks.is_empty(), first.record.runs.first()) {
        let text = &run.exchanges[0].printed;
        let (question, answer) = (read::last_line(text).into(), String::new());
        asks.push((OpeningAnswer { question, answer }, text.clone()));
    }
    for (number, (_, text)) in asks.iter().enumerate() {
        let mut terms = Terms::default();
        terms.asks.extend(asks.iter().map(|(ask, _)| ask.clone()));
        terms.asks[number].answer = SECRET.into();
        let bounds = figures::ranges(text).pop().unwrap_or(Bounds::USUAL);
        terms.game.range = Range::Between(bounds.min(), bounds.max());
        let trial = try_terms(first.solution, terms, Words::default(), &[SecretTyped])?;
        if trial.passed().contains(&SecretTyped) {
            return Ok(Some(trial));
        }
    }
    Ok(None)
}

/// What it says to low and high guesses, to wins and to losses, where we do not know the words.
fn words(trial: &Trial<'_>) -> Words {
    let (record, mut words) = (&trial.record, Words::default());
    let [higher, lower] = Hint::BOTH.map(|side| Vec::from_iter(record.unknown_hints(side, &words)));
    let endings = |end| {
        let games = record
            .plain_games()
            .filter(move |game| game.end == Some(end));
        games.map(|game| record.protocol.read(game.ending(), &Words::default()))
    };
    let is_prompt = |clause: &String| {
        record
            .protocol
            .end_prompts
            .iter()
            .any(|prompt| prompt.contains(clause))
    };
    let own = |end, other| {
        let others: BTreeSet<_> = endings(other).flat_map(|reading| reading.novel).collect();
        let mut clauses = endings(end)
            .next()
            .map(|reading| reading.novel)
            .unwrap_or_default();
        clauses.retain(|clause| {
            let is_shared = endings(end).all(|reading| reading.novel.contains(clause));
            is_shared
                && !others.contains(clause)
                && !is_prompt(clause)
                && clause.contains(char::is_alphabetic)
        });
        clauses.truncate(1);
        clauses
    };
    if !endings(End::Won).any(|reading| reading.praises) {
        words.win = own(End::Won, End::Lost);
    }
    if !endings(End::Lost).any(|reading| reading.consoles || reading.revealed.is_some()) {
        words.loss = own(End::Lost, End::Won);
    }
    (words.higher, words.lower) = (higher, lower);
    words
}

/// Tries each check that the terms allow, and leaves the rubric with those that it passes.
pub fn keep_passed_checks(trial: &mut Trial<'_>, warnings: &mut Vec<String>) -> Result<()> {
    let (terms, limit) = (&trial.spec.terms, trial.protocol().limit());
    let is_log2 = limit == Guesses::Log2.limit(trial.protocol().bounds());
    let applies = |check: &CheckId| match check {
        Bounds => terms.game.range == Range::Asked,
        Chances => terms.game.range == Range::Asked && is_log2,
        SecretTyped => terms.has_typed_secret(),
        SecretInRange | SecretVaries => !terms.has_typed_secret(),
        HintThreshold => terms.game.hint_threshold != 0,
        GiveUp => terms.game.give_up.is_some() && trial.protocol().offer().is_some(),
        MaxGames => terms.game.max_games.is_some(),
        // Rules of the solution's own take their place.
        RangeErrorsUncounted | SummaryPlayed | SummaryWon | SummaryPercent | Constants
        | Wording => false,
        _ => true,
    };
    trial.spec.checks = CheckId::ALL.iter().copied().filter(applies).collect();
    trial.spec.optional = trial.spec.checks.clone();
    trial.play()?;

    let passed = trial.passed();
    // Few assignments ask for these, so a solution that fails one has no fault.
    let extras = [
        Chances,
        RangeErrors,
        Duplicates,
        ScoresSurvive,
        Ranking,
        Tag,
        EndOfInput,
    ];
    let is_extra = |id: &str| extras.iter().any(|check| check.name() == id);
    let findings = trial.findings();
    let faults = findings.iter().filter(|judged| {
        matches!(judged.finding, Finding::Fail(_) | Finding::Unknown(..)) && !is_extra(&judged.id)
    });
    warnings.extend(faults.map(summary::left_out));
    trial.spec.optional.clear();
    trial.spec.checks.retain(|check| match check {
        Ranking | Tag => passed.contains(check) && passed.contains(&ScoresSurvive),
        // To count up is allowed in its place, but does not ask for it.
        GuessesLeft => findings.iter().any(|judged| {
            judged.id == check.name()
                && matches!(judged.finding, Finding::Pass { remark: None, .. })
        }),
        _ => passed.contains(check),
    });
    if passed.contains(&Chances) {
        trial.spec.terms.game.guesses = Guesses::Log2;
    }
    Ok(())
}
