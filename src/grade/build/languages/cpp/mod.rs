//! C++, which shares C's headers.

use super::c;
use super::recipe::Recipe;
use crate::grade::pattern::re;

pub const RECIPE: Recipe = Recipe {
    description: include_str!("language.ron"),
    files: &[("cpp/random", include_str!("random.hpp"))],
    packages: &[("c++", "g++")],
    build: |job| {
        let all = &job.sources.files;
        job.mend(|source| {
            let text = re!(r"\bvoid(\s+main\s*\()").replace(&source.text, "int$1");
            let path = source.path.with_extension("cpp");
            (!c::is_included(source, all)).then(|| (path, text.into_owned()))
        })?;
        job.add_arguments(&c::FFLUSH);
        job.add_arguments(&["-isystem", "{support}/cpp", "-ldl"]);
        job.compile()
    },
    ..Recipe::PLAIN
};
