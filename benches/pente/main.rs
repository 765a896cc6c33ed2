//! `cargo bench --bench pente [-- NAME…]`: `solve` beside a plain search, the speed of `check` and
//! `review`, and the `matches`, or some of them: `2v1`, `3v2`, `4v3`, `5v4`, `5vplain`.
//!
//! The program is timed as a whole process. Every answer is asserted.

mod matches;
#[allow(dead_code, reason = "the tests use the rest")]
mod plain;
mod reviews;
mod samples;

use std::io::{BufRead, BufReader, Write};
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::sync::LazyLock;
use std::time::Instant;

use clap::Parser;
use plain::{Board, Search, WHITE};
use samples::{Dice, Game, PUZZLES, answer, solve_flags};

const MAX_MOVES: usize = 5;
const RUNS: usize = 5;
const DISTINCT_GAMES: usize = 10_000;

/// An ordinary opening, where the work is to prove that there is no win.
const OPENING: [&str; 2] = ["K10 N10 L8", "L9 M11 J7"];

#[derive(Parser)]
struct Options {
    /// The parts to run [default: all]
    #[arg(value_parser = ["solve", "check", "review", "matches", "2v1", "3v2", "4v3", "5v4", "5vplain"])]
    names: Vec<String>,
    /// The games in a match
    #[arg(long, default_value_t = 200)]
    games: u64,
    /// The records to review [default: 100 games that level 3 plays against itself]
    #[arg(long)]
    records: Option<PathBuf>,
    /// The build to measure
    #[arg(long, default_value = env!("CARGO_BIN_EXE_pente"))]
    program: PathBuf,
    #[arg(long, hide = true)]
    bench: bool,
}

static OPTIONS: LazyLock<Options> = LazyLock::new(Options::parse);

fn main() {
    // `cargo test --benches` runs this too, unoptimised and without the flag.
    if !std::env::args().any(|argument| argument == "--bench") {
        return;
    }
    let is_chosen =
        |name: &str| OPTIONS.names.is_empty() || OPTIONS.names.iter().any(|it| it == name);
    let parts: [(_, fn()); 3] =
        [("solve", solve_speed), ("check", check_speed), ("review", reviews::measure)];
    parts.iter().filter(|(name, _)| is_chosen(name)).for_each(|(_, part)| part());
    for (name, players) in matches::PAIRINGS {
        if is_chosen(name) || is_chosen("matches") {
            println!("{name}: {}", matches::play(&OPTIONS.program, players, OPTIONS.games));
        }
    }
}

fn program() -> Command {
    Command::new(&OPTIONS.program)
}

fn solve_speed() {
    println!(
        "| `solve --all` | plain search | one thread | ratio | all threads |\n|---|---|---|---|---|"
    );
    for puzzle in &PUZZLES {
        let expected = (puzzle.wins_in, puzzle.keys.iter().map(|&key| key.into()).collect());
        race(puzzle.name, &Board::new(puzzle.stones, puzzle.pairs), Some(expected));
    }
    race("an opening with no win within 5", &Board::new(OPENING, [0, 0]), None);
}

fn check_speed() {
    let mut dice = Dice::new(0);
    let games: Vec<_> = (0..DISTINCT_GAMES).map(|_| Game::random(&mut dice, 40)).collect();
    let moves = games.iter().map(|game| game.moves.len()).sum::<usize>() / games.len();
    println!(
        "\n| `check`, exported games of {moves} moves | games a second | peak memory |\n|---|---|---|"
    );
    for rounds in [10, 100] {
        check(&games, rounds);
    }
}

fn timed<T>(work: impl FnOnce() -> T) -> (f64, T) {
    let started = Instant::now();
    let result = work();
    (started.elapsed().as_secs_f64(), result)
}

fn race(name: &str, board: &Board, expected: Option<(usize, Vec<String>)>) {
    let (plain, found) = timed(|| Search::baseline(board, WHITE).solve(MAX_MOVES));
    assert_eq!(found, expected, "the plain search on {name}");
    let [one, all] = ["--threads 1", ""].map(|threads| {
        let flags = solve_flags(board, WHITE);
        let line = format!("solve {flags} --max-moves {MAX_MOVES} --all --format json {threads}");
        let mut seconds = [0; RUNS].map(|_| {
            let (seconds, output) =
                timed(|| program().args(shlex::split(&line).unwrap()).output().unwrap());
            assert_eq!(answer(&String::from_utf8_lossy(&output.stdout)), expected, "{name}");
            seconds
        });
        seconds.sort_by(f64::total_cmp);
        seconds[RUNS / 2]
    });
    println!("| {name} | {plain:.1} s | {one:.3} s | {:.0}× | {all:.3} s |", plain / one);
}

/// Pipes the games through `check` so many times over.
fn check(games: &[Game], rounds: usize) {
    let text: String = games.iter().map(Game::export).collect();
    let verdicts: Vec<_> = games.iter().map(Game::verdict).collect();
    let mut command = program();
    command.args(["check", "-", "--format", "csv"]).stdin(Stdio::piped()).stdout(Stdio::piped());
    let (seconds, memory) = timed(|| {
        let mut child = command.spawn().unwrap();
        let (mut input, output, id) =
            (child.stdin.take().unwrap(), child.stdout.take().unwrap(), child.id());
        let feeder = std::thread::spawn(move || {
            (0..rounds).for_each(|_| input.write_all(text.as_bytes()).unwrap());
            // The process lives until its input is closed.
            peak_memory(id)
        });
        let mut rows = 0;
        for (row, verdict) in BufReader::new(output).lines().skip(1).zip(verdicts.iter().cycle()) {
            assert!(row.unwrap().split_once(',').unwrap().1.starts_with(verdict));
            rows += 1;
        }
        assert!(child.wait().unwrap().success() && rows == rounds * games.len());
        feeder.join().unwrap()
    });
    let count = rounds * games.len();
    let memory = memory.map_or("not measured".into(), |mebibytes| format!("{mebibytes:.1} MiB"));
    println!("| {count} games | {:.0} | {memory} |", count as f64 / seconds);
}

/// In MiB, where the system is Linux.
fn peak_memory(process: u32) -> Option<f64> {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let kibibytes = status.split_once("VmHWM:")?.1.split_whitespace().next()?;
    Some(kibibytes.parse::<f64>().ok()? / 1024.0)
}
