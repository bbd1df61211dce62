//! Asks a teacher at the terminal what the handout requires.

use anyhow::{Result, bail};
use rustyline::error::ReadlineError;
use rustyline::{Behavior, Config, DefaultEditor};

use crate::grade::{Choices, Guesses, Handout};
use crate::printable;

pub fn ask(choices: &Choices) -> Result<Handout> {
    // Standard output is the rubric's.
    let mut editor =
        DefaultEditor::with_config(Config::builder().behavior(Behavior::PreferTerm).build())?;
    let mut is_so = |question: &str| -> Result<bool> {
        loop {
            let prompt = format!("{} [y/N] ", printable::line(question));
            match editor.readline(&prompt) {
                Ok(line) => match &*line.trim().to_lowercase() {
                    "y" | "yes" => return Ok(true),
                    "" | "n" | "no" => return Ok(false),
                    _ => printable::tell("Type y or n. Enter alone is no."),
                },
                Err(ReadlineError::Interrupted) => {
                    // In raw mode it came as a key.
                    signal_hook::low_level::raise(signal_hook::consts::SIGINT)?;
                    bail!("interrupted");
                }
                Err(ReadlineError::Eof) => bail!(
                    "the questions were not all answered, so no rubric was made; --require answers them in a script"
                ),
                Err(error) => return Err(error.into()),
            }
        }
    };
    let mut handout = Handout::default();
    for extra in &choices.extras {
        if let Some(question) = &extra.question
            && is_so(question)?
        {
            handout.requires.push(extra.id.clone());
        }
    }
    if let Some((min, max)) = choices.range {
        handout.allows_any_range = is_so(&format!(
            "Your solution plays from {min} to {max}. May students choose their own range?"
        ))?;
    }
    if let Some(guesses) = choices.guesses {
        handout.allows_any_limit = is_so(&match guesses {
            Guesses::Exactly(limit) => format!(
                "Your solution has a limit of {limit} on guesses. May students choose another, or none?"
            ),
            _ => "Your solution allows any number of guesses. May students set a limit?".into(),
        })?;
    }
    Ok(handout)
}
