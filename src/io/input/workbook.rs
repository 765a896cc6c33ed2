//! One sheet of an xlsx, xls or ods workbook, as text with tabs between the cells.

mod size;

use std::error::Error;
use std::io::{Cursor, Read};

use calamine::{Data, Ods, Reader, SheetVisible, Sheets, Xls, XlsOptions, Xlsx};
use size::{CELL_LIMIT, UNPACKED_LIMIT, check_unpacked_size, too_large};
use zip::ZipArchive;

use crate::text::quoted;

type Cause = Box<dyn Error>;
type Book<'b> = Sheets<Cursor<&'b [u8]>>;

pub struct Sheet {
    /// A line for each row, so that messages give the row's number.
    pub text: String,
    pub name: String,
    /// The other visible sheets.
    pub others: Vec<String>,
}

pub fn is_workbook(head: &[u8]) -> bool {
    matches!(head, [b'P', b'K', 3, 4, ..] | [0xd0, 0xcf, 0x11, 0xe0, ..])
}

/// The sheet with this name or number; by default, the first visible one that is not empty.
pub fn read_sheet(bytes: &[u8], tab: Option<&str>) -> Result<Sheet, Cause> {
    let mut book = open(bytes)?;
    let visible = book.sheets_metadata().iter().filter(|it| it.visible == SheetVisible::Visible);
    let mut others: Vec<String> = visible.map(|sheet| sheet.name.clone()).collect();
    let candidates = match tab {
        Some(tab) => vec![named(book.sheet_names(), tab)?],
        None => others.clone(),
    };
    for name in candidates {
        others.retain(|other| *other != name);
        let text = sheet_text(&mut book, &name)?;
        if tab.is_some() || !text.is_empty() {
            return Ok(Sheet { text, name, others });
        }
    }
    Err("the workbook is empty".into())
}

/// The bytes of a workbook, and one more if it is past the limit.
pub fn read_bytes(source: impl Read) -> std::io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(UNPACKED_LIMIT + 1).read_to_end(&mut bytes).map(|_| bytes)
}

fn open(bytes: &[u8]) -> Result<Book<'_>, Cause> {
    let unreadable = |error: &dyn Error| {
        format!(
            "it is damaged, or no xlsx, xls or ods workbook ({error}); save it as CSV or plain text"
        )
    };
    let file = Cursor::new(bytes);
    if bytes.len() as u64 > UNPACKED_LIMIT {
        return Err(too_large());
    }
    if !bytes.starts_with(b"PK") {
        let mut options = XlsOptions::default();
        options.max_cells = CELL_LIMIT as usize;
        return match Xls::new_with_options(file, options) {
            Err(calamine::XlsError::CellLimitExceeded { .. }) => Err(too_large()),
            opened => Ok(Sheets::Xls(opened.map_err(|error| unreadable(&error))?)),
        };
    }
    let mut archive = ZipArchive::new(file.clone()).map_err(|error| unreadable(&error))?;
    check_unpacked_size(&mut archive)?;
    Ok(match archive.index_for_name("content.xml") {
        Some(_) => Sheets::Ods(Ods::new(file).map_err(|error| unreadable(&error))?),
        None => Sheets::Xlsx(Xlsx::new(file).map_err(|error| unreadable(&error))?),
    })
}

fn named(names: Vec<String>, tab: &str) -> Result<String, Cause> {
    let found = names.iter().find(|name| name.trim().to_lowercase() == tab.trim().to_lowercase());
    let numbered = || names.get(tab.parse::<usize>().ok()?.checked_sub(1)?);
    found.or_else(numbered).cloned().ok_or_else(|| {
        let names: Vec<_> = names.iter().map(|name| quoted(name)).collect();
        format!("it has no sheet {}; its sheets are {}", quoted(tab), names.join(", ")).into()
    })
}

fn sheet_text(book: &mut Book, name: &str) -> Result<String, Cause> {
    let mut sheet = SheetText::default();
    if let Sheets::Xlsx(book) = book {
        // Cell by cell, since the whole range would take memory for every empty one.
        let mut cells = match book.worksheet_cells_reader(name) {
            Err(calamine::XlsxError::NotAWorksheet(_)) => return Ok(String::new()),
            cells => cells?,
        };
        while let Some(cell) = cells.next_cell()? {
            sheet.add(cell.get_position(), &cell.get_value().clone().into())?;
        }
    } else {
        let range = book.worksheet_range(name)?;
        let (top, left) = range.start().unwrap_or_default();
        for (row, column, value) in range.used_cells() {
            sheet.add((top + row as u32, left + column as u32), value)?;
        }
    }
    Ok(if sheet.text.is_empty() { sheet.text } else { sheet.text + "\t" })
}

#[derive(Default)]
struct SheetText {
    text: String,
    /// The row and column of the last cell.
    at: (u32, u32),
}

impl SheetText {
    fn add(&mut self, (row, column): (u32, u32), value: &Data) -> Result<(), Cause> {
        let cell = cell_text(value);
        if cell.is_empty() {
            return Ok(());
        }
        if (row, column) <= self.at && !self.text.is_empty() {
            return Err("it is damaged: its cells are out of order".into());
        }
        let tabs = if row == self.at.0 { column - self.at.1 } else { column };
        let (lines, tabs) = ((row - self.at.0) as usize, tabs as usize);
        if (self.text.len() + 2 * lines + tabs + cell.len()) as u64 > UNPACKED_LIMIT {
            return Err(too_large());
        }
        // A row ends with a tab, which shows that its last cells are empty and not missing.
        self.text.extend(["\t\n".repeat(lines), "\t".repeat(tabs), cell]);
        self.at = (row, column);
        Ok(())
    }
}

fn cell_text(value: &Data) -> String {
    let text = match value {
        Data::DateTime(date) if date.is_datetime() && (1.0..3e6).contains(&date.as_f64()) => {
            let (year, month, day, hour, minute, second, _) = date.to_ymd_hms_milli();
            format!("{year}-{month:02}-{day:02} {hour:02}:{minute:02}:{second:02}")
        }
        Data::DateTimeIso(date) => date.replace('T', " "),
        other => other.to_string().replace("\r\n", "\n").replace(['\n', '\r'], "\u{2028}"),
    };
    match value {
        Data::DateTime(_) | Data::DateTimeIso(_) => text.trim_end_matches(" 00:00:00").to_owned(),
        _ if text.contains(['"', '\t']) => format!("\"{}\"", text.replace('"', "\"\"")),
        _ => text,
    }
}
