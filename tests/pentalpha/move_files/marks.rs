//! From a class's form to its marks.

use calamine::{Data, Reader, Xlsx, open_workbook};

use crate::common::*;

const SET: &str = "--challenges tests/inputs/class-lists/wide-form-set.csv";
const ONE: &str = "A-I G-A D-G";
const TWO: &str = "C-F I-C A-I G-A";

fn marks(flags: &str, form: &str) -> Run {
    run_with_input(&format!("check {SET} --marks {flags}"), form)
}

#[test]
fn a_column_belongs_to_the_challenge_that_its_header_names() {
    let saved = rows(&format!(
        "check {SET} --file tests/inputs/class-lists/wide-form.csv --keep Name --format csv"
    ));
    let shown: Vec<_> = saved.iter().map(|row| [&*row[1], &row[6], &row[7]].join(" ")).collect();
    assert_eq!(shown, ["solved 1 Ann", "solved 2 Ann"]);
    for [one, two] in [["1", "2"], ["Q1", "q 2"], ["#1", "#2"], ["01", "Challenge 2 (medium)"]] {
        let wide = format!("Week 3\n{two},Year 1,Name,{one}\n{TWO},yes,Ann,{ONE}");
        let long =
            format!("Name,Year 1,Challenge,Answer\nAnn,yes,{one},{ONE}\nAnn,yes,{two},{TWO}");
        for form in [wide, long] {
            let expected = "Name,Year 1,1,2,3,solved\nAnn,yes,solved,solved,blank,2\n";
            assert_eq!(marks("--keep 'Name,Year 1'", &form).out, expected, "{form}");
        }
    }
}

#[test]
fn a_column_in_doubt_gives_no_marks() {
    for (header, cause) in [
        ("Q1,Points for 1", "the columns `Q1`, `Points for 1` both name challenge `1`"),
        ("Q1,The second (3 counters)", "may hold answers, but names no challenge"),
        ("Move 1,Move 2", "no column `challenge`"),
        ("First,Second", "no column `challenge`"),
    ] {
        let run = marks("--keep Name", &format!("Name,{header}\nAnn,{ONE},{TWO}"));
        assert!(run.code == 2 && run.out.is_empty() && run.err.contains(cause), "{run:?}");
    }
    let landings = marks("--keep Name", "Name,Q1,The second\nAnn,A-I,F C I A");
    assert!(landings.code == 2 && landings.err.contains("names no challenge"), "{landings:?}");
    assert!(marks("--by Name", "Name,Q1\nAnn,A-I").err.contains("--keep in place of --by"));
    assert_refused(&format!("check {SET} --marks"), "--keep Name");
}

#[test]
fn a_mark_is_the_best_of_a_pupils_attempts() {
    let form = format!(
        "Name,Q1,Q2,Q3\nBo,dunno,C-F,C-F I-A\nAnn,{ONE},,A-A\n bo.,A-A,C-F A-I,C-F I-A\n,,?,\n,{ONE},,"
    );
    let run = marks("--keep Name", &form);
    let expected = "Name,1,2,3,solved\nBo,illegal,solvable,lost,0\nAnn,solved,blank,illegal,1\n\
                    ,blank,unreadable,blank,0\n,solved,blank,blank,1\n";
    assert_eq!((run.code, &*run.out), (1, expected));
    let summary = "Challenge 1: 2 of 4 pupils solved it.\n\
        Challenge 2: 0 of 4 pupils solved it. The commonest fatal move is A-I (1 time).\n\
        Challenge 3: 0 of 4 pupils solved it. The commonest fatal move is I-A (2 times).\n";
    assert!(run.err.ends_with(summary), "{}", run.err);
}

#[test]
fn files_from_the_page_are_gathered_and_help_is_not_counted() {
    let scratch = Scratch::new();
    let page = |name: &str, rows: &str| {
        let rows = rows.replace(ONE, &ONE.replace(' ', ",")).replace(TWO, &TWO.replace(' ', ","));
        let header = "attempt,name,challenge,help,move_1,move_2,move_3,move_4";
        format!("--file {}", scratch.file(name, format!("{header}\n{rows}")))
    };
    let ann = page("a.csv", &format!("1,Ann,1,hint,{ONE}\n2,Ann,2,hint,{TWO}\n3,Ann,2,No,{TWO}"));
    let bob = page("b.csv", &format!("1,Bob,7,,{ONE}"));
    let run = marks(&format!("--keep name {ann} {bob}"), "");
    assert_eq!(run.out, "name,1,2,3,solved\nAnn,helped,solved,blank,1\nBob,blank,blank,blank,0\n");
    assert!(run.err.contains("line 2: the set has no challenge `7`"), "{run:?}");
}

#[test]
fn a_workbook_keeps_text_as_text() {
    let scratch = Scratch::new();
    let cells = |line: &str, input: &str| {
        assert_eq!(run_with_input(&format!("{line} -o {}", scratch.arg("t.xlsx")), input).code, 0);
        let mut book: Xlsx<_> = open_workbook(scratch.path("t.xlsx")).unwrap();
        let sheet = book.worksheet_range_at(0).unwrap().unwrap();
        sheet.rows().skip(1).map(<[Data]>::to_vec).collect::<Vec<_>>()
    };
    let text = |it: &str| Data::String(it.into());
    let form = "Name,Answer\nZoë,A-G\n=1+1,A-G\n007,A-G";
    let marked = cells("check --counters 1 --marks --keep Name", form);
    assert_eq!(
        Vec::from_iter(marked.iter().map(|row| row[0].clone())),
        ["Zoë", "=1+1", "007"].map(text)
    );
    assert_eq!(cells("count", ""), [[Data::Float(9.0), Data::Float(5120.0)]]);
    assert_eq!(cells("count --board star:8/3", "")[0][1], text("245360737063752192000"));
    assert_eq!(cells("solve --limit 20", "").len(), 20);
    let read_back = run(&format!("check --file {}", scratch.arg("t.xlsx")));
    assert_eq!(read_back.out.matches("is solved").count(), 20);
}
