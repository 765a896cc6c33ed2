//! Landing orders beside the growth baseline, and families of graphs beside one process a graph.

use std::process::Command;
use std::time::Instant;

use pentalpha::{BigUint, Board};

use crate::measure::{command, measure, measure_in_turn, verdict};
use crate::{PRIME, PROGRAM, compiled, reading, saved, scratch};

/// The baseline's input: the jump graph, and the turns and mirror images of the picture.
fn baseline_input(name: &str) -> String {
    let board = Board::from_name(name).unwrap();
    let size = board.points().count();
    let side: usize = name[5..].split(['x', '/']).next().unwrap().parse().unwrap();
    let image = |symmetry: usize, point: usize| {
        let (a, b) = (point / side, point % side);
        if name.starts_with("star") {
            return a * side
                + (symmetry + if symmetry < side { b } else { 2 * side - b - a }) % side;
        }
        let [a, b] =
            [(a, 1), (b, 2)].map(|(at, bit)| if symmetry & bit == 0 { at } else { side - 1 - at });
        if symmetry & 4 == 0 { a * side + b } else { b * side + a }
    };
    let order = if name.starts_with("star") { 2 * side } else { 8 };
    let jumps =
        board.moves().filter(|it| it.from < it.to).flat_map(|it| [it.from.index(), it.to.index()]);
    let images = (1..order).flat_map(|symmetry| (0..size).map(move |point| image(symmetry, point)));
    let numbers =
        [size, board.graph().edge_count(), order - 1].into_iter().chain(jumps).chain(images);
    numbers.map(|number| format!("{number} ")).collect()
}

/// A baseline that reads a board from its standard input.
pub fn baseline(source: &str, board: &str, arguments: &str) -> Command {
    std::fs::write(scratch("graph.txt"), baseline_input(board)).unwrap();
    let mut baseline = command("sh", "-c");
    baseline
        .arg(format!(r#"exec "$0" {arguments} < "$1""#))
        .args([compiled("c++", "-O2", source), scratch("graph.txt")]);
    baseline
}

/// Both programs in turn, which must agree with the stored count.
fn beside_the_baseline(name: &str, runs: usize, gibibytes: usize) {
    let table = std::fs::read_to_string("results/landing-orders.csv").unwrap();
    let row = table.lines().find(|row| row.starts_with(&format!("{name},"))).unwrap();
    let exact: BigUint = row.split(',').nth(2).unwrap().parse().unwrap();
    let baseline = baseline("growth_count.cpp", name, "");
    let arguments = format!("count --distinct landings --board {name} --memory {gibibytes}GiB");
    let [ours, baseline] = measure_in_turn(
        runs,
        [
            (format!("landing orders of {name}"), command(PROGRAM, &arguments), exact.to_string()),
            ("growth_count".into(), baseline, (exact % PRIME).to_string()),
        ],
    );
    verdict("times as fast", baseline.seconds / ours.seconds, 2.0..);
    verdict("MiB", ours.mebibytes, ..=gibibytes as f64 * 1024.0);
}

pub fn landings() {
    beside_the_baseline("grid:7x7", 5, 4);
    beside_the_baseline("star:12/4", 5, 4);
    beside_the_baseline("star:11/5", 1, 4);
}

pub fn largest_landings() {
    beside_the_baseline("grid:8x8", 1, 8);
    beside_the_baseline("star:12/5", 1, 12);
    beside_the_baseline("star:16/4", 1, 12);
}

pub fn families() {
    let [eight, nine] = [8, 9].map(|points| {
        saved(&format!("{points}.g6"), command("nauty-geng", &format!("-qc {points}")))
    });
    let ours = measure(
        "stats boards, 11,117 graphs",
        9,
        reading(PROGRAM, "stats boards", &eight),
        ",8,28,7,203212800,40320",
    );
    let larger = measure(
        "stats boards, 261,080 graphs",
        3,
        reading(PROGRAM, "stats boards", &nine),
        ",9,36,8,14631321600,362880",
    );
    verdict("times the memory", larger.mebibytes / ours.mebibytes, ..=1.1);

    // One count a graph, though the family gives two.
    let started = Instant::now();
    for graph in std::fs::read_to_string(eight).unwrap().lines() {
        std::fs::write(scratch("one.g6"), graph).unwrap();
        assert!(
            reading(PROGRAM, "count --board", &scratch("one.g6"))
                .output()
                .unwrap()
                .status
                .success()
        );
    }
    println!("{:<56}{:>10.4} s", "one process a graph", started.elapsed().as_secs_f64());
    verdict("times as fast", started.elapsed().as_secs_f64() / ours.seconds, 50.0..);
}
