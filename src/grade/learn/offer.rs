//! Finds what comes after a game: nothing, another game, or an offer and the answers that it takes.

use crate::grade::play::{Recorder, Result, Session};
use crate::grade::read::{self, Screen, prompts};
use crate::grade::record::{Act, AnotherGame, Deal, Exchange, Observed, Offer};

const USUAL_YES: [&str; 4] = ["y", "yes", "1", "Y"];
const USUAL_NO: [&str; 5] = ["n", "no", "0", "N", "2"];

/// The most answers that are tried on a question that we do not understand.
const MOST_ANSWERS: usize = 16;
/// Pauses in a row in words that we do not know.
const MOST_PAUSES: usize = 3;

pub fn learn(recorder: &mut Recorder<'_>) -> Result {
    for _ in 0..MOST_PAUSES {
        let mut screen = Screen::Ended;
        let finished = recorder.play_until(|session| {
            session.win()?;
            screen = session.settle()?;
            Ok(session.is_finished())
        })?;
        let (id, run) = (recorder.latest(), &recorder.record.runs[recorder.latest()]);
        let (asked, game) = (run.last().clone(), &run.games[0]);
        let deal = Deal {
            setup: run.setup.clone(),
            bounds: game.bounds,
            secret: game.secret,
        };
        recorder.record.protocol.another_game = match screen {
            _ if !finished => Observed::Unknown,
            Screen::Ended => Observed::No(id),
            Screen::Guess | Screen::Opening => Observed::Yes(AnotherGame::Unasked),
            Screen::Offer if !prompts::speaks_of_playing_again(&asked.printed) => {
                answer_both_ways(recorder, &deal, &asked)?
            }
            Screen::Offer => {
                Observed::Yes(AnotherGame::Offered(answer_offer(recorder, &deal, &asked)?))
            }
            _ => match explore(recorder, &deal, &asked)? {
                Some(found) => found,
                None => {
                    recorder
                        .record
                        .protocol
                        .pauses
                        .insert(read::prompt_shape(&asked.printed));
                    continue;
                }
            },
        };
        break;
    }
    Ok(())
}

/// What an answer led to.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Outcome {
    Game,
    Ended,
    AskedAgain,
    Other,
}

fn try_answer(recorder: &mut Recorder<'_>, deal: &Deal, act: Act, answer: &str) -> Result<Outcome> {
    recorder.play(deal, |session| {
        session.win()?;
        session.settle()?;
        let asked = session.run.last().printed.clone();
        session.say(act, answer)?;
        let is_repeated = is_asked_again(&asked, &session.run.last().printed);
        Ok(match session.settle()? {
            Screen::Ended => Outcome::Ended,
            _ if session.run.last().is_ignored_enter() => Outcome::AskedAgain,
            Screen::Guess => Outcome::Game,
            // Going back to a menu is no new game unless we then choose one.
            Screen::Opening if act == Act::Decline => Outcome::Other,
            _ if is_repeated => Outcome::AskedAgain,
            _ if takes_a_guess(session)? => Outcome::Game,
            _ => Outcome::Other,
        })
    })
}

/// Two questions may end in the same line, such as "y/n:".
fn is_asked_again(asked: &str, reply: &str) -> bool {
    let question = |text: &str| {
        text.lines()
            .rfind(|line| line.contains('?'))
            .map(read::shape)
    };
    let prompt = read::prompt_shape(asked);
    !prompt.is_empty()
        && read::prompt_shape(reply) == prompt
        && question(reply).is_none_or(|again| Some(again) == question(asked))
}

/// Whether a number typed now is treated as a guess.
fn takes_a_guess(session: &mut Session<'_>) -> Result<bool> {
    session.begin_next_game()?;
    session.guess(session.game().bounds.min() + 1)?;
    let reading = session.reading();
    let is_taken = reading.hint.is_some()
        || reading.is_ordinary && !reading.clauses.is_empty()
        || reading.praises;
    Ok(is_taken && !session.game().moves.is_empty())
}

/// The first of `answers` whose outcome is wanted.
fn first_answer(
    recorder: &mut Recorder<'_>,
    deal: &Deal,
    act: Act,
    answers: &[String],
    wanted: &[Outcome],
) -> Result<Observed<String>> {
    for answer in answers {
        if wanted.contains(&try_answer(recorder, deal, act, answer)?) {
            return Ok(Observed::Yes(answer.clone()));
        }
    }
    Ok(Observed::No(recorder.latest()))
}

/// Those that the screen offers, then those of its language, then `usual`, then the source's own.
fn answers(
    recorder: &Recorder<'_>,
    asked: &Exchange,
    spoken: Vec<String>,
    usual: &[&str],
) -> Vec<String> {
    let offered = prompts::choices(read::last_line(&asked.printed));
    let code = recorder.record.code.as_deref().unwrap_or_default();
    let literals = [prompts::literals(code), prompts::compared_literals(code)].concat();
    let mut answers = Vec::new();
    for answer in offered
        .into_iter()
        .chain(spoken)
        .chain(usual.iter().map(|&answer| answer.into()))
        .chain(literals.into_iter().rev())
    {
        if !answers.contains(&answer) && answers.len() < MOST_ANSWERS {
            answers.push(answer);
        }
    }
    answers
}

fn answer_offer(recorder: &mut Recorder<'_>, deal: &Deal, asked: &Exchange) -> Result<Offer> {
    // The choices may stand on lines of their own, below the offer.
    let offer: Vec<_> = asked
        .printed
        .lines()
        .skip_while(|line| !prompts::offers_another_game(line))
        .collect();
    let spelled = prompts::yes_and_no(read::last_line(&asked.printed))
        .or_else(|| prompts::yes_and_no(&offer.join("\n")));
    let (usual_yes, usual_no) = prompts::usual_answers(&asked.printed);
    let (yes, no, acts) = match spelled.clone() {
        // "Any key" may have to be one that can be seen.
        Some((yes, no)) if yes.is_empty() => {
            (vec![yes, "y".into()], vec![no], [Act::Trial, Act::Decline])
        }
        // In "[Y/n]", the capital only marks the default.
        Some((yes, no))
            if yes.starts_with(char::is_uppercase) != no.starts_with(char::is_uppercase) =>
        {
            (
                vec![yes.to_lowercase()],
                vec![no.to_lowercase()],
                [Act::Accept, Act::Decline],
            )
        }
        Some((yes, no)) => (vec![yes], vec![no], [Act::Accept, Act::Decline]),
        None => (
            answers(recorder, asked, usual_yes, &USUAL_YES),
            answers(recorder, asked, usual_no, &USUAL_NO),
            [Act::Trial; 2],
        ),
    };
    let yes = first_answer(recorder, deal, acts[0], &yes, &[Outcome::Game])?;
    let no: Vec<_> = no.into_iter().filter(|no| Some(no) != yes.yes()).collect();
    let no = first_answer(
        recorder,
        deal,
        acts[1],
        &no,
        &[Outcome::Ended, Outcome::Other],
    )?;
    Ok(Offer {
        prompt: read::prompt_shape(&asked.printed),
        is_understood: spelled.is_some()
            || prompts::speaks_of_playing_again(read::last_line(&asked.printed)),
        yes,
        no,
    })
}

/// A question of yes or no, which may be whether to stop, or about something else.
fn answer_both_ways(
    recorder: &mut Recorder<'_>,
    deal: &Deal,
    asked: &Exchange,
) -> Result<Observed<AnotherGame>> {
    let mut offer = answer_offer(recorder, deal, asked)?;
    let spelled = prompts::yes_and_no(read::last_line(&asked.printed));
    if let (None, Some((yes, no))) = (offer.yes.yes(), spelled) {
        let outcomes = [
            try_answer(recorder, deal, Act::Trial, &yes)?,
            try_answer(recorder, deal, Act::Trial, &no)?,
        ];
        // In words that we do not know, it may be an offer that does not work.
        match outcomes {
            _ if !recorder.record.is_readable() => return Ok(Observed::Unknown),
            [Outcome::Ended, Outcome::Game] => {
                (offer.yes, offer.no) = (Observed::Yes(no), Observed::Yes(yes))
            }
            [Outcome::Ended, Outcome::Ended] => return Ok(Observed::No(recorder.latest())),
            _ => return Ok(Observed::Unknown),
        }
    }
    Ok(Observed::Yes(AnotherGame::Offered(offer)))
}

/// Tries answers on a screen that we do not understand. `None` if it is a pause before something else.
fn explore(
    recorder: &mut Recorder<'_>,
    deal: &Deal,
    asked: &Exchange,
) -> Result<Option<Observed<AnotherGame>>> {
    if recorder.play(deal, |session| {
        session
            .win()
            .and_then(|()| session.settle())
            .and_then(|_| takes_a_guess(session))
    })? {
        return Ok(Some(Observed::Yes(AnotherGame::Unasked)));
    }
    let (on_enter, entered) = (
        try_answer(recorder, deal, Act::Trial, "")?,
        recorder.latest(),
    );
    if on_enter == Outcome::Other {
        return Ok(None);
    }
    let mut offer = answer_offer(recorder, deal, asked)?;
    if on_enter == Outcome::Game && offer.yes.yes().is_none() {
        offer.yes = Observed::Yes(String::new());
    }
    Ok(match (&offer.yes, &offer.no) {
        (Observed::Yes(_), Observed::Yes(_)) => Some(Observed::Yes(AnotherGame::Offered(offer))),
        // Whatever is typed leads on to a game.
        (Observed::Yes(_), _)
            if on_enter == Outcome::Game && !asked.printed.trim_end().ends_with('?') =>
        {
            None
        }
        (Observed::Yes(_), _) => Some(Observed::Yes(AnotherGame::Offered(offer))),
        _ if read::last_line(&asked.printed).contains(['?', '？']) => Some(Observed::Unknown),
        _ => Some(Observed::No(entered)),
    })
}
