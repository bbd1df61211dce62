//! Holds a program to the very text of a transcript.

use std::io;
use std::slice::Iter;

use super::reply::Reply;
use crate::grade::judge::finding::{Judgement, Need, seen};
use crate::program::{self, Input, Program};
use crate::transcript::{self, PlayOptions, Spacing, Target, Transcript, Verdict};

/// Passes if the replies to the transcript's input are its own, apart from spacing and letter case.
pub fn judge(sessions: &[Vec<Reply>], transcript: &Transcript) -> Judgement {
    let mut played = Played {
        sessions: sessions.iter(),
        current: &sessions[0],
    };
    let verdict = transcript::verify(transcript, &mut played, Spacing::IgnoredWithCase);
    let last = &played.current[played.current.len() - 1].first;
    match verdict {
        Ok(Verdict::Failed(failure)) => seen(
            format!(
                "at line {} of the transcript, {}\n{}",
                failure.line,
                failure.message,
                failure.plain_excerpt().trim_end()
            ),
            last,
        )
        .fail(),
        Ok(Verdict::Passed) => seen("it replayed", last).pass(),
        Ok(Verdict::Skipped(_)) | Err(_) => {
            Ok(seen("the play of it is cut short", last).lacks(Need::Play))
        }
    }
}

/// Gives the replies of sessions that have been played.
struct Played<'a> {
    sessions: Iter<'a, Vec<Reply>>,
    current: &'a [Reply],
}

impl Target for Played<'_> {
    fn start(&mut self, _: &PlayOptions) -> anyhow::Result<Box<dyn Program + '_>> {
        self.current = self
            .sessions
            .next()
            .ok_or(io::Error::from(io::ErrorKind::UnexpectedEof))?;
        Ok(Box::new(Replies(self.current.iter())))
    }
}

struct Replies<'a>(Iter<'a, Reply>);

impl Program for Replies<'_> {
    fn send(&mut self, _: &Input) -> io::Result<()> {
        Ok(())
    }

    fn reply(&mut self) -> io::Result<program::Reply> {
        let exchange = &self
            .0
            .next()
            .ok_or(io::ErrorKind::UnexpectedEof)?
            .first
            .exchange;
        Ok(program::Reply {
            output: exchange.printed.clone().into(),
            state: exchange.state,
        })
    }
}
