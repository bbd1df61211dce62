use super::case::Case;
use super::finding::{Finding, shown};
use crate::grade::check::CheckId;
use crate::grade::pattern::re;
use crate::grade::read;
use crate::grade::record::{Act, Obstacle, Purpose, Run};

/// Fails for a compile error, and for a crash, flood or hang after nothing but
/// answers that the program invited.
pub fn judge(case: &Case<'_>) -> Finding {
    let record = case.record;
    if case.spec.is_scripted {
        return without_a_game(case);
    }
    // The checks and samples that play these judge a crash in them.
    let is_claimed = |run: &Run| {
        matches!(
            run.purpose,
            Purpose::Check(CheckId::Bounds | CheckId::Chances) | Purpose::Transcript(_)
        ) || run.last().act == Act::Decline && case.asks(CheckId::SummaryPlayed)
            || run.games.is_empty() && run.last().is_made_up()
    };
    let is_ordinary = |run: &Run| {
        run.exchanges
            .iter()
            .all(|exchange| exchange.act.is_ordinary())
            && !is_claimed(run)
    };
    let mut runs: Vec<_> = record
        .runs
        .iter()
        .enumerate()
        .filter(|(_, run)| is_ordinary(run))
        .collect();
    runs.sort_by_key(|(_, run)| run.exchanges.len());
    let crashed = runs.iter().find_map(|&(id, run)| {
        let moment = match &run.last().typed {
            Some(line) => format!("after the input {line:?}"),
            None => "before its first question".into(),
        };
        let fault = shown(format!(
            "{moment}, the program {}",
            read::crash(run.last())?
        ))
        .by(id);
        // One of our answers may be what it cannot cope with, unless it then played a whole game.
        let has_played = case.record.protocol.opening.is_sure
            || run.exchanges.len() == 1
            || run.games.iter().any(|game| game.winner().is_some());
        Some(if has_played && !run.last().is_made_up() {
            fault.fail()
        } else {
            fault.unread()
        })
    });
    let needs = || {
        record
            .runs
            .iter()
            .enumerate()
            .find_map(|(id, run)| Some(shown(needs_from_home(run)?).by(id)))
    };
    match (&record.obstacle, crashed, record.runs.last()) {
        (Some(Obstacle::Broken), ..) if let Some(needs) = needs() => needs.unread(),
        (Some(Obstacle::DoesNotCompile(reason)), ..) => shown(reason).fail(),
        (Some(Obstacle::Lacks { .. }), ..) => case.obstructed(),
        (_, Some(crashed), _) => crashed,
        (Some(Obstacle::Broken), _, Some(run)) => shown(match run.last().is_waiting() {
            true => "it gave no reply to a guess, but went on waiting for input".into(),
            false => format!("the program {} before it read a guess", run.last().state),
        })
        .by(record.runs.len() - 1)
        .fail(),
        _ => case.if_played([Purpose::Offer], |_| {
            shown("it ran").by(record.runs.len() - 1).pass()
        }),
    }
}

/// What follows the first question is for the transcripts to judge.
fn without_a_game(case: &Case<'_>) -> Finding {
    if let Some(Obstacle::DoesNotCompile(reason)) = &case.record.obstacle {
        return shown(reason).fail();
    }
    let first = &case.spec.transcripts[0];
    case.if_played([first.purpose()], |case| {
        let (run, turns) = (&case.record.runs[0], &first.transcript.sessions[0].turns);
        let start = &run.exchanges[0];
        let fault = shown(format!(
            "before its first question, the program {}",
            start.state
        ))
        .by(0);
        match needs_from_home(run) {
            _ if start.is_waiting() || turns.len() == 1 && read::crash(start).is_none() => {
                shown("it ran").by(0).pass()
            }
            Some(needs) => shown(needs).by(0).unread(),
            None => fault.fail(),
        }
    })
}

/// What a program that stopped had on its author's machine, and lacks here.
fn needs_from_home(run: &Run) -> Option<&'static str> {
    let last = Some(run.last()).filter(|last| !last.is_waiting())?;
    if run.exchanges.len() == 1
        && read::crash(last).is_none()
        && re!(r"(?i)\busage\b|\barguments?\b").is_match(&last.printed)
    {
        Some("it wants arguments; a rubric can give them in the `run` command of a language")
    } else {
        let is_missing = read::crash(last).is_some()
            && re!(r"(?i)(not ?found|could not find|no such file).*\b[a-z]:[\\/]")
                .is_match(&last.printed);
        is_missing.then_some("it opens a file by its path on another machine")
    }
}
