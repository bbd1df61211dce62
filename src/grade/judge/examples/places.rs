//! Where a program gives each result. A figure that is right only by luck, such as the repeat of an input,
//! stands somewhere else from one example to the next.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::figures::{Line, agree, may_be_a_word, readings};
use crate::grade::rubric::Compare;

/// Later figures are those of a long list, and each would be compared with every other.
const MOST_FIGURES: usize = 100;

/// The checksum of a line's shape, its number among the lines of that shape, and the number of a figure in it.
type Place = (u32, usize, usize);

/// The figures of one turn of an example.
#[derive(Clone)]
pub struct Places {
    due: BTreeMap<Place, String>,
    /// Under each way of reading the program's text.
    own: BTreeMap<(usize, Place), String>,
}

impl Places {
    pub fn new(wanted: &[Line], printed: &str) -> Self {
        let own = readings(printed)
            .into_iter()
            .enumerate()
            .flat_map(|(way, text)| {
                let figures = due_figures(&Line::all(&text));
                figures
                    .into_iter()
                    .map(move |(place, figure)| ((way, place), figure))
            });
        Self {
            due: due_figures(wanted),
            own: own.collect(),
        }
    }

    /// A result that is not in the place where the program gets it right most often, nor in one where it always does.
    /// `all` are the turns that should give the same results, this one too.
    pub fn misplaced(&self, all: &[&Self]) -> Option<&str> {
        self.due.iter().find_map(|(result, figure)| {
            let is_right = |turn: &Self, place| {
                Some(agree(
                    turn.due.get(result)?,
                    turn.own.get(place)?,
                    Compare::Results,
                ))
            };
            let verdicts = |place| all.iter().filter_map(move |turn| is_right(turn, place));
            let mut found = self
                .own
                .keys()
                .filter(|place| is_right(self, place) == Some(true));
            if found.any(|place| verdicts(place).all(|is_right| is_right)) {
                return None;
            }
            let hits = |place| verdicts(place).filter(|&is_right| is_right).count();
            let best = all
                .iter()
                .flat_map(|turn| turn.own.keys())
                .unique()
                .max_set_by_key(|&place| hits(place));
            let here: Vec<_> = best
                .iter()
                .map(|place| is_right(self, place))
                .collect::<Option<_>>()?;
            let is_elsewhere = 2 * here.iter().filter(|&&is_right| is_right).count() < here.len();
            // A program may spell every 0 and 1, so those show no place.
            let is_shown = |turn: &&Self| {
                is_right(turn, best[0]) == Some(true) && !may_be_a_word(&turn.due[result])
            };
            (is_elsewhere && all.iter().any(is_shown)).then_some(&**figure)
        })
    }
}

fn due_figures(lines: &[Line]) -> BTreeMap<Place, String> {
    let (mut counts, mut due) = (BTreeMap::new(), BTreeMap::new());
    for line in lines {
        let count = counts.entry(&line.shape).or_insert(0);
        *count += 1;
        let shape = crc32fast::hash(line.shape.as_bytes());
        let placed = line
            .due()
            .map(|(at, figure)| ((shape, *count, at), figure.into()));
        due.extend(placed.take(MOST_FIGURES - due.len()));
    }
    due
}
