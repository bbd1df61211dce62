//! Words that end a game, and the signs of a crash.

use super::text::has_phrase;
use crate::grade::pattern::re;
use crate::grade::record::Exchange;
use crate::grade::rubric::Words;
use crate::program::{State, Status};

pub fn congratulates(clauses: &[String], taught: &Words) -> bool {
    // A loss may name the correct number, and a summary counts wins.
    let other = re!(
        r"\b(correct|right) (number|answer|guess|value|one) (was|is)\b|\b(won|win) #|\bright now\b"
    );
    let denial = re!(r"\b(not|never|almost|nearly|fail\w*|if|until|when|can|to)\b|n't\b");
    let praise = re!(
        r"\b(correct(ly)?|congrat\w*|(got|guessed|found|did|nailed|cracked) (it|my|the)|you('ve| have)? (won|win)|winner|well done|(good|great|nice) (job|work)|right|bingo|hooray|hurray|yay|success\w*|spot on|that's it|exactly|victory|bull's ?eye|found in|solved)\b"
    );
    let praises = |clause: &String| {
        let clause = other.replace_all(clause, "");
        praise
            .find(&clause)
            .is_some_and(|found| !denial.is_match(&clause[..found.start()]))
    };
    has_phrase(&clauses.join(" "), &taught.win) || clauses.iter().any(praises)
}

/// "Game over" is not here, because games say it after a win too.
pub fn consoles(clauses: &[String], taught: &Words) -> bool {
    let loss = re!(
        r"\b(better luck|you('ve| have)? (lose|loose|lost|failed)( [^#]|$)|loser|r[au]n out|out of (guess|tries|chance|attempt|lives|turn|luck)|no (more )?(guess|tries|chance|attempt|lives|turn)\w* (left|remain)|no more|used (up )?all|too bad|hard luck|bad luck)"
    );
    has_phrase(&clauses.join(" "), &taught.loss)
        || clauses.iter().any(|clause| loss.is_match(clause))
}

/// Words that no game goes on after, even where they follow a hint.
pub fn closes_a_game(clauses: &[String]) -> bool {
    let closing = re!(
        r"^game over$|\b(new|next) (game|round)\b|\b(number|secret) was #$|\bout of (guess|tries|chance|attempt|lives|turn)|^you (lose|lost)$"
    );
    let condition = re!(
        r"\b(if|or|when|before|until|will|almost|nearly|running|your|last|previous|for|type|to start)\b"
    );
    clauses
        .iter()
        .any(|clause| closing.is_match(clause) && !condition.is_match(clause))
}

/// The secret, if the text tells it.
pub fn revealed(text: &str) -> Option<i64> {
    let telling = re!(
        r"(?i)(\w+)?\s*\b(?:number|answer|secret|it|value|thinking of)(?:\s+(?:was|is))[\s:]*(-?\d+)\b|\bwas thinking of\s+(-?\d+)\b"
    );
    let measure = re!(
        r"(?i)^ +(tr[iy]|guess|attempt|away|off|digit|or|and|more|less|higher|lower|point|second)"
    );
    telling.captures_iter(text).find_map(|found| {
        let yours = found
            .get(1)
            .is_some_and(|word| word.as_str().eq_ignore_ascii_case("your"));
        let number = found.get(2).or(found.get(3))?;
        let is_secret = !yours && !measure.is_match(&text[number.end()..]);
        number.as_str().parse().ok().filter(|_| is_secret)
    })
}

/// Where an interpreter's report of a crash starts.
fn trace(text: &str) -> Option<usize> {
    let trace = re!(
        r"Traceback \(most recent|Exception in thread|panicked at|\nNode\.js v\d|\b(Syntax|Indentation|Tab)Error\b|syntax error|Could not find or load main|Main method not found|error while loading shared|Unhandled exception\.|\b(panic|fatal error): |\S+:\d+:in [`']"
    );
    trace.find(text).map(|found| found.start())
}

/// How the program broke, if it did. A status alone is no sign: `void main` leaves any.
pub fn crash(exchange: &Exchange) -> Option<String> {
    match exchange.state {
        State::Waiting | State::Ended(Status::Code(0)) => None,
        State::Ended(Status::Code(_)) => {
            trace(&exchange.printed).map(|_| "stopped with an error".into())
        }
        state => Some(state.to_string()),
    }
}

/// What was printed before any report of a crash, which quotes the source.
pub fn own_words(exchange: &Exchange) -> &str {
    let text = &exchange.printed;
    &text[..trace(text)
        .filter(|_| !exchange.is_waiting())
        .unwrap_or(text.len())]
}
