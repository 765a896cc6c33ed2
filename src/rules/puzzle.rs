//! A board with its options, validated, and the moves that it allows.

use std::sync::Arc;

use super::{Move, Position, Rule};
use crate::board::{Board, Jumps, MOST_POINTS, Point, PointSet, Shape};

/// What makes two solutions different.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Distinct {
    /// Any difference in the moves.
    #[default]
    Moves,
    /// Only a difference in the order of landings.
    Landings,
}

/// What is asked for on a board. Start from `Options::default()` and set the fields.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Options {
    /// Counters to place, 1 to 64; by default the most that fit.
    pub counters: Option<usize>,
    /// The first counter lands here: the named start.
    pub start: Option<Point>,
    /// The first counter starts from here.
    pub start_from: Option<Point>,
    /// Points covered before play. They are not among the counters.
    pub placed: Vec<Point>,
    /// Moves already played. They are among the counters and begin every solution.
    pub after: Vec<Move>,
    /// What makes two solutions different.
    pub distinct: Distinct,
    /// Keep only the first solution of each class under the symmetries that keep these options.
    pub up_to_symmetry: bool,
}

/// Options that contradict the board or one another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PuzzleError {
    /// `counters` is not from 1 to 64.
    #[error("the number of counters must be from 1 to 64")]
    Counters,
    /// A point belongs to a larger board.
    #[error("a point is not on this board")]
    UnknownPoint,
    /// `start` or `start_from` is among the `placed` points.
    #[error("the named start is covered before play")]
    StartPlaced(Point),
    /// A move of `after` is illegal.
    #[error("move {number} of those already played is illegal: {rule}")]
    IllegalAfter {
        /// Which move, from 1.
        number: usize,
        /// The rule that it breaks.
        rule: Rule,
    },
}

/// A board and options that agree with it.
#[derive(Clone, Debug)]
pub struct Puzzle {
    board: Arc<Board>,
    options: Options,
    counters: usize,
    opening: Position,
}

impl Puzzle {
    /// Validates the options. A puzzle that cannot be won is valid, and has zero solutions.
    ///
    /// # Errors
    /// See [`PuzzleError`].
    pub fn new(board: Board, options: Options) -> Result<Self, PuzzleError> {
        let placed: PointSet = options.placed.iter().copied().collect();
        let starts: PointSet = options.start.into_iter().chain(options.start_from).collect();
        if !((placed | starts) - board.all()).is_empty() {
            return Err(PuzzleError::UnknownPoint);
        }
        if let Some(point) = (placed & starts).first() {
            return Err(PuzzleError::StartPlaced(point));
        }
        let opening = Position { empty: board.all() - placed, played: 0 };
        let most = board.jumps().capacity(opening.empty);
        let counters = options.counters.unwrap_or(most.max(1));
        if !(1..=MOST_POINTS).contains(&counters) {
            return Err(PuzzleError::Counters);
        }
        let after = options.after.clone();
        let free = Self { board: Arc::new(board), options, counters, opening }.without_after();
        if let Some(breach) = free.check(&after).breach {
            return Err(PuzzleError::IllegalAfter { number: breach.number, rule: breach.rule });
        }
        Ok(free.varied(|options| options.after = after))
    }

    /// The board.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The number of counters to place.
    pub fn counters(&self) -> usize {
        self.counters
    }

    /// The number of moves in a solution.
    #[inline]
    pub(crate) fn length(&self) -> usize {
        self.counters
    }

    /// The most counters that fit, which depends only on the board and the placed points.
    pub fn most_counters(&self) -> usize {
        self.jumps().capacity(self.opening.empty)
    }

    /// Whether there is any solution. This needs no search.
    pub fn is_solvable(&self) -> bool {
        self.can_win(self.root())
    }

    pub(crate) fn options(&self) -> &Options {
        &self.options
    }

    #[inline]
    pub(crate) fn jumps(&self) -> &Jumps {
        self.board.jumps()
    }

    /// The same puzzle with changed options, which must still agree with one another.
    pub(crate) fn varied(&self, change: impl FnOnce(&mut Options)) -> Self {
        let mut varied = self.clone();
        change(&mut varied.options);
        varied
    }

    pub(crate) fn without_after(&self) -> Self {
        self.varied(|options| options.after.clear())
    }

    pub(crate) fn with_counters(&self, counters: usize) -> Self {
        Self { counters, ..self.clone() }
    }

    /// The position before any move.
    pub(crate) fn opening(&self) -> Position {
        self.opening
    }

    /// The position after the moves already played, where every search begins.
    pub(crate) fn root(&self) -> Position {
        self.opening.after(&self.options.after)
    }

    /// The points that the options let the next move start from, and land on.
    #[inline]
    pub(crate) fn permitted(&self, position: Position) -> (PointSet, PointSet) {
        let named = |point: Option<Point>| point.map_or(PointSet::EVERY, PointSet::only);
        match self.options.after.get(position.played) {
            Some(fixed) => (PointSet::only(fixed.from), PointSet::only(fixed.to)),
            None if position.played == 0 => {
                (named(self.options.start_from), named(self.options.start))
            }
            None => (PointSet::EVERY, PointSet::EVERY),
        }
    }

    /// Whether the options leave the next move, and so every later one, to the player.
    #[inline]
    pub(crate) fn is_free(&self, position: Position) -> bool {
        self.permitted(position) == (PointSet::EVERY, PointSet::EVERY)
    }

    /// The rule of a move: where a counter that starts on `from` may land.
    #[inline]
    pub(crate) fn landings_from(&self, position: Position, from: Point) -> PointSet {
        let (starts, landings) = self.permitted(position);
        if position.played < self.counters && (starts & position.empty).contains(from) {
            self.jumps().neighbours(from) & position.empty & landings
        } else {
            PointSet::NONE
        }
    }

    /// Every legal move, in listing order.
    pub(crate) fn legal_moves(&self, position: Position) -> impl Iterator<Item = Move> {
        position.empty.iter().flat_map(move |from| {
            self.landings_from(position, from).iter().map(move |to| Move { from, to })
        })
    }

    /// The first legal move that lands on `to`.
    pub(crate) fn move_onto(&self, position: Position, to: Point) -> Option<Move> {
        let mut starts = self.jumps().neighbours(to).iter();
        starts
            .find(|&from| self.landings_from(position, from).contains(to))
            .map(|from| Move { from, to })
    }

    /// The legal moves that count as different: with [`Distinct::Landings`], one for each landing.
    pub(crate) fn distinct_moves(&self, position: Position, moves: &mut Vec<Move>) {
        moves.clear();
        match self.options.distinct {
            Distinct::Moves => moves.extend(self.legal_moves(position)),
            Distinct::Landings => {
                moves.extend(position.empty.iter().filter_map(|to| self.move_onto(position, to)));
            }
        }
    }

    /// Whether the empty points have room for the counters that are left.
    #[inline]
    pub(crate) fn has_room(&self, position: Position) -> bool {
        match self.counters.checked_sub(position.played) {
            Some(left) => left == 0 || left <= self.jumps().capacity(position.empty),
            None => false,
        }
    }

    pub(crate) fn can_win(&self, position: Position) -> bool {
        self.has_room(position)
            && (position.played == self.counters
                || self.is_free(position)
                || self.winning_moves(position).next().is_some())
    }

    /// The legal moves after which a win is left, in listing order.
    pub(crate) fn winning_moves(&self, position: Position) -> impl Iterator<Item = Move> {
        self.legal_moves(position).filter(move |next| self.can_win(position.covering(next.to)))
    }

    /// The shape whose symmetries keep the board's lines and every option as they are.
    pub(crate) fn shape(&self) -> Shape {
        let Options { start, start_from, after, .. } = &self.options;
        let played = after.iter().flat_map(|played| [played.from, played.to]);
        let named: PointSet = played.chain(*start).chain(*start_from).collect();
        Shape::of_lines(&self.board).keeping(|point| {
            (self.opening.empty.contains(point), named.contains(point).then_some(point))
        })
    }

    /// The shape whose symmetries keep the moves that are possible from the root on.
    pub(crate) fn jump_shape(&self) -> Shape {
        let (starts, landings) = self.permitted(self.root());
        let shape = Shape::of_jumps(self.jumps(), self.root().empty);
        shape.keeping(|point| (starts.contains(point), landings.contains(point)))
    }
}
