//! Plays a transcript's sessions, with the secrets that it names.

use guess_cli::game::{Bounds, Key, Secrets};
use rand_chacha::ChaCha8Rng;

use super::script::{Manner, Script, type_in};
use crate::grade::play::{Recorder, Result};
use crate::grade::read::{Screen, sample};
use crate::grade::record::{Purpose, Setup, Steering};
use crate::grade::rubric::{Compare, TranscriptRule};
use crate::transcript::Transcript;

/// Games of one session that get their secret.
const GAMES: usize = 32;

pub fn play(recorder: &mut Recorder<'_>, rule: &TranscriptRule) -> Result {
    if rule.compare == Compare::Text {
        return play_sessions(
            recorder,
            &rule.transcript,
            Manner::AsWritten(rule.transcript.typing()),
        );
    }
    play_sessions(recorder, &rule.transcript, Manner::PastExtras)?;
    let first = &sample::turns(&rule.transcript.sessions[0])[0];
    let started = recorder.record.runs_for(recorder.purpose).next();
    // In other words, its first question may be the sample's or one more, so both are played.
    match started.is_some_and(|(_, run)| !first.is_asked(&run.exchanges[run.settled(0)])) {
        true => play_sessions(recorder, &rule.transcript, Manner::PastFirstQuestion),
        false => Ok(()),
    }
}

fn play_sessions(recorder: &mut Recorder<'_>, transcript: &Transcript, manner: Manner) -> Result {
    let scripts = (transcript.sessions.iter()).map(|session| Script { session, manner });
    // Looking for setups is no part of the transcript's own runs.
    let purpose = std::mem::replace(&mut recorder.purpose, Purpose::Secret);
    let setups = scripts.clone().map(|script| setup_for(recorder, script));
    let setups = setups.collect::<Result<Option<Vec<_>>>>()?;
    recorder.purpose = purpose;
    for (number, (script, mut setup)) in scripts.zip(setups.into_iter().flatten()).enumerate() {
        setup.keeps_disk = number != 0;
        type_in(recorder, script, &setup)?;
    }
    Ok(())
}

/// `None` if the program cannot be given the session's secrets.
fn setup_for(recorder: &mut Recorder<'_>, script: Script<'_>) -> Result<Option<Setup>> {
    let session = script.session;
    let setup = Setup::seeded(recorder.purpose, 0);
    let Some(pin) = session
        .options
        .validate()
        .ok()
        .and_then(|options| options.pin)
    else {
        return Ok(Some(setup));
    };
    let number = |key| session.options.get(key)?.parse().ok();
    let given = number(Key::Min)
        .zip(number(Key::Max))
        .and_then(|(min, max)| Bounds::new(min, max));
    let bounds = given.unwrap_or(recorder.bounds());
    let mut secrets = Secrets::<ChaCha8Rng>::new(pin);
    let secrets: Vec<_> = (0..GAMES.min(session.turns.len()))
        .map(|_| secrets.next(bounds))
        .collect();
    let Some(steering) = recorder.protocol().steering.clone() else {
        return sampled(recorder, &secrets);
    };
    // A range that is off by one shifts every secret alike.
    let usual = recorder.bounds();
    let shift = recorder.protocol().deals.iter().find_map(|deal| {
        let (value, secret) = (
            deal.setup.chance.forced.get(&steering.draws.start)?,
            deal.secret?,
        );
        [0, 1, -1]
            .into_iter()
            .find(|shift| steering.value_for(secret + shift, usual) == *value)
    });
    let mut values = Vec::new();
    for &secret in &secrets {
        let Some(shift) = shift else { return Ok(None) };
        values.push(
            match recorder.record.drawn_range().filter(|_| bounds == usual) {
                Some(drawn)
                    if !drawn.contains(secret) && session.options.get(Key::Secret).is_some() =>
                {
                    return Ok(None);
                }
                Some(drawn) => steering.value_for(secret, drawn),
                None => steering.value_for(secret + shift, bounds),
            },
        );
    }
    if bounds == usual && usual.contains(secrets[0]) {
        let deal = recorder
            .protocol()
            .deal(steering.force(setup.clone(), values[0]));
        if recorder.find_secret(&deal, Some(secrets[0]))?.secret() != Some(secrets[0]) {
            return Ok(None);
        }
    }
    place(recorder, script, &steering, &values, setup).map(Some)
}

/// Forces each game's draw. The later ones are taken to follow the first, until a run shows other draws between.
fn place(
    recorder: &mut Recorder<'_>,
    script: Script<'_>,
    steering: &Steering,
    values: &[u64],
    mut setup: Setup,
) -> Result<Setup> {
    let mut numbers = vec![steering.draws.start];
    for _ in values {
        let following = numbers[numbers.len() - 1] + 1..;
        setup.chance.forced = numbers
            .iter()
            .copied()
            .chain(following)
            .zip(values.iter().copied())
            .collect();
        type_in(recorder, script, &setup)?;
        let seen = dealing_draws(recorder, steering);
        let forced = setup.chance.forced.keys();
        match seen
            .iter()
            .zip(forced)
            .position(|(seen, forced)| seen != forced)
        {
            Some(wrong) => numbers = seen[..=wrong].to_vec(),
            None => break,
        }
    }
    Ok(setup)
}

/// The numbers of the latest run's draws that stand in a new game where the secret's stood in the first.
fn dealing_draws(recorder: &Recorder<'_>, steering: &Steering) -> Vec<usize> {
    let (protocol, run) = (
        recorder.protocol(),
        &recorder.record.runs[recorder.latest()],
    );
    let (mut numbers, mut made, mut from_the_end) = (vec![steering.draws.start], 0, None);
    for exchange in &run.exchanges {
        made += exchange.draws.len();
        match from_the_end {
            None => from_the_end = made.checked_sub(steering.draws.start + 1),
            Some(back) => {
                let is_alike = exchange
                    .draws
                    .iter()
                    .rev()
                    .nth(back)
                    .is_some_and(|draw| draw.size == steering.size);
                let is_guess = exchange
                    .typed
                    .as_ref()
                    .is_some_and(|typed| typed.trim().parse::<i64>().is_ok());
                let is_miss =
                    is_guess && protocol.read(exchange, &recorder.spec.words).hint.is_some();
                if is_alike && !is_miss && protocol.screen(exchange) == Screen::Guess {
                    numbers.push(made - 1 - back);
                }
            }
        }
    }
    numbers
}

/// Looks for a seed that gives the secret, if all the session's games have the same.
fn sampled(recorder: &mut Recorder<'_>, secrets: &[i64]) -> Result<Option<Setup>> {
    let can_sample =
        recorder.protocol().deals.len() > 1 && secrets.iter().all(|&secret| secret == secrets[0]);
    let known = recorder
        .protocol()
        .deals
        .iter()
        .find(|deal| secrets.iter().all(|&secret| deal.secret == Some(secret)));
    if let Some(deal) = known {
        return Ok(Some(deal.setup.clone()));
    }
    for attempt in (0..recorder.protocol().samples_needed()).filter(|_| can_sample) {
        let deal = recorder.unforced(attempt);
        if recorder.find_secret(&deal, Some(secrets[0]))?.secret() == Some(secrets[0]) {
            return Ok(Some(deal.setup));
        }
    }
    Ok(None)
}
