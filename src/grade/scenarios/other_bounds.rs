//! Gives other bounds, and looks for the secret within them.

use guess_cli::game::Bounds;

use crate::grade::play::{Found, Recorder, Result};

pub fn play(recorder: &mut Recorder<'_>) -> Result {
    let opening = &recorder.protocol().opening;
    let is_asked = opening.asks_bottom() && opening.asks_top();
    let pairs = [
        Bounds::new(500, 529),
        Bounds::new(20, 49),
        Bounds::new(2001, 3000),
    ];
    for bounds in pairs.into_iter().flatten().filter(|_| is_asked) {
        for (attempt, aim) in [
            bounds.min().midpoint(bounds.max()),
            bounds.min(),
            bounds.max(),
        ]
        .into_iter()
        .enumerate()
        {
            if recorder.find_secret(&recorder.aimed(attempt, aim, bounds), Some(aim))?
                == Found::Nothing
            {
                return Ok(());
            }
        }
    }
    Ok(())
}
