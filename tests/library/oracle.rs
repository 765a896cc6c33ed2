//! The puzzle by brute force, straight from its lines. It shares no code with the program.

use std::collections::{BTreeSet, HashMap};

use num_bigint::BigUint;
use pentalpha::{Board, Distinct, Options, Point, Puzzle};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

pub type Move = (usize, usize);

/// A board on the points `0..size`, with options.
#[derive(Clone, Debug)]
pub struct Case {
    pub size: usize,
    pub lines: Vec<Vec<usize>>,
    pub jump: usize,
    pub counters: Option<usize>,
    pub start: Option<usize>,
    pub start_from: Option<usize>,
    pub placed: Vec<usize>,
    pub covered: Vec<usize>,
    pub leave: Vec<usize>,
    pub after: Vec<Move>,
    pub landings: bool,
    pub up_to_symmetry: bool,
}

/// `PROPTEST_CASES` overrides the number of cases for a longer run.
pub fn seeded(cases: u32) -> ProptestConfig {
    let cases = std::env::var("PROPTEST_CASES").map_or(cases, |it| it.parse().unwrap());
    let rng_seed = RngSeed::Fixed(5120);
    ProptestConfig {
        cases,
        rng_seed,
        failure_persistence: None,
        max_shrink_iters: 200,
        ..Default::default()
    }
}

/// Boards of random lines, often doubled by a mirror or a turn, with a random mix of options.
pub fn cases(sizes: std::ops::RangeInclusive<usize>) -> impl Strategy<Value = Case> {
    sizes.prop_flat_map(|size| {
        let line = prop::sample::subsequence((0..size).collect::<Vec<_>>(), 2..=size.min(4))
            .prop_shuffle();
        let sometimes = |range: std::ops::Range<usize>| prop::option::weighted(0.25, range);
        let board = (prop::collection::vec(line, size / 2..=size), 1..=2_usize, 0..3);
        let some = |most: usize| {
            prop::option::weighted(0.35, prop::collection::btree_set(0..size, 1..=most))
        };
        let roles = (sometimes(0..size), some(size / 2 + 1), some(3));
        let points = (sometimes(0..size), sometimes(0..size), roles, sometimes(0..1000));
        let options = (prop::option::of(1..size), any::<bool>(), any::<bool>());
        (board, points, options).prop_map(move |((mut lines, jump, doubling), points, options)| {
            let image = |point: usize| {
                if doubling == 1 { size - 1 - point } else { (point + size / 2) % size }
            };
            if doubling > 0 {
                lines.truncate(lines.len().div_ceil(2));
                lines.extend(
                    lines.clone().iter().map(|line| line.iter().map(|&it| image(it)).collect()),
                );
            }
            let unused: Vec<_> =
                (0..size).filter(|point| !lines.concat().contains(point)).collect();
            lines.extend(unused.into_iter().map(|point| vec![point]));
            let (
                (start, start_from, (placed, covered, leave), history),
                (counters, landings, up_to_symmetry),
            ) = (points, options);
            let is_free = |&it: &usize| Some(it) != start && Some(it) != start_from;
            let placed: Vec<_> = placed.into_iter().filter(is_free).collect();
            let mut covered: Vec<_> = covered.into_iter().flatten().filter(is_free).collect();
            covered.retain(|it| !placed.contains(it));
            covered.truncate(counters.unwrap_or(size));
            let mut leave: Vec<_> = leave.into_iter().flatten().collect();
            leave.retain(|it| Some(*it) != start && !placed.contains(it) && !covered.contains(it));
            let after = Vec::new();
            let mut case = Case {
                size,
                lines,
                jump,
                counters,
                start,
                start_from,
                placed,
                covered,
                leave,
                after,
                landings,
                up_to_symmetry,
            };
            let length = history.map_or(0, |choice| 1 + choice % 2).min(case.length());
            case.after = case.wander(length, history.unwrap_or(0));
            case
        })
    })
}

impl Case {
    pub fn board(&self) -> Board {
        Board::from_toml(&format!("jump = {}\nlines = {:?}", self.jump, self.lines)).unwrap()
    }

    pub fn puzzle(&self) -> Puzzle {
        let mut options = Options::default();
        let points = |indices: &[usize]| indices.iter().copied().map(point).collect();
        (options.counters, options.up_to_symmetry) = (self.counters, self.up_to_symmetry);
        (options.start, options.start_from) = (self.start.map(point), self.start_from.map(point));
        (options.placed, options.covered) = (points(&self.placed), points(&self.covered));
        (options.leave, options.after) = (points(&self.leave), moves(&self.after));
        options.distinct = if self.landings { Distinct::Landings } else { Distinct::Moves };
        Puzzle::new(self.board(), options).unwrap()
    }

    pub fn is_empty(&self, played: &[Move], point: usize) -> bool {
        !self.placed.contains(&point)
            && !self.covered.contains(&point)
            && played.iter().all(|it| it.1 != point)
    }

    fn jumps(&self) -> BTreeSet<Move> {
        let spans = self.lines.iter().flat_map(|line| line.windows(self.jump + 1));
        let jumps = spans.flat_map(|span| [(span[0], span[self.jump]), (span[self.jump], span[0])]);
        jumps.filter(|(_, to)| !self.leave.contains(to)).collect()
    }

    pub fn legal_moves(&self, played: &[Move]) -> Vec<Move> {
        let is_empty = |point| self.is_empty(played, point);
        let fits =
            |named: Option<usize>, point| !played.is_empty() || named.is_none_or(|it| it == point);
        let is_legal = |&(from, to): &Move| {
            is_empty(from) && is_empty(to) && fits(self.start_from, from) && fits(self.start, to)
        };
        self.jumps().into_iter().filter(is_legal).collect()
    }

    /// Up to `length` legal moves, picked by the digits of `choice`.
    pub fn wander(&self, length: usize, choice: usize) -> Vec<Move> {
        let mut played = Vec::new();
        for turn in 0..length {
            let legal = self.legal_moves(&played);
            played.extend(legal.get((choice / (turn + 1)) % legal.len().max(1)));
        }
        played
    }

    /// The sequences that go on from `played`, by the counters then down, remembering each position.
    pub fn counts_by_size(&self, played: &[Move]) -> Vec<BigUint> {
        let covered =
            (0..self.size).filter(|&it| !self.is_empty(played, it)).map(|it| 1_u64 << it).sum();
        let (jumps, mut counts) =
            (self.jumps(), vec![BigUint::ZERO; self.covered.len() + played.len()]);
        let mut layer = HashMap::<u64, BigUint>::from([(covered, 1_u8.into())]);
        while counts.len() <= self.size {
            let allowed = if counts.len() == self.covered.len() {
                self.legal_moves(&[])
            } else {
                jumps.iter().copied().collect()
            };
            counts.push(layer.values().sum());
            for (covered, ways) in std::mem::take(&mut layer) {
                let legal =
                    allowed.iter().filter(|(from, to)| covered & (1 << from | 1 << to) == 0);
                let mut landings: Vec<usize> = legal.map(|it| it.1).collect();
                if self.landings {
                    landings.sort_unstable();
                    landings.dedup();
                }
                landings
                    .into_iter()
                    .for_each(|to| *layer.entry(covered | 1 << to).or_default() += &ways);
            }
        }
        counts
    }

    pub fn counters(&self) -> usize {
        self.counters.unwrap_or_else(|| {
            let free = Self { start: None, start_from: None, covered: Vec::new(), ..self.clone() };
            free.counts_by_size(&[])
                .iter()
                .rposition(|count| *count != BigUint::ZERO)
                .unwrap()
                .max(1)
        })
    }

    /// The moves in a solution.
    pub fn length(&self) -> usize {
        self.counters().saturating_sub(self.covered.len())
    }

    pub fn can_win(&self, played: &[Move]) -> bool {
        self.counts_by_size(played)[self.counters()] != BigUint::ZERO
    }

    /// Every sequence from `--after` on, of any length up to `longest`, in listing order.
    pub fn sequences(&self, longest: usize) -> Vec<Vec<Move>> {
        let (mut found, mut open) = (Vec::new(), vec![self.after.clone()]);
        while let Some(played) = open.pop() {
            if played.len() < longest {
                open.extend(
                    self.legal_moves(&played)
                        .into_iter()
                        .rev()
                        .map(|next| [&played[..], &[next]].concat()),
                );
            }
            found.push(played);
        }
        found
    }

    /// Every renaming that takes lines to lines and keeps the options, out of all `size!`.
    fn symmetries(&self) -> Vec<Vec<usize>> {
        let mut maps = vec![Vec::new()];
        for _ in 0..self.size {
            let extend = |map: Vec<usize>| {
                let free: Vec<_> = (0..self.size).filter(|it| !map.contains(it)).collect();
                free.into_iter().map(move |image| [&map[..], &[image]].concat())
            };
            maps = maps.into_iter().flat_map(extend).collect();
        }
        let named =
            self.after.iter().flat_map(|it| [it.0, it.1]).chain(self.start).chain(self.start_from);
        maps.retain(|map| {
            let is_line = |line: &Vec<usize>| {
                let image: Vec<usize> = line.iter().map(|&it| map[it]).collect();
                self.lines.iter().any(|other| *other == image || other.iter().rev().eq(&image))
            };
            self.lines.iter().all(is_line)
                && named.clone().all(|point| map[point] == point)
                && [&self.placed, &self.covered, &self.leave]
                    .iter()
                    .all(|set| set.iter().all(|&point| set.contains(&map[point])))
        });
        maps
    }

    /// The points that tell a sequence from others.
    pub fn named(&self, played: &[Move]) -> Vec<usize> {
        played
            .iter()
            .flat_map(|&(from, to)| if self.landings { vec![to] } else { vec![from, to] })
            .collect()
    }

    /// What is [`named`](Self::named) in each solution or dead end, in order.
    pub fn listing(&self, dead_ends: bool) -> Vec<Vec<usize>> {
        self.listing_keeping(dead_ends, &[])
    }

    /// The same, where the symmetries must also keep this set of points.
    pub fn listing_keeping(&self, dead_ends: bool, kept: &[usize]) -> Vec<Vec<usize>> {
        let (counters, length) = (self.counters(), self.length());
        let is_wanted = |played: &&Vec<Move>| match dead_ends {
            true => (1..length).contains(&played.len()) && self.legal_moves(played).is_empty(),
            false => self.covered.len() + played.len() == counters,
        };
        let mut rows: BTreeSet<_> =
            self.sequences(length).iter().filter(is_wanted).map(|it| self.named(it)).collect();
        if self.up_to_symmetry {
            let mut maps = self.symmetries();
            maps.retain(|map| kept.iter().all(|&point| kept.contains(&map[point])));
            rows.retain(|row| {
                maps.iter().all(|map| row.iter().map(|&it| map[it]).ge(row.iter().copied()))
            });
        }
        rows.into_iter().collect()
    }
}

pub fn point(index: usize) -> Point {
    static POINTS: std::sync::LazyLock<Vec<Point>> =
        std::sync::LazyLock::new(|| Board::star(32, 2).unwrap().points().collect());
    POINTS[index]
}

pub fn moves(pairs: &[Move]) -> Vec<pentalpha::Move> {
    pairs.iter().map(|&(from, to)| pentalpha::Move { from: point(from), to: point(to) }).collect()
}

pub fn pairs(moves: &[pentalpha::Move]) -> Vec<Move> {
    moves.iter().map(|it| (it.from.index(), it.to.index())).collect()
}
