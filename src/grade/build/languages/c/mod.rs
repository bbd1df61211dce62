//! C, with the habits of Windows and of older compilers.

use super::recipe::Recipe;
use crate::grade::build::sources::Source;
use crate::grade::pattern::re;

pub const RECIPE: Recipe = Recipe {
    description: include_str!("language.ron"),
    files: &[
        ("conio.h", include_str!("conio.h")),
        ("windows.h", include_str!("windows.h")),
        ("Windows.h", include_str!("windows.h")),
        ("fflush.c", include_str!("fflush.c")),
    ],
    packages: &[("cc", "gcc")],
    build: |job| {
        let all = &job.sources.files;
        job.mend(|source| {
            let path = source.path.with_extension("c");
            (!is_included(source, all)).then(|| (path, source.text.clone()))
        })?;
        job.add_arguments(&FFLUSH);
        job.compile()
    },
    ..Recipe::PLAIN
};

/// Links a program with `fflush.c`.
pub const FFLUSH: [&str; 2] = ["-Wl,--wrap=fflush", "{support}/fflush.c"];

/// A file that another includes whole must not be compiled again.
pub fn is_included(source: &Source, all: &[Source]) -> bool {
    let name = source.path.file_name().unwrap_or_default();
    let includes = |file: &Source| {
        re!(r#"#\s*include\s*"(?:.*/)?(.*)""#)
            .captures_iter(&file.code)
            .any(|found| name == &found[1])
    };
    source.path != all[0].path && all.iter().any(includes)
}
