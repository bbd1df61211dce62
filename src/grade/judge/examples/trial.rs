//! Plays all of a rubric's transcripts, in the manner and with the outcomes that suit the program best.

use std::cmp::Reverse;

use super::message::{self, Reading, Said};
use super::pair::{self, Pair};
use super::reply::Reply;
use super::rivals::Trial;
use super::script::{self, Manner};
use super::verdict::UnknownMessages;
use super::{draws, moved, sample, text};
use crate::grade::check::CheckId;
use crate::grade::fit::Game;
use crate::grade::judge::case::Case;
use crate::grade::judge::finding::{Finding, Judgement};
use crate::grade::record::Setup;
use crate::grade::rubric::{Compare, Example};
use crate::grade::turn::Turn;

/// The replies in each session.
type Run = Vec<Vec<Reply>>;
/// A run for each value of the draw, or why there is none.
type Played = Result<Vec<Run>, Box<Finding>>;

/// A finding for each transcript, in their order. The input is typed in whichever manner serves the program best.
pub fn judge_all(game: Option<&Game<'_>>, case: &Case<'_>) -> (Vec<Finding>, UnknownMessages) {
    let rules = &Vec::from_iter(case.spec.examples());
    if game.is_none() && case.has_failed(CheckId::Runs) {
        return (
            vec![Finding::blocked(CheckId::Runs); rules.len()],
            UnknownMessages::new(),
        );
    }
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
        Manner::AsSpelled,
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
    /// A first question is the examples' own if it is in their words, or if a name does not get past it.
    fn may_serve(&self, manner: Manner) -> bool {
        let lab = self.case.lab;
        let is_another = |start: Turn| {
            self.samples[0][0][0][0].prompt().as_ref() != Some(&start.prompt)
                && lab
                    .risk(&start, "Player")
                    .is_ok_and(|reply| reply.crash.is_none() && reply.prompt != start.prompt)
        };
        manner != Manner::PastFirstQuestion || lab.start(&Setup::seeded(0)).is_ok_and(is_another)
    }

    fn judge(&self, manner: Manner) -> (Vec<Finding>, UnknownMessages) {
        let played: Vec<_> = (0..self.rules.len())
            .map(|rule| {
                self.play(rule, manner)
                    .map_err(|stop| Box::new(self.case.conclude(Err(stop))))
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
        moved::gather(self.rules, &mut pairs);
        pair::drop_constant_lines(&mut pairs);
        let mut unknown = UnknownMessages::new();
        let finding = |(rule, runs): (usize, &Played)| match runs {
            Err(finding) => Finding::clone(finding),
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
    fn play(&self, rule: usize, manner: Manner) -> Judgement<Vec<Run>> {
        let (Example { draws, compare, .. }, samples) = (self.rules[rule], &self.samples[rule]);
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

    fn pairs(&self, rule: usize, outcome: usize, run: &Run) -> Vec<Pair<'a>> {
        let samples = &self.samples[rule];
        let sessions = samples[outcome % samples.len()].iter().zip(run);
        let pairs = sessions.flat_map(|(turns, replies)| {
            (0..turns.len()).map(move |at| Pair::new(rule, turns, replies, at))
        });
        pairs.collect()
    }

    /// For each value of the program's draw, the outcome that it keeps to best. That is the same one in every example.
    fn outcomes(&self, played: &[Played]) -> Vec<usize> {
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
}
