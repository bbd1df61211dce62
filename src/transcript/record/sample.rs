//! A sample run, in which nothing marks what was typed and pasting has changed the white space.

use std::path::Path;

use anyhow::{Result, anyhow, ensure};

use crate::files::{self, MIB};
use crate::program::{CTRL_C, Input};

/// Where lines have been run together, an answer is looked for in this many words.
const MOST_WORDS: usize = 4;

pub struct Sample {
    name: String,
    text: String,
}

/// Something that may have been typed, and where in the sample its reply would start.
pub struct Candidate {
    pub input: Input,
    pub reply_at: usize,
}

/// How far a reply agrees with the sample.
#[derive(Clone, Copy)]
pub struct Agreement {
    /// Characters in common.
    pub count: usize,
    /// Just after the last of them, in the sample.
    pub end: usize,
    /// The reply's first other character that is no white space.
    pub differs_at: Option<usize>,
}

impl Sample {
    pub fn read(path: &Path) -> Result<Self> {
        let name = path.display().to_string();
        let text = files::read_text(path, MIB).map_err(|error| anyhow!("{name}: {error}"))?;
        ensure!(
            !text.trim().is_empty(),
            "{name} is empty; paste a sample run into it"
        );
        // Web pages keep spaces apart with ones that do not break.
        let text = files::with_lf(&text).replace('\u{a0}', " ");
        // A terminal's log has colour codes.
        let text = anstream::adapter::strip_str(&text).to_string();
        Ok(Self { name, text })
    }

    pub(super) fn is_over(&self, at: usize) -> bool {
        self.text[at..].trim().is_empty()
    }

    pub(super) fn compare(&self, at: usize, reply: &str) -> Agreement {
        let mut sample = ink(&self.text[at..]);
        let (mut count, mut end) = (0, at);
        let differs = ink(reply).find(|&(_, printed)| {
            let same = sample.next().filter(|&(_, wanted)| wanted == printed);
            same.inspect(|(offset, _)| (count, end) = (count + 1, at + offset + printed.len_utf8()))
                .is_none()
        });
        let differs_at = differs.map(|(at, _)| at);
        Agreement {
            count,
            end,
            differs_at,
        }
    }

    /// Where the run starts, after any heading or command: the first line that fits best.
    pub(super) fn start_of(&self, first_reply: &str) -> usize {
        let starts = self.text.match_indices('\n').map(|(at, _)| at + 1);
        let misfit = |&at: &usize| std::cmp::Reverse(self.compare(at, first_reply).count);
        [0].into_iter()
            .chain(starts)
            .min_by_key(misfit)
            .unwrap_or(0)
    }

    /// What may have been typed after a reply that ended at `at`, the likeliest first.
    pub(super) fn candidates(&self, at: usize, reply: &str) -> Vec<Candidate> {
        let start = self.next_ink(at);
        let line = self.text[start..].lines().next().unwrap_or("").trim_end();
        let prompt = reply.rsplit('\n').next().unwrap_or("");
        let gap = &self.text[at..start];
        let mut texts = vec![(line, start + line.len())];
        // Indentation matters to Python.
        let indent = gap.rsplit('\n').next().unwrap_or("");
        let own = indent
            .strip_prefix(&prompt[prompt.trim_end().len()..])
            .unwrap_or("");
        if !own.is_empty() {
            let indented = (
                &self.text[start - own.len()..start + line.len()],
                start + line.len(),
            );
            texts.insert(usize::from(prompt.is_empty()), indented);
        }
        // Enter alone.
        let is_likely = gap.contains('\n') && !prompt.is_empty();
        texts.insert(if is_likely { 0 } else { texts.len() }, ("", at));
        let ends = line.match_indices(' ').map(|(end, _)| end);
        let ends = ends.filter(|&end| !line[..end].ends_with(' '));
        texts.extend(ends.take(MOST_WORDS).map(|end| (&line[..end], start + end)));
        // The program may print the answer back, or even ask only once it has it.
        let words: Vec<_> = line.split_whitespace().collect();
        let asked = words
            .array_windows()
            .filter(|[word, _]| word.ends_with([':', '?', '>']));
        let asked = asked.map(|[_, word]| *word).take(MOST_WORDS);
        let printed_back = words
            .first()
            .copied()
            .into_iter()
            .chain([line])
            .chain(asked);
        texts.extend(printed_back.map(|text| (text, at)));
        texts.dedup();

        let candidate = |(text, reply_at): (&str, usize)| {
            let input = match text {
                "^C" => Input::Key(vec![CTRL_C]),
                "^D" => Input::End,
                _ => Input::line(text).ok()?,
            };
            Some(Candidate { input, reply_at })
        };
        texts.into_iter().filter_map(candidate).collect()
    }

    /// The name and number of the line in which the sample goes on from `at`, and that line.
    pub(super) fn line_after(&self, at: usize) -> (String, Option<&str>) {
        let next = self.next_ink(at);
        let number = self.text[..next.min(self.text.trim_end().len())]
            .matches('\n')
            .count()
            + 1;
        let line = (next < self.text.len()).then(|| line_at(&self.text, next));
        (format!("{}:{number}", self.name), line)
    }

    fn next_ink(&self, at: usize) -> usize {
        self.text.len() - self.text[at..].trim_start().len()
    }
}

pub fn line_at(text: &str, at: usize) -> &str {
    let start = text[..at].rfind('\n').map_or(0, |end| end + 1);
    text[start..].lines().next().unwrap_or("")
}

fn ink(text: &str) -> impl Iterator<Item = (usize, char)> {
    text.char_indices()
        .filter(|(_, character)| !character.is_whitespace())
}
