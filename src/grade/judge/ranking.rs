use super::case::Case;
use super::finding::Finding;
use super::leaderboard::judge_each;

/// Passes if each table lists the wins since power-on, and all its scores in order.
pub fn judge(case: &Case<'_>) -> Finding {
    judge_each(case, "four tables were in order", |table| {
        let scores = table.scores();
        if let Some(missing) = table.own.iter().find(|score| !scores.contains(score)) {
            return Some(format!(
                "the win in {missing} guesses is not on the leaderboard"
            ));
        }
        let all = table.own.iter().chain(&table.earlier).copied();
        let mut expected: Vec<_> = all.filter(|score| scores.contains(score)).collect();
        expected.sort_unstable();
        (scores != expected)
            .then(|| format!("the leaderboard should read {expected:?}, but it reads {scores:?}"))
    })
}
