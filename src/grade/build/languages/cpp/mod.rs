//! C++, which is built as C is.

use super::c::dialects::{self, CONSOLE, Family};
use super::c::lack;
use super::recipe::Recipe;
use crate::cache::Cached;
use crate::grade::build::error::Lack;

const CPP: Family = Family {
    compiler: "c++",
    name: "c++",
    extension: "cpp",
    usual: &[],
    // Visual Studio starts a project in C++14, where `byte`, `data` and `size` are free names.
    forgiving: &[
        &[
            "-std=gnu++2c",
            "-std=gnu++2b",
            "-std=gnu++2a",
            "-std=gnu++17",
        ],
        &["-std=gnu++14"],
    ],
    unasked: &[
        (
            "algorithm",
            "all_of any_of count count_if find find_if for_each max_element min_element remove remove_if reverse shuffle random_shuffle sort transform clamp",
        ),
        ("array", "array"),
        ("chrono", "chrono"),
        ("cmath", "sqrt pow floor ceil round log log2 fabs"),
        ("cstdio", "printf scanf"),
        ("cstdlib", "rand srand system exit abs"),
        ("cstring", "strlen strcmp strcpy memset"),
        ("ctime", "time clock"),
        ("functional", "function"),
        ("iostream", "cin cout"),
        ("limits", "numeric_limits"),
        ("memory", "unique_ptr shared_ptr make_unique make_shared"),
        ("minmax.h", "min max"),
        ("numeric", "accumulate iota"),
        ("optional", "optional"),
        ("sstream", "stringstream istringstream ostringstream"),
        ("stdexcept", "invalid_argument out_of_range runtime_error"),
        ("string", "string"),
        ("tuple", "tuple tie"),
        ("unistd.h", "sleep usleep getpid"),
        ("utility", "exchange"),
        ("vector", "vector"),
    ],
    cached: Cached {
        name: "cpp",
        files: &[CONSOLE, ("iostream.h", "#include <iostream>\n")],
        tool: "c++",
        arguments: &["-c console.c", "-w -fpermissive -x c++-header iostream.h"],
    },
};

pub const RECIPE: Recipe = Recipe {
    description: include_str!("language.ron"),
    files: &[("cpp/random", include_str!("random.hpp"))],
    conda_packages: Some(&["gcc=15", "gxx=15"]),
    packages: &[("c++", "g++")],
    build: |job| {
        job.add_arguments(&["-isystem", "{support}/cpp"]);
        dialects::build(job, &CPP)
    },
    lack: |complaint| {
        if complaint.sources.all_code().contains("import std;") {
            return Some(Lack::for_good("the module `std`".into()));
        }
        lack::of(complaint)
    },
    ..Recipe::PLAIN
};
