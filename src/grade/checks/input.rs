//! Input that most assignments say nothing about.

use super::Exam;
use crate::grade::halt::{Finding, Halt};
use crate::grade::read;
use crate::program::Input;

pub fn text_input(exam: &Exam<'_>) -> Finding {
    let player = exam.player()?;
    let mut sitting = player.sit(&[])?;
    let clauses = read::clauses(&sitting.talk.say("abc").map_err(Halt::own)?);
    if !sitting.talk.is_waiting() {
        Err(sitting
            .talk
            .fail("after the input \"abc\", the program ended"))
    } else if player.hints.is_ordinary(&clauses) {
        Err(sitting.talk.fail("the input \"abc\" was taken as a guess"))
    } else {
        Ok("it asked again".into())
    }
}

pub fn end_of_input(exam: &Exam<'_>) -> Finding {
    let mut sitting = exam.player()?.sit(&[])?;
    // A program may read on to a second question before it stops.
    for _ in 0..3 {
        sitting.talk.send(Input::End).map_err(Halt::own)?;
        if !sitting.talk.is_waiting() {
            return Ok("it ended".into());
        }
    }
    Err(sitting
        .talk
        .fail("at the end of input, the program was still waiting for more"))
}
