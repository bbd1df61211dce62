use super::case::Case;
use super::finding::{Finding, Need, shown};
use crate::grade::check::CheckId;
use crate::grade::read::{self, figures};
use crate::grade::record::{End, Played};

/// Passes if ranges of several sizes allow, and announce, log2 of their size rounded up.
pub fn judge(case: &Case<'_>) -> Finding {
    let mut games: Vec<_> = case.games(CheckId::Chances).collect();
    // Only the last game in each range was not spoilt by luck.
    games.dedup_by(|later, earlier| {
        later.bounds == earlier.bounds && {
            *earlier = *later;
            true
        }
    });
    if games.is_empty() {
        games.extend(case.longest_game());
    }
    let mut remark = None;
    for &game in &games {
        let (expected, made) = (game.bounds.chances() as usize, game.moves.len());
        let should = format!(
            "{} to {} should get {expected} chances",
            game.bounds.min(),
            game.bounds.max()
        );
        let but = |but: String| shown(format!("{should}, {but}")).by_game(game);
        match (game.end, read::crash(game.run.last())) {
            (_, Some(how)) if made < expected => {
                return but(format!("but the program {how}")).fail();
            }
            (Some(_), _) if made == expected && is_exhausted(game) => {}
            (Some(End::Lost), _) => return but(format!("but the game allowed {made}")).fail(),
            (None, _) if made >= expected => {
                return but(format!("but the game went on after {made}")).fail();
            }
            _ => {
                return shown("we could not lose a game")
                    .by_game(game)
                    .lacks(Need::Loss);
            }
        }
        let announced = figures::announced_limits(&game.run.exchanges[game.start].printed);
        if let Some(&wrong) = announced.first().filter(|_| !announced.contains(&expected)) {
            let fault = shown(format!("{should}, and does, but it announces {wrong}"))
                .at(game.id, [game.start]);
            let nearest = ((game.bounds.width() + 1) as f64).log2().round() as usize;
            if !(case.spec.tolerate.announcing_nearest && wrong == nearest) {
                return fault.fail();
            }
            remark = Some(fault.reason);
        }
    }
    match games.first() {
        Some(&game) => shown("each range got the right number of chances")
            .by_game(game)
            .pass_with(remark),
        None => shown("we could not lose a game").lacks(Need::Loss),
    }
}

/// It ended on a guess that the hints had ruled out, however it was greeted.
fn is_exhausted(game: Played<'_>) -> bool {
    game.end == Some(End::Lost)
        || game
            .moves
            .last()
            .is_some_and(|last| !game.clues().allows(last.guess))
}
