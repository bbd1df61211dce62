//! What each address gives. Apart from the whole page, HTML is a few elements that take the place
//! of those with their ids.

use std::sync::Mutex;

use anyhow::{Context, Result};
use oxhttp::model::StatusCode;

use super::disk::{Disk, lock};
use super::http::{Answer, Asked};
use super::session::{Action, Session};
use crate::class::folder::{Busy, FEEDBACK_ZIP, GRADES, UPLOAD};
use crate::printable;

const STYLE: &str = concat!(
    include_str!("../report/parts.css"),
    include_str!("templates/review.css")
);

macro_rules! scripts {
    ($($name:literal)*) => { [$(($name, include_str!(concat!("script/", $name)))),*] };
}

const SCRIPTS: [(&str, &str); 8] = scripts!(
    "actions.js" "cursor.js" "dom.js" "edits.js" "errors.js" "review.js" "server.js" "typing.js"
);

pub fn answer(session: &Mutex<Session>, disk: &Disk, asked: Asked) -> Answer {
    let Asked { path, query, form } = asked;
    let answer = match (path, form) {
        ("review.css", None) => Ok(Answer::of("text/css", STYLE)),
        (name, None) if let Some((_, text)) = SCRIPTS.iter().find(|(own, _)| *own == name) => {
            Ok(Answer::of("text/javascript", *text))
        }
        (UPLOAD | GRADES, None) => download(session, disk, path, "text/csv"),
        (FEEDBACK_ZIP, None) => download(session, disk, path, "application/zip"),
        ("", None) => html(lock(session).view(disk, query).and_then(|it| it.page())),
        ("main", None) => html(lock(session).view(disk, query).and_then(|it| it.parts())),
        (name, Some(form)) if let Some(action) = action(name) => {
            html(lock(session).act(disk, action, &form, query))
        }
        _ => return Answer::refusal(StatusCode::NOT_FOUND, "There is no such page."),
    };
    answer.unwrap_or_else(|error| {
        let status = match error.is::<Busy>() {
            true => StatusCode::SERVICE_UNAVAILABLE,
            false => StatusCode::CONFLICT,
        };
        Answer::refusal(status, printable::lines(format!("{error:#}")))
    })
}

fn action(name: &str) -> Option<Action> {
    Some(match name {
        "edit" => Action::Edit,
        "adjust" => Action::AdjustMany,
        "teach" => Action::Teach,
        "remark" => Action::Remark,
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
    let mut session = lock(session);
    let snapshot = session.snapshot(disk)?;
    session.state.ensure_nothing_overwritten()?;
    drop(session);
    let mut files = snapshot.write_reports(disk)?.0.files.into_iter();
    let file = files.find(|(own, _)| own == name);
    let (_, bytes) =
        file.context("there is no gradebook; start `guess review` with --gradebook")?;
    Ok(Answer {
        is_download: true,
        ..Answer::of(kind, bytes)
    })
}
