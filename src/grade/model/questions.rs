//! What the solution does with other answers to the questions of its opening.

use std::collections::BTreeMap;

use anyhow::Result;

use super::summary;
use super::survey::{drawn_range, range_and_limit, try_terms};
use super::trial::{NONSENSE, Trial, is_word, quoted};
use crate::grade::check::CheckId;
use crate::grade::read::{self, distinct, figures, menu, prompts};
use crate::grade::rubric::{Guesses, OpeningAnswer, Outcome, Place, Range, SECRET, Test};

/// Each is learnt and played as a game of its own, for every student.
const MOST_LEVELS: usize = 6;
/// Other tops of the range to give, and other numbers where the question is for neither.
const TOPS: [i64; 2] = [10, 1000];
const COUNTS: [i64; 2] = [3, 7];

struct Question {
    ask: OpeningAnswer,
    place: Place,
    /// All that is printed to ask it.
    text: String,
    /// What it asks for, as its rules' ids start.
    name: &'static str,
}

pub fn find_rules(trial: &mut Trial<'_>, warnings: &mut Vec<String>) -> Result<()> {
    for ask in trial.spec.terms.asks.clone() {
        let step = trial
            .game()
            .opening
            .step_for(&trial.spec.terms.asks, &ask.question);
        let Some(asked) = step.map(|(step, _)| &trial.game().opening.steps[step].asked) else {
            continue;
        };
        let name = match &*ask.answer {
            SECRET => "secret",
            "{min}" => "lowest",
            "{max}" if trial.spec.terms.game.range == Range::Asked => "highest",
            "{max}" => "level",
            _ => "choice",
        };
        let (place, text) = (Place::Question(ask.question.clone()), asked.text.clone());
        let question = Question {
            ask,
            place,
            text,
            name,
        };
        match name {
            "secret" => find_ends(trial, &question)?,
            "level" | "choice" => find_levels(trial, &question, warnings)?,
            _ => {}
        }
        find_refusals(trial, &question)?;
        let ending = trial.alone_leading_to(
            &question.place,
            offered(trial, &question, true),
            Outcome::Ends,
        )?;
        let rule = format!(
            "At \"{}\", {} ends the program.",
            question.ask.question,
            quoted(&ending)
        );
        trial.add_extra(
            &format!("{name}-quits"),
            rule,
            &question.place,
            ending,
            Outcome::Ends,
        );
    }
    Ok(())
}

/// The answers that the screen offers and, if wanted, the words of the source.
fn offered(trial: &Trial<'_>, question: &Question, with_source: bool) -> Vec<String> {
    let keys = menu::entries(&question.text)
        .into_iter()
        .map(|entry| entry.key.to_owned());
    let mut answers: Vec<_> = keys
        .chain(prompts::choices(read::last_line(&question.text)))
        .collect();
    let is_bound = question.ask.answer.starts_with('{');
    answers.retain(|answer| is_word(answer) || !is_bound && answer.parse::<i64>().is_ok());
    let shown = read::words_and_numbers(&question.text);
    let compared = trial.solution.compared_words();
    let is_likely = |word: &String| compared.contains(word) || shown.contains(&word.to_lowercase());
    answers.extend(
        trial
            .solution
            .words()
            .into_iter()
            .filter(|word| with_source && is_likely(word)),
    );
    distinct(answers)
}

fn find_ends(trial: &mut Trial<'_>, question: &Question) -> Result<()> {
    let bounds = trial.game().bounds();
    if figures::ranges(&question.text).contains(&bounds) {
        let ends = [bounds.min(), bounds.max()].map(|end| end.to_string());
        let ends = trial.leading_to(&question.place, ends, Outcome::Accepted)?;
        let rule = format!("The secret may be {}.", quoted(&ends));
        trial.add_answers(
            "secret-ends",
            rule,
            &question.place,
            ends,
            Outcome::Accepted,
        );
    }
    Ok(())
}

fn find_refusals(trial: &mut Trial<'_>, question: &Question) -> Result<()> {
    let place = &question.place;
    let stated = figures::ranges(read::last_line(&question.text)).pop();
    let low = [0, -1]
        .into_iter()
        .chain(stated.map(|stated| stated.min() - 1));
    let low = [NONSENSE.into()]
        .into_iter()
        .chain(low.map(|number| number.to_string()));
    let mut refused = trial.leading_to(place, low, Outcome::AskedAgain)?;

    let keys = menu::entries(&question.text)
        .into_iter()
        .filter_map(|entry| entry.key.parse().ok());
    let tops = trial
        .solution
        .numbers()
        .into_iter()
        .chain(keys)
        .chain(stated.map(|stated| stated.max()));
    let mut high: Vec<_> = tops
        .flat_map(|top| [top, top + 1])
        .filter(|&number| number > 1)
        .collect();
    high.sort_unstable();
    // The lowest that is refused above one that is accepted is the edge.
    let mut was_taken = trial.leads_to(place, "1", Outcome::Accepted)?;
    for number in distinct(high).into_iter().map(|number| number.to_string()) {
        if was_taken && trial.leads_to(place, &number, Outcome::AskedAgain)? {
            refused.push(number);
            break;
        }
        was_taken |= trial.leads_to(place, &number, Outcome::Accepted)?;
    }
    let rule = format!(
        "At \"{}\", {} is asked for again.",
        question.ask.question,
        quoted(&refused)
    );
    trial.add_extra(
        &format!("{}-asked-again", question.name),
        rule,
        place,
        refused,
        Outcome::AskedAgain,
    );
    Ok(())
}

fn find_levels(
    trial: &mut Trial<'_>,
    question: &Question,
    warnings: &mut Vec<String>,
) -> Result<()> {
    let (place, asked) = (&question.place, &question.ask.question);
    let takes_anything = trial.leads_to(place, NONSENSE, Outcome::Accepted)?;
    let mut answers = offered(trial, question, !takes_anything);
    let is_open = answers.iter().all(|answer| answer.parse::<i64>().is_err());
    let numbers = match question.ask.answer.parse::<i64>() {
        _ if question.name == "level" => &TOPS[..],
        Ok(_) if is_open => &COUNTS,
        _ => &[],
    };
    answers.extend(numbers.iter().map(i64::to_string));
    answers.retain(|answer| *answer != question.ask.answer);
    let usual = range_and_limit(trial.game());
    let mut levels = Vec::new();
    let mut spellings = Vec::new();
    for typed in trial
        .leading_to(place, answers, Outcome::Accepted)?
        .into_iter()
        .take(MOST_LEVELS)
    {
        let Some(terms) = measure(trial, question, &typed)?.filter(|&terms| terms != usual) else {
            continue;
        };
        // Another name for a level that has been found need only be taken.
        if levels.iter().any(|(known, _)| *known == terms) {
            spellings.extend((!takes_anything).then_some(typed));
            continue;
        }
        let outcome = Outcome::Game {
            range: terms.0,
            guesses: terms.1,
        };
        let finding = trial.try_answer(place, &typed, outcome)?;
        match finding.shown() {
            Some(shown) if !finding.is_pass() => {
                warnings.push(format!("{}; so that is no rule", shown.reason))
            }
            _ => levels.push((terms, (typed, outcome))),
        }
    }
    let game = |((range, guesses), (typed, _)): &(_, (String, _))| {
        format!(
            "\"{typed}\" gives a game {}",
            summary::game(*range, *guesses)
        )
    };
    // Numbers of our choice show one rule. Each choice that the screen offers is a rule of its own.
    for group in levels.chunks(if numbers.is_empty() { 1 } else { MOST_LEVELS }) {
        let rule = format!(
            "At \"{asked}\", {}.",
            Vec::from_iter(group.iter().map(game)).join("; ")
        );
        let answers: BTreeMap<_, _> = group.iter().map(|(_, answer)| answer.clone()).collect();
        let key = answers.keys().next().filter(|_| numbers.is_empty());
        let name = format!("{} {}", question.name, key.cloned().unwrap_or_default());
        trial.add_rule(&name, rule, Test::Answers(place.clone(), answers));
    }
    let name = format!("{}-spellings", question.name);
    let rule = format!("At \"{asked}\", {} is taken too.", quoted(&spellings));
    trial.add_extra(&name, rule, place, spellings, Outcome::Accepted);
    Ok(())
}

/// The range and the limit of the game that this answer leads to, if it leads to one.
fn measure(
    trial: &Trial<'_>,
    question: &Question,
    typed: &str,
) -> Result<Option<(Range, Guesses)>> {
    let bottom = trial.game().bounds().min();
    let top = typed
        .parse()
        .ok()
        .filter(|&top| question.name == "level" && bottom < top);
    let range = top.map_or(Range::Any, |top| Range::Between(bottom, top));
    let mut terms = trial.spec.terms.answering(&question.ask.question, typed);
    (terms.game.range, terms.game.guesses) = (range, Guesses::Any);
    let level = try_terms(trial.solution, terms, trial.spec.words.clone(), &[])?;
    let is_taken = level.has_a_game()
        && (level.game().opening)
            .step_for(&level.spec.terms.asks, &question.ask.question)
            .is_some();
    let is_a_game = is_taken && level.passed()?.contains(&CheckId::Winning);
    if !is_a_game {
        return Ok(None);
    }
    let (range, guesses) = range_and_limit(level.game());
    Ok(Some((drawn_range(level.game())?.unwrap_or(range), guesses)))
}
