//! The tables of scores that four wins printed, two before a power cut and two after.

use super::case::Case;
use super::finding::{Finding, Need, shown};
use crate::grade::check::CheckId;
use crate::grade::pattern::re;
use crate::grade::record::Run;

pub struct Table {
    /// Each row's score, and whether it is marked as the player's.
    pub rows: Vec<(usize, bool)>,
    pub score: usize,
    /// Scores since the power came on, this one included, and those from before.
    pub own: Vec<usize>,
    pub earlier: Vec<usize>,
    /// The scores that the last table before the power cut showed.
    pub shown_earlier: Vec<usize>,
}

/// Passes with `seen` if no table has a `fault`. A table in a form that we do not know is none.
pub fn judge_each(
    case: &Case<'_>,
    seen: &str,
    fault: impl Fn(&Table) -> Option<String>,
) -> Finding {
    let runs: Vec<_> = case.runs(CheckId::ScoresSurvive).collect();
    let is_whole =
        |run: &Run| run.games.len() == 2 && run.games.iter().all(|game| game.winner().is_some());
    let Some(&boots) = runs.last_chunk::<2>().filter(|[(_, before), (_, after)]| {
        is_whole(before) && is_whole(after) && after.setup.keeps_disk
    }) else {
        return shown("we could not win with four different scores").lacks(Need::SecondGame);
    };
    let (mut earlier, mut shown_earlier, mut tables) = (Vec::new(), Vec::new(), Vec::new());
    for (id, run) in boots {
        let mut own = Vec::new();
        for game in &run.games {
            own.push(game.moves.len());
            let rows = rows(&run.exchanges[game.last_at()].printed);
            let table = Table {
                rows,
                score: game.moves.len(),
                own: own.clone(),
                earlier: earlier.clone(),
                shown_earlier: shown_earlier.clone(),
            };
            tables.push((table, id, game.last_at()));
        }
        (earlier, shown_earlier) = (
            own,
            tables
                .last()
                .map(|(table, ..)| table.scores())
                .unwrap_or_default(),
        );
    }
    if tables.iter().all(|(table, ..)| table.rows.is_empty()) {
        return shown("we found no numbered list of scores after a win")
            .by(boots[1].0)
            .unread();
    }
    let fail = |(table, id, at): &(Table, _, _)| {
        let before = if table.earlier.is_empty() {
            String::new()
        } else {
            format!(
                "after wins in {:?} guesses and a power cut, ",
                table.earlier
            )
        };
        Some(shown(before + &fault(table)?).at(*id, [*at]).fail())
    };
    tables
        .iter()
        .find_map(fail)
        .unwrap_or_else(|| shown(seen).by(boots[1].0).pass())
}

/// The first list in `text` whose lines are numbered 1, 2, 3...
fn rows(text: &str) -> Vec<(usize, bool)> {
    let row = re!(r"(?i)^\W*(?:you\W*)?(?:rank|place|no|position)?\W*(\d+)\D+?(\d+)");
    let mut rows = Vec::new();
    for line in text.lines() {
        let numbers = row
            .captures(line)
            .and_then(|found| Some((found[1].parse::<usize>().ok()?, found[2].parse().ok()?)));
        match numbers {
            Some((place, score)) if place == rows.len() + 1 => rows.push((
                score,
                re!(r"(?i)\byour?\b|\bcurrent\b|<-|<<").is_match(line),
            )),
            _ if rows.is_empty() || line.trim().is_empty() => {}
            _ => break,
        }
    }
    rows
}

impl Table {
    pub fn scores(&self) -> Vec<usize> {
        // Empty places may be shown as what a blank cell holds.
        self.rows
            .iter()
            .map(|row| row.0)
            .filter(|score| ![0, 255, 65535].contains(score))
            .collect()
    }
}
