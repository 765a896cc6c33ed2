//! Listing by depth-first search, in constant memory.

use num_bigint::BigUint;

use super::rank::Leaves;
use super::tree::{Goal, Node, Tree};
use super::watch::{Pace, Stopped, Watch};
use super::ways::{Demand, Ways};
use crate::board::PointSet;
use crate::rules::{Move, Puzzle};

/// The same position comes up again and again, so each depth remembers the branches of this many.
const CACHE_BITS: u32 = 10;
/// Up to this many solutions are quicker to step over than to count.
const SHORT_SKIP: u64 = 2000;

/// A node on the current path.
struct Frame {
    node: Node,
    /// Where the node's branches are in the cache.
    slot: usize,
    /// The next branch to take.
    cursor: usize,
}

/// A place in the listing of a puzzle's solutions or dead ends.
pub struct Listing<'w> {
    tree: Tree<'w>,
    pace: Pace<'w>,
    frames: Vec<Frame>,
    moves: Vec<Move>,
    /// Branches by depth and position. A slot whose key is empty serves no other node.
    cache: Vec<(PointSet, Vec<Move>)>,
    is_started: bool,
}

impl<'w> Listing<'w> {
    /// Stands before the first sequence.
    pub fn new(puzzle: &Puzzle, goal: Goal, watch: &'w Watch) -> Self {
        Self {
            tree: Tree::new(puzzle, goal, watch),
            pace: watch.pace(),
            frames: Vec::new(),
            moves: puzzle.options().after.clone(),
            cache: Vec::new(),
            is_started: false,
        }
    }

    /// The current sequence.
    #[inline]
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// Goes to the next sequence, and says how many moves it shares with the one before.
    #[inline(always)]
    pub fn advance(&mut self) -> Result<Option<usize>, Stopped> {
        let mut shared = self.moves.len();
        if !self.is_started {
            (self.is_started, shared) = (true, 0);
            let root = self.tree.root()?;
            if self.tree.is_leaf(root.position) {
                return Ok(Some(0));
            }
            self.enter(root)?;
        }
        while let Some(frame) = self.frames.last_mut() {
            let Some(&next) = self.cache[frame.slot].1.get(frame.cursor) else {
                self.frames.pop();
                continue;
            };
            frame.cursor += 1;
            let position = frame.node.position;
            shared = shared.min(position.played);
            self.moves.truncate(position.played);
            self.moves.push(next);
            if self.tree.is_leaf(position.covering(next.to)) {
                return Ok(Some(shared));
            }
            let child = self.tree.child(&frame.node, next)?;
            self.enter(child)?;
        }
        Ok(None)
    }

    #[inline(always)]
    fn enter(&mut self, node: Node) -> Result<(), Stopped> {
        self.pace.step()?;
        let (empty, base) = (node.position.empty, self.frames.len() << CACHE_BITS);
        if self.cache.len() == base {
            self.cache.resize_with(base + (1 << CACHE_BITS), Default::default);
        }
        let slot = base + (empty.scrambled() >> (64 - CACHE_BITS)) as usize;
        let (key, branches) = &mut self.cache[slot];
        if *key != empty || node.symmetries.is_some() {
            self.tree.branches(&node, branches)?;
            *key = if node.symmetries.is_some() { PointSet::NONE } else { empty };
        }
        self.frames.push(Frame { node, slot, cursor: 0 });
        Ok(())
    }

    /// From before the first sequence, goes to the one after `skipped` others, if there is one.
    pub fn skip(&mut self, skipped: &BigUint) -> Result<bool, Stopped> {
        if let Ok(few @ ..=SHORT_SKIP) = u64::try_from(skipped) {
            for _ in 0..few {
                self.advance()?;
            }
            return Ok(self.advance()?.is_some());
        }
        self.advance()?;
        // The first sequences all lie low in the tree, so only as much is counted as must be.
        while let Some(Frame { node, .. }) = self.frames.pop() {
            let (puzzle, watch) = (self.tree.puzzle.clone(), self.tree.watch);
            let mut ways = Ways::for_total(&puzzle, node.position, watch);
            if Leaves::new(&mut ways).below(&mut self.tree, &node)? > *skipped {
                if !ways.has_table() {
                    ways = Ways::new(&puzzle, node.position, Demand::Paths(1), watch);
                }
                let path = Leaves::new(&mut ways).path(&mut self.tree, &node, skipped.clone())?;
                self.follow(node, &path)?;
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Descends from a node as if the search had just got to the end of `path`.
    fn follow(&mut self, mut node: Node, path: &[Move]) -> Result<(), Stopped> {
        self.moves.truncate(node.position.played);
        for &next in path {
            let child = self.tree.child(&node, next)?;
            self.enter(std::mem::replace(&mut node, child))?;
            if let Some(frame) = self.frames.last_mut() {
                let before = self.cache[frame.slot].1.iter().take_while(|&&it| it != next);
                frame.cursor = before.count() + 1;
            }
            self.moves.push(next);
        }
        Ok(())
    }
}
