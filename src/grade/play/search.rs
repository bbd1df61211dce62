//! Pins down the secret of one setup, over as many launches as its limit makes necessary.

use super::recorder::Recorder;
use super::session::{Result, Session};
use crate::grade::read::figures;
use crate::grade::record::{Clues, Deal, End, Game};

/// Launches for a search by hints, and for a scan without.
const LAUNCHES: usize = 12;
const SCANS: usize = 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Found {
    Secret(i64),
    Outside,
    /// The hints contradict each other, several numbers win, or we ran out of launches.
    Nothing,
}

impl Found {
    pub fn secret(self) -> Option<i64> {
        match self {
            Self::Secret(secret) => Some(secret),
            Self::Outside | Self::Nothing => None,
        }
    }
}

/// What the games of one setup have shown.
struct Search {
    clues: Clues,
    /// Guesses that won, or that ended the game more than once.
    suspects: Vec<i64>,
    /// Guesses that ended a game with no hint.
    enders: Vec<i64>,
    winner: Option<i64>,
}

impl Search {
    fn new<'a>(deal: &Deal, games: impl Iterator<Item = &'a Game> + Clone) -> Self {
        // A game with one chance tells of a miss by being lost.
        let missed = |game: &'a Game| match (game.end, game.moves.len()) {
            (Some(End::Lost), 1) => &game.moves[..],
            _ => game.misses(),
        };
        let misses: Vec<_> = games.clone().flat_map(missed).copied().collect();
        let clues = Clues::new(deal.bounds, &misses);
        let enders: Vec<_> = games
            .clone()
            .flat_map(|game| &game.moves[missed(game).len()..])
            .map(|step| step.guess)
            .collect();
        let winners: Vec<_> = games
            .filter_map(Game::winner)
            .filter(|&winner| clues.allows(winner))
            .collect();
        let twice = |guess: &&i64| enders.iter().filter(|other| other == guess).count() > 1;
        let mut suspects: Vec<_> = enders
            .iter()
            .filter(twice)
            .chain(&winners)
            .copied()
            .collect();
        suspects.retain(|&guess| clues.allows(guess));
        suspects.sort_unstable();
        suspects.dedup();
        Self {
            clues,
            suspects,
            enders,
            winner: winners.first().copied(),
        }
    }

    /// The neighbours of a suspect that have yet to miss.
    fn doubts(&self, deal: &Deal) -> Vec<i64> {
        let neighbours = self
            .suspects
            .iter()
            .flat_map(|suspect| [suspect - 1, suspect + 1]);
        neighbours
            .filter(|&guess| deal.bounds.contains(guess) && self.clues.allows(guess))
            .collect()
    }

    /// Once the program has shown that only the secret wins, `trusts_wins`.
    fn found(&self, deal: &Deal, trusts_wins: bool) -> Option<Found> {
        let (low, high) = self.clues.span();
        Some(match self.suspects[..] {
            _ if self.clues.stray().is_some() => Found::Outside,
            _ if self.clues.cornered().is_some() => Found::Secret(low),
            [only] if self.doubts(deal).is_empty() || trusts_wins && self.winner.is_some() => {
                Found::Secret(only)
            }
            // At an end of the range, the secret may get no reply at all.
            [] if low == high && self.clues.missed(low) => Found::Secret(low),
            [_, _, ..] => Found::Nothing,
            [] if self.clues.candidates().next().is_none() => Found::Nothing,
            _ => return None,
        })
    }

    fn next_guess(&self, deal: &Deal, aims: &[i64]) -> Option<i64> {
        let aims = aims
            .iter()
            .copied()
            .filter(|&aim| deal.bounds.contains(aim) && self.clues.allows(aim));
        let mut guesses = self
            .doubts(deal)
            .into_iter()
            .chain(aims)
            .chain(self.clues.candidates());
        guesses.find(|guess| !self.suspects.contains(guess))
    }
}

impl Recorder<'_> {
    /// Finds the deal's secret, which may be `aim`, and writes it into the deal's games.
    pub fn find_secret(&mut self, deal: &Deal, aim: Option<i64>) -> Result<Found> {
        let protocol = self.protocol();
        let (is_steady, has_hints) = (protocol.is_steady, protocol.hints.exist());
        let trusts_wins = !protocol.deals.is_empty();
        // A miss comes first where there is room, since a program may treat its first guess apart.
        let near = |aim: i64| {
            if aim == deal.bounds.min() {
                [aim + 1, aim - 1]
            } else {
                [aim - 1, aim + 1]
            }
        };
        let misses = if !trusts_wins {
            2
        } else {
            usize::from(protocol.limit().is_none_or(|limit| limit > 2))
        };
        let aims: Vec<_> = aim
            .iter()
            .flat_map(|&aim| near(aim).into_iter().take(misses).chain([aim]))
            .collect();
        let launches = match (is_steady, has_hints || aim.is_some()) {
            (false, _) => 1,
            (true, true) => LAUNCHES,
            (true, false) => SCANS,
        };
        let since = if is_steady { 0 } else { self.record.runs.len() };
        let mut launched = 0;
        let found = loop {
            let earlier: Vec<_> = self
                .games_of(deal, since)
                .map(|game| game.clone())
                .collect();
            match Search::new(deal, earlier.iter()).found(deal, trusts_wins) {
                Some(found) => break found,
                None if launched == launches => break Found::Nothing,
                None => launched += 1,
            }
            let told = if has_hints {
                Vec::new()
            } else {
                self.numbers_told(deal)
            };
            let aims = [&aims[..], &told].concat();
            self.play(deal, |session| search_on(session, deal, &earlier, &aims))?;
        };
        if let Found::Secret(secret) = found {
            for game in self.games_of(deal, since) {
                game.secret = Some(secret);
                if game.end.is_some() && game.moves.last().is_some_and(|last| last.guess == secret)
                {
                    game.end = Some(End::Won);
                }
            }
        }
        Ok(found)
    }

    /// Where a game with no hints may have given its secret away: in its ending, or in a source that draws none.
    fn numbers_told(&self, deal: &Deal) -> Vec<i64> {
        let latest = self.record.runs.iter().rfind(|run| run.setup == deal.setup);
        let Some(run) = latest else { return Vec::new() };
        let code = self
            .record
            .code
            .as_deref()
            .filter(|_| run.draws(run.latest()).is_empty());
        let texts = [&*run.last().printed, code.unwrap_or_default()];
        texts.into_iter().flat_map(figures::integers).collect()
    }

    fn games_of(&mut self, deal: &Deal, since: usize) -> impl Iterator<Item = &mut Game> {
        let runs = self.record.runs[since..]
            .iter_mut()
            .filter(|run| run.setup == deal.setup);
        runs.filter_map(|run| run.games.first_mut())
            .filter(|game| game.bounds == deal.bounds)
    }
}

fn search_on(session: &mut Session<'_>, deal: &Deal, earlier: &[Game], aims: &[i64]) -> Result {
    let before = Search::new(deal, earlier.iter());
    session.warm_up(&[aims, &before.enders, &before.doubts(deal)].concat())?;
    let has_hints = session.protocol.hints.exist();
    // With no hints to go by, the draws suggest where to start.
    let (min, count) = (deal.bounds.min(), deal.bounds.width() + 1);
    let draws = session
        .run
        .draws(session.run.latest())
        .into_iter()
        .rev()
        .take(2);
    let offsets = draws.flat_map(|draw| {
        [
            draw.value % count,
            (draw.value as f64 / draw.size as f64 * count as f64) as u64,
        ]
    });
    let likely = offsets
        .filter(|_| !has_hints)
        .flat_map(|offset| [min + offset as i64, min + offset as i64 - 1]);
    let aims: Vec<_> = aims.iter().copied().chain(likely).collect();
    session.guess_by(|session| {
        let search = Search::new(deal, earlier.iter().chain([session.game()]));
        match search.found(deal, false) {
            Some(Found::Secret(secret)) => {
                Some(secret).filter(|&secret| !session.game().clues().missed(secret))
            }
            Some(Found::Outside | Found::Nothing) => None,
            None => search.next_guess(deal, &aims),
        }
    })
}
