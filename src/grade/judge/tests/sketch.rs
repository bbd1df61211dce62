//! Small records, written as dialogues.

use std::path::Path;

use crate::chance::Draw;
use crate::grade::check::CheckId;
use crate::grade::judge::{Finding, judge};
use crate::grade::read;
use crate::grade::record::*;
use crate::grade::rubric::Rubric;
use crate::program::{State, Status};

const PROMPT: &str = "Your guess: ";
pub const OFFER: &str = "Play again? (y/n) ";

/// The record of a game from 1 to 100 that says "Too low" and "Too high".
#[derive(Clone)]
pub struct Sketch {
    pub record: Record,
    fields: String,
    pub banner: String,
}

impl Sketch {
    pub fn new() -> Self {
        let mut record = Record {
            language: Some("Python".into()),
            ..Record::default()
        };
        let known = |text: &str, hint| (read::clauses(&format!("{text}\n{PROMPT}")), hint);
        let protocol = &mut record.protocol;
        (
            protocol.opening.range,
            protocol.opening.is_sure,
            protocol.is_steady,
        ) = (RangeSource::Agreed, true, true);
        protocol.hints = Hints {
            key: Key::Words { reversed: false },
            known: vec![
                known("Too low", Some(Hint::Higher)),
                known("Too high", Some(Hint::Lower)),
                known("Nope", None),
            ],
            constant: [read::shape(PROMPT)].into(),
            prompts: [read::shape(PROMPT)].into(),
            ..Hints::default()
        };
        record.played.insert(Purpose::Offer);
        Self {
            record,
            fields: String::new(),
            banner: String::new(),
        }
    }

    /// Adds fields to the rubric.
    pub fn rubric(mut self, fields: &str) -> Self {
        self.fields += fields;
        self
    }

    pub fn with(mut self, change: impl FnOnce(&mut Protocol)) -> Self {
        change(&mut self.record.protocol);
        self
    }

    /// What later runs print before their first prompt.
    pub fn saying(mut self, banner: &str) -> Self {
        self.banner = format!("{banner}\n");
        self.record.protocol.opening.texts = vec![banner.into()];
        self
    }

    pub fn offering(self) -> Self {
        let [yes, no] = ["y", "n"].map(|answer| Observed::Yes(answer.into()));
        let offer = Offer {
            prompt: read::shape(OFFER),
            is_understood: true,
            yes,
            no,
        };
        self.with(|protocol| protocol.another_game = Observed::Yes(AnotherGame::Offered(offer)))
    }

    /// Adds a run of a check's scenario.
    pub fn scenario(self, check: CheckId, secret: i64, script: &str) -> Self {
        self.run(Purpose::Check(check), secret, script)
    }

    /// Adds a run whose first game has this secret, or an unknown one for 0. Runs with one secret share a setup.
    ///
    /// `|` parts the exchanges, each of which is what was typed and then the reply. A letter
    /// and a colon give the act. A reply that ends in `$` ends the program, one in `!!` crashes
    /// it, and one in `?` offers another game; after any other it asks for a guess.
    pub fn run(mut self, purpose: Purpose, secret: i64, script: &str) -> Self {
        let exchange = |act, typed, printed, state| Exchange {
            act,
            typed,
            printed,
            is_coloured: false,
            state,
            draws: Vec::new(),
        };
        let bounds = self.record.protocol.bounds();
        let game = |start, secret| Game {
            bounds,
            start,
            moves: Vec::new(),
            end: None,
            secret,
        };
        let mut start = exchange(
            Act::Start,
            None,
            format!("{}{PROMPT}", self.banner),
            State::Waiting,
        );
        start.draws.push(Draw {
            size: 100,
            value: (secret as u64).saturating_sub(1),
        });
        let setup = Setup::seeded(Purpose::Secret, secret as usize);
        let mut run = Run {
            purpose,
            setup,
            exchanges: vec![start],
            games: vec![game(0, Some(secret).filter(|_| secret != 0))],
        };
        for turn in script.split('|').map(str::trim) {
            let (typed, reply) = turn.split_once(' ').unwrap_or((turn, ""));
            let (act, typed) = typed
                .split_once(':')
                .map_or((Act::Guess, typed), |(act, typed)| (act_named(act), typed));
            let (text, prompt, state) = match reply {
                _ if reply.ends_with('$') => {
                    (&reply[..reply.len() - 1], "", State::Ended(Status::Code(0)))
                }
                _ if reply.ends_with("!!") => (
                    &reply[..reply.len() - 2],
                    "",
                    State::Ended(Status::Signal(libc::SIGSEGV)),
                ),
                _ if reply.ends_with('?') => (&reply[..reply.len() - 1], OFFER, State::Waiting),
                _ => (reply, PROMPT, State::Waiting),
            };
            run.exchanges.push(exchange(
                act,
                Some(typed.into()),
                format!("{text}\n{prompt}"),
                state,
            ));
            let (at, reading) = (
                run.latest(),
                self.record.protocol.read(run.last(), &Default::default()),
            );
            if act == Act::Accept
                || act == Act::Guess && run.games.last().is_some_and(|game| game.end.is_some())
            {
                run.games
                    .push(game(at - usize::from(act == Act::Guess), None));
            }
            if let (Act::Guess, Some(game)) = (act, run.games.last_mut()) {
                let guess = typed.parse().unwrap();
                let is_won = reading.praises || reading.has_moved_on && game.secret == Some(guess);
                game.end = if is_won {
                    Some(End::Won)
                } else {
                    reading.has_moved_on.then_some(End::Lost)
                };
                game.moves.push(Move {
                    guess,
                    hint: reading.hint.filter(|_| !is_won),
                    at,
                });
            }
        }
        self.record.runs.push(run);
        self
    }

    /// The last run's game, for a test to change.
    pub fn game(&mut self) -> &mut Game {
        &mut self.record.runs.last_mut().unwrap().games[0]
    }

    /// The finding for `id`, under a rubric with the checks `asked`, as its kind and its reason.
    pub fn among(&self, asked: &[&str], id: &str) -> String {
        let points: Vec<_> = asked.iter().map(|id| format!("{id:?}: 1")).collect();
        let text = format!(
            "(version: 2, title: \"\", points: {{{}}}, {})",
            points.join(", "),
            self.fields
        );
        let spec = Rubric::parse(Path::new(""), &text).unwrap().spec;
        let mut record = self.record.clone();
        record.played.extend(
            spec.checks
                .iter()
                .flat_map(|check| check.scenarios())
                .copied()
                .map(Purpose::Check),
        );
        record
            .played
            .extend(spec.transcripts.iter().map(|rule| rule.purpose()));
        match judge(&record, &spec)
            .into_iter()
            .find(|judged| judged.id == id)
            .unwrap()
            .finding
        {
            Finding::Pass { seen, .. } => format!("pass: {}", seen.reason),
            Finding::Fail(shown) => format!("fail: {}", shown.reason),
            Finding::Unknown(_, shown) => format!("unknown: {}", shown.reason),
            Finding::NotOffered(shown) => format!("not offered: {}", shown.reason),
            Finding::Blocked(cause) => format!("blocked: {cause}"),
            Finding::NotApplicable => "not applicable".into(),
        }
    }

    /// Asserts how the finding for the rubric's only check starts.
    #[track_caller]
    pub fn is(&self, id: &str, start: &str) -> &Self {
        let finding = self.among(&[id], id);
        assert!(finding.starts_with(start), "{id}: {finding}");
        self
    }
}

fn act_named(letter: &str) -> Act {
    match letter {
        "y" => Act::Accept,
        "n" => Act::Decline,
        "t" => Act::Text,
        "o" => Act::OutsideRange,
        "d" => Act::Duplicate,
        "g" => Act::GiveUp,
        "e" => Act::EndOfInput,
        _ => Act::Trial,
    }
}

/// A record with one game, played to learn its secret.
pub fn game(secret: i64, script: &str) -> Sketch {
    Sketch::new().run(Purpose::Secret, secret, script)
}
