//! People's names, bare points, and ordinary files that have formulas.

use crate::common::*;

const LISTS: &str = "tests/inputs/class-lists";
const WORKBOOKS: &str = "tests/inputs/workbooks";

/// The verdict and the number of moves of each sequence.
fn verdicts(line: &str) -> Vec<String> {
    let run = run(&format!("check --format csv {line}"));
    assert!(run.code < 2, "{line}: {run:?}");
    records(&run.out).iter().map(|row| format!("{} {}", row[1], row[2])).collect()
}

#[test]
fn joiners_are_kept_in_names() {
    let run = run(&format!("check --keep Name --file {LISTS}/joiner.csv"));
    assert!(run.out.contains("علی\u{200c}رضا"), "{run:?}");
    let marking = format!("--challenges {LISTS}/joiner-set.csv --file {LISTS}/joiner-answers.csv");
    assert_eq!(verdicts(&marking), ["solved 3"]);

    let name = "👩\u{200d}🔬 Ann ❤\u{fe0f}";
    let run = run_with_input("check --keep Name --format csv", format!("Name,Answer\n{name} ,A-G"));
    assert!(run.out.ends_with(&format!(",{name}\n")), "{run:?}");
}

#[test]
fn bare_points_are_landings_only_if_they_can_be() {
    assert_eq!(verdicts("A G I A C I"), ["solvable 3"]);
    assert_eq!(verdicts(&PUBLISHED.replace('-', " ")), ["solved 9"]);
    assert_eq!(verdicts("--labels rows '1 7 6 1'"), ["solvable 2"]);
    assert_eq!(verdicts("'12, A, G, I, A'"), ["solvable 2"]);
    // These have no point twice, or do not pair up into jumps.
    assert_eq!(verdicts("G A I C"), ["solvable 4"]);
    assert_eq!(verdicts("G A G"), ["illegal 3"]);
    assert_eq!(verdicts("G A I G"), ["illegal 4"]);
}

#[test]
fn a_formula_with_an_empty_result_is_an_empty_cell() {
    assert_eq!(
        verdicts(&format!("--file {WORKBOOKS}/formula-empty.ods")),
        ["solvable 0", "solvable 1"]
    );
    assert_refused(
        &format!("check --file {WORKBOOKS}/formula-not-computed.ods"),
        "no stored value",
    );
}

#[test]
fn a_numbered_path_is_no_date() {
    for (moves, cause) in [
        ("1-4-7 6-8-1", "not on one line"),
        ("'1-4-7, 2: 6-8-1.'", "not on one line"),
        ("6-8-11", "unknown point"),
        ("5-10-26", "is a date"),
    ] {
        let line = format!("check --labels rows {moves}");
        let from_file = run_with_input("check --labels rows --file -", moves.replace('\'', ""));
        for run in [run(&line), from_file] {
            assert!(run.code == 1 && run.out.contains(cause), "{moves}: {run:?}");
        }
    }
}
