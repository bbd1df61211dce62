//! A board on the bench, with a log of all that it does.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use guess_sim::{Analog, BLANK_EEPROM, Board, EEPROM_SIZE, Event, Image, MILLISECOND};

pub type Cells = [u8; EEPROM_SIZE];

pub const BANNER: &str =
    "Welcome to the Number Guessing Game!\nGuess the number between 1 and 100.\n\n";

/// What static RAM and the stack may take together, of the chip's 2,048 bytes.
const RAM_BUDGET: usize = 1536;

pub static ELF: LazyLock<PathBuf> = LazyLock::new(|| {
    let script = Path::new(env!("CARGO_MANIFEST_DIR")).join("../build.sh");
    let output = Command::new(script)
        .output()
        .expect("cannot run firmware/build.sh");
    assert!(
        output.status.success(),
        "{}",
        String::from_utf8_lossy(&output.stderr)
    );
    String::from_utf8(output.stdout)
        .unwrap()
        .lines()
        .last()
        .unwrap()
        .into()
});

pub static IMAGE: LazyLock<Image> = LazyLock::new(|| Image::load(&ELF).unwrap());

pub fn simulator(image: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_guess-sim"));
    command.arg("--image").arg(image);
    command
}

pub struct Rig {
    pub board: Board,
    pub eeprom: Cells,
    /// The cell of each write since power-on.
    pub written: Vec<usize>,
    /// Each event since the last `say` began, and the cycle at which it came.
    pub log: Vec<(u64, Event)>,
}

impl Rig {
    pub fn blank() -> Self {
        Self::boot(BLANK_EEPROM)
    }

    pub fn boot(eeprom: Cells) -> Self {
        Self::boot_with(eeprom, Analog::Steady(512))
    }

    pub fn boot_with(eeprom: Cells, analog: Analog) -> Self {
        let board = Board::power_on(&IMAGE, &eeprom, analog);
        let mut rig = Self {
            board,
            eeprom,
            written: Vec::new(),
            log: Vec::new(),
        };
        assert_eq!(rig.say(""), BANNER);
        rig
    }

    /// Sends `text`, and returns the output up to the next fifth of a second in which
    /// nothing happens. Its lines, which must end in CRLF, are given with LF.
    pub fn say(&mut self, text: &str) -> String {
        self.say_and_wait(text, 200)
    }

    pub fn say_and_wait(&mut self, text: &str, quiet_millis: u64) -> String {
        self.log.clear();
        self.board.type_in(text.as_bytes());
        while self
            .step(self.board.now() + quiet_millis * MILLISECOND)
            .is_some()
            || self.board.backlog() != 0
        {}
        let used = IMAGE.static_ram + self.board.peak_stack();
        assert!(used <= RAM_BUDGET, "{used} bytes of RAM were used");
        let output = self.output();
        assert_eq!(output.matches('\n').count(), output.matches("\r\n").count());
        output.replace("\r\n", "\n")
    }

    fn step(&mut self, until: u64) -> Option<Event> {
        let event = self.board.run(until).unwrap()?;
        assert_ne!(event, Event::Halted);
        if let Event::Wrote { address, value } = event {
            self.eeprom[usize::from(address)] = value;
            self.written.push(address.into());
        }
        self.log.push((self.board.now(), event));
        Some(event)
    }

    fn output(&self) -> String {
        let bytes = self.log.iter().filter_map(|&(_, event)| match event {
            Event::Sent(byte) => Some(byte),
            _ => None,
        });
        String::from_utf8(bytes.collect()).unwrap()
    }

    /// Wins a leaderboard game by halving, and returns its secret and the last reply.
    pub fn win(&mut self) -> (u32, String) {
        let (mut low, mut high) = (1, 100);
        loop {
            let guess = (low + high) / 2;
            match self.say(&format!("{guess}\n")).as_str() {
                "Too Low!\n" => low = guess + 1,
                "Too High!\n" => high = guess - 1,
                reply => {
                    assert!(reply.starts_with("Correct!"), "{reply}");
                    return (guess, reply.to_owned());
                }
            }
        }
    }
}
