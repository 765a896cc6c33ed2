//! Where a comment `{…}` or a variation `(…)` ends.

/// The brackets that are open. Variations nest; inside a comment only its `}` means anything.
#[derive(Default)]
pub struct Brackets {
    pub variations: usize,
    pub in_comment: bool,
}

impl Brackets {
    /// Reads on through `text`, and gives the byte after the last bracket if all close in it.
    pub fn end_in(&mut self, text: &str) -> Option<usize> {
        let closes_all = |byte| {
            match (byte, self.in_comment) {
                (b'{' | b'}', _) => self.in_comment = byte == b'{',
                (b'(', false) => self.variations += 1,
                (b')', false) => self.variations -= 1,
                _ => {}
            }
            self.variations == 0 && !self.in_comment
        };
        text.bytes().position(closes_all).map(|at| at + 1)
    }
}
