//! What the solution does with other things than guesses at its guess prompt.

use anyhow::Result;

use super::trial::{NONSENSE, Trial, in_both_cases, is_word, quoted};
use crate::grade::check::CheckId;
use crate::grade::judge::Finding;
use crate::grade::read::{self, distinct, prompts};
use crate::grade::rubric::{GiveUp, Outcome, Place, Test};

pub const GIVING_UP: &str = "giving-up";
pub const GUESS_ENDS: &str = "guess-ends";

const USUAL_WORDS: [&str; 3] = ["quit", "exit", "q"];
const USUAL_NUMBERS: [i64; 2] = [-1, 0];
/// Past this many, numbers that quit are a whole side of the range.
const MOST_NUMBERS: usize = 2;

pub fn find_quitting(trial: &mut Trial<'_>) -> Result<()> {
    let (place, bounds) = (&Place::Guess, trial.game().bounds());
    let offered = prompts::choices(&trial.game().start.text);
    let words = [
        trial.solution.words(),
        offered,
        USUAL_WORDS.map(String::from).into(),
    ]
    .concat();
    let words = words.into_iter().filter(|word| is_word(word));
    let words = trial.alone_leading_to(place, words, Outcome::GivesUp)?;
    let mut quitting = trial.leading_to(place, in_both_cases(words), Outcome::GivesUp)?;
    if !trial.leads_to(place, &(bounds.max() + 987).to_string(), Outcome::GivesUp)? {
        let numbers = trial.solution.numbers().into_iter().chain(USUAL_NUMBERS);
        let outside = numbers.filter(|&number| !bounds.contains(number));
        let numbers = trial.leading_to(
            place,
            outside.map(|number| number.to_string()),
            Outcome::GivesUp,
        )?;
        quitting.extend(numbers.into_iter().take(MOST_NUMBERS));
    }

    // With no other game on offer, leaving the game and leaving the program are one.
    let has_offer = trial.game().sequel()?.offer().is_some();
    let ending = match has_offer {
        true => trial.leading_to(place, quitting.clone(), Outcome::Ends)?,
        false => Vec::new(),
    };
    quitting.retain(|typed| !ending.contains(typed));
    let rule = format!("In place of a guess, {} ends the program.", quoted(&ending));
    trial.add_extra("quitting", rule, place, ending, Outcome::Ends);
    if let Some((first, others)) = quitting.split_first() {
        let give_up = first
            .parse()
            .map_or(GiveUp::Word(first.clone()), GiveUp::Number);
        trial.spec.terms.game.give_up = Some(give_up);
        // `give-up` sees to the first, and to the offer that must follow it.
        let ruled = if has_offer { others } else { &quitting };
        let rule = format!("In place of a guess, {} gives up the game.", quoted(ruled));
        trial.add_extra(GIVING_UP, rule, place, ruled.into(), Outcome::GivesUp);
    }
    Ok(())
}

pub fn find_refusals(trial: &mut Trial<'_>, warnings: &mut Vec<String>) -> Result<()> {
    let (place, bounds) = (&Place::Guess, trial.game().bounds());
    let text = refused(trial, [NONSENSE.into()])?;
    if text.is_empty() {
        trial.spec.checks.remove(&CheckId::TextInput);
    }
    let (min, max) = (bounds.min(), bounds.max());
    let mut outside = [min - 1, min - 6, max + 1, max + 900]
        .map(|number| number.to_string())
        .to_vec();
    outside.retain(|number| *number != trial.spec.terms.game.giving_up());
    let numbers = match trial.spec.checks.contains(&CheckId::RangeErrors) {
        true => outside,
        false => {
            let numbers = refused(trial, outside)?;
            let rule = format!("A guess of {} is asked for again.", quoted(&numbers));
            trial.add_extra(
                "guess-asked-again",
                rule,
                place,
                numbers.clone(),
                Outcome::AskedAgain,
            );
            numbers
        }
    };
    // Where numbers beyond an end are treated apart, that end must not be.
    let is_bounded =
        !numbers.is_empty() || matches!(trial.spec.terms.game.give_up, Some(GiveUp::Number(_)));
    if is_bounded {
        let ends = trial.leading_to(
            place,
            [min, max].map(|end| end.to_string()),
            Outcome::Accepted,
        )?;
        let rule = format!(
            "A guess of {}, at an end of the range, is accepted.",
            quoted(&ends)
        );
        trial.add_answers(GUESS_ENDS, rule, place, ends, Outcome::Accepted);
    }
    if trial.game().chances().is_some() || trial.spec.requires(CheckId::GuessCount) {
        let ends = [numbers.first(), numbers.last()]
            .into_iter()
            .flatten()
            .cloned();
        let uncounted =
            trial.leading_to(place, text.into_iter().chain(ends), Outcome::Uncounted)?;
        let rule = format!(
            "What is refused, such as {}, does not count as a guess.",
            quoted(&uncounted)
        );
        trial.add_extra(
            "refused-uncounted",
            rule,
            place,
            uncounted,
            Outcome::Uncounted,
        );
    }

    let reply = |typed: &str| {
        trial
            .reply(place, typed)
            .map(|reply| read::shape(&reply.text.replace(typed, NONSENSE)))
    };
    let is_ruled = |typed: &String| {
        let mut tests = trial.spec.rules.iter().map(|rule| &rule.test);
        *typed == trial.spec.terms.game.giving_up()
            || tests.any(|test| match test {
                Test::Answers(Place::Guess, answers) => answers.contains_key(typed),
                _ => false,
            })
    };
    let is_special = |word: &String| {
        let is_crash = trial
            .reply(place, word)
            .is_some_and(|reply| reply.crash.is_some());
        let plain = trial
            .reply(place, word)
            .map(|reply| read::shape(&reply.text));
        !is_ruled(word)
            && !is_crash
            && plain.is_some()
            && plain != reply(NONSENSE)
            && reply(word) != reply(NONSENSE)
    };
    let special = distinct(
        trial
            .solution
            .compared_words()
            .into_iter()
            .filter(is_special),
    );
    if !special.is_empty() {
        warnings.push(format!(
            "it has a reply of its own to {} in place of a guess; give a sample run to make that a rule",
            quoted(&special)
        ));
    }
    Ok(())
}

/// Those that are asked for again on purpose: with nothing that could be a hint, and not
/// as a guess that is neither too low nor too high, which is silent and counts.
fn refused(
    trial: &mut Trial<'_>,
    answers: impl IntoIterator<Item = String>,
) -> Result<Vec<String>> {
    let (place, mut refused) = (&Place::Guess, Vec::new());
    for typed in trial.leading_to(place, answers, Outcome::AskedAgain)? {
        let is_counted = matches!(
            trial.try_answer(place, &typed, Outcome::Uncounted)?,
            Finding::Fail(_)
        );
        let Some(reply) = trial.reply(place, &typed) else {
            continue;
        };

        let is_hinted =
            trial.game().hints.read(&reply).is_some() && !prompts::is_refusal(&reply.text);
        let is_passed_over = is_counted && trial.game().news(&reply).is_empty();
        if !is_hinted && !is_passed_over {
            refused.push(typed);
        }
    }
    Ok(refused)
}
