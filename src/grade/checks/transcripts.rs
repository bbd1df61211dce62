//! Replays a rubric's transcripts, with the secrets that they name.

use guess_cli::game::{Bounds, Pin, Secrets};
use rand_chacha::ChaCha8Rng;

use super::Exam;
use crate::grade::halt::{Finding, Halt};
use crate::grade::player::Player;
use crate::grade::rubric::Replay;
use crate::program::{Program, Typing};
use crate::transcript::{self, PlayOptions, Spacing, Target, Verdict};

/// Games of one session that get their secret.
const GAMES: usize = 32;

struct Steered<'a> {
    player: &'a Player<'a>,
    started: bool,
}

impl Target for Steered<'_> {
    fn start(&mut self, options: &PlayOptions) -> anyhow::Result<Box<dyn Program + '_>> {
        let number = |key| options.get(key).and_then(|value| value.parse().ok());
        let given = number(guess_cli::game::Key::Min).zip(number(guess_cli::game::Key::Max));
        let bounds = given
            .and_then(|(min, max)| Bounds::new(min, max))
            .unwrap_or(self.player.bounds());
        let mut secrets = pin(options).map(Secrets::<ChaCha8Rng>::new);
        let draws = (0..GAMES)
            .filter_map(|_| Some(Player::draw_for(bounds, secrets.as_mut()?.next(bounds))));
        let stage = self.player.stage;
        let keep_disk = std::mem::replace(&mut self.started, true);
        Ok(Box::new(stage.launch(
            &draws.collect::<Vec<_>>(),
            keep_disk,
            Typing::WholeLine,
        )?))
    }
}

fn pin(options: &PlayOptions) -> Option<Pin<'_>> {
    options.validate().ok()?.pin
}

pub fn replay(exam: &Exam<'_>, replay: &Replay) -> Finding {
    let player = exam.player()?;
    let transcript = replay.transcript.as_ref().ok_or_else(Halt::inapplicable)?;
    let pinned = transcript
        .sessions
        .iter()
        .any(|session| pin(&session.options).is_some());
    if pinned && !exam.survey()?.steered {
        return Err(Halt::inapplicable());
    }
    let mut target = Steered {
        player,
        started: false,
    };
    match transcript::replay(transcript, &mut target, Spacing::IgnoredWithCase) {
        Ok(Verdict::Passed) => Ok("it replayed".into()),
        Ok(Verdict::Skipped(_)) => Err(Halt::inapplicable()),
        Ok(Verdict::Failed(failure)) => {
            let excerpt = failure.plain_excerpt();
            let mut reason = format!(
                "at line {} of the transcript, {}",
                failure.line, failure.message
            );
            if replay.points != 0 {
                reason = format!("{reason}\n{}", excerpt.trim_end());
            }
            Err(Halt::fail(reason))
        }
        Err(error) => Err(Halt::unjudged(format!("guess could not run it: {error:#}"))),
    }
}
