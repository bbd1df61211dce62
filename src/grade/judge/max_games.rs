use super::case::Case;
use super::finding::{Finding, Need, shown};
use crate::grade::check::CheckId;
use crate::grade::read::Screen;
use crate::grade::record::{End, Game};

/// Passes if the most games that the rubric allows can be played, and no more.
/// To ask once more, and then stop whatever the answer, is within the rule.
pub fn judge(case: &Case<'_>) -> Finding {
    let most = usize::from(case.spec.terms.game.max_games.unwrap_or(1));
    let Some((id, run)) = case.runs(CheckId::MaxGames).next() else {
        return shown("we played no game").lacks(Need::Play);
    };
    let is_real = |game: &&Game| {
        game.end == Some(End::Won)
            && (game.moves.len() > 1 || case.read(run, game.last_at()).praises)
            || game
                .moves
                .iter()
                .any(|step| step.hint.is_some() || case.read(run, step.at).is_ordinary)
    };
    let games: Vec<_> = run.games.iter().take_while(is_real).collect();
    let is_finished = games
        .last()
        .is_some_and(|game| matches!(game.end, Some(End::Won | End::Lost)));
    let has_stopped = is_finished && case.protocol().screen(run.last()) != Screen::Guess;
    match games.len() {
        played if played > most => shown(format!(
            "at most {most} games are allowed, but another began"
        ))
        .by(id)
        .fail(),
        played if played == most && is_finished => shown(format!("it stopped after {most} games"))
            .by(id)
            .pass(),
        played if has_stopped => shown(format!(
            "{most} games are allowed, but it stopped after {played}"
        ))
        .by(id)
        .fail(),
        _ => shown("we could not play that many games")
            .by(id)
            .lacks(Need::SecondGame),
    }
}
