//! Which way a hint's words send the player.
//!
//! "Your number is too low" and "The number is lower" mean opposite things, so
//! this looks at what a clause is about. Where that is unclear it says nothing.

use super::text::has_phrase;
use crate::grade::pattern::re;
use crate::grade::record::Hint;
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
    agreed(clauses.iter().filter_map(|clause| of_clause(clause)))
}

fn agreed(mut said: impl Iterator<Item = Hint>) -> Option<Hint> {
    let first = said.next()?;
    said.all(|other| other == first).then_some(first)
}

/// Set phrases, turned into the words that the rest of this file knows.
fn plainly(clause: &str) -> String {
    let high = re!(r"\bovershot\b|\btoo many\b|\bwent over$|↓|⬇");
    let low = re!(r"\bundershot\b|\btoo few\b|\b(not|isn't) enough$|\bfell short\b|↑|⬆");
    // An arrow beside a word only repeats it.
    let clause = re!(r"[↑↓⬆⬇] (\w)").replace_all(clause, "$1");
    let clause = re!(r"(\w) [↑↓⬆⬇]").replace_all(&clause, "$1");
    low.replace_all(&high.replace_all(&clause, "too high"), "too low")
        .into_owned()
}

fn of_clause(clause: &str) -> Option<Hint> {
    // These speak of something other than the guess.
    let asides = re!(
        r"\b(high(est)?|low(est)?) ?score|\b(give|giving|gave|time's|time is|keep it|used|hurry) up\b|\bup to\b|\bgame over\b|\b(#|one|two|no|few|once) more\b|\bmore (time|chance|tr|guess|attempt)\w*|\b(lower|upper) (bound|limit)"
    );
    let clause = plainly(&asides.replace_all(clause, ""));
    let sizes = re!(
        r"\b(?:(high|hi|big|large|great|much)|(low|lo|small|little)|(higher|bigger|larger|greater|more|above|over|up|increase|raise)|(lower|smaller|lesser|less|fewer|below|under|down|decrease|reduce))\b"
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
        // "Too low try higher" is two clauses.
        let order = re!(r" (try|go|guess|aim|so) ").find_at(&clause, found[0].get(0)?.end())?;
        let (first, second) = clause.split_at(order.start());
        return agreed([of_clause(first)?, of_clause(second.trim())?].into_iter());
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
    if re!(r"^(the|my|mine|what i|it$|secret|target|answer|actual|random|expected|number)\b")
        .is_match(object)
    {
        return Some(true);
    }
    let order = re!(
        r"\b(go|going|come|climb|head|try|aim|think|pick|choose|enter|type|move|need|needs|should|must|please|look|hint|(have|has) to)\b|^guess( (a|an|something|much|little|bit|slightly|even|again|number|#))*$|\b(to|then|so|nope|wrong|no|now) guess( a)?$"
    );
    if order.is_match(before) || ["increase", "raise", "decrease", "reduce"].contains(&word) {
        return Some(false);
    }
    if let Some(subject) = subject_is_guess(before) {
        return Some(subject);
    }
    let bare = re!(
        r"^((nope|no|wrong|incorrect|sorry|close|almost|but|and|attempt|turn|still|just|way|much|even|a|bit|little|tad|slightly|#|[-<>+^]) ?)*$"
    );
    // Alone, "over" and "above" could as well describe the guess.
    let plain_order = !["over", "under", "above", "below"].contains(&word);
    (bare.is_match(before) && plain_order).then_some(false)
}

fn subject_is_guess(before: &str) -> Option<bool> {
    let guess =
        re!(r"\b(your|you|you're|you've|guess (# )?(is|was)|guessed|entered|input)\b|^# (is|was)");
    let secret = re!(
        r"\b(secret|target|answer|hidden|mystery|magic|random|actual|correct|my|mine|i'm|i am)\b"
    );
    let looked_for = re!(r"\b(looking for|need|want|seek|trying to)\b");
    match (guess.is_match(before), secret.is_match(before)) {
        _ if looked_for.is_match(before) => Some(false),
        _ if before.contains("your answer") => Some(true),
        (true, false) => Some(true),
        (false, true) => Some(false),
        (true, true) => None,
        (false, false) => re!(r"\b(the number|the \w+ is|it is|it's|its)\b|^number is")
            .is_match(before)
            .then_some(false),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grade::read::text::clauses;

    fn read(text: &str) -> Option<Hint> {
        direction(&clauses(text), &Words::default())
    }

    #[test]
    fn these_send_the_player_higher_or_with_the_other_word_lower() {
        for (text, up, down) in [
            ("nope...{}", "higher", "lower"),
            ("{}!", "HIGHER", "LOWER"),
            ("{}", "Low", "High"),
            ("you guessed to {}", "low", "high"),
            ("Your number is too {}", "small", "big"),
            ("The number is {}", "higher", "lower"),
            ("Wrong, the code is {}.", "higher", "lower"),
            ("It's {} than 50.", "bigger", "smaller"),
            ("50 is {} than the secret number", "less", "more"),
            ("Your guess is {} than my number", "lower", "higher"),
            ("Your answer is {}", "lower", "higher"),
            ("Your guess was a little {}", "low", "high"),
            ("My number is {} than your guess", "greater", "less"),
            ("There are {} than that.", "more", "fewer"),
            ("The number you are looking for is {}", "higher", "lower"),
            ("The number you entered is {}", "smaller", "larger"),
            ("Wrong, guess {}", "higher", "lower"),
            ("Guess is {}", "lower", "higher"),
            ("Try a {} number", "larger", "smaller"),
            ("{} number please", "Higher", "Lower"),
            ("You need to go {}. 3 more tries", "up", "down"),
            ("Not {} enough", "high", "low"),
            ("Much too {}", "low try higher", "high try lower"),
            ("You are {} the target", "below", "above"),
            ("That's {} it.", "under", "over"),
            ("That's {}.", "not enough", "too much"),
            ("You {}.", "undershot", "overshot"),
            ("{} your guess", "Increase", "Decrease"),
            ("{}", "↑ higher", "↓ lower"),
        ] {
            assert_eq!(read(&text.replace("{}", up)), Some(Hint::Higher), "{text}");
            assert_eq!(read(&text.replace("{}", down)), Some(Hint::Lower), "{text}");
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
