//! The options that describe the puzzle, from what was typed to a validated [`Puzzle`].

use std::ffi::OsString;
use std::path::Path;

use super::boards;
use crate::board::{Board, MOST_POINTS, Point};
use crate::cli::exit::Failure;
use crate::cli::values::up_to;
use crate::notation::{Ruling, Sequence, parse_sequence, words};
use crate::rules::{Distinct, Move, Options, Puzzle, PuzzleError, Step, Verdict};
use crate::text::quoted;

pub const BARE_POINTS_NOTE: &str = "bare points were read as landings; a move is written like A-G";

#[derive(Clone, Copy, Default, PartialEq, Eq, clap::ValueEnum)]
enum DistinctBy {
    #[default]
    Moves,
    Landings,
}

#[derive(Clone, Default, PartialEq, clap::Args)]
#[command(next_help_heading = "The puzzle")]
pub struct PuzzleArgs {
    /// classic, nine, star:N/K, or a board file [default: classic]
    #[arg(long, value_name = "B", value_hint = clap::ValueHint::FilePath)]
    board: Option<OsString>,
    /// Counters to place, 1 to 64 [default: the most that fit]
    #[arg(long, value_name = "K", value_parser = up_to::<MOST_POINTS>, allow_negative_numbers = true)]
    counters: Option<usize>,
    /// Your own names for the points, in the board's order, with commas between
    #[arg(long, value_name = "NAMES")]
    labels: Option<String>,
    /// The first counter lands on this point: the named start
    #[arg(long, visible_alias = "first-on", value_name = "P")]
    start: Option<String>,
    /// The first counter starts from this point
    #[arg(long, value_name = "P")]
    start_from: Option<String>,
    /// Points covered before play, with commas between; they are not among the counters
    #[arg(long, value_name = "P,Q")]
    placed: Vec<String>,
    /// Moves already played, such as "A-G I-A"; they are among the counters
    #[arg(long, value_name = "MOVES")]
    after: Option<String>,
    /// What makes two solutions different: the moves, or only the order of landings
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    distinct: DistinctBy,
    /// Keep the first solution of each class under the symmetries that keep these options
    #[arg(long)]
    up_to_symmetry: bool,
}

impl PuzzleArgs {
    /// The file that `--board` names, if it names one.
    pub fn board_file(&self) -> Option<&Path> {
        boards::file(self.board.as_deref()?)
    }

    /// The puzzle, and the notes that its user should see.
    pub fn puzzle(&self) -> Result<(Puzzle, Vec<String>), Failure> {
        let board = self.board()?;
        let named = |flag, name: &Option<String>| {
            name.as_ref().map(|it| point(&board, flag, it)).transpose()
        };
        let placed = self.placed.iter().flat_map(|list| names_in(list));
        let options = Options {
            counters: self.counters,
            start: named("--start", &self.start)?,
            start_from: named("--start-from", &self.start_from)?,
            placed: placed.map(|name| point(&board, "--placed", name)).collect::<Result<_, _>>()?,
            after: Vec::new(),
            distinct: if self.distinct == DistinctBy::Moves {
                Distinct::Moves
            } else {
                Distinct::Landings
            },
            up_to_symmetry: self.up_to_symmetry,
        };
        let puzzle = Puzzle::new(board.clone(), options).map_err(|error| match error {
            PuzzleError::StartPlaced(point) => Failure::invalid(format!(
                "the named start {} is in --placed; name an empty point, or leave it out of --placed",
                board.point_name(point),
            )),
            other => Failure::invalid(other),
        })?;
        let mut notes = Vec::new();
        let most = puzzle.most_counters();
        if self.counters.is_none() && most > 0 && puzzle.opening().empty.len() > most + 1 {
            let (counters, why) = (words::counters(most), words::why_no_more_fit(&puzzle));
            notes.push(format!("the puzzle is to place {counters}, the most that fit: {why}"));
        }
        let after = parse_sequence(&board, self.after.as_deref().unwrap_or_default());
        notes.extend(after.has_landings().then(|| BARE_POINTS_NOTE.to_owned()));
        let after = legal_moves(&puzzle, &after, "--after")?;
        Ok((puzzle.varied(|options| options.after = after), notes))
    }

    fn board(&self) -> Result<Board, Failure> {
        let board = self.board.as_deref().map_or_else(|| Ok(Board::classic()), boards::open)?;
        match &self.labels {
            None => Ok(board),
            Some(labels) => {
                let labels: Vec<&str> = names_in(labels).collect();
                board
                    .with_labels(&labels)
                    .map_err(|error| Failure::invalid(format!("--labels: {error}")))
            }
        }
    }
}

fn names_in(list: &str) -> impl Iterator<Item = &str> {
    list.split(|it: char| it == ',' || it == ';' || it.is_whitespace())
        .filter(|name| !name.is_empty())
}

fn point(board: &Board, flag: &str, name: &str) -> Result<Point, Failure> {
    board.point(name.trim()).ok_or_else(|| {
        let (name, points) = (quoted(name), board.list(board.all()));
        Failure::invalid(format!("{flag}: unknown point {name}; the points are {points}"))
    })
}

fn legal_moves(puzzle: &Puzzle, sequence: &Sequence, source: &str) -> Result<Vec<Move>, Failure> {
    let ruling = Ruling::new(puzzle, sequence);
    if ruling.verdict() != Verdict::Illegal {
        return Ok(ruling.played().to_vec());
    }
    let board = puzzle.board();
    let position = puzzle.opening().after(ruling.played());
    let legal: Vec<Move> = puzzle.legal_moves(position).take(21).collect();
    let fix = match legal.len() {
        0 => "no move is legal there, so leave it out or change the options".to_owned(),
        1..=20 => format!("the legal moves there are {}", board.moves_text(&legal)),
        _ => format!("the legal moves there include {}", board.moves_text(&legal)),
    };
    Err(Failure::invalid(format!("{source}: illegal {}; {fix}", ruling.illegality())))
}

/// The whole attempt that typed moves stand for: they may repeat `--after`, or go on from it.
pub fn attempt(puzzle: &Puzzle, typed: &Sequence) -> Result<Vec<Move>, Failure> {
    let after = &puzzle.options().after;
    let first_landing =
        typed.steps.first().map(|&(Step::Move(Move { to, .. }) | Step::Landing(to))| to);
    let mut whole = Sequence::default();
    if first_landing != after.first().map(|first| first.to) {
        after.iter().for_each(|&played| whole.push(Ok(Step::Move(played))));
    }
    whole.append(typed);
    let played = legal_moves(puzzle, &whole, "the moves given")?;
    Ok(if played.len() < after.len() { after.clone() } else { played })
}
