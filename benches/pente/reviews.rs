//! The processor time of `review`, and what it finds. Every line is played through `check`.

use std::collections::BTreeMap;
use std::io::{Read, Write};
use std::path::Path;
use std::process::Stdio;

use serde_json::Value;
use tempfile::NamedTempFile;
use wait4::Wait4;

use crate::{OPTIONS, matches, program};

/// What a remark on a loss may say, in the order in which to look for it.
const REMARKS: [&str; 4] = ["misses a win", "may lose too", "already lost", "holds for"];

/// Reviews each game in a process of its own.
pub fn measure() {
    let mut own_games = NamedTempFile::new().unwrap();
    let records = OPTIONS.records.clone().unwrap_or_else(|| {
        for seed in 0..100 {
            let (game, _) = matches::game(&OPTIONS.program, [matches::Player::Level(3); 2], seed);
            own_games.write_all(game.export().as_bytes()).unwrap();
        }
        own_games.path().into()
    });
    let (mut quick_seconds, mut deep_seconds) = (Vec::new(), Vec::new());
    let mut last_losses: BTreeMap<&str, Vec<u64>> = BTreeMap::new();
    let mut lines = 0;
    for verdict in table("check", &records, &[]).1 {
        let game = verdict["game"].to_string();
        let quick = ["--game", &game, "--max-moves", "4"];
        for (flags, times) in [(&quick[..], &mut quick_seconds), (&quick[..2], &mut deep_seconds)] {
            let (seconds, rows) = table("review", &records, flags);
            assert_eq!(verdict["moves"], rows.len());
            times.push(seconds);
            lines += replay_lines(&rows);
            let is_won = verdict["verdict"] == "white" || verdict["verdict"] == "black";
            if is_won && flags != quick {
                let (remark, holds_for) = last_loss(&rows);
                last_losses.entry(remark).or_default().push(holds_for);
            }
        }
    }
    print_times("review --max-moves 4", quick_seconds);
    print_times("review", deep_seconds);
    println!("{lines} lines are legal and end in their wins. The last loss of a won game says:");
    for (remark, mut holds) in last_losses {
        holds.sort();
        let (games, median) = (holds.len(), holds[holds.len() / 2]);
        println!("  `{remark}` in {games} games; the median defence holds for {median}");
    }
}

/// The processor time of a command, and the rows that it writes.
fn table(command: &str, records: &Path, flags: &[&str]) -> (f64, Vec<Value>) {
    let mut program = program();
    program.arg(command).arg(records).args(["--format", "json", "--quiet"]).args(flags);
    let mut child = program.stdout(Stdio::piped()).spawn().unwrap();
    let mut json = String::new();
    child.stdout.take().unwrap().read_to_string(&mut json).unwrap();
    let usage = child.wait4().unwrap().rusage;
    ((usage.utime + usage.stime).as_secs_f64(), serde_json::from_str(&json).unwrap())
}

/// Has `check` judge the game up to each line, followed by that line. Returns how many there are.
fn replay_lines(rows: &[Value]) -> usize {
    let mut games = NamedTempFile::new().unwrap();
    let mut played = String::new();
    let mut claims = Vec::new();
    for (at, row) in rows.iter().enumerate() {
        for line in row["line"].as_str().into_iter().flat_map(|lines| lines.split("; ")) {
            writeln!(games, "[Game \"Pente\"]\n{played}{line}\n").unwrap();
            let stones = line.split(' ').count();
            let claim = &row[if stones % 2 == 1 { "had_win_in" } else { "gave_win_in" }];
            let is_in_time = claim.as_u64().is_none_or(|moves| stones as u64 <= 2 * moves);
            assert!(is_in_time, "{row}");
            claims.push((["black", "white"][(at + stones) % 2], at + stones));
        }
        played += &format!("{} ", row["played"].as_str().unwrap());
    }
    if !claims.is_empty() {
        let (_, verdicts) = table("check", games.path(), &[]);
        assert_eq!(verdicts.len(), claims.len());
        for (verdict, &(winner, moves)) in verdicts.iter().zip(&claims) {
            assert!(verdict["verdict"] == winner && verdict["moves"] == moves, "{verdict}");
        }
    }
    claims.len()
}

/// Which of the [`REMARKS`] the last loss gets, and for how long its defence holds.
fn last_loss(rows: &[Value]) -> (&'static str, u64) {
    let mut comments = rows.iter().filter_map(|row| row["comment"].as_str());
    let comment = comments.rfind(|comment| comment.contains(" within ")).unwrap();
    let remark = REMARKS.into_iter().find(|remark| comment.contains(remark)).unwrap();
    let holds_for = match comment.split_once("at least ") {
        Some((_, rest)) => rest.split(' ').next().unwrap().parse().unwrap(),
        None => 0,
    };
    (remark, holds_for)
}

fn print_times(command: &str, mut seconds: Vec<f64>) {
    seconds.sort_by(f64::total_cmp);
    let games = seconds.len();
    let (median, longest) = (seconds[games / 2], seconds[games - 1]);
    let mean = seconds.iter().sum::<f64>() / games as f64;
    println!(
        "`{command}`, {games} games: median {median:.2} s, mean {mean:.2} s, longest {longest:.2} s"
    );
}
