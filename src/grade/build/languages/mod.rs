//! The built-in languages. Each is a folder, and a row of [`RECIPES`].

mod arduino;
mod bash;
mod c;
mod cpp;
mod csharp;
mod executable;
mod go;
mod java;
mod javascript;
mod python;
mod recipe;
mod ruby;
mod rust;

use std::path::Path;

pub use recipe::Recipe;

use crate::grade::language::Language;

const RECIPES: &[Recipe] = &[
    c::RECIPE,
    cpp::RECIPE,
    python::RECIPE,
    java::RECIPE,
    javascript::RECIPE,
    rust::RECIPE,
    csharp::RECIPE,
    go::RECIPE,
    ruby::RECIPE,
    bash::RECIPE,
    arduino::RECIPE,
    executable::RECIPE,
];

/// A rubric's languages, then the built-in ones.
pub fn all(added: &[Language]) -> Vec<Language> {
    let languages = added.iter().cloned().chain(RECIPES.iter().map(described));
    let with_reader = |language| Language {
        read: recipe(&language).read,
        ..language
    };
    languages.map(with_reader).collect()
}

/// A rubric's language that has the name of a built-in one is mended and shimmed like it.
pub fn recipe(language: &Language) -> &'static Recipe {
    let named = |recipe: &&Recipe| described(recipe).name == language.name;
    RECIPES.iter().find(named).unwrap_or(&Recipe::PLAIN)
}

/// Whether its commands are ours, and not a rubric's.
pub fn is_built_in(language: &Language) -> bool {
    let mut ours = RECIPES.iter().map(described);
    ours.any(|ours| ours.build == language.build && ours.run == language.run)
}

/// The languages that an autograder can install, by their names in lower case, with their packages.
pub fn installable() -> impl Iterator<Item = (String, &'static [&'static str])> {
    let named = |recipe| {
        Some((
            described(recipe).name.to_lowercase(),
            recipe.conda_packages?,
        ))
    };
    RECIPES.iter().filter_map(named)
}

pub fn files() -> impl Iterator<Item = &'static (&'static str, &'static str)> {
    RECIPES.iter().flat_map(|recipe| recipe.files)
}

fn described(recipe: &Recipe) -> Language {
    crate::files::parse_ron(Path::new("language.ron"), recipe.description)
        .expect("it is part of the program")
}
