use super::case::Case;
use super::finding::Finding;
use super::leaderboard::judge_each;

/// Passes if each table marks the score just won, and no other.
pub fn judge(case: &Case<'_>) -> Finding {
    judge_each(case, "the player's score was marked each time", |table| {
        let tagged: Vec<_> = table
            .rows
            .iter()
            .filter(|row| row.1)
            .map(|row| row.0)
            .collect();
        let score = table.score;
        (tagged != [score]).then(|| format!("only the score {score} should be marked as the player's, but the marked scores are {tagged:?}"))
    })
}
