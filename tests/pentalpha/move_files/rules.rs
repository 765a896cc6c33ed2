//! The rules of `docs/files.md`, on files where a guess would go wrong.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rust_xlsxwriter::Workbook;

use super::verdicts;
use crate::common::*;

fn saved(file: &str) -> String {
    format!("--file tests/inputs/{file}")
}

#[test]
fn a_column_is_read_alone() {
    let flags = saved("workbooks/next-column.xlsx --column Q1 --counters 2");
    assert_eq!(verdicts(&flags, ""), ["solved 2", "solvable 1"]);
    let spilt = run_with_input("check --counters 1", "Name,Answer\nAnn,A-G,B-H\nBob;A-G");
    assert!(spilt.out.contains("more cells") && spilt.out.contains("fewer cells"), "{spilt:?}");
    assert_eq!(spilt.out.matches("is illegal").count(), 2);
}

#[test]
fn moves_under_no_name_are_refused_and_other_cells_there_are_not() {
    for file in ["Moves,\nA-G,G-D\nI-A,A-B", "Name,Moves,,Class\nAnn,G,A,4b"] {
        let run = run_with_input("check --counters 2", file);
        assert!(run.code == 2 && run.out.is_empty() && run.err.contains("has no name"), "{run:?}");
    }
    assert_eq!(
        verdicts("--counters 2", ", Name, Answer,\n1, Ann, \"A-G, I-A\", well done"),
        ["solved 2"]
    );
}

#[test]
fn points_under_a_header_of_landings_are_never_moves() {
    assert_eq!(verdicts("--counters 2", "Name,Answer\nAnn,A G I A"), ["solved 2"]);
    assert_eq!(verdicts("--counters 2", "Name,Landings\nAnn,A G I A"), ["illegal 4  3"]);
}

#[test]
fn the_column_that_is_asked_for_settles_the_header() {
    assert_eq!(verdicts("--column Try", "Name,Ms Ash\n\nPupil,Try\nAnn,A-G"), ["solvable 1"]);
}

#[test]
fn a_table_without_a_header_is_not_guessed_at() {
    assert_refused(
        &format!("check {}", saved("class-lists/no-header.csv")),
        "line 1: this is a table",
    );
    for file in ["Pupil,Try\nAnn,A-G", "Ann;A-G;I-A", "A-G I-A\tAnn", "Ed,A-G I-A\nAnn,A-G"] {
        let run = run_with_input("check", file);
        assert!(run.code == 2 && run.err.contains("--column"), "{run:?}");
    }
    assert_eq!(verdicts("--column try", "Pupil,Try\nAnn,A-G"), ["solvable 1"]);
}

#[test]
fn a_hash_with_a_second_cell_is_a_row() {
    assert_eq!(
        verdicts(&saved("class-lists/hash-seat.csv --keep Seat"), ""),
        ["illegal 1  1", "solved 9"]
    );
}

#[test]
fn two_people_of_one_name_are_not_joined() {
    let flags = saved("class-lists/two-anns.csv --counters 2");
    assert_refused(&format!("check {flags} --by Name --keep Class"), "add `Class` to --by");
    assert_eq!(verdicts(&format!("{flags} --by Name,Class"), ""), ["solvable 1"; 2]);
    let run = run_with_input("check", "Name,From,To\nAnn,A,G\nBob,I,A");
    assert!(run.code == 2 && run.out.is_empty() && run.err.contains("--by"), "{run:?}");
}

#[test]
fn another_encoding_must_be_named() {
    let line = format!("check {}", saved("class-lists/windows-1250.csv --keep Name"));
    let refused = run(&line);
    assert!(refused.code == 2 && refused.err.contains("line 2 is not text in UTF-8"));
    assert!(answer(&format!("{line} --encoding windows-1250")).contains("Łukasz Żółć"));
    assert_refused(&format!("{line} --encoding polish"), "give a label");
}

#[test]
fn a_workbook_keeps_its_times_and_names_its_formulas() {
    let times = answer(&format!("check {}", saved("workbooks/times.xlsx --keep Time,Dur")));
    assert!(times.contains("Time: 09:15:00, Dur: 00:02:30") && times.contains("Dur: 26:00:00"));
    let formula = saved("workbooks/formula-without-value.xlsx --counters 2");
    assert_refused(&format!("check {formula}"), "line 2: column 1 is a formula with no stored");
}

#[test]
fn a_small_workbook_cannot_take_much_memory() {
    let scratch = Scratch::new();
    let flags =
        format!("{} --output {}", saved("workbooks/one-long-string.xls"), scratch.arg("out"));
    assert_refused(&format!("check {flags}"), "512 MiB in memory");
    assert!(scratch.names().is_empty());
}

#[test]
fn a_password_is_named() {
    let mut archive = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    for (part, content) in [
        ("mimetype", "application/vnd.oasis.opendocument.spreadsheet"),
        ("content.xml", "?"),
        (
            "META-INF/manifest.xml",
            "<manifest:file-entry><manifest:encryption-data/></manifest:file-entry>",
        ),
    ] {
        archive.start_file(part, zip::write::SimpleFileOptions::default()).unwrap();
        std::io::Write::write_all(&mut archive, content.as_bytes()).unwrap();
    }
    let run = run_with_input("check", archive.finish().unwrap().into_inner());
    assert!(run.code == 2 && run.err.contains("has a password"), "{run:?}");
}

const ANSWERS: [(&str, &str); 6] = [
    ("A-G I-A", "solved 2"),
    ("a to g, i to a", "solved 2"),
    ("A-G;\nG-D", "illegal 2  2"),
    ("A-G", "solvable 1"),
    ("", "solvable 0"),
    ("#1", "illegal 1  1"),
];

/// The same table as CSV, TSV, JSON and xlsx.
fn saved_forms(table: &[Vec<&str>]) -> [Vec<u8>; 4] {
    let delimited = |separator| {
        let mut writer = csv::WriterBuilder::new().delimiter(separator).from_writer(Vec::new());
        table.iter().for_each(|row| writer.write_record(row).unwrap());
        writer.into_inner().unwrap()
    };
    let object =
        |row: &Vec<&str>| serde_json::Value::from_iter(table[0].iter().copied().zip(row.clone()));
    let mut book = Workbook::new();
    book.add_worksheet().write_row_matrix(0, 0, table.to_vec()).unwrap();
    let json = serde_json::to_vec_pretty(&Vec::from_iter(table[1..].iter().map(object)));
    [delimited(b','), delimited(b'\t'), json.unwrap(), book.save_to_buffer().unwrap()]
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 40,
        rng_seed: RngSeed::Fixed(5120),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_table_gives_the_same_verdicts_in_every_form_whatever_stands_beside_the_moves(
        rows in prop::collection::vec(
            (prop::sample::select(&ANSWERS[..]), "#?[A-Z]", ["(B-H|I-A|moves|---|[#,;|\t\n\" =7é]){0,4}"; 2]),
            1..6,
        ),
        turn in 0..4_usize,
        (name, flags) in prop::sample::select(&[("moves", "--column moves --keep Name"), ("Q1", "--column q1")][..]),
    ) {
        let mut table = vec![vec!["Name", "Q0", name, "Q2"]];
        table.extend(rows.iter().map(|((answer, _), name, [a, b])| vec![&**name, a, answer, b]));
        table.iter_mut().for_each(|row| row.rotate_left(turn));
        let expected = Vec::from_iter(rows.iter().map(|((_, verdict), ..)| *verdict));
        for file in saved_forms(&table) {
            prop_assert_eq!(&verdicts(&format!("--counters 2 {flags}"), file), &expected);
        }
    }
}
