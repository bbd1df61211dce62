//! A program that was handed in ready to run.

use super::recipe::Recipe;

pub const RECIPE: Recipe = Recipe {
    description: include_str!("language.ron"),
    ..Recipe::PLAIN
};
