//! The Arduino assignment's table of scores, before and after a power cut.

use super::survey::until_it_works;
use super::{Exam, replay};
use crate::grade::halt::{Finding, Halt};
use crate::grade::marks::Piece;
use crate::grade::pattern::re;

/// For two power-ups, the guesses to waste in each game. Any win takes at most
/// seven more, so the four scores differ, and come in no sorted order.
const WASTED: [[usize; 2]; 2] = [[8, 24], [0, 16]];

/// The leaderboard that one win printed.
#[derive(Clone, Debug)]
pub struct Table {
    /// Each row's score, and whether it is marked as the player's.
    rows: Vec<(usize, bool)>,
    score: usize,
    /// Scores since the power came on, this one included, and those from before.
    own: Vec<usize>,
    earlier: Vec<usize>,
    evidence: Vec<Piece>,
}

fn tables<'a>(exam: &'a Exam<'_>) -> Result<&'a [Table], Halt> {
    let play = |_| {
        let player = exam.player()?;
        let (mut tables, mut earlier) = (Vec::new(), Vec::new());
        for (boot, games) in WASTED.iter().enumerate() {
            // The last run was killed, not ended: that is the power cut.
            let mut sitting = if boot == 0 {
                player.sit(&[])?
            } else {
                player.sit_again()?
            };
            let mut own = Vec::new();
            for &wasted in games {
                if !own.is_empty() {
                    replay::play_on(&mut sitting)?;
                }
                if sitting.stall(wasted)?.end.is_some() {
                    return Ok(None);
                }
                let game = sitting.finish()?;
                if game.secret().is_none() {
                    return Err(Halt::unjudged("we could not win a game"));
                }
                let mut evidence = game.log.evidence(&[]);
                if boot != 0 {
                    evidence.insert(
                        0,
                        Piece::Note(format!(
                            "after wins in {earlier:?} guesses, the power was cut"
                        )),
                    );
                }
                let score = game.moves.len();
                own.push(score);
                let (own, earlier) = (own.clone(), earlier.clone());
                tables.push(Table {
                    rows: rows(game.last_reply()),
                    score,
                    own,
                    earlier,
                    evidence,
                });
            }
            earlier = own;
        }
        Ok(Some(tables))
    };
    let tables = exam
        .tables
        .get_or_init(|| until_it_works("win with four different scores", play));
    tables.as_deref().map_err(Halt::clone)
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
    fn scores(&self) -> Vec<usize> {
        // Empty places may be shown as what a blank cell holds.
        self.rows
            .iter()
            .map(|row| row.0)
            .filter(|score| ![0, 255, 65535].contains(score))
            .collect()
    }

    fn fail(&self, reason: String) -> Halt {
        Halt::fail(reason).showing(self.evidence.clone())
    }
}

/// Those that we can read. A table in a form that we do not know is no fault.
fn readable<'a>(exam: &'a Exam<'_>) -> Result<&'a [Table], Halt> {
    let tables = tables(exam)?;
    match tables
        .last()
        .filter(|_| tables.iter().all(|table| table.rows.is_empty()))
    {
        Some(last) => Err(
            Halt::unjudged("we found no numbered list of scores after a win")
                .showing(last.evidence.clone()),
        ),
        None => Ok(tables),
    }
}

pub fn scores_survive(exam: &Exam<'_>) -> Finding {
    let tables = readable(exam)?;
    let shown_before = tables[WASTED[0].len() - 1].scores();
    for table in tables {
        let forgotten =
            |score: &&usize| shown_before.contains(score) && !table.scores().contains(score);
        if let Some(lost) = table.earlier.iter().find(forgotten) {
            return Err(table.fail(format!(
                "the score of {lost} from before the power cut is gone"
            )));
        }
    }
    Ok("the scores were still there".into())
}

pub fn ranking(exam: &Exam<'_>) -> Finding {
    for table in readable(exam)? {
        let scores = table.scores();
        if let Some(missing) = table.own.iter().find(|score| !scores.contains(score)) {
            return Err(table.fail(format!(
                "the win in {missing} guesses is not on the leaderboard"
            )));
        }
        let mut expected: Vec<_> = table
            .own
            .iter()
            .chain(&table.earlier)
            .copied()
            .filter(|score| scores.contains(score))
            .collect();
        expected.sort_unstable();
        if scores != expected {
            return Err(table.fail(format!(
                "the leaderboard should read {expected:?}, but it reads {scores:?}"
            )));
        }
    }
    Ok("four tables were in order".into())
}

pub fn tag(exam: &Exam<'_>) -> Finding {
    for table in readable(exam)? {
        let tagged: Vec<_> = table
            .rows
            .iter()
            .filter(|row| row.1)
            .map(|row| row.0)
            .collect();
        if tagged != [table.score] {
            return Err(table.fail(format!("only the score {} should be marked as the player's, but the marked scores are {tagged:?}", table.score)));
        }
    }
    Ok("the player's score was marked each time".into())
}
