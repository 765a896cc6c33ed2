//! A board with its options, validated, and the moves that it allows.

use std::sync::Arc;

use super::{Distinct, Move, Options, Position, PuzzleError};
use crate::board::{Board, Jumps, MOST_POINTS, Point, PointSet, Shape};

/// A board and options that agree with it.
#[derive(Clone, Debug)]
pub struct Puzzle {
    board: Arc<Board>,
    /// The board's jumps, with the points to leave empty.
    jumps: Jumps,
    options: Options,
    counters: usize,
    opening: Position,
    /// A point to leave that a table has added to those of the user.
    also_left: PointSet,
}

impl Puzzle {
    /// Validates the options. A puzzle that cannot be won is valid, and has zero solutions.
    ///
    /// # Errors
    /// See [`PuzzleError`].
    pub fn new(board: Board, options: Options) -> Result<Self, PuzzleError> {
        Self::on(Arc::new(board), options)
    }

    /// Another puzzle on the same board, which is not copied.
    ///
    /// # Errors
    /// See [`PuzzleError`].
    pub fn with_options(&self, options: Options) -> Result<Self, PuzzleError> {
        Self::on(Arc::clone(&self.board), options)
    }

    fn on(board: Arc<Board>, options: Options) -> Result<Self, PuzzleError> {
        let [placed, covered, leave] = [&options.placed, &options.covered, &options.leave]
            .map(|points| points.iter().copied().collect::<PointSet>());
        let start: PointSet = options.start.into_iter().collect();
        let starts = options.start_from.into_iter().fold(start, PointSet::with);
        if !((placed | covered | leave | starts) - board.all()).is_empty() {
            return Err(PuzzleError::UnknownPoint);
        }
        if let Some(point) = ((placed | covered) & starts).first() {
            return Err(PuzzleError::StartPlaced(point));
        }
        if let Some(point) = (placed & covered | (placed | covered | start) & leave).first() {
            return Err(PuzzleError::TwoRoles(point));
        }
        let jumps = board.jumps().leaving(leave);
        let counters = options.counters.unwrap_or(jumps.capacity(board.all() - placed).max(1));
        if !(1..=MOST_POINTS).contains(&counters) {
            return Err(PuzzleError::Counters);
        }
        if options.counters.is_some() && counters < covered.len() {
            return Err(PuzzleError::TooManyCovered);
        }
        let opening = Position { empty: board.all() - placed - covered, played: covered.len() };
        let after = options.after.clone();
        Self { board, jumps, options, counters, opening, also_left: PointSet::NONE }.after(&after)
    }

    /// The puzzle once these moves have been played, in place of those in `after`.
    ///
    /// # Errors
    /// If one of them is illegal.
    pub fn after(&self, moves: &[Move]) -> Result<Self, PuzzleError> {
        match self.without_after().check(moves).illegal_move() {
            Some((number, rule)) => Err(PuzzleError::IllegalAfter { number, rule }),
            None => Ok(self.varied(|options| options.after = moves.to_vec())),
        }
    }

    /// The board.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The number of counters to place, of which the `covered` ones are down already.
    pub fn counters(&self) -> usize {
        self.counters
    }

    /// The number of moves in a solution.
    #[inline]
    pub fn length(&self) -> usize {
        self.counters.saturating_sub(self.opening.played)
    }

    /// The most counters that fit, which depends only on the board, `placed` and `leave`.
    pub fn most_counters(&self) -> usize {
        self.jumps.capacity(self.free_points())
    }

    /// Whether there is any solution. This needs no search.
    pub fn is_solvable(&self) -> bool {
        self.can_win(self.position())
    }

    /// What was asked for.
    pub fn options(&self) -> &Options {
        &self.options
    }

    #[inline]
    pub(crate) fn jumps(&self) -> &Jumps {
        &self.jumps
    }

    /// The points that are in play: all but the `placed` ones.
    pub(crate) fn free_points(&self) -> PointSet {
        self.opening.empty | self.covered()
    }

    /// The counters that are down before the first move.
    pub(crate) fn covered(&self) -> PointSet {
        self.options.covered.iter().copied().collect()
    }

    /// The points that must stay empty.
    pub(crate) fn leave(&self) -> PointSet {
        self.jumps.leave()
    }

    /// Whether some play leads to the `covered` points: no move fills a whole group.
    pub fn is_reachable(&self) -> bool {
        self.jumps.groups(self.free_points()).all(|group| group.meets(self.opening.empty))
    }

    /// The same puzzle with changed options, which must still agree with one another. It is not
    /// for `counters`, `placed`, `covered` and `leave`.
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

    /// The same puzzle, in which this empty point must stay empty too. Its symmetries still keep
    /// the points that were to be left before.
    pub(crate) fn also_leaving(&self, point: Point) -> Self {
        let jumps = self.jumps.leaving(self.leave().with(point));
        let also_left = PointSet::only(point) - self.leave();
        Self { jumps, also_left, ..self.varied(|options| options.leave.push(point)) }
    }

    /// Makes these the counters that are down before the first move.
    pub(super) fn set_covered(&mut self, covered: PointSet) {
        self.opening = Position { empty: self.free_points() - covered, played: covered.len() };
        self.options.covered.clear();
        self.options.covered.extend(covered);
    }

    /// The position before any move.
    pub fn opening(&self) -> Position {
        self.opening
    }

    /// The position after the moves already played, where every search begins.
    pub fn position(&self) -> Position {
        self.opening.after(&self.options.after)
    }

    /// The points that the options let the next move start from, and land on.
    #[inline]
    pub(crate) fn permitted(&self, position: Position) -> (PointSet, PointSet) {
        let named = |point: Option<Point>| point.map_or(PointSet::EVERY, PointSet::only);
        let moves = position.played.wrapping_sub(self.opening.played);
        match self.options.after.get(moves) {
            Some(fixed) => (PointSet::only(fixed.from), PointSet::only(fixed.to)),
            None if moves == 0 => (named(self.options.start_from), named(self.options.start)),
            None => (PointSet::EVERY, PointSet::EVERY),
        }
    }

    /// The points that the options let the next move land on, from some start that they allow.
    pub(crate) fn permitted_landings(&self, position: Position) -> PointSet {
        let (starts, landings) = self.permitted(position);
        self.jumps.around(starts & position.empty) & landings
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
            (self.jumps.neighbours(from) & position.empty & landings) - self.leave()
        } else {
            PointSet::NONE
        }
    }

    /// Every legal move, in listing order.
    pub fn legal_moves(&self, position: Position) -> impl Iterator<Item = Move> {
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

    /// Whether every counter is down, or can still be placed. This needs no search.
    pub fn can_win(&self, position: Position) -> bool {
        self.has_room(position)
            && (position.played == self.counters
                || self.is_free(position)
                || self.winning_moves(position).next().is_some())
    }

    /// The legal moves after which a win is left, in listing order.
    pub fn winning_moves(&self, position: Position) -> impl Iterator<Item = Move> {
        self.legal_moves(position).filter(move |next| self.can_win(position.covering(next.to)))
    }

    /// The shape whose symmetries keep the board's lines and every option as they are.
    pub(crate) fn shape(&self) -> Shape {
        let Options { start, start_from, after, .. } = &self.options;
        let played = after.iter().flat_map(|played| [played.from, played.to]);
        let named: PointSet = played.chain(*start).chain(*start_from).collect();
        let roles = [self.opening.empty, self.covered(), self.leave(), self.also_left];
        Shape::of_lines(&self.board).keeping(|point| {
            (roles.map(|role| role.contains(point)), named.contains(point).then_some(point))
        })
    }

    /// The shape whose symmetries keep the moves that are possible from the root on.
    pub(crate) fn jump_shape(&self) -> Shape {
        let (starts, landings) = self.permitted(self.position());
        let shape = Shape::of_jumps(self.jumps(), self.position().empty);
        shape.keeping(|point| (starts.contains(point), landings.contains(point)))
    }
}
