//! `guess-sim --serial`, as programs other than `guess` use a port.

use std::fs::File;
use std::io::{BufRead, BufReader, Read, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::fs::{Mode, OFlags};

use crate::rig::{BANNER, ELF, simulator};

struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        self.0.kill().unwrap();
        self.0.wait().unwrap();
    }
}

fn open(path: &str) -> File {
    let flags = OFlags::RDWR | OFlags::NOCTTY | OFlags::CLOEXEC;
    rustix::fs::open(path, flags, Mode::empty()).unwrap().into()
}

fn expect(port: &mut File, text: &str) {
    // The limit only turns a hang into a failure.
    let limit = Timespec {
        tv_sec: 60,
        tv_nsec: 0,
    };
    for wanted in text.replace('\n', "\r\n").bytes() {
        assert_eq!(
            poll(&mut [PollFd::new(port, PollFlags::IN)], Some(&limit)),
            Ok(1)
        );
        let mut byte = [0];
        port.read_exact(&mut byte).unwrap();
        assert_eq!(char::from(byte[0]), char::from(wanted), "in {text:?}");
    }
}

/// A simulator, and the path of its port.
fn serve(image: &Path) -> (Running, String) {
    let mut command = simulator(image);
    let mut running = Running(
        command
            .arg("--serial")
            .stdout(Stdio::piped())
            .spawn()
            .unwrap(),
    );
    let mut lines = BufReader::new(running.0.stdout.take().unwrap()).lines();
    (running, lines.next().unwrap().unwrap())
}

#[test]
fn the_first_to_open_the_port_resets_the_board_and_a_second_does_not() {
    let (_running, path) = serve(&ELF);
    for _ in 0..2 {
        let mut listener = open(&path);
        drop(open(&path));
        expect(&mut listener, BANNER);
        open(&path).write_all(b"!mode=classic secret=5\n").unwrap();
        open(&path).write_all(b"4\n").unwrap();
        let prompt = "Guess the number between 1 to 100\n";
        expect(
            &mut listener,
            &format!("{prompt}you guessed too low\n{prompt}"),
        );
    }
}

/// Debian's own build of it is 532 bytes, and overflows the boot section. Without the
/// blinking of the LED it fits.
const BUILD_OPTIBOOT: &str = "avr-gcc -Os -fno-inline-small-functions -fno-split-wide-types \
    -mmcu=atmega328p -DF_CPU=16000000L -DBAUD_RATE=115200 -DLED_START_FLASHES=0 \
    -nostartfiles -nostdlib -Wl,--section-start=.text=0x7e00,--relax,--gc-sections \
    /usr/share/arduino/hardware/arduino/avr/bootloaders/optiboot/optiboot.c -o optiboot.elf";

fn shell(command: &str, folder: &Path) {
    let status = Command::new("sh")
        .args(["-c", command])
        .current_dir(folder)
        .status();
    assert!(status.unwrap().success(), "{command}");
}

#[test]
#[ignore = "needs avrdude, and takes as long as a real upload; .ci/try-dist runs it"]
fn the_manuals_avrdude_line_flashes_a_board_that_holds_only_optiboot() {
    let folder = tempfile::tempdir().unwrap();
    shell(BUILD_OPTIBOOT, folder.path());
    let (_running, path) = serve(&folder.path().join("optiboot.elf"));

    let repository = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let manual = std::fs::read_to_string(repository.join("docs/firmware.md")).unwrap();
    let line = manual.lines().find(|line| line.starts_with("avrdude "));
    shell(&line.unwrap().replace("/dev/ttyACM0", &path), &repository);

    let mut port = open(&path);
    expect(&mut port, BANNER);
    port.write_all(b"!mode=classic secret=5\n5\n").unwrap();
    expect(
        &mut port,
        "Guess the number between 1 to 100\nYou guessed the correct number",
    );
}
