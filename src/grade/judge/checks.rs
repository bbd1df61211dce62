//! Hands each check of the table to its judge.

use super::blame;
use super::case::Case;
use super::finding::Finding;
use crate::grade::check::{CheckId, with_checks};
use crate::grade::record::Purpose;
use crate::grade::rubric::Spec;

macro_rules! define_judges {
    ($($id:ident $name:literal $judge:ident $scenario:tt $reads:tt $causes:tt $rule:literal)+) => {
        fn judge_of(check: CheckId) -> fn(&Case<'_>) -> Finding {
            match check { $(CheckId::$id => super::$judge::judge),+ }
        }
    };
}
with_checks!(define_judges);

/// Adds the check's finding to the case.
pub fn judge(case: &mut Case<'_>, check: CheckId) {
    let finding = match check {
        // These two need no game, and so can be judged of a program that plays none.
        CheckId::Runs | CheckId::Constants => judge_of(check)(case),
        _ => case.if_played(needs(case.spec, check), judge_of(check)),
    };
    case.earlier.insert(check, finding);
}

/// The findings so far, with those that another's fault explains as blocked.
pub fn settled(case: &Case<'_>) -> Vec<(CheckId, Finding)> {
    let settle = |(&check, finding): (_, &Finding)| {
        (check, blame::settle(case, Some(check), finding.clone()))
    };
    case.earlier.iter().map(settle).collect()
}

/// What must have been played for the check to be judged. The offer is the last thing learnt.
pub fn needs(spec: &Spec, check: CheckId) -> Vec<Purpose> {
    let scenarios = check.scenarios().iter().copied().map(Purpose::Check);
    match spec.is_scripted {
        true => spec.transcripts.iter().map(|rule| rule.purpose()).collect(),
        false => scenarios.chain([Purpose::Offer]).collect(),
    }
}
