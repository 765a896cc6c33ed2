//! Finding challenges: by seeded draws while those turn up new ones, and then by trying them all.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use rustc_hash::FxHashMap;

use super::bound::is_surely_rarer;
use super::classes::{Classes, Roles};
use super::cutoff::Cutoff;
use super::graded::{Graded, Level};
use super::set::whole_board;
use crate::board::{Board, Point, PointSet};
use crate::limits::{Cause, MemoryReservation, StepCounter, Stopped, Watch};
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
    choose_before(board, wanted, watch, Cutoff::new(None))
}

/// As [`choose`], but the search ends early enough for its finds to be written by the `cutoff`.
pub fn choose_before(
    board: &Board,
    wanted: Wanted,
    watch: &Watch,
    cutoff: Cutoff,
) -> Result<(Vec<Graded>, Option<Stopped>), Stopped> {
    let mut finds = Finds {
        wanted,
        odds: OddsTable::new(board.jumps(), watch),
        classes: Classes::new(board, watch)?,
        by_level: Default::default(),
        known: FxHashMap::default(),
        memory: watch.reservation(),
        steps: watch.step_counter(),
        watch,
        cutoff,
    };
    let stopped = finds.draw(board).and_then(|()| finds.try_all(board)).err();

    // One of each level in turn, so that a level that runs out leaves its share to the others.
    let mut chosen: Vec<_> =
        finds.by_level.into_iter().flat_map(|level| (0..).zip(level)).collect();
    chosen.sort_by_key(|&(turn, _)| turn);
    chosen.truncate(wanted.count);
    chosen.sort_by(|(_, (_, a)), (_, (_, b))| b.chance.cmp(&a.chance));
    let whole = whole_board(board);
    let graded = |(number, (_, (roles, odds)))| Graded::drawn(&whole, number, roles, odds);
    Ok(((1..).zip(chosen).map(graded).collect(), stopped))
}

/// What a draw is to the set.
enum Draw {
    /// It is new, and its level was short of its share.
    Needed,
    /// It belongs to no level that is short, but it may fill the share of one that runs out.
    Spare,
    Useless,
}

struct Finds<'a> {
    wanted: Wanted,
    odds: OddsTable<'a>,
    classes: Classes<'a>,
    by_level: [Vec<(Roles, Odds)>; 3],
    /// The representative of each find.
    known: FxHashMap<Roles, ()>,
    memory: MemoryReservation<'a>,
    steps: StepCounter<'a>,
    watch: &'a Watch,
    cutoff: Cutoff,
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

    /// The puzzle's level and odds. `None` if it is no challenge, or none of the kind that is wanted.
    fn grade(&mut self, roles: Roles) -> Result<Option<(Level, Odds)>, Stopped> {
        if !self.cutoff.leaves_time_for_rows(self.known.len().min(self.wanted.count)) {
            return Err(self.watch.stopped(Cause::Time));
        }
        let odds = self.odds.of(roles.free, roles.leave, roles.start.first())?;
        let Some(odds) = odds else { return Ok(None) };
        let Some(level) = Level::of(&odds.chance) else { return Ok(None) };
        let is_wanted = self.wanted.level.is_none_or(|only| only == level)
            && (!self.wanted.is_unique || odds.solutions == 1_u8.into());
        Ok(if is_wanted { Some((level, odds)) } else { None })
    }

    /// Keeps the challenge, unless it is like one that was kept before. Says whether it was kept.
    fn keep(&mut self, roles: Roles, level: Level, odds: Odds) -> Result<bool, Stopped> {
        self.memory.fit(&mut self.known, CHALLENGE_BYTES)?;
        if self.known.insert(self.classes.representative(roles)?, ()).is_some() {
            return Ok(false);
        }
        self.watch.add_sets(1);
        self.by_level[level as usize].push((roles, odds));
        Ok(true)
    }

    /// Keeps the puzzle if it may be of use, even beyond its level's share.
    fn offer(&mut self, roles: Roles) -> Result<(), Stopped> {
        if let Some((level, odds)) = self.grade(roles)?
            && self.by_level[level as usize].len() < self.wanted.count
        {
            self.keep(roles, level, odds)?;
        }
        Ok(())
    }

    /// Draws until every level has its share, or the draws stop adding to a level that is short.
    ///
    /// New easy challenges get rare long before the others do, so most draws for a large set are
    /// spare. They are needed only if some level stays short, and are graded only then.
    fn draw(&mut self, board: &Board) -> Result<(), Stopped> {
        let mut dice = Dice(ChaCha8Rng::seed_from_u64(self.wanted.seed));
        let mut spare = Vec::new();
        let mut spare_memory = self.watch.reservation();
        let mut misses = 0;
        while misses < PATIENCE && !self.are_enough() {
            let roles = dice.roles(board, self.wanted.is_unique, misses);
            misses += 1;
            match self.sort_out(board, roles)? {
                Draw::Needed => misses = 0,
                Draw::Spare if self.wanted.level.is_none() => {
                    spare_memory.grow(&mut spare, 1)?;
                    spare.push(roles);
                }
                Draw::Spare | Draw::Useless => {}
            }
        }
        if !self.are_enough() {
            for roles in spare {
                self.offer(roles)?;
            }
        }
        Ok(())
    }

    /// Keeps a draw if its level is short of its share.
    fn sort_out(&mut self, board: &Board, roles: Roles) -> Result<Draw, Stopped> {
        let hardest_short = Level::ALL.into_iter().rfind(|&level| self.is_short_of(level));
        if let Some(one_in) = hardest_short.and_then(Level::least_chance_one_in)
            && is_surely_rarer(board.jumps(), roles, one_in, &mut self.steps)?
        {
            return Ok(Draw::Spare);
        }
        let Some((level, odds)) = self.grade(roles)? else { return Ok(Draw::Useless) };
        if !self.is_short_of(level) {
            return Ok(Draw::Spare);
        }
        Ok(if self.keep(roles, level, odds)? { Draw::Needed } else { Draw::Useless })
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
