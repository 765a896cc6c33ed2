//! Text files line by line, with any line ends, in constant memory.

mod source;

use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;

use encoding_rs::UTF_8;
use encoding_rs_io::DecodeReaderBytesBuilder;
pub use source::Source;
use source::{PastDeadline, name_of, open_file};

/// The most bytes in one line, and in a file that is read whole.
pub const TEXT_LIMIT: usize = 1 << 20;

const BUFFER_BYTES: usize = 1 << 16;

/// The encoding of the files that have no byte-order mark.
#[derive(Clone, Copy, Default, PartialEq, clap::Args)]
#[command(about = None, long_about = None)]
pub struct Encoding {
    /// The encoding of the text files that are read, such as windows-1250 [default: UTF-8]
    #[arg(long = "encoding", value_name = "LABEL", value_parser = labelled, hide_short_help = true)]
    pub named: Option<&'static encoding_rs::Encoding>,
}

fn labelled(label: &str) -> Result<&'static encoding_rs::Encoding, &'static str> {
    encoding_rs::Encoding::for_label_no_replacement(label.as_bytes())
        .ok_or("give a label such as windows-1252, iso-8859-2, gbk, shift_jis or utf-16le")
}

/// A file that cannot be read.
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

/// The lines of a file, decoded one at a time.
pub struct Lines<'a> {
    name: String,
    reader: BufReader<Box<dyn Read + 'a>>,
    /// The encoding that the reader turns into UTF-8, if it has to.
    other_encoding: Option<&'static encoding_rs::Encoding>,
    raw: Vec<u8>,
    number: u64,
    after_return: bool,
}

impl<'a> Lines<'a> {
    pub fn new(Source { name, head, bytes }: Source<'a>, encoding: Encoding) -> Self {
        let marked = encoding_rs::Encoding::for_bom(&head).map(|(marked, _)| marked);
        let other_encoding = marked.or(encoding.named).filter(|&it| it != UTF_8);
        let decoded = DecodeReaderBytesBuilder::new()
            .encoding(other_encoding)
            .utf8_passthru(true)
            .build(bytes);
        let reader = BufReader::with_capacity(BUFFER_BYTES, Box::new(decoded) as _);
        Self { name, reader, other_encoding, raw: Vec::new(), number: 0, after_return: false }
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
        // A decoder puts U+FFFD for bad bytes; NUL is valid, but only in what is no text.
        let is_text = |text: &&str| {
            memchr::memchr(0, text.as_bytes()).is_none()
                && (self.other_encoding.is_none() || !text.contains(char::REPLACEMENT_CHARACTER))
        };
        let Some(text) = str::from_utf8(&self.raw).ok().filter(is_text) else {
            let (number, encoding) = (self.number, self.other_encoding.unwrap_or(UTF_8).name());
            let cause = format!(
                "line {number} is not text in {encoding}; save the file as UTF-8, \
                 or name its encoding, as in --encoding windows-1252"
            );
            return Err(InputError::new(&self.name, cause));
        };
        // Files that were joined end to end have a mark each.
        line.push_str(text.strip_prefix('\u{feff}').unwrap_or(text));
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
