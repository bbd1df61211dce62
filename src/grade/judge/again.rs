//! Further games in one launch.

use super::case::{Case, win};
use super::cause::Cause;
use super::count::miscounted;
use super::finding::{Culprit, Finding, Judgement, Need, Why, Witness, seen};
use super::range::NEGLIGIBLE;
use super::refusals::duplicate_message;
use crate::grade::check::CheckId;
use crate::grade::fit::{Another, Game, Limit, Offer, Round};
use crate::grade::read::{self, figures, prompts};
use crate::grade::record::Setup;
use crate::grade::turn::Turn;

/// Unforced runs in which the second secret gets the chance to differ from the first.
const SEEDS: usize = 32;
const NO_OFFER: &str = "after a game it does not offer another";

/// Passes if it offers another game, yes starts one, and no does not, at the first offer and the second.
/// Example: `answer == "y"` in Java, which is never true.
pub fn play_again(game: &Game<'_>, case: &Case<'_>) -> Judgement {
    let (won, sequel) = (win(game, 0, 2)?, game.sequel()?);
    let offer = match &sequel.another {
        Another::Offered(offer) => offer,
        Another::No(end) | Another::Unasked(end)
            if won.last().text.lines().any(prompts::is_a_spelled_offer) =>
        {
            return seen(
                "it offers another game, but does not wait for the answer",
                end,
            )
            .at(won.last(), prompts::is_a_spelled_offer)
            .fail();
        }
        Another::No(end) if end.crash.is_some() && end.is_invited => {
            return Err(seen("it crashed after a game", end)
                .lacks(Need::Play)
                .into());
        }
        Another::No(end) | Another::Unasked(end) => return seen(NO_OFFER, end).unmarked().absent(),
        Another::Unsure(asked) => {
            return seen("we do not understand what it asks after a game", asked).doubt();
        }
    };
    // If an offer does not say how to answer, our answer may be what is wrong.
    let fault = |reason: &str, turn: &Turn| {
        seen(reason, turn)
            .unmarked()
            .blaming(Culprit::Answer(turn.typed().into()))
            .because_if(
                !turn.is_waiting() || sequel.is_offer(turn),
                Cause::AnswerUnmatched,
            )
            .fail_if(offer.is_understood, "it does not say how to answer")
    };
    let (yes, no) = match (&offer.yes, &offer.no) {
        (Err(reply), _) if reply.crash.is_some() && reply.is_invited => {
            return Err(seen("it crashed on yes", reply).lacks(Need::Play).into());
        }
        (Err(reply), _) if is_over_unplayed(game, case, reply) => {
            return Err(seen("the second game was over before it began", reply)
                .lacks(Need::SecondGame)
                .into());
        }
        (Err(reply), _) if !reply.is_waiting() => {
            return fault("we asked for another game, but the program ended", reply);
        }
        (Err(reply), _)
            if sequel.is_offer(reply)
                || reply.clauses.is_empty()
                || game.hints.is_prompt(reply) =>
        {
            return fault("we asked for another game, but none began", reply);
        }
        (Err(reply), _) => {
            return seen(
                "we do not understand what it asks before another game",
                reply,
            )
            .doubt();
        }
        (_, Err(_))
            if prompts::is_pause(offer.asked.line())
                && prompts::choices(offer.asked.line()).len() < 2 =>
        {
            return seen(
                "after a game it offers another, but no way to stop",
                &offer.asked,
            )
            .unmarked()
            .absent();
        }
        (_, Err(reply)) if sequel.is_offer(reply) => {
            return fault("we declined another game, but it asked again", reply);
        }
        (_, Err(reply)) => return fault("we declined another game, but one began", reply),
        (Ok(yes), Ok(no)) => (yes, no),
    };
    let first = win(game, 0, 1)?;
    if !sequel.settle(game, first.last())?.is_waiting() && first.last().crash.is_none() {
        return seen(
            "after a win on the first guess it does not offer another game",
            first.last(),
        )
        .unmarked()
        .and(&offer.asked)
        .fail();
    }
    if let Some(mut second) = game.next_game(won.last(), won.bounds)? {
        game.win(&mut second, game.early(2))?;
        let asked = sequel.settle(game, second.last())?;
        if second.is_won()
            && sequel.is_offer(&asked)
            && yes.is_invited
            && no.is_invited
            && game.terms.game.max_games != Some(2)
        {
            let again = game.lab.say(&asked, yes.typed())?;
            let end = sequel.decline(game, &asked)?;
            if !again.is_waiting() && again.crash.is_none() && again.is_like(&end) {
                return seen("we asked for a third game, but the program ended", &again)
                    .unmarked()
                    .and(yes)
                    .fail();
            } else if !sequel.decline(game, won.last())?.is_waiting()
                && (game.hints.is_prompt(&end)
                    || game.opening.steps.iter().any(|step| step.is_asked(&end)))
            {
                return seen("we declined a third game, but one began", &end)
                    .unmarked()
                    .and(no)
                    .fail();
            }
        }
    }
    seen("yes played again, and no stopped", no).and(yes).pass()
}

/// A game that is over before it starts has kept something from the last one.
fn is_over_unplayed(game: &Game<'_>, case: &Case<'_>, reply: &Turn) -> bool {
    let (news, words) = (game.news(reply), &case.spec.words);
    case.asks(CheckId::FreshStart)
        && reply.is_waiting()
        && (read::consoles(&news, words) || read::congratulates(&news, words))
}

/// Fails if a second game keeps the first one's guesses, count, used-up limit or secret.
/// Example: the secret is drawn above the loop that plays again.
pub fn fresh_start(game: &Game<'_>, case: &Case<'_>) -> Judgement {
    match &game.sequel()?.another {
        Another::No(end) if end.crash.is_none() || !end.is_invited => {
            return seen(NO_OFFER, end).unmarked().absent();
        }
        Another::Unsure(asked) => return seen("we could not start a second game", asked).doubt(),
        Another::Offered(Offer {
            yes: Err(reply), ..
        }) if is_over_unplayed(game, case, reply) => {
            return seen("the second game was over before it began", reply)
                .unmarked()
                .fail();
        }
        // With no new game after the win, there is none to judge.
        Another::Unasked(_) if case.has_failed(CheckId::Winning) => {
            return Ok(Finding::blocked(CheckId::Winning));
        }
        _ => {}
    }
    let first = win(game, 0, game.hints.warm_up + 3)?;
    let second = game.next_game(first.last(), first.bounds)?;
    let second = second.ok_or(Finding::lacks(
        Need::SecondGame,
        "we could not start a second game",
    ))?;
    if let Some(fault) = remembers(game, case, &first, &second)? {
        let is_refused = |yes: &Turn| {
            !yes.is_invited
                && !yes.has_drawn()
                && game.news(yes).iter().any(|clause| {
                    first
                        .start
                        .path()
                        .iter()
                        .all(|turn| !turn.clauses.contains(clause))
                })
        };
        let yes = game
            .sequel()?
            .offer()
            .and_then(|offer| offer.yes.as_ref().ok());
        return fault.fail_if(
            !yes.is_some_and(is_refused),
            "it may not have taken our answer for a yes",
        );
    } else if game.secrets.redrawn.is_some() {
        return Ok(Finding::blocked(CheckId::HintsConsistent));
    }
    // Forcing would hide a generator that is seeded alike for each game.
    let (mut luck, mut same) = (1.0, None);
    for seed in (0..SEEDS).take_while(|_| !case.has_failed(CheckId::SecretVaries)) {
        let mut first = game
            .find(game.deal(&Setup::seeded(seed), game.bounds())?, None)?
            .deal;
        if first.moves.is_empty() {
            game.win(&mut first, game.early(2))?;
        }
        let (true, Some(start)) = (first.is_won(), game.sequel()?.play_on(game, first.last())?)
        else {
            continue;
        };
        let mut second = game
            .find(game.begin(start, first.bounds), first.secret)?
            .deal;
        if second.secret != first.secret {
            return seen("the second game started afresh", &second.start).pass();
        }
        luck /= (first.bounds.width() + 1) as f64;
        if second.moves.is_empty() {
            game.win(&mut second, game.early(2))?;
        }
        same.get_or_insert(
            seen(
                format!(
                    "the second game had the first one's secret, which was {}, as in every run",
                    first.secret.unwrap_or_default()
                ),
                second.last(),
            )
            .and(first.last())
            .unmarked()
            .blaming(Culprit::Secret {
                top: Some(first.bounds.max()),
            })
            .because_if(
                second.last().draws().len() == first.start.draws().len(),
                Cause::SecretKept,
            ),
        );
        if luck < NEGLIGIBLE {
            break;
        }
    }
    match (same, &case.lab.shim_trouble) {
        // A generator that is never seeded still gives a second number.
        (None, _) if second.secret != first.secret && second.secret.is_some() => {
            seen("the second game started afresh", &second.start).pass()
        }
        (None, _) if case.has_failed(CheckId::SecretVaries) => {
            Ok(Finding::blocked(CheckId::SecretVaries))
        }
        (Some(_), Some(trouble)) => Ok(Finding::unknown(
            Why::Machine,
            format!("the secret did not change, but {trouble}"),
        )),
        (Some(same), None) if luck < NEGLIGIBLE => same.fail_if(
            !matches!(
                case.earlier.get(&CheckId::SecretVaries),
                Some(Finding::Unknown(..))
            ),
            "we are not sure where its secret comes from",
        ),
        _ => Err(Finding::lacks(Need::Hints, "a game tells too little about its secret").into()),
    }
}

/// The second game is played as first games were, which are its controls.
fn remembers(
    game: &Game<'_>,
    case: &Case<'_>,
    first: &Round,
    second: &Round,
) -> Judgement<Option<Witness>> {
    let mut won = second.clone();
    game.win(&mut won, game.early(game.hints.warm_up + 2))?;
    let duplicate = if case.asks(CheckId::Duplicates) {
        duplicate_message(game)?
    } else {
        None
    };
    let is_refused = |reply: &Turn| {
        duplicate
            .as_ref()
            .is_some_and(|message| message.iter().all(|clause| reply.clauses.contains(clause)))
    };
    if let Some(step) = won.moves.iter().find(|step| is_refused(&step.reply)) {
        return Ok(Some(seen(
            format!(
                "{} was new in this game, but was called a duplicate",
                step.guess
            ),
            &step.reply,
        )));
    } else if let Some(early) = won.unhinted().filter(|&here| here < game.hints.warm_up) {
        return Ok(Some(seen(
            "in the second game, hints began early",
            &won.moves[early].reply,
        )));
    }
    // A figure no higher than the first game's may be the best score so far.
    if let Some(counted) =
        miscounted(game, case, &won)?.filter(|&counted| counted != first.moves.len() as i64)
    {
        return Ok(Some(
            seen(
                format!(
                    "the second game took {} guesses, but it counted {counted}",
                    won.moves.len()
                ),
                won.last(),
            )
            .at_number(won.last(), counted)
            .because_if(counted > won.moves.len() as i64, Cause::CountKept),
        ));
    }
    let (Limit::Yes(lost), false) = (&game.limit, game.secrets.is_unsteady) else {
        return Ok(None);
    };
    let (limit, after_loss) = (lost.moves.len(), game.sequel()?.play_on(game, lost.last())?);
    for mut round in [
        Some(second.clone()),
        after_loss
            .map(|start| {
                game.find(game.begin(start, lost.bounds), None)
                    .map(|found| found.deal)
            })
            .transpose()?,
    ]
    .into_iter()
    .flatten()
    {
        game.lose(&mut round)?;
        // A game that grows harder says so, by its limit or by another range.
        let is_announced = round.start.numbers().contains(&(round.moves.len() as i64))
            && round.start.has_drawn()
            && round.start.numbers() != lost.start.numbers()
            || figures::ranges(&round.start.text)
                .last()
                .is_some_and(|&range| {
                    range != lost.bounds && !figures::ranges(&lost.start.text).contains(&range)
                });
        if round.moves.len() != limit
            && !round.is_won()
            && round.last().crash.is_none()
            && (round.is_over() || round.moves.len() > limit)
            && !is_announced
        {
            return Ok(Some(
                seen(
                    format!("the first game allows {limit} guesses, but the second did not"),
                    round.last(),
                )
                .unmarked()
                .because_if(round.moves.len() < limit, Cause::CountKept),
            ));
        }
    }
    Ok(None)
}

/// Passes if the most games that the rubric allows can be played, and no more. To ask once more, and then stop
/// whatever the answer, is within the rule. Example: a fifth game begins, where four are allowed.
pub fn max_games(game: &Game<'_>, _: &Case<'_>) -> Judgement {
    let most = usize::from(game.terms.game.max_games.unwrap_or(1));
    match wins_in_a_row(game, most + 1)? {
        (played, end) if played > most => seen(
            format!("at most {most} games are allowed, but another began"),
            &end,
        )
        .fail(),
        (played, end) if played == most => {
            seen(format!("it stopped after {most} games"), &end).pass()
        }
        (played, end) => seen(
            format!("{most} games are allowed, but it stopped after {played}"),
            &end,
        )
        .fail(),
    }
}

/// How many games begin, up to `most`, if each is won and another asked for; and where that ends.
pub fn wins_in_a_row(game: &Game<'_>, most: usize) -> Judgement<(usize, Turn)> {
    let mut round = win(game, 0, 2)?;
    for played in 1..most {
        let Some(next) = game.next_game(round.last(), round.bounds)? else {
            return Ok((played, round.last().clone()));
        };
        round = next;
        game.win(&mut round, game.early(2))?;
        if !round.is_won() && played + 1 < most {
            return Err(seen("we could not play that many games", round.last())
                .lacks(Need::SecondGame)
                .into());
        }
    }
    Ok((most, round.start))
}
