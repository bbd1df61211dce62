//! Which way a hint's words send the player.
//!
//! "Your number is too low" and "The number is lower" mean opposite things, so
//! this looks at what a clause is about. Where that is unclear it says nothing.

use guess_cli::game::Hint;

use super::has_phrase;
use crate::grade::pattern::re;
use crate::grade::rubric::Words;

/// Where the clauses say that the secret lies, if they say so and agree.
pub fn direction(clauses: &[String], taught: &Words) -> Option<Hint> {
    let whole = clauses.join(" ");
    match (
        has_phrase(&whole, &taught.higher),
        has_phrase(&whole, &taught.lower),
    ) {
        (true, false) => return Some(Hint::Higher),
        (false, true) => return Some(Hint::Lower),
        _ => {}
    }
    let mut said = clauses.iter().filter_map(|clause| of_clause(clause));
    let first = said.next()?;
    said.all(|other| other == first).then_some(first)
}

fn of_clause(clause: &str) -> Option<Hint> {
    // These speak of something other than the guess.
    let asides = re!(
        r"\b(high(est)?|low(est)?) ?score|\b(give|giving|gave|time's|time is|keep it|used|hurry) up\b|\bup to\b|\bgame over\b|\b(#|one|two|no|few|once) more\b|\bmore (time|chance|tr|guess|attempt)\w*|\b(lower|upper) (bound|limit)"
    );
    let clause = asides.replace_all(clause, "");
    let sizes = re!(
        r"\b(?:(high|hi|big|large|great|much)|(low|lo|small|little)|(higher|bigger|larger|greater|more|above|over|up|increase|raise)|(lower|smaller|lesser|less|below|under|down|decrease|reduce))\b"
    );
    // In "a little high" and "much too low", the last such word is the one that counts.
    let found: Vec<_> = sizes.captures_iter(&clause).collect();
    let word = found.last()?;
    let is_large = |word: &regex_lite::Captures<'_>| word.get(1).or(word.get(3)).is_some();
    let real = |word: &&regex_lite::Captures<'_>| !["little", "much"].contains(&&word[0]);
    if found
        .iter()
        .filter(real)
        .any(|other| is_large(other) != is_large(word))
    {
        return None;
    }
    let at = word.get(0)?.range();
    let (before, after) = (clause[..at.start].trim(), clause[at.end..].trim());
    let negated = re!(r"\bnot\b|n't\b").is_match(before);
    let about_guess = if after.starts_with("enough") {
        // "Not high enough" asks for higher.
        negated.then_some(false)?
    } else if negated {
        return None;
    } else if re!(r"\b(too|to)( (much|far))?$").is_match(before)
        && word.get(1).or(word.get(2)).is_some()
    {
        true
    } else if word.get(1).or(word.get(2)).is_some() {
        plain_is_about_guess(&word[0], before, after)?
    } else {
        comparison_is_about_guess(&word[0], before, after)?
    };
    Some(if is_large(word) == about_guess {
        Hint::Lower
    } else {
        Hint::Higher
    })
}

/// "High", "your guess is low", "aim high".
fn plain_is_about_guess(word: &str, before: &str, after: &str) -> Option<bool> {
    if ["hi", "great", "much", "little"].contains(&word) || !["", "guess", "#"].contains(&after) {
        return None;
    }
    if re!(r"\b(go|aim|think|try)$|^guess$").is_match(before) {
        return (before != "guess").then_some(false);
    }
    let bare = re!(
        r"^((nope|no|wrong|sorry|still|just|way|very|a|bit|little|tad|slightly|it's|that's|that|is|was) ?)*$"
    );
    (bare.is_match(before) || subject_is_guess(before) == Some(true)).then_some(true)
}

/// "Higher", "your guess is higher", "it is less than 50".
fn comparison_is_about_guess(word: &str, before: &str, after: &str) -> Option<bool> {
    let object = after
        .strip_prefix("than ")
        .or(["above", "below", "over", "under"]
            .contains(&word)
            .then_some(after));
    let object = object.unwrap_or_default();
    if re!(r"^(#|your|yours|you|that|this|what you|the (\w+ )?(you|guess|entered|input))")
        .is_match(object)
    {
        return Some(false);
    }
    if re!(r"^(the|my|mine|what i|secret|target|answer|actual|random|expected)\b").is_match(object)
    {
        return Some(true);
    }
    let order = re!(
        r"\b(go|try|aim|think|pick|choose|enter|type|move|need|needs|should|must|please|look|hint|(have|has) to)\b|^guess( (a|an|something|much|little|bit|slightly|even|again|number))*$|\b(to|then|so|nope|wrong|no|now) guess( a)?$"
    );
    if order.is_match(before) || ["increase", "raise", "decrease", "reduce"].contains(&word) {
        return Some(false);
    }
    if let Some(subject) = subject_is_guess(before) {
        return Some(subject);
    }
    let bare = re!(
        r"^((nope|no|wrong|incorrect|sorry|still|just|way|much|even|a|bit|little|tad|slightly|#|[-<>+^]) ?)*$"
    );
    // Alone, "over" and "above" could as well describe the guess.
    let plain_order = !["over", "under", "above", "below"].contains(&word);
    (bare.is_match(before) && plain_order).then_some(false)
}

fn subject_is_guess(before: &str) -> Option<bool> {
    let guess =
        re!(r"\b(your|you|you're|you've|guess is|guess was|guessed|entered|input)\b|^# (is|was)");
    let secret = re!(
        r"\b(secret|target|answer|hidden|mystery|magic|random|actual|correct|my|mine|i'm|i am)\b"
    );
    let looked_for = re!(r"\b(looking for|need|want|seek|trying to)\b");
    match (guess.is_match(before), secret.is_match(before)) {
        _ if looked_for.is_match(before) => Some(false),
        (true, false) => Some(true),
        (false, true) => Some(false),
        (true, true) => None,
        (false, false) => re!(r"\b(the number|it is|it's|its)\b|^number is")
            .is_match(before)
            .then_some(false),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grade::read::clauses;

    fn read(text: &str) -> Option<Hint> {
        direction(&clauses(text), &Words::default())
    }

    #[test]
    fn these_send_the_player_higher_and_their_mirrors_lower() {
        for text in [
            "nope...higher",
            "HIGHER!",
            "Too low!",
            "you guessed to low",
            "Your number is too small",
            "The number is higher",
            "It's bigger than 50.",
            "50 is less than the secret number",
            "Your guess is lower than my number",
            "Your guess was a little low",
            "My number is greater than your guess",
            "The number I'm thinking of is higher than that",
            "The number you are looking for is higher",
            "The number you entered is smaller",
            "Wrong, guess higher",
            "Guess is lower",
            "Try a larger number",
            "Higher number please",
            "You need to go higher",
            "Not high enough",
            "Much too low, go up. 3 more tries",
            "Low",
            "You are below the target",
            "Increase your guess",
        ] {
            assert_eq!(read(text), Some(Hint::Higher), "{text}");
            let pairs = [
                ("high", "low"),
                ("small", "large"),
                ("bigger", "smaller"),
                ("greater", "less"),
                ("below", "above"),
                (" up", " down"),
                ("increase", "decrease"),
            ];
            let mirror = text
                .to_lowercase()
                .split_inclusive(' ')
                .map(|word| {
                    let swap = pairs.iter().find_map(|(a, b)| {
                        let (a, b) = (a.trim(), b.trim());
                        let from = [(a, b), (b, a)].into_iter().find(|(from, _)| {
                            word.contains(from) && (word.contains("below") == (*from == "below"))
                        })?;
                        Some(word.replace(from.0, from.1))
                    });
                    swap.unwrap_or(word.into())
                })
                .collect::<String>();
            assert_eq!(read(&mirror), Some(Hint::Lower), "{mirror}");
        }
    }

    #[test]
    fn unclear_words_say_nothing() {
        for text in [
            "Higher or lower?",
            "Too high! Go higher.",
            "That is higher",
            "New high score",
            "Enter a number (-1 to give up):",
            "Game over",
            "One more try",
            "Great guess!",
            "Es mayor",
        ] {
            assert_eq!(read(text), None, "{text}");
        }
    }
}
