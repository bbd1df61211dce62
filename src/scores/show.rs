//! What `guess scores` prints.

use std::io::{self, Write};

use guess_cli::game::Named;

use serde::Serialize;

use super::book::{Book, Entry, StoredScores};

pub fn write_text(book: Book, out: &mut impl Write) -> io::Result<()> {
    if book.is_empty() {
        return writeln!(out, "No scores yet.");
    }
    for entry in Vec::from(book) {
        let Entry {
            min,
            max,
            played,
            won,
            ..
        } = entry;
        let mode = entry.mode.0.name();
        writeln!(out, "{mode}, {min} to {max}: played {played}, won {won}")?;
        writeln!(out, "  best:   {}", list(entry.best))?;
        writeln!(out, "  recent: {}", list(entry.recent))?;
    }
    Ok(())
}

pub fn write_json(tables: Book, out: &mut impl Write) -> io::Result<()> {
    #[derive(Serialize)]
    struct Report {
        tables: Book,
    }
    serde_json::to_writer(&mut *out, &Report { tables })?;
    writeln!(out)
}

fn list(scores: StoredScores) -> String {
    let scores: Vec<_> = scores.0.as_slice().iter().map(u16::to_string).collect();
    if scores.is_empty() {
        "-".into()
    } else {
        scores.join(" ")
    }
}
