//! `TITLE_USERNAME_attempt_TIME_FILE`, and a receipt `TITLE_USERNAME_attempt_TIME.txt`.
//! The word "attempt" is in the teacher's language.

use std::sync::LazyLock;

use regex::Regex;

use super::label::{Label, part, pattern};
use crate::class::intake::item::Item;

static NAME: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"(?<id>.+?_.+?)_[^_\d]+_(?<time>\d{4}(?:-\d\d){5})(?:_(?<file>.+)|\.txt)")
});

pub fn fits(name: &str) -> bool {
    NAME.is_match(name)
}

pub fn labels(items: &[&Item], start_of: &dyn Fn(&Item) -> String) -> Result<Vec<Label>, String> {
    let label = |item: &&Item| {
        let parts = NAME.captures(&item.name)?;
        Some(Label {
            order: part(&parts, "time").replace('-', "").parse().ok(),
            ..Label::new(&parts)
        })
    };
    let mut labels: Vec<_> = items.iter().filter_map(label).collect();
    // Titles and usernames may both hold `_`. A receipt starts `Name: First Last (username)`.
    let by_receipt = |(label, item): (&Label, &&Item)| {
        let receipt = label.file.is_empty().then(|| start_of(item))?;
        let (_, username) = receipt
            .lines()
            .next()?
            .trim_end()
            .strip_suffix(')')?
            .rsplit_once('(')?;
        let title = label.id.strip_suffix(username)?;
        title.ends_with('_').then(|| title.to_owned())
    };
    let starts_all = |title: &String| {
        let has_title = |label: &Label| label.id.starts_with(title) && label.id != *title;
        labels.iter().all(has_title)
    };
    let first = labels.first().map_or("", |label| &label.id);
    let longest_first = first
        .rmatch_indices('_')
        .map(|(at, _)| first[..=at].to_owned());
    let by_receipts = labels.iter().zip(items).filter_map(by_receipt);
    let title = by_receipts.chain(longest_first).find(starts_all);
    let title = title.ok_or("they are not all of one assignment")?;
    for label in &mut labels {
        label.id.drain(..title.len());
        label.student.clone_from(&label.id);
    }
    Ok(labels)
}
