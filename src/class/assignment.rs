//! A marks folder belongs to one assignment. This tells an edited rubric from another's.

use std::collections::BTreeSet;
use std::fmt::Debug;

use anyhow::{Result, bail, ensure};

use super::folder::Folder;
use super::mark_again::never_judged;
use super::results::Results;
use crate::grade::Rubric;
use crate::printable;

/// Refuses a `rubric` for another assignment than the `earlier` results are of. `is_same_work`
/// says whether it is to mark the work that is stored.
pub fn refuse_another(
    folder: &Folder,
    earlier: &Results,
    rubric: &Rubric,
    is_same_work: impl FnOnce() -> Result<bool>,
) -> Result<()> {
    let refusal = |if_edited: String| {
        printable::line(format!(
            "{} holds the marks of another assignment, \"{}\". Grade into another folder with --out, \
             or add --replace to set these marks aside. If you have only changed its rubric, {if_edited}",
            folder.0.display(),
            earlier.title
        ))
    };
    let stored = earlier
        .rubric
        .as_ref()
        .map(|copy| copy.load())
        .transpose()?;
    if let Some((old, new)) =
        (stored.as_ref().and_then(|it| it.id.as_ref())).zip(rubric.id.as_ref())
    {
        ensure!(old == new, refusal(format!("put `id: {old:?}` back in it")));
        return Ok(());
    }

    // An edit may change the title or ask for more, and late work is new. Any two at once are
    // another assignment.
    let asks_no_more = match &stored {
        Some(stored) => asked(rubric).is_subset(&asked(stored)),
        None => never_judged(&earlier.submissions, rubric).is_empty(),
    };
    let if_edited = match (earlier.title == rubric.title, asks_no_more) {
        (true, true) => return Ok(()),
        (false, false) => "keep its title",
        _ if is_same_work()? => return Ok(()),
        _ => "first grade by it the work that is there already",
    };
    bail!(refusal(if_edited.into()))
}

/// What a handout would say. Points, limits and help with reading a program are no part of it.
fn asked(rubric: &Rubric) -> BTreeSet<String> {
    fn each(items: impl IntoIterator<Item = impl Debug>) -> impl Iterator<Item = String> {
        items.into_iter().map(|item| format!("{item:?}"))
    }
    let spec = &rubric.spec;
    each([(&spec.terms.mode, &spec.terms.game, &spec.terms.asks)])
        .chain(each(&spec.checks))
        .chain(each(spec.wording.iter().map(|phrase| &phrase.text)))
        .chain(each(&spec.constants))
        .chain(each(&spec.source))
        .chain(each(&spec.rules))
        .collect()
}
