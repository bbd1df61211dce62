use std::collections::{BTreeMap, BTreeSet};

use super::case::{Case, TEACH};
use super::counting::count_told;
use super::finding::{Finding, Need, Shown, shown};
use crate::grade::check::CheckId;
use crate::grade::read::{self, Screen};
use crate::grade::record::{Act, End, Played, RangeSource};

const STILL_WAITING: &str = "after the win the program was still waiting for input";

/// Fails if another number wins, if the secret does not, or if the same game goes on after the win.
pub fn judge(case: &Case<'_>) -> Finding {
    let (games, wins) = (case.plain_games(), case.wins());
    let any = |fault: fn(&Case<'_>, Played<'_>) -> Option<Shown>| {
        games.iter().find_map(|&game| fault(case, game))
    };
    let fault = any(wrong_guess_wins)
        .or_else(|| two_winners(case, &games))
        .or_else(|| any(secret_does_not_win));
    let fault = fault
        .or_else(|| any(nothing_wins))
        .or_else(|| any(silent_win))
        .or_else(|| goes_on(case))
        .or_else(|| over_unplayed(case));
    let hints = &case.protocol().hints;
    let is_understood = if hints.exist() {
        hints.are_sure()
    } else {
        !wins.is_empty()
    };
    match (fault, wins.first()) {
        (None, None) if let Some(fault) = no_number_wins(case, &games) => fault.fail(),
        (Some(fault), _) if is_understood => fault.fail(),
        (None, Some(_)) if let Some(doubt) = may_be_silent(case, &wins) => doubt.unread(),
        (None, Some(&win)) => shown("the secret won, and ended the game")
            .by_game(win)
            .pass_with(waiting(case)),
        (None, None) if is_understood => shown("we won no game").lacks(Need::Win),
        _ => shown(format!(
            "with no hints that we could read, we found no secret; {TEACH}"
        ))
        .unread(),
    }
}

/// The endings judge what the last chance brings.
fn is_an_ending(case: &Case<'_>, game: Played<'_>, check: CheckId) -> bool {
    case.asks(check) && case.protocol().limit() == Some(game.moves.len()) && game.moves.len() > 1
}

/// Kind words on running out of guesses are no win, unless they are the win's own.
fn is_greeted(case: &Case<'_>, game: Played<'_>) -> bool {
    let (ending, protocol) = (case.ending(game), case.protocol());
    ending.praises && (ending.is_like_a_win || protocol.limit() != Some(game.moves.len()))
}

fn wrong_guess_wins(case: &Case<'_>, game: Played<'_>) -> Option<Shown> {
    let (winner, clues, ending) = (game.winner()?, game.clues(), case.ending(game));
    let told = ending.revealed.filter(|&told| {
        // A number that is far off may be something else, such as a score.
        let is_near = clues.allows(told) && (1..=5).contains(&told.abs_diff(winner));
        is_near && count_told(case, game) != Some(told)
    });
    let reason = match game.secret.or(told) {
        _ if !is_greeted(case, game)
            || ending.consoles
            || is_an_ending(case, game, CheckId::LossEnding) =>
        {
            return None;
        }
        Some(secret) if secret != winner => format!("{winner} won, but the secret was {secret}"),
        None if !clues.allows(winner) => format!("{winner} won, but the hints had ruled it out"),
        _ => return None,
    };
    Some(
        shown(reason).by_moves(
            game,
            [clues.floor, clues.ceiling, game.moves.last().copied()]
                .into_iter()
                .flatten(),
        ),
    )
}

fn two_winners(case: &Case<'_>, games: &[Played<'_>]) -> Option<Shown> {
    let is_praised = |game: &&Played<'_>| {
        game.winner().is_some()
            && is_greeted(case, **game)
            && !is_an_ending(case, **game, CheckId::LossEnding)
    };
    let wins: Vec<_> = games
        .iter()
        .filter(|_| case.protocol().is_steady && !case.protocol().redraws())
        .filter(is_praised)
        .collect();
    wins.iter().find_map(|&&one| {
        let &&other = wins
            .iter()
            .find(|other| other.run.setup == one.run.setup && other.winner() != one.winner())?;
        let (first, second) = one.winner().zip(other.winner())?;
        Some(
            shown(format!(
                "with the same secret, {first} and {second} both won"
            ))
            .by_game(one)
            .by_game(other),
        )
    })
}

fn secret_does_not_win(case: &Case<'_>, game: Played<'_>) -> Option<Shown> {
    let secret = game.secret?;
    let &step = game
        .moves
        .iter()
        .find(|step| step.guess == secret && game.bounds.contains(secret))?;
    let reply = case.read(game.run, step.at);
    let is_ignored = game.end.is_none() || step.at != game.last_at();
    let is_loss = reply.consoles
        && !reply.praises
        && !reply.is_like_a_win
        && (!case.asks(CheckId::WinEnding)
            || case.protocol().win_clauses.is_empty()
                && !is_an_ending(case, game, CheckId::WinEnding));
    // It may have been refused as if it were outside the range.
    let is_refused =
        [game.bounds.min(), game.bounds.max()].contains(&secret) && case.asks(CheckId::RangeErrors);
    let reason = format!("the secret was {secret}, but it did not win");
    ((is_ignored || is_loss) && !is_refused).then(|| {
        shown(reason).by_moves(
            game,
            [game.clues().floor, game.clues().ceiling, Some(step)]
                .into_iter()
                .flatten(),
        )
    })
}

fn nothing_wins(_: &Case<'_>, game: Played<'_>) -> Option<Shown> {
    let clues = game.clues();
    let (floor, ceiling) = clues
        .floor
        .zip(clues.ceiling)
        .filter(|_| clues.is_pinched())?;
    let reason = format!(
        "no guess wins: {} is too low, and {} too high",
        floor.guess, ceiling.guess
    );
    Some(shown(reason).by_moves(game, [floor, ceiling]))
}

/// Under several seeds, every number of the range was tried and lost.
fn no_number_wins(case: &Case<'_>, games: &[Played<'_>]) -> Option<Shown> {
    let (protocol, bounds) = (case.protocol(), case.protocol().bounds());
    let mut missed = BTreeMap::<_, BTreeSet<_>>::new();
    for game in games {
        missed
            .entry(&game.run.setup.chance)
            .or_default()
            .extend(game.misses().iter().map(|step| step.guess));
    }
    let searched = missed
        .values()
        .filter(|missed| missed.len() as u64 > bounds.width());
    let is_sure = protocol.is_steady
        && protocol.opening.range == RangeSource::Agreed
        && searched.count() >= 3;
    let &lost = games
        .iter()
        .find(|&&game| is_sure && case.ending(game).consoles)?;
    Some(
        shown("no guess wins: every number of the range was tried against the same secret")
            .by_game(lost),
    )
}

/// A right guess that gets nothing of its own or, as the first, only what a later win gets after its praise.
fn silent_win(case: &Case<'_>, game: Played<'_>) -> Option<Shown> {
    let ending = case.ending(game);
    if game.moves.len() != 1 && !ending.novel.is_empty()
        || game.winner().is_none()
        || ending.praises
        || read::crash(game.ending()).is_some()
        || case.is_one_too_long(game)
        || is_an_ending(case, game, CheckId::WinEnding) && !case.record.is_readable()
    {
        return None;
    }
    let fault = shown(format!(
        "guess {} was right, but it got no word of a win",
        game.moves.len()
    ))
    .by_game(game);
    if game.ending().printed.trim().is_empty() && game.secret.is_some() {
        return Some(fault);
    }
    let later = case.ending(
        *case
            .wins()
            .iter()
            .find(|win| win.moves.len() > 1 && win.id != game.id)?,
    );
    let is_silent = later.praises
        && ending
            .novel
            .iter()
            .all(|clause| later.novel.contains(clause));
    is_silent.then_some(fault)
}

/// In words that we do not know, a first-guess win that lacks some of a later one's.
fn may_be_silent(case: &Case<'_>, wins: &[Played<'_>]) -> Option<Shown> {
    let (&first, &later) = wins
        .first()
        .zip(wins.iter().find(|win| win.moves.len() > 1))?;
    let [few, more] = [first, later].map(|win| case.ending(win).novel);
    let is_less = few.len() < more.len() && few.iter().all(|clause| more.contains(clause));
    let reason = format!("a win on the first guess gets fewer words than a later one; {TEACH}");
    (is_less && first.moves.len() == 1 && !case.record.is_readable())
        .then(|| shown(reason).by_game(first))
}

/// The secret went on winning, or getting no hint, with no sign of a new game.
fn goes_on(case: &Case<'_>) -> Option<Shown> {
    let win = case
        .games(CheckId::Winning)
        .next_back()
        .filter(|game| game.end == Some(End::Won))?;
    let (run, last) = (win.run, win.run.last());
    let is_ignored = |at: usize| {
        run.exchanges[at].typed.as_deref() == Some("")
            && run.exchanges[at].printed.trim().is_empty()
    };
    if last.is_waiting()
        && run.find(Act::Trial).any(is_ignored)
        && case.protocol().offer().is_none()
    {
        return Some(shown(STILL_WAITING).by(win.id));
    }
    let [_, second, ..] = &run.games[..] else {
        return None;
    };
    let between = run.text(win.last_at()..=second.start);
    let greeting = read::clauses(&run.exchanges[win.start].printed);
    let is_greeted_again = case
        .ending(win)
        .novel
        .iter()
        .any(|clause| greeting.contains(clause))
        || read::prompts::opens_a_game(read::last_line(&between))
            && !case.protocol().hints.is_prompt(&between);
    let made: usize = run.games.iter().map(|game| game.moves.len()).sum();
    let is_one_game = !last.is_waiting()
        && case.protocol().limit() == Some(made)
        && run.games.iter().all(|game| game.winner() == win.winner());
    let is_new_game = second.start != win.last_at()
        || !run.exchanges[second.start].draws.is_empty()
        || case.ending(win).closes
        || is_greeted_again;
    let hinted = run.games[1..].iter().any(|game| game.end.is_none());
    let reason = format!("{STILL_WAITING}, in the same game");
    (is_one_game
        || !is_new_game
            && !hinted
            && (case.protocol().screen(last) != Screen::Ended
                || run.games.len() > 3
                || second.winner().is_some()
                    && case.read(run, second.last_at()).clauses == case.ending(win).clauses
                || case.read(run, run.latest()).consoles))
        .then(|| shown(reason).at(win.id, [second.last_at()]))
}

/// A loop that starts from a guess of 0 is skipped when that is the secret.
fn over_unplayed(case: &Case<'_>) -> Option<Shown> {
    let game = case
        .games(CheckId::Winning)
        .find(|game| game.moves.is_empty() && game.end.is_some())?;
    let reason = "with its lowest secret, the game was over before any guess";
    read::crash(game.run.last())
        .is_none()
        .then(|| shown(reason).by(game.id))
}

fn waiting(case: &Case<'_>) -> Option<String> {
    let (_, run) = case.runs(CheckId::Winning).next_back()?;
    match (case.protocol().screen(run.last()), run.last().act) {
        (Screen::Ended, Act::Proceed | Act::Trial) if run.games.len() == 1 => {
            Some(format!("{STILL_WAITING}; it ended on a key"))
        }
        (Screen::Question, _) => Some(format!(
            "{STILL_WAITING}, at a question that we do not know"
        )),
        _ => None,
    }
}
