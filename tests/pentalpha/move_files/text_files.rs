//! Move files as text: their quotes, comments and titles, and JSON.

use std::io::Write;
use std::process::{Command, Stdio};

use super::{of_two_counters, verdicts};
use crate::common::*;

fn saved(flags: &str, file: &str) -> Vec<String> {
    verdicts(&format!("{flags} --file tests/inputs/move-files/{file}"), "")
}

fn notes(file: &str) -> String {
    run_with_input("check --counters 2", file).err
}

#[test]
fn saved_files_have_their_right_results() {
    assert_eq!(saved("--counters 2", "hash-row.csv"), ["solved 2", "illegal 2  2"]);
    assert_eq!(saved("--counters 2", "cell-with-line-break.csv"), ["solved 2"; 2]);
    assert_eq!(saved("", "pairs.txt"), ["solved 9"]);
    assert_eq!(saved("", "hyphen-to.txt"), ["solved 9"]);
    let cyrillic = "solve --board tests/inputs/boards/cyrillic-1251.toml";
    assert_refused(cyrillic, "--encoding");
    assert!(answer(&format!("{cyrillic} --encoding windows-1251")).contains("лево-верх"));
}

#[test]
fn quoted_cells_hold_line_breaks_separators_and_hashes() {
    for file in [
        "\"A-G\nI-A\"",
        "moves\n\"\n1. A-G # good\n2. I-A\n\"",
        "name;moves\nAnn;\"- A-G\n\n- I-A\"",
        "note,moves\n\"a\n# b\nmoves\nC-I\",\"A-G; I-A\"",
        "name,moves\n\"#1, Ann\",A-G I-A",
        "\"Who\nare you?\",Answer\nAnn,A-G I-A",
    ] {
        assert_eq!(of_two_counters(file), ["solved 2"], "{file}");
    }
    assert!(notes("name,moves\nAnn,\"A-G\nI-Z\"").contains("3 | I-Z\"\n  |   ^"));
}

#[test]
fn a_hash_opens_a_comment_only_in_a_row_of_one_cell() {
    for (file, expected) in [
        ("n,move_1,move_2\n#1,A-G,I-A\n# try A-G\n#2,A-Z,I-A", &["solved 2", "illegal 2  1"][..]),
        ("#,from,to\n#1,A,G\n# so far\n#2,I,A", &["solved 2"]),
        ("move_1,move_2\n#A-G,B-H\nA-G,I-A", &["illegal 2  1", "solved 2"]),
        (
            "#,Answer\n#1,A-G I-A\n\"#2\",\"\"\n\"#3\",dunno",
            &["solved 2", "solvable 0", "illegal 1  1"],
        ),
        ("name,moves\nAnn,\"#1 A-G\"", &["illegal 1  1"]),
    ] {
        assert_eq!(of_two_counters(file), expected, "{file}");
    }
}

#[test]
fn what_is_passed_over_or_in_doubt_is_named() {
    for (file, note) in [
        (&*read("tests/inputs/move-files/attempt-above-header.csv"), "line 1: this is passed over"),
        ("Club\nMarch\n\nn,move_1\n1,A-G", "line 2: this is passed over as a title"),
        ("name,moves\nAnn,A-G I-A\n#3", "line 3: this is passed over as a comment"),
        ("name,moves\nAnn,A-G I-A\n\"Bob,A-G I-A\nCy,A-G", "line 3: this quote is never closed"),
        ("A-G I-A\n\"A-G I-A", "line 2: this quote is never closed"),
        ("Pupil,From,To\nAnn,A,G\nBob,I,A", "--by with this column makes one for each"),
        ("Id,From,To\n101,A,G\n102,I,A", "--by with this column makes one for each"),
        ("Moves,Answer\nA-G I-A,A-G B-H", "`Moves`, `Answer` may each hold the moves"),
    ] {
        assert!(notes(file).contains(note), "{file}: {}", notes(file));
    }
}

#[test]
fn numbers_beside_single_moves_need_no_note_if_they_count_the_moves() {
    assert!(!notes("No.,From,To\n1,A,G\n2,I,A").contains("--by"));
}

#[test]
fn ordinal_headers_and_sentences_are_read() {
    for file in [
        "Name,1st move,2nd move\nAnn,A-G,I-A",
        "Solution;2nd move;1st move\n1;I-A;A-G",
        "Landing 1,Landing 2\nG,A",
        "move_1,move_2\n\"(A,G)\",from I to A",
        "From A to G,\nthen from I to A.",
    ] {
        assert_eq!(of_two_counters(file), ["solved 2"], "{file}");
    }
}

#[test]
fn a_listing_in_json_is_checked_like_one_in_csv() {
    for options in ["", "--distinct landings", "--dead-ends", "--labels rows", "--board star:7/2"] {
        let listing = |format| answer(&format!("solve {options} --limit 30 --format {format}"));
        let check = options.replace("--dead-ends", "");
        let (expected, json) = (verdicts(&check, listing("csv")), listing("json"));
        assert!(expected.len() == 30 && !expected[0].contains("illegal"));
        assert_eq!(verdicts(&check, json.as_str()), expected);
        let value: serde_json::Value = serde_json::from_str(&json).unwrap();
        assert_eq!(verdicts(&check, format!("{value}\n{value:#}")), [&expected[..]; 2].concat());
    }
    assert_eq!(
        of_two_counters("```json\n[\n\n# mine\n{\"moves\": [\"A-G\", \"I-A\"]}]\n```"),
        ["solved 2"]
    );
    let empty = run_with_input("check", "[]");
    assert!(
        empty.code == 0 && empty.out.is_empty() && empty.err.contains("no sequences"),
        "{empty:?}"
    );
    let cut = run_with_input("check --counters 1", "[\n{\"move_1\": \"A-G\"},\n{\"move_1\"");
    assert!(cut.code == 2 && cut.out.contains("solved") && cut.err.contains("line 3"), "{cut:?}");
}

#[test]
fn the_time_limit_holds_on_a_silent_pipe_and_the_verdicts_stand() {
    for (sent, verdicts) in [("", 0), ("A-G\n", 1), ("Name,Answer\nAnn,A-G I-A\nBob,A-G\nCy,A", 2)]
    {
        let mut command = Command::new(PROGRAM);
        command.args(["check", "--time-limit", "300ms"]).stdin(Stdio::piped());
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let mut pipe = child.stdin.take().unwrap();
        pipe.write_all(sent.as_bytes()).unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!(output.status.code(), Some(3), "{output:?}");
        assert_eq!(String::from_utf8_lossy(&output.stdout).lines().count(), verdicts);
    }
}
