//! Finding challenges: by seeded draws while those turn up new ones, and then by trying them all.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use rustc_hash::FxHashMap;

use super::classes::{Classes, Roles};
use super::graded::{Graded, Level};
use super::set::whole_board;
use crate::board::{Board, Point, PointSet};
use crate::limits::{MemoryReservation, Stopped, Watch};
use crate::search::{Odds, OddsTable};

/// The free points of a draw. More would make its chance slow to find on a dense board.
const MOST_DRAWN: usize = 12;
/// Draws in a row that may add nothing.
const PATIENCE: usize = 400;
/// Puzzles that are tried for a level that is short of its share, when others could fill the set.
const TRIES_FOR_BALANCE: usize = 200_000;
/// The bytes that a challenge takes by the time it is written.
const CHALLENGE_BYTES: usize = 1024;

#[derive(Clone, Copy)]
pub struct Wanted {
    pub count: usize,
    pub seed: u64,
    /// By default, equal shares of all three.
    pub level: Option<Level>,
    pub is_unique: bool,
}

/// The challenges, easiest first, and what stopped the search. If nothing did and they are fewer
/// than wanted, there are no others. The watch counts each find as a set.
pub fn choose(
    board: &Board,
    wanted: Wanted,
    watch: &Watch,
) -> Result<(Vec<Graded>, Option<Stopped>), Stopped> {
    let mut finds = Finds {
        wanted,
        odds: OddsTable::new(board.jumps(), watch),
        classes: Classes::new(board, watch)?,
        by_level: Default::default(),
        known: FxHashMap::default(),
        memory: watch.reservation(),
        watch,
    };
    let stopped = finds.draw(board).and_then(|()| finds.try_all(board)).err();

    // One of each level in turn, so that a level that runs out leaves its share to the others.
    let mut chosen: Vec<_> = finds.by_level.into_iter().flat_map(|it| (0..).zip(it)).collect();
    chosen.sort_by_key(|&(turn, _)| turn);
    chosen.truncate(wanted.count);
    chosen.sort_by(|(_, (_, a)), (_, (_, b))| b.chance.cmp(&a.chance));
    let whole = whole_board(board);
    let graded = |(number, (_, (roles, odds)))| Graded::drawn(&whole, number, roles, odds);
    Ok(((1..).zip(chosen).map(graded).collect(), stopped))
}

struct Finds<'a> {
    wanted: Wanted,
    odds: OddsTable<'a>,
    classes: Classes<'a>,
    by_level: [Vec<(Roles, Odds)>; 3],
    /// The representative of each find.
    known: FxHashMap<Roles, ()>,
    memory: MemoryReservation<'a>,
    watch: &'a Watch,
}

impl Finds<'_> {
    fn is_short_of(&self, level: Level) -> bool {
        let share = match self.wanted.level {
            None => (self.wanted.count + 2 - level as usize) / 3,
            Some(only) if only == level => self.wanted.count,
            Some(_) => 0,
        };
        self.by_level[level as usize].len() < share
    }

    fn are_enough(&self) -> bool {
        !Level::ALL.into_iter().any(|level| self.is_short_of(level))
    }

    /// Keeps the puzzle if it may be of use, and says whether its level needed it.
    fn offer(&mut self, roles: Roles) -> Result<bool, Stopped> {
        let Wanted { count, level: only, is_unique, .. } = self.wanted;
        let odds = self
            .odds
            .of(roles.free, roles.leave, roles.start.first())?
            .filter(|it| !is_unique || it.solutions == 1_u8.into());
        let Some(odds) = odds else { return Ok(false) };
        let level = Level::of(&odds.chance).filter(|&level| {
            only.is_none_or(|only| only == level) && self.by_level[level as usize].len() < count
        });
        let Some(level) = level else { return Ok(false) };
        self.memory.fit(&mut self.known, CHALLENGE_BYTES)?;
        if self.known.insert(self.classes.representative(roles)?, ()).is_some() {
            return Ok(false);
        }
        let is_needed = self.is_short_of(level);
        self.watch.add_sets(1);
        self.by_level[level as usize].push((roles, odds));
        Ok(is_needed)
    }

    fn draw(&mut self, board: &Board) -> Result<(), Stopped> {
        let (mut dice, mut misses) = (Dice(ChaCha8Rng::seed_from_u64(self.wanted.seed)), 0);
        while misses < PATIENCE && !self.are_enough() {
            let is_needed = self.offer(dice.roles(board, self.wanted.is_unique, misses))?;
            misses = if is_needed { 0 } else { misses + 1 };
        }
        Ok(())
    }

    /// Goes through every class of free points, the smallest first, until there are enough finds.
    fn try_all(&mut self, board: &Board) -> Result<(), Stopped> {
        let watch = self.watch;
        let (mut sets, mut tries) = ((vec![PointSet::NONE], watch.reservation()), 0);
        let at_most_one_of = |set: PointSet| set.iter().map(PointSet::only).chain([PointSet::NONE]);
        while !sets.0.is_empty() {
            let (mut known, mut larger) = (FxHashMap::default(), (Vec::new(), watch.reservation()));
            for grown in sets
                .0
                .iter()
                .flat_map(|&set| (board.all() - set).iter().map(move |it| set.with(it)))
            {
                if self.are_enough()
                    || tries > TRIES_FOR_BALANCE && self.known.len() >= self.wanted.count
                {
                    return Ok(());
                }
                let Roles { free, .. } =
                    self.classes.representative(Roles { free: grown, ..Roles::default() })?;
                larger.1.fit(&mut known, size_of::<PointSet>())?;
                if known.insert(free, ()).is_none() {
                    larger.0.push(free);
                    for leave in at_most_one_of(free) {
                        for start in at_most_one_of(free - leave) {
                            self.offer(Roles { free, leave, start })?;
                            tries += 1;
                        }
                    }
                }
            }
            sets = larger;
        }
        Ok(())
    }
}

struct Dice(ChaCha8Rng);

impl Dice {
    fn below(&mut self, bound: usize) -> usize {
        (self.0.next_u64() % bound.max(1) as u64) as usize
    }

    fn point(&mut self, set: PointSet) -> Option<Point> {
        set.iter().nth(self.below(set.len()))
    }

    /// Free points that hang together, though less so the more draws have been `misses`.
    fn roles(&mut self, board: &Board, is_unique: bool, misses: usize) -> Roles {
        let jumps = board.jumps();
        // Chains make the hardest puzzles, and nearly all of those with one solution.
        let is_chain = is_unique || self.below(2) == 0;
        let (mut free, mut last) = (PointSet::NONE, PointSet::NONE);
        for _ in 0..3 + self.below(board.size().min(MOST_DRAWN).saturating_sub(2)) {
            let (rest, linked) = (board.all() - free, jumps.around(free) - free);
            let choices = if linked.is_empty() || self.below(2 * PATIENCE) < misses {
                rest
            } else if is_chain {
                linked - jumps.around(free - last)
            } else {
                linked
            };
            last = self.point(choices).into_iter().collect();
            free |= last;
        }
        let free = jumps.live(free);
        let leave = self.point(free).into_iter().filter(|_| self.below(3) > 0).collect();
        let start = self.point(free - leave).into_iter().filter(|_| self.below(2) > 0).collect();
        Roles { free, leave, start }
    }
}
