//! How many games the solution plays, and the answers that its offer of another takes.

use anyhow::Result;

use super::trial::{NONSENSE, Trial, in_both_cases, quoted};
use crate::grade::check::CheckId;
use crate::grade::judge;
use crate::grade::rubric::{Ending, Outcome, Place, Round, Test};

/// A solution that plays this many games is taken to have no most.
const MANY_GAMES: u8 = 12;
/// Words of the source that are tried, besides the usual ones.
const MOST_WORDS: usize = 8;

pub fn find_most_games(trial: &mut Trial<'_>) -> Result<()> {
    let played =
        judge::wins_in_a_row(trial.game(), MANY_GAMES.into()).map_or(0, |(played, _)| played as u8);
    trial.spec.terms.game.max_games =
        Some(played).filter(|played| (2..MANY_GAMES).contains(played));
    Ok(())
}

pub fn find_rules(trial: &mut Trial<'_>) -> Result<()> {
    let offer = trial.game().sequel()?.offer().map(|offer| {
        [&offer.yes, &offer.no].map(|reply| Some(reply.as_ref().ok()?.typed().to_owned()))
    });
    let Some([yes, no]) = offer.filter(|_| trial.spec.requires(CheckId::PlayAgain)) else {
        return Ok(());
    };
    let game = Ending::Won(if trial.game().chances() == Some(1) {
        1
    } else {
        2
    });
    let test = Test::Sessions(vec![vec![Round::from(game); 3]]);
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
            yes,
            ["y", "yes", "yeah"],
        ),
        (
            "stop-answers",
            "ends the program",
            Outcome::Ends,
            no,
            ["n", "no", "nope"],
        ),
    ] {
        let tried = known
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
