//! How many games the solution plays, and the answers that its offer of another takes.

use anyhow::Result;

use super::trial::{NONSENSE, Trial, in_both_cases, quoted};
use crate::grade::check::CheckId;
use crate::grade::record::Purpose;
use crate::grade::rubric::{Ending, Outcome, Place, Round, Test};

/// A solution that plays this many games is taken to have no most.
const MANY_GAMES: u8 = 12;
/// Words of the source that are tried, besides the usual ones.
const MOST_WORDS: usize = 8;

pub fn find_most_games(trial: &mut Trial<'_>) -> Result<()> {
    if trial.protocol().another_game.yes().is_none() {
        return Ok(());
    }
    let passes_with = |trial: &mut Trial<'_>, most| {
        trial.try_alone(|spec| {
            spec.terms.game.max_games = Some(most);
            spec.checks.insert(CheckId::MaxGames);
        })
    };
    passes_with(trial, MANY_GAMES)?;
    let runs = trial.record.runs_for(Purpose::Check(CheckId::MaxGames));
    let played = runs
        .flat_map(|(_, run)| &run.games)
        .filter(|game| game.winner().is_some())
        .count();
    // A game that we failed to win leaves the count in doubt, and the check unjudged.
    let played = u8::try_from(played).unwrap_or(MANY_GAMES);
    if (2..MANY_GAMES).contains(&played) && passes_with(trial, played)?.is_pass() {
        trial.spec.terms.game.max_games = Some(played);
    }
    Ok(())
}

pub fn find_rules(trial: &mut Trial<'_>) -> Result<()> {
    let offer = trial.protocol().offer().cloned();
    let Some(offer) = offer.filter(|_| trial.spec.checks.contains(&CheckId::PlayAgain)) else {
        return Ok(());
    };
    let game = Ending::Won(if trial.protocol().limit() == Some(1) {
        1
    } else {
        2
    });
    let test = Test::Sessions(vec![vec![
        Round {
            game,
            shows: Vec::new()
        };
        3
    ]]);
    if trial.spec.terms.game.max_games.is_none() && trial.try_test(test.clone())?.is_pass() {
        trial.add_rule(
            "third-game",
            "Another game is offered after the second too.".into(),
            test,
        );
    }
    let mut words = trial.solution.words();
    let compared = trial.solution.compared_words();
    words.retain(|word| {
        compared.contains(word) || word.chars().count() <= 4 && *word == word.to_lowercase()
    });
    words.truncate(MOST_WORDS);
    let place = &Place::Offer;
    for (name, does, outcome, known, usual) in [
        (
            "play-again-answers",
            "starts another game",
            Outcome::PlaysAgain,
            &offer.yes,
            ["y", "yes", "yeah"],
        ),
        (
            "stop-answers",
            "ends the program",
            Outcome::Ends,
            &offer.no,
            ["n", "no", "nope"],
        ),
    ] {
        let tried = known
            .yes()
            .cloned()
            .into_iter()
            .chain(usual.map(String::from))
            .chain(words.clone());
        let found = trial.alone_leading_to(
            place,
            tried.map(|word| word.to_lowercase()).chain(words.clone()),
            outcome,
        )?;
        let found = trial.leading_to(place, in_both_cases(found), outcome)?;
        // One answer alone is `play-again`'s business.
        if found.len() > 1 {
            let rule = format!("After a game, {} {does}.", quoted(&found));
            trial.add_extra(name, rule, place, found, outcome);
        }
    }
    let refused = trial.leading_to(place, [NONSENSE.into()], Outcome::AskedAgain)?;
    let rule = "After a game, an answer that is neither yes nor no is asked for again.".into();
    trial.add_extra(
        "offer-asked-again",
        rule,
        place,
        refused,
        Outcome::AskedAgain,
    );
    Ok(())
}
