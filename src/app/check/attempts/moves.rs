//! Reading the moves of one row.
//!
//! The parser in `notation` knows every spelling, and is slow. Nearly every move of a long file has
//! one of a few plain spellings, so those are looked up in a table first.

use std::ops::Range;

use rustc_hash::FxHashMap;

use crate::app::check::blank::says_no_answer;
use crate::app::check::plan::MoveColumns;
use crate::board::{Board, Point};
use crate::io::rows::Row;
use crate::notation::{Fault, Sequence, parse_move, parse_point};
use crate::rules::{Move, Step};
use crate::text::is_blank;

/// One of the parsers in `notation` that read a whole sequence.
pub type Parser = fn(&Board, &str) -> Sequence;

/// Its functions add to a sequence that is empty. The span of a fault is within the row's text.
pub struct MoveReader<'a> {
    board: &'a Board,
    parser: Parser,
    /// By the [`packed`] text of each plain spelling.
    plain_moves: FxHashMap<u64, Move>,
    plain_points: FxHashMap<u64, Point>,
}

impl<'a> MoveReader<'a> {
    pub fn new(board: &'a Board, parser: Parser) -> Self {
        let mut plain_moves = FxHashMap::default();
        for jump in board.moves() {
            let dashed = format!("{}-{}", board.point_name(jump.from), board.point_name(jump.to));
            for text in [board.move_text(jump), dashed.to_ascii_lowercase(), dashed] {
                if let Some(key) = packed(text.as_bytes()) {
                    plain_moves.insert(key, jump);
                }
            }
        }
        let mut plain_points = FxHashMap::default();
        for point in board.points() {
            if let Some(key) = packed(board.point_name(point).as_bytes()) {
                plain_points.insert(key, point);
            }
        }
        Self { board, parser, plain_moves, plain_points }
    }

    #[inline]
    pub fn read_columns(&self, row: &Row, columns: &MoveColumns, sequence: &mut Sequence) {
        match *columns {
            MoveColumns::Text(column) => self.read_cell(row, column, sequence),
            MoveColumns::Moves(ref columns) => {
                read_steps(row, columns, sequence, |text| self.one_move(text).map(Step::Move));
            }
            MoveColumns::Landings(ref columns) => {
                read_steps(row, columns, sequence, |text| self.one_point(text).map(Step::Landing));
            }
            MoveColumns::FromTo { from, to } => {
                let step = self.move_between(row, from, to);
                if step.is_ok() || ![from, to].iter().all(|&end| says_no_answer(row.cell(end))) {
                    sequence.push(step);
                }
            }
        }
    }

    /// Only a cell that says so is blank. Any other without moves, even a lone comma, is unreadable.
    fn read_cell(&self, row: &Row, column: usize, sequence: &mut Sequence) {
        let (cell, span) = (row.cell(column), row.span(column));
        if !cell.is_empty() {
            self.parse(cell, sequence);
        }
        if sequence.steps.is_empty() && says_no_answer(cell) {
            sequence.clear();
        } else if sequence.given == 0 {
            *sequence = Sequence::without_moves(cell);
        }
        sequence.fault = sequence.fault.take().map(|fault| shifted(fault, span.start));
    }

    /// Reads the bytes `span` of the row as any number of moves.
    pub fn read_text(&self, row: &Row, span: Range<usize>, sequence: &mut Sequence) {
        let text = &row.text[span.clone()];
        self.parse(text, sequence);
        let is_punctuation = |character| is_blank(character) || ",;|\"[]()".contains(character);
        // Text in which the parser finds nothing, such as `...`, is unreadable rather than blank.
        if sequence.given == 0 && !text.chars().all(is_punctuation) {
            *sequence = Sequence::without_moves(text);
        }
        if let Some(fault) = sequence.fault.take() {
            sequence.fault = Some(shifted(fault, span.start));
        }
    }

    fn parse(&self, text: &str, sequence: &mut Sequence) {
        let is_gap = |byte: &u8| matches!(byte, b' ' | b',' | b';' | b'\t' | b'"');
        for word in text.as_bytes().split(is_gap).filter(|word| !word.is_empty()) {
            let Some(played) = self.plain_move(word) else {
                *sequence = (self.parser)(self.board, text);
                return;
            };
            sequence.push(Ok(Step::Move(played)));
        }
    }

    fn move_between(&self, row: &Row, from: usize, to: usize) -> Result<Step, Fault> {
        let point_in = |column: usize| {
            let cell = row.span(column);
            if cell.is_empty() {
                return Err(Fault::new(cell, "a cell that needs a point is empty".into()));
            }
            self.one_point(row.cell(column)).map_err(|fault| shifted(fault, cell.start))
        };
        Ok(Step::Move(Move { from: point_in(from)?, to: point_in(to)? }))
    }

    #[inline(always)]
    fn one_move(&self, text: &str) -> Result<Move, Fault> {
        match self.plain_move(text.as_bytes()) {
            Some(played) => Ok(played),
            None => parse_move(self.board, text),
        }
    }

    #[inline(always)]
    fn one_point(&self, text: &str) -> Result<Point, Fault> {
        match packed(text.as_bytes()).and_then(|key| self.plain_points.get(&key)) {
            Some(&point) => Ok(point),
            None => parse_point(self.board, text),
        }
    }

    #[inline(always)]
    fn plain_move(&self, word: &[u8]) -> Option<Move> {
        self.plain_moves.get(&packed(word)?).copied()
    }
}

/// Reads a step from each of the `columns`. Empty cells may only come last.
#[inline(always)]
fn read_steps(
    row: &Row,
    columns: &[usize],
    sequence: &mut Sequence,
    read_step: impl Fn(&str) -> Result<Step, Fault>,
) {
    let mut first_empty = None;
    for &column in columns {
        let cell = row.span(column);
        if cell.is_empty() {
            first_empty.get_or_insert(column);
            continue;
        }
        // A dash is looked for only in a cell that cannot be read, which spares the common case.
        match (read_step(&row.text[cell.clone()]), first_empty) {
            (Ok(step), None) => sequence.push(Ok(step)),
            (Err(_), _) if says_no_answer(row.cell(column)) => {
                first_empty.get_or_insert(column);
            }
            (Err(fault), None) => sequence.push(Err(shifted(fault, cell.start))),
            (_, Some(empty)) => {
                let message = "an empty cell stands before a later move".into();
                sequence.push(Err(Fault::new(row.span(empty), message)));
            }
        }
    }
}

/// A text of up to seven bytes, as a number that no other text has.
#[inline(always)]
fn packed(text: &[u8]) -> Option<u64> {
    if text.len() > 7 {
        return None;
    }
    Some(text.iter().fold(1, |key, &byte| key << 8 | u64::from(byte)))
}

/// The fault of a cell that starts at this `offset` in its row, as a fault of the row.
fn shifted(fault: Fault, offset: usize) -> Fault {
    Fault { span: fault.span.start + offset..fault.span.end + offset, ..fault }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::notation::parse_sequence;

    proptest! {
        #[test]
        fn plain_moves_are_read_as_the_parser_reads_them(
            text in "((1-to|to-1|1toto|3-7|3to7|7-3|a-t|A-T|T-A|1|AT)[ ,;\t\"]{0,2}){0,4}",
        ) {
            let names = ["1", "A", "3", "d", "e", "7", "to", "t", "i", "j"];
            let board = Board::classic().with_labels(&names).unwrap();
            let (mut quick, parsed) = (Sequence::default(), parse_sequence(&board, &text));
            MoveReader::new(&board, parse_sequence).parse(&text, &mut quick);
            prop_assert_eq!((quick.steps, quick.given), (parsed.steps, parsed.given));
        }
    }
}
