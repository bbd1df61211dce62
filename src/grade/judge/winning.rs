//! Whether the secret, and only the secret, wins and ends the game.

use super::case::{Case, TEACH, is_news, other_winner};
use super::cause::Cause;
use super::finding::{Finding, Judgement, Need, Witness, seen};
use crate::grade::check::CheckId;
use crate::grade::fit::{Another, Found, Game, Limit, RangeSource, Round};
use crate::grade::hint::Hint;
use crate::grade::read::{self, prompts};

/// More wins with one secret than any game has rounds.
const REPEATS: usize = 12;
/// This many different lines with no word in them are a picture, which may spell out a win.
const PICTURE: usize = 3;
const STILL_WAITING: &str = "after the win the program was still waiting for input";

/// Fails if the secret does not win, if another number does, or if the same game goes on after the win.
/// Example: a loop with no `break` says "Correct", and then "Too low" to the next guess.
pub fn judge(game: &Game<'_>, case: &Case<'_>) -> Judgement {
    let won = game.won(0, 2)?;
    let Some(secret) = won.secret.filter(|_| won.is_won()) else {
        return no_secret(game, case);
    };
    if game.secrets.never_wins {
        let is_low = won.moves[won.moves.len() - 1].hint == Some(Hint::Higher);
        let (mut round, low) = (game.fresh(0)?, secret - i64::from(!is_low));
        [low, low + 1]
            .into_iter()
            .try_for_each(|guess| game.guess(&mut round, guess))?;
        let is_confirmed = round.moves.len() == 2
            && round.moves[0].hint != round.moves[1].hint
            && round.moves.iter().all(|step| step.hint.is_some());
        let fault = seen(
            format!("no guess wins: {low} is too low, and {} too high", low + 1),
            round.last(),
        );
        return fault.because(Cause::EqualIsAMiss).fail_if(
            is_confirmed || game.hints.is_one_chance && game.hints.exist(),
            "that was not so in a game of those two guesses alone",
        );
    }
    let (first, news) = (game.won(0, 1)?, game.news(won.last()));
    let ends = at_the_ends(game, case)?;
    let mut rounds = [&won, &first].into_iter().chain(&ends);
    if let Some(fault) = rounds.find_map(|round| unrewarded(game, case, round, &won)) {
        return fault.fail();
    }
    if let Some(other) = other_winner(game)? {
        return seen(
            format!(
                "with the same secret, {secret} and {} both won",
                other.typed()
            ),
            &other,
        )
        .at(&other, |line| is_news(game, line))
        .and(first.last())
        .fail();
    } else if won.last().crash.is_some() && !read::congratulates(&news, &case.spec.words) {
        return Err(seen("it crashed on the secret", won.last())
            .lacks(Need::Play)
            .into());
    }
    if let Some(fault) = goes_on(game, &won)? {
        return fault.fail();
    }
    if game.hints.is_prompt(first.last()) && first.next.is_some() && !won.last().is_waiting() {
        return seen(
            "after a win on the first guess it asks for another",
            first.last(),
        )
        .and(won.last())
        .unmarked()
        .because(Cause::GoesOn)
        .fail();
    }
    // With a secret for each guess, a game that goes on looks just like a new one.
    if game.secrets.redrawn.is_some() && matches!(game.sequel()?.another, Another::Unasked(_)) {
        return Ok(Finding::blocked(CheckId::HintsConsistent));
    }
    let is_less = game.news(first.last()).len() < news.len()
        && game
            .news(first.last())
            .iter()
            .all(|clause| news.contains(clause));
    if is_less && !game.is_readable()? {
        return seen(
            format!("a win on the first guess gets fewer words than a later one; {TEACH}"),
            first.last(),
        )
        .doubt();
    }
    let is_apart = |round: &&Round| {
        let own = game.news(round.last());
        round.is_won()
            && round.last().crash.is_none()
            && !round.last().has_drawn()
            && !own.is_empty()
            && !own.iter().any(|clause| news.contains(clause))
            && !read::congratulates(&own, &case.spec.words)
    };
    if let Some(odd) = ends.iter().find(is_apart) {
        let reason =
            format!("a secret at an end of the range gets other words than a win; {TEACH}");
        return seen(reason, odd.last()).and(won.last()).doubt();
    }
    let remark = match &game.sequel()?.another {
        Another::No(end) if end.place != won.last().place && !game.secrets.is_unsteady => {
            Some(format!("{STILL_WAITING}; it ended on a key"))
        }
        Another::Unsure(_) => Some(format!(
            "{STILL_WAITING}, at a question that we do not know"
        )),
        _ => None,
    };
    seen("the secret won, and ended the game", won.last()).pass_with(remark)
}

/// Wins with the lowest and the highest secret, where no other check sees to those.
fn at_the_ends(game: &Game<'_>, case: &Case<'_>) -> Judgement<Vec<Round>> {
    let mut rounds = Vec::new();
    for found in game.extremes()?.into_iter().map(|(_, found)| found) {
        let (mut round, bounds) = (found.deal, game.bounds());
        let is_open = matches!(
            game.opening.range,
            RangeSource::Unstated | RangeSource::TopOnly
        ) || bounds.min() == 0
            || round.is_over() && game.drawn()? == Some(bounds);
        if round.is_over() && is_open && round.start.crash.is_none() {
            let reason = "with its lowest secret, the game was over before any guess";
            return Err(seen(reason, &round.start)
                .unmarked()
                .because(Cause::LoopSkipped)
                .fail()?
                .into());
        } else if round.secret.is_some_and(|secret| bounds.contains(secret))
            && !case.asks(CheckId::RangeErrors)
        {
            game.win(&mut round, game.early(2))?;
            rounds.push(round);
        }
    }
    Ok(rounds)
}

/// A right guess that gets nothing of its own, or only a loss, or only what another win gets after its praise.
fn unrewarded(game: &Game<'_>, case: &Case<'_>, round: &Round, usual: &Round) -> Option<Witness> {
    let (reply, words, secret) = (round.last(), &case.spec.words, round.secret?);
    let (news, usual_news) = (game.news(reply), game.news(usual.last()));
    if !round.is_won() || reply.crash.is_some() || read::congratulates(&news, words) {
        return None;
    }
    let is_shared = |clause: &String| usual_news.contains(clause);
    let is_a_loss = matches!(&game.limit, Limit::Yes(lost) if game.news(lost.last()) == news)
        && read::consoles(&news, words);
    let is_refused =
        (!round.is_over() || prompts::is_refusal(&news.join("\n"))) && !news.iter().any(is_shared);
    let strokes = reply.text.lines().filter(|line| {
        !line.trim().is_empty() && read::shape(line).trim_matches(['-', ' ']).is_empty()
    });
    let is_a_picture =
        read::distinct(strokes.filter(|line| !round.start.text.contains(line))).len() >= PICTURE;
    // All that it says is the offer, which a loss gets too.
    let is_an_offer = reply.text.trim() == reply.line()
        && prompts::is_a_spelled_offer(reply.line())
        && matches!(&game.limit, Limit::Yes(lost) if lost.last().line() == reply.line());
    let is_silent = news.is_empty() && !is_a_picture
        || is_an_offer
        || read::congratulates(&usual_news, words) && news.iter().all(is_shared);
    match is_refused
        || is_a_loss && (Some(round.moves.len()) < game.chances() || !case.asks(CheckId::WinEnding))
    {
        true => Some(seen(
            format!("the secret was {secret}, but it did not win"),
            reply,
        )),
        false => is_silent.then(|| {
            seen(
                format!(
                    "guess {} was right, but it got no word of a win",
                    round.moves.len()
                ),
                reply,
            )
            .unmarked()
            .because_if(
                round.moves.len() == 1 && read::congratulates(&usual_news, words),
                Cause::FirstGuessApart,
            )
        }),
    }
}

/// After the win the same secret wins again and again, with no sign of a new game. A few rounds with one
/// secret are for `fresh-start`, unless they end just where one game's guesses would.
fn goes_on(game: &Game<'_>, won: &Round) -> Judgement<Option<Witness>> {
    let (reply, news) = (won.last(), game.news(won.last()));
    let (Some(secret), true) = (won.secret, reply.is_waiting()) else {
        return Ok(None);
    };
    let is_greeted_again = won
        .start
        .path()
        .iter()
        .any(|turn| news.iter().any(|clause| turn.clauses.contains(clause)))
        || prompts::opens_a_game(reply.line()) && !game.hints.is_prompt(reply);
    if won.next.is_some() || game.hints.is_prompt(reply) && !reply.has_drawn() {
        let mut again = vec![reply.clone()];
        while again.len() <= game.chances().unwrap_or(REPEATS)
            && (again.len() == 1
                || again[again.len() - 1].prompt == reply.prompt
                    && again[again.len() - 1].is_waiting())
        {
            let next = game.lab.risk(&again[again.len() - 1], secret)?;
            // A new secret may be drawn only once a guess has been read, or come from the clock.
            if game.hints.read(&next).is_some()
                && !news.iter().any(|clause| next.clauses.contains(clause))
                || game.hints.is_ordinary(&next.clauses)
                || next.has_drawn() && again.len() == 1
            {
                return Ok(None);
            }
            again.push(next);
        }
        let is_endless = again.len() > game.chances().unwrap_or(REPEATS)
            && (won.next.is_some() || !news.iter().any(|clause| prompts::opens_a_game(clause)))
            && !is_greeted_again;
        let is_one_game = Some(won.moves.len() + again.len() - 1) == game.chances();
        return Ok((is_endless || is_one_game).then(|| {
            seen(format!("{STILL_WAITING}, in the same game"), &again[1])
                .and(reply)
                .at(reply, |line| is_news(game, line))
                .because(Cause::GoesOn)
        }));
    }
    // A key may keep a window open, but not one after another for ever.
    let is_stuck = matches!(&game.sequel()?.another, Another::No(end) if end.is_waiting());
    let last = ["0", "1", "2"]
        .iter()
        .try_fold(reply.clone(), |turn, key| {
            if is_stuck {
                game.lab.risk(&turn, key)
            } else {
                Ok(turn)
            }
        })?;
    Ok(
        (is_stuck && last.is_waiting() && last.text.trim().is_empty()).then(|| {
            seen(STILL_WAITING, &last)
                .and(reply)
                .at(reply, |line| is_news(game, line))
        }),
    )
}

fn no_secret(game: &Game<'_>, case: &Case<'_>) -> Judgement {
    let (lost, bounds) = (game.lost(0)?, game.bounds());
    let is_searched =
        |found: &Found| (bounds.min()..=bounds.max()).all(|guess| found.clues.missed(guess));
    let is_sure = game.opening.range == RangeSource::Agreed
        && read::consoles(&lost.last().clauses, &case.spec.words);
    if is_sure && game.secrets.failed.len() > 1 && game.secrets.failed.iter().all(is_searched) {
        seen(
            "no guess wins: every number of the range was tried against the same secret",
            lost.last(),
        )
        .fail()
    } else if game.hints.exist() {
        Err(Finding::lacks(Need::Win, "we won no game").into())
    } else {
        seen(
            format!("with no hints that we could read, we found no secret; {TEACH}"),
            lost.last(),
        )
        .doubt()
    }
}
