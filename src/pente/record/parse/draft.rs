//! The record that is being read, and what each kind of token adds to it.

use super::numbers::{Numbers, turn_after};
use super::pending::Pending;
use crate::record::closing_words::{is_result_letter, read_closing_words, read_result_tag};
use crate::record::lone_line::{known_score, words_in};
use crate::record::model::{ClaimSource, Doubt, MoveKind, Record, Tag, TagName, WrittenMove};
use crate::record::score::Score;
use crate::record::token::{Annotation, AnnotationKind, Kind, Span, Token};
use crate::rules::Side;

#[derive(Default)]
pub struct Draft {
    pub record: Record,
    pub numbers: Numbers,
    /// The text and the gaps since the last move.
    pub pending: Pending,
    /// Whether a `Result` tag in front of the moves may be that of the game above.
    pub doubts_result_tag: bool,
}

impl Draft {
    /// How many moves the record has, legal or not.
    pub fn stones(&self) -> usize {
        self.record.moves.len()
    }

    /// Holds a token as text, until what follows it shows what it is.
    pub fn hold_text(&mut self, token: Token) {
        self.pending.hold_word(&self.record.text, token.span.start..token.marks_end);
    }

    pub fn hold_gap(&mut self, token: Token) {
        self.pending.hold_gap(token.span.start);
    }

    pub fn add_tag(&mut self, token: Token, w_is_white: bool) {
        let tag = match token.kind {
            Kind::Tag { name, value } => Tag { name: TagName::Written(name), value },
            Kind::TagCell(name) => Tag { name: TagName::Column(name), value: token.span },
            _ => return,
        };
        if self.record.tag_name(&tag).eq_ignore_ascii_case("Result") {
            self.read_result_tag(tag.value.clone(), w_is_white);
        }
        // A table may repeat a cell on every row of a game.
        let is_repeated_cell =
            matches!(tag.name, TagName::Column(name) if self.record.find_tag(name).is_some());
        if !is_repeated_cell {
            self.record.tags.push(tag);
        }
    }

    fn read_result_tag(&mut self, value: Span, w_is_white: bool) {
        if self.doubts_result_tag && self.stones() == 0 {
            self.record.skipped.push(value);
            return;
        }
        let text = self.record.at(&value);
        let score = if w_is_white && is_result_letter(text, "w") {
            Some(Score::Win(Side::White))
        } else {
            read_result_tag(text)
        };
        match score {
            Some(score) => self.record.add_claim(score, value, ClaimSource::Tag),
            None => {
                self.record.doubt.get_or_insert(Doubt::WhichSide(value.clone()));
                self.record.skipped.push(value);
            }
        }
    }

    /// Adds the closing words and the figures of a line above the moves.
    pub fn add_result_above(&mut self, tokens: &[Token]) {
        if let Some(words) = words_in(tokens)
            && let Some(score) = read_closing_words(self.record.at(&words))
        {
            self.record.add_claim(score, words.clone(), ClaimSource::Heading);
            self.record.closing_words.push(words);
        }
        for token in tokens {
            if let Some(score) = known_score(token) {
                self.record.add_claim(score, token.span.clone(), ClaimSource::Heading);
            }
        }
    }

    pub fn expects_number(&self, value: usize) -> bool {
        self.numbers.expects(value, self.stones())
    }

    pub fn add_number(&mut self, value: usize, span: Span) {
        let stones = self.stones();
        // The number of the next turn shows that no move was left out.
        if stones > 0 && stones.is_multiple_of(2) && value == turn_after(stones) {
            self.pending.forget_gap();
        }
        self.numbers.add(value, stones, span);
    }

    pub fn add_first_move(&mut self, token: Token) {
        // In a row whose cells are each meant for one move, text is no title.
        if token.side.is_none() {
            self.end_title();
        }
        self.add_move(token);
    }

    pub fn add_move(&mut self, token: Token) {
        let Token { kind, span, marks_end, side } = token;
        if side.is_some_and(|side| side != Side::BOTH[self.stones() % 2]) {
            self.pending.hold_gap(span.start);
        }
        self.pending.settle_before_move(&mut self.record);
        if matches!(kind, Kind::Unclosed) {
            let (bracket, inside) = (span.start..span.start + 1, span.start + 1..span.end);
            self.record.moves.push(WrittenMove::unmarked(MoveKind::Unclosed, bracket));
            let inside = Annotation { kind: AnnotationKind::RestOfLine, span: inside };
            self.record.annotations.push(inside);
        } else {
            let marks = span.end..marks_end;
            self.record.moves.push(WrittenMove { kind: MoveKind::Point, name: span, marks });
        }
    }

    /// Adds a `?` or a `0-0`. If a move follows, it stood for a move that was not known.
    pub fn add_unknown_result(&mut self, token: Token) {
        self.pending.mark_texts_as_possible_moves();
        self.hold_gap(token);
    }

    /// Adds the result that ends the game.
    pub fn add_result(&mut self, score: Score, span: Span) {
        self.pending.mark_texts_as_possible_moves();
        self.end_moves();
        self.record.add_claim(score, span, ClaimSource::Ending);
    }

    /// Settles the text since the last move, once no more moves can follow.
    pub fn end_moves(&mut self) {
        if self.stones() == 0 {
            self.end_title();
        } else {
            self.pending.settle_after_moves(&mut self.record);
        }
    }

    pub fn end_title(&mut self) {
        self.pending.settle_as_title(&mut self.record);
    }

    /// Settles the text that follows the result.
    pub fn end_remark(&mut self) {
        self.pending.settle_as_remarks(&mut self.record);
    }

    /// The record, once all its text has been settled.
    pub fn into_record(mut self) -> Record {
        self.check_numbers();
        self.record
    }

    /// Puts an illegal move at the first number that does not fit, if a move follows that number.
    fn check_numbers(&mut self) {
        // After text or a gap that was taken for a move, the count of stones means nothing.
        let moves = self.record.moves.iter();
        let counted = moves.take_while(|written| written.kind == MoveKind::Point).count();
        let Some(misfit) = self.numbers.first_misfit(counted) else { return };
        if misfit.stones < counted {
            let at = misfit.span.start;
            let written = WrittenMove::unmarked(MoveKind::Misnumbered, at..at);
            self.record.moves.insert(misfit.stones, written);
        } else {
            self.record.skipped.push(misfit.span.clone());
        }
    }
}
