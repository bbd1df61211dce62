//! Hands each of a game's checks to its judge.

use super::case::Case;
use super::finding::{Finding, Judgement, Why};
use super::{
    again, count, direction, endings, hints, leaderboard, limit, manners, range, refusals, secret,
    summary, winning,
};
use crate::grade::check::CheckId::{self, *};
use crate::grade::fit::Game;

/// The checks that every level of a menu must pass.
pub const OF_EACH_LEVEL: [CheckId; 8] = [
    HintsConsistent,
    Winning,
    HintDirection,
    SecretInRange,
    GuessCount,
    GuessLimit,
    WinEnding,
    LossEnding,
];

/// `None` for a check that does not need a game.
pub fn judge_of(check: CheckId) -> Option<fn(&Game<'_>, &Case<'_>) -> Judgement> {
    Some(match check {
        Runs | Constants | Wording => return None,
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

/// Plays the other levels of a menu. What fails in one of them fails, and a doubt about its words is one too.
pub fn judge_levels(game: &Game<'_>, case: &mut Case<'_>) {
    let asked: Vec<_> = OF_EACH_LEVEL
        .into_iter()
        .filter(|&check| case.asks(check))
        .collect();
    if asked.is_empty() {
        return;
    }
    let levels = match game.levels() {
        Ok(levels) => levels,
        Err(obstacle) => {
            let unknown = case.conclude(Err(obstacle.into()));
            let passed = case
                .earlier
                .iter_mut()
                .filter(|(check, finding)| asked.contains(check) && finding.is_pass());
            return passed.for_each(|(_, finding)| *finding = unknown.clone());
        }
    };
    for (answer, level) in &levels {
        let mut own = Case::new(case.lab, case.spec);
        // A level of one guess has no use for hints.
        let is_moot =
            |check| level.hints.is_one_chance && [HintsConsistent, HintDirection].contains(&check);
        judge_all(level, &mut own, |check| {
            asked.contains(&check) && !is_moot(check)
        });
        for (&check, finding) in &own.earlier {
            let is_worse = match own.settle(Some(level), Some(check), finding.clone()) {
                Finding::Fail(_) => {
                    (finding.is_fail() || check == HintsConsistent) && !case.has_failed(check)
                }
                Finding::Unknown(why, _) => {
                    !matches!(why, Why::Lacks(_)) && case.earlier[&check].is_pass()
                }
                _ => false,
            };
            if is_worse {
                case.earlier.insert(
                    check,
                    finding
                        .clone()
                        .reworded(|reason| format!("with the answer {answer:?}, {reason}")),
                );
            }
        }
    }
}
