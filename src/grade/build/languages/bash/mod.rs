//! Shell scripts.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;

use super::recipe::Recipe;
use crate::grade::build::complaint::Complaint;
use crate::grade::build::error::{BuildError, Lack};
use crate::grade::build::job::Job;
use crate::grade::pattern::re;

/// Commands that games use and a system may be without, with their Debian packages.
const COMMANDS: [(&str, &str); 13] = [
    ("bc", "bc"),
    ("cowsay", "cowsay"),
    ("dc", "dc"),
    ("dialog", "dialog"),
    ("figlet", "figlet"),
    ("gawk", "gawk"),
    ("jot", "athena-jot"),
    ("jq", "jq"),
    ("lolcat", "lolcat"),
    ("psql", "postgresql-client"),
    ("sqlite3", "sqlite3"),
    ("toilet", "toilet"),
    ("whiptail", "whiptail"),
];

pub const RECIPE: Recipe = Recipe {
    description: include_str!("language.ron"),
    conda_packages: Some(&[]),
    packages: &[("bash", "bash")],
    build,
    lack,
    ..Recipe::PLAIN
};

fn build(job: &mut Job<'_, '_>) -> Result<(), BuildError> {
    let (sources, code) = (job.sources, job.sources.all_code());
    let scripts = sources.names.iter();
    for script in scripts.filter(|name| sources.language.has_extension(name)) {
        // Course sites and zips drop the permission to run.
        fs::set_permissions(
            job.sandbox.copy().join(script),
            Permissions::from_mode(0o755),
        )?;
    }
    for script in re!(r"[\w./-]+\.(ba)?sh\b").find_iter(&code) {
        if let Some(file) = sources.file_called(script.as_str(), &sources.files[0].path) {
            job.link(script.as_str(), file)?;
        }
    }
    // A script goes on without a command, so one whose output it uses must be missed now.
    let is_careful = re!(r"\b(command -v|which|type|hash) ").is_match(&code);
    let captured = re!(r"(?m)(?:\$\(|`)(?:.*\|)?\s*(\w+)[\s)`]").captures_iter(&code);
    for found in captured.filter(|_| !is_careful) {
        if let Some(lack) = of_command(&found[1])
            && !job.sandbox.add_tool(&found[1], &[])
            && !job
                .sandbox
                .add_tool(&format!("/usr/games/{}", &found[1]), &[])
        {
            return Err(BuildError::Lacks(lack));
        }
    }
    job.compile()
}

fn lack(complaint: &Complaint<'_>) -> Option<Lack> {
    of_command(complaint.find(re!(r"(\S+): command not found"))?)
}

fn of_command(name: &str) -> Option<Lack> {
    let (_, package) = COMMANDS.iter().find(|(command, _)| *command == name)?;
    let install = format!("apt install {package}");
    Some(Lack::new(format!("`{name}`"), Some(install)))
}
