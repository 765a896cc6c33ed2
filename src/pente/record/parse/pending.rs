//! The text and the gaps since the last move. Only what follows them shows what they are.
//!
//! | what follows | text is | a gap is |
//! |---|---|---|
//! | a move | an unreadable move | a missing move |
//! | a result, or closing words | an unreadable move, unless it is closing words itself | nothing |
//! | the end of the game | the same if it stands where a move could or looks like one, and otherwise a remark | nothing |
//!
//! To pass over such text might swap the colours, or drop the winning move.

use crate::record::closing_words::read_closing_words;
use crate::record::lone_line::is_near_move;
use crate::record::model::{ClaimSource, MoveKind, Record, WrittenMove};
use crate::record::token::Span;

#[derive(Default)]
pub struct Pending {
    /// Each is a run of words.
    texts: Vec<Span>,
    /// How many of the first texts stand where a move could.
    possible_moves: usize,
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

    pub fn ends_in_closing_words(&self, record: &Record) -> bool {
        self.texts.last().is_some_and(|text| read_closing_words(record.at(text)).is_some())
    }

    pub fn hold_gap(&mut self, at: usize) {
        self.gap.get_or_insert(at);
    }

    pub fn forget_gap(&mut self) {
        self.gap = None;
    }

    /// Says that all the text so far stands where a move could.
    pub fn mark_texts_as_possible_moves(&mut self) {
        self.possible_moves = self.texts.len();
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
    ///
    /// In `K13 A3 Kl4 0-1`, the text `Kl4` becomes an unreadable move. In `K13 White resigns`, the
    /// text stands in the same place, but is closing words.
    pub fn settle_after_moves(&mut self, record: &mut Record) {
        let is_closing = |text: &Span| read_closing_words(record.at(text)).is_some();
        // Closing words are a result, and any text in front of a result could be a move.
        if let Some(texts_before) = self.texts.iter().rposition(is_closing) {
            self.possible_moves = self.possible_moves.max(texts_before);
        }
        let mut before_closing = self.texts.iter().take_while(|text| !is_closing(text));
        if let Some(index) = before_closing.position(|text| is_near_move(record.at(text))) {
            self.possible_moves = self.possible_moves.max(index + 1);
        }
        let texts_that_could_be_moves = &self.texts[..self.possible_moves];
        if let Some(index) = texts_that_could_be_moves.iter().position(|text| !is_closing(text)) {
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
        self.possible_moves = 0;
        self.gap = None;
    }
}

/// Whether only spaces and punctuation stand between two words: no line end, token or comment.
fn runs_on(text: &str, left: &Span, right: &Span) -> bool {
    let parts = |character: char| character.is_alphanumeric() || "\n*?{(".contains(character);
    text.get(left.end..right.start).is_some_and(|between| !between.contains(parts))
}
