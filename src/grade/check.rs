//! The checks that a rubric can give points to, in the order in which they are judged.

use serde::{Deserialize, Serialize};

macro_rules! checks {
    ($($id:ident $name:literal $rule:literal)+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize)]
        #[serde(try_from = "String", into = "&str")]
        pub enum CheckId { $($id),+ }

        impl CheckId {
            pub const ALL: &[Self] = &[$(Self::$id),+];

            pub fn name(self) -> &'static str {
                [$($name),+][self as usize]
            }

            pub fn rule(self) -> &'static str {
                [$($rule),+][self as usize]
            }
        }
    };
}

checks! {
    Runs "runs" "The program builds, and plays without crashing, flooding or hanging."
    HintsConsistent "hints-consistent" "Wrong guesses get hints, and all of a game's hints fit one secret."
    Winning "winning" "The secret, and only the secret, wins and ends the game."
    HintDirection "hint-direction" "The words of a hint point the right way."
    Bounds "bounds" "The game is played between the bounds that the player gives."
    SecretInRange "secret-in-range" "The secret can be any number in the range, and none outside it."
    SecretVaries "secret-varies" "The secret differs from one run to the next."
    SecretTyped "secret-typed" "The secret is the number that the first player types."
    SecretHidden "secret-hidden" "The secret is not given away."
    GuessCount "guess-count" "A win tells how many guesses it took."
    GuessLimit "guess-limit" "The player gets as many guesses as the assignment or the program says."
    GuessesLeft "guesses-left" "Each wrong guess is told how many guesses are left."
    Chances "chances" "The chances allowed and announced are log2 of the range's size, rounded up."
    WinEnding "win-ending" "A win is only a win, on the last chance too."
    LossEnding "loss-ending" "A loss ends as one, and any secret that it tells is the real one."
    LossTold "loss-told" "A loss is announced."
    WinShowsSecret "win-shows-secret" "A win shows the secret."
    LossShowsSecret "loss-shows-secret" "A loss shows the secret."
    HintThreshold "hint-threshold" "Hints come only after the set number of wrong guesses, and then always."
    RangeErrors "range-errors" "A number outside the range gets an error message, and one inside does not."
    RangeErrorsUncounted "range-errors-uncounted" "A number outside the range does not count as a guess."
    Duplicates "duplicates" "A repeated wrong guess gets an error message, and duplicates count only once."
    GiveUp "give-up" "The exit value gives up the game."
    PlayAgain "play-again" "After a game the player can choose to play again, or to stop."
    FreshStart "fresh-start" "Each game starts afresh: a new secret, a new count, no guesses remembered."
    MaxGames "max-games" "The player can play up to the most games allowed, and no more."
    SummaryPlayed "summary-played" "The summary gives the number of games played."
    SummaryWon "summary-won" "The summary gives the number of games won."
    SummaryPercent "summary-percent" "The summary gives the winning percentage."
    ScoresSurvive "scores-survive" "Scores are still on the leaderboard after the power is cut."
    Ranking "ranking" "The leaderboard lists the scores, fewest guesses first."
    Tag "tag" "The leaderboard marks the player's own score, and no other."
    Greeting "greeting" "The player is greeted before the first guess."
    Goodbye "goodbye" "The program says goodbye as it ends."
    TextInput "text-input" "Text in place of a number is asked for again."
    EndOfInput "end-of-input" "The end of input ends the program cleanly."
    Constants "constants" "The named constants are defined with their values, and used."
    Decimals "decimals" "Results are shown with as many decimals as the assignment has."
    Wording "wording" "The messages are worded as the assignment has them."
}

impl From<CheckId> for &str {
    fn from(id: CheckId) -> Self {
        id.name()
    }
}

impl TryFrom<String> for CheckId {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        let mut all = Self::ALL.iter().copied();
        all.find(|id| id.name().eq_ignore_ascii_case(&name))
            .ok_or_else(|| {
                let names: Vec<_> = Self::ALL.iter().map(|id| id.name()).collect();
                format!(
                    "there is no check {name:?}; the checks are {}",
                    names.join(", ")
                )
            })
    }
}
