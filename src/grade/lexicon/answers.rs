//! The answers that a question gives for yes and for no.

use regex::Match;

use super::file::Meaning::{self, *};
use super::index::Lexicons;
use super::tokens::normal;
use crate::grade::pattern::re;

/// A question's answers are among its last words.
const MAX_WORDS: usize = 60;

impl Lexicons {
    /// The answers for yes and no, spelled as the question spells them.
    pub fn yes_and_no(&self, text: &str) -> Option<(String, String)> {
        let text = normal(text);
        let words: Vec<_> = re!(r"\d+|[^\s\d[:punct:]«»“”「」【】、。¿¡]+")
            .find_iter(&text)
            .collect();
        let words = &words[words.len().saturating_sub(MAX_WORDS)..];
        // In "1 - yes, 0 - no", the words only explain the keys before them.
        let keys_lead = re!(r"(?i)\b[01yn] *[-–—] *\pL{2}").find_iter(&text).count() > 1;
        let side_by_side = || self.side_by_side(&text, words);
        let labelled = || self.labelled(&text, words, keys_lead);
        let both = match keys_lead {
            true => labelled().or_else(side_by_side),
            false => side_by_side().or_else(labelled),
        };
        let digits = || {
            Some(
                re!(r"[(\[](1) *(?:/|or) *(0)[)\]]")
                    .captures(&text)?
                    .extract()
                    .1,
            )
        };
        let only_yes = || {
            let (_, [word, label]) = re!(r#"(?:^|\s)['"`](\w+)['"`] (.+)"#)
                .captures(&text)?
                .extract();
            let label = self.read(label.split([',', '.', '\'', '"']).next()?);
            (label.has(Play) && !label.has(Quit) || label.has(Yes)).then_some([word, "n"])
        };
        // "Press Enter to play again, or 'q' to stop".
        let only_no = || {
            let said = self.read(&text);
            let key = words
                .iter()
                .rfind(|word| re!("(?i)^[nqx0]$").is_match(word.as_str()));
            let key = key.filter(|_| said.has(Pause) && said.has(Again) && said.has(Quit));
            key.map(|key| ["", key.as_str()])
        };
        both.or_else(only_no)
            .or_else(digits)
            .or_else(only_yes)
            .map(|[yes, no]| (yes.into(), no.into()))
    }

    /// "y/n", "ja oder nein", "[y] to play, [n] to stop".
    fn side_by_side<'a>(&self, text: &str, words: &[Match<'a>]) -> Option<[&'a str; 2]> {
        let is_marked = |word: &Match<'_>| text[..word.start()].ends_with(['[', '(', '\'', '"']);
        let with = |meaning| {
            let known = words
                .iter()
                .map(|word| (word, self.languages_where(word.as_str(), meaning)));
            known
                .filter(|(_, languages)| !languages.is_empty())
                .collect::<Vec<_>>()
        };
        let noes = with(No);
        let yeses = if noes.is_empty() {
            Vec::new()
        } else {
            with(Yes)
        };
        yeses.iter().find_map(|(yes, languages)| {
            let (no, _) = noes.iter().find(|(no, others)| {
                let between = text.get(yes.end().min(no.end())..yes.start().max(no.start()));
                let between = between
                    .unwrap_or_default()
                    .trim_matches([' ', '\'', '"', '(', ')', '[', ']']);
                let are_joined = matches!(between, "/" | "|" | "," | "\\" | "-")
                    || !self.languages_where(between, Or).is_empty();
                let is_a_pair = languages.iter().any(|language| others.contains(language));
                // Among other keys, such as "(E), (M) or (H)", two may be yes and no in some language.
                let keys = words
                    .iter()
                    .filter(|word| is_marked(word) && word.as_str().chars().count() == 1);
                let is_only_pair = languages.contains(&0) || keys.count() <= 2;
                is_a_pair && (are_joined || is_marked(yes) && is_marked(no) && is_only_pair)
            })?;
            // In "s for sim or n for não", the letters are the answers.
            let letter = |word: &Match<'a>, other: &Match<'_>| {
                let is_letter = |word: &Match<'_>| word.as_str().chars().count() == 1;
                let mut letters = words
                    .iter()
                    .filter(|letter| is_letter(letter) && is_letter(other));
                let initial = letters.find(|letter| {
                    word.as_str()
                        .to_lowercase()
                        .starts_with(&letter.as_str().to_lowercase())
                });
                initial
                    .filter(|_| !is_letter(word))
                    .unwrap_or(word)
                    .as_str()
            };
            Some([letter(yes, no), letter(no, yes)])
        })
    }

    /// "1 to play, 0 to stop", or "yes: 1, no: 2".
    fn labelled<'a>(
        &self,
        text: &str,
        words: &[Match<'a>],
        keys_lead: bool,
    ) -> Option<[&'a str; 2]> {
        let is_key = |word: &&Match<'_>| re!(r"(?i)^[\dynq]$").is_match(word.as_str());
        let keys: Vec<_> = words.iter().filter(is_key).collect();
        keys.get(1)?;
        let starts = [0].into_iter().chain(keys.iter().map(|key| key.end()));
        let ends = keys.iter().map(|key| key.start()).chain([text.len()]);
        let gaps: Vec<_> = starts
            .zip(ends)
            .map(|(start, end)| &text[start..end])
            .collect();
        let following = gaps[1..].iter().map(|gap| gap.split('\n').next());
        let preceding = gaps.iter().map(|gap| gap.rsplit(['\n', '?']).next());
        [following.collect::<Vec<_>>(), preceding.collect()]
            .into_iter()
            .take(if keys_lead { 1 } else { 2 })
            .filter_map(|labels| {
                let labels: Vec<_> = labels
                    .into_iter()
                    .flatten()
                    .map(|label| self.read(label))
                    .collect();
                let key = |wanted: [Meaning; 2], unwanted: &[Meaning]| {
                    let (key, _) = keys.iter().zip(&labels).rfind(|(_, label)| {
                        let has = |&meaning| label.has(meaning);
                        wanted.iter().any(has) && !unwanted.iter().any(has)
                    })?;
                    Some(**key)
                };
                Some([
                    key([Yes, Play], &[No, Quit, AsksGuess])?,
                    key([No, Quit], &[Yes])?,
                ])
            })
            // A figure before the question, such as a count, is no key.
            .max_by_key(|[yes, no]| yes.start().min(no.start()))
            .map(|pair| pair.map(|key| key.as_str()))
    }
}
