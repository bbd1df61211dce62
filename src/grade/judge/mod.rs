//! Pure functions from a record to findings, a file for each check.

mod blame;
mod case;
mod checks;
mod counting;
mod distance;
mod finding;
mod leaderboard;
mod refusals;
mod rules;
mod summary;

mod bounds;
mod chances;
mod constants;
mod duplicates;
mod end_of_input;
mod fresh_start;
mod give_up;
mod goodbye;
mod greeting;
mod guess_count;
mod guess_limit;
mod guesses_left;
mod hint_direction;
mod hint_threshold;
mod hints_consistent;
mod loss_ending;
mod loss_shows_secret;
mod loss_told;
mod max_games;
mod play_again;
mod range_errors;
mod range_errors_uncounted;
mod ranking;
mod runs;
mod scores_survive;
mod secret_hidden;
mod secret_in_range;
mod secret_typed;
mod secret_varies;
mod source_rule;
mod summary_percent;
mod summary_played;
mod summary_won;
mod tag;
mod text_input;
mod transcript_rule;
mod win_ending;
mod win_shows_secret;
mod winning;
mod wording;

#[cfg(test)]
mod tests;

use case::Case;
pub use finding::{Excerpt, Finding, Judged};
use rules::{Rules, Samples};

use super::check::CheckId;
use super::record::Record;
use super::rubric::{Compare, Spec};

/// A finding for everything that the rubric asks, whatever it is worth.
pub fn judge(record: &Record, spec: &Spec) -> Vec<Judged> {
    let mut case = Case::new(record, spec);
    let judged = |id: &str, rule: &str, finding| Judged {
        id: id.into(),
        rule: rule.into(),
        finding,
    };
    for &check in spec
        .checks
        .iter()
        .filter(|&&check| check != CheckId::Wording)
    {
        checks::judge(&mut case, check);
    }
    let (mut own, samples, mut rules) = (Rules::default(), Samples::of(&case), Vec::new());
    for rule in &spec.source {
        rules.push(judged(
            &rule.id,
            &rule.rule,
            source_rule::judge(&case, rule),
        ));
    }
    for rule in &spec.rules {
        rules.push(judged(&rule.id, &rule.rule, own.judge(&case, rule)));
    }
    for rule in &spec.transcripts {
        let finding = match rule.compare {
            Compare::Behaviour => {
                let judge = |case: &Case<'_>| samples.judge(case, rule);
                blame::settle(&case, None, case.if_played([rule.purpose()], judge))
            }
            Compare::Text => {
                let judge = |case: &Case<'_>| transcript_rule::judge(case, &rule.transcript);
                blame::settle(&case, None, case.if_played([rule.purpose()], judge))
            }
        };
        rules.push(judged(&rule.id, &rule.rule, finding));
    }
    // Its phrases may wait on any of the others.
    if spec.checks.contains(&CheckId::Wording) {
        let passed = rules.iter().filter(|rule| rule.finding.is_clean_pass());
        case.passed_rules = passed.map(|rule| rule.id.clone()).collect();
        checks::judge(&mut case, CheckId::Wording);
    }
    let checks = checks::settled(&case).into_iter();
    let checks = checks.map(|(check, finding)| judged(check.name(), check.rule(), finding));
    let mut findings: Vec<_> = checks.chain(rules).collect();
    blame::trace_to_first_faults(&mut findings);
    findings
}

/// What the rubric needs played that the record could have held, and does not.
pub fn unrecorded(record: &Record, spec: &Spec) -> Vec<String> {
    let terms = record
        .terms
        .differences(&spec.terms)
        .into_iter()
        .map(|field| format!("a changed `{field}`"));
    let checks = (spec.checks.iter()).map(|&check| (check.name(), checks::needs(spec, check)));
    let rules = spec.rules.iter().map(|rule| (&*rule.id, rule.purposes()));
    let transcripts = (spec.transcripts.iter()).map(|rule| (&*rule.id, vec![rule.purpose()]));
    let lacking = checks.chain(rules).chain(transcripts).filter(|(_, needs)| {
        record.obstacle.is_none() && needs.iter().any(|need| !record.played.contains(need))
    });
    terms
        .chain(lacking.map(|(id, _)| format!("the check `{id}`")))
        .collect()
}
