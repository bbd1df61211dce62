//! The number of guesses that a game allows, and what it says of that.

use guess_cli::game::Bounds;
use itertools::Itertools;

use super::case::{Case, is_news};
use super::cause::Cause;
use super::finding::{Finding, Judgement, Need, Witness, seen};
use crate::grade::check::CheckId;
use crate::grade::fit::{AIMS, Game, Limit, Round, along};
use crate::grade::read::{self, figures, menu, prompts};
use crate::grade::rubric::Guesses;

/// In any words, a number of guesses that is within this of the limit is meant as it.
const NEAR: usize = 2;
/// Any other number is more likely a key, a year or a score.
const LIKELY_LIMITS: std::ops::Range<i64> = 2..100;
/// The log2 of 20 rounds down to the nearest, and that of 16 is whole.
const RANGES: [(i64, i64); 5] = [(1, 100), (21, 50), (1, 1000), (1, 20), (1, 16)];

/// The game that ran out of guesses, for a check that has nothing to judge without one.
pub fn loss<'a>(game: &'a Game<'_>) -> Judgement<&'a Round> {
    match (&game.limit, game.terms.game.guesses) {
        (Limit::Yes(lost), _) => Ok(lost),
        (Limit::No(_), Guesses::Any | Guesses::Unlimited) => Err(Finding::NotApplicable.into()),
        _ => Err(Finding::lacks(Need::Loss, "no game ran out of guesses").into()),
    }
}

/// The limit that the replies to the first misses claim: "attempt 1/10" and "attempt 2/10", or "9 left" and "8 left".
fn counter(round: &Round, case: &Case<'_>) -> Option<usize> {
    let told = |at: usize| {
        figures::announced_limits(&round.moves.get(at)?.reply.text)
            .first()
            .copied()
    };
    match (told(0)?, told(1)) {
        (left, Some(fewer)) if fewer + 1 == left => {
            (!case.asks(CheckId::GuessesLeft)).then_some(left + 1)
        }
        (total, same) => same
            .is_none_or(|same| same == total)
            .then_some(total)
            .filter(|_| {
                round.moves.len() > 2
                    && round.moves[0].reply.numbers() != round.moves[1].reply.numbers()
            }),
    }
}

/// The limit in the entry that we chose, if that has a line of the menu to itself, as in "hot - 3 guesses".
fn of_the_level(game: &Game<'_>) -> Option<usize> {
    game.opening.steps.iter().find_map(|step| {
        let [entry, _] = menu::what_applies(&step.asked.text, &step.answer);
        let line = step
            .asked
            .text
            .lines()
            .find(|line| line.trim() == entry.trim())?;
        // In "1. Guess the number", the number is its key.
        let tries = figures::mentioned_tries(line).into_iter();
        tries
            .filter(|tries| tries.to_string() != step.answer)
            .exactly_one()
            .ok()
    })
}

/// The limits that the program claims for a game of wrong guesses.
pub fn announced(game: &Game<'_>, case: &Case<'_>, lost: &Round) -> Vec<usize> {
    let mut announced = game.opening.announced_limits(&lost.start);
    announced.extend(counter(lost, case).filter(|_| announced.is_empty()));
    announced.extend(of_the_level(game));
    announced
}

/// Passes if the game allows as many guesses as the rubric requires and the program claims.
/// Example: it says "You have 5 guesses", and allows 6.
pub fn judge(game: &Game<'_>, case: &Case<'_>) -> Judgement {
    let (Limit::Yes(round) | Limit::No(round)) = &game.limit else {
        return Err(Finding::lacks(Need::Loss, "no game showed whether it has a limit").into());
    };
    if let Some(fault) = outlasts_its_loss(game, case, round)? {
        return fault.fail();
    }
    let (guesses, made, limit) = (game.terms.game.guesses, round.moves.len(), game.chances());
    let required = guesses.limit(round.bounds);
    let texts = game.opening.texts(&round.start);
    let announced = announced(game, case, round);
    // A secret that is printed may stand before the word "guess" too.
    let tries_in = |texts: &[String]| {
        Vec::from_iter(texts.iter().flat_map(|text| figures::mentioned_tries(text)))
    };
    let mut mentioned = tries_in(&texts);
    let again = tries_in(&game.opening.texts(&game.fresh(1)?.start));
    mentioned.retain(|tries| again.contains(tries));
    // A level that we chose may set another limit than the greeting's, and name it in its entry alone.
    let in_entry = texts
        .iter()
        .skip(1)
        .step_by(2)
        .flat_map(|entry| figures::integers(entry).into_iter().skip(1));
    let mut listed = figures::mentioned_tries(&round.start.text_from(round.start.path()[0]));
    listed.extend(in_entry.map(|number| number as usize));
    let is_chosen = round.start.before.is_some()
        && figures::announced_limits(&round.start.text).is_empty()
        && of_the_level(game).is_none();
    let is_named = |limit| {
        announced.contains(&limit)
            || is_chosen && listed.contains(&limit)
            || announced.is_empty() && mentioned.contains(&limit)
    };
    let is_near = |told: &&usize| limit.is_some_and(|limit| limit.abs_diff(**told) <= NEAR);
    let contradicted = announced
        .first()
        .or(mentioned.iter().find(is_near))
        .copied()
        .filter(|_| !limit.is_some_and(is_named));
    let show = |reason: String| seen(reason, round.last()).unmarked();
    let against = |expected: usize, outcome: String| {
        let tells = |line: &str| {
            figures::mentioned_tries(line).contains(&expected)
                || figures::announced_limits(line).contains(&expected)
        };
        let mut fault = show(format!(
            "the limit is given as {expected} guesses, but the game {outcome}"
        ));
        let by = made as i64 - expected as i64;
        let told = round
            .start
            .path()
            .into_iter()
            .rfind(|turn| turn.text.lines().any(tells));
        if let Some(turn) = told {
            fault = fault.and(turn).at(turn, tells);
        }
        fault
            .because_if(limit.is_some() && by.abs() == 1, Cause::Limit(by))
            .fail()
    };
    match (
        limit,
        required
            .filter(|&required| Some(required) != limit)
            .or(contradicted),
    ) {
        (None, _) if guesses == Guesses::Unlimited => {
            show(format!("a game went on after {made} wrong guesses")).pass()
        }
        // A game that changes its secret after a miss has not run out of guesses.
        (Some(_), _)
            if guesses == Guesses::Unlimited
                && case.has_failed(CheckId::HintsConsistent)
                && (game.secrets.is_spent_at_once
                    || game.hints.exist()
                        && (game.hints.is_one_chance || game.secrets.redrawn.is_some())) =>
        {
            Ok(Finding::blocked(CheckId::HintsConsistent))
        }
        (Some(_), _) if guesses == Guesses::Unlimited => show(format!(
            "there should be no limit, but the game ended after {made} wrong guesses"
        ))
        .fail(),
        (Some(_), Some(expected)) => against(expected, format!("allowed {made}")),
        (None, Some(expected)) if made >= expected => {
            against(expected, format!("went on after {made}"))
        }
        // There are not that many wrong numbers to guess.
        (None, Some(_)) => Ok(Finding::NotApplicable),
        (Some(_), None) if required.is_some() || !announced.is_empty() => {
            show(format!("it allowed {made} guesses")).pass()
        }
        (_, None) => unannounced(game, case, round),
    }
}

/// After the words of a loss, one more miss gets those again, and the same secret still wins.
fn outlasts_its_loss(game: &Game<'_>, case: &Case<'_>, lost: &Round) -> Judgement<Option<Witness>> {
    let (end, words) = (lost.last(), &case.spec.words);
    let is_open = game.chances() > Some(1)
        && end.is_waiting()
        && !end.has_drawn()
        && !prompts::offers_another_game(&end.text);
    let (Some(secret), Some(miss), true) = (lost.secret, game.wrong_guess(lost), is_open) else {
        return Ok(None);
    };
    let again = game.lab.risk(end, miss)?;
    let won = game.lab.risk(&again, secret)?;
    let reason = format!(
        "the game is lost after {} guesses, but goes on taking more",
        lost.moves.len()
    );
    Ok(
        (again.is_like(end) && read::congratulates(&game.news(&won), words)).then(|| {
            seen(reason, &won)
                .and(end)
                .at(end, |line| is_news(game, line))
        }),
    )
}

/// No words that we know announce a limit, but others may.
fn unannounced(game: &Game<'_>, case: &Case<'_>, round: &Round) -> Judgement {
    let of = |round: &Round| {
        Vec::from_iter(
            game.opening
                .texts(&round.start)
                .iter()
                .flat_map(|text| figures::integers(text)),
        )
    };
    let (mut numbers, others, bounds) = (of(round), of(&game.fresh(1)?), round.bounds);
    // A program that prints its secret has another number there each time.
    numbers.retain(|number| {
        LIKELY_LIMITS.contains(number)
            && others.contains(number)
            && ![bounds.min(), bounds.max()].contains(number)
    });
    let allowed = game.chances().map_or("had no limit".into(), |limit| {
        format!("allowed {limit} guesses")
    });
    let show = |doubt: String| seen(format!("the game {allowed}{doubt}"), round.last());
    match (game.chances(), numbers.first(), game.is_readable()?) {
        (Some(limit), ..) if numbers.contains(&(limit as i64)) => show(String::new()).pass(),
        (_, Some(number), false) => show(format!(
            ", and we cannot tell whether its {number} announces another"
        ))
        .doubt(),
        // It may be spelled out. A rubric that teaches hints takes that risk on itself.
        (Some(2..), None, false) if case.spec.words.higher.is_empty() => {
            show(", and we cannot tell whether it announces that".into()).doubt()
        }
        _ => seen("it announces no limit", &round.start)
            .unmarked()
            .absent(),
    }
}

/// Passes if each wrong guess is told the number of guesses that are left. A count of those that are used says
/// the same in other words, and "your last guess" needs no number. Example: after 1 of 12 guesses, "12 left".
pub fn guesses_left(game: &Game<'_>, case: &Case<'_>) -> Judgement {
    let lost = loss(game)?;
    let limit = lost.moves.len() as i64;
    let misses = || (1..limit - 1).zip(&lost.moves);
    let runs_from = |start: i64, by: i64| {
        misses().all(|(made, step)| step.reply.numbers().contains(&(start + by * made)))
    };
    let is_off = runs_from(limit + 1, -1) || runs_from(limit - 1, -1);
    // The fault is in the limit, and the count keeps to what was announced.
    let is_as_announced = case.has_failed(CheckId::GuessLimit)
        && game
            .opening
            .announced_limits(&lost.start)
            .iter()
            .any(|&told| runs_from(told as i64, -1));
    match misses()
        .find(|(made, step)| !step.reply.numbers().contains(&(limit - made)) && !is_as_announced)
    {
        _ if limit < 3 => Ok(Finding::NotApplicable),
        None => seen("it counted down", lost.last()).pass(),
        Some(_) if !is_off && (runs_from(0, 1) || runs_from(1, 1)) => {
            seen("it counts up", lost.last()).pass_with(Some(
                "it counts the guesses that are used, and not those that are left".into(),
            ))
        }
        Some((made, step)) => {
            let fault = seen(
                format!(
                    "after {made} of {limit} guesses, it should say that {} are left",
                    limit - made
                ),
                &step.reply,
            )
            .at(&step.reply, |line| {
                is_off
                    && [1, -1]
                        .iter()
                        .any(|by| figures::integers(line).contains(&(limit - made + by)))
            });
            if is_off { fault.fail() } else { fault.absent() }
        }
    }
}

/// Games of wrong guesses in ranges of several sizes, for a program that asks for its range.
pub fn losses_by_size(game: &Game<'_>) -> Judgement<Vec<Round>> {
    let is_asked = |&(min, _): &(i64, i64)| {
        game.opening.gives("{max}") && (game.opening.gives("{min}") || min == 1)
    };
    let mut losses = Vec::new();
    for bounds in RANGES
        .into_iter()
        .filter(is_asked)
        .filter_map(|(min, max)| Bounds::new(min, max))
    {
        let aim = along(bounds, AIMS[0]);
        let mut round = game.deal(&game.secrets.aimed(aim, bounds), bounds)?;
        if !game.secrets.is_unsteady {
            round = game.find(round, Some(aim))?.deal;
        }
        game.miss_until(&mut round, bounds.chances() as usize + NEAR + 1)?;
        losses.push(round);
    }
    Ok(if losses.is_empty() {
        vec![game.lost(0)?]
    } else {
        losses
    })
}

/// Passes if ranges of several sizes allow, and announce, log2 of their size rounded up.
/// Example: 1 to 20 gets 4 chances, and not 5.
pub fn chances(game: &Game<'_>, case: &Case<'_>) -> Judgement {
    let (losses, mut remark) = (losses_by_size(game)?, None);
    for round in &losses {
        let expected = round.bounds.chances() as usize;
        let made = round.moves.len();
        let bounds = round.bounds;
        let should = format!(
            "{} to {} should get {expected} chances",
            bounds.min(),
            bounds.max()
        );
        let but = |but: String| seen(format!("{should}, {but}"), round.last()).unmarked();
        match (round.is_over(), &round.last().crash) {
            (_, Some(how)) if made < expected => {
                return but(format!("but the program {how}")).fail();
            }
            _ if round.is_won() || !round.is_over() && made < expected => {
                return Err(seen("we could not lose a game", round.last())
                    .lacks(Need::Loss)
                    .into());
            }
            (true, _) if made != expected => {
                return but(format!("but the game allowed {made}")).fail();
            }
            (false, _) => return but(format!("but the game went on after {made}")).fail(),
            (true, _) => {}
        }
        let announced = figures::announced_limits(&round.start.text);
        if let Some(&wrong) = announced.first().filter(|_| !announced.contains(&expected)) {
            let reason = format!("{should}, and does, but it announces {wrong}");
            if !(case.spec.tolerate.announcing_nearest
                && wrong == ((bounds.width() + 1) as f64).log2().round() as usize)
            {
                return seen(reason, &round.start)
                    .at_number(&round.start, wrong as i64)
                    .fail();
            }
            remark = Some(reason);
        }
    }
    seen(
        "each range got the right number of chances",
        losses[0].last(),
    )
    .pass_with(remark)
}
