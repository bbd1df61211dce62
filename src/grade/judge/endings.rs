//! What a win and a loss are told. Each is the other's control.

use super::case::{Case, TEACH, is_news, other_winner, win};
use super::cause::Cause;
use super::finding::{Finding, Judgement, Need, seen};
use super::limit::{announced, loss, losses_by_size};
use crate::grade::check::CheckId;
use crate::grade::fit::{Game, Round};
use crate::grade::read::{self, figures};

/// The clauses that end one game and not the other.
fn apart(game: &Game<'_>, round: &Round, other: &Round) -> Vec<String> {
    game.news(round.last())
        .into_iter()
        .filter(|clause| !other.last().clauses.contains(clause))
        .collect()
}

/// Fails if a win, on the last chance or before, gets the words of a loss.
/// Example: "Correct!", and then "You lose" from an `if tries == 0` after the loop.
pub fn win_ending(game: &Game<'_>, case: &Case<'_>) -> Judgement {
    let (lost, early, words) = (loss(game)?, win(game, 0, 2)?, &case.spec.words);
    let limit = lost.moves.len();
    let last = game.play(0, |round| {
        game.guess_by(round, |round| {
            round.clues().next_guess().filter(|_| {
                round.secret.is_none()
                    && round.clues().gap() != Some(2)
                    && round.moves.len() + 1 < limit
            })
        })?;
        round.secret = round.secret.or(round
            .clues()
            .next_guess()
            .filter(|_| round.clues().gap() == Some(2)));
        game.win(round, limit)
            .map(|()| round.is_won() && round.moves.len() == limit)
    })?;
    let losing = apart(game, lost, &early);
    let winning = apart(game, &early, lost);
    let news = game.news(last.last());
    // The gloomy words that a reply shares with a loss.
    let is_gloomy = |clauses: &[String]| {
        clauses
            .chunks(1)
            .any(|clause| lost.last().clauses.contains(&clause[0]) && read::consoles(clause, words))
    };
    if let Some(won) = [&early, &win(game, 0, 1)?]
        .into_iter()
        .find(|won| read::claims_a_loss(&game.news(won.last()), words))
    {
        return seen("a win also gets the ending for a loss", won.last())
            .at(won.last(), |line| {
                read::claims_a_loss(&read::clauses(line), words)
            })
            .fail();
    } else if losing.is_empty()
        && (is_gloomy(&game.news(early.last()))
            || !game.news(lost.last()).is_empty() && !game.is_readable()?)
    {
        return seen(
            "a win gets all the words that a loss gets, which may say that it was lost",
            early.last(),
        )
        .and(lost.last())
        .doubt();
    }
    let Some(secret) = last.secret.filter(|_| last.is_won()) else {
        return Err(Finding::lacks(
            Need::Win,
            "we could not reach the last chance knowing the secret",
        )
        .into());
    };
    let praises = read::congratulates(&news, words);
    let shared = Vec::from_iter(
        losing
            .iter()
            .filter(|clause| news.contains(clause))
            .cloned(),
    );
    let is_told_a_win = praises || winning.iter().any(|clause| news.contains(clause));
    // A lone clause that both share, such as "No guesses left", is only a fact, unless it closes a game.
    let is_a_loss = !losing.is_empty()
        && shared.len() == losing.len()
        && (losing.len() > 1 || !is_told_a_win || read::closes_a_game(&losing, words))
        || !winning.is_empty() && news == game.news(lost.last());
    // The words of a loss may wait until another game has been declined.
    let rest = |round: &Round| {
        game.sequel()?
            .decline(game, round.last())
            .map(|end| read::clauses(&end.text_from(round.last())))
    };
    let (later, usual) = (rest(&last)?, rest(&early)?);
    let is_a_loss_later = !losing.is_empty()
        && losing.iter().all(|clause| {
            later.contains(clause) && !usual.contains(clause) && !news.contains(clause)
        });
    let is_fault =
        read::claims_a_loss(&news, words) || is_gloomy(&shared) || is_a_loss || is_a_loss_later;
    let is_unpraised = !is_told_a_win && !winning.is_empty() && last.last().crash.is_none();

    let doubt = |reason: &str| seen(format!("{reason}; {TEACH}"), last.last()).doubt();
    if (is_fault || is_unpraised)
        && case.has_failed(CheckId::GuessLimit)
        && announced(game, case, lost).iter().any(|&told| told < limit)
    {
        // It is a guess after the last, which should never have been asked for.
        Ok(Finding::blocked(CheckId::GuessLimit))
    } else if is_fault {
        seen(
            format!(
                "{secret} was right on the last chance, but the program gave the ending for a loss"
            ),
            last.last(),
        )
        .at(last.last(), |line| {
            read::clauses(line)
                .iter()
                .any(|clause| losing.contains(clause))
        })
        .because(Cause::LastChance)
        .fail()
    } else if !shared.is_empty() && !game.is_readable()? {
        doubt("a win on the last chance gets words of a loss, which we do not know")
    } else if is_unpraised && case.has_failed(CheckId::Winning) {
        Ok(Finding::blocked(CheckId::Winning))
    } else if is_unpraised
        && news
            .iter()
            .all(|clause| early.last().clauses.contains(clause))
        && game.is_readable()?
    {
        seen(
            format!("{secret} was right on the last chance, but it got no word of a win"),
            last.last(),
        )
        .unmarked()
        .and(early.last())
        .fail()
    } else if is_unpraised {
        doubt(&format!(
            "{secret} was right on the last chance, but it got words that no other win does"
        ))
    } else {
        seen("a win was only a win", last.last()).pass()
    }
}

/// The games that ran out of guesses: under two secrets, in other ranges, and as a second game.
fn losses(game: &Game<'_>, case: &Case<'_>) -> Judgement<Vec<Round>> {
    let mut losses = vec![loss(game)?.clone(), game.lost(1)?];
    if case.asks(CheckId::Chances) {
        losses.extend(losses_by_size(game)?);
    }
    if case.asks(CheckId::FreshStart)
        && let Some(mut second) = game.next_game(game.won(0, 2)?.last(), game.bounds())?
    {
        game.lose(&mut second)?;
        losses.extend(
            (second.moves.len() == losses[0].moves.len() && second.secret.is_some())
                .then_some(second),
        );
    }
    losses.retain(|round| round.is_over() && !round.is_won() && !round.moves.is_empty());
    Ok(losses)
}

/// Passes if running out of guesses is no win, tells no false secret and, unless the rubric lets it be silent, is announced.
/// Example: "The number was 4", where 4 was only the last guess.
pub fn loss_ending(game: &Game<'_>, case: &Case<'_>) -> Judgement {
    let (losses, won, words) = (losses(game, case)?, game.won(0, 2)?, &case.spec.words);
    let slack = u64::from(game.secrets.never_wins || other_winner(game)?.is_some());
    for round in &losses {
        let (reply, news) = (round.last(), game.news(round.last()));
        let is_possible = |told: i64| {
            round.secret.map_or(round.clues().allows(told), |secret| {
                secret.abs_diff(told) <= slack
            })
        };
        let revealed = read::revealed(&reply.text, words).filter(|_| !news.is_empty());
        let unfilled = figures::unfilled(&reply.text);
        let tells_the_guess = news.iter().any(|clause| clause.contains('#'))
            && reply
                .numbers()
                .iter()
                .all(|number| reply.typed() == number.to_string());
        // Kind words are no fault. All the words of a win are.
        if read::congratulates(&news, words)
            && !read::consoles(&news, words)
            && won.is_won()
            && apart(game, &won, round).is_empty()
        {
            return seen(
                "every guess was wrong, but the program gave the ending for a win",
                reply,
            )
            .at(reply, |line| {
                read::congratulates(&read::clauses(line), words)
            })
            .and(won.last())
            .fail();
        // What gives 0 after a first game is only the score, as in "0 won".
        } else if won.is_won()
            && !losses[0].last().numbers().contains(&0)
            && news.chunks(1).any(|clause| {
                read::congratulates(clause, words) && won.last().clauses.contains(&clause[0])
            })
        {
            return seen("a loss also gets some of the praise for a win", reply)
                .and(won.last())
                .doubt();
        } else if let Some(told) = revealed.filter(|&told| !is_possible(told)) {
            let truth = round
                .secret
                .map_or("which its hints had ruled out".into(), |secret| {
                    format!("but it was {secret}")
                });
            return seen(
                format!("it says that the secret was {told}, {truth}"),
                reply,
            )
            .at_number(reply, told)
            .fail();
        } else if let Some((name, filled)) = &unfilled
            && revealed.is_none()
            && read::revealed(filled, words).is_some()
        {
            return seen(
                format!("it tells the secret as {name}, and not as a number"),
                reply,
            )
            .at(reply, |line| line.contains(name))
            .fail();
        } else if (unfilled.is_some() || tells_the_guess) && !game.is_readable()? {
            return seen(
                format!("it may print something else in place of the secret; {TEACH}"),
                reply,
            )
            .doubt();
        }
    }
    match case.spec.tolerate.silent_loss {
        true => seen("a loss was only a loss", loss(game)?.last()).pass(),
        false => loss_told(game, case),
    }
}

/// Passes if running out of guesses gets words that neither a miss nor a win does. Example: the program just ends.
pub fn loss_told(game: &Game<'_>, case: &Case<'_>) -> Judgement {
    let (lost, won) = (loss(game)?, game.won(0, 2)?);
    let speaks = |round: &Round| !apart(game, round, &won).is_empty();
    let is_prompt = |clause: &String| {
        lost.last().is_waiting() && read::clauses(won.last().line()).contains(clause)
    };
    if game.news(lost.last()).iter().all(is_prompt) {
        return seen("the guesses ran out, but it does not say so", lost.last())
            .unmarked()
            .absent();
    }
    match losses(game, case)?
        .iter()
        .find(|round| speaks(lost) && !speaks(round) && round.last().crash.is_none())
    {
        Some(silent) => seen("it announces one loss, but not this one", silent.last())
            .unmarked()
            .and(lost.last())
            .fail(),
        None => seen("a loss was announced", lost.last()).pass(),
    }
}

/// Passes if each win shows the secret, in a line that a miss does not get. Example: only "Correct!".
pub fn win_shows_secret(game: &Game<'_>, _: &Case<'_>) -> Judgement {
    for won in [win(game, 0, 2)?, win(game, 1, 3)?] {
        let text = game
            .sequel()?
            .settle(game, won.last())?
            .text_from(won.last());
        let own = text.lines().filter(|line| is_news(game, line));
        if !own
            .flat_map(figures::integers)
            .any(|number| Some(number) == won.secret)
        {
            return seen("the win does not show the secret", won.last()).absent();
        }
    }
    seen("each win showed the secret", win(game, 0, 2)?.last()).pass()
}

/// Passes if the secret is among the numbers that follow the last wrong guess. Example: only "You lose".
pub fn loss_shows_secret(game: &Game<'_>, case: &Case<'_>) -> Judgement {
    let lost = loss(game)?;
    match lost
        .secret
        .or(read::revealed(&lost.last().text, &case.spec.words))
    {
        Some(secret) if lost.last().numbers().contains(&secret) => {
            seen("it showed the secret", lost.last()).pass()
        }
        Some(_) => seen("the loss does not show the secret", lost.last()).absent(),
        None => Err(
            seen("we did not know the secret of a lost game", lost.last())
                .lacks(Need::ChosenSecret)
                .into(),
        ),
    }
}
