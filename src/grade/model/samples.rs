//! Sample runs as rules. One of a guessing game is given the secrets that it shows.

use std::path::PathBuf;

use anyhow::Result;
use guess_cli::game::Bounds;

use super::trial::Trial;
use crate::grade::fit::{Clues, Move};
use crate::grade::judge::sample_turns;
use crate::grade::read::{self, figures};
use crate::grade::record::Exchange;
use crate::grade::rubric::{Compare, TranscriptRule, refuse_what_cannot_be_graded};
use crate::grade::turn::Turn;
use crate::program::{Input, State, Status};
use crate::transcript::{self, Session, Then, Transcript};

/// Seeds under which the solution must follow a sample that names no secret.
const SEEDS: usize = 4;

pub struct Sample {
    name: String,
    transcript: Transcript,
}

pub fn read(paths: &[PathBuf]) -> Result<Vec<Sample>> {
    let read = |path: &PathBuf| {
        let name: String = path
            .file_stem()
            .unwrap_or_default()
            .to_string_lossy()
            .into();
        let transcript = Transcript::read_in_any_range(path)?;
        refuse_what_cannot_be_graded(&name, &transcript)?;
        Ok(Sample { name, transcript })
    };
    paths.iter().map(read).collect()
}

pub fn add(trial: &mut Trial<'_>, samples: Vec<Sample>, warnings: &mut Vec<String>) -> Result<()> {
    for Sample { name, transcript } in samples {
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
        let rule = format!("It goes as the sample run \"{name}\" does.");
        if let Some(reason) = add_text(
            trial,
            &format!(
                "sample {}",
                name.to_lowercase().trim_start_matches("sample")
            ),
            rule,
            &lines.join("\n"),
        )? {
            warnings.push(format!("the sample run \"{name}\" is left out, since the solution does not follow it: {reason}"));
        }
    }
    Ok(())
}

/// Adds a transcript as a rule if the solution follows it, and else tells how it does not.
pub fn add_text(
    trial: &mut Trial<'_>,
    name: &str,
    rule: String,
    text: &str,
) -> Result<Option<String>> {
    let id = trial.new_id(name);
    let rule_of = |text: &str| {
        Transcript::parse_in_any_range(name, text).map(|transcript| TranscriptRule {
            id: id.clone(),
            rule: rule.clone(),
            transcript,
            compare: Compare::Behaviour,
        })
    };
    let own = rule_of(text)?;
    // Another text gets another seed. What follows a sample only by luck cannot be asked of others.
    for seed in 0..if own.transcript.names_secrets() {
        1
    } else {
        SEEDS
    } {
        let tried = rule_of(&format!("{}{text}", "#\n".repeat(seed)))?;
        let finding = trial.try_alone(|spec| spec.transcripts.push(tried))?;
        if let Some(shown) = finding.shown().filter(|_| !finding.is_pass()) {
            let record = trial.solution.lab.record();
            let mut exchanges = record
                .runs
                .last()
                .into_iter()
                .flat_map(|run| &run.exchanges);
            let is_random =
                trial.spec.is_scripted && exchanges.any(|exchange| !exchange.draws.is_empty());
            let cause = if is_random {
                "; it draws random numbers, which no sample can fix for another program"
            } else {
                ""
            };
            return Ok(Some(format!("{}{cause}", shown.reason)));
        }
    }
    trial.spec.transcripts.push(own);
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
        let typed = if let Then::Type(Input::Line(line)) = &then {
            Some(String::from_utf8_lossy(line).into())
        } else {
            None
        };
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
        let (news, hint, moves) = (
            game.news(reply),
            game.hints.read(reply),
            misses.get_or_insert_default(),
        );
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
