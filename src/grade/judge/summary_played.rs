use super::case::Case;
use super::finding::Finding;
use super::summary::judge_each;
use crate::grade::pattern::re;

/// Passes if every closing summary gives the number of games played.
pub fn judge(case: &Case<'_>) -> Finding {
    let label =
        re!(r"(?i)\b(?:played|total games)[ \t.:=]*(\d+)|(\d+) (?:games? |game\(s\) )?played");
    judge_each(case, |summary| {
        (!summary.gives(summary.played, label))
            .then(|| format!("{} as the number played", summary.played))
    })
}
