//! The tree whose leaves are the sequences to be listed.
//!
//! Up to symmetry, a sequence is the first of its class exactly when each point that it names is
//! the first of its orbit under the symmetries that fix all the points named before it.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::stuck::Stuck;
use crate::board::{Point, PointSet, Shape, Symmetries};
use crate::limits::{MemoryReservation, Stopped, Watch};
use crate::rules::{Distinct, Move, Position, Puzzle};
use crate::search::count::sets::canon::exact_symmetries;

/// A generous guess at the heap bytes of one [`Symmetries`].
const SYMMETRIES_BYTES: usize = 1024;

/// Which sequences are wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    Solutions,
    /// Attempts that get stuck before every counter is placed.
    DeadEnds,
}

#[derive(Clone, Debug)]
pub struct Node {
    pub position: Position,
    /// The symmetries that fix everything named so far, if they move any point still in play.
    pub symmetries: Option<Rc<Symmetries>>,
}

pub struct Tree<'w> {
    pub puzzle: Puzzle,
    pub goal: Goal,
    pub watch: &'w Watch,
    stuck: Stuck<'w>,
    shape: Option<Shape>,
    stabilisers: FxHashMap<PointSet, Rc<Symmetries>>,
    memory: MemoryReservation<'w>,
}

impl<'w> Tree<'w> {
    pub fn new(puzzle: &Puzzle, goal: Goal, watch: &'w Watch) -> Self {
        let (puzzle, stabilisers) = (puzzle.clone(), FxHashMap::default());
        let stuck = Stuck::new(puzzle.jumps(), watch.step_counter());
        Self { puzzle, goal, watch, stuck, shape: None, stabilisers, memory: watch.reservation() }
    }

    pub fn root(&mut self) -> Result<Node, Stopped> {
        let wanted = self.puzzle.options().up_to_symmetry;
        let symmetries = wanted.then(|| self.fixing(PointSet::NONE)).transpose()?;
        Ok(self.node(self.puzzle.position(), symmetries))
    }

    #[inline]
    fn node(&self, position: Position, symmetries: Option<Rc<Symmetries>>) -> Node {
        let matter =
            |group: &Rc<Symmetries>| !(self.in_play(position.empty) - group.fixed).is_empty();
        Node { position, symmetries: symmetries.filter(matter) }
    }

    /// The points that later moves can name.
    pub fn in_play(&self, empty: PointSet) -> PointSet {
        let (jumps, landings) = (self.puzzle.jumps(), self.puzzle.jumps().landings(empty));
        match self.puzzle.options().distinct {
            Distinct::Moves => landings | jumps.around(landings) & empty,
            Distinct::Landings => landings,
        }
    }

    /// The puzzle's symmetries that move none of these points.
    pub fn fixing(&mut self, points: PointSet) -> Result<Rc<Symmetries>, Stopped> {
        if let Some(group) = self.stabilisers.get(&points) {
            return Ok(Rc::clone(group));
        }
        let shape = self.shape.get_or_insert_with(|| self.puzzle.shape());
        let group = Rc::new(exact_symmetries(shape, points, self.watch)?);
        self.memory.fit(&mut self.stabilisers, SYMMETRIES_BYTES)?;
        self.stabilisers.insert(points, Rc::clone(&group));
        Ok(group)
    }

    fn also_fixing(
        &mut self,
        group: &Rc<Symmetries>,
        point: Point,
    ) -> Result<Rc<Symmetries>, Stopped> {
        match group.fixed.contains(point) {
            true => Ok(Rc::clone(group)),
            false => self.fixing(group.fixed.with(point)),
        }
    }

    /// The symmetries that are left for the landing of a move, once its start has been named.
    fn after_start(
        &mut self,
        group: &Rc<Symmetries>,
        from: Point,
    ) -> Result<Rc<Symmetries>, Stopped> {
        match self.puzzle.options().distinct {
            Distinct::Moves => self.also_fixing(group, from),
            Distinct::Landings => Ok(Rc::clone(group)),
        }
    }

    #[inline(always)]
    pub fn child(&mut self, node: &Node, next: Move) -> Result<Node, Stopped> {
        let position = node.position.covering(next.to);
        let Some(group) = &node.symmetries else { return Ok(Node { position, symmetries: None }) };
        let group = self.after_start(group, next.from)?;
        let group = self.also_fixing(&group, next.to)?;
        Ok(self.node(position, Some(group)))
    }

    #[inline(always)]
    pub fn is_leaf(&self, position: Position) -> bool {
        match self.goal {
            Goal::Solutions => position.played == self.puzzle.counters(),
            Goal::DeadEnds => {
                position.played < self.puzzle.counters()
                    && position.played > self.puzzle.opening().played
                    && self.puzzle.jumps().landings(position.empty).is_empty()
            }
        }
    }

    /// Replaces `moves` with those that lead on from a node, in listing order. The pruning is
    /// perfect: every one of them ends in a leaf.
    pub fn branches(&mut self, node: &Node, moves: &mut Vec<Move>) -> Result<(), Stopped> {
        let position = node.position;
        self.puzzle.distinct_moves(position, moves);
        let mut promising = PointSet::NONE;
        for to in moves.iter().map(|next| next.to).collect::<PointSet>() {
            let after = position.covering(to);
            let leads_on = match self.goal {
                Goal::Solutions => self.puzzle.has_room(after),
                Goal::DeadEnds => {
                    self.stuck.within(after.empty, self.puzzle.counters() - after.played)?
                }
            };
            promising |= if leads_on { PointSet::only(to) } else { PointSet::NONE };
        }
        moves.retain(|next| promising.contains(next.to));
        let Some(group) = &node.symmetries else { return Ok(()) };
        let starts_are_named = self.puzzle.options().distinct == Distinct::Moves;
        for next in std::mem::take(moves) {
            if (!starts_are_named || group.leaders.contains(next.from))
                && self.after_start(group, next.from)?.leaders.contains(next.to)
            {
                moves.push(next);
            }
        }
        Ok(())
    }
}
