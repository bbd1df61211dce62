//! What a prompt asks for.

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

/// `line` is the last line of `text`.
pub fn question(text: &str, line: &str) -> Option<Question> {
    let lower = re!(r"(?i)\b(low(er|est)?|min(imum)?|small(er|est)|start(ing)?|first (number|value)|bottom|from\W*$)").is_match(line);
    let upper = re!(r"(?i)\b(upper|high(er|est)?|max(imum)?|larg(er|est)|bigg(er|est)|end(ing)?|last (number|value)|second number|top|limit|up to\W*$|to\W*$)").is_match(line);
    let states_range = !super::figures::ranges(line).is_empty();
    let listed = re!(
        r"(?m)(^|\s)[\[(]?[1a][\]).:=-]+ *[A-Za-z]|(?i)\be[\])]?asy\b|(^|[\s(])1 (for|to|-|=) [a-z]"
    )
    .is_match(text);
    let choosing =
        re!(r"(?i)\b(level|difficulty|choice|option|mode|menu|select|easy)\b").is_match(line);
    Some(if re!(r"(?i)\b(name|nickname|username|who are you|who is playing|call you)\b").is_match(line) {
        Question::Name
    } else if is_pause(line) {
        Question::Pause
    } else if yes_and_no(line).is_some() || re!(r"(?i)\b(ready|want to|like to|shall we)\b.*\?").is_match(line) {
        Question::YesOrNo
    } else if re!(r"(?i)\bhow many\b|\b(number of|max\w*) (guesses|tries|attempts|rounds|games|players|chances)").is_match(line) {
        Question::HowMany
    } else if listed && (choosing || !(asks_for_guess(line) || states_range && re!(r"(?i)\bnumber\b").is_match(line) )) {
        Question::Menu
    } else if choosing && !asks_for_guess(line) {
        if states_range { Question::Menu } else { Question::Level }
    } else if states_range && asks_for_guess(line) {
        return None;
    } else if lower && upper || re!(r"(?i)\b(bounds|two numbers)\b").is_match(line) {
        Question::BothBounds
    } else if lower {
        Question::LowerBound
    } else if upper {
        Question::UpperBound
    } else if re!(r"(?i)\brange\b").is_match(line) && !states_range && !asks_for_guess(line) {
        Question::BothBounds
    } else {
        return None;
    })
}

pub fn asks_for_guess(line: &str) -> bool {
    re!(r"(?i)\bguess\b").is_match(line)
}

/// Whether a line that follows a win or a loss starts the next game unasked.
pub fn opens_a_game(line: &str) -> bool {
    re!(r"(?i)\b(new|next) (game|round|number)\b|\bguess (the|a|my) number\b").is_match(line)
}

pub fn is_pause(line: &str) -> bool {
    re!(r"(?i)\b(press|hit)\b\W*(the )?(enter|return|any key|a key)").is_match(line)
        && !re!(r"(?i)\b(and|then) (press|hit)").is_match(line)
}

/// "Try again:" only asks for another guess.
pub fn speaks_of_playing_again(text: &str) -> bool {
    re!(
        r"(?i)\bplay\w* (\w+ )?(again|another|more|on)\b|\b(another|new|one more|next) (game|round|go)\b.*\?|\b(replay|rematch|restart)\b|\b(keep playing|continue)\b.*\?|\bgo again\b"
    )
    .is_match(text)
}

/// Whether `text` ends by offering another game.
pub fn offers_another_game(text: &str) -> bool {
    let line = super::text::last_line(text);
    // The question may stand above its choices.
    let choices_follow = re!(r"(?i)\b(yes|no|quit|exit|choice|option|y|n)\b").is_match(line)
        && !asks_for_guess(line);
    let mut above = text
        .lines()
        .rev()
        .filter(|line| !line.trim().is_empty())
        .take(5);
    speaks_of_playing_again(line)
        || yes_and_no(line).is_some()
        || (choices_follow && above.any(speaks_of_playing_again))
}

/// The answers for yes and no, spelled as the question spells them.
pub fn yes_and_no(text: &str) -> Option<(String, String)> {
    let patterns = [
        re!(
            r#"(?i)\b(y|yes|s|si|sí|sim|j|ja|o|oui)['"\])]?\s*(?:/|\||,|or)\s*['"\[(]?(n|no|non|nein|nee)\b"#
        ),
        re!(
            r#"(?is)\b(\d|y)\b['"]?\W*(?:for |to |if )?(?:yes|es\b|play|continue|again|replay|restart|try).*?\b(\d|n|q)\b"#
        ),
        re!(r"(?is)\byes\W{1,4}(\d)\b.*?\bno\W{1,4}(\d)\b"),
        re!(r"(?i)(?:\(|\[)(1)\s*(?:/|or)\s*(0)(?:\)|\])"),
    ];
    let both = patterns.iter().find_map(|pattern| pattern.captures(text));
    let quoted =
        re!(r#"(?i)\b(?:type|enter|press) ['"`](\w+)['"`] to (?:play|start|begin|continue|go)"#);
    let only_yes = || Some((quoted.captures(text)?[1].into(), "n".into()));
    both.map(|found| (found[1].into(), found[2].into()))
        .or_else(only_yes)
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

/// The short string and character literals of a source, which is where the answers that it takes are.
pub fn literals(code: &str) -> Vec<String> {
    let literal = re!(r#""((?:\\.|[^"\\\n])*)"|'((?:\\.|[^'\\\n])*)'"#);
    let found = literal
        .captures_iter(code)
        .filter_map(|found| found.get(1).or(found.get(2)));
    let is_word = |text: &&str| {
        (1..=10).contains(&text.chars().count()) && text.chars().all(char::is_alphanumeric)
    };
    found
        .map(|found| found.as_str())
        .filter(is_word)
        .map(String::from)
        .collect()
}
