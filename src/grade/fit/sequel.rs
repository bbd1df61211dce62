//! What comes after a game: nothing, another game, or an offer and the answers that it takes.

use std::collections::BTreeMap;

use super::opening::low_and_high;
use super::player::Player;
use crate::grade::lab::Result;
use crate::grade::read::prompts::{self, Question};
use crate::grade::read::{self, menu};
use crate::grade::rubric::Words;
use crate::grade::turn::Turn;

const USUAL_YES: [&str; 4] = ["y", "yes", "1", "Y"];
const USUAL_NO: [&str; 5] = ["n", "no", "0", "N", "2"];
/// The most answers that are tried on a question that does not spell them out.
const MOST_ANSWERS: usize = 16;
/// Pauses in a row that are got past.
const MOST_PAUSES: usize = 4;

pub struct Sequel {
    /// Other prompts between two games, each with the answer that gets past it: a pause, or "Save your score?".
    asides: BTreeMap<String, String>,
    pub another: Another,
}

/// Each holds the turn that shows it.
pub enum Another {
    No(Turn),
    /// It asks for a guess or an opening question again.
    Unasked(Turn),
    Offered(Offer),
    /// We do not understand what it asks.
    Unsure(Turn),
}

pub struct Offer {
    pub asked: Turn,
    /// It says how to answer, or asks in words that we know and was given every likely answer.
    pub is_understood: bool,
    /// The reply to the answer that starts a game or, as an error, to one that should have and did not.
    pub yes: std::result::Result<Turn, Turn>,
    /// The same for the answer that starts none.
    pub no: std::result::Result<Turn, Turn>,
}

/// What an answer led to.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Outcome {
    Game,
    Ended,
    AskedAgain,
    Other,
}

/// Gives the reply to a win. It is called for each experiment, since not every program can be taken back to one.
type Won<'a> = &'a dyn Fn() -> Result<Turn>;

impl Sequel {
    pub fn fit(player: &Player<'_>, won: Won<'_>) -> Result<Self> {
        let mut sequel = Self {
            asides: BTreeMap::new(),
            another: Another::Unsure(won()?),
        };
        // What was found before a question was declined, which stands unless that leads to a game.
        let mut earlier = None;
        for _ in 0..MOST_PAUSES {
            let asked = sequel.settle(player, &won()?)?;
            let another = if !asked.is_waiting() {
                Another::No(asked)
            } else if sequel.new_game(player, &asked)?.is_some() {
                Another::Unasked(asked)
            } else if prompts::offers_another_game(&asked.text) {
                sequel.answer_both_ways(player, won)?
            } else if let Some(another) = sequel.explore(player, won)? {
                another
            } else {
                sequel.asides.insert(asked.prompt.clone(), String::new());
                continue;
            };
            let Some((prompt, no)) = aside(player, &another)? else {
                sequel.another = another;
                break;
            };
            let asides = sequel.asides.clone();
            earlier.get_or_insert(Self { asides, another });
            sequel.asides.insert(prompt, no);
        }
        let plays_on = sequel.offer().is_some_and(|offer| offer.yes.is_ok());
        Ok(earlier.filter(|_| !plays_on).unwrap_or(sequel))
    }

    pub fn offer(&self) -> Option<&Offer> {
        match &self.another {
            Another::Offered(offer) => Some(offer),
            _ => None,
        }
    }

    pub fn is_offer(&self, turn: &Turn) -> bool {
        turn.is_waiting()
            && self.offer().is_some_and(|offer| {
                // With no newline after a win, its words run into the question.
                let (own, other) = (&offer.asked.prompt, &turn.prompt);
                (own == other
                    || offer.asked.clauses.last() == turn.clauses.last()
                        && prompts::speaks_of_playing_again(other))
                    && prompts::offers_another_game(&offer.asked.text)
                        == prompts::offers_another_game(&turn.text)
            })
    }

    /// Gets past "press Enter" and "your name for the table".
    pub fn settle(&self, player: &Player<'_>, turn: &Turn) -> Result<Turn> {
        let mut turn = turn.clone();
        for _ in 0..MOST_PAUSES {
            let is_opening = player.opening.steps.iter().any(|step| step.is_asked(&turn));
            if !turn.is_waiting() || self.is_offer(&turn) || player.hints.is_prompt(&turn) {
                break;
            } else if let Some(answer) = self.asides.get(&turn.prompt) {
                turn = player.lab.say(&turn, answer)?;
            } else if prompts::is_pause(turn.line()) && !prompts::offers_another_game(&turn.text) {
                turn = player.lab.say(&turn, "")?;
            } else if let Some(aside) = player.hints.asides.iter().find(|aside| {
                aside.is_asked(&turn) && !prompts::speaks_of_playing_again(&turn.text)
            }) {
                turn = aside.take(player.lab, &turn, player.bounds())?;
            } else if !is_opening
                && prompts::question(&turn.text, turn.line()) == Some(Question::Name)
            {
                turn = player.lab.risk(&turn, "Player")?;
            } else {
                break;
            }
        }
        Ok(turn)
    }

    /// Where a new game asks for its first guess, once any opening question has been answered again.
    pub fn new_game(&self, player: &Player<'_>, turn: &Turn) -> Result<Option<Turn>> {
        let is_offer = |turn: &Turn| {
            self.is_offer(turn)
                || prompts::offers_another_game(&turn.text) && !player.hints.is_prompt(turn)
        };
        let mut turn = self.settle(player, turn)?;
        if is_offer(&turn) && prompts::yes_and_no(turn.line()).is_some() && !reopens(player, &turn)
        {
            return Ok(None);
        }
        for step in &player.opening.steps {
            // A question may end in the same line as the guess prompt, which follows a draw and no menu.
            let is_a_guess = player.hints.is_prompt(&turn)
                && turn.has_drawn()
                && menu::entries(&turn.text).is_empty();
            if step.is_asked(&turn) && !is_a_guess {
                turn = step.take(player.lab, &turn, player.bounds())?;
            }
        }
        if !turn.is_waiting() || is_offer(&turn) {
            return Ok(None);
        } else if player.hints.is_prompt(&turn) && !turn.prompt.is_empty() {
            return Ok(Some(turn));
        }
        let reply = player.lab.risk(&turn, low_and_high(player.bounds())[0])?;
        let is_a_miss = player.hints.read(&reply).is_some()
            || player.hints.is_ordinary(&reply.clauses) && !player.hints.own(&reply).is_empty();
        let is_a_win = reply.place != turn.place
            && prompts::asks_for_guess(&turn.text)
            && read::congratulates(&player.news(&reply), &Words::default());
        Ok((is_a_miss || is_a_win).then_some(turn))
    }

    /// Goes from the end of one game to the start of the next.
    pub fn play_on(&self, player: &Player<'_>, end: &Turn) -> Result<Option<Turn>> {
        let asked = self.settle(player, end)?;
        match &self.another {
            Another::Offered(Offer { yes: Ok(yes), .. }) if self.is_offer(&asked) => {
                self.new_game(player, &player.lab.say(&asked, yes.typed())?)
            }
            Another::Offered(Offer { yes: Ok(_), .. }) | Another::Unasked(_) => {
                self.new_game(player, &asked)
            }
            _ => Ok(None),
        }
    }

    /// Declines another game, if one is offered, and gets past any pause.
    pub fn decline(&self, player: &Player<'_>, end: &Turn) -> Result<Turn> {
        let asked = self.settle(player, end)?;
        match self.offer() {
            Some(Offer { no: Ok(no), .. }) if self.is_offer(&asked) => self.settle(
                player,
                &player.lab.send(
                    &asked,
                    Some(no.typed().into()),
                    no.is_invited && asked.is_invited,
                )?,
            ),
            _ => Ok(asked),
        }
    }

    fn try_answer(
        &self,
        player: &Player<'_>,
        won: Won<'_>,
        answer: &str,
        is_invited: bool,
    ) -> Result<(Outcome, Turn)> {
        let asked = self.settle(player, &won()?)?;
        let reply = player
            .lab
            .send(&asked, Some(answer.into()), is_invited && asked.is_invited)?;
        let is_repeated = !asked.prompt.is_empty()
            && reply.prompt == asked.prompt
            && question(&reply).is_none_or(|again| Some(again) == question(&asked));
        let outcome = if !self.settle(player, &reply)?.is_waiting() {
            Outcome::Ended
        } else if reply.is_ignored_enter()
            || is_repeated && !player.hints.is_prompt(&reply) && !reopens(player, &reply)
        {
            Outcome::AskedAgain
        } else if self.new_game(player, &reply)?.is_some() {
            Outcome::Game
        } else {
            Outcome::Other
        };
        Ok((outcome, reply))
    }

    fn answer_offer(&self, player: &Player<'_>, won: Won<'_>) -> Result<Offer> {
        let asked = self.settle(player, &won()?)?;
        // The choices may stand on lines of their own, below the offer.
        let offer: Vec<_> = asked
            .text
            .lines()
            .skip_while(|line| !prompts::offers_another_game(line))
            .collect();
        let spelled =
            prompts::yes_and_no(asked.line()).or_else(|| prompts::yes_and_no(&offer.join("\n")));
        let (usual_yes, usual_no) = prompts::usual_answers(&asked.text);
        let is_upper = |answer: &String| answer.starts_with(char::is_uppercase);
        let [yes, no] = match spelled.clone() {
            // "Any key" may have to be one that can be seen.
            Some((yes, no)) if yes.is_empty() => [vec![yes, "y".into()], vec![no]],
            // In "[Y/n]", the capital may only mark the default.
            Some((yes, no)) if is_upper(&yes) != is_upper(&no) => {
                [yes, no].map(|answer| vec![answer.to_lowercase(), answer])
            }
            Some((yes, no)) => [vec![yes], vec![no]],
            None => [
                answers(player, &asked, usual_yes, &USUAL_YES),
                answers(player, &asked, usual_no, &USUAL_NO),
            ],
        };
        let first = |answers: &[String], is_wanted: &dyn Fn(Outcome, &Turn) -> bool| {
            let mut likeliest = None;
            for answer in answers {
                let (outcome, reply) =
                    self.try_answer(player, won, answer, spelled.is_some() && !answer.is_empty())?;
                if is_wanted(outcome, &reply) {
                    return Result::Ok(Ok(reply));
                }
                likeliest.get_or_insert(reply);
            }
            Ok(Err(likeliest.unwrap_or(asked.clone())))
        };
        let yes = first(&yes, &|outcome, _| outcome == Outcome::Game)?;
        let no: Vec<_> = no
            .into_iter()
            .filter(|no| yes.as_ref().is_ok_and(|yes| yes.typed() != no) || yes.is_err())
            .collect();
        // Going back to a menu is no new game unless we then choose one.
        let is_at_a_menu = |reply: &Turn| {
            self.settle(player, reply)
                .is_ok_and(|menu| player.opening.steps.iter().any(|step| step.is_asked(&menu)))
                && yes.as_ref().is_ok_and(|yes| !yes.is_like(reply))
        };
        let no = first(&no, &|outcome, reply| {
            matches!(outcome, Outcome::Ended | Outcome::Other)
                || outcome == Outcome::Game && is_at_a_menu(reply)
        })?;
        let is_understood = spelled.is_some() || prompts::speaks_of_playing_again(asked.line());
        Ok(Offer {
            asked,
            is_understood,
            yes,
            no,
        })
    }

    /// A question of yes or no may be whether to stop, or about something else.
    fn answer_both_ways(&self, player: &Player<'_>, won: Won<'_>) -> Result<Another> {
        let mut offer = self.answer_offer(player, won)?;
        let spelled = prompts::yes_and_no(offer.asked.line())
            .filter(|_| !prompts::speaks_of_playing_again(&offer.asked.text));
        // One that follows a draw may belong to the next game.
        let is_open = offer.yes.is_err() || offer.no.is_err() && offer.asked.has_drawn();
        if let Some((yes, no)) = spelled.filter(|_| is_open) {
            let yes = self.try_answer(player, won, &yes, false)?;
            let no = self.try_answer(player, won, &no, false)?;
            match [yes.0, no.0] {
                // In words that we do not know, it may be an offer that does not work.
                _ if !player.hints.are_worded() => return Ok(Another::Unsure(offer.asked)),
                [Outcome::Ended, Outcome::Game] => (offer.yes, offer.no) = (Ok(no.1), Ok(yes.1)),
                [Outcome::Ended, Outcome::Ended] => return Ok(Another::No(no.1)),
                _ => return Ok(Another::Unsure(offer.asked)),
            }
        }
        Ok(Another::Offered(offer))
    }

    /// Tries answers on a screen that we do not understand. `None` if it is a pause before something else.
    fn explore(&self, player: &Player<'_>, won: Won<'_>) -> Result<Option<Another>> {
        let (on_enter, entered) = self.try_answer(player, won, "", false)?;
        if on_enter == Outcome::Other {
            return Ok(None);
        }
        let mut offer = self.answer_offer(player, won)?;
        if on_enter == Outcome::Game && offer.yes.is_err() {
            offer.yes = Ok(entered.clone());
        }
        let is_a_question = offer.asked.line().contains(['?', '？']);
        Ok(match (&offer.yes, &offer.no) {
            // Whatever is typed leads on to a game.
            (Ok(_), Err(_)) if on_enter == Outcome::Game && !is_a_question => None,
            (Ok(_), _) => Some(Another::Offered(offer)),
            _ if is_a_question => Some(Another::Unsure(offer.asked)),
            _ => Some(Another::No(entered)),
        })
    }
}

/// The prompt and the no of a question that stands before the offer, or between its yes and the game.
fn aside(player: &Player<'_>, another: &Another) -> Result<Option<(String, String)>> {
    let (asked, offer) = match another {
        Another::Unsure(asked) => (asked, None),
        Another::Offered(Offer {
            yes: Err(reply),
            asked,
            ..
        }) => (reply, Some(&asked.prompt)),
        _ => return Ok(None),
    };
    let is_other = asked.is_waiting()
        && Some(&asked.prompt) != offer
        && !prompts::speaks_of_playing_again(asked.line());
    let Some((_, no)) = prompts::yes_and_no(asked.line()).filter(|_| is_other) else {
        return Ok(None);
    };
    let next = player.lab.risk(asked, &no)?;
    let leads_on = next.is_waiting() && next.prompt != asked.prompt;
    Ok(leads_on.then(|| (asked.prompt.clone(), no)))
}

/// Two questions may end in the same line, such as "y/n:". This is the line that tells them apart.
fn question(turn: &Turn) -> Option<String> {
    turn.text
        .lines()
        .rfind(|line| line.contains('?'))
        .map(read::shape)
}

/// Whether the answer to an offer has led to one of the opening's questions, which may look like an offer itself.
fn reopens(player: &Player<'_>, reply: &Turn) -> bool {
    let is_another = |offer: &Turn| {
        prompts::offers_another_game(&offer.text) && question(offer) != question(reply)
    };
    let mut steps = player.opening.steps.iter();
    reply.before.as_ref().is_some_and(is_another)
        && steps.any(|step| step.is_asked(reply) && question(&step.asked) == question(reply))
}

/// Those that the screen offers, then those of its language, then `usual`, then the source's own.
fn answers(player: &Player<'_>, asked: &Turn, spoken: Vec<String>, usual: &[&str]) -> Vec<String> {
    let code = &player.lab.code;
    let literals = [prompts::literals(code), prompts::compared_literals(code)].concat();
    let usual = usual.iter().map(|&answer| answer.into());
    let all = prompts::choices(asked.line())
        .into_iter()
        .chain(spoken)
        .chain(usual)
        .chain(literals.into_iter().rev());
    read::distinct(all).into_iter().take(MOST_ANSWERS).collect()
}
