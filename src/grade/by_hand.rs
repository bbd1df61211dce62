//! Lets a person play the game that shows a check's finding, with that game's secrets.

use std::io::{self, Write};
use std::path::Path;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result, bail};

use super::grader::{Grader, build};
use super::judge::{self, Judged};
use super::lab::{Lab, Subject};
use super::launch::Runner;
use super::record::Record;
use super::{read, replay};
use crate::printable;
use crate::program::{State, interrupt};

/// How soon Ctrl-C is seen while we wait for a line.
const POLL: Duration = Duration::from_millis(50);

/// The game is on standard input and output, and our own words on standard error.
pub fn play_by_hand(grader: &Grader, submission: &Path, check: &str) -> Result<()> {
    let spec = &grader.rubric.spec;
    let mut record = Record::new(spec.terms.clone());
    let built = build(&grader.builder, submission, &mut record)
        .or_else(|obstacle| bail!("cannot play it: {obstacle}"))?;
    let runner = Runner::new(&built, &spec.terms.limits);
    let lab = Lab::new(record, Some(&runner));
    let (findings, _) = judge::judge(&lab, judge::fit(&lab, spec).as_ref(), spec);
    interrupt::check()?;
    let (record, [_, judged]) = (lab.into_record(), replay::find(&findings, check)?);
    let excerpt = (judged
        .finding
        .shown()
        .and_then(|shown| shown.evidence.first()))
    .with_context(|| {
        format!(
            "no game shows `{}`; leave out --play to read about it",
            judged.id
        )
    })?;
    let run = &record.runs[excerpt.run];
    let turns = &run.exchanges[1..excerpt
        .focus
        .last()
        .map_or(run.exchanges.len(), |last| last + 1)];
    tell(judged, turns.iter().map(|turn| turn.typed.as_deref()));

    runner.renew();
    let needed = replay::leading_to(&record.runs[..=excerpt.run]);
    for earlier in &needed[..needed.len() - 1] {
        replay::play_again(&runner, earlier)?;
    }
    let (mut reply, lines) = (runner.launch(&run.setup)?.0, typed_lines());
    let mut ends = turns.iter().filter(|turn| turn.typed.is_none());
    loop {
        write!(
            io::stdout(),
            "{}",
            printable::lines(read::clean(&reply.printed))
        )?;
        io::stdout().flush()?;
        if reply.state != State::Waiting {
            printable::tell(format_args!("\n[the program {}]", reply.state));
            return Ok(());
        }
        let line = loop {
            interrupt::check()?;
            match lines.recv_timeout(POLL) {
                Err(RecvTimeoutError::Timeout) => {}
                line => break line.ok().transpose()?,
            }
        };
        // Most programs crash at the end of input, which is beside the point unless the check is about that.
        if line.is_none() && ends.next().is_none() {
            printable::tell("");
            return Ok(());
        }
        runner.renew();
        reply = runner.send(line)?.0;
    }
}

fn tell<'a>(judged: &Judged, typed: impl Iterator<Item = Option<&'a str>>) {
    let verdict = if judged.finding.is_pass() {
        "passes"
    } else {
        "does not pass"
    };
    let reason = judged
        .finding
        .shown()
        .map(|shown| shown.sentence())
        .unwrap_or_default();
    printable::tell(printable::lines(format!(
        "`{}` {verdict}: {reason}",
        judged.id
    )));
    let keys = Vec::from_iter(typed.map(|line| match line {
        Some("") => "(Enter)",
        Some(line) => line,
        None => "(Ctrl-D)",
    }));
    printable::tell(printable::lines(match keys.is_empty() {
        true => "It shows before you type anything. Ctrl-D stops.\n".into(),
        false => format!(
            "To see that, type these, each on its own line: {}\nCtrl-D stops.\n",
            keys.join(", ")
        ),
    }));
}

fn typed_lines() -> mpsc::Receiver<io::Result<String>> {
    let (sender, lines) = mpsc::sync_channel(0);
    thread::spawn(move || io::stdin().lines().try_for_each(|line| sender.send(line)));
    lines
}
