//! An example of a program that draws numbers has an outcome for each value of its draw.

use guess_cli::game::Bounds;

use crate::chance::Draw;
use crate::grade::fit::Die;
use crate::grade::record::Setup;

/// A draw of more values than this is taken for a generator's own, which the program then reduces.
pub const MOST_OUTCOMES: u64 = 12;
/// The draws of a run that are forced.
const FORCED: usize = 200;

/// A setup for each value of the program's draw, in which all its draws give that value.
pub fn setups(draw: Draw, outcomes: usize) -> Vec<Setup> {
    let die = Die {
        number: 0,
        size: draw.size,
    };
    let bounds = Bounds::new(1, outcomes as i64);
    let values = match bounds.filter(|_| draw.size > MOST_OUTCOMES) {
        Some(bounds) => {
            Vec::from_iter((1..=bounds.max()).map(|value| die.value_for(value, bounds)))
        }
        None => Vec::from_iter(0..draw.size.min(MOST_OUTCOMES)),
    };
    let forced = |value| {
        let mut setup = Setup::seeded(0);
        setup.chance.forced = (0..FORCED).map(|number| (number, value)).collect();
        setup
    };
    values.into_iter().map(forced).collect()
}
