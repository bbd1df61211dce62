//! Plays all of a rubric's transcripts, and judges each alone. The others only show what sets it apart.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::figures::Line;
use super::message::{self, Reading, Said};
use super::reply::Reply;
use super::sample::{self, Sample, Wanted};
use super::script::{self, Manner};
use super::{difference, draws, text, wording};
use crate::grade::fit::Game;
use crate::grade::judge::case::Case;
use crate::grade::judge::finding::{Finding, Judgement, seen};
use crate::grade::read;
use crate::grade::record::{Obstacle, Setup};
use crate::grade::rubric::{Compare, TranscriptRule, WordingMatch};
use crate::grade::turn::Turn;

/// The program's lines that we could not read, each with the examples' lines that it may mean.
pub type UnknownMessages = BTreeMap<String, BTreeSet<String>>;

/// One turn of one run.
#[derive(Clone)]
struct Pair<'a> {
    rule: usize,
    wanted: &'a Wanted,
    /// The turns of its session that follow it.
    later: &'a [Wanted],
    /// `None` if the program did not come that far.
    reply: Option<Reply>,
    message: Option<String>,
}

impl Pair<'_> {
    fn said(&self) -> Said<'_> {
        Said {
            wanted: self.wanted,
            message: self.message.as_deref(),
        }
    }
}

struct Trial<'a> {
    game: Option<&'a Game<'a>>,
    case: &'a Case<'a>,
    rules: &'a [&'a TranscriptRule],
    samples: &'a [Vec<Sample>],
}

/// A finding for each transcript, in their order. The input is typed in whichever manner serves the program best.
pub fn judge_all(game: Option<&Game<'_>>, case: &Case<'_>) -> (Vec<Finding>, UnknownMessages) {
    let rules = &Vec::from_iter(&case.spec.transcripts);
    let trial = Trial {
        game,
        case,
        rules,
        samples: &sample::read_all(rules),
    };
    let count = |findings: &[Finding], is: fn(&Finding) -> bool| {
        findings.iter().filter(|finding| is(finding)).count()
    };
    let rank = |findings: &[Finding]| {
        (
            count(findings, Finding::is_pass),
            Reverse(count(findings, Finding::is_fail)),
        )
    };
    let mut best = trial.judge(Manner::AsAsked);
    for manner in [
        Manner::PastExtras,
        Manner::AsWritten,
        Manner::PastFirstQuestion,
    ] {
        if count(&best.0, Finding::is_pass) < rules.len() && trial.may_serve(manner) {
            let other = trial.judge(manner);
            if rank(&other.0) > rank(&best.0) {
                best = other;
            }
        }
    }
    best
}

impl<'a> Trial<'a> {
    /// A first question is the examples' own if it is in their words, or if it takes no name for an answer.
    fn may_serve(&self, manner: Manner) -> bool {
        let lab = self.case.lab;
        let is_another = |start: Turn| {
            self.samples[0][0][0][0].prompt().as_ref() != Some(&start.prompt)
                && lab
                    .risk(&start, "Player")
                    .is_ok_and(|reply| reply.crash.is_none())
        };
        manner != Manner::PastFirstQuestion || lab.start(&Setup::seeded(0)).is_ok_and(is_another)
    }

    fn judge(&self, manner: Manner) -> (Vec<Finding>, UnknownMessages) {
        let played: Vec<_> = (0..self.rules.len())
            .map(|rule| {
                self.play(rule, manner)
                    .map_err(|stop| self.case.conclude(Err(stop)))
            })
            .collect();
        let outcomes = self.outcomes(&played);
        let mut pairs = Vec::new();
        for (rule, runs) in played
            .iter()
            .enumerate()
            .filter(|&(rule, _)| self.rules[rule].compare != Compare::Text)
        {
            for (value, run) in runs.iter().flatten().enumerate() {
                pairs.extend(self.pairs(rule, outcomes.get(value).copied().unwrap_or(0), run));
            }
        }
        let mut unknown = UnknownMessages::new();
        let finding = |(rule, runs): (usize, &Result<Vec<Vec<Vec<Reply>>>, Finding>)| match runs {
            Err(finding) => finding.clone(),
            Ok(runs) if self.rules[rule].compare == Compare::Text => self
                .case
                .conclude(text::judge(&runs[0], &self.rules[rule].draws[0])),
            Ok(runs) => self.case.conclude(self.judge_rule(
                rule,
                &pairs,
                &outcomes[..runs.len().min(outcomes.len())],
                &mut unknown,
            )),
        };
        (played.iter().enumerate().map(finding).collect(), unknown)
    }

    /// A run for each value of the program's draw, if the example has outcomes.
    fn play(&self, rule: usize, manner: Manner) -> Judgement<Vec<Vec<Vec<Reply>>>> {
        let (TranscriptRule { draws, compare, .. }, samples) =
            (self.rules[rule], &self.samples[rule]);
        let manner = if *compare == Compare::Text {
            Manner::AsWritten
        } else {
            manner
        };
        let longest = (0..samples.len())
            .rev()
            .max_by_key(|&at| samples[at].concat().len())
            .unwrap_or(0);
        let play = |setup: &Setup| {
            script::play(
                self.case.lab,
                self.game,
                &draws[longest],
                &samples[longest],
                setup,
                manner,
            )
        };
        // What follows a sample only by luck cannot be asked of others, so each text has a seed of its own.
        let first = play(&Setup::seeded(draws[0].checksum() as usize))?;
        let drawn = first
            .concat()
            .pop()
            .and_then(|reply| reply.last.draws().first().copied());
        match drawn.filter(|_| samples.len() > 1) {
            Some(draw) => draws::setups(draw, samples.len())
                .iter()
                .map(play)
                .collect(),
            None => Ok(vec![first]),
        }
    }

    fn pairs(&self, rule: usize, outcome: usize, run: &[Vec<Reply>]) -> Vec<Pair<'a>> {
        let (samples, mut pairs) = (&self.samples[rule], Vec::new());
        for (turns, replies) in samples[outcome % samples.len()].iter().zip(run) {
            for (at, wanted) in turns.iter().enumerate() {
                let reply = replies.get(at).cloned();
                let message = reply
                    .as_ref()
                    .filter(|reply| reply.first.crash.is_none())
                    .map(Reply::message);
                pairs.push(Pair {
                    rule,
                    wanted,
                    later: &turns[at + 1..],
                    reply,
                    message,
                });
            }
        }
        pairs
    }

    /// For each value of the program's draw, the outcome that it keeps to best. That is the same one in every example.
    fn outcomes(&self, played: &[Result<Vec<Vec<Vec<Reply>>>, Finding>]) -> Vec<usize> {
        let most = self.samples.iter().map(Vec::len).max().unwrap_or(1);
        let values = played.iter().flatten().map(Vec::len).max().unwrap_or(1);
        let mut outcomes = Vec::new();
        for value in 0..values {
            let misfit = |outcome: usize| {
                let runs = played
                    .iter()
                    .enumerate()
                    .filter(|&(rule, _)| self.samples[rule].len() > 1);
                let runs = runs.filter_map(|(rule, runs)| {
                    Some(self.pairs(rule, outcome, runs.as_ref().ok()?.get(value)?))
                });
                let is_wrong = |pair: &Pair<'_>| {
                    let mut rivals = self.samples[pair.rule]
                        .iter()
                        .flatten()
                        .flatten()
                        .filter(|rival| message::are_rivals(pair.wanted, rival));
                    let read = |wanted| {
                        message::read(
                            pair.said(),
                            Said {
                                wanted,
                                message: None,
                            },
                            Compare::Results,
                            &self.case.spec.words,
                        )
                    };
                    self.difference(pair).is_some()
                        || pair.message.is_some()
                            && rivals.any(|rival| read(rival) >= Reading::Mixed)
                };
                runs.flatten().filter(is_wrong).count()
            };
            let best = (0..most).min_by_key(|&outcome| {
                (
                    misfit(outcome),
                    outcomes.contains(&outcome),
                    outcome != value,
                )
            });
            outcomes.push(best.unwrap_or(0));
        }
        outcomes
    }

    fn difference(&self, pair: &Pair<'_>) -> Option<String> {
        let (wanted, reply, compare) = (
            pair.wanted,
            pair.reply.as_ref()?,
            self.rules[pair.rule].compare,
        );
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
        difference::in_state(wanted, reply, is_end_due)
            .or_else(|| difference::in_hint(self.game?, &self.case.spec.words, wanted, reply))
            .or_else(|| difference::in_figures(&wanted.lines, &reply.printed(), compare))
    }

    /// The turns that the examples answer otherwise. In a guessing game only the last count, since its checks see to hints.
    fn rivals<'p>(&self, pair: &Pair<'_>, pairs: &'p [Pair<'a>]) -> Vec<&'p Pair<'a>> {
        let is_alone = self.game.is_some() || self.samples[pair.rule].len() > 1;
        let is_last = |pair: &Pair<'_>| self.game.is_none() || pair.later.is_empty();
        let ends_alike = |other: &Pair<'_>| {
            pair.wanted.ends()
                && other.wanted.ends()
                && pair.message == other.message
                && !message::is_alike(pair.wanted, other.wanted)
        };
        let is_rival = |other: &&Pair<'_>| {
            (!is_alone || other.rule == pair.rule)
                && is_last(pair)
                && is_last(other)
                && (message::are_rivals(pair.wanted, other.wanted) || ends_alike(other))
        };
        pairs.iter().filter(is_rival).collect()
    }

    /// The gravest reading of the program's message, and the rival that gives it. The teacher's word for it counts first.
    fn reading<'p>(
        &self,
        pair: &Pair<'_>,
        pairs: &'p [Pair<'a>],
    ) -> Option<(Reading, &'p Pair<'a>)> {
        let (rivals, words) = (self.rivals(pair, pairs), &self.case.spec.words);
        let phrase = message::phrase(
            pair.message.as_ref()?,
            &Vec::from_iter(rivals.iter().map(|rival| rival.said())),
        );
        let read = |rival: &Pair<'_>| match (
            message::read(
                pair.said(),
                rival.said(),
                self.rules[pair.rule].compare,
                words,
            ),
            words.stands_for(phrase),
        ) {
            (Reading::Unread | Reading::Mixed, Some(meant))
                if pair
                    .wanted
                    .lines
                    .iter()
                    .any(|line| line.shape == Line::new(meant).shape) =>
            {
                Reading::Right
            }
            (Reading::Unread | Reading::Mixed, Some(_)) => Reading::Wrong,
            (reading, _) => reading,
        };
        rivals
            .into_iter()
            .map(|rival| (read(rival), rival))
            .max_by_key(|(reading, _)| *reading)
    }

    /// Whether the program answers alike and apart just as the examples do, and all its other messages are read.
    fn is_the_one_left(&self, pair: &Pair<'_>, pairs: &[Pair<'a>]) -> bool {
        let is_same = |other: &Pair<'_>| {
            other.message.as_deref().map(read::shape) == pair.message.as_deref().map(read::shape)
        };
        let reading = |rival: &&Pair<'_>| self.reading(rival, pairs).map(|(reading, _)| reading);
        // The outcomes of a draw are told apart among themselves.
        let is_read = |rival: &&Pair<'_>| {
            reading(rival) != Some(Reading::Unread)
                || rival.rule != pair.rule && self.samples[rival.rule].len() > 1
        };
        let rivals = self.rivals(pair, pairs);
        let mut alike = pairs.iter().filter(|other| {
            other.wanted.question == pair.wanted.question
                && message::is_alike(other.wanted, pair.wanted)
        });
        rivals.iter().all(|rival| !is_same(rival) && is_read(rival))
            && rivals
                .iter()
                .any(|rival| reading(rival) == Some(Reading::Right))
            && alike.all(|other| other.message.is_none() || is_same(other))
    }

    fn judge_rule(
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
            let fault = match (self.difference(pair), self.reading(pair, pairs)) {
                (Some(difference), _) => reply.show(&difference),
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
                    let (rivals, gist) = (
                        self.rivals(pair, pairs),
                        message::gist(pair.wanted, rival.wanted),
                    );
                    let phrase = message::phrase(
                        pair.message.as_deref().unwrap_or_default(),
                        &Vec::from_iter(rivals.iter().map(|rival| rival.said())),
                    );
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
            let is_made_up = reply.last.place != reply.first.place && reply.last.crash.is_some();
            return fault.fail_if(
                !is_made_up,
                "it asked for something more, and crashed on the answer that we made up",
            );
        }
        let (
            TranscriptRule {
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
