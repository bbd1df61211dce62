//! `guess-sim --serial`, as programs other than `guess` use a port.

use std::fs::File;
use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, Stdio};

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

#[test]
fn the_first_to_open_the_port_resets_the_board_and_a_second_does_not() {
    let mut command = simulator(&ELF);
    let mut running = Running(
        command
            .arg("--serial")
            .stdout(Stdio::piped())
            .spawn()
            .unwrap(),
    );
    let mut lines = BufReader::new(running.0.stdout.take().unwrap()).lines();
    let path = lines.next().unwrap().unwrap();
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
