//! `guess record`.

use std::path::{self, Path, PathBuf};
use std::time::{Duration, UNIX_EPOCH};

use anyhow::{Context, Result, anyhow, ensure};
use clap::Args;
use guess_cli::game::Key;

use super::check::Subject;
use super::play::PlayOptions;
use crate::printable::{complain, tell};
use crate::program::interrupt;
use crate::transcript::{self, Draft, Hidden, Runner, Sample, Setup, Spacing, Transcript, Verdict};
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

    /// Replace the file if it exists. With no command, its own is recorded again
    #[arg(long)]
    force: bool,

    /// Fix the program's random numbers and clock, here and in `guess check` [default seed: 1]
    #[arg(long, value_name = "SEED", num_args = 0..=1, require_equals = true)]
    #[arg(default_missing_value = "1", requires = "command")]
    fix_chance: Option<u32>,

    /// Take the input from a sample run, in which nothing marks what was typed
    #[arg(long, value_name = "SAMPLE", conflicts_with_all = ["in_place", "expected"])]
    from: Option<PathBuf>,

    /// Copy only this file or folder, and those that the command names, for the program to run on
    #[arg(
        long = "file",
        value_name = "PATH",
        requires = "command",
        conflicts_with = "in_place"
    )]
    files: Vec<String>,

    /// Also expect this file to hold what the program leaves in it
    #[arg(long = "expect-file", value_name = "PATH", value_parser = transcript::expected_path, requires = "command")]
    expected: Vec<String>,

    /// The terminal's columns and rows [default: 80x24]
    #[arg(long, value_name = "SIZE", value_parser = transcript::terminal_size, requires = "command")]
    terminal: Option<(u16, u16)>,

    /// Give the program this variable
    #[arg(long, value_name = "NAME=VALUE", value_parser = transcript::variable, requires = "command")]
    env: Vec<(String, String)>,

    #[command(flatten)]
    options: PlayOptions,

    #[command(flatten)]
    subject: Subject,
}

/// What is recorded, from the flags and the transcript that is replaced.
struct Plan {
    setup: Setup,
    options: transcript::PlayOptions,
    /// The files whose contents are to be expected.
    expected: Vec<String>,
    version: u32,
}

impl Record {
    pub fn run(self) -> Result<Exit> {
        interrupt::catch()?;
        // Better to say so now than after the whole game has been typed.
        let taken = self.check_file()?;
        let (plan, runner) = (self.plan(taken)?, self.subject.runner());
        let prepare = || runner.prepare(&self.file, &plan.setup, plan.version, false);
        let (mut draft, trouble) = match &self.from {
            None => transcript::record(&prepare()?, &plan.options, &plan.expected)?,
            Some(path) => {
                match transcript::from_sample(&Sample::read(path)?, &plan.options, prepare)? {
                    Ok(draft) => (draft, None),
                    Err(parting) => {
                        complain("error", parting);
                        return Ok(Exit::Failed);
                    }
                }
            }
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
            save(&mut draft, &plan, &path)?;
            interrupt::check()?;
            return Ok(Exit::Trouble);
        }
        let (text, hidden) = save(&mut draft, &plan, &self.file)?;
        if self.from.is_some() {
            tell(format_args!("Found as typed: {}", draft.inputs()));
        }
        self.play_again(&text, &plan.setup, hidden)
    }

    fn plan(&self, taken: bool) -> Result<Plan> {
        let earlier = (taken && self.subject.command.is_empty()).then(|| self.earlier());
        let earlier = earlier.transpose()?.flatten();
        let is_own_game = self.subject.command.is_empty() && earlier.is_none();
        let mut plan = Plan {
            setup: self.setup()?,
            options: self.play_options(is_own_game)?,
            expected: self.expected.clone(),
            // Our own game needs nothing newer, and so its transcripts suit a board.
            version: if is_own_game && !self.subject.ignore_colour {
                1
            } else {
                transcript::VERSION
            },
        };
        if let Some(Transcript {
            setup, sessions, ..
        }) = earlier
        {
            ensure!(
                self.from.is_none() || !setup.in_place,
                "--from runs the program many times, so it cannot use the real folder; name the program after --"
            );
            plan.setup = Setup {
                in_place: setup.in_place || self.subject.in_place && setup.files.is_none(),
                timeout: self.subject.timeout.or(setup.timeout),
                ignore_colour: setup.ignore_colour || self.subject.ignore_colour,
                ..setup
            };
            if plan.options.0.is_empty() {
                plan.options = sessions[0].options.clone();
            }
            plan.expected = sessions[0]
                .files
                .iter()
                .map(|(name, _)| name.clone())
                .collect();
        }
        Ok(plan)
    }

    /// The transcript that is to be replaced, if it names its program.
    fn earlier(&self) -> Result<Option<Transcript>> {
        let unknown = "so its program is not known; name that after --";
        let earlier =
            Transcript::read(&self.file).map_err(|error| anyhow!("{error}; {unknown}"))?;
        let has_command = !earlier.setup.command.is_empty();
        ensure!(
            has_command || earlier.is_of_own_game(0),
            "{} names no command and fixes no secret of our own game, {unknown}",
            self.file.display()
        );
        Ok(has_command.then_some(earlier))
    }

    fn play_options(&self, is_own_game: bool) -> Result<transcript::PlayOptions> {
        let pinned = self.options.validate()?.pin.is_some();
        let given = self.options.given();
        let mut options: Vec<_> = given
            .map(|(key, value)| (key, value.to_lowercase()))
            .collect();
        if !pinned && is_own_game {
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
            in_place,
        } = &self.subject;
        Ok(Setup {
            env: self.env.clone(),
            timeout: timeout.filter(|_| !command.is_empty()),
            chance: self.fix_chance,
            terminal: self.terminal,
            in_place: *in_place && !command.is_empty(),
            ignore_colour: *ignore_colour,
            ..transcript::command_setup(&self.file, command, &self.files)?
        })
    }

    /// Plays the new transcript as `check` will. Only that shows whether the program repeats itself.
    fn play_again(&self, text: &str, setup: &Setup, hidden: Hidden) -> Result<Exit> {
        if setup.in_place {
            tell("It was not played again, since that would change the real folder again.");
            return Ok(Exit::Done);
        } else if !setup.command.is_empty() {
            // A seed from the clock would be the same within one second.
            let past = UNIX_EPOCH.elapsed()?.subsec_millis();
            std::thread::sleep(Duration::from_millis((1020 - past).into()));
        }
        let mut transcript = Transcript::parse(self.file.display(), text)?;
        transcript.hidden = hidden;
        let runner = match setup.command.is_empty() {
            true => self.subject.runner(),
            false => Runner::new(Vec::new(), None, false),
        };
        let mut program = runner.prepare(&self.file, setup, transcript.version, false)?;
        let verdict = transcript::verify(&transcript, &mut program, Spacing::Exact)?;
        let Verdict::Failed(failure) = verdict else {
            return Ok(Exit::Done);
        };
        let (line, excerpt) = (failure.line, failure.plain_excerpt());
        let (start, remedy, exit) = match setup.chance {
            Some(_) => (
                "the program escapes --fix-chance",
                "give it a seed of its own",
                Exit::Failed,
            ),
            None => (
                "`guess check` will fail",
                "if the program draws random numbers or reads the clock, record it again with --force --fix-chance",
                Exit::Done,
            ),
        };
        let message = format!(
            "{start}: a second run differs at line {line}; {remedy}, or write [..] for what varies\n{excerpt}"
        );
        complain("warning", message.trim_end());
        Ok(exit)
    }
}

/// Returns the text, and the hidden input that it leaves out.
fn save(draft: &mut Draft, plan: &Plan, path: &Path) -> Result<(String, Hidden)> {
    let (hidden, mut setup) = (draft.hide(&plan.setup.env), plan.setup.clone());
    setup
        .env
        .retain(|(name, _)| hidden.names().all(|own| own != name));
    let mut header = format!("@transcript {}\n{setup}", plan.version);
    if !plan.options.0.is_empty() {
        header += &format!("@options {}\n", plan.options);
    }
    let text = draft.spell(&header, setup.ignore_colour, &hidden);
    let name = path.display();
    files::replace(path, text.as_bytes()).with_context(|| format!("cannot write {name}"))?;
    tell(format_args!("Recorded {name}."));
    for variable in hidden.names() {
        tell(format_args!(
            "What the program hid is not in the file. To check it, set {variable} to what you typed."
        ));
    }
    if let Some(signal) = draft.signal() {
        let message = format!("{signal} ended the program, and the transcript expects that");
        complain("warning", message);
    }
    Ok((text, hidden))
}
