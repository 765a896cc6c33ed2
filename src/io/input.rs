//! Text files as people save them: any common encoding, any line ends, bounded lines.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Cursor, Read};
use std::path::Path;

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE, WINDOWS_1252};
use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::text::printable;

/// The most bytes in one line, and in a file that is read whole.
pub const TEXT_LIMIT: usize = 1 << 20;

/// Enough bytes to tell the encodings apart; a pipe is not kept waiting for more.
const SIGNATURE_BYTES: u64 = 8;

/// A file that cannot be read as text.
#[derive(Debug, thiserror::Error)]
#[error("cannot read {name}: {cause}")]
pub struct InputError {
    name: String,
    cause: String,
}

impl InputError {
    pub fn new(name: &str, cause: impl ToString) -> Self {
        Self { name: name.to_owned(), cause: cause.to_string() }
    }
}

/// The lines of a file, decoded one at a time in constant memory.
pub struct Lines<'a> {
    name: String,
    reader: BufReader<Box<dyn Read + 'a>>,
    raw: Vec<u8>,
    number: u64,
    after_return: bool,
}

impl<'a> Lines<'a> {
    /// Opens a file, or standard input for `-`.
    pub fn open(path: &Path) -> Result<Self, InputError> {
        if path == Path::new("-") {
            return Self::new("standard input", io::stdin().lock());
        }
        let name = printable(&path.display().to_string());
        let file = open_file(path, &name)?;
        Self::new(&name, file)
    }

    /// Reads from any source; `name` stands for it in messages.
    pub fn new(name: &str, mut source: impl Read + 'a) -> Result<Self, InputError> {
        let mut head = Vec::new();
        let read = source.by_ref().take(SIGNATURE_BYTES).read_to_end(&mut head);
        read.map_err(|error| InputError::new(name, error))?;
        let encoding = sniff(&head).map_err(|cause| InputError::new(name, cause))?;
        let bytes = Cursor::new(head).chain(source);
        let decoded: Box<dyn Read> = match encoding {
            Some(_) => Box::new(DecodeReaderBytesBuilder::new().encoding(encoding).build(bytes)),
            None => Box::new(bytes),
        };
        Ok(Self {
            name: name.to_owned(),
            reader: BufReader::with_capacity(1 << 16, decoded),
            raw: Vec::new(),
            number: 0,
            after_return: false,
        })
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    /// The number of the line last read, from 1.
    pub fn number(&self) -> u64 {
        self.number
    }

    /// Replaces `line` with the next line, without its end. False at the end of the file.
    pub fn read(&mut self, line: &mut String) -> Result<bool, InputError> {
        line.clear();
        if !self.read_raw()? {
            return Ok(false);
        }
        self.number += 1;
        // Deciding line by line lets a stream turn out to be Windows-1252 at any point.
        let raw = self.raw.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&self.raw);
        let raw = raw.strip_suffix(b"\x1a").unwrap_or(raw);
        match str::from_utf8(raw) {
            Ok(text) => line.push_str(text),
            Err(_) => line.push_str(&WINDOWS_1252.decode_without_bom_handling(raw).0),
        }
        Ok(true)
    }

    fn read_raw(&mut self) -> Result<bool, InputError> {
        self.raw.clear();
        loop {
            let buffer = match self.reader.fill_buf() {
                Ok(buffer) => buffer,
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                Err(error) => return Err(InputError::new(&self.name, error)),
            };
            if buffer.is_empty() {
                return Ok(!self.raw.is_empty());
            }
            if std::mem::take(&mut self.after_return) && buffer[0] == b'\n' {
                self.reader.consume(1);
                continue;
            }
            let end = memchr::memchr2(b'\n', b'\r', buffer);
            let length = end.unwrap_or(buffer.len());
            self.raw.extend_from_slice(&buffer[..length]);
            self.after_return = end.is_some_and(|end| buffer[end] == b'\r');
            self.reader.consume(length + usize::from(end.is_some()));
            if self.raw.len() > TEXT_LIMIT {
                let cause = format!("line {} is longer than the limit of 1 MiB", self.number + 1);
                return Err(InputError::new(&self.name, cause));
            }
            if end.is_some() {
                return Ok(true);
            }
        }
    }
}

/// A whole file of at most [`TEXT_LIMIT`] bytes, with `\n` line ends.
pub fn read_small_file(path: &Path) -> Result<String, InputError> {
    let name = printable(&path.display().to_string());
    read_small(&name, open_file(path, &name)?)
}

/// As [`read_small_file`], from any source.
pub fn read_small(name: &str, source: impl Read) -> Result<String, InputError> {
    let mut bytes = Vec::new();
    let read = source.take(TEXT_LIMIT as u64 + 1).read_to_end(&mut bytes);
    read.map_err(|error| InputError::new(name, error))?;
    if bytes.len() > TEXT_LIMIT {
        return Err(InputError::new(name, "it is larger than the limit of 1 MiB"));
    }
    let mut lines = Lines::new(name, bytes.as_slice())?;
    let (mut text, mut line) = (String::new(), String::new());
    while lines.read(&mut line)? {
        text.push_str(&line);
        text.push('\n');
    }
    Ok(text)
}

fn open_file(path: &Path, name: &str) -> Result<File, InputError> {
    if path.is_dir() {
        return Err(InputError::new(name, "it is a folder (a directory), not a file"));
    }
    File::open(path).map_err(|error| InputError::new(name, error))
}

/// The encoding to transcode from, if the bytes are not already ASCII-compatible.
fn sniff(head: &[u8]) -> Result<Option<&'static Encoding>, &'static str> {
    match head {
        [0xff, 0xfe, 0, 0, ..] | [0, 0, 0xfe, 0xff, ..] => {
            Err("it is UTF-32; save it as UTF-8 or UTF-16")
        }
        [0xff, 0xfe, ..] | [1..=255, 0, 1..=255, 0, ..] => Ok(Some(UTF_16LE)),
        [0xfe, 0xff, ..] | [0, 1..=255, 0, 1..=255, ..] => Ok(Some(UTF_16BE)),
        [b'P', b'K', 3, 4, ..] | [0xd0, 0xcf, 0x11, 0xe0, ..] => Err(
            "it is a workbook, a document or an archive, not text; save it as CSV or plain text",
        ),
        [0x1f, 0x8b, ..] => Err("it is compressed with gzip; unpack it first"),
        [b'%', b'P', b'D', b'F', ..] | [b'{', b'\\', b'r', b't', b'f', ..] | [0x89, b'P', ..] => {
            Err("it is a document or a picture, not plain text")
        }
        // UTF-16 with no mark, opening on a character outside Latin-1.
        _ if head.contains(&0) => match (zeros(head, 0), zeros(head, 1)) {
            (0, 2..) => Ok(Some(UTF_16LE)),
            (2.., 0) => Ok(Some(UTF_16BE)),
            _ => Err("it is not text: it holds NUL bytes (and a line is limited to 1 MiB)"),
        },
        _ => Ok(None),
    }
}

fn zeros(head: &[u8], parity: usize) -> usize {
    head.iter().skip(parity).step_by(2).filter(|&&byte| byte == 0).count()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn decoded(bytes: &[u8]) -> Result<String, String> {
        read_small("sample", bytes).map_err(|error| error.to_string())
    }

    #[test]
    fn every_encoding_and_line_end_gives_the_same_text() {
        let clean = "A – G\n\né\n";
        for end in ["\n", "\r\n", "\r"] {
            for mark in ["", "\u{feff}"] {
                let text = format!("{mark}{}", clean.replace('\n', end));
                let little: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
                let big: Vec<u8> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
                for bytes in [text.as_bytes(), &little, &big] {
                    assert_eq!(decoded(bytes).unwrap(), clean);
                }
            }
        }
        assert_eq!(decoded(b"A \x96 G\r\n\r\n\xe9\x1a").unwrap(), clean);
    }

    #[test]
    fn what_is_not_text_is_named() {
        assert!(decoded(&[0; 100]).unwrap_err().contains("NUL"));
        assert!(decoded(b"PK\x03\x04....").unwrap_err().contains("workbook"));
    }

    #[test]
    fn an_endless_line_is_refused() {
        let mut lines = Lines::new("sample", io::repeat(b'x')).unwrap();
        let error = lines.read(&mut String::new()).unwrap_err();
        assert!(error.to_string().contains("line 1 is longer than the limit of 1 MiB"));
    }
}
