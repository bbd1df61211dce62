use super::case::Case;
use super::finding::Finding;
use super::leaderboard::judge_each;

/// Fails if a score that was listed before the power cut is not listed after it.
pub fn judge(case: &Case<'_>) -> Finding {
    judge_each(case, "the scores were still there", |table| {
        let is_forgotten =
            |score: &&usize| table.shown_earlier.contains(score) && !table.scores().contains(score);
        Some(format!(
            "the score of {} is gone",
            table.earlier.iter().find(is_forgotten)?
        ))
    })
}
