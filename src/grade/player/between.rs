//! What comes between one game and the next.

use super::Sitting;
use crate::grade::halt::Halt;
use crate::grade::read;
use crate::grade::read::prompts::{self, Question};

/// What a program does once a game is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum After {
    Ends,
    /// It ends, but only after a further line.
    EndsAfterEnter,
    OffersAnother,
    /// It asks for a guess or an opening question again.
    GoesOn,
    /// It waits for something that we do not understand.
    Waits,
}

impl Sitting<'_> {
    /// Gets past "press Enter" and "your name for the table", to what comes after a game.
    pub fn settle(&mut self) -> Result<After, Halt> {
        for presses in 0..4 {
            let (player, text) = (self.player, self.talk.last());
            let line = read::last_line(text);
            let at_the_opening =
                player.opening.is_asked(&self.talk) && prompts::yes_and_no(line).is_none();
            let at_the_prompt = !line.is_empty() && player.hints.is_prompt(text);
            let answer = match self.talk.is_waiting() {
                false if presses == 0 => return Ok(After::Ends),
                false => return Ok(After::EndsAfterEnter),
                true if prompts::is_pause(line) => "",
                true if at_the_opening => return Ok(After::GoesOn),
                true if prompts::offers_another_game(text) => return Ok(After::OffersAnother),
                true if at_the_prompt || prompts::opens_a_game(line) => return Ok(After::GoesOn),
                true if prompts::question(text, line) == Some(Question::Name) => "Player",
                true if presses < 2 && !self.is_at_strange_question() => "",
                true => break,
            };
            self.talk.say(answer)?;
        }
        Ok(After::Waits)
    }

    /// The answers for yes and no that the offer of another game spells out.
    pub fn spelled_answers(&self) -> Option<(String, String)> {
        let text = self.talk.last();
        // The choices may stand on lines of their own, below the offer.
        let offer: Vec<_> = text
            .lines()
            .skip_while(|line| !prompts::offers_another_game(line))
            .collect();
        prompts::yes_and_no(read::last_line(text))
            .or_else(|| prompts::yes_and_no(&offer.join("\n")))
    }

    pub fn answer_offer(&mut self, yes: bool) -> Result<(), Halt> {
        let (y, n) = self.player.yes_and_no.get();
        let (mut y, mut n) = self.spelled_answers().unwrap_or((y.into(), n.into()));
        // In "[Y/n]", the capital only marks the default.
        if y.starts_with(char::is_uppercase) != n.starts_with(char::is_uppercase) {
            (y, n) = (y.to_lowercase(), n.to_lowercase());
        }
        self.talk.say(if yes { &y } else { &n }).map(drop)
    }

    /// Whether the latest question is the one before it, asked again.
    pub fn repeats_itself(&self) -> bool {
        let before = self
            .talk
            .log
            .printed(self.talk.log.latest().saturating_sub(1));
        read::prompt_shape(before) == read::prompt_shape(self.talk.last())
    }
}
