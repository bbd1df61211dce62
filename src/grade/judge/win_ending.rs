use super::case::{Case, TEACH};
use super::finding::{Finding, Need, shown};
use crate::grade::check::CheckId;
use crate::grade::read;
use crate::grade::record::{Act, Played};

/// Fails if a win, on the last chance or before, gets the words of a loss.
pub fn judge(case: &Case<'_>) -> Finding {
    let (lost, wins) = match case.loss() {
        Ok(lost) => (lost, case.wins()),
        Err(finding) => return finding,
    };
    let limit = lost.moves.len();
    let early: Vec<_> = wins.iter().filter(|win| win.moves.len() < limit).collect();
    let (losing, words) = (case.losing_clauses(lost, limit), &case.spec.words);
    let claims_a_loss = |game| read::claims_a_loss(&case.ending(game).novel, words);
    // The gloomy words that it shares with a loss.
    let gloom = |game| {
        let mut clauses = case.ending(game).novel;
        clauses.retain(|clause| case.ending(lost).novel.contains(clause));
        clauses.retain(|clause| read::consoles(std::slice::from_ref(clause), words));
        clauses
    };
    if let Some(&&game) = early.iter().find(|&&&game| claims_a_loss(game)) {
        return shown("a win also gets the ending for a loss")
            .by_game(game)
            .fail();
    } else if let Some(&&game) =
        (early.iter()).find(|&&&game| losing.is_empty() && !gloom(game).is_empty())
    {
        return shown("a win gets all the words that a loss gets, which may say that it was lost")
            .by_game(game)
            .by_game(lost)
            .unread();
    }
    let last = case
        .games(CheckId::WinEnding)
        .next_back()
        .filter(|game| game.moves.len() == limit);
    let Some((game, secret)) = last.and_then(|game| {
        Some((game, game.moves.last()?.guess)).filter(|&(_, guess)| {
            game.secret.or(game.clues().cornered()) == Some(guess) || game.winner().is_some()
        })
    }) else {
        return shown("we could not reach the last chance knowing the secret").lacks(Need::Win);
    };
    let ending = case.ending(game);
    if losing.is_empty() && !case.ending(lost).novel.is_empty() && !case.record.is_readable() {
        let reason =
            format!("a win gets all the words that a loss gets, and we do not know them; {TEACH}");
        return shown(reason).by_game(lost).by_game(game).unread();
    }
    // A lone clause that both share, such as "No guesses left", is only a fact.
    let is_loss = !early.is_empty()
        && !losing.is_empty()
        && losing.iter().all(|clause| ending.novel.contains(clause))
        && (losing.len() > 1 || !ending.praises && !ending.is_like_a_win);
    let is_only_a_loss = early.iter().any(|&&win| case.ending(win).praises)
        && !ending.novel.is_empty()
        && ending.novel == case.ending(lost).novel;
    let rest = |game: Played<'_>| read::clauses(&game.run.text(game.last_at()..=game.run.latest()));
    let declined = early
        .iter()
        .filter(|win| win.run.games.len() == 1 && win.run.find(Act::Decline).next().is_some());
    let is_loss_later = declined.map(|&&win| rest(win)).next().is_some_and(|usual| {
        !losing.is_empty()
            && losing.iter().all(|clause| {
                rest(game).contains(clause)
                    && !usual.contains(clause)
                    && !ending.novel.contains(clause)
            })
    });
    let is_unpraised = !early.is_empty()
        && !ending.praises
        && read::crash(game.ending()).is_none()
        && !case.protocol().win_clauses.is_empty()
        && !ending
            .novel
            .iter()
            .any(|clause| case.protocol().win_clauses.contains(clause));
    let is_consoled = !early.is_empty() && gloom(game).iter().any(|clause| losing.contains(clause));
    let is_fault = claims_a_loss(game) || is_consoled || is_loss || is_only_a_loss || is_loss_later;
    let doubt = |reason: &str| shown(format!("{reason}; {TEACH}")).by_game(game).unread();
    if (is_fault || is_unpraised) && case.is_one_too_long(game) {
        Finding::blocked(CheckId::GuessLimit)
    } else if is_fault {
        let reason = "was right on the last chance, but the program gave the ending for a loss";
        shown(format!("{secret} {reason}")).by(game.id).fail()
    } else if !case.record.is_readable()
        && losing.iter().any(|clause| ending.novel.contains(clause))
    {
        doubt("a win on the last chance gets words of a loss, which we do not know")
    } else if early.is_empty() && !gloom(game).is_empty() {
        doubt("a win on the last chance gets some words of a loss")
    } else if is_unpraised && case.has_failed(CheckId::Winning) {
        Finding::blocked(CheckId::Winning)
    } else if is_unpraised {
        doubt(&format!(
            "{secret} was right on the last chance, but it got words that no other win does"
        ))
    } else {
        shown("a win was only a win").by_game(game).pass()
    }
}
