//! Holds a program to a transcript: to its text, or only to the kind of each reply and its figures.

use std::io;
use std::slice::Iter;

use super::contrast;
use super::difference::Lines;
use super::pair::Pair;
use super::script::{self, Manner};
use crate::grade::fit::Game;
use crate::grade::judge::case::Case;
use crate::grade::judge::finding::{Finding, Judgement, Need, seen};
use crate::grade::rubric::{Compare, TranscriptRule};
use crate::program::{Input, Program, Reply};
use crate::transcript::{self, PlayOptions, Spacing, Target, Transcript, Verdict};

pub fn transcript(game: Option<&Game<'_>>, case: &Case<'_>, rule: &TranscriptRule) -> Judgement {
    if rule.compare == Compare::Text {
        return by_text(
            &script::play(case.lab, game, &rule.transcript, Manner::AsWritten)?,
            &rule.transcript,
        );
    }
    // Each sample is scored alone, and the others only show which of its words and figures matter.
    let all = || {
        case.spec
            .transcripts
            .iter()
            .filter(|rule| rule.compare == Compare::Behaviour)
    };
    let lines = Lines::of(all());
    let pairs = nearest(game, case, &lines, rule)?;
    // The checks of a guessing game tell a win from a loss, and one hint from the other.
    let others = all().filter(|other| game.is_none() || other.id == rule.id);
    let mut others: Vec<_> = others
        .flat_map(|other| nearest(game, case, &lines, other).unwrap_or_default())
        .collect();
    others.retain(|other| game.is_none() || other.is_last);
    let mut doubt = None;
    for pair in &pairs {
        match lines.difference(game, case, pair) {
            Some(_) if pair.settled.place != pair.reply.place && pair.settled.crash.is_some() => {
                return pair
                    .show("it asked for something more, and crashed on the answer that we made up")
                    .doubt();
            }
            Some(difference) => return pair.show(&difference).fail(),
            None if game.is_some() && !pair.is_last => continue,
            None => {}
        }
        for finding in others
            .iter()
            .filter_map(|other| contrast::judge(case, pair, other))
        {
            match finding? {
                fault @ Finding::Fail(_) => return Ok(fault),
                other => doubt = doubt.or(Some(other)),
            }
        }
    }
    doubt.map_or_else(
        || {
            seen(
                "it went as the sample does",
                &pairs[pairs.len() - 1].settled,
            )
            .pass()
        },
        Ok,
    )
}

/// In other words, a program's first question may be the sample's or one more. This is the play that keeps to it longer.
fn nearest(
    game: Option<&Game<'_>>,
    case: &Case<'_>,
    lines: &Lines,
    rule: &TranscriptRule,
) -> Judgement<Vec<Pair>> {
    let play = |manner| {
        script::play(case.lab, game, &rule.transcript, manner).map(|sessions| sessions.concat())
    };
    let kept = |pairs: &[Pair]| {
        pairs
            .iter()
            .take_while(|pair| lines.difference(game, case, pair).is_none())
            .count()
    };
    let plain = play(Manner::PastExtras)?;
    if plain[0].is_asked() || kept(&plain) == plain.len() {
        return Ok(plain);
    }
    let other = play(Manner::PastFirstQuestion)?;
    Ok(if kept(&other) > kept(&plain) {
        other
    } else {
        plain
    })
}

/// Passes if the replies to the transcript's input are its own, apart from spacing and letter case.
fn by_text(sessions: &[Vec<Pair>], transcript: &Transcript) -> Judgement {
    let mut played = Played {
        sessions: sessions.iter(),
        current: &sessions[0],
    };
    let verdict = transcript::verify(transcript, &mut played, Spacing::IgnoredWithCase);
    let last = &played.current[played.current.len() - 1].reply;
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
    sessions: Iter<'a, Vec<Pair>>,
    current: &'a [Pair],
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

struct Replies<'a>(Iter<'a, Pair>);

impl Program for Replies<'_> {
    fn send(&mut self, _: &Input) -> io::Result<()> {
        Ok(())
    }

    fn reply(&mut self) -> io::Result<Reply> {
        let exchange = &self
            .0
            .next()
            .ok_or(io::ErrorKind::UnexpectedEof)?
            .reply
            .exchange;
        Ok(Reply {
            output: exchange.printed.clone().into(),
            state: exchange.state,
        })
    }
}
