//! What is typed before a game, and between one game and the next.

use guess_cli::game::Bounds;

use super::session::{Result, Session};
use crate::chance::Draw;
use crate::grade::read::Screen;
use crate::grade::record::{Act, Step};
use crate::grade::rubric::SECRET;

/// Pauses in a row that are got past.
const MOST_PAUSES: usize = 4;

impl Session<'_> {
    pub fn answer(&mut self, act: Act, step: &Step, bounds: Bounds) -> Result {
        let answer = step.answer.replace("{min}", &bounds.min().to_string());
        let answer = answer.replace("{max}", &bounds.max().to_string());
        if answer == SECRET {
            return self.type_secret(act, bounds);
        }
        answer.split('\n').try_for_each(|line| self.say(act, line))
    }

    /// Draws a secret in the first player's place. It is recorded among the program's
    /// draws and forced as they are, so that all else can treat it as one of them.
    fn type_secret(&mut self, act: Act, bounds: Bounds) -> Result {
        let (asked, chance) = (self.run.latest(), &self.run.setup.chance);
        let (number, size) = (self.run.draws(asked).len(), bounds.width() + 1);
        let unforced = crc32fast::hash(format!("{} {number}", chance.seed).as_bytes());
        let value = chance
            .forced
            .get(&number)
            .map_or(unforced.into(), |&value| value)
            % size;
        self.say(act, bounds.min().saturating_add_unsigned(value))?;
        if let Some(reply) = self.run.exchanges.get_mut(asked + 1) {
            reply.draws.insert(0, Draw { size, value });
        }
        Ok(())
    }

    /// Answers the questions of a program that has just started.
    pub fn pass_opening(&mut self, bounds: Bounds) -> Result {
        let mut steps = self.protocol.opening.steps.iter();
        steps.try_for_each(|step| self.answer(Act::Answer, step, bounds))
    }

    /// Says yes if it asks whether to go on guessing, and tells whether it did.
    pub fn interject(&mut self) -> Result<bool> {
        let asked = self
            .protocol
            .opening
            .interjection
            .as_ref()
            .filter(|step| step.is_asked(self.run.last()));
        asked.map_or(Ok(false), |step| {
            self.answer(Act::Answer, step, self.protocol.bounds())
                .map(|()| true)
        })
    }

    /// Gets past "press Enter" and "your name for the table", to what comes after a game.
    pub fn settle(&mut self) -> Result<Screen> {
        for _ in 0..MOST_PAUSES {
            match self.screen() {
                Screen::Pause => self.say(Act::Proceed, "")?,
                Screen::Name => self.say(Act::Proceed, "Player")?,
                _ => break,
            }
        }
        Ok(self.screen())
    }

    /// Takes what follows for a new game, once any opening question has been answered again.
    pub fn begin_next_game(&mut self) -> Result {
        let bounds = self.game().bounds;
        for step in &self.protocol.opening.steps {
            if step.is_asked(self.run.last()) {
                self.answer(Act::Answer, step, bounds)?;
            }
        }
        self.begin_game(bounds, None);
        Ok(())
    }

    /// Goes from the end of one game to the start of the next, and tells whether it got there.
    pub fn play_on(&mut self) -> Result<bool> {
        match (self.settle()?, self.protocol.offer()) {
            (Screen::Offer, Some(offer)) => match offer.yes.yes() {
                Some(yes) => self.say(Act::Accept, yes)?,
                None => return Ok(false),
            },
            (Screen::Ended | Screen::Offer, _) | (_, Some(_)) => return Ok(false),
            (_, None) if self.protocol.another_game.yes().is_none() => return Ok(false),
            (_, None) => {}
        }
        if self.settle()? == Screen::Ended {
            return Ok(false);
        }
        self.begin_next_game().map(|()| true)
    }

    /// Declines another game, if one is offered.
    pub fn decline(&mut self) -> Result {
        let no = self.protocol.offer().and_then(|offer| offer.no.yes());
        if let (Screen::Offer, Some(no)) = (self.settle()?, no) {
            self.say(Act::Decline, no)?;
            self.settle()?;
        }
        Ok(())
    }
}
