//! The bugs that learners make most often, as hints towards them. None gives the corrected code.

use std::fmt;

use guess_cli::game::Bounds;

pub enum Cause {
    Range(Bounds),
    NoHints,
    Redrawn,
    /// As text, the first is above the second.
    TextOrder(i64, i64),
    HintOnWin,
    Swapped,
    EqualIsAMiss,
    GoesOn,
    FirstGuessApart,
    LoopSkipped,
    SecretPrinted,
    Unseeded,
    Constant,
    LastChance,
    /// The count is out by this much in every game.
    Count(i64),
    /// It allows this many guesses more than it should.
    Limit(i64),
    CountKept,
    SecretKept,
    AnswerUnmatched,
    TextUnchecked,
}

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match *self {
            Self::Range(drawn) => return write!(f, "The draw gives {} to {}. Look up whether the function that draws includes each of its ends.", drawn.min(), drawn.max()),
            Self::NoHints => "Nothing tells which way the secret lies. A low guess and a high one each need a message of their own.",
            Self::Redrawn => "A number is drawn at every guess. Is the draw inside the loop that asks?",
            Self::TextOrder(above, below) => return write!(f, "The hints follow the order of text, in which \"{above}\" is above \"{below}\". Are both still text when you compare them?"),
            Self::HintOnWin => "The branch for a hint is also taken when the guess equals the secret.",
            Self::Swapped => "Both hints are the wrong way round. Read each comparison aloud beside its message.",
            Self::EqualIsAMiss => "A guess that equals the secret is treated as a miss. Is equality tested, and between two numbers?",
            Self::GoesOn => "Nothing leaves the loop after the win.",
            Self::FirstGuessApart => "A later win is announced. Is the first guess read before the loop, so that the win inside the loop is never reached?",
            Self::LoopSkipped => "The guess has a value before anything is typed, and the secret can be that same value.",
            Self::SecretPrinted => "A line that prints the secret may be left over from testing.",
            Self::Unseeded => "Every run draws the same numbers. The generator is never seeded, or always with the same value.",
            Self::Constant => "No random number is drawn: the secret is written in the source.",
            Self::LastChance => "An earlier win is fine. So the loss depends on the number of guesses alone, and not on whether the last was right.",
            Self::Count(-1) => "The count is always one short. Is the winning guess counted too?",
            Self::Count(by) => return write!(f, "The count is always out by {by}. See what it starts at, and where it goes up."),
            Self::Limit(..0) => "It allows one guess too few. Count the turns of the loop by hand, from the value that its counter starts at.",
            Self::Limit(_) => "It allows one guess too many. Count the turns of the loop by hand, and any guess that is read before it.",
            Self::CountKept => "The count is not reset: it carries on from the game before.",
            Self::SecretKept => "The secret is chosen once, and not again for each game.",
            Self::AnswerUnmatched => "See how the answer is compared, letter case too, and whether what ended the last game is reset.",
            Self::TextUnchecked => "What is typed is turned into a number with no check that it is one.",
        })
    }
}
