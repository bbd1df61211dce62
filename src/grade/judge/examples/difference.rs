//! The ways in which a reply can part from an example's, whatever its words: how it goes on, and its hint.

use super::figures::agree;
use super::reply::Reply;
use super::sample::Wanted;
use crate::grade::fit::Game;
use crate::grade::read::{self, figures::numerals};
use crate::grade::rubric::{Compare, Words};
use crate::program::{State, Status};
use crate::transcript::Then;

pub enum Flaw {
    Sure(String),
    /// A handout may allow it.
    Doubtful(String),
}

impl Flaw {
    /// A program that has the example's very form in another case has not chosen a form of its own.
    pub fn of_form(what: String, has_it_elsewhere: bool) -> Self {
        match has_it_elsewhere {
            true => Self::Sure(what),
            false => Self::Doubtful(what),
        }
    }
}

/// `is_end_due` says that it matters here whether the program ends or goes on.
pub fn in_state(wanted: &Wanted, reply: &Reply, is_end_due: bool) -> Option<String> {
    let (last, line) = (&reply.last, read::last_line(&wanted.text));
    let asked_more = wanted.ends() && reply.first.is_waiting();
    Some(match (&wanted.then, last.exchange.state) {
        (Then::Exit(Some(1..)), State::Ended(Status::Code(1..))) => return None,
        _ if asked_more && !is_end_due => return None,
        _ if asked_more && (last.is_waiting() || last.crash.is_some()) => {
            format!("the program should end, as with {line:?}, but it asked for more")
        }
        _ if let Some(how) = &last.crash => format!("the program {how}"),
        (Then::Exit(Some(status @ 1..)), _) => {
            format!("the program should exit with status {status}")
        }
        _ if !wanted.ends() && !last.is_waiting() && is_end_due => {
            format!("the program should go on, as with {line:?}, but it ended")
        }
        _ => return None,
    })
}

/// Whether the reply has a figure that is neither wanted nor a repeat of the dialogue so far, and so is its result.
pub fn has_another_figure(wanted: &Wanted, reply: &Reply) -> bool {
    let path = reply.first.path();
    let earlier = path[..path.len() - 1].iter().map(|turn| &*turn.text);
    let known = earlier
        .chain(path.iter().map(|turn| turn.typed()))
        .chain([&*wanted.text]);
    let known = Vec::from_iter(known.flat_map(numerals));
    let is_known = |own: &&str| {
        known
            .iter()
            .any(|known| agree(known, own, Compare::Results))
    };
    !numerals(&reply.message()).iter().all(is_known)
}

/// At a guessing game's own prompt, the kind of a reply is its hint.
pub fn in_hint(game: &Game<'_>, words: &Words, wanted: &Wanted, reply: &Reply) -> Option<String> {
    let (hints, reply, text) = (&game.hints, &reply.first, wanted.text.trim_end());
    let hint = reply
        .before
        .as_ref()
        .filter(|asked| hints.is_prompt(asked))
        .map(|_| hints.read(reply))?;
    let hint = hint.filter(|_| hints.is_ordinary(&reply.clauses));
    let said = text.rsplit_once('\n').map_or(text, |(said, _prompt)| said);
    let wanted = read::clauses(said);
    let is_reversed =
        hint.is_some_and(|hint| read::direction(&wanted, words) == Some(hint.opposite()));
    let warmth = [&wanted, &hints.own(reply)].map(|clauses| read::is_warm(clauses, words));
    if is_reversed || !hints.exist() && matches!(warmth, [Some(one), Some(other)] if one != other) {
        return Some(format!("its hint should mean {:?}", said.trim()));
    }
    let is_text = reply.typed().trim().parse::<i64>().is_err();
    (hint.is_some() && is_text && read::direction(&wanted, words).is_none())
        .then(|| "it should not take that as a guess".into())
}
