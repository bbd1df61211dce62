//! Returning feedback through Canvas and Moodle.

use predicates::str::contains;

use crate::class::support::{RIGHT, cells, course, fill, fixture, grade, graded, returned};

#[test]
fn canvas_gets_a_source_files_number_after_the_users() {
    let scratch = course();
    scratch.write("class/team_7_101_9001_game.c", RIGHT);
    scratch.write("class/team_7_101_9002_report.pdf", "");
    scratch.write("class/anon_x7Yz2_9003_essay.pdf", "");
    scratch.write("class/bob_102_link.html", "");
    let graded = grade(&scratch, "--class class").success();
    graded
        .stderr(contains("feedback.zip: 2 students"))
        .stderr(contains("--add:\n  bob (102)\n"));
    let names = [
        "anon_x7Yz2_9003_feedback.txt",
        "bob (102).txt",
        "team-7_101_9001_feedback.txt",
    ];
    assert_eq!(Vec::from_iter(returned(&scratch).into_keys()), names);
}

#[test]
fn moodle_gets_the_participants_number_after_a_name_with_no_underscore() {
    let scratch = course();
    scratch.write("class/Ann_Marie Li_7_assignsubmission_file/essay.pdf", "");
    grade(&scratch, "--class class").success();
    let text = &returned(&scratch)["Ann-Marie Li_7_assignsubmission_file_feedback.txt"];
    assert!(text.ends_with(&scratch.read("out/feedback/Ann_Marie Li (7).txt")));
}

#[test]
fn moodles_comment_is_html_and_a_second_upload_replaces_only_our_part() {
    let german = fixture("moodle-german.csv")
        .replace(
            "(Bewertung)\"\n",
            "(Bewertung)\";\"Feedback als Kommentar\"\n",
        )
        .replacen("Ja;-\n", "Ja;-;\n", 1)
        .replace(
            "Ja;-\n",
            "Ja;\"Montag, 2. November 2026, 09:00\";Seen, in class\n",
        );
    for (export, delimiter) in [(fixture("moodle.csv"), b','), (german, b';')] {
        let scratch = graded();
        let comment = |row: usize| {
            cells(&scratch.read("out/upload.csv"), delimiter)[row]
                .pop()
                .unwrap()
        };
        scratch.write(
            "out/decisions.csv",
            "student,id,mark,comment\n,8,5,Use i<n & <b>\n",
        );
        fill(&scratch, export, &[]).success();
        assert!(
            comment(1).contains("Mark: 7/10<br>0/3  guess-count"),
            "{}",
            comment(1)
        );
        let ours = |text| format!("Seen, in class<div class=\"guess-feedback\">{text}</div>");
        assert_eq!(comment(2), ours("Mark: 5/10<br>Use i&lt;n &amp; &lt;b&gt;"));

        scratch.write("out/decisions.csv", "student,id,mark\n,8,6\n");
        fill(&scratch, scratch.read("out/upload.csv"), &[]).success();
        assert_eq!(comment(2), ours("Mark: 6/10"));
    }
}
