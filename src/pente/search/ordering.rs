//! Which moves to try first. In a proof this affects only speed, and which of equal moves is shown.

use super::lines::{Line, Shape};
use super::state::State;
use crate::rules::{Point, PointSet, Side};

/// What a stone is worth on a line, by what it makes there (or keeps the enemy from making).
struct Weights {
    open_two: u16,
    three: u16,
    open_three: u16,
    four: u16,
    open_four: u16,
    /// By the pairs that the capturing side still needs: 1, 2, more.
    capture: [u16; 3],
    flank: [u16; 3],
}

/// The attacker's weights for making shapes and for blocking them.
static ATTACKING: [Weights; 2] = [
    Weights {
        open_two: 0,
        three: 4,
        open_three: 16,
        four: 24,
        open_four: 200,
        capture: [400, 60, 30],
        flank: [40, 16, 6],
    },
    Weights {
        open_two: 0,
        three: 1,
        open_three: 4,
        four: 4,
        open_four: 30,
        capture: [400, 20, 8],
        flank: [6, 3, 1],
    },
];

/// The least score of an attacker's move that may threaten something: it makes three in a window.
pub const LEAST_THREAT: u16 = ATTACKING[0].three;

/// The defender's, tuned for the fewest positions searched in real games. Its own threats count
/// most, because each answer to one uses up a move of the attacker.
static DEFENDING: [Weights; 2] = [
    Weights {
        open_two: 12,
        three: 18,
        open_three: 36,
        four: 265,
        open_four: 400,
        capture: [400, 133, 40],
        flank: [100, 12, 6],
    },
    Weights {
        open_two: 1,
        three: 1,
        open_three: 7,
        four: 16,
        open_four: 36,
        capture: [400, 60, 24],
        flank: [30, 12, 4],
    },
];

/// For a player who is after no win of a set length.
static PLAYING: [Weights; 2] = [
    Weights {
        open_two: 4,
        three: 8,
        open_three: 24,
        four: 50,
        open_four: 1000,
        capture: [1000, 150, 90],
        flank: [60, 20, 12],
    },
    Weights {
        open_two: 2,
        three: 5,
        open_three: 16,
        four: 60,
        open_four: 120,
        capture: [1000, 120, 70],
        flank: [12, 6, 3],
    },
];

/// A score for every point, for one side's move.
pub struct Ranking {
    scores: [u16; Point::INDICES],
    scored: PointSet,
}

impl Ranking {
    pub fn new() -> Self {
        Self { scores: [0; Point::INDICES], scored: PointSet::EMPTY }
    }

    /// Scores the moves of `mover`, when the attacker has `moves` left.
    pub fn score(&mut self, state: &State, mover: Side, attacker: Side, moves: u8) {
        let [making, blocking] = if mover == attacker { &ATTACKING } else { &DEFENDING };
        // With two moves left, a two can no longer become a five.
        let least = if moves <= 2 { Shape::Three } else { Shape::Two };
        self.score_side(state, mover, least, making);
        self.score_side(state, !mover, least, blocking);
        // Lone stones take long to go through, which only a deep search repays.
        if moves >= 4 && mover != attacker {
            self.score_lone_stones(state, mover, making.open_two);
            self.score_lone_stones(state, !mover, blocking.open_two);
        }
    }

    /// The scores of a player's moves.
    pub fn for_play(state: &State, mover: Side) -> Self {
        let mut ranking = Self::new();
        for (side, weights) in [mover, !mover].into_iter().zip(&PLAYING) {
            ranking.score_side(state, side, Shape::Two, weights);
            ranking.score_lone_stones(state, side, weights.open_two);
        }
        ranking
    }

    fn score_lone_stones(&mut self, state: &State, side: Side, weight: u16) {
        for line in Line::all() {
            let view = state.lines.view(side, line);
            if view.own != 0 {
                self.raise(line, view.shared_gaps(view.windows()[0]), weight);
            }
        }
    }

    fn score_side(&mut self, state: &State, side: Side, least: Shape, weights: &Weights) {
        for (line, view) in state.lines.with(side, least) {
            let [_, two, three, _] = view.windows();
            if three == 0 {
                self.raise(line, view.gaps(two), weights.three);
                self.raise(line, view.shared_gaps(two), weights.open_three);
            } else {
                self.raise(line, view.gaps(three), weights.four);
                self.raise(line, view.shared_gaps(three), weights.open_four);
            }
        }
        let urgency = usize::from(state.pairs_needed(side).clamp(1, 3)) - 1;
        for (line, view) in state.lines.with(side, Shape::Capture) {
            self.raise(line, view.capturing_points(), weights.capture[urgency]);
        }
        for (line, view) in state.lines.with(side, Shape::OpenPair) {
            self.raise(line, view.flanks(), weights.flank[urgency]);
        }
    }

    #[inline]
    fn raise(&mut self, line: Line, mask: u32, weight: u16) {
        for point in line.points(mask) {
            self.scores[point.index()] += weight;
            self.scored.insert(point);
        }
    }

    pub fn of(&self, point: Point) -> u16 {
        self.scores[point.index()]
    }

    /// The best of some moves.
    pub fn best(&self, among: PointSet) -> Option<Point> {
        let best = (among & self.scored).iter().max_by_key(|&point| self.of(point));
        best.or_else(|| among.first())
    }
}
