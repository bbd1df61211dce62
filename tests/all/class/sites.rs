//! Downloads and gradebooks as the sites write them in other languages and settings.

use predicates::str::contains;

use crate::class::support::{RIGHT, backwards, course, fill, grade, grades, returned};

#[test]
fn blackboard_is_known_by_its_shapes_in_any_language() {
    for (attempt, people, points, statuses) in [
        (
            "attempt",
            "Last Name,First Name,Username,Student ID",
            "Total Pts: 20",
            ["Needs Marking", "In Progress(55.00)"],
        ),
        (
            "poging",
            "Achternaam,Voornaam,Gebruikersnaam,Student-ID",
            "Totaal aantal punten: 20 Score",
            ["Beoordeling vereist", ""],
        ),
        (
            "尝试",
            "姓氏,名字,用户名,学号",
            "总分： 20 分数",
            ["需要评分", "需要评分(3.00)"],
        ),
    ] {
        let scratch = course();
        for (student, game) in [("stu01", RIGHT.into()), ("stu02", backwards())] {
            let name = format!("class/Lab 3_{student}_{attempt}_2026-10-05-10-11-12");
            scratch.write(&format!("{name}.txt"), "");
            scratch.write(&format!("{name}_game.c"), game);
        }
        grade(&scratch, "--class class").stderr(contains("Blackboard download: 2 students"));
        let (column, [one, two]) = (format!("Lab 3 [{points}] |4411"), statuses);
        fill(
            &scratch,
            format!("{people},Seen,{column}\nA,B,stu01,1,x,{one}\nC,D,stu02,2,x,{two}\n"),
            &[],
        )
        .success();
        let upload = format!("{people},{column}\nA,B,stu01,1,20.00\nC,D,stu02,2,5.00\n");
        assert_eq!(scratch.read("out/upload.csv"), upload);
        scratch.guess("report out").assert().success();
        assert_eq!(scratch.read("out/upload.csv"), upload);
    }
}

#[test]
fn brightspaces_later_upload_is_graded_and_its_feedback_is_named_to_be_returned() {
    let scratch = course();
    for (student, earlier, later) in [
        (
            "101-77 - Ann Alpha",
            "30 september 2026 0959",
            "1 oktober 2026 1002",
        ),
        (
            "102-77 - Bo Beta",
            "9 oct. 2026 9 h 59",
            "12 oct. 2026 10 h 02",
        ),
    ] {
        scratch.write(&format!("class/{student} - {earlier}/game.c"), backwards());
        scratch.write(&format!("class/{student} - {later}/game.c"), RIGHT);
    }
    grade(&scratch, "--class class").stderr(contains("Brightspace can return"));
    assert_eq!(grades(&scratch, "percent"), ["100", "100"]);
    let names = [
        "101-77 - Ann Alpha/feedback.txt",
        "102-77 - Bo Beta/feedback.txt",
    ];
    assert_eq!(Vec::from_iter(returned(&scratch).into_keys()), names);
}

#[test]
fn moodles_default_group_has_no_number() {
    let scratch = course();
    scratch.write("class/Team A_12_assignsubmission_file/game.c", RIGHT);
    scratch.write("class/Default group_assignsubmission_file/game.c", RIGHT);
    grade(&scratch, "--class class").stderr(contains("Moodle download: 2 students"));
    assert_eq!(
        grades(&scratch, "student id"),
        ["Default group|", "Team A|12"]
    );
}
