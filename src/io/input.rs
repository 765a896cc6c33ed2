//! Text files line by line, with any line ends, in constant memory.

mod decoder;
mod error;
mod lines;
mod source;

use std::io::Read;
use std::path::Path;

pub use decoder::{Encoding, End, TEXT_LIMIT};
pub use error::InputError;
pub use lines::Lines;
pub use source::Source;
use source::{name_of, open_file};

/// A whole file of at most [`TEXT_LIMIT`] bytes, with `\n` line ends.
pub fn read_small_file(path: &Path, encoding: Encoding) -> Result<String, InputError> {
    let name = name_of(path);
    read_small(&name, open_file(path).map_err(|error| InputError::new(&name, error))?, encoding)
}

/// As [`read_small_file`], from any source.
pub fn read_small(name: &str, source: impl Read, encoding: Encoding) -> Result<String, InputError> {
    let mut bytes = Vec::new();
    let read = source.take(TEXT_LIMIT as u64 + 1).read_to_end(&mut bytes);
    read.map_err(|error| InputError::new(name, error))?;
    if bytes.len() > TEXT_LIMIT {
        return Err(InputError::new(name, "it is larger than the limit of 1 MiB"));
    }
    let mut lines = Lines::new(Source::new(name, bytes.as_slice())?, encoding);
    let (mut text, mut line) = (String::new(), String::new());
    while lines.read(&mut line)? {
        text.extend([&line, "\n"]);
    }
    Ok(text)
}

#[cfg(test)]
mod tests {
    use super::decoder::labelled;
    use super::*;

    fn decoded(bytes: &[u8], label: &str) -> Result<String, String> {
        let encoding = Encoding { named: labelled(label).ok() };
        read_small("sample", bytes, encoding).map_err(|error| error.to_string())
    }

    #[test]
    fn a_mark_says_the_encoding_whatever_the_label_and_the_line_ends() {
        let clean = "A – G\n\né\n";
        for end in ["\n", "\r\n", "\r"] {
            let text = format!("\u{feff}{}", clean.replace('\n', end));
            let little: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
            let big: Vec<u8> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
            for bytes in [text.as_bytes(), &little, &big] {
                assert_eq!(decoded(bytes, "").unwrap(), clean);
                assert_eq!(decoded(bytes, "gbk").unwrap(), clean);
            }
        }
    }

    #[test]
    fn a_long_line_comes_in_pieces_of_whole_characters() {
        let long = "星".repeat(TEXT_LIMIT);
        let text = format!("one\r\n{long}\r\nthree");
        let open =
            || Lines::new(Source::new("sample", text.as_bytes()).unwrap(), Encoding::default());
        let (mut lines, mut piece, mut joined) = (open(), String::new(), String::new());
        while let Some(end) = lines.read_piece(&mut piece).unwrap() {
            joined += &piece;
            if end == End::OfLine {
                joined += &format!(" {}\n", lines.number());
            }
        }
        assert!(joined == format!("one 1\n{long} 2\nthree 3\n"));

        let mut lines = open();
        assert_eq!(lines.peek(0), Some("one"));
        assert!(lines.peek(1).is_none() && lines.peek(2).is_none());
        assert!(lines.read(&mut piece).unwrap());
        assert!(lines.read(&mut piece).unwrap_err().to_string().contains("line 2 is longer"));
    }

    #[test]
    fn other_bytes_need_their_label() {
        for (text, label) in [("Hélène", "latin1"), ("Żółć", "cp1250"), ("山田", "shift_jis")]
        {
            let text = format!("Name\n{text}\n");
            let bytes = labelled(label).unwrap().encode(&text).0;
            assert_eq!(decoded(&bytes, label).unwrap(), text);
            for wrong in ["", "utf-8"] {
                let error = decoded(&bytes, wrong).unwrap_err();
                assert!(error.contains("line 2") && error.contains("--encoding"), "{error}");
            }
        }
        assert_eq!(decoded(b"A\0-\0G\0", "utf-16le").unwrap(), "A-G\n");
        assert!(decoded(b"A\0-\0G\0", "").unwrap_err().contains("--encoding"));
        assert!(decoded(b"\x81\x20", "shift_jis").unwrap_err().contains("not text in Shift_JIS"));
    }
}
