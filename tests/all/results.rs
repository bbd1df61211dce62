//! What counts as a test case's result: figures, lists, text and drawings, in any words.

use crate::common::marks::Marks;
use crate::common::{Scratch, stdout};

/// A rubric from a bash solution, which reads each line of a case into `a` and then `b`.
struct Cases {
    scratch: Scratch,
    questions: &'static str,
}

impl Cases {
    fn of(solution: &str, cases: &[&str]) -> Self {
        let questions = match cases[0].lines().count() {
            1 => "read -p 'A? ' a",
            _ => "read -p 'A? ' a; read -p 'B? ' b",
        };
        Self::asking(questions, solution, cases)
    }

    fn asking(questions: &'static str, solution: &str, cases: &[&str]) -> Self {
        let scratch = Scratch::new();
        scratch.write("s.sh", format!("{questions}\n{solution}\n"));
        let mut make = scratch.guess("rubric --from s.sh");
        for (number, typed) in cases.iter().enumerate() {
            make.arg(scratch.write(&format!("{number}.txt"), typed));
        }
        scratch.write("r.ron", stdout(&mut make));
        Self { scratch, questions }
    }

    fn of_two_numbers(solution: &str) -> Self {
        Self::of(solution, &["3\n2\n", "7\n7\n", "9\n4\n"])
    }

    /// `verdicts` has a sign for each case: `.` for a pass, `F` for a failure and `?` for a doubt.
    #[track_caller]
    fn give(&self, own: &str, verdicts: &str) -> &Self {
        let program = self
            .scratch
            .write("a.sh", format!("{}\n{own}\n", self.questions));
        let marks = Marks::of(&self.scratch, "--rubric r.ron", program);
        let checks = marks.0["checks"].as_array().unwrap().iter();
        let cases = checks.filter(|check| check["id"].as_str().unwrap().starts_with("sample"));
        let signs = cases.map(|check| match check["verdict"].as_str() {
            Some("pass") => '.',
            Some("fail") => 'F',
            _ => '?',
        });
        assert_eq!(String::from_iter(signs), verdicts, "{marks}");
        self
    }
}

#[test]
fn a_result_of_0_or_1_may_be_a_word_but_no_other_figure_and_no_blank() {
    Cases::of_two_numbers("echo Difference: $((a - b))")
        .give(
            "w=(nothing one 2 3 4 5); echo $a less $b is ${w[a - b]}",
            "...",
        )
        .give("echo You get $((a + b))", "FFF")
        .give("((a - b < 2)) || echo $((a - b))", "FF.")
        .give("((a == b)) || d=$((a - b)); echo You get $d", ".F.");
}

#[test]
fn small_figures_in_unknown_words_are_a_doubt() {
    Cases::of_two_numbers("echo Group $((b / 2 + 1))")
        .give("w=(I II III IV); echo Group ${w[b / 2]}", "???")
        .give("echo Some group", "FFF");
}

#[test]
fn bare_figures_in_another_order_are_a_doubt() {
    Cases::of_two_numbers("echo $((a + b)) $((a * b))")
        .give("echo $((a * b)) $((a + b))", "???")
        .give("echo Both: $((a * b)), $((a + b))", "???")
        .give("echo $((a * b)) $((a + b + 2))", "FFF");
    Cases::of_two_numbers("echo $((a + b)); echo $((a * b))")
        .give("echo $((a * b)); echo $((a + b))", "???")
        .give("echo Product $((a * b)); echo Sum $((a + b))", "...");
}

#[test]
fn results_may_come_in_any_order_but_not_under_each_others_words() {
    Cases::of_two_numbers("echo Area: $((a * b)); echo Perim: $((2 * (a + b)))")
        .give(
            "echo The perimeter is $((2 * (a + b))); echo The area is $((a * b))",
            "...",
        )
        .give(
            "echo The area is $((2 * (a + b))); echo The perimeter is $((a * b))",
            "FFF",
        );
}

#[test]
fn a_figure_that_is_there_only_by_luck_is_a_doubt() {
    Cases::of(
        "echo Larger: $((a > b ? a : b))",
        &["3\n8\n", "2\n9\n", "7\n4\n"],
    )
    .give("echo Of $a and $b, take $((a > b ? a : b))", "...")
    .give("echo Of $a and $b, take $b", "..?")
    .give("echo Maybe $(seq 2 9)", "???")
    .give("echo Maybe $(seq 9000 -1 1)", "???");
}

#[test]
fn comparing_two_numbers_is_not_taken_for_a_guessing_game() {
    let compare =
        "((a > b)) && echo B is lower || { ((a < b)) && echo B is higher || echo Equal; }";
    let cases = Cases::of_two_numbers(compare);
    assert!(
        !cases
            .give(compare, "...")
            .scratch
            .read("r.ron")
            .contains("winning")
    );
}

#[test]
fn a_list_of_any_length_is_one_result() {
    Cases::of_two_numbers("seq $((a + b)) -1 1")
        .give("echo $(seq $((a + b)) -1 1) Go", "...")
        .give("seq $((a + b)) -1 0", "???");
    Cases::of("echo Evens: $(seq 2 2 $a)", &["5", "9", "12"])
        .give("echo \"[$(seq -s ', ' 2 2 $a)]\"", "...")
        .give(
            "for n in $(seq 2 2 $a); do echo Even $((n / 2)): $n; done",
            "...",
        )
        .give("echo They are $(seq 4 2 $a)", "FFF")
        .give("echo They are $(seq 0 2 $a)", "???")
        .give("echo They are $(seq 0 2 8)", "??F")
        .give("echo They are $(seq 2 2 $((a + 1)))", "FF.");
}

#[test]
fn an_item_too_many_is_no_repeat_of_the_input_in_a_program_that_repeats_none() {
    Cases::of("yes 1 | head -$a | xargs", &["1", "3", "4"])
        .give("yes 1 | head -$((a < 2 ? 2 : a)) | xargs", "F..")
        .give(
            "((a == 4)) || echo n=$a; ((a == 4)) && echo $a; yes 1 | head -$a | xargs",
            "...",
        );
}

#[test]
fn a_question_that_belongs_to_another_case_is_no_extra() {
    let ride = |least: u8| {
        format!(
            "((a < {least})) && echo Too short && exit; read -p 'Age? ' b; [ $b ] || kill -SEGV $$; echo Pay $((b * 3))"
        )
    };
    Cases::of(&ride(120), &["110", "130\n9\n", "150\n20\n"]).give(&ride(100), "F..");
}

#[test]
fn a_word_in_a_list_keeps_its_place() {
    let list = |[two, three]: [&str; 2]| {
        format!(
            "for n in $(seq $a); do ((n % 2)) || n={two}; [[ $n = [39] ]] && n={three}; echo $n; done"
        )
    };
    Cases::of(&list(["ZipZap", "Zop"]), &["3", "5", "9"])
        .give(&list(["ZIPZAP", "zop"]), "...")
        .give(&list(["Zop", "ZipZap"]), "???");
}

#[test]
fn a_number_that_only_counts_rows_or_questions_is_no_result() {
    let table = |rows: &str, row: &str| format!("for n in $(seq {rows}); do echo {row}; done");
    Cases::of_two_numbers(&table("$b", "Step $n: $((a * 11 * n))"))
        .give(&table("$b", "$((a * 11 * n))"), "...")
        .give(&table("$b", "${n}x$((a * 11))=$((a * 11 * n))"), "...")
        .give(&table("7", "Row $n is $((a * 11 * n))"), "?.?")
        .give(&table("7", "Step $n: $((a * 11 * n))"), "F.F");
    let sum = |third, fourth| {
        format!("read -p '{third}' c; read -p '{fourth}' d; echo Sum $((a + b + c + d))")
    };
    Cases::of(
        &sum("Number 3: ", "Number 4: "),
        &["10\n20\n40\n7\n", "11\n25\n44\n8\n"],
    )
    .give(&sum("Next: ", "Last: "), "..");
}

#[test]
fn a_drawing_is_a_result_in_any_ink() {
    Cases::of_two_numbers("for _ in $(seq $b); do s+=+; echo $s; done")
        .give("for _ in $(seq $b); do s+=@; echo $s; done", "...")
        .give("true", "FFF")
        .give("for _ in $(seq $b); do echo ++; done", "???");
}

#[test]
fn text_that_is_worked_out_must_be_spelled_alike() {
    Cases::of("echo Loud: ${a^^}", &["apple", "ripe pear", "plum"])
        .give("echo \"$a becomes '${a^^}'.\"", "...")
        .give("set -- $a; echo ${1^^} $2", ".F.")
        .give("echo $a", "???");
}

#[test]
fn a_name_that_is_only_greeted_is_no_result() {
    Cases::of(
        "echo Hello ${a^}, you pay $((b * 4))",
        &["ann\n3\n", "bob\n5\n"],
    )
    .give("echo $((b * 4))", "..");
}

#[test]
fn a_repeat_of_the_input_is_no_part_of_a_message() {
    let is_long = |[yes, no]: [&str; 2]| format!("((${{#a}} > 8)) && echo {yes} || echo {no}");
    Cases::of(
        &is_long(["Long", "Not long"]),
        &["never ever again", "hi", "wonderfully", "so so"],
    )
    .give(
        &format!(
            "echo You typed: $a; {}",
            is_long(["long = True", "long = False"])
        ),
        "....",
    )
    .give(
        "[[ $a = w* ]] && echo Is it long? yes || echo Is it long? no",
        "F...",
    );
}

#[test]
fn typed_words_are_a_result_only_where_the_solution_chooses_among_them() {
    let cases = [
        "red\nyellow\n",
        "yellow\nred\n",
        "purple\ntan\n",
        "ash\nviolet\n",
    ];
    let longer = |test: &str| {
        format!(
            "(({test})) && w=$a || w=$b; echo The longer is $w, of $((${{#a}} + ${{#b}})) letters"
        )
    };
    Cases::of(&longer("${#a} > ${#b}"), &cases)
        .give(&longer("${#a} > 3"), "....")
        .give(&longer("0"), ".FF.");
    Cases::of(
        "[[ $a$b = *red* ]] && w=orange || w=brown; echo $a with $b makes $w",
        &cases,
    )
    .give("[[ $a$b = *red* ]] && echo Orange || echo Brown", "....");
    Cases::of("printf '%s\\n' $a $b | sort", &cases).give("printf \"'%s' \" $a $b", ".?..");
}

#[test]
fn words_beside_a_figure_count_where_they_say_more() {
    Cases::of(
        "((${a%:*} < 12)) && w=AM || w=PM; echo It is $((${a%:*} * 60)) $w",
        &["9:00", "12:00", "15:00"],
    )
    .give(
        "((${a%:*} < 13)) && w=AM || w=PM; echo $((${a%:*} * 60)) $w",
        ".F.",
    );
    Cases::of(
        "((a < 0)) && echo Not found || echo Found at $((a / 10))",
        &["-3", "5", "40"],
    )
    .give(
        "((a < 10)) && echo It is not there || echo Index $((a / 10))",
        ".F.",
    );
}

#[test]
fn going_on_in_silence_is_a_doubt() {
    let save = |says| format!("((a > 5)) && {says} || echo Skipped; read -p 'More? ' b");
    Cases::of(&save("echo Saved"), &["9", "2"]).give(&save("true").replace("More? ", "A? "), "?.");
}

#[test]
fn a_result_may_come_before_the_last_question_or_after_it() {
    let (ask, area, cost) = (
        "read -p 'Price? ' c",
        "echo Area $((a * b))",
        "echo Cost $((a * b * c))",
    );
    let cases = ["3\n4\n5\n", "7\n7\n2\n", "9\n4\n3\n", "6\n5\n4\n"];
    Cases::of(&[ask, area, cost].join(";"), &cases)
        .give(&[area, ask, cost].join(";"), "....")
        .give(
            &["echo Area $((a == b ? 14 : a * b))", ask, cost].join(";"),
            ".F..",
        );
    Cases::of(&[area, ask, cost].join(";"), &cases)
        .give(&[ask, area, cost].join(";"), "....")
        .give(&[ask, cost].join(";"), "FFFF");
}

#[test]
fn the_number_of_a_question_is_no_result_that_came_early() {
    let count = |prompt: &str, result: &str| {
        format!("n=1; while read -p \"{prompt}\" a; ((a)); do ((n++)); done; echo Count: {result}")
    };
    Cases::asking(
        "",
        &count("Next: ", "$((n - 1))"),
        &["7\n9\n0\n", "8\n6\n9\n0\n"],
    )
    .give(&count("Number $n: ", "40"), "FF");
}

#[test]
fn a_stray_word_of_another_message_costs_nothing() {
    let says = |[over, under]: [&str; 2]| format!("((a > b)) && echo {over} || echo {under}");
    Cases::of(
        &says(["Over budget", "Under budget"]),
        &["9\n2\n", "2\n9\n"],
    )
    .give(&says(["You overspent", "Some is left over"]), "??")
    .give(&says(["You are under", "You are over"]), "FF")
    .give(&says(["You are over", "You are over"]), ".F");
}

#[test]
fn an_ending_or_a_small_word_needs_no_person() {
    let says = |[top, high, low]: [&str; 3]| {
        format!("((a > 8)) && echo {top} || {{ ((a > 4)) && echo {high} || echo {low}; }}")
    };
    Cases::of(
        &says(["It is very high", "It is high", "It passed"]),
        &["9", "5", "1"],
    )
    .give(&says(["VERY HIGH", "HIGH", "PASS"]), "...")
    .give(&says(["HIGH", "VERY HIGH", "PASS"]), "??.");
}

#[test]
fn signs_in_a_text_count_for_a_program_that_has_them() {
    Cases::of("echo ${a// /_}", &["ripe pear", "red plum jam", "big fig"])
        .give("echo Name: ${a// /-}", "...")
        .give("echo Name: ${a/ /_}", ".F.")
        .give("[[ $a = b* ]] && a=\" $a\"; echo Name: ${a// /_}", "..F");
}

#[test]
fn words_that_have_a_digit_in_one_case_spell_none_in_another() {
    let cases = ["2\n1\n", "1\n2\n", "2\n2\n"];
    Cases::of("echo Wins: $((a > b)); echo Losses: $((a < b))", &cases)
        .give("echo $((a > b)) won, $((a < b ? 2 : 0)) lost", ".F.");
}

#[test]
fn a_made_up_name_is_not_typed_at_a_question_that_comes_again() {
    let tries = |prompt: &str, left: &str| {
        format!(
            "for n in 2 1 0; do read -p '{prompt}' p; [[ $p = 77 ]] && break; echo Left: $(({left})); done"
        )
    };
    let cases = Cases::asking("", &tries("Code? ", "n * 5"), &["31\n77\n", "31\n32\n77\n"]);
    cases.give(&tries("Your code: ", "n * 5 + 5"), "FF");
}

#[test]
fn a_sign_may_be_put_in_words_but_not_left_out() {
    let cases = ["9\n4\n", "2\n8\n", "10\n3\n"];
    let worded = "((a < b)) && echo Short by $((b - a)) || echo Ahead by $((a - b))";
    Cases::of("echo Change: $((a - b))", &cases)
        .give(worded, ".?.")
        .give("d=$((a - b)); echo It is ${d#-}", ".F.")
        .give("echo It is $((b - a))", "FFF");
    Cases::of(worded, &cases).give("((a < b)) && w=short || w=ahead; echo $((a - b)) $w", ".?.");
}

#[test]
fn a_line_that_every_case_gets_is_no_message() {
    let state = |least: u8| format!("((a < {least})) && echo Solid || echo Liquid");
    let key = "echo Thanks for asking about solid and liquid";
    Cases::of(&state(1), &["0", "5", "9"])
        .give(&format!("{}; {key}", state(1)), "...")
        .give(&format!("{}; {key}", state(6)), ".F.");
}

#[test]
fn a_list_may_follow_a_repeat_of_the_input_or_stand_beside_another() {
    Cases::of("echo Both: $b $a", &["1 2\n3\n", "4\n5 6 7\n", "8\n9\n"])
        .give("echo Given: $a $b; echo Joined: $b $a", "...")
        .give("[ $b = 9 ] && a='8 8'; echo Both: $b $a", "..F")
        .give(
            "echo Both: $b $a; [ \"$a\" = 4 ] && echo Spare: 11 12; true",
            ".?.",
        );
}

#[test]
fn even_is_as_plain_as_odd() {
    let parity = |[odd, even]: [&str; 2]| format!("((a % 2)) && echo {odd} || echo {even}");
    Cases::of(&parity(["That is odd", "That is even"]), &["7", "10", "12"])
        .give(
            &format!(
                "((a == 12)) && echo Even, by four || {{ {}; }}",
                parity(["Odd", "Even"])
            ),
            "...",
        )
        .give(&parity(["An even number", "An odd number"]), "FFF");
}

#[test]
fn a_remark_beside_a_figure_counts_whatever_names_were_typed() {
    let score = |least: u8| {
        format!(
            "n=$((${{#a}} * 10)); ((n < {least})) && echo Score $n || echo Score $n, a long one"
        )
    };
    Cases::asking(
        "read -p 'What is your name? ' a",
        &score(40),
        &["Bo", "Anna", "Oliver"],
    )
    .give(&score(41), ".F.");
}
