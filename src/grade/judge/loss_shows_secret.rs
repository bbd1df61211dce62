use super::case::Case;
use super::finding::{Finding, Need, shown};
use crate::grade::read::figures;

/// Passes if the secret is among the numbers that follow the last wrong guess.
pub fn judge(case: &Case<'_>) -> Finding {
    let lost = match case.loss() {
        Ok(lost) => lost,
        Err(finding) => return finding,
    };
    let text = lost.run.text(lost.last_at()..=lost.run.latest());
    let show = |reason| shown(reason).by_game(lost);
    match lost.secret.or(case.ending(lost).revealed) {
        Some(secret) if figures::integers(&text).contains(&secret) => {
            show("it showed the secret").pass()
        }
        Some(_) => show("the loss does not show the secret").not_offered(),
        None => show("we did not know the secret of a lost game").lacks(Need::ChosenSecret),
    }
}
