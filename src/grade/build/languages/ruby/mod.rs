//! Ruby.

use std::env;

use super::recipe::Recipe;
use crate::grade::build::complaint::{Complaint, Novelty};
use crate::grade::build::error::{BuildError, Lack};
use crate::grade::build::job::Job;
use crate::grade::pattern::re;

const NOVELTIES: &[Novelty] = &[
    ("3.2", r"uninitialized constant Data \("),
    ("3.4", "undefined local variable or method `it'"),
];

pub const RECIPE: Recipe = Recipe {
    description: include_str!("language.ron"),
    files: &[("ruby/shim.rb", include_str!("shim.rb"))],
    conda_packages: Some(&["ruby>=3.4"]),
    packages: &[("ruby", "ruby")],
    whereabouts: &[("ruby", &["-e", "puts RbConfig.ruby"])],
    build,
    lack,
    ..Recipe::PLAIN
};

fn build(job: &mut Job<'_, '_>) -> Result<(), BuildError> {
    // The program has a home of its own, so it must be told where the teacher's gems are.
    let gems = job.sandbox.ask("ruby", &["-e", "print Gem.path.join(':')"]);
    job.sandbox
        .add_libraries(&env::split_paths(&gems).collect::<Vec<_>>());
    job.sandbox.set_variable("GEM_PATH", gems);
    // Not every error of syntax has words by which a crash could be known.
    let check = "ruby --disable-gems -W0 -c {main}".split(' ');
    job.build.push(check.map(String::from).collect());
    job.compile()
}

fn lack(complaint: &Complaint<'_>) -> Option<Lack> {
    let Some(name) = complaint.find(re!(r"require': cannot load such file -- (\w[\w-]*)")) else {
        return complaint.newer_for("ruby", NOVELTIES);
    };
    let install = format!("gem install {name}");
    (!complaint.is_students(name, &["securerandom"]))
        .then(|| Lack::new(format!("the gem {name}"), Some(install)))
}
