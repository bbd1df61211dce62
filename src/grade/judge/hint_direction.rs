use super::case::{Case, TEACH};
use super::distance::{self, Distance};
use super::finding::{Finding, Need, Shown, shown};
use crate::grade::read::{self, Care};
use crate::grade::record::{Hint, Probe};

/// Passes if the words of the replies to guesses at the two ends point towards the secret.
pub fn judge(case: &Case<'_>) -> Finding {
    let hints = &case.protocol().hints;
    if !hints.exist()
        && let Some(Ok(Distance { seen, is_reversed })) = distance::hints(case)
    {
        return match is_reversed {
            true => Shown {
                reason: "a near guess is called cold, and a far one warm".into(),
                ..seen
            }
            .fail(),
            false => seen.pass(),
        };
    }
    let answers = Hint::BOTH.map(|truth| answered(case, truth));
    let said = [0, 1].map(|side| answers[side].or_else(|| typical(case, Hint::BOTH[side])));
    let ([Some(higher), Some(lower)], true) = (said, hints.exist()) else {
        return shown("we did not see both kinds of hint").lacks(Need::Hints);
    };
    let doubtful = [lower, higher]
        .into_iter()
        .filter(|(probe, words)| *words != Some(probe.truth));
    let Some((probe, words)) = doubtful.max_by_key(|(_, words)| words.is_some()) else {
        return shown("both hints point the right way")
            .at(higher.0.run, [higher.0.at])
            .pass();
    };
    let way = if probe.truth == Hint::Higher {
        "higher"
    } else {
        "lower"
    };
    let but = |but: &str| {
        shown(format!(
            "the secret was {way} than {}, but {but}",
            probe.guess
        ))
        .at(probe.run, [probe.at])
    };
    let reply = case.read(&case.record.runs[probe.run], probe.at).clauses;
    // The teacher's answer for one hint says nothing of the other.
    let is_only_doubt = answers.iter().all(Option::is_none)
        && [lower, higher]
            .iter()
            .any(|(probe, words)| *words == Some(probe.truth));
    match words {
        // It differs from a hint that is right, and nothing in it points the wrong way.
        None if is_only_doubt && !read::has_a_size(&read::own_clauses(&reply, &hints.constant), &case.spec.words) => {
            shown("one hint points the right way, and the other is not the same").at(probe.run, [probe.at])
                .pass_with(Some(format!("we do not know the words of its hint that the secret is {way}, and took them for the opposite of the other hint")))
        }
        Some(_) => but("the hint says the opposite").fail(),
        None => but(&format!("we do not know the reply's words; {TEACH}")).unread(),
    }
}

/// If the teacher has explained a hint of this kind: a probe whose reply points the wrong way, or
/// else one whose reply is still unknown, or else any.
fn answered(case: &Case<'_>, truth: Hint) -> Option<(Probe, Option<Hint>)> {
    let (hints, words) = (&case.protocol().hints, &case.spec.words);
    let (mut readings, mut is_answered) = (Vec::new(), false);
    for (probe, lines) in case.record.unknown_lines(truth, words) {
        let clauses = case.read(&case.record.runs[probe.run], probe.at).clauses;
        if lines.is_empty() || read::by_words(&clauses, &hints.constant, words).is_some() {
            continue;
        }
        let said = Vec::from_iter(lines.iter().filter_map(|line| words.meaning(line)));
        is_answered |= !said.is_empty();
        let agreed = said.iter().find(|&one| said.iter().all(|hint| hint == one));
        readings.push((probe, agreed.copied()));
    }
    let rank = |&(_, said): &(Probe, Option<Hint>)| (said == Some(truth), said.is_none());
    readings
        .into_iter()
        .min_by_key(rank)
        .filter(|_| is_answered)
}

/// The earliest probe of one kind whose words say what most such probes' words do.
fn typical(case: &Case<'_>, truth: Hint) -> Option<(Probe, Option<Hint>)> {
    let (hints, words) = (&case.protocol().hints, &case.spec.words);
    let read = |&probe: &Probe| {
        let clauses = case.read(&case.record.runs[probe.run], probe.at).clauses;
        // By luck, the secret may have lain on the probe's other side.
        let is_lucky = hints.read(&clauses, words) == Some(truth.opposite());
        let own = read::own_clauses(&clauses, &hints.constant);
        // Words that can be taken either way may bear a hint out, but never cost a mark.
        let means =
            |hint, care| read::direction_with(&own, words, care).filter(|&said| said == hint);
        let said = means(truth, Care::Usual)
            .or_else(|| means(truth.opposite(), Care::Strict))
            .or_else(|| means(truth, Care::Lenient(truth)));
        (!is_lucky).then_some((probe, said))
    };
    let readings: Vec<_> = hints
        .probes
        .iter()
        .filter(|probe| probe.truth == truth)
        .filter_map(read)
        .collect();
    let most = read::most_said(readings.iter().map(|reading| reading.1));
    let typical = readings
        .iter()
        .filter(|reading| reading.1 == most)
        .min_by_key(|reading| reading.0.at);
    typical
        .or(readings.first())
        .map(|reading| (reading.0, most))
}
