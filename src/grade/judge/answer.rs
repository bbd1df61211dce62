//! What one answer at one kind of prompt leads to.

use super::case::{Case, win};
use super::count::miscounted;
use super::finding::{Finding, Judgement, Need, seen};
use super::refusals::is_taken_as_a_guess;
use crate::grade::check::CheckId::{self, *};
use crate::grade::fit::{Game, Round};
use crate::grade::read::{self, prompts};
use crate::grade::rubric::{Outcome, Place};
use crate::grade::turn::Turn;

pub const ANOTHER_QUESTION: &str = "we may have taken another question for the one that is meant";

#[derive(PartialEq)]
enum Seen {
    AskedAgain,
    /// It was taken as an answer to the question, or as a guess.
    Taken,
    LeftTheGame,
    Ended,
    NewGame,
    Crashed(String),
    Unclear,
}

/// The checks whose fault would bring about a failure of this answer.
pub fn causes(place: &Place, typed: &str, wanted: Outcome) -> &'static [CheckId] {
    match (place, wanted) {
        (Place::Question(_), _) => &[SecretTyped, Bounds],
        (Place::Offer, _) => &[PlayAgain],
        (_, Outcome::GivesUp | Outcome::Ends) => &[GiveUp],
        (_, Outcome::Accepted) if typed.parse::<f64>().is_ok() => &[RangeErrors, SecretInRange],
        _ if typed.parse::<f64>().is_ok() => &[RangeErrors, RangeErrorsUncounted],
        _ => &[TextInput],
    }
}

/// The program's step for a question of the assignment's, and whether no other could be meant.
pub fn step_for(game: &Game<'_>, question: &str) -> Judgement<(usize, bool)> {
    let (steps, asks) = (&game.opening.steps, &game.terms.asks);
    let is_other = |step: usize| {
        !prompts::is_aside(&steps[step].asked.text)
            && asks
                .iter()
                .all(|ask| ask.answer != steps[step].stands_for())
    };
    match game.opening.step_for(asks, question) {
        // A later step may be the same question, asked again because it refused the answer.
        Some((step, is_sure)) => Ok((step, is_sure && !(step + 1..steps.len()).any(is_other))),
        None if (0..steps.len()).any(is_other) => Err(seen(
            format!("we found no question that takes the answers to {question:?}"),
            &game.start,
        )
        .doubt()?
        .into()),
        None => Err(seen(
            format!("it does not ask {question:?}, in any words"),
            &game.start,
        )
        .fail()?
        .into()),
    }
}

/// The reply to an answer that follows this many misses, and the game as it then stands.
fn ask(game: &Game<'_>, place: &Place, typed: &str, misses: usize) -> Judgement<(Turn, Round)> {
    let mut round = game.play(0, |round| {
        game.miss_until(round, misses)
            .map(|()| misses == 0 || !round.is_over())
    })?;
    let reply = match place {
        Place::Question(question) => {
            let at = game.opening.steps[step_for(game, question)?.0]
                .asked
                .place
                .1;
            game.lab
                .risk(round.start.path().get(at).unwrap_or(&&round.start), typed)?
        }
        Place::Guess => game.interject(&mut round, typed)?,
        Place::Offer => {
            let asked = game.sequel()?.settle(game, win(game, 0, 2)?.last())?;
            if !game.sequel()?.is_offer(&asked) {
                return Err(seen(format!("we never came to type {typed:?}"), &asked)
                    .lacks(Need::SecondGame)
                    .into());
            }
            game.lab.risk(&asked, typed)?
        }
    };
    Ok((reply, round))
}

pub fn reply_to(game: &Game<'_>, place: &Place, typed: &str) -> Option<Turn> {
    ask(game, place, typed, 0).ok().map(|(reply, _)| reply)
}

/// What is typed in place of a guess is tried at the start and, in a game that is long enough, after a miss.
pub fn judge(
    game: &Game<'_>,
    case: &Case<'_>,
    place: &Place,
    typed: &str,
    wanted: Outcome,
) -> Judgement {
    let after = |misses| judge_after(game, case, place, typed, wanted, misses);
    let is_tried_again = *place == Place::Guess
        && ![Outcome::Accepted, Outcome::Uncounted].contains(&wanted)
        && game.early(2) == 2;
    match after(0)? {
        first if first.is_pass() && is_tried_again => after(1),
        first => Ok(first),
    }
}

fn judge_after(
    game: &Game<'_>,
    case: &Case<'_>,
    place: &Place,
    typed: &str,
    wanted: Outcome,
    misses: usize,
) -> Judgement {
    let (reply, round) = ask(game, place, typed, misses)?;
    let is_paused = prompts::is_pause(reply.line()) || !matches!(place, Place::Question(_));
    let led_to = if is_paused {
        game.sequel()?.settle(game, &reply)?
    } else {
        reply.clone()
    };
    let mut is_sure = true;
    let is_hinted = *place == Place::Guess && game.hints.read(&reply).is_some();
    let led = match place {
        _ if let Some(how) = &led_to.crash => Seen::Crashed(how.clone()),
        Place::Guess
            if is_taken_as_a_guess(game, &reply)
                || read::congratulates(&game.news(&reply), &case.spec.words) =>
        {
            Seen::Taken
        }
        _ if !led_to.is_waiting() => Seen::Ended,
        Place::Guess if round.is_over() => Seen::LeftTheGame,
        Place::Guess => Seen::AskedAgain,
        Place::Offer => at_offer(game, &led_to)?,
        Place::Question(question) => {
            let step;
            (step, is_sure) = step_for(game, question)?;
            at_question(game, &led_to, step)?
        }
    };
    let (is_met, should) = match wanted {
        Outcome::AskedAgain | Outcome::Uncounted => (led == Seen::AskedAgain, "be asked for again"),
        Outcome::Accepted | Outcome::Game { .. } => {
            (led == Seen::Taken || is_hinted, "be accepted")
        }
        Outcome::GivesUp => (
            matches!(led, Seen::LeftTheGame | Seen::Ended),
            "give up the game",
        ),
        Outcome::Ends => (led == Seen::Ended, "end the program"),
        Outcome::PlaysAgain => (led == Seen::NewGame, "start another game"),
    };
    let instead = match &led {
        Seen::AskedAgain => "it was asked for again".into(),
        Seen::Taken if *place == Place::Guess => "it was taken as a guess".into(),
        Seen::Taken => "it was accepted".into(),
        Seen::LeftTheGame => "it ended only the game".into(),
        Seen::Ended => "the program ended".into(),
        Seen::NewGame => "another game began".into(),
        Seen::Crashed(how) => format!("the program {how}"),
        Seen::Unclear => "we cannot tell what the program then waits for".to_owned(),
    };
    let fault = seen(format!("{typed:?} should {should}, but {instead}"), &led_to);
    match is_met {
        true if wanted == Outcome::Uncounted => is_uncounted(game, case, round, typed),
        true => seen(format!("{typed:?} did as it should"), &reply).pass(),
        false
            if led == Seen::Unclear
                || led_to.place != reply.place && !led_to.typed().is_empty() =>
        {
            fault.doubt()
        }
        false => fault.fail_if(is_sure, ANOTHER_QUESTION),
    }
}

/// The usual answer is typed next. If that leads where it usually does, the question was still open.
fn at_question(game: &Game<'_>, led_to: &Turn, step: usize) -> Judgement<Seen> {
    let steps = &game.opening.steps;
    let next = &steps
        .get(step + 1)
        .map_or(&game.start, |next| &next.asked)
        .prompt;
    let is_open = match (
        steps[..=step].iter().any(|step| step.is_asked(led_to)),
        led_to.prompt == *next,
    ) {
        (is_repeated, is_next) if is_repeated != is_next => is_repeated,
        _ => {
            let reply = steps[step].take(game.lab, led_to, game.bounds())?;
            reply.is_waiting() && reply.prompt == *next && !game.hints.is_ordinary(&reply.clauses)
        }
    };
    Ok(if is_open {
        Seen::AskedAgain
    } else {
        Seen::Taken
    })
}

fn at_offer(game: &Game<'_>, led_to: &Turn) -> Judgement<Seen> {
    Ok(if game.sequel()?.new_game(game, led_to)?.is_some() {
        Seen::NewGame
    } else if game.sequel()?.is_offer(led_to)
        || prompts::offers_another_game(&led_to.text)
        || prompts::is_refusal(&led_to.text)
    {
        Seen::AskedAgain
    } else {
        Seen::Unclear
    })
}

/// The game is played on: to its limit if it has one, and else to a win.
fn is_uncounted(game: &Game<'_>, case: &Case<'_>, mut round: Round, typed: &str) -> Judgement {
    match game.chances() {
        Some(limit) => game.miss_until(&mut round, limit)?,
        None => game.win(&mut round, 2)?,
    }
    let made = round.moves.len();
    let counted = |but: String| {
        seen(
            format!("{typed:?} should not count as a guess, but {but}"),
            round.last(),
        )
        .fail()
    };
    match (game.chances(), miscounted(game, case, &round)?) {
        _ if !round.is_over() || round.is_won() == game.chances().is_some() => {
            Err(Finding::lacks(Need::Win, "we could not finish that game").into())
        }
        (Some(limit), _) if made < limit => counted(format!(
            "the game then allowed {made} guesses, and not {limit}"
        )),
        (None, Some(count)) => counted(format!("{made} guesses were counted as {count}")),
        _ => seen(format!("{typed:?} did not count"), round.last()).pass(),
    }
}
