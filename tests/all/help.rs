//! The text of `--help`.

use crate::common::{Scratch, stdout};

/// clap would put a doc comment on a command's arguments in its place.
#[test]
fn each_commands_help_opens_with_its_line_from_the_list_of_commands() {
    let scratch = Scratch::new();
    let help = stdout(&mut scratch.guess("--help"));
    let list = help.split("Commands:\n").nth(1).unwrap().lines();
    let list = Vec::from_iter(list.take_while(|line| !line.starts_with("  help ")));
    assert!(list.len() > 5);
    for line in list {
        let (name, summary) = line.trim().split_once(' ').unwrap();
        let own = stdout(&mut scratch.guess(&format!("{name} --help")));
        assert_eq!(own.lines().next(), Some(summary.trim()));
    }
}

#[test]
fn play_plays_and_the_help_leads_a_teacher_to_a_rubric() {
    let scratch = Scratch::new();
    let play = |args| stdout(scratch.guess(args).write_stdin("7\n"));
    assert_eq!(
        play("play --mode classic --secret 7"),
        play("--mode classic --secret 7")
    );
    assert!(stdout(&mut scratch.guess("--help")).contains("guess rubric --from solution.py"));
    assert!(stdout(&mut scratch.guess("licences")).contains("Permission is hereby granted"));
}
