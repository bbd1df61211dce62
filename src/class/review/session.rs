//! One run of the server: the class, and what has been done to it.

use std::time::Instant;

use anyhow::{Context, Result, ensure};

use super::changes::{self, Change};
use super::disk::Disk;
use super::params::Params;
use super::reports::Snapshot;
use super::state::State;
use super::views::{View, overwritten_digest};

pub struct Session {
    pub state: State,
    /// What takes back each change that was made, the latest last.
    pub undo: Vec<Change>,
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
    Undo,
    RestoreOverwritten,
    AcceptOverwritten,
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

    /// The class as the files now have it.
    pub fn view<'a>(&'a mut self, disk: &'a Disk, query: Params) -> Result<View<'a>> {
        self.follow(disk)?;
        Ok(View {
            state: &self.state,
            disk,
            query,
            news: String::new(),
            can_undo: !self.undo.is_empty(),
            trouble: self.trouble.as_deref(),
        })
    }

    /// Returns the parts of the page that it has changed.
    pub fn act(
        &mut self,
        disk: &Disk,
        action: Action,
        form: &Params,
        query: Params,
    ) -> Result<String> {
        let _writer = disk.writer()?;
        self.follow(disk)?;
        let state = &mut self.state;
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
            Action::AdjustMany => form.adjustment_of_many(state)?,
            Action::Teach => form.answer(state)?,
            Action::RestoreOverwritten => changes::restoring(state)?,
            Action::Undo => return self.take_back(disk, query),
            Action::AcceptOverwritten => {
                changes::accept_overwritten(state, disk)?;
                return self.tell(disk, query, "Kept the file as it is".into(), None);
            }
        };
        let done = change.make(state, disk)?;
        self.undo.extend(done.reverse);
        self.tell(
            disk,
            query,
            format!("Saved: {}", done.news),
            change.student(),
        )
    }

    fn take_back(&mut self, disk: &Disk, mut query: Params) -> Result<String> {
        let change = self.undo.pop().context("there is nothing to undo")?;
        let done = change.make(&mut self.state, disk);
        let done = done.context("the latest change can no longer be undone")?;
        // What is undone should be seen.
        if let Some(student) = change.student() {
            query.set("view", student);
        }
        self.tell(
            disk,
            query,
            format!("Undone: {}", done.news),
            change.student(),
        )
    }

    /// After a change to one `student`, or else to any of the class.
    fn tell(
        &mut self,
        disk: &Disk,
        query: Params,
        news: String,
        student: Option<&str>,
    ) -> Result<String> {
        self.changed = Some(Instant::now());
        let view = View {
            news,
            ..self.view(disk, query)?
        };
        let queue = student.map_or_else(|| view.queue(), |student| view.queue_entry(student))?;
        Ok(view.main()? + &queue)
    }
}
