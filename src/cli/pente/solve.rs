//! `pente solve`: the shortest forced win.

use std::io::Write;
use std::num::NonZero;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use super::records::{Choice, Common, RecordFile};
use super::setup::Setup;
use crate::cli::exit::{Failure, Outcome};
use crate::cli::progress::Meter;
use crate::cli::values;
use crate::pente::notation::Notation;
use crate::pente::rules::{Point, Position, Side};
use crate::pente::search::{self, CutShort, Goal, Progress, Win};

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("position").args(["file", "white", "black"]).required(true).multiple(true))]
pub struct Arguments {
    /// A record file to take the position from, or - for standard input
    #[arg(conflicts_with_all = ["white", "black", "pairs", "to_move"])]
    file: Option<PathBuf>,
    #[command(flatten)]
    choice: Choice,
    #[command(flatten)]
    setup: Setup,
    /// The notation of --white and --black, and of the answer
    #[arg(long, default_value = "algebraic", ignore_case = true)]
    notation: Notation,
    /// The most moves of its own that the side to move may take, from 1 to 50
    #[arg(long, value_name = "N", default_value_t = 5, value_parser = clap::value_parser!(u8).range(1..=50))]
    max_moves: u8,
    /// Find every first move that wins as fast
    #[arg(long)]
    all: bool,
    /// Stop after this long, such as 30s or 5m, with exit code 3
    #[arg(long, value_name = "DURATION", value_parser = values::duration)]
    time_limit: Option<Duration>,
    /// Threads to search with, from 1 to 256 [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=256))]
    threads: Option<u16>,
    /// How to write the answer
    #[arg(long, default_value = "text", ignore_case = true)]
    format: Format,
    #[command(flatten)]
    common: Common,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Text,
    Json,
}

pub fn run(arguments: &Arguments) -> Result<Outcome, Failure> {
    let mut out = arguments.common.open_output(&arguments.file)?;
    let position = arguments.position()?;
    let win = arguments.search(&position)?;
    let answer = match arguments.format {
        Format::Text => arguments.in_words(&position, win.as_ref()),
        Format::Json => arguments.as_json(win.as_ref()),
    };
    writeln!(out, "{answer}")?;
    out.finish()?;
    Ok(Outcome::Answered)
}

impl Arguments {
    fn position(&self) -> Result<Position, Failure> {
        let tournament = self.common.tournament;
        let (position, advice) = match &self.file {
            Some(path) => {
                let mut file = RecordFile::open(path, self.common.quiet, None)?;
                let record = self.choice.read_game(&mut file)?;
                let replay = self.choice.replay(&file, &record, tournament)?;
                let advice = format!("; choose a --move before {}", replay.moves.len());
                (replay.position, advice)
            }
            None => (self.setup.position(self.notation, tournament)?, String::new()),
        };
        match position.ending() {
            Some(ending) => {
                Err(Failure::invalid(format!("the game is already over ({ending}){advice}")))
            }
            None => Ok(position),
        }
    }

    fn search(&self, position: &Position) -> Result<Option<Win>, Failure> {
        let cores = || std::thread::available_parallelism().map_or(1, NonZero::get);
        let threads = self.threads.map_or_else(cores, usize::from);
        let goal = Goal { max_moves: self.max_moves, every_key: self.all, threads };
        let (meter, started) = (Meter::new(self.common.quiet), Instant::now());
        let observer = |Progress { moves, first_moves_done: done, first_moves: all }| {
            let message = || format!("looking for a win in {moves}: {done} of {all} first moves");
            meter.update(Some(done as f64 / all.max(1) as f64), message);
            self.time_limit.is_none_or(|limit| started.elapsed() < limit)
        };
        let result = search::solve(position, goal, &observer);
        result.map_err(|cut| Failure::Limit(self.explain(position.to_move(), &cut)))
    }

    fn explain(&self, side: Side, CutShort { moves, keys }: &CutShort) -> String {
        let known = match (keys.is_empty(), moves - 1) {
            (true, 0) => "nothing is proved".into(),
            (true, shorter) => {
                format!("a win for {side} would take more than {}", counted(shorter))
            }
            (false, _) => format!(
                "{side} wins in {} with {}, but the {} not complete",
                counted(*moves),
                self.names(keys).join(" or "),
                if self.all { "keys and the main line are" } else { "main line is" }
            ),
        };
        format!("the search was cut short by the time limit (--time-limit); {known}")
    }

    fn names(&self, points: &[Point]) -> Vec<String> {
        points.iter().map(|&point| self.notation.name(point)).collect()
    }

    fn in_words(&self, position: &Position, win: Option<&Win>) -> String {
        let side = position.to_move();
        let Some(Win { moves, keys, line }) = win else {
            return format!("No win within {} for {side}.", counted(self.max_moves));
        };
        let mut position = position.clone();
        let play = |&point: &Point| (point, position.play(point).is_ok_and(|it| it.any()));
        let line: Vec<_> = line.iter().map(play).collect();
        let heading = match keys.len() {
            1 if self.all => "Only key",
            1 => "Key",
            _ => "Keys",
        };
        format!(
            "{side} wins in {}.\n{heading}: {}\nMain line: {}",
            counted(*moves),
            self.names(keys).join(" "),
            self.notation.numbered(&line).join(" ")
        )
    }

    fn as_json(&self, win: Option<&Win>) -> String {
        let list = |points: Option<&Vec<Point>>| {
            let names = self.names(points.map_or(&[], Vec::as_slice));
            names.iter().map(|name| format!("\"{name}\"")).collect::<Vec<_>>().join(", ")
        };
        format!(
            "{{\"wins_in\": {}, \"keys\": [{}], \"line\": [{}]}}",
            win.map_or("null".into(), |win| win.moves.to_string()),
            list(win.map(|win| &win.keys)),
            list(win.map(|win| &win.line))
        )
    }
}

fn counted(moves: u8) -> String {
    format!("{moves} {}", if moves == 1 { "move" } else { "moves" })
}
