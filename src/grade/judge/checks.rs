//! Hands each of a game's checks to its judge.

use super::case::Case;
use super::finding::Judgement;
use super::{
    again, count, direction, endings, hints, leaderboard, limit, manners, range, refusals, secret,
    summary, winning,
};
use crate::grade::check::CheckId::{self, *};
use crate::grade::fit::Game;

/// `None` for a check that does not need a game.
pub fn judge_of(check: CheckId) -> Option<fn(&Game<'_>, &Case<'_>) -> Judgement> {
    Some(match check {
        Runs | Constants | Decimals | Wording => return None,
        HintsConsistent => hints::consistent,
        Winning => winning::judge,
        HintDirection => direction::judge,
        Bounds => range::follows_bounds,
        SecretInRange => range::in_range,
        SecretVaries => secret::varies,
        SecretTyped => secret::typed,
        SecretHidden => secret::hidden,
        GuessCount => count::judge,
        GuessLimit => limit::judge,
        GuessesLeft => limit::guesses_left,
        Chances => limit::chances,
        WinEnding => endings::win_ending,
        LossEnding => endings::loss_ending,
        LossTold => endings::loss_told,
        WinShowsSecret => endings::win_shows_secret,
        LossShowsSecret => endings::loss_shows_secret,
        HintThreshold => hints::threshold,
        RangeErrors => refusals::range_errors,
        RangeErrorsUncounted => refusals::range_errors_uncounted,
        Duplicates => refusals::duplicates,
        GiveUp => refusals::give_up,
        PlayAgain => again::play_again,
        FreshStart => again::fresh_start,
        MaxGames => again::max_games,
        SummaryPlayed => summary::played,
        SummaryWon => summary::won,
        SummaryPercent => summary::percent,
        ScoresSurvive => leaderboard::scores_survive,
        Ranking => leaderboard::ranking,
        Tag => leaderboard::tag,
        Greeting => manners::greeting,
        Goodbye => manners::goodbye,
        TextInput => refusals::text_input,
        EndOfInput => refusals::end_of_input,
    })
}

/// Adds to the case the findings of those of its checks that need a game and are `wanted`.
pub fn judge_all(game: &Game<'_>, case: &mut Case<'_>, is_wanted: impl Fn(CheckId) -> bool) {
    for &check in case.spec.checks.iter().filter(|&&check| is_wanted(check)) {
        if let Some(judge) = judge_of(check) {
            case.earlier.insert(check, case.conclude(judge(game, case)));
        }
    }
}
