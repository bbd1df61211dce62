//! The ways in which a reply can part from a sample's, in whatever words.

use std::collections::{BTreeMap, BTreeSet};

use super::figures::{Line, Printed};
use super::pair::Pair;
use crate::grade::judge::case::Case;
use crate::grade::read::{self, sample};
use crate::grade::rubric::TranscriptRule;
use crate::program::{State, Status};
use crate::transcript::Then;

pub struct Difference {
    pub what: String,
    /// The sample's words that it is about.
    pub words: String,
}

/// The figures of all the samples' lines, by shape. Together they show which figures vary.
pub struct Lines(BTreeMap<String, Vec<Vec<Option<String>>>>);

impl Lines {
    pub fn of<'a>(samples: impl Iterator<Item = &'a TranscriptRule>) -> Self {
        let mut lines = BTreeMap::<_, Vec<_>>::new();
        let sessions = samples.flat_map(|rule| &rule.transcript.sessions);
        for turn in sessions.flat_map(sample::turns) {
            for line in turn
                .text
                .lines()
                .map(Line::new)
                .filter(|line| !line.shape.is_empty())
            {
                lines.entry(line.shape).or_default().push(line.figures);
            }
        }
        Self(lines)
    }

    pub fn difference(&self, case: &Case<'_>, pair: &Pair<'_>) -> Option<Difference> {
        let what = other_state(pair).or_else(|| other_hint(case, pair));
        let words = pair.turn.text.clone();
        (what.map(|what| Difference { what, words }))
            .or_else(|| self.other_figure(pair))
            .or_else(|| self.other_reply(pair))
    }

    /// In other words, a figure is due only if it is news: one that the samples vary, and that has not come before.
    fn other_figure(&self, pair: &Pair<'_>) -> Option<Difference> {
        let text = pair.printed();
        let mut printed = Printed::new(&text);
        pair.lines().find_map(|line| {
            let alike = &self.0[&line.shape];
            let is_due = |at: usize| {
                let varies = alike
                    .iter()
                    .any(|other| other.get(at) != line.figures.get(at));
                let is_news = line.figures[at]
                    .as_ref()
                    .is_some_and(|figure| !pair.known.contains(figure));
                is_news && (varies || alike.len() == 1 && pair.at != 0)
            };
            let what = format!(
                "it should give {}, as in {:?}",
                printed.lacks(&line, is_due)?,
                line.text
            );
            Some(Difference {
                what,
                words: line.text,
            })
        })
    }

    /// In the samples' own words, it gives the reply that they give to something else.
    fn other_reply(&self, pair: &Pair<'_>) -> Option<Difference> {
        let said: BTreeSet<_> = pair.reply().printed.lines().map(read::shape).collect();
        // "1 sticks" for "1 stick" is only wording.
        let is_missing =
            |line: &Line| !said.contains(&line.shape) && !line.figures.contains(&Some("1".into()));
        let words = pair.lines().find(is_missing)?.text;
        let is_misplaced = |shape: &String| {
            self.0.contains_key(shape) && pair.lines().all(|line| line.shape != *shape)
        };
        let what = format!("it should say {words:?}, and not what it says to something else");
        said.iter()
            .any(is_misplaced)
            .then_some(Difference { what, words })
    }
}

fn other_state(pair: &Pair<'_>) -> Option<String> {
    let (last, wanted) = (pair.settled(), read::last_line(&pair.turn.text));
    let crash = read::crash(last);
    Some(match (pair.turn.then, last.state) {
        (Then::Exit(Some(1..)), State::Ended(Status::Code(1..))) => return None,
        _ if pair.turn.ends()
            && pair.reply().is_waiting()
            && (last.is_waiting() || crash.is_some()) =>
        {
            format!("the program should end, as with {wanted:?}, but it asked for more")
        }
        _ if let Some(how) = crash => format!("the program {how}"),
        (Then::Exit(Some(status @ 1..)), _) => {
            format!("the program should exit with status {status}")
        }
        _ if !pair.turn.ends() && !last.is_waiting() => {
            format!("the program should go on, as with {wanted:?}, but it ended")
        }
        _ => return None,
    })
}

/// At a guessing game's own prompt, the kind of a reply is its hint.
fn other_hint(case: &Case<'_>, pair: &Pair<'_>) -> Option<String> {
    let (hints, words) = (&case.protocol().hints, &case.spec.words);
    let asked = &pair.run.exchanges[pair.at.checked_sub(1)?];
    let reading = Some(case.read(pair.run, pair.at)).filter(|_| hints.is_prompt(&asked.printed))?;
    let text = pair.turn.text.trim_end();
    let said = text.rsplit_once('\n').map_or(text, |(said, _prompt)| said);
    let (wanted, own) = (
        read::clauses(said),
        read::own_clauses(&reading.clauses, &hints.constant),
    );
    let is_number = (pair.typed.last()).is_some_and(|typed| typed.trim().parse::<i64>().is_ok());
    let is_reversed = reading
        .hint
        .is_some_and(|hint| read::direction(&wanted, words) == Some(hint.opposite()));
    let is_other_warmth = matches!([&wanted, &own].map(|clauses| read::warmth(clauses, words)), [Some(one), Some(other)] if one != other);
    if reading.is_ordinary && is_reversed || !hints.exist() && is_other_warmth {
        Some(format!("its hint should mean {:?}", said.trim()))
    } else {
        (reading.is_ordinary
            && reading.hint.is_some()
            && !is_number
            && read::direction(&wanted, words).is_none())
        .then(|| "it should not take that as a guess".into())
    }
}

/// Two sessions end with other replies: as their last words, or to another last answer. The program gave both the same.
pub fn same_ending(pair: &Pair<'_>, earlier: &Pair<'_>) -> Option<Difference> {
    let both = [pair, earlier];
    let [way, other_way] = both.map(|pair| pair.typed.split_last().map(|(_, way)| way));
    let is_comparable = both.iter().all(|pair| pair.is_last && pair.turn.ends())
        || both.iter().all(|pair| pair.is_last && !pair.turn.ends()) && way == other_way;
    let is_singular = |pair: &&Pair<'_>| {
        pair.turn.ends() && read::figures::numerals(&pair.turn.text).contains(&"1")
    };
    let [wanted, other_wanted] = both.map(|pair| read::shape(&pair.turn.text));
    let [said, other_said] = both.map(|pair| read::shape(&pair.printed()));
    let first_line = |pair: &Pair<'_>| {
        pair.lines()
            .next()
            .map(|line| line.text)
            .unwrap_or_default()
    };
    let what = format!(
        "it says the same as after {:?}, but one should be like {:?} and the other like {:?}",
        earlier.typed.last()?,
        first_line(pair),
        first_line(earlier)
    );
    let words = pair.turn.text.clone();
    (is_comparable && wanted != other_wanted && said == other_said && !both.iter().any(is_singular))
        .then_some(Difference { what, words })
}
