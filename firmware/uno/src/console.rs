//! The dialogue on the serial line: sessions, and the `!` lines between them.

use guess_cli::game::wire::{END_OF_INPUT, Mark, QUEUE_SIZE};
use guess_cli::game::{EndReason, OptionError, Out, RunTooLong, Scanner, Session};
use guess_cli::text;

use crate::command::{Command, Line};
use crate::host::BoardHost;
use crate::printer::Printer;
use crate::{Board, Received};

/// Starts with the leaderboard game, as the original sketch does.
pub fn run(board: impl Board) -> ! {
    let mut out = Printer::new(board);
    let (mut current, mut next) = (Line::EMPTY, Line::EMPTY);
    let (mut current, mut next) = (&mut current, &mut next);
    current.text(text!("mode=leaderboard"));
    loop {
        let Ok(command) = &current.parse() else {
            unreachable!("only a line that parses ends a session")
        };
        play(command, next, &mut out);
        core::mem::swap(&mut current, &mut next);
    }
}

/// Plays one session, and returns when `next` holds a good `!` line.
fn play<'a, B: Board>(command: &Command<'a>, next: &mut Line, out: &'a mut Printer<B>) {
    if command.marks {
        out.board.send(Mark::Started as u8);
    }
    let host = &mut BoardHost::new(command, out);
    let session = &mut Session::start(&command.options, host);
    let mut failed = false;
    loop {
        failed = failed || report_failure(session, host.out);
        if command.marks {
            host.out.board.send(match session.ended() {
                None => Mark::Waiting,
                Some(_) if failed => Mark::Failed,
                Some(_) => Mark::Ended,
            } as u8);
        }
        match host.out.board.receive() {
            Received::Byte(b'!') => {
                if read_command(next, host.out) {
                    return;
                }
            }
            first => answer_line(first, session, host),
        }
    }
}

#[inline(never)]
fn answer_line<B: Board>(first: Received, session: &mut Session, host: &mut BoardHost<'_, B>) {
    let mut scanner = Scanner::default();
    let mut received = first;
    while let Received::Byte(byte) = received {
        let last = byte == END_OF_INPUT;
        match scanner.push(if last { b'\n' } else { byte }) {
            Ok(None) => {}
            Ok(Some(answer)) => session.answer(answer, host),
            Err(RunTooLong) => session.stop(EndReason::RunTooLong, host),
        }
        if last {
            return session.stop(EndReason::EndOfInput, host);
        } else if byte == b'\n' {
            return;
        }
        received = host.out.board.receive();
    }
    // The start of an answer that the gap cut short goes with the scanner.
    report_gap(host.out);
}

/// Reads the rest of a `!` line. If it is no good, says why and returns false.
#[inline(never)]
fn read_command(line: &mut Line, out: &mut Printer<impl Board>) -> bool {
    line.clear();
    loop {
        match out.board.receive() {
            Received::Byte(b'\n' | END_OF_INPUT) => break,
            Received::Byte(byte) => line.byte(byte),
            Received::Gap => {
                report_gap(out);
                return false;
            }
        }
    }
    let command = &line.parse();
    if let Err(error) = command {
        out.error(|out| error.write(out));
    }
    command.is_ok()
}

fn report_gap(out: &mut Printer<impl Board>) {
    out.error(|out| {
        out.text(text!(
            "some input was lost; use 9600 baud, and send at most "
        ));
        out.unsigned(QUEUE_SIZE as u64);
        out.text(text!(" bytes ahead of the game"));
    });
}

/// Tells whether the session has ended in an error, and if so says which.
#[inline(never)]
fn report_failure(session: &Session, out: &mut Printer<impl Board>) -> bool {
    match session.ended() {
        Some(EndReason::RunTooLong) => out.error_text(text!(
            "the input ran on with no white space; send a ! line to start again"
        )),
        Some(EndReason::SecretOutOfRange { secret, bounds }) => {
            let error = OptionError::SecretOutOfRange { secret, bounds };
            out.error(|out| error.write(text!(""), out));
        }
        _ => return false,
    }
    true
}
