//! What each address gives. Apart from the whole page, HTML is a few elements that take the place
//! of those with their ids.

use std::sync::Mutex;
use std::time::Instant;

use anyhow::{Context, Result, bail, ensure};
use oxhttp::model::StatusCode;

use super::changes::{self, Change};
use super::disk::{Disk, lock};
use super::http::{Answer, Asked};
use super::params::Params;
use super::reports::Snapshot;
use super::state::State;
use super::views::View;
use crate::class::folder::{FEEDBACK_ZIP, GRADES, UPLOAD};
use crate::printable;

const STYLE: &str = concat!(
    include_str!("../report/parts.css"),
    include_str!("templates/review.css")
);

pub struct Session {
    pub state: State,
    /// What takes back each change that was made, the latest last.
    pub undo: Vec<Change>,
    /// When the class last changed, if the reports are behind it.
    pub changed: Option<Instant>,
    /// Why the reports could not be written.
    pub trouble: Option<String>,
}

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
        ("" | "main" | "queue", None) => lock(session).show(disk, path, query),
        ("edit" | "adjust" | "teach" | "undo" | "restore" | "accept", Some(form)) => {
            lock(session).change(disk, path, &form, query)
        }
        _ => return Answer::refusal(StatusCode::NOT_FOUND, "There is no such page."),
    };
    answer.unwrap_or_else(|error| {
        Answer::refusal(StatusCode::CONFLICT, printable::lines(format!("{error:#}")))
    })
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

impl Session {
    pub fn snapshot(&mut self, disk: &Disk) -> Result<Snapshot> {
        self.follow(disk)?;
        Ok(Snapshot::of(&self.state))
    }

    pub fn follow(&mut self, disk: &Disk) -> Result<()> {
        if self.state.follow(disk)? {
            self.changed = Some(Instant::now());
        }
        Ok(())
    }

    fn view<'a>(&'a self, disk: &'a Disk, query: Params, news: &'a str) -> View<'a> {
        View {
            state: &self.state,
            disk,
            query,
            news,
            can_undo: !self.undo.is_empty(),
            trouble: self.trouble.as_deref(),
        }
    }

    fn show(&mut self, disk: &Disk, path: &str, query: Params) -> Result<Answer> {
        self.follow(disk)?;
        let view = self.view(disk, query, "");
        let html = match path {
            "main" => view.main()?,
            "queue" => view.queue()?,
            _ => view.page()?,
        };
        Ok(Answer::of("text/html", html))
    }

    fn change(
        &mut self,
        disk: &Disk,
        path: &str,
        form: &Params,
        mut query: Params,
    ) -> Result<Answer> {
        let _writer = disk.writer()?;
        self.follow(disk)?;
        let state = &mut self.state;
        if matches!(path, "restore" | "accept") {
            ensure!(
                form.get("seen") == super::views::overwritten_digest(state)?,
                "the list of what was overwritten has changed; look at it again"
            );
        }
        let change = match path {
            "edit" => form.edit()?,
            "adjust" => form.adjustment_of_many(state)?,
            "teach" => form.answer(state)?,
            "restore" => changes::restoring(state)?,
            "undo" => match self.undo.pop() {
                Some(change) => change,
                None => bail!("there is nothing to undo"),
            },
            _ => {
                changes::accept_overwritten(state, disk)?;
                let view = self.view(disk, query, "Kept the file as it is");
                return Ok(Answer::of("text/html", view.main()?));
            }
        };
        let done = change.make(state, disk)?;
        self.changed = Some(Instant::now());
        let verb = if path == "undo" { "Undone" } else { "Saved" };
        self.undo.extend(done.reverse.filter(|_| path != "undo"));
        self.follow(disk)?;

        // What is undone should be seen.
        let alone = match &change {
            Change::Edits(edits) if edits.len() == 1 => Some(&edits[0].student),
            _ => None,
        };
        if let Some(student) = alone.filter(|_| path == "undo") {
            query.set("view", student);
        }
        let news = format!("{verb}: {}", done.news);
        let view = self.view(disk, query, &news);
        let queue = alone.map_or_else(|| view.queue(), |student| view.queue_entry(student))?;
        Ok(Answer::of("text/html", view.main()? + &queue))
    }
}
