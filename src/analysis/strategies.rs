//! The exact chance that each piece of advice wins.

use rayon::prelude::*;

use super::Chance;
use crate::board::{PointSet, Shape};
use crate::io::table::{Cell, Table};
use crate::rules::{Move, Puzzle};
use crate::search::{Method, Play, State, Stopped, Watch, Weight, sweep};

/// How many of the largest winnable sizes the table covers by default.
const DEFAULT_SIZES: usize = 3;

/// A strategy picks evenly among the legal moves that obey it, or among all if none does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strategy {
    Random,
    FirstFromTip,
    TipsFirst,
    LookAhead,
    SpreadOut,
    KeepInner,
    FollowTheStart,
    KeepConnected,
}

impl Strategy {
    pub const ALL: [Self; 8] = [
        Self::Random,
        Self::FirstFromTip,
        Self::TipsFirst,
        Self::LookAhead,
        Self::SpreadOut,
        Self::KeepInner,
        Self::FollowTheStart,
        Self::KeepConnected,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::FirstFromTip => "first-from-tip",
            Self::TipsFirst => "tips-first",
            Self::LookAhead => "look-ahead",
            Self::SpreadOut => "spread-out",
            Self::KeepInner => "keep-inner",
            Self::FollowTheStart => "follow-the-start",
            Self::KeepConnected => "keep-connected",
        }
    }
}

pub struct StrategyRow {
    pub strategy: Strategy,
    pub counters: usize,
    pub chance: Chance,
}

/// By strategy, then by size.
pub struct Strategies(pub Vec<StrategyRow>);

impl Strategies {
    pub fn new(puzzle: &Puzzle, method: Method, watch: &Watch) -> Result<Self, Stopped> {
        let winnable =
            (1..=puzzle.most_counters()).filter(|&size| puzzle.with_counters(size).is_solvable());
        let mut sizes: Vec<usize> = match puzzle.options().counters {
            Some(only) => vec![only],
            None => winnable.rev().take(DEFAULT_SIZES).collect(),
        };
        sizes.reverse();
        let cases: Vec<_> = Strategy::ALL
            .iter()
            .flat_map(|&it| sizes.iter().map(move |&size| (it, size)))
            .collect();
        let (tips, beside) = (puzzle.board().tips(), puzzle.board().beside());
        let rows = cases.into_par_iter().with_max_len(1).map(|(strategy, counters)| {
            let player =
                Player { puzzle: puzzle.with_counters(counters), strategy, tips, beside: &beside };
            let marked =
                puzzle.options().after.last().map(|last| last.from).filter(|_| player.marks());
            let start = State { marked, ..State::at(puzzle.root()) };
            let won = sweep(&player, start, Weight::Chance, method, watch)?.swap_remove(counters);
            Ok(StrategyRow { strategy, counters, chance: Chance(won.weight) })
        });
        rows.collect::<Result<_, _>>().map(Self)
    }

    /// The numbers of counters that are covered, in order.
    pub fn sizes(&self) -> Vec<usize> {
        self.0
            .iter()
            .filter(|row| row.strategy == Strategy::Random)
            .map(|row| row.counters)
            .collect()
    }

    pub fn table(&self) -> Table {
        let rows = self.0.iter().map(|row| {
            let case = [Cell::text(row.strategy.name()), Cell::from(row.counters)];
            case.into_iter().chain(row.chance.cells()).collect()
        });
        Table::new(["strategy", "counters", "wins", "out_of", "chance"], rows)
    }
}

struct Player<'a> {
    puzzle: Puzzle,
    strategy: Strategy,
    tips: PointSet,
    beside: &'a [PointSet],
}

impl Player<'_> {
    /// The state's marked point is where the previous counter started.
    fn is_obeyed_by(&self, state: State, next: Move, winning: PointSet) -> bool {
        let (position, after) = (state.position, state.position.covering(next.to));
        match self.strategy {
            Strategy::Random => true,
            Strategy::FirstFromTip => position.played > 0 || self.tips.contains(next.from),
            Strategy::TipsFirst => self.tips.contains(next.to),
            Strategy::LookAhead => {
                after.played == self.puzzle.counters()
                    || self.puzzle.legal_moves(after).next().is_some()
            }
            Strategy::SpreadOut => (self.beside[next.to.index()] - position.empty).is_empty(),
            Strategy::KeepInner => {
                self.tips.contains(next.to) || (position.empty - self.tips).len() > 2
            }
            Strategy::FollowTheStart => state.marked == Some(next.to),
            Strategy::KeepConnected => winning.contains(next.to),
        }
    }
}

impl Play for Player<'_> {
    fn marks(&self) -> bool {
        self.strategy == Strategy::FollowTheStart
    }

    fn shape(&self) -> Shape {
        let (shape, empty) = (self.puzzle.jump_shape(), self.puzzle.root().empty);
        match self.strategy {
            Strategy::FirstFromTip | Strategy::TipsFirst | Strategy::KeepInner => {
                shape.keeping(|point| self.tips.contains(point))
            }
            Strategy::SpreadOut => shape
                .keeping_graph(|point| self.beside[point.index()])
                .keeping(|point| (self.beside[point.index()] - empty).is_empty()),
            _ => shape,
        }
    }

    fn choices(&self, state: State, next: &mut Vec<State>) -> usize {
        let position = state.position;
        let live = self.puzzle.jumps().live(position.empty);
        let winning = live.filter(|to| self.puzzle.has_room(position.covering(to)));
        let mut moves: Vec<Move> = self.puzzle.legal_moves(position).collect();
        if moves.iter().any(|&it| self.is_obeyed_by(state, it, winning)) {
            moves.retain(|&it| self.is_obeyed_by(state, it, winning));
        }
        next.extend(moves.iter().filter(|it| winning.contains(it.to)).map(|chosen| State {
            marked: self.marks().then_some(chosen.from),
            ..State::at(position.covering(chosen.to))
        }));
        moves.len()
    }

    fn bucket(&self, state: State) -> Option<usize> {
        Some(state.position.played).filter(|&played| played == self.puzzle.counters())
    }
}
