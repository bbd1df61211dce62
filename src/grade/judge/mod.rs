//! Pure functions from a record to findings, a file for each check.

mod blame;
mod case;
mod counting;
mod distance;
mod finding;
mod leaderboard;
mod refusals;
mod summary;

mod bounds;
mod chances;
mod constants;
mod duplicates;
mod end_of_input;
mod fresh_start;
mod give_up;
mod guess_count;
mod guess_limit;
mod hint_direction;
mod hint_threshold;
mod hints_consistent;
mod loss_ending;
mod max_games;
mod play_again;
mod range_errors;
mod range_errors_uncounted;
mod ranking;
mod runs;
mod scores_survive;
mod secret_hidden;
mod secret_in_range;
mod secret_varies;
mod source_rule;
mod summary_percent;
mod summary_played;
mod summary_won;
mod tag;
mod text_input;
mod transcript_rule;
mod win_ending;
mod winning;
mod wording;

#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use case::Case;
pub use finding::{Excerpt, Finding, Judged};

use super::check::{CheckId, with_checks};
use super::record::{Purpose, Record};
use super::rubric::Spec;

macro_rules! define_judges {
    ($($id:ident $name:literal $judge:ident $scenario:tt $reads:tt $causes:tt $rule:literal)+) => {
        fn judge_of(check: CheckId) -> fn(&Case<'_>) -> Finding {
            match check { $(CheckId::$id => $judge::judge),+ }
        }
    };
}
with_checks!(define_judges);

/// A finding for everything that the rubric asks, whatever it is worth.
pub fn judge(record: &Record, spec: &Spec) -> Vec<Judged> {
    let mut case = Case {
        record,
        spec,
        earlier: BTreeMap::new(),
    };
    for &check in &spec.checks {
        let finding = match check {
            // These two need no game, and so can be judged of a program that plays none.
            CheckId::Runs | CheckId::Constants => judge_of(check)(&case),
            _ => case.if_played(needs(check), judge_of(check)),
        };
        case.earlier.insert(check, finding);
    }
    let judged = |id: &str, rule: &str, finding| Judged {
        id: id.into(),
        rule: rule.into(),
        finding,
    };
    let checks = case.earlier.iter().map(|(&check, finding)| {
        judged(
            check.name(),
            check.rule(),
            blame::settle(&case, Some(check), finding.clone()),
        )
    });
    let source = spec
        .source
        .iter()
        .map(|rule| judged(&rule.id, &rule.rule, source_rule::judge(&case, rule)));
    let transcripts = spec.transcripts.iter().map(|rule| {
        let purpose = Purpose::Transcript(rule.transcript.checksum());
        let finding = case.if_played([purpose], |case| {
            transcript_rule::judge(case, &rule.transcript)
        });
        judged(&rule.id, &rule.rule, blame::settle(&case, None, finding))
    });
    checks.chain(source).chain(transcripts).collect()
}

/// What must have been played for the check to be judged. The offer is the last thing learnt.
fn needs(check: CheckId) -> impl Iterator<Item = Purpose> {
    check
        .scenarios()
        .iter()
        .copied()
        .map(Purpose::Check)
        .chain([Purpose::Offer])
}

/// What the rubric needs played that the record could have held, and does not.
pub fn unrecorded(record: &Record, spec: &Spec) -> Vec<String> {
    let terms = record
        .terms
        .differences(&spec.terms)
        .into_iter()
        .map(|field| format!("a changed `{field}`"));
    let lacks = |purpose| record.obstacle.is_none() && !record.played.contains(&purpose);
    let checks = spec
        .checks
        .iter()
        .filter(|&&check| needs(check).any(lacks))
        .map(|check| check.name());
    let transcripts = spec
        .transcripts
        .iter()
        .filter(|rule| lacks(Purpose::Transcript(rule.transcript.checksum())));
    let ids = checks.chain(transcripts.map(|rule| &*rule.id));
    terms
        .chain(ids.map(|id| format!("the check `{id}`")))
        .collect()
}
