//! The tables of scores that four wins print, two before a power cut and two after.

use super::case::Case;
use super::finding::{Finding, Judgement, Need, seen};
use crate::grade::fit::Game;
use crate::grade::pattern::re;
use crate::grade::record::Setup;
use crate::grade::turn::Turn;

/// For two power-ups, the guesses that each win takes. They come in no sorted order.
const SCORES: [[usize; 2]; 2] = [[9, 25], [2, 17]];
/// Empty places may be shown as what a blank cell holds.
const BLANKS: [usize; 3] = [0, 255, 65535];

struct Table {
    /// Each row's score, and whether it is marked as the player's.
    rows: Vec<(usize, bool)>,
    reply: Turn,
    /// Scores since the power came on, the latest last, and those from before.
    own: Vec<usize>,
    earlier: Vec<usize>,
    /// The scores that the last table before the power cut showed.
    shown_earlier: Vec<usize>,
}

impl Table {
    fn scores(&self) -> Vec<usize> {
        self.rows
            .iter()
            .map(|row| row.0)
            .filter(|score| !BLANKS.contains(score))
            .collect()
    }
}

/// Passes with `reason` if no table has a `fault`. A table in a form that we do not know is none.
fn judge_each(
    game: &Game<'_>,
    reason: &str,
    fault: impl Fn(&Table) -> Option<String>,
) -> Judgement {
    let (mut tables, bounds) = (Vec::<Table>::new(), game.bounds());
    let lacks = || {
        Finding::lacks(
            Need::SecondGame,
            "we could not win with four different scores",
        )
    };
    for (boot, scores) in SCORES.into_iter().enumerate() {
        // The earlier launch is killed, not ended: that is the power cut.
        let (earlier, shown_earlier) = tables
            .last()
            .map(|last| (last.own.clone(), last.scores()))
            .unwrap_or_default();
        let start = game
            .lab
            .start_after(&Setup::seeded(boot), tables.last().map(|last| &last.reply))?;
        let mut next = Some(
            game.find(
                game.begin(game.opening.play_from(game.lab, start, bounds)?, bounds),
                None,
            )?
            .deal,
        );
        for (at, score) in scores.into_iter().enumerate() {
            let mut round = next.take().ok_or_else(lacks)?;
            game.win(&mut round, score)?;
            if !round.is_won() || round.moves.len() != score {
                return Err(lacks().into());
            }
            let (reply, own) = (round.last().clone(), scores[..=at].to_vec());
            next = if at == 0 {
                game.next_game(&reply, bounds)?
            } else {
                None
            };
            tables.push(Table {
                rows: rows(&reply.text),
                reply,
                own,
                earlier: earlier.clone(),
                shown_earlier: shown_earlier.clone(),
            });
        }
    }
    let last = &tables[tables.len() - 1].reply;
    match tables.iter().find_map(|table| Some((table, fault(table)?))) {
        _ if tables.iter().all(|table| table.rows.is_empty()) => {
            seen("we found no numbered list of scores after a win", last).doubt()
        }
        Some((table, fault)) if table.earlier.is_empty() => seen(fault, &table.reply).fail(),
        Some((table, fault)) => seen(
            format!(
                "after wins in {:?} guesses and a power cut, {fault}",
                table.earlier
            ),
            &table.reply,
        )
        .fail(),
        None => seen(reason, last).pass(),
    }
}

/// The first list in `text` whose lines are numbered 1, 2, 3...
fn rows(text: &str) -> Vec<(usize, bool)> {
    let row = re!(r"(?i)^\W*(?:you\W*)?(?:rank|place|no|position)?\W*(\d+)\D+?(\d+)");
    let mut rows = Vec::new();
    for line in text.lines() {
        match row
            .captures(line)
            .and_then(|found| Some((found[1].parse::<usize>().ok()?, found[2].parse().ok()?)))
        {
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

/// Fails if a score that was listed before the power cut is not listed after it. Example: the table is kept in RAM.
pub fn scores_survive(game: &Game<'_>, _: &Case<'_>) -> Judgement {
    judge_each(game, "the scores were still there", |table| {
        let is_forgotten =
            |score: &&usize| table.shown_earlier.contains(score) && !table.scores().contains(score);
        Some(format!(
            "the score of {} is gone",
            table.earlier.iter().find(is_forgotten)?
        ))
    })
}

/// Passes if each table lists the wins since power-on, and all its scores in order. Example: 25 stands above 9.
pub fn ranking(game: &Game<'_>, _: &Case<'_>) -> Judgement {
    judge_each(game, "four tables were in order", |table| {
        let scores = table.scores();
        if let Some(missing) = table.own.iter().find(|score| !scores.contains(score)) {
            return Some(format!(
                "the win in {missing} guesses is not on the leaderboard"
            ));
        }
        let mut expected: Vec<_> = table
            .own
            .iter()
            .chain(&table.earlier)
            .copied()
            .filter(|score| scores.contains(score))
            .collect();
        expected.sort_unstable();
        (scores != expected)
            .then(|| format!("the leaderboard should read {expected:?}, but it reads {scores:?}"))
    })
}

/// Passes if each table marks the score just won, and no other. Example: the first row is always marked.
pub fn tag(game: &Game<'_>, _: &Case<'_>) -> Judgement {
    judge_each(game, "the player's score was marked each time", |table| {
        let tagged = Vec::from_iter(table.rows.iter().filter(|row| row.1).map(|row| row.0));
        let score = table.own[table.own.len() - 1];
        (tagged != [score]).then(|| format!("only the score {score} should be marked as the player's, but the marked scores are {tagged:?}"))
    })
}
