//! Whether a prompt takes guesses, known by how it answers a low number and a high one.

use guess_cli::game::Bounds;

use crate::grade::read::prompts::{self, Question};
use crate::grade::read::{self, menu};
use crate::grade::record::Exchange;
use crate::grade::rubric::Words;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Likeness {
    /// It is some other question.
    None,
    /// Only its words ask for a guess.
    Worded,
    /// It takes number after number, with no hint or always the same one.
    Absorbs,
    /// It asks for a guess, and any wrong one loses the game.
    OneChance,
    /// The replies split at the secret.
    Hints,
}

/// A guess near each end. Some programs refuse the very ends.
pub fn low_and_high(bounds: Bounds) -> [i64; 2] {
    let inset = i64::from(bounds.width() >= 8);
    [bounds.min() + inset, bounds.max() - inset]
}

/// Whether the words of the replies to a low and a high number are a pair of hints.
pub fn are_hints(replies: [&Exchange; 2], words: &Words) -> bool {
    let clauses = replies.map(|reply| read::clauses(read::own_words(reply)));
    let own = |at: usize| {
        Vec::from_iter(
            clauses[at]
                .iter()
                .filter(|clause| !clauses[1 - at].contains(clause))
                .cloned(),
        )
    };
    matches!([0, 1].map(|at| read::direction(&own(at), words)), [Some(low), Some(high)] if low != high)
}

/// `replies` are to the low and the high number as the first in a run, and `second` to one after the low.
pub fn likeness(
    asked: &Exchange,
    replies: [&Exchange; 2],
    second: &Exchange,
    words: &Words,
) -> Likeness {
    let line = read::last_line(&asked.printed);
    let clauses = replies.map(|reply| read::clauses(read::own_words(reply)));
    let said = clauses
        .each_ref()
        .map(|clauses| read::direction(clauses, words));
    let praised = clauses
        .each_ref()
        .map(|clauses| read::congratulates(clauses, words));
    let prompt = |exchange: &Exchange| read::prompt_shape(&exchange.printed);
    let asks_again = replies.map(|reply| prompt(reply) == prompt(asked));
    let is_menu = !menu::entries(&asked.printed).is_empty() && !prompts::asks_for_guess(line);
    let is_refused = replies
        .iter()
        .any(|reply| prompts::is_refusal(&reply.printed))
        && said == [None; 2];
    let go_on = replies.iter().all(|reply| reply.is_waiting());
    // With no prompt of its own, a hint is the last line.
    let ask_alike = prompt(replies[0]) == prompt(replies[1])
        || asks_again == [false; 2]
            && replies.iter().all(|reply| reply.printed.ends_with('\n'))
            && !is_menu;
    let is_lucky = [0, 1]
        .into_iter()
        .any(|at| said[at].is_some() && praised[1 - at] && !praised[at]);
    let is_repeated =
        second.is_waiting() && replies.iter().any(|reply| prompt(reply) == prompt(second));
    // The high number fares alike as the first guess and as the second, which a level or a bound would not.
    let is_steady = go_on && is_repeated && clauses[1] == read::clauses(&second.printed);
    let loops = is_steady || go_on && asks_again == [true; 2];
    let end = replies
        .iter()
        .all(|reply| !reply.is_waiting() && read::crash(reply).is_none());
    let is_warmth = clauses
        .iter()
        .any(|clauses| read::warmth(clauses, words).is_some());
    let is_lost = |reply: &&Exchange| {
        read::consoles(&read::clauses(&reply.printed), words)
            || read::revealed(&reply.printed, words).is_some()
    };
    let question = prompts::question(&asked.printed, line);
    let is_a_choice = prompts::yes_and_no(line).is_some()
        || matches!(
            question,
            Some(Question::Menu | Question::Name | Question::HowMany)
        ) && !prompts::asks_for_guess(line)
            && said == [None; 2];
    let is_over =
        |reply: &&Exchange| !reply.is_waiting() || prompts::offers_another_game(&reply.printed);
    let has_a_secret = !asked.draws.is_empty() || !read::figures::ranges(&asked.printed).is_empty();
    let is_invited_to_crash = replies.iter().all(|reply| read::crash(reply).is_some())
        && !read::figures::ranges(line).is_empty()
        && question.is_none();
    if are_hints(replies, words) || is_lucky && !is_menu {
        Likeness::Hints
    } else if is_menu || is_a_choice || is_refused && !prompts::asks_for_guess(line) {
        Likeness::None
    } else if has_a_secret
        && replies.iter().all(is_over)
        && (replies.iter().all(is_lost) || prompts::asks_for_guess(line) && go_on)
    {
        Likeness::OneChance
    } else if loops && clauses[0] != clauses[1] && ask_alike && !is_refused
        || is_warmth && go_on && is_repeated
    {
        Likeness::Hints
    } else if (is_steady || loops && said[0].is_some()) && !is_refused && ask_alike {
        Likeness::Absorbs
    } else if prompts::asks_for_guess(line)
        || is_invited_to_crash
        || end && (clauses[0] != clauses[1] || said[0].is_some() || has_a_secret)
        || replies.iter().any(is_lost)
    {
        Likeness::Worded
    } else {
        Likeness::None
    }
}
