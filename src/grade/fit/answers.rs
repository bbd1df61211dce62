//! What to try on an opening question, the likeliest first.

use itertools::Itertools;

use super::opening::Step;
use crate::grade::read::prompts::{self, Question};
use crate::grade::read::{self, menu};

/// The most literals of the source that are tried on one question.
const LITERALS: usize = 8;

pub struct Answer {
    /// Spelled as a [`Step`] has it.
    pub text: String,
    /// The screen or the source shows that the program takes it.
    pub is_invited: bool,
}

/// The answers that a question of this kind invites.
fn answers_to(question: Question) -> &'static [&'static str] {
    match question {
        Question::Name => &["Player"],
        Question::Pause => &["", "1"],
        Question::YesOrNo | Question::Menu => &[],
        Question::Level => &["{max}"],
        Question::BothBounds => &["{min} {max}", "{min}\n{max}", "{min}-{max}", "{min},{max}"],
        Question::LowerBound => &["{min}"],
        Question::UpperBound => &["{max}"],
        Question::HowMany => &["10", "5", "1"],
    }
}

/// What the screen offers, then what its words ask for, then the source's literals, then the usual answers.
/// `steps` are those taken so far, and `wants_bounds` says that the rubric has the player give both.
pub fn answers(text: &str, code: &str, steps: &[Step], wants_bounds: bool) -> Vec<Answer> {
    let line = read::last_line(text);
    let question = prompts::question(text, line);
    let mut entries = menu::entries(text);
    entries.retain(|entry| !prompts::is_way_out(entry.text));
    entries.sort_by_key(|entry| !prompts::starts_a_game(entry.text));
    let keys = entries.iter().map(|entry| entry.key.to_owned());
    let words = text
        .split(|letter: char| !letter.is_alphanumeric())
        .filter(|word| word.chars().count() > 1);
    let compared = prompts::compared_literals(code);
    let literals = [&compared[..], &prompts::literals(code)].concat();
    let is_literal = |word: &str| {
        literals
            .iter()
            .any(|literal| literal.to_lowercase() == word.to_lowercase())
    };
    let mut named: Vec<_> = words
        .filter(|word| {
            is_literal(word) || prompts::starts_a_game(word) && question == Some(Question::Menu)
        })
        .collect();
    named.sort_by_key(|word| (!is_literal(word), !prompts::starts_a_game(word)));
    let named = named
        .into_iter()
        .filter(|word| !prompts::is_way_out(word))
        .flat_map(|word| {
            // The source knows which letter case it takes.
            let spelled = literals
                .iter()
                .find(|literal| literal.to_lowercase() == word.to_lowercase());
            [
                spelled.cloned().unwrap_or(word.to_lowercase()),
                word.to_owned(),
            ]
        });
    let yes = prompts::yes_and_no(line)
        .map(|(yes, _)| yes)
        .into_iter()
        .flat_map(|yes| [yes.clone(), yes.to_lowercase()]);
    let asked = question
        .into_iter()
        .flat_map(answers_to)
        .map(|&answer| answer.to_owned());
    let offered: Vec<_> = yes
        .chain(keys)
        .chain(named.take(6))
        .chain(
            compared
                .iter()
                .filter(|literal| literal.contains(' ') && text.contains(*literal))
                .cloned(),
        )
        // "(3-7)" is no answer, but 3 is.
        .chain(prompts::choices(line).into_iter().map(|choice| {
            read::figures::ranges(&choice)
                .first()
                .map_or(choice, |range| range.min().to_string())
        }))
        .collect();
    let invited: Vec<_> = match question {
        None | Some(Question::Menu | Question::YesOrNo) => offered,
        Some(question)
            if question == Question::Level && !entries.is_empty()
                || !menu::entries(line).is_empty() =>
        {
            offered.into_iter().chain(asked).collect()
        }
        Some(_) => asked.chain(offered).collect(),
    };

    let has = |bound| steps.iter().any(|step| step.answer.contains(bound));
    let bounds: &[&str] = match (has("{min}"), has("{max}")) {
        (false, false) if wants_bounds => &["{min}", "{min} {max}"],
        (false, false) => &["{max}", "{min}", "{min} {max}", "{max} 10"],
        (true, false) => &["{max}"],
        (false, true) => &["10", "{min}"],
        (true, true) => &["10"],
    };
    let bounds = bounds.iter().map(|&bound| bound.to_owned());
    let usual = prompts::usual_answers(text)
        .0
        .into_iter()
        .take(3)
        .chain(["1", "", "Player", "easy"].map(String::from));
    let (bounds, usual): (Vec<_>, Vec<_>) = (bounds.collect(), usual.collect());
    // A number is the likeliest answer to a question that offers none.
    let is_open = question.is_none_or(|question| question == Question::Level) && entries.is_empty();
    let guesses = if question == Some(Question::YesOrNo) {
        [usual, bounds]
    } else {
        [bounds, usual]
    };
    let is_listed = |answer: &str| {
        question == Some(Question::Level) && read::figures::numerals(text).contains(&answer)
    };

    let invited = invited.into_iter().map(|text| (text, true));
    let guessed = guesses.into_iter().flatten().map(|text| {
        (
            text.clone(),
            is_literal(&text) || is_listed(&text) || wants_bounds && text.contains('{'),
        )
    });
    let literals = literals
        .iter()
        .unique()
        .take(LITERALS)
        .map(|literal| (literal.clone(), true));
    let all = invited
        .chain(guessed)
        .chain(literals)
        .unique_by(|(text, _)| text.clone());
    let mut all = Vec::from_iter(all.map(|(text, is_invited)| Answer { text, is_invited }));
    if is_open
        && question.is_none()
        && prompts::choices(line)
            .iter()
            .all(|choice| choice.parse::<i64>().is_ok())
    {
        all.sort_by_key(|answer| !answer.text.contains('{') || answer.text.contains(' '));
    }
    all
}
