//! `guess record`.

use std::path::{self, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use clap::Args;
use guess_cli::game::Key;

use super::check::Subject;
use super::play::PlayOptions;
use crate::printable::{complain, tell};
use crate::program::interrupt;
use crate::transcript::{self, Draft, Local, Sample, Setup, Spacing, Transcript, Verdict};
use crate::{Exit, files, play};

const EXAMPLES: &str = "\
Examples:
  guess record win.transcript --mode classic              Play, and keep the dialogue
  guess record game.transcript -- ./game < input          Record any program
  guess record wump.transcript --fix-chance -- wump       Record a random one
  guess record game.transcript --from run.txt -- ./game   Mark up a handout's sample run

Ctrl-D ends the input, and Ctrl-] stops the recording at a prompt. Ctrl-C goes to a
command; in our own game it abandons the recording.";

#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub struct Record {
    /// The transcript to write
    file: PathBuf,

    /// Replace the file if it exists
    #[arg(long)]
    force: bool,

    /// Fix the program's random numbers and clock, here and in `guess check` [default seed: 1]
    #[arg(long, value_name = "SEED", num_args = 0..=1, require_equals = true)]
    #[arg(default_missing_value = "1", requires = "command")]
    fix_chance: Option<u32>,

    /// Take the input from a sample run, in which nothing marks what was typed
    #[arg(long, value_name = "SAMPLE")]
    from: Option<PathBuf>,

    /// Run the program in a fresh folder, with a copy of this file or folder
    #[arg(long = "file", value_name = "PATH", requires = "command")]
    files: Vec<String>,

    /// Give the program this variable
    #[arg(long, value_name = "NAME=VALUE", value_parser = transcript::variable, requires = "command")]
    env: Vec<(String, String)>,

    #[command(flatten)]
    options: PlayOptions,

    #[command(flatten)]
    subject: Subject,
}

impl Record {
    pub fn run(self) -> Result<Exit> {
        interrupt::catch()?;
        let options = self.play_options()?;
        // Better to say so now than after the whole game has been typed.
        let taken = self.check_file()?;
        let setup = self.setup()?;
        // Our own game needs nothing newer, and so its transcripts suit a board.
        let is_plain = self.subject.command.is_empty() && !setup.ignore_colour;
        let version = if is_plain { 1 } else { 2 };
        let mut header = format!("@transcript {version}\n{setup}");
        if !options.0.is_empty() {
            header += &format!("@options {options}\n");
        }

        let (runner, typing) = (self.subject.runner(), transcript::typing_in(version));
        let prepare = || runner.prepare(&self.file, &setup, typing, false);
        let (draft, trouble) = match &self.from {
            None => transcript::record(&prepare()?, &options, typing)?,
            Some(path) => match transcript::from_sample(&Sample::read(path)?, &options, prepare)? {
                Ok(draft) => (draft, None),
                Err(parting) => {
                    complain("error", parting);
                    return Ok(Exit::Failed);
                }
            },
        };
        if let Some(trouble) = trouble {
            ensure!(
                !draft.is_empty() && !interrupt::was_ctrl_c(),
                "{trouble:#}; nothing was recorded"
            );
            complain(
                "\nerror",
                format_args!("{trouble:#}; the transcript stops where it last waited"),
            );
            // Half a recording does not replace a whole one.
            let path = self
                .file
                .with_added_extension(if taken { "partial" } else { "" });
            save(&draft, &header, &setup, &path)?;
            interrupt::check()?;
            return Ok(Exit::Trouble);
        }
        let text = save(&draft, &header, &setup, &self.file)?;
        if self.from.is_some() {
            tell(format_args!("Found as typed: {}", draft.inputs()));
        }
        match setup.chance {
            Some(_) => self.confirm_chance(&text, prepare()?),
            None => Ok(Exit::Done),
        }
    }

    fn play_options(&self) -> Result<transcript::PlayOptions> {
        let pinned = self.options.validate()?.pin.is_some();
        let given = self.options.given();
        let mut options: Vec<_> = given
            .map(|(key, value)| (key, value.to_lowercase()))
            .collect();
        if !pinned && self.subject.command.is_empty() {
            options.push((Key::Seed, play::fresh_seed()?.to_string()));
        }
        Ok(transcript::PlayOptions(options))
    }

    /// Tells whether there is a recording to replace.
    fn check_file(&self) -> Result<bool> {
        let name = self.file.display();
        let taken = self.file.metadata().is_ok_and(|file| file.len() != 0);
        ensure!(!self.file.is_dir(), "{name} is a folder; name a file");
        ensure!(
            self.force || !taken,
            "{name} exists; choose another name, or pass --force"
        );
        let has_folder = path::absolute(&self.file)?
            .parent()
            .is_some_and(|folder| folder.is_dir());
        ensure!(
            has_folder,
            "the folder for {name} does not exist; create it first"
        );
        Ok(taken)
    }

    fn setup(&self) -> Result<Setup> {
        let Subject {
            command,
            timeout,
            ignore_colour,
        } = &self.subject;
        Ok(Setup {
            env: self.env.clone(),
            timeout: timeout.filter(|_| !command.is_empty()),
            chance: self.fix_chance,
            ignore_colour: *ignore_colour,
            ..transcript::command_setup(&self.file, command, &self.files)?
        })
    }

    /// Only a second run shows whether the program has some chance that we do not fix.
    fn confirm_chance(&self, text: &str, mut program: Local<'_>) -> Result<Exit> {
        // A seed from the real clock would be the same within a second.
        std::thread::sleep(Duration::from_secs(1));
        let transcript = Transcript::parse(self.file.display(), text)?;
        let verdict = transcript::verify(&transcript, &mut program, Spacing::Exact)?;
        let Verdict::Failed(failure) = verdict else {
            return Ok(Exit::Done);
        };
        let (line, excerpt) = (failure.line, failure.plain_excerpt());
        let message = format!(
            "the program escapes --fix-chance: a second run differs at line {line}; \
             give it a seed of its own, or write [..] for what varies\n{excerpt}"
        );
        complain("warning", message.trim_end());
        Ok(Exit::Failed)
    }
}

fn save(draft: &Draft, header: &str, setup: &Setup, path: &path::Path) -> Result<String> {
    let name = path.display();
    let (text, hidden) = draft.spell(header, setup.ignore_colour);
    files::replace(path, text.as_bytes()).with_context(|| format!("cannot write {name}"))?;
    tell(format_args!("Recorded {name}."));
    for line in hidden {
        let message = "the program hid what was typed here, but the file holds it as plain text";
        complain("warning", format_args!("{name}:{line}: {message}"));
    }
    if let Some(signal) = draft.signal() {
        let message = format!("{signal} ended the program, and the transcript expects that");
        complain("warning", message);
    }
    Ok(text)
}
