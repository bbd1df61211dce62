//! What a program prints once its games are over.

use regex::Regex;

use super::case::Case;
use super::finding::{Finding, Need, shown};
use crate::grade::check::CheckId;
use crate::grade::pattern::re;
use crate::grade::read::{self, Screen, figures};
use crate::grade::record::{Act, Run, RunId};

pub struct Summary {
    run: RunId,
    pub played: i64,
    pub won: i64,
    /// All that was printed once we had declined another game.
    pub text: String,
}

/// Passes if no summary has a `fault`, which names the figure that it should give.
pub fn judge_each(case: &Case<'_>, fault: impl Fn(&Summary) -> Option<String>) -> Finding {
    let summaries: Vec<_> = case
        .runs(CheckId::SummaryPlayed)
        .filter_map(|(id, run)| Summary::of(case, id, run))
        .collect();
    let fail = |summary: &Summary| {
        let Summary {
            run, played, won, ..
        } = summary;
        let reason = format!(
            "after {played} games with {won} won, the summary should give {}",
            fault(summary)?
        );
        Some(shown(reason).by(*run).fail())
    };
    summaries
        .iter()
        .find_map(fail)
        .unwrap_or_else(|| match summaries.first() {
            Some(first) => shown("it was right each time").by(first.run).pass(),
            None => shown("no session came to its end").lacks(Need::SecondGame),
        })
}

impl Summary {
    fn of(case: &Case<'_>, id: RunId, run: &Run) -> Option<Self> {
        let won = run
            .games
            .iter()
            .filter(|game| game.winner().is_some())
            .count();
        let played = won + run.find(Act::GiveUp).count();
        let from = run
            .exchanges
            .iter()
            .rposition(|exchange| exchange.act != Act::Proceed)?;
        let is_over = !matches!(
            case.protocol().screen(run.last()),
            Screen::Guess | Screen::Offer
        );
        let text: Vec<_> = run.exchanges[from..].iter().map(read::own_words).collect();
        let is_whole = played == run.games.len() && run.exchanges[from].act != Act::Accept;
        (is_whole && is_over).then(|| Self {
            run: id,
            played: played as i64,
            won: won as i64,
            text: text.join("\n"),
        })
    }

    /// Whether `figure` is given: next to its label if that has one, or else anywhere.
    pub fn gives(&self, figure: i64, label: &Regex) -> bool {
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
