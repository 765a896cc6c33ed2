//! The options that describe the puzzle, from what was typed to a validated [`Puzzle`].

use std::ffi::OsString;
use std::path::Path;

use super::split_list::refuse_split_list;
use crate::app::board_files;
use crate::app::page::{Origin, bare_name};
use crate::app::picture::Layout;
use crate::board::{Board, MOST_POINTS, Point, family};
use crate::explain::{Ruling, words};
use crate::io::exit::Failure;
use crate::io::input::Encoding;
use crate::io::values::up_to;
use crate::labels::WrittenOptions;
use crate::labels::option::{self as labels, names_in};
use crate::notation::{Sequence, parse_sequence};
use crate::rules::{Distinct, Options, Puzzle, PuzzleError, Rule};
use crate::stats::Sizes;
use crate::text::quoted;

pub const BARE_POINTS_NOTE: &str = "bare points were read as landings; a move is written like A-G";

#[derive(Clone, Copy, Default, PartialEq, Eq, clap::ValueEnum)]
enum DistinctBy {
    /// Any difference in the moves
    #[default]
    Moves,
    /// Only a difference in the order of the points that counters land on
    Landings,
}

#[derive(Clone, Default, PartialEq, clap::Args)]
#[command(next_help_heading = "The puzzle")]
pub struct PuzzleArgs {
    /// The board: a name such as star:7/3, or a file [default: classic]
    ///
    /// The names are classic, nine, star:N/K, grid:RxC, rook:RxC, knight:RxC, king:RxC, ring:N,
    /// path:N and complete:N, with numbers in place of the capitals. A file holds a board in TOML,
    /// a list of edges, or a graph in graph6 or sparse6. You can also give such a graph itself.
    #[arg(long, value_name = "B", value_hint = clap::ValueHint::FilePath)]
    board: Option<OsString>,
    /// A partial board: place only K counters [default: the most that fit]
    #[arg(long, value_name = "K", value_parser = sizes, allow_negative_numbers = true)]
    counters: Option<Sizes>,
    /// Use your own names for the points
    ///
    /// `rows` numbers the points 1, 2, ... from top to bottom and left to right. A range such as
    /// 1-10 or a-j, or a list such as p,q,r, renames the points in the board's order. Pairs such as
    /// A=1,B=5 rename single points. For `check` and `hint`, `auto` finds the names from the moves.
    #[arg(long, value_name = "NAMES")]
    labels: Option<String>,
    /// A named start: the first counter lands on P
    #[arg(long, visible_alias = "first-on", value_name = "P")]
    start: Option<String>,
    /// The first counter starts from point P
    #[arg(long, value_name = "P")]
    start_from: Option<String>,
    /// Block these points before play begins; they do not count toward --counters
    #[arg(long, value_name = "P,Q")]
    placed: Vec<String>,
    /// Counters already stand on these points, and count toward --counters
    ///
    /// Use this for a position on your table, when you do not know which moves led to it.
    #[arg(long, value_name = "P,Q")]
    covered: Vec<String>,
    /// These points must stay empty: a counter may start there, but not land there
    #[arg(long, value_name = "P,Q")]
    leave: Vec<String>,
    /// These moves were already played, such as "A-G I-A"; they count toward --counters
    #[arg(long, value_name = "MOVES")]
    after: Option<String>,
    /// What makes two solutions different
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    distinct: DistinctBy,
    /// Treat solutions as one if a symmetry of the board, such as a turn or a mirror image, maps one
    /// to the other
    #[arg(long)]
    pub up_to_symmetry: bool,
    #[command(flatten)]
    pub encoding: Encoding,
}

fn sizes(text: &str) -> Result<Sizes, String> {
    let (first, last) = family::range_ends(text);
    let sizes = up_to::<MOST_POINTS>(first).and_then(|it| Ok(it..=up_to::<MOST_POINTS>(last)?));
    match sizes.map_err(|advice| format!("{advice}, or for `stats` a range such as 7..9"))? {
        sizes if sizes.is_empty() => Err("a range runs upwards, as in 7..9".into()),
        sizes => Ok(sizes),
    }
}

impl PuzzleArgs {
    /// What `--counters` gives. The puzzle is left with the largest of those sizes.
    pub fn take_sizes(&mut self) -> Option<Sizes> {
        let largest = self.counters().map(|it| it..=it);
        std::mem::replace(&mut self.counters, largest)
    }

    fn counters(&self) -> Option<usize> {
        self.counters.as_ref().map(|sizes| *sizes.end())
    }

    /// Whether every option that is given suits any board.
    pub fn suits_any_board(&self) -> bool {
        Self { counters: None, up_to_symmetry: false, ..self.clone() }.is_default()
    }

    pub fn is_default(&self) -> bool {
        *self == Self { encoding: self.encoding, ..Self::default() }
    }

    /// What a command must repeat to mean this board, and this `set` of challenges.
    pub fn origin(&self, set: Option<&Path>) -> Origin<'_> {
        let board_file = self.board_file().map(bare_name);
        let set = set.filter(|it| it.is_file()).map(bare_name);
        let has_files = board_file.is_some() || set.is_some();
        Origin {
            board: board_file.or(self.board.as_ref().map(|it| it.to_string_lossy().into_owned())),
            labels: self.labels.as_deref(),
            set,
            encoding: if has_files { self.encoding } else { Encoding::default() },
        }
    }

    /// The file that `--board` names, if it names one.
    pub fn board_file(&self) -> Option<&Path> {
        board_files::file(self.board.as_deref()?)
    }

    /// The puzzle, and the notes that its user should see.
    pub fn puzzle(&self) -> Result<(Puzzle, Vec<String>), Failure> {
        let (board, read) = self.board()?;
        let (puzzle, notes) = self.puzzle_on(self.labelled(board)?)?;
        Ok((puzzle, [read, notes].concat()))
    }

    /// As [`Self::puzzle`], on a board that has its labels.
    pub fn puzzle_on(&self, board: Board) -> Result<(Puzzle, Vec<String>), Failure> {
        if self.counters.as_ref().is_some_and(|sizes| sizes.start() < sizes.end()) {
            return Err(Failure::invalid(
                "--counters: only `stats` takes a range; give one number",
            ));
        }
        let arguments = std::env::args_os().map(|argument| argument.to_string_lossy().into_owned());
        refuse_split_list(&board, &Vec::from_iter(arguments))?;
        let named = |flag, name: &Option<String>| {
            name.as_ref().map(|it| point(&board, flag, it)).transpose()
        };
        let listed = |flag, lists: &[String]| -> Result<Vec<Point>, Failure> {
            lists
                .iter()
                .flat_map(|list| names_in(list))
                .map(|name| point(&board, flag, name))
                .collect()
        };
        let options = Options {
            counters: self.counters(),
            start: named("--start", &self.start)?,
            start_from: named("--start-from", &self.start_from)?,
            placed: listed("--placed", &self.placed)?,
            covered: listed("--covered", &self.covered)?,
            leave: listed("--leave", &self.leave)?,
            after: Vec::new(),
            distinct: if self.distinct == DistinctBy::Moves {
                Distinct::Moves
            } else {
                Distinct::Landings
            },
            up_to_symmetry: self.up_to_symmetry,
        };
        let puzzle = Puzzle::new(board.clone(), options.clone())
            .map_err(|error| contradiction(&board, &options, error))?;
        let mut notes = Vec::new();
        if !puzzle.is_reachable() {
            notes.push("no play can reach this position, since the last counter in each group of linked points needs an empty one to start from".into());
        }
        let (most, expected) = (puzzle.most_counters(), puzzle.leave().len().max(1));
        if self.counters.is_none() && most > 0 && puzzle.free_points().len() > most + expected {
            let (counters, why) = (words::counters(most), words::why_no_more_fit(&puzzle));
            notes.push(format!("the puzzle is to place {counters}, the most that fit: {why}"));
        }
        let after = parse_sequence(&board, self.after.as_deref().unwrap_or_default());
        notes.extend(after.has_landings().then(|| BARE_POINTS_NOTE.to_owned()));
        let after = puzzle.legal_sequence(&after).map_err(|why| {
            Failure::Invalid(match start_from_advice(&puzzle, &after) {
                Some(advice) => format!("--after: {why}; {advice}"),
                None => format!("--after: {why}"),
            })
        })?;
        Ok((puzzle.varied(|options| options.after = after), notes))
    }

    /// The board under its own names, and the notes on its file.
    pub fn board(&self) -> Result<(Board, Vec<String>), Failure> {
        let mut notes = Vec::new();
        let board = match &self.board {
            Some(typed) => board_files::open(typed, self.encoding, &mut notes)?,
            None => Board::classic(),
        };
        Ok((board, notes))
    }

    pub fn labelled(&self, board: Board) -> Result<Board, Failure> {
        let Some(labels) = &self.labels else { return Ok(board) };
        labels::apply(board, labels, places)
            .map_err(|error| Failure::invalid(format!("--labels: {error}")))
    }

    /// Whether the labels are to be found from the moves.
    pub fn finds_labels(&self, board: &Board) -> bool {
        self.labels.as_ref().is_some_and(|labels| labels::is_auto(board, labels))
    }

    /// The options as they were typed, for that search.
    pub fn written(&self, continuing: bool) -> WrittenOptions {
        let one = |name: &Option<String>| name.as_ref().map(|name| name.trim().to_owned());
        let all =
            |lists: &[String]| lists.iter().flat_map(|it| names_in(it)).map(String::from).collect();
        WrittenOptions {
            counters: self.counters(),
            start: one(&self.start),
            start_from: one(&self.start_from),
            placed: all(&self.placed),
            covered: all(&self.covered),
            leave: all(&self.leave),
            after: self.after.clone().unwrap_or_default(),
            continuing,
        }
    }
}

/// Advice for `typed` moves that `--start` forbids, since people take that option for `--start-from`.
pub fn start_from_advice(puzzle: &Puzzle, typed: &Sequence) -> Option<String> {
    let options = puzzle.options();
    let start = puzzle.board().point_name(options.start?);
    // The same rule is broken by a move that one of these two options forbids.
    if options.start_from.is_some() || !options.after.is_empty() {
        return None;
    }
    let breach = Ruling::new(puzzle, typed).breach()?;
    (breach.rule == Rule::WrongNamedStart).then(|| {
        format!("--start names a landing; to start from {start}, give --start-from {start} instead")
    })
}

/// Where the points are in the board's picture, y upward.
pub fn places(board: &Board) -> Vec<[f64; 2]> {
    let layout = Layout::of(board);
    board.points().map(|it| layout.place(it)).map(|it| [it.x, -it.y]).collect()
}

/// Names the flags that disagree.
fn contradiction(board: &Board, options: &Options, error: PuzzleError) -> Failure {
    let flags = |point: Point| {
        let lists = [
            ("--placed", &options.placed),
            ("--covered", &options.covered),
            ("--leave", &options.leave),
        ];
        let holding = lists.into_iter().filter(|(_, points)| points.contains(&point));
        holding.map(|(flag, _)| flag).collect::<Vec<_>>().join(" and ")
    };
    Failure::Invalid(match error {
        PuzzleError::StartPlaced(point) | PuzzleError::TwoRoles(point) => {
            let (name, flags) = (board.point_name(point), flags(point));
            match flags.contains(" and ") {
                true => format!("{name} is in {flags}; it can be in only one of them"),
                false => format!(
                    "the named start {name} is in {flags}; name another point, or leave it out of {flags}"
                ),
            }
        }
        PuzzleError::TooManyCovered => {
            format!("{error}: --covered counters are among the --counters")
        }
        other => other.to_string(),
    })
}

fn point(board: &Board, flag: &str, name: &str) -> Result<Point, Failure> {
    // The apostrophe is that of a cell copied from one of our tables.
    board.point(name.trim().trim_start_matches('\'')).ok_or_else(|| {
        let (name, points) = (quoted(name), board.list(board.all()));
        Failure::invalid(format!("{flag}: unknown point {name}; the points are {points}"))
    })
}
