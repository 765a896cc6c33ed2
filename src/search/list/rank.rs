//! Counting the leaves below a node, and so walking straight to the n-th sequence.

use num_bigint::BigUint;
use rustc_hash::FxHashMap;

use super::tree::{Goal, Node, Tree};
use crate::board::{PointSet, Shape};
use crate::limits::{MemoryReservation, StepCounter, Stopped};
use crate::rules::{Distinct, Move};
use crate::search::count::SequenceCounts;
use crate::search::count::sets::canon::packed;

/// The heap bytes of a large count.
const COUNT_BYTES: usize = 64;
/// Counts that [`SequenceCounts`] can give again are kept only while there are fewer than this.
const REMEMBERED_COUNTS: usize = 1 << 14;
/// A sum over more symmetries than this is never made.
const LISTED_SYMMETRIES: u128 = 1024;

/// The numbers of leaves below the nodes of one tree.
pub struct Leaves<'a, 'w> {
    counts: &'a mut SequenceCounts<'w>,
    /// By empty points and the points that the node's symmetries fix.
    known: FxHashMap<(PointSet, PointSet), BigUint>,
    twins: Option<Vec<PointSet>>,
    memory: MemoryReservation<'w>,
    steps: StepCounter<'w>,
}

impl<'a, 'w> Leaves<'a, 'w> {
    pub fn new(counts: &'a mut SequenceCounts<'w>) -> Self {
        let (memory, steps) = (counts.watch().reservation(), counts.watch().step_counter());
        Self { counts, known: FxHashMap::default(), twins: None, memory, steps }
    }

    pub fn below(&mut self, tree: &mut Tree, node: &Node) -> Result<BigUint, Stopped> {
        self.steps.step()?;
        if tree.is_leaf(node.position) {
            return Ok(1_u8.into());
        }
        let key = self.key(tree, node);
        if let Some(known) = self.known.get(&key) {
            return Ok(known.clone());
        }
        let total = match self.by_formula(tree, node)? {
            Some(total) if self.known.len() >= REMEMBERED_COUNTS => return Ok(total),
            Some(total) => total,
            None => {
                let (mut branches, mut total) = (Vec::new(), BigUint::ZERO);
                tree.branches(node, &mut branches)?;
                for next in branches {
                    let child = tree.child(node, next)?;
                    total += self.below(tree, &child)?;
                }
                total
            }
        };
        self.memory.fit(&mut self.known, COUNT_BYTES)?;
        self.known.insert(key, total.clone());
        Ok(total)
    }

    /// Exchanging twins that the symmetries leave alone changes no count.
    fn key(&mut self, tree: &Tree, node: &Node) -> (PointSet, PointSet) {
        let (jumps, all) = (tree.puzzle.jumps(), tree.puzzle.board().all());
        let twins = self.twins.get_or_insert_with(|| Shape::of_jumps(jumps, all).twins());
        let fixed = node.symmetries.as_ref().map_or(PointSet::EVERY, |group| group.fixed);
        (packed(node.position.empty, twins.iter().map(|&class| class & fixed)), fixed)
    }

    /// The count, where it needs no look at the branches.
    fn by_formula(&mut self, tree: &mut Tree, node: &Node) -> Result<Option<BigUint>, Stopped> {
        let (puzzle, empty) = (&tree.puzzle, node.position.empty);
        if tree.goal == Goal::DeadEnds || !puzzle.is_free(node.position) {
            return Ok(None);
        }
        let Some(moves) = puzzle.counters().checked_sub(node.position.played) else {
            return Ok(None);
        };
        let room = match puzzle.options().distinct {
            // Of two points left in one group, a sequence may start from either or both.
            Distinct::Moves => puzzle.jumps().free_capacity(empty),
            Distinct::Landings => puzzle.jumps().capacity(empty),
        };
        match &node.symmetries {
            None => self.counts.count(empty, moves).map(Some),
            // A sequence that fills every group pins all their points, so the same symmetries fix
            // each sequence, and every class has the same size.
            Some(group) if moves >= room => {
                let fixing_all = tree.fixing(group.fixed | tree.in_play(empty))?;
                Ok(Some(self.counts.count(empty, moves)? * &fixing_all.order / &group.order))
            }
            Some(group) if has_few_symmetries(tree)? => {
                self.counts.count_classes(empty, moves, group).map(Some)
            }
            Some(_) => self.counts.expect_any_position().map(|()| None),
        }
    }

    /// The moves from a node to its leaf number `index`, from 0, which must exist.
    pub fn path(
        &mut self,
        tree: &mut Tree,
        from: &Node,
        mut index: BigUint,
    ) -> Result<Vec<Move>, Stopped> {
        self.steps.step()?;
        let (mut node, mut path, mut branches) = (from.clone(), Vec::new(), Vec::new());
        'descend: while !tree.is_leaf(node.position) {
            tree.branches(&node, &mut branches)?;
            if tree.goal == Goal::Solutions {
                self.counts.expect_branches(&tree.puzzle, node.position, 1)?;
            }
            for &next in &branches {
                let child = tree.child(&node, next)?;
                let leaves = self.below(tree, &child)?;
                if index < leaves {
                    path.push(next);
                    node = child;
                    continue 'descend;
                }
                index -= leaves;
            }
            unreachable!("a node has as many leaves as its branches together");
        }
        Ok(path)
    }
}

/// Whether classes are better counted by a sum over the symmetries than branch by branch. That is
/// so if the symmetries are few, and no more than the positions that differ under them.
fn has_few_symmetries(tree: &mut Tree) -> Result<bool, Stopped> {
    let positions = 1_u128 << tree.puzzle.position().empty.len();
    let order = u128::try_from(&tree.fixing(PointSet::NONE)?.order).unwrap_or(u128::MAX);
    Ok(order <= LISTED_SYMMETRIES && order <= positions / order)
}
