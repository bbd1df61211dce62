//! For a program that is no guessing game: what it does with other answers at each prompt of its samples.

use anyhow::Result;

use super::samples;
use super::trial::{NONSENSE, Trial, is_word, quoted};
use crate::grade::judge::examples::sample_turns;
use crate::grade::read::{self, distinct, figures, prompts};
use crate::grade::record::Setup;
use crate::grade::rubric::Compare;
use crate::grade::turn::Turn;

/// The most kinds of prompt that are tried, and the most words at each.
const MOST_PROMPTS: usize = 8;
const MOST_WORDS: usize = 8;

/// One kind of prompt, where a sample first meets it.
struct Prompt {
    text: String,
    /// What was typed before it, and what the samples type at it, the first of them here.
    before: Vec<String>,
    answers: Vec<String>,
}

pub fn add(trial: &mut Trial<'_>) -> Result<()> {
    let is_drawn = trial.spec.examples().any(|rule| rule.draws.len() > 1);
    for prompt in prompts(trial)
        .into_iter()
        .take(if is_drawn { 0 } else { MOST_PROMPTS })
    {
        add_refusals(trial, &prompt)?;
        add_words(trial, &prompt)?;
    }
    Ok(())
}

fn prompts(trial: &Trial<'_>) -> Vec<Prompt> {
    let mut prompts = Vec::<Prompt>::new();
    for rule in trial.spec.examples() {
        let mut before = Vec::new();
        for (text, then) in sample_turns(&rule.draws[0].sessions[0], false) {
            let Some(answer) = then.line() else { break };
            match prompts
                .iter_mut()
                .find(|known| read::prompt_shape(&known.text) == read::prompt_shape(&text))
            {
                Some(known) => known.answers.push(answer.clone()),
                None if prompts::is_pause(read::last_line(&text)) => {}
                None => prompts.push(Prompt {
                    text,
                    before: before.clone(),
                    answers: vec![answer.clone()],
                }),
            }
            before.push(answer);
        }
    }
    prompts
}

/// Where these answers lead, after the way to the prompt.
fn play(trial: &Trial<'_>, prompt: &Prompt, answers: &[String]) -> Result<Turn> {
    let (lab, mut lines) = (trial.solution.lab, prompt.before.iter().chain(answers));
    Ok(trial.solution.play(|| {
        lines.try_fold(lab.start(&Setup::seeded(0))?, |turn, line| {
            lab.risk(&turn, line)
        })
    })??)
}

/// What the last of these answers got, if the program lasted that long and did not crash.
fn reply(trial: &Trial<'_>, prompt: &Prompt, answers: &[String]) -> Result<Option<Turn>> {
    let reply = play(trial, prompt, answers)?;
    Ok(Some(reply).filter(|reply| {
        reply.place.1 == prompt.before.len() + answers.len() && reply.crash.is_none()
    }))
}

/// An answer was refused if the sample's own, typed next, gets what it always gets.
fn add_refusals(trial: &mut Trial<'_>, prompt: &Prompt) -> Result<()> {
    let own = &prompt.answers[0];
    let mut tried = vec![NONSENSE.to_owned()];
    if own.parse::<i64>().is_ok() {
        let stated = figures::ranges(&prompt.text).pop();
        let outside = stated.map_or([0, 100_000], |range| [range.min() - 1, range.max() + 1]);
        tried.extend(
            outside
                .into_iter()
                .chain([-1])
                .map(|number| number.to_string()),
        );
    }
    let Some(usual) = reply(trial, prompt, std::slice::from_ref(own))? else {
        return Ok(());
    };
    let mut refused = Vec::new();
    for typed in distinct(tried) {
        let next = reply(trial, prompt, &[typed.clone(), own.clone()])?;
        let first = reply(trial, prompt, std::slice::from_ref(&typed))?;
        let is_same = |reply: Option<Turn>| {
            reply.is_some_and(|reply| {
                (&reply.text, reply.is_waiting()) == (&usual.text, usual.is_waiting())
            })
        };
        if is_same(next) && !is_same(first) {
            refused.push(typed);
        }
    }
    if refused.is_empty() {
        return Ok(());
    }
    let rule = format!(
        "At \"{}\", {} is asked for again.",
        label(prompt),
        quoted(&refused)
    );
    refused.push(own.clone());
    add_run(trial, prompt, "asked-again", rule, &refused)
}

/// Words of the source that no sample types here, and that get another reply than nonsense does.
fn add_words(trial: &mut Trial<'_>, prompt: &Prompt) -> Result<()> {
    let words = [
        trial.solution.compared_words(),
        prompts::choices(read::last_line(&prompt.text)),
    ]
    .concat();
    let is_new = |word: &String| !prompt.answers.contains(word) && is_word(word);
    let usual = reply(trial, prompt, &[NONSENSE.into()])?.map(|reply| reply.text.clone());
    for word in distinct(words).into_iter().filter(is_new).take(MOST_WORDS) {
        let answers = [word.clone()];
        let Some(own) = reply(trial, prompt, &answers)? else {
            continue;
        };
        let said = [own.text.replace(&word, NONSENSE), own.text.clone()];
        if usual.as_ref().is_none_or(|usual| !said.contains(usual)) {
            let outcome = if own.is_waiting() {
                "gets a reply such as"
            } else {
                "ends the program, as with"
            };
            let line = own
                .text
                .lines()
                .find(|line| !line.trim().is_empty())
                .unwrap_or_default();
            let rule = format!(
                "At \"{}\", \"{word}\" {outcome} \"{}\".",
                label(prompt),
                line.trim()
            );
            add_run(trial, prompt, &format!("answer {word}"), rule, &answers)?;
        }
    }
    Ok(())
}

fn label(prompt: &Prompt) -> &str {
    read::last_line(&prompt.text)
}

fn add_run(
    trial: &mut Trial<'_>,
    prompt: &Prompt,
    name: &str,
    rule: String,
    answers: &[String],
) -> Result<()> {
    let text = samples::spell(&[play(trial, prompt, answers)?]);
    let id = trial.new_id(name);
    if samples::add_texts(trial, name, rule, &[text], Compare::Behaviour)?.is_none() {
        trial.extras.push(id);
    }
    Ok(())
}
