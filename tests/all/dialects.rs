//! Projects and dialects build as they did on the student's machine, and what does not is blamed
//! on the right party.

use std::os::unix::fs::PermissionsExt;
use std::{env, fs};

use crate::common::games::{C, PYTHON};
use crate::common::marks::Marks;
use crate::common::{Scratch, require};
use assert_cmd::Command;

const RUBRIC: &str = include_str!("../fixtures/class/rubric.ron");

const JAVA: &str = r#"public static void main(String[] arguments) throws Exception {
    int secret = new java.util.Random().nextInt(100) + 1;
    java.util.Scanner in = new java.util.Scanner(System.in);
    while (true) {
        System.out.print("Your guess: ");
        int guess = in.nextInt();
        if (guess == secret) break;
        System.out.println(guess < secret ? "Too low" : "Too high");
    }
    System.out.println("Correct!");
}"#;

const RUST: &str = r#"fn main() {
    let secret: u32 = DRAW;
    loop {
        println!("Your guess:");
        let mut line = String::new();
        std::io::stdin().read_line(&mut line).unwrap();
        let guess: u32 = line.trim().parse().unwrap();
        if guess == secret { break; }
        println!("{}", if guess < secret { "Too low" } else { "Too high" });
    }
    println!("Correct!");
}"#;

const JAVASCRIPT: &str = r#"const ask = require("prompt-sync")();
const secret = Math.floor(Math.random() * 100) + 1;
for (let guess; (guess = Number(ask("Your guess: "))) !== secret; )
  console.log(guess < secret ? "Too low" : "Too high");
console.log("Correct!");
"#;

type Files<'a> = &'a [(&'a str, &'a str)];

/// Grades with the scratch folder's `bin` first on the path, and these variables.
fn grade_in(scratch: &Scratch, files: Files<'_>, variables: Files<'_>) -> Marks {
    for tool in ["cc", "c++", "python3", "node", "javac", "rustc"] {
        require(tool);
    }
    scratch.write("rubric.ron", RUBRIC);
    for (name, text) in files {
        scratch.write(&format!("work/{name}"), text);
    }
    let path = env::var("PATH").unwrap();
    let mut grade = scratch.guess("grade --json --rubric rubric.ron work");
    grade.env(
        "PATH",
        format!("{}:{path}", scratch.path("tools/bin").display()),
    );
    Marks(crate::common::json(grade.envs(variables.iter().copied()))["submissions"][0].take())
}

fn grade(files: Files<'_>) -> Marks {
    grade_in(&Scratch::new(), files, &[])
}

/// A machine on which a shell script stands in for a tool.
fn with_tool(name: &str, script: &str) -> Scratch {
    let scratch = Scratch::new();
    let tool = scratch.write(&format!("tools/bin/{name}"), format!("#!/bin/sh\n{script}"));
    fs::set_permissions(tool, fs::Permissions::from_mode(0o755)).unwrap();
    scratch
}

/// The game in C, with something before it and something at the start of `main`.
fn c(before: &str, first: &str) -> String {
    format!(
        "{before}\n{}",
        C.replace("srand(time(0));", &format!("srand(time(0)); {first}"))
    )
}

fn java(before: &str, first: &str) -> String {
    let main = JAVA.replace("int secret", &format!("{first} int secret"));
    format!("{before} public class Game {{ {main} }}")
}

fn rust(before: &str, draw: &str) -> String {
    format!("{before}\n{}", RUST.replace("DRAW", draw))
}

fn manifest(edition: &str, dependencies: &str) -> String {
    format!(
        "[package]\nname = 'hi-lo'\nversion = '0.1.0'\nedition = '{edition}'\n[dependencies]\n{dependencies}"
    )
}

#[test]
fn headers_are_found_in_any_folder_and_letter_case() {
    let includes = "#include \"Util.h\"\n#include \"..\\Include\\top.h\"\n#include <Stdio.h>";
    grade(&[
        ("src/main.c", &c(includes, "greet(TOP);")),
        ("src/util.c", "#include <util.h>\nvoid greet(int top) {}"),
        ("include/util.h", "#include \"TOP.H\"\nvoid greet(int);"),
        ("include/top.h", "#pragma once\nenum { TOP = 100 };"),
    ])
    .assert_full();
}

#[test]
fn a_program_in_cpp_may_have_a_part_in_c() {
    let game = c("#include \"util.h\"", "greet();");
    let part = "#include \"util.h\"\nvoid greet(void) {}";
    grade(&[
        ("game.cpp", &game),
        ("util.h", "void greet(void);"),
        ("util.c", part),
    ])
    .assert_full();
}

#[test]
fn marks_are_the_same_whether_the_cache_is_empty_full_or_cannot_be_written() {
    let cpp = c("", "std::cout << std::flush;");
    let cpp = format!("#include <cstdlib>\n#include <iostream>\n{cpp}");
    let java = format!("class Game {{ {JAVA} }}");
    for game in [("game.cpp", &*cpp), ("Game.java", &*java)] {
        let scratch = Scratch::new();
        // No folder can be made within a file.
        let [empty, full, unwritable] = ["cache", "cache", "rubric.ron"].map(|name| {
            let cache = scratch.path(name).display().to_string();
            grade_in(&scratch, &[game], &[("XDG_CACHE_HOME", &cache)])
        });
        empty.assert_full();
        assert_eq!([&full.0, &unwritable.0], [&empty.0; 2]);
        let cached = fs::read_dir(scratch.path("cache/guess")).unwrap();
        // The language's own, and the library that fixes chance.
        assert_eq!(cached.count(), 2);
    }
}

#[test]
fn a_damaged_library_in_the_cache_is_not_loaded_into_a_program() {
    let (scratch, game) = (Scratch::new(), c("", ""));
    let cache = scratch.path("cache").display().to_string();
    let grade = || {
        grade_in(
            &scratch,
            &[("game.c", &game)],
            &[("XDG_CACHE_HOME", &cache)],
        )
    };
    let sound = grade();
    sound.assert_full();
    let folders = fs::read_dir(scratch.path("cache/guess")).unwrap();
    let mut libraries = folders.map(|folder| folder.unwrap().path().join("preload.so"));
    fs::write(libraries.find(|path| path.exists()).unwrap(), "").unwrap();
    assert_eq!(grade().0, sound.0);
}

#[test]
fn what_visual_studio_and_mingw_accept_builds() {
    let before = r#"#include "stdafx.h"
        #include <Windows.h>
        #include <conio.h>
        int random = 0;
        void gotoxy(int x, int y) { COORD at = {1, 1}; SetConsoleCursorPosition(GetStdHandle(STD_OUTPUT_HANDLE), at); }
        void pause(void) { Sleep(500); }"#;
    let first = r#"char word[9], letter; int number; bool done = false;
        SetConsoleTitleA("Find it"); srand(GetTickCount()); system("chcp 65001"); gotoxy(1, 1);
        sscanf_s("go x 7", "%s %c %d", word, 9, &letter, 1, &number); strcpy_s(word, 9, "Hello");
        while (_kbhit()) _getch();
        if (number != 7) abort(); printf_s("%s\n", word); pause();"#;
    for name in ["game.c", "game.cpp"] {
        grade(&[(name, &c(before, first).replace("scanf(", "scanf_s("))]).assert_full();
    }
}

#[test]
fn getch_needs_no_header_and_takes_one_key() {
    let read =
        "guess = 0; for (int key; (key = getch()) != '\\r';) guess = guess * 10 + key - '0';";
    grade(&[("game.c", &C.replace("scanf(\"%d\", &guess);", read))]).assert_full();
}

#[test]
fn cpp_builds_in_the_standard_that_it_needs_with_headers_that_come_unasked() {
    for (before, first) in [
        (
            "#include <iostream>\nusing namespace std; int count, size;",
            "count = size = numeric_limits<int>::max();",
        ),
        (
            "#include <string>\nvoid show(auto) {}",
            "show(std::string(\"a\").starts_with('a'));",
        ),
    ] {
        grade(&[("game.cpp", &c(before, first))]).assert_full();
    }
}

#[test]
fn data_and_modules_are_found_as_from_the_projects_folder() {
    let opens = "import os, texts\nfrom src import rules\nopen('src/rules.py'); open('Data\\\\Banner.TXT'); os.listdir('data')";
    grade(&[
        ("src/game.py", &format!("{opens}\n{PYTHON}")),
        ("src/rules.py", ""),
        ("texts.py", ""),
        ("data/banner.txt", "Hello"),
    ])
    .assert_full();
    let relative = format!("from . import rules\n{PYTHON}");
    grade(&[("hilo/game.py", &relative), ("hilo/rules.py", "")]).assert_full();
    let script = format!("require('./Texts');\n{JAVASCRIPT}");
    grade(&[("game.js", &script), ("texts.js", "")]).assert_full();
}

#[test]
fn java_starts_in_a_nested_class_and_may_use_another_with_a_main() {
    let first = "new java.io.FileReader(\"banner.txt\"); Rules.show(); Game.class.getResource(\"/a.txt\").getFile();";
    let game = java("package hilo;", first)
        .replace("class Game {", "class Game { static class Run {")
        + "}";
    let rules = "package hilo; class Rules { static void show() {} public static void main(String[] a) {} }";
    grade(&[
        ("src/hilo/Game.java", &game),
        ("src/hilo/Rules.java", rules),
        ("src/module-info.java", "module hilo {}"),
        ("resources/a.txt", ""),
        ("banner.txt", "Hello"),
    ])
    .assert_full();
}

#[test]
fn cargos_library_target_and_edition_are_heeded() {
    let library = "pub fn draw() -> u32 { let async = 1; async + ::rand::random::<u32>() % 100 } extern crate rand;";
    grade(&[
        ("Cargo.toml", &manifest("2015", "rand = '0.3'")),
        ("src/main.rs", &rust("extern crate hi_lo;", "hi_lo::draw()")),
        ("src/lib.rs", library),
    ])
    .assert_full();
    let draw = "if let Some(top) = Some(100) && top > 0 { rand::random_range(1..=top) } else { 0 }";
    grade(&[("main.rs", &rust("", draw))]).assert_full();
}

#[test]
fn each_version_of_rand_has_its_own_forms() {
    for (version, before, draw) in [
        (
            "0.4",
            "use rand::{Rng, distributions::{IndependentSample, Range}};",
            "{ let mut rng = rand::thread_rng(); rng.shuffle(&mut [1]); Range::new(1, 2).ind_sample(&mut rng) * rng.gen_range(1, 101) }",
        ),
        (
            "0.8.5",
            "use rand::{distributions::Uniform, prelude::*};",
            "{ let mut rng = StdRng::from_entropy(); rng.gen::<f64>(); rng.sample(Uniform::new(0, 1)) + *Vec::from_iter(1..=100).choose(&mut rng).unwrap() }",
        ),
        (
            "0.10",
            "use rand::{RngExt, SeedableRng, distr::Uniform, rngs::StdRng};",
            "StdRng::from_rng(&mut rand::rng()).sample(Uniform::new_inclusive(1, 100).unwrap())",
        ),
    ] {
        let manifest = manifest("2021", &format!("rand = '{version}'"));
        grade(&[
            ("Cargo.toml", &manifest),
            ("src/main.rs", &rust(before, draw)),
        ])
        .assert_full();
    }
}

#[test]
fn a_plain_mistake_is_the_students() {
    for (name, source, reason) in [
        ("a.c", c("#include <studio.h>", ""), "studio.h"),
        ("a.c", c("#include \"drawing.h\"", ""), "drawing.h"),
        (
            "a.c",
            c("", "bool done; puts(\"out of memory\") done"),
            "expected",
        ),
        ("a.py", format!("import randon\n{PYTHON}"), ""),
        ("a.py", format!("import helpers\n{PYTHON}"), ""),
        ("a.js", format!("require('./words');{JAVASCRIPT}"), ""),
        ("Game.java", java("import java.utils.*;", ""), "java.utils"),
        ("Game.java", java("", "system.out.println();"), "system"),
        (
            "a.rs",
            rust("", "rand::thread_rng().gen_range(1..101)"),
            "gen_range",
        ),
        ("a.rs", rust("", "{ io::stdin(); 1 }"), "`io`"),
    ] {
        grade(&[(name, &source)]).assert_loses("runs", reason);
    }
}

#[test]
fn a_missing_library_is_named_with_the_command_that_installs_it() {
    for (name, source, reason) in [
        (
            "a.c",
            c("#include <no_such_library.h>", ""),
            "the header no_such_library.h",
        ),
        (
            "a.js",
            format!("require('no-such-library/a');{JAVASCRIPT}"),
            "`npm install -g no-such-library`",
        ),
        (
            "Game.java",
            java("import org.no.such.*;", ""),
            "package org.no.such",
        ),
        (
            "a.rs",
            rust("use no_such_library::*;", "1"),
            "cargo add no_such_library",
        ),
    ] {
        grade(&[(name, &source)]).assert_unjudged("runs", reason);
    }
}

#[test]
fn a_library_that_the_teacher_installed_is_found() {
    let scratch = Scratch::new();
    let base = scratch.path("python").display().to_string();
    let mut ask = Command::new("python3");
    ask.args(["-m", "site", "--user-site"])
        .env("PYTHONUSERBASE", &base);
    let site = String::from_utf8(ask.output().unwrap().stdout).unwrap();
    scratch.write(&format!("{}/paint.py", site.trim()), "");
    let game = format!("import paint\n{PYTHON}");
    grade_in(&scratch, &[("a.py", &game)], &[("PYTHONUSERBASE", &base)]).assert_full();

    let scratch = Scratch::new();
    scratch.write("npm/lib/node_modules/paint/index.js", "");
    let prefix = scratch.path("npm").display().to_string();
    let game = format!("require('paint');{JAVASCRIPT}");
    require("npm");
    grade_in(
        &scratch,
        &[("a.js", &game)],
        &[("npm_config_prefix", &prefix)],
    )
    .assert_full();
    let game = format!("var paint = require('paint'); paint.red();{JAVASCRIPT}");
    grade_in(
        &scratch,
        &[("a.js", &game)],
        &[("npm_config_prefix", &prefix)],
    )
    .assert_unjudged("runs", "another version of the Node module paint");
}

#[test]
fn a_compiler_that_is_too_old_is_named_with_its_version() {
    let old = "[ $1 = --version ] && echo 'javac 17.0.2'";
    let compact = "record Range(int top) {}\nvoid main() { IO.readln(); }";
    grade_in(&with_tool("javac", old), &[("Main.java", compact)], &[])
        .assert_unjudged("runs", "a newer `javac` than 17.0.2");
    let old = "case $1 in --version) echo 'cc (Some 1.0) 9.4.0';; -std=*\\ -E*|-print*) ;; \
        *) echo 'a.c:1:10: error: nullptr undeclared'; exit 1; esac";
    let marks = grade_in(
        &with_tool("cc", old),
        &[("a.c", &c("", "int *none = nullptr;"))],
        &[],
    );
    assert!(
        marks
            .assert_loses("runs", "with cc 9.4.0")
            .final_share()
            .is_none()
    );
}

#[test]
fn our_own_trouble_is_never_the_students() {
    for (script, reason) in [
        (
            "LC_ALL=C head -c 1 /dev/zero >/dev/full",
            "the disk is full",
        ),
        ("kill -KILL $$", "SIGKILL"),
        (
            "echo 'cc1plus: out of memory allocating 8 bytes'; exit 1",
            "ran out of memory",
        ),
    ] {
        grade_in(&with_tool("c++", script), &[("a.cpp", C)], &[]).assert_unjudged("runs", reason);
    }
}

#[test]
fn a_static_executable_is_said_to_be_out_of_reach() {
    for (flag, is_said) in [("-static", true), ("-pie", false)] {
        let scratch = Scratch::new();
        fs::create_dir(scratch.path("work")).unwrap();
        let mut compile = Command::new("cc");
        compile.args([flag, "-o"]).arg(scratch.path("work/game"));
        compile.arg(scratch.write("game.c", C)).assert().success();
        let marks = grade_in(&scratch, &[], &[]);
        assert_eq!(marks.remarks().contains("static"), is_said, "{marks}");
    }
}
