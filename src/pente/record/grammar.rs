//! Gathering tokens into games.
//!
//! ```text
//! file = { title | game }
//! game = { tag } [ title ] { [ number ] move } [ closing words ] [ result [ remark ] ]
//! ```
//!
//! Anything else in front of a move is an illegal move, since to pass over it might swap the colours.

use std::collections::VecDeque;
use std::mem;

use super::numbers::Numbers;
use super::score::{Score, claimed_score};
use super::tags::Tag;
use super::tokens::{Kind, Token};
use super::{Record, Span, WrittenMove};
use crate::rules::Side;

/// Where games begin in a piece of text.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Start {
    /// At any tag or opening move: a line of a file that is no table.
    Anywhere,
    /// At its start, if that is an opening move: a row that is a turn.
    IfOpening,
    /// At its start: a row that begins a game.
    Here,
    Nowhere,
}

#[derive(Default)]
pub struct Grammar {
    pub finished: VecDeque<Record>,
    /// The record that is still growing.
    pub record: Record,
    numbers: Numbers,
    /// The text since the last move, and the first place since then where a move is left out.
    words: Vec<Span>,
    gap: Option<Span>,
    /// The index of the first word or gap that was made a move.
    first_fault: Option<usize>,
    /// The bytes of the current text that records already hold, and the line that they reach.
    taken: usize,
    line: u64,
}

/// The first move that is no part of a title such as `Table A1` or `The K10 opening`.
pub fn first_move(tokens: &[Token]) -> Option<usize> {
    let title = tokens.iter().position(|it| it.kind == Kind::Text).unwrap_or(tokens.len());
    (0..tokens.len()).find(|&at| match (&tokens[at].kind, tokens.get(at + 1)) {
        (Kind::Centre, next) => at < title || next.is_none_or(|it| it.kind != Kind::Text),
        (Kind::Move, next) => at < title || next.is_some_and(Token::is_move),
        _ => false,
    })
}

impl Grammar {
    /// Adds text from the start of a line to the end of one.
    pub fn add(&mut self, text: &str, line: u64, tokens: &[Token], start: Start) {
        (self.line, self.taken) = (line, 0);
        if start == Start::Here {
            self.finish_record();
            self.record.is_row = true;
        }
        let ends_phrase = |it: &Token| {
            start == Start::Anywhere && matches!(it.kind, Kind::Tag(_) | Kind::Score(_))
        };
        for (index, phrase) in tokens.split_inclusive(ends_phrase).enumerate() {
            let first = first_move(phrase);
            let may_open = matches!(start, Start::Anywhere | Start::IfOpening);
            if let Some(at) = first.filter(|&at| may_open && self.is_opening(phrase, at)) {
                self.record.may_go_on =
                    self.numbers.is_empty() && self.record.closing_score.is_none();
                self.take_text(text, if index == 0 { 0 } else { phrase[0].span.start });
                self.finish_record();
                self.add_phrase(text, phrase, at);
            } else {
                let has_title = self.record.moves.is_empty();
                self.add_phrase(
                    text,
                    phrase,
                    if has_title { first.unwrap_or(phrase.len()) } else { 0 },
                );
            }
        }
        self.take_text(text, text.len());
        self.record.text.push('\n');
        if self.record.has_result() || !self.record.is_game() {
            self.finish_record();
        } else if self.record.moves.is_empty() {
            self.end_title();
        }
    }

    /// Whether the first move of a line, or after a result, leaves the current game for a new one.
    fn is_opening(&self, phrase: &[Token], at: usize) -> bool {
        let (token, stones) = (&phrase[at], self.record.moves.len());
        if token.kind == Kind::Centre && self.record.closing_score.is_some() {
            return true;
        } else if stones == 0 || token.side == Some(Side::Black) {
            return false;
        } else if token.kind != Kind::Centre {
            return at == 1 && phrase[0].kind == Kind::Number(1) && stones > 1;
        }
        // The centre is free again after a capture, and only move numbers can tell that it is meant.
        let number = match &phrase[..at] {
            [] => self.numbers.at(stones),
            [number] => number.number(),
            _ => return true,
        };
        // An export may wrap before Black's move, which has no number.
        let is_reply = at == 0 && stones % 2 == 1 && self.numbers.at(stones - 1).is_some();
        match number {
            Some(number) => !self.numbers.go_on_with(number, stones),
            None => !is_reply || phrase.get(1).is_some_and(Token::is_move),
        }
    }

    /// Adds tokens, of which so many are a `title`.
    fn add_phrase(&mut self, text: &str, phrase: &[Token], title: usize) {
        let mut follows_word = false;
        for (at, token) in phrase.iter().enumerate() {
            let (stones, span) = (self.record.moves.len(), self.placed(&token.span));
            let (is_game, is_over) = (self.record.is_game(), self.record.has_result());
            let is_label = !follows_word || phrase.get(at + 1).is_some_and(Token::is_move);
            let words = self.words.len();
            match token.kind {
                Kind::Tag(ref tag) => self.add_tag(text, tag, token.span.start),
                Kind::Cell("result") if is_game => self.add_claim(text, &token.span),
                Kind::Cell(name) if is_game => self.record.cells.push((name, span)),
                Kind::Gap => drop(self.gap.get_or_insert(span.start..span.start)),
                Kind::Score(Score::Unknown) if !is_game || is_over => {}
                Kind::Score(score) if is_game && !is_over => {
                    self.gap.get_or_insert(span.start..span.start);
                    self.record.closing_score = Some((score, span));
                }
                Kind::Centre | Kind::Move if at >= title && !is_over => self.add_move(token),
                // It may hide moves.
                Kind::Unclosed if is_game && !is_over => self.add_move(token),
                Kind::Number(number) if is_label && !is_over => self.add_number(number, span),
                Kind::Digits(number)
                    if is_label && !is_over && (stones == 0 || !self.numbers.is_empty()) =>
                {
                    self.add_number(number, span);
                }
                _ if follows_word && self.words[words - 1].end <= span.start => {
                    self.words[words - 1].end = span.end;
                    continue;
                }
                _ => self.words.push(span),
            }
            follows_word = self.words.len() > words;
        }
    }

    fn add_number(&mut self, number: usize, span: Span) {
        let stones = self.record.moves.len();
        // The number of the next turn shows that no move was left out.
        if stones > 0 && stones.is_multiple_of(2) && number == stones / 2 + 1 {
            self.gap = None;
        }
        self.numbers.add(number, stones, span);
    }

    fn add_move(&mut self, token: &Token) {
        let (stones, name) = (self.record.moves.len(), self.placed(&token.span));
        // In a cell that is meant for one move, text is no title.
        if stones == 0 && token.side.is_none() {
            self.end_title();
        }
        let is_early = token.side.is_some_and(|side| side != Side::BOTH[stones % 2]);
        let gap = self.gap.take().or(is_early.then_some(name.start..name.start));
        if let Some(fault) = self.words.first().cloned().or(gap) {
            self.words.clear();
            self.first_fault.get_or_insert(stones);
            self.record.moves.push(WrittenMove::unmarked(fault));
        }
        let marks = self.placed(&(token.span.end..token.marks_end));
        self.record.moves.push(WrittenMove { name, marks });
        self.record.closing_score = None;
    }

    fn end_title(&mut self) {
        self.record.skipped.append(&mut self.words);
        self.gap = None;
    }

    fn add_tag(&mut self, text: &str, Tag { name, value }: &Tag, start: usize) {
        let record = &self.record;
        // A game without moves ends where its first tag comes again.
        let first_name = record.tags.first().and_then(|first| record.text.get(first.name.clone()));
        let is_repeat = first_name.is_some_and(|it| it.eq_ignore_ascii_case(&text[name.clone()]));
        if is_repeat || record.is_row || !record.moves.is_empty() || record.closing_score.is_some()
        {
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

    /// Where a span of the current text will lie in the record's.
    fn placed(&self, span: &Span) -> Span {
        let start = self.record.text.len() + span.start - self.taken;
        start..start + span.len()
    }

    /// Gives the record the current text up to the byte `end`.
    fn take_text(&mut self, text: &str, end: usize) {
        let part = &text[self.taken..end];
        self.record.lines.push((self.record.text.len(), self.line));
        self.record.text.push_str(part);
        if end < text.len() {
            self.line += part.matches('\n').count() as u64;
        }
        self.taken = end;
    }

    pub fn finish_record(&mut self) {
        let record = &mut self.record;
        if let Some(words) = self.words.first().filter(|_| !record.moves.is_empty()) {
            let said = record.at(words).to_lowercase();
            let claim = claimed_score(&said).filter(|&score| score != Score::Unknown);
            record.claim = record.claim.take().or(claim.map(|score| (score, words.clone())));
            if claim.is_some() || said.starts_with("resign") || said.starts_with("forfeit") {
                record.closing_words = Some(self.words.remove(0));
            }
        }
        let sound = self.first_fault.take().unwrap_or(record.moves.len());
        match self.numbers.first_misfit(sound) {
            Some((stones, span)) if stones < sound => {
                record.moves.insert(stones, WrittenMove::unmarked(span.start..span.start));
                record.misnumbered = Some(stones);
            }
            misfit => record.skipped.extend(misfit.map(|(_, span)| span)),
        }
        self.numbers.clear();
        self.end_title();
        let record = mem::take(&mut self.record);
        self.finished.extend((!record.text.is_empty()).then_some(record));
    }
}
