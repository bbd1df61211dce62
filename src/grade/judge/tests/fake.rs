//! A guessing game that is made to order, and run as a [`Subject`].

use std::cell::RefCell;
use std::path::Path;

use crate::chance::Draw;
use crate::grade::judge::{self, Finding, Judged};
use crate::grade::lab::{Lab, Replied, Subject};
use crate::grade::record::{Exchange, Record, Setup};
use crate::grade::rubric::Rubric;
use crate::program::{State, Status};

/// `{n}` is the count, and `{s}` the secret.
#[derive(Clone, Copy, Debug)]
pub struct Wording {
    pub banner: &'static str,
    pub prompt: &'static str,
    pub low: &'static str,
    pub high: &'static str,
    pub win: &'static str,
    pub loss: &'static str,
    pub offer: &'static str,
}

pub const ENGLISH: Wording = Wording {
    banner: "I have a number from 1 to 100.",
    prompt: "Your guess: ",
    low: "Too low",
    high: "Too high",
    win: "Correct, in {n} tries!",
    loss: "You lose. The number was {s}.",
    offer: "Play again? (y/n) ",
};

#[derive(Clone, Debug)]
pub struct Fake {
    pub words: Wording,
    /// Questions, each with the one answer that it takes, or with none if it takes any.
    pub opening: &'static [(&'static str, Option<&'static str>)],
    /// The size of its generator, and whether it scales a draw where another would take the remainder.
    pub draw: (u64, bool),
    pub limit: Option<usize>,
    pub offers: bool,
    pub faults: Vec<&'static str>,
}

impl Default for Fake {
    fn default() -> Self {
        Self {
            words: ENGLISH,
            opening: &[],
            draw: (100, false),
            limit: None,
            offers: false,
            faults: Vec::new(),
        }
    }
}

/// One run from the start, which stops where the lines that have been typed run out.
struct Io<'a> {
    setup: &'a Setup,
    lines: std::slice::Iter<'a, Option<String>>,
    made: usize,
    exchange: Exchange,
}

impl Io<'_> {
    fn print(&mut self, line: &str) {
        self.exchange.printed += &format!("{line}\n");
    }

    fn ask(&mut self, prompt: &str) -> Result<String, State> {
        self.exchange.printed += prompt;
        let typed = self.lines.next().ok_or(State::Waiting)?.clone();
        self.exchange = Exchange {
            typed: typed.clone(),
            printed: String::new(),
            state: State::Waiting,
            draws: Vec::new(),
        };
        typed.ok_or(State::Ended(Status::Code(0)))
    }

    fn draw(&mut self, size: u64, is_seeded: bool) -> u64 {
        let chance = &self.setup.chance;
        let unforced = crc32fast::hash(
            format!("{} {}", chance.seed * u32::from(is_seeded), self.made)
                .repeat(3)
                .as_bytes(),
        );
        let value = chance
            .forced
            .get(&self.made)
            .copied()
            .unwrap_or(unforced.into())
            % size;
        self.made += 1;
        self.exchange.draws.push(Draw { size, value });
        value
    }
}

impl Fake {
    fn has(&self, fault: &str) -> bool {
        self.faults.contains(&fault)
    }

    fn secret(&self, io: &mut Io<'_>) -> i64 {
        let count = 100 - u64::from(self.has("never 100")) - 2 * u64::from(self.has("never 99"));
        let size = if self.draw.0 == 100 {
            count
        } else {
            self.draw.0
        };
        let value = io.draw(size, !self.has("unseeded"));
        if self.has("2 at first") && *io.setup == Setup::seeded(0) {
            return 2;
        }
        (if self.draw.1 {
            value * count / size
        } else {
            value % count
        }) as i64
            + i64::from(!self.has("from 0"))
    }

    fn open(&self, io: &mut Io<'_>) -> Result<(), State> {
        for &(question, answer) in self.opening {
            while io
                .ask(question)
                .map(|typed| answer.is_some_and(|answer| typed != answer))?
            {
                io.print("Invalid choice.");
            }
        }
        Ok(())
    }

    fn run(&self, io: &mut Io<'_>) -> Result<(), State> {
        self.open(io)?;
        let (mut secret, mut count) = (self.secret(io), 0);
        for game in 1.. {
            io.print(self.words.banner);
            self.limit
                .filter(|_| !self.has("untold limit"))
                .inspect(|limit| io.print(&format!("You have {limit} guesses.")));
            self.play(io, secret, &mut count)?;
            let early = self.has("draws early").then(|| self.secret(io));
            if self.has("asks before") {
                io.ask("Show the scores? (y/n) ")?;
            }
            let is_yes = self.has("never stops") || self.offers && io.ask(self.words.offer)? == "y";
            if !(is_yes || self.offers && self.has("no is yes"))
                || self.has("yes is no")
                || game == 2 && self.has("yes works once")
            {
                break;
            }
            if self.has("asks after") {
                io.ask("The same colours? (y/n) ")?;
            }
            if self.has("opens again") {
                self.open(io)?;
            }
            secret = if self.has("same secret") {
                secret
            } else {
                early.unwrap_or_else(|| self.secret(io))
            };
            count = if self.has("same count") { count } else { 0 };
        }
        Ok(())
    }

    fn play(&self, io: &mut Io<'_>, mut secret: i64, count: &mut usize) -> Result<(), State> {
        let words = self.words;
        let limit = self.limit.map(|limit| {
            limit + usize::from(self.has("one more")) + 2 * usize::from(self.has("two more"))
        });
        let fill = |text: &str, count: usize, secret: i64| {
            text.replace("{n}", &count.to_string())
                .replace("{s}", &secret.to_string())
        };
        if self.has("tells") {
            io.print(&format!("({secret})"));
        }
        for turn in 1..=limit.unwrap_or(usize::MAX) {
            let guess: i64 = io
                .ask(words.prompt)?
                .parse()
                .or(Err(State::Ended(Status::Signal(libc::SIGABRT))))?;
            *count += 1;
            let is_low = if self.has("as text") {
                guess.to_string() < secret.to_string()
            } else {
                guess < secret
            };
            let is_won = guess == secret && !self.has("never wins")
                || self.has("near wins") && guess == secret + 1;
            if !is_won || self.has("hint on win") {
                let hint = if self.has("no hints") {
                    "Nope"
                } else if is_low != self.has("reversed") {
                    words.low
                } else {
                    words.high
                };
                io.print(&fill(hint, *count, secret));
            }
            if is_won {
                if self.has("crashes") {
                    return Err(State::Ended(Status::Signal(libc::SIGSEGV)));
                }
                io.print(&fill(
                    words.win,
                    *count - usize::from(self.has("miscounts")),
                    secret,
                ));
                if !(self.has("goes on")
                    || self.has("first goes on") && turn == 1
                    || self.has("last loses") && Some(turn) == limit)
                {
                    return Ok(());
                }
            } else if self.has("redraws") {
                secret = self.secret(io);
            }
        }
        io.print(&fill(
            words.loss,
            *count,
            secret + i64::from(self.has("false secret")),
        ));
        Ok(())
    }

    /// Its findings under a rubric with these fields, which marking its record must give again.
    pub fn findings(&self, rubric: &str) -> Vec<Judged> {
        let spec = Rubric::parse(Path::new(""), rubric).unwrap().spec;
        let examine = |lab: &Lab<'_>| judge::judge(lab, judge::fit(lab, &spec).as_ref(), &spec).0;
        let subject = Running(self, RefCell::default());
        let lab = Lab::new(Record::default(), Some(&subject));
        let findings = examine(&lab);
        let again = examine(&Lab::new(lab.into_record(), None));
        assert!(
            findings
                .iter()
                .map(|judged| &judged.finding)
                .eq(again.iter().map(|judged| &judged.finding)),
            "{self:?}"
        );
        findings
    }

    /// Asserts how the finding for a check starts, as its kind and then its reason.
    #[track_caller]
    pub fn is(&self, check: &str, fields: &str, start: &str) {
        let rubric = format!(
            "(version: 2, title: \"\", points: {{{check:?}: 1}}, optional: [{check:?}], {fields})"
        );
        let finding = self.findings(&rubric).remove(0).finding;
        let kind = match finding {
            Finding::Pass { .. } => "pass",
            Finding::Fail(_) => "fail",
            Finding::NotOffered(_) | Finding::NotApplicable => "absent",
            Finding::Unknown(..) | Finding::Blocked(_) => "unknown",
        };
        let told = format!(
            "{kind}: {}",
            finding.shown().map_or("", |shown| &shown.reason)
        );
        assert!(told.starts_with(start), "{told}");
    }
}

struct Running<'a>(&'a Fake, RefCell<(Setup, Vec<Option<String>>)>);

impl Running<'_> {
    fn reply(&self) -> Replied {
        let (setup, lines) = &*self.1.borrow();
        let exchange = Exchange {
            typed: None,
            printed: String::new(),
            state: State::Waiting,
            draws: Vec::new(),
        };
        let mut io = Io {
            setup,
            lines: lines.iter(),
            made: 0,
            exchange,
        };
        let state = self
            .0
            .run(&mut io)
            .err()
            .unwrap_or(State::Ended(Status::Code(0)));
        Ok((
            Exchange {
                state,
                ..io.exchange
            },
            None,
        ))
    }
}

impl Subject for Running<'_> {
    fn launch(&self, setup: &Setup) -> Replied {
        self.1.replace((setup.clone(), Vec::new()));
        self.reply()
    }

    fn send(&self, line: Option<String>) -> Replied {
        self.1.borrow_mut().1.push(line);
        self.reply()
    }
}
