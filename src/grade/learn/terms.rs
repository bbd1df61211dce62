//! The range that a program's opening sets.

use guess_cli::game::Bounds;

use crate::grade::pattern::re;
use crate::grade::play::{Recorder, Result};
use crate::grade::read::{self, figures};
use crate::grade::record::{
    Act, Opening, Purpose, RangeSource, Run, RunId, Setup, Steering, along,
};

/// Notes the terms that `run` has printed. Later words outweigh earlier ones.
pub fn note_announced(opening: &mut Opening, run: &Run) {
    opening.texts = vec![run.last().printed.clone()];
    let mut at = run.latest();
    for step in opening.steps.iter().rev() {
        at -= step.answer.split('\n').count();
        opening
            .texts
            .push(what_applies(&run.exchanges[at].printed, &step.answer));
    }
    if opening.range == RangeSource::Agreed || (opening.asks_bottom() && opening.asks_top()) {
        opening.range = RangeSource::Agreed;
        return;
    }
    // Once we have given a top, earlier talk of a range was only an example, and
    // another top would change our answer.
    let top = opening.asks_top().then_some(opening.bounds.max());
    let texts = || opening.texts.iter().take(top.map_or(usize::MAX, |_| 1));
    let fits = |range: &Bounds| top.is_none_or(|top| top == range.max());
    let widest = |text: &String| {
        figures::ranges(text)
            .into_iter()
            .max_by_key(|range| range.width())
    };
    let stated = texts().find_map(widest).filter(fits);
    let presumed = texts()
        .find_map(|text| figures::presumed_range(text))
        .filter(fits);
    (opening.bounds, opening.range) = match (stated, presumed, top) {
        (Some(stated), ..) => (stated, RangeSource::Agreed),
        (None, Some(presumed), _) => (presumed, RangeSource::Presumed),
        (None, None, Some(_)) => (opening.bounds, RangeSource::TopOnly),
        (None, None, None) => (opening.bounds, RangeSource::Unstated),
    };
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

/// `setup`, with every draw that the run `seen` made aimed `percent` of the way through
/// the range. One of them is likely to be the secret's.
pub fn towards_the_middle(
    recorder: &Recorder<'_>,
    mut setup: Setup,
    seen: RunId,
    percent: u64,
) -> Setup {
    let run = &recorder.record.runs[seen];
    let draws = run.draws(run.games.first().map_or(run.latest(), |game| game.start));
    // Many draws are a shuffle or a search, which equal values could send round for ever.
    for (number, draw) in draws.iter().enumerate().filter(|_| draws.len() <= 8) {
        let steering = Steering::new(number..number + 1, draw.size, recorder.bounds());
        let value = match steering.is_bounded && draw.size <= recorder.bounds().width() + 2 {
            true => draw.size * percent / 100,
            false => steering.value_for(along(recorder.bounds(), percent), recorder.bounds()),
        };
        setup.chance.forced.insert(number, value);
    }
    setup
}

/// For a program that names no range: looks for a guess that is too high.
pub fn find_top(recorder: &mut Recorder<'_>, setup: &Setup) -> Result {
    if recorder.protocol().opening.range != RangeSource::Unstated {
        return Ok(());
    }
    let mut text_for = |setup: &Setup, guess: i64| {
        let deal = recorder.protocol().deal(setup.clone());
        recorder.play(&deal, |session| {
            session.say(Act::Trial, guess)?;
            Ok((
                read::own_words(session.run.last()).to_owned(),
                session.run.draws(0),
            ))
        })
    };
    // It may tell the range once a guess has strayed from it.
    let (text, draws) = text_for(setup, 100_000)?;
    let told = figures::ranges(&text)
        .into_iter()
        .find(|range| range.max() < 99_999);
    let mut top = draws
        .iter()
        .map(|draw| draw.size as i64)
        .filter(|size| (3..1 << 15).contains(size))
        .max();
    if told.is_none() && top.is_none() {
        'tops: for candidate in [100, 1000, 10_000] {
            for attempt in 0..3 {
                let setup = Setup::seeded(Purpose::Opening, attempt);
                let [low, high] = [text_for(&setup, 1)?, text_for(&setup, candidate)?]
                    .map(|(text, _)| read::clauses(&text));
                if low == high {
                    continue 'tops;
                }
            }
            top = Some(candidate);
            break;
        }
    }
    let opening = &mut recorder.record.protocol.opening;
    match told {
        Some(told) => (opening.bounds, opening.range) = (told, RangeSource::Agreed),
        None => {
            opening.bounds = top
                .and_then(|top| Bounds::new(1, top))
                .unwrap_or(Bounds::USUAL)
        }
    }
    Ok(())
}
