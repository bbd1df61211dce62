//! Plays transcripts to our firmware, over a serial port.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use guess_cli::game::Mode;
use guess_cli::game::wire::{self, BAUD, MAX_COMMAND, Mark, QUEUE_SIZE};

use super::{PlayOptions, Target, Then, Transcript};
use crate::program::{Excess, Input, Port, Program, Reply, State, Status};

const BANNER: &[u8] = b"Welcome to the Number Guessing Game!\n";

/// Allowed on top of the time for a reply, for the bootloader.
const BOOT: Duration = Duration::from_secs(2);

/// The original sketch has the same banner, and would take any digits here for
/// guesses, which might win and change its scores.
const GREETING: &[u8] = b"!scores=memory marks=true\n";

/// A board, which serves one transcript after another.
pub struct Board {
    path: PathBuf,
    timeout: Duration,
    may_erase: bool,
    /// `None` when the board's state is unknown, and it must be reset.
    port: Mutex<Option<Port>>,
}

impl Board {
    pub fn connect(path: &Path, timeout: Duration, may_erase: bool) -> Result<Self> {
        Ok(Self {
            path: path.to_owned(),
            timeout,
            may_erase,
            port: Mutex::new(Some(reset(path, timeout)?)),
        })
    }

    pub fn target(&self, transcript: &Transcript) -> impl Target + use<'_> {
        let sessions = transcript.sessions.iter();
        Visit {
            board: self,
            port: self.port.lock().expect("a check has panicked"),
            keeps_scores: sessions.filter(|run| shows_scores(&run.options)).count() > 1,
            started: false,
            erased: false,
        }
    }
}

fn reset(path: &Path, timeout: Duration) -> Result<Port> {
    let greet = || {
        let mut port = Port::open(path, BAUD)?;
        let time = timeout.saturating_add(BOOT);
        ensure!(
            port.read_until(&mut Vec::new(), time, |text| text.ends_with(BANNER))?,
            "no banner came within {time:?}; flash the firmware, and close other programs on the port"
        );
        port.write(GREETING)?;
        ensure!(
            read_reply(&mut port, &mut Vec::new(), timeout)? == State::Waiting,
            "it does not answer a ! line, so it may hold the original sketch; flash our firmware"
        );
        Ok(port)
    };
    greet().with_context(|| format!("cannot use the board on {}", path.display()))
}

/// One transcript's use of the board.
struct Visit<'a> {
    board: &'a Board,
    port: MutexGuard<'a, Option<Port>>,
    /// Scores must outlive a restart, so they go in the EEPROM.
    keeps_scores: bool,
    started: bool,
    erased: bool,
}

impl Target for Visit<'_> {
    fn obstacle(&self, transcript: &Transcript) -> Option<String> {
        if !transcript.setup.command.is_empty() {
            return Some("it names a command of its own".into());
        } else if let Some(feature) = transcript.beyond_lines() {
            return Some(format!("it uses {feature}, which a board cannot be given"));
        }
        for session in &transcript.sessions {
            let options = &session.options;
            let ending = session.turns.last().map(|turn| &turn.then);
            if let Some(Then::Signal(_)) = ending {
                return Some("it expects a signal, and a board has none".into());
            } else if let Some(Then::Exit(Some(status @ 1..))) = ending {
                return Some(format!(
                    "it expects exit status {status}, and a board has none"
                ));
            } else if command(options, "memory").len() > MAX_COMMAND {
                return Some(format!(
                    "its options overflow the board's {MAX_COMMAND}-byte ! line"
                ));
            } else if self.keeps_scores && shows_scores(options) && !is_stored(options) {
                return Some("across a restart, a board keeps scores only for 1 to 100".into());
            }
        }
        (self.keeps_scores && !self.board.may_erase)
            .then(|| "its restart needs the board's stored scores; pass --erase-scores".into())
    }

    fn start(&mut self, options: &PlayOptions) -> Result<Box<dyn Program + '_>> {
        // A port must be closed before opening it is a reset.
        let restart = std::mem::replace(&mut self.started, true);
        let port = self.port.take().filter(|_| !restart);
        *self.port = Some(port.map_or_else(|| reset(&self.board.path, self.board.timeout), Ok)?);
        let scores = if !(self.keeps_scores && is_stored(options)) {
            "memory"
        } else if std::mem::replace(&mut self.erased, true) {
            "eeprom"
        } else {
            "erase"
        };
        Ok(Box::new(Run {
            port: &mut self.port,
            timeout: self.board.timeout,
            unsent: vec![format!("!{}\n", command(options, scores)).into()],
        }))
    }
}

fn command(options: &PlayOptions, scores: &str) -> String {
    format!("{options} scores={scores} marks=true")
}

fn shows_scores(options: &PlayOptions) -> bool {
    options
        .validate()
        .is_ok_and(|options| options.mode() == Mode::Leaderboard)
}

fn is_stored(options: &PlayOptions) -> bool {
    options
        .validate()
        .is_ok_and(|options| wire::is_stored(&options))
}

/// One session on the board.
struct Run<'a> {
    port: &'a mut Option<Port>,
    timeout: Duration,
    /// Each goes once the board has dealt with the one before.
    unsent: Vec<Vec<u8>>,
}

impl Program for Run<'_> {
    fn send(&mut self, input: &Input) -> io::Result<()> {
        self.unsent = match input {
            Input::Line(text) => pieces(text),
            Input::End => vec![vec![wire::END_OF_INPUT]],
            Input::Key(_) | Input::Interrupt => return Err(io::ErrorKind::Unsupported.into()),
        };
        Ok(())
    }

    fn reply(&mut self) -> io::Result<Reply> {
        let mut port = self.port.take().ok_or(io::ErrorKind::NotConnected)?;
        let (mut output, mut state) = (Vec::new(), State::Waiting);
        for piece in self.unsent.drain(..) {
            port.write(&piece)?;
            state = read_reply(&mut port, &mut output, self.timeout)?;
            if let State::Stopped(_) = state {
                return Ok(Reply { output, state });
            }
        }
        *self.port = Some(port);
        Ok(Reply { output, state })
    }
}

/// Adds the board's output, up to its next mark, to `output`.
fn read_reply(port: &mut Port, output: &mut Vec<u8>, time: Duration) -> io::Result<State> {
    let state_after = |text: &[u8]| match *text.last()? {
        byte if byte == Mark::Waiting as u8 => Some(State::Waiting),
        byte if byte == Mark::Ended as u8 => Some(State::Ended(Status::Code(0))),
        byte if byte == Mark::Failed as u8 => Some(State::Ended(Status::Code(2))),
        _ => None,
    };
    port.read_until(output, time, |text| state_after(text).is_some())?;
    let state = state_after(output).inspect(|_| output.truncate(output.len() - 1));
    if let Some(start) = output.iter().position(|&byte| byte == Mark::Started as u8) {
        output.drain(..=start);
    }
    Ok(state.unwrap_or(State::Stopped(Excess::Time(time))))
}

/// The answers of a typed line, as lines that the board takes for nothing else:
/// none starts with `!`, holds a CR, or has more answers than its queue can keep.
fn pieces(text: &[u8]) -> Vec<Vec<u8>> {
    let (mut pieces, mut piece) = (Vec::new(), Vec::new());
    for word in text.split_inclusive(|byte| matches!(byte, b' ' | b'\t'..=b'\r')) {
        if !piece.is_empty() && piece.len() + word.len() >= QUEUE_SIZE {
            pieces.push(std::mem::take(&mut piece));
        }
        if piece.is_empty() && word.starts_with(b"!") {
            piece.push(b' ');
        }
        piece.extend(
            word.iter()
                .map(|&byte| if byte == b'\r' { b' ' } else { byte }),
        );
    }
    pieces.push(piece);
    pieces.iter_mut().for_each(|piece| piece.push(b'\n'));
    pieces
}
