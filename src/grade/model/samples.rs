//! Sample runs as rules. A sample may be just the lines to type, since the solution supplies the rest.
//! One of a guessing game is given the secrets that it shows, and any other has an outcome for each draw.

use std::path::PathBuf;

use anyhow::Result;
use guess_cli::game::Bounds;

use super::trial::Trial;
use crate::grade::fit::{Clues, Move};
use crate::grade::judge::examples::draws::{self, MOST_OUTCOMES};
use crate::grade::judge::examples::sample_turns;
use crate::grade::read::{self, figures};
use crate::grade::record::{Exchange, Setup};
use crate::grade::rubric::{Compare, Example, Test, refuse_what_cannot_be_graded};
use crate::grade::turn::Turn;
use crate::program::{Input, State, Status};
use crate::transcript::{self, Session, Then, Transcript};

/// Seeds under which the solution must follow a sample that names no secret.
const SEEDS: usize = 4;

pub struct Sample {
    name: String,
    typed: Vec<String>,
    transcript: Option<Transcript>,
}

pub fn read(paths: &[PathBuf]) -> Result<Vec<Sample>> {
    let read = |path: &PathBuf| {
        let name: String = path
            .file_stem()
            .unwrap_or_default()
            .to_string_lossy()
            .into();
        let text = Transcript::read_text(path)?;
        if !text
            .lines()
            .any(|line| line.to_lowercase().starts_with("@transcript"))
        {
            let typed = Vec::from_iter(text.lines().map(String::from));
            typed.iter().try_for_each(|line| {
                Input::line(&**line)
                    .map(drop)
                    .map_err(|cause| anyhow::anyhow!("{}: {cause}", path.display()))
            })?;
            return Ok(Sample {
                name,
                typed,
                transcript: None,
            });
        }
        let mut transcript = Transcript::read_in_any_range(path)?;
        // Its draws are forced in turn, whatever they were when it was recorded.
        if transcript.setup.chance.is_some() {
            let lines = transcript
                .dialogue()
                .into_iter()
                .filter(|line| !line.to_lowercase().starts_with("@chance"));
            transcript = Transcript::parse_in_any_range(&name, &Vec::from_iter(lines).join("\n"))?;
        }
        refuse_what_cannot_be_graded(&name, &transcript)?;
        let typed = sample_turns(&transcript.sessions[0], false)
            .into_iter()
            .filter_map(|(_, then)| then.line());
        Ok(Sample {
            name,
            typed: typed.collect(),
            transcript: Some(transcript),
        })
    };
    paths.iter().map(read).collect()
}

pub fn add(trial: &mut Trial<'_>, samples: Vec<Sample>, warnings: &mut Vec<String>) -> Result<()> {
    for sample in samples {
        let name = &sample.name;
        let id = format!(
            "sample {}",
            name.to_lowercase().trim_start_matches("sample")
        );
        let rule = format!("It goes as the sample run \"{name}\" does.");
        let compare = if trial.spec.is_scripted {
            Compare::Results
        } else {
            Compare::Behaviour
        };
        let refusal = match texts(trial, &sample)? {
            Ok(texts) => add_texts(trial, &id, rule, &texts, compare)?,
            Err(reason) => Some(reason),
        };
        warnings.extend(refusal.map(|reason| format!("the sample run \"{name}\" is left out, since the solution does not follow it: {reason}")));
    }
    Ok(())
}

/// The sample's transcript, or one for each value of the solution's draw; or else why there is none.
fn texts(trial: &Trial<'_>, sample: &Sample) -> Result<Result<Vec<String>, String>> {
    let lab = trial.solution.lab;
    let play = |setup: &Setup| {
        trial.solution.play(|| {
            sample
                .typed
                .iter()
                .try_fold(lab.start(setup)?, |turn, line| lab.risk(&turn, line))
        })
    };
    let end = play(&Setup::seeded(0))??;
    if let (Some(draw), true) = (end.draws().first(), trial.spec.is_scripted) {
        if draw.size > MOST_OUTCOMES || end.draws().iter().any(|other| other.size != draw.size) {
            return Ok(Err(format!(
                "it draws random numbers, which can be forced only if each is one of the same {MOST_OUTCOMES} or fewer"
            )));
        }
        let ends = draws::setups(*draw, 0)
            .into_iter()
            .map(|setup| Ok(spell(&[play(&setup)??])));
        return ends.collect::<Result<_>>().map(Ok);
    }
    // An editor may leave blank lines after the last that the solution reads.
    let mut unread = sample.typed.iter().skip(end.place.1);
    let is_all_read = unread.all(|line| line.trim().is_empty());
    let transcript = match (&sample.transcript, &end.crash) {
        (Some(transcript), _) => transcript.clone(),
        (None, None) if is_all_read => {
            Transcript::parse_in_any_range(&sample.name, &spell(&[end]))?
        }
        (None, how) => {
            let how = how.as_deref().unwrap_or("ended");
            return Ok(Err(format!(
                "it {how} after line {}; give just the lines to type, or a transcript from `guess record`",
                end.place.1
            )));
        }
    };
    let mut lines = transcript.dialogue();
    let is_drawn = !trial.spec.is_scripted && !trial.spec.terms.has_typed_secret();
    if let ([session], true) = (
        &transcript.sessions[..],
        is_drawn && !transcript.names_secrets(),
    ) && let Some(options) = secrets(trial, session)
    {
        lines.retain(|line| !line.to_lowercase().starts_with("@options"));
        lines.insert(1, options);
    }
    Ok(Ok(vec![lines.join("\n")]))
}

/// Adds a transcript, or one for each draw, as a rule if the solution follows it, and else tells how it does not.
pub fn add_texts(
    trial: &mut Trial<'_>,
    name: &str,
    rule: String,
    texts: &[String],
    compare: Compare,
) -> Result<Option<String>> {
    // Another text gets another seed. What follows a sample only by luck cannot be asked of others.
    let example = |seed| {
        let draws = texts.iter().map(|text| {
            Transcript::parse_in_any_range(name, &format!("{}{text}", "#\n".repeat(seed)))
        });
        anyhow::Ok(Example {
            draws: draws.collect::<Result<_>>()?,
            compare,
            ..Example::default()
        })
    };
    let own = example(0)?;
    for seed in 0..if own.draws[0].names_secrets() {
        1
    } else {
        SEEDS
    } {
        let finding = trial.try_test(Test::Transcript(example(seed)?))?;
        if let Some(shown) = finding.shown().filter(|_| !finding.is_pass()) {
            return Ok(Some(shown.reason.clone()));
        }
    }
    trial.add_rule(name, rule, Test::Transcript(own));
    Ok(None)
}

/// The transcript with a session for the way to each of these turns.
pub fn spell(ends: &[Turn]) -> String {
    transcript::spell(ends.iter().map(|end| {
        let path = end.path();
        let then = |at: usize| match path.get(at + 1) {
            Some(next) => Then::Type(Input::Line(next.typed().into())),
            None if end.is_waiting() => Then::Wait,
            None => Then::Exit(None),
        };
        Vec::from_iter(
            path.iter()
                .enumerate()
                .map(|(at, &turn)| (&*turn.text, then(at))),
        )
    }))
}

/// The options line with the secrets that the session's games show or, where they are lost, allow.
fn secrets(trial: &Trial<'_>, session: &Session) -> Option<String> {
    let (game, words) = (trial.game(), &trial.spec.words);
    let as_turn = |(printed, then): (String, Then)| {
        let typed = then.line();
        let state = if matches!(then, Then::Type(_) | Then::Wait) {
            State::Waiting
        } else {
            State::Ended(Status::Code(0))
        };
        Turn::new(
            (0, 0),
            Default::default(),
            None,
            None,
            Exchange {
                typed,
                printed,
                state,
                draws: Vec::new(),
            },
        )
    };
    // Each holds what is typed after it.
    let turns = Vec::from_iter(sample_turns(session, true).into_iter().map(as_turn));
    let won = game.news(game.won(0, 2).ok()?.last());
    let (mut bounds, mut secrets, mut misses) = (game.bounds(), Vec::new(), None::<Vec<Move>>);
    for [asked, reply] in turns.array_windows() {
        let number = asked.typed().trim().parse::<i64>().ok();
        if !game.hints.is_prompt(asked) {
            let step = game.opening.steps.iter().find(|step| step.is_asked(asked));
            let given = match (step.map(|step| &*step.answer), number) {
                (Some("{min}"), Some(min)) => Bounds::new(min, bounds.max().max(min + 1)),
                (Some("{max}"), Some(max)) => Bounds::new(bounds.min(), max),
                _ => figures::ranges(&reply.text)
                    .pop()
                    .filter(|_| step.is_some()),
            };
            bounds = given.filter(|_| secrets.is_empty()).unwrap_or(bounds);
            continue;
        }
        let news = game.news(reply);
        let hint = game.hints.read(reply);
        let moves = misses.get_or_insert_default();
        let is_won = (read::congratulates(&news, words) || !won.is_empty() && news == won)
            && !read::consoles(&news, words);
        let guess = number.filter(|&number| bounds.contains(number));
        moves.extend(guess.filter(|_| !is_won).map(|guess| Move {
            guess,
            hint,
            reply: reply.clone(),
        }));
        if is_won || !game.hints.is_prompt(reply) || read::closes_a_game(&news, words) {
            let told = if is_won {
                guess
            } else {
                read::revealed(&reply.text, words)
            };
            secrets.push(told.or(Clues::new(bounds, &misses.take()?).next_guess())?);
        }
    }
    secrets.extend(misses.and_then(|misses| Clues::new(bounds, &misses).next_guess()));
    let range = format!(" min={} max={}", bounds.min(), bounds.max());
    let secrets: Vec<_> = secrets.iter().map(i64::to_string).collect();
    let range = if bounds == game.bounds() { "" } else { &range };
    (!secrets.is_empty()).then(|| format!("@options secret={}{range}", secrets.join(",")))
}
