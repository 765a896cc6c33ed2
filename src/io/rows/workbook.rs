//! The rows of one sheet of an xlsx, xls or ods workbook.

use std::error::Error;
use std::io::{self, Cursor, Read};

use calamine::{Data, Ods, OdsError, Reader, SheetVisible, Sheets, Xls, XlsError, Xlsx, XlsxError};
use zip::ZipArchive;

use super::row::{NO_VALUE, Row};
use crate::io::input::{InputError, Source};
use crate::io::memory_cap;
use crate::text::quoted;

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
        return Ok(Sheet { rows: rows_of(&mut book, &name)?, note: None });
    }
    let visible = book.sheets_metadata().iter().filter(|it| it.visible == SheetVisible::Visible);
    let visible: Vec<String> = visible.map(|sheet| sheet.name.clone()).collect();
    for (index, name) in visible.iter().enumerate() {
        let rows = rows_of(&mut book, name)?;
        if !rows.is_empty() {
            let others: Vec<_> = visible[index + 1..].iter().map(|other| quoted(other)).collect();
            let note = (!others.is_empty()).then(|| {
                format!(
                    "the sheet {} of {file} is read, and not {}",
                    quoted(name),
                    others.join(", ")
                )
            });
            return Ok(Sheet { rows, note });
        }
    }
    Err("the workbook is empty".into())
}

fn open(bytes: &[u8]) -> Result<Book<'_>, Cause> {
    use calamine::Error;

    let file = || Cursor::new(bytes);
    let archive = ZipArchive::new(file()).ok();
    let is_ods = archive.as_ref().is_some_and(|it| it.index_for_name("content.xml").is_some());
    if archive.map_or(Ok(bytes.len() as u64), unpacked_size)? > UNPACKED_LIMIT {
        return Err(TOO_LARGE.into());
    }
    // An xlsx file with a password is in the container of an xls file.
    let opened = match is_ods {
        true => Ods::new(file()).map(Sheets::Ods).map_err(Error::Ods),
        false => match Xlsx::new(file()) {
            Err(error) if !bytes.starts_with(b"PK") && !matches!(error, XlsxError::Password) => {
                Xls::new(file()).map(Sheets::Xls).map_err(Error::Xls)
            }
            opened => opened.map(Sheets::Xlsx).map_err(Error::Xlsx),
        },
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

/// As far as the limit. The sizes that an archive declares may be false.
fn unpacked_size(mut archive: ZipArchive<Cursor<&[u8]>>) -> Result<u64, Cause> {
    (0..archive.len()).try_fold(0, |size, index| {
        let mut part = archive.by_index(index)?.take(UNPACKED_LIMIT + 1 - size);
        Ok(size + io::copy(&mut part, &mut io::sink())?)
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

fn rows_of(book: &mut Book, name: &str) -> Result<Vec<Row>, Cause> {
    let mut cells = Vec::new();
    let mut add = |place: (u32, u32), value: &Data, is_formula: bool| match value {
        Data::Empty if is_formula => cells.push((place, NO_VALUE.to_owned())),
        Data::Empty => {}
        _ => cells.push((place, cell_text(value))),
    };
    if let Sheets::Xlsx(book) = book {
        // Cell by cell, since the whole range would take memory for every empty one.
        let mut reader = match book.worksheet_cells_reader(name) {
            Err(XlsxError::NotAWorksheet(_)) => return Ok(Vec::new()),
            reader => reader?,
        };
        while let Some(cell) = reader.next_cell_with_formula_metadata()? {
            add(cell.pos, &cell.value.into(), cell.formula.is_some());
        }
    } else {
        let range = book.worksheet_range(name)?;
        let (top, left) = range.start().unwrap_or_default();
        for (row, column, value) in range.used_cells() {
            add((top + row as u32, left + column as u32), value, false);
        }
        let formulas = book.worksheet_formula(name)?;
        let (top, left) = formulas.start().unwrap_or_default();
        for (row, column, _) in formulas.used_cells() {
            let place = (top + row as u32, left + column as u32);
            if range.get_value(place).is_none_or(|value| *value == Data::Empty) {
                add(place, &Data::Empty, true);
            }
        }
    }
    cells.sort_by_key(|(place, _)| *place);
    let row = |cells: &[((u32, u32), String)]| {
        let mut row = Row { line: u64::from(cells[0].0.0) + 1, ..Row::default() };
        for ((_, column), text) in cells {
            (row.cells.len()..*column as usize).for_each(|_| row.push(""));
            row.push(text);
        }
        row
    };
    let rows = cells.chunk_by(|(a, _), (b, _)| a.0 == b.0).map(row);
    Ok(rows.filter(|row| row.filled_from(0).is_some()).collect())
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
                .map_or_else(|_| time.clone(), |it| clock(it.as_secs_f64()))
        }
        other => other.to_string(),
    }
}
