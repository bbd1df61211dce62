//! C#, on current .NET. Our classes hide the library's, and the source is led to the rest of them.

mod project;
mod sdk;

use std::fs;

use super::recipe::Recipe;
use crate::grade::build::error::{BuildError, Lack};
use crate::grade::build::job::Job;
use crate::grade::pattern::re;
use project::Project;

const SHIMS: &[(&str, &str)] = &[
    ("csharp/Console.cs", include_str!("Console.cs")),
    ("csharp/Generators.cs", include_str!("Generators.cs")),
    ("csharp/Ledger.cs", include_str!("Ledger.cs")),
    ("csharp/Time.cs", include_str!("Time.cs")),
];

pub const RECIPE: Recipe = Recipe {
    description: include_str!("language.ron"),
    files: SHIMS,
    conda_packages: Some(&["dotnet-sdk=10"]),
    packages: &[("dotnet", "dotnet-sdk-10.0")],
    build,
    needs_preload: false,
    ..Recipe::PLAIN
};

fn build(job: &mut Job<'_, '_>) -> Result<(), BuildError> {
    let installed = sdk::prepare(job)?;
    let project = Project::find(job).unwrap_or_default();
    let code = job.sources.all_code();
    let usings: Vec<_> = re!(r"\busing\s+([\w.]+)\s*;")
        .captures_iter(&code)
        .map(|found| found[1].to_owned())
        .collect();
    let mut preamble = project.usings() + &empty_namespaces(&usings);
    match compile(job, &project, &preamble, true) {
        // The name may belong to a namespace that was not unused after all.
        Err(BuildError::DoesNotCompile(words)) if re!("CS0246|CS0103").is_match(&words) => {
            preamble = project.usings();
        }
        Err(BuildError::DoesNotCompile(_)) => {}
        outcome => return outcome,
    }
    // An error must be shown in the student's own text. If there is none, the fault was ours.
    job.do_without_stand_ins();
    let outcome = compile(job, &project, &preamble, false);
    let Err(BuildError::DoesNotCompile(words)) = &outcome else {
        return outcome;
    };
    if let Some(name) = missing_library(words, &usings)
        && !job.complaint(words).is_students(&name, &["System"])
    {
        let lack = Lack::for_good(format!("the library {name}"));
        return Err(BuildError::Lacks(lack));
    }
    match project.target() {
        Some(target) if target > installed => Err(sdk::lack(target, Some(installed))),
        _ => outcome,
    }
}

fn compile(
    job: &mut Job<'_, '_>,
    project: &Project,
    preamble: &str,
    with_shims: bool,
) -> Result<(), BuildError> {
    job.mend(|source| {
        let text = match with_shims {
            true => to_shims(&source.text),
            false => source.text.clone(),
        };
        project
            .needs(&source.path)
            .then(|| (source.path.clone(), text))
    })?;
    let path = job.sandbox.out().join("Preamble.cs");
    fs::write(&path, preamble)?;
    job.files.push(path);
    if with_shims {
        let support = job.sandbox.support.path();
        job.files
            .extend(SHIMS.iter().map(|(name, _)| support.join(name)));
    }
    job.compile()
}

/// Redirects the members of those types that cannot be hidden whole.
fn to_shims(text: &str) -> String {
    let member = re!(
        r"(^|[^\w.])(?:System\.(?:Threading\.(?:Tasks\.)?)?)?(?:(DateTime\.(?:Now|UtcNow|Today)|Environment\.TickCount(?:64)?|Thread\.Sleep|Task\.Delay)|(DateTimeOffset\.(?:Utc)?Now)|Guid\.NewGuid)\b"
    );
    let redirect = |found: &regex::Captures<'_>| {
        let class = match (found.get(2), found.get(3)) {
            (Some(_), _) => "Time",
            (_, Some(_)) => "TimeOffset",
            _ => "Guid",
        };
        let name = found[0].rsplit('.').next().unwrap_or_default();
        format!("{}GuessShim.{class}.{name}", &found[1])
    };
    member.replace_all(text, redirect).into_owned()
}

/// Visual Studio adds usings unasked, of namespaces that only Windows or .NET Framework has.
fn empty_namespaces(usings: &[String]) -> String {
    let is_microsofts = |name: &&String| re!(r"^(System|Microsoft|Windows)\.").is_match(name);
    let names = usings.iter().filter(is_microsofts);
    names
        .map(|name| format!("namespace {name} {{}}\n"))
        .collect()
}

fn missing_library(errors: &str, usings: &[String]) -> Option<String> {
    let unknown = re!(r"CS(?:0246|0234|1069): [^']*'(\w+)'(?:[^'\n]*'([\w.]+)')?");
    unknown.captures_iter(errors).find_map(|found| {
        let within = found.get(2).map(|outer| format!("{}.", outer.as_str()));
        let whole = format!("{}{}", within.unwrap_or_default(), &found[1]);
        let is_used = |name: &&String| format!("{name}.").starts_with(&format!("{whole}."));
        // The type is known to be in an assembly that this SDK does not have.
        let is_forwarded = found[0].starts_with("CS1069");
        (usings.iter().find(is_used).cloned()).or(is_forwarded.then_some(whole))
    })
}
