//! `pente solve`: the shortest forced win, the defences to one, or the worth of one move.

use std::io::Write;
use std::num::NonZero;
use std::time::{Duration, Instant};

use super::records::Common;
use super::setup::Setup;
use crate::commentary::{Commentary, moves_in_words};
use crate::referee::read_line;
use crate::rules::{Point, Position, Side};
use crate::search::{self, CutShort, Goal, MOST_MOVES, Observer, Progress, Trial, Win};
use pentalpha::io::exit::{Failure, Outcome};
use pentalpha::io::progress::ProgressBar;
use pentalpha::io::table::write_json_line;
use pentalpha::io::values;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    setup: Setup,
    /// Look for wins of up to this many moves, counting only the winner's. It may be 1 to 50
    #[arg(long, value_name = "N", default_value_t = 5, value_parser = clap::value_parser!(u8).range(1..=MOST_MOVES.into()))]
    max_moves: u8,
    /// List every first move that wins in the fewest moves, and not only one
    #[arg(long)]
    all: bool,
    /// Look for defences instead: list every move after which the opponent has no forced win
    #[arg(long, alias = "defenses", conflicts_with_all = ["all", "trial"])]
    defences: bool,
    /// Test this move instead: say whether it wins, and if not, which reply stops it. Several moves are played by the two sides in turn
    #[arg(long = "try", value_name = "MOVES", conflicts_with = "all")]
    trial: Option<String>,
    /// Stop after this long, such as 30s or 5m, and say what is proved so far. The exit code is then 3
    #[arg(long, value_name = "DURATION", value_parser = values::duration)]
    time_limit: Option<Duration>,
    /// How many threads to search with, from 1 to 256 [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=256))]
    threads: Option<u16>,
    /// How to write the answer [default: chosen by the ending of --output, or else text]
    #[arg(long, ignore_case = true)]
    format: Option<Format>,
    #[command(flatten)]
    common: Common,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Text,
    Json,
}

/// An answer as JSON.
#[derive(serde::Serialize)]
#[serde(untagged)]
enum Answer {
    Solution {
        wins_in: Option<u8>,
        keys: Vec<String>,
        line: Vec<String>,
    },
    Trial {
        r#move: String,
        wins: bool,
        wins_in: Option<u8>,
        line: Vec<String>,
        refutation: Option<String>,
    },
    Defences {
        threat_in: Option<u8>,
        defences: Vec<String>,
    },
}

pub fn run(arguments: &Arguments) -> Result<Outcome, Failure> {
    let Arguments { setup, common, .. } = arguments;
    let deadline = arguments.time_limit.map(|limit| Instant::now() + limit);
    let format = common.format(arguments.format, Format::Text)?;
    let mut out = common.open_output(&setup.file)?;
    let position = setup.position(common, deadline)?;
    let trial = arguments.trial(&position)?;
    let bar = ProgressBar::new(common.quiet);
    let observer = |Progress { moves, first_moves_done: done, first_moves: all }| {
        let message = || format!("looking for a win in {moves}: {done} of {all} first moves");
        bar.update(Some(done as f64 / all.max(1) as f64), message);
        deadline.is_none_or(|deadline| Instant::now() < deadline)
    };
    let found = arguments.search(&position, trial.as_deref(), &observer);
    bar.clear();
    let (words, answer) =
        found.map_err(|cut| Failure::Limit(arguments.explain(position.to_move(), &cut)))?;
    match format {
        Format::Text => writeln!(out, "{words}")?,
        Format::Json => write_json_line(&mut out, &answer)?,
    }
    out.finish()?;
    Ok(Outcome::Answered)
}

impl Arguments {
    fn trial(&self, position: &Position) -> Result<Option<Vec<Point>>, Failure> {
        let Some(text) = &self.trial else { return Ok(None) };
        match read_line(text, position, self.setup.notation) {
            Ok(line) if line.is_empty() => Err(Failure::invalid("in --try: there is no move")),
            line => line.map(Some).map_err(|cause| Failure::invalid(format!("in --try: {cause}"))),
        }
    }

    fn search(
        &self,
        position: &Position,
        trial: Option<&[Point]>,
        observer: Observer,
    ) -> Result<(String, Answer), CutShort> {
        let cores = || std::thread::available_parallelism().map_or(1, NonZero::get);
        let threads = self.threads.map_or_else(cores, usize::from);
        let (max_moves, notation) = (self.max_moves, self.setup.notation);
        let goal = Goal { max_moves, every_key: self.all, threads };
        let words = Commentary { position, max_moves, notation };
        let parts = |win: Option<&Win>| match win {
            Some(win) => (Some(win.moves), notation.names(&win.keys), notation.names(&win.line)),
            None => Default::default(),
        };
        Ok(if self.defences {
            let found = search::defences(position, goal, observer)?;
            let defences = notation.names(&found.moves);
            (words.on_defences(&found), Answer::Defences { threat_in: found.threat, defences })
        } else if let Some(tried) = trial {
            let found = search::try_line(position, tried, goal, observer)?;
            let ((wins_in, _, line), refutation) = match &found {
                Trial::Wins(win) => (parts(Some(win)), None),
                Trial::Fails(reply) => (parts(None), reply.map(|it| notation.name(it))),
            };
            let (name, wins) = (notation.names(tried).join(" "), wins_in.is_some());
            (
                words.on_trial(tried, &found),
                Answer::Trial { r#move: name, wins, wins_in, line, refutation },
            )
        } else {
            let found = search::solve(position, goal, observer)?;
            let (wins_in, keys, line) = parts(found.as_ref());
            (words.on_win(found.as_ref(), self.all), Answer::Solution { wins_in, keys, line })
        })
    }

    fn explain(&self, side: Side, CutShort { moves, keys }: &CutShort) -> String {
        let names = self.setup.notation.names(keys).join(" or ");
        let known = match (keys.is_empty(), moves - 1) {
            (true, _) if self.defences => "no defence is proved yet".into(),
            (false, _) if self.defences => format!("{names} defends, but there may be others"),
            (true, 0) => "nothing is proved".into(),
            (true, shorter) => {
                let how = if self.trial.is_some() { " after those moves" } else { "" };
                format!("a win for {side}{how} would take more than {}", moves_in_words(shorter))
            }
            (false, _) => format!(
                "{side} wins in {} with {names}, but the {} not complete",
                moves_in_words(*moves),
                if self.all { "keys and the main line are" } else { "main line is" }
            ),
        };
        format!("the search was cut short by the time limit (--time-limit); {known}")
    }
}
