//! The program side by side with the baselines, with every answer asserted.
//!
//! `cargo bench --bench pentalpha -- PART…` runs only some parts; the `largest` ones run only when named.
//! It needs `cc`, `c++`, nauty and clingo, as a program or as a Python module.

mod cliffs;
mod engines;
mod graphs;
mod measure;
mod partial;
mod stars;
mod tables;

use std::fs::File;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::Command;

use measure::{command, measure, measure_in_turn, verdict};
use pentalpha::BigUint;

/// The program to measure. `BENCH_PROGRAM` can name another build, such as that of an archive.
const PROGRAM: &str = match option_env!("BENCH_PROGRAM") {
    Some(path) => path,
    None => env!("CARGO_BIN_EXE_pentalpha"),
};
/// The baseline counts modulo this prime.
const PRIME: u64 = (1 << 61) - 1;

fn main() {
    // `cargo test --benches` runs this too, unoptimised and without the flag.
    if !std::env::args().any(|argument| argument == "--bench") {
        return;
    }
    let named: Vec<String> = std::env::args().skip(1).filter(|it| !it.starts_with('-')).collect();
    let parts: [(&str, fn()); 17] = [
        ("listing", listing),
        ("long-files", long_files),
        ("counting", counting),
        ("branches", branches),
        ("sizes", sizes),
        ("partial", partial::partial),
        ("landings", graphs::landings),
        ("tables", tables::tables),
        ("families", graphs::families),
        ("leaves", stars::leaves),
        ("cliffs", cliffs::cliffs),
        ("engines", engines::engines),
        ("largest-stars", stars::largest_stars),
        ("largest", largest),
        ("largest-landings", graphs::largest_landings),
        ("largest-partial", partial::largest_partial),
        ("largest-tables", tables::largest_tables),
    ];
    for (name, part) in parts {
        if named.iter().any(|it| it == name) || named.is_empty() && !name.starts_with("largest") {
            println!("\n{name}");
            part();
        }
    }
}

fn scratch(name: &str) -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join(name)
}

fn compiled(compiler: &str, level: &str, source: &str) -> PathBuf {
    let program = scratch(source).with_extension("");
    let status =
        command(compiler, &format!("{level} benches/baselines/{source} -o")).arg(&program).status();
    assert!(status.is_ok_and(|it| it.success()), "{compiler} could not compile {source}");
    program
}

fn clingo(counters: usize) -> Command {
    let arguments = format!("benches/baselines/classic.lp -c k={counters} 0 -q");
    match command("clingo", "--version").output() {
        Ok(_) => command("clingo", &arguments),
        Err(_) => command("python3", &format!("-m clingo {arguments}")),
    }
}

fn saved(name: &str, mut command: Command) -> PathBuf {
    let status = command.stdout(File::create(scratch(name)).unwrap()).status().unwrap();
    assert!(status.success());
    // Otherwise the disk would still be busy with it during the first measurements.
    File::open(scratch(name)).and_then(|file| file.sync_all()).unwrap();
    scratch(name)
}

/// A digest of the rows' moves that ignores the rows' order and numbers.
fn digest(listing: &Path) -> u64 {
    let rows = BufReader::new(File::open(listing).unwrap()).lines().map(Result::unwrap);
    rows.filter(|row| !row.starts_with("solution")).fold(0, |sum, row| {
        let mut hasher = DefaultHasher::new();
        row.split_once(',').unwrap().1.hash(&mut hasher);
        sum.wrapping_add(hasher.finish())
    })
}

fn reading(program: &str, arguments: &str, file: &Path) -> Command {
    let mut command = command(program, arguments);
    command.arg(file);
    command
}

fn listing() {
    let plain_dfs = compiled("cc", "-O3", "plain_dfs.c");
    let rows = saved("seven.csv", command(PROGRAM, "solve --counters 7"));
    assert_eq!(digest(&rows), digest(&saved("plain.csv", command(&plain_dfs, "7"))));

    let ours =
        measure("solve --counters 7", 31, command(PROGRAM, "solve --counters 7"), "\n933120,");
    let copy = measure("cat of the same bytes", 31, reading("cat", "", &rows), "\n933120,");
    let plain = measure("plain_dfs 7", 7, command(&plain_dfs, "7"), "\n933120,");
    let solver = measure("clingo, 7 counters", 3, clingo(7), ": 933120\n");
    assert_eq!(ours.bytes, copy.bytes);
    verdict("times as fast as plain_dfs", plain.seconds / ours.seconds, 6.0..);
    verdict("times as fast as clingo", solver.seconds / ours.seconds, 100.0..);
    verdict("times the time of cat", ours.seconds / copy.seconds, ..=3.0);

    let ours = measure("count", 101, command(PROGRAM, "count"), "5120");
    let solver = measure("clingo, 9 counters", 7, clingo(9), ": 5120\n");
    verdict("times as fast as clingo", solver.seconds / ours.seconds, 100.0..);

    for (flags, last) in
        [("--counters 7", "933120,solved,7,"), ("--counters 9", "933120,lost,7,2,")]
    {
        let check = reading(PROGRAM, &format!("check --format csv {flags} --file"), &rows);
        let ours = measure(&format!("check --format csv {flags}"), 7, check, last);
        verdict("times the time of plain_dfs", ours.seconds / plain.seconds, ..=3.0);
        verdict("MiB", ours.mebibytes, ..32.0);
    }
}

fn long_files() {
    let board = "--board star:7/3 --counters 7";
    let files = [1_000_000, 10_000_000].map(|rows| {
        let solve = command(PROGRAM, &format!("solve {board} --skip 90000000 --limit {rows}"));
        (rows, saved(&format!("{rows}.csv"), solve))
    });
    let [short, long] = measure_in_turn(
        9,
        files.each_ref().map(|(rows, file)| {
            let check = reading(PROGRAM, &format!("check {board} --format csv --file"), file);
            (format!("check, {rows} rows"), check, format!("\n{rows},solved,7,"))
        }),
    );
    files.iter().for_each(|(_, file)| std::fs::remove_file(file).unwrap());
    verdict("times as long", long.seconds / short.seconds, 8.0..=12.0);
    verdict("times the memory", long.mebibytes / short.mebibytes, ..=1.1);
}

fn stored_count(star: &str) -> String {
    let table = std::fs::read_to_string("results/stars.csv").unwrap();
    let row = table.lines().find(|row| row.starts_with(&format!("star:{star},"))).unwrap();
    row.split(',').nth(3).unwrap().to_owned()
}

fn count_star(star: &str, flags: &str, runs: usize) -> measure::Measured {
    let arguments = format!("count --board star:{star} {flags}");
    measure(&arguments, runs, command(PROGRAM, &arguments), &stored_count(star))
}

/// The baseline's run, which must agree with the `exact` count.
fn split_count(arguments: &str, runs: usize, exact: &str) -> measure::Measured {
    let residue = exact.parse::<BigUint>().unwrap() % PRIME;
    let baseline = command(compiled("c++", "-O2", "split_count.cpp"), arguments);
    measure(&format!("split_count {arguments}"), runs, baseline, &residue.to_string())
}

fn counting() {
    let ours = count_star("9/4", "", 5);
    count_star("9/4", "--threads 1", 3);
    let baseline = split_count("9 4", 3, &ours.tail);
    verdict("times as fast", baseline.seconds / ours.seconds, 3.0..);
    for (arguments, expected) in [
        (
            "count --board boards/grid-6x6.toml --distinct landings",
            "1080582891996915763252912268789760",
        ),
        ("stats --board star:7/3", "\n20,157752727922539008,"),
    ] {
        let ours = measure(arguments, 5, command(PROGRAM, arguments), expected);
        verdict("times as fast as split_count 9 4", baseline.seconds / ours.seconds, 1.0..);
    }
    let ours = count_star("10/4", "", 3);
    verdict("times as fast", split_count("10 4 25", 1, &ours.tail).seconds / ours.seconds, 3.0..);
    verdict("MiB", ours.mebibytes, ..=2048.0);
}

fn branches() {
    let [count, hint, sample] = measure_in_turn(
        1,
        [("count", "675968"), ("hint --all", "d9-c8,"), ("solve --sample 1 --seed 1", "\n")].map(
            |(line, expected)| {
                let arguments = format!("{line} --board star:9/4");
                (arguments.clone(), command(PROGRAM, &arguments), expected.to_owned())
            },
        ),
    );
    verdict("the hint, in counts", hint.seconds / count.seconds, ..=3.0);
    verdict("the sample, in counts", sample.seconds / count.seconds, ..=3.0);
}

fn sizes() {
    for star in ["7/3", "8/3", "9/3", "10/3", "11/3", "13/3"] {
        count_star(star, "", 3);
    }
    for star in ["7/3", "8/3", "9/3", "10/3"] {
        let arguments = format!("stats --board star:{star}");
        measure(&arguments, 1, command(PROGRAM, &arguments), &stored_count(star));
    }
}

fn largest() {
    let arguments = "count --board star:11/4 --memory 12GiB";
    let ours = measure(arguments, 1, command(PROGRAM, arguments), "");
    println!("    {}", ours.tail);
    verdict("MiB", ours.mebibytes, ..=12.0 * 1024.0);
    verdict("times as fast", split_count("11 4 28", 1, &ours.tail).seconds / ours.seconds, 1.0..);
}
