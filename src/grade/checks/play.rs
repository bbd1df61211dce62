//! The basics: it runs, and its hints hold together and point the right way.

use guess_cli::game::Hint;

use super::survey::is_exact_win;
use super::{Exam, Id};
use crate::grade::halt::{Finding, Halt, Kind};
use crate::grade::player::Game;
use crate::grade::read;

const TEACH: &str = "a rubric can teach them under `words`";

/// Any crash in ordinary play is filed under this check, whichever check meets it.
pub fn runs(exam: &Exam<'_>) -> Finding {
    match exam.survey() {
        Err(halt) if matches!(halt.kind, Kind::FailOf(Id::Runs) | Kind::Unjudged) => Err(halt),
        _ => Ok("it ran".into()),
    }
}

pub fn hints_consistent(exam: &Exam<'_>) -> Finding {
    let (hints, survey) = (&exam.player()?.hints, exam.survey()?);
    if !hints.exist() {
        return without_hints(exam);
    }
    // Where the secret can win, hints that leave no number between them are false too.
    let least_gap = if survey.games.iter().any(is_exact_win) {
        2
    } else {
        1
    };
    let contradiction = |game: &Game| {
        let (floor, ceiling) = game.floor().zip(game.ceiling())?;
        let (low, high) = (floor.guess, ceiling.guess);
        let reason =
            format!("no secret fits both hints: {low} was too low, but {high} was too high");
        (high - low < least_gap).then(|| game.fail_at([floor, ceiling], reason))
    };
    match survey.first_fault(contradiction) {
        Ok(()) => Ok("the hints of each game fitted one secret".into()),
        Err(halt) if hints.are_sure() => Err(halt),
        Err(halt) => {
            let reason = format!(
                "the hints seem not to fit one secret, but we do not know their words; {TEACH}"
            );
            Err(Halt::unjudged(reason).showing(halt.evidence))
        }
    }
}

/// Guesses at the two ends of the range got the same reply.
fn without_hints(exam: &Exam<'_>) -> Finding {
    let survey = exam.survey()?;
    survey.first_fault(|game| {
        read::direction(&read::clauses(game.last_reply()), &exam.rubric.words)?;
        let reason = "no number in the range wins, and all get the same hint";
        game.end
            .is_none()
            .then(|| game.fail(reason).of(Id::SecretInRange))
    })?;
    let owner = if exam.has(Id::HintThreshold) {
        Id::HintThreshold
    } else {
        Id::HintsConsistent
    };
    // Only a win after some misses shows that our numbers were taken as guesses.
    let halt = match survey.wins().find(|game| game.moves.len() > 2) {
        Some(_) => Halt::fail("guesses that are too low and too high get the same reply").of(owner),
        None => Halt::unjudged(format!("we could not tell its replies apart; {TEACH}")),
    };
    Err(halt.showing(exam.player()?.hints.example.evidence(&[])))
}

pub fn hint_direction(exam: &Exam<'_>) -> Finding {
    let both = &exam.player()?.hints.said;
    let doubtful = both.iter().filter(|said| said.words != Some(said.truth));
    let Some(said) = doubtful.max_by_key(|said| (said.words.is_some(), said.truth == Hint::Higher))
    else {
        return match both.len() {
            2 => Ok("both hints point the right way".into()),
            _ => Err(Halt::unjudged("we did not see both kinds of hint")),
        };
    };
    let truth = match said.truth {
        Hint::Higher => format!("the secret was higher than {}", said.guess),
        Hint::Lower => format!("the secret was lower than {}", said.guess),
    };
    let halt = match said.words {
        Some(_) => Halt::fail(format!("{truth}, but the hint says the opposite")),
        None => Halt::unjudged(format!(
            "{truth}, but we do not know the reply's words; {TEACH}"
        )),
    };
    Err(halt.showing(said.log.evidence(&[])))
}
