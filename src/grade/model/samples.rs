//! Sample runs as rules. One of a guessing game is given the secrets that it shows.

use std::path::PathBuf;

use anyhow::Result;
use guess_cli::game::Bounds;

use super::trial::Trial;
use crate::grade::read::{Screen, figures, sample};
use crate::grade::record::{Act, Clues, Exchange, Move};
use crate::grade::rubric::{Compare, TranscriptRule, refuse_what_cannot_be_graded};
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
            let run = trial.record.runs.last();
            let is_random = trial.spec.is_scripted
                && run.is_some_and(|run| !run.draws(run.latest()).is_empty());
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

/// The transcript of these runs, each a session.
pub fn spell(runs: &[Vec<Exchange>]) -> String {
    transcript::spell(runs.iter().map(|run| {
        let then = |at: usize| match run.get(at + 1).and_then(|next| next.typed.clone()) {
            Some(typed) => Then::Type(Input::Line(typed.into())),
            None if run[at].is_waiting() => Then::Wait,
            None => Then::Exit(None),
        };
        Vec::from_iter(
            run.iter()
                .enumerate()
                .map(|(at, exchange)| (&*exchange.printed, then(at))),
        )
    }))
}

/// The options line with the secrets that the session's games show or, where they are lost, allow.
fn secrets(trial: &Trial<'_>, session: &Session) -> Option<String> {
    let (protocol, turns) = (trial.protocol(), sample::turns(session));
    let exchange = |turn: &sample::Turn<'_>| Exchange {
        act: Act::Scripted,
        typed: None,
        printed: turn.text.clone(),
        is_coloured: false,
        state: if turn.ends() {
            State::Ended(Status::Code(0))
        } else {
            State::Waiting
        },
        draws: Vec::new(),
    };
    let (mut bounds, mut secrets, mut misses) = (protocol.bounds(), Vec::new(), None::<Vec<Move>>);
    for (at, pair) in turns.windows(2).enumerate() {
        let (asked, reply) = (exchange(&pair[0]), exchange(&pair[1]));
        let number = pair[0]
            .typed()
            .and_then(|typed| typed.trim().parse::<i64>().ok());
        let step = protocol
            .opening
            .steps
            .iter()
            .find(|step| step.is_asked(&asked));
        if protocol.screen(&asked) != Screen::Guess {
            let given = match (step.map(|step| &*step.answer), number) {
                (Some("{min}"), Some(min)) => Bounds::new(min, bounds.max().max(min + 1)),
                (Some("{max}"), Some(max)) => Bounds::new(bounds.min(), max),
                _ => figures::ranges(&reply.printed)
                    .pop()
                    .filter(|_| step.is_some()),
            };
            bounds = given.filter(|_| secrets.is_empty()).unwrap_or(bounds);
            continue;
        }
        let (reading, game) = (
            protocol.read(&reply, &trial.spec.words),
            misses.get_or_insert_default(),
        );
        let is_won = (reading.praises || reading.is_like_a_win) && !reading.consoles;
        let guess = number.filter(|&number| bounds.contains(number));
        game.extend(guess.filter(|_| !is_won).map(|guess| Move {
            guess,
            hint: reading.hint,
            at,
        }));
        if is_won || reading.has_moved_on || reading.closes {
            let told = if is_won { guess } else { reading.revealed };
            secrets.push(told.or(Clues::new(bounds, &misses.take()?).candidates().next())?);
            misses = None;
        }
    }
    secrets.extend(misses.and_then(|misses| Clues::new(bounds, &misses).candidates().next()));
    let range = format!(" min={} max={}", bounds.min(), bounds.max());
    let secrets: Vec<_> = secrets.iter().map(i64::to_string).collect();
    let range = if bounds == protocol.bounds() {
        ""
    } else {
        &range
    };
    (!secrets.is_empty()).then(|| format!("@options secret={}{range}", secrets.join(",")))
}
