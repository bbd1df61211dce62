//! What a check is given beside the game: the rubric, and the findings so far. It also says which fault blocks what.

use std::collections::BTreeMap;

use super::finding::{Excerpt, Finding, Judgement, Need, Shown, Stop, Why, seen};
use crate::grade::check::CheckId::{self, *};
use crate::grade::fit::{Another, Game, Limit, Round};
use crate::grade::lab::Lab;
use crate::grade::read;
use crate::grade::record::Obstacle;
use crate::grade::rubric::Spec;
use crate::grade::turn::Turn;

pub const TEACH: &str = "a rubric can teach them under `words`";

pub struct Case<'a> {
    pub lab: &'a Lab<'a>,
    pub spec: &'a Spec,
    /// The findings of the checks that come earlier, before any is put down to another's fault.
    pub earlier: BTreeMap<CheckId, Finding>,
}

/// The checks whose fault would bring about a failure of this one.
fn causes(check: CheckId) -> &'static [CheckId] {
    match check {
        SecretInRange | Chances => &[Bounds],
        SecretTyped | WinEnding | WinShowsSecret | PlayAgain => &[Winning],
        GuessesLeft => &[GuessLimit, Chances],
        LossTold | LossShowsSecret => &[LossEnding],
        RangeErrorsUncounted => &[RangeErrors],
        FreshStart | MaxGames => &[PlayAgain],
        SummaryPlayed | SummaryPercent => &[PlayAgain, GiveUp],
        SummaryWon => &[PlayAgain, GiveUp, SummaryPlayed],
        ScoresSurvive | Ranking => &[GuessCount],
        Tag => &[GuessCount, Ranking],
        Wording => &[Runs, HintsConsistent, Winning],
        _ => &[],
    }
}

/// The checks whose fault can keep play from reaching something.
fn causes_of(need: Need) -> &'static [CheckId] {
    match need {
        Need::Play => &[Runs],
        Need::Hints => &[HintsConsistent, HintThreshold, SecretInRange, Winning, Runs],
        Need::Win => &[Winning, HintsConsistent, SecretInRange, Runs],
        Need::Loss => &[GuessLimit, Chances, Winning, Runs],
        Need::ChosenSecret => &[SecretInRange, SecretVaries, HintsConsistent, Winning],
        Need::OtherBounds => &[Bounds, HintsConsistent, Winning, Runs],
        Need::SecondGame => &[PlayAgain, GiveUp, FreshStart, MaxGames, Winning, Runs],
    }
}

impl<'a> Case<'a> {
    pub fn new(lab: &'a Lab<'a>, spec: &'a Spec) -> Self {
        Self {
            lab,
            spec,
            earlier: BTreeMap::new(),
        }
    }

    pub fn asks(&self, check: CheckId) -> bool {
        self.spec.checks.contains(&check)
    }

    pub fn has_failed(&self, check: CheckId) -> bool {
        match self.earlier.get(&check) {
            Some(Finding::NotOffered(_)) => !self.spec.optional.contains(&check),
            finding => finding.is_some_and(Finding::is_fail),
        }
    }

    /// The finding that a judgement comes to, if it was stopped too.
    pub fn conclude(&self, judgement: Judgement) -> Finding {
        let machine = |reason: String| Finding::unknown(Why::Machine, reason);
        let at = |why, reason, run, focus| {
            Finding::Unknown(
                why,
                Shown {
                    evidence: vec![Excerpt { run, focus }],
                    ..Shown::new(reason)
                },
            )
        };
        let runs = &self.lab.record().runs;
        match judgement {
            Ok(finding) => finding,
            Err(Stop::Finding(finding)) => *finding,
            Err(Stop::Obstacle(obstacle)) => match obstacle {
                Obstacle::Lacks { message, .. } if !runs.is_empty() => {
                    at(Why::Machine, message, runs.len() - 1, Vec::new())
                }
                Obstacle::OutOfTime => machine(format!(
                    "the program is so slow that its {:?} ran out before this check",
                    self.spec.terms.limits.total()
                )),
                Obstacle::NoWayIn(run, exchange) => {
                    let text = read::clean(&runs[run].exchanges[exchange].printed);
                    let reason = format!(
                        "we found no answer to {:?}; a rubric can give one under `opening`",
                        read::last_line(&text)
                    );
                    at(Why::Words, reason, run, vec![exchange])
                }
                Obstacle::DoesNotCompile(_) | Obstacle::Broken => {
                    Finding::lacks(Need::Play, "no game could be played")
                }
                Obstacle::Unrecorded => Finding::unknown(Why::Unrecorded, obstacle.to_string()),
                _ => machine(obstacle.to_string()),
            },
        }
    }

    /// The finding for a check, or for a rule, once the failures of the checks are known.
    /// Doubt about words or about this machine is never put down to a fault.
    pub fn settle(
        &self,
        game: Option<&Game<'_>>,
        check: Option<CheckId>,
        finding: Finding,
    ) -> Finding {
        let mut finding = match finding {
            Finding::NotOffered(shown)
                if !check.is_some_and(|check| self.spec.optional.contains(&check)) =>
            {
                Finding::Fail(shown)
            }
            finding => finding,
        };
        if let Some(doubt) = game.and_then(Game::doubt) {
            finding = finding.doubted(doubt);
        }
        let is_absent = |check| game.is_some_and(|game| self.is_absent(game, check));
        let (causes, need) = match finding {
            Finding::Fail(_) => (
                check
                    .filter(|&check| !is_absent(check))
                    .map_or(&[][..], causes),
                None,
            ),
            Finding::Unknown(Why::Lacks(need), _) => (causes_of(need), Some(need)),
            _ => return finding,
        };
        // The checks of a feature that is missing are lost with it.
        let is_part = |cause| match cause {
            HintsConsistent | HintThreshold => check == Some(HintDirection),
            _ => matches!(need, None | Some(Need::Loss | Need::SecondGame)),
        };
        match causes
            .iter()
            .copied()
            .find(|&cause| Some(cause) != check && self.has_failed(cause))
        {
            Some(cause) if is_absent(cause) && is_part(cause) => self.earlier[&cause]
                .shown()
                .cloned()
                .map_or(finding, Finding::Fail),
            Some(cause) => Finding::blocked(cause),
            None => finding,
        }
    }

    /// Whether the check failed because play showed that its feature is not there at all.
    fn is_absent(&self, game: &Game<'_>, check: CheckId) -> bool {
        self.has_failed(check)
            && match check {
                HintsConsistent | HintThreshold => !game.hints.exist(),
                GuessLimit | Chances => matches!(game.limit, Limit::No(_)),
                PlayAgain => game
                    .sequel()
                    .is_ok_and(|sequel| matches!(sequel.another, Another::No(_))),
                _ => false,
            }
    }
}

/// Whether a line of a reply has words that not every miss gets.
pub fn is_own(game: &Game<'_>, line: &str) -> bool {
    read::clauses(line)
        .iter()
        .any(|clause| !game.hints.is_constant(clause))
}

/// Whether it has words that no miss gets.
pub fn is_news(game: &Game<'_>, line: &str) -> bool {
    !game.hints.news(&read::clauses(line)).is_empty()
}

/// A game that is won with this guess, or as near to it as keeps clear of the last chance.
pub fn win(game: &Game<'_>, deal: usize, guess: usize) -> Judgement<Round> {
    let round = game.won(deal, guess)?;
    match round.is_won() && !game.secrets.never_wins {
        true => Ok(round),
        false => Err(seen("we won no game", round.last()).lacks(Need::Win).into()),
    }
}

/// The reply that takes a neighbour of the secret for it. Then we cannot be sure which of them the secret is.
pub fn other_winner(game: &Game<'_>) -> Judgement<Option<Turn>> {
    let first = game.won(0, 1)?;
    let neighbours = first
        .secret
        .into_iter()
        .flat_map(|secret| [secret + 1, secret - 1]);
    for other in
        neighbours.filter(|&other| first.bounds.contains(other) && !game.secrets.is_unsteady)
    {
        let mut round = game.fresh(0)?;
        game.guess(&mut round, other)?;
        if !game.news(first.last()).is_empty()
            && round.last().is_like(first.last())
            && game.looks_won(&round)
        {
            return Ok(Some(round.last().clone()));
        }
    }
    Ok(None)
}
