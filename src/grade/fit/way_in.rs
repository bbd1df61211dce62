//! Searches for the way to the first guess, past menus, gates, names and bounds.
//!
//! The guess prompt is the one whose reply depends on the draw.

use std::collections::BTreeSet;

use guess_cli::game::Bounds;
use itertools::Itertools;

use super::answers::{Answer, answers};
use super::dice::Dice;
use super::opening::{Opening, RangeSource, Step, low_and_high};
use super::round::{AIMS, along};
use super::terms;
use crate::grade::lab::{Lab, Result};
use crate::grade::read::prompts::{self, Question};
use crate::grade::read::{self, figures, menu};
use crate::grade::record::{Obstacle, Setup};
use crate::grade::rubric::{OpeningAnswer, Range, SECRET, Terms, Words};
use crate::grade::turn::Turn;

const MOST_QUESTIONS: usize = 8;
const MOST_ANSWERS: usize = 100;
/// At a prompt that may be the guess's, few answers are worth a try.
const MOST_ANSWERS_AT_A_GUESS: usize = 6;
/// Each takes a whole time limit to see.
const MOST_HANGS: usize = 2;
/// Seeds to try before a program is taken never to ask for anything: one secret may skip its loop.
const STARTS: usize = 3;

/// Why a prompt seems to take guesses, from the weakest reason up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Sign {
    None,
    /// It takes number after number, or any number ends the program.
    TakesNumbers,
    /// Its words ask for a guess.
    Worded,
    /// It does both.
    WordedAndTakesNumbers,
    /// A low and a high number get different replies, and the same prompt again.
    Splits,
    /// The same number gets another reply when the draw is forced to another value.
    Drawn,
}

struct Search<'a> {
    lab: &'a Lab<'a>,
    terms: &'a Terms,
    /// Screens that have been explored, each with the bounds that had been given, in their order.
    explored: BTreeSet<(Vec<String>, Vec<String>)>,
    tried: usize,
    hangs: usize,
    best: Option<(Sign, Opening)>,
    /// The likeliest answers, if the program crashed on them.
    crashed: Option<Opening>,
    /// The first question that we found no way past.
    stuck: Option<Obstacle>,
}

/// The opening, and a setup in which it leads to a guess.
pub fn find(lab: &Lab<'_>, terms: &Terms) -> Result<(Opening, Setup)> {
    let mut search = Search::new(lab, terms);
    let mut start = lab.start(&Setup::seeded(0))?;
    for seed in 1..STARTS {
        if !start.is_waiting() && start.crash.is_none() {
            start = lab.start(&Setup::seeded(seed))?;
        }
    }
    search.visit(search.blank(), &start, true)?;
    let setup = Setup::clone(&start.setup);
    // Where the likeliest answers crash it, a prompt that only looks like a guess's is no way in.
    let is_past_a_crash = |best: &Opening| {
        search
            .crashed
            .as_ref()
            .is_some_and(|crashed| crashed.steps.len() > best.steps.len())
    };
    match (
        search
            .best
            .clone()
            .filter(|(sign, best)| *sign > Sign::Worded || !is_past_a_crash(best)),
        &search.crashed,
    ) {
        (Some((sign, opening)), _) => Ok((search.conclude(sign, opening, &setup)?, setup)),
        (None, Some(crashed)) if crashed.is_sure => crashed
            .play(lab, &setup, crashed.bounds)
            .and(Err(Obstacle::Broken)),
        (None, _) => Err(search.stuck.unwrap_or(Obstacle::Broken)),
    }
}

/// The opening with another answer to one of its questions, if that leads to a game as well.
pub fn with_answer(
    lab: &Lab<'_>,
    terms: &Terms,
    usual: &Opening,
    step: usize,
    answer: &str,
) -> Result<Option<Opening>> {
    let (search, setup) = (Search::new(lab, terms), &usual.steps[step].asked.setup);
    let mut opening = Opening {
        steps: usual.steps.clone(),
        ..search.blank()
    };
    opening.steps[step].answer = answer.into();
    let mut turn = lab.start(setup)?;
    for step in &mut opening.steps {
        if !step.is_asked(&turn) {
            return Ok(None);
        }
        step.asked = turn.clone();
        turn = step.take(lab, &turn, opening.bounds)?;
    }
    let is_a_game = turn.is_waiting()
        && !opening.steps.iter().any(|step| step.is_asked(&turn))
        && search.sign(&opening, &turn)? == Sign::Drawn;
    is_a_game
        .then(|| search.conclude(Sign::Drawn, opening, setup))
        .transpose()
}

impl<'a> Search<'a> {
    fn new(lab: &'a Lab<'a>, terms: &'a Terms) -> Self {
        Self {
            lab,
            terms,
            explored: BTreeSet::new(),
            tried: 0,
            hangs: 0,
            best: None,
            crashed: None,
            stuck: None,
        }
    }

    fn blank(&self) -> Opening {
        let (bounds, range) = match self.terms.game.range {
            Range::Between(min, max) => (
                Bounds::new(min, max).unwrap_or(Bounds::USUAL),
                RangeSource::Agreed,
            ),
            Range::Any | Range::Asked => (Bounds::USUAL, RangeSource::Unstated),
        };
        Opening {
            steps: Vec::new(),
            is_sure: true,
            bounds,
            range,
        }
    }

    /// Drops each step that the opening works without, such as an answer that was refused, and settles the range.
    fn conclude(&self, sign: Sign, mut opening: Opening, setup: &Setup) -> Result<Opening> {
        let play = |opening: &Opening| {
            Opening {
                is_sure: false,
                ..opening.clone()
            }
            .play(self.lab, setup, opening.bounds)
        };
        let (start, mut at) = (play(&opening)?, 0);
        while at + 1 < opening.steps.len() {
            let mut shorter = opening.clone();
            shorter.steps[at] = Step {
                asked: opening.steps[at].asked.clone(),
                ..shorter.steps.remove(at + 1)
            };
            match play(&shorter)?.text == start.text {
                true => opening = shorter,
                false => at += 1,
            }
        }
        opening.is_sure |= sign >= Sign::Splits;
        terms::settle(
            self.lab,
            opening,
            setup,
            self.terms.game.range == Range::Any,
        )
    }

    /// Explores what the steps have led to, and tells whether that ends the search.
    /// `is_likeliest` says that each was the likeliest answer to its question.
    fn visit(&mut self, opening: Opening, asked: &Turn, is_likeliest: bool) -> Result<bool> {
        self.hangs += usize::from(asked.exchange.state.is_hang());
        if is_likeliest && asked.crash.is_some() {
            self.crashed.get_or_insert(opening.clone());
        }
        if !asked.is_waiting() || !self.is_new(&opening, asked) {
            return Ok(false);
        }
        let is_repeated = opening.steps.iter().any(|step| step.is_asked(asked));
        let mut taught = self.terms.opening.iter();
        let taught = taught.find(|taught| {
            !is_repeated
                && asked
                    .line()
                    .to_lowercase()
                    .contains(&taught.question.to_lowercase())
        });
        let sign = if taught.is_some() {
            Sign::None
        } else {
            self.sign(&opening, asked)?
        };
        // After a number that was only a guess, a game goes on looking like one.
        let is_a_guess = |step: &Step| {
            let is_number = step.answer.starts_with('{') || step.answer.parse::<i64>().is_ok();
            let prompt = &step.asked.prompt;
            is_number
                && prompts::asks_for_guess(prompt)
                && prompts::question(prompt, prompt).is_none()
        };
        let is_better = sign > self.best.as_ref().map_or(Sign::None, |best| best.0);
        if is_better && (sign >= Sign::Splits || !opening.steps.iter().any(is_a_guess)) {
            self.best = Some((sign, opening.clone()));
        }
        let is_due = self.asks_answered(&opening) < self.terms.asks.len();
        if sign >= Sign::Splits
            || sign == Sign::WordedAndTakesNumbers && opening.is_sure && is_likeliest && !is_due
        {
            return Ok(true);
        }
        let ask = self.ask(&opening, asked, sign);
        let answers = match taught {
            _ if opening.steps.len() == MOST_QUESTIONS => Vec::new(),
            Some(taught) => vec![Answer {
                text: taught.answer.clone(),
                is_invited: true,
            }],
            None => self.answers(&opening, asked, sign)?,
        };
        for (at, Answer { text, is_invited }) in answers.into_iter().enumerate() {
            if self.tried >= MOST_ANSWERS || self.hangs >= MOST_HANGS {
                break;
            }
            self.tried += 1;
            let mut longer = opening.clone();
            let step = Step {
                asked: asked.clone(),
                translates: ask
                    .as_ref()
                    .filter(|(_, own)| *own == text)
                    .map(|(ask, _)| ask.answer.clone()),
                answer: text,
            };
            let mut risky = asked.clone();
            risky.is_invited = false;
            let next = step.take(self.lab, &risky, opening.bounds)?;
            longer.steps.push(step);
            longer.is_sure &= is_invited;
            if self.visit(longer, &next, is_likeliest && at == 0 && sign == Sign::None)? {
                return Ok(true);
            }
        }
        self.stuck
            .get_or_insert(Obstacle::NoWayIn(asked.place.0, asked.place.1));
        Ok(false)
    }

    /// Whether the screen is worth exploring, which it then no longer is.
    fn is_new(&mut self, opening: &Opening, asked: &Turn) -> bool {
        // The two bounds, or two names, may be asked for in the same words.
        let may_repeat =
            |last: &Step| last.is_asked(asked) && ["{min}", "Player"].contains(&&*last.answer);
        let answers = opening.steps.iter().map(|step| step.answer.clone());
        let bounds = answers.filter(|answer| answer.contains('{')).unique();
        match opening
            .steps
            .iter()
            .filter(|step| step.is_asked(asked))
            .count()
        {
            _ if asked.is_ignored_enter() => false,
            0 => self
                .explored
                .insert((asked.clauses.clone(), bounds.collect())),
            // A bare "Enter:" may ask for the first guess too.
            1 => {
                opening.steps.last().is_some_and(may_repeat) && !prompts::is_refusal(&asked.text)
                    || asked.has_drawn()
            }
            _ => false,
        }
    }

    fn sign(&self, opening: &Opening, asked: &Turn) -> Result<Sign> {
        let (is_worded, words) = (prompts::asks_for_guess(asked.line()), &Words::default());
        let bounds = terms::range_at(opening, asked).0;
        let [low, high] = low_and_high(bounds);
        // One of two numbers may be the secret.
        let comes_again = |guess| {
            self.lab
                .risk(asked, guess)
                .map(|reply| reply.prompt == asked.prompt)
        };
        // Words can mislead: the French for a number is the Spanish for a name.
        if prompts::is_aside(&asked.text)
            && !is_worded
            && (asked.draws().is_empty() || !comes_again(low)? && !comes_again(high)?)
        {
            return Ok(Sign::None);
        }
        let first = self.lab.risk(asked, low)?;
        if first.exchange.state.is_hang() {
            return Ok(if is_worded { Sign::Worded } else { Sign::None });
        }
        let is_menu = !menu::entries(&asked.text).is_empty() && !is_worded;
        // What a menu's entry leads to may depend on a draw that it makes.
        let draws = if is_menu {
            asked.draws()
        } else {
            first.draws()
        };
        let dice = Dice::new(&draws, opening.gives(SECRET), bounds);
        let risky = Opening {
            is_sure: false,
            ..opening.clone()
        };
        let reply = |setup: &Setup, guess| {
            self.lab
                .risk(&risky.play(self.lab, setup, opening.bounds)?, guess)
        };
        let is_steered = !dice.all.is_empty();
        let middle = if is_steered {
            dice.aimed(along(bounds, AIMS[0]).max(low + 1), bounds)
        } else {
            Setup::clone(&asked.setup)
        };
        let below = reply(&middle, low)?;
        let second = self.lab.risk(&below, high)?;
        let above = if below.exchange.state.is_hang() {
            below.clone()
        } else {
            reply(&middle, high)?
        };
        // The secret goes below the guess and then, for a game with no hints, onto it, were the range off by one or not.
        let moved = [
            dice.force(|die| u64::from(!die.is_bounded(bounds))),
            dice.aimed(low, bounds),
            dice.aimed(low + 1, bounds),
            dice.force(|_| 0),
            dice.force(|_| 2),
        ];
        // A number that sets the size of the draw is a bound.
        let size = |reply: &Turn| reply.exchange.draws.first().map(|draw| draw.size);
        if asked.draws().is_empty() && above.has_drawn() && size(&below) != size(&above) {
            return Ok(Sign::None);
        }
        for setup in moved.iter().filter(|_| is_steered) {
            let other = reply(setup, low)?;
            let is_same_question = other
                .before
                .as_ref()
                .is_some_and(|before| before.prompt == asked.prompt);
            if is_same_question
                && !other.is_like(&below)
                && !(above.is_like(&below) && reply(setup, high)?.is_like(&other))
            {
                return Ok(Sign::Drawn);
            }
        }

        // The secret is constant or cannot be forced, or this is some other question.
        let replies = [&below, &above];
        let own = |one: &Turn, other: &Turn| {
            Vec::from_iter(
                one.clauses
                    .iter()
                    .filter(|clause| !other.clauses.contains(clause))
                    .cloned(),
            )
        };
        let [under, over] = [own(&below, &above), own(&above, &below)];
        let said = [&under, &over].map(|own| read::direction(own, words));
        let is_lucky = said[0].is_some() && read::congratulates(&over, words)
            || said[1].is_some() && read::congratulates(&under, words);
        let is_refused =
            replies.iter().any(|reply| prompts::is_refusal(&reply.text)) && said == [None; 2];
        let is_a_choice = is_menu
            || !is_worded
                && matches!(
                    prompts::question(&asked.text, asked.line()),
                    Some(Question::Menu | Question::HowMany)
                );
        // The high number fares alike as the first guess and as the second, which a level or a bound would not.
        let loops = replies.iter().all(|reply| reply.is_waiting())
            && (second.is_like(&above) || replies.iter().all(|reply| reply.prompt == asked.prompt));
        // With no prompt of its own, a hint is the last line.
        let ask_alike = below.prompt == above.prompt
            || replies
                .iter()
                .all(|reply| reply.text.ends_with('\n') && reply.prompt != asked.prompt);
        let has_a_secret = asked.has_drawn()
            || !figures::ranges(&asked.text).is_empty()
            || !below.is_waiting() && self.wins_with_a_constant(asked, bounds)?;
        let is_over = |reply: &&Turn| {
            !reply.is_waiting()
                && (reply.crash.is_none() || !figures::ranges(asked.line()).is_empty())
        };
        let is_lost = |reply: &&Turn| {
            read::consoles(&reply.clauses, words) || read::revealed(&reply.text, words).is_some()
        };
        let takes_numbers = loops && ask_alike && !is_refused
            || replies.iter().all(is_lost)
            || (has_a_secret || !below.is_like(&above)) && replies.iter().all(is_over);
        Ok(match (is_worded, takes_numbers) {
            _ if said[0].is_some() && said[1].is_some() && said[0] != said[1]
                || is_lucky && !is_menu =>
            {
                Sign::Splits
            }
            _ if is_a_choice || prompts::yes_and_no(asked.line()).is_some() => Sign::None,
            _ if loops && ask_alike && !is_refused && !below.is_like(&above) => Sign::Splits,
            (true, true) => Sign::WordedAndTakesNumbers,
            (true, false) => Sign::Worded,
            (false, true) => Sign::TakesNumbers,
            (false, false) => Sign::None,
        })
    }

    /// Whether one of the source's own numbers is praised.
    fn wins_with_a_constant(&self, asked: &Turn, bounds: Bounds) -> Result<bool> {
        let numbers = figures::integers(&self.lab.code)
            .into_iter()
            .filter(|&number| bounds.contains(number));
        for number in numbers.unique().take(MOST_ANSWERS_AT_A_GUESS) {
            if read::congratulates(&self.lab.risk(asked, number)?.clauses, &Words::default()) {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// The answers that are worth a try.
    fn answers(&self, opening: &Opening, asked: &Turn, sign: Sign) -> Result<Vec<Answer>> {
        let code = &self.lab.code;
        let mut answers = answers(
            &asked.text,
            code,
            &opening.steps,
            self.terms.game.range == Range::Asked,
        );
        if answers.iter().any(|answer| answer.text.contains('{')) && !prompts::is_aside(&asked.text)
        {
            // Where one number leads on to another question, a second would answer that one unseen.
            let reply = self
                .lab
                .risk(asked, low_and_high(terms::range_at(opening, asked).0)[0])?;
            if reply.is_waiting()
                && !reply.prompt.is_empty()
                && reply.prompt != asked.prompt
                && !prompts::is_refusal(&reply.text)
            {
                answers.retain(|answer| {
                    !answer.text.contains('{') || ["{min}", "{max}"].contains(&&*answer.text)
                });
            }
        }
        // At a prompt that takes guesses, a number would only spend one.
        if sign == Sign::WordedAndTakesNumbers {
            answers.retain(|answer| {
                !answer.text.contains('{')
                    && (answer.is_invited || answer.text.parse::<i64>().is_err())
            });
            answers.truncate(MOST_ANSWERS_AT_A_GUESS);
        }
        if let Some((ask, own)) = self.ask(opening, asked, sign) {
            answers.retain(|answer| answer.text != ask.answer && answer.text != own);
            let is_aside =
                prompts::is_aside(&asked.text) && asked.prompt != read::shape(&ask.question);
            let at = answers
                .iter()
                .take_while(|answer| is_aside && answer.is_invited)
                .count();
            let spellings = read::distinct([own, ask.answer.clone()]).into_iter();
            answers.splice(
                at..at,
                spellings.map(|text| Answer {
                    text,
                    is_invited: !is_aside,
                }),
            );
        }
        Ok(answers)
    }

    /// The assignment's question that is due, and its answer as this screen spells it.
    fn ask(
        &self,
        opening: &Opening,
        asked: &Turn,
        sign: Sign,
    ) -> Option<(&'a OpeningAnswer, String)> {
        // A question of the program's own, in words that we do not know, may have taken the assignment's last answer.
        let is_open = sign == Sign::None
            && prompts::question(&asked.text, asked.line()) != Some(Question::HowMany);
        let asks = &self.terms.asks;
        let ask = asks
            .get(self.asks_answered(opening))
            .or(asks.last().filter(|_| is_open))?;
        let (model, code) = (ask.menu.as_ref().unwrap_or(&ask.question), &self.lab.code);
        let is_a_choice = !ask.answer.contains('{') && sign == Sign::None;
        // A question that plainly asks for a count or a bound gets that, in whatever order it comes.
        let is_plain = matches!(
            prompts::question(&asked.text, asked.line()),
            Some(Question::HowMany | Question::LowerBound | Question::UpperBound)
        );
        let is_bottom =
            |text| prompts::question(text, read::last_line(text)) == Some(Question::LowerBound);
        let is_another = is_a_bound(ask) || is_bottom(&asked.text) && !is_bottom(&ask.question);
        if is_plain && is_another && asked.prompt != read::shape(&ask.question) {
            return None;
        }
        Some((
            ask,
            if is_a_choice {
                menu::translate(model, &ask.answer, &asked.text, code)
            } else {
                ask.answer.clone()
            },
        ))
    }

    /// How many of the assignment's own questions have been answered.
    fn asks_answered(&self, opening: &Opening) -> usize {
        let mut steps = opening.steps.iter();
        self.terms
            .asks
            .iter()
            .take_while(|ask| {
                if is_a_bound(ask) {
                    opening.gives(&ask.answer)
                } else {
                    steps.any(|step| step.stands_for() == ask.answer)
                }
            })
            .count()
    }
}

fn is_a_bound(ask: &OpeningAnswer) -> bool {
    ["{min}", "{max}"].contains(&&*ask.answer)
}
