//! What a graded program may not do. Each tries it on files and servers of the test's own.

use std::net::{TcpListener, UdpSocket};

use crate::common::marks::Marks;
use crate::common::{Scratch, json};

const RUBRIC: &str = "(version: 1, title: \"\", points: {\"runs\": 1},
    limits: (reply_seconds: 5, processor_seconds: 1, memory_mib: 128, processes: 20, file_mib: 1))";

/// Grades a program that never plays, so that the evidence is all that it printed.
fn run(scratch: &Scratch, name: &str, source: &str) -> (Marks, String) {
    scratch.write("r.ron", RUBRIC);
    scratch.write(name, source);
    let mut grade = scratch.guess(&format!("grade --json --rubric r.ron {name}"));
    let mut report = json(&mut grade);
    for (protection, needs) in [("files", "Landlock"), ("network", "seccomp")] {
        assert_eq!(
            report["protections"][protection], true,
            "this test needs a kernel with {needs}"
        );
    }
    let marks = Marks(report["submissions"][0].take());
    let evidence = marks.0["checks"][0]["evidence"].to_string();
    (marks, evidence)
}

/// Python that prints `allowed` or `refused` for each statement.
fn attempts(statements: &[String]) -> String {
    let attempt = |statement| {
        format!(
            "try:\n    {statement}\n    print('allowed')\nexcept OSError:\n    print('refused')\n"
        )
    };
    format!(
        "import os, socket\n{}",
        statements.iter().map(attempt).collect::<String>()
    )
}

#[test]
fn only_its_own_folder_can_be_read_and_written() {
    let scratch = Scratch::new();
    let other = scratch.write("other/game.py", "private");
    let own = scratch.path("a.py");
    let source = attempts(&[
        "open('scores.txt', 'w').write('mine')".into(),
        format!("open({other:?}).read()"),
        format!("open({other:?}, 'w')"),
        format!("os.remove({other:?})"),
        format!("open({own:?}, 'a')"),
        format!("os.listdir({:?})", std::env::home_dir().unwrap()),
        "os.listdir('../..')".into(),
    ]);
    let (_, printed) = run(&scratch, "a.py", &source);
    assert!(
        printed.contains(&format!("\"allowed\\n{}\"", "refused\\n".repeat(6))),
        "{printed}"
    );
    assert_eq!(scratch.read("other/game.py"), "private");
}

#[test]
fn a_build_cannot_read_other_files_either() {
    let scratch = Scratch::new();
    let other = scratch.write("other/game.c", "private words");
    let (marks, _) = run(
        &scratch,
        "a.c",
        &format!("#include {other:?}\nint main() {{}}"),
    );
    marks.assert_loses("runs", "Permission denied");
}

#[test]
fn there_is_no_network() {
    let tcp = TcpListener::bind("127.0.0.1:0").unwrap();
    let udp = UdpSocket::bind("127.0.0.1:0").unwrap();
    let source = attempts(&[
        format!(
            "socket.create_connection(('127.0.0.1', {}))",
            tcp.local_addr().unwrap().port()
        ),
        format!(
            "socket.socket(type=socket.SOCK_DGRAM).sendto(b'x', ('127.0.0.1', {}))",
            udp.local_addr().unwrap().port()
        ),
    ]);
    let (_, printed) = run(&Scratch::new(), "a.py", &source);
    assert!(printed.contains("\"refused\\nrefused\\n\""), "{printed}");
}

#[test]
fn each_limit_stops_the_program_and_is_named() {
    for (body, reason) in [
        ("for (;;);", "an endless loop"),
        ("for (;;) pause();", "went silent"),
        (
            "for (int i = 0; i < 40 && fork(); i++); pause();",
            "over 20 processes",
        ),
        (
            "FILE *f = fopen(\"big\", \"w\"); for (int i = 0; i < 1 << 22; i++) fputc(0, f);",
            "past the size limit",
        ),
        (
            "for (int i = 0; i < 4 && fork(); i++); memset(malloc(50 << 20), 1, 50 << 20); pause();",
            "over 128 MiB",
        ),
        ("if (!malloc(300 << 20)) abort();", "SIGABRT"),
    ] {
        let headers =
            ["stdio", "stdlib", "string", "unistd"].map(|name| format!("#include <{name}.h>\n"));
        let source = format!("{}int main() {{ {body} }}", headers.concat());
        run(&Scratch::new(), "a.c", &source)
            .0
            .assert_loses("runs", reason);
    }
}

#[test]
fn node_may_reserve_memory_beyond_the_limit_as_newer_ones_do_but_not_use_it() {
    let scratch = Scratch::new();
    let reserve = "const room = new Uint8Array(500e6); console.log('reserved', room.length);";
    let (_, evidence) = run(&scratch, "idle.js", reserve);
    assert!(evidence.contains("reserved 500000000"), "{evidence}");
    let (marks, _) = run(
        &scratch,
        "hog.js",
        &format!("{reserve} for (;;) room.fill(1);"),
    );
    marks.assert_loses("runs", "memory");
}
