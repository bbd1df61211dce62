use std::time::Duration;

use super::Typing;
use crate::program::{Input, Launch, Limits, Process, Program};

/// The replies to these lines, from a program that is run by `tool flag script`.
fn replies([tool, flag]: [&str; 2], script: &str, lines: &[&str]) -> Vec<String> {
    let mut launch = Launch::new(tool, Limits::generous(Duration::from_secs(60)));
    launch.args = vec![flag.into(), script.into()];
    launch.typing = Typing::KeyByKey;
    let started = Process::start_alone(&launch);
    let mut process = started.unwrap_or_else(|error| panic!("this test needs `{tool}`: {error}"));
    process.reply().unwrap();
    let reply_to = |line: &&str| {
        process.send(&Input::line(*line).unwrap()).unwrap();
        String::from_utf8(process.reply().unwrap().output).unwrap()
    };
    lines.iter().map(reply_to).collect()
}

const BASH: [&str; 2] = ["bash", "-c"];
const NODE: [&str; 2] = ["node", "-e"];
const PYTHON: [&str; 2] = ["python3", "-c"];

#[test]
fn a_key_that_is_answered_is_followed_by_nothing() {
    let script = r#"while read -n1 -p '? ' key; do printf '<%s>' "$key"; done"#;
    assert_eq!(
        replies(BASH, script, &["y", "no", "", "7"]),
        ["<y>? ", "<n>? ", "<>? ", "<7>? "]
    );
}

#[test]
fn a_key_that_leads_silently_to_a_line_leaves_that_line_empty() {
    let script = r#"read -n1; read line; echo "<$line>""#;
    assert_eq!(replies(BASH, script, &["yes", "50"]), ["", "<50>\n"]);
}

#[test]
fn a_question_that_is_asked_again_is_a_reply() {
    let script = r"while read -n1 -p $'\n\rAgain? '; do :; done";
    assert_eq!(replies(BASH, script, &["x"])[0].trim_start(), "Again? ");
}

#[test]
fn enter_is_what_a_terminal_in_that_mode_would_give() {
    for (mode, enter) in [("raw", "0d"), ("-icanon", "0a")] {
        let script = format!("stty {mode}; exec od -An -tx1 -N1");
        assert_eq!(replies(BASH, &script, &[""])[0].trim(), enter);
    }
}

#[test]
fn each_read_gets_one_whole_key() {
    let script = "import os, tty
tty.setraw(0)
print(*(os.read(0, 9).decode() for _ in range(3)), sep='|')";
    assert_eq!(replies(PYTHON, script, &["1я"]), ["1|я|\r\n"]);
}

#[test]
fn line_editors_get_the_whole_line_and_their_echo_is_no_reply() {
    let own_editor = |echo: &str| {
        let script = format!(
            r"import sys, tty
tty.setraw(0)
line, prompt = '', '\nn? '
print(prompt, end='', flush=True)
while (key := sys.stdin.buffer.read(1).decode()) != '\r':
    line += key
    print({echo}, end='', flush=True)
print('\r\n<' + line + '>')"
        );
        (PYTHON, script)
    };
    let node = "require('readline').createInterface(process.stdin, process.stdout)
        .question('n? ', (line) => { console.log(`<${line}>`); process.exit(); });";
    let bash = r#"read -e -p 'n? ' line; echo "<$line>""#;
    let line = "50 *".repeat(30) + "1";
    for (tool, script) in [
        own_editor("key"),
        own_editor("'*'"),
        own_editor(r"'\x1b[2K\x1b[0G' + prompt + line"),
        own_editor(r"'\r' + prompt[1:] + '*' * len(line)"),
        (NODE, node.into()),
        (NODE, format!("setInterval(() => {{}}, 1000); {node}")),
        (NODE, format!("process.env.TERM = 'xterm'; {node}")),
        (BASH, bash.into()),
        (BASH, format!("stty echo; {bash}")),
        (BASH, format!("stty echo; {}", bash.replace("-e ", ""))),
    ] {
        let reply = replies(tool, &script, &[&line]).concat();
        assert_eq!(
            reply.replace("\r\n", "\n"),
            format!("<{line}>\n"),
            "{script}"
        );
    }
}
