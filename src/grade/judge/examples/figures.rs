//! Whether a program shows the figures of a line, in that line's words or in its own.

use std::collections::BTreeMap;

use itertools::Itertools;

use crate::grade::pattern::re;
use crate::grade::read::{self, figures};
use crate::grade::rubric::Compare;
use crate::transcript::WILDCARD;

/// A solution that prints more decimals than this has not rounded, and nobody is held to its last digits.
const MOST_DECIMALS: usize = 4;
const USUAL_DECIMALS: usize = 2;

/// A line that a rubric expects. A wildcard in it stands for a figure that does not matter.
#[derive(Clone)]
pub struct Line {
    pub text: String,
    pub shape: String,
    /// Its words, each once, which stay the same however long a list in it is.
    pub kind: String,
    /// Lines of its kind have now more figures, and now fewer.
    pub is_a_list: bool,
    /// The number of lines of its kind that its session has had before.
    pub earlier: usize,
    pub figures: Vec<Option<String>>,
    /// For each figure, whether a program must show it in other words too.
    pub is_due: Vec<bool>,
    /// For each figure, the earlier numbers of its session that it equals: counted from the first, and back from the last.
    pub repeats: Vec<Vec<isize>>,
}

impl Line {
    pub fn new(line: &str) -> Self {
        let text = &*with_plain_figures(line);
        let of_stretch = |stretch| {
            Vec::from_iter(
                figures::numerals(stretch)
                    .into_iter()
                    .map(|figure| Some(figure.into())),
            )
        };
        let figures = Vec::from_iter(text.split(WILDCARD).map(of_stretch)).join(&None);
        let shape = read::shape(&text.replace(WILDCARD, " 0 "));
        let words = shape
            .split(' ')
            .filter(|word| *word == "#" || word.contains(char::is_alphabetic));
        Self {
            text: line.trim().into(),
            kind: words.unique().join(" "),
            is_a_list: false,
            earlier: 0,
            shape,
            is_due: figures.iter().map(Option::is_some).collect(),
            repeats: Vec::new(),
            figures,
        }
    }

    /// The lines that say anything.
    pub fn all(text: &str) -> Vec<Self> {
        text.lines()
            .map(Self::new)
            .filter(|line| !line.kind.is_empty())
            .collect()
    }

    /// The figures that are due, each with its place among all.
    pub fn due(&self) -> impl Iterator<Item = (usize, &str)> + Clone {
        let figures = self.figures.iter().enumerate();
        figures
            .filter_map(|(at, figure)| Some((at, figure.as_deref().filter(|_| self.is_due[at])?)))
    }

    pub fn has_a_due_figure(&self) -> bool {
        self.is_due.contains(&true)
    }
}

/// "-$1,200" as "$-1200".
pub fn with_plain_figures(text: &str) -> String {
    let text = re!(r"\b\d{1,3}(,\d{3})+\b").replace_all(text, |found: &regex::Captures<'_>| {
        found[0].replace(',', "")
    });
    re!(r"-(\p{Sc})(\d)").replace_all(&text, "$1-$2").into()
}

/// A comma may part thousands or decimals, a dash may group digits or lead to a price, and a space may be missing.
/// Money that is owed may have its sign before the currency's, or stand in brackets.
pub fn readings(text: &str) -> [String; 6] {
    let whole = text.replace(',', "");
    [
        text.into(),
        text.replace(',', "."),
        re!(r"(\d)-\b|-(\p{Sc})").replace_all(text, "$1$2").into(),
        re!(r"([A-Za-z])(-?\d)").replace_all(text, "$1 $2").into(),
        re!(r"[-(](\p{Sc})(\d)").replace_all(&whole, "$1-$2").into(),
        whole,
    ]
}

/// "No wins" and "one win" have no digit.
pub fn may_be_a_word(figure: &str) -> bool {
    ["0", "1"].contains(&figure)
}

/// What a program printed, less the figures that have been accounted for.
pub struct Printed<'a> {
    text: &'a str,
    compare: Compare,
    /// 0 and 1 may be words.
    may_spell: bool,
    /// In the order of text.
    unclaimed: Vec<String>,
}

impl<'a> Printed<'a> {
    pub fn new(text: &'a str, compare: Compare, may_spell: bool) -> Self {
        // Each figure is there as often as any one reading has it.
        let readings = readings(text);
        let counts = readings
            .iter()
            .unique()
            .flat_map(|reading| figures::numerals(reading).into_iter().counts());
        let most = BTreeMap::from_iter(counts.into_grouping_map().max());
        let unclaimed = most
            .into_iter()
            .flat_map(|(figure, times)| vec![figure.to_owned(); times])
            .collect();
        let may_spell = may_spell && text.contains(char::is_alphabetic);
        Self {
            text,
            compare,
            may_spell,
            unclaimed,
        }
    }

    /// For results that must be in digits.
    pub fn results(text: &'a str) -> Self {
        Self::new(text, Compare::Results, false)
    }

    /// Says which figure of these lines it lacks, if it lacks one.
    pub fn difference(mut self, lines: &[Line]) -> Option<String> {
        lines.iter().find_map(|line| {
            Some(format!(
                "it should show {}, as in {:?}",
                self.lacks(line)?,
                line.text
            ))
        })
    }

    /// The first figure of the line that is missing. In the same words each must be in its place.
    /// In others, those that are due may be anywhere.
    pub fn lacks<'l>(&mut self, line: &'l Line) -> Option<&'l str> {
        let wanted = (line.figures.iter().enumerate())
            .filter_map(|(at, figure)| Some((at, figure.as_deref()?)));
        let has_words =
            line.shape.contains(char::is_alphabetic) || self.text.trim().lines().count() == 1;
        let text = with_plain_figures(self.text);
        let alike = text
            .lines()
            .filter(|own| has_words && read::shape(own) == line.shape);
        let alike = alike
            .map(figures::numerals)
            .filter(|own| own.len() == line.figures.len());
        let misplaced = alike.map(|own| {
            wanted
                .clone()
                .find(|&(at, figure)| !agree(figure, own[at], self.compare))
        });
        let misplaced = misplaced.min();
        // A figure that stands in its place cannot serve for another line too.
        let unclaimed = line
            .due()
            .find(|&(_, figure)| !(self.claim(figure) || self.may_spell && may_be_a_word(figure)));
        let lacking = misplaced.unwrap_or(unclaimed);
        lacking.map(|(_, figure)| figure)
    }

    pub fn claim(&mut self, figure: &str) -> bool {
        let same = self
            .unclaimed
            .binary_search_by(|own| (**own).cmp(figure))
            .ok();
        let at = same.or_else(|| {
            self.unclaimed
                .iter()
                .position(|own| agree(figure, own, self.compare))
        });
        at.map(|at| self.unclaimed.remove(at)).is_some()
    }
}

/// Whether the two are one number. A result is compared to the decimals that it is wanted with. Any other
/// fraction may be rounded to as few as one.
pub fn agree(wanted: &str, own: &str, compare: Compare) -> bool {
    let decimals = |figure: &str| figure.split_once('.').map_or(0, |(_, rest)| rest.len());
    let half = |decimals: usize| 0.5 * 0.1_f64.powi(decimals as i32) + 1e-9;
    let slack = match (compare, decimals(wanted), decimals(own)) {
        (Compare::Results, 0, _) => 0.5 - 1e-9,
        (Compare::Results, shown, _) => half(if shown > MOST_DECIMALS {
            USUAL_DECIMALS
        } else {
            shown
        }),
        (_, 0, _) | (_, _, 0) => 0.0,
        (_, shown, own) => half(shown.min(own).min(MOST_DECIMALS)),
    };
    matches!((wanted.parse::<f64>(), own.parse::<f64>()), (Ok(wanted), Ok(own)) if (wanted - own).abs() <= slack)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn figures_are_in_place_in_the_same_words_and_anywhere_in_others() {
        for (line, printed, lacking) in [
            ("Best game = 2", "Games = 2\nBest game = 9", Some("2")),
            ("Best game = 2", "Games: 3\nYour record: 2", None),
            ("Best game = 2", "Games: 3\nYour record: 9", Some("2")),
            ("3 games, 3 won", "Played 3, and 2 were wins", Some("3")),
            ("Game [..]: 70 points", "Game 5: 70 points", None),
            ("Mean 5.7", "Average 5.6666665", None),
            ("Mean 5.7", "Mittel 5,67", None),
            ("Mean 5.7", "Average 5.6", Some("5.7")),
            ("Mean 5.7", "Average 6", Some("5.7")),
            ("Mean 5.0", "Average 5", None),
            ("Score 1200", "You have 1,200 points", None),
            ("Tax: $1,500.00", "You owe 1500.0", None),
            ("Tax: $1,500.00", "Tax: $1,500.10", Some("1500.00")),
            ("Tries: 12", "So far tried12", None),
            ("Profit: -1200.50", "You made -$1,200.50", None),
            ("Profit: -5.00", "You made ($5.00)", None),
            ("Profit: -$5.00", "You made -5", None),
            ("Profit: -$5.00", "Profit: $5.00", Some("-5.00")),
            ("Code 306406152", "It is 306-40615-2", None),
            ("3 x 6 = 6", "6=3x6", None),
            ("Games = 1", "Just the one game", None),
            ("Games = 1", "Games = 0", Some("1")),
            ("1", "", Some("1")),
        ] {
            assert_eq!(
                Printed::new(printed, Compare::Behaviour, true).lacks(&Line::new(line)),
                lacking,
                "{printed}"
            );
        }
    }

    #[test]
    fn a_result_is_compared_to_the_decimals_that_the_solution_shows() {
        for (wanted, own, is_same) in [
            ("0.7", "0.666667", true),
            ("33.60", "33.6", true),
            ("25.01", "25.0", false),
            ("67", "66.67", true),
            ("3", "3.5", false),
            ("3.5", "3.0", false),
            ("0.6666666666", "0.67", true),
        ] {
            assert_eq!(agree(wanted, own, Compare::Results), is_same, "{own}");
        }
    }
}
