//! Text files as people save them: any common encoding, any line ends, bounded lines.

mod source;
pub mod workbook;

use std::io::{self, BufRead, BufReader, Cursor, Read};
use std::path::Path;
use std::time::Instant;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};
use encoding_rs_io::DecodeReaderBytesBuilder;
pub use source::Source;
use source::{PastDeadline, name_of, open_file};

/// The most bytes in one line, and in a file that is read whole.
pub const TEXT_LIMIT: usize = 1 << 20;

const BUFFER_BYTES: usize = 1 << 16;

/// A file that cannot be read as text.
#[derive(Debug, thiserror::Error)]
#[error("cannot read {name}: {cause}")]
pub struct InputError {
    name: String,
    cause: String,
    is_time_limit: bool,
}

impl InputError {
    pub fn new(name: &str, cause: impl ToString) -> Self {
        Self { name: name.to_owned(), cause: cause.to_string(), is_time_limit: false }
    }

    pub fn from_io(name: &str, error: &io::Error) -> Self {
        let is_time_limit = error.get_ref().is_some_and(|it| it.is::<PastDeadline>());
        Self { is_time_limit, ..Self::new(name, error) }
    }

    /// Whether the deadline passed, with nothing wrong in the file.
    pub fn is_time_limit(&self) -> bool {
        self.is_time_limit
    }
}

/// The lines of a file, decoded one at a time in constant memory.
pub struct Lines<'a> {
    name: String,
    reader: BufReader<Box<dyn Read + 'a>>,
    /// For lines that are not UTF-8, once there has been one.
    legacy_encoding: Option<&'static Encoding>,
    raw: Vec<u8>,
    opening: String,
    /// The numbers of the first line and of the next.
    first: u64,
    next: u64,
    after_return: bool,
}

impl<'a> Lines<'a> {
    /// Opens a file, or standard input for `-`.
    pub fn open(path: &Path) -> Result<Self, InputError> {
        Self::open_until(path, None)
    }

    /// As [`Self::open`]; reading fails once the `deadline` has passed, even on a silent pipe.
    pub fn open_until(path: &Path, deadline: Option<Instant>) -> Result<Self, InputError> {
        Self::decode(Source::open(path, deadline)?)
    }

    /// Reads from any source; `name` stands for it in messages.
    pub fn new(name: &str, bytes: impl Read + 'a) -> Result<Self, InputError> {
        Self::decode(Source::new(name, bytes)?)
    }

    pub fn decode(Source { name, head, bytes }: Source<'a>) -> Result<Self, InputError> {
        let utf16 = unmarked_utf16(&head);
        if let Some(cause) = why_not_text(&head).filter(|_| utf16.is_none()) {
            return Err(InputError::new(&name, cause));
        }
        let decoded =
            DecodeReaderBytesBuilder::new().encoding(utf16).utf8_passthru(true).build(bytes);
        Ok(Self::of_decoded(name, Box::new(decoded), 1))
    }

    /// The lines of a text, numbered from `first`.
    pub fn of_text(name: &str, text: impl AsRef<[u8]> + 'a, first: u64) -> Self {
        Self::of_decoded(name.to_owned(), Box::new(Cursor::new(text)), first)
    }

    fn of_decoded(name: String, bytes: Box<dyn Read + 'a>, first: u64) -> Self {
        let reader = BufReader::with_capacity(BUFFER_BYTES, bytes);
        let (legacy_encoding, raw, opening, after_return) = Default::default();
        Self { name, reader, legacy_encoding, raw, opening, first, next: first, after_return }
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    /// The number of the line last read, from 1.
    pub fn number(&self) -> u64 {
        self.next - 1
    }

    pub fn first(&self) -> u64 {
        self.first
    }

    /// The first lines that were read, to about 64 KiB: a pipe cannot be read again.
    pub fn opening(&self) -> &str {
        &self.opening
    }

    /// Replaces `line` with the next line, without its end. False at the end of the file.
    pub fn read(&mut self, line: &mut String) -> Result<bool, InputError> {
        line.clear();
        if !self.read_raw()? {
            return Ok(false);
        }
        self.next += 1;
        // Files that were joined end to end have their marks, and their encodings, line by line.
        let raw = self.raw.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&self.raw);
        let raw = raw.strip_suffix(b"\x1a").unwrap_or(raw);
        match str::from_utf8(raw) {
            Ok(text) => line.push_str(text),
            Err(_) => {
                let guess = || guess_encoding(raw, self.reader.buffer());
                let encoding = self.legacy_encoding.get_or_insert_with(guess);
                line.push_str(&encoding.decode_without_bom_handling(raw).0);
            }
        }
        if self.opening.len() < BUFFER_BYTES {
            self.opening.extend([line, "\n"]);
        }
        Ok(true)
    }

    fn read_raw(&mut self) -> Result<bool, InputError> {
        self.raw.clear();
        loop {
            let buffer = match self.reader.fill_buf() {
                Ok(buffer) => buffer,
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                Err(error) => return Err(InputError::from_io(&self.name, &error)),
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
                let cause = format!("line {} is longer than the limit of 1 MiB", self.next);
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
    let name = name_of(path);
    read_small(&name, open_file(path).map_err(|error| InputError::new(&name, error))?)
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

fn guess_encoding(line: &[u8], following: &[u8]) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    for bytes in [line, b"\n", following] {
        detector.feed(bytes, false);
    }
    // A Western domain as the hint: without one, a short `Hélène` comes out as `Hélčne`.
    detector.guess(Some(b"fr"), Utf8Detection::Deny)
}

/// No crate detects it. Most of its characters have a zero byte, always on the same side.
fn unmarked_utf16(head: &[u8]) -> Option<&'static Encoding> {
    let zeros = |side| head.iter().skip(side).step_by(2).filter(|&&byte| byte == 0).count();
    match (head, zeros(0), zeros(1)) {
        ([1..=255, 0, 1..=255, 0, ..], ..) | (_, 0, 2..) => Some(UTF_16LE),
        ([0, 1..=255, 0, 1..=255, ..], ..) | (_, 2.., 0) => Some(UTF_16BE),
        _ => None,
    }
}

fn why_not_text(head: &[u8]) -> Option<&'static str> {
    Some(match head {
        [0xff, 0xfe, 0, 0, ..] | [0, 0, 0xfe, 0xff, ..] => {
            "it is UTF-32; save it as UTF-8 or UTF-16"
        }
        _ if workbook::is_workbook(head) => {
            "it is a workbook, a document or an archive, not text; save it as CSV or plain text"
        }
        [0x1f, 0x8b, ..] => "it is compressed with gzip; unpack it first",
        [b'%', b'P', b'D', b'F', ..] | [b'{', b'\\', b'r', b't', b'f', ..] | [0x89, b'P', ..] => {
            "it is a document or a picture, not plain text"
        }
        _ if head.contains(&0) && Encoding::for_bom(head).is_none() => {
            "it is not text: it holds NUL bytes (and a line is limited to 1 MiB)"
        }
        _ => return None,
    })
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
    fn older_encodings_are_told_apart() {
        use encoding_rs::{SHIFT_JIS, WINDOWS_1251, WINDOWS_1252};
        for (text, encoding) in [
            ("Hélène,A–G\n", WINDOWS_1252),
            ("Anaïs\n", WINDOWS_1252),
            ("K10\u{a0}L9\n", WINDOWS_1252),
            ("jump = 1\n# я\nlines = [[\"верх\", \"лево\"]]\n", WINDOWS_1251),
            ("山田太郎,A-G\n", SHIFT_JIS),
        ] {
            assert_eq!(decoded(&encoding.encode(text).0).unwrap(), text);
        }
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
