//! Fills the table of hints: two games with the same secret get a low and a high guess at each turn, one each.

use super::dice::Dice;
use super::hints::{Hints, Sample};
use super::opening::{Opening, Step, low_and_high};
use super::player::Player;
use super::round::{AIMS, Round, along};
use crate::grade::hint::Hint;
use crate::grade::lab::{Lab, Result};
use crate::grade::read;
use crate::grade::record::{Obstacle, Setup};
use crate::grade::rubric::{GameRules, Guesses, SECRET, Words};

/// The first guess is often treated apart, so a second is made.
const TURNS: usize = 2;
/// Further turns, for a program that starts its hints late.
const LATE_TURNS: usize = 10;
/// Unforced seeds to try, where forcing brings the secret no nearer.
const SEEDS: usize = 4;
/// One crash may have followed a lucky win.
const MOST_CRASHES: usize = 2;
/// The secrets that are tried before replies with no word of a hint are taken to have none.
const USUAL_TRIALS: usize = 3;
/// In a narrower range no secret lies safely between two guesses.
const NARROWEST: u64 = 4;

/// The player, the dice, and a setup whose secret lay between the guesses.
pub fn fit<'a>(
    lab: &'a Lab<'a>,
    opening: Opening,
    seen: &Setup,
    rules: &GameRules,
) -> Result<(Player<'a>, Dice, Setup)> {
    let (bounds, guesses) = (opening.bounds, low_and_high(opening.bounds));
    let start = opening.play(lab, seen, bounds)?;
    let dice = Dice::new(
        &lab.risk(&start, guesses[0])?.draws(),
        opening.gives(SECRET),
        bounds,
    );
    let blank = Hints::blank(&start.prompt);
    let mut player = Player {
        lab,
        opening,
        hints: blank,
        survived: 1,
        narrower: None,
    };

    let middle = along(bounds, AIMS[0]).max(guesses[0] + 1);
    let offset = middle.abs_diff(bounds.min());
    // A program may draw from a far wider range than it states, by `%`, or by scaling to 1,000 or 100,000.
    let forced = [
        dice.aimed(middle, bounds),
        dice.force(|_| offset),
        dice.force(|die| die.size / 20),
        dice.force(|die| die.size / 2000),
    ];
    let setups: Vec<_> = forced
        .into_iter()
        .filter(|_| !dice.all.is_empty())
        .chain((0..SEEDS).map(Setup::seeded))
        .collect();
    let turns = TURNS + usize::from(rules.hint_threshold) * 2;
    let mut trials: Vec<_> = setups
        .iter()
        .map(|setup| ([setup.clone(), setup.clone()], guesses, turns))
        .collect();
    if bounds.width() < NARROWEST {
        trials.insert(
            0,
            (
                [bounds.max(), bounds.min()].map(|secret| dice.aimed(secret, bounds)),
                guesses,
                1,
            ),
        );
    }
    let usual = trials[0].clone();
    // A constant secret may be at an end, or outside the range.
    trials.push((usual.0.clone(), [bounds.min() - 1, i32::MAX.into()], turns));
    if rules.hint_threshold != 0 || rules.guesses == Guesses::Any {
        trials.push((usual.0.clone(), guesses, turns + LATE_TURNS));
    }

    let (mut plain, mut crashes) = (None::<(Hints, Setup)>, 0);
    for (number, (setups, [low, high], turns)) in trials.into_iter().enumerate() {
        let is_one_way = |hints: &Hints| {
            hints
                .misses
                .iter()
                .any(|miss| read::direction(&miss.reply.clauses, &Words::default()).is_some())
        };
        // Other secrets help only where the first lay to one side of both guesses, or was one of them.
        let is_needless = plain.as_ref().is_some_and(|(hints, _)| {
            !is_one_way(hints) && (number >= USUAL_TRIALS || low < bounds.min())
        });
        if is_needless && turns < LATE_TURNS + TURNS {
            continue;
        }
        let rounds = [
            play(&player, &setups[0], [low, high], turns, 0)?,
            play(&player, &setups[1], [low, high], turns, 1)?,
        ];
        crashes += usize::from(
            rounds
                .iter()
                .any(|round| round.moves.len() <= 1 && round.last().crash.is_some()),
        );
        if crashes == MOST_CRASHES && plain.is_none() {
            break;
        }
        let Some(mut hints) = table(&player.hints, &rounds) else {
            continue;
        };
        // A hint that starts late may be about the guess before, as after `scanf("%d\n")`.
        if let Some([low, high]) = hints.pairs.first().filter(|_| hints.warm_up != 0)
            && let Some(asked) = &low.before
        {
            hints.is_out_of_step |= lab.risk(asked, high.typed())?.is_like(low);
        }
        let is_enough = hints.exist();
        if is_enough || plain.is_none() {
            plain = Some((hints, setups[0].clone()));
        }
        if is_enough {
            break;
        }
    }
    let (hints, setup) = match plain {
        Some(found) => found,
        None if crashes >= MOST_CRASHES && player.opening.is_sure => return Err(Obstacle::Broken),
        None if crashes >= MOST_CRASHES => {
            return Err(Obstacle::NoWayIn(start.place.0, start.place.1));
        }
        // One side always ends the game, as where any guess that is not too low wins.
        None => (
            one_sided(&player, &usual.0[0], guesses)?,
            usual.0[0].clone(),
        ),
    };
    player.survived = (hints.misses.len() / 2).max(1);
    player.hints = hints;
    Ok((player, dice, setup))
}

/// Guesses low and high in turn, a little further in each time.
fn play(
    player: &Player<'_>,
    setup: &Setup,
    [low, high]: [i64; 2],
    turns: usize,
    first: usize,
) -> Result<Round> {
    let mut round = player.deal(setup, player.bounds())?;
    for turn in 0..turns.min(TURNS + high.abs_diff(low) as usize / 2) {
        let step = turn as i64 / 2;
        player.guess(&mut round, [low + step, high - step][(turn + first) % 2])?;
        // A win that starts the next game unasked looks like any miss, until the table is made.
        if read::congratulates(&own_words(&round), &Words::default())
            && read::direction(&own_words(&round), &Words::default()).is_none()
        {
            round.next = None;
        }
    }
    Ok(round)
}

fn own_words(round: &Round) -> Vec<String> {
    round
        .last()
        .clauses
        .iter()
        .filter(|clause| !round.start.clauses.contains(clause))
        .cloned()
        .collect()
}

/// `None` if a first guess crashed, or ended only one of the two games.
fn table(blank: &Hints, rounds: &[Round; 2]) -> Option<Hints> {
    let taken = rounds
        .each_ref()
        .map(|round| round.moves.len() - usize::from(round.is_over() && !round.moves.is_empty()));
    let mut hints = blank.clone();
    hints.is_one_chance = taken == [0, 0];
    let is_sound = |round: &Round| !round.moves.is_empty() && round.last().crash.is_none();
    let is_praised = rounds
        .each_ref()
        .map(|round| read::congratulates(&own_words(round), &Words::default()));
    let turns = match hints.is_one_chance {
        true => usize::from(rounds.iter().all(is_sound) && is_praised[0] == is_praised[1]),
        false => taken[0].min(taken[1]),
    };
    for turn in 0..turns {
        let pair = [&rounds[turn % 2], &rounds[1 - turn % 2]];
        for (round, truth) in pair.into_iter().zip(Hint::BOTH) {
            note(&mut hints, round, turn, truth);
        }
        let pair = pair.map(|round| round.moves[turn].reply.clone());
        match pair[0].is_like(&pair[1]) {
            true if hints.pairs.is_empty() => hints.warm_up += 1,
            true => hints.is_out_of_step = true,
            false => hints.pairs.push(pair),
        }
    }
    hints.conclude();
    hints.warm_up *= usize::from(hints.exist());
    (turns != 0).then_some(hints)
}

fn note(hints: &mut Hints, round: &Round, turn: usize, truth: Hint) {
    let step = &round.moves[turn];
    hints.misses.push(Sample {
        guess: step.guess,
        truth,
        reply: step.reply.clone(),
    });
    let asked = round
        .moves
        .get(turn + 1)
        .map_or(round.next.as_ref(), |next| next.reply.before.as_ref());
    if let Some(asked) = asked {
        hints.prompts.insert(asked.prompt.clone());
        let answer = asked.typed().to_owned();
        hints
            .asides
            .extend((asked.place != step.reply.place).then(|| Step {
                asked: step.reply.clone(),
                answer,
                translates: None,
            }));
    }
}

fn one_sided(player: &Player<'_>, setup: &Setup, guesses: [i64; 2]) -> Result<Hints> {
    let mut hints = player.hints.clone();
    for (first, truth) in Hint::BOTH.into_iter().enumerate() {
        let round = play(player, setup, guesses, 1, first)?;
        if !round.is_over() {
            note(&mut hints, &round, 0, truth);
        }
    }
    hints.conclude();
    if hints.misses.is_empty() {
        Err(Obstacle::Broken)
    } else {
        Ok(hints)
    }
}
