//! JavaScript, on Node.

use super::recipe::Recipe;
use crate::grade::build::error::Lack;
use crate::grade::pattern::re;

pub const RECIPE: Recipe = Recipe {
    description: include_str!("language.ron"),
    packages: &[("node", "nodejs")],
    whereabouts: &[("node", &["-p", "process.execPath"])],
    lack: |output| {
        let name = &re!(r"Cannot find (?:module|package) '([^']+)'").captures(output)?[1];
        Some(Lack::new(format!("the Node module {name}"), None))
    },
    needs_preload: false,
    ..Recipe::PLAIN
};
