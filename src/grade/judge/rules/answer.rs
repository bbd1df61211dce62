//! Judges what one answer at one kind of prompt led to.

use super::part::Part;
use crate::grade::check::CheckId::*;
use crate::grade::judge::case::Case;
use crate::grade::judge::counting::miscounted;
use crate::grade::judge::finding::{Need, Shown, shown};
use crate::grade::read::{self, Screen, prompts};
use crate::grade::record::{Act, AnotherGame, End, Exchange, Played, Purpose, Run};
use crate::grade::rubric::{Outcome, Place};

/// What an answer led to.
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

pub fn judge(case: &Case<'_>, place: &Place, typed: &str, wanted: Outcome) -> Part {
    let (step, is_sure) = match place {
        Place::Question(question) => match step_for(case, question) {
            Ok(found) => found,
            Err(part) => return part,
        },
        Place::Guess | Place::Offer => (0, true),
    };
    let mut runs = case
        .record
        .runs_for(Purpose::of_answer(place, typed, wanted));
    let Some((id, run, at)) =
        runs.find_map(|(id, run)| Some((id, run, run.find(Act::Scripted).next()?)))
    else {
        let need = if *place == Place::Offer {
            Need::SecondGame
        } else {
            Need::Play
        };
        return shown(format!("we never came to type {typed:?}"))
            .lacks(need)
            .into();
    };
    let led_to = &run.exchanges[run.settled(at)];
    let seen = match (read::crash(led_to), place) {
        (Some(how), _) => Seen::Crashed(how),
        (None, Place::Guess) => at_guess(case, run, at),
        (None, _) if !led_to.is_waiting() => Seen::Ended,
        (None, Place::Question(_)) => at_question(case, run, led_to, step),
        (None, Place::Offer) => at_offer(case, run, led_to),
    };
    let (is_met, should) = match wanted {
        Outcome::AskedAgain | Outcome::Uncounted => {
            (seen == Seen::AskedAgain, "be asked for again")
        }
        Outcome::Accepted | Outcome::Game { .. } => {
            let is_hinted = *place == Place::Guess && case.read(run, at).hint.is_some();
            (seen == Seen::Taken || is_hinted, "be accepted")
        }
        Outcome::GivesUp => (
            matches!(seen, Seen::LeftTheGame | Seen::Ended),
            "give up the game",
        ),
        Outcome::Ends => (seen == Seen::Ended, "end the program"),
        Outcome::PlaysAgain => (seen == Seen::NewGame, "start another game"),
    };
    let instead = match &seen {
        Seen::AskedAgain => "it was asked for again".into(),
        Seen::Taken if *place == Place::Guess => "it was taken as a guess".into(),
        Seen::Taken => "it was accepted".into(),
        Seen::LeftTheGame => "it ended only the game".into(),
        Seen::Ended => "the program ended".into(),
        Seen::NewGame => "another game began".into(),
        Seen::Crashed(how) => format!("the program {how}"),
        Seen::Unclear => "we cannot tell what the program then waits for".to_owned(),
    };
    let fault =
        shown(format!("{typed:?} should {should}, but {instead}")).at(id, [run.settled(at)]);
    let causes: &[_] = match (place, wanted) {
        (Place::Question(_), _) => &[],
        (Place::Offer, _) => &[PlayAgain],
        (_, Outcome::GivesUp | Outcome::Ends) => &[GiveUp],
        _ if typed.parse::<f64>().is_ok() => &[RangeErrors],
        _ => &[TextInput],
    };
    match run.games.first() {
        Some(game) if is_met && wanted == Outcome::Uncounted => {
            is_uncounted(case, Played { id, run, game }, typed)
        }
        _ if is_met => shown(format!("{typed:?} did as it should"))
            .by(id)
            .pass()
            .into(),
        _ if seen == Seen::Unclear || led_to.is_made_up() => fault.unread().into(),
        _ if !is_sure => doubt(fault),
        _ => fault.fail_unless(causes),
    }
}

/// The program's step for a question of the assignment's, and whether no other could be meant.
pub fn step_for(case: &Case<'_>, question: &str) -> Result<(usize, bool), Part> {
    let (opening, asks) = (&case.protocol().opening, &case.spec.terms.asks);
    let is_other = |&step: &usize| {
        let is_aside =
            (case.record.question(step)).is_some_and(|asked| prompts::is_aside(&asked.printed));
        !is_aside && (asks.iter()).all(|ask| ask.answer != opening.steps[step].answer)
    };
    // A later step may be the same question, asked again because it refused the answer.
    let found = (opening.step_for(asks, question)).map(|(step, is_sure)| {
        (
            step,
            is_sure && !(step + 1..opening.steps.len()).any(|later| is_other(&later)),
        )
    });
    found.ok_or_else(|| {
        let first = case.record.games_for(Purpose::Secret).take(1);
        let show =
            |reason| first.fold(shown(reason), |shown, game| shown.at(game.id, [game.start]));
        match (0..opening.steps.len()).find(is_other) {
            Some(_) => show(format!(
                "we found no question that takes the answers to {question:?}"
            ))
            .unread()
            .into(),
            None => show(format!("it does not ask {question:?}, in any words"))
                .fail_unless(&[SecretTyped, Bounds]),
        }
    })
}

pub fn doubt(fault: Shown) -> Part {
    let reason = format!(
        "{}; but we may have taken another question for the one that is meant",
        fault.reason
    );
    Shown { reason, ..fault }.unread().into()
}

/// The usual answer was typed last. If that then led where it usually does, the question was still open.
fn at_question(case: &Case<'_>, run: &Run, led_to: &Exchange, step: usize) -> Seen {
    let prompt = |exchange: &Exchange| read::prompt_shape(&exchange.printed);
    let next = case.record.question(step + 1).map(prompt);
    let steps = &case.protocol().opening.steps[..=step];
    let is_repeated = steps.iter().any(|step| step.is_asked(led_to));
    let (last, reply) = (run.last(), case.read(run, run.latest()));
    match (is_repeated, Some(prompt(led_to)) == next) {
        (true, false) => Seen::AskedAgain,
        (false, true) => Seen::Taken,
        _ if last.is_waiting() && Some(prompt(last)) == next && !reply.is_ordinary => {
            Seen::AskedAgain
        }
        _ => Seen::Taken,
    }
}

fn at_guess(case: &Case<'_>, run: &Run, at: usize) -> Seen {
    let reply = case.read(run, at);
    let is_hinted = case.protocol().is_taken_as_a_guess(&run.exchanges[at]);
    let plays_on_unasked = case.protocol().another_game.yes() == Some(&AnotherGame::Unasked);
    match case.screen_after(run, at) {
        _ if is_hinted || reply.praises => Seen::Taken,
        Screen::Ended => Seen::Ended,
        _ if reply.has_moved_on || reply.closes && plays_on_unasked => Seen::LeftTheGame,
        _ => Seen::AskedAgain,
    }
}

fn at_offer(case: &Case<'_>, run: &Run, led_to: &Exchange) -> Seen {
    let guess = run.games.get(1).and_then(|game| game.moves.first());
    let reply = guess.map(|step| case.read(run, step.at));
    let is_taken = reply.is_some_and(|reply| {
        reply.hint.is_some() || reply.is_ordinary || reply.praises || reply.consoles
    });
    let is_offered = |exchange| case.protocol().screen(exchange) == Screen::Offer;
    match read::crash(run.last()) {
        _ if is_taken => Seen::NewGame,
        _ if is_offered(led_to) => Seen::AskedAgain,
        Some(how) if case.protocol().screen(led_to) == Screen::Guess => Seen::Crashed(how),
        _ if read::prompt_shape(&run.last().printed) == read::prompt_shape(&led_to.printed)
            && prompts::is_refusal(&led_to.printed) =>
        {
            Seen::AskedAgain
        }
        _ => Seen::Unclear,
    }
}

/// The game was played on: to its limit if it has one, and else to a win.
fn is_uncounted(case: &Case<'_>, game: Played<'_>, typed: &str) -> Part {
    let made = game.moves.len();
    let counted = |but: String| {
        shown(format!("{typed:?} should not count as a guess, but {but}"))
            .by(game.id)
            .fail_unless(&[RangeErrorsUncounted])
    };
    let pass = shown(format!("{typed:?} did not count")).by(game.id).pass();
    match (case.protocol().limit(), game.end, miscounted(case, game)) {
        (Some(limit), Some(End::Lost), _) if made < limit => counted(format!(
            "the game then allowed {made} guesses, and not {limit}"
        )),
        (Some(_), Some(End::Lost), _) => pass.into(),
        (None, Some(End::Won), Some(count)) => {
            counted(format!("{made} guesses were counted as {count}"))
        }
        (None, Some(End::Won), None) => pass.into(),
        _ => shown("we could not finish that game")
            .by(game.id)
            .lacks(Need::Win)
            .into(),
    }
}
