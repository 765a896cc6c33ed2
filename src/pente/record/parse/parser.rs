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

use super::draft::Draft;
use super::opening::{has_opening_move, starts_on_centre};
use super::passages::Passage;
use crate::record::model::{ClaimSource, Origin, Record};
use crate::record::score::Score;
use crate::record::token::{Annotation, Kind, RowStart, Scan, Token, first_move};

/// Where the parser is in a record.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Place {
    /// No game has begun. Text here is a title.
    #[default]
    BetweenGames,
    /// A tag or a row of a table has begun a game, which has no move yet. Text here is a title.
    BeforeMoves,
    /// Text here stands where a move could: on the line of the last move, after the next move's
    /// number, or in a table's cell for moves.
    InMoves,
    /// The line of the last move has ended, or a `*` has come. More moves may follow, or none.
    BetweenMoveLines,
    /// As `BetweenMoveLines`, but a `?` or `0-0` has come, so a move on the centre opens a new game.
    AfterUnknownResult,
    /// The game has its result. The rest of the line is a remark, unless it opens a new game.
    AfterResult,
}

#[derive(Default)]
pub struct Parser {
    place: Place,
    draft: Draft,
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
        let awaits_move = self.draft.numbers.last_after(self.draft.stones()).is_some();
        if self.place == Place::InMoves && !awaits_move {
            self.place = Place::BetweenMoveLines;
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
        if self.place == Place::AfterResult {
            self.draft.end_remark();
        } else {
            self.draft.end_moves();
        }
        let mut record = mem::take(&mut self.draft).into_record();
        if self.place != Place::BetweenGames {
            record.origin = self.origin;
        }
        if !record.text.is_empty() {
            self.finished.push_back(record);
        }
        self.place = Place::BetweenGames;
    }

    pub fn take_finished(&mut self) -> Option<Record> {
        self.finished.pop_front()
    }

    pub fn unfinished(&self) -> &Record {
        &self.draft.record
    }

    fn read_passage(&mut self, passage: &Passage) {
        let offset = self.draft.record.text.len();
        self.draft.record.append(passage.text, passage.line);
        for Annotation { kind, span } in passage.annotations {
            let span = passage.span_from(offset, span);
            self.draft.record.annotations.push(Annotation { kind: *kind, span });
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
        if self.draft.stones() > 0 { 0 } else { first_move(tokens).unwrap_or(tokens.len()) }
    }

    fn end_line(&mut self) {
        self.draft.record.text.push('\n');
        match self.place {
            Place::BetweenGames | Place::AfterResult => self.finish_record(),
            Place::BeforeMoves => self.draft.end_title(),
            Place::InMoves | Place::BetweenMoveLines | Place::AfterUnknownResult => {}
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
                let first = self.draft.record.tags.first();
                first.is_some_and(|tag| self.draft.record.tag_name(tag).eq_ignore_ascii_case(name))
            }
            _ => true,
        };
        if begins_game {
            self.finish_record();
        }
    }

    fn finish_if_move_begins_game(&mut self, tokens: &[Token]) {
        let is_opening = has_opening_move(tokens, self.draft.stones(), &self.draft.numbers);
        match self.place {
            Place::InMoves | Place::BetweenMoveLines if is_opening => {
                self.draft.record.may_go_on = self.draft.numbers.is_empty();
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
            Place::BetweenMoveLines | Place::AfterUnknownResult => self.between_move_lines(token),
            Place::AfterResult => self.after_result(token),
        }
    }

    fn between_games(&mut self, token: Token) -> Place {
        match token.kind {
            Kind::Tag { .. } => {
                self.draft.add_tag(token);
                return Place::BeforeMoves;
            }
            Kind::Centre | Kind::OffCentre => {
                self.draft.add_first_move(token);
                return Place::InMoves;
            }
            Kind::Number(value) | Kind::Digits(value) => self.draft.add_number(value, token.span),
            Kind::Gap => self.draft.hold_gap(token),
            Kind::Result(Score::Unknown) | Kind::Star => {}
            Kind::Result(_) | Kind::TagCell(_) | Kind::Unclosed | Kind::Text => {
                self.draft.hold_text(token)
            }
        }
        Place::BetweenGames
    }

    fn before_moves(&mut self, token: Token) -> Place {
        match token.kind {
            Kind::Centre | Kind::OffCentre | Kind::Unclosed => {
                self.draft.add_first_move(token);
                return Place::InMoves;
            }
            Kind::Result(score) => return self.read_result(score, token),
            Kind::Star => {
                self.draft.end_title();
                return Place::AfterResult;
            }
            Kind::Tag { .. } | Kind::TagCell(_) => self.draft.add_tag(token),
            Kind::Number(value) | Kind::Digits(value) => self.draft.add_number(value, token.span),
            Kind::Gap => self.draft.hold_gap(token),
            Kind::Text => self.draft.hold_text(token),
        }
        Place::BeforeMoves
    }

    fn in_moves(&mut self, token: Token) -> Place {
        match token.kind {
            Kind::Centre | Kind::OffCentre | Kind::Unclosed => self.draft.add_move(token),
            Kind::Number(value) => self.draft.add_number(value, token.span),
            Kind::Digits(value) if self.draft.expects_number(value) => {
                self.draft.add_number(value, token.span)
            }
            Kind::Digits(_) | Kind::Text => {
                self.draft.hold_text(token);
                self.draft.pending.mark_texts_as_possible_moves();
            }
            Kind::Gap => self.draft.hold_gap(token),
            Kind::Result(score) => return self.read_result(score, token),
            Kind::Star => {
                self.draft.pending.mark_texts_as_possible_moves();
                return Place::BetweenMoveLines;
            }
            Kind::Tag { .. } | Kind::TagCell(_) => self.draft.add_tag(token),
        }
        Place::InMoves
    }

    fn between_move_lines(&mut self, token: Token) -> Place {
        match token.kind {
            // A move, or the number of the next one, shows that the game goes on.
            Kind::Centre | Kind::OffCentre | Kind::Unclosed => return self.in_moves(token),
            Kind::Number(value) | Kind::Digits(value) if self.draft.expects_number(value) => {
                return self.in_moves(token);
            }
            Kind::Number(value) => self.draft.add_number(value, token.span),
            Kind::Digits(_) | Kind::Text => self.draft.hold_text(token),
            Kind::Gap => self.draft.hold_gap(token),
            Kind::Result(score) => return self.read_result(score, token),
            Kind::Star => self.draft.pending.mark_texts_as_possible_moves(),
            Kind::Tag { .. } | Kind::TagCell(_) => self.draft.add_tag(token),
        }
        self.place
    }

    fn after_result(&mut self, token: Token) -> Place {
        match token.kind {
            Kind::Tag { .. } | Kind::TagCell(_) => self.draft.add_tag(token),
            Kind::Gap | Kind::Star | Kind::Result(Score::Unknown) => {}
            // A second result is a claim too, unless it is part of a remark.
            Kind::Result(score) if !self.draft.pending.has_text() => {
                self.draft.record.add_claim(score, token.span, ClaimSource::Ending);
            }
            _ => self.draft.hold_text(token),
        }
        Place::AfterResult
    }

    fn read_result(&mut self, score: Score, token: Token) -> Place {
        if score == Score::Unknown {
            self.draft.add_unknown_result(token);
            Place::AfterUnknownResult
        } else {
            self.draft.add_result(score, token.span);
            Place::AfterResult
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The parser's place after each of these tokens, which are all the word `x`.
    fn places(kinds: &[Kind]) -> Vec<Place> {
        let mut parser = Parser::default();
        parser.draft.record.append("x", 1);
        let mut places = Vec::new();
        for kind in kinds {
            parser.place = parser.read_token(Token::new(kind.clone(), 0..1));
            places.push(parser.place);
        }
        places
    }

    #[test]
    fn a_game_passes_through_its_places() {
        let (kinds, expected): (Vec<Kind>, Vec<Place>) = [
            (Kind::Text, Place::BetweenGames),
            (Kind::Tag { name: 0..1, value: 0..1 }, Place::BeforeMoves),
            (Kind::Number(1), Place::BeforeMoves),
            (Kind::Centre, Place::InMoves),
            (Kind::Star, Place::BetweenMoveLines),
            (Kind::OffCentre, Place::InMoves),
            (Kind::Result(Score::Unknown), Place::AfterUnknownResult),
            (Kind::Digits(2), Place::InMoves),
            (Kind::Result(Score::Draw), Place::AfterResult),
            (Kind::OffCentre, Place::AfterResult),
        ]
        .into_iter()
        .unzip();
        assert_eq!(places(&kinds), expected);
    }
}
