use std::io;
use std::slice::Iter;

use super::case::Case;
use super::finding::{Finding, Need, shown};
use crate::grade::record::{Exchange, Purpose, Run, RunId};
use crate::program::{Input, Program, Reply};
use crate::transcript::{self, PlayOptions, Spacing, Target, Transcript, Verdict};

/// Passes if the recorded replies to the transcript's input are its own, apart from spacing and letter case.
pub fn judge(case: &Case<'_>, transcript: &Transcript) -> Finding {
    let runs: Vec<_> = case
        .record
        .runs_for(Purpose::Transcript(transcript.checksum()))
        .collect();
    let Some(&(first, _)) = runs.first() else {
        return shown("we could not give it the secrets that the transcript names")
            .lacks(Need::ChosenSecret);
    };
    let mut recorded = Recorded {
        runs: runs.iter(),
        current: first,
    };
    match transcript::verify(transcript, &mut recorded, Spacing::IgnoredWithCase) {
        Ok(Verdict::Failed(failure)) => {
            let excerpt = failure.plain_excerpt();
            let reason = format!(
                "at line {} of the transcript, {}\n{}",
                failure.line,
                failure.message,
                excerpt.trim_end()
            );
            shown(reason).by(recorded.current).fail()
        }
        Ok(Verdict::Passed) => shown("it replayed").by(recorded.current).pass(),
        Ok(Verdict::Skipped(_)) | Err(_) => {
            shown("the record of it is cut short").lacks(Need::Play)
        }
    }
}

/// Gives the replies of recorded runs, one run to a session.
struct Recorded<'a> {
    runs: Iter<'a, (RunId, &'a Run)>,
    current: RunId,
}

impl Target for Recorded<'_> {
    fn start(&mut self, _: &PlayOptions) -> anyhow::Result<Box<dyn Program + '_>> {
        let &(id, run) = self
            .runs
            .next()
            .ok_or(io::Error::from(io::ErrorKind::UnexpectedEof))?;
        self.current = id;
        Ok(Box::new(Replies(run.exchanges.iter())))
    }
}

struct Replies<'a>(Iter<'a, Exchange>);

impl Program for Replies<'_> {
    fn send(&mut self, _: &Input) -> io::Result<()> {
        Ok(())
    }

    fn reply(&mut self) -> io::Result<Reply> {
        let exchange = self.0.next().ok_or(io::ErrorKind::UnexpectedEof)?;
        Ok(Reply {
            output: exchange.printed.clone().into(),
            state: exchange.state,
        })
    }
}
