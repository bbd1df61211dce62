//! One run of the server: the class, and what has been done to it.

use std::time::Instant;

use anyhow::{Context, Result, ensure};

use super::bulk;
use super::changes::{self, Change};
use super::disk::Disk;
use super::lists::{self, Lists};
use super::params::Params;
use super::reports::Snapshot;
use super::state::State;
use super::views::{View, overwritten_digest};

pub struct Session {
    pub state: State,
    lists: Lists,
    /// What takes back each change that was made, the latest last.
    undo: Vec<Change>,
    /// When the class last changed, if the reports are behind it.
    pub changed: Option<Instant>,
    /// Why the reports could not be written.
    pub trouble: Option<String>,
}

/// What a form asks for.
#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Edit,
    AdjustMany,
    Teach,
    Remark,
    Undo,
    RestoreOverwritten,
    AcceptOverwritten,
}

impl Session {
    pub fn new(state: State) -> Self {
        Self {
            state,
            lists: Lists::default(),
            undo: Vec::new(),
            changed: Some(Instant::now()),
            trouble: None,
        }
    }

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

    /// The class as the files now have it, after the query's `step` if it has one.
    pub fn view<'a>(&'a mut self, disk: &'a Disk, mut query: Params) -> Result<View<'a>> {
        self.follow(disk)?;
        let list = self.lists.students(&self.state, &query)?;
        if !query.get("step").is_empty() {
            let view = lists::step(&self.state, &list, query.get("view"), query.get("step"));
            query.set("view", &view);
        }
        Ok(View {
            state: &self.state,
            disk,
            query,
            list,
            news: String::new(),
            part: String::new(),
            can_undo: !self.undo.is_empty(),
            trouble: self.trouble.as_deref(),
        })
    }

    /// Returns the page as it then is.
    pub fn act(
        &mut self,
        disk: &Disk,
        action: Action,
        form: &Params,
        query: Params,
    ) -> Result<String> {
        // The page keeps an edit and sends it again, so the teacher need not wait for the folder.
        let _writer = match action {
            Action::Edit => disk.writer_if_free()?,
            _ => disk.writer()?,
        };
        self.follow(disk)?;
        let (state, mut note) = (&mut self.state, String::new());
        if matches!(
            action,
            Action::RestoreOverwritten | Action::AcceptOverwritten
        ) {
            ensure!(
                form.get("seen") == overwritten_digest(state)?,
                "the list of what was overwritten has changed; look at it again"
            );
        }
        let change = match action {
            Action::Edit => form.edit()?,
            Action::AdjustMany => {
                let list = self.lists.students(state, &query)?;
                let (change, spared) = bulk::adjustment(state, &list, form)?;
                note.extend((spared > 0).then(|| format!("; {spared} had it already")));
                change
            }
            Action::Teach => form.answer(state)?,
            Action::Remark => form.remark(),
            Action::RestoreOverwritten => changes::restoring(state)?,
            Action::Undo => return self.take_back(disk, query),
            Action::AcceptOverwritten => {
                changes::accept_overwritten(state, disk)?;
                let news = "Kept the file as it is".into();
                return self.tell(disk, query, news)?.parts();
            }
        };
        let done = change.make(state, disk)?;
        self.undo.push(done.reverse);
        let news = format!("Saved: {}{note}", done.news);
        self.tell(disk, query, news)?.parts()
    }

    /// A change that cannot be taken back stays the latest, so that no older one goes in its place.
    fn take_back(&mut self, disk: &Disk, mut query: Params) -> Result<String> {
        let change = self.undo.last().context("there is nothing to undo")?;
        let done = change.make(&mut self.state, disk);
        let done = done.context("the latest change can no longer be undone")?;
        // What is undone should be seen.
        let (view, part) = change.place().unwrap_or_default();
        if !["", query.get("view")].contains(&&*view) {
            query.set("view", &view);
            query.set("hand_in", "");
        }
        self.undo.pop();
        let view = self.tell(disk, query, format!("Undone: {}", done.news))?;
        View { part, ..view }.parts()
    }

    fn tell<'a>(&'a mut self, disk: &'a Disk, query: Params, news: String) -> Result<View<'a>> {
        self.changed = Some(Instant::now());
        let view = self.view(disk, query)?;
        Ok(View { news, ..view })
    }
}
