//! Building an Arduino sketch as the IDE would.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use super::sources::Source;
use crate::grade::pattern::re;

const DEBIAN_CORE: &str = "/usr/share/arduino/hardware/arduino/avr";

/// The IDE's flags for an Uno, less link-time optimisation: the simulator looks
/// for `Serial`'s functions by name. Debian's core needs `DECIMAL_DIG`.
const FLAGS: &str = "-mmcu=atmega328p -Os -w -ffunction-sections -fdata-sections -fpermissive \
    -fno-exceptions -fno-threadsafe-statics -std=gnu++11 -DF_CPU=16000000L -DARDUINO=10807 \
    -DARDUINO_AVR_UNO -DARDUINO_ARCH_AVR -DDECIMAL_DIG=__DECIMAL_DIG__";

pub struct Core {
    pub folder: PathBuf,
    /// For the command that builds a sketch.
    pub arguments: Vec<String>,
}

impl Core {
    /// Compiles the core into `support`.
    pub fn build(support: &Path) -> Result<Self, String> {
        let folder = env::var_os("GUESS_ARDUINO_CORE").map_or(DEBIAN_CORE.into(), PathBuf::from);
        let missing = |error| {
            format!(
                "sketches need the Arduino core, but {}: {error}; install arduino-core-avr, \
                 or set GUESS_ARDUINO_CORE to a core's folder",
                folder.display()
            )
        };
        let real = fs::canonicalize(&folder).map_err(missing)?;
        let entries = fs::read_dir(real.join("cores/arduino")).map_err(missing)?;
        let is_source = |path: &PathBuf| {
            path.extension()
                .is_some_and(|end| end == "c" || end == "cpp")
        };
        let sources: Vec<_> = entries
            .flatten()
            .map(|entry| entry.path())
            .filter(is_source)
            .collect();

        let includes = ["cores/arduino", "variants/standard", "libraries/EEPROM/src"];
        let includes = includes.map(|include| format!("-I{}", real.join(include).display()));
        let mut arguments: Vec<_> = FLAGS.split(' ').map(String::from).chain(includes).collect();
        let objects = sources
            .iter()
            .filter_map(|source| Some(Path::new(source.file_name()?).with_extension("o")));
        run(Command::new("avr-gcc")
            .arg("-c")
            .args(&arguments)
            .args(&sources)
            .current_dir(support))?;
        run(Command::new("avr-ar")
            .args(["rcs", "core.a"])
            .args(objects)
            .current_dir(support))?;
        arguments.extend(["{support}/core.a", "-Wl,--gc-sections", "-lm"].map(String::from));
        Ok(Self {
            folder: real,
            arguments,
        })
    }
}

fn run(command: &mut Command) -> Result<(), String> {
    let cause = match command.output() {
        Ok(output) if output.status.success() => return Ok(()),
        Ok(output) => String::from_utf8_lossy(&output.stderr).into_owned(),
        Err(error) => error.to_string(),
    };
    Err(format!(
        "{} could not build the Arduino core: {cause}",
        command.get_program().display()
    ))
}

/// Joins a sketch's files, and declares its functions before the first of them is defined.
pub fn as_cpp(files: &[Source]) -> String {
    let definition =
        re!(r"(?m)^[ \t]*((?:[\w:<>]+[ \t*&]+)+(\w+)[ \t]*\([^;{}()=]*\))\s*(?://.*\s*)?\{");
    let is_function = |found: &regex_lite::Captures<'_>| {
        !re!(r"\b(if|else|while|for|switch|return|new)\b").is_match(&found[1])
    };
    let functions = files
        .iter()
        .flat_map(|file| definition.captures_iter(&file.code))
        .filter(is_function);
    let functions: Vec<_> = functions.map(|found| found[1].to_owned()).collect();

    let mut cpp = String::from("#include <Arduino.h>\n");
    for (number, file) in files.iter().enumerate() {
        let place = |line: usize| format!("\n#line {line} {:?}\n", file.path.to_string_lossy());
        let mut defined = definition
            .captures_iter(&file.text)
            .filter(|found| functions.contains(&found[1].into()));
        let at = defined
            .next()
            .filter(|_| number == 0)
            .and_then(|found| found.get(0));
        let (head, rest) = file.text.split_at(at.map_or(0, |at| at.start()));
        cpp += &(place(1) + head);
        if number == 0 {
            cpp.extend(functions.iter().map(|function| format!("{function};\n")));
        }
        cpp += &(place(head.matches('\n').count() + 1) + rest);
    }
    cpp
}
