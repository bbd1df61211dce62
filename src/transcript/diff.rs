//! Lines up what a turn expected with what was printed.

use std::time::{Duration, Instant};

use similar::DiffTag;
use similar::algorithms::{Capture, Replace, lcs};

use super::{Expected, Spacing, Turn, pattern};

/// Past this, the lines that are left count as changed.
const PATIENCE: Duration = Duration::from_secs(1);

pub enum Change<'a> {
    Kept(&'a Expected),
    Removed(&'a Expected),
    Added(&'a [u8]),
}

/// The changes to a turn's whole lines, and to its open line.
pub struct Changes<'a> {
    pub whole: Vec<Change<'a>>,
    pub open: &'a Expected,
    /// The open line that was printed, if it is not the one expected.
    pub new_open: Option<&'a [u8]>,
}

struct Printed<'a>(&'a [u8], Spacing);

impl PartialEq<Expected> for Printed<'_> {
    fn eq(&self, expected: &Expected) -> bool {
        expected.pattern.matches_line(self.0, self.1)
    }
}

pub fn changes<'a>(turn: &'a Turn, output: &'a [u8], spacing: Spacing) -> Changes<'a> {
    let lines = pattern::lines(output).into_iter();
    let mut new: Vec<_> = lines.map(|line| Printed(line, spacing)).collect();
    let new_open = new.pop().expect("splitting gives at least one line");
    let (open, old) = turn.expected.split_last().expect("a turn has an open line");

    let mut hook = Replace::new(Capture::new());
    let deadline = Some(Instant::now() + PATIENCE);
    let Ok(()) = lcs::diff_deadline_raw(&mut hook, old, 0..old.len(), &new, 0..new.len(), deadline);
    let mut whole = Vec::new();
    for operation in hook.into_inner().into_ops() {
        match operation.as_tag_tuple() {
            (DiffTag::Equal, kept, _) => whole.extend(old[kept].iter().map(Change::Kept)),
            (_, removed, added) => replace(&old[removed], &new[added], &mut whole),
        }
    }
    Changes {
        whole,
        open,
        new_open: (new_open != *open).then_some(new_open.0),
    }
}

/// An `@any-lines` stays, and takes the new lines that replace no old one.
fn replace<'a>(old: &'a [Expected], new: &[Printed<'a>], changes: &mut Vec<Change<'a>>) {
    let is_any = |line: &Expected| line.pattern.line().is_none();
    let Some(any) = old.iter().position(is_any) else {
        changes.extend(old.iter().map(Change::Removed));
        changes.extend(new.iter().map(|line| Change::Added(line.0)));
        return;
    };
    let (before, after) = new.split_at(any.min(new.len()));
    replace(&old[..any], before, changes);
    changes.push(Change::Kept(&old[any]));
    let rest = &old[any + 1..];
    let wanted = rest.iter().filter(|line| !is_any(line)).count();
    replace(rest, &after[after.len().saturating_sub(wanted)..], changes);
}
