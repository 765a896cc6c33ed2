//! What could be worked out about one puzzle.

use std::io;

use num_bigint::BigUint;

use super::charts::{end_chart, size_chart, strategy_chart};
use crate::app::picture::{Scene, move_by_move, picture};
use crate::app::tables::{listing, stats as tables};
use crate::explain::words::{first_or_next, named_start};
use crate::io::table::{Format, Table};
use crate::limits::{Stopped, Watch};
use crate::rules::{Distinct, Move, Puzzle};
use crate::search::Method;
use crate::stats::{self, EndRow, GridRow, RetraceRow, SizeRow, StartRow, StrategyRow};

/// Every file that [`Findings::files`] can give.
pub const FILE_NAMES: [&str; 13] = [
    "board.svg",
    "jumps.svg",
    "solution.svg",
    "solutions.csv",
    "grid.csv",
    "by-size.svg",
    "by-start.svg",
    "starts.csv",
    "ends.csv",
    "sizes.csv",
    "strategies.csv",
    "strategies.svg",
    "retrace.csv",
];
/// The figures that each get a watch of their own.
pub const STAGES: u32 = 7;
/// A longer listing is left to `solve`.
const MOST_LISTED: u32 = 10_000;

/// `None` is out of reach.
pub struct Findings {
    /// The board's name, with every option that restricts play.
    pub name: String,
    pub puzzle: Puzzle,
    pub first_solution: Option<Vec<Move>>,
    pub count: Option<BigUint>,
    pub grid: Option<Vec<GridRow>>,
    starts: Option<Vec<StartRow>>,
    pub ends: Option<Vec<EndRow>>,
    sizes: Option<Vec<SizeRow>>,
    pub strategies: Option<Vec<StrategyRow>>,
    pub retrace: Option<Vec<RetraceRow>>,
}

fn attempt<T>(
    is_hopeful: bool,
    watch: Watch,
    work: impl FnOnce(&Watch) -> Result<T, Stopped>,
) -> Option<T> {
    is_hopeful.then(|| work(&watch).ok()).flatten()
}

fn name(puzzle: &Puzzle) -> String {
    let (board, options) = (puzzle.board(), puzzle.options());
    let clauses = [
        ("", board.list(board.all() - puzzle.free_points()), " covered"),
        ("counters down on ", board.list(puzzle.covered()), ""),
        ("", board.list(puzzle.leave()), " left empty"),
        (&format!("the {} counter to ", first_or_next(puzzle)), named_start(puzzle), ""),
        ("", board.moves_text(&options.after), " played"),
    ];
    let stated = clauses.iter().filter(|(_, what, _)| !what.is_empty());
    let stated: Vec<_> =
        stated.map(|(before, what, after)| format!("{before}{what}{after}")).collect();
    match stated.is_empty() {
        true => board.name().to_owned(),
        false => format!("{} with {}", board.name(), stated.join(", ")),
    }
}

impl Findings {
    /// Calls `watch` once for each of the [`STAGES`].
    pub fn new(puzzle: Puzzle, watch: &mut dyn FnMut() -> Watch) -> Self {
        let (fast, of) = (Method::Fast, &puzzle);
        // A table is not tried when one that costs less was already out of reach.
        let count = attempt(true, watch(), |it| of.count(it));
        let grid = attempt(count.is_some(), watch(), |it| stats::grid(of, fast, it));
        let starts = attempt(grid.is_some(), watch(), |it| stats::starts(of, fast, it));
        let strategies = attempt(grid.is_some(), watch(), |it| stats::strategies(of, fast, it));
        let sizes = attempt(starts.is_some(), watch(), |it| stats::sizes(of, fast, it));
        let retrace = attempt(sizes.is_some(), watch(), |it| stats::retrace(of, fast, it));
        let ends = attempt(starts.is_some(), watch(), |it| stats::ends(of, fast, it));
        let (name, first_solution) = (name(of), of.solutions().next().filter(|it| !it.is_empty()));
        Self { name, puzzle, first_solution, count, grid, starts, ends, sizes, strategies, retrace }
    }

    /// What the counts count, where that is not simply the solutions.
    pub fn unit(&self) -> String {
        let options = self.puzzle.options();
        let noun = if options.distinct == Distinct::Moves { "solutions" } else { "landing orders" };
        format!("{noun}{}", if options.up_to_symmetry { " up to symmetry" } else { "" })
    }

    /// Whether the solutions are few enough to go in `solutions.csv`.
    pub fn is_listed(&self) -> bool {
        self.first_solution.is_some()
            && self.count.as_ref().is_some_and(|it| *it <= MOST_LISTED.into())
    }

    pub fn tables(&self) -> [(&'static str, Option<Table>); 6] {
        let board = self.puzzle.board();
        [
            ("grid.csv", self.grid.as_deref().map(|rows| tables::grid(board, rows))),
            ("starts.csv", self.starts.as_deref().map(|rows| tables::starts(board, rows))),
            ("ends.csv", self.ends.as_deref().map(|rows| tables::ends(board, rows))),
            ("sizes.csv", self.sizes.as_deref().map(tables::sizes)),
            ("strategies.csv", self.strategies.as_deref().map(tables::strategies)),
            ("retrace.csv", self.retrace.as_deref().map(tables::retrace)),
        ]
    }

    /// Those that have something to show.
    pub fn charts(&self) -> Vec<(&'static str, String)> {
        let (name, puzzle, unit) = (&self.name, &self.puzzle, self.unit());
        let charts = [
            ("by-size.svg", self.grid.as_ref().and_then(|it| size_chart(name, &unit, it))),
            ("by-start.svg", self.ends.as_ref().and_then(|it| end_chart(name, &unit, puzzle, it))),
            ("strategies.svg", self.strategies.as_ref().and_then(|it| strategy_chart(name, it))),
        ];
        charts.into_iter().filter_map(|(file, chart)| Some((file, chart?))).collect()
    }

    /// The tables and pictures by file name.
    pub fn files(&self) -> io::Result<Vec<(&'static str, Vec<u8>)>> {
        let (name, puzzle) = (&self.name, &self.puzzle);
        let board = || Scene::new(puzzle, name, &puzzle.options().after);
        let mut pictures = self.charts();
        pictures.push(("board.svg", picture(&board())));
        pictures.push(("jumps.svg", picture(&Scene { has_jumps: true, ..board() })));
        pictures.extend(self.first_solution.as_ref().map(|moves| {
            let scene = Scene::new(puzzle, format!("{name}: solution 1"), moves);
            ("solution.svg", move_by_move(&scene))
        }));
        let mut files: Vec<_> =
            pictures.into_iter().map(|(file, svg)| (file, svg.into())).collect();
        for (file, table) in self.tables().into_iter().filter_map(|(file, it)| Some((file, it?))) {
            let mut csv = Vec::new();
            table.write(Format::Csv, &mut csv)?;
            files.push((file, csv));
        }
        if self.is_listed() {
            let mut csv = Vec::new();
            listing::write_all(puzzle, &mut csv)?;
            files.push(("solutions.csv", csv));
        }
        Ok(files)
    }
}
