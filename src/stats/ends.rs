//! Solutions for each named start and each point that they leave empty.

use num_bigint::BigUint;

use super::grid::starts_of;
use crate::board::{Permutation, Point, PointSet};
use crate::limits::{Stopped, Watch};
use crate::rules::Puzzle;
use crate::search::{Figure, Forecast, Method, SMALL_POINTS, exact_symmetries};

/// The solutions with one named start that leave one point empty.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct EndRow {
    /// The counters placed.
    pub counters: usize,
    /// Where the first counter lands.
    pub start: Point,
    /// Where no counter lands. A solution counts for each point that it leaves empty.
    pub left_empty: Point,
    /// Sequences of moves.
    pub solutions: BigUint,
    /// Orders of landing.
    pub landing_orders: BigUint,
}

/// A row for each pair of named start and point left empty, with the puzzle's counters.
pub fn ends(puzzle: &Puzzle, method: Method, watch: &Watch) -> Result<Vec<EndRow>, Stopped> {
    let (board, counters) = (puzzle.board(), puzzle.counters());
    let kinds = match method {
        Method::Fast => puzzle.alike_points(watch)?,
        Method::Dfs => puzzle.each_point_alone(),
    };
    let _stage = match method {
        Method::Fast if board.size() > SMALL_POINTS => {
            let cost = Forecast::new(puzzle, &[Figure::Ends], watch)
                .cost_or_refusal(counters..=counters)?;
            watch.begin_stage(cost.seconds)
        }
        _ => None,
    };
    let no_solution = |start, left_empty| {
        let (solutions, landing_orders) = Default::default();
        EndRow { counters, start, left_empty, solutions, landing_orders }
    };
    let pairs = board.points().flat_map(|start| board.points().map(move |left| (start, left)));
    let mut rows = Vec::from_iter(pairs.map(|(start, left_empty)| no_solution(start, left_empty)));
    for Kind { point, symmetries } in kinds {
        let counted = starts_of(&puzzle.also_leaving(point), counters..=counters, method, watch)?;
        for symmetry in symmetries {
            let left_empty = symmetry.apply(point);
            for known in &counted {
                let start = symmetry.apply(known.start);
                let row = &mut rows[start.index() * board.size() + left_empty.index()];
                row.solutions.clone_from(&known.solutions);
                row.landing_orders.clone_from(&known.landing_orders);
            }
        }
    }
    Ok(rows)
}

/// Empty points that are alike.
struct Kind {
    /// The one that is counted.
    point: Point,
    /// For each point of the kind, a symmetry that takes the counted one there.
    symmetries: Vec<Permutation>,
}

impl Puzzle {
    /// The empty points, by the symmetries that keep every option.
    fn alike_points(&self, watch: &Watch) -> Result<Vec<Kind>, Stopped> {
        let symmetries = exact_symmetries(&self.shape(), PointSet::NONE, watch)?;
        let leaders = self.position().empty & symmetries.leaders;
        let ways = |point| symmetries.ways_from(point).into_iter().map(|(_, way)| way).collect();
        Ok(leaders.iter().map(|point| Kind { point, symmetries: ways(point) }).collect())
    }

    fn each_point_alone(&self) -> Vec<Kind> {
        let alone = |point| Kind { point, symmetries: vec![Permutation::identity()] };
        self.position().empty.iter().map(alone).collect()
    }
}
