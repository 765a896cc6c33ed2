//! Listing by depth-first search, in constant memory.
//!
//! The same position comes up again and again, so each depth remembers its branches. Near the
//! leaves a branch is a whole ending of several moves, which spares most steps of the search.

pub mod rank;
pub mod sample;
mod stuck;
pub mod tree;

use num_bigint::BigUint;

use self::rank::Leaves;
use self::tree::{Goal, Node, Tree};
use crate::board::PointSet;
use crate::limits::{StepCounter, Stopped, Watch};
use crate::rules::{Distinct, Move, Position, Puzzle};
use crate::search::count::SequenceCounts;

/// Each depth remembers two to this power of positions.
const CACHE_BITS: u32 = 10;
/// Endings are made as long as they can be with no more than this many from any position.
const MOST_ENDINGS: usize = 8192;
const LONGEST_ENDING: usize = 4;
/// Up to this many solutions are quicker to step over than to count.
const SHORT_SKIP: u64 = 2000;

/// A node on the current path.
struct Frame {
    node: Node,
    /// Where the node's branches are in the cache.
    slot: usize,
    /// Moves in each branch.
    stride: usize,
    /// Where the next branch begins.
    cursor: usize,
}

/// Sequences that differ only in their endings.
pub struct Siblings<'a> {
    pub head: &'a [Move],
    pub count: usize,
    /// All of one length, one after another.
    endings: &'a [Move],
}

/// A place in the listing of a puzzle's solutions or dead ends.
pub struct Listing<'w> {
    tree: Tree<'w>,
    steps: StepCounter<'w>,
    frames: Vec<Frame>,
    moves: Vec<Move>,
    /// Branches by depth and position. A slot whose key is empty serves no other node.
    cache: Vec<(PointSet, Vec<Move>)>,
    /// Counters that are down, and not by a move.
    covered: usize,
    ending_length: usize,
    is_started: bool,
}

impl<'w> Listing<'w> {
    /// Stands before the first sequence.
    pub fn new(puzzle: &Puzzle, goal: Goal, watch: &'w Watch) -> Self {
        let left_empty = puzzle.opening().empty.len().saturating_sub(puzzle.length());
        let jumps = puzzle.board().moves().count();
        let choices = |left: usize| jumps.min((left_empty + left) * (left_empty + left - 1));
        let is_few = |&length: &usize| {
            (1..=length).map(choices).fold(1, usize::saturating_mul) <= MOST_ENDINGS
        };
        Self {
            tree: Tree::new(puzzle, goal, watch),
            steps: watch.step_counter(),
            frames: Vec::new(),
            moves: puzzle.options().after.clone(),
            cache: Vec::new(),
            covered: puzzle.opening().played,
            ending_length: (1..=LONGEST_ENDING).take_while(is_few).count(),
            is_started: false,
        }
    }

    /// The current sequence.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// Goes to the next sequence, if there is one.
    pub fn advance(&mut self) -> Result<bool, Stopped> {
        if !std::mem::replace(&mut self.is_started, true) {
            let root = self.tree.root()?;
            if self.tree.is_leaf(root.position) {
                return Ok(true);
            }
            self.enter(root)?;
        }
        while let Some(frame) = self.frames.last_mut() {
            let Some(branch) = self.cache[frame.slot].1[frame.cursor..].get(..frame.stride) else {
                self.frames.pop();
                continue;
            };
            frame.cursor += frame.stride;
            self.moves.truncate(frame.node.position.played - self.covered);
            self.moves.extend_from_slice(branch);
            if self.tree.is_leaf(frame.node.position.after(branch)) {
                return Ok(true);
            }
            let child = self.tree.child(&frame.node, branch[0])?;
            self.enter(child)?;
        }
        Ok(false)
    }

    /// Takes the current sequence and as many as are at hand after it: at least 1, at most `most`.
    pub fn take_siblings(&mut self, most: usize) -> Siblings<'_> {
        match self.frames.last_mut() {
            Some(frame) if self.tree.goal == Goal::Solutions => {
                let rest = &self.cache[frame.slot].1[frame.cursor - frame.stride..];
                let taken = &rest[..rest.len().min(most.saturating_mul(frame.stride))];
                frame.cursor += taken.len() - frame.stride;
                let head = &self.moves[..frame.node.position.played - self.covered];
                Siblings { head, count: taken.len() / frame.stride, endings: taken }
            }
            _ => Siblings::only(&self.moves),
        }
    }

    fn enter(&mut self, node: Node) -> Result<(), Stopped> {
        let (empty, base) = (node.position.empty, self.frames.len() << CACHE_BITS);
        if self.cache.len() == base {
            self.cache.resize_with(base + (1 << CACHE_BITS), Default::default);
        }
        let left = self.tree.puzzle.counters().saturating_sub(node.position.played);
        let is_ending = self.tree.goal == Goal::Solutions && node.symmetries.is_none();
        let stride = if is_ending && left <= self.ending_length { left.max(1) } else { 1 };
        let slot = base + (empty.scrambled() >> (64 - CACHE_BITS)) as usize;
        let (key, branches) = &mut self.cache[slot];
        if *key != empty || node.symmetries.is_some() {
            branches.clear();
            add_paths(&mut self.tree, &node, stride, &mut Vec::new(), branches)?;
            *key = if node.symmetries.is_some() { PointSet::NONE } else { empty };
        }
        self.steps.add(1 + branches.len() / stride)?;
        self.frames.push(Frame { node, slot, stride, cursor: 0 });
        Ok(())
    }

    /// From before the first sequence, goes to the one after `skipped` others, if there is one.
    pub fn skip(&mut self, skipped: &BigUint) -> Result<bool, Stopped> {
        if let Ok(few @ ..=SHORT_SKIP) = u64::try_from(skipped) {
            for _ in 0..few {
                self.advance()?;
            }
            return self.advance();
        }
        self.advance()?;
        // The first sequences all lie low in the tree, so only as much is counted as must be.
        while let Some(Frame { node, .. }) = self.frames.pop() {
            let (puzzle, watch) = (self.tree.puzzle.clone(), self.tree.watch);
            if most_leaves(&puzzle, node.position) <= *skipped {
                continue;
            }
            let mut counts = SequenceCounts::new(&puzzle, node.position, watch);
            if Leaves::new(&mut counts).below(&mut self.tree, &node)? > *skipped {
                let path = Leaves::new(&mut counts).path(&mut self.tree, &node, skipped.clone())?;
                self.follow(node, &path)?;
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Descends from a node as if the search had just got to the end of `path`.
    fn follow(&mut self, mut node: Node, mut path: &[Move]) -> Result<(), Stopped> {
        self.moves.truncate(node.position.played - self.covered);
        self.moves.extend_from_slice(path);
        while let Some(&next) = path.first() {
            let child = self.tree.child(&node, next)?;
            self.enter(std::mem::replace(&mut node, child))?;
            let frame = self.frames.last_mut().expect("a frame was just entered");
            let branches = self.cache[frame.slot].1.chunks_exact(frame.stride);
            frame.cursor =
                frame.stride * (1 + branches.take_while(|it| !path.starts_with(it)).count());
            path = &path[frame.stride..];
        }
        Ok(())
    }
}

impl<'a> Siblings<'a> {
    pub fn only(moves: &'a [Move]) -> Self {
        Self { head: moves, count: 1, endings: &[] }
    }

    #[inline(always)]
    pub fn endings(&self) -> impl Iterator<Item = &'a [Move]> + use<'a> {
        let (endings, stride) = (self.endings, self.endings.len() / self.count);
        (0..self.count).map(move |index| &endings[index * stride..][..stride])
    }
}

/// A bound on the sequences that go on from a position: no later move has more choices than the next.
fn most_leaves(puzzle: &Puzzle, position: Position) -> BigUint {
    let (jumps, empty) = (puzzle.jumps(), position.empty);
    let choices: usize = match puzzle.options().distinct {
        Distinct::Moves => empty.iter().map(|to| (jumps.neighbours(to) & empty).len()).sum(),
        Distinct::Landings => jumps.landings(empty).len(),
    };
    BigUint::from(choices).pow(puzzle.counters().saturating_sub(position.played) as u32)
}

/// Appends every continuation of `path` from `node` that makes it `length` moves long.
fn add_paths(
    tree: &mut Tree,
    node: &Node,
    length: usize,
    path: &mut Vec<Move>,
    paths: &mut Vec<Move>,
) -> Result<(), Stopped> {
    let mut branches = Vec::new();
    tree.branches(node, &mut branches)?;
    for next in branches {
        path.push(next);
        if path.len() == length {
            paths.extend_from_slice(path);
        } else {
            let child = tree.child(node, next)?;
            add_paths(tree, &child, length, path, paths)?;
        }
        path.pop();
    }
    Ok(())
}
