mod class_lists;
mod exports;
mod generated;
mod labels;
mod marks;
mod readings;
mod rules;
mod text_files;

use crate::common::*;

/// Each sequence as `verdict moves fatal illegal`.
fn verdicts(flags: &str, file: impl Into<Vec<u8>>) -> Vec<String> {
    let run = run_with_input(&format!("check --format csv {flags}"), file);
    assert!(run.code < 2, "{run:?}");
    records(&run.out).iter().map(|row| row[1..5].join(" ").trim().to_owned()).collect()
}

fn of_two_counters(file: &str) -> Vec<String> {
    verdicts("--counters 2 --file -", file)
}

#[test]
fn saved_files_hold_one_solution() {
    for file in [
        "bom-and-comment.txt",
        "spreadsheet-semicolons.csv",
        "utf16-tabs.txt",
        "windows-1252-dashes.txt --encoding windows-1252",
        "numbered-list.txt",
        "from-to.csv",
        "landings.csv",
        "bare-points.txt",
    ] {
        assert_eq!(verdicts(&format!("--file tests/inputs/{file}"), ""), ["solved 9"], "{file}");
    }
    assert!(run("check --file tests/inputs/bare-points.txt").err.contains("landings"));
    assert_eq!(run("check --file tests/inputs/landings.csv").err, "");
    assert_eq!(
        run("check --board tests/inputs/by-rows.toml --file tests/inputs/by-rows-moves.txt").code,
        0
    );
}

#[test]
fn one_bad_row_hides_no_other() {
    let expected =
        ["solved 9", "solvable 2", "lost 2 2", "illegal 3  2", "illegal 3 2 3", "illegal 10  10"];
    assert_eq!(verdicts("--file tests/inputs/mixed.txt", ""), expected);
    let shown = run("check --file tests/inputs/mixed.txt").err;
    assert!(
        shown.contains("line 5") && shown.contains("5 | A-G B-H A-Z\n  |           ^"),
        "{shown}"
    );
}

#[test]
fn tables_in_every_ordinary_form() {
    for file in [
        "sep=;\nsolution;move_1;move_2\n1;A-G;I-A",
        "My attempts, March\nFrom the club\n\nMove 1\tMove 2\ta note\r\nA-G\tI-A\tC-I was next\r\n",
        "\"move_1\", \"move_2\"\n \"A-G\" , \"I - A\" \n",
        "note,move_2,move_1\n\"two, \"\"long\"\"\nlines\",I-A,A-G\n",
        "note,move_1,move_2\n5\" counters,A-G,I-A\n",
        ",,,\n,move_1,move_2,\n,A-G,I-A,\n,,,\n",
        "#,From,To,Remark\n1,A,G,good\n2,I,A,",
        "to;from\nG;A\nA;I",
        "name,moves\nfirst try,\"A-G, I-A\"",
        "move\nA-G\nI-A",
        "- A-G\n- I-A\n",
        "G\rA\r",
        "```csv\nsolution,move_1,move_2\n#REF!,A-G,I-A\n```",
        "| move 1 | move 2 |\n|---|:--:|\n| A-G | I-A |",
    ] {
        assert_eq!(of_two_counters(file), ["solved 2"], "{file}");
    }
}

#[test]
fn no_row_is_dropped() {
    for (file, expected) in [
        ("A-G\nA-G I-A\nI-A", &["solvable 1", "solved 2", "solvable 1"][..]),
        ("no header follows\nA-G I-A", &["illegal 3  1", "solved 2"]),
        ("A-G\nnot a move\nI-A", &["illegal 3  2"]),
        ("A-G I-A\n...\nA-G,#REF!", &["solved 2", "illegal 1  1", "illegal 2  2"]),
        ("A-Z\nI-A", &["illegal 2  1"]),
        ("A-G A-Z\nmove_1,move_2\nA-G,I-A", &["illegal 2  2", "solved 2"]),
        ("move_1,move_2\nA-G,I-A\nmove_1,move_2\nA-G,I-A", &["solved 2", "solved 2"]),
        ("move_1,move_2\nA-G\nI-A", &["solvable 1", "solvable 1"]),
        ("move_1,move_2\n,I-A", &["illegal 1  1"]),
        ("solution,move_1,move_2\n1,A-G,I-A\nTotal: 1,,", &["solved 2", "solvable 0"]),
        ("from,to\nA,G\nI,", &["illegal 2  2"]),
        ("note,move_1,move_2\n\"open,A-G,I-A\nx,A-G,I-A\n\"y\",A-G,I-A", &["solved 2"; 3]),
    ] {
        assert_eq!(of_two_counters(file), expected, "{file}");
    }
    assert_eq!(of_two_counters(&"A-G\n".repeat(25_000)), ["illegal 25000  2"]);
}

#[test]
fn dates_are_blamed_on_the_spreadsheet() {
    for date in [
        "5-Oct",
        "Oct-05",
        "2026-05-10",
        "10/05/2026",
        "5/10",
        "10.05.2026",
        "05. Okt",
        "46152",
        "2026-05-10 00:00:00",
    ] {
        for file in [format!("move_1;move_2\n0to6;{date}"), format!("0-6,{date},9-5")] {
            let run = run_with_input("check --board tests/inputs/by-rows.toml --file -", file);
            assert!(run.code == 1 && run.out.contains("spreadsheet"), "{date}: {run:?}");
        }
    }
    assert!(run("check --board tests/inputs/by-rows.toml 0-6 5-77").out.contains("unknown point"));
}

#[test]
fn echoed_text_is_no_formula() {
    let run = run_with_input("check --format csv --file -", "=1+1\n@SUM(A1) A-G\n\x1b[2J A-G\n");
    assert!(records(&run.out).iter().all(|row| row[5].starts_with("move 1")), "{run:?}");
    assert!(!(run.out + &run.err).contains('\x1b'));
}

#[test]
fn what_cannot_be_read_is_refused_with_its_cause() {
    let scratch = Scratch::new();
    for (content, cause) in [
        (String::new(), "is empty"),
        ("A-G ".repeat(300_000), "1 MiB"),
        ("move_1,move_1\nA-G,I-A".into(), "two columns"),
        ("move_1,move_3\nA-G,I-A".into(), "`move_2` is due"),
        ("PK\x03\x04sheet".into(), "save it as CSV"),
    ] {
        assert_refused(&format!("check --file {}", scratch.file("moves.csv", content)), cause);
    }
    assert_refused("check --file tests", "folder");
    assert_refused("check --file absent.csv", "absent.csv");
}

#[test]
fn a_class_list_with_bare_points_or_merged_names() {
    let check = |flags: &str, file: &str| run_with_input(&format!("check --file - {flags}"), file);
    assert!(
        check("--keep Name", "Name,Answer\nAnn,A-G I-A\nGo,A G").err.contains("read as landings")
    );
    let merged = "Name,From,To\nAnn,A,G\n,I,A\nBob,A,G\n,B,H";
    assert_eq!(verdicts("--file - --by Name", merged), ["solvable 2", "lost 2 2"]);
}
