//! What each address gives. Apart from the whole page, HTML is a few elements that take the place
//! of those with their ids.

use std::sync::Mutex;

use anyhow::{Context, Result};
use oxhttp::model::StatusCode;

use super::disk::{Disk, lock};
use super::http::{Answer, Asked};
use super::session::{Action, Session};
use crate::class::folder::{FEEDBACK_ZIP, GRADES, UPLOAD};
use crate::printable;

const STYLE: &str = concat!(
    include_str!("../report/parts.css"),
    include_str!("templates/review.css")
);

pub fn answer(session: &Mutex<Session>, disk: &Disk, asked: Asked) -> Answer {
    let Asked { path, query, form } = asked;
    let answer = match (path, form) {
        ("review.css", None) => Ok(Answer::of("text/css", STYLE)),
        ("review.js", None) => Ok(Answer::of(
            "text/javascript",
            include_str!("templates/review.js"),
        )),
        (UPLOAD | GRADES, None) => download(session, disk, path, "text/csv"),
        (FEEDBACK_ZIP, None) => download(session, disk, path, "application/zip"),
        ("", None) => html(lock(session).view(disk, query).and_then(|it| it.page())),
        ("main", None) => html(lock(session).view(disk, query).and_then(|it| it.main())),
        ("queue", None) => html(lock(session).view(disk, query).and_then(|it| it.queue())),
        (name, Some(form)) if let Some(action) = action(name) => {
            html(lock(session).act(disk, action, &form, query))
        }
        _ => return Answer::refusal(StatusCode::NOT_FOUND, "There is no such page."),
    };
    answer.unwrap_or_else(|error| {
        Answer::refusal(StatusCode::CONFLICT, printable::lines(format!("{error:#}")))
    })
}

fn action(name: &str) -> Option<Action> {
    Some(match name {
        "edit" => Action::Edit,
        "adjust" => Action::AdjustMany,
        "teach" => Action::Teach,
        "undo" => Action::Undo,
        "restore" => Action::RestoreOverwritten,
        "accept" => Action::AcceptOverwritten,
        _ => return None,
    })
}

fn html(text: Result<String>) -> Result<Answer> {
    Ok(Answer::of("text/html", text?))
}

fn download(
    session: &Mutex<Session>,
    disk: &Disk,
    name: &str,
    kind: &'static str,
) -> Result<Answer> {
    let snapshot = lock(session).snapshot(disk)?;
    let mut files = snapshot.write_reports(disk)?.0.files.into_iter();
    let file = files.find(|(own, _)| own == name);
    let (_, bytes) =
        file.context("there is no gradebook; start `guess review` with --gradebook")?;
    Ok(Answer {
        is_download: true,
        ..Answer::of(kind, bytes)
    })
}
