//! The puzzle by brute force, straight from its lines. It shares no code with the program.

use std::collections::{BTreeSet, HashMap};

use num_bigint::BigUint;
use proptest::prelude::*;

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
    pub after: Vec<Move>,
    pub landings: bool,
    pub up_to_symmetry: bool,
}

/// Boards of random lines, often doubled by a mirror or a turn, with a random mix of options.
pub fn cases(sizes: std::ops::RangeInclusive<usize>) -> impl Strategy<Value = Case> {
    sizes.prop_flat_map(|size| {
        let line = prop::sample::subsequence((0..size).collect::<Vec<_>>(), 2..=size.min(4))
            .prop_shuffle();
        let sometimes = |range: std::ops::Range<usize>| prop::option::weighted(0.25, range);
        let board = (prop::collection::vec(line, size / 2..=size), 1..=2_usize, 0..3);
        let points =
            (sometimes(0..size), sometimes(0..size), sometimes(0..size), sometimes(0..1000));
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
            let ((start, start_from, placed, history), (counters, landings, up_to_symmetry)) =
                (points, options);
            let placed = placed
                .filter(|&it| Some(it) != start && Some(it) != start_from)
                .into_iter()
                .collect();
            let after = Vec::new();
            let mut case = Case {
                size,
                lines,
                jump,
                counters,
                start,
                start_from,
                placed,
                after,
                landings,
                up_to_symmetry,
            };
            let length = history.map_or(0, |choice| 1 + choice % 2).min(case.counters());
            case.after = case.wander(length, history.unwrap_or(0));
            case
        })
    })
}

impl Case {
    pub fn toml(&self) -> String {
        format!("jump = {}\nlines = {:?}", self.jump, self.lines)
    }

    pub fn flags(&self) -> String {
        let named =
            [("counters", self.counters), ("start", self.start), ("start-from", self.start_from)];
        let named = named.into_iter().chain([("placed", self.placed.first().copied())]);
        let mut flags: Vec<_> =
            named.filter_map(|(flag, value)| Some(format!("--{flag} {}", value?))).collect();
        flags.push(format!("--after '{}'", text(&self.after).join(" ")));
        flags.extend(self.landings.then(|| "--distinct landings".to_owned()));
        flags.extend(self.up_to_symmetry.then(|| "--up-to-symmetry".to_owned()));
        flags.join(" ")
    }

    fn jumps(&self) -> BTreeSet<Move> {
        let spans = self.lines.iter().flat_map(|line| line.windows(self.jump + 1));
        spans.flat_map(|span| [(span[0], span[self.jump]), (span[self.jump], span[0])]).collect()
    }

    pub fn legal_moves(&self, played: &[Move]) -> Vec<Move> {
        let is_empty =
            |point| !self.placed.contains(&point) && played.iter().all(|it| it.1 != point);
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

    /// The sequences that go on from `played`, by their whole length, remembering each position.
    pub fn counts_by_size(&self, played: &[Move]) -> Vec<BigUint> {
        let covered =
            self.placed.iter().chain(played.iter().map(|it| &it.1)).map(|it| 1_u64 << it).sum();
        let (jumps, mut counts) = (self.jumps(), vec![BigUint::ZERO; played.len()]);
        let mut layer = HashMap::<u64, BigUint>::from([(covered, 1_u8.into())]);
        while counts.len() <= self.size {
            let allowed = if counts.is_empty() {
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
            let free = Self { start: None, start_from: None, ..self.clone() };
            free.counts_by_size(&[])
                .iter()
                .rposition(|count| *count != BigUint::ZERO)
                .unwrap()
                .max(1)
        })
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
                && self.placed.iter().all(|&point| self.placed.contains(&map[point]))
        });
        maps
    }

    /// The cells of each row that `solve` must print, without its number or padding.
    pub fn listing(&self, dead_ends: bool) -> Vec<Vec<String>> {
        let counters = self.counters();
        let is_wanted = |played: &Vec<Move>| match dead_ends {
            true => (1..counters).contains(&played.len()) && self.legal_moves(played).is_empty(),
            false => played.len() == counters,
        };
        let named = |played: Vec<Move>| -> Vec<usize> {
            played
                .into_iter()
                .flat_map(|(from, to)| if self.landings { vec![to] } else { vec![from, to] })
                .collect()
        };
        let mut rows: BTreeSet<_> =
            self.sequences(counters).into_iter().filter(is_wanted).map(named).collect();
        if self.up_to_symmetry {
            let maps = self.symmetries();
            rows.retain(|row| {
                maps.iter().all(|map| row.iter().map(|&it| map[it]).ge(row.iter().copied()))
            });
        }
        let cell =
            |points: &[usize]| points.iter().map(usize::to_string).collect::<Vec<_>>().join("to");
        rows.iter()
            .map(|row| row.chunks(if self.landings { 1 } else { 2 }).map(cell).collect())
            .collect()
    }
}

pub fn text(moves: &[Move]) -> Vec<String> {
    moves.iter().map(|(from, to)| format!("{from}to{to}")).collect()
}
