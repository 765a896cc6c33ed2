//! A table as a workbook, in which text stays text.

use std::io::{self, Write};

use rust_xlsxwriter::{Workbook, XlsxError};

use super::table::{Cell, Column};
use crate::text::EXACT_DIGITS;

const SHEET_ROWS: u32 = 1 << 20;

/// The rows wait in a temporary file, so memory does not grow with them.
pub struct Sheet {
    book: Workbook,
    rows: u32,
}

impl Sheet {
    pub fn new(columns: &[Column]) -> io::Result<Self> {
        let mut book = Workbook::new();
        let sheet = book.add_worksheet_with_constant_memory().map_err(failed)?;
        sheet.set_freeze_panes(1, 0).map_err(failed)?;
        for (column, Column { width, .. }) in (0..=u16::MAX).zip(columns) {
            sheet.set_column_width(column, (width + 2).clamp(10, 80) as f64).map_err(failed)?;
        }
        Ok(Self { book, rows: 0 })
    }

    pub fn row(&mut self, cells: &[Cell]) -> io::Result<()> {
        let (sheet, row) = (self.book.worksheet_from_index(0).map_err(failed)?, self.rows);
        self.rows += 1;
        if self.rows > SHEET_ROWS {
            let cause = format!(
                "the table has more than the {SHEET_ROWS} rows of a sheet; write it as CSV"
            );
            return Err(io::Error::other(cause));
        }
        for (column, cell) in (0..=u16::MAX).zip(cells) {
            let written = match cell {
                Cell::Empty => continue,
                Cell::Number(number) => sheet.write_number(row, column, *number as f64),
                Cell::Exact(text) => match text.parse::<f64>() {
                    Ok(number) if text.trim_start_matches(['0', '.']).len() <= EXACT_DIGITS => {
                        sheet.write_number(row, column, number)
                    }
                    _ => sheet.write_string(row, column, text),
                },
                Cell::Text(text) | Cell::Words(text) => sheet.write_string(row, column, &**text),
            };
            written.map_err(failed)?;
        }
        Ok(())
    }

    /// A table that was refused writes nothing.
    pub fn finish(mut self, mut out: impl Write) -> io::Result<()> {
        match self.rows {
            ..=SHEET_ROWS => out.write_all(&self.book.save_to_buffer().map_err(failed)?),
            _ => Ok(()),
        }
    }
}

fn failed(error: XlsxError) -> io::Error {
    io::Error::other(format!("cannot make the workbook: {error}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_table_longer_than_a_sheet_is_refused_and_writes_nothing() {
        let mut sheet = Sheet { rows: SHEET_ROWS - 1, ..Sheet::new(&[]).unwrap() };
        sheet.row(&[]).unwrap();
        assert!(sheet.row(&[]).unwrap_err().to_string().contains("1048576 rows"));
        let mut bytes = Vec::new();
        sheet.finish(&mut bytes).unwrap();
        assert!(bytes.is_empty());
    }
}
