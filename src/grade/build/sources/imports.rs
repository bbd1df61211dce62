//! Which sources use which, found by reading each of them once.

use std::collections::{HashMap, HashSet};
use std::io;

use super::recognise::Candidate;
use crate::grade::pattern::re;
use crate::program::interrupt;

/// A language's name, and what a module is called in it.
type Module<'a> = (&'a str, &'a str);

/// Files are numbered as the candidates are.
pub struct Imports<'a> {
    /// The module that each file is.
    modules: Vec<Module<'a>>,
    /// The modules that each file uses.
    named: Vec<Vec<Module<'a>>>,
}

impl<'a> Imports<'a> {
    pub fn new(files: &'a [Candidate<'a>]) -> io::Result<Self> {
        let modules: Vec<_> = files.iter().map(module).collect();
        // Every program that has a `main` names one, and it is never another file's.
        let is_main = |&at: &usize| files[at].has_main == Some(true) && modules[at].1 == "main";
        let known: HashSet<_> = (0..files.len())
            .filter(|at| !is_main(at))
            .map(|at| &modules[at])
            .collect();
        let mut named: Vec<Vec<_>> = Vec::new();
        for (file, own) in files.iter().zip(&modules) {
            interrupt::check()?;
            let all = names_in(file).map(|name| (own.0, name));
            named.push(
                all.filter(|module| module != own && known.contains(module))
                    .collect(),
            );
        }
        // A compiler is given all the files, so a language's only `main` uses them, named or not.
        let mut mains = HashMap::<_, Vec<_>>::new();
        for at in (0..files.len()).filter(|&at| files[at].has_main == Some(true)) {
            mains.entry(modules[at].0).or_default().push(at);
        }
        for module in &modules {
            if let Some(&[only]) = mains.get(module.0).map(Vec::as_slice) {
                named[only].push(*module);
            }
        }
        Ok(Self { modules, named })
    }

    /// For each file, whether one of the `users` names it.
    pub fn named_by(&self, users: impl Iterator<Item = usize>) -> Vec<bool> {
        let named: HashSet<_> = users.flat_map(|user| &self.named[user]).collect();
        self.modules
            .iter()
            .map(|module| named.contains(module))
            .collect()
    }

    /// For each file, whether `user` is that file or uses it, however indirectly.
    pub fn used_by(&self, user: usize) -> Vec<bool> {
        let from_start = (0..self.modules.len()).map(|file| file == user).collect();
        spread(from_start, |file| &self.named[file], |file| self.own(file))
    }

    /// For each file, whether it is among those `marked` or uses one, however indirectly.
    pub fn users_of(&self, marked: Vec<bool>) -> Vec<bool> {
        spread(marked, |file| self.own(file), |file| &self.named[file])
    }

    fn own(&self, file: usize) -> &[Module<'a>] {
        std::slice::from_ref(&self.modules[file])
    }
}

/// Passes marks on from each file to those that `take` a module which it `gives`.
fn spread<'a>(
    mut marked: Vec<bool>,
    gives: impl Fn(usize) -> &'a [Module<'a>],
    takes: impl Fn(usize) -> &'a [Module<'a>],
) -> Vec<bool> {
    let mut takers = HashMap::<_, Vec<_>>::new();
    for file in 0..marked.len() {
        for module in takes(file) {
            takers.entry(module).or_default().push(file);
        }
    }
    let mut pending: Vec<_> = (0..marked.len()).filter(|&file| marked[file]).collect();
    while let Some(file) = pending.pop() {
        for taker in gives(file)
            .iter()
            .filter_map(|module| takers.remove(module))
            .flatten()
        {
            if !std::mem::replace(&mut marked[taker], true) {
                pending.push(taker);
            }
        }
    }
    marked
}

fn module<'a>(file: &'a Candidate<'a>) -> Module<'a> {
    let path = &file.source.path;
    let stem = path.file_stem().unwrap_or_default();
    let stands_for_folder = ["__init__", "index", "mod"]
        .iter()
        .any(|name| stem == *name);
    let folder = path.parent().and_then(|folder| folder.file_name());
    let name = folder.filter(|_| stands_for_folder).unwrap_or(stem);
    (&file.language.name, name.to_str().unwrap_or_default())
}

/// The words of a file's imports. A compiled language may need none, so there also
/// those that are used as a class or a function is.
fn names_in<'a>(file: &'a Candidate<'a>) -> impl Iterator<Item = &'a str> {
    let code = &file.source.code;
    let imports = re!(
        r#"(?m)^[ \t]*(import|from|source|\.|mod|#[ \t]*include)[ \t].*|\b(require\w*|import\(|from ["']).*"#
    );
    let uses = file.language.main.iter();
    let uses = uses.flat_map(|_| re!(r"\w+(\.\w|::|\()").find_iter(code));
    (imports.find_iter(code).chain(uses)).flat_map(|found| {
        found
            .as_str()
            .split(|c: char| !c.is_alphanumeric() && !"_-".contains(c))
    })
}
