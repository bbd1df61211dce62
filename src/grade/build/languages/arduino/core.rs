//! The Arduino core, which is compiled when the first sketch needs it.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, io};

use crate::grade::build::error::{BuildError, Lack};
use crate::grade::build::job::Job;

const DEBIAN_CORE: &str = "/usr/share/arduino/hardware/arduino/avr";

/// The IDE's flags for an Uno, less link-time optimisation: the simulator looks
/// for `Serial`'s functions by name. Debian's core needs `DECIMAL_DIG`.
const FLAGS: &str = "-mmcu=atmega328p -Os -w -ffunction-sections -fdata-sections -fpermissive \
    -fno-exceptions -fno-threadsafe-statics -std=gnu++11 -DF_CPU=16000000L -DARDUINO=10807 \
    -DARDUINO_AVR_UNO -DARDUINO_ARCH_AVR -DDECIMAL_DIG=__DECIMAL_DIG__";

const LINK: [&str; 3] = [
    "{support}/arduino/core.a",
    "-Wl,--gc-sections,--wrap=random,--wrap=rand,--wrap=delay",
    "-lm",
];

/// Gives a sketch's build the core's flags, headers and library.
pub fn link_with(job: &mut Job<'_, '_>) -> Result<(), BuildError> {
    let folder = env::var_os("GUESS_ARDUINO_CORE").map_or(DEBIAN_CORE.into(), PathBuf::from);
    let missing = |error: io::Error| {
        BuildError::Lacks(Lack {
            what: "the Arduino core".into(),
            install: Some("apt install arduino-core-avr".into()),
            message: format!(
                "sketches need the Arduino core, but {}: {error}; install arduino-core-avr, \
                 or set GUESS_ARDUINO_CORE to a core's folder",
                folder.display()
            ),
        })
    };
    let real = fs::canonicalize(&folder).map_err(missing)?;
    let entries = fs::read_dir(real.join("cores/arduino")).map_err(missing)?;
    let includes = ["cores/arduino", "variants/standard", "libraries/EEPROM/src"];
    let includes = includes.map(|include| format!("-I{}", real.join(include).display()));
    let flags: Vec<_> = FLAGS.split(' ').map(String::from).chain(includes).collect();
    job.sandbox.support.make_once("Arduino core", |support| {
        let paths = entries.flatten().map(|entry| entry.path());
        compile(paths, &flags, &support.join("arduino"))
    })?;
    job.sandbox.add_readable(&[real]);
    job.add_arguments(&flags);
    job.add_arguments(&LINK);
    Ok(())
}

fn compile(
    paths: impl Iterator<Item = PathBuf>,
    flags: &[String],
    folder: &Path,
) -> Result<(), BuildError> {
    let is_source = |path: &PathBuf| {
        path.extension()
            .is_some_and(|end| end == "c" || end == "cpp")
    };
    let sources: Vec<_> = paths
        .filter(is_source)
        .chain(["draws.c", "delay.c"].map(PathBuf::from))
        .collect();
    let objects = sources
        .iter()
        .filter_map(|source| Some(Path::new(source.file_name()?).with_extension("o")));
    run(
        Command::new("avr-gcc").arg("-c").args(flags).args(&sources),
        folder,
    )?;
    run(
        Command::new("avr-ar").args(["rcs", "core.a"]).args(objects),
        folder,
    )
}

fn run(command: &mut Command, folder: &Path) -> Result<(), BuildError> {
    let cause = match command.current_dir(folder).output() {
        Ok(output) if output.status.success() => return Ok(()),
        Ok(output) => String::from_utf8_lossy(&output.stderr).into_owned(),
        Err(error) => error.to_string(),
    };
    Err(BuildError::Trouble(format!(
        "{} could not build the Arduino core: {cause}",
        command.get_program().display()
    )))
}
