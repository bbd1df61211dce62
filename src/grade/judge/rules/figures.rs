//! Whether a program shows the figures of a line, in that line's words or in its own.

use crate::grade::read::{self, figures};
use crate::transcript::WILDCARD;

/// A line that a rubric expects. A wildcard in it stands for a figure that does not matter.
pub struct Line {
    pub text: String,
    pub shape: String,
    pub figures: Vec<Option<String>>,
}

impl Line {
    pub fn new(text: &str) -> Self {
        let of_stretch = |stretch| {
            Vec::from_iter(
                figures::numerals(stretch)
                    .into_iter()
                    .map(|figure| Some(figure.into())),
            )
        };
        Self {
            text: text.trim().into(),
            shape: read::shape(&text.replace(WILDCARD, " 0 ")),
            figures: Vec::from_iter(text.split(WILDCARD).map(of_stretch)).join(&None),
        }
    }
}

/// What a program printed, less the figures that have been accounted for.
pub struct Printed<'a> {
    text: &'a str,
    unclaimed: Vec<String>,
}

impl<'a> Printed<'a> {
    pub fn new(text: &'a str) -> Self {
        let mut unclaimed = Vec::from_iter(figures::numerals(text).into_iter().map(String::from));
        // A comma may part thousands, or decimals.
        for other in [text.replace(',', ""), text.replace(',', ".")] {
            let read_so = figures::numerals(&other).into_iter().map(String::from);
            let new: Vec<_> = read_so
                .filter(|figure| !unclaimed.contains(figure))
                .collect();
            unclaimed.extend(new);
        }
        Self { text, unclaimed }
    }

    /// The first figure of the line that is missing. In the same words each must be in its place.
    /// In others, those for which `is_due` may be anywhere, and 0 and 1 may be words.
    pub fn lacks<'l>(&mut self, line: &'l Line, is_due: impl Fn(usize) -> bool) -> Option<&'l str> {
        let mut wanted = (line.figures.iter().enumerate())
            .filter_map(|(at, figure)| Some((at, figure.as_deref()?)));
        let alike = self
            .text
            .lines()
            .filter(|own| read::shape(own) == line.shape);
        let alike = alike
            .map(figures::numerals)
            .filter(|own| own.len() == line.figures.len());
        let misplaced =
            alike.map(|own| wanted.clone().find(|&(at, figure)| !agree(figure, own[at])));
        let lacking = misplaced.min().unwrap_or_else(|| {
            wanted.find(|&(at, figure)| {
                is_due(at) && !self.claim(figure) && !["0", "1"].contains(&figure)
            })
        });
        lacking.map(|(_, figure)| figure)
    }

    fn claim(&mut self, figure: &str) -> bool {
        let at = self.unclaimed.iter().position(|own| agree(figure, own));
        at.map(|at| self.unclaimed.remove(at)).is_some()
    }
}

/// Whether the two are one number. Fractions may have been rounded to any number of decimals but none.
fn agree(one: &str, other: &str) -> bool {
    let decimals = |figure: &str| figure.split_once('.').map_or(0, |(_, rest)| rest.len());
    let slack = match decimals(one).min(decimals(other)) {
        0 => 0.0,
        decimals => 0.5 * 0.1_f64.powi(decimals.min(5) as i32) + 1e-9,
    };
    matches!((one.parse::<f64>(), other.parse::<f64>()), (Ok(one), Ok(other)) if (one - other).abs() <= slack)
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
            ("Games = 1", "Just the one game", None),
            ("Games = 1", "Games = 0", Some("1")),
        ] {
            assert_eq!(
                Printed::new(printed).lacks(&Line::new(line), |_| true),
                lacking,
                "{printed}"
            );
        }
    }
}
