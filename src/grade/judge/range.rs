//! The numbers that the secret can be.

use std::collections::BTreeSet;

use guess_cli::game::Bounds;

use super::case::{Case, other_winner};
use super::cause::Cause;
use super::finding::{Culprit, Finding, Judgement, Need, Witness, seen};
use crate::grade::fit::{AIMS, Found, Game, RangeSource, along};
use crate::grade::read::figures;
use crate::grade::record::Setup;
use crate::grade::rubric::Range;

/// A finding that rests on chance is wrong less often than this.
pub const NEGLIGIBLE: f64 = 1e-7;
/// Where no draw can be forced, three seeds for each number meet a fault in one secret of 100 about 19 times in 20.
const SEEDS_A_NUMBER: u64 = 3;
const MOST_SEEDS: u64 = 300;
/// The share of those games whose secrets may elude us, before the rest prove nothing.
const MOST_MISSED: f64 = 0.1;
/// Bounds to give a program that asks for both: none overlaps 1 to 100 at its ends, or starts at 1.
const OTHER_BOUNDS: [(i64, i64); 3] = [(500, 529), (20, 49), (2001, 3000)];

/// A secret that cannot be guessed is known all the same, if only one that is `drawn` fits the hints.
fn stray(found: &Found, drawn: Option<Bounds>) -> Option<Witness> {
    let (step, bounds) = (found.stray()?, found.deal.bounds);
    let way = if step.guess >= bounds.max() {
        "low"
    } else {
        "high"
    };
    let is_the_one = |end: &i64| end.abs_diff(step.guess) == 1 && found.clues.allows(*end);
    let secret = (found.deal.secret)
        .or_else(|| [drawn?.min(), drawn?.max()].into_iter().find(is_the_one))
        .map_or(String::new(), |secret| format!("it was {secret}, and "));
    Some(seen(
        format!(
            "the secret should be from {} to {}, but {secret}{} was too {way}",
            bounds.min(),
            bounds.max(),
            step.guess
        ),
        &step.reply,
    ))
}

/// Fails if a secret lies outside the range, or one of its ends cannot be drawn.
/// Example: the game says "1 to 100", and `rand() % 100` gives 0 to 99.
pub fn in_range(game: &Game<'_>, case: &Case<'_>) -> Judgement {
    let (bounds, source) = (game.bounds(), game.opening.range);
    let told = |deal| {
        game.fresh(deal)
            .map(|round| figures::ranges(&round.start.text))
    };
    // A range that differs from game to game is a clue to the secret, and not what it is drawn from.
    if !game.has_a_range() || case.spec.terms.game.range == Range::Any && told(0)? != told(1)? {
        return Ok(Finding::NotApplicable);
    }
    if let Some(rule) = case
        .spec
        .rule_for_the_top()
        .filter(|_| !game.opening.gives("{max}"))
    {
        return Ok(Finding::Blocked(rule.id.clone()));
    }
    if let Range::Between(min, max) = game.terms.game.range
        && (min, max) != (bounds.min(), bounds.max())
    {
        return seen(
            format!(
                "the secret should be from {min} to {max}, but its game is from {} to {}",
                bounds.min(),
                bounds.max()
            ),
            &game.start,
        )
        .unmarked()
        .blaming(Culprit::Secret {
            top: Some(bounds.max()),
        })
        .fail();
    }
    let mut found: Vec<_> = game
        .extremes()?
        .into_iter()
        .map(|(_, found)| found)
        .collect();
    let drawn = game.drawn()?;
    let usual = game.secrets.aimed(along(bounds, AIMS[0]), bounds);
    if game.secrets.die.is_some() {
        found.push(game.find(game.deal(&usual, bounds)?, None)?);
    }
    found.extend(within_other_bounds(game)?);
    let is_another = source == RangeSource::Presumed
        && drawn.is_some_and(|drawn| game.stated_ranges().contains(&drawn));
    // Where only the top was agreed, a secret of 0 is fair if it can be guessed.
    let usual_win = game.won(0, 2)?;
    let is_fair = |found: &Found| {
        let mut round = found.deal.clone();
        let wins = round.secret == Some(0)
            && source == RangeSource::TopOnly
            && game.win(&mut round, game.early(2)).is_ok();
        round
            .secret
            .is_some_and(|secret| round.bounds.contains(secret))
            || wins && round.last().is_like(usual_win.last())
    };
    let outside = |found: &Found| {
        let secret = found.deal.secret;
        let reason = format!(
            "the secret should be from {} to {}, but it was {}",
            bounds.min(),
            bounds.max(),
            secret.unwrap_or_default()
        );
        // A number that gets the same reply under another secret, such as one that quits, is none.
        let is_its_own = |secret: &i64| {
            let [own, usual] =
                [&found.deal.start, &usual_win.start].map(|start| game.lab.risk(start, secret));
            !own.is_ok_and(|own| {
                usual.is_ok_and(|usual| own.is_like(&usual) && Some(*secret) != usual_win.secret)
            })
        };
        let unhinted = || {
            secret
                .filter(|secret| !found.deal.bounds.contains(*secret))
                .filter(is_its_own)
                .map(|_| seen(reason, &found.deal.start).unmarked())
        };
        stray(found, drawn)
            .or_else(unhinted)
            .filter(|_| !is_fair(found))
    };
    let mut fault = game.secrets.failed.iter().chain(&found).find_map(outside);
    if let Some(drawn) =
        drawn.filter(|&drawn| drawn != bounds && fault.is_none() && source != RangeSource::TopOnly)
    {
        let (end, missing, which) = if drawn.max() == bounds.max() {
            (drawn.min(), bounds.min(), "lowest")
        } else {
            (drawn.max(), bounds.max(), "highest")
        };
        let mut round = found
            .iter()
            .find(|found| found.deal.secret.is_none_or(|secret| secret == end))
            .unwrap_or(&found[0])
            .deal
            .clone();
        game.guess(&mut round, missing)?;
        let [should, is] =
            [bounds, drawn].map(|range| format!("{} to {}", range.min(), range.max()));
        let reason = format!(
            "the secret should be any of {should}, but it is drawn from {is}; here we made the generator give its {which} value"
        );
        fault = Some(seen(reason, round.last()).unmarked());
    }
    let (start, deals) = (&game.start, &game.secrets.deals);
    let explained = |fault: Witness| {
        let fault = fault.blaming(Culprit::Secret {
            top: Some(drawn.unwrap_or(bounds).max()),
        });
        match drawn {
            Some(drawn) if drawn != bounds => fault.because(Cause::Range(drawn)),
            _ => fault,
        }
    };
    match fault.filter(|_| !is_another).map(explained) {
        Some(_) if other_winner(game)?.is_some() => {
            Err(Finding::lacks(Need::Win, "more numbers than one win").into())
        }
        Some(fault) => {
            // What we took for the top may be a level, which it multiplies.
            let is_scaled = source == RangeSource::TopOnly
                && found
                    .iter()
                    .any(|found| found.deal.secret > Some(2 * bounds.max()));
            fault.fail_if(
                source != RangeSource::Presumed && !is_scaled,
                "we may have misread the range",
            )
        }
        None if drawn.is_some() => seen(
            "both ends of the draw gave secrets within the range",
            &found[0].deal.start,
        )
        .pass(),
        None if deals.len() == 1 => seen("its one secret is within the range", start).pass(),
        None if deals.is_empty() && !game.secrets.is_unsteady => {
            Err(Finding::lacks(Need::Win, "we found no secret").into())
        }
        None => sample(game, &|found| outside(found).map(explained)),
    }
}

/// Games that stray from bounds which do not start at 1. Example: `low + nextInt(high)` is right only from 1.
fn within_other_bounds(game: &Game<'_>) -> Judgement<Vec<Found>> {
    let (min, max) = OTHER_BOUNDS[1];
    let (Some(die), Some(bounds), true) = (
        game.secrets.die,
        Bounds::new(min, max),
        // Under a range of the rubric's, nothing has shown that our answers were taken as bounds.
        game.opening.gives_both_bounds() && !matches!(game.terms.game.range, Range::Between(..)),
    ) else {
        return Ok(Vec::new());
    };
    let mut strays = Vec::new();
    // These reach its top whether it takes a remainder or scales, and then its bottom.
    for value in [max as u64 - 1, die.size - 1 - die.size / 1000, 1] {
        let found = game.find(game.deal(&game.secrets.forced(die, value), bounds)?, None)?;
        strays.extend(found.stray().is_some().then_some(found));
    }
    Ok(strays)
}

/// For a secret that no draw decides: looks at one unforced game after another.
fn sample(game: &Game<'_>, outside: &dyn Fn(&Found) -> Option<Witness>) -> Judgement {
    let (bounds, is_sure) = (game.bounds(), game.opening.range != RangeSource::Presumed);
    let seeds = ((bounds.width() + 1) * SEEDS_A_NUMBER).min(MOST_SEEDS) as usize;
    let (mut secrets, mut missed) = (Vec::new(), 0);
    for seed in 0..seeds {
        let found = game.find(game.deal(&Setup::seeded(seed), bounds)?, None)?;
        if let Some(fault) = outside(&found) {
            return fault.fail_if(is_sure, "we may have misread the range");
        }
        secrets.extend(found.deal.secret);
        missed += usize::from(found.deal.secret.is_none());
        if missed as f64 > seeds as f64 * MOST_MISSED
            || game.secrets.never_wins
            || !game.hints.exist() && game.chances().is_some()
        {
            return Err(Finding::lacks(
                Need::ChosenSecret,
                "we could neither choose its secret, nor find enough of them",
            )
            .into());
        }
    }
    let (all, games) = (BTreeSet::from_iter(secrets.iter().copied()), secrets.len());
    let low = all.first().copied().unwrap_or_default();
    let high = all.last().copied().unwrap_or_default();
    let gap = (low - bounds.min()).max(bounds.max() - high) as f64 / (bounds.width() + 1) as f64;
    let reason = format!(
        "the secret should be any of {} to {}, but in {games} games it stayed within {low} to {high}",
        bounds.min(),
        bounds.max()
    );
    match (1.0 - gap).powi(games as i32) < NEGLIGIBLE {
        true => seen(reason, &game.start)
            .unmarked()
            .blaming(Culprit::Secret { top: None })
            .fail_if(is_sure, "we may have misread the range"),
        false => seen(
            format!("no secret in {games} games was outside the range"),
            &game.start,
        )
        .pass(),
    }
}

/// Fails if it does not ask for both bounds, or its secret does not follow them.
/// Example: with the bounds 500 and 529, the secret is 17.
pub fn follows_bounds(game: &Game<'_>, _: &Case<'_>) -> Judgement {
    if !game.opening.gives_both_bounds() {
        return seen(
            "it asks for a guess without asking for both bounds",
            &game.start,
        )
        .unmarked()
        .fail();
    }
    let mut example = None;
    for bounds in OTHER_BOUNDS
        .into_iter()
        .filter_map(|(min, max)| Bounds::new(min, max))
    {
        // A draw that is off by one strays only at an end, and is another check's fault.
        let aim = along(bounds, AIMS[0]);
        let found = game.find(
            game.deal(&game.secrets.aimed(aim, bounds), bounds)?,
            Some(aim),
        )?;
        if let Some(how) = &found.deal.start.crash {
            return seen(
                format!(
                    "with the bounds {} and {}, the program {how}",
                    bounds.min(),
                    bounds.max()
                ),
                &found.deal.start,
            )
            .fail();
        } else if let Some(fault) = stray(&found, None) {
            return fault.blaming(Culprit::Secret { top: None }).fail();
        }
        example = example.or(found.deal.secret.map(|_| found.deal.start));
    }
    let example = example.ok_or(Finding::lacks(
        Need::OtherBounds,
        "we found no secret within other bounds",
    ))?;
    seen("the secret followed other pairs of bounds", &example).pass()
}
