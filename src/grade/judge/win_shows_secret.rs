use super::case::Case;
use super::finding::{Finding, Need, shown};
use crate::grade::read::{self, figures};
use crate::grade::record::Played;

/// Passes if each win shows the secret, in a line that a miss does not get.
pub fn judge(case: &Case<'_>) -> Finding {
    let mut wins = case.wins();
    // `win-ending` sees to the last chance.
    wins.retain(|win| win.moves.len() == 1 || Some(win.moves.len()) != case.protocol().limit());
    let shows = |win: &Played<'_>| {
        let text = win.run.text(win.last_at()..=win.run.settled(win.last_at()));
        let is_own = |line: &&str| !case.protocol().hints.novel(&read::clauses(line)).is_empty();
        let mut numbers = text.lines().filter(is_own).flat_map(figures::integers);
        numbers.any(|number| Some(number) == win.winner())
    };
    match (wins.iter().find(|win| !shows(win)), wins.first()) {
        (Some(&win), _) => shown("the win does not show the secret")
            .by_game(win)
            .not_offered(),
        (None, Some(&win)) => shown("each win showed the secret").by_game(win).pass(),
        (None, None) => shown("we won no game").lacks(Need::Win),
    }
}
