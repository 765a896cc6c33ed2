//! One table type, written as CSV, JSON, aligned text or a workbook.

use std::io::{self, Write};

use serde::{Serialize, Serializer};
use unicode_width::UnicodeWidthStr;

pub use super::cell::{Cell, Column};
use super::escape::spreadsheet_text;
use super::xlsx::{self, Sheet};

/// How a table is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    /// Comma-separated values with a header row
    Csv,
    /// An array of objects, with counts as strings
    Json,
    /// For reading
    Text,
    /// A workbook, in which text and long counts stay text
    Xlsx,
}

/// A table small enough to hold whole.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Table {
    columns: Vec<String>,
    rows: Vec<Vec<Cell<'static>>>,
}

impl Table {
    pub fn new(
        columns: impl IntoIterator<Item = impl Into<String>>,
        rows: impl IntoIterator<Item = Vec<Cell<'static>>>,
    ) -> Self {
        let columns = columns.into_iter().map(Into::into).collect();
        Self { columns, rows: rows.into_iter().collect() }
    }

    /// These rows and then those of the `next` table, under its columns.
    pub fn followed_by(mut self, next: Self) -> Self {
        self.rows.extend(next.rows);
        Self { rows: self.rows, ..next }
    }

    pub fn write(&self, format: Format, out: impl Write) -> io::Result<()> {
        self.start_writing(format, out)?.finish()
    }

    /// Writes these rows as the first of a table.
    pub fn start_writing<W: Write>(&self, format: Format, out: W) -> io::Result<RowWriter<W>> {
        if format == Format::Xlsx {
            xlsx::refuse_too_many_rows(self.rows.len() as u64)?;
        }
        let mut writer = RowWriter::start(format, self.layout(), out)?;
        self.rows.iter().try_for_each(|row| writer.row(row))?;
        Ok(writer)
    }

    fn layout(&self) -> Vec<Column> {
        let mut digits = itoa::Buffer::new();
        let layout = self.columns.iter().enumerate().map(|(index, name)| {
            let cells = || self.rows.iter().map(move |row| &row[index]);
            Column {
                name: name.clone(),
                width: cells().map(|cell| cell.shown(&mut digits).width()).max().unwrap_or(0),
                is_text: cells().any(|cell| matches!(cell, Cell::Text(_) | Cell::Words(_))),
            }
        });
        layout.collect()
    }
}

/// Writes a table row by row, in constant memory.
pub struct RowWriter<W: Write> {
    columns: Vec<Column>,
    sink: Sink<W>,
}

enum Sink<W: Write> {
    Csv(Box<csv::Writer<W>>),
    Json { out: W, is_empty: bool },
    Text(W),
    Xlsx(Box<Sheet>, W),
}

impl<W: Write> RowWriter<W> {
    /// Writes the header.
    pub fn start(format: Format, mut columns: Vec<Column>, out: W) -> io::Result<Self> {
        for column in &mut columns {
            column.width = column.width.max(column.name.width());
        }
        let sink = match format {
            Format::Csv => Sink::Csv(Box::new(csv::Writer::from_writer(out))),
            Format::Json => Sink::Json { out, is_empty: true },
            Format::Text => Sink::Text(out),
            Format::Xlsx => Sink::Xlsx(Box::new(Sheet::new(&columns)?), out),
        };
        let mut writer = Self { columns, sink };
        if format != Format::Json {
            writer.header()?;
        }
        Ok(writer)
    }

    fn header(&mut self) -> io::Result<()> {
        self.row(&Vec::from_iter(self.columns.iter().map(|column| Cell::text(column.name.clone()))))
    }

    /// Writes further rows. If they need wider columns, text gets its header again.
    pub fn continue_with(&mut self, table: &Table) -> io::Result<()> {
        let mut is_wider = false;
        for (column, needed) in self.columns.iter_mut().zip(table.layout()) {
            is_wider |= needed.width > column.width;
            column.width = column.width.max(needed.width);
        }
        if let (true, Sink::Text(out)) = (is_wider, &mut self.sink) {
            writeln!(out)?;
            self.header()?;
        }
        table.rows.iter().try_for_each(|row| self.row(row))
    }

    pub fn row(&mut self, cells: &[Cell]) -> io::Result<()> {
        match &mut self.sink {
            Sink::Csv(out) => csv_row(out, cells).map_err(|error| match error.into_kind() {
                csv::ErrorKind::Io(error) => error,
                other => io::Error::other(format!("{other:?}")),
            }),
            Sink::Json { out, is_empty } => {
                out.write_all(if std::mem::take(is_empty) { b"[\n  " } else { b",\n  " })?;
                let names = self.columns.iter().map(|column| &column.name);
                let mut json = serde_json::Serializer::with_formatter(out, SpacedLine);
                Ok(json.collect_map(names.zip(cells))?)
            }
            Sink::Xlsx(sheet, _) => sheet.row(cells),
            Sink::Text(out) => writeln!(out, "{}", aligned(&self.columns, cells).trim_end()),
        }
    }

    /// Passes on the rows so far, through to the output.
    pub fn flush(&mut self) -> io::Result<()> {
        match &mut self.sink {
            Sink::Csv(out) => out.flush(),
            Sink::Json { out, .. } | Sink::Text(out) => out.flush(),
            Sink::Xlsx(..) => Ok(()),
        }
    }

    pub fn finish(self) -> io::Result<()> {
        match self.sink {
            Sink::Csv(mut out) => out.flush(),
            Sink::Json { mut out, is_empty } => {
                out.write_all(if is_empty { b"[]\n" } else { b"\n]\n" })
            }
            Sink::Text(_) => Ok(()),
            Sink::Xlsx(sheet, out) => sheet.finish(out),
        }
    }
}

fn csv_row(out: &mut csv::Writer<impl Write>, cells: &[Cell]) -> csv::Result<()> {
    let mut digits = itoa::Buffer::new();
    for cell in cells {
        match cell {
            Cell::Text(text) => out.write_field(spreadsheet_text(text).as_bytes())?,
            _ => out.write_field(cell.shown(&mut digits))?,
        }
    }
    out.write_record(None::<&[u8]>)
}

/// Writes one value as a line of JSON.
pub fn write_json_line(mut out: impl Write, value: &impl Serialize) -> io::Result<()> {
    value.serialize(&mut serde_json::Serializer::with_formatter(&mut out, SpacedLine))?;
    writeln!(out)
}

/// JSON on one line, with a space after each comma and colon.
struct SpacedLine;

impl serde_json::ser::Formatter for SpacedLine {
    fn begin_array_value<W: ?Sized + Write>(&mut self, out: &mut W, first: bool) -> io::Result<()> {
        self.begin_object_key(out, first)
    }

    fn begin_object_key<W: ?Sized + Write>(&mut self, out: &mut W, first: bool) -> io::Result<()> {
        if first { Ok(()) } else { out.write_all(b", ") }
    }

    fn begin_object_value<W: ?Sized + Write>(&mut self, out: &mut W) -> io::Result<()> {
        out.write_all(b": ")
    }
}

fn aligned(columns: &[Column], cells: &[Cell]) -> String {
    let (mut line, mut digits) = (String::new(), itoa::Buffer::new());
    for (column, cell) in columns.iter().zip(cells) {
        let text = cell.shown(&mut digits);
        let padding = " ".repeat(column.width.saturating_sub(text.width()));
        line.extend(if column.is_text { [text, &padding, "  "] } else { [&padding, text, "  "] });
    }
    line
}

#[cfg(test)]
mod tests {
    use super::*;

    fn written(format: Format) -> String {
        let rows = [
            vec![Cell::from(1), Cell::exact(5120), Cell::text("=a,b")],
            vec![Cell::from(10), Cell::exact(0), Cell::Empty],
        ];
        let mut bytes = Vec::new();
        Table::new(["n", "all", "why"], rows).write(format, &mut bytes).unwrap();
        String::from_utf8(bytes).unwrap()
    }

    #[test]
    fn one_table_in_three_formats() {
        assert_eq!(written(Format::Csv), "n,all,why\n1,5120,\"'=a,b\"\n10,0,\n");
        assert_eq!(written(Format::Text), " n   all  why\n 1  5120  =a,b\n10     0\n");
        let json: serde_json::Value = serde_json::from_str(&written(Format::Json)).unwrap();
        assert_eq!(json[0], serde_json::json!({"n": 1, "all": "5120", "why": "=a,b"}));
        assert!(json[1]["why"].is_null());
    }
}
