//! What a reply amounts to, and what the program then waits for.

use std::collections::BTreeSet;

use super::direction::{direction, warmth};
use super::ending::{closes_a_game, congratulates, consoles, own_words, revealed};
use super::figures;
use super::hints::by_words;
use super::prompts::{self, Question};
use super::text::{clauses, last_line, prompt_shape, shape};
use crate::grade::record::{Exchange, Hint, Opening, Probe, Protocol, Record, Step};
use crate::grade::rubric::Words;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Screen {
    Ended,
    /// It waits for Enter.
    Pause,
    /// It asks one of the opening's questions.
    Opening,
    Offer,
    Guess,
    Name,
    /// It asks something that we do not understand.
    Question,
    /// It waits without asking anything.
    Silent,
}

/// A reply to a guess.
#[derive(Debug)]
pub struct Reading {
    pub clauses: Vec<String>,
    /// Those that no ordinary miss gets.
    pub novel: Vec<String>,
    pub is_ordinary: bool,
    pub hint: Option<Hint>,
    pub praises: bool,
    pub consoles: bool,
    /// It has words that no game goes on after.
    pub closes: bool,
    /// It has all that tells this program's wins from its losses.
    pub is_like_a_win: bool,
    pub revealed: Option<i64>,
    /// The program has plainly left the game.
    pub has_moved_on: bool,
}

impl Protocol {
    pub fn read(&self, exchange: &Exchange, words: &Words) -> Reading {
        let text = own_words(exchange);
        let clauses = clauses(text);
        let novel = self.hints.novel(&clauses);
        let left = match self.screen(exchange) {
            Screen::Pause | Screen::Opening | Screen::Offer => true,
            _ => self.end_prompts.contains(&prompt_shape(text)),
        };
        let is_odd_hint = warmth(&novel, words).is_some()
            || !self.hints.exist() && direction(&novel, words).is_some();
        Reading {
            is_ordinary: self.hints.is_ordinary(&clauses)
                || is_odd_hint && self.hints.is_prompt(text) && !congratulates(&novel, words),
            hint: self.hints.read(&clauses, words),
            praises: congratulates(&novel, words) && !self.hints.final_misses.contains(&clauses),
            consoles: consoles(&novel, words),
            closes: closes_a_game(&novel, words),
            is_like_a_win: !self.win_clauses.is_empty()
                && self.win_clauses.iter().all(|clause| novel.contains(clause)),
            revealed: revealed(text, words).filter(|_| !novel.is_empty()),
            has_moved_on: !exchange.is_waiting()
                || left
                    && (!self.hints.is_prompt(text)
                        || text.lines().any(prompts::is_a_spelled_offer) && !novel.is_empty()),
            clauses,
            novel,
        }
    }

    /// Whether the reply is one that wrong guesses get, but for having what was typed, or NaN, as the number.
    pub fn is_taken_as_a_guess(&self, exchange: &Exchange) -> bool {
        let text = own_words(exchange);
        let typed = exchange.typed.as_deref().filter(|typed| !typed.is_empty());
        let numbered = ["NaN"]
            .into_iter()
            .chain(typed)
            .map(|word| text.replace(word, "0"));
        let mut replies = [text.to_owned()].into_iter().chain(numbered);
        replies.any(|reply| self.hints.is_ordinary(&clauses(&reply)))
    }

    pub fn screen(&self, exchange: &Exchange) -> Screen {
        let text = &exchange.printed;
        let (line, shape) = (last_line(text), prompt_shape(text));
        let is_opening = self
            .opening
            .steps
            .iter()
            .any(|step| step.is_asked(exchange));
        if !exchange.is_waiting() {
            Screen::Ended
        } else if self.offer().is_some_and(|offer| offer.prompt == shape)
            && !self.hints.is_prompt(text)
        {
            Screen::Offer
        } else if prompts::is_pause(line) || self.pauses.contains(&shape) {
            Screen::Pause
        } else if is_opening && prompts::yes_and_no(line).is_none() {
            Screen::Opening
        } else if prompts::offers_another_game(text) {
            Screen::Offer
        } else if !line.is_empty() && self.hints.is_prompt(text) || prompts::opens_a_game(line) {
            Screen::Guess
        } else if prompts::question(text, line) == Some(Question::Name) {
            Screen::Name
        } else if (!text.ends_with('\n') || line.ends_with('?'))
            && !line.is_empty()
            && !prompts::asks_for_guess(line)
        {
            Screen::Question
        } else {
            Screen::Silent
        }
    }
}

impl Step {
    pub fn is_asked(&self, exchange: &Exchange) -> bool {
        exchange.is_waiting()
            && !self.question.is_empty()
            && prompt_shape(&exchange.printed) == self.question
    }
}

impl Opening {
    /// Numbers of guesses that the program says the player has, or else that it asked us for.
    pub fn announced_limits(&self) -> Vec<usize> {
        let mut limits = self
            .texts
            .iter()
            .map(|text| figures::announced_limits(text));
        let given = self
            .steps
            .iter()
            .filter(|step| prompts::asks_for_a_limit(&step.question));
        limits
            .find(|limits| !limits.is_empty())
            .unwrap_or_else(|| given.filter_map(|step| step.answer.parse().ok()).collect())
    }
}

impl Record {
    /// Each probe that got this side's hint, with the lines of its reply that the other side never
    /// gets and that no words of ours explain.
    pub fn unknown_lines(&self, side: Hint, words: &Words) -> Vec<(Probe, Vec<String>)> {
        let hints = &self.protocol.hints;
        let replies = |side: Hint| {
            let probes = hints.probes.iter().filter(move |probe| probe.truth == side);
            let reply = |probe: &Probe| own_words(&self.runs[probe.run].exchanges[probe.at]);
            (probes.map(move |probe| (*probe, reply(probe))))
                .filter(move |(_, reply)| hints.read(&clauses(reply), words) == Some(side))
        };
        let others = replies(side.opposite()).flat_map(|(_, reply)| reply.lines());
        let others: BTreeSet<_> = others.map(shape).chain([String::new()]).collect();
        let is_unknown = |line: &&str| {
            !others.contains(&shape(line))
                && by_words(&clauses(line), &hints.constant, words).is_none()
        };
        let whole = |line: &str| format!("{:.200}", line.trim());
        let unknown = |reply: &str| reply.lines().filter(is_unknown).map(whole).collect();
        replies(side)
            .map(|(probe, reply)| (probe, unknown(reply)))
            .collect()
    }

    /// One of each of those lines, but for those that the teacher has explained.
    pub fn unknown_hints(&self, side: Hint, words: &Words) -> BTreeSet<String> {
        let (all, mut seen) = (self.unknown_lines(side, words), BTreeSet::new());
        let lines = all.into_iter().flat_map(|(_, lines)| lines);
        lines
            .filter(|line| seen.insert(shape(line)) && words.meaning(line).is_none())
            .collect()
    }

    /// Whether the program speaks the language that we read, so that words which
    /// we do not find are not there. A rubric's few phrases do not make it so.
    pub fn is_readable(&self) -> bool {
        let (hints, words) = (&self.protocol.hints, &Words::default());
        let mut replies = hints.known.iter().filter(|(_, hint)| hint.is_some());
        replies.any(|(reply, _)| by_words(reply, &hints.constant, words).is_some())
            || self
                .plain_games()
                .any(|game| self.protocol.read(game.ending(), words).praises)
    }
}
