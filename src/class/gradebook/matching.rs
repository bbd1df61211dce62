//! Finds the row of a gradebook that a hand-in belongs to. A mark in the wrong
//! row is worse than none, so whatever is in doubt stays unmatched.

use std::collections::HashMap;

use super::layout::{Layout, Person};
use crate::class::student::{Site, Student, normal};

pub struct Index<'a> {
    layout: &'a Layout,
    by_id: HashMap<&'a str, Vec<usize>>,
    by_alias: HashMap<Vec<String>, Vec<usize>>,
}

impl<'a> Index<'a> {
    pub fn new(layout: &'a Layout) -> Self {
        let mut by_id = HashMap::<_, Vec<_>>::new();
        let mut by_alias = HashMap::<_, Vec<_>>::new();
        for (index, person) in layout.people.iter().enumerate() {
            by_id.entry(person.id.as_str()).or_default().push(index);
            for alias in person.aliases.iter().chain([&person.name]) {
                let login = alias.split_once('@').map(|(login, _)| login);
                for key in [alias.as_str()].into_iter().chain(login).map(words) {
                    let people = by_alias.entry(key).or_default();
                    if people.last() != Some(&index) {
                        people.push(index);
                    }
                }
            }
        }
        by_alias.remove(&Vec::new());
        Self {
            layout,
            by_id,
            by_alias,
        }
    }

    /// The index of the one person whose work this is.
    pub fn find(&self, student: &Student) -> Option<usize> {
        let name = student.marks.name.as_str();
        let Some(account) = &student.account else {
            let stem = name.rsplit_once('.').map(|(stem, _)| stem);
            let mut names = [name].into_iter().chain(stem);
            return only(names.find_map(|name| self.by_alias.get(&words(name)))?);
        };
        let by_id = || only(self.by_id.get(account.id.as_str())?);
        let person = |&index: &usize| &self.layout.people[index];
        match (account.site, self.layout.site) {
            (Site::Canvas, Some(Site::Canvas)) => by_id(),
            // A group's folder bears the group's number, which may be a participant's too.
            (Site::Moodle, Some(Site::Moodle)) => by_id().filter(|at| answers_to(person(at), name)),
            // The sheet's IDs need not be Canvas's.
            (Site::Canvas, None) => by_id().filter(|at| is_spelt_by(person(at), name)),
            (Site::Blackboard, None) => by_id().or_else(|| {
                let is_username =
                    |alias: &String| without_zeros(alias).eq_ignore_ascii_case(without_zeros(name));
                let found = only(self.by_alias.get(&words(name))?);
                found.filter(|at| person(at).aliases.iter().any(is_username))
            }),
            // The number in their downloads is in no other sheet.
            (Site::Brightspace | Site::Moodle, None) => only(self.by_alias.get(&words(name))?),
            _ => None,
        }
    }
}

/// Whether a name has a word of the person's name or, in anonymous marking, of their identifier.
fn answers_to(person: &Person, name: &str) -> bool {
    let known = person.aliases.first().into_iter().chain([&person.name]);
    let name = words(name);
    let is_shared = |word: String| word.starts_with(char::is_alphabetic) && name.contains(&word);
    known.flat_map(|text| words(text)).any(is_shared)
}

/// Whether a name such as `doejane` holds each word of the person's.
fn is_spelt_by(person: &Person, name: &str) -> bool {
    let (words, name) = (words(&person.name), normal(name).to_lowercase());
    !words.is_empty() && words.iter().all(|word| name.contains(word))
}

/// A spreadsheet drops those of `007`.
fn without_zeros(text: &str) -> &str {
    match text.bytes().all(|byte| byte.is_ascii_digit()) {
        true => text.trim_start_matches('0'),
        false => text,
    }
}

fn only(indices: &[usize]) -> Option<usize> {
    (indices.len() == 1).then(|| indices[0])
}

/// What `Last, First` and `first-last` have in common. Numbers keep their order.
fn words(text: &str) -> Vec<String> {
    let text = normal(without_zeros(text));
    let words = text.split(|letter: char| !letter.is_alphanumeric());
    let words = words.filter(|word| !word.is_empty());
    let mut words: Vec<_> = words.map(str::to_lowercase).collect();
    words.sort_by_key(|word| word.starts_with(char::is_alphabetic).then(|| word.clone()));
    words
}
