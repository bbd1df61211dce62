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
use std::sync::LazyLock;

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
    let languages = added
        .iter()
        .chain(described().map(|(_, ours)| ours))
        .cloned();
    let with_reader = |language| Language {
        read: recipe(&language).read,
        ..language
    };
    languages.map(with_reader).collect()
}

/// A rubric's language that has the name of a built-in one is mended and shimmed like it.
pub fn recipe(language: &Language) -> &'static Recipe {
    let found = described().find(|(_, ours)| ours.name == language.name);
    found.map_or(&Recipe::PLAIN, |(recipe, _)| recipe)
}

/// Whether its commands are ours, and not a rubric's.
pub fn is_built_in(language: &Language) -> bool {
    described().any(|(_, ours)| ours.build == language.build && ours.run == language.run)
}

/// The languages that an autograder can install, by their names in lower case, with their packages.
pub fn installable() -> impl Iterator<Item = (String, &'static [&'static str])> {
    described()
        .filter_map(|(recipe, ours)| Some((ours.name.to_lowercase(), recipe.conda_packages?)))
}

pub fn files() -> impl Iterator<Item = &'static (&'static str, &'static str)> {
    RECIPES.iter().flat_map(|recipe| recipe.files)
}

fn described() -> impl Iterator<Item = (&'static Recipe, &'static Language)> {
    static LANGUAGES: LazyLock<Vec<Language>> = LazyLock::new(|| {
        let read = |recipe: &Recipe| {
            crate::files::parse_ron(Path::new("language.ron"), recipe.description)
                .expect("it is part of the program")
        };
        RECIPES.iter().map(read).collect()
    });
    RECIPES.iter().zip(&*LANGUAGES)
}
