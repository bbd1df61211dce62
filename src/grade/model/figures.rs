//! The figures that follow the solution's games, such as a score or closing statistics.
//!
//! A figure makes a rule if it changes with how the games went, and not with their secrets.

use anyhow::Result;

use super::trial::Trial;
use crate::grade::fit::Another;
use crate::grade::judge::session::{self, Played};
use crate::grade::read::{self, distinct, figures};
use crate::grade::record::Setup;
use crate::grade::rubric::{Ending, Round, SECRET, Test};

/// A line that followed a game under two sets of secrets.
struct Seen {
    session: usize,
    game: usize,
    line: String,
    shape: String,
    /// Where the two differ, `None`, or the mark for the secret if a game that was given up tells it.
    figures: Vec<Option<String>>,
    /// What other checks see to, and what was only typed.
    count: String,
    typed: Vec<String>,
}

pub fn find_rule(trial: &mut Trial<'_>) -> Result<()> {
    let (mut sessions, mut seen) = (Vec::new(), Vec::new());
    for endings in plans(trial)? {
        let round = |&game| Round {
            game,
            shows: Vec::new(),
        };
        let rounds: Vec<_> = endings.iter().map(round).collect();
        if !trial
            .try_test(Test::Sessions(vec![rounds.clone()]))?
            .is_pass()
        {
            continue;
        }
        let game = trial.game();
        let play = |seed| {
            let first = game
                .find(game.deal(&Setup::seeded(seed), game.bounds())?, None)?
                .deal;
            session::play(game, first, &endings)
        };
        if let (Ok(one), Ok(other)) = (play(0), play(1)) {
            let both = one.iter().zip(&other).enumerate();
            seen.extend(both.flat_map(|(game, both)| lines(sessions.len(), game, both.into())));
            sessions.push(rounds);
        }
    }

    let mut labels = Vec::new();
    for line in &seen {
        let alike = || seen.iter().filter(|other| other.shape == line.shape);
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
            sessions[line.session][line.game]
                .shows
                .push(figures::masked(&line.line, kept));
            labels.push(format!("\"{}\"", figures::masked(&line.line, |_| None)));
        }
    }
    sessions.retain(|rounds| rounds.iter().any(|round| !round.shows.is_empty()));
    if !sessions.is_empty() {
        let rule = format!(
            "The figures that follow a game are right, as in {}.",
            read::listed(distinct(labels), "and")
        );
        trial.add_rule("figures", rule, Test::Sessions(sessions));
    }
    Ok(())
}

/// Sessions in which worse games come before and after the best, and no mean is whole.
fn plans(trial: &Trial<'_>) -> Result<Vec<Vec<Ending>>> {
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
    plans.extend(game.chances().map(|_| vec![Ending::Lost, won(3), won(5)]));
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
    Ok(distinct(plans))
}

fn lines(session: usize, game: usize, played: [&Played; 2]) -> Vec<Seen> {
    let ([one, other], round) = (played.map(Played::aftermath), &played[0].round);
    let typed = played[0]
        .last
        .path()
        .into_iter()
        .map(|turn| turn.typed().to_owned());
    let secrets = played.map(|played| played.round.secret.unwrap_or_default().to_string());
    let figure = |both: [&str; 2]| match both {
        [own, twin] if own == twin => Some(own.to_owned()),
        _ => (round.moves.is_empty() && both == secrets).then(|| SECRET.into()),
    };
    let seen = |line: &str| {
        let shape = read::shape(line);
        let twin = other.lines().filter(|twin| read::shape(twin) == shape);
        let twin = figures::numerals(twin.max_by_key(|twin| *twin == line)?);
        let own = figures::numerals(line).into_iter().enumerate();
        Some(Seen {
            session,
            game,
            line: line.trim().into(),
            shape,
            figures: own.map(|(at, own)| figure([own, twin.get(at)?])).collect(),
            count: round.moves.len().to_string(),
            typed: typed.clone().collect(),
        })
    };
    one.lines().filter_map(seen).collect()
}
