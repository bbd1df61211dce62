//! The range that a program's opening sets.

use guess_cli::game::Bounds;

use crate::chance::Draw;
use crate::grade::play::{Recorder, Result};
use crate::grade::read::prompts::{self, Question};
use crate::grade::read::{self, figures, menu};
use crate::grade::record::{
    Act, Opening, Purpose, RangeSource, Run, RunId, Setup, Steering, along,
};
use crate::grade::rubric::Range;

/// What `run` printed on its way to the exchange `at`, less what our answers passed over. The latest is first.
fn texts(opening: &Opening, run: &Run, mut at: usize) -> Vec<String> {
    let mut texts = vec![run.exchanges[at].printed.clone()];
    for step in opening.steps.iter().rev() {
        at = at.saturating_sub(step.answer.split('\n').count());
        let text = &run.exchanges[at].printed;
        // Before a bound, talk of a range is only an example.
        texts.extend(
            menu::what_applies(text, &step.answer)
                .into_iter()
                .filter(|_| !step.answer.contains('{')),
        );
    }
    texts
}

/// The range that the texts state, and whether that is sure. Of several, it is the one that
/// a draw nearly fits, or else the guess prompt's. Failing those, later words outweigh earlier ones.
fn stated(texts: &[String], draws: &[Draw]) -> Option<(Bounds, RangeSource)> {
    let all: Vec<_> = texts
        .iter()
        .flat_map(|text| figures::ranges(text))
        .collect();
    let misfit = |range: &Bounds| {
        draws
            .iter()
            .map(|draw| draw.size.abs_diff(range.width() + 1))
            .min()
    };
    let drawn = all.iter().copied().min_by_key(misfit);
    let prompted = figures::ranges(texts.first().map_or("", |text| read::last_line(text)));
    let sure = match &prompted[..] {
        _ if all.iter().all(|range| *range == all[0]) => drawn,
        _ if drawn
            .and_then(|range| misfit(&range))
            .is_some_and(|misfit| misfit <= 2) =>
        {
            drawn
        }
        &[range] => Some(range),
        _ => None,
    };
    // Most games start at 0 or 1.
    let likeliest = all.iter().find(|range| range.min() <= 1).or(all.first());
    let worded = (sure.map(|range| (range, RangeSource::Agreed)))
        .or(likeliest.map(|&range| (range, RangeSource::Presumed)));
    worded.or_else(|| {
        texts
            .iter()
            .find_map(|text| Some((figures::presumed_range(text)?, RangeSource::Presumed)))
    })
}

/// The range to probe at the exchange `at`, before it is known which of our answers were bounds.
pub fn likely_bounds(opening: &Opening, run: &Run, at: usize) -> Bounds {
    let texts = texts(opening, run, at);
    let stated = stated(
        &texts[..if opening.asks_top() { 1 } else { texts.len() }],
        &run.draws(at),
    )
    .filter(|stated| {
        opening.range != RangeSource::Agreed
            && (stated.1 == RangeSource::Agreed || !opening.asks_top())
    });
    let drawn = || {
        Bounds::new(1, drawn_top(&run.draws(at))?)
            .filter(|_| opening.range != RangeSource::Agreed && !opening.asks_top())
    };
    stated
        .map(|stated| stated.0)
        .or_else(drawn)
        .unwrap_or(opening.bounds)
}

/// The size of the widest draw for which the program named a bound.
fn drawn_top(draws: &[Draw]) -> Option<i64> {
    draws
        .iter()
        .map(|draw| draw.size as i64)
        .filter(|size| (3..1 << 15).contains(size))
        .max()
}

/// `setup`, with each of `draws` aimed `percent` of the way through the range. One is likely to be the secret's.
pub fn aimed(mut setup: Setup, draws: &[Draw], bounds: Bounds, percent: u64) -> Setup {
    // Many draws are a shuffle or a search, which equal values could send round for ever.
    for (number, draw) in draws.iter().enumerate().filter(|_| draws.len() <= 8) {
        let steering = Steering::new(number..number + 1, draw.size, bounds);
        let value = match draw.size <= bounds.width() + 2 {
            true => (draw.size * percent / 100).min(draw.size - 1),
            false => steering.value_for(along(bounds, percent), bounds),
        };
        setup.chance.forced.insert(number, value);
    }
    setup
}

/// Settles the range of the opening that the run `seen` took.
pub fn settle(recorder: &mut Recorder<'_>, setup: &Setup, seen: RunId, has_hints: bool) -> Result {
    let is_given = recorder.protocol().opening.range == RangeSource::Agreed;
    if !is_given && recorder.spec.terms.game.range != Range::Asked {
        confirm_bounds(recorder, setup, seen, has_hints)?;
    }
    let bounds = recorder.bounds();
    let run = recorder.launch(setup, |session| {
        session.pass_opening(bounds).map(|()| session.run.clone())
    })?;
    let opening = &mut recorder.record.protocol.opening;
    opening.texts = texts(opening, &run, run.latest());
    let top = opening.asks_top().then_some(bounds.max());
    let stated = stated(
        &opening.texts[..top.map_or(opening.texts.len(), |_| 1)],
        &run.draws(run.latest()),
    );
    (opening.bounds, opening.range) =
        match stated.filter(|(range, _)| top.is_none_or(|top| top == range.max())) {
            _ if is_given || opening.asks_bottom() && opening.asks_top() => {
                (bounds, RangeSource::Agreed)
            }
            Some(stated) => stated,
            None if top.is_some() => (bounds, RangeSource::TopOnly),
            None => return find_top(recorder, setup),
        };
    Ok(())
}

/// A number that we gave may have been a menu's key, a bet or a number of tries. It was
/// a bound only if the words say so, or another number there changes how a guess fares.
fn confirm_bounds(
    recorder: &mut Recorder<'_>,
    setup: &Setup,
    seen: RunId,
    has_hints: bool,
) -> Result {
    let (run, wide) = (
        &recorder.record.runs[seen],
        Bounds::new(1, 1000).unwrap_or(Bounds::USUAL),
    );
    let mut draws = run.draws(run.latest().saturating_sub(2));
    draws
        .iter_mut()
        .for_each(|draw| draw.size = draw.size.max(1003));
    let setup = aimed(setup.clone(), &draws, wide, 50);
    for (bound, plain, other, guess) in [
        ("{max}", "100", Bounds::new(1, 7), 50),
        ("{min}", "1", Bounds::new(900, 1000), 901),
    ] {
        let opening = &recorder.protocol().opening;
        let Some(step) = opening
            .steps
            .iter()
            .find(|step| step.answer.contains(bound))
        else {
            continue;
        };
        let asked = prompts::question(&step.question, &step.question);
        let mut is_bound = matches!(
            asked,
            Some(Question::LowerBound | Question::UpperBound | Question::BothBounds)
        ) && opening.asks_top();
        if !is_bound && opening.asks_top() {
            let mut reply_under = |bounds: Bounds, guess: i64| {
                recorder.launch(&setup, |session| {
                    session
                        .protocol
                        .opening
                        .steps
                        .iter()
                        .try_for_each(|step| session.answer(Act::Trial, step, bounds))?;
                    let at = session.run.latest();
                    session.say(Act::Trial, guess)?;
                    Ok((
                        session.run.exchanges[at].clone(),
                        session.run.draws(at),
                        session.run.last().clone(),
                    ))
                })
            };
            let (one, two) = (
                reply_under(wide, guess)?,
                reply_under(other.unwrap_or(wide), guess)?,
            );
            let is_taken = read::prompt_shape(&one.0.printed) == read::prompt_shape(&two.0.printed);
            let resized = one
                .1
                .iter()
                .zip(&two.1)
                .any(|(one, two)| one.size != two.size);
            is_bound = is_taken
                && (resized
                    || has_hints && read::clauses(&one.2.printed) != read::clauses(&two.2.printed));
        }
        let opening = &mut recorder.record.protocol.opening;
        for step in opening.steps.iter_mut().filter(|_| !is_bound) {
            step.answer = step.answer.replace(bound, plain);
        }
    }
    let opening = &mut recorder.record.protocol.opening;
    opening.is_sure |= opening.steps.iter().all(|step| step.answer.contains('{'));
    Ok(())
}

/// For a program that names no range: looks for a guess that is too high.
fn find_top(recorder: &mut Recorder<'_>, setup: &Setup) -> Result {
    let mut text_for = |setup: &Setup, guess: i64| {
        recorder.play(&recorder.protocol().deal(setup.clone()), |session| {
            let draws = session.run.draws(session.run.latest());
            session.say(Act::Trial, guess)?;
            Ok((read::own_words(session.run.last()).to_owned(), draws))
        })
    };
    // It may tell the range once a guess has strayed from it.
    let (text, draws) = text_for(setup, 100_000)?;
    let told = figures::ranges(&text)
        .into_iter()
        .find(|range| range.max() < 99_999);
    let mut top = drawn_top(&draws);
    'tops: for candidate in [100, 1000, 10_000]
        .into_iter()
        .filter(|_| told.is_none() && drawn_top(&draws).is_none())
    {
        for attempt in 0..3 {
            let setup = Setup::seeded(Purpose::Opening, attempt);
            if read::clauses(&text_for(&setup, 1)?.0)
                == read::clauses(&text_for(&setup, candidate)?.0)
            {
                continue 'tops;
            }
        }
        top = Some(candidate);
        break;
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
