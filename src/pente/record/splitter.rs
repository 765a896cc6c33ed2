//! Deciding where one game ends and the next begins.

use std::collections::VecDeque;
use std::mem;

use super::columns::Columns;
use super::numbering::{Numbering, labels};
use super::prose::{label_length, remark_length};
use super::tags::leading_tag;
use super::words::{self, Kind, Word};
use super::{Record, Span, Tag, WrittenMove};

/// The most tags in one game.
pub const TAG_LIMIT: usize = 1000;

/// Gathers lines into records.
#[derive(Default)]
pub struct Splitter {
    pub finished: VecDeque<Record>,
    /// The record that is still growing.
    pub record: Record,
    numbering: Numbering,
    columns: Option<Columns>,
    /// The `{` of a comment that is still open.
    open_comment: Option<Span>,

    line_number: u64,
    /// The bytes of the current line that earlier records hold.
    consumed: usize,
}

impl Splitter {
    /// Adds the next line; `words` is only a buffer.
    pub fn add_line(&mut self, line: &str, number: u64, words: &mut Vec<Word>) {
        (self.line_number, self.consumed) = (number, 0);
        words.clear();
        let mut from = self.comment_end(line);
        while let Some((tag, end)) = leading_tag(line, from).filter(|_| self.has_room_for_tag()) {
            self.add_tag(line, from, tag);
            from = end;
        }
        match self.columns.as_ref().filter(|_| from == 0).and_then(|it| it.game_cells(line)) {
            Some(cells) => cells.into_iter().for_each(|cell| words::split(line, cell, words)),
            None => words::split(line, from..line.len(), words),
        }
        self.add_words(line, words);

        self.take_text(line, line.len());
        self.record.text.push('\n');
        let is_complete = !self.record.is_game() || self.record.closing_score.is_some();
        if is_complete && self.open_comment.is_none() {
            self.finish_record();
        }
    }

    /// Ends the file.
    pub fn finish(&mut self) {
        self.abandon_comment();
        self.finish_record();
    }

    pub fn has_room_for_tag(&self) -> bool {
        self.record.tags.len() <= TAG_LIMIT
    }

    /// Where a comment that began on an earlier line stops covering this one.
    fn comment_end(&mut self, line: &str) -> usize {
        if self.open_comment.is_none() {
            return 0;
        }
        let close = line.find('}').filter(|&close| !line[..close].contains('{'));
        if let Some(close) = close {
            self.open_comment = None;
            return close + 1;
        }
        // A forgotten `}` must not swallow the games that follow.
        let mut words = Vec::new();
        words::split(line, 0..line.len(), &mut words);
        let first = words.iter().find(|word| word.number().is_none());
        if leading_tag(line, 0).is_some() || first.is_some_and(|word| word.kind == Kind::Centre) {
            self.abandon_comment();
            return 0;
        }
        line.len()
    }

    /// A comment that never closes may hide moves, so it counts as an unreadable one.
    fn abandon_comment(&mut self) {
        match self.open_comment.take() {
            Some(brace) if self.record.is_game() && self.record.closing_score.is_none() => {
                self.record.moves.push(WrittenMove { marks: brace.end..brace.end, name: brace });
            }
            brace => self.record.skipped.extend(brace),
        }
    }

    fn add_tag(&mut self, line: &str, from: usize, tag: Tag) {
        self.take_text(line, from);
        let name = &line[tag.name.clone()];
        // A game without moves ends where its first tag comes again.
        let first_name = self.record.tags.first().map(|first| self.record.at(&first.name));
        let is_repeat = from == 0 && first_name.is_some_and(|it| it.eq_ignore_ascii_case(name));
        if is_repeat || !self.record.moves.is_empty() || self.record.closing_score.is_some() {
            self.finish_record();
        }
        let tag = Tag { name: self.placed(&tag.name), value: self.placed(&tag.value) };
        self.record.tags.push(tag);
    }

    fn add_words(&mut self, line: &str, words: &[Word]) {
        // A row whose columns are read out of order cannot be cut between two games.
        let can_cut = words.is_sorted_by_key(|word| word.span.start);
        let (words, comment) = match words {
            [words @ .., last] if last.kind == Kind::OpenComment => (words, Some(&last.span)),
            _ => (words, None),
        };
        let (label, words) =
            words.split_at(label_length(words, self.record.moves.len(), &self.numbering));
        let (words, remark) = words.split_at(words.len() - remark_length(line, words));
        if self.starts_game(words) {
            self.finish_record();
        }
        if words.is_empty()
            && !label.is_empty()
            && let Some(columns) = Columns::from_header(line)
        {
            self.columns = Some(columns);
        } else if !line.trim_start_matches(words::is_separator).starts_with("sep=") {
            self.skip(label);
        }

        for (at, word) in words.iter().enumerate() {
            let next = words.get(at + 1);
            let opening = if word.number().is_some() { next } else { Some(word) };
            let opens_game = opening.is_some_and(|word| word.kind == Kind::Centre);
            // After a result only the centre opens a game; other moves are too late for this one.
            if opens_game && can_cut && self.record.closing_score.is_some() {
                self.take_text(line, word.span.start);
                self.finish_record();
            }
            self.add_word(word, at == 0 || opens_game);
        }
        self.skip(remark);
        if let Some(brace) = comment {
            self.open_comment = Some(self.placed(brace));
        }
    }

    /// Whether a line with these words leaves the current game for a new one.
    fn starts_game(&self, words: &[Word]) -> bool {
        let stones = self.record.moves.len();
        let Some(first) = words.iter().position(|word| word.number().is_none()) else {
            return stones > 1 && words.last().is_some_and(|word| word.kind == Kind::Number(1));
        };
        if stones == 0 || !words[first].is_move() {
            return false;
        }
        if words[first].kind != Kind::Centre {
            return stones > 1 && words[0].kind == Kind::Number(1);
        }
        let numbered = words.iter().enumerate().find_map(|(at, word)| Some((at, word.number()?)));
        match numbered {
            _ if self.numbering.is_pending && first == 0 => false,
            Some((at, number)) if at <= 1 => !self.numbering.continues(number, stones + at),
            // An export may wrap before Black's move, which has no number.
            _ => {
                self.record.tags.is_empty()
                    || !self.numbering.is_in_use()
                    || stones.is_multiple_of(2)
            }
        }
    }

    fn add_word(&mut self, word: &Word, may_be_number: bool) {
        let stones = self.record.moves.len();
        match word.kind {
            Kind::Score(_) if !self.record.is_game() => self.skip(std::slice::from_ref(word)),
            Kind::Score(score) => {
                self.record.closing_score = Some((score, self.placed(&word.span)))
            }
            Kind::Number(number) => self.add_number(number, word),
            Kind::Digits(number) if may_be_number || labels(number, stones) => {
                self.add_number(number, word)
            }
            _ => {
                let name = self.placed(&word.span);
                let marks = self.placed(&(word.span.end..word.marks_end));
                self.record.moves.push(WrittenMove { name, marks });
                self.numbering.is_pending = false;
            }
        }
    }

    fn add_number(&mut self, number: usize, word: &Word) {
        let stones = self.record.moves.len();
        if stones > 0 && !labels(number, stones) && self.record.misnumbered.is_none() {
            self.record.misnumbered = Some(self.placed(&word.span));
        }
        self.numbering.add(number, stones, word.kind == Kind::Number(number));
    }

    fn skip(&mut self, words: &[Word]) {
        let start = words.iter().map(|word| word.span.start).min();
        if let Some((start, end)) = start.zip(words.iter().map(|word| word.span.end).max()) {
            self.record.skipped.push(self.placed(&(start..end)));
        }
    }

    /// Where a span of the current line will lie in the record's text.
    fn placed(&self, span: &Span) -> Span {
        let start = self.record.text.len() + span.start - self.consumed;
        start..start + span.len()
    }

    /// Gives the record the current line up to the byte `end`.
    fn take_text(&mut self, line: &str, end: usize) {
        if self.record.text.is_empty() {
            self.record.first_line = self.line_number;
        }
        self.record.text.push_str(&line[self.consumed..end]);
        self.consumed = end;
    }

    fn finish_record(&mut self) {
        self.numbering = Numbering::default();
        if !self.record.text.is_empty() {
            self.finished.push_back(mem::take(&mut self.record));
        }
    }
}
