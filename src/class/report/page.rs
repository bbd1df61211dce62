//! `index.html`. The template escapes all that it is given, and the page has no script.

use anyhow::Result;
use askama::Template;

use super::feedback::decisions;
use super::grades::word;
use super::highlight::{anchor, lines as highlighted};
use crate::class::field::Field;
use crate::class::outcome::Outcome;
use crate::class::records::Records;
use crate::class::results::Results;
use crate::class::row::{Row, rounded};
use crate::grade::report::losses;
use crate::grade::{CheckMark, Piece, Verdict};
use crate::printable;

const BANDS: usize = 10;
const MOST_MISSED: usize = 5;

#[derive(Template)]
#[template(path = "page.html", config = "src/class/report/askama.toml")]
struct Page<'a> {
    title: String,
    records: &'a Records,
    /// Those who need review, and the rest.
    waiting: Vec<&'a Row<'a>>,
    marked: Vec<&'a Row<'a>>,
    median: Option<f64>,
    late: usize,
    bands: Vec<Bar>,
    missed: Vec<Bar>,
}

struct Bar {
    label: String,
    count: usize,
    /// Its length, in percent.
    length: usize,
}

pub fn render(records: &Records, results: &Results, rows: &[Row]) -> Result<String> {
    let (waiting, marked) = rows.iter().partition(|row| row.doubt().is_some());
    let percents: Vec<_> = rows.iter().filter_map(|row| row.mark(100)).collect();
    let page = Page {
        title: printable::line(&results.title),
        records,
        waiting,
        marked,
        median: median(rows),
        late: rows.iter().filter(|row| row.student.late).count(),
        bands: bands(&percents),
        missed: missed(rows),
    };
    Ok(page.render()?)
}

/// Of the marks that are ready, in percent.
pub fn median(rows: &[Row]) -> Option<f64> {
    let mut percents: Vec<_> = rows.iter().filter_map(|row| row.mark(100)).collect();
    percents.sort_by(f64::total_cmp);
    let upper = percents.get(percents.len() / 2)?;
    Some(upper.midpoint(percents[(percents.len() - 1) / 2]))
}

/// How many marks fall in each ten percent. Full marks have a band of their own.
fn bands(percents: &[f64]) -> Vec<Bar> {
    let mut counts = [0_usize; BANDS + 1];
    for &percent in percents {
        counts[(rounded(percent) as usize * BANDS / 100).min(BANDS)] += 1;
    }
    let tallest = counts.into_iter().fold(1, usize::max);
    let bar = |(band, count): (usize, usize)| Bar {
        label: (band * 100 / BANDS).to_string(),
        count,
        length: count * 100 / tallest,
    };
    counts.into_iter().enumerate().map(bar).collect()
}

fn missed(rows: &[Row]) -> Vec<Bar> {
    let bar = |rule: &CheckMark| {
        let outcomes = rows.iter().filter_map(|row| row.outcome(&rule.id));
        let count = outcomes.filter(|it| it.verdict() == Verdict::Fail).count();
        Bar {
            label: rule.rule.clone(),
            count,
            length: count * 100 / rows.len(),
        }
    };
    let mut bars: Vec<_> = super::checks(rows).into_iter().map(bar).collect();
    bars.retain(|bar| bar.count > 0);
    bars.sort_by_key(|bar| std::cmp::Reverse(bar.count));
    bars.truncate(MOST_MISSED);
    bars
}

/// The losses that the teacher has left standing.
fn standing<'a>(row: &Row<'a>) -> Vec<Vec<&'a CheckMark>> {
    losses(row.outcomes().into_iter().filter_map(|it| it.finding))
}

fn passed<'a>(row: &Row<'a>) -> Vec<Outcome<'a>> {
    let outcomes = row.outcomes().into_iter();
    outcomes
        .filter(|it| it.verdict() == Verdict::Pass)
        .collect()
}

fn worth(outcomes: &[Outcome]) -> u32 {
    outcomes.iter().map(|outcome| outcome.worth).sum()
}
