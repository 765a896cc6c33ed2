//! Every table and picture for a puzzle, and a page that presents them.

mod page;
mod tips;

use num_bigint::BigUint;

pub use page::{OPENING, board_page, standard_page};

use crate::analysis::{self, GridRow, RetraceRow, SizeRow, StartRow, StrategyRow};
use crate::io::table::{Format, Table};
use crate::picture::{attempt_picture, jump_picture, size_chart, start_chart, strategy_chart};
use crate::rules::{Move, Puzzle};
use crate::search::{Method, Stopped, Watch};
use crate::tables::stats;

/// Every file that [`Findings::files`] can give.
pub const FILE_NAMES: [&str; 12] = [
    "board.svg",
    "jumps.svg",
    "solution.svg",
    "solutions.csv",
    "grid.csv",
    "by-size.svg",
    "by-start.svg",
    "starts.csv",
    "sizes.csv",
    "strategies.csv",
    "strategies.svg",
    "retrace.csv",
];
/// The figures that each get a watch of their own.
pub const STAGES: u32 = 6;
/// A longer listing is left to `solve`.
const MOST_LISTED: u32 = 10_000;

/// What could be worked out about one puzzle. `None` is out of reach.
pub struct Findings {
    name: String,
    puzzle: Puzzle,
    first_solution: Option<Vec<Move>>,
    count: Option<BigUint>,
    grid: Option<Vec<GridRow>>,
    starts: Option<Vec<StartRow>>,
    sizes: Option<Vec<SizeRow>>,
    strategies: Option<Vec<StrategyRow>>,
    retrace: Option<Vec<RetraceRow>>,
}

fn attempt<T>(
    is_hopeful: bool,
    watch: Watch,
    work: impl FnOnce(&Watch) -> Result<T, Stopped>,
) -> Option<T> {
    is_hopeful.then(|| work(&watch).ok()).flatten()
}

impl Findings {
    /// Calls `watch` once for each of the [`STAGES`].
    pub fn new(name: &str, puzzle: Puzzle, watch: &mut dyn FnMut() -> Watch) -> Self {
        let fast = Method::Fast;
        // A table is not tried when one that costs less was already out of reach.
        let count = attempt(true, watch(), |watch| puzzle.count(watch));
        let grid = attempt(count.is_some(), watch(), |watch| analysis::grid(&puzzle, fast, watch));
        let starts =
            attempt(grid.is_some(), watch(), |watch| analysis::starts(&puzzle, fast, watch));
        let strategies =
            attempt(grid.is_some(), watch(), |watch| analysis::strategies(&puzzle, fast, watch));
        let sizes =
            attempt(starts.is_some(), watch(), |watch| analysis::sizes(&puzzle, fast, watch));
        let retrace =
            attempt(sizes.is_some(), watch(), |watch| analysis::retrace(&puzzle, fast, watch));
        let first_solution = puzzle.solutions().next();
        Self {
            name: name.to_owned(),
            puzzle,
            first_solution,
            count,
            grid,
            starts,
            sizes,
            strategies,
            retrace,
        }
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// Whether the solutions are few enough to go in `solutions.csv`.
    pub fn is_listed(&self) -> bool {
        self.count.as_ref().is_some_and(|count| (1_u32.into()..=MOST_LISTED.into()).contains(count))
    }

    fn tables(&self) -> [(&'static str, Option<Table>); 5] {
        [
            ("grid.csv", self.grid.as_deref().map(|rows| stats::grid(self.puzzle.board(), rows))),
            (
                "starts.csv",
                self.starts.as_deref().map(|rows| stats::starts(self.puzzle.board(), rows)),
            ),
            ("sizes.csv", self.sizes.as_deref().map(stats::sizes)),
            ("strategies.csv", self.strategies.as_deref().map(stats::strategies)),
            ("retrace.csv", self.retrace.as_deref().map(stats::retrace)),
        ]
    }

    pub fn out_of_reach(&self) -> Vec<&'static str> {
        self.tables()
            .into_iter()
            .filter(|(_, table)| table.is_none())
            .map(|(name, _)| name)
            .collect()
    }

    /// The tables and pictures by file name; all but the listing.
    pub fn files(&self) -> std::io::Result<Vec<(&'static str, Vec<u8>)>> {
        let (name, puzzle) = (&self.name, &self.puzzle);
        let solution =
            |moves: &Vec<Move>| attempt_picture(puzzle, moves, &format!("{name}: solution 1"));
        let strategies = self.strategies.as_ref().filter(|it| !it.is_empty());
        let pictures = [
            ("board.svg", Some(attempt_picture(puzzle, &puzzle.options().after, name))),
            ("jumps.svg", Some(jump_picture(puzzle, &format!("{name}: the jump graph")))),
            ("solution.svg", self.first_solution.as_ref().map(solution)),
            ("by-size.svg", self.grid.as_ref().map(|grid| size_chart(name, grid))),
            (
                "by-start.svg",
                self.grid
                    .as_ref()
                    .map(|grid| start_chart(name, puzzle.board(), grid, puzzle.counters())),
            ),
            ("strategies.svg", strategies.map(|it| strategy_chart(name, it))),
        ];
        let mut files: Vec<_> = pictures
            .into_iter()
            .filter_map(|(name, svg)| Some((name, svg?.into_bytes())))
            .collect();
        for (name, table) in
            self.tables().into_iter().filter_map(|(name, table)| Some((name, table?)))
        {
            let mut csv = Vec::new();
            table.write(Format::Csv, &mut csv)?;
            files.push((name, csv));
        }
        Ok(files)
    }
}
