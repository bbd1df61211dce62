use super::case::Case;
use super::finding::Finding;
use super::summary::judge_each;
use crate::grade::check::CheckId;
use crate::grade::pattern::re;
use crate::grade::read::figures;

/// Passes if every closing summary gives the winning percentage, rightly rounded to any number of decimals.
pub fn judge(case: &Case<'_>) -> Finding {
    let share = |won: i64, played: i64| 100.0 * won as f64 / played as f64;
    judge_each(case, |summary| {
        let truth = share(summary.won, summary.played);
        let mut accepted = vec![truth];
        if case.has_failed(CheckId::SummaryPlayed) || case.has_failed(CheckId::SummaryWon) {
            // The right sum done on a wrong figure is no second fault.
            let shown = figures::integers(&summary.text);
            accepted.extend(
                shown
                    .iter()
                    .flat_map(|&won| shown.iter().map(move |&played| share(won, played))),
            );
        }
        // Right to as many decimals as are shown, up to the five that a float holds.
        let is_right = |numeral: &str| {
            let decimals = numeral
                .split_once('.')
                .map_or(0, |(_, decimals)| decimals.len().min(4));
            let slack = 0.500_001 * 0.1_f64.powi(decimals as i32);
            numeral
                .parse()
                .is_ok_and(|shown: f64| accepted.iter().any(|right| (shown - right).abs() <= slack))
        };
        let marked = re!(r"(?i)(\S+)\s*(?:%|percent\b)").captures(&summary.text);
        let text = marked.as_ref().map(|found| &found[1]);
        let text = text.filter(|text| {
            text.contains(|c: char| c.is_ascii_digit()) || text.to_lowercase().contains("nan")
        });
        let is_given = figures::numerals(text.unwrap_or(&summary.text))
            .into_iter()
            .any(is_right);
        (!is_given).then(|| format!("{truth:.1}%"))
    })
}
