//! Judges the figures that follow games which were played to a plan.

use super::figures::{Line, Printed};
use super::part::{Part, Symptom};
use crate::grade::check::CheckId::*;
use crate::grade::judge::case::Case;
use crate::grade::judge::finding::{Need, shown};
use crate::grade::read::{self, Screen};
use crate::grade::record::{Act, End, Purpose, Run};
use crate::grade::rubric::{Ending, Round, SECRET};

pub fn judge(case: &Case<'_>, rounds: &[Round]) -> Part {
    let Some((id, run)) = case
        .record
        .runs_for(Purpose::of_session(rounds))
        .next_back()
    else {
        return shown("we played no game").lacks(Need::Play).into();
    };
    let endings: Vec<_> = rounds.iter().map(|round| round.game).collect();
    for (game, round) in rounds.iter().enumerate() {
        let so_far = read::listed(endings[..=game].iter().map(Ending::to_string), "and");
        let is_last = game + 1 == rounds.len();
        let is_left = !is_last || case.protocol().screen(run.last()) != Screen::Offer;
        let has_stopped = game != 0
            && run.games.len() == game
            && !run.last().is_waiting()
            && case.protocol().offer().is_some();
        if has_stopped {
            let reason = format!(
                "after {game} games it should play another, but the program {}",
                run.last().state
            );
            let causes: &[_] = match endings[..game].contains(&Ending::GivenUp) {
                true => &[GiveUp, Runs, PlayAgain, MaxGames],
                false => &[Runs, PlayAgain, MaxGames],
            };
            return Part {
                symptom: Some(Symptom::Stops),
                ..shown(reason).by(id).fail_unless(causes)
            };
        }
        let Some(span) = run
            .aftermath(game)
            .filter(|_| is_left && went_so(run, game, round.game))
        else {
            let is_cut_short = run
                .games
                .get(game)
                .is_some_and(|game| game.end == Some(End::Lost));
            let need = if is_cut_short || round.game == Ending::Lost {
                Need::Loss
            } else {
                Need::SecondGame
            };
            return shown(format!("we could not play {so_far}"))
                .by(id)
                .lacks(need)
                .into();
        };
        let text = run.text(span.clone());
        let mut printed = Printed::new(&text);
        let secret = run.games[game].secret.unwrap_or_default().to_string();
        for line in round
            .shows
            .iter()
            .map(|line| Line::new(&line.replace(SECRET, &secret)))
        {
            if let Some(figure) = printed.lacks(&line, |_| true) {
                let reason = format!(
                    "after {so_far}, it should show {figure}, as in {:?}",
                    line.text
                );
                let ends = run.games[..=game].iter().map(|game| game.last_at());
                return shown(reason)
                    .at(id, ends.chain(span))
                    .fail_unless(&[GuessCount, FreshStart]);
            }
        }
    }
    shown("the figures were right").by(id).pass().into()
}

fn went_so(run: &Run, game: usize, ending: Ending) -> bool {
    let played = &run.games[game];
    match ending {
        Ending::Won(guesses) => {
            played.secret.is_some()
                && played.winner().is_some()
                && played.moves.len() == usize::from(guesses)
        }
        Ending::Lost => played.secret.is_some() && played.end == Some(End::Lost),
        Ending::GivenUp => {
            (run.exchanges.get(played.start + 1)).is_some_and(|next| next.act == Act::GiveUp)
        }
    }
}
