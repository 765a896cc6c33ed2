//! Counting the leaves below a node, and so walking straight to the n-th sequence.

use num_bigint::BigUint;
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use rustc_hash::FxHashMap;

use super::canon::packed;
use super::tree::{Goal, Node, Tree};
use super::watch::{MemoryReservation, StepCounter, Stopped, Watch};
use super::ways::{Demand, Ways};
use crate::board::{PointSet, Shape};
use crate::rules::{Move, Puzzle};

/// The heap bytes of a large count.
const COUNT_BYTES: usize = 64;
/// Counts that [`Ways`] can give again are kept only while there are fewer than this.
const REMEMBERED_COUNTS: usize = 1 << 14;

/// The numbers of leaves below the nodes of one tree.
pub struct Leaves<'a, 'w> {
    ways: &'a mut Ways<'w>,
    /// By empty points and the points that the node's symmetries fix.
    known: FxHashMap<(PointSet, PointSet), BigUint>,
    twins: Option<Vec<PointSet>>,
    memory: MemoryReservation<'w>,
    steps: StepCounter<'w>,
}

impl<'a, 'w> Leaves<'a, 'w> {
    pub fn new(ways: &'a mut Ways<'w>) -> Self {
        let (memory, steps) = (ways.watch().reservation(), ways.watch().step_counter());
        Self { ways, known: FxHashMap::default(), twins: None, memory, steps }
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
        let board = tree.puzzle.board();
        let twins =
            self.twins.get_or_insert_with(|| Shape::of_jumps(board.jumps(), board.all()).twins());
        let fixed = node.symmetries.as_ref().map_or(PointSet::EVERY, |group| group.fixed);
        (packed(node.position.empty, twins.iter().map(|&class| class & fixed)), fixed)
    }

    /// The count, where it needs no look at the branches.
    fn by_formula(&mut self, tree: &mut Tree, node: &Node) -> Result<Option<BigUint>, Stopped> {
        let (puzzle, empty) = (&tree.puzzle, node.position.empty);
        if tree.goal == Goal::DeadEnds || !puzzle.is_free(node.position) {
            return Ok(None);
        }
        let moves = puzzle.counters() - node.position.played;
        match &node.symmetries {
            None => self.ways.count(empty, moves).map(Some),
            // A sequence that fills every group pins all their points, so the same symmetries fix
            // each sequence, and every class has the same size.
            Some(group) if moves >= puzzle.jumps().capacity(empty) => {
                let fixing_all = tree.fixing(group.fixed | puzzle.jumps().live(empty))?;
                Ok(Some(self.ways.count(empty, moves)? * &fixing_all.order / &group.order))
            }
            Some(_) => Ok(None),
        }
    }

    /// The moves from a node to its leaf number `index`, from 0, which must exist.
    pub fn path(
        &mut self,
        tree: &mut Tree,
        from: &Node,
        mut index: BigUint,
    ) -> Result<Vec<Move>, Stopped> {
        let (mut node, mut path, mut branches) = (from.clone(), Vec::new(), Vec::new());
        'descend: while !tree.is_leaf(node.position) {
            tree.branches(&node, &mut branches)?;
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

/// Draws sequences uniformly and independently. A seed gives the same draws everywhere.
pub struct Sampler<'a, 'w> {
    tree: Tree<'w>,
    root: Node,
    leaves: Leaves<'a, 'w>,
    total: BigUint,
    random: ChaCha8Rng,
}

impl<'w> Ways<'w> {
    /// For a [`Sampler`] that will draw this many times.
    pub fn for_draws(puzzle: &Puzzle, draws: u64, watch: &'w Watch) -> Self {
        Self::new(
            puzzle,
            puzzle.root(),
            Demand::Paths(draws.try_into().unwrap_or(usize::MAX)),
            watch,
        )
    }
}

impl<'a, 'w> Sampler<'a, 'w> {
    pub fn new(
        puzzle: &Puzzle,
        goal: Goal,
        seed: u64,
        ways: &'a mut Ways<'w>,
    ) -> Result<Self, Stopped> {
        let mut tree = Tree::new(puzzle, goal, ways.watch());
        let (root, mut leaves) = (tree.root()?, Leaves::new(ways));
        let total = leaves.below(&mut tree, &root)?;
        Ok(Self { tree, root, leaves, total, random: ChaCha8Rng::seed_from_u64(seed) })
    }

    /// A sequence with its number in the listing, from 1; `None` if there are none at all.
    pub fn draw(&mut self) -> Result<Option<(BigUint, Vec<Move>)>, Stopped> {
        if self.total == BigUint::ZERO {
            return Ok(None);
        }
        let index = self.uniform_index();
        let path = self.leaves.path(&mut self.tree, &self.root, index.clone())?;
        Ok(Some((index + 1_u8, [self.tree.puzzle.options().after.clone(), path].concat())))
    }

    /// Draws again when the number is too large; a remainder would favour the small ones.
    fn uniform_index(&mut self) -> BigUint {
        let bits = self.total.bits();
        let mut bytes = vec![0; bits.div_ceil(8) as usize];
        loop {
            self.random.fill_bytes(&mut bytes);
            let index = BigUint::from_bytes_le(&bytes) >> (bytes.len() as u64 * 8 - bits);
            if index < self.total {
                return index;
            }
        }
    }
}
