//! The built-in lexicons, a teacher's own, and the check of their examples.

use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use anyhow::{Context, Error, Result, anyhow};

use super::direction::Care;
use super::file::{File, Meaning};
use super::index::Lexicons;
use crate::files::{self, MIB};
use crate::grade::hint::Hint;

macro_rules! languages {
    ($($name:literal)*) => { [$(($name, include_str!(concat!("languages/", $name, ".ron")))),*] };
}

/// Each one's name and RON. The first is assumed where nothing shows another.
pub const BUILT_IN: [(&str, &str); 14] = languages!(
    "english" "chinese" "french" "german" "indonesian" "italian" "japanese"
    "korean" "polish" "portuguese" "russian" "spanish" "swedish" "turkish"
);

pub fn built_in() -> &'static Lexicons {
    static LEXICONS: LazyLock<Lexicons> =
        LazyLock::new(|| Lexicons::with(&[]).expect("the built-in lexicons are tested"));
    &LEXICONS
}

impl Lexicons {
    /// The built-in languages, and those in these files.
    pub fn with(paths: &[PathBuf]) -> Result<Self> {
        let mut lexicons = Self::default();
        for (name, text) in BUILT_IN {
            lexicons.add(File::parse(Path::new(name), text)?)?;
        }
        for path in paths {
            let text = files::read_text(path, MIB);
            let text = text.with_context(|| format!("cannot read {}", path.display()))?;
            lexicons.add(File::parse(path, &text)?)?;
        }
        let fault = lexicons.misread_examples(BUILT_IN.len()).next();
        fault.map_or(Ok(lexicons), Err)
    }

    /// The faults in the examples of the languages from `first` on.
    pub(super) fn misread_examples(&self, first: usize) -> impl Iterator<Item = Error> {
        self.files[first..].iter().flat_map(move |file| {
            file.examples.iter().flat_map(move |(&meaning, examples)| {
                let misread = examples
                    .iter()
                    .filter(move |example| !self.agrees(meaning, example));
                misread.map(|example| {
                    file.fault(
                        example,
                        anyhow!(
                            "the phrases do not give the meaning under which this example stands"
                        ),
                    )
                })
            })
        })
    }

    fn agrees(&self, meaning: Meaning, example: &str) -> bool {
        let means = |meaning, text: &str| match meaning {
            Meaning::Higher => self.direction(text, Care::Usual) == Some(Hint::Higher),
            Meaning::Lower => self.direction(text, Care::Usual) == Some(Hint::Lower),
            Meaning::Revealed | Meaning::Limit | Meaning::Count | Meaning::Misses => {
                self.read(text).figures(meaning).next() == Some(7)
            }
            _ => self.read(text).has(meaning),
        };
        let pair = example.split_once('{').and_then(|(start, rest)| {
            let (both, end) = rest.split_once('}')?;
            Some(<[_; 2]>::from(both.split_once('|')?).map(|word| [start, word, end].concat()))
        });
        match (example.strip_prefix('!'), pair, meaning) {
            (Some(text), _, Meaning::Higher | Meaning::Lower) => {
                self.direction(text, Care::Usual).is_none()
            }
            (Some(text), ..) => !self.read(text).has(meaning),
            (_, Some([up, down]), Meaning::Higher) => {
                means(meaning, &up) && means(Meaning::Lower, &down)
            }
            _ => means(meaning, example),
        }
    }
}
