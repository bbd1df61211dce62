//! Gives a session its secrets, its scores and the UART.

use guess_cli::game::{Bounds, Event, Host, Outcome, PAUSE_MILLIS, Pin, Secrets, Table, Wording};
use guess_cli::text;

use crate::chacha::ChaCha8;
use crate::command::{Command, Scores};
use crate::printer::Printer;
use crate::{Board, seed, store};

pub struct BoardHost<'a, B> {
    pub out: &'a mut Printer<B>,
    wording: Wording,
    secrets: Secrets<'a, ChaCha8>,
    table: Table,
    stored: bool,
    pauses: bool,
    /// The session is counted at its first answer, when the player starts to
    /// learn the secret. Merely opening the port thus writes nothing.
    uncounted: bool,
}

impl<'a, B: Board> BoardHost<'a, B> {
    #[inline(never)]
    pub fn new(command: &Command<'a>, out: &'a mut Printer<B>) -> Self {
        let pin = command.options.pin;
        let mut host = Self {
            wording: Wording::new(&command.options),
            secrets: Secrets::new(pin.unwrap_or_else(|| Pin::Seed(seed::fresh(&mut out.board)))),
            table: Table::default(),
            stored: matches!(command.scores, Some(Scores::Eeprom | Scores::Erase)),
            pauses: pin.is_none(),
            uncounted: pin.is_none() && command.scores != Some(Scores::Memory),
            out,
        };
        match command.scores {
            Some(Scores::Eeprom) => host.table = store::load(&mut host.out.board),
            Some(Scores::Erase) => host.save(),
            Some(Scores::Memory) | None => {}
        }
        host
    }

    fn save(&mut self) {
        if self.stored && store::save(&mut self.out.board, &self.table).is_err() {
            let text = text!("the EEPROM is worn out; these scores will be lost at a reset");
            self.out.error_text(text);
        }
    }
}

impl<B: Board> Host for BoardHost<'_, B> {
    #[inline(never)]
    fn secret(&mut self, bounds: Bounds) -> i64 {
        self.secrets.next(bounds)
    }

    #[inline(never)]
    fn record(&mut self, _: Bounds, outcome: Outcome) -> Table {
        if let Outcome::Won { score } = outcome {
            self.table.add(score);
            self.save();
        }
        self.table
    }

    #[inline(never)]
    fn emit(&mut self, event: Event<'_>) {
        match event {
            Event::Answered(_) if self.uncounted => {
                self.uncounted = false;
                seed::count_session(&mut self.out.board);
            }
            Event::Paused if self.pauses => self.out.board.pause(PAUSE_MILLIS),
            _ => {}
        }
        self.wording.write(&event, self.out);
    }
}
