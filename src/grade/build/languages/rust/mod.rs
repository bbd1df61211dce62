//! Rust, without Cargo. `rand.rs` is no module of ours, but the crate that programs are given.

use super::recipe::Recipe;
use crate::grade::build::error::Lack;
use crate::grade::pattern::re;

const STAND_IN: &str = "rustc --edition=2021 --crate-type=rlib --out-dir={out} {support}/rand.rs";

pub const RECIPE: Recipe = Recipe {
    description: include_str!("language.ron"),
    files: &[("rand.rs", include_str!("rand.rs"))],
    packages: &[("rustc", "rustc"), ("cc", "gcc")],
    whereabouts: &[("rustc", &["--print", "sysroot"])],
    build: |job| {
        if job.sources.all_code().contains("rand::") {
            job.add_arguments(&["--extern=rand={out}/librand.rlib"]);
            let stand_in = STAND_IN.split(' ').map(String::from);
            job.build.insert(0, stand_in.collect());
        }
        job.compile()
    },
    lack: |output| {
        let what = match re!(r"(?:unlinked crate|can't find crate for) `(\w+)`").captures(output) {
            Some(found) => format!("the crate {}", &found[1]),
            None if re!(r"`rand(::\w+)*`|ThreadRng").is_match(output) => {
                "more of the crate rand than guess stands in for".into()
            }
            None => return None,
        };
        Some(Lack::new(what, None))
    },
    ..Recipe::PLAIN
};
