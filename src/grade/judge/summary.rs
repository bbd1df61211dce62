//! What a program prints once its games are over.

use regex::Regex;

use super::case::Case;
use super::examples::games;
use super::finding::{Finding, Judgement, Need, seen};
use crate::grade::check::CheckId;
use crate::grade::fit::Game;
use crate::grade::pattern::re;
use crate::grade::read::figures;
use crate::grade::rubric::Ending;

/// `true` is a win. No figure of the first equals another.
const SESSIONS: [&[bool]; 3] = [&[true, false, true], &[false, false], &[true]];
/// A float holds about five digits of a percentage's fraction, the last of them unsure.
const MOST_DECIMALS: usize = 4;

struct Summary {
    played: i64,
    won: i64,
    /// All that was printed once we had declined another game.
    text: String,
}

/// Passes if no summary has a `fault`, which names the figure that it should give.
fn judge_each(game: &Game<'_>, fault: impl Fn(&Summary) -> Option<String>) -> Judgement {
    let (rules, mut example) = (&game.terms.game, None);
    for wins in SESSIONS {
        let ending = |&is_won: &bool| {
            if is_won || rules.give_up.is_none() {
                Ending::Won(game.early(2) as u8)
            } else {
                Ending::GivenUp
            }
        };
        let endings: Vec<_> = wins
            .iter()
            .map(ending)
            .take(rules.max_games.map_or(usize::MAX, usize::from))
            .collect();
        let games = games::play(
            game,
            game.fresh(0)?,
            &Vec::from_iter(endings.iter().map(|&ending| ending.into())),
        )
        .unwrap_or_default();
        let Some(last) = games
            .last()
            .filter(|last| games.len() == endings.len() && !game.hints.is_prompt(&last.last))
        else {
            continue;
        };
        let path = last.last.path();
        let from = path
            .iter()
            .rposition(|turn| !turn.typed().is_empty())
            .unwrap_or_default();
        let (played, won) = (
            games.len() as i64,
            games.iter().filter(|played| played.round.is_won()).count() as i64,
        );
        if let Some(figure) = fault(&Summary {
            played,
            won,
            text: last.last.text_from(path[from]),
        }) {
            return seen(
                format!("after {played} games with {won} won, the summary should give {figure}"),
                &last.last,
            )
            .fail();
        }
        example.get_or_insert(last.last.clone());
    }
    seen(
        "it was right each time",
        &example.ok_or(Finding::lacks(
            Need::SecondGame,
            "no session came to its end",
        ))?,
    )
    .pass()
}

impl Summary {
    /// Whether `figure` is given: next to its label if that has one, or else anywhere.
    fn gives(&self, figure: i64, label: &Regex) -> bool {
        let text = re!(r"-?[\d.]+\s*%").replace_all(&self.text, "");
        let labelled = label
            .captures_iter(&text)
            .filter_map(|found| found.get(1).or(found.get(2))?.as_str().parse().ok());
        let labelled: Vec<i64> = labelled.collect();
        if labelled.is_empty() {
            figures::integers(&text)
        } else {
            labelled
        }
        .contains(&figure)
    }
}

/// Passes if every closing summary gives the number of games played. Example: "You played 4" after three.
pub fn played(game: &Game<'_>, _: &Case<'_>) -> Judgement {
    let label =
        re!(r"(?i)\b(?:played|total games)[ \t.:=]*(\d+)|(\d+) (?:games? |game\(s\) )?played");
    judge_each(game, |summary| {
        (!summary.gives(summary.played, label))
            .then(|| format!("{} as the number played", summary.played))
    })
}

/// Passes if every closing summary gives the number of games won. Example: it gives those that were lost.
pub fn won(game: &Game<'_>, _: &Case<'_>) -> Judgement {
    let label =
        re!(r"(?i)\b(?:won|wins)[ \t.:=]*(\d+)|(\d+) (?:games? |game\(s\) )?(?:won|wins?)\b");
    judge_each(game, |summary| {
        // "You won none" has no figure to find.
        let is_worded =
            summary.won == 0 && re!(r"(?i)\b(none|no|any|zero)\b").is_match(&summary.text);
        (!summary.gives(summary.won, label) && !is_worded)
            .then(|| format!("{} as the number won", summary.won))
    })
}

/// Passes if every closing summary gives the winning percentage, rightly rounded. Example: 0% for two wins in three.
pub fn percent(game: &Game<'_>, case: &Case<'_>) -> Judgement {
    let share = |won: i64, played: i64| 100.0 * won as f64 / played as f64;
    judge_each(game, |summary| {
        let truth = share(summary.won, summary.played);
        let shown = figures::integers(&summary.text);
        // The right sum done on a wrong figure is no second fault.
        let is_excused =
            case.has_failed(CheckId::SummaryPlayed) || case.has_failed(CheckId::SummaryWon);
        let sums = shown
            .iter()
            .filter(|_| is_excused)
            .flat_map(|&won| shown.iter().map(move |&played| share(won, played)));
        let accepted: Vec<_> = sums.chain([truth]).collect();
        let is_right = |numeral: &str| {
            let decimals = numeral
                .split_once('.')
                .map_or(0, |(_, decimals)| decimals.len().min(MOST_DECIMALS));
            let slack = 0.500_001 * 0.1_f64.powi(decimals as i32);
            numeral
                .parse()
                .is_ok_and(|shown: f64| accepted.iter().any(|right| (shown - right).abs() <= slack))
        };
        let marked = re!(r"(?i)(\S*(?:\d|nan)\S*?)\s*(?:%|percent\b)").captures(&summary.text);
        let text = marked.as_ref().map_or(&*summary.text, |found| &found[1]);
        (!figures::numerals(text).into_iter().any(is_right)).then(|| format!("{truth:.1}%"))
    })
}
