//! The examples in the README and the manual.

use std::fs;
use std::path::{Path, PathBuf};

use crate::common::{GUESS, Scratch, repo, stdout};
use assert_cmd::Command;

fn pages() -> impl Iterator<Item = (PathBuf, String)> {
    let manual = fs::read_dir(repo("docs"))
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let pages = manual.filter(|path| path.extension().is_some_and(|end| end == "md"));
    pages
        .chain([repo("README.md")])
        .map(|path| (path.clone(), fs::read_to_string(path).unwrap()))
}

/// The fenced blocks of one language.
fn blocks<'a>(page: &'a str, language: &str) -> Vec<&'a str> {
    let fenced = page.split("```").skip(1).step_by(2);
    fenced
        .filter_map(|block| block.strip_prefix(language)?.strip_prefix('\n'))
        .collect()
}

/// A line `...` in an example stands for any lines.
fn fits(expected: &str, printed: &str) -> bool {
    let Some((head, tail)) = expected
        .match_indices("...\n")
        .map(|(at, dots)| (&expected[..at], &expected[at + dots.len()..]))
        .find(|(head, _)| head.is_empty() || head.ends_with('\n'))
    else {
        return expected == printed;
    };
    printed.strip_prefix(head).is_some_and(|rest| {
        tail.is_empty() || rest.char_indices().any(|(at, _)| fits(tail, &rest[at..]))
    })
}

#[test]
fn console_examples_print_what_they_show() {
    let folder = Path::new(GUESS).parent().unwrap().display();
    let path = format!("{folder}:{}", std::env::var("PATH").unwrap());
    let mut commands = 0;
    for (_, page) in pages() {
        let scratch = Scratch::new();
        for name in ["docs", "transcripts"] {
            std::os::unix::fs::symlink(repo(name), scratch.path(name)).unwrap();
        }
        for block in blocks(&page, "console") {
            for example in format!("\n{block}").split("\n$ ").skip(1) {
                let (command, expected) = example.split_once('\n').unwrap_or((example, ""));
                let mut shell = Command::new("sh");
                let printed = stdout(
                    shell
                        .args(["-c", command])
                        .env("PATH", &path)
                        .current_dir(scratch.path("")),
                );
                let lines = |text: &str| {
                    text.lines()
                        .map(|line| format!("{line}\n"))
                        .collect::<String>()
                };
                assert!(
                    fits(&lines(expected), &lines(&printed)),
                    "$ {command}\n{printed}"
                );
                commands += 1;
            }
        }
    }
    assert!(commands > 5);
}

#[test]
fn the_example_transcripts_pass() {
    let scratch = Scratch::new();
    for (number, (_, page)) in pages().enumerate() {
        for block in blocks(&page, "text")
            .iter()
            .filter(|block| block.starts_with("@transcript"))
        {
            scratch.write(&format!("{number}.transcript"), block);
        }
    }
    scratch.guess("check .").assert().success();
}

#[test]
fn links_lead_to_files_and_headings_that_exist() {
    for (path, page) in pages() {
        let links = page
            .split("](")
            .skip(1)
            .filter_map(|rest| rest.split(')').next());
        for link in links.filter(|link| !link.starts_with("http")) {
            let (file, heading) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() {
                path.clone()
            } else {
                path.with_file_name(file)
            };
            assert!(target.exists(), "{}: {link}", path.display());
            let anchor = |line: &str| {
                line.trim_start_matches(['#', ' '])
                    .to_lowercase()
                    .replace(' ', "-")
                    .replace(['`', '\''], "")
            };
            let has_heading = || {
                fs::read_to_string(&target)
                    .unwrap()
                    .lines()
                    .any(|line| line.starts_with('#') && anchor(line) == heading)
            };
            assert!(
                heading.is_empty() || has_heading(),
                "{}: {link}",
                path.display()
            );
        }
    }
}
