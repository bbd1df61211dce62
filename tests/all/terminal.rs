//! Playing as a person, in tmux.

use crate::common::{GUESS, Scratch, eventually, repo, require, signal, stdout};
use assert_cmd::Command;

/// A shell in a tmux server of its own.
struct Terminal(Scratch);

impl Terminal {
    /// Runs `guess`, then shows its status and whether the terminal's modes were restored.
    fn run(variables: &str, args: &str, first_output: &str) -> Self {
        require("tmux");
        let terminal = Self(Scratch::new());
        let script = format!(
            "trap : INT; unset NO_COLOR; before=$(stty -g); {variables} '{GUESS}' {args}; status=$?\n\
             [ \"$before\" = \"$(stty -g)\" ] && echo \"restored, status $status\"; cat"
        );
        let folder = terminal.0.path("");
        let folder = folder.to_str().unwrap();
        terminal.tmux(&[
            "new-session",
            "-d",
            "-x",
            "120",
            "-y",
            "90",
            "-c",
            folder,
            "sh",
            "-c",
            &script,
        ]);
        terminal.shows(first_output);
        terminal
    }

    fn command(&self) -> Command {
        let mut tmux = Command::new("tmux");
        tmux.args(["-f", "/dev/null", "-S"])
            .arg(self.0.path("socket"));
        tmux
    }

    fn tmux(&self, args: &[&str]) -> String {
        stdout(self.command().args(args))
    }

    fn press(&self, keys: &str) {
        self.tmux(&[vec!["send-keys", "--"], keys.split(' ').collect()].concat());
    }

    fn shows(&self, text: &str) -> String {
        let screen = || self.tmux(&["capture-pane", "-p"]);
        eventually(text, || screen().contains(text));
        screen()
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        let _ = self.command().arg("kill-server").output();
    }
}

const PROMPT: &str = "Enter a number between 1 and 100 (-1 to give up):";

#[test]
fn lines_can_be_edited_recalled_and_typed_ahead() {
    let terminal = Terminal::run("", "--secret 34 --layout compact", PROMPT);
    terminal.press("29 BSpace 1 Enter Enter Up Enter 4 Left 3 Enter n Enter");
    let screen = terminal.shows("restored, status 0");
    let dialogue = format!(
        "{PROMPT} 21\nnope...\n{PROMPT}\n{PROMPT} 21\nwhat part of nope don't you understand?\n\
         {PROMPT} 34\n*** GOT IT *** it took you 2 guesses\nDo you want to play again? (y/n): n\nThanks"
    );
    assert!(screen.contains(&dialogue), "{screen}");
}

#[test]
fn every_line_of_a_paste_is_an_answer() {
    let terminal = Terminal::run("", "--secret 34 --layout compact", PROMPT);
    terminal.tmux(&["set-buffer", "1\n2\n34", ";", "paste-buffer", "-p"]);
    terminal.press("Enter");
    let screen = terminal.shows("it took you 3 guesses");
    assert!(
        screen.contains(&format!("nope...\n{PROMPT} 2\nnope...\n{PROMPT} 34\n")),
        "{screen}"
    );
}

#[test]
fn ctrl_d_ends_with_the_summary() {
    let terminal = Terminal::run("", "--secret 34", PROMPT);
    terminal.press("C-d");
    let screen = terminal.shows("restored, status 0");
    assert!(
        screen.contains(&format!("{PROMPT}\n\nThanks for playing")),
        "{screen}"
    );
}

#[test]
fn ctrl_c_exits_130_with_wins_saved_at_a_prompt_and_in_the_pause() {
    for (mode, moment) in [("csc100", "play again?"), ("leaderboard", "Resetting...")] {
        let terminal = Terminal::run(
            "",
            &format!("--secret 34 --scores s.ron --mode {mode}"),
            "100",
        );
        terminal.press("34 Enter");
        terminal.shows(moment);
        terminal.press("C-c");
        terminal.shows("restored, status 130");
        assert!(terminal.0.read("s.ron").contains("won: 1"));
    }
}

#[test]
fn a_line_typed_during_the_pause_is_kept() {
    let terminal = Terminal::run("", "--secret 34 --mode leaderboard", "100");
    terminal.press("34 Enter");
    terminal.shows("Resetting...");
    terminal.press("1 Enter 99 Enter");
    terminal.shows("Too Low!\n99\nToo High!");
}

#[test]
fn there_is_colour_unless_no_color_is_set() {
    for (variables, coloured) in [("", true), ("NO_COLOR=1", false)] {
        let terminal = Terminal::run(variables, "--secret 34", PROMPT);
        terminal.press("34 Enter");
        terminal.shows("GOT IT");
        assert_eq!(
            terminal
                .tmux(&["capture-pane", "-p", "-e"])
                .contains('\x1b'),
            coloured
        );
    }
}

#[test]
fn a_dialogue_typed_live_is_recorded() {
    let terminal = Terminal::run("", "record t.transcript --secret 34", PROMPT);
    terminal.press("3 Enter");
    terminal.shows("nope...");
    terminal.press("C-d");
    terminal.shows("restored, status 0");
    let recorded = terminal.0.read("t.transcript");
    assert!(
        recorded.contains(&format!("{PROMPT} [[3]]\n\nnope...\n\n{PROMPT} [EOF]\n")),
        "{recorded}"
    );
}

#[test]
fn a_signal_leaves_the_terminal_as_it_was() {
    let noting_id = "sh -c 'echo $$ >pid; exec \"$@\"' -";
    for (args, name, status) in [
        ("", "TERM", 143),
        ("", "HUP", 129),
        ("record t.transcript", "TERM", 130),
    ] {
        let terminal = Terminal::run(noting_id, args, PROMPT);
        signal(terminal.0.read("pid").trim().parse().unwrap(), name);
        terminal.shows(&format!("restored, status {status}"));
    }
}

#[test]
fn the_first_answer_that_is_no_number_tells_a_person_how_to_leave() {
    let way_out = "To leave the game, press Ctrl-D.\n";
    for mode in ["csc100", "range", "classic", "leaderboard"] {
        let args = format!("--mode {mode} --min 1 --max 100 --secret 34");
        let terminal = Terminal::run("", &args, if mode == "range" { "Guess a" } else { "100" });
        terminal.press("101 Enter quit Enter exit Enter C-d");
        let screen = terminal.shows("restored, status 0");
        let (before, after) = screen.split_once(way_out).expect(&screen);
        assert!(
            before.contains("quit") && !before.contains("exit"),
            "{screen}"
        );
        assert!(!after.contains(way_out), "{screen}");
        let piped = stdout(terminal.0.guess(&args).write_stdin("quit\n"));
        assert!(!piped.contains("Ctrl-D"), "{piped}");
    }
}

/// Records a bash script live. Each step is some keys, and what then shows.
/// Returns the last screen and the dialogue, which must pass.
fn record_live(script: &str, steps: &[(&str, &str)]) -> (String, String) {
    let args = format!("record t.transcript -- bash -c 'echo ready; {script}'");
    let terminal = Terminal::run("", &args, "ready");
    for (keys, shown) in steps {
        terminal.press(keys);
        terminal.shows(shown);
    }
    let screen = terminal.shows("restored, status 0");
    let mut check = terminal.0.guess("check t.transcript");
    check.env("GUESS_PASSWORD", "hunter2").assert().success();
    let text = terminal.0.read("t.transcript");
    (screen, text.split_once("\nready\n").unwrap().1.into())
}

#[test]
fn a_live_password_is_not_shown_nor_an_arrow_key_at_a_plain_prompt() {
    let script = r#"read -p "user: " a; read -s -p "word: " b; echo " $a ${#b}""#;
    let steps = [("mx Up BSpace e Enter", "word:"), ("hunter2 Enter", "me 7")];
    let (screen, dialogue) = record_live(script, &steps);
    assert!(
        screen.starts_with("ready\nuser: me\nword:  me 7\n"),
        "{screen}"
    );
    assert!(screen.contains("set GUESS_PASSWORD"), "{screen}");
    assert_eq!(
        dialogue,
        "user: [[me]]\nword: [hidden GUESS_PASSWORD]\n me 7\n@exit 0\n"
    );
}

#[test]
fn a_password_that_is_read_key_by_key_is_not_written_however_it_is_edited() {
    let script = r#"while read -rsn1 key && [ "$key" ]; do :; done; echo done"#;
    let (_, dialogue) = record_live(script, &[("oops C-u hunter3 BSpace 2 Enter", "done")]);
    assert_eq!(dialogue, "[hidden GUESS_PASSWORD]\ndone\n@exit 0\n");
}

#[test]
fn live_keys_go_one_at_a_time_and_those_of_a_line_editor_make_a_line() {
    let script =
        r#"read -n1 a; read -n1 b; echo "<$a$b>"; while read -ep "> " c; do echo "($c)"; done"#;
    let steps = [
        ("x y", "<xy>"),
        ("12 BSpace 3 Enter", "(13)"),
        ("2 Left 4 Enter", "(42)"),
        ("C-]", "Recorded"),
    ];
    let (screen, dialogue) = record_live(script, &steps);
    assert!(
        screen.starts_with("ready\nxy<xy>\n> 13\n(13)\n> 42\n(42)\n"),
        "{screen}"
    );
    assert!(!screen.contains("hid"), "{screen}");
    let start = "[key x]\n[key y]\n<xy>\n> [[13]]\n(13)\n> [key 2]\n2[key Left]\n";
    assert!(
        dialogue.starts_with(start) && dialogue.ends_with("(42)\n> \\\n@waiting\n"),
        "{dialogue}"
    );
}

#[test]
fn live_ctrl_c_goes_to_the_program() {
    let script = r#"trap "echo caught; exec sleep 100" INT; read a"#;
    let (_, dialogue) = record_live(script, &[("C-c", "caught"), ("C-c", "Recorded")]);
    assert_eq!(
        dialogue,
        "[key Ctrl-C]\ncaught\n[interrupt]\n@signal SIGINT\n"
    );
}

#[test]
fn ctrl_c_abandons_a_recording_of_our_own_game() {
    let terminal = Terminal::run("", "record t.transcript", PROMPT);
    terminal.press("C-c");
    terminal.shows("restored, status 130");
    assert!(!terminal.0.path("t.transcript").exists());
}

#[test]
fn a_teacher_is_asked_about_each_extra_and_enter_alone_costs_students_nothing() {
    require("python3");
    let solution = repo("tests/programs/courses/high-score/solution.py");
    let args = format!("rubric --from '{}' > r.ron", solution.display());
    let terminal = Terminal::run(
        "",
        &args,
        "Does your handout ask that the player is greeted",
    );
    terminal.press("Enter maybe Enter");
    terminal.shows("Type y or n.");
    terminal.press("Y Enter Enter Enter Enter Enter Enter");
    terminal.shows("May students choose their own range?");
    terminal.press("Enter");
    terminal.shows("May students set a limit?");
    terminal.press("Enter");
    terminal.shows("restored, status 0");
    let rubric = terminal.0.read("r.ron");
    for line in [
        r#""greeting": 0"#,
        r#""text-input": 1"#,
        r#""wording": 0"#,
        "Between(1, 10)",
        "Unlimited",
    ] {
        assert!(rubric.contains(line), "{rubric}");
    }
}
