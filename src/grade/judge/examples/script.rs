//! Types the input of an example's sessions, with the secrets that it names.

use std::collections::BTreeSet;

use guess_cli::game::{Bounds, Key, Secrets};
use rand_chacha::ChaCha8Rng;

use super::reply::Reply;
use super::sample::{Sample, Wanted};
use crate::grade::fit::{Die, Game};
use crate::grade::judge::finding::{Finding, Judgement, Need};
use crate::grade::lab::{Lab, Result};
use crate::grade::read::{self, menu, prompts};
use crate::grade::record::Setup;
use crate::grade::turn::Turn;
use crate::program::Input;
use crate::transcript::{Session, Then, Transcript};

/// The most questions of its own that a program may put between two of a sample's.
const MOST_EXTRAS: usize = 4;
/// Games of one session that get their secret.
const GAMES: usize = 32;
/// Unforced seeds to look through for a secret that we cannot force.
const SEEDS: usize = 300;

/// How a session's input is typed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Manner {
    AsWritten,
    /// Names, pauses and a last offer are answered on the way.
    PastExtras,
    /// So is a first question of any other kind.
    PastFirstQuestion,
    /// Past extras, each answer is spelled as the program's question has it.
    AsSpelled,
    /// So it is, and it goes to the question that is worded like its own.
    AsAsked,
}

/// The program's replies in each session. A later session finds the files that the one before it left.
pub fn play(
    lab: &Lab<'_>,
    game: Option<&Game<'_>>,
    transcript: &Transcript,
    sample: &Sample,
    setup: &Setup,
    manner: Manner,
) -> Judgement<Vec<Vec<Reply>>> {
    let mut all = Vec::<Vec<Reply>>::new();
    for (session, turns) in transcript.sessions.iter().zip(sample) {
        let earlier = all
            .last()
            .and_then(|replies| replies.last())
            .map(|reply| reply.last.clone());
        let type_in = |setup: &Setup| {
            let typing = if manner == Manner::AsWritten {
                transcript.typing()
            } else {
                setup.typing
            };
            let start = lab.start_after(
                &Setup {
                    typing,
                    ..setup.clone()
                },
                earlier.as_ref(),
            )?;
            type_in(lab, turns, start, manner)
        };
        all.push(match (game, secrets(session, game)) {
            (Some(game), Some((secrets, bounds))) => {
                with_secrets(game, session, &secrets, bounds, &type_in)?
            }
            _ => type_in(setup)?,
        });
    }
    Ok(all)
}

fn type_in(lab: &Lab<'_>, turns: &[Wanted], mut turn: Turn, manner: Manner) -> Result<Vec<Reply>> {
    let (mut replies, mut unanswered) = (Vec::new(), Vec::from_iter(turns));
    for (number, wanted) in turns.iter().enumerate() {
        let mut reply = Reply::of(&turn);
        if manner == Manner::PastFirstQuestion && number == 0 {
            pass_extras(lab, &mut reply, wanted)?;
            let yes =
                prompts::yes_and_no(reply.last.line()).map_or("Player".into(), |(yes, _)| yes);
            reply.last = lab.risk(&reply.last, yes)?;
        }
        if manner != Manner::AsWritten {
            pass_extras(lab, &mut reply, wanted)?;
        }
        let asked = reply.last.clone();
        replies.push(reply);
        let is_as_asked = manner == Manner::AsAsked;
        let due = unanswered.remove(if is_as_asked {
            likest(&unanswered, &asked)
        } else {
            0
        });
        turn = match (due.then.line(), &due.then) {
            _ if !asked.is_waiting() => break,
            (Some(typed), _) if is_as_asked || manner == Manner::AsSpelled => {
                let code = &lab.code;
                lab.risk(
                    &asked,
                    menu::translate(&due.text, &typed, &asked.text, code),
                )?
            }
            (Some(typed), _) => lab.risk(&asked, typed)?,
            (_, Then::Type(Input::End)) => lab.send(&asked, None, false)?,
            _ => break,
        };
    }
    Ok(replies)
}

fn pass_extras(lab: &Lab<'_>, reply: &mut Reply, wanted: &Wanted) -> Result {
    for _ in 0..MOST_EXTRAS {
        let Some(answer) = reply.answer_to_extra(wanted) else {
            break;
        };
        reply.last = lab.risk(&reply.last, answer)?;
    }
    Ok(())
}

/// Of the questions that come before the next result, the one with most words of its own in the program's prompt.
fn likest(unanswered: &[&Wanted], asked: &Turn) -> usize {
    let is_open = |&(at, wanted): &(usize, &&Wanted)| {
        wanted.then.line().is_some()
            && (at == 0 || !wanted.lines.iter().any(|line| line.has_a_due_figure()))
    };
    let words = |text: &str| BTreeSet::from_iter(read::tokens(read::last_line(text)));
    let prompts = Vec::from_iter(
        unanswered
            .iter()
            .enumerate()
            .take_while(is_open)
            .map(|(_, wanted)| words(&wanted.text)),
    );
    let own = words(&asked.text);
    let shared = |at: &usize| {
        let is_its_own = |word: &&String| {
            prompts
                .iter()
                .all(|other| *other == prompts[*at] || !other.contains(*word))
        };
        prompts[*at]
            .intersection(&own)
            .filter(is_its_own)
            .map(String::len)
            .sum::<usize>()
    };
    (0..prompts.len()).rev().max_by_key(shared).unwrap_or(0)
}

/// The secrets that the session's games must have, and their range.
fn secrets(session: &Session, game: Option<&Game<'_>>) -> Option<(Vec<i64>, Bounds)> {
    let number = |key| session.options.get(key)?.parse().ok();
    let bounds = number(Key::Min)
        .zip(number(Key::Max))
        .and_then(|(min, max)| Bounds::new(min, max))
        .unwrap_or(game?.bounds());
    let mut secrets = Secrets::<ChaCha8Rng>::new(session.options.validate().ok()?.pin?);
    Some((
        (0..GAMES.min(session.turns.len()))
            .map(|_| secrets.next(bounds))
            .collect(),
        bounds,
    ))
}

fn with_secrets(
    game: &Game<'_>,
    session: &Session,
    secrets: &[i64],
    bounds: Bounds,
    type_in: &dyn Fn(&Setup) -> Result<Vec<Reply>>,
) -> Judgement<Vec<Reply>> {
    let lacks = || {
        Finding::lacks(
            Need::ChosenSecret,
            "we could not give it the secrets that the transcript names",
        )
        .into()
    };
    let has_first = |setup: &Setup| {
        game.find(game.deal(setup, bounds)?, Some(secrets[0]))
            .map(|found| found.deal.secret == Some(secrets[0]))
    };
    let Some(die) = game.secrets.die else {
        let seeds = if game.secrets.deals.len() > 1 {
            SEEDS
        } else {
            1
        };
        for setup in (0..seeds).map(Setup::seeded).filter(|_| {
            secrets.iter().all(|&secret| secret == secrets[0]) && !game.secrets.is_unsteady
        }) {
            if has_first(&setup)? {
                return Ok(type_in(&setup)?);
            }
        }
        return Err(lacks());
    };
    // A range that is off by one shifts every secret alike.
    let (usual, drawn) = (game.bounds(), game.drawn()?);
    let own = drawn.and_then(|drawn| {
        if bounds == usual {
            Some(drawn)
        } else {
            Bounds::new(
                bounds.min() + drawn.min() - usual.min(),
                bounds.max() + drawn.max() - usual.max(),
            )
        }
    });
    let values: Vec<_> = secrets
        .iter()
        .map(|&secret| die.value_for(secret, own.unwrap_or(bounds)))
        .collect();
    let is_named = session.options.get(Key::Secret).is_some();
    if is_named && own.is_some_and(|own| secrets.iter().any(|&secret| !own.contains(secret)))
        || bounds == usual && !has_first(&game.secrets.forced(die, values[0]))?
    {
        return Err(lacks());
    }
    // The later games' draws are taken to follow the first, until a run shows other draws between.
    let (mut numbers, mut setup) = (vec![die.number], Setup::seeded(0));
    loop {
        let following = numbers[numbers.len() - 1] + 1..;
        setup.chance.forced = numbers
            .iter()
            .copied()
            .chain(following)
            .zip(values.iter().copied())
            .collect();
        let replies = type_in(&setup)?;
        let dealt = replies
            .last()
            .map_or(Vec::new(), |last| dealing_draws(game, die, &last.last));
        match dealt
            .iter()
            .zip(setup.chance.forced.keys())
            .position(|(dealt, forced)| dealt != forced)
        {
            Some(wrong) if wrong >= numbers.len() => numbers = dealt[..=wrong].to_vec(),
            _ => return Ok(replies),
        }
    }
}

/// The numbers of the draws that stand in a new game where the secret's stood in the first.
fn dealing_draws(game: &Game<'_>, die: Die, last: &Turn) -> Vec<usize> {
    let (mut numbers, mut made, mut from_the_end) = (vec![die.number], 0, None);
    for turn in last.path() {
        let draws = &turn.exchange.draws;
        made += draws.len();
        let Some(back) = from_the_end else {
            from_the_end = made.checked_sub(die.number + 1);
            continue;
        };
        let is_a_miss =
            turn.typed().trim().parse::<i64>().is_ok() && game.hints.read(turn).is_some();
        if draws
            .iter()
            .rev()
            .nth(back)
            .is_some_and(|draw| draw.size == die.size)
            && !is_a_miss
            && game.hints.is_prompt(turn)
        {
            numbers.push(made - 1 - back);
        }
    }
    numbers
}
