//! The play options, once [`Settings`](super::Settings) has found them valid.

use super::{Bounds, Pin, Text};
use crate::text;

/// An enum whose values have names that users type.
pub trait Named: Copy {
    fn all() -> impl Iterator<Item = Self>;

    fn name(self) -> Text;

    fn named(word: &[u8]) -> Option<Self> {
        Self::all().find(|value| value.name().matches(word))
    }
}

macro_rules! named {
    ($(#[$doc:meta])* $type:ident { $($value:ident = $name:literal),+ $(,)? }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub enum $type { $($value),+ }

        impl Named for $type {
            fn all() -> impl Iterator<Item = Self> {
                [$(Self::$value),+].into_iter()
            }

            fn name(self) -> Text {
                match self { $(Self::$value => text!($name)),+ }
            }
        }
    };
}

named!(Mode { Csc100 = "csc100", Range = "range", Classic = "classic", Leaderboard = "leaderboard" });
named!(Layout { Spaced = "spaced", Compact = "compact", Handout = "handout" });
named!(Rank { Recent = "recent", Best = "best" });
named!(
    /// An option's name: a flag without its dashes, or a key in a transcript or on the board.
    Key {
        Mode = "mode",
        Seed = "seed",
        Secret = "secret",
        Echo = "echo",
        Layout = "layout",
        Min = "min",
        Max = "max",
        MaxGames = "max-games",
        HintThreshold = "hint-threshold",
        Chances = "chances",
        Rank = "rank",
    }
);

impl Key {
    /// The mode that the option belongs to, unless it serves them all.
    pub fn mode(self) -> Option<Mode> {
        match self {
            Self::Layout | Self::MaxGames | Self::HintThreshold => Some(Mode::Csc100),
            Self::Chances => Some(Mode::Range),
            Self::Rank => Some(Mode::Leaderboard),
            Self::Mode | Self::Seed | Self::Secret | Self::Echo | Self::Min | Self::Max => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Options<'a> {
    pub pin: Option<Pin<'a>>,
    pub echo: bool,
    /// Always `Compact` outside csc100.
    pub layout: Layout,
    pub(super) rules: Rules,
}

/// The options that decide what happens in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Rules {
    Csc100 {
        bounds: Bounds,
        max_games: u32,
        hint_threshold: u32,
    },
    Range {
        min: Option<i64>,
        max: Option<i64>,
        chances: Option<u32>,
    },
    Classic(Bounds),
    Leaderboard(Bounds, Rank),
}

impl Options<'_> {
    pub fn mode(&self) -> Mode {
        match self.rules {
            Rules::Csc100 { .. } => Mode::Csc100,
            Rules::Range { .. } => Mode::Range,
            Rules::Classic(_) => Mode::Classic,
            Rules::Leaderboard(..) => Mode::Leaderboard,
        }
    }
}
