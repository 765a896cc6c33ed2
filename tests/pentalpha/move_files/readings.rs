//! Files that could be read in two ways, and cells that could be taken for something else.

use rust_xlsxwriter::{Formula, Workbook};

use super::exports::{ONE, SET, TWO, assert_no_marks, pupils};
use crate::common::*;

const THREE: &str = "C-F I-C A-I G-A D-G J-D B-J H-B";

fn saved(file: &str, flags: &str) -> Run {
    run(&format!("check --marks {flags} --file tests/inputs/{file}"))
}

fn typed(flags: &str, form: &str) -> Run {
    run_with_input(&format!("check {SET} --marks --keep Name {flags}"), form)
}

/// The rows of marks, with a space between the pupils.
#[track_caller]
fn marks(run: &Run) -> String {
    pupils(run).join(" ")
}

const QUIZ: &str = "ann,solved,solved,solved,3 bob,solved,lost,blank,1 cy,blank,illegal,solvable,0";

#[test]
fn a_file_with_one_reading_is_marked() {
    for (file, kept, expected) in [
        ("marks-in-header.csv", "Name", "Ann,solved,solved,solved,3"),
        ("pions.csv", "Name", "Ann,solved,blank,blank,1"),
        ("one-column.csv", "Name", "Ann,solved,blank,blank,1"),
        ("prose.csv", "Name", "Ann,unreadable,unreadable,unreadable,0"),
        (
            "numbered-questions.csv",
            "'1. Name'",
            "Ann,solved,solved,blank,2 Bob,solved,lost,blank,1",
        ),
        ("unanswered.csv", "Username", QUIZ),
    ] {
        assert_eq!(
            marks(&saved(&format!("exports/{file}"), &format!("{SET} --keep {kept}"))),
            expected
        );
    }
    assert_eq!(marks(&saved("exports/group-column.csv", "--keep Name")), "Ann,solved,1 Bob,lost,0");
}

#[test]
fn a_file_with_two_readings_stops_and_shows_the_flag_for_the_right_one() {
    let with_set = |kept: &str| format!("{SET} --keep {kept}");
    let named_quiz = QUIZ.replace("ann", "Ann").replace("bob", "Bob").replace("cy", "Cy");
    for (file, flags, way_out, expected) in [
        (
            "exports/model-answer-landings.csv",
            "--keep Name".into(),
            r#"--column "Your answer""#,
            "Ann,solved,1 Bob,lost,0",
        ),
        (
            "exports/moodle-one-question.csv",
            "--keep 'First name'".into(),
            r#"--column "Response 1""#,
            "Ann,lost,0",
        ),
        (
            "exports/long-solution.csv",
            with_set("Name"),
            "--column Response",
            "Ann,solvable,solvable,blank,0",
        ),
        (
            "exports/key-only.csv",
            with_set("Name"),
            r#"--column "Response #""#,
            "Ann,blank,blank,blank,0 Bob,unreadable,blank,blank,0",
        ),
        (
            "exports/key-in-feedback.csv",
            with_set("Name"),
            r#"--column "Q#""#,
            "Ann,unreadable,blank,blank,0",
        ),
        (
            "exports/counters-in-title.csv",
            with_set("Name"),
            r#"--column "Place 3 counters (easy)=1""#,
            "Ann,solved,blank,blank,1",
        ),
        (
            "exports/row-per-question.csv",
            with_set("Username"),
            r#"--challenge-column "Q Title" --column Answer"#,
            QUIZ,
        ),
        (
            "workbooks/key-beside-each-answer.xlsx",
            with_set("Player --tab 2"),
            "--challenge-column Question --column Answer",
            &named_quiz,
        ),
    ] {
        let stopped = saved(file, &flags);
        assert!(stopped.code == 2 && ways_out(&stopped).contains(&way_out), "{stopped:?}");
        assert_eq!(marks(&saved(file, &format!("{flags} {way_out}"))), expected, "{file}");
        let verdicts = run(&format!("check {flags} --file tests/inputs/{file}"));
        assert_no_marks(&verdicts, way_out);
    }
}

#[test]
fn moves_spread_over_columns_have_a_flag_too() {
    for (table, way_out) in [
        ("1st move,2nd move,Answer\nA-G,I-A,A-G B-H", r#"--column "move #""#),
        ("Landing 1,Landing 2,Answer\nG,A,A-G B-H", r#"--column "landing #""#),
        ("From,To,Answer\nA,G,A-G B-H\nI,A,", "--column from,to"),
    ] {
        let stopped = run_with_input("check --counters 2", table);
        assert_eq!(ways_out(&stopped), [way_out, "--column Answer"]);
        assert_eq!(run_with_input(&format!("check --counters 2 {way_out}"), table).code, 0);
    }
}

#[test]
fn a_header_with_two_numbers_needs_an_answer_or_a_flag_to_decide() {
    let form = "Name,2. Challenge 1,2. Challenge 1 [Score],3. Challenge 2\nAnn,A-I,0,C-F I-A";
    let stopped = typed("", form);
    assert_no_marks(&stopped, "could name challenge `1` or `2`");
    assert_eq!(ways_out(&stopped), [r#"--column "Challenge #""#, r##"--column "#. Challenge""##]);
    let titled = format!("Challenge 1 and 2, 7B\n{form}");
    assert_eq!(marks(&typed("--column 'Challenge #'", &titled)), "Ann,solvable,lost,blank,0");
    let cell = typed("", &format!("Name,Challenge,Answer\nAnn,Week 2 Q1,{ONE}"));
    assert_no_marks(&cell, "line 2: this cell could name challenge `1` or `2`");
}

#[test]
fn words_under_an_odd_header_may_or_may_not_be_answers() {
    let form = format!("Name,Q1,Q2,Room 3\nAnn,{ONE},{TWO},upstairs");
    assert_eq!(ways_out(&typed("", &form))[0], r#"--column "Q#""#);
}

#[test]
fn questions_that_are_numbered_unlike_the_set_have_a_flag() {
    let form = format!("Name,Question 2,Question 3,Question 4\nAnn,{ONE},\",\",{THREE}");
    let way_out = r#"--column "Question 2=1" --column "Question 3=2" --column "Question 4=3""#;
    assert!(ways_out(&typed("", &form)).contains(&way_out));
    assert_eq!(marks(&typed(way_out, &form)), "Ann,solved,unreadable,solved,2");
}

#[test]
fn shuffled_questions_stop_unless_the_user_insists() {
    assert_no_marks(&saved("exports/shuffled.csv", &format!("{SET} --keep Username")), "shuffled");
    let form = format!("Name,Q1,Q2\nAnn,{TWO},{ONE}");
    let stopped = typed("", &form);
    assert_no_marks(&stopped, "shuffled");
    assert_no_marks(&run_with_input(&format!("check {SET}"), &*form), "shuffled");
    let [as_named, swapped] = ways_out(&stopped)[..] else { panic!("{stopped:?}") };
    assert_eq!(marks(&typed(swapped, &form)), "Ann,solved,solved,blank,2");
    let insisted = typed(&format!("{as_named} --quiet"), &form);
    assert_eq!(marks(&insisted), "Ann,illegal,illegal,blank,0");
    assert_eq!(insisted.err.matches("but stands for").count(), 2, "{insisted:?}");

    let list = format!("Name,Challenge,Answer\nAnn,1,{TWO}\nAnn,2,{ONE}");
    assert_eq!(ways_out(&typed("", &list)), ["--challenge-column Challenge"]);
}

#[test]
fn what_can_change_a_mark_is_said_even_with_quiet() {
    let right = format!("{ONE},{TWO},{THREE}");
    for (form, warning) in [
        (
            format!("Name,Q1,Q2,Q3\nAnn,{right}\nBo,{TWO},,"),
            "line 3: the answer under `Q1` solves challenge `2`",
        ),
        // The solution to challenge 2 is also the opening of challenge 3.
        (format!("Name,Q1,Q2,Q3\nAnn,,,{TWO}\nBo,,,{TWO}"), "line 2: the answer under `Q3` solves"),
        (format!("Name,Q1,Q2,Q3\nAnn,{right}\nann,,,"), "`Ann` has several rows"),
        (format!("Name,Q1,Q2\nAnn,{ONE},{TWO}"), "no column for challenge 3"),
        (format!("Name,Challenge,Answer\nAnn,7,{ONE}"), "the set has no challenge `7`"),
        (format!("Name,Q1,Q2,Q3,Extra\nAnn,{right},{ONE}\nBo,,,,"), "names no challenge"),
    ] {
        let run = typed("--quiet", &form);
        let is_warned = run.err.starts_with("warning: ") && run.err.contains(warning);
        assert!(run.code < 2 && is_warned, "{run:?}");
    }
    assert_eq!(typed("--quiet", &format!("Name,Q1,Q2,Q3\nAnn,{right}")).err, "");
}

#[test]
fn the_exit_code_follows_the_marks() {
    let right = format!("{ONE},{TWO},{THREE}");
    for (form, code) in [
        (format!("Name,Q1,Q2,Q3\nAnn,A-I,,\nAnn,{right}"), 0),
        (format!("Name,Q1,Q2,Q3,Help\nAnn,{right},yes"), 1),
        (format!("Name,Q1\nAnn,{ONE}"), 1),
        (format!("Name,Challenge,Answer\nAnn,1,{ONE}"), 1),
    ] {
        assert_eq!(typed("", &form).code, code, "{form}");
    }
}

#[test]
fn help_is_a_yes_a_no_or_a_kind_of_help() {
    let line = format!("check {SET} --keep Name --file tests/inputs/exports/help.csv");
    assert_no_marks(&run(&line), "line 2: cannot tell whether `Nope`");
    assert_no_marks(&run(&format!("{line} --marks")), "line 2: cannot tell whether `Nope`");
    let of_page = "a hint, the coach, the counts, the way back to a fatal move, Show the rest, \
                   a link, another player's moves, not recorded";
    let helped = typed("", &format!("Name,Q1,Help\nAnn,{ONE},\"{of_page}\""));
    assert_eq!(marks(&helped), "Ann,helped,blank,blank,0");
}

#[test]
fn an_error_or_an_uncomputed_formula_is_refused_only_where_it_is_read() {
    let flags = format!("{SET} --keep Name");
    assert_no_marks(&saved("workbooks/formula-error.xlsx", &flags), "line 2: column 1 holds");
    assert_no_marks(
        &saved("workbooks/formula-stored-as-zero.xlsx", &flags),
        "line 2: column 3 is a",
    );
    for row in ["#N/A,A-I,1", "Ann,#NAME?,1", "Ann,#WERT!,1", "Ann,Err:502,1"] {
        assert_no_marks(&typed("", &format!("Name,Q1,Total\n{row}")), "the spreadsheet's error");
    }
    assert_eq!(marks(&typed("", "Name,Q1,Total\n#7,A-I,#DIV/0!")), "#7,solvable,blank,blank,0");

    let mut book = Workbook::new();
    let sheet = book.add_worksheet();
    sheet.write_row_matrix(0, 0, [["Name", "Q1", "Q1 total"], ["", ONE, ""]]).unwrap();
    sheet.write_formula(1, 0, Formula::new("\"Ann\"").set_result("Ann")).unwrap();
    sheet.write_formula(1, 2, "1+1").unwrap();
    let run = run_with_input(&format!("check --marks {flags}"), book.save_to_buffer().unwrap());
    assert_eq!(marks(&run), "Ann,solved,blank,blank,1");
}
