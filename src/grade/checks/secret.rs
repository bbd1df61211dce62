//! The secret: within its range, different each time, and not given away.

use guess_cli::game::Bounds;

use super::survey::{self, NEGLIGIBLE, is_beyond};
use super::{Exam, Id};
use crate::grade::halt::{Finding, Halt};
use crate::grade::player::{CLOCK_TICK, Game, Player, along};
use crate::grade::read::figures;
use crate::grade::steer::Draw;

fn beyond(game: &Game) -> Option<Halt> {
    let (min, max) = (game.bounds.min(), game.bounds.max());
    let above = game
        .floor()
        .filter(|step| step.guess == max)
        .map(|step| (step, "low"));
    let (step, way) = above.or(game
        .ceiling()
        .filter(|step| step.guess == min)
        .map(|step| (step, "high")))?;
    let reason = format!(
        "the secret should be from {min} to {max}, but {} was too {way}",
        step.guess
    );
    Some(game.fail_at([step], reason))
}

pub fn in_range(exam: &Exam<'_>) -> Finding {
    let (player, survey) = (exam.player()?, exam.survey()?);
    if !player.opening.bounds_known && !player.opening.asks_top() {
        return Err(Halt::inapplicable());
    }
    if !player.hints.exist() && survey.wins().next().is_none() {
        return Err(Halt::unjudged("we found no secret"));
    }
    if !player.opening.bounds_known {
        return up_to_the_top(exam);
    }
    survey.first_fault(beyond)?;
    let bounds = player.bounds();
    let reached = survey.ends[0].secret().zip(survey.ends[1].secret());
    match reached.and_then(|(low, high)| Bounds::new(low, high)) {
        Some(reached) if reached == bounds && survey.steered => {
            Ok("both ends of the range can be drawn".into())
        }
        Some(reached)
            if reached != bounds && reached.width() >= 4 && draws_from(player, reached)? =>
        {
            let reason = format!(
                "the secret should be any of {} to {}, but it is drawn from {} to {}; here we made the generator give its {} value",
                bounds.min(),
                bounds.max(),
                reached.min(),
                reached.max(),
                if reached.min() == bounds.min() {
                    "highest"
                } else {
                    "lowest"
                }
            );
            Err(survey.ends[usize::from(reached.min() == bounds.min())].fail(reason))
        }
        _ => Ok(format!(
            "no secret in {} games was outside the range",
            survey.games.len()
        )),
    }
}

/// Where only the top was agreed, a secret of 0 is fair if it can be guessed.
fn up_to_the_top(exam: &Exam<'_>) -> Finding {
    let (player, survey) = (exam.player()?, exam.survey()?);
    let bounds = player.bounds();
    survey.first_fault(|game| beyond(game).filter(|_| game.span().0 > bounds.max()))?;
    if is_beyond(&survey.ends[0]) {
        let mut sitting = player.sit(&[Draw::lowest(bounds.width() + 1)])?;
        sitting.try_first(&[bounds.min()])?;
        if is_beyond(&sitting.game) && !sitting.is_over() {
            sitting.guess(bounds.min() - 1)?;
            if sitting.game.secret().is_none() {
                return Err(sitting
                    .talk
                    .fail("the secret can be below 1, where no guess wins"));
            }
        }
    }
    Ok("no secret was above the top that we gave, or out of reach".into())
}

/// Whether steering for this range gives just the secrets that it should, time after time.
fn draws_from(player: &Player<'_>, reached: Bounds) -> Result<bool, Halt> {
    let mut luck = 1.0;
    for percent in [0, 100, 37, 81, 12, 64, 93, 25, 50].into_iter().cycle() {
        let secret = along(reached, percent);
        let mut sitting = player.sit(&[Player::draw_for(reached, secret)])?;
        sitting.try_first(&[secret])?;
        if sitting.game.secret() != Some(secret) {
            return Ok(false);
        }
        luck /= (reached.width() + 1) as f64;
        if luck < NEGLIGIBLE {
            break;
        }
    }
    Ok(true)
}

pub fn bounds(exam: &Exam<'_>) -> Finding {
    let (player, survey) = (exam.player()?, exam.survey()?);
    let off_by_one = survey.games.iter().any(is_beyond);
    for bounds in [
        Bounds::new(500, 529),
        Bounds::new(20, 49),
        Bounds::new(2001, 3000),
    ]
    .into_iter()
    .flatten()
    {
        let mut games = Vec::new();
        if survey.steered && !off_by_one {
            games.extend(survey::play_the_ends(player, bounds).map_err(Halt::own)?);
        }
        for percent in [45, 80, 15, 60]
            .into_iter()
            .take(if survey.steered { 1 } else { 4 })
        {
            let draw = Draw::at(bounds.width() * percent / 100, bounds.width() + 1);
            let mut sitting = player.sit_within(bounds, &[draw]).map_err(Halt::own)?;
            sitting
                .try_first(&[bounds.min(), bounds.max()])
                .map_err(Halt::own)?;
            games.push(sitting.played());
        }
        // A draw that is off by one is another fault, and strays only now and then.
        let strays: Vec<_> = games.iter().filter_map(beyond).collect();
        match strays.first() {
            Some(stray) if strays.len() * 2 > games.len() || (survey.steered && !off_by_one) => {
                return Err(stray.clone());
            }
            Some(stray) => return Err(stray.clone().of(Id::SecretInRange)),
            None => {}
        }
    }
    Ok("the secret followed three more pairs of bounds".into())
}

pub fn varies(exam: &Exam<'_>) -> Finding {
    let player = exam.player()?;
    let first = survey::until_it_works("find a secret within the range", |_| {
        Ok(Some(player.sit(&[])?.finish()?).filter(|game| !is_beyond(game)))
    })?;
    let mut runs = 0;
    let played = is_always_the_same(&first, || {
        runs += 1;
        player.sit(&[])?.finish()
    })?;
    exam.seeded_by_clock.set(played.is_none() && runs > 1);
    match (played, first.secret()) {
        (None, _) => Ok("two runs had different secrets".into()),
        (Some(runs), Some(secret)) => Err(first.fail(format!(
            "the secret was {secret} in {runs} runs out of {runs}"
        ))),
        (Some(runs), None) => Err(first.fail(format!(
            "the hints were the same in {runs} runs out of {runs}"
        ))),
    }
}

/// Plays until a game's secret differs from the first's, or else says how many
/// did not. The last few wait for the clock, which is the seed of many programs.
fn is_always_the_same(
    first: &Game,
    mut play: impl FnMut() -> Result<Game, Halt>,
) -> Result<Option<usize>, Halt> {
    if first.likelihood() > 0.7 {
        return Err(Halt::unjudged("a game tells too little about its secret"));
    }
    let (mut luck, mut games) = (1.0, 1);
    while luck > NEGLIGIBLE {
        if games > 2 && games < 8 {
            std::thread::sleep(CLOCK_TICK);
        }
        if play()?.differs_from(first) {
            return Ok(None);
        }
        games += 1;
        // Games within one tick of the clock are no new evidence.
        luck *= if games > 3 { first.likelihood() } else { 1.0 };
    }
    Ok(Some(games))
}

/// A number that shows in one game and not in another is guessed, to see whether it wins.
pub fn hidden(exam: &Exam<'_>) -> Finding {
    let (player, survey) = (exam.player()?, exam.survey()?);
    let (bounds, size) = (player.bounds(), (player.bounds().width() + 1) as f64);
    let mut shown_before: Option<Vec<i64>> = None;
    let (mut luck, mut doubt) = (1.0, 1.0);
    for attempt in 0..survey::PATIENCE as u64 {
        if attempt != 0 && !survey.steered && exam.seeded_by_clock.get() {
            std::thread::sleep(CLOCK_TICK);
        }
        let mut sitting = player.sit_for(&[along(bounds, 15 + attempt * 29 % 70)])?;
        // One reply is read as well, but not if that would use the only guess.
        if survey.limit().is_none_or(|limit| limit > 1) {
            sitting.guess(bounds.min())?;
        }
        if sitting.is_over() {
            continue;
        }
        let shown = figures::integers(&sitting.talk.log.text(0..=sitting.talk.log.latest()));
        let baseline = shown_before.get_or_insert_with(|| shown.clone());
        let new = |(at, number): &(usize, &i64)| {
            baseline.get(*at) != Some(number)
                && sitting.game.allows(**number)
                && bounds.contains(**number)
        };
        let Some((_, &suspect)) = shown.iter().enumerate().find(new) else {
            // Had it been printing its secret, only the same secret would look like this.
            doubt /= if attempt == 0 {
                1.0
            } else if survey.steered {
                f64::INFINITY
            } else {
                size
            };
            if doubt < NEGLIGIBLE && luck == 1.0 {
                break;
            }
            continue;
        };
        sitting.guess(suspect)?;
        if sitting.game.secret().is_none() {
            break;
        }
        luck /= size;
        if luck < NEGLIGIBLE {
            return Err(sitting.talk.fail(format!(
                "it printed its secret, {suspect}, before that was guessed"
            )));
        }
    }
    Ok("no number that it printed was the secret".into())
}
