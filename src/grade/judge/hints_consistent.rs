use super::case::{Case, TEACH};
use super::distance::{self, Distance};
use super::finding::{Finding, Need, Shown, shown};
use crate::grade::check::CheckId;
use crate::grade::read::{self, figures};
use crate::grade::record::{Hint, Played, Probe};

/// Fails if there are no hints, if no one secret fits a game's hints, or if the secret itself gets one.
pub fn judge(case: &Case<'_>) -> Finding {
    let (hints, games) = (&case.protocol().hints, case.plain_games());
    if !hints.exist() {
        return match distance::hints(case) {
            Some(Ok(Distance { seen, .. })) => seen.pass(),
            Some(Err(doubt)) => doubt.unread(),
            None => without_hints(case, &games),
        };
    }
    // Where the secret can win, hints that leave no number between them are false too.
    let can_win = case
        .wins()
        .iter()
        .any(|game| game.clues().cornered().is_some());
    let mut faults = games
        .iter()
        .filter_map(|&game| contradiction(game, can_win));
    let fault = faults
        .next()
        .or_else(|| games.iter().find_map(|&game| false_hint(case, game)));
    match (fault, games.iter().rfind(|game| game.unhinted().is_some())) {
        (Some(fault), _) if hints.are_sure() => fault.fail(),
        (Some(fault), _) => {
            let reason = format!(
                "the hints seem not to fit one secret, but we do not know their words; {TEACH}"
            );
            Shown { reason, ..fault }.unread()
        }
        (None, Some(&game)) => shown("the hints of each game fitted one secret")
            .by_game(game)
            .pass(),
        (None, None) => shown(format!(
            "we could not read its hints in a whole game; {TEACH}"
        ))
        .unread(),
    }
}

fn contradiction(game: Played<'_>, can_win: bool) -> Option<Shown> {
    let clues = game.clues();
    let (floor, ceiling) = clues.floor.zip(clues.ceiling)?;
    let (low, high) = (floor.guess, ceiling.guess);
    let reason = format!("no secret fits both hints: {low} was too low, but {high} was too high");
    (high - low < 1 + i64::from(can_win)).then(|| shown(reason).by_moves(game, [floor, ceiling]))
}

/// A hint that the secret, known from other games of the same setup, belies.
fn false_hint(case: &Case<'_>, game: Played<'_>) -> Option<Shown> {
    let secret = game.secret?;
    let is_false = |guess: i64, hint| guess != secret && (hint == Hint::Higher) != (guess < secret);
    if let Some(&step) = game
        .moves
        .iter()
        .find(|step| step.hint.is_some_and(|hint| is_false(step.guess, hint)))
    {
        let way = if step.guess < secret { "high" } else { "low" };
        return Some(
            shown(format!(
                "the secret was {secret}, but {} was too {way}",
                step.guess
            ))
            .by_moves(game, [step]),
        );
    }
    let (ending, hints) = (case.ending(game), &case.protocol().hints);
    let mut hinted = hints
        .known
        .iter()
        .filter(|(_, hint)| hint.is_some())
        .map(|(reply, _)| {
            reply
                .iter()
                .filter(|clause| !hints.constant.contains(*clause))
                .cloned()
                .collect::<Vec<_>>()
        });
    let is_hinted = hinted.any(|hint| {
        (read::direction(&hint, &case.spec.words).is_some()
            || !hint.is_empty() && hints.known.len() == 2)
            && hint.iter().all(|clause| ending.clauses.contains(clause))
    });
    let reason = format!("{secret} was right, but it got a hint as well as the win");
    (game.winner() == Some(secret) && (ending.praises || ending.is_like_a_win) && is_hinted)
        .then(|| shown(reason).by_game(game))
}

/// What else than words may tell a guess that is too low from one that is too high.
fn wordless_hint(case: &Case<'_>) -> Option<&'static str> {
    let probes = &case.protocol().hints.probes;
    let reply = |probe: &Probe| &case.record.runs[probe.run].exchanges[probe.at];
    let others = |probe: &Probe| {
        let mut numbers = figures::integers(&reply(probe).printed);
        numbers.retain(|number| probes.iter().all(|probe| probe.guess != *number));
        numbers
    };
    let differ = |one: &Probe| {
        probes.iter().any(|other| {
            other.at == one.at && other.truth != one.truth && others(other) != others(one)
        })
    };
    if probes.iter().any(|probe| reply(probe).is_coloured) {
        Some("colours")
    } else {
        // A game of one guess, or a secret for each, may tell a secret that differs.
        let is_one_game = !case.protocol().redraws() && case.protocol().limit() != Some(1);
        (is_one_game && probes.iter().any(differ)).then_some("numbers")
    }
}

/// Guesses at the two ends of the range got the same reply.
fn without_hints(case: &Case<'_>, games: &[Played<'_>]) -> Finding {
    let hints = &case.protocol().hints;
    let example = |shown: Shown| {
        hints
            .probes
            .iter()
            .take(2)
            .fold(shown, |shown, probe| shown.at(probe.run, [probe.at]))
    };
    // Only a win or the words of a loss, and a miss that is no win, show that our numbers were taken as guesses.
    let is_lost =
        |&game: &Played<'_>| case.protocol().opening.is_sure && case.ending(game).consoles;
    let is_played = (!case.wins().is_empty() || games.iter().any(is_lost))
        && games
            .iter()
            .any(|game| game.winner().is_none() || game.moves.len() > 1);
    if !is_played || hints.known.len() > 1 && !case.record.is_readable() {
        example(shown(format!(
            "we could not tell its replies apart; {TEACH}"
        )))
        .unread()
    } else if let Some(how) = wordless_hint(case) {
        example(shown(format!(
            "its replies have the same words, but their {how} may be the hint"
        )))
        .unread()
    } else if case.asks(CheckId::HintThreshold) {
        shown("we found no hints").lacks(Need::Hints)
    } else {
        example(shown(
            "guesses that are too low and too high get the same reply",
        ))
        .fail()
    }
}
