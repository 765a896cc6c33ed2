//! Measuring a workbook before calamine unpacks it, which it would do whatever the size.

use std::error::Error;
use std::io::{self, BufReader, Read, Seek};

use quick_xml::events::{BytesStart, Event};
use zip::ZipArchive;

pub const UNPACKED_LIMIT: u64 = 64 << 20;
/// For xls and ods, whose sheets are held as rectangles with all their empty cells.
pub const CELL_LIMIT: u64 = 2_000_000;

pub fn too_large() -> Box<dyn Error> {
    "the workbook is past the limit of 64 MiB unpacked (and of 2,000,000 cells in xls or ods); \
     save the sheet as CSV, which may be of any length"
        .into()
}

pub fn check_unpacked_size(
    archive: &mut ZipArchive<impl Read + Seek>,
) -> Result<(), Box<dyn Error>> {
    let mut left = UNPACKED_LIMIT;
    for index in 0..archive.len() {
        // The sizes that an archive declares may be false.
        let size = io::copy(&mut archive.by_index(index)?.take(left + 1), &mut io::sink())?;
        left = left.checked_sub(size).ok_or_else(too_large)?;
    }
    archive.by_name("content.xml").map_or(Ok(()), check_repeats)
}

/// An ods file can say in a few bytes that a row, a cell or a space is there a million times.
fn check_repeats(content: impl Read) -> Result<(), Box<dyn Error>> {
    let mut xml = quick_xml::Reader::from_reader(BufReader::new(content));
    let count = |tag: &BytesStart, name| {
        let count = tag.try_get_attribute(name).ok().flatten();
        count.map_or(1, |it| it.value.parse().unwrap_or(u64::MAX)).min(CELL_LIMIT + 1)
    };
    let (mut buffer, mut bytes, mut earlier_cells) = (Vec::new(), 0_u64, 0);
    // Where the current cell ends, how many it stands for, and the extent of the filled ones.
    let (mut row, mut column, mut rows, mut copies, mut height, mut width) = (0, 0, 1, 0, 0, 0_u64);
    loop {
        buffer.clear();
        let length = match xml.read_event_into(&mut buffer)? {
            Event::Eof => return Ok(()),
            Event::Start(tag) | Event::Empty(tag) => match tag.name().0 {
                "table:table" => {
                    earlier_cells += height * width;
                    (row, height, width, copies) = (0, 0, 0, 0);
                    0
                }
                "table:table-row" => {
                    rows = count(&tag, "table:number-rows-repeated");
                    (row, column, copies) = (row + rows, 0, 0);
                    0
                }
                "table:table-cell" | "table:covered-table-cell" => {
                    let columns = count(&tag, "table:number-columns-repeated");
                    (column, copies) = (column + columns, 0);
                    if tag.contains("value") || tag.contains("formula") {
                        (height, width, copies) = (row, width.max(column), rows * columns);
                    }
                    // Its attributes may hold its value; that much of them is only markup.
                    tag.len().saturating_sub(256) as u64
                }
                "text:s" => count(&tag, "text:c"),
                _ => 1,
            },
            Event::Text(text) => text.len() as u64,
            Event::GeneralRef(_) => 4,
            _ => 0,
        };
        bytes = bytes.saturating_add(length.saturating_mul(copies));
        if bytes > UNPACKED_LIMIT || height.saturating_mul(width) > CELL_LIMIT - earlier_cells {
            return Err(too_large());
        }
    }
}
