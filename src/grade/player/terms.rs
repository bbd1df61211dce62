//! The range and the limit that a program's opening sets.

use guess_cli::game::Bounds;

use super::{Opening, Stage, Talk};
use crate::grade::halt::Halt;
use crate::grade::pattern::re;
use crate::grade::read::{self, figures};
use crate::grade::rubric::Range;

/// The opening, with the terms that have been printed so far. Later words outweigh earlier ones.
pub fn as_announced(opening: &Opening, talk: &Talk<'_>, range: Range) -> Opening {
    let mut texts = vec![talk.last().to_owned()];
    let mut at = talk.log.latest();
    for step in opening.steps.iter().rev() {
        at -= step.answer.split('\n').count();
        texts.push(what_applies(talk.log.printed(at), &step.answer));
    }
    let mut limits = texts.iter().map(|text| figures::announced_limits(text));
    let mut opening = Opening {
        announced_limits: limits.find(|limits| !limits.is_empty()).unwrap_or_default(),
        bounds_known: matches!(range, Range::Between(..))
            || (opening.asks_bottom() && opening.asks_top()),
        ..opening.clone()
    };
    // Once we have given a top, earlier talk of a range was only an example, and
    // another top would change our answer.
    let top = opening.asks_top().then_some(opening.bounds.max());
    let widest = |text: &String| {
        figures::ranges(text)
            .into_iter()
            .max_by_key(|range| range.width())
    };
    let stated = texts
        .iter()
        .take(top.map_or(usize::MAX, |_| 1))
        .find_map(widest);
    let stated = stated.filter(|range| top.is_none_or(|top| top == range.max()));
    if let Some(stated) = stated.filter(|_| !opening.bounds_known) {
        (opening.bounds, opening.bounds_known) = (stated, true);
    }
    opening
}

/// Of the text that led to an answer, the part that holds for it: not the
/// question itself, nor the entries of a menu that we passed over.
fn what_applies(text: &str, answer: &str) -> String {
    let entries = re!(
        r"(?i)(?:^|\s)[\[(]?(?:[1-9a-e][\]).:=]|[1-9] +(?:-|=|for) ) *[a-z]|\b(?:e|m|n|h)[\])]?(?:asy|edium|ormal|ard)\b"
    );
    let mut starts: Vec<_> = entries.find_iter(text).map(|entry| entry.start()).collect();
    // "1. Easy" is one entry.
    starts.dedup_by(|later, earlier| *later - *earlier < 8);
    let chose_first = ["1", "easy", "e", "a"].contains(&&*answer.to_lowercase());
    let part = match starts[..] {
        [first, second, ..] if chose_first && figures::ranges(&text[first..second]).is_empty() => {
            &text[..second]
        }
        [first, second, ..] if chose_first => &text[first..second],
        [first, _, ..] => &text[..first],
        _ => text
            .trim_end()
            .strip_suffix(read::last_line(text))
            .unwrap_or(text),
    };
    part.into()
}

/// For a program that names no range: looks for a guess that is always too high.
pub fn with_top_found(stage: &Stage<'_>, mut opening: Opening) -> Result<Opening, Halt> {
    if opening.bounds_known || opening.asks_top() {
        return Ok(opening);
    }
    let text_for = |guess: i64| opening.start(stage, &[])?.say(&guess.to_string());
    let reply_to = |guess: i64| text_for(guess).map(|text| read::clauses(&text));
    let too_low = reply_to(1)?;
    // It may tell the range once a guess has strayed from it.
    let told = figures::ranges(&text_for(100_000).unwrap_or_default());
    if let Some(&bounds) = told.iter().find(|range| range.max() < 99_999) {
        return Ok(Opening {
            bounds,
            bounds_known: true,
            ..opening
        });
    }
    // Replies that vary by themselves, or not at all, tell nothing here.
    if too_low != reply_to(1)? {
        return Ok(opening);
    }
    for top in [100, 1000, 10_000] {
        let replies: Vec<_> = (0..6).map(|_| reply_to(top)).collect::<Result<_, _>>()?;
        if !replies.contains(&too_low) {
            opening.bounds = Bounds::new(1, top).unwrap_or(Bounds::USUAL);
            break;
        }
    }
    Ok(opening)
}
