//! Zones: where extra stones of the losing side could upset a proof.
//!
//! A proof that a side fails rests on conditions, each of the form "that side does not also have
//! stones on all of these `k` points". Tier `k` of the zone holds the points of the conditions
//! of size `k`. One extra stone outside tier 1 breaks no condition, so the proof still stands.
//!
//! Extra stones of the losing side can change a proof in four ways, and the zone covers each:
//!
//! | extra stones could | the zone holds |
//! |---|---|
//! | occupy a point that the winner plays | that point, in tier 1 |
//! | be captured by the winner's move, freeing other points | the vacant points of that bracket, in tier 1 or 2 |
//! | give the loser a new capture | the ends of the winner's open pairs whenever the loser moves, in tier 1 |
//! | give the loser a five | the gaps of each window of five points with `c` of its stones and no others, in tier `4 - c` |
//!
//! The zone of a position holds these points and the zones of the moves that were searched. It also
//! holds the zone of the pass, moved down a tier, since the real move is itself an extra stone.

use super::lines::Line;
use super::state::State;
use crate::rules::{Point, PointSet, Side};

/// Four extra stones make a four anywhere, so no condition is larger.
const TIERS: usize = 4;

/// The zone that a search is asked for: if `side` fails, the first so many tiers.
#[derive(Clone, Copy)]
pub struct ZoneRequest {
    side: Side,
    tiers: u8,
}

impl ZoneRequest {
    pub const NOTHING: Self = Self { side: Side::White, tiers: 0 };

    /// The tiers wanted if `side` fails.
    pub fn tiers(self, side: Side) -> usize {
        if side == self.side { self.tiers.into() } else { 0 }
    }

    pub fn covers(self, side: Side) -> bool {
        self.tiers(side) > 0
    }

    /// The same, but asking nothing if `side` fails.
    pub fn except(self, side: Side) -> Self {
        if self.side == side { Self::NOTHING } else { self }
    }

    /// What to ask of the search in which `side` passes: its real move is one more extra stone.
    pub fn after_pass(self, side: Side) -> Self {
        Self { side, tiers: (self.tiers(side) + 1).min(TIERS) as u8 }
    }
}

#[derive(Clone, Default)]
pub struct Zone {
    tiers: [PointSet; TIERS],
}

impl Zone {
    /// Where so many extra `stones` could matter.
    pub fn first_tiers(&self, stones: usize) -> PointSet {
        self.tiers.iter().take(stones).fold(PointSet::EMPTY, |all, &tier| all | tier)
    }

    pub fn add_point(&mut self, point: Point) {
        self.tiers[0].insert(point);
    }

    pub fn add_points(&mut self, points: PointSet) {
        self.tiers[0] |= points;
    }

    pub fn add(&mut self, other: &Self) {
        self.tiers.iter_mut().zip(other.tiers).for_each(|(ours, theirs)| *ours |= theirs);
    }

    /// Adds the zone of a pass. The real move may fill one point of any larger condition.
    pub fn add_pass(&mut self, pass: &Self) {
        for (tier, points) in pass.tiers.into_iter().enumerate() {
            self.tiers[tier.saturating_sub(1)] |= points;
        }
    }

    /// Adds what would let `loser` complete a row with its next move.
    pub fn add_rows(&mut self, state: &State, loser: Side, wanted: ZoneRequest) {
        for tier in 0..wanted.tiers(loser) {
            self.tiers[tier] |= state.gaps(loser, 3 - tier);
        }
    }

    /// Adds what would let `loser` win by captures with its next move.
    pub fn add_last_captures(&mut self, state: &State, loser: Side, wanted: ZoneRequest) {
        // Each extra stone brings at most one more pair within reach of any one move.
        let lacking = state.pairs_needed(loser).saturating_sub(state.pairs_in_reach(loser)).max(1);
        if usize::from(lacking) <= wanted.tiers(loser) || wanted.tiers(loser) == TIERS {
            self.tiers[usize::from(lacking).min(TIERS) - 1] |= state.flanks(loser);
        }
    }

    /// Adds what would block a move of `winner`, or make it capture more than it does.
    pub fn add_move(&mut self, state: &State, winner: Side, point: Point) {
        self.add_point(point);
        for (line, bit) in Line::through(point) {
            let view = state.lines.view(winner, line);
            for (between, end) in [(bit << 1 | bit << 2, bit << 3), (bit >> 1 | bit >> 2, bit >> 3)]
            {
                let missing = between & view.vacant;
                if end & view.own != 0 && between & view.own == 0 {
                    let tier = usize::from(missing == between);
                    line.points(missing).for_each(|point| self.tiers[tier].insert(point));
                }
            }
        }
    }
}
