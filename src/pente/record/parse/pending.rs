//! The text and the gaps since the last move. Only what follows them shows what they are.
//!
//! | what follows | text is | a gap is |
//! |---|---|---|
//! | a move | an unreadable move | a missing move |
//! | a result, or closing words | an unreadable move, unless it is closing words itself | nothing |
//! | the end of the game | the same if it stands where a move could, and otherwise a remark | nothing |
//!
//! To pass over such text might swap the colours, or drop the winning move.

use crate::record::closing_words::read_closing_words;
use crate::record::model::{ClaimSource, MoveKind, Record, WrittenMove};
use crate::record::token::Span;

#[derive(Default)]
pub struct Pending {
    /// Each is a run of words.
    texts: Vec<Span>,
    /// How many of the first texts stand where a move could.
    in_place_of_move: usize,
    /// The first place where a move is left out.
    gap: Option<usize>,
}

impl Pending {
    /// Holds a word of the record's text. It joins the words before it if they run on.
    pub fn hold_word(&mut self, text: &str, word: Span) {
        match self.texts.last_mut() {
            Some(last) if runs_on(text, last, &word) => last.end = word.end,
            _ => self.texts.push(word),
        }
    }

    pub fn has_text(&self) -> bool {
        !self.texts.is_empty()
    }

    pub fn hold_gap(&mut self, at: usize) {
        self.gap.get_or_insert(at);
    }

    pub fn forget_gap(&mut self) {
        self.gap = None;
    }

    /// Says that all the text so far stands where a move could.
    pub fn put_in_place_of_move(&mut self) {
        self.in_place_of_move = self.texts.len();
    }

    /// Settles what is held as a title, which is passed over.
    pub fn settle_as_title(&mut self, record: &mut Record) {
        record.skipped.append(&mut self.texts);
        self.clear();
    }

    /// Settles what is held, now that a move follows. It makes at most one illegal move.
    pub fn settle_before_move(&mut self, record: &mut Record) {
        if let Some((first, others)) = self.texts.split_first() {
            record.moves.push(WrittenMove::unmarked(MoveKind::Unreadable, first.clone()));
            record.skipped.extend_from_slice(others);
        } else if let Some(at) = self.gap {
            record.moves.push(WrittenMove::unmarked(MoveKind::Missing, at..at));
        }
        self.clear();
    }

    /// Settles what is held, now that no more moves can follow.
    pub fn settle_after_moves(&mut self, record: &mut Record) {
        let is_closing = |text: &Span| read_closing_words(record.at(text)).is_some();
        let before_closing_words = self.texts.iter().rposition(is_closing).unwrap_or(0);
        let candidates = &self.texts[..self.in_place_of_move.max(before_closing_words)];
        if let Some(index) = candidates.iter().position(|text| !is_closing(text)) {
            let text = self.texts.remove(index);
            record.moves.push(WrittenMove::unmarked(MoveKind::Unreadable, text));
        }
        self.settle_as_remarks(record);
    }

    /// Settles each text as closing words if it is such a phrase, and otherwise as a remark.
    pub fn settle_as_remarks(&mut self, record: &mut Record) {
        for text in self.texts.drain(..) {
            match read_closing_words(record.at(&text)) {
                Some(score) => {
                    record.add_claim(score, text.clone(), ClaimSource::Ending);
                    record.closing_words.push(text);
                }
                None => record.skipped.push(text),
            }
        }
        self.clear();
    }

    fn clear(&mut self) {
        self.texts.clear();
        self.in_place_of_move = 0;
        self.gap = None;
    }
}

/// Whether only spaces and punctuation stand between two words: no line end, token or comment.
fn runs_on(text: &str, left: &Span, right: &Span) -> bool {
    let parts = |character: char| character.is_alphanumeric() || "\n*?{(".contains(character);
    text.get(left.end..right.start).is_some_and(|between| !between.contains(parts))
}
