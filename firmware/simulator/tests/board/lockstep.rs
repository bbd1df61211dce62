//! The `guess-sim` binary as a console program, on the firmware and on an Arduino sketch.

use std::fs;
use std::io::{Read, Seek, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};
use std::sync::LazyLock;

use crate::rig::{ELF, simulator};

static SKETCH: LazyLock<PathBuf> = LazyLock::new(|| {
    let elf = Path::new(env!("CARGO_TARGET_TMPDIR")).join("echo.elf");
    let arduino = Path::new("/usr/share/arduino/hardware/arduino/avr");
    let includes = ["cores/arduino", "variants/standard", "libraries/EEPROM/src"];
    let core = [
        "main.cpp",
        "HardwareSerial.cpp",
        "HardwareSerial0.cpp",
        "Print.cpp",
        "Stream.cpp",
        "wiring.c",
        "wiring_analog.c",
        "hooks.c",
    ];
    let output = Command::new("avr-gcc")
        .args(["-mmcu=atmega328p", "-Os", "-DF_CPU=16000000L"])
        .args([
            "-ffunction-sections",
            "-fdata-sections",
            "-Wl,--gc-sections",
        ])
        .args(includes.map(|folder| format!("-I{}", arduino.join(folder).display())))
        .args(core.map(|file| arduino.join("cores/arduino").join(file)))
        .arg(concat!(
            env!("CARGO_MANIFEST_DIR"),
            "/tests/sketches/echo.cpp"
        ))
        .arg("-o")
        .arg(&elf)
        .output()
        .expect("avr-gcc is missing; run firmware/setup.sh");
    let errors = String::from_utf8_lossy(&output.stderr);
    assert!(
        output.status.success(),
        "is arduino-core-avr installed?\n{errors}"
    );
    elf
});

fn feed(command: &mut Command, input: &str) -> Output {
    let mut file = tempfile::tempfile().unwrap();
    file.write_all(input.as_bytes()).unwrap();
    file.rewind().unwrap();
    command.stdin(file).output().unwrap()
}

fn refusal(command: &mut Command, input: &str) -> String {
    let output = feed(command, input);
    assert_eq!(output.status.code(), Some(2));
    String::from_utf8(output.stderr).unwrap()
}

#[test]
fn neither_a_delay_nor_the_time_out_of_parse_int_is_taken_for_waiting() {
    // Were 8 sent any sooner, `parseInt` would find it and not time out.
    let output = feed(
        simulator(&SKETCH).args(["--lockstep", "--a0", "777"]),
        "7\n8\n",
    );
    assert_eq!(
        String::from_utf8(output.stdout).unwrap(),
        "777\r\ngot 7\r\ntimed out\r\ngot 8\r\ntimed out\r\n"
    );
    assert!(output.status.success());
}

#[test]
fn a0_reads_exactly_as_given() {
    for reading in ["0", "1", "512", "1022", "1023"] {
        let output = feed(simulator(&SKETCH).args(["--lockstep", "--a0", reading]), "");
        assert_eq!(output.stdout, format!("{reading}\r\n").as_bytes());
    }
}

#[test]
fn a_killed_simulator_has_already_put_its_writes_in_the_file() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let mut command = simulator(&SKETCH);
    command
        .args(["--lockstep", "--a0", "1", "--eeprom"])
        .arg(file.path());
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdin.as_mut().unwrap().write_all(b"42\n").unwrap();
    let mut reply = [0; 7];
    child
        .stdout
        .as_mut()
        .unwrap()
        .read_exact(&mut reply)
        .unwrap();
    let second = refusal(simulator(&SKETCH).arg("--eeprom").arg(file.path()), "");
    child.kill().unwrap();
    child.wait().unwrap();

    assert_eq!(&reply, b"1\r\ngot ");
    assert!(second.contains("another simulator is using it"));
    let mut expected = guess_sim::BLANK_EEPROM;
    expected[5] = 42;
    assert_eq!(fs::read(file.path()).unwrap(), expected);
}

#[test]
fn a_stray_pointer_is_reported_as_a_crash() {
    assert!(refusal(simulator(&SKETCH).arg("--lockstep"), "-1\n").contains("the program crashed"));
}

#[test]
fn a_windows_file_of_answers_never_overruns_the_firmware_and_its_end_ends_the_session() {
    let input = "\u{feff}!secret=1\r\n".to_owned() + &"101\n".repeat(60);
    let output = String::from_utf8(feed(&mut simulator(&ELF), &input).stdout).unwrap();
    assert_eq!(output.matches("101 is too big...").count(), 60);
    assert!(output.ends_with("Your winning percentage was 0.0%.\r\n"));
}

#[test]
fn a_file_that_is_no_eeprom_is_refused_and_left_alone() {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, "notes").unwrap();
    let error = refusal(simulator(&ELF).arg("--eeprom").arg(file.path()), "");
    assert!(error.contains("it has 5 bytes, not 1024"));
    assert_eq!(fs::read(&file).unwrap(), b"notes");
}

#[test]
fn a_program_for_another_machine_is_refused() {
    let host_program = Path::new(env!("CARGO_BIN_EXE_guess-sim"));
    assert!(refusal(&mut simulator(host_program), "").contains("not an ELF file for the AVR"));
}
