//! Tells a missing library or an old Python from a student's mistake.

use crate::grade::build::complaint::{Complaint, Novelty};
use crate::grade::build::error::Lack;
use crate::grade::pattern::re;

/// The standard modules that learners use.
pub const STANDARD: &[&str] = &[
    "argparse",
    "collections",
    "csv",
    "dataclasses",
    "datetime",
    "enum",
    "functools",
    "getpass",
    "itertools",
    "json",
    "logging",
    "math",
    "os",
    "pathlib",
    "pickle",
    "platform",
    "randint",
    "random",
    "re",
    "secrets",
    "statistics",
    "string",
    "subprocess",
    "sys",
    "textwrap",
    "threading",
    "time",
    "tkinter",
    "turtle",
    "typing",
    "unittest",
];

/// Modules whose distributions have other names.
const DISTRIBUTIONS: [(&str, &str); 6] = [
    ("PIL", "pillow"),
    ("bs4", "beautifulsoup4"),
    ("cv2", "opencv-python"),
    ("dotenv", "python-dotenv"),
    ("sklearn", "scikit-learn"),
    ("yaml", "pyyaml"),
];

const NOVELTIES: &[Novelty] = &[
    ("3.8", r":=.*\n.*\nSyntaxError"),
    (
        "3.9",
        r"'type' object is not subscriptable|attribute 'remove(pre|suf)fix'",
    ),
    (
        "3.10",
        r"\n\s*match .*:\s*\n.*\nSyntaxError|for \|: 'type' and",
    ),
    ("3.11", r"import name '(Self|StrEnum|UTC)'|named 'tomllib'"),
    (
        "3.12",
        r#"SyntaxError: f-string(: unmatched '[(\[]'| expression part cannot include a backslash)|\bf"[^"\n]*\{[^"}\n]*"[^"\n]*"[^\n]*\}.*\n.*\nSyntaxError|\bf'[^'\n]*\{[^'}\n]*'[^'\n]*'[^\n]*\}.*\n.*\nSyntaxError|\n\s*(type \w+ *=|(def|class) \w+\[).*\n.*\nSyntaxError|import name '(override|batched)'"#,
    ),
    ("3.14", r"multiple exception types must be parenthesized"),
];

pub fn of(complaint: &Complaint<'_>) -> Option<Lack> {
    let is_python_2 = complaint
        .output
        .contains("Missing parentheses in call to 'print'")
        && complaint.sources.all_code().contains("raw_input");
    if is_python_2 {
        return Some(Lack::for_good("Python 2".into()));
    }
    (complaint.newer_for("python3", NOVELTIES)).or_else(|| of_module(complaint))
}

fn of_module(complaint: &Complaint<'_>) -> Option<Lack> {
    let name = complaint.find(re!(r"ModuleNotFoundError: No module named '(\w+)'"))?;
    let install = match name {
        "msvcrt" | "winsound" | "winreg" => {
            return Some(Lack::for_good(format!("Windows' Python module {name}")));
        }
        "tkinter" | "_tkinter" => return Some(Lack::for_good("a window to draw in".into())),
        _ if complaint.is_students(name, STANDARD) => return None,
        _ => {
            let renamed = DISTRIBUTIONS.iter().find(|(module, _)| *module == name);
            let distribution = renamed.map_or(name, |(_, distribution)| distribution);
            format!(
                "python3 -m pip install {}{distribution}",
                pip_options(complaint)
            )
        }
    };
    Some(Lack::new(
        format!("the Python library {name}"),
        Some(install),
    ))
}

/// Pip refuses to add to a Python that the system's package manager looks after.
fn pip_options(complaint: &Complaint<'_>) -> &'static str {
    let question = "import os, sys, sysconfig; print(sys.prefix == sys.base_prefix and \
        os.path.exists(sysconfig.get_path('stdlib') + '/EXTERNALLY-MANAGED'))";
    match &*complaint.sandbox.ask("python3", &["-Ic", question]) {
        "True" => "--user --break-system-packages ",
        _ => "",
    }
}
