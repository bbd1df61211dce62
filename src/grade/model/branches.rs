//! For a program that is no guessing game: what it does with other answers at each prompt of its samples.

use anyhow::Result;

use super::samples;
use super::trial::{NONSENSE, Trial, distinct, is_word, quoted};
use crate::grade::read::{self, figures, prompts};
use crate::grade::record::{Act, Exchange, Purpose, Setup};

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
    for prompt in prompts(trial).into_iter().take(MOST_PROMPTS) {
        add_refusals(trial, &prompt)?;
        add_words(trial, &prompt)?;
    }
    Ok(())
}

fn prompts(trial: &Trial<'_>) -> Vec<Prompt> {
    let mut prompts = Vec::<Prompt>::new();
    for rule in &trial.spec.transcripts {
        let Some((_, run)) = trial.record.runs_for(rule.purpose()).next() else {
            continue;
        };
        let typed = |exchange: &Exchange| exchange.typed.clone();
        for at in run.find(Act::Scripted) {
            let text = &run.exchanges[at - 1].printed;
            let Some(answer) = typed(&run.exchanges[at]) else {
                break;
            };
            match prompts
                .iter_mut()
                .find(|known| read::prompt_shape(&known.text) == read::prompt_shape(text))
            {
                Some(known) => known.answers.push(answer),
                None => prompts.push(Prompt {
                    text: text.clone(),
                    before: run.exchanges[..at].iter().filter_map(typed).collect(),
                    answers: vec![answer],
                }),
            }
        }
    }
    prompts
}

/// The run in which these answers follow the way to the prompt.
fn play(trial: &mut Trial<'_>, prompt: &Prompt, answers: &[String]) -> Result<Vec<Exchange>> {
    let (lines, spec) = ([&prompt.before, answers].concat(), trial.spec.clone());
    let mut exchanges = Vec::new();
    trial.with_recorder(&spec, |recorder| {
        recorder.purpose = Purpose::of_rule(&lines);
        recorder.launch(&Setup::seeded(recorder.purpose, 0), |session| {
            lines
                .iter()
                .try_for_each(|line| session.say(Act::Scripted, line))?;
            exchanges.clone_from(&session.run.exchanges);
            Ok(())
        })
    })?;
    Ok(exchanges)
}

/// What the last of these answers got, if the program lasted that long and did not crash.
fn reply(trial: &mut Trial<'_>, prompt: &Prompt, answers: &[String]) -> Result<Option<Exchange>> {
    let reply = play(trial, prompt, answers)?
        .into_iter()
        .nth(prompt.before.len() + answers.len());
    Ok(reply.filter(|reply| read::crash(reply).is_none()))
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
        let is_same = |reply: Option<Exchange>| {
            reply
                .is_some_and(|reply| (&reply.printed, reply.state) == (&usual.printed, usual.state))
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
    let usual = reply(trial, prompt, &[NONSENSE.into()])?.map(|reply| reply.printed);
    for word in distinct(words).into_iter().filter(is_new).take(MOST_WORDS) {
        let answers = [word.clone()];
        let Some(own) = reply(trial, prompt, &answers)? else {
            continue;
        };
        let said = [own.printed.replace(&word, NONSENSE), own.printed.clone()];
        if usual.as_ref().is_none_or(|usual| !said.contains(usual)) {
            let outcome = if own.is_waiting() {
                "gets a reply such as"
            } else {
                "ends the program, as with"
            };
            let line = own
                .printed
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
    if samples::add_text(trial, name, rule, &text)?.is_none() {
        trial.extras.push(id);
    }
    Ok(())
}
