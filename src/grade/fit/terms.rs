//! The range that a program's opening sets.

use guess_cli::game::Bounds;

use super::dice::{Dice, widest_bound};
use super::opening::{Opening, RangeSource};
use super::round::{AIMS, along};
use crate::chance::Draw;
use crate::grade::lab::{Lab, Result};
use crate::grade::read::prompts::{self, Question};
use crate::grade::read::{self, figures};
use crate::grade::record::Setup;
use crate::grade::turn::Turn;

/// A draw whose size is within this of a stated range's is meant for that range.
const NEAR: u64 = 2;
/// A guess that strays from any range, to which a program may answer with its own.
const FAR_TOO_HIGH: i64 = 100_000;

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
    let sure = match figures::ranges(read::last_line(&texts[0]))[..] {
        _ if all.iter().all(|range| *range == all[0]) => drawn,
        _ if drawn
            .and_then(|range| misfit(&range))
            .is_some_and(|misfit| misfit <= NEAR) =>
        {
            drawn
        }
        [range] => Some(range),
        _ => None,
    };
    // Most games start at 0 or 1.
    let likeliest = all
        .iter()
        .find(|range| range.min() <= 1)
        .or(all.first())
        .copied();
    let presumed =
        || likeliest.or_else(|| texts.iter().find_map(|text| figures::presumed_range(text)));
    sure.map(|range| (range, RangeSource::Agreed))
        .or_else(|| Some((presumed()?, RangeSource::Presumed)))
}

/// A range that the program plainly plays in, far from the rubric's.
fn another(texts: &[String], draws: &[Draw], set: Bounds) -> Option<Bounds> {
    let (own, source) = stated(texts, draws)?;
    let is_drawn = draws
        .iter()
        .any(|draw| draw.size.abs_diff(own.width() + 1) <= NEAR);
    let is_plain = source == RangeSource::Agreed
        && (is_drawn || figures::ranges(read::last_line(&texts[0])) == [own]);
    (is_plain
        && own
            .min()
            .abs_diff(set.min())
            .max(own.max().abs_diff(set.max()))
            > NEAR)
        .then_some(own)
}

/// The range of a game that starts at `start`.
pub fn range_at(opening: &Opening, start: &Turn) -> (Bounds, RangeSource) {
    let (texts, draws, given) = (opening.texts(start), start.draws(), opening.bounds);
    if opening.range == RangeSource::Agreed && !opening.gives("{") {
        (
            another(&texts, &draws, given).unwrap_or(given),
            RangeSource::Agreed,
        )
    } else if opening.range == RangeSource::Agreed || opening.gives_both_bounds() {
        (given, RangeSource::Agreed)
    } else if opening.gives("{max}") {
        let stated = stated(&texts[..1], &draws).filter(|(range, _)| range.max() == given.max());
        stated.unwrap_or((given, RangeSource::TopOnly))
    } else {
        let drawn = widest_bound(&draws).and_then(|top| Bounds::new(1, top));
        stated(&texts, &draws).unwrap_or((drawn.unwrap_or(given), RangeSource::Unstated))
    }
}

/// Settles the range of an opening that leads to a guess.
pub fn settle(
    lab: &Lab<'_>,
    mut opening: Opening,
    setup: &Setup,
    may_be_no_bounds: bool,
) -> Result<Opening> {
    // A number that we gave may have been a menu's key, a bet or a number of tries.
    for (name, plain, narrow) in [("{max}", "100", (1, 7)), ("{min}", "1", (900, 1000))] {
        if may_be_no_bounds && opening.gives(name) && !is_a_bound(lab, &opening, name, narrow)? {
            opening
                .steps
                .iter_mut()
                .for_each(|step| step.answer = step.answer.replace(name, plain));
        }
    }
    let start = opening.play(lab, setup, opening.bounds)?;
    (opening.bounds, opening.range) = range_at(&opening, &start);
    if opening.range == RangeSource::Unstated {
        let told = figures::ranges(&lab.risk(&start, FAR_TOO_HIGH)?.text);
        if let Some(&told) = told.iter().find(|range| range.max() < FAR_TOO_HIGH - 1) {
            (opening.bounds, opening.range) = (told, RangeSource::Agreed);
        }
    }
    Ok(opening)
}

/// Whether the question's words ask for a bound, or another answer changes the draw's size or how a guess fares.
fn is_a_bound(
    lab: &Lab<'_>,
    opening: &Opening,
    name: &str,
    (min, max): (i64, i64),
) -> Result<bool> {
    let asked = opening
        .steps
        .iter()
        .filter(|step| step.answer.contains(name));
    let mut questions = asked.map(|step| prompts::question(&step.asked.prompt, &step.asked.prompt));
    let is_worded = questions.any(|it| {
        matches!(
            it,
            Some(Question::LowerBound | Question::UpperBound | Question::BothBounds)
        )
    });
    let (true, false, Some(wide), Some(narrow)) = (
        opening.gives("{max}"),
        is_worded,
        Bounds::new(1, 1000),
        Bounds::new(min, max),
    ) else {
        return Ok(opening.gives("{max}"));
    };
    let risky = Opening {
        is_sure: false,
        ..opening.clone()
    };
    // The secret is in the middle of the wide range, and this guess between it and the narrow one.
    let guess = if min == 1 { 50 } else { min + 1 };
    let seen = lab.risk(&risky.play(lab, &Setup::seeded(0), wide)?, guess)?;
    let setup = Dice::new(&seen.draws(), false, wide).aimed(along(wide, AIMS[0]), wide);
    let one = risky.play(lab, &setup, wide)?;
    let two = risky.play(lab, &setup, narrow)?;
    let (first, second) = (lab.risk(&one, guess)?, lab.risk(&two, guess)?);
    let is_resized = first
        .draws()
        .iter()
        .zip(second.draws())
        .any(|(one, two)| one.size != two.size);
    Ok(one.prompt == two.prompt && (is_resized || !first.is_like(&second)))
}
