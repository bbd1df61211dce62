//! Runs a finding's evidence again, from the hand-in's source.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};

use super::build::Builder;
use super::grader::build;
use super::judge::{Excerpt, Judged};
use super::lab::Subject;
use super::launch::Runner;
use super::marks::Piece;
use super::read::clean;
use super::record::{Exchange, Obstacle, Record, Run};
use super::report::evidence;
use crate::program::State;

pub struct Replayed {
    /// The dialogue as it went this time, and the place of its wrong line.
    pub evidence: (Vec<Piece>, Option<usize>),
    /// How it differs from the record, if it does.
    pub difference: Option<String>,
}

/// The finding for a check, and the one that has its evidence: that of the fault which blocks it, if one does.
pub fn find<'a>(findings: &'a [Judged], check: &str) -> Result<[&'a Judged; 2]> {
    let find = |id: &str| {
        findings
            .iter()
            .find(|judged| judged.id.eq_ignore_ascii_case(id))
    };
    let asked = find(check).with_context(|| {
        let ids = Vec::from_iter(findings.iter().map(|judged| &*judged.id));
        format!(
            "there is no check {check:?}; the checks are {}",
            ids.join(", ")
        )
    })?;
    let judged = findings.iter().fold(asked, |judged, _| {
        judged.blocker().and_then(find).unwrap_or(judged)
    });
    ensure!(
        judged.finding.shown().is_some(),
        "`{}` does not apply to this hand-in, so it has no evidence",
        judged.id
    );
    Ok([asked, judged])
}

/// No program may read what lies under the `private` paths.
pub fn replay(
    recorded: &Record,
    source: &Path,
    judged: &Judged,
    private: &[PathBuf],
) -> Result<Replayed> {
    let builder = Builder::new(&recorded.terms.languages, private)?;
    let mut fresh = Record::new(recorded.terms.clone());
    let built = build(&builder, source, &mut fresh);
    let words = |record: &Record| {
        String::from_iter(record.code.iter().flat_map(|code| code.split_whitespace()))
    };
    let mut difference =
        (words(&fresh) != words(recorded)).then(|| "the stored source has changed".to_owned());
    let built = match built {
        Ok(built) => built,
        Err(obstacle) if recorded.obstacle.as_ref() == Some(&obstacle) => {
            return Ok(Replayed {
                evidence: Default::default(),
                difference,
            });
        }
        Err(Obstacle::DoesNotCompile(reason)) => {
            return Ok(Replayed {
                evidence: Default::default(),
                difference: Some(format!("now {reason}")),
            });
        }
        Err(obstacle) => bail!("cannot build it: {obstacle}"),
    };
    if recorded.runs.is_empty() {
        difference.get_or_insert("now it builds".into());
    }
    let (runner, mut excerpts) = (Runner::new(&built, &recorded.terms.limits), Vec::new());
    for excerpt in judged
        .finding
        .shown()
        .iter()
        .flat_map(|shown| &shown.evidence)
    {
        let Some(runs) = recorded.runs.get(..=excerpt.run) else {
            bail!("the record lacks the run that shows it")
        };
        for run in leading_to(runs) {
            let again =
                play_again(&runner, run).or_else(|obstacle| bail!("cannot run it: {obstacle}"))?;
            difference = difference.or(first_difference(run, &again));
            fresh.runs.push(again);
        }
        excerpts.push(Excerpt {
            run: fresh.runs.len() - 1,
            ..excerpt.clone()
        });
    }
    Ok(Replayed {
        evidence: evidence::pieces(
            &fresh,
            &excerpts,
            judged
                .finding
                .shown()
                .and_then(|shown| shown.wrong.as_deref()),
        ),
        difference,
    })
}

/// The last run and, if it found the disk as others left it, those too.
pub(super) fn leading_to(runs: &[Run]) -> &[Run] {
    &runs[runs
        .iter()
        .rposition(|run| !run.setup.keeps_disk)
        .unwrap_or_default()..]
}

pub(super) fn play_again(runner: &Runner<'_>, run: &Run) -> Result<Run, Obstacle> {
    let mut exchanges = vec![runner.launch(&run.setup)?.0];
    for Exchange { typed, .. } in run.exchanges.iter().skip(1) {
        if exchanges[exchanges.len() - 1].state == State::Waiting {
            exchanges.push(runner.send(typed.clone())?.0);
        }
    }
    Ok(Run {
        setup: run.setup.clone(),
        exchanges,
    })
}

fn first_difference(old: &Run, new: &Run) -> Option<String> {
    let mut pairs = old.exchanges.iter().zip(&new.exchanges);
    let (old, new) = pairs
        .find(|(old, new)| (clean(&old.printed), old.state) != (clean(&new.printed), new.state))?;
    let moment = old.typed.as_ref().map_or("at the start".into(), |line| {
        format!("after the input {line:?}")
    });
    Some(match old.printed == new.printed {
        true => format!(
            "{moment} the program {} when it was graded, and now it {}",
            old.state, new.state
        ),
        false => format!(
            "{moment} it printed {:.400?} when it was graded, and now {:.400?}",
            old.printed, new.printed
        ),
    })
}
