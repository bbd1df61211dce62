//! Learns which reply means which way, from guesses that must be too low or too high.

use std::collections::{BTreeMap, BTreeSet};

use guess_cli::game::{Bounds, Hint};

use super::talk::Log;
use super::{Opening, Player, Stage, along};
use crate::grade::checks::Id;
use crate::grade::halt::Halt;
use crate::grade::read::{self, prompts};
use crate::grade::rubric::{Guesses, Words};
use crate::grade::steer::Draw;

/// Games of two probes each. A probe can hit the secret by luck, so no single game decides.
const GAMES: usize = 12;
const MAX_GAMES: usize = 150;
/// Without words that we know, this many games come before any conclusion.
const GAMES_BY_VOTE: usize = 6;

/// The reply to a guess at one end of the range.
#[derive(Clone, Debug)]
struct Sample {
    truth: Hint,
    clauses: Vec<String>,
    /// The shape of the last line, if the program still waited.
    prompt: Option<String>,
    guess: i64,
    log: Log,
}

/// What the words of one kind of hint say.
#[derive(Clone, Debug)]
pub struct Said {
    pub truth: Hint,
    pub words: Option<Hint>,
    pub guess: i64,
    pub log: Log,
}

#[derive(Clone, Debug)]
enum Key {
    /// Our reading of the words, which may be the wrong way round throughout.
    Words {
        reversed: bool,
    },
    /// Tokens that mark a too-low reply and a too-high one.
    Marks {
        higher: BTreeSet<String>,
        lower: BTreeSet<String>,
    },
    None,
}

#[derive(Clone, Debug)]
pub struct Hints {
    key: Key,
    /// Whole replies whose meaning is settled; `None` for a miss with no hint.
    known: BTreeMap<Vec<String>, Option<Hint>>,
    /// Clauses in every reply, such as the prompt.
    constant: BTreeSet<String>,
    /// Last lines after which a game goes on.
    prompts: BTreeSet<String>,
    /// Wrong guesses to spend before hints can be expected.
    pub warm_up: usize,
    /// For too low and for too high; empty if the replies do not differ.
    pub said: Vec<Said>,
    /// A game with a guess at each end.
    pub example: Log,
}

impl Hints {
    pub fn learn(stage: &Stage<'_>, opening: &mut Opening) -> Result<Self, Halt> {
        let threshold = usize::from(stage.rubric.game.hint_threshold);
        // A program may start its hints late, so the second attempt waits longer.
        let warm_ups = match (threshold, stage.rubric.game.guesses) {
            (0, Guesses::Any) => vec![0, 10],
            (0, _) => vec![0],
            _ => vec![threshold + 2, threshold * 2 + 12],
        };
        let mut hints = None;
        for warm_up in warm_ups {
            let learnt = Probes::default().run(stage, opening, warm_up)?;
            if !matches!(hints.insert(learnt).key, Key::None) {
                break;
            }
        }
        Ok(hints.expect("there is always one attempt"))
    }

    pub fn exist(&self) -> bool {
        !matches!(self.key, Key::None)
    }

    /// Where a reply says that the secret lies.
    pub fn read(&self, clauses: &[String], words: &Words) -> Option<Hint> {
        if let Some(known) = self.known.get(clauses) {
            return *known;
        }
        match &self.key {
            Key::Words { reversed } => {
                let said = read::direction(&without(clauses, &self.constant), words)?;
                Some(if *reversed { opposite(said) } else { said })
            }
            Key::Marks { higher, lower } => {
                let tokens = tokens(clauses);
                let shows =
                    |marks: &BTreeSet<String>| !marks.is_empty() && marks.is_subset(&tokens);
                (shows(higher) != shows(lower)).then(|| {
                    if shows(higher) {
                        Hint::Higher
                    } else {
                        Hint::Lower
                    }
                })
            }
            Key::None => None,
        }
    }

    /// Whether this is just what the program says to a wrong guess.
    pub fn is_ordinary(&self, clauses: &[String]) -> bool {
        self.known.contains_key(clauses)
    }

    /// The clauses that no ordinary reply has.
    pub fn novel(&self, clauses: &[String]) -> Vec<String> {
        let seen = |clause: &&String| self.known.keys().any(|reply| reply.contains(clause));
        clauses
            .iter()
            .filter(|clause| !seen(clause))
            .cloned()
            .collect()
    }

    pub fn is_prompt(&self, text: &str) -> bool {
        self.prompts.contains(&read::shape(read::last_line(text)))
    }
}

#[derive(Default)]
struct Probes {
    samples: Vec<Sample>,
    /// Replies to the first guess of a game that should bring no hint yet.
    plain: Vec<Vec<String>>,
    prompts: BTreeSet<String>,
    /// Probes that were greeted as a win.
    wins: Vec<Sample>,
}

impl Probes {
    fn run(
        mut self,
        stage: &Stage<'_>,
        opening: &mut Opening,
        warm_up: usize,
    ) -> Result<Hints, Halt> {
        let words = &stage.rubric.words;
        for game in 0..MAX_GAMES {
            // With one kind of hint only, the secrets may lie mostly outside the range.
            if game >= GAMES && !self.is_one_way(words) {
                break;
            }
            self.play(stage, opening, game, warm_up)?;
            let hints = self.conclude(words, warm_up);
            let unanimous = |said: &Said| {
                let readings: Vec<_> = self.readings(said.truth, &hints.constant, words).collect();
                readings.len() >= 2 && readings.iter().all(|&reading| Some(reading) == said.words)
            };
            match hints.key {
                Key::Words { .. } if hints.said.len() == 2 && hints.said.iter().all(unanimous) => {
                    return Ok(hints);
                }
                Key::Marks { .. } if game + 1 >= GAMES_BY_VOTE => return Ok(hints),
                _ => {}
            }
        }
        for truth in [Hint::Higher, Hint::Lower] {
            let wins: Vec<_> = self.wins.iter().filter(|win| win.truth == truth).collect();
            let other = wins.iter().find(|win| win.guess != wins[0].guess);
            if let Some(other) =
                other.filter(|_| wins.len() >= GAMES / 2 && self.of(truth).count() <= 1)
            {
                let reason = format!(
                    "wrong guesses win: {} and {} won in game after game",
                    wins[0].guess, other.guess
                );
                return Err(Halt::fail(reason)
                    .of(Id::Winning)
                    .showing(other.log.evidence(&[])));
            }
        }
        Ok(self.conclude(words, warm_up))
    }

    /// Plays the warm-up, then a guess at each end, in an order that alternates.
    fn play(
        &mut self,
        stage: &Stage<'_>,
        opening: &mut Opening,
        game: usize,
        warm_up: usize,
    ) -> Result<(), Halt> {
        let (bounds, words) = (opening.bounds, &stage.rubric.words);
        let draws = match game {
            0 | 1 => vec![Player::draw_for(
                bounds,
                along(bounds, 52 + 9 * game as u64),
            )],
            // Should the secrets mostly lie above the range, this one may not.
            5 => vec![Draw::lowest(bounds.width() + 1)],
            _ => Vec::new(),
        };
        let mut talk = opening.start(stage, &draws)?;
        let first_prompt = read::shape(read::last_line(talk.last()));
        self.prompts.insert(first_prompt);
        for (turn, guess) in warm_up_guesses(bounds, &[]).take(warm_up).enumerate() {
            let reply = talk.say(&guess.to_string())?;
            let clauses = read::clauses(&reply);
            if !talk.is_waiting() || prompts::offers_another_game(&reply) {
                return Ok(());
            }
            if turn == 0 && read::direction(&clauses, words).is_none() {
                self.plain.push(clauses);
            }
        }
        // Some programs refuse the very ends, and a constant secret may be next to one.
        let inset =
            i64::from(bounds.width() >= 20 && game % 4 < 2 || bounds.width() >= 20 && warm_up != 0);
        let mut probes = [
            (bounds.min() + inset, Hint::Higher),
            (bounds.max() - inset, Hint::Lower),
        ];
        probes.rotate_left(game % 2);
        for (turn, (guess, truth)) in probes.into_iter().enumerate() {
            let reply = talk.say(&guess.to_string())?;
            let clauses = read::clauses(&reply);
            if clauses.is_empty()
                && talk.is_waiting()
                && turn == 0
                && game >= 1
                && self
                    .samples
                    .first()
                    .is_some_and(|first| first.clauses.is_empty())
            {
                let reason = "it gave no reply to a guess, but went on waiting for input";
                return Err(talk.fail(reason).of(Id::Runs));
            }
            let hinted = read::direction(&clauses, words).is_some();
            let line = read::last_line(&reply);
            if let Some((yes, _)) = prompts::yes_and_no(line)
                && (turn, hinted) == (0, true)
                && !read::consoles(&clauses, words)
                && read::revealed(&reply).is_none()
                && !["play", "game"]
                    .iter()
                    .any(|word| line.to_lowercase().contains(word))
            {
                opening.note_interjection(&talk, yes);
            }
            let log = talk.log.clone();
            opening.go_on(&mut talk)?;
            let open = talk.is_waiting() && !prompts::offers_another_game(talk.last());
            let sample = Sample {
                truth,
                prompt: open.then(|| read::shape(line)),
                clauses,
                guess,
                log,
            };
            let prompt_praises = self
                .prompts
                .iter()
                .any(|prompt| read::congratulates(std::slice::from_ref(prompt), words));
            if !hinted && !prompt_praises && read::congratulates(&sample.clauses, words) {
                self.wins.push(sample);
                return Ok(());
            }
            self.samples.extend((open || hinted).then_some(sample));
            if !open {
                return Ok(());
            }
        }
        Ok(())
    }

    fn is_one_way(&self, words: &Words) -> bool {
        let mut said = self
            .samples
            .iter()
            .map(|sample| read::direction(&sample.clauses, words));
        let first = said.next().flatten();
        first.is_some() && self.wins.len() < GAMES / 2 && said.all(|other| other == first)
    }

    fn of(&self, truth: Hint) -> impl Iterator<Item = &Sample> {
        self.samples
            .iter()
            .filter(move |sample| sample.truth == truth)
    }

    fn readings(
        &self,
        truth: Hint,
        constant: &BTreeSet<String>,
        words: &Words,
    ) -> impl Iterator<Item = Hint> {
        self.of(truth)
            .filter_map(|sample| read::direction(&without(&sample.clauses, constant), words))
    }

    /// What the words say in at least two thirds of the replies that say anything.
    fn said(&self, truth: Hint, constant: &BTreeSet<String>, words: &Words) -> Option<Said> {
        let readings: Vec<_> = self.readings(truth, constant, words).collect();
        let share = |hint: &Hint| readings.iter().filter(|reading| *reading == hint).count();
        let usual = [Hint::Higher, Hint::Lower]
            .into_iter()
            .find(|hint| share(hint) * 3 > readings.len() * 2);
        // One stray reply among many that we cannot read says nothing of the rest.
        let usual = usual.filter(|_| readings.len() * 3 >= self.of(truth).count());
        let typical =
            |sample: &&Sample| read::direction(&without(&sample.clauses, constant), words) == usual;
        let sample = self
            .of(truth)
            .filter(typical)
            .min_by_key(|sample| sample.log.latest())?;
        Some(Said {
            truth,
            words: usual,
            guess: sample.guess,
            log: sample.log.clone(),
        })
    }

    /// Those of `items` that most replies of this kind have, and few of the other kind.
    fn typical<T: Ord>(&self, truth: Hint, items: impl Fn(&Sample) -> BTreeSet<T>) -> BTreeSet<T> {
        let count = |truth, item: &T| {
            self.of(truth)
                .filter(|sample| items(sample).contains(item))
                .count()
        };
        let (own, other) = (self.of(truth).count(), self.of(opposite(truth)).count());
        let typical = |item: &T| {
            count(truth, item) * 3 >= own * 2 && count(opposite(truth), item) * 3 <= other
        };
        self.of(truth)
            .flat_map(&items)
            .filter(|item| other != 0 && typical(item))
            .collect()
    }

    fn conclude(&self, words: &Words, warm_up: usize) -> Hints {
        let mut constant: BTreeSet<_> = self
            .samples
            .iter()
            .flat_map(|sample| sample.clauses.clone())
            .collect();
        constant.retain(|clause| {
            self.samples
                .iter()
                .all(|sample| sample.prompt.is_none() || sample.clauses.contains(clause))
        });
        if self.samples.iter().all(|sample| sample.prompt.is_none()) {
            constant.clear();
        }
        let truths = [Hint::Higher, Hint::Lower];
        let mut said: Vec<_> = truths
            .iter()
            .filter_map(|&truth| self.said(truth, &constant, words))
            .collect();
        let [higher, lower] =
            truths.map(|truth| self.typical(truth, |sample| tokens(&sample.clauses)));
        let replies = truths
            .map(|truth| self.typical(truth, |sample| BTreeSet::from([sample.clauses.clone()])));
        let all_readings: Vec<_> = truths
            .iter()
            .flat_map(|&truth| self.readings(truth, &constant, words))
            .collect();
        let key = match said[..] {
            [
                Said {
                    words: Some(low), ..
                },
                Said {
                    words: Some(high), ..
                },
            ] if low != high => Key::Words {
                reversed: low == Hint::Lower,
            },
            _ if !higher.is_empty()
                || !lower.is_empty()
                || replies.iter().all(|typical| !typical.is_empty()) =>
            {
                Key::Marks { higher, lower }
            }
            // The probes told us nothing, yet both hints were given: the words must do.
            _ if truths.iter().all(|hint| all_readings.contains(hint)) => {
                said.clear();
                Key::Words { reversed: false }
            }
            _ => {
                said.clear();
                Key::None
            }
        };
        let mut hints = Hints {
            key,
            known: BTreeMap::new(),
            constant,
            prompts: self.prompts.clone(),
            warm_up,
            said,
            example: self
                .samples
                .iter()
                .map(|sample| &sample.log)
                .take(2)
                .next_back()
                .cloned()
                .unwrap_or_default(),
        };
        let mut known = BTreeMap::new();
        for sample in self.samples.iter().filter(|sample| sample.prompt.is_some()) {
            let by_vote = truths
                .iter()
                .zip(&replies)
                .find(|(_, typical)| typical.contains(&sample.clauses));
            let meaning = hints
                .read(&sample.clauses, words)
                .or(by_vote.map(|(&truth, _)| truth));
            // A lucky win in words that we do not know must not pass for an ordinary reply.
            let recurs = self
                .samples
                .iter()
                .filter(|other| other.clauses == sample.clauses)
                .count()
                * 3
                > self.samples.len();
            if meaning.is_some() || recurs {
                known.insert(sample.clauses.clone(), meaning);
                hints.prompts.extend(sample.prompt.clone());
            }
        }
        // A first reply that is also a hint in unknown words is only plain if both probes differ from it.
        let one_sided = hints.said.iter().any(|said| said.words.is_some());
        for reply in &self.plain {
            if one_sided || !known.contains_key(reply) {
                known.insert(reply.clone(), None);
            }
        }
        hints.known = known;
        hints
    }
}

/// Distinct guesses to spend before hints begin, on both sides of the middle and clear of the ends.
pub fn warm_up_guesses(bounds: Bounds, avoid: &[i64]) -> impl Iterator<Item = i64> {
    let (low, high) = (along(bounds, 12), along(bounds, 88));
    let pairs = (0..)
        .map(move |step| [low + step, high - step])
        .take_while(|[low, high]| low < high);
    pairs.flatten().filter(|guess| !avoid.contains(guess))
}

fn opposite(hint: Hint) -> Hint {
    match hint {
        Hint::Higher => Hint::Lower,
        Hint::Lower => Hint::Higher,
    }
}

fn without(clauses: &[String], unwanted: &BTreeSet<String>) -> Vec<String> {
    clauses
        .iter()
        .filter(|clause| !unwanted.contains(*clause))
        .cloned()
        .collect()
}

fn tokens(clauses: &[String]) -> BTreeSet<String> {
    clauses
        .iter()
        .flat_map(|clause| clause.split(' '))
        .map(String::from)
        .collect()
}
