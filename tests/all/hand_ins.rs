//! Finding the program in what students hand in, and reading it.

use std::io::{Cursor, Write};

use crate::common::games::{C, PYTHON};
use crate::common::marks::Marks;
use crate::common::{Scratch, require};
use encoding_rs::{BIG5, Encoding, GBK, SHIFT_JIS, WINDOWS_1251, WINDOWS_1252};
use serde_json::json;
use tar::EntryType;
use zip::CompressionMethod;

const JAVASCRIPT: &str = r#"const { ask } = require("asking");
const secret = Math.floor(Math.random() * 100) + 1;
for (let tries = 1; ; tries++) {
  const guess = Number(ask("Your guess: "));
  if (guess === secret) { console.log(`Correct, in ${tries} tries`); break; }
  console.log(guess < secret ? "Too low" : "Too high");
}
"#;

const LIBRARY: (&str, &str) = (
    "node_modules/asking/index.js",
    "exports.ask = require('prompt-sync')();",
);

/// It asks for little, since these tests are about what is played, not how.
const RUBRIC: &str = include_str!("../fixtures/class/rubric.ron");

fn grade<T: AsRef<[u8]>>(files: &[(&str, T)]) -> Marks {
    for tool in ["cc", "python3", "node"] {
        require(tool);
    }
    let scratch = Scratch::new();
    scratch.write("rubric.ron", RUBRIC);
    for (name, contents) in files {
        scratch.write(&format!("work/{name}"), contents);
    }
    Marks::of(&scratch, "--rubric rubric.ron", "work")
}

fn zip<T: AsRef<[u8]>>(method: CompressionMethod, files: &[(&str, T)]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    let options = zip::write::SimpleFileOptions::default().compression_method(method);
    for (name, contents) in files {
        zip.start_file(name, options).unwrap();
        zip.write_all(contents.as_ref()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// The name is written as it is, since the tar crate refuses the bad ones.
fn header(name: &str, kind: EntryType, size: u64, target: &str) -> tar::Header {
    let mut header = tar::Header::new_gnu();
    header.as_old_mut().name[..name.len()].copy_from_slice(name.as_bytes());
    header.set_link_name_literal(target).unwrap();
    header.set_entry_type(kind);
    header.set_size(size);
    header.set_cksum();
    header
}

fn tar<T: AsRef<[u8]>>(files: &[(&str, T)]) -> Vec<u8> {
    let mut tar = tar::Builder::new(Vec::new());
    for (name, contents) in files {
        let contents = contents.as_ref();
        let header = header(name, EntryType::Regular, contents.len() as u64, "");
        tar.append(&header, contents).unwrap();
    }
    tar.into_inner().unwrap()
}

fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut gzip = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    gzip.write_all(bytes).unwrap();
    gzip.finish().unwrap()
}

fn notebook(cells: &[&str]) -> String {
    let code = |cell: &&str| json!({"cell_type": "code", "source": cell.split_inclusive('\n').collect::<Vec<_>>()});
    let mut cells: Vec<_> = cells.iter().map(code).collect();
    cells.insert(0, json!({"cell_type": "markdown", "source": "My game"}));
    json!({"cells": cells, "nbformat": 4}).to_string()
}

fn numbered(folder: &str, count: usize) -> Vec<String> {
    (0..count).map(|n| format!("{folder}/m{n}.py")).collect()
}

#[test]
fn a_source_is_found_under_an_unusual_name() {
    let with_line = format!("#!/usr/bin/env python3.9\r\n{PYTHON}");
    for (name, source) in [
        ("game.py.txt", PYTHON),
        ("game.pyw", PYTHON),
        ("game", PYTHON),
        ("game", &with_line),
        ("game.txt", PYTHON),
        ("game.c.TXT", C),
        ("game", C),
    ] {
        let files = [
            (name, source),
            ("README", "Run it and guess.\nimport it if you like.\n"),
        ];
        grade(&files).assert_full();
    }
}

#[test]
fn a_notebook_runs_without_its_magics() {
    let play = format!(
        "%%time\n{}",
        PYTHON.replace("print(\"Correct", "show(banner, \"Correct")
    );
    let cells = [
        "!pip install nothing\n%matplotlib inline\nfiles = !ls\nprint?",
        "%%bash\necho (",
        "from IPython.display import clear_output, display as show\nclear_output(wait=True)",
        "if True:\n    !clear\n%time banner = ''\nassert (7\n% 4\n!= 0)\nassert '!' in '''\n!\n'''",
        &play,
    ];
    grade(&[("Untitled.ipynb", notebook(&cells))]).assert_full();
}

#[test]
fn a_notebook_that_cannot_be_run_says_why() {
    let torn = &notebook(&[PYTHON])[..50];
    grade(&[("a.ipynb", torn)]).assert_unjudged("runs", "a.ipynb: it is not a whole notebook");
    grade(&[("a.ipynb", torn), ("game.py", PYTHON)]).assert_full();
    let other = json!({"cells": [], "metadata": {"kernelspec": {"language": "R"}}});
    grade(&[("a.ipynb", other.to_string())]).assert_unjudged("runs", "a notebook in R");
}

#[test]
fn scratch_files_templates_libraries_tests_and_exports_are_no_rivals() {
    let export = notebook(&[PYTHON]);
    grade(&[
        ("game.py", PYTHON),
        ("game.ipynb", &export),
        (
            "main.py",
            "if __name__ == '__main__':\n    print('Hi, game')",
        ),
        ("tempCodeRunnerFile.py", PYTHON),
        ("plan.txt", &PYTHON[..PYTHON.len() - 9]),
        ("library/__init__.py", ""),
        ("library/demo.py", PYTHON),
        ("try.py", "guess = int(input())"),
        ("test_game.py", "import game"),
        ("run.sh", "if python3 game.py; then read -p 'Game over'; fi"),
    ])
    .assert_full();
    grade(&[
        ("lab.c", C),
        ("main.c", "int main() { puts(\"Hello world!\"); }"),
        ("tempCodeRunnerFile.c", "tries++;"),
    ])
    .assert_full();
    grade(&[
        ("main.c", C),
        ("old.c", "int main() { if (1 < 2) puts(\"An old game\"); }"),
    ])
    .assert_full();
}

#[test]
fn a_scratch_file_is_graded_if_it_is_the_only_game() {
    grade(&[("scratch.py", PYTHON), ("main.py", "print('Hi')")]).assert_full();
}

#[test]
fn a_main_that_only_calls_the_game_is_preferred_to_a_script_that_builds_it() {
    grade(&[
        ("start.c", "void play(void); int main() { play(); }"),
        ("lab.c", &C.replace("int main", "void play")),
        ("run.sh", "if make; then ./game; fi; read"),
    ])
    .assert_full();
}

#[test]
fn a_second_game_is_a_rival_even_of_main() {
    for files in [
        &[("main.c", C), ("final.c", C)][..],
        &[("main.py", PYTHON), ("final.c", C)],
        &[
            ("main.py", "import play"),
            ("play.py", PYTHON),
            ("final.c", C),
        ],
    ] {
        let marks = grade(files);
        assert!(marks.remarks().contains("could also be final.c"), "{marks}");
        assert_eq!(marks.0["needs_review"], true);
    }
}

#[test]
fn the_game_is_found_at_the_head_of_a_long_chain_of_modules() {
    let names = numbered(".", 1900);
    let texts: Vec<_> = (1..=1900)
        .map(|n| format!("def f():\n    import m{n}"))
        .collect();
    let game = format!("import m0\n{PYTHON}");
    let files = names.iter().map(String::as_str).zip(&texts);
    grade(&files.chain([("z.py", &game)]).collect::<Vec<_>>()).assert_full();
}

#[test]
fn tars_and_bzip2_zips_are_unpacked_even_within_each_other() {
    let plain = tar(&[
        ("./lab/game.py", "an older draft"),
        ("./lab/game.py", PYTHON),
    ]);
    let bzip2 = zip(CompressionMethod::Bzip2, &[("game.py", PYTHON)]);
    for (name, bytes) in [
        ("a.tar", plain.clone()),
        ("a.TAR.GZ", gzip(&plain)),
        ("unzipped.tgz", plain.clone()),
        ("a.zip", bzip2.clone()),
        ("a.tgz", gzip(&tar(&[("b.zip", bzip2)]))),
        (
            "a.zip",
            zip(
                CompressionMethod::Stored,
                &[("b/c.tar", &plain), ("b/d.pdf", &vec![])],
            ),
        ),
    ] {
        grade(&[(name, bytes)]).assert_full();
    }
}

#[test]
fn a_tar_is_held_to_the_limits_and_kept_inside() {
    let alone = |name, kind, size, target| header(name, kind, size, target).as_bytes().to_vec();
    let nested = (0..3).fold(tar(&[("game.py", PYTHON)]), |inner, _| {
        tar(&[("a.tar", inner)])
    });
    let names = numbered("a", 2001);
    let many: Vec<_> = names.iter().map(|name| (name.as_str(), "")).collect();
    for (bytes, reason) in [
        (tar(&[("a/../../game.py", PYTHON)]), "leads outside"),
        (tar(&[("/game.py", PYTHON)]), "leads outside"),
        (
            alone("a.py", EntryType::Symlink, 0, "/game.py"),
            "leads outside",
        ),
        (
            alone("a.py", EntryType::Link, 0, "../../game.py"),
            "leads outside",
        ),
        (
            alone("a.py", EntryType::Regular, 1 << 40, ""),
            "limit of 1024 MiB",
        ),
        (
            gzip(&tar(&[("a.py", vec![0; (64 << 20) + 1])])),
            "limit of 64 MiB",
        ),
        (tar(&many), "limit of 2000 files"),
        (nested, "limit of 3 deep"),
        (
            gzip(&tar(&[("game.py", PYTHON)]))[..90].to_vec(),
            "only a part of one",
        ),
        (PYTHON.repeat(9).into(), "not a tar file"),
    ] {
        grade(&[("a.tar", bytes)]).assert_unjudged("runs", reason);
    }
}

#[test]
fn a_tar_beside_a_game_leaves_the_checksum_that_of_the_files_handed_in() {
    require("cc");
    let scratch = Scratch::new();
    scratch.write("rubric.ron", RUBRIC);
    let mut checksum = crc32fast::Hasher::new();
    for (name, bytes) in [("a.tar", tar(&[("notes", "none")])), ("game.c", C.into())] {
        scratch.write(&format!("class/one/{name}"), &bytes);
        checksum.update(&[name.as_bytes(), &bytes].concat());
    }
    let mut grade = scratch.guess("grade --rubric rubric.ron --class class --out out");
    grade.assert().success();
    let checksum = format!("crc-{:08x}", checksum.finalize());
    assert!(scratch.read("out/results.json").contains(&checksum));
}

/// The files as a folder, a zip and a tar, with `count` more in the folder `filled`.
fn in_each_form(files: &[(&str, &str)], filled: &str, count: usize) -> [Marks; 3] {
    let names = numbered(filled, count);
    let filling = names.iter().map(|name| (name.as_str(), PYTHON));
    let files: Vec<_> = filling.chain(files.iter().copied()).collect();
    [
        grade(&files),
        grade(&[("a.zip", zip(CompressionMethod::Stored, &files))]),
        grade(&[("a.tar", tar(&files))]),
    ]
}

#[test]
fn a_virtual_environment_is_known_by_what_it_holds() {
    for (game, sign, filled) in [
        ("game.py", "mine/pyvenv.cfg", "mine/bin"),
        ("game.py", "pyvenv.cfg", "Scripts"),
        (
            "venv/game.py",
            "conda/conda-meta/history",
            "conda/lib/python3.12",
        ),
    ] {
        for marks in in_each_form(&[(game, PYTHON), (sign, "")], filled, 2001) {
            marks.assert_full();
        }
    }
}

#[test]
fn libraries_that_are_handed_in_are_used_and_not_counted() {
    let files = [("game.js", JAVASCRIPT), LIBRARY];
    for marks in in_each_form(&files, "node_modules/large", 2001) {
        marks.assert_full();
    }
}

#[test]
fn libraries_past_their_limit_stop_only_a_game_that_needs_them() {
    let deep = format!("node_modules/{}index.js", "a/".repeat(40));
    grade(&[("game.py", PYTHON), LIBRARY, (&deep, "")]).assert_full();
    grade(&[("game.js", JAVASCRIPT), LIBRARY, (&deep, "")]).assert_unjudged(
        "runs",
        "`asking` from a node_modules that is past the limit",
    );
}

/// The words must be in the dialogue that shows the game's fault.
#[track_caller]
fn assert_shows(name: &str, source: &[u8], words: &str) {
    let marks = grade(&[(name, source)]);
    assert!(!marks.ids("fail").contains(&"runs"), "{marks}");
    assert!(marks.0.to_string().contains(words), "{words}: {marks}");
}

fn backwards(source: &str, title: &str, encoding: &'static Encoding) -> Vec<u8> {
    let source = source.replace("guess < secret", "guess > secret");
    let source = source.replace("Your guess", &format!("{title} Your guess"));
    encoding.encode(&source).0.into()
}

#[test]
fn the_words_of_a_source_in_a_legacy_encoding_reach_the_report() {
    for (encoding, title) in [
        (WINDOWS_1251, "Угадайте число от одного до ста"),
        (WINDOWS_1252, "Adivina el número más rápido"),
        (GBK, "请输入你猜的数字，范围是一到一百"),
        (BIG5, "請輸入你猜的數字，也許會成功"),
        (SHIFT_JIS, "数字を入力してください。結果を表示します"),
    ] {
        assert_shows("game.c", &backwards(C, title, encoding), title);
    }
    let source = format!(
        "\u{feff}{}",
        String::from_utf8(backwards(C, "número", encoding_rs::UTF_8)).unwrap()
    );
    let utf16: Vec<_> = source.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_shows("game.c", &utf16, "número");
}

#[test]
fn a_python_source_that_declares_its_encoding_keeps_its_words() {
    for (name, encoding, title) in [
        ("cp1251", WINDOWS_1251, "Угадайте число от одного до ста"),
        ("cp950", BIG5, "請輸入你猜的數字，也許會成功"),
        ("latin-1", WINDOWS_1252, "Adivina el número más rápido"),
    ] {
        let source = format!("#!/usr/bin/python\n# -*- coding: {name} -*-\n{PYTHON}");
        assert_shows("game.py", &backwards(&source, title, encoding), title);
    }
}
