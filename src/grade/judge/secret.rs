//! Where the secret comes from, and whether it stays one.

use super::case::{Case, win};
use super::cause::Cause;
use super::finding::{Culprit, Finding, Judgement, Need, Why, seen};
use crate::grade::fit::{Game, Round};
use crate::grade::read::{self, menu};
use crate::grade::record::Setup;
use crate::grade::rubric::SECRET;

/// Even in a range of two, a fair secret repeats this often less than once in a million times.
const SEEDS: usize = 21;
/// In a range of over 21, that takes fewer.
const FEW_SEEDS: usize = 7;

/// Fails if the secret is the same under every seed. Example: C's `rand()` with no `srand`.
pub fn varies(game: &Game<'_>, case: &Case<'_>) -> Judgement {
    let find = |seed, aim| {
        game.find(game.deal(&Setup::seeded(seed), game.bounds())?, aim)
            .map(|found| found.deal)
    };
    let (first, mut same) = (find(0, None)?, 0);
    for seed in 1..SEEDS {
        let other = find(seed, first.secret)?;
        if other.secret != first.secret {
            return seen("two runs had different secrets", &first.start)
                .and(&other.start)
                .pass();
        }
        // A draw that decides the secret, and is itself the same each time, needs no more seeds than these.
        same += usize::from(
            game.secrets.die.is_some()
                && other.start.draws() == first.start.draws()
                && other.start.has_drawn(),
        );
        if same == FEW_SEEDS && game.bounds().width() > SEEDS as u64
            || first.secret.is_none() && seed == FEW_SEEDS
        {
            break;
        }
    }
    match (first.secret, &case.lab.shim_trouble) {
        (None, _) => Err(
            seen("a game tells too little about its secret", &first.start)
                .lacks(Need::Win)
                .into(),
        ),
        // With its own clock, runs in quick succession may fairly share a seed.
        (_, Some(trouble)) => Ok(Finding::unknown(
            Why::Machine,
            format!("the secret did not change, but {trouble}"),
        )),
        (Some(secret), None) => {
            let is_typed = first.start.path().iter().any(|turn| {
                turn.typed() == secret.to_string()
                    && turn
                        .before
                        .as_ref()
                        .is_some_and(|asked| menu::entries(&asked.text).is_empty())
            });
            let [mut first, mut other] = [first, find(1, Some(secret))?];
            game.win(&mut first, game.early(2))
                .and_then(|()| game.win(&mut other, game.early(2)))?;
            seen(
                format!("the secret was {secret} in every run"),
                first.last(),
            )
            .and(other.last())
            .unmarked()
            .blaming(Culprit::Secret {
                top: Some(game.bounds().max()),
            })
            .because_if(
                first.last().draws().is_empty() && !is_typed,
                Cause::Constant,
            )
            .because_if(
                !first.start.draws().is_empty() && first.start.draws() == other.start.draws(),
                Cause::Unseeded,
            )
            .fail_if(
                !is_typed,
                "we had typed that number, perhaps as a first player",
            )
        }
    }
}

/// Passes if it asks for the secret, and the number that was typed there is the one that wins.
/// Example: 61 is typed, and 62 wins.
pub fn typed(game: &Game<'_>, _: &Case<'_>) -> Judgement {
    if !game.opening.gives(SECRET) {
        return seen(
            "it asks for a guess without asking for the secret",
            &game.start,
        )
        .unmarked()
        .fail();
    }
    for won in [win(game, 0, 2)?, win(game, 1, 2)?] {
        // A question of the program's own may have been given a secret too.
        let steps = game
            .opening
            .steps
            .iter()
            .filter(|step| step.answer == SECRET);
        let typed: Vec<i64> = steps
            .filter_map(|step| {
                won.start
                    .path()
                    .get(step.asked.place.1 + 1)?
                    .typed()
                    .parse()
                    .ok()
            })
            .collect();
        if let (Some(first), Some(winner)) = (typed.first(), won.secret)
            && !typed.contains(&winner)
        {
            return seen(
                format!("{first} was typed as the secret, but {winner} won"),
                won.last(),
            )
            .fail();
        }
    }
    seen("the typed secret won", win(game, 0, 2)?.last()).pass()
}

/// Fails if what is printed up to a miss on each side holds a number that follows the secret.
/// Example: a line such as "(debug: 61)" that was never taken out.
pub fn hidden(game: &Game<'_>, case: &Case<'_>) -> Judgement {
    let [first, second] = [game.won(0, 3)?, game.won(1, 3)?];
    let (Some(one), Some(other)) = (first.secret, second.secret) else {
        return Err(Finding::lacks(Need::Win, "we found no secret").into());
    };
    // A secret that is drawn anew may be told once it is spent.
    let early = |round: &Round| {
        round
            .misses()
            .iter()
            .take(2)
            .next_back()
            .filter(|_| game.secrets.redrawn.is_none())
            .map_or(&round.start, |miss| &miss.reply)
            .clone()
    };
    let text = |round: &Round| early(round).text_from(round.start.path()[0]);
    let times = |round: &Round, number: i64| {
        read::figures::integers(&text(round))
            .iter()
            .filter(|&&shown| shown == number)
            .count()
    };
    let follows = |round: &Round, control: &Round| {
        round
            .secret
            .is_some_and(|secret| times(round, secret) > times(control, secret))
    };
    let is_told = match one == other {
        // A clue, such as the tens that it lies in, can be the secret by chance. It is not the next one too.
        false if follows(&first, &second) && follows(&second, &first) => {
            let next = game.beside(&first)?;
            next.secret.is_none_or(|secret| times(&next, secret) != 0)
        }
        false => false,
        true => {
            read::revealed(&text(&first), &case.spec.words) == Some(one)
                && ![first.bounds.min(), first.bounds.max()].contains(&one)
        }
    };
    match is_told {
        true => {
            let (last, usual) = (early(&first), text(&second));
            let tells = |line: &str| {
                read::figures::integers(line).contains(&one)
                    && (one == other || !usual.lines().any(|usual| usual == line))
            };
            let turn = last
                .path()
                .into_iter()
                .find(|turn| turn.text.lines().any(tells))
                .unwrap_or(&last);
            let fault = seen(
                format!("it printed its secret, {one}, before that was guessed"),
                turn,
            );
            fault
                .at(turn, tells)
                .blaming(Culprit::Leak)
                .because(Cause::SecretPrinted)
                .fail()
        }
        false => seen("no number that it printed was the secret", first.last()).pass(),
    }
}
