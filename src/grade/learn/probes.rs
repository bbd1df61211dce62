//! Short games of guesses that must be too low or too high, to learn the hints from.

use super::terms::aimed;
use super::vote::{Sample, Vote};
use crate::grade::pattern::re;
use crate::grade::play::{Recorder, Result, Session};
use crate::grade::read::{self, prompts};
use crate::grade::record::{Act, Hint, Hints, Key, Obstacle, Probe, Purpose, RunId, Setup, Step};
use crate::grade::rubric::Guesses;

/// Games before replies are told apart by anything but words that we know.
const GAMES_BY_VOTE: usize = 6;
/// Games before we give up.
const GAMES: usize = 12;
/// The same, while all hints point one way: the secrets may lie mostly outside the range.
const GAMES_ONE_WAY: usize = 150;
/// Games that break off before no more are tried.
const MOST_BROKEN: usize = 2;

pub fn learn(recorder: &mut Recorder<'_>) -> Result {
    let game = &recorder.spec.terms.game;
    let threshold = usize::from(game.hint_threshold);
    let mut hints = probe(recorder, if threshold == 0 { 0 } else { threshold + 2 })?;
    // A program may start its hints late, unless the assignment has them from the start.
    if !hints.exist() && (threshold != 0 || game.guesses == Guesses::Any) {
        hints = match probe(recorder, 2 * threshold + 10) {
            Ok(later) if later.exist() => later,
            // So many guesses may meet the secret, and a crash that follows it.
            Ok(_) | Err(Obstacle::Broken) => hints,
            Err(obstacle) => return Err(obstacle),
        };
    }
    recorder.record.protocol.hints = hints;
    Ok(())
}

#[derive(Default)]
struct Probes {
    samples: Vec<Sample>,
    /// Replies to the first guess of a warm-up.
    plain: Vec<Vec<String>>,
    /// What is known before the vote: the first prompts and the warm-up.
    hints: Hints,
    interjection: Option<Step>,
    /// Games that crashed on a probe, or met it with silence.
    broken: usize,
}

fn probe(recorder: &mut Recorder<'_>, warm_up: usize) -> Result<Hints> {
    let words = &recorder.spec.words;
    // The run that settled the opening stopped at the first guess, if no later one began a game.
    let (opened, run) = recorder
        .record
        .runs_for(Purpose::Opening)
        .next_back()
        .expect("the opening was played");
    let start = run.games.first().map_or(run.latest(), |game| game.start);
    let draws = run.draws(start);
    let mut probes = Probes::default();
    probes.hints.warm_up = warm_up;
    recorder.record.protocol.hints = probes.hints.clone();
    for game in 0.. {
        let mut setup = Setup::seeded(recorder.purpose, game);
        if let Some(&percent) = [52, 61, 43, 35, 57, 48].get(game) {
            setup = aimed(setup, &draws, recorder.bounds(), percent);
        }
        let run = recorder.record.runs.len();
        recorder.play(&recorder.protocol().deal(setup), |session| {
            probes.play(session, run, game)
        })?;
        let opening = &mut recorder.record.protocol.opening;
        opening.interjection.clone_from(&probes.interjection);
        if probes.broken >= MOST_BROKEN && probes.broken * 3 > game {
            return Err(if opening.is_sure {
                Obstacle::Broken
            } else {
                Obstacle::NoWayIn(opened, start)
            });
        }
        let vote = Vote::new(&probes.samples, words);
        let hints = vote.conclude(probes.hints.clone(), &probes.plain);
        let mut said = probes
            .samples
            .iter()
            .map(|sample| read::direction(&sample.clauses, words));
        let is_one_way = said
            .next()
            .flatten()
            .is_some_and(|first| said.all(|other| other == Some(first)));
        let enough = match hints.key {
            Key::Marks(_) => GAMES_BY_VOTE,
            _ if is_one_way => GAMES_ONE_WAY,
            _ => GAMES,
        };
        if vote.is_unanimous() || game + 1 >= enough {
            return Ok(hints);
        }
    }
    unreachable!("the games are counted")
}

impl Probes {
    /// Plays the warm-up, then a guess at each end, in an order that alternates.
    fn play(&mut self, session: &mut Session<'_>, run: RunId, game: usize) -> Result {
        let (bounds, words) = (session.game().bounds, &session.spec.words);
        if session.is_over() {
            return Ok(());
        }
        self.hints
            .prompts
            .insert(read::prompt_shape(&session.run.last().printed));
        for (turn, guess) in session.warm_up_guesses(&[]).into_iter().enumerate() {
            session.say(Act::Guess, guess)?;
            let clauses = read::clauses(&session.run.last().printed);
            if !is_open(session) {
                self.broken += usize::from(read::crash(session.run.last()).is_some());
                return Ok(());
            }
            if turn == 0
                && read::direction(&clauses, words).is_none()
                && !read::congratulates(&clauses, words)
            {
                self.plain.push(clauses);
            }
        }
        // Some programs refuse the very ends, and a constant secret may be next to one.
        let is_early = game < GAMES_BY_VOTE || game % 4 < 2 || self.hints.warm_up != 0;
        let inset = i64::from(bounds.width() >= 20 && is_early || bounds.width() >= 8 && game < 2);
        let mut ends = [
            (bounds.min() + inset, Hint::Higher),
            (bounds.max() - inset, Hint::Lower),
        ];
        ends.rotate_left(game % 2);
        for (turn, (guess, truth)) in ends.into_iter().enumerate() {
            session.say(Act::Guess, guess)?;
            if !self.sample(
                session,
                Probe {
                    run,
                    at: session.run.latest(),
                    guess,
                    truth,
                },
                turn == 0,
            )? {
                break;
            }
        }
        Ok(())
    }

    /// Notes the reply to a probe, and tells whether the game goes on.
    fn sample(&mut self, session: &mut Session<'_>, probe: Probe, is_first: bool) -> Result<bool> {
        let words = &session.spec.words;
        let reply = session.run.last().clone();
        let (clauses, line) = (
            read::clauses(read::own_words(&reply)),
            read::last_line(&reply.printed),
        );
        let hinted = read::direction(&clauses, words).is_some();
        let lost =
            read::consoles(&clauses, words) || read::revealed(&reply.printed, words).is_some();
        let is_silent = is_first
            && clauses.is_empty()
            && reply.is_waiting()
            && self.samples.iter().all(|sample| sample.clauses.is_empty());
        if is_silent || read::crash(&reply).is_some() && (is_first || !lost) {
            self.broken += 1;
        }
        if let Some((yes, _)) = prompts::yes_and_no(line).filter(|_| is_first && hinted && !lost)
            && !re!("(?i)play|game").is_match(line)
        {
            self.interjection = Some(Step {
                question: read::shape(line),
                answer: yes,
            });
        }
        if let Some(step) = self
            .interjection
            .as_ref()
            .filter(|step| step.is_asked(&reply))
        {
            session.say(Act::Answer, &step.answer)?;
        }

        let open = is_open(session);
        let prompts = Vec::from_iter(self.hints.prompts.iter().cloned());
        let won = !hinted
            && read::congratulates(&clauses, words)
            && !read::congratulates(&prompts, words);
        if !won && (open || hinted || is_first) && read::crash(&reply).is_none() {
            self.samples.push(Sample {
                probe,
                clauses,
                prompt: open.then(|| read::shape(line)),
            });
        }
        Ok(open && !won)
    }
}

fn is_open(session: &Session<'_>) -> bool {
    let last = session.run.last();
    last.is_waiting() && !prompts::offers_another_game(&last.printed)
}
