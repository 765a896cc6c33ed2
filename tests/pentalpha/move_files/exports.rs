//! Marking a class from the files that schools' systems and the page export.

use crate::common::*;

pub const SET: &str = "--challenges tests/inputs/exports/set.csv";
pub const ONE: &str = "A-I G-A D-G";
pub const TWO: &str = "C-F I-C A-I G-A";

fn saved(file: &str, flags: &str) -> Run {
    run(&format!("check {SET} --marks {flags} --file tests/inputs/exports/{file}"))
}

fn typed(flags: &str, form: &str) -> Run {
    run_with_input(&format!("check {SET} --marks {flags}"), form)
}

/// The rows of marks, without their header.
#[track_caller]
pub fn pupils(run: &Run) -> Vec<&str> {
    assert!(run.code < 2, "{run:?}");
    run.out.lines().skip(1).collect()
}

#[track_caller]
pub fn assert_no_marks(run: &Run, cause: &str) {
    assert!(run.code == 2 && run.out.is_empty() && run.err.contains(cause), "{run:?}");
}

#[test]
fn each_export_has_its_right_marks() {
    let class = ["Ann,solved,solved,lost,2", "Bo,solved,blank,blank,1"];
    let two_solved = "Ann,solved,solved,blank,2";
    let one_solved = "Ann,solved,blank,blank,1";
    for (file, flags, expected) in [
        ("google-quiz.csv", "--keep Name", &class[..]),
        ("microsoft-quiz.csv", "--keep Name", &class),
        ("canvas.csv", "--keep Name", &class),
        ("canvas-points.csv", "--keep Name", &class),
        ("moodle.csv", "--keep 'First name' --column 'Response #'", &class),
        ("moodle-dash.csv", "--keep 'First name'", &[two_solved, class[1]]),
        ("worksheet-titles.csv", "--keep Name", &[two_solved]),
        ("name2.csv", "--keep ID", &["1,solved,solved,blank,2", "2,blank,blank,blank,0"]),
        ("class-with-digit.csv", "--keep Name", &[one_solved]),
        ("help-n.csv", "--keep Name", &[one_solved]),
        ("bare-pairs.csv", "--keep Name", &[one_solved]),
        ("survey.csv", "--keep Name", &["Ann,solved,solved,solved,3"]),
    ] {
        assert_eq!(pupils(&saved(file, flags)), expected, "{file}");
    }
    assert_no_marks(&saved("counters-in-title.csv", "--keep Name"), "names no challenge");
}

#[test]
fn two_columns_of_moves_are_refused_with_the_way_out() {
    let moodle = saved("moodle.csv", "--keep 'First name'");
    assert_no_marks(&moodle, "the columns `Response 1`, `Right answer 1` both name challenge `1`");
    assert_eq!(ways_out(&moodle), [r#"--column "Response #""#, r#"--column "Right answer #""#]);
    let hostile = typed("--keep Name", &format!("Name,Q1,$(ls) 1\nAnn,{ONE},{ONE}"));
    assert_no_marks(&hostile, "--column '$(ls) #'");

    let weekly = format!("Name,Week 3 Q1,Week 3 Q2\nAnn,{ONE},{TWO}");
    assert_eq!(pupils(&typed("--keep Name", &weekly)), ["Ann,solved,solved,blank,2"]);
    let parted = typed("--keep Name --column 'week 3 q#'", &weekly);
    assert_eq!(pupils(&parted), ["Ann,solved,solved,blank,2"]);
    assert_no_marks(&typed("--keep Name --column 'Task #'", &weekly), "no column `Task #`");
}

#[test]
fn a_pattern_fits_names_that_are_words_and_a_header_may_hold_a_hash() {
    let scratch = Scratch::new();
    let set = scratch.file("set.csv", "challenge,placed,start\nLittle star,B C E F H J,I");
    let form = format!("Name,Try: little star,Key: little star\nAnn,A-I,{ONE}");
    let line = format!("check --challenges {set} --marks --keep Name --column 'Try: #'");
    assert_eq!(pupils(&run_with_input(&line, form)), ["Ann,solvable,0"]);
    let hashes = typed("--keep Name --column '#2'", &format!("Name,#1,#2\nAnn,{ONE},{TWO}"));
    assert_eq!(pupils(&hashes), ["Ann,blank,solved,blank,1"]);
}

#[test]
fn only_a_challenge_without_a_column_is_blank_for_all() {
    let run = typed("--keep Name", &format!("Name,Q1,Q2\nAnn,{ONE},no idea\nBo,no idea,12"));
    assert_eq!(pupils(&run), ["Ann,solved,unreadable,blank,1", "Bo,unreadable,unreadable,blank,0"]);
    assert!(run.err.contains("has no column for challenge 3"), "{run:?}");
}

#[test]
fn scores_are_no_moves_where_the_points_are_numbers() {
    let scratch = Scratch::new();
    let set = scratch.file("set.csv", "challenge,placed,start\n1,2 3 5 6 8 10,9");
    let line = format!("check --labels 1-10 --challenges {set} --marks --keep Name");
    for score in ["1", "17", "1.0", "\"2,5\"", "1 / 1", "1.00 / 1", "-- / 1", "5/1/26 9:00"] {
        let form = format!("Name,Q1,Q1 [Score]\nAnn,1-9 7-1 4-7,{score}");
        assert_eq!(pupils(&run_with_input(&line, &*form)), ["Ann,solved,1"], "{score}");
        let no_set = run_with_input("check --labels 1-10 --marks --keep Name", form);
        assert_eq!(pupils(&no_set), ["Ann,solvable,0"], "{score}");
    }
}

#[test]
fn moves_that_first_come_far_down_a_form_still_count() {
    let early: String = (0..1100).map(|id| format!("{id},{ONE},,\n")).collect();
    let form = format!("ID,Q1,Q2,Key 2\n{early}last,,{TWO},\n");
    assert_eq!(pupils(&typed("--keep ID", &form))[1100], "last,blank,solved,blank,1");
    assert_no_marks(&typed("--keep ID", &format!("{form}key,,,{TWO}")), "`Key 2` holds moves too");
}

#[test]
fn the_summary_of_a_class_counts_the_marks_in_its_table() {
    let run = typed("--keep Name", &format!("Name,Q1,Q2\nAnn,{ONE},{TWO}\nBo,A-I,"));
    assert_eq!(pupils(&run), ["Ann,solved,solved,blank,2", "Bo,solvable,blank,blank,0"]);
    assert!(run.err.contains("6 marks: 2 solved, 1 solvable, 3 blank."), "{run:?}");
}

#[test]
fn the_key_to_a_challenge_that_nobody_answered_is_not_marked() {
    let form = format!("Name,Q1,Q1 [Feedback],Q2,Q2 [Feedback]\nAnn,{ONE},,no idea,{TWO}");
    assert_no_marks(&typed("--keep Name", &form), "--column \"Q#\"");
    assert_eq!(pupils(&typed("--keep Name --column Q#", &form)), ["Ann,solved,unreadable,blank,1"]);
}

#[test]
fn only_a_number_right_before_the_word_counts_counters() {
    for header in ["Q1 counters", "Challenge 1 - counters", "Q1 (counters: 3)", "3-counter no. 1"] {
        let run = typed("--keep Name", &format!("Name,{header}\nAnn,{ONE}"));
        assert_eq!(pupils(&run), ["Ann,solved,blank,blank,1"], "{header}");
    }
}

#[test]
fn other_moves_are_refused_only_if_a_challenge_has_no_column() {
    let whole = typed("--keep Name", &format!("Name,Group,Q1,Q2,Q3\nAnn,A-B,{ONE},{TWO},"));
    assert_eq!(pupils(&whole), ["Ann,solved,solved,blank,2"]);
    let short = typed("--keep Name", &format!("Name,Q1,Q2,Last\nAnn,{ONE},{TWO},C-F"));
    assert_no_marks(&short, "names no challenge");
}

#[test]
fn addresses_are_compared_in_whichever_columns_they_stand() {
    let scratch = Scratch::new();
    let first = scratch.file("first.csv", format!("Name,Email,Q1\nJack,a@b.c,{ONE}"));
    let with = |form: String| {
        let second = scratch.file("second.csv", form);
        run(&format!("check {SET} --marks --keep Name --file {first} {second}"))
    };
    let same = with(format!("Teacher,Name,Email,Q2\nt@b.c,Jack,A@b.c,{TWO}"));
    assert_eq!(pupils(&same), ["Jack,solved,solved,blank,2"]);
    let other = with(format!("Name,Parent email,Email,Q2\nJack,,z@b.c,{TWO}"));
    assert_no_marks(&other, "`a@b.c` and `z@b.c`");
}

#[test]
fn a_dash_is_a_blank_answer_and_no_help() {
    for dash in ["-", "–", "'-"] {
        let form = format!("Name,Q1\nAnn,{ONE}\nBo,{dash}");
        assert_eq!(pupils(&typed("--keep Name", &form))[1], "Bo,blank,blank,blank,0");
    }
    let cells = typed("--keep Name", "Name,challenge,move_1,move_2,move_3\nAnn,1,A-I,-,-");
    assert_eq!(pupils(&cells), ["Ann,solvable,blank,blank,0"]);
    for (help, mark) in [("No.", "solved"), ("n/a", "solved"), ("-", "solved"), ("Y", "helped")] {
        let run = typed("--keep Name", &format!("Name,Q1,Help\nAnn,{ONE},{help}"));
        assert!(pupils(&run)[0].starts_with(&format!("Ann,{mark}")), "{help}: {run:?}");
    }
}

#[test]
fn help_in_any_row_of_an_attempt_counts() {
    for flag in ["--keep", "--by"] {
        let line = format!("check --marks {flag} Name --counters 2");
        let run = run_with_input(&line, "Name,From,To,Help\nAnn,A,G,\nAnn,I,A,hint");
        assert_eq!(pupils(&run), ["Ann,helped,0"], "{flag}");
    }
}

#[test]
fn one_name_with_two_addresses_is_refused_with_the_flag_that_parts_them() {
    let jacks = saved("two-jacks.csv", "--keep Name");
    assert_no_marks(&jacks, "line 3: `Jack` has two e-mail addresses");
    assert_no_marks(&jacks, "--keep Name,Email");
    let parted = saved("two-jacks.csv", "--keep Name,Email");
    let scores: Vec<_> =
        pupils(&parted).iter().map(|row| row.rsplit(',').next().unwrap()).collect();
    assert_eq!(scores, ["2", "1"]);

    let by_content = format!("User name,Name,Q1\na@example.org,Jo,{ONE}\nb@example.org,Jo,");
    assert_no_marks(&typed("--keep Name", &by_content), r#"--keep "Name,User name""#);
    let by_move = "Name,Email,Move\nJo,a@example.org,A-G\nJo,b@example.org,I-A";
    assert_no_marks(&run_with_input("check --by Name", by_move), "--by Name,Email");
}

#[test]
fn a_pupil_with_several_rows_is_named() {
    let rows = format!("Jo,a@example.org,{ONE},\nJo,A@Example.org,,{TWO}\nJo,anonymous,,\nAl,,,");
    let run = typed("--keep Name", &format!("Name,Email,Q1,Q2\n{rows}"));
    assert_eq!(pupils(&run), ["Jo,solved,solved,blank,2", "Al,blank,blank,blank,0"]);
    assert!(run.err.contains("`Jo` has several rows") && !run.err.contains("`Al`"), "{run:?}");
    let row_per_answer = typed("--keep Name", &format!("Name,challenge,Answer\nJo,1,{ONE}\nJo,2,"));
    assert!(!row_per_answer.err.contains("several"), "{row_per_answer:?}");
}

#[test]
fn a_name_is_the_same_with_its_guard_and_in_either_spelling() {
    let both = saved("apostrophe-page.csv tests/inputs/exports/apostrophe-form.csv", "--keep name");
    assert_eq!(pupils(&both), ["Maria 7,solved,solved,blank,2"]);
    assert!(both.err.contains("`Maria 7` has several files"), "{both:?}");
    for [first, second] in [["'t Hooft", "''t Hooft"], ["Zoë", "Zoe\u{308}"], ["'007", "007"]] {
        let run = typed("--keep Name", &format!("Name,Q1,Q2\n{first},{ONE},\n{second},,{TWO}"));
        assert_eq!(pupils(&run), [format!("{first},solved,solved,blank,2")]);
    }
}

#[test]
fn rows_without_a_name_are_apart_even_on_one_line_of_json() {
    let form = format!(r#"[{{"Name": "", "Q1": "{ONE}"}}, {{"Name": "", "Q1": "A-I"}}]"#);
    let run = typed("--keep Name", &form);
    assert_eq!(pupils(&run), [",solved,blank,blank,1", ",solvable,blank,blank,0"]);
}

#[test]
fn files_from_the_pages_other_tab_are_named_and_passed_over() {
    let scratch = Scratch::new();
    let play = "attempt,name,help,move_1,move_2\n1,Bo,,A-G,G-D\n2,Bo,hint,A-G,I-A";
    let play = scratch.file("play.csv", play);
    let challenges = "attempt,name,challenge,help,move_1,move_2,move_3\n1,Ann,1,,A-I,G-A,D-G";
    let files = format!("--file {play} {}", scratch.file("challenges.csv", challenges));

    let by_set = typed(&format!("{files} --keep name"), "");
    assert_eq!(pupils(&by_set), ["Ann,solved,blank,blank,1"]);
    assert!(by_set.err.contains("play.csv is passed over"), "{by_set:?}");
    let by_puzzle = run(&format!("check {files} --marks --keep name --counters 2"));
    assert_eq!(by_puzzle.out, "name,mark,solved\nBo,helped,0\n");
    assert!(by_puzzle.err.contains("challenges.csv is passed over"), "{by_puzzle:?}");
    assert!(!by_puzzle.err.contains("several"), "{by_puzzle:?}");
    assert_no_marks(&typed(&format!("--file {play} --keep name"), ""), "other tab");
}

#[test]
fn a_class_that_did_the_one_puzzle_gets_one_mark_each() {
    let form = format!("Name,Answer\nAnn,A-G B-H\nBo,-\nAnn,{PUBLISHED}\nCy,A-G G-D");
    let run = run_with_input("check --marks --keep Name", form);
    assert_eq!(run.out, "Name,mark,solved\nAnn,solved,1\nBo,blank,0\nCy,illegal,0\n");
    assert_eq!(run.code, 1);
    let continued = "check --marks --keep Name --after A-G --continuing --counters 2";
    let run = run_with_input(continued, "Name,Answer\nAnn,I-A\nBo,");
    assert_eq!(pupils(&run), ["Ann,solved,1", "Bo,blank,0"]);
}

#[test]
fn a_class_with_no_legal_answer_probably_used_another_set_or_numbering() {
    let warning = "the set or the numbering";
    let other_set = typed("--keep Name", "Name,Q1,Q2\nAnn,C-F,A-I\nBo,,");
    assert!(other_set.err.contains(warning), "{other_set:?}");
    let other_numbering = typed("--keep Name", "Name,Q1\nAnn,1-9 7-1 4-7");
    assert_eq!(pupils(&other_numbering), ["Ann,unreadable,blank,blank,0"]);
    assert!(other_numbering.err.contains(warning), "{other_numbering:?}");
    for form in ["Name,Q1\nAnn,", "Name,Q1\nAnn,A-A\nBo,A-I"] {
        assert!(!typed("--keep Name", form).err.contains(warning), "{form}");
    }
}

#[test]
fn each_pupil_gets_a_slip_that_shows_their_best_answer() {
    let scratch = Scratch::new();
    let rows = format!("Ann,{ONE},C-F A-I,\nAnn,A-A,A-A,\n<b>Bo,{ONE},{TWO},hint");
    let form = format!("Name,Q1,Q2,Help\n{rows}");
    let written = typed(&format!("--keep Name --output {}", scratch.arg("slips.html")), &form);
    assert_eq!((written.code, &*written.out), (1, ""));
    let html = read(scratch.path("slips.html"));
    assert_eq!(html, typed("--keep Name --format html", &form).out);
    let [_, ann, bo] = html.split("<section>").collect::<Vec<_>>()[..] else { panic!("{html}") };
    assert!(ann.contains("Ann") && ann.contains("Score: 1 of 3"), "{ann}");
    assert!(ann.contains("<b>A-I</b>") && !ann.contains("A-A"), "{ann}");
    assert!(bo.contains("&lt;b&gt;Bo") && bo.contains("Score: 0 of 3") && bo.contains("with help"));
}

#[test]
fn slips_need_marks_but_no_set() {
    let form = format!("Name,Answer\nAnn,{PUBLISHED}\nBo,A-G B-H");
    let html = run_with_input("check --marks --keep Name --format html", form).out;
    assert!(html.contains("Score: 1 of 1") && html.contains("<b>B-H</b>"), "{html}");
    assert_refused("check A-G --format html", "needs --marks");
}
