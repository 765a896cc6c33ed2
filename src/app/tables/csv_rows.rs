//! The rows of a long listing as CSV bytes.
//!
//! Neighbouring rows share all but their last moves, so that head is spelt once and copied.
//! Names hold no commas or quotes, so no cell needs quoting.

use std::io::{self, Write};

use num_bigint::BigUint;

use crate::board::MOST_POINTS;
use crate::io::escape::spreadsheet_text;
use crate::notation::step_text;
use crate::rules::{Move, Puzzle};
use crate::search::Siblings;

/// Copies are made in blocks of this many bytes, which is far quicker than exact lengths.
const BLOCK: usize = 16;
const FLUSH_BYTES: usize = 1 << 16;

/// Bytes with room to spare after them, so that whole blocks can be copied.
#[derive(Clone, Default)]
struct Padded {
    bytes: Vec<u8>,
    len: usize,
}

impl Padded {
    fn new(text: &str, room: usize) -> Self {
        let mut bytes = text.as_bytes().to_vec();
        bytes.resize(text.len() + room + BLOCK, 0);
        Self { bytes, len: text.len() }
    }

    fn cursor(&mut self) -> Cursor<'_> {
        Cursor { bytes: &mut self.bytes, len: self.len }
    }
}

/// A place to write at. It lives in registers, which a field that is written through cannot.
struct Cursor<'a> {
    bytes: &'a mut [u8],
    len: usize,
}

impl Cursor<'_> {
    #[inline(always)]
    fn append(&mut self, other: &Padded) {
        let (source, len) = (&other.bytes[..], other.len);
        self.bytes[self.len..][..BLOCK].copy_from_slice(&source[..BLOCK]);
        let mut at = BLOCK;
        while at < len {
            self.bytes[self.len + at..][..BLOCK].copy_from_slice(&source[at..][..BLOCK]);
            at += BLOCK;
        }
        self.len += len;
    }

    #[inline(always)]
    fn push(&mut self, byte: u8) {
        self.bytes[self.len] = byte;
        self.len += 1;
    }
}

/// Writes numbered rows of moves.
pub struct CsvRows<W> {
    out: W,
    /// A comma and the cell, by start and landing.
    cells: Vec<Padded>,
    /// The next row's number without its last digit, and that digit.
    tens: Padded,
    units: u8,
    /// The cells that the current rows share.
    head: Padded,
    columns: usize,
    buffer: Padded,
}

impl<W: Write> CsvRows<W> {
    pub fn new(puzzle: &Puzzle, out: W) -> Self {
        let mut cells = vec![Padded::default(); MOST_POINTS * MOST_POINTS];
        for jump in puzzle.board().moves() {
            cells[place(jump)] =
                Padded::new(&format!(",{}", spreadsheet_text(&step_text(puzzle, jump))), 0);
        }
        let row_bytes = MOST_POINTS * cells.iter().map(|cell| cell.len + 1).max().unwrap_or(0);
        // No count has as many as 200 digits.
        let buffer = Padded::new("", FLUSH_BYTES + row_bytes + 200);
        let (tens, head) = (Padded::new("", 0), Padded::new("", row_bytes));
        Self { out, cells, tens, units: b'1', head, columns: puzzle.length(), buffer }
    }

    /// Sets the number of the next row; those after it count on.
    pub fn number_from(&mut self, number: &BigUint) {
        let mut digits = number.to_string();
        self.units = digits.pop().map_or(b'0', |digit| digit as u8);
        self.tens = Padded::new(&digits, 0);
    }

    pub fn write(&mut self, siblings: Siblings) -> io::Result<()> {
        let head = siblings.head;
        let mut shared = Cursor { len: 0, ..self.head.cursor() };
        head.iter().for_each(|&next| shared.append(&self.cells[place(next)]));
        self.head.len = shared.len;
        for ending in siblings.endings() {
            let (mut row, cells) = (self.buffer.cursor(), &self.cells[..]);
            row.append(&self.tens);
            row.push(self.units);
            row.append(&self.head);
            for &next in ending {
                row.append(&cells[place(next)]);
            }
            for _ in head.len() + ending.len()..self.columns {
                row.push(b',');
            }
            row.push(b'\n');
            self.buffer.len = row.len;
            self.count_on();
            if self.buffer.len >= FLUSH_BYTES {
                self.flush()?;
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn count_on(&mut self) {
        self.units += 1;
        if self.units <= b'9' {
            return;
        }
        self.units = b'0';
        for digit in self.tens.bytes[..self.tens.len].iter_mut().rev() {
            *digit = if *digit == b'9' { b'0' } else { *digit + 1 };
            if *digit != b'0' {
                return;
            }
        }
        self.tens = Padded::new(&format!("1{}", "0".repeat(self.tens.len)), 0);
    }

    pub fn flush(&mut self) -> io::Result<()> {
        let len = std::mem::take(&mut self.buffer.len);
        self.out.write_all(&self.buffer.bytes[..len])
    }
}

#[inline(always)]
fn place(jump: Move) -> usize {
    jump.from.index() * MOST_POINTS + jump.to.index()
}
