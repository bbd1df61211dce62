//! Text that the solution works out, such as a cipher or initials. It stands nowhere in the source.

use itertools::Itertools;

use crate::grade::judge::examples::sample_turns;
use crate::grade::lexicon::{self, Meaning};
use crate::grade::read;
use crate::grade::rubric::{Example, Spec, Test};

/// One sample's output, parted into what was worked out and the rest.
struct Parted {
    typed: Vec<String>,
    texts: Vec<String>,
    wording: String,
    /// The places of the typed words that it prints.
    repeats: Vec<isize>,
}

/// Gives each sample run the texts that a program must spell alike, if at least two samples have some of their own.
pub fn add(spec: &mut Spec, code: &str) {
    let written = code.to_lowercase();
    let tests = spec.rules.iter_mut().map(|rule| &mut rule.test);
    let examples = Vec::from_iter(tests.filter_map(|test| match test {
        Test::Transcript(example) if example.draws.len() == 1 && !code.is_empty() => Some(example),
        _ => None,
    }));
    let all = Vec::from_iter(examples.iter().map(|example| part(example, &written)));
    // A piece of the input is a result if it is now one piece and now another, as the longest word is.
    // One in the same place, such as a first name, is only manners where something else is the result.
    let has_other_results = !all.iter().map(|parted| &parted.wording).all_equal();
    let is_usual = |place: &isize| {
        all.iter()
            .filter(|other| !other.texts.is_empty())
            .all(|other| other.repeats.contains(place))
    };
    let spelled = |own: &Parted| {
        let is_a_result = |text: &&String| {
            let is_typed = places(&own.typed, text).iter().any(is_usual)
                && (has_other_results || own.typed.iter().any(|typed| bare(typed) == *text));
            // `False` is a message, which the language words.
            !is_typed
                && !all.iter().all(|other| other.texts.contains(text))
                && lexicon::built_in()
                    .languages_where(text, Meaning::Denial)
                    .is_empty()
        };
        Vec::from_iter(own.texts.iter().filter(is_a_result).unique().cloned())
    };
    let spelled = Vec::from_iter(all.iter().map(spelled));
    if spelled
        .iter()
        .filter(|texts| !texts.is_empty())
        .unique()
        .count()
        > 1
    {
        for (example, texts) in examples.into_iter().zip(spelled) {
            example.spells = texts;
        }
    }
}

fn part(example: &Example, written: &str) -> Parted {
    let turns = sample_turns(&example.draws[0].sessions[0], true);
    let is_written = |word: &&str| {
        let mut pieces = word.split(|letter: char| !letter.is_alphabetic());
        // Each of the letters in "J.R.T." is in any source.
        match word.contains(|digit: char| digit.is_ascii_digit()) {
            true => pieces.all(|piece| written.contains(&piece.to_lowercase())),
            false => written.contains(&bare(word).to_lowercase()),
        }
    };
    let (mut texts, mut wording) = (Vec::new(), String::new());
    for line in turns.iter().flat_map(|(text, _)| text.lines()) {
        for (is_wording, mut words) in &line.split_whitespace().chunk_by(is_written) {
            match is_wording {
                true => wording.extend(words),
                false => texts.push(bare(&words.join(" ")).to_owned()),
            }
        }
    }
    let typed = Vec::from_iter(turns.iter().filter_map(|(_, then)| then.line()));
    let words = turns
        .iter()
        .flat_map(|(text, _)| read::words_and_numbers(text));
    let repeats = words.flat_map(|word| places(&typed, &word)).collect();
    Parted {
        typed,
        texts,
        wording,
        repeats,
    }
}

/// Where the text stands among the typed words: counted from the first, and back from the last.
fn places(typed: &[String], text: &str) -> Vec<isize> {
    let [typed, text] = [&typed.join(" "), text].map(read::words_and_numbers);
    let found = (0..typed.len()).filter(|&at| typed[at..].starts_with(&text));
    found
        .flat_map(|at| {
            [
                at as isize,
                (at + text.len()) as isize - typed.len() as isize - 1,
            ]
        })
        .collect()
}

/// Without the quotes and stops around it.
fn bare(text: &str) -> &str {
    text.trim_matches(|sign: char| !sign.is_alphanumeric())
}
