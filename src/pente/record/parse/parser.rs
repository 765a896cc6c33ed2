//! The state machine that gathers tokens into games.
//!
//! ```text
//! game = { tag } [ title ] { [ number ] move } [ closing words ] [ result [ remark ] ]
//! ```
//!
//! For each passage of a line, and each row of a table, the parser first asks whether it begins a
//! new game. It then reads the tokens one by one, with a function for each [`Place`].

use std::collections::VecDeque;
use std::mem;

use super::numbers::{Numbers, turn_after};
use super::opening::{has_opening_move, starts_on_centre};
use super::passages::Passage;
use super::pending::Pending;
use crate::record::closing_words::read_result_tag;
use crate::record::model::{ClaimSource, MoveKind, Origin, Record, Tag, TagName, WrittenMove};
use crate::record::score::Score;
use crate::record::token::{
    Annotation, AnnotationKind, Kind, RowStart, Scan, Span, Token, first_move,
};
use crate::rules::Side;

/// Where the parser is in a record.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Place {
    /// No game has begun. Text here is a title.
    #[default]
    BetweenGames,
    /// A tag or a row of a table has begun a game, which has no move yet. Text here is a title.
    BeforeMoves,
    /// Text here stands where a move could: on the line of the last move or of the next move's
    /// number, or in a table's cell for moves.
    InMoves,
    /// The line of the last move has ended, or a `*` has come. More moves may still follow.
    AfterMoves,
    /// As `AfterMoves`, but a `?` or `0-0` has come, so a move on the centre opens a new game.
    AfterUnknownResult,
    /// The game has its result. The rest of the line is a remark, unless it opens a new game.
    AfterResult,
}

#[derive(Default)]
pub struct Parser {
    place: Place,
    /// The record that is being read, with its move numbers and its text since the last move.
    record: Record,
    numbers: Numbers,
    pending: Pending,
    /// What the record will be marked with if it turns out to be a game.
    origin: Origin,
    finished: VecDeque<Record>,
}

/// Lines and rows go in, and records come out.
impl Parser {
    /// Reads a line of a file that is no table. `line` is its number.
    pub fn read_line(&mut self, text: &str, line: u64, scan: &Scan) {
        self.origin = Origin::Lines;
        let mut rest = Some(Passage::whole(text, line, scan));
        while let Some(unread) = rest {
            let passage;
            (passage, rest) = unread.split_first();
            match passage.tokens.first().map(|token| &token.kind) {
                Some(Kind::Tag { name, .. }) => self.finish_if_tag_begins_game(passage.at(name)),
                _ => self.finish_if_move_begins_game(passage.tokens),
            }
            self.read_passage(&passage);
        }
        if self.place == Place::InMoves {
            self.place = Place::AfterMoves;
        }
        self.end_line();
    }

    /// Reads a row of a table. Its tokens are from cells for moves, so `InMoves` outlasts the row.
    pub fn read_row(&mut self, text: &str, line: u64, scan: &Scan, start: RowStart) {
        self.origin = Origin::Table;
        match start {
            RowStart::NewGame => {
                self.finish_record();
                self.place = Place::BeforeMoves;
            }
            RowStart::NewGameIfOpening => self.finish_if_move_begins_game(&scan.tokens),
            RowStart::SameGame => {}
        }
        self.read_passage(&Passage::whole(text, line, scan));
        self.end_line();
    }

    /// Ends the record that is being read, if there is one.
    pub fn finish_record(&mut self) {
        self.settle_ending();
        self.check_numbers();
        let mut record = mem::take(&mut self.record);
        if self.place != Place::BetweenGames {
            record.origin = self.origin;
        }
        if !record.text.is_empty() {
            self.finished.push_back(record);
        }
        self.numbers.clear();
        self.place = Place::BetweenGames;
    }

    pub fn take_finished(&mut self) -> Option<Record> {
        self.finished.pop_front()
    }

    pub fn unfinished(&self) -> &Record {
        &self.record
    }

    fn read_passage(&mut self, passage: &Passage) {
        let offset = self.record.text.len();
        self.record.append(passage.text, passage.line);
        for Annotation { kind, span } in passage.annotations {
            let span = passage.span_from(offset, span);
            self.record.annotations.push(Annotation { kind: *kind, span });
        }
        let title_length = self.title_length(passage.tokens);
        for (index, token) in passage.tokens.iter().enumerate() {
            let mut token = passage.token_from(offset, token);
            if index < title_length && token.is_move() {
                token.kind = Kind::Text;
            }
            self.place = self.read_token(token);
        }
    }

    /// How many of these tokens stand before the game's first move. A point among them, as in
    /// `Table A1`, is only text.
    fn title_length(&self, tokens: &[Token]) -> usize {
        if self.stones() > 0 { 0 } else { first_move(tokens).unwrap_or(tokens.len()) }
    }

    fn end_line(&mut self) {
        self.record.text.push('\n');
        match self.place {
            Place::BetweenGames | Place::AfterResult => self.finish_record(),
            Place::BeforeMoves => self.pending.settle_as_title(&mut self.record),
            Place::InMoves | Place::AfterMoves | Place::AfterUnknownResult => {}
        }
    }
}

/// Where one game ends and the next begins.
impl Parser {
    fn finish_if_tag_begins_game(&mut self, name: &str) {
        let begins_game = match self.place {
            Place::BetweenGames => false,
            // A game without moves ends where its first tag comes again.
            Place::BeforeMoves => {
                let first = self.record.tags.first();
                first.is_some_and(|tag| self.record.tag_name(tag).eq_ignore_ascii_case(name))
            }
            _ => true,
        };
        if begins_game {
            self.finish_record();
        }
    }

    fn finish_if_move_begins_game(&mut self, tokens: &[Token]) {
        let is_opening = has_opening_move(tokens, self.stones(), &self.numbers);
        match self.place {
            Place::InMoves | Place::AfterMoves if is_opening => {
                self.record.may_go_on = self.numbers.is_empty();
                self.finish_record();
            }
            Place::AfterUnknownResult | Place::AfterResult
                if is_opening || starts_on_centre(tokens) =>
            {
                self.finish_record();
            }
            _ => {}
        }
    }
}

/// A function for each place. Each reads one token and gives the next place.
impl Parser {
    fn read_token(&mut self, token: Token) -> Place {
        match self.place {
            Place::BetweenGames => self.between_games(token),
            Place::BeforeMoves => self.before_moves(token),
            Place::InMoves => self.in_moves(token),
            Place::AfterMoves | Place::AfterUnknownResult => self.after_moves(token),
            Place::AfterResult => self.after_result(token),
        }
    }

    fn between_games(&mut self, token: Token) -> Place {
        match token.kind {
            Kind::Tag { .. } => {
                self.add_tag(token);
                return Place::BeforeMoves;
            }
            Kind::Centre | Kind::Move => {
                self.add_first_move(token);
                return Place::InMoves;
            }
            Kind::Number(value) | Kind::Digits(value) => self.numbers.add(value, 0, token.span),
            Kind::Gap => self.pending.hold_gap(token.span.start),
            Kind::Result(Score::Unknown) | Kind::Star => {}
            Kind::Result(_) | Kind::TagCell(_) | Kind::Unclosed | Kind::Text => self.hold(token),
        }
        Place::BetweenGames
    }

    fn before_moves(&mut self, token: Token) -> Place {
        match token.kind {
            Kind::Centre | Kind::Move | Kind::Unclosed => {
                self.add_first_move(token);
                return Place::InMoves;
            }
            Kind::Result(score) => return self.add_result(score, token.span),
            Kind::Star => return Place::AfterResult,
            Kind::Tag { .. } | Kind::TagCell(_) => self.add_tag(token),
            Kind::Number(value) | Kind::Digits(value) => self.numbers.add(value, 0, token.span),
            Kind::Gap => self.pending.hold_gap(token.span.start),
            Kind::Text => self.hold(token),
        }
        Place::BeforeMoves
    }

    fn in_moves(&mut self, token: Token) -> Place {
        match token.kind {
            Kind::Centre | Kind::Move | Kind::Unclosed => self.add_move(token),
            Kind::Number(value) => self.add_number(value, token.span),
            Kind::Digits(value) if self.expects_number(value) => self.add_number(value, token.span),
            Kind::Digits(_) | Kind::Text => {
                self.hold(token);
                self.pending.put_in_place_of_move();
            }
            Kind::Gap => self.pending.hold_gap(token.span.start),
            Kind::Result(score) => return self.add_result(score, token.span),
            Kind::Star => {
                self.pending.put_in_place_of_move();
                return Place::AfterMoves;
            }
            Kind::Tag { .. } | Kind::TagCell(_) => self.add_tag(token),
        }
        Place::InMoves
    }

    fn after_moves(&mut self, token: Token) -> Place {
        match token.kind {
            // A move, or the number of the next one, shows that the game goes on.
            Kind::Centre | Kind::Move | Kind::Unclosed => return self.in_moves(token),
            Kind::Number(value) | Kind::Digits(value) if self.expects_number(value) => {
                return self.in_moves(token);
            }
            Kind::Number(value) => self.add_number(value, token.span),
            Kind::Digits(_) | Kind::Text => self.hold(token),
            Kind::Gap => self.pending.hold_gap(token.span.start),
            Kind::Result(score) => return self.add_result(score, token.span),
            Kind::Star => self.pending.put_in_place_of_move(),
            Kind::Tag { .. } | Kind::TagCell(_) => self.add_tag(token),
        }
        self.place
    }

    fn after_result(&mut self, token: Token) -> Place {
        match token.kind {
            Kind::Tag { .. } | Kind::TagCell(_) => self.add_tag(token),
            Kind::Gap | Kind::Star | Kind::Result(Score::Unknown) => {}
            // A second result is a claim too, unless it is part of a remark.
            Kind::Result(score) if !self.pending.has_text() => {
                self.record.add_claim(score, token.span, ClaimSource::Ending);
            }
            _ => self.hold(token),
        }
        Place::AfterResult
    }
}

/// What the tokens add to the record.
impl Parser {
    /// How many moves the record has, legal or not.
    fn stones(&self) -> usize {
        self.record.moves.len()
    }

    /// Holds a token as text, until what follows it shows what it is.
    fn hold(&mut self, token: Token) {
        self.pending.hold_word(&self.record.text, token.span.start..token.marks_end);
    }

    fn add_tag(&mut self, token: Token) {
        let tag = match token.kind {
            Kind::Tag { name, value } => Tag { name: TagName::Written(name), value },
            Kind::TagCell(name) => Tag { name: TagName::Column(name), value: token.span },
            _ => return,
        };
        if self.record.tag_name(&tag).eq_ignore_ascii_case("Result") {
            let value = tag.value.clone();
            match read_result_tag(self.record.at(&value)) {
                Some(score) => self.record.add_claim(score, value, ClaimSource::Tag),
                None => self.record.skipped.push(value),
            }
        }
        // A table may repeat a cell on every row of a game.
        let is_repeated_cell =
            matches!(tag.name, TagName::Column(name) if self.record.find_tag(name).is_some());
        if !is_repeated_cell {
            self.record.tags.push(tag);
        }
    }

    fn expects_number(&self, value: usize) -> bool {
        self.numbers.expects(value, self.stones())
    }

    fn add_number(&mut self, value: usize, span: Span) {
        let stones = self.stones();
        // The number of the next turn shows that no move was left out.
        if stones.is_multiple_of(2) && value == turn_after(stones) {
            self.pending.forget_gap();
        }
        self.numbers.add(value, stones, span);
    }

    fn add_first_move(&mut self, token: Token) {
        // In a row whose cells are each meant for one move, text is no title.
        if token.side.is_none() {
            self.pending.settle_as_title(&mut self.record);
        }
        self.add_move(token);
    }

    fn add_move(&mut self, token: Token) {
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

    fn add_result(&mut self, score: Score, span: Span) -> Place {
        self.pending.put_in_place_of_move();
        if score == Score::Unknown {
            // If a move follows, the `?` stood for a move that was not known.
            self.pending.hold_gap(span.start);
            return Place::AfterUnknownResult;
        }
        self.settle_ending();
        self.record.add_claim(score, span, ClaimSource::Ending);
        Place::AfterResult
    }

    /// Settles the text since the last move, once no more moves can follow.
    fn settle_ending(&mut self) {
        if self.stones() == 0 {
            self.pending.settle_as_title(&mut self.record);
        } else if self.place == Place::AfterResult {
            self.pending.settle_as_remarks(&mut self.record);
        } else {
            self.pending.settle_after_moves(&mut self.record);
        }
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
