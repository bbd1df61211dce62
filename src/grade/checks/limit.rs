//! Games with a limit on guesses: the limit itself, and both ways of ending.

use guess_cli::game::Bounds;

use super::survey::{self, until_it_works};
use super::{Exam, Id};
use crate::grade::halt::{Finding, Halt};
use crate::grade::player::{End, Game, along};
use crate::grade::read::{self, figures};
use crate::grade::rubric::Guesses;

pub fn guess_limit(exam: &Exam<'_>) -> Finding {
    let (player, survey) = (exam.player()?, exam.survey()?);
    let (guesses, announced) = (exam.rubric.game.guesses, &player.opening.announced_limits);
    if guesses == Guesses::Unlimited {
        return match &survey.loss {
            Some(loss) => Err(loss.fail(format!(
                "there should be no limit, but the game ended after {} wrong guesses",
                loss.moves.len()
            ))),
            None => Ok(format!(
                "a game went on after {} wrong guesses",
                survey.longest
            )),
        };
    }
    let required = guesses.limit(player.bounds());
    let Some(&expected) = required.as_ref().or(announced.first()) else {
        return Err(Halt::not_offered("it announces no limit"));
    };
    match (
        &survey.loss,
        survey.games.iter().max_by_key(|game| game.moves.len()),
    ) {
        (Some(loss), _) => {
            let allowed = loss.moves.len();
            let contradicted = announced.first().filter(|_| !announced.contains(&allowed));
            match required
                .filter(|&required| required != allowed)
                .or(contradicted.copied())
            {
                Some(expected) => Err(loss.fail(format!(
                    "the limit is given as {expected} guesses, but the game allowed {allowed}"
                ))),
                None => Ok(format!("it allowed {allowed} guesses")),
            }
        }
        (None, Some(long)) if survey.longest >= expected => Err(long.fail(format!(
            "the limit is given as {expected} guesses, but the game went on after {}",
            survey.longest
        ))),
        // There are not that many wrong numbers to guess.
        _ => Err(Halt::inapplicable()),
    }
}

pub fn chances(exam: &Exam<'_>) -> Finding {
    let player = exam.player()?;
    // Rounding to the nearest gives the same as rounding up, but for the last size.
    for (min, max, rounds_up) in [
        (1, 100, true),
        (21, 50, true),
        (1, 1000, true),
        (1, 20, false),
    ] {
        let bounds = Bounds::new(min, max).unwrap_or(Bounds::USUAL);
        let (expected, mut games) = (bounds.chances() as usize, Vec::new());
        let (loss, longest) = survey::find_limit(player, bounds, &mut games)?;
        let should = format!("{min} to {max} should get {expected} chances");
        let game = match (loss, games.pop()) {
            (Some(game), _) if game.moves.len() == expected => game,
            (Some(game), _) => {
                return Err(game.fail(format!(
                    "{should}, but the game allowed {}",
                    game.moves.len()
                )));
            }
            (None, Some(game)) if longest >= expected => {
                return Err(game.fail(format!("{should}, but the game went on after {longest}")));
            }
            (None, _) => return Err(Halt::unjudged("we could not lose a game")),
        };
        let announced = figures::announced_limits(game.log.printed(game.start));
        if let Some(wrong) = announced.first().filter(|_| !announced.contains(&expected)) {
            let reason = format!("{should}, and does, but it announces {wrong}");
            if rounds_up {
                return Err(Halt::fail(reason).showing(game.log.evidence(&[game.start])));
            }
            // The article's own program does this.
            exam.remark(reason);
        }
    }
    Ok("four ranges got the right number of chances".into())
}

/// The survey's lost game. A program with no limit has no endings to judge.
fn loss<'a>(exam: &'a Exam<'_>) -> Result<&'a Game, Halt> {
    exam.survey()?
        .loss
        .as_ref()
        .ok_or_else(|| match exam.rubric.game.guesses {
            Guesses::Any | Guesses::Unlimited => Halt::inapplicable(),
            _ => Halt::unjudged("no game ran out of guesses"),
        })
}

/// Corners the secret and uses up all chances but one. Returns the game after
/// `last` has chosen that guess, and the secret.
fn to_the_last_chance(
    exam: &Exam<'_>,
    last: fn(&Game, i64) -> Option<i64>,
) -> Result<Option<(Game, i64)>, Halt> {
    let (player, survey) = (exam.player()?, exam.survey()?);
    let (bounds, limit) = (player.bounds(), loss(exam)?.moves.len());
    let can_corner = limit >= 3
        && (survey.steered || limit >= bounds.chances() as usize)
        && bounds.width() as usize > limit.max(8);
    if !can_corner {
        return Ok(None);
    }
    // A secret that never changes is as good as one that we chose.
    let constant = survey
        .wins()
        .next()
        .and_then(Game::secret)
        .filter(|_| exam.failed(Id::SecretVaries));
    let secret = constant
        .filter(|_| !survey.steered)
        .unwrap_or(along(bounds, 42));
    let played = until_it_works("reach the last chance knowing the secret", |_| {
        let mut sitting = player.sit_for(&[secret])?;
        if survey.steered || constant.is_some() {
            sitting.try_first(&[secret - 1, secret + 1])?;
        }
        sitting.play_by(|game| match game.cornered() {
            _ if game.moves.len() + 1 >= limit => None,
            Some(_) => game.wrong_guess(),
            None => game.best_guess(),
        })?;
        let secret = sitting
            .game
            .cornered()
            .filter(|_| !sitting.is_over() && sitting.game.moves.len() + 1 == limit);
        let Some((secret, guess)) =
            secret.and_then(|secret| Some((secret, last(&sitting.game, secret)?)))
        else {
            return Ok(None);
        };
        sitting.guess(guess)?;
        Ok(Some((sitting.played(), secret)))
    });
    played.map(Some)
}

pub fn win_ending(exam: &Exam<'_>) -> Finding {
    let (hints, survey, words) = (&exam.player()?.hints, exam.survey()?, &exam.rubric.words);
    let lost = loss(exam)?;
    let novel = |game: &Game| hints.novel(&read::clauses(game.last_reply()));

    let consoled = |game: &Game| read::consoles(&novel(game), words);
    if let Some((game, secret)) = to_the_last_chance(exam, |_, secret| Some(secret))? {
        let early: Vec<_> = survey
            .wins()
            .filter(|win| win.moves.len() < lost.moves.len())
            .flat_map(novel)
            .collect();
        let losing: Vec<_> = novel(lost)
            .into_iter()
            .filter(|clause| !early.contains(clause))
            .collect();
        let has_losing_text = !early.is_empty()
            && !losing.is_empty()
            && losing.iter().all(|clause| novel(&game).contains(clause));
        if game.end != Some(End::Won) || consoled(&game) || (has_losing_text && losing.len() > 1) {
            return Err(game.fail(format!(
                "{secret} was right on the last chance, but the program gave the ending for a loss"
            )));
        }
    }
    survey.first_fault(|game| {
        (game.end == Some(End::Won) && consoled(game))
            .then(|| game.fail("a win also gets the ending for a loss"))
    })?;
    Ok("a win was only a win".into())
}

pub fn loss_ending(exam: &Exam<'_>) -> Finding {
    let (hints, words) = (&exam.player()?.hints, &exam.rubric.words);
    let cornered = to_the_last_chance(exam, |game, _| game.wrong_guess())?.map(|(game, _)| game);
    for game in cornered.iter().chain([loss(exam)?]) {
        let reply = game.last_reply();
        let novel = hints.novel(&read::clauses(reply));
        if game.end == Some(End::Won)
            || (read::congratulates(&novel, words) && !read::consoles(&novel, words))
        {
            return Err(
                game.fail("every guess was wrong, but the program gave the ending for a win")
            );
        }
        if let Some(told) = read::revealed(reply).filter(|&told| !game.allows(told)) {
            return Err(game.fail(format!(
                "it says that the secret was {told}, which its hints had ruled out"
            )));
        }
        if novel.is_empty() {
            return Err(
                Halt::not_offered("the guesses ran out, but it does not say so")
                    .showing(game.log.evidence(&[])),
            );
        }
    }
    Ok("a loss was announced".into())
}
