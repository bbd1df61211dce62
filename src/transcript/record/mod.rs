//! Writes a transcript of a dialogue as it takes place, or of a sample run.

mod command;
mod draft;
mod keyboard;
mod live;
mod piped;
mod sample;
mod search;

use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

use anyhow::{Result, bail};

pub use command::command_setup;
pub use draft::Draft;
pub use sample::Sample;
pub use search::from_sample;

use super::running::Running;
use super::{Local, PlayOptions, Target, Then};
use crate::printable::complain;
use crate::program::{Input, Modes, Program, State, Status, Taken, Typing};

/// Where the input comes from. It also shows the dialogue.
trait Answers {
    /// For a program that waits. `None` stops the recording there.
    fn next(&mut self, modes: &Modes) -> Result<Option<Input>>;

    /// Is told of a reply that has taken this long so far, and says whether to cut it short.
    fn interrupts(&mut self, output: &[u8], busy: Duration) -> bool;

    /// Is told of a whole reply, and of what became of the input before it.
    fn replied(&mut self, output: &[u8], taken: Taken);
}

/// Passes standard input to the program and shows its replies. With the draft comes the
/// error that cut it short, if one did. It then stops where the program last waited.
pub fn record(
    local: &Local<'_>,
    options: &PlayOptions,
    expected: &[String],
) -> Result<(Draft, Option<anyhow::Error>)> {
    let takes_keys = local.typing() == Typing::Echoed;
    let mut answers: Box<dyn Answers> = match io::stdin().is_terminal() {
        true => Box::new(live::Live::new(takes_keys)?),
        false => Box::new(piped::Piped::new(takes_keys)),
    };
    let mut draft = Draft::default();
    let trouble = converse(&mut local.run(options)?, &mut *answers, &mut draft).err();
    if trouble.is_some() {
        draft.stop_at_last_wait();
    }
    draft.folders = local.folders();
    for name in expected.iter().filter(|_| trouble.is_none()) {
        // What was typed is worth keeping without it.
        match local.file(name) {
            Ok(Some(text)) => draft.files.push((name.clone(), text)),
            Ok(None) => complain(
                "warning",
                format_args!("the program left no {name}, so none is expected"),
            ),
            Err(error) => complain("warning", format_args!("{error:#}, so it is not expected")),
        }
    }
    Ok((draft, trouble))
}

fn converse(program: &mut Running, answers: &mut dyn Answers, draft: &mut Draft) -> Result<()> {
    let mut input_ended = false;
    loop {
        let (start, mut interrupted) = (Instant::now(), false);
        let reply = program.reply_until(&mut |output, _| {
            interrupted = answers.interrupts(output, start.elapsed());
            interrupted
        })?;
        let taken = program.taken();
        let then = match reply.state {
            State::Waiting if interrupted => Then::Type(Input::Interrupt),
            State::Waiting => Then::Wait,
            State::Ended(Status::Code(code)) => Then::Exit(Some(code)),
            // Many programs cannot take the end of input. The dialogue up to it is still good.
            state if input_ended => {
                let message = format!(
                    "at the end of input the program {state}; the transcript stops before that"
                );
                complain("\nwarning", message);
                draft.stop_at_last_wait();
                return Ok(());
            }
            State::Ended(Status::Signal(signal)) => Then::Signal(signal),
            state => bail!("the program {state}"),
        };
        answers.replied(&reply.output, taken);
        draft.push(reply.output, then, taken)?;
        if reply.state != State::Waiting || input_ended {
            return Ok(());
        }
        let input = if interrupted {
            Input::Interrupt
        } else {
            let modes = program.process().modes()?;
            let Some(input) = answers.next(&modes)? else {
                return Ok(());
            };
            draft.answer(input.clone(), modes.echoes());
            input
        };
        input_ended = input == Input::End;
        program.send(&input)?;
    }
}

/// The recording matters more than showing it, so a closed pipe does not stop it.
fn show(bytes: &[u8]) {
    let mut out = io::stdout().lock();
    let _ = out.write_all(bytes).and_then(|()| out.flush());
}
