//! What a check can find. None of it knows what a check is worth.

use serde::{Deserialize, Serialize};

use super::cause::Cause;
use crate::grade::check::CheckId;
use crate::grade::read::figures;
use crate::grade::record::Obstacle;
use crate::grade::turn::Turn;

/// The finding for one check of a rubric.
#[derive(Clone, Debug, Deserialize, Serialize)]
pub struct Judged {
    pub id: String,
    pub rule: String,
    pub finding: Finding,
}

impl Judged {
    /// The id of the check whose fault blocks this one.
    pub fn blocker(&self) -> Option<&str> {
        match &self.finding {
            Finding::Blocked(cause) => Some(cause),
            _ => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Finding {
    Pass {
        seen: Shown,
        remark: Option<String>,
    },
    Fail(Shown),
    Unknown(Why, Shown),
    /// A run shows that the program lacks a feature which the rubric makes optional.
    NotOffered(Shown),
    /// The fault of the check or rule with this id leaves this one nothing to judge.
    Blocked(String),
    /// The rubric's terms cannot apply to this hand-in.
    NotApplicable,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Why {
    /// We cannot be sure what its words mean.
    Words,
    /// Play never got this far.
    Lacks(Need),
    /// The record's obstacle, or a shim that could not be built.
    Machine,
    /// The record was made for a rubric that asked less.
    Unrecorded,
}

/// What a check needs play to have reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Need {
    /// A program that does not break off.
    Play,
    Hints,
    Win,
    Loss,
    ChosenSecret,
    OtherBounds,
    SecondGame,
}

/// A reason, and the runs that show it.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(default)]
pub struct Shown {
    pub reason: String,
    pub evidence: Vec<Excerpt>,
    /// That of the game which shows it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub secret: Option<i64>,
    /// The printed line that is at fault.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub wrong: Option<String>,
    pub culprit: Culprit,
    /// A hint towards the bug. It never changes a verdict.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cause: Option<String>,
}

/// Which line of the source a finding is about.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
pub enum Culprit {
    /// The one that crashed, or else printed the wrong line.
    #[default]
    Message,
    /// The one that the reason names.
    Compiler,
    /// The one that chose the secret, for a range up to `top`.
    Secret { top: Option<i64> },
    /// The one that printed it.
    Leak,
    /// The one that chose it again in mid-game.
    Redraw,
    /// The one that looks for this answer.
    Answer(String),
}

impl Shown {
    pub fn new(reason: impl Into<String>) -> Self {
        Self {
            reason: reason.into(),
            ..Self::default()
        }
    }

    /// The reason, with the secret if it does not give that itself.
    pub fn sentence(&self) -> String {
        match self.secret {
            Some(secret)
                if !self.reason.contains('\n')
                    && !self.reason.contains(&format!("was {secret}")) =>
            {
                format!("{} (the secret was {secret})", self.reason)
            }
            _ => self.reason.clone(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub struct Excerpt {
    pub run: usize,
    /// The exchanges that matter. With none, it is the end that does.
    pub focus: Vec<usize>,
}

/// What ends a check before it has its evidence.
#[derive(Clone)]
pub enum Stop {
    Obstacle(Obstacle),
    Finding(Box<Finding>),
}

pub type Judgement<T = Finding> = Result<T, Stop>;

impl From<Obstacle> for Stop {
    fn from(obstacle: Obstacle) -> Self {
        Self::Obstacle(obstacle)
    }
}

impl From<Finding> for Stop {
    fn from(finding: Finding) -> Self {
        Self::Finding(Box::new(finding))
    }
}

/// A claim about a program, and the turns that show it. Nothing else can make a failure from play.
#[derive(Clone)]
pub struct Witness {
    shown: Shown,
    /// The turns that matter, in each dialogue.
    dialogues: Vec<Vec<Turn>>,
}

/// If the probe says one line beside its prompt, that is taken for the wrong one.
pub fn seen(reason: impl Into<String>, probe: &Turn) -> Witness {
    let mut said = Vec::from_iter(
        probe
            .text
            .lines()
            .filter(|line| line.contains(char::is_alphanumeric)),
    );
    said.pop_if(|_| probe.is_waiting());
    let wrong = said
        .pop()
        .filter(|_| said.is_empty() && probe.crash.is_none())
        .map(String::from);
    Witness {
        shown: Shown {
            secret: probe.secret(),
            wrong,
            ..Shown::new(reason)
        },
        dialogues: vec![vec![probe.clone()]],
    }
}

impl Witness {
    /// Adds an earlier turn of the same dialogue, or a control from another.
    pub fn and(mut self, turn: &Turn) -> Self {
        let leads_to = |last: &Turn| {
            last.path()
                .get(turn.place.1)
                .is_some_and(|earlier| earlier.place == turn.place)
        };
        match self.dialogues.iter_mut().find(|turns| leads_to(&turns[0])) {
            Some(turns) => turns.push(turn.clone()),
            None => self.dialogues.push(vec![turn.clone()]),
        }
        self
    }

    /// The wrong line is the first of this turn's that is so, if one is.
    pub fn at(mut self, turn: &Turn, is_wrong: impl Fn(&str) -> bool) -> Self {
        self.shown.wrong = turn
            .text
            .lines()
            .find(|line| is_wrong(line))
            .map(String::from);
        self
    }

    /// The wrong line is the first of this turn's that has the number.
    pub fn at_number(self, turn: &Turn, number: i64) -> Self {
        self.at(turn, |line| figures::integers(line).contains(&number))
    }

    /// No printed line is at fault.
    pub fn unmarked(mut self) -> Self {
        self.shown.wrong = None;
        self
    }

    pub fn blaming(mut self, culprit: Culprit) -> Self {
        self.shown.culprit = culprit;
        self
    }

    pub fn because_if(self, is_shown: bool, cause: Cause) -> Self {
        if is_shown { self.because(cause) } else { self }
    }

    pub fn because(mut self, cause: Cause) -> Self {
        self.shown.cause = Some(cause.to_string());
        self
    }

    fn shown(self) -> Shown {
        let excerpt = |turns: &Vec<Turn>| Excerpt {
            run: turns[0].place.0,
            focus: turns.iter().rev().map(|turn| turn.place.1).collect(),
        };
        Shown {
            evidence: self.dialogues.iter().map(excerpt).collect(),
            ..self.shown
        }
    }

    pub fn pass(self) -> Judgement {
        self.pass_with(None)
    }

    pub fn pass_with(self, remark: Option<String>) -> Judgement {
        Ok(Finding::Pass {
            seen: self.unmarked().shown(),
            remark,
        })
    }

    pub fn fail(self) -> Judgement {
        Ok(Finding::Fail(self.shown()))
    }

    /// The feature is not there at all.
    pub fn absent(self) -> Judgement {
        Ok(Finding::NotOffered(self.shown()))
    }

    pub fn doubt(self) -> Judgement {
        Ok(Finding::Unknown(Why::Words, self.shown()))
    }

    /// A failure if we are sure, and else a doubt for this reason.
    pub fn fail_if(mut self, is_sure: bool, but: &str) -> Judgement {
        if is_sure {
            return self.fail();
        }
        self.shown.reason += &format!("; but {but}");
        self.doubt()
    }

    pub fn lacks(self, need: Need) -> Finding {
        Finding::Unknown(Why::Lacks(need), self.shown())
    }
}

impl Finding {
    pub fn unknown(why: Why, reason: impl Into<String>) -> Self {
        Self::Unknown(why, Shown::new(reason))
    }

    pub fn lacks(need: Need, reason: impl Into<String>) -> Self {
        Self::unknown(Why::Lacks(need), reason)
    }

    /// A verdict on the source, which needs no play.
    pub fn of_source(is_kept: bool, reason: impl Into<String>, remark: Option<String>) -> Self {
        let seen = Shown::new(reason);
        if is_kept {
            Self::Pass { seen, remark }
        } else {
            Self::Fail(seen)
        }
    }

    pub fn of_compiler(reason: String) -> Self {
        Self::Fail(Shown {
            culprit: Culprit::Compiler,
            ..Shown::new(reason)
        })
    }

    pub fn blocked(cause: CheckId) -> Self {
        Self::Blocked(cause.name().into())
    }

    /// The same, with its reason put as `change` says.
    pub fn reworded(mut self, change: impl FnOnce(&str) -> String) -> Self {
        if let Self::Pass { seen: shown, .. } | Self::Fail(shown) | Self::Unknown(_, shown) =
            &mut self
        {
            shown.reason = change(&shown.reason);
        }
        self
    }

    /// A failure from play becomes a doubt, for this reason.
    pub fn doubted(self, but: &str) -> Self {
        match self {
            Self::Fail(shown) if !shown.evidence.is_empty() => {
                Self::Unknown(Why::Words, shown).reworded(|reason| format!("{reason}; but {but}"))
            }
            other => other,
        }
    }

    /// A pass with no remark.
    pub fn is_clean_pass(&self) -> bool {
        matches!(self, Self::Pass { remark: None, .. })
    }

    pub fn is_pass(&self) -> bool {
        matches!(self, Self::Pass { .. })
    }

    pub fn is_fail(&self) -> bool {
        matches!(self, Self::Fail(_))
    }

    pub fn shown(&self) -> Option<&Shown> {
        match self {
            Self::Pass { seen: shown, .. }
            | Self::Fail(shown)
            | Self::Unknown(_, shown)
            | Self::NotOffered(shown) => Some(shown),
            Self::Blocked(_) | Self::NotApplicable => None,
        }
    }
}
