//! Types the input of one session of a transcript.

use crate::grade::play::{self, Recorder, Result};
use crate::grade::read::{self, prompts, sample};
use crate::grade::record::{Act, Setup};
use crate::program::{Input, Typing};
use crate::transcript::{Session, Then};

/// The most questions of its own that a program may put between two of a sample's.
const MOST_EXTRAS: usize = 4;

/// How a session's input is typed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Manner {
    AsWritten(Typing),
    /// Names, pauses and a last offer are answered on the way.
    PastExtras,
    /// So is a first question of any other kind.
    PastFirstQuestion,
}

#[derive(Clone, Copy)]
pub struct Script<'a> {
    pub session: &'a Session,
    pub manner: Manner,
}

pub fn type_in(recorder: &mut Recorder<'_>, script: Script<'_>, setup: &Setup) -> Result {
    let go_on = |session: &mut play::Session<'_>, then: &Then| match then {
        Then::Type(Input::Line(line)) => session.say(Act::Scripted, String::from_utf8_lossy(line)),
        Then::Type(Input::End) => session.send(Act::Scripted, None),
        Then::Type(Input::Key(_) | Input::Interrupt) | Then::Hide(_) => {
            unreachable!("a rubric refuses these")
        }
        Then::Exit(_) | Then::Signal(_) | Then::Wait => Ok(()),
    };
    if let Manner::AsWritten(typing) = script.manner {
        let setup = Setup {
            typing,
            ..setup.clone()
        };
        let mut turns = script.session.turns.iter();
        return recorder.launch(&setup, |session| {
            turns.try_for_each(|turn| go_on(session, &turn.then))
        });
    }
    recorder.launch(setup, |session| {
        for (number, turn) in sample::turns(script.session).iter().enumerate() {
            pass_extras(session, turn)?;
            if number == 0 && script.manner == Manner::PastFirstQuestion {
                let yes = prompts::yes_and_no(read::last_line(&session.run.last().printed));
                session.say(Act::Proceed, yes.map_or("Player".into(), |(yes, _)| yes))?;
                pass_extras(session, turn)?;
            }
            go_on(session, turn.then)?;
        }
        Ok(())
    })
}

fn pass_extras(session: &mut play::Session<'_>, turn: &sample::Turn<'_>) -> Result {
    for _ in 0..MOST_EXTRAS {
        let Some(answer) = turn.answer_to_extra(&session.run) else {
            break;
        };
        session.say(Act::Proceed, answer)?;
    }
    Ok(())
}
