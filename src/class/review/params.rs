//! What the page sends: the query of its address, and its forms.

use anyhow::{Context, Result, bail, ensure};

use super::changes::{Change, Edit};
use super::state::State;
use crate::class::cell;
use crate::class::decided::Adjustment;
use crate::class::field::Field;
use crate::files::with_lf;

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
            "comment" => (Field::Comment, self.comment("value")?),
            other => bail!("there is no field `{other}`"),
        };
        Ok(Change::Edits(vec![Edit {
            student: self.get("student").into(),
            hand_in: self.get("hand_in").into(),
            field,
            seen: self.get("seen").into(),
            value,
        }]))
    }

    pub fn remark(&self) -> Change {
        Change::Remark(self.get("check").into(), !self.get("value").is_empty())
    }

    pub fn answer(&self, state: &State) -> Result<Change> {
        let mut phrases = state.phrases.iter();
        let phrase = phrases.find(|phrase| phrase.key == self.get("phrase"));
        let phrase = phrase.context("that phrase is no longer in question")?;
        let chosen = phrase
            .choices
            .iter()
            .find(|choice| choice.value == self.get("value"));
        let meaning = chosen.map(|choice| choice.sense.clone());
        ensure!(
            meaning.is_some() || self.get("value").is_empty(),
            "that is not one of the phrase's meanings"
        );
        Ok(Change::Teach(phrase.text.clone(), meaning))
    }

    /// The points count out of what the page showed, whatever the weights have since become.
    fn share(&self) -> Result<String> {
        let (typed, full) = (self.get("value"), self.get("out_of"));
        if typed.is_empty() {
            return Ok(String::new());
        }
        let share = cell::number(full).and_then(|full| Some(cell::points(typed, full)? / full));
        let share = share.filter(|share| *share <= 1.0).map(Field::share);
        share.with_context(|| format!("`{typed}` is no mark here; write a number from 0 to {full}"))
    }

    pub fn adjustments(&self) -> Result<String> {
        let all = Adjustment::read_all(self.get("value"))?;
        Ok(Vec::from_iter(all.iter().map(Adjustment::to_string)).join(" "))
    }

    pub fn comment(&self, name: &str) -> Result<String> {
        let typed = self.get(name);
        ensure!(
            typed.chars().count() <= MAX_COMMENT,
            "a comment may have up to {MAX_COMMENT} characters"
        );
        Ok(with_lf(typed))
    }
}
