//! A transcript as the grader sees it: what is said in each turn, in a game of any range.

use std::fmt;
use std::path::Path;

use anyhow::{Result, anyhow};
use guess_cli::game::Key;

use super::markup::{self, WILDCARD};
use super::pattern::{self, Pattern};
use super::{Expected, Session, Then, Transcript, Turn, parse};

impl Transcript {
    /// As [`Self::parse`], but its secrets need not lie in the range of our own games.
    pub fn parse_in_any_range(name: impl fmt::Display, text: &str) -> Result<Self> {
        parse::parse(text, true).map_err(|(line, cause)| anyhow!("{name}:{line}: {cause}"))
    }

    pub fn read_in_any_range(path: &Path) -> Result<Self> {
        Self::parse_in_any_range(path.display(), &Self::read_text(path)?)
    }

    pub fn lines(&self) -> &[String] {
        &self.source
    }

    /// Its lines less its comments, what it says to run, and the blanks that mean nothing.
    pub fn dialogue(&self) -> Vec<String> {
        let is_kept = |line: &&String| {
            let word = line.split_whitespace().next().unwrap_or_default();
            let runs = line.starts_with('@')
                && ["@command", "@folder", "@in-place"].contains(&&*word.to_lowercase());
            !line.starts_with('#') && !runs
        };
        let lines = self.source.iter().filter(is_kept);
        let lines = Vec::from_iter(lines.map(|line| line.trim_end_matches([' ', '\t'])));
        let text = lines.join("\n");
        text.trim_matches('\n').lines().map(String::from).collect()
    }

    pub fn names_secrets(&self) -> bool {
        let is_pinned = |session: &Session| {
            let options = &session.options;
            options
                .get(Key::Seed)
                .or(options.get(Key::Secret))
                .is_some()
        };
        self.sessions.iter().any(is_pinned)
    }
}

impl Turn {
    /// What the program prints, with [`WILDCARD`] where that may be anything.
    pub fn text(&self) -> String {
        let text = |line: &Expected| match &line.pattern {
            Pattern::AnyLines => WILDCARD.into(),
            Pattern::Line(line) => {
                let stretches = line.bytes.split(Option::is_none).map(|stretch| {
                    let bytes: Vec<_> = stretch.iter().flatten().copied().collect();
                    String::from_utf8_lossy(&bytes).into_owned()
                });
                Vec::from_iter(stretches).join(WILDCARD)
            }
        };
        Vec::from_iter(self.expected.iter().map(text)).join("\n")
    }
}

/// The transcript of these sessions: what was printed in each turn, and what happened then.
pub fn spell<'a>(sessions: impl IntoIterator<Item = Vec<(&'a str, Then)>>) -> String {
    let sessions: Vec<_> = sessions.into_iter().map(spell_session).collect();
    format!("@transcript 1\n{}", sessions.join("\n@restart\n"))
}

fn spell_session(turns: Vec<(&str, Then)>) -> String {
    let mut spelled = Vec::new();
    for (printed, then) in turns {
        let mut lines = pattern::lines(printed.as_bytes());
        let open = markup::open_line(lines.pop().unwrap_or_default());
        spelled.extend(lines.into_iter().map(|line| match line {
            [] => "\\n".into(),
            _ => markup::whole_line(line),
        }));
        spelled.extend(markup::end_of_turn(&open, &then));
    }
    spelled.join("\n")
}
