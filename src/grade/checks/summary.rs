//! The three figures at the end: games played, games won, and the percentage.

use super::{Exam, Id, replay};
use crate::grade::halt::{Finding, Halt, Kind};
use crate::grade::marks::Piece;
use crate::grade::pattern::re;
use crate::grade::player::{After, along};
use crate::grade::read::figures;

/// Sessions to play; `true` is a win. No figure of the first equals another.
const SESSIONS: [&[bool]; 3] = [&[true, false, true], &[false, false], &[true]];

#[derive(Clone, Debug)]
pub struct Summary {
    played: i64,
    won: i64,
    /// All that was printed once we had declined another game.
    text: String,
    evidence: Vec<Piece>,
}

fn summaries<'a>(exam: &'a Exam<'_>) -> Result<&'a [Summary], Halt> {
    let play_all = || {
        // What is broken elsewhere is left out, so that the figures can still be judged.
        let can_lose = exam.passed(Id::GiveUp);
        let most = match exam.rubric.game.max_games {
            _ if exam.failed(Id::PlayAgain)
                || exam.failed(Id::FreshStart)
                || exam.failed(Id::MaxGames) =>
            {
                1
            }
            most => most.map_or(usize::MAX, usize::from),
        };
        let sessions = SESSIONS
            .iter()
            .map(|wins| wins.iter().take(most).map(|&win| win || !can_lose));
        sessions
            .map(|wins| play(exam, &wins.collect::<Vec<_>>()))
            .collect()
    };
    exam.summaries
        .get_or_init(play_all)
        .as_deref()
        .map_err(Halt::clone)
}

fn play(exam: &Exam<'_>, wins: &[bool]) -> Result<Summary, Halt> {
    let player = exam.player()?;
    let mut sitting =
        player.sit_for(&[34, 42, 77].map(|percent| along(player.bounds(), percent)))?;
    for (game, &win) in wins.iter().enumerate() {
        if game != 0 {
            replay::play_on(&mut sitting)?;
        }
        if !win {
            sitting
                .talk
                .say(&exam.rubric.game.give_up.unwrap_or_default().to_string())?;
        } else if sitting.finish()?.secret().is_none() {
            return Err(Halt::unjudged("we could not win a game"));
        }
    }
    let mut from = sitting.talk.log.latest();
    if sitting.settle()? == After::OffersAnother {
        from = sitting.talk.log.latest() + 1;
        // A crash here shows as a figure that is missing.
        match sitting.answer_offer(false).and_then(|()| sitting.settle()) {
            Err(halt) if halt.kind == Kind::Unjudged => return Err(halt),
            _ => {}
        }
    }
    let log = &sitting.talk.log;
    let text = log.text(from..=log.latest());
    Ok(Summary {
        played: wins.len() as i64,
        won: wins.iter().filter(|&&win| win).count() as i64,
        text: text.split("Traceback").next().unwrap_or_default().into(),
        evidence: log.evidence(&[]),
    })
}

impl Summary {
    fn fail(&self, expected: String) -> Halt {
        let Self { played, won, .. } = self;
        let reason =
            format!("after {played} games with {won} won, the summary should give {expected}");
        Halt::fail(reason).showing(self.evidence.clone())
    }

    /// Whether `figure` is given: next to its label if that has one, or else anywhere.
    fn gives(&self, figure: i64, label: &regex_lite::Regex) -> bool {
        let text = re!(r"-?[\d.]+\s*%").replace_all(&self.text, "");
        let labelled = label
            .captures_iter(&text)
            .filter_map(|found| found.get(1).or(found.get(2))?.as_str().parse().ok());
        let labelled: Vec<i64> = labelled.collect();
        if labelled.is_empty() {
            figures::integers(&text)
        } else {
            labelled
        }
        .contains(&figure)
    }
}

pub fn played(exam: &Exam<'_>) -> Finding {
    let label = re!(r"(?i)\bplayed[ \t.:=]*(\d+)|(\d+) (?:games? |game\(s\) )?played");
    match summaries(exam)?
        .iter()
        .find(|summary| !summary.gives(summary.played, label))
    {
        Some(wrong) => Err(wrong.fail(format!("{} as the number played", wrong.played))),
        None => Ok("it was right each time".into()),
    }
}

pub fn won(exam: &Exam<'_>) -> Finding {
    let label =
        re!(r"(?i)\b(?:won|wins)[ \t.:=]*(\d+)|(\d+) (?:games? |game\(s\) )?(?:won|wins?)\b");
    // "You won none" has no figure to find.
    let right = |summary: &&Summary| {
        summary.gives(summary.won, label)
            || (summary.won == 0 && re!(r"(?i)\b(none|no|any|zero)\b").is_match(&summary.text))
    };
    match summaries(exam)?.iter().find(|summary| !right(summary)) {
        Some(wrong) => Err(wrong.fail(format!("{} as the number won", wrong.won))),
        None => Ok("it was right each time".into()),
    }
}

pub fn percent(exam: &Exam<'_>) -> Finding {
    for summary in summaries(exam)? {
        let share = |won: i64, played: i64| 100.0 * won as f64 / played as f64;
        let truth = share(summary.won, summary.played);
        let mut accepted = vec![truth];
        if exam.failed(Id::SummaryPlayed) || exam.failed(Id::SummaryWon) {
            // The right sum done on a wrong figure is no second fault.
            let shown = figures::integers(&summary.text);
            accepted.extend(
                shown
                    .iter()
                    .flat_map(|&won| shown.iter().map(move |&played| share(won, played))),
            );
        }
        // Right to as many decimals as are shown, up to the five that a float holds.
        let is_right = |numeral: &str| {
            let decimals = numeral
                .split_once('.')
                .map_or(0, |(_, decimals)| decimals.len().min(4));
            let slack = 0.500_001 * 0.1_f64.powi(decimals as i32);
            numeral
                .parse()
                .is_ok_and(|shown: f64| accepted.iter().any(|right| (shown - right).abs() <= slack))
        };
        let marked = re!(r"(?i)(\S+)\s*(?:%|percent\b)").captures(&summary.text);
        let text = marked.as_ref().map(|found| &found[1]).filter(|text| {
            text.contains(|c: char| c.is_ascii_digit()) || text.to_lowercase().contains("nan")
        });
        if !figures::numerals(text.unwrap_or(&summary.text))
            .into_iter()
            .any(is_right)
        {
            return Err(summary.fail(format!("{truth:.1}%")));
        }
    }
    Ok("it was right each time".into())
}
