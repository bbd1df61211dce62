//! Shell scripts.

use super::recipe::Recipe;

pub const RECIPE: Recipe = Recipe {
    description: include_str!("language.ron"),
    packages: &[("bash", "bash")],
    ..Recipe::PLAIN
};
