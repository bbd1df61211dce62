//! An assignment that is no guessing game, by a rubric from a solution and the lines to type.

use predicates::prelude::*;
use predicates::str::contains;

use crate::class::review::served::{Served, first};
use crate::class::support::grades;
use crate::common::marks::Marks;
use crate::common::{Scratch, edit, stdout};

const FARE: &str = r#"read -p 'Distance in km? ' km
read -p 'How many people? ' people
fare=$((km * 3 / people))
if ((fare < 10)); then word=cheap; elif ((fare < 50)); then word=fair; else word=steep; fi
echo "Each pays $fare, which is $word."
"#;

fn course() -> Scratch {
    let scratch = Scratch::new();
    scratch.write("fare.sh", FARE);
    // As Notepad saves them.
    for (name, typed) in [
        ("short", "8\r\n4\r\n"),
        ("middle", "\u{feff}20\r\n3"),
        ("long", "90\n2\n\n \n"),
    ] {
        scratch.write(&format!("{name}.txt"), typed);
    }
    let made = stdout(&mut scratch.guess("rubric --from fare.sh short.txt middle.txt long.txt"));
    scratch.write("r.ron", made);
    scratch
}

fn marks(scratch: &Scratch, edits: &[(&str, &str)]) -> Marks {
    Marks::of(
        scratch,
        "--rubric r.ron",
        scratch.write("a.sh", edit(FARE, edits)),
    )
}

#[test]
fn only_the_wrong_cases_are_lost_in_whatever_words_and_order() {
    let scratch = course();
    let [km, people] = [
        "read -p 'Distance in km? ' km\n",
        "read -p 'How many people? ' people\n",
    ];
    for edits in [
        &[(
            "Each pays $fare, which is $word.",
            "$km km: a $word ride at $fare.00",
        )][..],
        &[
            (km, ""),
            (
                people,
                "echo Taxi!\nread -p 'People: ' people\nread -p 'The distance: ' km\n",
            ),
        ],
        &[("word=fair", "word=reasonable")],
        &[(
            "$word.\"\n",
            "$word.\"\nread -p 'Another ride? (y/n) ' again\n",
        )],
    ] {
        marks(&scratch, edits).assert_full();
    }
    marks(&scratch, &[("fare < 50", "fare < 500")]).assert_loses("sample-long", "steep");
    assert_eq!(
        marks(&scratch, &[("/ people", "/ 2")]).ids("fail"),
        ["sample-short", "sample-middle"]
    );
}

#[test]
fn a_teacher_can_name_words_that_must_and_must_not_appear() {
    let scratch = course();
    let words = "id: \"sample-middle\", says: [\"fair\"], never_says: [\"free ride\"],";
    scratch.write(
        "r.ron",
        edit(&scratch.read("r.ron"), &[("id: \"sample-middle\",", words)]),
    );
    marks(&scratch, &[]).assert_full();
    marks(&scratch, &[("word=fair", "word=reasonable")])
        .assert_loses("sample-middle", "should say \"fair\"");
    marks(&scratch, &[("Each pays", "No FREE ride. Each pays")])
        .assert_loses("sample-middle", "should not say");
}

#[test]
fn a_line_that_we_cannot_read_is_asked_once_for_all_who_print_it() {
    let scratch = course();
    for (name, [low, middle]) in [
        ("ann", ["zib", "zob"]),
        ("bob", ["zib", "zob"]),
        ("cy", ["zob", "zib"]),
    ] {
        scratch.write(
            &format!("class/{name}.sh"),
            edit(FARE, &[("cheap", low), ("fair", middle)]),
        );
    }
    let graded = scratch
        .guess("grade --class class --rubric r.ron --out out")
        .assert();
    graded.success().stderr(
        contains("  Does \"Each pays")
            .count(2)
            .and(contains("is cheap.\"")),
    );
    assert_eq!(grades(&scratch, "mark"), ["", "", ""]);

    let served = Served::start(&scratch, "");
    let page = served.get("main?view=phrases");
    let form = page
        .split("<form")
        .find(|form| form.contains("is zib."))
        .unwrap();
    let [phrase, value] = [
        r#"name="phrase" value="(\w+)"#,
        r#"data-value="(\w+)"[^>]*><bdi>[^<]*cheap"#,
    ]
    .map(|pattern| first(form, pattern));
    served
        .post("teach", &format!("phrase={phrase}&value={value}"))
        .unwrap();
    assert_eq!(grades(&scratch, "mark")[..2], ["8", "8"]);
    drop(served);

    let means = r#"words: (means: {"Each pays 1, which is zob.": "Each pays [..], which is fair."}), title:"#;
    scratch.write("r.ron", edit(&scratch.read("r.ron"), &[("title:", means)]));
    scratch
        .guess("report out --rubric r.ron")
        .assert()
        .success();
    assert_eq!(grades(&scratch, "mark"), ["8", "8", "4"]);
}

#[test]
fn decimals_cost_only_if_the_handout_asks_and_then_once() {
    let scratch = Scratch::new();
    let share = "print(f\"Each pays {float(input('Bill? ')) / 3:.2f}\")";
    scratch.write("share.py", share);
    scratch.write("even.txt", "7.5");
    scratch.write("odd.txt", "10");
    let marks = |flags: &str, program: &str| {
        let make = format!("rubric {flags} --from share.py even.txt odd.txt");
        scratch.write("r.ron", stdout(&mut scratch.guess(&make)));
        Marks::of(&scratch, "--rubric r.ron", scratch.write("a.py", program))
    };
    let (unrounded, asked) = (share.replace(":.2f", ""), "--require decimals");
    marks("", &unrounded).assert_full();
    marks(asked, share).assert_full();
    marks(asked, &unrounded).assert_loses("decimals", "it should show 2.50, and not 2.5");
}

#[test]
fn a_program_that_cannot_start_is_charged_once_and_one_that_asks_nothing_runs() {
    let scratch = course();
    let marks = |program| Marks::of(&scratch, "--rubric r.ron", scratch.write("a.py", program));
    assert_eq!(marks("print(").ids("fail"), ["runs"]);
    assert_eq!(
        marks("print('Each pays 6, which is cheap.')").ids("pass"),
        ["runs"]
    );
}
