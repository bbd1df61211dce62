use super::case::Case;
use super::finding::Finding;
use super::summary::judge_each;
use crate::grade::pattern::re;

/// Passes if every closing summary gives the number of games won.
pub fn judge(case: &Case<'_>) -> Finding {
    let label =
        re!(r"(?i)\b(?:won|wins)[ \t.:=]*(\d+)|(\d+) (?:games? |game\(s\) )?(?:won|wins?)\b");
    judge_each(case, |summary| {
        // "You won none" has no figure to find.
        let is_worded =
            summary.won == 0 && re!(r"(?i)\b(none|no|any|zero)\b").is_match(&summary.text);
        (!summary.gives(summary.won, label) && !is_worded)
            .then(|| format!("{} as the number won", summary.won))
    })
}
