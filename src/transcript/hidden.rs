//! Input that a program hides, such as a password. A transcript holds only the name of a variable.

use std::env;
use std::os::unix::ffi::OsStringExt;

use anyhow::{Context, Result, anyhow};
use bstr::ByteSlice;

use super::{Then, Transcript, markup};
use crate::program::Input;

const USUAL_NAME: &str = "GUESS_PASSWORD";
/// A shorter value would be found in any output by chance.
const SHORTEST_MASKED: usize = 4;

/// Each variable's name and value.
#[derive(Clone, Debug, Default)]
pub struct Hidden(Vec<(String, Vec<u8>)>);

impl Hidden {
    /// The values that a transcript was recorded with just now, or else those of our environment.
    pub(super) fn of(transcript: &Transcript) -> Result<Self> {
        let mut hidden = transcript.hidden.clone();
        for turn in transcript.turns() {
            if let Then::Hide(name) = &turn.then
                && hidden.names().all(|known| known != name)
            {
                let value = variable(name).filter(|value| !value.is_empty());
                let unset =
                    || format!("set the variable {name} to what is typed at its hidden prompt");
                hidden.0.push((name.clone(), value.with_context(unset)?));
            }
        }
        Ok(hidden)
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(|(name, _)| &**name)
    }

    /// The variable for a value: one of those `given` that has it, or else one of ours that has no other.
    pub(super) fn name(&mut self, value: &[u8], given: &[(String, String)]) -> String {
        if let Some((name, _)) = self.0.iter().find(|(_, known)| known == value) {
            return name.clone();
        }
        let given = given.iter().filter(|(_, own)| own.as_bytes() == value);
        let ours = [USUAL_NAME.into()]
            .into_iter()
            .chain((2..).map(|number| format!("{USUAL_NAME}_{number}")));
        let is_free = |name: &String| {
            self.names().all(|known| known != name) && variable(name).is_none_or(|own| own == value)
        };
        let name = (given
            .map(|(name, _)| name.clone())
            .chain(ours.filter(is_free)))
        .next();
        let name = name.expect("there is always another number");
        self.0.push((name.clone(), value.into()));
        name
    }

    pub(super) fn input(&self, name: &str) -> Result<Input> {
        let (_, value) = self
            .0
            .iter()
            .find(|(own, _)| own == name)
            .context("it has no value")?;
        Input::line(value.clone()).map_err(|cause| anyhow!("{name}: {cause}"))
    }

    /// The output with each value's marker in its place.
    pub(super) fn masked(&self, output: Vec<u8>) -> Vec<u8> {
        let mut all = Vec::from_iter(
            self.0
                .iter()
                .filter(|(_, value)| value.len() >= SHORTEST_MASKED),
        );
        // One may be a part of another.
        all.sort_by_key(|(_, value)| std::cmp::Reverse(value.len()));
        (all.into_iter()).fold(output, |output, (name, value)| {
            output.replace(value, markup::hidden(name))
        })
    }
}

fn variable(name: &str) -> Option<Vec<u8>> {
    env::var_os(name).map(OsStringExt::into_vec)
}
