//! What a judge is given, and the views of it that several share.

use std::collections::{BTreeMap, BTreeSet};

use guess_cli::game::Bounds;

use super::finding::{Finding, Need, Why, shown};
use crate::grade::check::CheckId;
use crate::grade::read::{self, Reading, Screen};
use crate::grade::record::{
    End, Observed, Obstacle, Played, Protocol, Purpose, Record, Run, RunId,
};
use crate::grade::rubric::{Guesses, Spec};

pub const TEACH: &str = "a rubric can teach them under `words`";

pub struct Case<'a> {
    pub record: &'a Record,
    pub spec: &'a Spec,
    /// The findings of the checks that come earlier in the table, before any blame is shifted.
    pub earlier: BTreeMap<CheckId, Finding>,
    /// The ids of the rubric's own rules that have passed.
    pub passed_rules: BTreeSet<String>,
}

impl<'a> Case<'a> {
    pub fn new(record: &'a Record, spec: &'a Spec) -> Self {
        Self {
            record,
            spec,
            earlier: BTreeMap::new(),
            passed_rules: BTreeSet::new(),
        }
    }

    pub fn has_passed(&self, id: &str) -> bool {
        let check = CheckId::try_from(id.to_owned()).ok();
        let finding = check.and_then(|check| self.earlier.get(&check));
        self.passed_rules.contains(id) || finding.is_some_and(Finding::is_pass)
    }

    pub fn has_played(&self, needs: impl IntoIterator<Item = Purpose>) -> bool {
        (needs.into_iter()).all(|purpose| self.record.played.contains(&purpose))
    }

    pub fn protocol(&self) -> &'a Protocol {
        &self.record.protocol
    }

    pub fn asks(&self, check: CheckId) -> bool {
        self.spec.checks.contains(&check)
    }

    pub fn has_failed(&self, check: CheckId) -> bool {
        match self.earlier.get(&check) {
            Some(Finding::NotOffered(_)) => !self.spec.optional.contains(&check),
            finding => matches!(finding, Some(Finding::Fail(_))),
        }
    }

    pub fn read(&self, run: &Run, at: usize) -> Reading {
        self.protocol().read(&run.exchanges[at], &self.spec.words)
    }

    /// The reply to a game's last guess.
    pub fn ending(&self, game: Played<'_>) -> Reading {
        self.read(game.run, game.last_at())
    }

    /// What the program waits for after the exchange `at` and its pauses.
    pub fn screen_after(&self, run: &Run, at: usize) -> Screen {
        self.protocol().screen(&run.exchanges[run.settled(at)])
    }

    /// The runs of a check's scenario.
    pub fn runs(
        &self,
        check: CheckId,
    ) -> impl DoubleEndedIterator<Item = (RunId, &'a Run)> + use<'a> {
        self.record.runs_for(Purpose::Check(check))
    }

    /// The first game of each.
    pub fn games(&self, check: CheckId) -> impl DoubleEndedIterator<Item = Played<'a>> + use<'a> {
        self.record.games_for(Purpose::Check(check))
    }

    /// Plain games, the shortest first, so that the first fault found is the easiest to follow.
    pub fn plain_games(&self) -> Vec<Played<'a>> {
        let mut games: Vec<_> = self.record.plain_games().collect();
        games.sort_by_key(|game| game.moves.len());
        games
    }

    /// Those that were won, and not by a number that is known to be wrong.
    pub fn wins(&self) -> Vec<Played<'a>> {
        let is_win = |game: &Played<'_>| {
            game.end == Some(End::Won)
                && game
                    .secret
                    .is_none_or(|secret| game.winner() == Some(secret))
        };
        self.plain_games().into_iter().filter(is_win).collect()
    }

    /// Whether it ended on one guess more than the program announced, which `guess-limit` charges for.
    pub fn is_one_too_long(&self, game: Played<'_>) -> bool {
        let (made, announced) = (game.moves.len(), self.protocol().opening.announced_limits());
        self.asks(CheckId::GuessLimit)
            && self.protocol().limit() == Some(made)
            && !announced.contains(&made)
            && announced.contains(&(made - 1))
    }

    /// The clauses that end `game`, less those of any win in fewer guesses than `limit`.
    pub fn losing_clauses(&self, game: Played<'_>, limit: usize) -> Vec<String> {
        let early = self
            .wins()
            .into_iter()
            .filter(|win| win.moves.len() < limit);
        let winning: Vec<_> = early.flat_map(|win| self.ending(win).novel).collect();
        let mut losing = self.ending(game).novel;
        losing.retain(|clause| !winning.contains(clause));
        losing
    }

    /// The game that was played to find the limit.
    pub fn longest_game(&self) -> Option<Played<'a>> {
        let games = self.record.games_for(Purpose::Limit);
        let limit = self.protocol().limit();
        games
            .rev()
            .filter(|game| {
                limit.is_none_or(|limit| game.moves.len() == limit && game.end.is_some())
            })
            .max_by_key(|game| game.moves.len())
    }

    /// The game that ran out of guesses, or the finding for an ending that has none to judge.
    pub fn loss(&self) -> Result<Played<'a>, Finding> {
        let may_be_endless = matches!(
            self.spec.terms.game.guesses,
            Guesses::Any | Guesses::Unlimited
        );
        match (&self.protocol().limit, self.longest_game()) {
            (Observed::Yes(_), Some(game)) => Ok(game),
            (Observed::No(_), _) if may_be_endless => Err(Finding::NotApplicable),
            _ => Err(shown("no game ran out of guesses").lacks(Need::Loss)),
        }
    }

    /// The range that the guess prompt names and the widest draw fits, if that is not the one we play in.
    pub fn own_range(&self) -> Option<Bounds> {
        let game = *self.plain_games().first()?;
        let prompt = read::last_line(&game.run.exchanges[game.start].printed);
        let draws = game.run.draws(game.last_at());
        let is_drawn = |range: &Bounds| draws.iter().any(|draw| draw.size == range.width() + 1);
        let is_wider = |range: &Bounds| draws.iter().any(|draw| draw.size > range.width() + 1);
        let mut stated = read::figures::ranges(prompt).into_iter();
        stated.find(|range| is_drawn(range) && !is_wider(range) && *range != game.bounds)
    }

    /// `lost`, and the other games that ran out of guesses.
    pub fn losses(&self, lost: Played<'a>) -> impl Iterator<Item = Played<'a>> {
        let seconds = (self.record.nth_games(1))
            .filter(|game| Some(game.moves.len()) == self.protocol().limit());
        let others = self.games(CheckId::Chances).chain(seconds);
        [lost]
            .into_iter()
            .chain(others.filter(|game| game.end == Some(End::Lost)))
    }

    /// The finding of `judge` for the source less its comments. An executable has none.
    pub fn with_code(&self, judge: impl FnOnce(&str) -> Finding) -> Finding {
        match (&self.record.code, &self.record.language) {
            (Some(code), _) => judge(code),
            (None, Some(_)) => Finding::NotApplicable,
            (None, None) => self.obstructed(),
        }
    }

    /// The finding of `judge`, unless an obstacle kept some of what it needs from being played.
    pub fn if_played(
        &self,
        needs: impl IntoIterator<Item = Purpose>,
        judge: impl FnOnce(&Self) -> Finding,
    ) -> Finding {
        match self.has_played(needs) {
            true => judge(self),
            false => self.obstructed(),
        }
    }

    /// The finding for a check that the record's obstacle kept from being judged.
    pub fn obstructed(&self) -> Finding {
        let machine = |shown| Finding::Unknown(Why::Machine, shown);
        match &self.record.obstacle {
            Some(Obstacle::NoProgram(reason) | Obstacle::Trouble(reason)) => machine(shown(reason)),
            Some(Obstacle::Lacks { message, .. }) => machine(
                self.record
                    .runs
                    .len()
                    .checked_sub(1)
                    .into_iter()
                    .fold(shown(message), |shown, run| shown.by(run)),
            ),
            Some(Obstacle::OutOfTime) => {
                let limit = self.spec.terms.limits.total();
                machine(shown(format!(
                    "the program is so slow that its {limit:?} ran out before this check"
                )))
            }
            &Some(Obstacle::NoWayIn(run, at)) => {
                let line = read::last_line(&self.record.runs[run].exchanges[at].printed);
                let reason = format!(
                    "we found no answer to {line:?}; a rubric can give one under `opening`"
                );
                shown(reason).at(run, [at]).unread()
            }
            Some(Obstacle::DoesNotCompile(_) | Obstacle::Broken) | None => {
                shown("no game could be played").lacks(Need::Play)
            }
        }
    }
}
