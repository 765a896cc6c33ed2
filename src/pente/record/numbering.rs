//! Move numbers, which tell a game that goes on from one that begins, and show a missing move.

use super::Span;

/// Whether `number` can label the move after so many `stones`, counting turns or stones.
pub fn labels(number: usize, stones: usize) -> bool {
    number == stones / 2 + 1 || number == stones + 1
}

/// A move number, after so many stones.
pub struct Label {
    pub number: usize,
    pub stones: usize,
    pub span: Span,
}

/// The move numbers of the game so far.
#[derive(Default)]
pub struct Numbering {
    pub seen: Vec<Label>,
    /// The last number still waits for its move.
    pub is_pending: bool,
}

impl Numbering {
    pub fn is_in_use(&self) -> bool {
        !self.seen.is_empty()
    }

    /// Whether a number after so many `stones` follows on from the last.
    pub fn continues(&self, number: usize, stones: usize) -> bool {
        let follows = self.seen.last().is_none_or(|last| number.wrapping_sub(last.number) <= 1);
        // One number alone may be that of a game in a list, which seldom fits its place.
        let fits = |it: &Label| labels(it.number, it.stones);
        let is_credible =
            self.seen.len() > 1 || labels(number, stones) && self.seen.iter().all(fits);
        number > 1 && follows && is_credible
    }

    pub fn add(&mut self, label: Label, has_dot: bool) {
        self.is_pending = has_dot && self.continues(label.number, label.stones);
        if label.stones == 0 {
            self.seen.clear();
        }
        self.seen.push(label);
    }

    /// The first number that comes too soon, in a game of so many `stones`.
    pub fn after_gap(&self, stones: usize) -> Option<&Label> {
        let steps = || self.seen.iter().zip(&self.seen[1..]);
        let counts_stones = stones <= self.seen.last()?.stones + 1
            && (self.seen.iter().all(|it| it.number == it.stones + 1)
                || steps()
                    .all(|(it, next)| next.stones <= it.stones + 1 && next.number != it.number));
        let each = if counts_stones { 1 } else { 2 };
        let is_early = |(it, next): &(&Label, &Label)| {
            let missing =
                next.number.saturating_sub(1).saturating_mul(each).saturating_sub(next.stones);
            // A leap over whole turns swaps no colours, and may be a slip of the pen.
            it.number == it.stones / each + 1
                && next.stones < stones
                && (missing % 2 == 1 || missing > 0 && next.number == it.number + 1)
        };
        steps().find(is_early).map(|(_, next)| next)
    }
}
