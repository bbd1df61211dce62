//! The verdict on one transcript, from the turns of all of them: the others show what sets it apart.

use std::collections::{BTreeMap, BTreeSet};

use super::difference::{self, Flaw};
use super::figures::Printed;
use super::message::{self, Reading};
use super::pair::Pair;
use super::reply::Reply;
use super::rivals::Trial;
use super::sample::Wanted;
use super::{results, spelling, wording};
use crate::grade::judge::finding::{Judgement, seen};
use crate::grade::read::prompts;
use crate::grade::record::Obstacle;
use crate::grade::rubric::{Compare, Example, WordingMatch};

/// The program's lines that we could not read, each with the examples' lines that it may mean.
pub type UnknownMessages = BTreeMap<String, BTreeSet<String>>;

impl<'a> Trial<'a> {
    pub fn difference(&self, pair: &Pair<'_>) -> Option<String> {
        let wanted = pair.wanted;
        let reply = pair.reply.as_ref()?;
        let compare = self.rules[pair.rule].compare;
        let results = self
            .rules
            .iter()
            .zip(self.samples)
            .filter(|(rule, _)| rule.compare == Compare::Results);
        let mut all = results.flat_map(|(_, samples)| samples).flatten().flatten();
        // An end is a result only where another answer to the same question does not bring it.
        let is_end_due = compare != Compare::Results
            || match wanted.ends() {
                true => all.any(|other| other.question == wanted.question && !other.ends()),
                false => pair.later.iter().any(Wanted::has_results),
            };
        let may_spell =
            compare != Compare::Results || !difference::has_another_figure(wanted, reply);
        difference::in_state(wanted, reply, is_end_due)
            .or_else(|| difference::in_hint(self.game?, &self.case.spec.words, wanted, reply))
            .or_else(|| Printed::new(&pair.printed, compare, may_spell).difference(&wanted.lines))
    }

    /// What is wrong with the reply, whatever its message means.
    fn flaw(&self, pair: &Pair<'_>, reply: &Reply, pairs: &[Pair<'a>]) -> Option<Flaw> {
        let difference = self.difference(pair);
        if self.rules[pair.rule].compare != Compare::Results || reply.last.crash.is_some() {
            return difference.map(Flaw::Sure);
        }
        let alike = pairs
            .iter()
            .filter(|other| other.wanted.question == pair.wanted.question);
        results::flaw(
            pair,
            &Vec::from_iter(alike),
            difference,
            &self.case.spec.words,
        )
    }

    pub fn judge_rule(
        &self,
        rule: usize,
        pairs: &[Pair<'a>],
        met: &[usize],
        unknown: &mut UnknownMessages,
    ) -> Judgement {
        let own = || {
            pairs
                .iter()
                .filter(|pair| pair.rule == rule)
                .filter_map(|pair| Some((pair, pair.reply.as_ref()?)))
        };
        let (mut doubt, mut unread) = (None, UnknownMessages::new());
        for (pair, reply) in own() {
            let flaw = match self.flaw(pair, reply, pairs) {
                Some(Flaw::Sure(flaw)) => Some(flaw),
                Some(Flaw::Doubtful(flaw)) => {
                    doubt.get_or_insert(reply.show(&flaw));
                    None
                }
                None => None,
            };
            let fault = match (flaw, self.reading(pair, pairs)) {
                (Some(difference), _) => reply.show(&difference),
                // A handout seldom asks for "Saved."
                (_, Some((Reading::Wrong, rival)))
                    if pair.message.as_deref() == Some("")
                        && self.game.is_none()
                        && reply.last.is_waiting()
                        && !pair.wanted.ends()
                        && !prompts::is_refusal(&pair.wanted.text) =>
                {
                    let gist = message::gist(pair.wanted, rival.wanted);
                    doubt.get_or_insert(
                        reply.show(&format!("it goes on with no such words as {gist:?}")),
                    );
                    continue;
                }
                (_, Some((Reading::Wrong, rival))) => {
                    reply.show(&match message::gist(pair.wanted, rival.wanted) {
                        gist if gist.is_empty() => format!(
                            "it should not say {:?}",
                            message::gist(rival.wanted, pair.wanted)
                        ),
                        gist => format!("it should say {gist:?}, in any words"),
                    })
                }
                (_, None | Some((Reading::Right, _))) => continue,
                (_, Some((Reading::Unread, _))) if self.is_the_one_left(pair, pairs) => continue,
                (_, Some((_, rival))) => {
                    let rivals = self.rivals(pair, pairs);
                    let gist = message::gist(pair.wanted, rival.wanted);
                    let phrase = pair.phrase(&rivals).unwrap_or_default();
                    let meanings = rivals
                        .iter()
                        .map(|rival| message::gist(rival.wanted, pair.wanted))
                        .chain([gist.clone()]);
                    unread
                        .entry(phrase.into())
                        .or_default()
                        .extend(meanings.filter(|gist| !gist.is_empty()));
                    doubt.get_or_insert(
                        reply.show(&format!("we cannot tell whether {phrase:?} means {gist:?}")),
                    );
                    continue;
                }
            };
            // A question that another case answers is no extra, but one that it should not ask here.
            let is_due_elsewhere = |other: &Pair<'_>| {
                let asked = other.reply.as_ref().filter(|_| !other.wanted.ends());
                asked.is_some_and(|asked| asked.last.prompt == reply.first.prompt)
            };
            let is_made_up = reply.last.place != reply.first.place
                && reply.last.crash.is_some()
                && !(pair.wanted.ends() && pairs.iter().any(is_due_elsewhere));
            return fault.fail_if(
                !is_made_up,
                "it asked for something more, and crashed on the answer that we made up",
            );
        }
        let (
            Example {
                says, never_says, ..
            },
            samples,
        ) = (self.rules[rule], &self.samples[rule]);
        let last = &own().next_back().ok_or(Obstacle::Broken)?.1.last;
        let messages = Vec::from_iter(own().filter_map(|(pair, _)| pair.message.as_ref()));
        let is_said =
            |word: &&String| wording::is_among(word, messages.iter().copied(), WordingMatch::Words);
        if let Some(word) = says.iter().find(|word| !is_said(word)) {
            return seen(format!("it should say {word:?}"), last).fail();
        } else if let Some(word) = never_says.iter().find(is_said) {
            return seen(format!("it should not say {word:?}"), last).fail();
        } else if let Some((text, is_sure)) = spelling::misspelled(self.rules, rule, pairs) {
            return seen(format!("it should show {text:?}"), last)
                .fail_if(is_sure, "a handout may allow another form");
        } else if let Some(unmet) =
            (0..samples.len()).find(|outcome| samples.len() > 1 && !met.contains(outcome))
        {
            let lines = samples[unmet]
                .iter()
                .flatten()
                .find(|wanted| !wanted.message.is_empty());
            let lines = Vec::from_iter(
                lines
                    .iter()
                    .flat_map(|wanted| &wanted.message)
                    .map(|line| &*line.text),
            )
            .join(" ");
            return seen(
                format!("whatever it draws, it never goes as in {lines:?}"),
                last,
            )
            .fail_if(doubt.is_none(), "we cannot read all that it says");
        }
        unread
            .into_iter()
            .for_each(|(phrase, meanings)| unknown.entry(phrase).or_default().extend(meanings));
        doubt.map_or_else(
            || seen("it went as the sample does", last).pass(),
            |doubt| doubt.doubt(),
        )
    }
}
