//! Partial boards beside the cluster baseline, and the reach of the table of sizes.

use pentalpha::BigUint;

use crate::graphs::baseline;
use crate::measure::{Measured, command, measure, measure_in_turn, verdict};
use crate::{PROGRAM, stored_count};

/// The head of a row of `stats`, from the known figures.
pub fn known_row(board: &str, counters: usize) -> String {
    let table = std::fs::read_to_string("tests/figures/partial-boards.csv").unwrap();
    let prefix = format!("{board},{counters},");
    let solutions = table.lines().find_map(|row| row.strip_prefix(&prefix)).unwrap();
    format!("\n{counters},{solutions},")
}

/// The numbers of the last row, in order of size: the baseline numbers a grid's points differently.
fn last_row(run: &Measured) -> Vec<BigUint> {
    let cells = run.tail.lines().last().unwrap().split(',');
    let mut numbers: Vec<_> = cells.map(|cell| cell.parse().unwrap()).collect();
    numbers.sort();
    numbers
}

fn stats(arguments: &str, expected: &str) -> Measured {
    let arguments = format!("stats --board {arguments}");
    measure(&arguments, 1, command(PROGRAM, &arguments), expected)
}

pub fn partial() {
    for (board, counters) in [("grid:8x8", 12), ("star:16/4", 13)] {
        let arguments = format!("stats --board {board} --counters {counters}");
        let [ours, baseline] = measure_in_turn(
            3,
            [
                (arguments.clone(), command(PROGRAM, &arguments)),
                (
                    "cluster_count".into(),
                    baseline("cluster_count.cpp", board, &counters.to_string()),
                ),
            ]
            .map(|(name, command)| (name, command, known_row(board, counters))),
        );
        assert_eq!(last_row(&ours), last_row(&baseline));
        verdict("times as fast", baseline.seconds / ours.seconds, 5.0..);
    }
    for (board, counters) in [("grid:8x8", 14), ("star:16/4", 15)] {
        let arguments = format!("{board} --counters {counters} --memory 8GiB");
        verdict("MiB", stats(&arguments, &known_row(board, counters)).mebibytes, ..=8192.0);
    }
    // The full solutions are known from the backward count.
    let whole = stats("star:11/3", &format!("\n32,{},", stored_count("11/3")));
    verdict("MiB", whole.mebibytes, ..=820.0);
    if let Some(release) = std::env::var_os("PENTALPHA_BEFORE") {
        let before = command(release, "stats --board star:11/3");
        let before = measure("the same by PENTALPHA_BEFORE", 1, before, &whole.tail);
        verdict("times as fast", before.seconds / whole.seconds, 1.0..);
        verdict("times the memory", whole.mebibytes / before.mebibytes, ..=0.67);
    }
}

pub fn largest_partial() {
    for (board, counters) in [("grid:8x8", 15), ("star:16/4", 16)] {
        let arguments = format!("{board} --counters {counters} --memory 8GiB");
        verdict("MiB", stats(&arguments, &known_row(board, counters)).mebibytes, ..=8192.0);
    }
    let whole = stats("star:12/3 --memory 12GiB", &format!("\n35,{},", stored_count("12/3")));
    verdict("MiB", whole.mebibytes, ..=12.0 * 1024.0);
}
