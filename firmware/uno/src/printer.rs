//! Text on its way to the UART.

use guess_cli::game::{Out, Text};
use guess_cli::text;

use crate::Board;

/// Ends lines in CRLF, as serial terminals expect.
pub struct Printer<B> {
    pub board: B,
    mid_line: bool,
}

impl<B: Board> Printer<B> {
    pub fn new(board: B) -> Self {
        Self {
            board,
            mid_line: false,
        }
    }

    /// Writes an error on a line of its own, even after a prompt.
    pub fn error(&mut self, write: impl FnOnce(&mut Self)) {
        self.begin_error();
        write(self);
        self.byte(b'\n');
    }

    pub fn error_text(&mut self, text: Text) {
        self.error(|out| out.text(text));
    }

    fn begin_error(&mut self) {
        if self.mid_line {
            self.byte(b'\n');
        }
        self.text(text!("error: "));
    }
}

impl<B: Board> Out for Printer<B> {
    #[inline(never)]
    fn byte(&mut self, byte: u8) {
        self.mid_line = byte != b'\n';
        if !self.mid_line {
            self.board.send(b'\r');
        }
        self.board.send(byte);
    }
}
