//! The usual checks that the solution passes.

use anyhow::Result;

use super::summary;
use super::trial::Trial;
use crate::grade::check::CheckId::{self, *};
use crate::grade::judge::Finding;
use crate::grade::rubric::{Guesses, Range};

/// Tries each check that the terms allow, and leaves the rubric with those that it passes.
pub fn keep_passed(trial: &mut Trial<'_>, warnings: &mut Vec<String>) -> Result<()> {
    let (terms, limit) = (&trial.spec.terms, trial.game().chances());
    let is_log2 = limit == Guesses::Log2.limit(trial.game().bounds());
    let has_offer = trial.game().sequel()?.offer().is_some();
    let applies = |check: &CheckId| match check {
        Bounds => terms.game.range == Range::Asked,
        Chances => terms.game.range == Range::Asked && is_log2,
        SecretTyped => terms.has_typed_secret(),
        SecretInRange | SecretVaries => !terms.has_typed_secret(),
        HintThreshold => terms.game.hint_threshold != 0,
        GiveUp => terms.game.give_up.is_some() && has_offer,
        MaxGames => terms.game.max_games.is_some(),
        // Rules of the solution's own take their place.
        RangeErrorsUncounted | SummaryPlayed | SummaryWon | SummaryPercent | Constants
        | Decimals | Wording => false,
        _ => true,
    };
    trial.spec.checks = CheckId::ALL.iter().copied().filter(applies).collect();
    trial.spec.optional = trial.spec.checks.clone();
    trial.spec.tolerate.silent_loss = true;

    let passed = trial.passed()?;
    // Not every assignment asks for these, so a solution that fails one has no fault.
    let extras = [
        Chances,
        RangeErrors,
        Duplicates,
        ScoresSurvive,
        Ranking,
        Tag,
        LossTold,
        WinShowsSecret,
        LossShowsSecret,
        Greeting,
        Goodbye,
        TextInput,
        EndOfInput,
    ];
    let is_extra = |id: &str| extras.iter().any(|check| check.name() == id);
    let findings = trial.findings()?;
    let faults = findings.iter().filter(|judged| {
        matches!(judged.finding, Finding::Fail(_) | Finding::Unknown(..)) && !is_extra(&judged.id)
    });
    warnings.extend(faults.map(summary::left_out));
    // What the solution lacks is judged in a program that offers it.
    let is_lacking = |check: &CheckId| {
        findings.iter().any(|judged| {
            judged.id == check.name()
                && matches!(
                    judged.finding,
                    Finding::NotOffered(_) | Finding::NotApplicable
                )
        })
    };
    trial.spec.optional = [
        HintsConsistent,
        HintDirection,
        GuessCount,
        WinEnding,
        LossEnding,
        PlayAgain,
        FreshStart,
    ]
    .into_iter()
    .filter(is_lacking)
    .collect();
    trial.spec.checks.retain(|check| match check {
        Ranking | Tag => passed.contains(check) && passed.contains(&ScoresSurvive),
        // To count up is allowed in its place, but does not ask for it.
        GuessesLeft => findings
            .iter()
            .any(|judged| judged.id == check.name() && judged.finding.is_clean_pass()),
        _ => passed.contains(check) || trial.spec.optional.contains(check),
    });
    if passed.contains(&Chances) {
        trial.spec.terms.game.guesses = Guesses::Log2;
    }
    Ok(())
}
