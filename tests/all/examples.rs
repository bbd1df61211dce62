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

/// The marks for a program that reads two numbers and ends with `own`, where the solution ends with `wanted`.
fn of_two_numbers(wanted: &str, own: &str) -> Marks {
    let scratch = Scratch::new();
    let program = |end| format!("read -p 'A? ' a\nread -p 'B? ' b\n{end}\n");
    scratch.write("s.sh", program(wanted));
    for (name, typed) in [("one", "3\n2\n"), ("none", "7\n7\n"), ("five", "9\n4\n")] {
        scratch.write(&format!("{name}.txt"), typed);
    }
    let made = stdout(&mut scratch.guess("rubric --from s.sh one.txt none.txt five.txt"));
    scratch.write("r.ron", made);
    Marks::of(
        &scratch,
        "--rubric r.ron",
        scratch.write("a.sh", program(own)),
    )
}

#[test]
fn a_result_of_0_or_1_may_be_a_word_but_no_other_figure() {
    let marks = |own| of_two_numbers("echo Difference: $((a - b))", own);
    marks("w=(nothing one 2 3 4 5); echo $a less $b is ${w[a - b]}").assert_full();
    assert_eq!(
        marks("echo You get $((a + b))").ids("fail"),
        ["sample-one", "sample-none", "sample-five"]
    );
    assert_eq!(
        marks("((a - b < 2)) || echo $((a - b))").ids("fail"),
        ["sample-one", "sample-none"]
    );
}

#[test]
fn bare_figures_in_another_order_are_a_doubt() {
    let marks = |own| of_two_numbers("echo $((a + b)) $((a * b))", own);
    assert_eq!(marks("echo $((a * b)) $((a + b))").ids("unjudged").len(), 3);
    assert_eq!(
        marks("echo Both: $((a * b)), $((a + b))")
            .ids("unjudged")
            .len(),
        3
    );
    let by_lines = |own| of_two_numbers("echo $((a + b)); echo $((a * b))", own);
    assert_eq!(
        by_lines("echo $((a * b)); echo $((a + b))")
            .ids("unjudged")
            .len(),
        3
    );
    by_lines("echo Product $((a * b)); echo Sum $((a + b))").assert_full();
    assert_eq!(marks("echo $((a * b)) $((a + b + 2))").ids("fail").len(), 3);
}

#[test]
fn results_may_come_in_any_order_but_not_under_each_others_words() {
    let marks = |own| {
        of_two_numbers(
            "echo Area: $((a * b)); echo Perimeter: $((2 * (a + b)))",
            own,
        )
    };
    marks("echo The perimeter is $((2 * (a + b))); echo The area is $((a * b))").assert_full();
    let swapped = marks("echo The area is $((2 * (a + b))); echo The perimeter is $((a * b))");
    assert_eq!(swapped.ids("fail").len(), 3);
}

#[test]
fn comparing_two_numbers_is_not_taken_for_a_guessing_game() {
    let compare =
        "((a > b)) && echo B is lower || { ((a < b)) && echo B is higher || echo Equal; }";
    let marks = of_two_numbers(compare, compare);
    assert_eq!(
        marks.ids("pass"),
        ["runs", "sample-one", "sample-none", "sample-five"]
    );
}

#[test]
fn a_step_too_many_is_a_doubt() {
    let marks = |own| of_two_numbers("seq $((a + b)) -1 1", own);
    marks("echo $(seq $((a + b)) -1 1) Go").assert_full();
    assert_eq!(marks("seq $((a + b)) -1 0").ids("unjudged").len(), 3);
}

#[test]
fn a_drawing_is_a_result_in_any_ink() {
    let marks = |own| of_two_numbers("for _ in $(seq $b); do s+=+; echo $s; done", own);
    marks("for _ in $(seq $b); do s+=@; echo $s; done").assert_full();
    assert_eq!(marks("true").ids("fail").len(), 3);
    assert_eq!(
        marks("for _ in $(seq $b); do echo ++; done")
            .ids("unjudged")
            .len(),
        3
    );
}

#[test]
fn letter_case_is_a_doubt_where_it_is_the_only_result() {
    let scratch = Scratch::new();
    let program = |end| format!("read -p 'Word? ' word\necho {end}\n");
    scratch.write("s.sh", program("${word^^}"));
    scratch.write("a.txt", "apple\n");
    scratch.write("b.txt", "pear\n");
    scratch.write(
        "r.ron",
        stdout(&mut scratch.guess("rubric --from s.sh a.txt b.txt")),
    );
    let marks = |own| {
        Marks::of(
            &scratch,
            "--rubric r.ron",
            scratch.write("a.sh", program(own)),
        )
    };
    marks("Loud: ${word^^}").assert_full();
    assert_eq!(marks("$word").ids("unjudged").len(), 2);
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
