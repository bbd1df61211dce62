//! The figures that follow the solution's play, such as points, a high score or a round counter.
//!
//! Each plan is played under two sets of secrets. A figure makes a rule if it changes with how the games
//! went, and not with their secrets.

use anyhow::Result;

use super::trial::Trial;
use crate::grade::fit::Another;
use crate::grade::judge::examples::games::{self, Played};
use crate::grade::read::{self, distinct, figures};
use crate::grade::rubric::{Ending, Round, SECRET, Test};

/// How far misses are from the secret. They close in from both sides, and no half of their sums is whole.
const DISTANCES: [i16; 6] = [-21, 17, -13, 8, -6, 3];

/// Points that fall with each miss have run out by this guess.
const LONG_WIN: u8 = 15;

/// A line of a game under two sets of secrets.
struct Seen {
    session: usize,
    game: usize,
    /// The guesses so far, if it was printed in the course of the game.
    turn: Option<usize>,
    line: String,
    shape: String,
    /// Where the two differ, `None`, or the mark for the secret if a game that was given up tells it.
    figures: Vec<Option<String>>,
    /// What other checks see to, the count or the guesses that are left, and what was only typed.
    count: String,
    typed: Vec<String>,
}

pub fn find_rules(trial: &mut Trial<'_>) -> Result<()> {
    let plain = plans(trial)?;
    let mut spread = Vec::from_iter(plain.iter().filter(|plan| !is_long(plan)).cloned());
    for round in spread.iter_mut().flatten() {
        if let Ending::Won(guesses) = round.game {
            round.off_by = DISTANCES[DISTANCES.len() + 1 - usize::from(guesses)..].into();
        }
    }
    let (plain, spread) = (observe(trial, plain)?, observe(trial, spread)?);
    let is_course = |plan: &[Round], course: bool| {
        let keep = |round: &Round| match course {
            true => Round {
                shows: Vec::new(),
                ..round.clone()
            },
            false => Round {
                during: Vec::new(),
                ..round.clone()
            },
        };
        Vec::from_iter(plan.iter().map(keep))
    };
    for (name, what, course) in [
        ("figures", "follow a game", false),
        ("running-figures", "come with a guess", true),
    ] {
        let [plain, spread] = [&plain, &spread]
            .map(|plans| Vec::from_iter(plans.iter().map(|plan| is_course(plan, course))));
        let lines = |plan: &Vec<Round>| {
            Vec::from_iter(
                plan.iter()
                    .flat_map(|round| [round.during.clone(), round.shows.clone()].concat()),
            )
        };
        let labels = |plans: &[Vec<Round>]| {
            distinct(
                plans
                    .iter()
                    .flat_map(lines)
                    .map(|line| format!("\"{}\"", figures::masked(&line, |_| None))),
            )
        };
        let count = |plans: &[Vec<Round>]| {
            plans
                .iter()
                .filter(|plan| !is_long(plan))
                .flat_map(lines)
                .map(|line| figures::numerals(&line).len())
                .sum::<usize>()
        };
        // Guesses at set distances need room, so they are asked for only where a figure follows them.
        let mut plans = if count(&spread) > count(&plain) {
            spread
        } else {
            plain
        };
        // Not every student need allow a long game, so it is kept only to show that points stop at 0.
        let is_at_a_floor = |line: &String| figures::integers(line).contains(&0);
        plans.retain(|plan| {
            lines(plan)
                .iter()
                .any(|line| !is_long(plan) || is_at_a_floor(line))
        });
        if !plans.is_empty() {
            let rule = format!(
                "The figures that {what} are right, as in {}.",
                read::listed(labels(&plans), "and")
            );
            let is_an_extra = course && plans.iter().flatten().all(only_numbers_guesses);
            trial.extras.extend(is_an_extra.then(|| trial.new_id(name)));
            trial.add_rule(name, rule, Test::Sessions(plans));
        }
    }
    Ok(())
}

fn is_long(plan: &[Round]) -> bool {
    plan[0].game == Ending::Won(LONG_WIN)
}

/// Whether the figures of its course only count up, as in "Guess 2:". Few handouts ask for that.
fn only_numbers_guesses(round: &Round) -> bool {
    let shown = Vec::from_iter(round.during.iter().flat_map(|line| figures::integers(line)));
    [1, 2]
        .into_iter()
        .any(|first| shown.iter().copied().eq((first..).take(shown.len())))
}

/// The plans that the solution can play, each with the lines whose figures make a rule.
fn observe(trial: &mut Trial<'_>, plans: Vec<Vec<Round>>) -> Result<Vec<Vec<Round>>> {
    let (mut sessions, mut seen) = (Vec::new(), Vec::new());
    for plan in plans {
        let game = trial.game();
        let play = |deal| games::play(game, game.fresh(deal)?, &plan);
        if let (Ok(one), Ok(other)) = (play(0), play(1)) {
            let both = one.iter().zip(&other).enumerate();
            let lines = Vec::from_iter(both.flat_map(|(number, both)| {
                lines(sessions.len(), number, both.into(), game.chances())
            }));
            if trial
                .try_test(Test::Sessions(vec![plan.clone()]))?
                .is_pass()
            {
                seen.extend(lines);
                sessions.push(plan);
            }
        }
    }
    for line in &seen {
        let alike = || {
            seen.iter().filter(|other| {
                other.shape == line.shape && other.turn.is_some() == line.turn.is_some()
            })
        };
        let kept = |at: usize| {
            let figure = |seen: &Seen| seen.figures.get(at).cloned().flatten();
            let is_a_rule = alike().all(|other| figure(other).is_some())
                && alike().any(|other| figure(other) != figure(line))
                && !alike().all(|other| figure(other).as_ref() == Some(&other.count))
                && !alike()
                    .all(|other| figure(other).is_some_and(|figure| other.typed.contains(&figure)));
            figure(line).filter(|figure| is_a_rule || figure == SECRET)
        };
        if (0..line.figures.len()).any(|at| kept(at).is_some()) {
            let round = &mut sessions[line.session][line.game];
            let lines = if line.turn.is_some() {
                &mut round.during
            } else {
                &mut round.shows
            };
            lines.push(figures::masked(&line.line, kept));
        }
    }
    Ok(sessions)
}

/// Sessions in which worse games come before and after the best, and no mean is whole.
fn plans(trial: &Trial<'_>) -> Result<Vec<Vec<Round>>> {
    let (game, rules) = (trial.game(), &trial.spec.terms.game);
    // A win on the last chance is another check's business.
    let most = game.chances().map_or(u64::MAX, |limit| {
        (limit as u64 - 1).max(limit.min(2) as u64)
    });
    let won =
        |guesses: u8| Ending::Won(u64::from(guesses).min(most).min(game.bounds().width()) as u8);
    let mut plans = vec![
        vec![won(5), won(2), won(4), won(3)],
        vec![won(1)],
        vec![won(4), won(7)],
    ];
    plans.extend(Some(vec![won(LONG_WIN)]).filter(|plan| plan[0] == Ending::Won(LONG_WIN)));
    plans.extend(
        game.chances()
            .map(|_| vec![Ending::Lost, won(3), Ending::Lost, won(5)]),
    );
    plans.extend(
        rules
            .give_up
            .as_ref()
            .map(|_| vec![Ending::GivenUp, won(5), won(3)]),
    );
    let goes_on = matches!(
        game.sequel()?.another,
        Another::Offered(_) | Another::Unasked(_)
    );
    let games = if goes_on {
        rules.max_games.map_or(usize::MAX, usize::from)
    } else {
        1
    };
    plans.iter_mut().for_each(|plan| plan.truncate(games));
    Ok(Vec::from_iter(
        distinct(plans)
            .into_iter()
            .map(|plan| plan.into_iter().map(Round::from).collect()),
    ))
}

fn lines(session: usize, game: usize, played: [&Played; 2], limit: Option<usize>) -> Vec<Seen> {
    let round = &played[0].round;
    let secrets = played.map(|played| played.round.secret.unwrap_or_default().to_string());
    let figure = |both: [&str; 2]| match both {
        [own, twin] if own == twin => Some(own.to_owned()),
        _ => (round.moves.is_empty() && both == secrets).then(|| SECRET.into()),
    };
    let misses = round
        .misses()
        .iter()
        .zip(played[1].round.misses())
        .filter(|_| round.is_won());
    let mut texts = Vec::from_iter((1..).zip(misses).map(|(turn, (one, other))| {
        (Some(turn), [one, other].map(|step| step.reply.text.clone()))
    }));
    texts.push((None, played.map(Played::aftermath)));
    let seen = |turn: Option<usize>, line: &str, other: &str| {
        let shape = read::shape(line);
        let twin = other.lines().filter(|twin| read::shape(twin) == shape);
        let twin = figures::numerals(twin.max_by_key(|twin| *twin == line)?);
        let own = figures::numerals(line).into_iter().enumerate();
        Some(Seen {
            session,
            game,
            turn,
            line: line.trim().into(),
            shape,
            figures: own.map(|(at, own)| figure([own, twin.get(at)?])).collect(),
            count: turn
                .map_or(round.moves.len(), |turn| limit.unwrap_or(turn) - turn)
                .to_string(),
            typed: played[0]
                .last
                .path()
                .iter()
                .map(|turn| turn.typed().to_owned())
                .collect(),
        })
    };
    let of_text = |(turn, [one, other]): &(Option<usize>, [String; 2])| {
        Vec::from_iter(one.lines().filter_map(|line| seen(*turn, line, other)))
    };
    texts.iter().flat_map(of_text).collect()
}
