//! `guess` with no command, and the play options that `guess record` shares.

use std::path::PathBuf;

use anyhow::{Result, anyhow};
use clap::Args;
use clap::builder::PossibleValuesParser;
use guess_cli::game::{Key, Layout, Mode, Named, Options, Rank, Settings};

use crate::scores::{ScoreFile, Tally};
use crate::{Exit, play};

#[derive(Debug, Args)]
pub struct Play {
    #[command(flatten)]
    options: PlayOptions,

    /// Print one JSON event per line instead of the game's text
    #[arg(long)]
    json: bool,

    /// Keep scores here [default: none if the secrets are fixed, else $GUESS_SCORES, else guess/scores.ron in your data folder]
    #[arg(long, value_name = "FILE")]
    scores: Option<PathBuf>,

    /// Neither read nor write a score file
    #[arg(long, conflicts_with = "scores")]
    no_scores: bool,
}

impl Play {
    pub fn run(self) -> Result<Exit> {
        let options = self.options.validate()?;
        // A pinned session prints the same bytes every time, so it stays clear of
        // the scores that are lying around.
        let wants_file = self.scores.is_some() || (options.pin.is_none() && !self.no_scores);
        let file = wants_file.then(|| ScoreFile::choose(self.scores));
        play::play(options, self.json, Tally::open(file.transpose()?)?)
    }
}

// The values stay text here, for the validator that transcripts and the board use too.
#[derive(Debug, Args)]
pub struct PlayOptions {
    /// The game to play [default: csc100]
    #[arg(long, value_parser = names::<Mode>(), ignore_case = true)]
    mode: Option<String>,

    /// Seed the generator: the same seed always gives the same secrets
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    seed: Option<String>,

    /// Give the secrets outright, one a game; the list starts over when it runs out
    #[arg(long, value_name = "A,B,..", allow_hyphen_values = true)]
    secret: Option<String>,

    /// Print each answer after its prompt, as a terminal would show it
    #[arg(long)]
    echo: bool,

    /// The lowest secret [default: 1; range asks]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    min: Option<String>,

    /// The highest secret [default: 100; range asks]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    max: Option<String>,

    /// csc100: how lines are set out; handout implies --echo [default: spaced]
    #[arg(long, value_parser = names::<Layout>(), ignore_case = true)]
    layout: Option<String>,

    /// csc100: the most games in a session [default: 4]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    max_games: Option<String>,

    /// csc100: wrong guesses before hints start [default: 5]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    hint_threshold: Option<String>,

    /// range: guesses allowed [default: log2 of the range's size, rounded up]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    chances: Option<String>,

    /// leaderboard: rank the last ten scores or the best ten ever [default: recent]
    #[arg(long, value_parser = names::<Rank>(), ignore_case = true)]
    rank: Option<String>,
}

impl PlayOptions {
    pub fn given(&self) -> impl Iterator<Item = (Key, &str)> {
        Key::all().filter_map(|key| {
            let value = match key {
                Key::Mode => self.mode.as_deref(),
                Key::Seed => self.seed.as_deref(),
                Key::Secret => self.secret.as_deref(),
                Key::Echo => self.echo.then_some("true"),
                Key::Layout => self.layout.as_deref(),
                Key::Min => self.min.as_deref(),
                Key::Max => self.max.as_deref(),
                Key::MaxGames => self.max_games.as_deref(),
                Key::HintThreshold => self.hint_threshold.as_deref(),
                Key::Chances => self.chances.as_deref(),
                Key::Rank => self.rank.as_deref(),
            };
            Some((key, value?))
        })
    }

    pub fn validate(&self) -> Result<Options<'_>> {
        let mut settings = Settings::default();
        self.given()
            .try_for_each(|(key, value)| settings.set(key, value.as_bytes()))
            .and_then(|()| settings.validate())
            .map_err(|error| anyhow!(play::describe(&error)))
    }
}

/// Lists an enum's names for the help text and for completions.
pub fn names<T: Named>() -> PossibleValuesParser {
    T::all().map(|value| value.name().as_str()).into()
}
