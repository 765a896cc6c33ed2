//! Gathering tokens into games: where one ends and the next begins, and where a move is missing.

use std::collections::VecDeque;
use std::mem;

use super::numbering::{Label, Numbering, labels};
use super::prose::{closing_length, label_length, remark_length};
use super::score::{Score, claimed_score};
use super::tags::Tag;
use super::tokens::{Kind, Token, first_word};
use super::{Record, Span, WrittenMove};
use crate::rules::Side;

/// The most tags in one game.
pub const TAG_LIMIT: usize = 1000;

#[derive(Default)]
pub struct Splitter {
    pub finished: VecDeque<Record>,
    /// The record that is still growing.
    pub record: Record,
    numbering: Numbering,
    /// Something other than a move, which is an illegal one if the game goes on after it.
    doubt: Option<Span>,
    /// The bytes of the current text that records already hold, and the line that they reach.
    taken: usize,
    line_number: u64,
}

impl Splitter {
    /// Adds text from the start of a line to the end of one. A row of a table may be a game.
    pub fn add(&mut self, text: &str, line_number: u64, tokens: &[Token], is_game: bool) {
        (self.line_number, self.taken) = (line_number, 0);
        if is_game {
            let (number, stones) =
                (tokens.first().and_then(Token::number), self.record.moves.len());
            let goes_on = self.numbering.is_in_use()
                && number.is_some_and(|it| self.numbering.continues(it, stones));
            if !goes_on && (self.record.is_row || stones > 0) {
                self.finish_record();
            }
            self.record.is_row = true;
        }
        for part in tokens.split_inclusive(|token| matches!(token.kind, Kind::Tag(_))) {
            match part {
                [words @ .., Token { kind: Kind::Tag(tag), span, .. }] => {
                    self.add_words(text, words, false);
                    self.add_tag(text, tag, span.start);
                }
                words => self.add_words(text, words, is_game),
            }
        }
        self.take_text(text, text.len());
        self.record.text.push('\n');
        if self.record.has_result() || !self.record.is_game() {
            self.finish_record();
        }
    }

    fn add_tag(&mut self, text: &str, Tag { name, value }: &Tag, start: usize) {
        let record = &self.record;
        // A game without moves ends where its first tag comes again.
        let is_repeat = |first: &Tag| {
            record
                .text
                .get(first.name.clone())
                .is_some_and(|it| it.eq_ignore_ascii_case(&text[name.clone()]))
        };
        let has_ended = record.is_row || !record.moves.is_empty() || record.closing_score.is_some();
        if has_ended || record.tags.first().is_some_and(is_repeat) {
            self.take_text(text, start);
            self.finish_record();
        }
        if text[name.clone()].eq_ignore_ascii_case("Result") {
            self.add_claim(text, value);
        }
        let tag = Tag { name: self.placed(name), value: self.placed(value) };
        self.record.tags.push(tag);
    }

    fn add_claim(&mut self, text: &str, span: &Span) {
        match (claimed_score(&text[span.clone()]), self.placed(span)) {
            (Some(score), span) => self.record.claim = Some((score, span)),
            (None, span) => self.record.skipped.push(span),
        }
    }

    fn add_words(&mut self, text: &str, tokens: &[Token], is_game: bool) {
        if tokens.is_empty() {
            return;
        }
        // A row whose columns are read out of order cannot be cut between two games.
        let can_cut = !is_game && tokens.is_sorted_by_key(|it| it.span.start);
        let trailing =
            tokens.iter().rev().take_while(|it| matches!(it.kind, Kind::Claim | Kind::Unclosed));
        let (tokens, trailing) = tokens.split_at(tokens.len() - trailing.count());
        // Where a cell is meant for a move, what stands in it is no title.
        let is_cell = tokens.iter().any(|it| it.side.is_some() && it.is_move());
        let label = match label_length(tokens, self.record.moves.len(), &self.numbering) {
            length if is_cell || is_game && length == tokens.len() => 0,
            _ if closing_length(text, tokens) == tokens.len() => 0,
            length => length,
        };
        let (label, tokens) = tokens.split_at(label);
        let (tokens, remark) = tokens.split_at(tokens.len() - remark_length(text, tokens));
        let (tokens, closing) = tokens.split_at(tokens.len() - closing_length(text, tokens));
        if !is_game && self.starts_game(tokens) {
            self.record.may_go_on = tokens[0].kind == Kind::Centre
                && !self.numbering.is_in_use()
                && self.record.closing_score.is_none();
            self.finish_record();
        }
        self.pass_over(label, true);
        for (at, token) in tokens.iter().enumerate() {
            let word = if token.number().is_some() { tokens.get(at + 1) } else { Some(token) };
            let opens_game = word.is_some_and(|word| word.kind == Kind::Centre);
            // After a result only the centre opens a game; other moves are too late for this one.
            if opens_game && can_cut && at > 0 && self.record.closing_score.is_some() {
                self.take_text(text, token.span.start);
                self.finish_record();
            }
            let leads = at == 0
                && (self.record.moves.is_empty()
                    || self.numbering.is_in_use() && word.is_some_and(Token::is_move));
            self.add_token(text, token, leads || opens_game);
        }
        let gives_up = |it: &Token| {
            let word = text[it.span.clone()].to_lowercase();
            word.starts_with("resign") || word.starts_with("forfeit")
        };
        let is_understood = closing.iter().any(gives_up);
        let words = self.pass_over(closing, !is_understood || !self.record.is_game());
        if let [first, .., last] = closing
            && self.record.claim.is_none()
            && !self.record.moves.is_empty()
        {
            let said = text.get(first.span.start..last.span.end).and_then(claimed_score);
            self.record.claim = said.zip(words.clone());
        }
        self.record.closing_words = words.or(self.record.closing_words.take());
        let result = closing.iter().filter(|token| matches!(token.kind, Kind::Score(_)));
        result.for_each(|token| self.add_token(text, token, false));
        self.pass_over(remark, true);
        trailing.iter().for_each(|token| self.add_token(text, token, false));
    }

    /// Whether a line with these tokens leaves the current game for a new one.
    fn starts_game(&self, tokens: &[Token]) -> bool {
        let stones = self.record.moves.len();
        let Some(word) = first_word(tokens) else {
            return stones > 1 && tokens.last().is_some_and(|it| it.kind == Kind::Number(1));
        };
        if word.kind == Kind::Centre && self.record.closing_score.is_some() {
            return true;
        }
        if stones == 0 || !word.is_move() || word.side == Some(Side::Black) {
            return false;
        }
        if word.kind != Kind::Centre {
            return stones > 1 && tokens[0].kind == Kind::Number(1);
        }
        match tokens.iter().take(2).zip(0..).find_map(|(it, at)| Some((at, it.number()?))) {
            _ if self.numbering.is_pending && tokens[0].is_move() => false,
            Some((at, number)) => !self.numbering.continues(number, stones + at),
            // An export may wrap before Black's move, which has no number.
            _ => {
                self.record.tags.is_empty()
                    || !self.numbering.is_in_use()
                    || stones.is_multiple_of(2)
            }
        }
    }

    fn add_token(&mut self, text: &str, token: &Token, may_be_number: bool) {
        let (stones, span) = (self.record.moves.len(), self.placed(&token.span));
        let is_open = self.record.is_game() && !self.record.has_result();
        match token.kind {
            Kind::Claim => self.add_claim(text, &token.span),
            Kind::Score(_) if !self.record.is_game() => self.record.skipped.push(span),
            Kind::Score(Score::Unknown) if !is_open => {}
            Kind::Score(score) => {
                // Between numbered moves a `?` is a glyph: the numbers would show a gap.
                if score == Score::Unknown
                    && (self.numbering.is_pending || !self.numbering.is_in_use())
                {
                    self.doubt.get_or_insert(span.clone());
                }
                self.record.closing_score = Some((score, span));
            }
            Kind::Gap if !self.record.is_game() => {}
            Kind::Gap => drop(self.doubt.get_or_insert(span.start..span.start)),
            // A bracket that never closes may hide moves, so it counts as an unreadable one.
            Kind::Unclosed if !is_open => self.record.skipped.push(span),
            Kind::Number(number) | Kind::Digits(number)
                if token.kind == Kind::Number(number)
                    || may_be_number
                    || labels(number, stones) =>
            {
                if !labels(number, stones) && stones > 0 {
                    self.record.misnumbered.get_or_insert(span.clone());
                } else if self.numbering.is_in_use() {
                    // The number shows that no move was lost.
                    self.doubt = None;
                }
                self.numbering
                    .add(Label { number, stones, span }, token.kind == Kind::Number(number));
            }
            _ => {
                let is_early =
                    token.is_move() && token.side.is_some_and(|it| it != Side::BOTH[stones % 2]);
                let gap = self.doubt.take().or(is_early.then_some(span.start..span.start));
                self.record.skipped.pop_if(|noted| gap.as_ref() == Some(noted));
                self.record.moves.extend(gap.map(WrittenMove::unmarked));
                let marks = self.placed(&(token.span.end..token.marks_end));
                self.record.moves.push(WrittenMove { name: span, marks });
                self.record.closing_score.take_if(|(score, _)| *score == Score::Unknown);
                self.numbering.is_pending = false;
            }
        }
    }

    /// Leaves out tokens that are not read as moves, and says where they are.
    fn pass_over(&mut self, tokens: &[Token], is_noted: bool) -> Option<Span> {
        let start = tokens.iter().map(|token| token.span.start).min()?;
        let span = self.placed(&(start..tokens.iter().map(|token| token.span.end).max()?));
        self.record.skipped.extend(is_noted.then_some(span.clone()));
        if !self.record.moves.is_empty() {
            self.doubt.get_or_insert(span.clone());
        }
        Some(span)
    }

    /// Where a span of the current text will lie in the record's.
    fn placed(&self, span: &Span) -> Span {
        let start = self.record.text.len() + span.start - self.taken;
        start..start + span.len()
    }

    /// Gives the record the current text up to the byte `end`.
    fn take_text(&mut self, text: &str, end: usize) {
        if self.record.text.is_empty() {
            self.record.first_line = self.line_number;
        }
        let part = &text[self.taken..end];
        self.record.text.push_str(part);
        if end < text.len() {
            self.line_number += part.matches('\n').count() as u64;
        }
        self.taken = end;
    }

    pub fn finish_record(&mut self) {
        let moves = &mut self.record.moves;
        if let Some(Label { stones, span, .. }) = self.numbering.after_gap(moves.len()) {
            moves.insert(*stones, WrittenMove::unmarked(span.start..span.start));
        }
        self.numbering.seen.clear();
        (self.numbering.is_pending, self.doubt) = (false, None);
        if !self.record.text.is_empty() {
            self.finished.push_back(mem::take(&mut self.record));
        }
    }
}
