//! The tables beside the main one: random play, landing orders of every size, samples and classes.

use std::process::Command;

use pentalpha::BigUint;

use crate::graphs::baseline;
use crate::measure::{Measured, command, measure, measure_in_turn, verdict};
use crate::partial::known_row;
use crate::{PRIME, PROGRAM, stored_count};

const LARGE_PARTIAL_BOARD: &str = "--board grid:8x8 --counters 12";

/// A command with its name, and text that must be near the end of its output.
type Job = (String, Command, String);

pub fn tables() {
    for board in ["star:8/3", "grid:5x5"] {
        random_play(board);
    }
    rings_and_paths();
    tables_of_a_partial_board();
    let (ours, baseline) = landing_orders(20, 5);
    verdict("times as fast", baseline.seconds / ours.seconds, 3.0..);
    verdict("MiB", ours.mebibytes, ..=100.0);
    let ours = landing_orders_by_start("star:11/3", 33, 3);
    verdict("seconds", ours.seconds, ..=15.0);
    verdict("MiB", ours.mebibytes, ..=1024.0);
    samples_and_skips();
    classes();
}

pub fn largest_tables() {
    landing_orders(26, 1);
    verdict("seconds", landing_orders_by_start("star:10/4", 40, 1).seconds, ..=120.0);
    let arguments = "stats sizes --board star:11/3 --memory 12GiB";
    let full = format!("\n32,{},", stored_count("11/3"));
    let sizes = measure(arguments, 1, command(PROGRAM, arguments), &full);
    verdict("MiB", sizes.mebibytes, ..=12.0 * 1024.0);
}

fn job(arguments: &str, expected: &str) -> Job {
    (arguments.to_owned(), command(PROGRAM, arguments), expected.to_owned())
}

/// The cells of the rows at the end of an output. Its first line is a header, or is cut off.
fn last_rows(run: &Measured) -> Vec<Vec<&str>> {
    let rows = Vec::from_iter(run.tail.lines().skip(1).map(|row| row.split(',').collect()));
    assert!(!rows.is_empty(), "no whole row in\n{}", run.tail);
    rows
}

fn number(cell: &str) -> BigUint {
    cell.parse().unwrap()
}

/// A baseline's figures for one number of counters.
fn baseline_row(run: &Measured, counters: &str) -> Vec<BigUint> {
    let prefix = format!("{counters},");
    let row = run.tail.lines().find_map(|row| row.strip_prefix(&prefix)).unwrap();
    row.split(',').map(number).collect()
}

fn landing_count(board: &str, counters: usize) -> Job {
    let baseline = baseline("landing_count.cpp", board, &counters.to_string());
    ("landing_count".into(), baseline, format!("\n{counters},"))
}

/// `stats sizes`, whose stuck sequences and chances must agree with the baseline's residues.
fn random_play(board: &str) {
    let baseline = ("random_play".into(), baseline("random_play.cpp", board, ""), String::new());
    let [ours, baseline] =
        measure_in_turn(3, [job(&format!("stats sizes --board {board}"), ""), baseline]);
    for row in last_rows(&ours) {
        let [stuck, wins, out_of] = [row[5], row[6], row[7]].map(number);
        let residues = baseline_row(&baseline, row[0]);
        assert_eq!(stuck % PRIME, residues[0], "{board}: {}", row[0]);
        assert_eq!(wins % PRIME, out_of * &residues[1] % PRIME, "{board}: {}", row[0]);
    }
    verdict("times as fast", baseline.seconds / ours.seconds, 1.0..);
}

fn rings_and_paths() {
    let (ring, path) = (64_u128 << 63, 1_u128 << 63);
    // The jumps of star 32/2 form one ring.
    let boards = [("ring:64", ring), ("path:64", path), ("star:32/2", ring)];
    for (board, solutions) in boards {
        let sizes = job(&format!("stats sizes --board {board}"), &format!("\n63,{solutions},"));
        let retrace = format!("stats retrace --board {board}");
        for run in measure_in_turn(3, [sizes, job(&retrace, "")]) {
            verdict("seconds", run.seconds, ..=1.0);
        }
        // The chances of taking back each number of moves add up to 1.
        let table = String::from_utf8(command(PROGRAM, &retrace).output().unwrap().stdout).unwrap();
        let chances = table.lines().skip(1).map(|row| row.rsplit(',').next().unwrap());
        let total: f64 = chances.map(|chance| chance.parse::<f64>().unwrap()).sum();
        assert!((total - 1.0).abs() < 1e-4, "{retrace}: {total}");
    }
}

fn tables_of_a_partial_board() {
    let known = known_row("grid:8x8", 12);
    let [grid, sizes, starts, baseline] = measure_in_turn(
        3,
        [
            job(&format!("stats {LARGE_PARTIAL_BOARD}"), &known),
            job(&format!("stats sizes {LARGE_PARTIAL_BOARD}"), &known),
            job(&format!("stats starts {LARGE_PARTIAL_BOARD}"), ""),
            landing_count("grid:8x8", 12),
        ],
    );
    let orders = &baseline_row(&baseline, "12")[0];
    let of_all_starts =
        |column: usize| last_rows(&starts).iter().map(|row| number(row[column])).sum::<BigUint>();
    assert_eq!(&number(last_rows(&sizes)[0][2]), orders);
    assert_eq!(of_all_starts(2), number(last_rows(&grid)[0][1]));
    assert_eq!(&of_all_starts(3), orders);
    verdict("sizes, in times the time of stats", sizes.seconds / grid.seconds, ..=3.0);
    verdict("starts, in times the time of stats", starts.seconds / grid.seconds, ..=3.0);
}

/// One count on `grid:8x8`, and then the baseline's, which is modulo 2^128.
fn landing_orders(counters: usize, runs: usize) -> (Measured, Measured) {
    let arguments = format!("count --distinct landings --board grid:8x8 --counters {counters}");
    let [ours, baseline] =
        measure_in_turn(runs, [job(&arguments, ""), landing_count("grid:8x8", counters)]);
    let residue = &baseline_row(&baseline, &counters.to_string())[0];
    assert_eq!(&(number(&ours.tail) % (BigUint::from(1_u8) << 128)), residue);
    (ours, baseline)
}

/// Every size and start. The starts must add up to the baseline's totals.
fn landing_orders_by_start(board: &str, points: usize, runs: usize) -> Measured {
    let ours = job(&format!("stats --distinct landings --board {board}"), "");
    let [ours, baseline] = measure_in_turn(runs, [ours, landing_count(board, points)]);
    for row in last_rows(&ours) {
        let total: BigUint = row[2..].iter().map(|cell| number(cell)).sum();
        assert_eq!(total % (BigUint::from(1_u8) << 128), baseline_row(&baseline, row[0])[0]);
    }
    ours
}

fn samples_and_skips() {
    let solutions = known_row("grid:8x8", 12).split(',').nth(1).unwrap().to_owned();
    let sample = format!("solve --sample 1 --seed 1 {LARGE_PARTIAL_BOARD}");
    let count = job(&format!("count {LARGE_PARTIAL_BOARD}"), &solutions);
    let [count, sample] = measure_in_turn(3, [count, job(&sample, "")]);
    verdict("the sample, in counts", sample.seconds / count.seconds, ..=10.0);

    // Skipping to the sample's number must give the same row.
    let drawn = sample.tail.lines().last().unwrap();
    let before_sample = number(last_rows(&sample)[0][0]) - 1_u8;
    // A skip just past the first opening move is the slowest, since that move is counted in vain.
    let past_first_move = number("10").pow(25);
    let next_number = format!("\n{},", &past_first_move + 1_u8);
    for (name, skipped, expected) in [
        ("solve --skip, to the sample", before_sample, drawn),
        ("solve --skip 10^25", past_first_move, &next_number),
    ] {
        let arguments = format!("solve --skip {skipped} --limit 1 {LARGE_PARTIAL_BOARD}");
        let skip = measure(name, 1, command(PROGRAM, &arguments), expected);
        verdict("the skip, in counts", skip.seconds / count.seconds, ..=10.0);
    }
}

/// A sparse graph with few symmetries, which most sequences never break.
fn classes() {
    let plain = "stats --counters 7 --board benches/pentalpha/symmetric-28.g6";
    let arguments = format!("{plain} --up-to-symmetry");
    // Counting branch by branch gives the same number of classes.
    let [_, classes] =
        measure_in_turn(9, [job(plain, "\n7,"), job(&arguments, "\n7,52547452282,")]);
    verdict("seconds", classes.seconds, ..=1.0);
    if let Some(release) = std::env::var_os("PENTALPHA_BEFORE") {
        let before = command(release, &arguments);
        let before = measure("the same by PENTALPHA_BEFORE", 1, before, &classes.tail);
        verdict("times as fast", before.seconds / classes.seconds, 5.0..);
    }
}
