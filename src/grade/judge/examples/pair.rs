//! One turn of an example, beside what the program gave in it.

use super::message::{self, Said};
use super::places::Places;
use super::reply::Reply;
use super::sample::Wanted;

#[derive(Clone)]
pub struct Pair<'a> {
    pub rule: usize,
    pub wanted: &'a Wanted,
    /// The turns of its session that follow it.
    pub later: &'a [Wanted],
    /// `None` if the program did not come that far.
    pub reply: Option<Reply>,
    pub printed: String,
    pub message: Option<String>,
    pub places: Places,
}

impl<'a> Pair<'a> {
    /// `turns` start with this one.
    pub fn new(rule: usize, turns: &'a [Wanted], reply: Option<Reply>) -> Self {
        let (wanted, later) = (&turns[0], &turns[1..]);
        let printed = reply.as_ref().map(Reply::printed).unwrap_or_default();
        let spoken = reply.as_ref().filter(|reply| reply.first.crash.is_none());
        Self {
            message: spoken.map(|reply| reply.message_beside(wanted)),
            places: Places::new(&wanted.lines, &printed),
            rule,
            wanted,
            later,
            reply,
            printed,
        }
    }

    /// The line of its message that a teacher is asked about.
    pub fn phrase(&self, rivals: &[&Pair<'_>]) -> Option<&str> {
        let others = Vec::from_iter(rivals.iter().map(|rival| rival.said()));
        Some(message::phrase(self.message.as_ref()?, &others))
    }

    pub fn said(&self) -> Said<'_> {
        Said {
            wanted: self.wanted,
            message: self.message.as_deref(),
        }
    }
}
