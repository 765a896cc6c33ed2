//! The rows of one sheet of an xlsx, xls or ods workbook.

use std::error::Error;
use std::io::{self, Cursor, Read};

use calamine::{
    CellType, Data, Ods, OdsError, Range, Reader, SheetVisible, Sheets, Xls, XlsError, Xlsx,
    XlsxError,
};
use zip::ZipArchive;

use super::row::{NO_VALUE, Row};
use super::{ods, xlsx};
use crate::io::input::{InputError, Source};
use crate::io::memory_cap;
use crate::text::{fold, quoted};

const UNPACKED_LIMIT: u64 = 64 << 20;
const MEMORY_LIMIT: usize = 512 << 20;
const TOO_LARGE: &str = "the workbook is past the limit of 64 MiB unpacked, or of 512 MiB in \
                         memory; save the sheet as CSV, which may be of any length";

type Cause = Box<dyn Error>;
type Book<'b> = Sheets<Cursor<&'b [u8]>>;

pub struct Sheet {
    /// Those that are not empty.
    pub rows: Vec<Row>,
    /// Which sheet was read, if there was a choice.
    pub note: Option<String>,
}

/// Whether the bytes open as the two containers of workbooks do.
pub fn is_workbook(head: &[u8]) -> bool {
    matches!(head, [b'P', b'K', 3, 4, ..] | [0xd0, 0xcf, 0x11, 0xe0, ..])
}

/// The sheet with this name or number; by default, the first visible one that is not empty.
pub fn read(
    Source { name, bytes: source, .. }: Source,
    tab: Option<&str>,
) -> Result<Sheet, InputError> {
    let mut bytes = Vec::new();
    let read = source.take(UNPACKED_LIMIT + 1).read_to_end(&mut bytes);
    read.map_err(|error| InputError::from_io(&name, &error))?;
    let refusal = InputError::new(&name, TOO_LARGE).to_string();
    memory_cap::within(MEMORY_LIMIT, refusal, || read_sheet(&name, &bytes, tab))
        .map_err(|cause| InputError::new(&name, cause))
}

fn read_sheet(file: &str, bytes: &[u8], tab: Option<&str>) -> Result<Sheet, Cause> {
    let mut book = open(bytes)?;
    if let Some(tab) = tab {
        let name = named(book.sheet_names(), tab)?;
        return Ok(Sheet { rows: rows_of(&mut book, bytes, &name)?, note: None });
    }
    let mut visible = Vec::new();
    for sheet in book.sheets_metadata() {
        if sheet.visible == SheetVisible::Visible {
            visible.push(sheet.name.clone());
        }
    }
    for (index, name) in visible.iter().enumerate() {
        let rows = rows_of(&mut book, bytes, name)?;
        if !rows.is_empty() {
            return Ok(Sheet { rows, note: note_on_choice(file, name, &visible[index + 1..]) });
        }
    }
    Err("the workbook is empty".into())
}

fn note_on_choice(file: &str, chosen: &str, others: &[String]) -> Option<String> {
    if others.is_empty() {
        return None;
    }
    Some(format!("the sheet {} of {file} is read, and not {}", quoted(chosen), listed(others)))
}

fn listed(sheets: &[String]) -> String {
    sheets.iter().map(|name| quoted(name)).collect::<Vec<_>>().join(", ")
}

fn open(bytes: &[u8]) -> Result<Book<'_>, Cause> {
    use calamine::Error;

    let file = || Cursor::new(bytes);
    let (size, is_ods) = match ZipArchive::new(file()) {
        Ok(mut archive) => {
            (unpacked_size(&mut archive)?, archive.index_for_name(ods::CONTENT).is_some())
        }
        Err(_) => (bytes.len() as u64, false),
    };
    if size > UNPACKED_LIMIT {
        return Err(TOO_LARGE.into());
    }
    let opened = if is_ods {
        Ods::new(file()).map(Sheets::Ods).map_err(Error::Ods)
    } else {
        // An xlsx file with a password is in the container of an xls file, so xlsx is tried first.
        match Xlsx::new(file()) {
            Err(error) if !bytes.starts_with(b"PK") && !matches!(error, XlsxError::Password) => {
                Xls::new(file()).map(Sheets::Xls).map_err(Error::Xls)
            }
            opened => opened.map(Sheets::Xlsx).map_err(Error::Xlsx),
        }
    };
    opened.map_err(|error| match error {
        Error::Ods(OdsError::Password)
        | Error::Xls(XlsError::Password)
        | Error::Xlsx(XlsxError::Password) => {
            "the workbook has a password; save it without one".into()
        }
        Error::Ods(OdsError::CellLimitExceeded { .. })
        | Error::Xls(XlsError::CellLimitExceeded { .. }) => TOO_LARGE.into(),
        _ => format!(
            "it is damaged, or no xlsx, xls or ods workbook ({error}); save it as CSV or plain text"
        )
        .into(),
    })
}

/// Unpacks the archive as far as the limit, since the sizes that it declares may be false.
fn unpacked_size(archive: &mut ZipArchive<Cursor<&[u8]>>) -> Result<u64, Cause> {
    let mut size = 0;
    for index in 0..archive.len() {
        let mut part = archive.by_index(index)?.take(UNPACKED_LIMIT + 1 - size);
        size += io::copy(&mut part, &mut io::sink())?;
    }
    Ok(size)
}

/// The sheet that has this name, or else this number.
fn named(names: Vec<String>, tab: &str) -> Result<String, Cause> {
    if let Some(name) = names.iter().find(|name| fold(name.trim()) == fold(tab.trim())) {
        return Ok(name.clone());
    }
    if let Ok(number) = tab.parse::<usize>()
        && (1..=names.len()).contains(&number)
    {
        return Ok(names[number - 1].clone());
    }
    Err(format!("it has no sheet {}; its sheets are {}", quoted(tab), listed(&names)).into())
}

/// A cell that has a value or a formula. Its row and its column count from 0.
struct Cell {
    row: u32,
    column: u32,
    text: String,
}

/// The rows of one sheet that are not empty. `bytes` are those of the whole workbook.
fn rows_of(book: &mut Book, bytes: &[u8], sheet: &str) -> Result<Vec<Row>, Cause> {
    let mut cells = match book {
        Sheets::Xlsx(book) => xlsx_cells(book, bytes, sheet)?,
        _ => xls_or_ods_cells(book, bytes, sheet)?,
    };
    cells.retain(|cell| !cell.text.is_empty());
    cells.sort_by_key(|cell| (cell.row, cell.column));
    let mut rows = Vec::new();
    for cells in cells.chunk_by(|a, b| a.row == b.row) {
        let mut row = Row { line: u64::from(cells[0].row) + 1, ..Row::default() };
        for cell in cells {
            while row.cells.len() < cell.column as usize {
                row.push("");
            }
            row.push(&cell.text);
        }
        if row.filled_from(0).is_some() {
            rows.push(row);
        }
    }
    Ok(rows)
}

/// Reads cell by cell, since the sheet's whole range would take memory for every empty cell.
fn xlsx_cells(
    book: &mut Xlsx<Cursor<&[u8]>>,
    bytes: &[u8],
    sheet: &str,
) -> Result<Vec<Cell>, Cause> {
    let awaits_calculation = xlsx::awaits_calculation(bytes)?;
    let mut reader = match book.worksheet_cells_reader(sheet) {
        Err(XlsxError::NotAWorksheet(_)) => return Ok(Vec::new()),
        reader => reader?,
    };
    let mut cells = Vec::new();
    while let Some(cell) = reader.next_cell_with_formula_metadata()? {
        let text = match Data::from(cell.value) {
            Data::Empty if cell.formula.is_some() => NO_VALUE.to_owned(),
            Data::Float(0.0) if cell.formula.is_some() && awaits_calculation => NO_VALUE.to_owned(),
            Data::Empty => continue,
            value => cell_text(&value),
        };
        let (row, column) = cell.pos;
        cells.push(Cell { row, column, text });
    }
    Ok(cells)
}

fn xls_or_ods_cells(book: &mut Book, bytes: &[u8], sheet: &str) -> Result<Vec<Cell>, Cause> {
    let values = book.worksheet_range(sheet)?;
    let mut cells = Vec::new();
    for ((row, column), value) in placed(&values) {
        cells.push(Cell { row, column, text: cell_text(value) });
    }
    let mut without_value = Vec::new();
    for ((row, column), _) in placed(&book.worksheet_formula(sheet)?) {
        if values.get_value((row, column)).is_none_or(|value| *value == Data::Empty) {
            without_value.push(Cell { row, column, text: NO_VALUE.to_owned() });
        }
    }
    // In an ods workbook whose formulas were all computed, these have an empty result.
    let is_ods = matches!(book, Sheets::Ods(_));
    if !without_value.is_empty() && (!is_ods || ods::has_uncomputed_formula(bytes)?) {
        cells.append(&mut without_value);
    }
    Ok(cells)
}

/// The cells of a range that are not empty, each with its row and its column in the sheet.
fn placed<T: CellType>(range: &Range<T>) -> impl Iterator<Item = ((u32, u32), &T)> {
    let (top, left) = range.start().unwrap_or_default();
    let cells = range.used_cells();
    cells.map(move |(row, column, cell)| ((top + row as u32, left + column as u32), cell))
}

fn cell_text(value: &Data) -> String {
    let clock = |seconds: f64| {
        let (sign, whole) = (if seconds < 0.0 { "-" } else { "" }, seconds.abs().round() as u64);
        format!("{sign}{:02}:{:02}:{:02}", whole / 3600, whole / 60 % 60, whole % 60)
    };
    let date = |text: String| text.trim_end_matches(" 00:00:00").to_owned();
    match value {
        Data::DateTime(time) if time.is_datetime() && (1.0..3e6).contains(&time.as_f64()) => {
            let (year, month, day, hour, minute, second, _) = time.to_ymd_hms_milli();
            date(format!("{year}-{month:02}-{day:02} {hour:02}:{minute:02}:{second:02}"))
        }
        Data::DateTime(time) => clock(time.as_f64() * 86_400.0),
        Data::DateTimeIso(time) => date(time.replace('T', " ")),
        // As in `PT09H15M00S`.
        Data::DurationIso(time) => {
            humantime::parse_duration(&time.replace("PT", "").to_lowercase())
                .map_or_else(|_| time.clone(), |duration| clock(duration.as_secs_f64()))
        }
        other => other.to_string(),
    }
}
