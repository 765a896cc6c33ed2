//! Where a comment `{…}` or a variation `(…)` ends.

/// The brackets that are open. Variations nest; inside a comment only its `}` means anything.
#[derive(Default)]
pub struct Brackets {
    variations: usize,
    in_comment: bool,
}

impl Brackets {
    /// Reads on through the text. If every bracket closes in it, gives the byte after the last one.
    ///
    /// The first text that is read must start with an opening bracket.
    pub fn end_in(&mut self, text: &str) -> Option<usize> {
        for (at, byte) in text.bytes().enumerate() {
            match byte {
                b'{' => self.in_comment = true,
                b'}' => self.in_comment = false,
                b'(' if !self.in_comment => self.variations += 1,
                b')' if !self.in_comment => self.variations -= 1,
                _ => {}
            }
            if self.variations == 0 && !self.in_comment {
                return Some(at + 1);
            }
        }
        None
    }

    pub fn is_in_comment(&self) -> bool {
        self.in_comment
    }
}
