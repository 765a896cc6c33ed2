//! The tree whose leaves are the sequences to be listed.
//!
//! Up to symmetry, a sequence is the first of its class exactly when each point that it names is
//! the first of its orbit under the symmetries that fix all the points named before it.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::watch::{MemoryReservation, Stopped, Watch};
use crate::board::{Point, PointSet, Shape, Symmetries};
use crate::rules::{Distinct, Move, Position, Puzzle};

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
    shape: Option<Shape>,
    stabilisers: FxHashMap<PointSet, Rc<Symmetries>>,
    memory: MemoryReservation<'w>,
}

impl<'w> Tree<'w> {
    pub fn new(puzzle: &Puzzle, goal: Goal, watch: &'w Watch) -> Self {
        let (puzzle, stabilisers) = (puzzle.clone(), FxHashMap::default());
        Self { puzzle, goal, watch, shape: None, stabilisers, memory: watch.reservation() }
    }

    pub fn root(&mut self) -> Result<Node, Stopped> {
        let wanted = self.puzzle.options().up_to_symmetry;
        let symmetries = wanted.then(|| self.fixing(PointSet::NONE)).transpose()?;
        Ok(self.node(self.puzzle.root(), symmetries))
    }

    #[inline]
    fn node(&self, position: Position, symmetries: Option<Rc<Symmetries>>) -> Node {
        let matter = |group: &Rc<Symmetries>| {
            !(self.puzzle.jumps().live(position.empty) - group.fixed).is_empty()
        };
        Node { position, symmetries: symmetries.filter(matter) }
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
                    && position.played > 0
                    && self.puzzle.jumps().live(position.empty).is_empty()
            }
        }
    }

    /// Replaces `moves` with those that lead on from a node, in listing order. For solutions the
    /// pruning is perfect: every one of them ends in a leaf.
    pub fn branches(&mut self, node: &Node, moves: &mut Vec<Move>) -> Result<(), Stopped> {
        let position = node.position;
        self.puzzle.distinct_moves(position, moves);
        let landings: PointSet = moves.iter().map(|next| next.to).collect();
        let promising = landings.filter(|to| match self.goal {
            Goal::Solutions => self.puzzle.has_room(position.covering(to)),
            Goal::DeadEnds => self.may_get_stuck(position.covering(to)),
        });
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

    /// Getting stuck takes a counter for each jump in any set of jumps that share no point.
    fn may_get_stuck(&self, position: Position) -> bool {
        let (mut rest, mut needed) = (position.empty, 0);
        let jumps = self.puzzle.jumps();
        let options = |point, rest| jumps.neighbours(point) & rest;
        while let Some(point) = jumps.live(rest).iter().min_by_key(|&it| options(it, rest).len()) {
            rest = rest.without(point) - options(point, rest).iter().take(1).collect();
            needed += 1;
        }
        position.played + needed < self.puzzle.counters()
    }
}

/// All the symmetries of a shape that move none of the `fixed` points.
pub fn exact_symmetries(
    shape: &Shape,
    fixed: PointSet,
    watch: &Watch,
) -> Result<Symmetries, Stopped> {
    let (mut steps, mut outcome) = (watch.step_counter(), watch.check());
    let group = shape.symmetries(fixed, &mut || {
        outcome = outcome.and_then(|()| steps.step());
        outcome.is_ok()
    });
    outcome.map(|()| group)
}
