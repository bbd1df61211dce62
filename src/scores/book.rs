//! Scores for every mode and range, and their stored form.

use std::collections::BTreeMap;

use guess_cli::game::{Bounds, Mode, Named, Outcome, PLACES, Scores, Table};
use serde::{Deserialize, Serialize};

/// The mode, and the lower and upper bound.
type Game = (Mode, i64, i64);

#[derive(Clone, Debug, Default, Deserialize, Serialize)]
#[serde(from = "Vec<Entry>", into = "Vec<Entry>")]
pub struct Book(BTreeMap<Game, Record>);

#[derive(Clone, Copy, Debug, Default)]
struct Record {
    played: u64,
    won: u64,
    table: Table,
}

impl Record {
    fn append(&mut self, later: &Self) {
        self.played = self.played.saturating_add(later.played);
        self.won = self.won.saturating_add(later.won);
        self.table.append(&later.table);
    }
}

impl Book {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn add(&mut self, mode: Mode, bounds: Bounds, outcome: Outcome) -> Table {
        let mut game = Record {
            played: 1,
            ..Record::default()
        };
        if let Outcome::Won { score } = outcome {
            game.won = 1;
            game.table.add(score);
        }
        let record = self.0.entry((mode, bounds.min(), bounds.max()));
        let record = record.or_default();
        record.append(&game);
        record.table
    }

    /// Adds the games of `later`, as if they had been played after ours.
    pub fn append(&mut self, later: &Self) {
        for (game, record) in &later.0 {
            self.0.entry(*game).or_default().append(record);
        }
    }

    pub fn keep_only(&mut self, mode: Mode) {
        self.0.retain(|game, _| game.0 == mode);
    }
}

/// One mode and range, as the file and `guess scores --json` have it.
#[derive(Debug, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Entry {
    pub mode: StoredMode,
    pub min: i64,
    pub max: i64,
    pub played: u64,
    pub won: u64,
    pub best: StoredScores,
    pub recent: StoredScores,
}

impl From<Vec<Entry>> for Book {
    fn from(entries: Vec<Entry>) -> Self {
        let mut book = Self::default();
        for entry in entries {
            let record = Record {
                played: entry.played,
                won: entry.won,
                table: Table {
                    best: entry.best.0,
                    recent: entry.recent.0,
                },
            };
            let game = (entry.mode.0, entry.min, entry.max);
            book.0.entry(game).or_default().append(&record);
        }
        book
    }
}

impl From<Book> for Vec<Entry> {
    fn from(book: Book) -> Self {
        let entry = |((mode, min, max), record): (Game, Record)| Entry {
            mode: StoredMode(mode),
            min,
            max,
            played: record.played,
            won: record.won,
            best: StoredScores(record.table.best),
            recent: StoredScores(record.table.recent),
        };
        book.0.into_iter().map(entry).collect()
    }
}

#[derive(Clone, Copy, Debug, Deserialize, Serialize)]
#[serde(try_from = "String", into = "String")]
pub struct StoredMode(pub Mode);

impl TryFrom<String> for StoredMode {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        let mode = Mode::named(name.as_bytes());
        mode.map(Self).ok_or(format!("there is no mode {name:?}"))
    }
}

impl From<StoredMode> for String {
    fn from(mode: StoredMode) -> Self {
        mode.0.name().to_string()
    }
}

#[derive(Clone, Copy, Debug, Deserialize, Serialize)]
#[serde(try_from = "Vec<u16>", into = "Vec<u16>")]
pub struct StoredScores(pub Scores);

impl TryFrom<Vec<u16>> for StoredScores {
    type Error = String;

    fn try_from(scores: Vec<u16>) -> Result<Self, String> {
        if scores.len() > PLACES || scores.contains(&0) {
            return Err(format!(
                "a list holds at most {PLACES} scores, each 1 or more"
            ));
        }
        Ok(Self(scores.into_iter().collect()))
    }
}

impl From<StoredScores> for Vec<u16> {
    fn from(scores: StoredScores) -> Self {
        scores.0.as_slice().to_vec()
    }
}
