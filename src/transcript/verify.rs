//! Plays a transcript to a program and judges each reply in its turn.

use std::time::{Duration, Instant};

use anyhow::Result;
use serde::Serialize;

use super::excerpt::{Row, failure, failure_at};
use super::{Hidden, Spacing, Target, Then, Transcript, Turn, colour, markup, pattern};
use crate::program::{CTRL_C, Excess, Input, Program, Reply, State, Status};

/// A program that has printed what is expected, and goes on computing, gets this long
/// to reach the place where `[interrupt]` is meant to find it.
const BEFORE_INTERRUPT: Duration = Duration::from_millis(500);

#[derive(Debug)]
pub enum Verdict {
    Passed,
    Failed(Failure),
    /// The transcript cannot apply to the target, for this reason.
    Skipped(String),
}

#[derive(Debug, Serialize)]
pub struct Failure {
    pub line: usize,
    pub kind: Kind,
    pub message: String,
    pub rows: Vec<Row>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    OutputDiffers,
    WrongStatus,
    ExitedEarly,
    StillWaiting,
    Crashed,
    Silent,
    Flooded,
    OverLimit,
    InputShown,
    FileDiffers,
}

pub fn verify(
    transcript: &Transcript,
    target: &mut dyn Target,
    spacing: Spacing,
) -> Result<Verdict> {
    play(transcript, target, spacing, |turn, reply, fault| {
        fault.map(|fault| failure(transcript, turn, &reply, fault, spacing))
    })
}

/// Types the transcript's input, and stops at the first reply that `on_reply` faults. That is told
/// what is wrong with each, and gets the text of an expected file as one more.
pub(super) fn play<'a>(
    transcript: &'a Transcript,
    target: &mut dyn Target,
    spacing: Spacing,
    mut on_reply: impl FnMut(&'a Turn, Reply, Option<(Kind, String)>) -> Option<Failure>,
) -> Result<Verdict> {
    if let Some(reason) = target.obstacle(transcript) {
        return Ok(Verdict::Skipped(reason));
    }
    let hidden = Hidden::of(transcript)?;
    let plain = |output: Vec<u8>| match transcript.setup.ignore_colour {
        true => hidden.masked(colour::without(&output, Some)),
        false => hidden.masked(output),
    };
    for session in &transcript.sessions {
        let mut program = target.start(&session.options)?;
        let mut hiding = None;
        for turn in &session.turns {
            let reply = hear(&mut *program, turn, spacing, &plain)?;
            if let Some(asked) = hiding.take().filter(|_| !program.taken().hidden) {
                let message = "the program shows what is typed here, and should hide it";
                return Ok(Verdict::Failed(failure_at(
                    transcript,
                    asked,
                    Kind::InputShown,
                    message,
                )));
            }
            let fault = judge(turn, &reply, spacing);
            if let Some(failure) = on_reply(turn, reply, fault) {
                return Ok(Verdict::Failed(failure));
            }
            match &turn.then {
                Then::Type(input) => program.send(input)?,
                Then::Hide(name) => {
                    program.send(&hidden.input(name)?)?;
                    hiding = Some(turn.then_at);
                }
                _ => {}
            }
        }
        drop(program);
        for (name, turn) in &session.files {
            let Some(text) = target.file(name)? else {
                let at = turn.expected[0].at.unwrap_or(turn.then_at);
                let message = format!("the program left no file {name}");
                return Ok(Verdict::Failed(failure_at(
                    transcript,
                    at - 1,
                    Kind::FileDiffers,
                    &message,
                )));
            };
            let (output, state) = (hidden.masked(text), State::Ended(Status::Code(0)));
            let differs = !output_matches(turn, &output, spacing);
            let fault = differs.then(|| (Kind::FileDiffers, format!("{name} differs")));
            if let Some(failure) = on_reply(turn, Reply { output, state }, fault) {
                return Ok(Verdict::Failed(failure));
            }
        }
    }
    Ok(Verdict::Passed)
}

fn hear(
    program: &mut dyn Program,
    turn: &Turn,
    spacing: Spacing,
    plain: &dyn Fn(Vec<u8>) -> Vec<u8>,
) -> Result<Reply> {
    let (mut seen, mut matched) = (None, None);
    let reply = match turn.then {
        Then::Type(Input::Interrupt) => program.reply_until(&mut |output, asleep| {
            if seen.replace(output.len()) != Some(output.len()) {
                let fits = output_matches(turn, &plain(output.into()), spacing);
                matched = fits.then(|| matched.unwrap_or_else(Instant::now));
            }
            matched.is_some_and(|since| asleep || since.elapsed() > BEFORE_INTERRUPT)
        })?,
        _ => program.reply()?,
    };
    let output = plain(reply.output);
    Ok(Reply { output, ..reply })
}

pub(super) fn output_matches(turn: &Turn, output: &[u8], spacing: Spacing) -> bool {
    let patterns: Vec<_> = turn.expected.iter().map(|line| &line.pattern).collect();
    pattern::matches(&patterns, output, spacing)
}

/// What is wrong with a reply, if anything.
fn judge(turn: &Turn, reply: &Reply, spacing: Spacing) -> Option<(Kind, String)> {
    let differs = || {
        let differs = !output_matches(turn, &reply.output, spacing);
        differs.then(|| (Kind::OutputDiffers, "the output differs".into()))
    };
    let advice = || match &turn.then {
        Then::Type(Input::Key(key)) if *key == [CTRL_C] => {
            "; write [interrupt] to press Ctrl-C while it is busy".into()
        }
        _ => String::new(),
    };
    let (kind, instead) = match (&turn.then, reply.state) {
        (&Then::Signal(wanted), State::Ended(status)) => {
            let kind = match status {
                Status::Signal(signal) if signal == wanted => return differs(),
                Status::Signal(_) => Kind::Crashed,
                Status::Code(_) => Kind::WrongStatus,
            };
            (
                kind,
                format!(", where {} was expected", markup::signal(wanted)),
            )
        }
        (_, State::Ended(Status::Signal(_))) => (Kind::Crashed, String::new()),
        (_, State::Stopped(Excess::Output(_))) => (Kind::Flooded, String::new()),
        (_, State::Stopped(Excess::Time(_))) => (Kind::Silent, advice()),
        (_, State::Stopped(_)) => (Kind::OverLimit, advice()),
        (Then::Type(Input::End) | Then::Hide(_) | Then::Wait, State::Ended(_)) => (
            Kind::ExitedEarly,
            " when it should have waited for input".into(),
        ),
        (Then::Type(input), State::Ended(_)) => (
            Kind::ExitedEarly,
            format!(" before it read {}", markup::typed(input)),
        ),
        (Then::Exit(_) | Then::Signal(_), State::Waiting) => {
            (Kind::StillWaiting, " when it should have ended".into())
        }
        (&Then::Exit(Some(wanted)), State::Ended(Status::Code(code))) if code != wanted => {
            (Kind::WrongStatus, format!(", not {wanted}"))
        }
        _ => return differs(),
    };
    Some((kind, format!("the program {}{instead}", reply.state)))
}
