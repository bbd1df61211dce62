//! What the server refuses.

use std::fs::{self, Permissions};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::process::Stdio;

use predicates::str::contains;

use super::served::{Served, first};
use crate::class::support::{contents, copy_fixture};
use crate::common::{Scratch, eventually, signal};

fn bob() -> (Scratch, Served) {
    let scratch = Scratch::new();
    copy_fixture(&scratch, "records-1", "out");
    scratch.guess("report out").assert().success();
    let served = Served::start(&scratch, "");
    (scratch, served)
}

#[test]
fn a_request_without_the_key_or_with_another_host_or_origin_is_refused() {
    let (scratch, served) = bob();
    let (host, root) = (&served.host, &*served.root);
    assert!(host.starts_with("127.0.0.1:"));
    let (own, form) = (format!("Host: {host}"), served.form("bob", "mark", "4"));
    let before = contents(&scratch);
    for (root, headers) in [
        ("/", own.clone()),
        ("//", own.clone()),
        (&format!("{}/", &root[..9]), own.clone()),
        (&Served::start(&scratch, "").root, own.clone()),
        (root, own.replace("127.0.0.1", "other.example")),
        (root, "Host: 127.0.0.1:1".into()),
        (root, format!("{own}\r\nOrigin: http://other.example")),
        (root, format!("{own}\r\nOrigin: http://127.0.0.1:1")),
        (root, format!("{own}\r\nOrigin: null")),
    ] {
        for (head, body) in [
            ("GET {}", ""),
            ("GET {}grades.csv", ""),
            ("POST {}edit", &form),
        ] {
            let (status, said) =
                (served.exchange(&head.replace("{}", root), &headers, body)).unwrap();
            assert_eq!(status, 403, "{head} {root} {headers}");
            assert!(!said.contains("bob") && !said.contains(&served.root));
        }
    }
    assert_eq!(contents(&scratch), before);
    let headers = format!("{own}\r\nOrigin: http://{host}");
    let saved = served.exchange(&format!("POST {root}edit"), &headers, &form);
    assert_eq!(saved.unwrap().0, 200);
}

#[test]
fn nothing_outside_the_marks_is_served() {
    let (scratch, served) = bob();
    let private = scratch.write("private.c", "the answers");
    let source = scratch.path("out/records/bob-9ab2f05b/source");
    symlink(&private, source.join("link.c")).unwrap();
    symlink(scratch.path(""), source.join("folder")).unwrap();
    let page = served.get("");
    assert!(page.contains("game.c") && !page.contains("the answers"));
    for path in [
        "../private.c",
        "%2e%2e/private.c",
        private.to_str().unwrap(),
        "edit",
    ] {
        assert!(
            matches!(served.ask("GET", path, ""), Some((403 | 404, _))),
            "{path}"
        );
    }
}

#[test]
fn what_is_too_large_or_no_value_is_refused_by_name() {
    let (scratch, served) = bob();
    let before = contents(&scratch);
    let huge = served.ask("POST", "edit", &"x".repeat((1 << 20) + 1));
    assert_eq!(
        huge.unwrap(),
        (413, "A request may hold up to 1 MiB.".into())
    );
    for (field, value, words) in [
        ("comment", &*"x".repeat(10_001), "up to 10000 characters"),
        ("mark", "4.01", "from 0 to 4"),
        ("mark", "-1", "from 0 to 4"),
        ("mark", "NaN", "from 0 to 4"),
        ("adjust", "late", "such as -2, 1 or -10%"),
    ] {
        let why = served.set("bob", field, value).unwrap_err();
        assert!(why.contains(words), "{why}");
    }
    let form = served.form("bob", "mark", "1");
    let stranger = form.replace(&first(&form, "student=(\\w+)"), "0");
    assert!(
        served
            .post("edit", &stranger)
            .unwrap_err()
            .contains("no longer in the class")
    );
    assert_eq!(contents(&scratch), before);
}

#[test]
fn a_folder_with_no_marks_is_an_error() {
    let refused = Scratch::new().guess("review . --no-open").assert();
    refused.code(2).stderr(contains("results"));
}

#[test]
fn the_browser_gets_the_key_from_a_private_file() {
    let (scratch, _) = bob();
    let opener = scratch.write("bin/xdg-open", "#!/bin/sh\necho \"$@\" > opened");
    fs::set_permissions(opener, Permissions::from_mode(0o755)).unwrap();
    let mut review = scratch.process("review out");
    review
        .env("PATH", scratch.path("bin"))
        .stdout(Stdio::null());
    let mut review = review.stderr(Stdio::null()).spawn().unwrap();
    let opened = || fs::read_to_string(scratch.path("opened")).unwrap_or_default();
    eventually("the browser opens", || opened().ends_with('\n'));
    let file = std::path::PathBuf::from(opened().trim_end());
    let mode = fs::metadata(&file).map(|it| it.permissions().mode());
    let text = fs::read_to_string(&file);
    signal(review.id(), "INT");
    review.wait().unwrap();
    assert_eq!(mode.unwrap() & 0o077, 0);
    assert!(text.unwrap().contains("url=http://127.0.0.1:") && !file.exists());
}
