//! C, with the habits of Windows and of older compilers. C++ shares most of this.

pub mod dialects;
mod includes;
pub mod lack;
mod prelude;

use super::recipe::Recipe;
use crate::cache::Cached;
use dialects::{CONSOLE, Family};

const C: Family = Family {
    compiler: "cc",
    name: "c",
    extension: "c",
    usual: &["-std=gnu17"],
    forgiving: &[&["-std=gnu17"], &["-std=gnu2y", "-std=gnu2x"]],
    unasked: &[
        ("math.h", "sqrt pow floor ceil round log log2 fabs M_PI"),
        ("stdbool.h", "bool true false"),
    ],
    cached: Cached {
        name: "c",
        files: &[CONSOLE],
        tool: "cc",
        arguments: &["-c console.c"],
    },
};

pub const RECIPE: Recipe = Recipe {
    description: include_str!("language.ron"),
    files: &[
        CONSOLE,
        ("c/windows/conio.h", include_str!("windows/conio.h")),
        ("c/windows/extras.h", include_str!("windows/extras.h")),
        ("c/windows/minmax.h", include_str!("windows/minmax.h")),
        ("c/windows/tchar.h", include_str!("windows/tchar.h")),
        ("c/windows/windows.h", include_str!("windows/windows.h")),
    ],
    conda_packages: Some(&["gcc=15"]),
    packages: &[("cc", "gcc")],
    build: |job| dialects::build(job, &C),
    lack: lack::of,
    ..Recipe::PLAIN
};
