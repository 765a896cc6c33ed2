//! The one thing about an xlsx workbook that calamine does not tell: whether its formulas were computed.
//!
//! A script cannot compute the formulas that it writes. XlsxWriter stores 0 for each, and asks the
//! spreadsheet to compute them all when it opens the file. A spreadsheet drops that request when it saves.
//!
//! ```xml
//! <calcPr calcId="124519" fullCalcOnLoad="1"/>
//! ```

use std::error::Error;
use std::io::{BufReader, Cursor};

use quick_xml::Reader;
use quick_xml::events::Event;
use zip::ZipArchive;

/// Whether the workbook asks to be computed when it is opened.
pub fn awaits_calculation(workbook: &[u8]) -> Result<bool, Box<dyn Error>> {
    let mut archive = ZipArchive::new(Cursor::new(workbook))?;
    let Some(index) = archive.index_for_name("xl/workbook.xml") else { return Ok(false) };
    let mut reader = Reader::from_reader(BufReader::new(archive.by_index(index)?));
    let mut buffer = Vec::new();
    loop {
        buffer.clear();
        match reader.read_event_into(&mut buffer)? {
            Event::Start(element) | Event::Empty(element) => {
                if let Some(request) = element.try_get_attribute("fullCalcOnLoad")? {
                    return Ok(matches!(&*request.value, "1" | "true"));
                }
            }
            Event::Eof => return Ok(false),
            _ => {}
        }
    }
}
