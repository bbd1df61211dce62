//! Finds the typed parts of a sample run by trying them on the program.

use anyhow::Result;

use super::Draft;
use super::sample::{Agreement, Candidate, Sample, line_at};
use crate::program::{Input, Program, Reply, State, Status, Taken};
use crate::transcript::running::Running;
use crate::transcript::{Local, PlayOptions, Target, Then, markup};

/// A wrong answer may show only this many replies later.
const DOUBTED: usize = 2;
/// The most times that the program is started again without getting further.
const MOST_RUNS: usize = 30;

/// A reply that agrees with the sample, after which the program waits.
struct Step {
    reply: Reply,
    /// The program hid the answer before this reply.
    hid: bool,
    /// Characters in common, up to its end.
    count: usize,
    at: usize,
    /// The last is the answer that is being tried.
    candidates: Vec<Candidate>,
}

/// The furthest that the two have agreed.
struct Best {
    count: usize,
    /// A dialogue that may do, or where the two part.
    result: Result<Draft, String>,
}

/// The dialogue, or else a message that shows where the sample and the program part.
/// `prepare` gives the program with its files as they were.
pub fn from_sample<'a>(
    sample: &Sample,
    options: &PlayOptions,
    prepare: impl Fn() -> Result<Local<'a>>,
) -> Result<Result<Draft, String>> {
    let (mut steps, mut best) = (Vec::<Step>::new(), None::<Best>);
    let (mut runs, mut deepest) = (0, 0);
    loop {
        let local = prepare()?;
        let mut program = local.run(options)?;
        let Some(mut reply) = repeat(&mut program, &steps)? else {
            let advice = "It prints something else each time: give it a seed, or pass --fix-chance";
            let best = best.expect("a second run follows a first");
            return Ok(best
                .result
                .map_err(|parting| format!("{parting}\n{advice}")));
        };
        loop {
            let (text, hid) = (text_of(&reply), program.taken().hidden);
            let last = steps.last();
            let tried = last.and_then(|last| last.candidates.last());
            let start = tried.map_or_else(|| sample.start_of(&text), |tried| tried.reply_at);
            let agreement = sample.compare(start, &text);
            let Agreement {
                end, differs_at, ..
            } = agreement;
            let count = agreement.count + last.map_or(0, |last| last.count);
            let (is_over, waits) = (sample.is_over(end), reply.state == State::Waiting);
            let is_stopped = matches!(reply.state, State::Stopped(_));
            if differs_at.is_none() && is_over && !is_stopped {
                return Ok(Ok(draft(&steps, &reply, hid, &local)?));
            }
            if differs_at.is_none() && waits && last.is_none_or(|last| last.at < end) {
                let mut candidates = sample.candidates(end, &text);
                candidates.reverse();
                if let Some(first) = candidates.last() {
                    program.send(&first.input)?;
                    steps.push(Step {
                        reply,
                        hid,
                        count,
                        at: end,
                        candidates,
                    });
                    reply = program.reply()?;
                    continue;
                }
            }
            if best.as_ref().is_none_or(|best| best.count < count) {
                // A sample often stops short of the next prompt.
                let is_prompt = differs_at.is_some_and(|at| !text[at..].contains('\n'));
                let result = match is_over && waits && is_prompt {
                    true => Ok(draft(&steps, &reply, hid, &local)?),
                    false => Err(parting(sample, agreement, &reply, tried)),
                };
                (best, runs, deepest) = (Some(Best { count, result }), 0, steps.len());
            }
            break;
        }
        while let Some(last) = steps.last_mut() {
            last.candidates.pop();
            if !last.candidates.is_empty() {
                break;
            }
            steps.pop();
        }
        runs += 1;
        if steps.is_empty() || steps.len() + DOUBTED < deepest || runs > MOST_RUNS {
            return Ok(best.expect("a run ends in a result").result);
        }
    }
}

/// Types the answers so far, and gives the reply to the last. `None` if an earlier one changed.
fn repeat(program: &mut Running, steps: &[Step]) -> Result<Option<Reply>> {
    for (step, input) in answered(steps) {
        let Reply { output, state } = program.reply()?;
        if output != step.reply.output || state != State::Waiting {
            return Ok(None);
        }
        program.send(input)?;
    }
    Ok(Some(program.reply()?))
}

fn answered(steps: &[Step]) -> impl Iterator<Item = (&Step, &Input)> {
    (steps.iter()).filter_map(|step| Some((step, &step.candidates.last()?.input)))
}

/// As it would be copied from a screen.
fn text_of(reply: &Reply) -> String {
    anstream::adapter::strip_str(&String::from_utf8_lossy(&reply.output)).to_string()
}

fn draft(steps: &[Step], last: &Reply, hid: bool, local: &Local<'_>) -> Result<Draft> {
    let taken = |hidden| Taken {
        hidden,
        left_over: 0,
    };
    let mut draft = Draft::default();
    draft.folders = local.folders();
    for (step, input) in answered(steps) {
        let then = Then::Type(input.clone());
        draft.push(step.reply.output.clone(), then, taken(step.hid))?;
    }
    let then = match last.state {
        State::Ended(Status::Code(code)) => Then::Exit(Some(code)),
        State::Ended(Status::Signal(signal)) => Then::Signal(signal),
        State::Waiting | State::Stopped(_) => Then::Wait,
    };
    draft.push(last.output.clone(), then, taken(hid))?;
    Ok(draft)
}

fn parting(
    sample: &Sample,
    agreement: Agreement,
    reply: &Reply,
    tried: Option<&Candidate>,
) -> String {
    let (place, line) = sample.line_after(agreement.end);
    let after = tried.map(|tried| format!(", after {}", markup::typed(&tried.input)));
    let printed = match agreement.differs_at {
        Some(at) => line_at(&text_of(reply), at).chars().take(400).collect(),
        None => format!("(it {})", reply.state),
    };
    format!(
        "{place}: the sample and the program part here{}\n  sample:  {}\n  program: {printed}",
        after.unwrap_or_default(),
        line.unwrap_or("(it ends)")
    )
}
