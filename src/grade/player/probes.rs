//! Short games of guesses that must be too low or too high, to learn the hints from.

use std::collections::BTreeSet;

use guess_cli::game::{Bounds, Hint};

use super::hints::Key;
use super::vote::{Sample, Vote};
use super::{Hints, Opening, Player, Stage, Talk, along};
use crate::grade::checks::Id;
use crate::grade::halt::Halt;
use crate::grade::pattern::re;
use crate::grade::read::{self, prompts};
use crate::grade::rubric::Guesses;
use crate::grade::steer::Draw;

/// Games before replies are told apart by anything but words that we know.
const GAMES_BY_VOTE: usize = 6;
/// Games before we give up.
const GAMES: usize = 14;
/// The same, while all hints point one way: the secrets may lie mostly outside the range.
const GAMES_ONE_WAY: usize = 150;

pub fn learn_hints(stage: &Stage<'_>, opening: &mut Opening) -> Result<Hints, Halt> {
    let game = &stage.rubric.game;
    let threshold = usize::from(game.hint_threshold);
    let first = Probes::new(stage, if threshold == 0 { 0 } else { threshold + 2 }).run(opening)?;
    // A program may start its hints late, unless the assignment has them from the start.
    if first.exist() || (threshold == 0 && game.guesses != Guesses::Any) {
        return Ok(first);
    }
    let second = Probes::new(stage, 2 * threshold + 10).run(opening)?;
    Ok(if second.exist() { second } else { first })
}

/// Distinct guesses to spend before hints begin, on both sides of the middle and clear of the ends.
pub fn warm_up_guesses(bounds: Bounds, avoid: &[i64]) -> impl Iterator<Item = i64> {
    let (low, high) = (along(bounds, 12), along(bounds, 88));
    let pairs = (0..).map(move |step| [low + step, high - step]);
    let guesses = pairs.take_while(|[low, high]| low < high).flatten();
    guesses.filter(|guess| !avoid.contains(guess))
}

struct Probes<'a> {
    stage: &'a Stage<'a>,
    warm_up: usize,
    samples: Vec<Sample>,
    /// Probes that were greeted as a win.
    wins: Vec<Sample>,
    /// Replies to the first guess of a warm-up.
    plain: Vec<Vec<String>>,
    first_prompts: BTreeSet<String>,
}

impl<'a> Probes<'a> {
    fn new(stage: &'a Stage<'a>, warm_up: usize) -> Self {
        Self {
            stage,
            warm_up,
            samples: Vec::new(),
            wins: Vec::new(),
            plain: Vec::new(),
            first_prompts: BTreeSet::new(),
        }
    }

    fn run(mut self, opening: &mut Opening) -> Result<Hints, Halt> {
        let mut games = 0;
        loop {
            self.play(opening, games)?;
            games += 1;
            let vote = Vote::new(&self.samples, &self.stage.rubric.words);
            let hints = vote.conclude(&self.plain, &self.first_prompts, self.warm_up);
            if vote.is_unanimous() || (games >= GAMES_BY_VOTE && matches!(hints.key, Key::Marks(_)))
            {
                return Ok(hints);
            }
            if games >= GAMES {
                self.wins_were_luck()?;
                if games >= GAMES_ONE_WAY || !self.is_one_way() {
                    return Ok(hints);
                }
            }
        }
    }

    /// Plays the warm-up, then a guess at each end, in an order that alternates.
    fn play(&mut self, opening: &mut Opening, game: usize) -> Result<(), Halt> {
        let bounds = opening.bounds;
        let draw = match game {
            0 => Some(Player::draw_for(bounds, along(bounds, 52))),
            1 => Some(Player::draw_for(bounds, along(bounds, 61))),
            // Should the secrets mostly lie above the range, this one may not.
            GAMES_BY_VOTE => Some(Draw::lowest(bounds.width() + 1)),
            _ => None,
        };
        let mut talk = opening.start(self.stage, draw.as_slice())?;
        self.first_prompts.insert(read::prompt_shape(talk.last()));
        for (turn, guess) in warm_up_guesses(bounds, &[]).take(self.warm_up).enumerate() {
            let clauses = read::clauses(&talk.say(&guess.to_string())?);
            if !is_open(&talk) {
                return Ok(());
            }
            if turn == 0 && self.direction(&clauses).is_none() {
                self.plain.push(clauses);
            }
        }
        // Some programs refuse the very ends, and a constant secret may be next to one.
        let inset = i64::from(bounds.width() >= 20 && (game % 4 < 2 || self.warm_up != 0));
        let mut probes = [
            (bounds.min() + inset, Hint::Higher),
            (bounds.max() - inset, Hint::Lower),
        ];
        probes.rotate_left(game % 2);
        for (turn, (guess, truth)) in probes.into_iter().enumerate() {
            if !self.probe(&mut talk, opening, guess, truth, turn == 0)? {
                break;
            }
        }
        Ok(())
    }

    /// Takes one sample, and tells whether the game goes on.
    fn probe(
        &mut self,
        talk: &mut Talk<'_>,
        opening: &mut Opening,
        guess: i64,
        truth: Hint,
        first: bool,
    ) -> Result<bool, Halt> {
        let words = &self.stage.rubric.words;
        let reply = talk.say(&guess.to_string())?;
        let (clauses, log) = (read::clauses(&reply), talk.log.clone());
        let silent_before = self
            .samples
            .first()
            .is_some_and(|sample| sample.clauses.is_empty());
        if first && silent_before && clauses.is_empty() && talk.is_waiting() {
            let reason = "it gave no reply to a guess, but went on waiting for input";
            return Err(talk.fail(reason).of(Id::Runs));
        }

        let hinted = self.direction(&clauses).is_some();
        let line = read::last_line(&reply);
        let lost = read::consoles(&clauses, words) || read::revealed(&reply).is_some();
        if let Some((yes, _)) = prompts::yes_and_no(line).filter(|_| first && hinted && !lost)
            && !re!("(?i)play|game").is_match(line)
        {
            opening.note_interjection(talk, yes);
        }
        opening.go_on(talk)?;

        let open = is_open(talk);
        let prompts: Vec<_> = self.first_prompts.iter().cloned().collect();
        let won = !hinted
            && read::congratulates(&clauses, words)
            && !read::congratulates(&prompts, words);
        let prompt = open.then(|| read::shape(line));
        let sample = Sample {
            guess,
            truth,
            clauses,
            prompt,
            log,
        };
        if won {
            self.wins.push(sample);
        } else if open || hinted {
            self.samples.push(sample);
        }
        Ok(open && !won)
    }

    fn direction(&self, clauses: &[String]) -> Option<Hint> {
        read::direction(clauses, &self.stage.rubric.words)
    }

    fn is_one_way(&self) -> bool {
        let mut said = self
            .samples
            .iter()
            .map(|sample| self.direction(&sample.clauses));
        said.next()
            .flatten()
            .is_some_and(|first| said.all(|other| other == Some(first)))
    }

    /// Fails if two different probes at one end hardly ever missed.
    fn wins_were_luck(&self) -> Result<(), Halt> {
        for truth in [Hint::Higher, Hint::Lower] {
            let wins: Vec<_> = self.wins.iter().filter(|win| win.truth == truth).collect();
            let misses = self
                .samples
                .iter()
                .filter(|miss| miss.truth == truth)
                .count();
            let other = wins.iter().find(|win| win.guess != wins[0].guess);
            if let Some(other) = other.filter(|_| wins.len() >= GAMES_BY_VOTE && misses <= 1) {
                let (one, two) = (wins[0].guess, other.guess);
                let reason = format!("wrong guesses win: {one} and {two} won in game after game");
                return Err(Halt::fail(reason)
                    .of(Id::Winning)
                    .showing(other.log.evidence(&[])));
            }
        }
        Ok(())
    }
}

fn is_open(talk: &Talk<'_>) -> bool {
    talk.is_waiting() && !prompts::offers_another_game(talk.last())
}
