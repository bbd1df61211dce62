//! What a prompt asks for.

use crate::grade::lexer;
use crate::grade::lexicon::{self, Meaning, normal};
use crate::grade::pattern::re;

/// A question that comes before the first guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    Name,
    Pause,
    YesOrNo,
    /// A choice among things that are listed or named.
    Menu,
    /// "Level:", with nothing listed: often the upper bound.
    Level,
    BothBounds,
    LowerBound,
    UpperBound,
    /// Of guesses, rounds or players.
    HowMany,
}

fn says(text: &str, meanings: &[Meaning]) -> bool {
    let said = lexicon::built_in().read(text);
    meanings.iter().any(|&meaning| said.has(meaning))
}

/// `line` is the last line of `text`.
pub fn question(text: &str, line: &str) -> Option<Question> {
    let said = lexicon::built_in().read(line);
    let [lower, upper, choosing, guessing] = [
        Meaning::Lowest,
        Meaning::Highest,
        Meaning::Choice,
        Meaning::AsksGuess,
    ]
    .map(|meaning| said.has(meaning));
    let states_range = !super::figures::ranges(line).is_empty();
    let entry = re!(
        r"(?m)(^|\s)[\[(]?[1a] ?[\]).:=、-]+ *[^\s\d[:punct:]]|(?i)\be[\])]asy\b|(^|[\s(])1 (for|to|-|=) [a-z]"
    );
    let listed = entry.is_match(&normal(text)) || says(text, &[Meaning::Easiest]);
    Some(if said.has(Meaning::Name) {
        Question::Name
    } else if said.has(Meaning::Pause) {
        Question::Pause
    } else if said.has(Meaning::Ready) || yes_and_no(line).is_some() {
        Question::YesOrNo
    } else if said.has(Meaning::HowMany) {
        Question::HowMany
    } else if listed && (choosing || !(guessing || states_range || lower || upper)) {
        Question::Menu
    } else if choosing && !guessing && !lower && !upper {
        if states_range {
            Question::Menu
        } else {
            Question::Level
        }
    } else if states_range && guessing {
        return None;
    } else if lower && upper || said.has(Meaning::Bounds) {
        Question::BothBounds
    } else if lower {
        Question::LowerBound
    } else if upper {
        Question::UpperBound
    } else if said.has(Meaning::Range) && !states_range && !guessing {
        Question::BothBounds
    } else {
        return None;
    })
}

/// Whether the text ends in a question that has no bearing on the game: a name, a pause, "Ready?".
pub fn is_aside(text: &str) -> bool {
    matches!(
        question(text, super::text::last_line(text)),
        Some(Question::Name | Question::Pause | Question::YesOrNo)
    )
}

/// "How many tries do you want?"
pub fn asks_for_a_limit(line: &str) -> bool {
    let is_tries = |word| {
        !lexicon::built_in()
            .languages_where(word, Meaning::Tries)
            .is_empty()
    };
    says(line, &[Meaning::HowMany]) && line.split(' ').take(4).any(is_tries)
}

pub fn asks_for_a_choice(line: &str) -> bool {
    says(line, &[Meaning::Choice])
}

pub fn asks_for_guess(line: &str) -> bool {
    says(line, &[Meaning::AsksGuess])
}

/// Whether a line that follows a win or a loss starts the next game unasked.
pub fn opens_a_game(line: &str) -> bool {
    says(line, &[Meaning::NewGame])
}

pub fn is_pause(line: &str) -> bool {
    says(line, &[Meaning::Pause]) && yes_and_no(line).is_none()
}

pub fn speaks_of_playing_again(text: &str) -> bool {
    says(text, &[Meaning::Again])
}

/// Whether the text turns an answer down.
pub fn is_refusal(text: &str) -> bool {
    says(text, &[Meaning::Refusal])
}

pub fn names_a_level(text: &str) -> bool {
    says(text, &[Meaning::Easiest])
}

/// Whether a menu's entry quits.
pub fn is_way_out(entry: &str) -> bool {
    says(entry, &[Meaning::Quit])
}

/// Whether a menu's entry plays, or is the easiest level.
pub fn starts_a_game(entry: &str) -> bool {
    says(entry, &[Meaning::Play, Meaning::Easiest]) && !is_way_out(entry)
}

/// The words for yes and for no in the language that `text` seems to be in, the likeliest first.
pub fn usual_answers(text: &str) -> (Vec<String>, Vec<String>) {
    lexicon::built_in().usual_answers(text)
}

/// Whether `text` ends by offering another game.
pub fn offers_another_game(text: &str) -> bool {
    let line = super::text::last_line(text);
    // The question may stand above its choices.
    let answers = [Meaning::Yes, Meaning::No, Meaning::Quit, Meaning::Choice];
    let choices_follow = says(line, &answers) && !asks_for_guess(line);
    let mut above = text
        .lines()
        .rev()
        .filter(|line| !line.trim().is_empty())
        .take(5);
    let is_spelled_above = above.clone().nth(1).is_some_and(is_a_spelled_offer)
        && super::text::tokens(line).len() <= 3
        && !asks_for_guess(line);
    speaks_of_playing_again(line)
        || yes_and_no(line).is_some()
        || is_spelled_above
        || (choices_follow && above.any(speaks_of_playing_again))
}

pub fn is_a_spelled_offer(line: &str) -> bool {
    speaks_of_playing_again(line) && yes_and_no(line).is_some()
}

/// The answers for yes and no, spelled as the question spells them.
pub fn yes_and_no(text: &str) -> Option<(String, String)> {
    lexicon::built_in().yes_and_no(text)
}

/// The answers that a question seems to offer, in any language: quoted, bracketed or parted by a slash.
pub fn choices(text: &str) -> Vec<String> {
    let choice = re!(
        r#"['"«“\[(<]\s*([^\s'"»”\])>/|,]{1,12})\s*(?:[/|,]\s*([^\s'"»”\])>/|,]{1,12})\s*)?['"»”\])>]|([^\s(\[/]{1,6})/([^\s)\]/?:]{1,6})|(?:^|\s)(\d)\b"#
    );
    let found = choice.captures_iter(text).flat_map(|found| {
        let groups = found.iter().skip(1).flatten();
        groups
            .map(|group| group.as_str().to_owned())
            .collect::<Vec<_>>()
    });
    found.collect()
}

/// The strings that a source compares something with, which may be of several words.
pub fn compared_literals(code: &str) -> Vec<String> {
    let comparison = re!(r"(?:[=!]=|(?i:equals)\w*\(|cmp\([^,()]+,|\bcase|\bwhen)\s*$");
    let is_compared =
        |before: &str| comparison.is_match(before.rsplit('\n').next().unwrap_or_default());
    let is_an_answer = |text: &str| {
        (1..=24).contains(&text.chars().count())
            && !text.contains(['\\', '{', '"', '\''])
            && text != "__main__"
    };
    let found =
        lexer::strings(code).filter(|&(before, text)| is_an_answer(text) && is_compared(before));
    found.map(|(_, text)| text.into()).collect()
}

/// The short string and character literals of a source, which is where the answers that it takes are.
pub fn literals(code: &str) -> Vec<String> {
    let is_word = |text: &&str| {
        (1..=10).contains(&text.chars().count()) && text.chars().all(char::is_alphanumeric)
    };
    lexer::strings(code)
        .map(|(_, text)| text)
        .filter(is_word)
        .map(String::from)
        .collect()
}
