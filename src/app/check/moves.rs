//! Reading the moves of one row.

use rustc_hash::FxHashMap;

use super::columns::Columns;
use crate::board::{Board, Point};
use crate::io::rows::Row;
use crate::notation::{Fault, Sequence, parse_move, parse_point, parse_sequence};
use crate::rules::{Move, Step};
use crate::text::is_blank;

pub struct MoveReader<'b> {
    pub board: &'b Board,
    /// Each jump in its plainest spellings, which nearly every move of a long file has.
    plain: FxHashMap<u64, Move>,
    points: FxHashMap<u64, Point>,
}

impl<'b> MoveReader<'b> {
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

    fn read_text(&self, text: &str, sequence: &mut Sequence) {
        for word in words(text) {
            let Some(played) = self.plain_move(word) else {
                *sequence = parse_sequence(self.board, text);
                return;
            };
            sequence.push(Ok(Step::Move(played)));
        }
    }

    /// Replaces `sequence` with the moves of a row.
    #[inline]
    pub fn read(&self, columns: &Columns, row: &Row, sequence: &mut Sequence) {
        sequence.clear();
        let point = |text: &str| {
            let known = short_key(text.as_bytes()).and_then(|key| self.points.get(&key));
            known.map_or_else(|| parse_point(self.board, text), |&point| Ok(point))
        };
        let span = match *columns {
            Columns::Moves(ref columns) => {
                return read_steps(columns, row, sequence, |text| {
                    let known = self.plain_move(text.as_bytes());
                    known.map_or_else(|| parse_move(self.board, text), Ok).map(Step::Move)
                });
            }
            Columns::Landings(ref columns) => {
                return read_steps(columns, row, sequence, |text| point(text).map(Step::Landing));
            }
            Columns::FromTo(both) if both.iter().all(|&it| row.span(it).is_empty()) => return,
            Columns::FromTo([from, to]) => {
                let to = |from| Ok(Step::Move(Move { from, to: read_cell(row, to, point)? }));
                return sequence.push(read_cell(row, from, point).and_then(to));
            }
            Columns::Text(column) => row.span(column),
            Columns::Listing => {
                let moves =
                    row.text.trim_start().trim_start_matches(|it: char| it.is_ascii_digit());
                row.text.len() - moves.len()..row.text.len()
            }
            Columns::Challenges(_) => unreachable!("each column is read as text of its own"),
            Columns::Row => 0..row.text.len(),
        };
        let text = &row.text[span.clone()];
        self.read_text(text, sequence);
        if sequence.given == 0 && !text.chars().all(|it| is_blank(it) || ",;|\"[]()".contains(it)) {
            *sequence = Sequence::without_moves(text);
        }
        sequence.fault = sequence.fault.take().map(|fault| shifted(fault, span.start));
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
fn read_cell<T>(
    row: &Row,
    column: usize,
    read: impl Fn(&str) -> Result<T, Fault>,
) -> Result<T, Fault> {
    match row.span(column) {
        cell if cell.is_empty() => {
            Err(Fault::new(cell, "a cell that needs a point is empty".into()))
        }
        cell => read(&row.text[cell.clone()]).map_err(|fault| shifted(fault, cell.start)),
    }
}

#[inline(always)]
fn read_steps(
    columns: &[usize],
    row: &Row,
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
            sequence.push(read_cell(row, column, &read));
        }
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
            MoveReader::new(&board).read_text(&text, &mut quick);
            prop_assert_eq!((quick.steps, quick.given), (parsed.steps, parsed.given));
        }
    }
}
