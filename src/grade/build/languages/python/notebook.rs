//! Makes a script of a Jupyter notebook, as "Run All" would run it.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use serde_json::Value;

use crate::files::{self, MIB};
use crate::grade::build::sources::decode::{self, MAX_SOURCE};
use crate::grade::lexer;
use crate::grade::pattern::re;

/// A notebook holds its output too, pictures included.
const MAX_BYTES: u64 = 16 * MIB;

/// Cell magics whose cell is still Python.
const PYTHON_CELLS: [&str; 6] = ["time", "timeit", "capture", "prun", "python", "python3"];

#[derive(Deserialize)]
struct Notebook {
    cells: Vec<Cell>,
    #[serde(default)]
    metadata: Value,
}

#[derive(Deserialize)]
struct Cell {
    cell_type: String,
    source: Text,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Text {
    Whole(String),
    Lines(Vec<String>),
}

pub fn script(path: &Path) -> Result<String> {
    let json = decode::text(&files::read_bytes(path, MAX_BYTES)?);
    let notebook: Notebook = serde_json::from_str(&json)
        .context("it is not a whole notebook of format 4; save it again from Jupyter")?;
    let language = notebook.metadata["kernelspec"]["language"].as_str();
    let language = language.unwrap_or("python");
    ensure!(
        language.to_lowercase().starts_with("python"),
        "it is a notebook in {language}, and only Python's are run; hand in the source itself"
    );
    let code = notebook
        .cells
        .into_iter()
        .filter(|cell| cell.cell_type == "code");
    let code = code.map(|cell| match cell.source {
        Text::Whole(text) => text,
        Text::Lines(lines) => lines.concat(),
    });
    let cells: Vec<_> = code.map(|code| files::with_lf(&code)).collect();
    ensure!(
        cells.iter().map(String::len).sum::<usize>() as u64 <= MAX_SOURCE,
        "its code is larger than the limit of {} MiB",
        MAX_SOURCE / MIB
    );
    let script = String::from_iter(cells.iter().map(|cell| python_of_cell(cell)));
    // IPython gives every notebook this name.
    Ok(if script.contains("display") {
        format!("display = print\n{script}")
    } else {
        script
    })
}

fn python_of_cell(cell: &str) -> String {
    let mut body = cell;
    if let Some(magic) = re!(r"^\s*%%(\w+)(.*)").captures(cell) {
        // A game that a cell saves is there to be run by a later cell.
        let saves_script = magic[1].ends_with("file") && magic[2].trim_end().ends_with(".py");
        if !saves_script && !PYTHON_CELLS.contains(&&magic[1]) {
            return String::new();
        }
        body = &cell[magic[0].len()..];
    }
    // IPython takes the first line's indent off the whole cell.
    let first = body
        .lines()
        .find(|line| !line.trim().is_empty())
        .unwrap_or_default();
    let margin = &first[..first.len() - first.trim_start().len()];
    let lines = body
        .lines()
        .map(|line| line.strip_prefix(margin).unwrap_or(line));
    let body: String = lines.flat_map(|line| [line, "\n"]).collect();

    let (mut rest, mut python) = (body.as_str(), String::new());
    while let Some((line, after)) = rest.split_once('\n') {
        let code = line.trim_start();
        if let Some(replacement) = python_of_line(code) {
            python.extend([&line[..line.len() - code.len()], &replacement, "\n"]);
            rest = after;
        } else {
            let statement;
            (statement, rest) = rest.split_at(statement_length(rest));
            python += statement;
        }
    }
    python
}

/// What stands for a line that only IPython can run.
fn python_of_line(line: &str) -> Option<String> {
    if let Some(timed) = re!(r"^([\w, ]+= *)?%time +(.*)").captures(line) {
        let target = timed.get(1).map_or("", |target| target.as_str());
        return Some([target, &timed[2]].concat());
    }
    if let Some(assigned) = re!(r"^([\w.]+) *= *[%!]").captures(line) {
        return Some(format!("{} = []", &assigned[1]));
    }
    if let Some(import) = re!(r"^from IPython(?:\.core)?\.display import ([\w, ]+)").captures(line)
    {
        let stand_ins = import[1].split(',').filter_map(display_stand_in);
        return Some(stand_ins.collect::<Vec<_>>().join("; "));
    }
    let is_command = re!(r"^[%!?]|^[\w.]+\?+\s*$|^(pip|conda) +install ").is_match(line);
    is_command.then(|| "pass".into())
}

/// Defines `name` or `name as other` for a terminal.
fn display_stand_in(import: &str) -> Option<String> {
    let mut words = import.split_whitespace();
    let name = words.next()?;
    let value = match name {
        "display" => "print",
        _ => "lambda text='', *_, **__: text",
    };
    Some(format!("{} = {value}", words.last().unwrap_or(name)))
}

/// Up to the end of the first line that ends outside strings and brackets. Within those, a line
/// that starts with `!` or `%` is no command.
fn statement_length(code: &str) -> usize {
    let (mut depth, mut length, mut previous) = (0, 0, "");
    for (_, token) in lexer::tokens(code, "#") {
        length += token.len();
        match token {
            "(" | "[" | "{" => depth += 1,
            ")" | "]" | "}" => depth -= 1,
            "\n" if depth <= 0 && previous != "\\" => break,
            _ => {}
        }
        previous = token;
    }
    length
}
