//! The figures that follow the solution's games, such as a score or closing statistics.
//!
//! A figure makes a rule if it changes with how the games went, and not with their secrets.

use anyhow::Result;

use super::trial::{Trial, distinct};
use crate::grade::read::{self, figures};
use crate::grade::record::{Purpose, Run};
use crate::grade::rubric::{Ending, Round, SECRET, Test};
use crate::grade::scenarios;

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
    for endings in plans(trial) {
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
        let (again, spec) = (Purpose::of_rule(("again", &endings)), trial.spec.clone());
        trial.with_recorder(&spec, |recorder| {
            recorder.play_for(again, |recorder| {
                scenarios::session::play(recorder, &endings)
            })
        })?;
        let last = |purpose| trial.record.runs_for(purpose).next_back();
        if let Some(((_, one), (_, other))) = last(Purpose::of_session(&rounds)).zip(last(again)) {
            seen.extend(
                (0..rounds.len()).flat_map(|game| lines(sessions.len(), game, [one, other])),
            );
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
fn plans(trial: &Trial<'_>) -> Vec<Vec<Ending>> {
    let (protocol, game) = (trial.protocol(), &trial.spec.terms.game);
    // A win on the last chance is another check's business.
    let most = protocol.limit().map_or(u64::MAX, |limit| {
        (limit as u64 - 1).max(limit.min(2) as u64)
    });
    let won = |guesses: u8| {
        Ending::Won(u64::from(guesses).min(most).min(protocol.bounds().width()) as u8)
    };
    let mut plans = vec![
        vec![won(5), won(2), won(4), won(3)],
        vec![won(1)],
        vec![won(4), won(7)],
    ];
    plans.extend(protocol.limit().map(|_| vec![Ending::Lost, won(3), won(5)]));
    plans.extend(
        game.give_up
            .as_ref()
            .map(|_| vec![Ending::GivenUp, won(5), won(3)]),
    );
    let games = protocol
        .another_game
        .yes()
        .map_or(1, |_| game.max_games.map_or(usize::MAX, usize::from));
    plans.iter_mut().for_each(|plan| plan.truncate(games));
    distinct(plans)
}

fn lines(session: usize, game: usize, runs: [&Run; 2]) -> Vec<Seen> {
    let [Some(one), Some(other)] = runs.map(|run| Some(run.text(run.aftermath(game)?))) else {
        return Vec::new();
    };
    let typed = runs[0]
        .exchanges
        .iter()
        .filter_map(|exchange| exchange.typed.clone());
    let secrets = runs.map(|run| run.games[game].secret.unwrap_or_default().to_string());
    let figure = |both: [&str; 2]| match both {
        [own, twin] if own == twin => Some(own.to_owned()),
        _ => (runs[0].games[game].end.is_none() && both == secrets).then(|| SECRET.into()),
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
            count: runs[0].games[game].moves.len().to_string(),
            typed: typed.clone().collect(),
        })
    };
    one.lines().filter_map(seen).collect()
}
