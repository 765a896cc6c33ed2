//! Cutting a file into games, one at a time.

use std::collections::VecDeque;
use std::mem;

use super::columns::Columns;
use super::tags::leading_tag;
use super::words::{self, Kind, Word};
use super::{Record, Span, Tag, WrittenMove};
use crate::io::input::{InputError, Lines, TEXT_LIMIT};

/// The most text in one game: room for a longest line and as much again.
const GAME_LIMIT: usize = 2 * TEXT_LIMIT;
const TAG_LIMIT: usize = 1000;

/// Words with which a list of moves may end, as in `14. K7 Black resigns`.
const CLOSING_WORDS: &str = "resign resigns resigned resignation forfeit forfeits timeout time \
                             wins won loses lost draw drawn white black on by";

/// The records of a file, in order.
pub struct Reader<'a> {
    lines: Lines<'a>,
    line: String,
    words: Vec<Word>,
    splitter: Splitter,
    at_end: bool,
}

impl<'a> Reader<'a> {
    pub fn new(lines: Lines<'a>) -> Self {
        let (line, words, splitter) = Default::default();
        Self { lines, line, words, splitter, at_end: false }
    }

    /// The file's name, for messages.
    pub fn name(&self) -> &str {
        self.lines.name()
    }

    /// The next game, or the next line of text between games.
    pub fn read(&mut self) -> Result<Option<Record>, InputError> {
        while self.splitter.finished.is_empty() && !self.at_end {
            let Record { text, tags, first_line, .. } = &self.splitter.record;
            if text.len() > GAME_LIMIT || tags.len() > TAG_LIMIT {
                let cause = format!(
                    "the game from line {first_line} on is past the limit of 2 MiB and {TAG_LIMIT} tags"
                );
                return Err(InputError::new(self.name(), cause));
            }
            if self.lines.read(&mut self.line)? {
                self.splitter.add_line(&self.line, self.lines.number(), &mut self.words);
            } else {
                self.at_end = true;
                self.splitter.abandon_comment();
                self.splitter.finish_record();
            }
        }
        Ok(self.splitter.finished.pop_front())
    }
}

/// Gathers lines into records.
#[derive(Default)]
struct Splitter {
    finished: VecDeque<Record>,
    record: Record,
    numbering: Numbering,
    columns: Option<Columns>,
    /// The `{` of a comment that is still open.
    open_comment: Option<Span>,
    after_blank: bool,
    line_number: u64,
    /// The bytes of the current line that earlier records hold.
    consumed: usize,
}

/// The move numbers of the game so far.
#[derive(Default)]
struct Numbering {
    last: Option<usize>,
    seen: usize,
    /// The last number fitted its place, as the number of a game in a list seldom does.
    fitted: bool,
    /// The last number still waits for its move.
    is_pending: bool,
}

/// Whether `number` can label the move after so many `stones`, counting turns or stones.
fn labels(number: usize, stones: usize) -> bool {
    number == stones / 2 + 1 || number == stones + 1
}

impl Splitter {
    fn add_line(&mut self, line: &str, number: u64, words: &mut Vec<Word>) {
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
        self.after_blank = line.trim_matches(words::is_separator).is_empty();
        self.take_text(line, line.len());
        self.record.text.push('\n');
        let is_complete = !self.record.is_game() || self.record.closing_score.is_some();
        if is_complete && self.open_comment.is_none() {
            self.finish_record();
        }
    }

    fn has_room_for_tag(&self) -> bool {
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
        let (label, words) = words.split_at(self.label_length(words));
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

    /// How many words at the start of a line are a title, or a label in front of a game.
    fn label_length(&self, words: &[Word]) -> usize {
        let first = words.iter().position(|word| word.number().is_none());
        let Some(first) = first.filter(|&first| words[first].kind == Kind::Text) else { return 0 };
        let awaits_move = self.numbering.is_pending
            || words[0].kind == Kind::Number(self.record.moves.len() / 2 + 1)
                && self.numbering.seen > 0;
        if awaits_move {
            return 0;
        }
        let opens_game = |pair: &[Word]| pair[0].kind == Kind::Centre && pair[1].kind != Kind::Text;
        if let Some(label) = words[first..].windows(2).position(opens_game) {
            return first + label;
        }
        let texts = words.iter().filter(|word| word.kind == Kind::Text).count();
        let moves = words.iter().filter(|word| word.is_move()).count();
        // Among moves, a doubtful line is read as moves: an error is better than a lost stone.
        let is_title =
            moves == 0 || texts > moves || (texts == moves && self.record.moves.is_empty());
        match words.last() {
            _ if !is_title => 0,
            Some(Word { kind: Kind::Score(_), .. }) if moves == 0 && texts == 1 => words.len() - 1,
            _ => words.len(),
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
            Some((at, number)) if at <= 1 => !self.continues(number, stones + at),
            // An export wraps its lines anywhere, and its games end with a result.
            _ => self.record.tags.is_empty() || (self.after_blank && self.numbering.seen == 0),
        }
    }

    /// Whether a move number follows on from the last. A list of numbered games does not pass.
    fn continues(&self, number: usize, stones: usize) -> bool {
        let follows = self.numbering.last.is_none_or(|last| number.wrapping_sub(last) <= 1);
        let is_credible = match self.numbering.seen {
            0 => labels(number, stones),
            1 => labels(number, stones) && self.numbering.fitted,
            _ => true,
        };
        number > 1 && follows && is_credible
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
        let (stones, has_dot) = (self.record.moves.len(), word.kind == Kind::Number(number));
        if stones > 0 && !labels(number, stones) && self.record.misnumbered.is_none() {
            self.record.misnumbered = Some(self.placed(&word.span));
        }
        self.numbering = Numbering {
            last: Some(number),
            seen: self.numbering.seen + 1,
            fitted: labels(number, stones),
            is_pending: has_dot && self.continues(number, stones),
        };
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

/// How many words at the end of a line are a remark: text after the result, after the cell that
/// holds the moves, or on how the game ended.
fn remark_length(line: &str, words: &[Word]) -> usize {
    let is_played = |word: &Word| word.is_move() || matches!(word.kind, Kind::Score(_));
    let Some(last) = words.iter().rposition(is_played) else { return 0 };
    let Some(next) = words.get(last + 1) else { return 0 };
    let tail = &words[last + 1..];
    let has_delimiter = |from: usize, to: usize| {
        line.get(from..to).is_some_and(|gap| gap.contains([',', ';', '\t']))
    };
    let first = words.iter().position(is_played).unwrap_or(last);
    let in_next_cell = first < last
        && has_delimiter(words[last].span.end, next.span.start)
        && !has_delimiter(words[first].span.start, words[last].span.end);
    let is_closing = |word: &Word| {
        let text = &line[word.span.clone()];
        word.number().is_some() || CLOSING_WORDS.split(' ').any(|it| text.eq_ignore_ascii_case(it))
    };
    let has_text = tail.iter().any(|word| !matches!(word.kind, Kind::Number(_)));
    let is_closed = tail.iter().all(is_closing) && tail.iter().any(|word| word.kind == Kind::Text);
    if has_text && (!words[last].is_move() || in_next_cell) || is_closed { tail.len() } else { 0 }
}
