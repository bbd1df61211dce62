//! Runs a rubric's checks on one program, and turns their findings into marks.

use std::cell::{Cell, OnceCell, RefCell};
use std::collections::BTreeMap;

use super::survey::Survey;
use super::{Id, leaderboard, source, summary, transcripts};
use crate::grade::build::Built;
use crate::grade::halt::{Finding, Halt, Kind};
use crate::grade::marks::{Check, Marks, Verdict};
use crate::grade::player::{Player, Stage};
use crate::grade::rubric::Rubric;
use crate::printable;
use crate::program::Process;

pub struct Exam<'a> {
    pub rubric: &'a Rubric,
    pub sources: Option<Option<&'a str>>,
    player: Result<Player<'a>, Halt>,
    findings: RefCell<BTreeMap<Id, Finding>>,
    remarks: RefCell<Vec<String>>,
    /// Runs in quick succession gave the same secret.
    pub(super) seeded_by_clock: Cell<bool>,
    // Games that several checks draw on are played once.
    survey: OnceCell<Result<Survey, Halt>>,
    pub(super) summaries: OnceCell<Result<Vec<summary::Summary>, Halt>>,
    pub(super) tables: OnceCell<Result<Vec<leaderboard::Table>, Halt>>,
}

/// Marks a submission, as far as it could be received and built.
pub fn examine(
    name: &str,
    rubric: &Rubric,
    sources: Option<Option<&str>>,
    built: Result<&Built<'_>, Halt>,
) -> Marks {
    let stage = built.map(|built| Stage::new(built, rubric));
    let exam = Exam {
        rubric,
        sources,
        player: stage.as_ref().map_err(Halt::clone).and_then(Player::learn),
        findings: RefCell::default(),
        remarks: RefCell::default(),
        seeded_by_clock: Cell::new(false),
        survey: OnceCell::new(),
        summaries: OnceCell::new(),
        tables: OnceCell::new(),
    };
    for &id in rubric.points.keys() {
        let finding = id.run(&exam);
        exam.note(id, finding);
    }
    let mut findings: Vec<_> = (rubric.points.iter())
        .map(|(&id, &points)| (id.name(), id.rule(), points, exam.settled(id)))
        .collect();
    findings.extend(rubric.source.iter().map(|rule| {
        (
            &*rule.id,
            &*rule.rule,
            rule.points,
            source::pattern(&exam, rule),
        )
    }));
    for replay in &rubric.transcripts {
        findings.push((
            &replay.id,
            &replay.rule,
            replay.points,
            transcripts::replay(&exam, replay),
        ));
    }

    let mut checks = Vec::new();
    for (id, rule, points, finding) in findings {
        match check(id, rule, points.into(), finding) {
            Some(check) if points != 0 => checks.push(check),
            Some(check) if check.verdict == Verdict::Fail => {
                exam.remark(format!("{id}: {}", check.reason))
            }
            _ => {}
        }
    }
    if stage.as_ref().is_ok_and(|stage| stage.blind.get()) {
        exam.remark(Process::BLIND);
    }
    let mut marks = Marks::new(name, checks);
    marks.steered = exam
        .survey
        .get()
        .is_some_and(|survey| survey.as_ref().is_ok_and(|survey| survey.steered));
    marks.remarks = exam.remarks.take();
    marks
}

fn check(id: &str, rule: &str, points: u32, finding: Finding) -> Option<Check> {
    let (verdict, reason, evidence) = match finding {
        Ok(seen) => (Verdict::Pass, seen, Vec::new()),
        Err(Halt {
            kind,
            reason,
            evidence,
        }) => match kind {
            Kind::Inapplicable => return None,
            Kind::Fail | Kind::NotOffered => (Verdict::Fail, reason, evidence),
            Kind::Unjudged => (Verdict::Unjudged, reason, evidence),
            Kind::FailOf(cause) => (Verdict::Unjudged, blocked_by(cause), Vec::new()),
        },
    };
    let (id, rule) = (printable::line(id), printable::line(rule));
    Some(Check {
        id,
        rule,
        verdict,
        points,
        reason: printable::lines(reason),
        evidence,
    })
}

fn blocked_by(cause: Id) -> String {
    format!("it cannot be judged until `{}` is put right", cause.name())
}

impl<'a> Exam<'a> {
    pub fn player(&self) -> Result<&Player<'a>, Halt> {
        self.player.as_ref().map_err(Halt::clone)
    }

    pub(super) fn survey(&self) -> Result<&Survey, Halt> {
        let survey = self.survey.get_or_init(|| Survey::take(self.player()?));
        survey.as_ref().map_err(Halt::clone)
    }

    pub fn remark(&self, remark: impl AsRef<str>) {
        self.remarks
            .borrow_mut()
            .push(printable::lines(remark.as_ref()));
    }

    pub fn has(&self, id: Id) -> bool {
        self.rubric.points.contains_key(&id)
    }

    pub fn is_optional(&self, id: Id) -> bool {
        self.rubric.optional.contains(&id)
    }

    /// Of a check that comes earlier in the table.
    pub fn passed(&self, id: Id) -> bool {
        self.findings.borrow().get(&id).is_some_and(Result::is_ok)
    }

    /// Of a check that comes earlier in the table.
    pub fn failed(&self, id: Id) -> bool {
        let failure = |halt: &Halt| match halt.kind {
            Kind::NotOffered => !self.is_optional(id),
            kind => kind == Kind::Fail,
        };
        self.findings
            .borrow()
            .get(&id)
            .is_some_and(|finding| finding.as_ref().is_err_and(failure))
    }

    /// Of a check that comes earlier in the table.
    pub fn is_unjudged(&self, id: Id) -> bool {
        matches!(self.findings.borrow().get(&id), Some(Err(halt)) if halt.kind == Kind::Unjudged)
    }

    /// Files a finding. A fault that belongs to another check becomes that one's failure.
    fn note(&self, id: Id, mut finding: Finding) {
        if let Err(halt) = &mut finding
            && let Kind::FailOf(owner) = halt.kind
        {
            let own = Halt {
                kind: Kind::Fail,
                ..halt.clone()
            };
            // What the assignment does not ask for can cost nothing.
            let asked = self.rubric.points[&id] != 0;
            if owner == id || !asked {
                *halt = if owner == id {
                    own
                } else {
                    Halt::inapplicable()
                };
            } else if self
                .rubric
                .points
                .get(&owner)
                .is_none_or(|&points| points == 0)
            {
                halt.kind = Kind::Unjudged;
            } else if !self.failed(owner) {
                self.findings.borrow_mut().insert(owner, Err(own));
            }
        }
        if !self.failed(id) {
            self.findings.borrow_mut().insert(id, finding);
        }
    }

    /// The finding, unless an earlier fault would explain it.
    fn settled(&self, id: Id) -> Finding {
        let costs = |cause: &&Id| self.failed(**cause) && self.rubric.points[cause] != 0;
        let cause = id.causes().iter().find(costs);
        // After these faults, a pass would be luck too.
        let is_luck = |cause: &&Id| match cause {
            Id::HintsConsistent => {
                !matches!(id, Id::HintDirection | Id::HintThreshold | Id::Wording)
            }
            Id::Winning => matches!(id, Id::WinEnding | Id::LossEnding),
            _ => false,
        };
        if let Some(&cause) = cause.filter(is_luck) {
            return Err(Halt::unjudged(blocked_by(cause)));
        }
        self.findings.borrow()[&id]
            .clone()
            .map_err(|halt| match (halt.kind, cause) {
                (Kind::NotOffered, _) if self.is_optional(id) => Halt::inapplicable(),
                (Kind::Fail | Kind::NotOffered | Kind::Unjudged, Some(&cause)) => {
                    Halt::unjudged(blocked_by(cause))
                }
                _ => halt,
            })
    }
}
