//! The views of the whole class: its checks, its phrases, an adjustment for many, and the downloads.

use std::collections::BTreeSet;

use askama::Template;

use crate::class::gradebook::Filled;
use crate::class::report::median;
use crate::class::review::phrases::Phrase;
use crate::class::review::state::key;
use crate::class::row::{self, Row};
use crate::class::student::Student;
use crate::class::widely_lost;
use crate::grade::Verdict;
use crate::printable::{counted, line};

/// Of a long list of students, so many are named.
const NAMED: usize = 30;

#[derive(Template)]
#[template(path = "checks.html", config = "src/class/report/askama.toml")]
pub struct Checks<'a> {
    pub rows: Vec<Row<'a>>,
    pub remarked: &'a BTreeSet<String>,
}

/// The id and rule of each check and manual row that counts for anyone.
pub fn rules<'a>(rows: &[Row<'a>]) -> Vec<(&'a str, &'a str)> {
    let checks = row::checks(rows).into_iter();
    let manual = rows.iter().take(1).flat_map(|row| row.manual);
    let manual = manual.filter(|row| row.points > 0);
    (checks.map(|check| (&*check.id, &*check.rule)))
        .chain(manual.map(|row| (&*row.id, &*row.rule)))
        .collect()
}

impl Checks<'_> {
    /// Each rule's id and text, and how many passed it, failed it and are unjudged.
    fn tallies(&self) -> Vec<(&str, &str, [usize; 3])> {
        let tally = |(id, rule)| {
            let all = Vec::from_iter(self.rows.iter().filter_map(|row| row.outcome(id)));
            let count = |verdict| all.iter().filter(|it| it.verdict() == verdict).count();
            (
                id,
                rule,
                [Verdict::Pass, Verdict::Fail, Verdict::Unjudged].map(count),
            )
        };
        let mut tallies: Vec<_> = rules(&self.rows).into_iter().map(tally).collect();
        tallies.sort_by_key(|(.., [_, failed, unjudged])| std::cmp::Reverse((*failed, *unjudged)));
        tallies
    }
}

#[derive(Template)]
#[template(path = "phrases.html", config = "src/class/report/askama.toml")]
pub struct Phrases<'a> {
    pub phrases: &'a [Phrase],
    pub students: &'a [Student],
}

impl Phrases<'_> {
    fn sides(&self, phrase: &Phrase) -> Vec<(&'static str, Vec<&Student>)> {
        let students = |all: &Vec<usize>| all.iter().map(|&at| &self.students[at]).collect();
        let sides = [
            " when the secret was higher than the guess,",
            " when the secret was lower than the guess,",
            "",
        ]
        .into_iter();
        let sides = sides
            .zip(&phrase.speakers)
            .filter(|(_, all)| !all.is_empty());
        sides.map(|(side, all)| (side, students(all))).collect()
    }
}

#[derive(Template)]
#[template(path = "adjust.html", config = "src/class/report/askama.toml")]
pub struct Adjust<'a> {
    /// Those in the list.
    pub rows: Vec<Row<'a>>,
    pub seen: String,
}

#[derive(Template)]
#[template(path = "end.html", config = "src/class/report/askama.toml")]
pub struct End {
    pub is_empty: bool,
    pub waiting: usize,
}

#[derive(Template)]
#[template(path = "downloads.html", config = "src/class/report/askama.toml")]
pub struct Downloads {
    pub waiting: usize,
    pub filled: Option<Filled>,
}
