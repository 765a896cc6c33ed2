//! Move numbers, which tell a game that goes on from one that begins.

/// Whether `number` can label the move after so many `stones`, counting turns or stones.
pub fn labels(number: usize, stones: usize) -> bool {
    number == stones / 2 + 1 || number == stones + 1
}

/// The move numbers of the game so far.
#[derive(Default)]
pub struct Numbering {
    last: Option<usize>,
    seen: usize,
    /// The last number fitted its place, as the number of a game in a list seldom does.
    fitted: bool,
    /// The last number still waits for its move.
    pub is_pending: bool,
}

impl Numbering {
    pub fn is_in_use(&self) -> bool {
        self.seen > 0
    }

    /// Whether a number after so many `stones` follows on from the last.
    pub fn continues(&self, number: usize, stones: usize) -> bool {
        let follows = self.last.is_none_or(|last| number.wrapping_sub(last) <= 1);
        let is_credible = match self.seen {
            0 => labels(number, stones),
            1 => labels(number, stones) && self.fitted,
            _ => true,
        };
        number > 1 && follows && is_credible
    }

    pub fn add(&mut self, number: usize, stones: usize, has_dot: bool) {
        *self = Self {
            last: Some(number),
            seen: self.seen + 1,
            fitted: labels(number, stones),
            is_pending: has_dot && self.continues(number, stones),
        };
    }
}
