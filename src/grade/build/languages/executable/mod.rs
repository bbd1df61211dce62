//! A program that was handed in ready to run.

use std::env;

use super::recipe::Recipe;
use crate::grade::pattern::re;

pub const RECIPE: Recipe = Recipe {
    description: include_str!("language.ron"),
    build: |job| {
        let names = job.sources.names.iter();
        let libraries = names.filter(|name| re!(r"\.so[.\d]*$").is_match(&name.to_string_lossy()));
        let folders = libraries.filter_map(|name| Some(job.sandbox.copy().join(name.parent()?)));
        if let Ok(folders) = env::join_paths(folders) {
            job.sandbox.set_variable("LD_LIBRARY_PATH", folders);
        }
        job.compile()
    },
    ..Recipe::PLAIN
};
