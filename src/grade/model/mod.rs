//! Makes a rubric from a teacher's solution.
//!
//! Each possible rule is tried on the solution by the same experiments that will
//! try it on students, and is kept only if the solution passes. What the solution does to any
//! text at all, such as taking it for a no, is an accident and makes no rule.

mod branches;
mod checks;
mod extras;
mod figures;
mod graded;
mod guess_prompt;
mod offer;
mod questions;
mod samples;
mod spelled;
mod summary;
mod survey;
mod trial;
mod wording;
mod words;
mod write;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};

use super::build::Builder;
use super::check::CheckId;
use super::grader::build;
use super::lab::Lab;
use super::launch::Runner;
use super::record::{Record, Setup};
use super::rubric::{Limits, Rubric, Spec, WordingMatch};
use super::{judge, read, score};
use crate::program::Protections;
pub use extras::{Choices, Handout};
use trial::{Solution, Trial};

pub struct Made {
    /// The rubric's file.
    pub text: String,
    /// What the solution was found to do, a sentence each.
    pub found: Vec<String>,
    /// Its faults, and what else could not be made a rule.
    pub warnings: Vec<String>,
    pub protections: Protections,
}

/// `model` has been unpacked, as for grading. `samples` are transcripts of it.
/// Once it has been played, `ask` says how much of what it does the handout asks for.
pub fn rubric_from(
    name: &str,
    model: &Path,
    samples: &[PathBuf],
    ask: impl FnOnce(&Choices) -> Result<Handout>,
) -> Result<Made> {
    let samples = samples::read(samples)?;
    let builder = Builder::new(&[], &[])?;
    let mut blank = Record::default();
    let built = build(&builder, model, &mut blank).or_else(|obstacle| bail!("{obstacle}"));
    let built = built.with_context(|| format!("cannot run {name}"))?;
    let mut warnings = Vec::from_iter(blank.rivals.iter().chain(&blank.shim_trouble).cloned());
    let runner = Runner::new(&built, &Limits::default());
    let lab = Lab::new(blank.clone(), Some(&runner));
    let solution = Solution {
        runner: &runner,
        lab: &lab,
    };

    let mut trial = match survey::find_game(&solution)? {
        Ok(mut trial) if samples.is_empty() || survey::is_plainly_a_game(trial.game()) => {
            find_rules(&mut trial, &mut warnings)?;
            trial
        }
        Err(reason) if samples.is_empty() => bail!(
            "{name} plays no guessing game that we can follow: {reason}\n\
             For any other program, give sample runs after it: a file for each, with the lines to type."
        ),
        _ => {
            let checks = [CheckId::Runs].into();
            solution.trial(Spec {
                checks,
                is_scripted: true,
                ..Spec::default()
            })?
        }
    };
    samples::add(&mut trial, samples, &mut warnings)?;
    if trial.spec.is_scripted {
        ensure!(
            !trial.spec.rules.is_empty(),
            "{name} follows none of the sample runs\n{}",
            warnings.join("\n")
        );
        spelled::add(&mut trial.spec, solution.code());
        branches::add(&mut trial)?;
        // A solution that varies its decimals has not chosen them.
        let fractions = judge::examples::decimals::fractions(&trial.spec);
        let decimals = fractions
            .iter()
            .filter_map(|(_, figure)| Some(figure.split_once('.')?.1.len()));
        trial
            .spec
            .checks
            .extend((read::distinct(decimals).len() == 1).then_some(CheckId::Decimals));
    }

    let choices = Choices::of(&trial);
    let unasked = choices.settle(&ask(&choices)?, &mut trial.spec, &mut warnings)?;

    let (trial, findings) = confirm(&solution, trial.spec, &mut warnings)?;
    let mut spec = trial.spec.clone();
    (spec.wording, spec.match_wording) = (
        wording::phrases(&trial, &findings, &unasked)?,
        WordingMatch::Words,
    );
    spec.checks
        .extend((!spec.wording.is_empty()).then_some(CheckId::Wording));
    let text = write::rubric(&id(&lab)?, &spec, &unasked);
    let rubric = Rubric::parse(Path::new("the new rubric"), &text)?;
    // It is graded afresh, as a student will be.
    let fresh = Lab::new(blank, Some(&runner));
    let findings = solution.play(|| {
        judge::judge(
            &fresh,
            judge::fit(&fresh, &rubric.spec).as_ref(),
            &rubric.spec,
        )
        .0
    })?;
    let marks = score::score(name, &fresh.record(), &findings, &rubric.weights);
    if marks.score < marks.max_score {
        warnings.push(format!(
            "it gets only {}/{} by its own rubric; grade it to see why",
            marks.score, marks.max_score
        ));
    }
    let found = summary::found(name, &fresh.record(), &spec, &unasked, marks.max_score);
    Ok(Made {
        found,
        text,
        warnings,
        protections: builder.protections,
    })
}

/// The same for every rubric that is made from one solution.
fn id(solution: &Lab<'_>) -> Result<String> {
    let code = solution.record().code.clone();
    let text = code.unwrap_or(solution.start(&Setup::seeded(0))?.text.clone());
    Ok(format!("{:08x}", crc32fast::hash(text.as_bytes())))
}

fn find_rules(trial: &mut Trial<'_>, warnings: &mut Vec<String>) -> Result<()> {
    // The usual checks must not type what quits, or ask for more games than there are.
    guess_prompt::find_quitting(trial)?;
    offer::find_most_games(trial)?;
    checks::keep_passed(trial, warnings)?;
    questions::find_rules(trial, warnings)?;
    guess_prompt::find_refusals(trial, warnings)?;
    graded::find_rules(trial)?;
    offer::find_rules(trial)?;
    figures::find_rules(trial)
}

/// Grades the solution until it passes all that is left.
fn confirm<'a>(
    solution: &'a Solution<'a>,
    mut spec: Spec,
    warnings: &mut Vec<String>,
) -> Result<(Trial<'a>, Vec<judge::Judged>)> {
    loop {
        let trial = solution.trial(spec)?;
        let findings = trial.findings()?;
        // What is blocked may pass once its cause is gone.
        let Some(failed) = findings
            .iter()
            .filter(|judged| {
                !judged.finding.is_pass()
                    && !trial
                        .spec
                        .optional
                        .iter()
                        .any(|check| check.name() == judged.id)
            })
            .min_by_key(|judged| judged.blocker().is_some())
        else {
            return Ok((trial, findings));
        };
        warnings.push(summary::left_out(failed));
        spec = trial.spec;
        spec.checks.retain(|check| check.name() != failed.id);
        spec.rules.retain(|rule| rule.id != failed.id);
    }
}
