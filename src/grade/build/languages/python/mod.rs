//! Python 3.

mod coding;
mod notebook;

use super::recipe::Recipe;
use crate::grade::build::error::Lack;
use crate::grade::pattern::re;

pub const RECIPE: Recipe = Recipe {
    description: include_str!("language.ron"),
    packages: &[("python3", "python3")],
    whereabouts: &[(
        "python3",
        &[
            "-Ic",
            "import sys; print(sys.executable); print(sys.base_prefix)",
        ],
    )],
    read: Some(|path| match path.extension() {
        Some(extension) if extension.eq_ignore_ascii_case("ipynb") => notebook::script(path),
        _ => coding::read(path),
    }),
    lack: |output| {
        let name = &re!(r"ModuleNotFoundError: No module named '(\w+)").captures(output)?[1];
        let install = format!("python3 -m pip install {name}");
        Some(Lack::new(
            format!("the Python library {name}"),
            Some(install),
        ))
    },
    ..Recipe::PLAIN
};
