//! Whether wrong guesses get hints, when, and whether those fit the secret.

use super::case::{Case, TEACH, is_news, is_own};
use super::cause::Cause;
use super::finding::{Culprit, Finding, Judgement, Need, Witness, seen};
use crate::grade::check::CheckId;
use crate::grade::fit::{Game, Move, Round, Step, along, low_and_high};
use crate::grade::hint::Hint;
use crate::grade::lexer;
use crate::grade::pattern::re;
use crate::grade::read::{self, prompts};
use crate::grade::turn::Turn;

/// Compared as text, 9 is above 36 and 100 below it.
const TEXT_TRAP: i64 = 9;
/// As percentages of the range, the guesses that are likeliest to lie on both sides of a secret that moves.
const ABOUT_THE_MIDDLE: [u64; 9] = [50, 55, 45, 60, 40, 65, 35, 70, 30];
/// Games in which a secret that we could not pin down gets the chance to contradict itself.
const CROSS_CHECKS: usize = 12;
/// With more kinds of reply than a hint each way and a plain miss, in words that we do not know, we may misread one.
const MOST_KINDS: usize = 3;

/// Fails if there are no hints, if one is false, or if the secret itself gets one.
/// Example: the secret is 61, and 9 is "too high" because the two are compared as text.
pub fn consistent(game: &Game<'_>, case: &Case<'_>) -> Judgement {
    if !game.hints.exist() {
        return without_hints(game, case);
    }
    if let Some([missed, won]) = &game.secrets.redrawn {
        let guess = won.typed();
        let reason = format!(
            "no one secret fits the game: {guess} is wrong as the first guess, and right as the second"
        );
        return seen(reason, won)
            .and(missed)
            .unmarked()
            .blaming(Culprit::Redraw)
            .because(Cause::Redrawn)
            .fail();
    } else if let Some(doubt) = game.doubt().filter(|_| game.hints.is_out_of_step) {
        return seen(doubt, &game.hints.misses[game.hints.misses.len() - 1].reply).doubt();
    }
    let is_silent = |reply: &&Turn| game.hints.are_worded() && game.hints.own(reply).is_empty();
    if let Some((pair, silent)) = game
        .hints
        .pairs
        .iter()
        .find_map(|pair| Some((pair, pair.iter().find(is_silent)?)))
    {
        let reason = format!(
            "{} was wrong and got no hint, though a guess on the other side does",
            silent.typed()
        );
        return seen(reason, &pair[0]).and(&pair[1]).unmarked().fail();
    }
    let rounds = rounds(game)?;
    let misses = || {
        rounds
            .iter()
            .flat_map(Round::misses)
            .filter(|step| step.hint.is_some())
    };
    let is_sure = game.hints.are_worded()
        || read::distinct(misses().map(|step| &step.reply.clauses)).len() <= MOST_KINDS;
    if let Some(fault) = rounds
        .iter()
        .find_map(contradiction)
        .or_else(|| false_hint(game, &rounds))
    {
        return fault.fail_if(is_sure, &format!("we do not know its words; {TEACH}"));
    }
    let (won, sample) = (game.won(0, 2)?, &game.hints.pairs[0][0]);
    let has_all_of = |hint: Vec<String>| {
        !hint.is_empty()
            && hint
                .iter()
                .all(|clause| won.last().clauses.contains(clause))
    };
    let own = |pair: &[_; 2], side: usize| {
        Vec::from_iter(
            game.hints
                .own(&pair[side])
                .into_iter()
                .filter(|clause| !game.hints.own(&pair[1 - side]).contains(clause)),
        )
    };
    let is_hinted = game
        .hints
        .pairs
        .iter()
        .any(|pair| has_all_of(own(pair, 0)) != has_all_of(own(pair, 1)));
    let is_told_over = || {
        game.secrets.is_spent_at_once
            || read::closes_a_game(&sample.clauses, &case.spec.words)
            || read::consoles(&sample.clauses, &case.spec.words)
    };
    match won.secret.filter(|_| won.is_won()) {
        Some(secret)
            if is_hinted
                && !game.secrets.never_wins
                && won.moves.last().is_some_and(|last| last.hint.is_some()) =>
        {
            seen(
                format!("{secret} was right, but it got a hint as well as the win"),
                won.last(),
            )
            .at(won.last(), |line| {
                is_own(game, line) && !is_news(game, line)
            })
            .because(Cause::HintOnWin)
            .fail()
        }
        _ if game.hints.is_one_chance
            && !is_told_over()
            && game.sequel()?.new_game(game, sample)?.is_some() =>
        {
            seen(
                "its hints are of no use, since a new game starts after each",
                sample,
            )
            .unmarked()
            .blaming(Culprit::Redraw)
            .because(Cause::Redrawn)
            .fail()
        }
        Some(_) => seen("the hints of each game fitted one secret", won.last()).pass(),
        None => Err(seen("we found no secret that fits its hints", sample)
            .lacks(Need::Win)
            .into()),
    }
}

/// Games of wrong guesses: a long one, and those numbers at which comparisons slip.
pub fn rounds(game: &Game<'_>) -> Judgement<Vec<Round>> {
    let (bounds, mut rounds) = (game.bounds(), vec![game.lost(0)?]);
    let Some(secret) = game.fresh(0)?.secret else {
        for _ in 0..if game.secrets.is_unsteady {
            CROSS_CHECKS
        } else {
            1
        } {
            let mut round = game.fresh(0)?;
            game.guess_by(&mut round, |round| {
                ABOUT_THE_MIDDLE
                    .get(round.moves.len())
                    .map(|&percent| along(bounds, percent))
            })?;
            rounds.push(round);
        }
        return Ok(rounds);
    };
    let mut guesses = read::distinct([
        bounds.min(),
        bounds.max(),
        TEXT_TRAP,
        secret + 1,
        secret - 1,
    ]);
    guesses.retain(|&guess| bounds.contains(guess) && guess != secret);
    for guesses in guesses.chunks(game.early(usize::MAX)) {
        let mut round = game.fresh(0)?;
        game.guess_by(&mut round, |round| {
            let mut spare = (2..)
                .map(|step| bounds.min() + step)
                .filter(|guess| !guesses.contains(guess) && *guess != secret);
            match round.moves.len().checked_sub(game.hints.warm_up) {
                Some(made) => guesses.get(made).copied(),
                None => spare.nth(round.moves.len()),
            }
        })?;
        rounds.push(round);
    }
    Ok(rounds)
}

fn contradiction(round: &Round) -> Option<Witness> {
    let clues = round.clues();
    let (floor, ceiling) = (clues.floor.as_ref()?, clues.ceiling.as_ref()?);
    let reason = format!(
        "no secret fits both hints: {} was too low, but {} was too high",
        floor.guess, ceiling.guess
    );
    let (first, last) = if floor.reply.place.1 < ceiling.reply.place.1 {
        (floor, ceiling)
    } else {
        (ceiling, floor)
    };
    (round.secret.is_none() && clues.gap()? < 1).then(|| {
        seen(reason, &last.reply)
            .and(&first.reply)
            .unmarked()
            .because_if(last.reply.has_drawn(), Cause::Redrawn)
    })
}

/// The one that comes soonest in its game.
fn false_hint(game: &Game<'_>, rounds: &[Round]) -> Option<Witness> {
    let hinted = Vec::from_iter(rounds.iter().flat_map(|round| {
        // A bound that is refused by mistake, or a last chance, may get any words.
        let taken = round.moves.len() - usize::from(round.is_over() && round.moves.len() > 1);
        (round.misses().iter().take(taken))
            .filter_map(|step| Some((step, step.hint? == Hint::Higher, round.secret?)))
    }));
    let false_ones = hinted
        .iter()
        .filter(|&&(step, is_low, secret)| is_low != (step.guess < secret));
    let &(step, is_low, secret) = false_ones.min_by_key(|(step, ..)| step.reply.place.1)?;
    let is_text_order = hinted
        .iter()
        .all(|&(step, is_low, secret)| is_low == (step.guess.to_string() < secret.to_string()));
    let way = if is_low { "low" } else { "high" };
    let fault = seen(
        format!("the secret was {secret}, but {} was too {way}", step.guess),
        &step.reply,
    );
    let order = Cause::TextOrder(step.guess.min(secret), step.guess.max(secret));
    Some(
        fault
            .at(&step.reply, |line| is_own(game, line))
            .because_if(is_text_order, order),
    )
}

/// Guesses that are too low and too high got the same words.
fn without_hints(game: &Game<'_>, case: &Case<'_>) -> Judgement {
    if let Some(distance) = distance(game, case)? {
        return distance.0.pass();
    }
    let (misses, won) = (&game.hints.misses, game.won(0, 2)?);
    let example = |reason: String| {
        misses
            .iter()
            .skip(1)
            .take(1)
            .fold(seen(reason, &misses[0].reply), |seen, other| {
                seen.and(&other.reply)
            })
    };
    let others = |at: usize| {
        misses.get(at).map(|miss| {
            Vec::from_iter(
                miss.reply
                    .numbers()
                    .into_iter()
                    .filter(|&number| number != miss.guess),
            )
        })
    };
    let colours = |at: usize| {
        misses.get(at).map(|miss| {
            Vec::from_iter(
                re!(r"\x1b\[[0-9;]*m")
                    .find_iter(&miss.reply.exchange.printed)
                    .map(|code| code.as_str()),
            )
        })
    };
    let reply = |round: &Round| {
        round
            .moves
            .first()
            .map_or(&round.start, |first| &first.reply)
            .clone()
    };
    let clues = |round: &Round| {
        let own = [round.secret, round.moves.first().map(|first| first.guess)];
        Vec::from_iter(
            reply(round)
                .numbers()
                .into_iter()
                .filter(|&number| !own.contains(&Some(number))),
        )
    };
    let other = game.won(1, 2)?;
    // "4 tries left" is no clue where the secret happens to be 4.
    let has_clues = |others: [&Round; 2]| {
        others.iter().any(|other| clues(&won) != clues(other))
            && others
                .iter()
                .any(|other| reply(&won).numbers() != reply(other).numbers())
    };
    // Only a win or the words of a loss show that our numbers were taken as guesses.
    let is_played = won.is_won()
        || game.opening.is_sure && read::consoles(&game.lost(0)?.last().clauses, &case.spec.words);
    // The table takes its guesses to lie on both sides of the secret, which only a known secret bears out.
    let has_sides = game
        .secrets
        .deals
        .iter()
        .filter_map(|deal| deal.secret)
        .any(|secret| {
            misses.iter().any(|miss| miss.guess < secret)
                && misses.iter().any(|miss| miss.guess > secret)
        });
    if !is_played {
        example("each number got the same reply, and none won; either it never compares the guess, or we took another question for the guess prompt".into()).doubt()
    } else if misses[0].reply.clauses.is_empty() && game.lost(0)?.last().crash.is_some() {
        Err(
            example("it crashes before it replies to a wrong guess".into())
                .lacks(Need::Play)
                .into(),
        )
    } else if misses.iter().all(|miss| miss.truth == misses[0].truth) {
        Err(
            example("only guesses on one side of the secret are wrong".into())
                .lacks(Need::Win)
                .into(),
        )
    } else if !has_sides && read::has_a_size(&misses[0].reply.clauses, &case.spec.words) {
        Err(
            example("we found no secret between a low guess and a high one".into())
                .lacks(Need::Hints)
                .into(),
        )
    } else if colours(0) != colours(1)
        || others(0) != others(1) && misses[0].reply.numbers() != misses[1].reply.numbers()
    {
        example(
            "its replies have the same words, but their colours or numbers may be the hint".into(),
        )
        .doubt()
    } else if won.moves.len() > 1
        && (!reply(&won).has_drawn() && !reply(&won).is_like(&reply(&other))
            || has_clues([&other, &game.beside(&won)?]))
    {
        example("its replies differ from one secret to another, and so may be clues".into()).doubt()
    } else if case.asks(CheckId::HintThreshold) {
        Err(Finding::lacks(Need::Hints, "we found no hints").into())
    } else if let Some(asked) = question_in_mid_game(game, case, &won)? {
        seen(
            "we saw no hint, but it asks a question that may lead to one",
            &asked,
        )
        .doubt()
    } else if has_written_hints(case)
        && !read::has_a_size(&misses[0].reply.clauses, &case.spec.words)
    {
        example(
            "we saw no hint, but its source has both, so we may have missed the way to them".into(),
        )
        .doubt()
    } else {
        example("guesses that are too low and too high get the same reply".into())
            .at(&misses[0].reply, |line| {
                line.contains(char::is_alphabetic)
                    && !read::figures::integers(line).ends_with(&[misses[0].guess])
            })
            .because(Cause::NoHints)
            .absent()
    }
}

/// A question after a miss that is neither the guess prompt nor whether to go on.
fn question_in_mid_game(game: &Game<'_>, case: &Case<'_>, won: &Round) -> Judgement<Option<Turn>> {
    let is_new = |reply: &&Turn| {
        reply.line().contains('?')
            && reply.is_waiting()
            && !game.hints.is_ordinary(&reply.clauses)
            && ![&game.start, won.last()]
                .iter()
                .any(|known| known.prompt == reply.prompt)
            && !read::consoles(&reply.clauses, &case.spec.words)
    };
    let is_declined = |aside: &&Step| {
        prompts::yes_and_no(aside.asked.line()).is_some_and(|(_, no)| no == aside.answer)
    };
    let (lost, declined) = (game.lost(0)?, game.hints.asides.iter().find(is_declined));
    let late = lost.misses().iter().map(|step| &step.reply).find(is_new);
    Ok(late.or(declined.map(|aside| &aside.asked)).cloned())
}

/// Whether the source has a hint each way.
fn has_written_hints(case: &Case<'_>) -> bool {
    // "Type a number above 1" is no hint.
    let direction = |(_, text)| {
        read::direction(&read::clauses(text), &case.spec.words)
            .filter(|_| read::figures::numerals(text).is_empty())
    };
    let written = Vec::from_iter(lexer::strings(&case.lab.code).filter_map(direction));
    Hint::BOTH.iter().all(|hint| written.contains(hint))
}

/// Hints that tell a near guess from a far one, if there are any, and whether the near one is called warm.
pub fn distance(game: &Game<'_>, case: &Case<'_>) -> Judgement<Option<(Witness, Option<bool>)>> {
    let (mut near, mut far) = (game.fresh(0)?, game.fresh(0)?);
    let (Some(secret), bounds) = (near.secret, near.bounds) else {
        return Ok(None);
    };
    let [low, high] = low_and_high(bounds);
    let end = if secret - low > high - secret {
        low
    } else {
        high
    };
    let next = secret + (end - secret).signum();
    // These are near, and far, whether a game goes by the distance or by its change.
    for (round, guesses) in [(&mut near, [end, next]), (&mut far, [next, end])] {
        guesses[2 - game.early(2)..]
            .iter()
            .try_for_each(|&guess| game.guess(round, guess))?;
    }
    let [said, opposite] =
        [&near, &far].map(|round| read::is_warm(&round.last().clauses, &case.spec.words));
    let witness = seen("its hints tell a near guess from a far one", near.last()).and(far.last());
    Ok(match (said, opposite) {
        _ if near.last().is_like(far.last()) || near.is_over() != far.is_over() => None,
        (None, None) => Some((witness, None)),
        _ => Some((
            witness,
            said.or(opposite.map(|is_warm| !is_warm))
                .filter(|_| said != opposite),
        )),
    })
}

/// Passes if wrong guesses get no hint up to the threshold, and one ever after.
/// Example: with a threshold of 5, the fifth wrong guess gets "nope...higher".
pub fn threshold(game: &Game<'_>, case: &Case<'_>) -> Judgement {
    let round = game.lost(0)?;
    let threshold = usize::from(case.spec.terms.game.hint_threshold);
    if !game.hints.exist() && !game.won(0, 2)?.is_won() {
        return Err(Finding::lacks(Need::Hints, "we found no hints").into());
    }
    let taken = round
        .moves
        .len()
        .saturating_sub(usize::from(round.is_over()));
    let is_wrong = |(turn, step): &(usize, &Move)| step.hint.is_some() != (*turn >= threshold);
    let should = format!("hints should start with wrong guess {}", threshold + 1);
    match round.moves[..taken].iter().enumerate().find(is_wrong) {
        Some((turn, step)) => seen(
            format!(
                "{should}, but wrong guess {} got {}",
                turn + 1,
                if step.hint.is_some() { "one" } else { "none" }
            ),
            &step.reply,
        )
        .fail(),
        None if taken > threshold => {
            seen(format!("{should}, and do"), &round.moves[threshold].reply).pass()
        }
        None => Err(seen("no game was long enough for a hint", round.last())
            .lacks(Need::Loss)
            .into()),
    }
}
