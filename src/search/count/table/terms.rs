//! What the series of a group is made of: for each first landing, the groups that it leaves.
//!
//! None of this depends on the width of the numbers, so it is compiled for each kind of processor.

use std::hint::black_box;
use std::ops::Range;

use super::scope::Scope;
use super::{Layer, Row};
use crate::board::PointSet;
use crate::search::count::sets::canon::Images;
use crate::search::count::sets::cuts::Cuts;
use crate::search::count::sets::layer::shard_of;
use crate::search::workers::for_each_processor;

const CACHE_LINE: usize = 64;

/// A series that is to be worked out.
pub struct Sum {
    pub group: PointSet,
    /// The groups that this representative stands for, unless leaves are merged.
    pub copies: Option<u64>,
    /// The entries that are wanted.
    pub window: Range<usize>,
    /// Its place among the [`Batch::terms`].
    pub terms: Range<usize>,
}

/// A first landing.
pub struct Term {
    /// The moves that make it.
    pub moves: u64,
    /// What it leaves among the [`Batch::parts`], the largest last.
    pub parts: Range<usize>,
}

/// A group that a landing leaves.
pub struct Part {
    /// The numbers of moves for which its series is needed.
    pub window: Range<usize>,
    pub source: Source,
}

pub enum Source {
    /// The series of this one of the [`Batch::keys`].
    Stored(usize),
    /// No more than one move is needed, and the group has this many.
    Short { group: PointSet, moves: u64 },
}

/// Several sums, whose series are fetched from memory together.
pub struct Batch {
    cuts: Cuts,
    pub sums: Vec<Sum>,
    pub terms: Vec<Term>,
    pub parts: Vec<Part>,
    /// The representatives whose series are needed, with their sizes.
    pub keys: Vec<(PointSet, usize)>,
}

impl Batch {
    pub fn new() -> Self {
        Self { cuts: Cuts::new(), sums: vec![], terms: vec![], parts: vec![], keys: vec![] }
    }

    pub fn clear(&mut self) {
        self.sums.clear();
        self.terms.clear();
        self.parts.clear();
        self.keys.clear();
    }

    /// Adds the sum for a representative.
    pub fn add_group(&mut self, scope: &Scope, images: &mut Images, group: PointSet) {
        add_group(self, scope, images, group);
    }

    /// Makes the only sum one of a single term, as if a move had just led to this position.
    pub fn set_position(
        &mut self,
        scope: &Scope,
        images: &Images,
        empty: PointSet,
        moves: Range<usize>,
    ) {
        self.clear();
        add_position(self, scope, images, empty, moves.end);
        if self.parts.iter().all(|part| !part.window.is_empty()) {
            self.terms.push(Term { moves: 1, parts: 0..self.parts.len() });
        } else {
            self.clear();
        }
        let window = moves.start + 1..moves.end + 1;
        self.sums.push(Sum { group: empty, copies: None, window, terms: 0..self.terms.len() });
    }

    /// Adds a group in which fewer than `end` moves are made.
    #[inline(always)]
    fn add_part(&mut self, scope: &Scope, images: &Images, group: PointSet, end: usize) {
        self.add_part_by(
            scope,
            group,
            end,
            #[inline(always)]
            || images.least(group),
        );
    }

    /// The same, where `representative` gives that of the group.
    #[inline(always)]
    fn add_part_by(
        &mut self,
        scope: &Scope,
        group: PointSet,
        end: usize,
        representative: impl FnOnce() -> PointSet,
    ) {
        let size = group.len();
        let window = scope.window_start(size)..size.min(end);
        let source = if window.end > 2 {
            self.keys.push((representative(), size));
            Source::Stored(self.keys.len() - 1)
        } else {
            Source::Short { group, moves: scope.moves_within(group) }
        };
        self.parts.push(Part { window, source });
    }

    /// The series of the keys.
    pub fn rows<'a>(&self, layers: &'a [Layer]) -> Vec<Row<'a>> {
        let row = |&(key, size): &(PointSet, usize)| {
            let block = &layers[size].blocks[shard_of(key)];
            let row = block.groups.get(key).expect("the first pass finds every group in scope");
            Row { size, bytes: &block.rows[row as usize * block.stride..] }
        };
        self.keys.iter().map(row).collect()
    }

    /// The same, brought into the cache. The slots, and then the rows, are touched in loops that do
    /// nothing else, so that the cache misses overlap.
    pub fn fetch<'a>(&self, layers: &'a [Layer]) -> Vec<Row<'a>> {
        let slot =
            |&(key, size): &(_, usize)| layers[size].blocks[shard_of(key)].groups.first_try(key);
        let slots: Vec<_> = self.keys.iter().map(slot).collect();
        black_box(slots.iter().fold(0, |sum, slot| sum ^ slot.0));
        let rows = self.rows(layers);
        let longest = layers.last().map_or(0, |layer| layer.row_bytes);
        for offset in (0..longest + CACHE_LINE).step_by(CACHE_LINE) {
            let bytes = rows.iter().map(|row| row.bytes[offset.min(layers[row.size].row_bytes)]);
            black_box(bytes.fold(0, |sum, byte| sum ^ byte));
        }
        rows
    }
}

for_each_processor! {
    fn add_position(batch: &mut Batch, scope: &Scope, images: &Images, empty: PointSet, end: usize) {
        for group in scope.jumps.groups(empty).filter(|group| group.len() > 1) {
            batch.add_part(scope, images, group, end);
        }
    }
}

for_each_processor! {
    fn add_group(batch: &mut Batch, scope: &Scope, images: &mut Images, group: PointSet) {
        let (window, first_term) = (scope.window(group), batch.terms.len());
        batch.cuts.find(&scope.jumps, group);
        images.load(group);
        let (mut leaves, end) = (images.leaves(), window.end - 1);
        let landings = scope.jumps.landings(group) - leaves;
        // Each leaf has one start, and alike leaves have the same part.
        while let Some((moves, rest)) = images.take_leaves(&mut leaves) {
            let first = batch.parts.len();
            batch.add_part_by(scope, rest, end, || rest);
            batch.terms.push(Term { moves, parts: first..first + 1 });
        }
        for to in landings - batch.cuts.cut_points() {
            let first = batch.parts.len();
            batch.add_part(scope, images, group.without(to), end);
            batch.terms.push(Term { moves: scope.moves_onto(to, group), parts: first..first + 1 });
        }
        let cutting = if scope.shortfall > 0 { landings & batch.cuts.cut_points() } else { PointSet::NONE };
        for to in cutting {
            let (mut largest, mut lesser, mut pieces) = (PointSet::NONE, PointSet::NONE, 0);
            for piece in batch.cuts.groups_without(to) {
                let is_larger = piece.len() > largest.len();
                let smaller = if is_larger { largest } else { piece };
                largest = if is_larger { piece } else { largest };
                // A single point allows no move.
                lesser |= if smaller.len() > 1 { smaller } else { PointSet::NONE };
                pieces += 1;
            }
            // Each piece after the first adds one to the shortfall.
            if pieces <= scope.shortfall + 1 {
                let first = batch.parts.len();
                if pieces > 2 {
                    for piece in scope.jumps.groups(lesser) {
                        batch.add_part(scope, images, piece, end);
                    }
                } else if !lesser.is_empty() {
                    batch.add_part(scope, images, lesser, end);
                }
                batch.add_part(scope, images, largest, end);
                let parts = first..batch.parts.len();
                batch.terms.push(Term { moves: scope.moves_onto(to, group), parts });
            }
        }
        let (copies, terms) = (images.class_size(), first_term..batch.terms.len());
        batch.sums.push(Sum { group, copies, window, terms });
    }
}
