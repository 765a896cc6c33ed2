//! The exact chance that each piece of advice wins.

use super::Chance;
use crate::board::{PointSet, Shape};
use crate::limits::{Stopped, Watch};
use crate::rules::{Move, Puzzle};
use crate::search::chances::{Player, State, random_chances, winning_chance};
use crate::search::{Method, Workers};

/// How many of the largest winnable sizes the table covers by default.
const DEFAULT_SIZES: usize = 3;

/// A strategy picks evenly among the legal moves that obey it, or among all if none does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Strategy {
    /// Any legal move.
    Random,
    /// The first counter starts from a tip.
    FirstFromTip,
    /// Land on a tip.
    TipsFirst,
    /// Leave a legal move.
    LookAhead,
    /// Land beside no covered point.
    SpreadOut,
    /// Keep two points empty that are not tips.
    KeepInner,
    /// Land where the previous counter started.
    FollowTheStart,
    /// Keep a win possible.
    KeepConnected,
}

impl Strategy {
    pub(crate) const ALL: [Self; 8] = [
        Self::Random,
        Self::FirstFromTip,
        Self::TipsFirst,
        Self::LookAhead,
        Self::SpreadOut,
        Self::KeepInner,
        Self::FollowTheStart,
        Self::KeepConnected,
    ];

    /// Its name in tables, such as `tips-first`.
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

/// How well one strategy does with one number of counters.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct StrategyRow {
    /// The way of playing.
    pub strategy: Strategy,
    /// The counters to place.
    pub counters: usize,
    /// The chance of placing them all.
    pub chance: Chance,
}

/// By strategy, then by size: the three largest that can be won, or the one that the options name.
pub fn strategies(
    puzzle: &Puzzle,
    method: Method,
    watch: &Watch,
) -> Result<Vec<StrategyRow>, Stopped> {
    let winnable =
        (1..=puzzle.most_counters()).filter(|&size| puzzle.with_counters(size).is_solvable());
    let mut sizes: Vec<usize> = match puzzle.options().counters {
        Some(only) => vec![only],
        None => winnable.rev().take(DEFAULT_SIZES).collect(),
    };
    sizes.reverse();
    let (Some(&fewest), Some(&most)) = (sizes.first(), sizes.last()) else {
        return Ok(Vec::new());
    };
    // Random play alone can be worked out group by group, for all the sizes at once.
    let by_groups = match method {
        Method::Fast => Some(random_chances(puzzle, fewest..=most, method, watch)?),
        Method::Dfs => None,
    };
    let mut rows = Vec::new();
    for strategy in Strategy::ALL {
        for &counters in &sizes {
            rows.push(StrategyRow { strategy, counters, chance: Chance::default() });
        }
    }
    let tips = puzzle.board().tips();
    let beside = puzzle.board().beside();
    Workers::new(|| ()).run(usize::MAX, rows.iter_mut(), |(), row| {
        let StrategyRow { strategy, counters, .. } = *row;
        row.chance = if let (Strategy::Random, Some(chances)) = (strategy, &by_groups) {
            chances[counters - fewest].clone()
        } else {
            let puzzle = puzzle.with_counters(counters);
            winning_chance(&Follower { puzzle, strategy, tips, beside: &beside }, method, watch)?
        };
        Ok(())
    })?;
    Ok(rows)
}

/// A player who follows one strategy.
struct Follower<'a> {
    puzzle: Puzzle,
    strategy: Strategy,
    tips: PointSet,
    beside: &'a [PointSet],
}

impl Follower<'_> {
    fn is_obeyed_by(&self, state: State, next: Move, winning: PointSet) -> bool {
        let (position, after) = (state.position, state.position.covering(next.to));
        match self.strategy {
            Strategy::Random => true,
            Strategy::FirstFromTip => {
                position.played > self.puzzle.opening().played || self.tips.contains(next.from)
            }
            Strategy::TipsFirst => self.tips.contains(next.to),
            Strategy::LookAhead => {
                after.played == self.puzzle.counters()
                    || self.puzzle.legal_moves(after).next().is_some()
            }
            Strategy::SpreadOut => (self.beside[next.to.index()] - position.empty).is_empty(),
            Strategy::KeepInner => {
                self.tips.contains(next.to) || (position.empty - self.tips).len() > 2
            }
            Strategy::FollowTheStart => state.previous_start == Some(next.to),
            Strategy::KeepConnected => winning.contains(next.to),
        }
    }
}

impl Player for Follower<'_> {
    fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    fn remembers_start(&self) -> bool {
        self.strategy == Strategy::FollowTheStart
    }

    fn shape(&self) -> Shape {
        let (shape, empty) = (self.puzzle.jump_shape(), self.puzzle.position().empty);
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

    fn choices(&self, state: State, next: &mut Vec<(Move, State)>) -> usize {
        let position = state.position;
        let winning = self.puzzle.winning_landings(position);
        let mut moves: Vec<Move> = self.puzzle.legal_moves(position).collect();
        if moves.iter().any(|&legal| self.is_obeyed_by(state, legal, winning)) {
            moves.retain(|&legal| self.is_obeyed_by(state, legal, winning));
        }
        next.extend(moves.iter().filter(|chosen| winning.contains(chosen.to)).map(|&chosen| {
            let previous_start = self.remembers_start().then_some(chosen.from);
            (chosen, State { previous_start, ..State::at(position.covering(chosen.to)) })
        }));
        moves.len()
    }
}
