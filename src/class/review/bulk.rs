//! One adjustment for all in a list. It can be repeated when latecomers have joined them.

use anyhow::{Result, ensure};

use super::changes::{Change, Edit};
use super::params::Params;
use super::state::{State, key};
use crate::class::field::Field;
use crate::class::reuse::digest;

/// A digest of whose work a list holds.
pub fn seen(state: &State, list: &[usize]) -> String {
    let students = list.iter().map(|&at| &state.results.submissions[at]);
    digest(Vec::from_iter(students.map(|it| (key(it), &it.hand_in))))
}

/// The form's adjustment, and perhaps its comment, on top of what each has. Also returns how many
/// are left out for having that adjustment already.
pub fn adjustment(state: &State, list: &[usize], form: &Params) -> Result<(Change, usize)> {
    let (by, words) = (form.adjustments()?, form.comment("comment")?);
    ensure!(!by.is_empty(), "write an adjustment such as -2, 1 or -10%");
    ensure!(
        form.get("seen") == seen(state, list),
        "the list has changed; look at it again"
    );
    state.ensure_nothing_overwritten()?;
    let (mut edits, mut spared) = (Vec::new(), 0);
    for &student in list {
        let row = state.row(student)?;
        let [adjusted, comment] = [Field::Adjust, Field::Comment].map(|field| field.value(&row));
        let is_new = |amount: &&str| !adjusted.split(' ').any(|had| had == *amount);
        let new = Vec::from_iter(by.split(' ').filter(is_new)).join(" ");
        if new.is_empty() {
            spared += 1;
            continue;
        }
        let adjusted = format!("{adjusted} {new}");
        edits.push(Edit::of(&row, Field::Adjust, adjusted.trim()));
        if !words.is_empty() && !comment.lines().any(|line| line == words) {
            let comment = format!("{comment}\n{words}");
            edits.push(Edit::of(&row, Field::Comment, comment.trim()));
        }
    }
    ensure!(
        spared == 0 || !edits.is_empty(),
        "all in the list have {by} already; to give it twice, write it on a student's own page"
    );
    Ok((Change::Edits(edits), spared))
}
