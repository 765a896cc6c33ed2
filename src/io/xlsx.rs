//! A table as a workbook, in which text stays text.

use std::cell::Cell as Flag;
use std::io::{self, Write};
use std::sync::Once;

use rust_xlsxwriter::{Format, Workbook, XlsxError};

use super::cell::{Cell, Column};
use super::{exit, signals};
use crate::text::{EXACT_DIGITS, printable};

/// The rows that a sheet has room for, under its header.
pub const MOST_ROWS: u64 = (1 << 20) - 1;

/// From this size on, Excel shows a whole number as `2.5394E+11` unless the cell has a format.
const LEAST_NUMBER_SHOWN_ROUNDED: f64 = 1e11;

/// Refuses a table with more `rows`, not counting its header, than a sheet has room for.
pub fn refuse_too_many_rows(rows: u64) -> io::Result<()> {
    if rows <= MOST_ROWS {
        return Ok(());
    }
    let limit = MOST_ROWS + 1;
    Err(io::Error::other(format!(
        "the table has more than the {limit} rows of a sheet; write it as CSV"
    )))
}

/// The rows wait in a temporary file, so memory does not grow with them.
pub struct Sheet {
    book: Workbook,
    every_digit: Format,
    next_row: u32,
    /// After an error the sheet lacks something, and must not be written.
    has_failed: bool,
}

impl Sheet {
    pub fn new(columns: &[Column]) -> io::Result<Self> {
        // This turns a limit on the size of files into an ordinary write error.
        signals::watch();
        let mut book = Workbook::new();
        let sheet = book.add_worksheet_with_constant_memory().map_err(failed)?;
        sheet.set_freeze_panes(1, 0).map_err(failed)?;
        for (column, Column { width, is_text, .. }) in (0..=u16::MAX).zip(columns) {
            // A number with a format is shown as ### if its column is too narrow, and the width of
            // a table that is written row by row is only a guess.
            let least = if *is_text { 10 } else { EXACT_DIGITS + 2 };
            sheet.set_column_width(column, (width + 2).clamp(least, 80) as f64).map_err(failed)?;
        }
        // The built-in number format 1 is `0`.
        let every_digit = Format::new().set_num_format_index(1);
        Ok(Self { book, every_digit, next_row: 0, has_failed: false })
    }

    pub fn row(&mut self, cells: &[Cell]) -> io::Result<()> {
        let written = ending_cleanly_on_panic(|| self.write_row(cells));
        self.has_failed |= written.is_err();
        self.next_row += 1;
        written
    }

    fn write_row(&mut self, cells: &[Cell]) -> io::Result<()> {
        refuse_too_many_rows(self.next_row.into())?;
        for (column, cell) in (0..=u16::MAX).zip(cells) {
            match self.write_cell(column, cell) {
                Ok(()) => {}
                Err(XlsxError::MaxStringLengthExceeded) => {
                    return Err(io::Error::other(format!(
                        "the text in row {}, column {} of the table is longer than the 32767 \
                         characters of a workbook's cell; write the table as CSV",
                        self.next_row + 1,
                        rust_xlsxwriter::column_number_to_name(column),
                    )));
                }
                Err(error) => return Err(failed(error)),
            }
        }
        Ok(())
    }

    fn write_cell(&mut self, column: u16, cell: &Cell) -> Result<(), XlsxError> {
        let row = self.next_row;
        let sheet = self.book.worksheet_from_index(0)?;
        let mut digits = itoa::Buffer::new();
        let text = cell.shown(&mut digits);
        let number = match cell {
            Cell::Empty => return Ok(()),
            Cell::Number(_) | Cell::Exact(_) => as_exact_number(text),
            Cell::Text(_) | Cell::Words(_) => None,
        };
        match number {
            Some(number) if number >= LEAST_NUMBER_SHOWN_ROUNDED => {
                sheet.write_number_with_format(row, column, number, &self.every_digit)?
            }
            Some(number) => sheet.write_number(row, column, number)?,
            None => sheet.write_string(row, column, text)?,
        };
        Ok(())
    }

    /// A table that was refused writes nothing.
    pub fn finish(mut self, mut out: impl Write) -> io::Result<()> {
        if self.has_failed {
            return Ok(());
        }
        let bytes = ending_cleanly_on_panic(|| self.book.save_to_buffer()).map_err(failed)?;
        out.write_all(&bytes)
    }
}

/// The number, unless it has more digits than a spreadsheet keeps.
fn as_exact_number(text: &str) -> Option<f64> {
    let digits = text.trim_start_matches(['0', '.']).len();
    if digits <= EXACT_DIGITS { text.parse().ok() } else { None }
}

fn failed(error: XlsxError) -> io::Error {
    io::Error::other(format!("cannot make the workbook: {error}"))
}

/// Runs a call into the xlsx crate, which panics if it cannot write to its temporary file.
/// A release build cannot catch a panic, so the program ends there, with an ordinary error.
fn ending_cleanly_on_panic<T>(call: impl FnOnce() -> T) -> T {
    thread_local!(static IS_IN_CALL: Flag<bool> = const { Flag::new(false) });
    static HOOKED: Once = Once::new();
    HOOKED.call_once(|| {
        let report_panic = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            if IS_IN_CALL.get() {
                let cause = io::Error::last_os_error();
                let folder = printable(&std::env::temp_dir().display().to_string());
                exit::abandon(&format!(
                    "cannot write the workbook's temporary file in {folder}: {cause}"
                ));
            }
            report_panic(panic);
        }));
    });
    IS_IN_CALL.set(true);
    let result = call();
    IS_IN_CALL.set(false);
    result
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_table_longer_than_a_sheet_is_refused_and_writes_nothing() {
        let mut sheet = Sheet { next_row: MOST_ROWS as u32, ..Sheet::new(&[]).unwrap() };
        sheet.row(&[]).unwrap();
        assert!(sheet.row(&[]).unwrap_err().to_string().contains("1048576 rows"));
        let mut bytes = Vec::new();
        sheet.finish(&mut bytes).unwrap();
        assert!(bytes.is_empty());
    }

    #[test]
    fn a_cell_that_is_too_long_is_named_by_its_row() {
        let mut sheet = Sheet::new(&[]).unwrap();
        sheet.row(&[Cell::text("x".repeat(32767))]).unwrap();
        let error = sheet.row(&[Cell::Empty, Cell::text("x".repeat(32768))]).unwrap_err();
        assert!(error.to_string().contains("row 2, column B"), "{error}");
    }
}
