//! What words can cost, what they only put in doubt, and what they leave alone.

use super::fake::{ENGLISH, Fake, Wording};

fn saying(words: Wording) -> Fake {
    Fake {
        words,
        limit: Some(4),
        ..Fake::default()
    }
}

#[test]
fn a_hints_words_are_read_with_care() {
    for (low, high, fields, finding) in [
        (
            "Too high",
            "Too low",
            "",
            "fail: the secret was higher than 2",
        ),
        ("Zib", "Zob", "", "unknown"),
        (
            "Zib",
            "Zob",
            r#"words: (higher: ["zib"], lower: ["zob"])"#,
            "pass",
        ),
        (
            "Zib",
            "Zob",
            r#"words: (higher: ["zob"], lower: ["zib"])"#,
            "fail",
        ),
        ("That is less", "That is more", "", "pass"),
        ("Less!", "Greater!", "", "pass"),
        ("Smaller number", "Greater number", "", "pass"),
        ("Lower number please", "Higher number please", "", "fail"),
        ("Lower!", "Higher!", "", "fail"),
        ("It's lower", "It's higher", "", "fail"),
        ("The number is lower", "The number is higher", "", "unknown"),
        (
            "The number is lower than that",
            "The number is higher than that",
            "",
            "fail",
        ),
        (
            "The number is lower zib",
            "The number is higher zib",
            "",
            "unknown",
        ),
        ("Too low", "Zob", "", "pass"),
        (
            "Too low",
            "Try a smaller number greater than that",
            "",
            "unknown",
        ),
    ] {
        saying(Wording {
            low,
            high,
            ..ENGLISH
        })
        .is("hint-direction", fields, finding);
    }
}

#[test]
fn a_count_is_judged_in_any_words_and_absent_only_if_no_number_could_be_one() {
    for (win, faults, finding) in [
        ("Zab {n} zub", vec![], "pass"),
        ("Zab {n} zub", vec!["miscounts"], "unknown"),
        (
            "Correct in {n} tries",
            vec!["miscounts"],
            "fail: the win took 2 guesses, but it says 1",
        ),
        ("Correct, {s}! Score 90", vec![], "absent"),
    ] {
        Fake {
            faults,
            ..saying(Wording { win, ..ENGLISH })
        }
        .is("guess-count", "", finding);
    }
}

#[test]
fn a_number_is_seen_with_no_space_before_it() {
    let game = saying(Wording {
        win: "Zab{n} zub",
        loss: "You lose, it was{s}",
        ..ENGLISH
    });
    game.is("guess-count", "", "pass");
    game.is("loss-shows-secret", "", "pass");
}

#[test]
fn the_limit_is_the_one_announced_or_required() {
    let limited = saying(ENGLISH);
    limited.is(
        "guess-limit",
        "game: (guesses: Exactly(5))",
        "fail: the limit is given as 5",
    );
    limited.is(
        "guess-limit",
        "game: (guesses: Unlimited)",
        "fail: there should be no limit",
    );
    for (banner, finding) in [
        ("You have 9 tries", "fail"),
        ("Within 5 tries for a bonus", "absent"),
    ] {
        Fake {
            limit: None,
            ..saying(Wording { banner, ..ENGLISH })
        }
        .is("guess-limit", "", finding);
    }
    let unknown = Wording {
        banner: "Zeb 7 zab",
        prompt: "Zub: ",
        low: "Zib",
        high: "Zob",
        win: "Blix",
        ..ENGLISH
    };
    Fake {
        limit: None,
        ..saying(unknown)
    }
    .is("guess-limit", "", "unknown");
}

#[test]
fn a_loss_is_told_truly_and_tone_costs_nothing() {
    for (loss, finding) in [
        (
            "You lose. The number was 4",
            "fail: it says that the secret was 4, but it was 36",
        ),
        ("Correct, in {n} tries!", "fail: every guess was wrong"),
        ("Congratulations on trying", "pass"),
        ("You lose. Correct!", "unknown"),
        ("", "absent: the guesses ran out, but it does not say so"),
    ] {
        saying(Wording { loss, ..ENGLISH }).is("loss-ending", "", finding);
    }
    saying(Wording {
        win: "You defeated me",
        ..ENGLISH
    })
    .is("win-ending", "", "pass");
    Fake::default().is("win-ending", "", "absent");
}

#[test]
fn a_range_that_is_only_presumed_costs_nothing() {
    for (banner, finding) in [
        ("From 1 to 100", "fail"),
        ("Zab 1 zub 100", "unknown"),
        ("Hello", "absent"),
    ] {
        Fake {
            faults: vec!["from 0"],
            ..saying(Wording { banner, ..ENGLISH })
        }
        .is("secret-in-range", "", finding);
    }
}

#[test]
fn a_printed_number_gives_the_secret_away_only_if_it_follows_it() {
    saying(Wording {
        banner: "Route 36, from 1 to 100",
        ..ENGLISH
    })
    .is("secret-hidden", "", "pass");
}

#[test]
fn an_offer_fails_only_on_answers_that_it_spells_out() {
    for (offer, finding) in [
        (
            "Play again? (y/n) ",
            "fail: we asked for another game, but the program ended",
        ),
        ("Zab? ", "unknown"),
    ] {
        Fake {
            offers: true,
            faults: vec!["yes is no"],
            ..saying(Wording { offer, ..ENGLISH })
        }
        .is("play-again", "", finding);
    }
}

#[test]
fn an_offer_is_answered_with_its_key_and_not_its_gloss() {
    let offer = "Хотите сыграть ещё раз? (y - да, n - нет): ";
    Fake {
        offers: true,
        ..saying(Wording { offer, ..ENGLISH })
    }
    .is("play-again", "", "pass");
}

#[test]
fn a_question_beside_the_offer_needs_no_person() {
    for aside in ["asks before", "asks after"] {
        let game = |fault| Fake {
            offers: true,
            faults: vec![aside, fault],
            ..Fake::default()
        };
        game("").is("play-again", "", "pass");
        game("").is("fresh-start", "", "pass");
        game("same secret").is("fresh-start", "", "fail");
        game("no is yes").is("play-again", "", "fail");
    }
    // What was declined may have been the offer, in words that we do not know.
    Fake {
        offers: true,
        faults: vec!["asks before", "yes is no"],
        ..saying(Wording {
            offer: "Zab ",
            ..ENGLISH
        })
    }
    .is("play-again", "", "unknown");
}

#[test]
fn a_question_that_leads_on_either_way_may_be_no_offer() {
    for (offer, order, finding) in [
        ("Play again? (y/n) ", "draws early", "fail"),
        ("Zab? (y/n) ", "draws early", "unknown"),
        ("Zab? (y/n) ", "", "fail"),
    ] {
        Fake {
            offers: true,
            faults: vec!["no is yes", order],
            ..saying(Wording { offer, ..ENGLISH })
        }
        .is("play-again", "", finding);
    }
}

#[test]
fn words_do_not_decide_what_an_experiment_can() {
    let gloomy = Wording {
        low: "Better luck next time",
        high: "Better luck next time",
        ..ENGLISH
    };
    saying(gloomy).is("guess-limit", "", "pass");
    let named = Wording {
        banner: "De 1 à 100",
        prompt: "Un nombre : ",
        ..ENGLISH
    };
    saying(named).is("winning", "", "pass");
}

#[test]
fn another_game_may_start_with_a_question_that_looks_like_the_offer() {
    let words = Wording {
        offer: "Play again?\ny/n: ",
        ..ENGLISH
    };
    let opening = &[("Read the rules?\ny/n: ", None)];
    Fake {
        opening,
        offers: true,
        faults: vec!["opens again"],
        ..saying(words)
    }
    .is("play-again", "", "pass");
}

#[test]
fn one_side_with_no_hint_is_a_fault() {
    saying(Wording {
        high: "",
        ..ENGLISH
    })
    .is("hints-consistent", "", "fail: 99 was wrong and got no hint");
}

#[test]
fn a_remainder_that_wraps_round_just_as_scaling_would_stand_still_is_caught() {
    Fake {
        draw: (1 << 31, false),
        faults: vec!["never 99"],
        ..Fake::default()
    }
    .is("secret-in-range", "", "fail");
}

#[test]
fn a_game_is_played_in_its_own_range_and_loses_only_that() {
    let range = "game: (range: Between(1, 10))";
    Fake::default().is(
        "secret-in-range",
        range,
        "fail: the secret should be from 1 to 10",
    );
    Fake::default().is("hints-consistent", range, "pass");
}

#[test]
fn a_first_line_that_asks_nothing_may_be_a_greeting() {
    for (banner, finding) in [
        ("Welcome to my game", "unknown"),
        ("Guess my number", "absent"),
    ] {
        Fake {
            limit: None,
            ..saying(Wording {
                banner,
                prompt: "",
                ..ENGLISH
            })
        }
        .is("greeting", "", finding);
    }
}

#[test]
fn a_goodbye_may_come_before_the_offer() {
    for (win, finding) in [
        ("Correct!\nThanks for playing.", "pass"),
        ("Correct!\nWhat a game.", "absent"),
    ] {
        Fake {
            offers: true,
            ..saying(Wording { win, ..ENGLISH })
        }
        .is("goodbye", "", finding);
    }
}

#[test]
fn a_game_that_tells_of_a_loss_at_each_miss_still_has_its_guesses() {
    let told = saying(Wording {
        low: "Too low\nOut of tries. The number was {s}.",
        high: "Too high\nOut of tries. The number was {s}.",
        ..ENGLISH
    });
    told.is("guess-limit", "", "pass");
    told.is("secret-hidden", "", "fail");
}

#[test]
fn a_lucky_first_guess_does_not_make_the_prompt_a_pause() {
    let prompt = "Your answer (press Enter to leave): ";
    Fake {
        faults: vec!["2 at first"],
        ..saying(Wording { prompt, ..ENGLISH })
    }
    .is("guess-limit", "", "pass");
}

#[test]
fn a_picture_may_tell_of_a_win() {
    saying(Wording {
        win: " _  _\n|_||_|\n| \\|  ",
        ..ENGLISH
    })
    .is("winning", "", "pass");
}

#[test]
fn one_of_the_two_hints_may_give_the_secret_away() {
    saying(Wording {
        high: "Too high for {s}",
        ..ENGLISH
    })
    .is("secret-hidden", "", "fail");
}

#[test]
fn a_win_on_the_first_guess_ends_the_game_too() {
    Fake {
        faults: vec!["first goes on"],
        ..Fake::default()
    }
    .is("winning", "", "fail: after a win on the first guess");
}

#[test]
fn the_chosen_levels_own_line_announces_its_limit() {
    for (opening, finding) in [
        (
            &[("easy - 4 guesses\nhard - 2 guesses\nLevel: ", Some("easy"))],
            "pass",
        ),
        (
            &[("1. Guess the number\n2. Quit\nChoice: ", Some("1"))],
            "absent",
        ),
        (
            &[("easy - 6 guesses\nhard - 4 guesses\nLevel: ", Some("easy"))],
            "fail: the limit is given as 6",
        ),
    ] {
        Fake {
            opening,
            faults: vec!["untold limit"],
            ..saying(ENGLISH)
        }
        .is("guess-limit", "", finding);
    }
}

#[test]
fn a_plural_in_brackets_is_one_word() {
    saying(Wording {
        win: "Correct, with {s} attempt(s) remaining",
        ..ENGLISH
    })
    .is("guess-count", "", "absent");
}

#[test]
fn a_menu_that_ends_in_the_guess_prompts_words_is_no_game_that_goes_on() {
    let opening = &[("1. Easy\n2. Quit\nYour guess: ", Some("1"))];
    Fake {
        opening,
        faults: vec!["never stops", "opens again"],
        ..saying(ENGLISH)
    }
    .is("winning", "", "pass");
}

#[test]
fn a_last_chance_that_was_never_announced_costs_only_the_limit() {
    let fake = Fake {
        faults: vec!["two more", "last loses"],
        ..saying(ENGLISH)
    };
    let findings =
        fake.findings(r#"(version: 3, title: "", points: {"guess-limit": 1, "win-ending": 1})"#);
    assert_eq!(findings[1].blocker(), Some("guess-limit"));
}

#[test]
fn a_range_in_brackets_is_answered_with_a_number() {
    Fake {
        opening: &[("Level (3-7): ", Some("3"))],
        ..saying(ENGLISH)
    }
    .is("winning", "", "pass");
}
