//! The score table. A score is the guesses that a win took, so less is better.

/// Scores in a list.
pub const PLACES: usize = 10;

/// Up to ten scores. A zero, which no win can score, marks an empty place.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Scores([u16; PLACES]);

impl Scores {
    pub fn as_slice(&self) -> &[u16] {
        let len = self.0.iter().take_while(|&&score| score != 0).count();
        &self.0[..len]
    }

    /// The same scores, best first.
    pub fn ranked(&self) -> Self {
        let mut ranked = Self::default();
        for &score in self.as_slice() {
            ranked.rank(score);
        }
        ranked
    }

    fn rank(&mut self, score: u16) {
        let place = self.as_slice().iter().take_while(|&&held| held <= score);
        self.insert(place.count(), score);
    }

    /// Moves later scores down a place; the last falls off.
    fn insert(&mut self, place: usize, mut score: u16) {
        for held in self.0.iter_mut().skip(place) {
            score = core::mem::replace(held, score);
        }
    }
}

/// Takes the first ten scores that are not zero.
impl FromIterator<u16> for Scores {
    fn from_iter<I: IntoIterator<Item = u16>>(scores: I) -> Self {
        let mut list = Self::default();
        let scores = scores.into_iter().filter(|&score| score != 0);
        for (place, score) in list.0.iter_mut().zip(scores) {
            *place = score;
        }
        list
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Table {
    /// The best ten ever, best first.
    pub best: Scores,
    /// The last ten, newest first.
    pub recent: Scores,
}

impl Table {
    /// The score of a win, which stops at 65,535.
    pub fn score_of(guesses: u32) -> u16 {
        guesses.try_into().unwrap_or(u16::MAX)
    }

    pub fn add(&mut self, score: u16) {
        self.best.rank(score);
        self.recent.insert(0, score);
    }

    /// Adds the wins of `later`, as if they had been played after ours.
    pub fn append(&mut self, later: &Self) {
        for &score in later.best.as_slice() {
            self.best.rank(score);
        }
        for &score in later.recent.as_slice().iter().rev() {
            self.recent.insert(0, score);
        }
    }
}
