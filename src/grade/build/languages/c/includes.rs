//! Leads each `#include` to the file that it found on the student's machine.

use std::path::Path;

use regex::{Captures, Regex};

use crate::grade::build::sources::{Source, Sources};
use crate::grade::pattern::re;

/// The headers that learners use and that are always there.
pub const STANDARD: &str = "algorithm array assert.h bits/stdc++.h cassert cctype chrono climits \
    clocale cmath conio.h cstdint cstdio cstdlib cstring ctime ctype.h errno.h float.h fstream \
    iomanip iostream limits limits.h locale locale.h map math.h memory numeric random set sstream \
    stdbool.h stddef.h stdexcept stdint.h stdio.h stdlib.h string string.h strings.h tchar.h \
    thread time.h unistd.h utility vector wchar.h windows.h";

/// Windows' headers whose useful parts are in our `windows.h` and `extras.h`.
const PARTS_OF_WINDOWS: &str = "consoleapi.h corecrt.h crtdbg.h direct.h dos.h io.h mmsystem.h \
    process.h sdkddkver.h synchapi.h sysinfoapi.h winbase.h wincon.h winuser.h";

/// Visual Studio makes these, and students do not think to hand them in.
const GENERATED: &str = "framework.h pch.h stdafx.h targetver.h";

fn directive() -> &'static Regex {
    re!(r#"(?m)^[ \t]*#[ \t]*include[ \t]*([<"])([^>"\n]+)[>"]"#)
}

fn is_among(list: &str, name: &str) -> bool {
    list.split(' ')
        .any(|known| known.eq_ignore_ascii_case(name))
}

pub fn is_standard(name: &str) -> bool {
    is_among(STANDARD, name)
}

pub fn names(code: &str) -> impl Iterator<Item = &str> {
    let found = directive().captures_iter(code);
    found.filter_map(|found| Some(found.get(2)?.as_str()))
}

/// The text of the file `path` in the folder `copy`. Lines keep their numbers.
pub fn mended(text: &str, path: &Path, sources: &Sources<'_>, copy: &Path) -> String {
    let mend = |found: &Captures<'_>| {
        let (is_quoted, name) = (&found[1] == "\"", found[2].trim());
        let own = sources.file_called(name, path).filter(|&own| own != path);
        let is_systems = is_standard(name) || Path::new("/usr/include").join(name).exists();
        if is_quoted && copy.join(path).with_file_name(name).is_file() {
            found[0].to_owned()
        } else if let Some(own) = own.filter(|_| is_quoted || !is_systems) {
            format!("#include \"{}\"", copy.join(own).display())
        } else if is_among(GENERATED, name) {
            "#include <tchar.h>".into()
        } else if is_among(PARTS_OF_WINDOWS, name) {
            "#include <windows.h>".into()
        } else if is_standard(&name.replace('\\', "/")) {
            format!("#include <{}>", name.to_lowercase().replace('\\', "/"))
        } else {
            found[0].to_owned()
        }
    };
    directive().replace_all(text, mend).into()
}

/// A file that another includes whole must not be compiled again.
pub fn is_included(source: &Source, all: &[Source]) -> bool {
    let own = source.path.file_name().unwrap_or_default();
    let is_own = |name: &str| {
        name.rsplit(['/', '\\'])
            .take(1)
            .any(|end| own.eq_ignore_ascii_case(end))
    };
    source.path != all[0].path && all.iter().any(|file| names(&file.code).any(is_own))
}

/// Whether the program shows that it was written there. `RAND_MAX + 1` overflows anywhere else.
pub fn is_for_windows(code: &str) -> bool {
    re!(r#"(?i)\b(windows|conio|stdafx|tchar|pch)\.h|\b(scanf|printf|gets)_s\b|\bsystem *\( *"(pause|cls|color|title|chcp)|\bRAND_MAX *\+ *1 *\)"#).is_match(code)
}
