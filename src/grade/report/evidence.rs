//! The dialogue that shows a finding, cut down to what a student needs to follow it.

use crate::grade::judge::Excerpt;
use crate::grade::marks::Piece;
use crate::grade::read;
use crate::grade::record::{Record, Run};
use crate::printable;
use crate::program::State;

/// The most lines of a dialogue, notes included, and the characters of each.
const MOST_LINES: usize = 15;
const LONGEST: usize = 200;
/// Of a reply that matters, the lines at either end that come before the rest of the dialogue.
const ENDS: usize = 3;

/// One line of the screen.
struct Line {
    pieces: Vec<Piece>,
    /// The lowest are kept first.
    rank: usize,
}

/// The pieces, and the place among them of the printed line that is `wrong`.
pub fn pieces(
    record: &Record,
    excerpts: &[Excerpt],
    wrong: Option<&str>,
) -> (Vec<Piece>, Option<usize>) {
    let (mut lines, mut wrong) = (Vec::new(), wrong.map(shortened));
    let mut marked = None;
    for excerpt in excerpts {
        let Some(run) = record.runs.get(excerpt.run) else {
            continue;
        };
        if !lines.is_empty() {
            lines.push(note("in another run".into(), 0));
        }
        lines.extend(screen(run, &excerpt.focus));
        if let Some(wrong) = wrong.take() {
            let wrong = wrong.trim();
            let is_it =
                |piece: &Piece| matches!(piece, Piece::Printed(text) if text.contains(wrong));
            marked = lines
                .iter()
                .rposition(|line: &Line| line.pieces.iter().any(is_it));
        }
    }
    if let Some(at) = marked {
        lines[at].rank = 0;
    }
    let is_kept = kept(&lines);
    let (mut pieces, mut place, mut skipped) = (Vec::new(), None, 0);
    for (at, line) in lines.into_iter().enumerate() {
        skipped += usize::from(!is_kept[at]);
        if is_kept[at] {
            pieces.extend(gap(std::mem::take(&mut skipped)));
            place = place.or((marked == Some(at)).then_some(pieces.len()));
            for piece in line.pieces {
                let is_apart = place.is_some_and(|place| place + 1 >= pieces.len());
                match (pieces.last_mut(), piece) {
                    (Some(Piece::Printed(text)), Piece::Printed(more)) if !is_apart => {
                        *text += &more
                    }
                    (_, piece) => pieces.push(piece),
                }
            }
        }
    }
    pieces.extend(gap(skipped));
    (pieces, place)
}

fn gap(lines: usize) -> Option<Piece> {
    (lines > 0).then(|| Piece::Note(printable::counted(lines, "more line")))
}

/// As many lines as fit, with a note for each gap between them.
fn kept(lines: &[Line]) -> Vec<bool> {
    let mut is_kept = vec![lines.len() <= MOST_LINES; lines.len()];
    let mut order = Vec::from_iter(0..lines.len());
    order.sort_by_key(|&at| lines[at].rank);
    for at in order.into_iter().take(MOST_LINES) {
        is_kept[at] = true;
        if is_kept.chunk_by(|one, next| !one && !next).count() > MOST_LINES {
            is_kept[at] = false;
            break;
        }
    }
    is_kept
}

fn note(text: String, rank: usize) -> Line {
    Line {
        pieces: vec![Piece::Note(text)],
        rank,
    }
}

fn shortened(line: &str) -> String {
    printable::lines(match line.char_indices().nth(LONGEST) {
        Some((at, _)) => format!("{} ...", &line[..at]),
        None => line.into(),
    })
}

/// Whether the line is blank, or part of a picture or a frame.
fn is_decoration(line: &str) -> bool {
    let strokes = line.matches(|letter: char| !letter.is_whitespace()).count();
    line.trim().is_empty()
        || strokes > 4
            && !line.chars().any(char::is_numeric)
            && !line
                .split(|letter: char| !letter.is_alphabetic())
                .any(|word| word.chars().nth(1).is_some())
}

/// The dialogue up to the last exchange in `focus`, or to its end. What is in focus ranks first, then the
/// start's numbers, and then whatever is nearest to the end.
fn screen(run: &Run, focus: &[usize]) -> Vec<Line> {
    let end = focus
        .iter()
        .copied()
        .max()
        .unwrap_or(run.exchanges.len().saturating_sub(1));
    let (mut lines, mut prompt) = (Vec::new(), String::new());
    for (at, exchange) in run.exchanges.iter().enumerate().take(end + 1) {
        let is_in_focus = at == end || focus.contains(&at);
        let usual = 4 + end - at;
        if at > 0 {
            let typed = exchange
                .typed
                .as_ref()
                .map_or(Piece::Note("end of input".into()), |line| {
                    Piece::Typed(printable::line(line))
                });
            let asked = (!prompt.is_empty()).then(|| Piece::Printed(shortened(&prompt)));
            let pieces = asked.into_iter().chain([typed]).collect();
            let rank = if is_in_focus { 1 } else { usual };
            lines.push(Line { pieces, rank });
        }
        let printed = read::clean(&exchange.printed);
        let mut said = Vec::from_iter(printed.split('\n'));
        prompt = said.pop_if(|_| at < end).unwrap_or_default().into();
        said.retain(|line| !is_decoration(line));
        for (number, line) in said.iter().enumerate() {
            let rank = match is_in_focus && (number < ENDS || number + ENDS >= said.len()) {
                true => 2,
                false if at == 0 && line.contains(char::is_numeric) && number < MOST_LINES / 2 => 3,
                false => usual,
            };
            lines.push(Line {
                pieces: vec![Piece::Printed(shortened(line) + "\n")],
                rank,
            });
        }
        if exchange.state != State::Waiting {
            lines.push(note(format!("the program {}", exchange.state), 1));
        }
    }
    lines
}
