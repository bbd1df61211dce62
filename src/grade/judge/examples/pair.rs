//! One turn of an example, beside what the program gave in it.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::figures::Line;
use super::message::{self, Said};
use super::places::Places;
use super::reply::Reply;
use super::sample::Wanted;
use crate::grade::read::{figures, shape};

#[derive(Clone)]
pub struct Pair<'a> {
    pub rule: usize,
    pub wanted: &'a Wanted,
    /// The turns of its session that follow it.
    pub later: &'a [Wanted],
    /// `None` if the program did not come that far.
    pub reply: Option<Reply>,
    /// Its reply, and any line of another turn that gives one of its results.
    pub printed: String,
    /// From the reply to the first answer to the end of the session.
    session: Option<Reply>,
    pub message: Option<String>,
    /// The message, less any line that is the same in every case.
    telling: Option<String>,
    pub places: Places,
}

impl<'a> Pair<'a> {
    pub fn new(rule: usize, turns: &'a [Wanted], replies: &[Reply], at: usize) -> Self {
        let (wanted, later, reply) = (&turns[at], &turns[at + 1..], replies.get(at).cloned());
        let session = replies
            .get(1)
            .zip(replies.last())
            .map(|(first, last)| Reply {
                first: first.first.clone(),
                last: last.last.clone(),
            });
        let printed = reply.as_ref().map(Reply::printed).unwrap_or_default();
        let spoken = reply.as_ref().filter(|reply| reply.first.crash.is_none());
        let message = spoken.map(|reply| reply.message_beside(wanted));
        Self {
            telling: message.clone(),
            message,
            places: Places::new(&wanted.lines, &printed),
            rule,
            wanted,
            later,
            reply,
            printed,
            session,
        }
    }

    /// The session's lines with figures, by their kind, but for those that only count, as "Try 2:" does.
    pub fn lines_of_the_session(&self) -> BTreeMap<String, String> {
        let text = self
            .session
            .as_ref()
            .map(Reply::printed)
            .unwrap_or_default();
        let mut kinds = BTreeMap::<_, String>::new();
        for line in Line::all(&text) {
            *kinds.entry(line.kind).or_default() += &format!("\n{}", line.text);
        }
        kinds.retain(|_, lines| {
            let all = Vec::from_iter(
                figures::numerals(lines)
                    .into_iter()
                    .flat_map(str::parse::<f64>),
            );
            all.len() == 1 || all.windows(2).any(|both| both[1] - both[0] != 1.0)
        });
        kinds
    }

    /// The line of its message that a teacher is asked about.
    pub fn phrase(&self, rivals: &[&Pair<'_>]) -> Option<&str> {
        let others = Vec::from_iter(rivals.iter().map(|rival| rival.said()));
        Some(message::phrase(self.telling.as_ref()?, &others))
    }

    pub fn said(&self) -> Said<'_> {
        Said {
            wanted: self.wanted,
            message: self.telling.as_deref(),
        }
    }
}

/// A key or a goodbye may name every message. It tells nothing where each case has another line beside it.
pub fn drop_constant_lines(pairs: &mut [Pair<'_>]) {
    let spoken = pairs
        .iter_mut()
        .filter_map(|pair| Some((&pair.wanted.question, pair.telling.as_mut()?)));
    for mut messages in spoken.into_group_map().into_values() {
        let counts = messages
            .iter()
            .flat_map(|message| message.lines().map(shape).unique())
            .counts();
        let cases = messages.len();
        let own = |message: &str| {
            message
                .lines()
                .filter(|line| counts[&shape(line)] < cases)
                .join("\n")
        };
        if messages.iter().all(|message| !own(message).is_empty()) {
            messages
                .iter_mut()
                .for_each(|message| **message = own(message));
        }
    }
}
