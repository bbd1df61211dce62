//! Games that read single keys, or lines through an editor of their own.

use crate::common::marks::Marks;
use crate::common::{Scratch, require};

/// It needs `read_guess` and `read_key`. An Enter after a key would crash `int`.
const PYTHON: &str = r#"
while True:
    secret, tries = random.randint(1, 100), 0
    while True:
        guess = int(read_guess("Guess a number between 1 and 100: "))
        tries += 1
        if guess == secret:
            break
        print("Too low" if guess < secret else "Too high")
    print("Correct, in", tries, "tries")
    if read_key("Play again? (y/n) ") != "y":
        break
"#;

const READ_KEY: &str = r#"import os, random, termios, tty
def read_key(prompt):
    saved = termios.tcgetattr(0)
    print(prompt, end="", flush=True)
    tty.setcbreak(0, termios.TCSANOW)
    key = os.read(0, 9).decode()
    termios.tcsetattr(0, termios.TCSANOW, saved)
    assert len(key) == 1
    return key
"#;

/// It needs `ask` and `again`.
const JAVASCRIPT: &str = r#"
(async () => {
  do {
    const secret = Math.floor(Math.random() * 100) + 1;
    for (let tries = 1; ; tries++) {
      const answer = await ask("Guess a number between 1 and 100: ");
      if (answer === "") throw new Error("a stray Enter");
      const guess = Number(answer);
      if (guess === secret) { console.log(`Correct, in ${tries} tries`); break; }
      console.log(guess < secret ? "Too low" : "Too high");
    }
  } while (await again());
  process.exit(0);
})();
"#;

fn grade(tool: &str, name: &str, source: String) -> Marks {
    require(tool);
    let scratch = Scratch::new();
    Marks::of(&scratch, "--assignment free", scratch.write(name, source))
}

#[track_caller]
fn assert_plays_again(marks: &Marks) {
    assert!(
        marks.assert_full().ids("pass").contains(&"play-again"),
        "{marks}"
    );
}

#[test]
fn bash_reads_one_key_with_no_enter_after_it() {
    let game = r#"while :; do
        secret=$((RANDOM % 100 + 1)) tries=0 guess=0
        while ((guess != secret)); do
            read -p "Guess a number between 1 and 100: " guess && [ "$guess" ] || exit 1
            ((tries++))
            if ((guess < secret)); then echo Too low; elif ((guess > secret)); then echo Too high; fi
        done
        echo "Correct, in $tries tries"
        read -n1 -p "Play again? (y/n) " key; echo
        [ "$key" = y ] || break
    done"#;
    assert_plays_again(&grade("bash", "game.sh", game.into()));
}

#[test]
fn python_reads_one_key_beside_gnu_readline() {
    let source = format!("{READ_KEY}import readline\nread_guess = input{PYTHON}");
    assert_plays_again(&grade("python3", "game.py", source));
}

#[test]
fn node_reads_one_key_beside_its_line_editor() {
    let start = r#"const ask = (prompt) => new Promise((done) => {
          const editor = require("readline").createInterface(process.stdin, process.stdout);
          editor.question(prompt, (line) => { editor.close(); done(line); });
        });
        const again = () => new Promise((done) => {
          process.stdout.write("Play again? (y/n) ");
          process.stdin.setRawMode(true).resume().once("data", (key) => setImmediate(done, key == "y"));
        });"#;
    assert_plays_again(&grade("node", "game.js", format!("{start}{JAVASCRIPT}")));
}

#[test]
fn prompt_sync_and_readline_sync_need_not_be_handed_in() {
    for (name, start) in [
        (
            "game.js",
            "const ask = require('prompt-sync')({ sigint: true });
             const again = () => ask('Play again? (y/n) ') === 'y';",
        ),
        (
            "game.js",
            "const sync = require('readline-sync'), ask = sync.questionInt;
             const again = () => sync.keyInYNStrict('Play again?');",
        ),
        (
            "game.mjs",
            "import { question as ask, keyIn } from 'readline-sync';
             const again = () => keyIn('Play again? (y/n) ', { limit: '$<m-z>' }) === 'y';",
        ),
    ] {
        assert_plays_again(&grade("node", name, format!("{start}{JAVASCRIPT}")));
    }
}

#[test]
fn a_version_1_transcript_still_sends_enter_after_a_key() {
    let scratch = Scratch::new();
    scratch.write("t.transcript", "@transcript 1\nkey? [[y]]\nthen ''\n");
    let mut check = scratch.guess("check t.transcript -- bash -c");
    check.arg("read -n1 -p 'key? '; read -n1 rest; echo \"then '$rest'\"");
    check.assert().success();
}
