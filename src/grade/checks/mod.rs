//! The checks that a rubric can give points to.

mod count;
mod exam;
mod fresh;
mod handout;
mod input;
mod leaderboard;
mod limit;
mod play;
mod replay;
mod secret;
mod source;
mod summary;
mod survey;
mod transcripts;
mod winning;
mod wording;

pub use exam::{Exam, examine};
use serde::Deserialize;

use super::halt::Finding;

/// Each row gives a check's id, its function, the checks whose fault would
/// explain its failure (so that one fault costs marks once), and its rule.
macro_rules! checks {
    ($($id:ident $name:literal $run:path, [$($cause:ident),*] $rule:literal)+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
        #[serde(try_from = "String")]
        pub enum Id { $($id),+ }

        impl Id {
            const ALL: &[Self] = &[$(Self::$id),+];

            pub fn name(self) -> &'static str {
                match self { $(Self::$id => $name),+ }
            }

            pub fn rule(self) -> &'static str {
                match self { $(Self::$id => $rule),+ }
            }

            fn causes(self) -> &'static [Self] {
                match self { $(Self::$id => &[$(Self::$cause),*]),+ }
            }

            fn run(self, exam: &Exam<'_>) -> Finding {
                match self { $(Self::$id => $run(exam)),+ }
            }
        }
    };
}

checks! {
    Runs "runs" play::runs, []
        "The program builds, and plays without crashing, flooding or hanging."
    HintsConsistent "hints-consistent" play::hints_consistent, []
        "Wrong guesses get hints, and all of a game's hints fit one secret."
    Winning "winning" winning::winning, [HintsConsistent]
        "The secret, and only the secret, wins and ends the game."
    HintDirection "hint-direction" play::hint_direction, [HintsConsistent, Winning]
        "The words of a hint point the right way."
    Bounds "bounds" secret::bounds, [HintsConsistent, Winning]
        "The game is played between the bounds that the player gives."
    SecretInRange "secret-in-range" secret::in_range, [HintsConsistent, Winning, Bounds]
        "The secret can be any number in the range, and none outside it."
    SecretVaries "secret-varies" secret::varies, [HintsConsistent, Winning, SecretInRange]
        "The secret differs from one run to the next."
    SecretHidden "secret-hidden" secret::hidden, [Winning]
        "The secret is not given away."
    GuessCount "guess-count" count::guess_count, [HintsConsistent, Winning]
        "A win tells how many guesses it took."
    GuessLimit "guess-limit" limit::guess_limit, [HintsConsistent, Winning]
        "The player gets as many guesses as the assignment or the program says."
    Chances "chances" limit::chances, [HintsConsistent, Winning, Bounds]
        "The chances allowed and announced are log2 of the range's size, rounded up."
    WinEnding "win-ending" limit::win_ending, [HintsConsistent, Winning]
        "A win is only a win, on the last chance too."
    LossEnding "loss-ending" limit::loss_ending, [HintsConsistent, Winning]
        "A loss is announced as one, and any secret that it tells is the real one."
    HintThreshold "hint-threshold" handout::hint_threshold, [HintsConsistent, Winning]
        "Hints come only after the set number of wrong guesses, and then always."
    RangeErrors "range-errors" handout::range_errors, [Winning]
        "A number outside the range gets an error message, and one inside does not."
    RangeErrorsUncounted "range-errors-uncounted" handout::range_errors_uncounted, [HintsConsistent, Winning, RangeErrors, GuessCount]
        "A number outside the range does not count as a guess."
    Duplicates "duplicates" handout::duplicates, [HintsConsistent, Winning]
        "A repeated wrong guess gets an error message, and duplicates count only once."
    GiveUp "give-up" handout::give_up, [Winning]
        "The exit value gives up the game."
    PlayAgain "play-again" replay::play_again, [HintsConsistent, Winning]
        "After a game the player can choose to play again, or to stop."
    FreshStart "fresh-start" fresh::fresh_start, [HintsConsistent, Winning, PlayAgain, SecretVaries]
        "Each game starts afresh: a new secret, a new count, no guesses remembered."
    MaxGames "max-games" replay::max_games, [HintsConsistent, Winning, PlayAgain, FreshStart]
        "The player can play up to the most games allowed, and no more."
    SummaryPlayed "summary-played" summary::played, [Winning, PlayAgain, GiveUp, MaxGames]
        "The summary gives the number of games played."
    SummaryWon "summary-won" summary::won, [Winning, PlayAgain, GiveUp, MaxGames, SummaryPlayed]
        "The summary gives the number of games won."
    SummaryPercent "summary-percent" summary::percent, [Winning, PlayAgain, GiveUp, MaxGames, SummaryPlayed, SummaryWon]
        "The summary gives the winning percentage."
    ScoresSurvive "scores-survive" leaderboard::scores_survive, [HintsConsistent, Winning, GuessCount]
        "Scores are still on the leaderboard after the power is cut."
    Ranking "ranking" leaderboard::ranking, [HintsConsistent, Winning, GuessCount]
        "The leaderboard lists the scores, fewest guesses first."
    Tag "tag" leaderboard::tag, [HintsConsistent, Winning, GuessCount, Ranking]
        "The leaderboard marks the player's own score, and no other."
    TextInput "text-input" input::text_input, []
        "Text in place of a number is asked for again."
    EndOfInput "end-of-input" input::end_of_input, []
        "The end of input ends the program cleanly."
    Constants "constants" source::constants, []
        "The named constants are defined with their values, and used."
    Wording "wording" wording::wording, [Runs, HintsConsistent, Winning]
        "The messages are worded as the assignment has them."
}

impl TryFrom<String> for Id {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        let found = Self::ALL
            .iter()
            .find(|id| id.name().eq_ignore_ascii_case(&name));
        found.copied().ok_or_else(|| {
            let names: Vec<_> = Self::ALL.iter().map(|id| id.name()).collect();
            format!(
                "there is no check {name:?}; the checks are {}",
                names.join(", ")
            )
        })
    }
}
