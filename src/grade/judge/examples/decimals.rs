//! The number of decimals that results are shown with.

use super::figures::{Line, agree};
use super::sample;
use crate::grade::judge::case::Case;
use crate::grade::judge::finding::{Finding, Judged, Judgement, seen};
use crate::grade::read::figures::numerals;
use crate::grade::rubric::{Compare, Spec};

/// The transcripts' results that are fractions, each with the line that was typed just before it.
pub fn fractions(spec: &Spec) -> Vec<(String, String)> {
    let samples = sample::read_all(&Vec::from_iter(spec.examples()));
    let mut fractions = Vec::new();
    for [asked, wanted] in samples
        .iter()
        .flatten()
        .flatten()
        .flat_map(|turns| turns.array_windows())
    {
        let due = wanted
            .lines
            .iter()
            .flat_map(Line::due)
            .filter(|(_, figure)| figure.contains('.'));
        fractions.extend(due.filter_map(|(_, figure)| Some((asked.then.line()?, figure.into()))));
    }
    fractions
}

/// Fails if a result has the right value, but other decimals than the transcript's. A wrong value is the transcript's
/// business. Example: 33.6 for 33.60. With no right value at all, it goes the way of the rule that is `unpassed`.
pub fn judge(case: &Case<'_>, unpassed: Option<&Judged>) -> Judgement {
    let (turns, mut example) = (case.lab.turns(), None);
    for (typed, wanted) in fractions(case.spec) {
        let is_right = |own: &&str| agree(&wanted, own, Compare::Results) && *own != typed;
        let is_exact = |text: &str| numerals(&text.replace(',', "")).contains(&&*wanted);
        let replies = Vec::from_iter(turns.iter().filter(|turn| turn.typed() == typed));
        if let Some(&turn) = replies.iter().find(|turn| is_exact(&turn.text)) {
            example = Some(turn);
        } else if let Some((turn, own)) = replies
            .iter()
            .find_map(|turn| Some((turn, numerals(&turn.text).into_iter().find(is_right)?)))
        {
            return seen(format!("it should show {wanted}, and not {own}"), turn)
                .at(turn, |line| line.contains(own))
                .fail();
        }
    }
    match (example, unpassed) {
        (Some(turn), _) => seen("its results have the right decimals", turn).pass(),
        (None, Some(rule)) if rule.finding.is_fail() => Ok(Finding::Blocked(rule.id.clone())),
        (None, unpassed) => {
            Ok(unpassed.map_or(Finding::NotApplicable, |rule| rule.finding.clone()))
        }
    }
}
