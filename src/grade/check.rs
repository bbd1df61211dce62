//! The checks that a rubric can give points to.

use serde::{Deserialize, Serialize};

/// Hands the table of checks to the macro `$user`.
///
/// A row holds the check's id; its file in `judge`; its file in `scenarios`, if what
/// is played to learn the game is not enough; the checks whose scenarios it reads
/// too; the checks whose fault would explain its own; and its rule.
macro_rules! with_checks {
    ($user:ident) => { $user! {
        Runs "runs" runs () [] []
            "The program builds, and plays without crashing, flooding or hanging."
        HintsConsistent "hints-consistent" hints_consistent () [] []
            "Wrong guesses get hints, and all of a game's hints fit one secret."
        Winning "winning" winning (wins) [] [HintsConsistent]
            "The secret, and only the secret, wins and ends the game."
        HintDirection "hint-direction" hint_direction () [] [HintsConsistent]
            "The words of a hint point the right way."
        Bounds "bounds" bounds (other_bounds) [] [HintsConsistent]
            "The game is played between the bounds that the player gives."
        SecretInRange "secret-in-range" secret_in_range (range_ends) [] [HintsConsistent, Bounds]
            "The secret can be any number in the range, and none outside it."
        SecretVaries "secret-varies" secret_varies (several_seeds) [] []
            "The secret differs from one run to the next."
        SecretTyped "secret-typed" secret_typed () [] [HintsConsistent, Winning]
            "The secret is the number that the first player types."
        SecretHidden "secret-hidden" secret_hidden (one_miss) [] []
            "The secret is not given away."
        GuessCount "guess-count" guess_count () [Winning] []
            "A win tells how many guesses it took."
        GuessLimit "guess-limit" guess_limit () [] []
            "The player gets as many guesses as the assignment or the program says."
        GuessesLeft "guesses-left" guesses_left () [] [GuessLimit, Chances]
            "Each wrong guess is told how many guesses are left."
        Chances "chances" chances (other_sizes) [] [Bounds]
            "The chances allowed and announced are log2 of the range's size, rounded up."
        WinEnding "win-ending" win_ending (last_chance) [Winning] [Winning]
            "A win is only a win, on the last chance too."
        LossEnding "loss-ending" loss_ending () [] [HintsConsistent]
            "A loss ends as one, and any secret that it tells is the real one."
        LossTold "loss-told" loss_told () [] [LossEnding]
            "A loss is announced."
        WinShowsSecret "win-shows-secret" win_shows_secret () [Winning] [Winning]
            "A win shows the secret."
        LossShowsSecret "loss-shows-secret" loss_shows_secret () [] [HintsConsistent, LossEnding]
            "A loss shows the secret."
        HintThreshold "hint-threshold" hint_threshold () [] []
            "Hints come only after the set number of wrong guesses, and then always."
        RangeErrors "range-errors" range_errors (outside_the_range) [] []
            "A number outside the range gets an error message, and one inside does not."
        RangeErrorsUncounted "range-errors-uncounted" range_errors_uncounted (errors_then_win) [] [RangeErrors]
            "A number outside the range does not count as a guess."
        Duplicates "duplicates" duplicates (repeated_guesses) [] [HintsConsistent]
            "A repeated wrong guess gets an error message, and duplicates count only once."
        GiveUp "give-up" give_up (giving_up) [] []
            "The exit value gives up the game."
        PlayAgain "play-again" play_again () [] [Winning]
            "After a game the player can choose to play again, or to stop."
        FreshStart "fresh-start" fresh_start (second_games) [] [HintsConsistent, PlayAgain]
            "Each game starts afresh: a new secret, a new count, no guesses remembered."
        MaxGames "max-games" max_games (most_games) [] [PlayAgain]
            "The player can play up to the most games allowed, and no more."
        SummaryPlayed "summary-played" summary_played (summaries) [] [PlayAgain, GiveUp]
            "The summary gives the number of games played."
        SummaryWon "summary-won" summary_won () [SummaryPlayed] [PlayAgain, GiveUp, SummaryPlayed]
            "The summary gives the number of games won."
        SummaryPercent "summary-percent" summary_percent () [SummaryPlayed] [PlayAgain, GiveUp]
            "The summary gives the winning percentage."
        ScoresSurvive "scores-survive" scores_survive (power_cut) [] [GuessCount]
            "Scores are still on the leaderboard after the power is cut."
        Ranking "ranking" ranking () [ScoresSurvive] [GuessCount]
            "The leaderboard lists the scores, fewest guesses first."
        Tag "tag" tag () [ScoresSurvive] [GuessCount, Ranking]
            "The leaderboard marks the player's own score, and no other."
        Greeting "greeting" greeting () [] []
            "The player is greeted before the first guess."
        Goodbye "goodbye" goodbye (leaving) [] []
            "The program says goodbye as it ends."
        TextInput "text-input" text_input (typing_text) [] []
            "Text in place of a number is asked for again."
        EndOfInput "end-of-input" end_of_input (ending_input) [] []
            "The end of input ends the program cleanly."
        Constants "constants" constants () [] []
            "The named constants are defined with their values, and used."
        Wording "wording" wording () [] [Runs, HintsConsistent, Winning]
            "The messages are worded as the assignment has them."
    }};
}
pub(super) use with_checks;

macro_rules! define_ids {
    ($($id:ident $name:literal $judge:ident ($($scenario:ident)?) [$($read:ident),*] [$($cause:ident),*] $rule:literal)+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize)]
        #[serde(try_from = "String", into = "&str")]
        pub enum CheckId { $($id),+ }

        impl CheckId {
            pub const ALL: &[Self] = &[$(Self::$id),+];

            pub fn name(self) -> &'static str {
                match self { $(Self::$id => $name),+ }
            }

            pub fn rule(self) -> &'static str {
                match self { $(Self::$id => $rule),+ }
            }

            /// The checks whose scenarios must have been played for this one to be judged.
            pub fn scenarios(self) -> &'static [Self] {
                match self { $(Self::$id => &[$({ stringify!($scenario); Self::$id },)? $(Self::$read),*]),+ }
            }

            pub fn causes(self) -> &'static [Self] {
                match self { $(Self::$id => &[$(Self::$cause),*]),+ }
            }
        }
    };
}
with_checks!(define_ids);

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
