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
use super::owner::Above;
use super::passages::Passage;
use crate::record::lone_line::are_result_tags;
use crate::record::model::{ClaimSource, Doubt, Origin, Record, TagName};
use crate::record::scan::Semicolon;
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

/// What the lines around a line say about it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reading {
    /// The line speaks for itself, as nearly every line does.
    Plain,
    /// It is no part of the game above, and is passed over.
    Title,
    /// It begins a game, and gives that game's result.
    ResultOfGameBelow,
    /// Its result may be that of the game above or that of the game below.
    ResultInDoubt,
    /// Its tags begin no game.
    TagsOfGameAbove,
    /// Its tags begin a game, but the `Result` among them may be that of the game above.
    TagsInDoubt { result_line: u64 },
}

#[derive(Default)]
pub struct Parser {
    /// Whether a result `W` stands for White. Only a table's other results can show that.
    pub w_is_white: bool,
    place: Place,
    draft: Draft,
    /// What the record will be marked with if it turns out to be a game.
    origin: Origin,
    finished: VecDeque<Record>,
    /// The last game that was finished, and what a `;` did in it.
    last_game: Option<(Above, Semicolon)>,
    has_blank_line_since_moves: bool,
}

/// Lines and rows go in, and records come out.
impl Parser {
    /// Reads a line of a file that is no table. `line` is its number.
    pub fn read_line(&mut self, text: &str, line: u64, scan: &Scan, reading: Reading) {
        self.origin = Origin::Lines;
        let whole = Passage::whole(text, line, scan);
        match reading {
            Reading::Plain => self.read_passages(whole),
            Reading::TagsOfGameAbove if self.draft.stones() > 0 => self.read_passage(&whole),
            // In the second case, the game above has ended with a result of its own.
            Reading::Title | Reading::TagsOfGameAbove => {
                self.finish_game_with_moves();
                self.pass_over(&whole);
            }
            Reading::ResultOfGameBelow => {
                self.finish_game_with_moves();
                self.place = Place::BeforeMoves;
                let tokens = self.append_unread(&whole);
                self.draft.add_result_above(&tokens);
            }
            Reading::ResultInDoubt => {
                self.begin_game_in_doubt(line);
                self.pass_over(&whole);
            }
            Reading::TagsInDoubt { result_line } => {
                self.begin_game_in_doubt(result_line);
                self.draft.doubts_result_tag = true;
                self.read_passages(whole);
            }
        }
        if scan.is_empty() {
            self.has_blank_line_since_moves = true;
        } else if scan.tokens.iter().any(Token::is_move) {
            self.has_blank_line_since_moves = false;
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
        if self.place != Place::BetweenGames {
            let game = Above { has_ended: true, ..self.game_in_draft() };
            self.last_game = Some((game, self.semicolon_in_draft()));
        }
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

    fn read_passages(&mut self, line: Passage) {
        let (text, tokens_in_line) = (line.text, line.tokens.len());
        let mut rest = Some(line);
        while let Some(unread) = rest {
            let tokens_left = unread.tokens;
            let passage;
            (passage, rest) = unread.split_first();
            match passage.tokens.first().map(|token| &token.kind) {
                Some(Kind::Tag { name, .. }) => {
                    let name = passage.at(name);
                    // In `K10 L9 [Result "1-0"]`, the tag is on the line of its game.
                    let ends_line_of_game = tokens_left.len() < tokens_in_line
                        && are_result_tags(text, tokens_left)
                        && self.draft.record.find_tag(name).is_none();
                    if !ends_line_of_game {
                        self.finish_if_tag_begins_game(name);
                    }
                }
                _ => self.finish_if_move_begins_game(passage.tokens),
            }
            self.read_passage(&passage);
        }
    }

    /// Adds a passage's text and annotations to the record, and gives the offset of that text.
    fn append(&mut self, passage: &Passage) -> usize {
        let offset = self.draft.record.text.len();
        self.draft.record.append(passage.text, passage.line);
        for Annotation { kind, span } in passage.annotations {
            let span = passage.span_from(offset, span);
            self.draft.record.annotations.push(Annotation { kind: *kind, span });
        }
        offset
    }

    /// As [`Self::append`], and gives the tokens with their spans in the record.
    fn append_unread(&mut self, passage: &Passage) -> Vec<Token> {
        let offset = self.append(passage);
        passage.tokens.iter().map(|token| passage.token_from(offset, token)).collect()
    }

    fn pass_over(&mut self, passage: &Passage) {
        for token in self.append_unread(passage) {
            self.draft.hold_text(token);
        }
        self.draft.end_title();
    }

    fn read_passage(&mut self, passage: &Passage) {
        let offset = self.append(passage);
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

/// What has been read so far, for those who judge a line by its neighbours.
impl Parser {
    pub fn is_before_moves(&self) -> bool {
        self.place == Place::BeforeMoves
    }

    /// The game that a result on the next line could end.
    pub fn game_above(&self) -> Option<Above> {
        let game = match self.place {
            Place::BetweenGames => self.last_game?.0,
            Place::BeforeMoves => return None,
            _ => self.game_in_draft(),
        };
        Some(Above { touches: !self.has_blank_line_since_moves, ..game })
    }

    /// What a `;` does in the latest game, if there is one.
    pub fn semicolon(&self) -> Option<Semicolon> {
        match self.place {
            Place::BetweenGames => Some(self.last_game?.1),
            _ => Some(self.semicolon_in_draft()),
        }
    }

    /// Whether the move numbers show that these tokens go on with the game.
    pub fn awaits(&self, tokens: &[Token]) -> bool {
        let number = tokens.first().and_then(Token::number);
        self.place == Place::InMoves
            || self.draft.stones() > 0
                && number.is_some_and(|value| self.draft.expects_number(value))
    }

    /// Whether a line with these tokens would begin a game by its first move.
    pub fn would_begin_game(&self, tokens: &[Token]) -> bool {
        let is_opening = || has_opening_move(tokens, self.draft.stones(), &self.draft.numbers);
        match self.place {
            Place::BetweenGames => first_move(tokens).is_some(),
            Place::BeforeMoves => false,
            Place::InMoves | Place::BetweenMoveLines => is_opening(),
            Place::AfterUnknownResult | Place::AfterResult => {
                is_opening() || starts_on_centre(tokens)
            }
        }
    }

    fn game_in_draft(&self) -> Above {
        let record = &self.draft.record;
        let has_own_tags = !record.tags.is_empty() && !record.has_stray_result();
        Above {
            touches: !self.has_blank_line_since_moves,
            has_ended: self.place == Place::AfterUnknownResult
                || self.draft.pending.ends_in_closing_words(record),
            has_own_tags,
            has_own_result_tag: has_own_tags && record.find_tag("Result").is_some(),
        }
    }

    fn semicolon_in_draft(&self) -> Semicolon {
        let record = &self.draft.record;
        match record.tags.first().map(|tag| &tag.name) {
            // A `;` in front of a tag is from a spreadsheet whose first column is empty.
            Some(TagName::Written(name))
                if !record.text[..name.start].trim_end_matches(['[', '"']).ends_with(';') =>
            {
                Semicolon::Comment
            }
            _ => Semicolon::Separator,
        }
    }
}

/// Where one game ends and the next begins.
impl Parser {
    fn finish_game_with_moves(&mut self) {
        if self.draft.stones() > 0 {
            self.finish_record();
        }
    }

    /// Begins a game, and marks it and the game above as the two that a result may belong to.
    fn begin_game_in_doubt(&mut self, line: u64) {
        if self.draft.stones() > 0 {
            self.draft.record.doubt = Some(Doubt::WhichGame { line });
            self.finish_record();
        }
        self.draft.record.doubt = Some(Doubt::WhichGame { line });
        self.place = Place::BeforeMoves;
    }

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
        if self.place == Place::BetweenGames || !self.would_begin_game(tokens) {
            return;
        }
        if matches!(self.place, Place::InMoves | Place::BetweenMoveLines) {
            self.draft.record.may_go_on = self.draft.numbers.is_empty();
        }
        self.finish_record();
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
                self.draft.add_tag(token, self.w_is_white);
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
            Kind::Tag { .. } | Kind::TagCell(_) => self.draft.add_tag(token, self.w_is_white),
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
            Kind::Tag { .. } | Kind::TagCell(_) => self.draft.add_tag(token, self.w_is_white),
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
            Kind::Tag { .. } | Kind::TagCell(_) => self.draft.add_tag(token, self.w_is_white),
        }
        self.place
    }

    fn after_result(&mut self, token: Token) -> Place {
        match token.kind {
            Kind::Tag { .. } | Kind::TagCell(_) => self.draft.add_tag(token, self.w_is_white),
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
