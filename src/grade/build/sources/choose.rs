//! Decides which source is the program, which support it, and which are its rivals.

use std::collections::{HashMap, HashSet};
use std::io;

use super::behaviour;
use super::imports::Imports;
use super::recognise::Candidate;
use crate::grade::pattern::re;
use crate::program::interrupt;

/// Files are numbered as the candidates are.
pub struct Choice {
    /// The file that starts the program, then those that support it.
    pub files: Vec<usize>,
    pub rivals: Vec<usize>,
}

/// How likely a file is to be the program. An earlier field weighs more than all later ones.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    /// It is no executable, and no note beside a game.
    is_source: bool,
    starts: bool,
    is_not_test: bool,
    is_not_launcher: bool,
    /// This and the rest of its behaviour hold if they do of a file that it uses.
    reads: bool,
    /// After `reads`, since a game in a scratch file is still likelier than a template.
    is_not_scratch: bool,
    compares: bool,
    /// Some module of any large library looks like a game.
    is_not_in_package: bool,
    draws: bool,
    is_on_topic: bool,
    is_called_main: bool,
}

/// `None` if there are no files.
pub fn program(files: &[Candidate<'_>]) -> io::Result<Option<Choice>> {
    let imports = Imports::new(files)?;
    let ranks = ranks(files, &imports)?;
    let all = || 0..files.len();
    let Some(main) = all()
        .rev()
        .max_by_key(|&at| (ranks[at], has_usual_name(&files[at])))
    else {
        return Ok(None);
    };
    let (best, used) = (ranks[main], imports.used_by(main));
    let only_calls = !behaviour::reads(&files[main].source.code);
    let others = || all().filter(|&at| at != main);
    let is_rival = |&at: &usize| {
        let is_second_game = ranks[at].is_game() && ranks[at].standing() == best.standing();
        (is_second_game || ranks[at] == best)
            && !(used[at] && only_calls)
            && !is_same_program(&files[at], &files[main])
    };
    let supports = |&at: &usize| {
        let file = &files[at];
        let is_part = match file.language.main {
            // Compilers take all of them, so a spare copy would define things twice.
            Some(_) => {
                !ranks[at].starts
                    && !is_aside(file)
                    && (!is_renamed(file) || is_renamed(&files[main]))
            }
            None => used[at],
        };
        is_part && file.language.name == files[main].language.name
    };
    Ok(Some(Choice {
        files: [main]
            .into_iter()
            .chain(others().filter(supports))
            .collect(),
        rivals: others().filter(is_rival).collect(),
    }))
}

impl Rank {
    fn is_game(self) -> bool {
        self.reads && self.compares && (self.draws || self.is_on_topic)
    }

    /// What kind of file it is, whatever it does.
    fn standing(self) -> [bool; 6] {
        [
            self.is_source,
            self.is_not_scratch,
            self.starts,
            self.is_not_test,
            self.is_not_launcher,
            self.is_not_in_package,
        ]
    }
}

fn ranks(files: &[Candidate<'_>], imports: &Imports<'_>) -> io::Result<Vec<Rank>> {
    let doing = |does| doing(does, files, imports);
    let (reads, compares) = (doing(behaviour::reads)?, doing(behaviour::compares)?);
    let (draws, on_topic) = (doing(behaviour::draws)?, doing(behaviour::is_on_topic)?);
    let plays = |at: usize| reads[at] && compares[at] && !is_aside(&files[at]);
    let has_named_game = (0..files.len()).any(|at| plays(at) && !files[at].is_guessed);
    let imported = imports.named_by((0..files.len()).filter(|&at| !is_aside(&files[at])));
    let extensions: HashMap<_, _> = (files.iter().filter(|file| !file.is_guessed))
        .filter_map(|file| Some((file.source.name.extension()?.to_str()?, &file.language.name)))
        .collect();
    let packages: HashSet<_> = (files.iter().map(|file| &file.source.name))
        .filter(|name| name.file_stem().is_some_and(|stem| stem == "__init__"))
        .filter_map(|name| name.parent())
        .collect();
    let rank = |(at, file): (usize, &Candidate<'_>)| {
        interrupt::check()?;
        let code = &file.source.code;
        let is_foreign = |extension| {
            extensions
                .get(extension)
                .is_some_and(|&name| *name != file.language.name)
        };
        let names_foreign_source = || {
            re!(r"\.\w+")
                .find_iter(code)
                .any(|end| is_foreign(&end.as_str()[1..]))
        };
        let stem = file.source.path.file_stem().unwrap_or_default();
        Ok(Rank {
            is_source: !(file.language.is_executable() || (has_named_game && is_note(file))),
            is_not_scratch: !is_scratch(file),
            starts: file.has_main.unwrap_or(!imported[at]),
            is_not_test: !is_test(file),
            is_not_launcher: draws[at] || !names_foreign_source(),
            reads: reads[at],
            compares: compares[at],
            is_not_in_package: !file
                .source
                .name
                .ancestors()
                .any(|folder| packages.contains(folder)),
            draws: draws[at],
            is_on_topic: on_topic[at],
            is_called_main: stem.eq_ignore_ascii_case("main"),
        })
    };
    files.iter().enumerate().map(rank).collect()
}

/// For each file, whether it or one that it uses `does` something.
fn doing(
    does: fn(&str) -> bool,
    files: &[Candidate<'_>],
    imports: &Imports<'_>,
) -> io::Result<Vec<bool>> {
    let does = |file: &Candidate<'_>| interrupt::check().map(|()| does(&file.source.code));
    Ok(imports.users_of(files.iter().map(does).collect::<io::Result<_>>()?))
}

/// Text that only looks like code, under a name that says it is text.
fn is_note(file: &Candidate<'_>) -> bool {
    file.is_guessed && file.source.name.extension().is_some()
}

/// Whether a file is beside the program and never a part of it.
fn is_aside(file: &Candidate<'_>) -> bool {
    is_scratch(file) || is_test(file) || (file.is_guessed && file.language.main.is_some())
}

/// What editors save on their own: a selection that was run, a scratch pad or a backup.
fn is_scratch(file: &Candidate<'_>) -> bool {
    let name = file
        .source
        .name
        .file_name()
        .unwrap_or_default()
        .to_string_lossy();
    re!(r"(?i)^(tempCodeRunnerFile|scratch(_\d+)?\.|[#~])|-checkpoint\.|(~|\.(bak|orig|save|swp|tmp))$")
        .is_match(&name)
}

fn is_test(file: &Candidate<'_>) -> bool {
    re!(r"(?i)(^|/)tests?[_/]|_test\.|\.test\.").is_match(&file.source.name.to_string_lossy())
        || re!(r"(?m)^\s*(import|using|from|#include)\b.*(?i:[jnx]unit|unittest|pytest|gtest)")
            .is_match(&file.source.code)
}

fn is_renamed(file: &Candidate<'_>) -> bool {
    file.source.name != file.source.path
}

fn has_usual_name(file: &Candidate<'_>) -> bool {
    let usual = file.language.extensions.first();
    usual.is_some_and(|usual| {
        file.source
            .name
            .extension()
            .is_some_and(|extension| extension == &**usual)
    })
}

/// Whether these are one program saved in two forms, such as a notebook and its export.
fn is_same_program(one: &Candidate<'_>, other: &Candidate<'_>) -> bool {
    let (code, other_code) = (&one.source.code, &other.source.code);
    one.source.name.extension() != other.source.name.extension()
        && !code.is_empty()
        && code.split_whitespace().eq(other_code.split_whitespace())
}
