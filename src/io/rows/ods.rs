//! The one thing about an ods workbook that calamine does not tell: whether its formulas were computed.
//!
//! LibreOffice saves a formula whose result is `""` with no value, but with an empty paragraph to
//! show. A script that writes a formula and never computes it saves neither:
//!
//! ```xml
//! <table:table-cell table:formula="of:=…"><text:p/></table:table-cell>  <!-- an empty result -->
//! <table:table-cell table:formula="of:=…"/>                             <!-- no stored value -->
//! ```
//!
//! calamine gives an empty cell for both.

use std::error::Error;
use std::io::{BufRead, BufReader, Cursor};

use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};
use zip::ZipArchive;

/// The part of the archive that holds the sheets.
pub const CONTENT: &str = "content.xml";

/// Whether some formula in the workbook has neither a value nor a paragraph.
pub fn has_uncomputed_formula(workbook: &[u8]) -> Result<bool, Box<dyn Error>> {
    let mut archive = ZipArchive::new(Cursor::new(workbook))?;
    Ok(content_has_uncomputed_formula(BufReader::new(archive.by_name(CONTENT)?))?)
}

fn content_has_uncomputed_formula(content: impl BufRead) -> quick_xml::Result<bool> {
    let mut reader = Reader::from_reader(content);
    reader.config_mut().expand_empty_elements = true;
    let mut buffer = Vec::new();
    let mut awaits_paragraph = false;
    loop {
        buffer.clear();
        match reader.read_event_into(&mut buffer)? {
            Event::Start(element) => awaits_paragraph = is_formula_without_value(&element)?,
            Event::End(_) if awaits_paragraph => return Ok(true),
            Event::Eof => return Ok(false),
            _ => {}
        }
    }
}

fn is_formula_without_value(element: &BytesStart) -> quick_xml::Result<bool> {
    Ok(element.try_get_attribute("table:formula")?.is_some()
        && element.try_get_attribute("office:value-type")?.is_none())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_paragraph_or_a_value_shows_that_a_formula_was_computed() {
        for (cell, is_uncomputed) in [
            (r#"<c table:formula="of:=1"/>"#, true),
            (r#"<c table:formula="of:=1"> </c>"#, true),
            (r#"<c table:formula="of:=1"> <text:p/> </c>"#, false),
            (r#"<c table:formula="of:=1" office:value-type="float" office:value="1"/>"#, false),
            ("<c/>", false),
        ] {
            assert_eq!(content_has_uncomputed_formula(cell.as_bytes()).unwrap(), is_uncomputed);
        }
    }
}
