//! What the page sends: the query of its address, and its forms.

use anyhow::{Context, Result, bail, ensure};

use super::changes::{Change, Edit};
use super::state::State;
use crate::class::cell;
use crate::class::decided::Adjustment;
use crate::class::field::Field;
use crate::class::reuse::digest;
use crate::files::with_lf;
use crate::grade::Hint;

const MAX_COMMENT: usize = 10_000;

#[derive(Default)]
pub struct Params(Vec<(String, String)>);

impl Params {
    pub fn parse(encoded: &[u8]) -> Self {
        Self(form_urlencoded::parse(encoded).into_owned().collect())
    }

    /// It is empty if it was not sent.
    pub fn get(&self, name: &str) -> &str {
        let found = self.0.iter().find(|(own, _)| own == name);
        found.map_or("", |(_, value)| value.trim())
    }

    pub fn set(&mut self, name: &str, value: &str) {
        self.0.insert(0, (name.into(), value.into()));
    }

    /// One field of one student.
    pub fn edit(&self) -> Result<Change> {
        let (field, value) = match self.get("field") {
            "mark" => (Field::Mark(self.get("check").into()), self.share()?),
            "adjust" => (Field::Adjust, self.adjustments()?),
            "comment" => (Field::Comment, comment(self.get("value"))?),
            other => bail!("there is no field `{other}`"),
        };
        Ok(Change::Edits(vec![Edit {
            student: self.get("student").into(),
            field,
            seen: self.get("seen").into(),
            value,
        }]))
    }

    /// An adjustment, and perhaps a comment, on top of what each of the `students` has.
    pub fn adjustment_of_many(&self, state: &State) -> Result<Change> {
        let (by, words) = (self.adjustments()?, comment(self.get("comment"))?);
        ensure!(!by.is_empty(), "write an adjustment such as -2, 1 or -10%");
        let mut edits = Vec::new();
        for student in self.get("students").split_whitespace() {
            let row = state.row(state.find(student)?)?;
            for (field, gap, added) in [(Field::Adjust, ' ', &by), (Field::Comment, '\n', &words)] {
                let old = field.value(&row);
                edits.push(Edit {
                    student: student.into(),
                    field,
                    seen: digest(&old),
                    value: format!("{old}{gap}{added}").trim().into(),
                });
            }
        }
        Ok(Change::Edits(edits))
    }

    pub fn answer(&self, state: &State) -> Result<Change> {
        let mut phrases = state.phrases.iter();
        let phrase = phrases.find(|phrase| phrase.key == self.get("phrase"));
        let phrase = phrase.context("that phrase is no longer in question")?;
        let meaning = match self.get("value") {
            "higher" => Some(Hint::Higher),
            "lower" => Some(Hint::Lower),
            "" => None,
            other => bail!("`{other}` is neither higher nor lower"),
        };
        Ok(Change::Teach(phrase.text.clone(), meaning))
    }

    /// The points count out of what the page showed, whatever the weights have since become.
    fn share(&self) -> Result<String> {
        let (typed, full) = (self.get("value"), self.get("out_of"));
        if typed.is_empty() {
            return Ok(String::new());
        }
        let share = cell::number(typed).zip(cell::number(full));
        let share = share.map(|(points, full)| points / full);
        let share = share.filter(|share| *share <= 1.0).map(Field::share);
        share.with_context(|| format!("`{typed}` is no mark here; write a number from 0 to {full}"))
    }

    fn adjustments(&self) -> Result<String> {
        let all = Adjustment::read_all(self.get("value"))?;
        Ok(Vec::from_iter(all.iter().map(Adjustment::to_string)).join(" "))
    }
}

fn comment(typed: &str) -> Result<String> {
    ensure!(
        typed.chars().count() <= MAX_COMMENT,
        "a comment may have up to {MAX_COMMENT} characters"
    );
    Ok(with_lf(typed))
}
