//! A guess at who stands better, from lines, pairs and captures.

use super::lines::Shape;
use super::state::State;
use crate::rules::Side;

/// What the pairs taken are worth, by their number. Each one counts for more than the last.
const PAIRS: [i32; 6] = [0, 70, 150, 260, 450, 900];

struct Worth {
    /// A window with two stones, and one with three.
    two: i32,
    three: i32,
    /// A line where one more stone makes a four that cannot be blocked.
    open_three: i32,
    open_pair: i32,
    /// The share of the next pair's worth that a threat to take it has.
    capture_percent: i32,
}

/// A shape is worth more to the side that can use it at once.
const TO_MOVE: Worth =
    Worth { two: 6, three: 35, open_three: 500, open_pair: 10, capture_percent: 70 };
const WAITING: Worth =
    Worth { two: 5, three: 22, open_three: 30, open_pair: 6, capture_percent: 30 };

/// Above zero if the `mover` stands better, where neither side can win at once.
pub fn evaluate(state: &State, mover: Side) -> i32 {
    strength(state, mover, &TO_MOVE) - strength(state, !mover, &WAITING)
}

fn strength(state: &State, side: Side, worth: &Worth) -> i32 {
    let line_worth = state.lines.with(side, Shape::Two).map(|(_, view)| {
        let [_, two, three, _] = view.windows();
        worth.two * two.count_ones() as i32
            + worth.three * three.count_ones() as i32
            + worth.open_three * i32::from(view.shared_gaps(three) != 0)
    });
    let pairs = usize::from(state.board.pairs(side)).min(PAIRS.len() - 2);
    let next_pair = PAIRS[pairs + 1] - PAIRS[pairs];
    line_worth.sum::<i32>()
        + PAIRS[pairs]
        + worth.open_pair * state.lines.count(side, Shape::OpenPair) as i32
        + next_pair * worth.capture_percent / 100 * i32::from(state.pairs_in_reach(side))
}
