//! A greeting and a goodbye, in any words.

use super::case::{Case, win};
use super::finding::{Judgement, Need, seen};
use crate::grade::fit::{Another, Game, Limit};
use crate::grade::read::{self, menu, prompts};
use crate::grade::turn::Turn;

/// Passes for any words before the first guess that are no question, no menu, and no part of every turn.
/// Example: the program starts with "Your guess:".
pub fn greeting(game: &Game<'_>, _: &Case<'_>) -> Judgement {
    let greets = |turn: &Turn| {
        let above = menu::entries(&turn.text)
            .first()
            .map(|entry| &turn.text[..entry.start]);
        let mut clauses = read::clauses(above.unwrap_or(&turn.text));
        clauses.retain(|clause| clause.contains(char::is_alphabetic));
        // The last of them asks the question, unless a menu has no heading.
        clauses.pop_if(|last| above.is_none() || prompts::asks_for_a_choice(last));
        clauses.iter().any(|clause| !game.hints.is_constant(clause))
    };
    let (text, prompt) = (&game.start.text, &game.start.prompt);
    let is_no_question = text.ends_with('\n')
        && !prompts::asks_for_guess(prompt)
        && !prompt.contains('#')
        && !prompt.is_empty()
        && !game.hints.is_constant(prompt)
        && !text.trim_end().ends_with([':', '?']);
    match game.start.path().into_iter().any(greets) {
        true => seen("it greeted the player", &game.start).pass(),
        false if is_no_question => seen(
            "its first line may be a greeting, or may ask for the guess",
            &game.start,
        )
        .doubt(),
        false => seen("it asks for a guess with no greeting", &game.start)
            .unmarked()
            .absent(),
    }
}

/// Passes for any words that follow the no to another game or, where none is offered, the news of the game.
/// Words that we know for one may end each game instead. Example: "n" ends the program in silence.
pub fn goodbye(game: &Game<'_>, case: &Case<'_>) -> Judgement {
    let (won, sequel) = (win(game, 0, 2)?, game.sequel()?);
    let asked = sequel.settle(game, won.last())?;
    let end = sequel.decline(game, won.last())?;
    let words = |from: &Turn| {
        let mut clauses = game.hints.news(&read::clauses(&end.text_from(from)));
        clauses.retain(|clause| clause.contains(char::is_alphabetic) && !prompts::is_pause(clause));
        clauses
    };
    let is_no_news = |clause: &String| {
        let is_news = clause.contains('#')
            || read::congratulates(std::slice::from_ref(clause), &case.spec.words);
        !is_news || matches!(&game.limit, Limit::Yes(lost) if lost.last().clauses.contains(clause))
    };
    let says_goodbye = match &sequel.another {
        _ if end.crash.is_some() => return Err(seen("it crashed", &end).lacks(Need::Play).into()),
        _ if read::bids_farewell(&game.news(won.last()), &case.spec.words) => true,
        _ if end.place != asked.place => !words(end.path()[asked.place.1 + 1]).is_empty(),
        Another::Unasked(_) if game.chances().is_some() => {
            return seen("a win does not end it, but a loss may", &end).doubt();
        }
        Another::Unasked(_) => {
            return seen("it never ends, and so says no goodbye", &end)
                .unmarked()
                .absent();
        }
        _ if end.is_waiting() => {
            return Err(seen("we could not bring it to its end", &end)
                .lacks(Need::SecondGame)
                .into());
        }
        _ => words(won.last()).iter().skip(1).any(is_no_news),
    };
    if says_goodbye {
        seen("it said goodbye", &end).pass()
    } else {
        seen("it ends with no goodbye", &end).unmarked().absent()
    }
}
