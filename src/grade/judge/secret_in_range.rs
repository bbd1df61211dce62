use std::collections::BTreeSet;

use guess_cli::game::Bounds;

use super::case::Case;
use super::finding::{Finding, Need, Shown, shown};
use crate::grade::check::CheckId;
use crate::grade::read::figures;
use crate::grade::record::{Played, Purpose, RangeSource};
use crate::grade::rubric::Range;

/// A finding that rests on chance is wrong less often than this.
const NEGLIGIBLE: f64 = 1e-7;

/// Fails if a secret lies outside the range, or one of its ends cannot be drawn.
/// It passes on the ends of the secret's draw or, where that cannot be forced, on many seeds.
pub fn judge(case: &Case<'_>) -> Finding {
    let (protocol, games) = (case.protocol(), case.plain_games());
    let (bounds, source) = (protocol.bounds(), protocol.opening.range);
    let drawn = case.record.drawn_range();
    let mut stated = (protocol.opening.texts.iter()).flat_map(|text| figures::ranges(text));
    let fault = match source {
        RangeSource::Presumed if stated.any(|range| Some(range) == drawn) => None,
        RangeSource::Unstated => return Finding::NotApplicable,
        _ if case.spec.terms.game.range == Range::Any && is_a_clue(&games) => {
            return Finding::NotApplicable;
        }
        // A secret that gets a hint seems to lie outside the range when it is at an end.
        _ if games.iter().any(|game| game.clues().is_pinched()) && case.wins().is_empty() => None,
        RangeSource::TopOnly => beyond_the_top(&games),
        RangeSource::Agreed | RangeSource::Presumed => games
            .iter()
            .find_map(|game| game.stray())
            .or_else(|| narrower(case, &games, drawn?))
            .or_else(|| never_drawn(&games, bounds))
            .or_else(|| Some(another(*games.first()?, case.own_range()?))),
    };
    let secrets: BTreeSet<_> = games.iter().filter_map(|game| game.secret).collect();
    let seeds: BTreeSet<_> = games
        .iter()
        .filter(|game| game.secret.is_some())
        .map(|game| game.run.setup.chance.seed)
        .collect();
    let Some(&example) = games.iter().find(|game| game.secret.is_some()) else {
        return fault.map_or_else(
            || shown("we found no secret").lacks(Need::Win),
            |fault| doubt(source, fault),
        );
    };
    let seen = match fault {
        Some(fault) => return doubt(source, fault),
        None if drawn.is_some() => "both ends of the draw gave secrets within the range".into(),
        None if secrets.len() == 1 => "its one secret is within the range".into(),
        None if seeds.len() * 10 >= protocol.samples_needed() * 9 => {
            format!("no secret in {} games was outside the range", seeds.len())
        }
        None => {
            return shown("we could neither choose its secret, nor find enough of them")
                .lacks(Need::ChosenSecret);
        }
    };
    shown(seen).by_game(example).pass()
}

/// A range that differs from game to game is a clue to the secret, and not what it is drawn from.
fn is_a_clue(games: &[Played<'_>]) -> bool {
    let stated = |game: &Played<'_>| figures::ranges(&game.run.exchanges[game.start].printed);
    games.iter().any(|game| stated(game) != stated(&games[0]))
}

/// Two numbers that only look like a range cannot cost a mark.
fn doubt(source: RangeSource, fault: Shown) -> Finding {
    match source {
        RangeSource::Presumed => Shown {
            reason: format!("if we have read the range rightly, {}", fault.reason),
            ..fault
        }
        .unread(),
        _ => fault.fail(),
    }
}

/// Where only the top was agreed, a secret of 0 is fair if it can be guessed.
fn beyond_the_top(games: &[Played<'_>]) -> Option<Shown> {
    let above = games
        .iter()
        .find(|game| game.clues().span().0 > game.bounds.max());
    let is_out_of_reach =
        |game: &&Played<'_>| game.secret == Some(game.bounds.min() - 1) && game.winner().is_none();
    let below = games
        .iter()
        .find(is_out_of_reach)
        .map(|&game| shown("the secret can be below 1, where no guess wins").by_game(game));
    above.and_then(|game| game.stray()).or(below)
}

fn narrower(case: &Case<'_>, games: &[Played<'_>], drawn: Bounds) -> Option<Shown> {
    let bounds = Some(case.protocol().bounds()).filter(|&bounds| bounds != drawn)?;
    let (end, which) = match drawn.max() == bounds.max() {
        true => (drawn.min(), "lowest"),
        false => (drawn.max(), "highest"),
    };
    // A secret outside the range is never found, so there it is the game that nothing won.
    let is_at_end = |game: &&Played<'_>| {
        game.secret == Some(end)
            || !bounds.contains(end)
                && game.secret.is_none()
                && game.run.purpose == Purpose::Check(CheckId::SecretInRange)
    };
    let mut forced = games
        .iter()
        .filter(|game| !game.run.setup.chance.forced.is_empty());
    let reason = format!(
        "the secret should be any of {} to {}, but it is drawn from {} to {}; here we made the generator give its {which} value",
        bounds.min(),
        bounds.max(),
        drawn.min(),
        drawn.max()
    );
    if let Some(&game) = forced.find(is_at_end) {
        return Some(shown(reason).by_game(game));
    }
    // With `guess = 0` before its loop, a secret of 0 ends the program before any guess.
    let mut runs = case.runs(CheckId::SecretInRange);
    let (id, _) = runs.find(|(_, run)| run.games.iter().all(|game| game.moves.is_empty()))?;
    (!bounds.contains(end)).then(|| shown(reason).by(id))
}

fn another(game: Played<'_>, own: Bounds) -> Shown {
    let [wanted, own] =
        [game.bounds, own].map(|range| format!("{} to {}", range.min(), range.max()));
    let reason = format!("the secret should be any of {wanted}, but the game is played from {own}");
    shown(reason).at(game.id, [game.start])
}

/// Unforced secrets that keep further from an end than luck would allow.
fn never_drawn(games: &[Played<'_>], bounds: Bounds) -> Option<Shown> {
    let unforced = games
        .iter()
        .filter(|game| game.run.setup.chance.forced.is_empty());
    let draws: BTreeSet<_> = unforced
        .filter_map(|game| Some((game.secret?, game.run.setup.chance.seed)))
        .collect();
    let (low, high) = (draws.first()?.0, draws.last()?.0);
    let widest_gap = (low - bounds.min()).max(bounds.max() - high);
    let luck = (1.0 - widest_gap as f64 / (bounds.width() + 1) as f64).powi(draws.len() as i32);
    let &game = games
        .iter()
        .find(|game| game.secret == Some(high))
        .filter(|_| low < high && draws.len() > 25 && luck < NEGLIGIBLE)?;
    let reason = format!(
        "the secret should be any of {} to {}, but in {} games it stayed within {low} to {high}",
        bounds.min(),
        bounds.max(),
        draws.len()
    );
    Some(shown(reason).by_game(game))
}
