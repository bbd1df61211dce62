//! What we write into the file: a row for each mark that only the teacher can give.

use std::collections::BTreeSet;

use super::apply::{CHANGED, UNUSABLE};
use super::file::Decisions;
use super::whose::Index;
use crate::class::cell;
use crate::class::results::Results;
use crate::class::row::{Row, UNBLOCKED};

/// The columns that we fill in.
const ASKED: [&str; 6] = ["student", "id", "out_of", "why", "hand_in", "check"];

/// The texts for those columns.
type Question = [String; ASKED.len()];

impl Decisions {
    /// Before a mark's maximum changes, writes the `out_of` that it was given under.
    pub fn keep_shares(&mut self, earlier: &Results, results: &Results) {
        let [before, after] = [earlier, results].map(|results| {
            let index = Index::new(&results.submissions);
            let worth = |line| {
                let student = &results.submissions[index.whose(self, line)?];
                Some(self.part(line, &Row::new(student, results))?.1)
            };
            Vec::from_iter(self.sheet.body().map(|line| (line, worth(line))))
        });
        for ((line, before), (_, after)) in before.into_iter().zip(after) {
            if let Some(worth) = before.filter(|_| before != after)
                && self.check_commas(line, worth).is_ok()
                && matches!(self.share(line, worth.into()), Ok(Some(_)))
            {
                self.fill(line, "out_of", &worth.to_string());
                // In a row of any other length, that `out_of` could now be taken for decimals.
                let width = self.sheet.width();
                self.sheet.rows[line].resize(width, String::new());
            }
        }
    }

    /// Makes the questions those that `rows` leave open. `earlier` are the results that the file
    /// was last written for.
    pub fn ask(&mut self, earlier: Option<&Results>, results: &Results, rows: &[Row]) {
        let mut open: Vec<_> = rows.iter().map(questions).collect();
        let mut untouched = self.untouched(results);
        untouched.extend(
            earlier
                .into_iter()
                .flat_map(|earlier| self.untouched(earlier)),
        );
        let index = Index::new(&results.submissions);
        let mut withdrawn = Vec::new();
        for line in Vec::from_iter(self.sheet.body()) {
            let is_untouched = untouched.contains(&line);
            let question = index.whose(self, line).and_then(|student| {
                // A row with a comment but no mark is still the place for the mark.
                let is_blank = ["mark", "adjust"].map(|name| self.cell(line, name)) == ["", ""];
                let is_its_place = |question: &Question| match is_untouched {
                    true => self.holds(line, question),
                    false => {
                        is_blank
                            && self.is_current(line, &rows[student])
                            && self.cell(line, "check") == question[ASKED.len() - 1]
                    }
                };
                let at = open[student].iter().position(is_its_place)?;
                Some(open[student].remove(at))
            });
            match question {
                Some(question) => self.write(line, &question),
                None if is_untouched => withdrawn.push(line),
                None => {}
            }
        }
        for line in withdrawn.into_iter().rev() {
            self.sheet.rows.remove(line);
        }
        for question in open.concat() {
            self.sheet.rows.push(Vec::new());
            self.write(self.sheet.rows.len() - 1, &question);
        }
    }

    fn write(&mut self, line: usize, question: &Question) {
        for (name, text) in ASKED.into_iter().zip(question) {
            self.fill(line, name, text);
        }
    }

    fn holds(&self, line: usize, question: &Question) -> bool {
        let mut cells = ASKED.into_iter().zip(question);
        cells.all(|(name, text)| self.cell(line, name) == cell::text(text).trim())
    }

    /// The lines that hold a question that we could have asked about these results, and nothing else.
    fn untouched(&self, results: &Results) -> BTreeSet<usize> {
        let index = Index::new(&results.submissions);
        let ours = ASKED.map(|name| self.sheet.column(name));
        let is_untouched = |&line: &usize| {
            let Some(student) = index.whose(self, line) else {
                return false;
            };
            let row = Row::new(&results.submissions[student], results);
            let why = self.cell(line, "why");
            let about_decision =
                ([UNUSABLE, UNBLOCKED].contains(&why) || is_about_change(why)).then_some(why);
            let whole = row
                .student
                .rivals
                .as_deref()
                .into_iter()
                .chain(about_decision);
            let whole = whole.map(|why| question(&row, "", row.out_of(), why));
            let mut others =
                (0..self.sheet.rows[line].len()).filter(|&at| !ours.contains(&Some(at)));
            others.all(|column| self.sheet.cell(line, column).is_empty())
                && (whole.chain(questions(&row))).any(|question| self.holds(line, &question))
        };
        self.sheet.body().filter(is_untouched).collect()
    }
}

/// Whether it is our one sentence, with none added.
fn is_about_change(why: &str) -> bool {
    let rest = why
        .strip_prefix(CHANGED)
        .and_then(|rest| rest.strip_suffix('.'));
    rest.is_some_and(|rest| rest.split(' ').count() <= 3 && !rest.contains(". "))
}

fn questions(row: &Row) -> Vec<Question> {
    let whole = row
        .question()
        .map(|why| question(row, "", row.out_of(), why));
    let manual = row.unmarked();
    let manual = manual.map(|manual| question(row, &manual.id, manual.points.into(), &manual.rule));
    whole.into_iter().chain(manual).collect()
}

fn question(row: &Row, check: &str, out_of: u32, why: &str) -> Question {
    let (student, out_of) = (row.student, out_of.to_string());
    [
        &student.marks.name,
        student.id(),
        &out_of,
        why,
        &student.hand_in,
        check,
    ]
    .map(String::from)
}
