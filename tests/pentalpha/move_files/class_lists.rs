//! A teacher's files: names beside the answers, in text or in a workbook.

use std::io::{Cursor, Write};

use zip::write::SimpleFileOptions;

use crate::common::*;

const FORM: [&str; 4] =
    ["solved 9 Pupil one", "lost 2 Pupil two", "solvable 0 Pupil three", "illegal 2 '=Pupil four"];

/// Each sequence as `verdict moves kept...`.
fn marks(flags: &str, file: impl Into<Vec<u8>>) -> Vec<String> {
    let run = run_with_input(&format!("check --format csv {flags}"), file);
    assert!(run.code < 2, "{run:?}");
    records(&run.out).iter().map(|row| [&row[1..3], &row[6..]].concat().join(" ")).collect()
}

fn saved(name: &str) -> String {
    read(format!("tests/inputs/class-lists/{name}"))
}

#[test]
fn a_form_gives_the_same_marks_however_it_is_saved() {
    let form = saved("form-export.csv");
    let mut files = Vec::new();
    for title in ["", "Answers, March, by form\n\n", "Name:,Mrs Ash,\n,,\n"] {
        let titled = format!("{title}{form}");
        files.extend([",", ";", "\t", "|"].map(|it| titled.replace(',', it).into_bytes()));
        files.push(format!("\u{feff}{titled}").encode_utf16().flat_map(u16::to_le_bytes).collect());
    }
    for file in files {
        assert_eq!(marks("--column 'Your answer' --keep Name", file.clone()), FORM);
        assert_eq!(marks("--keep name", file.clone()), FORM);
        assert_eq!(marks("", file), ["solved 9", "lost 2", "solvable 0", "illegal 2"]);
    }
}

#[test]
fn kept_columns_reach_every_format_under_their_own_headers() {
    let file = "CLASS,\"Name, first\",Answer,verdict\n4b,\"Ann \"\"A\"\"\x1b\",A-G,good";
    let out = |format| {
        run_with_input(
            &format!("check --keep 'name, first' --keep class,verdict --format {format}"),
            file,
        )
        .out
    };
    assert!(out("csv").contains("reason,\"Name, first\",CLASS,verdict (kept)\n"));
    assert!(
        out("text")
            .contains("(Name, first: Ann \"A\"\u{fffd}, CLASS: 4b, verdict: good) is solvable")
    );
    let json: serde_json::Value = serde_json::from_str(&out("json")).unwrap();
    assert_eq!([&json[0]["CLASS"], &json[0]["verdict"]], ["4b", "solvable"]);
}

#[test]
fn every_answer_is_a_row_however_short() {
    for (flags, file, expected) in [
        (
            "",
            "Name,Answer\nEd,\nJo,no idea\nAl,A-G\nBo,I-A",
            &["solvable 0", "illegal 2", "solvable 1", "solvable 1"][..],
        ),
        (
            "--keep Name",
            "Name,moves\nEd\nAl,A-G\nName,moves\nBo,I-A",
            &["solvable 0 Ed", "solvable 1 Al", "solvable 1 Bo"],
        ),
        ("", "Name,move_1,move_2\nAnn,,\nBob,A-G,", &["solvable 0", "solvable 1"]),
        ("--column Answer", "Answer\n\"\"\nA-G I-A", &["solvable 0", "solvable 2"]),
        (
            "--column Answer",
            "Name,Moves,Answer\nAnn,2,AG IA\nBob,1,A-G",
            &["solvable 2", "solvable 1"],
        ),
        ("", "My attempts, March\nA-G,I-A", &["illegal 3", "solvable 2"]),
    ] {
        assert_eq!(marks(flags, file), expected, "{file}");
    }
}

#[test]
fn rows_of_one_move_are_gathered_by_name() {
    assert_eq!(marks("--by Name", saved("name-from-to.csv")), ["solved 9 Red", "lost 2 Blue"]);
    let mixed = "Title\nClass;Name;Move\n4a;Al;A-G\n4b;Bo;A-G\n;AL.;I-A\n4b;Cy;\n4b;Bo;B-H";
    assert_eq!(
        marks("--by Name --keep Class", mixed),
        ["solvable 2 Al 4a", "lost 2 Bo 4b", "solvable 0 Cy 4b"]
    );
    let unjoined = run_with_input("check --keep Name", saved("name-from-to.csv"));
    assert!(unjoined.code == 2 && unjoined.err.contains("--by"), "{unjoined:?}");
}

#[test]
fn a_column_in_doubt_is_an_error_that_names_the_choices() {
    let scratch = Scratch::new();
    let file = scratch.file("two.csv", "Name,Try 1,Try 2\nAnn,A-G I-A,\nBob,A-G,A-G B-H");
    assert_refused(&format!("check --file {file}"), "`Try 1`, `Try 2` may each hold the moves");
    assert_refused(
        &format!("check --file {file} --keep Nme"),
        "no column `Nme`; its columns are `Name`",
    );
    assert_refused(&format!("check --file {file} --column Try"), "no column `Try`");
    assert_refused(&format!("check --file {file} --tab 2"), "no workbook");
    assert_eq!(marks(&format!("--file {file} --column try2"), ""), ["solvable 0", "lost 2"]);
}

#[test]
fn the_summary_counts_verdicts_and_names_the_commonest_fatal_move() {
    let run =
        run_with_input("check", format!("A-G C-I\nA-G B-H\nA-G I-A B-H\nA-G G-D\n{PUBLISHED}"));
    let summary = "5 sequences: 1 solved, 0 solvable, 3 lost, 1 illegal. The commonest fatal move is B-H (2 times).";
    assert!(run.err.contains(summary), "{run:?}");
}

#[test]
fn workbooks_give_the_same_marks_and_name_dates() {
    for kind in ["xlsx", "xls", "ods"] {
        let file = format!("--file tests/inputs/workbooks/class.{kind}");
        assert_eq!(marks(&format!("{file} --keep Name"), ""), FORM, "{kind}");
        assert_eq!(
            marks(&format!("{file} --tab 2 --keep Timestamp"), "")[0],
            "solved 9 '2026-03-02 09:14:00"
        );
        let numbered = run(&format!("check {file} --tab 'by rows' --labels rows --keep Name")).out;
        assert!(numbered.contains("(Name: Zoë \"Z\") is solvable: 2 of"), "{numbered}");
        assert!(
            numbered.contains("(Name: 12) is illegal: move 2, on line 3: `2026-06-01` is a date"),
            "{numbered}"
        );
        assert_refused(
            &format!("check {file} --tab 5c"),
            "its sheets are `Empty`, `4b`, `By rows`",
        );
    }
}

#[test]
fn a_workbook_that_unpacks_past_the_limit_is_refused() {
    let repeated = "<table:table table:name='a'><table:table-row table:number-rows-repeated='1000000'>\
        <table:table-cell table:number-columns-repeated='99' office:value-type='float' office:value='1'/></table:table-row></table:table>";
    let scratch = Scratch::new();
    for (part, content, times) in
        [("content.xml", repeated.into(), 1), ("xl/workbook.xml", " ".repeat(1 << 20), 65)]
    {
        let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
        archive.start_file("mimetype", SimpleFileOptions::default()).unwrap();
        archive.write_all(b"application/vnd.oasis.opendocument.spreadsheet").unwrap();
        archive.start_file("META-INF/manifest.xml", SimpleFileOptions::default()).unwrap();
        archive.start_file(part, SimpleFileOptions::default().compression_level(Some(1))).unwrap();
        (0..times).for_each(|_| archive.write_all(content.as_bytes()).unwrap());
        let file = scratch.file("book", archive.finish().unwrap().into_inner());
        assert_refused(&format!("check --file {file}"), "64 MiB unpacked");
    }
}

#[test]
fn each_row_is_marked_against_its_challenge() {
    let scratch = Scratch::new();
    let set = scratch.file("set.csv", "challenge,placed,leave,start\n1,,,G\n2,A,,");
    let answers = "Name,Challenge,Answer\nAnn,1,A-G I-A\nAnn,2,A-G\nBob,2,\nBob,7,A-G";
    let expected = ["solvable 2 1 Ann", "illegal 1 2 Ann", "solvable 0 2 Bob", "illegal 1 7 Bob"];
    assert_eq!(marks(&format!("--challenges {set} --keep Name"), answers), expected);
    let by_move = "Name,challenge,From,To\nAnn,1,A,G\nAnn,2,A,G\nAnn,1,I,A";
    assert_eq!(marks(&format!("--challenges {set} --by Name"), by_move), expected[..2]);
    let run = run_with_input(&format!("check --challenges {set}"), "Name,Answer\nAnn,A-G");
    assert!(run.code == 2 && run.err.contains("no column `challenge`"), "{run:?}");
}
