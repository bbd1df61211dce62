//! Several games in a run: the offer, the fresh start, the summary and the leaderboard.

use super::sketch::{Sketch, game};
use crate::grade::check::CheckId;
use crate::grade::record::{AnotherGame, Observed, Offer, Purpose};

#[test]
fn an_offer_fails_only_on_answers_that_it_spells_out() {
    let offered = |script, change: fn(&mut Offer)| {
        Sketch::new()
            .offering()
            .run(Purpose::Offer, 36, script)
            .with(|protocol| {
                if let Observed::Yes(AnotherGame::Offered(offer)) = &mut protocol.another_game {
                    change(offer);
                }
            })
    };
    offered("36 Correct? | n:n Bye$", |_| {}).is("play-again", "pass");
    offered("36 Correct? | y:y Bye$", |offer| {
        offer.yes = Observed::No(0)
    })
    .is(
        "play-again",
        "fail: we asked for another game, but the program ended",
    );
    offered("36 Correct? | n:n", |offer| offer.no = Observed::No(0)).is(
        "play-again",
        "fail: we declined another game, but one began",
    );
    offered("36 Correct? | y:y Bye$", |offer| {
        (offer.yes, offer.is_understood) = (Observed::No(0), false)
    })
    .is("play-again", "unknown");
}

#[test]
fn no_offer_takes_a_run_that_shows_it() {
    let after = |script| {
        Sketch::new()
            .rubric(r#"optional: ["play-again"]"#)
            .run(Purpose::Offer, 36, script)
    };
    after("36 Correct$")
        .with(|protocol| protocol.another_game = Observed::No(0))
        .is("play-again", "not offered");
    after("36 Correct?").is("play-again", "unknown");
}

#[test]
fn a_second_game_has_its_own_secret_and_count() {
    let seconds = |second: &str, runs| {
        let sketch = game(36, "35 Too low | 36 Correct, in 2 tries?").offering();
        let script =
            format!("35 Too low | 36 Correct, in 2 tries? | y:y | 35 Too low | {second} tries?");
        (0..runs).fold(sketch, |sketch, _| {
            sketch.scenario(CheckId::FreshStart, 36, &script)
        })
    };
    seconds("50 Correct, in 2", 1).is("fresh-start", "pass");
    seconds("50 Correct, in 4", 1).is(
        "fresh-start",
        "fail: the second game took 2 guesses, but it counted 4",
    );
    seconds("36 Correct, in 2", 1).is("fresh-start", "unknown");
    seconds("36 Correct, in 2", 5).is(
        "fresh-start",
        "fail: the second game had the first one's secret",
    );
}

#[test]
fn the_most_games_can_be_played_and_no_more() {
    let two = |script| {
        Sketch::new()
            .offering()
            .rubric("game: (max_games: 2)")
            .scenario(CheckId::MaxGames, 36, script)
    };
    two("36 Correct? | y:y | 50 Correct$").is("max-games", "pass");
    two("36 Correct? | y:y | 50 Correct? | y:y | 9 Too low")
        .is("max-games", "fail: at most 2 games");
    two("36 Correct$").is(
        "max-games",
        "fail: 2 games are allowed, but it stopped after 1",
    );
}

#[test]
fn each_figure_of_the_summary_is_judged_apart() {
    let ids = ["summary-played", "summary-won", "summary-percent"];
    let verdicts = |summary: &str| {
        let script =
            format!("36 Correct? | y:y | g:-1 Quitter? | y:y | 50 Correct? | n:n {summary}$");
        let sketch = Sketch::new()
            .offering()
            .scenario(CheckId::SummaryPlayed, 36, &script);
        ids.map(|id| sketch.among(&ids, id)[..4].to_owned())
    };
    assert_eq!(verdicts("You played 3 and won 2: 66.7%"), ["pass"; 3]);
    assert_eq!(
        verdicts("You played 4 and won 2: 50%"),
        ["fail", "pass", "pass"]
    );
    assert_eq!(
        verdicts("You played 3 and won 1: 33%"),
        ["pass", "fail", "pass"]
    );
    assert_eq!(
        verdicts("You played 3 and won 2: 66.6%"),
        ["pass", "pass", "fail"]
    );
}

#[test]
fn the_leaderboard_survives_is_in_order_and_marks_the_player() {
    let ids = ["scores-survive", "ranking", "tag"];
    let verdicts = |last: &str| {
        let win = |misses: usize, table: &str| {
            format!("{} 50 Correct\n{table}\n", "9 Too low |".repeat(misses))
        };
        let boot = |first, second| format!("{first} | {second}");
        let mut sketch = Sketch::new()
            .scenario(
                CheckId::ScoresSurvive,
                0,
                &boot(win(1, "1. 2 you"), win(3, "1. 2\n2. 4 you")),
            )
            .scenario(
                CheckId::ScoresSurvive,
                0,
                &boot(win(0, "1. 1 you\n2. 2\n3. 4"), win(2, last)),
            );
        sketch.record.runs[1].setup.keeps_disk = true;
        ids.map(|id| sketch.among(&ids, id)[..4].to_owned())
    };
    assert_eq!(verdicts("1. 1\n2. 2\n3. 3 you\n4. 4"), ["pass"; 3]);
    assert_eq!(verdicts("1. 1\n2. 3 you"), ["fail", "pass", "pass"]);
    assert_eq!(
        verdicts("1. 4\n2. 3 you\n3. 2\n4. 1"),
        ["pass", "fail", "pass"]
    );
    assert_eq!(
        verdicts("1. 1 you\n2. 2\n3. 3\n4. 4"),
        ["pass", "pass", "fail"]
    );
}
