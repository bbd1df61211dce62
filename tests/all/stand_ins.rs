//! What a program had on its author's machine, and has here from us. A gap is ours, never theirs.

use std::fs;

use crate::common::games::{C, PYTHON};
use crate::common::marks::Marks;
use crate::common::{Scratch, edit, repo, require};

fn grade(files: &[(&str, &str)]) -> Marks {
    let scratch = Scratch::new();
    for (name, text) in files {
        scratch.write(&format!("work/{name}"), text);
    }
    Marks::of(&scratch, "--assignment free", "work")
}

fn other_system(path: &str) -> String {
    fs::read_to_string(repo("tests/programs/other-systems").join(path)).unwrap()
}

fn windows(edits: &[(&str, &str)]) -> String {
    format!("#include <windows.h>\n{}", edit(C, edits))
}

#[test]
fn correct_games_from_other_systems_get_full_marks() {
    for tool in ["cc", "c++", "dotnet", "node", "rustc"] {
        require(tool);
    }
    let games = fs::read_dir(repo("tests/programs/other-systems")).unwrap();
    let mut grade = Scratch::new().guess("grade --fail-under 100");
    let games = Vec::from_iter(games.map(|game| game.unwrap().path()));
    assert!(games.len() >= 9);
    grade.current_dir(repo("")).args(games).assert().success();
}

#[test]
fn rand_is_that_of_windows_only_in_a_program_for_it() {
    let unseeded = [("srand(time(0));", "")];
    grade(&[("a.c", &windows(&unseeded))]).assert_loses("secret-varies", "was 42 in every");
    grade(&[("a.c", &edit(C, &unseeded))]).assert_loses("secret-varies", "was 84 in every");
    let scaled = [("rand() % 100 + 1", "1 + rand() / (RAND_MAX / 100 + 1)")];
    grade(&[("a.c", &windows(&scaled))]).assert_full();
}

#[test]
fn the_console_of_windows_forgives_what_it_does_there() {
    let wide = (
        "printf(\"Your guess: \");",
        "wprintf(L\"Your \"); printf(\"guess: \");",
    );
    let seeks = ("tries++;", "tries++; fseek(stdin, 0, SEEK_END);");
    let hurried = (
        "puts(guess <",
        "for (int at = 0; at < 80; at++) { if (_kbhit()) _getch(); Sleep(20); } if (guess != secret) puts(guess <",
    );
    let waits = (
        "srand(time(0));",
        "srand(time(0)); puts(\"Press any key\"); while (!_kbhit()) Sleep(100); _getch();",
    );
    let source = format!(
        "#include <conio.h>\n#include <wchar.h>\n{}",
        windows(&[wide, seeks, hurried, waits])
    );
    grade(&[("a.c", &source)]).assert_full();
    let names = [("tries++;", "byte one = max(1, 0.5); tries += min(one, 2L);")];
    grade(&[("a.cpp", &windows(&names))]).assert_full();
}

#[test]
fn a_name_that_our_windows_lacks_is_not_blamed_on_the_student() {
    let with = |statement: &str| grade(&[("a.c", &windows(&[("tries++;", statement)]))]);
    with("tries++; lstrlen(\"a\");").assert_unjudged("runs", "`lstrlen`");
    with("tries++; HBRUSH brush;").assert_unjudged("runs", "`HBRUSH`");
    with("tires++;").assert_loses("runs", "tires");
    with("tries++; pritnf(\"a\");").assert_loses("runs", "pritnf");
}

#[test]
fn rand_takes_references_and_what_it_lacks_is_ours() {
    let manifest = other_system("rust-rand-0-7/Cargo.toml");
    let main = other_system("rust-rand-0-7/src/main.rs");
    let with = |draw: &str| {
        let main = edit(&main, &[("tens * 10 + pick(rng, 1, 11)", draw)]);
        let main = edit(&main, &[("pick(rng, 0, 10)", "0")]);
        grade(&[("Cargo.toml", &manifest), ("src/main.rs", &main)])
    };
    with("let mut rng = rng; tens + rng.gen_range(&1, &101)").assert_full();
    with("let mut rng = rng; tens + rng.gen::<(u32, u32)>().0")
        .assert_unjudged("runs", "crate rand");
}

#[test]
fn readline_sync_has_its_command_loop_and_gives_way_to_the_real_package() {
    let game = r#"const secret = Math.floor(Math.random() * 100) + 1;
console.log("Guess my number from 1 to 100.");
require("readline-sync").promptCLLoop({ _: (guess) => {
    console.log(guess == secret ? "Correct!" : guess < secret ? "Too low" : "Too high");
    return guess == secret;
} });"#;
    grade(&[("a.js", game)]).assert_full();
    let scratch = Scratch::new();
    scratch.write("a.js", game);
    scratch.write(
        "modules/readline-sync/index.js",
        "throw new Error('the real one');",
    );
    let mut grade = scratch.guess("grade a.js");
    let graded = grade.env("NODE_PATH", scratch.path("modules")).assert();
    graded.stdout(predicates::str::contains("the real one"));
}

#[test]
fn replit_clears_the_screen_and_the_rest_of_it_is_ours_to_install() {
    let with = |start: &str| {
        grade(&[
            ("main.py", &format!("{start}\n{PYTHON}")),
            ("replit.nix", "{}"),
        ])
    };
    with("import replit\nreplit.clear()").assert_full();
    with("from replit import clear, db").assert_unjudged("runs", "the Python library replit");
}

#[test]
fn a_notebook_may_define_its_own_display() {
    let source = format!(
        "def display(text): print(text + '!')\n{}",
        edit(PYTHON, &[("print(\"Too", "display(\"Too")])
    );
    let notebook = serde_json::json!({ "cells": [{ "cell_type": "code", "source": source }] });
    grade(&[("a.ipynb", &notebook.to_string())]).assert_full();
}
