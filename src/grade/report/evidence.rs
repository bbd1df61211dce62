//! The dialogue that shows a finding, cut down to what a student needs to follow it.

use crate::grade::judge::Excerpt;
use crate::grade::marks::Piece;
use crate::grade::read;
use crate::grade::record::{Record, Run};
use crate::printable;
use crate::program::State;

/// A dialogue up to this many exchanges is shown whole.
const SHORT: usize = 10;
/// Of one reply, the lines shown at either end, and the characters of each.
const SHOWN: (usize, usize) = (12, 200);

pub fn pieces(record: &Record, excerpts: &[Excerpt]) -> Vec<Piece> {
    let each = excerpts
        .iter()
        .filter_map(|excerpt| Some(of_run(record.runs.get(excerpt.run)?, &excerpt.focus)));
    each.collect::<Vec<_>>()
        .join(&Piece::Note("in another run".into()))
}

/// The dialogue up to the last exchange in `focus`, or to its end. A long
/// one keeps only its start, its end and the focus.
fn of_run(run: &Run, focus: &[usize]) -> Vec<Piece> {
    let end = focus
        .iter()
        .copied()
        .max()
        .unwrap_or(run.exchanges.len().saturating_sub(1));
    let kept = |at: usize| {
        end < SHORT || at == 0 || focus.contains(&at) || (focus.len() < 2 && at + 3 > end)
    };
    let (mut pieces, mut skipped) = (Vec::new(), 0);
    for (at, exchange) in run.exchanges.iter().enumerate().take(end + 1) {
        if !kept(at) {
            skipped += 1;
            continue;
        }
        if skipped != 0 {
            pieces.push(Piece::Note(format!(
                "{} more exchanges",
                std::mem::take(&mut skipped)
            )));
            pieces.extend(shortened(
                run.exchanges[at - 1]
                    .printed
                    .rsplit('\n')
                    .next()
                    .unwrap_or_default(),
            ));
        }
        pieces.extend(match &exchange.typed {
            Some(line) => Some(Piece::Typed(printable::line(line))),
            None => (at != 0).then(|| Piece::Note("end of input".into())),
        });
        pieces.extend(shortened(&exchange.printed));
        if exchange.state != State::Waiting {
            pieces.push(Piece::Note(format!("the program {}", exchange.state)));
        }
    }
    pieces
}

fn shortened(printed: &str) -> Vec<Piece> {
    let cut = |line: &&str| match line.char_indices().nth(SHOWN.1) {
        Some((at, _)) => format!("{} ...", &line[..at]),
        None => (*line).into(),
    };
    let join = |lines: &[&str]| {
        Piece::Printed(printable::lines(
            lines.iter().map(cut).collect::<Vec<_>>().join("\n"),
        ))
    };
    let printed = read::clean(printed);
    let lines: Vec<_> = printed.split('\n').collect();
    match lines.len().checked_sub(2 * SHOWN.0 + 1) {
        _ if printed.is_empty() => Vec::new(),
        None => vec![join(&lines)],
        Some(more) => vec![
            join(&lines[..SHOWN.0]),
            Piece::Note(format!("{} more lines", more + 1)),
            join(&lines[lines.len() - SHOWN.0..]),
        ],
    }
}
