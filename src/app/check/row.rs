//! Reading the moves of one row.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::columns::Columns;
use super::header::Header;
use crate::board::names::is_number;
use crate::board::{Board, Point};
use crate::notation::{Fault, Sequence, parse_move, parse_point, parse_sequence};
use crate::rules::{Move, Step};
use crate::text::is_blank;

/// A row's text, and where its cells are.
#[derive(Clone, Copy)]
pub struct Row<'r> {
    pub text: &'r str,
    pub cells: &'r [Range<usize>],
}

impl Row<'_> {
    #[inline(always)]
    fn span(&self, column: usize) -> Range<usize> {
        self.cells.get(column).cloned().unwrap_or(self.text.len()..self.text.len())
    }

    pub fn cell(&self, column: usize) -> &str {
        &self.text[self.span(column)]
    }

    #[inline(always)]
    fn read<T>(&self, column: usize, read: impl Fn(&str) -> Result<T, Fault>) -> Result<T, Fault> {
        match self.span(column) {
            cell if cell.is_empty() => {
                Err(Fault::new(cell, "a cell that needs a point is empty".into()))
            }
            cell => read(&self.text[cell.clone()]).map_err(|fault| shifted(fault, cell.start)),
        }
    }
}

pub struct RowReader<'b> {
    board: &'b Board,
    /// Each jump in its plainest spellings, which nearly every move of a long file has.
    plain: FxHashMap<u64, Move>,
    points: FxHashMap<u64, Point>,
}

impl<'b> RowReader<'b> {
    pub fn new(board: &'b Board) -> Self {
        let mut plain = FxHashMap::default();
        for jump in board.moves() {
            let dashed = format!("{}-{}", board.point_name(jump.from), board.point_name(jump.to));
            for text in [board.move_text(jump), dashed.to_ascii_lowercase(), dashed] {
                plain.extend(short_key(text.as_bytes()).map(|key| (key, jump)));
            }
        }
        let named = |point| Some((short_key(board.point_name(point).as_bytes())?, point));
        Self { board, plain, points: board.points().filter_map(named).collect() }
    }

    #[inline(always)]
    fn plain_move(&self, word: &[u8]) -> Option<Move> {
        self.plain.get(&short_key(word)?).copied()
    }

    /// Whether the text begins with a plainly spelt move.
    pub fn opens_with_move(&self, text: &str) -> bool {
        words(text).next().is_some_and(|word| self.plain_move(word).is_some())
    }

    /// Replaces `sequence` with the moves of a row that is under no header.
    pub fn read_line(&self, text: &str, sequence: &mut Sequence) {
        self.read_text(text, sequence);
        let is_numbered = || text.contains(|it: char| it.is_ascii_digit());
        if sequence.given == 0 && (text.starts_with("\"#") || !is_numbered()) {
            *sequence = Sequence::without_moves(text);
        }
    }

    fn read_text(&self, text: &str, sequence: &mut Sequence) {
        sequence.clear();
        for word in words(text) {
            let Some(played) = self.plain_move(word) else {
                *sequence = parse_sequence(self.board, text);
                return;
            };
            sequence.push(Ok(Step::Move(played)));
        }
    }

    /// Replaces `sequence` with the moves of a row.
    pub fn read(&self, header: &Header, row: Row, sequence: &mut Sequence) {
        sequence.clear();
        let point = |text: &str| {
            let known = short_key(text.as_bytes()).and_then(|key| self.points.get(&key));
            known.map_or_else(|| parse_point(self.board, text), |&point| Ok(point))
        };
        match &header.columns {
            Columns::Moves(columns) => read_steps(header, columns, row, sequence, |text| {
                let known = self.plain_move(text.as_bytes());
                known.map_or_else(|| parse_move(self.board, text), Ok).map(Step::Move)
            }),
            Columns::Landings(columns) => {
                read_steps(header, columns, row, sequence, |text| point(text).map(Step::Landing));
            }
            Columns::FromTo(both)
                if !header.key.is_empty() && both.iter().all(|&it| row.cell(it).is_empty()) => {}
            &Columns::FromTo([from, to]) => sequence.push(
                row.read(from, point)
                    .and_then(|from| Ok(Step::Move(Move { from, to: row.read(to, point)? }))),
            ),
            &Columns::Text(column) => {
                // In the last column, moves may run on with unquoted delimiters between them.
                let Range { start, end } = row.span(column);
                let is_last = column + 1 == header.names.len();
                let text = &row.text[start..if is_last { row.text.len() } else { end }];
                self.read_text(text, sequence);
                let is_padding = |it| is_blank(it) || ",;|\"[]()".contains(it);
                if sequence.given == 0 && !text.chars().all(is_padding) {
                    *sequence = Sequence::without_moves(text);
                }
                sequence.fault = sequence.fault.take().map(|fault| shifted(fault, start));
            }
        }
        if sequence.given == 0 && (header.is_listing || row.cells.len() < header.names.len()) {
            self.read_misplaced(header, row, sequence);
        }
    }

    /// Nothing stands where the moves should: the answer is empty, or is written another way.
    fn read_misplaced(&self, header: &Header, row: Row, sequence: &mut Sequence) {
        if row.cells.iter().all(|it| it.is_empty() || is_number(&row.text[it.clone()])) {
            return;
        }
        let whole = parse_sequence(self.board, row.text);
        if whole.has_move || whole.fault.is_none() && (whole.given > 1 || header.is_listing) {
            *sequence = whole;
        } else if header.is_listing || row.cells.len() == 1 && !header.is_class_list {
            *sequence = Sequence::without_moves(row.text);
        }
    }
}

#[inline(always)]
fn words(text: &str) -> impl Iterator<Item = &[u8]> {
    let is_gap = |byte: &u8| matches!(byte, b' ' | b',' | b';' | b'\t' | b'"');
    text.as_bytes().split(is_gap).filter(|word| !word.is_empty())
}

/// A text of up to seven bytes, as a number that no other text has.
#[inline(always)]
fn short_key(text: &[u8]) -> Option<u64> {
    (text.len() < 8).then(|| text.iter().fold(1, |key, &byte| key << 8 | u64::from(byte)))
}

#[inline(always)]
fn read_steps(
    header: &Header,
    columns: &[usize],
    row: Row,
    sequence: &mut Sequence,
    read: impl Fn(&str) -> Result<Step, Fault>,
) {
    let mut gap = None;
    for &column in columns {
        if row.span(column).is_empty() {
            gap.get_or_insert(column);
        } else if let Some(gap) = gap {
            let message = "an empty cell stands before a later move".into();
            sequence.push(Err(Fault::new(row.span(gap), message)));
        } else {
            sequence.push(row.read(column, &read));
        }
    }
    // Moves that outrun the header are still moves; anything else out there is a remark.
    let width = header.names.len();
    if columns.last() == Some(&(width - 1)) && gap.is_none() {
        let beyond = (width..row.cells.len()).map_while(|column| read(row.cell(column)).ok());
        beyond.for_each(|step| sequence.push(Ok(step)));
    }
}

fn shifted(fault: Fault, by: usize) -> Fault {
    Fault { span: fault.span.start + by..fault.span.end + by, ..fault }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #[test]
        fn plain_moves_are_read_as_the_parser_reads_them(
            text in "((1-to|to-1|1toto|3-7|3to7|7-3|a-t|A-T|T-A|1|AT)[ ,;\t\"]{0,2}){0,4}",
        ) {
            let names = ["1", "A", "3", "d", "e", "7", "to", "t", "i", "j"];
            let board = Board::classic().with_labels(&names).unwrap();
            let (mut quick, parsed) = (Sequence::default(), parse_sequence(&board, &text));
            RowReader::new(&board).read_text(&text, &mut quick);
            prop_assert_eq!((quick.steps, quick.given), (parsed.steps, parsed.given));
        }
    }
}
