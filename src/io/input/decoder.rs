//! Bytes turned into text, a line at a time. A line that is very long comes in several pieces.

use std::io::{self, BufRead, BufReader, Read};

use encoding_rs::UTF_8;
use encoding_rs_io::DecodeReaderBytesBuilder;

use super::error::InputError;
use super::source::{BUFFER_BYTES, Source};

/// The most bytes in one line, and in a file that is read whole.
pub const TEXT_LIMIT: usize = 1 << 20;

/// The encoding of the files that have no byte-order mark.
#[derive(Clone, Copy, Default, PartialEq, clap::Args)]
#[command(about = None, long_about = None)]
pub struct Encoding {
    /// The encoding of the text files that are read, such as windows-1250 [default: UTF-8]
    #[arg(long = "encoding", value_name = "LABEL", value_parser = labelled, hide_short_help = true)]
    pub named: Option<&'static encoding_rs::Encoding>,
}

pub(super) fn labelled(label: &str) -> Result<&'static encoding_rs::Encoding, &'static str> {
    encoding_rs::Encoding::for_label_no_replacement(label.as_bytes())
        .ok_or("give a label such as windows-1252, iso-8859-2, gbk, shift_jis or utf-16le")
}

/// Where a piece of text ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    OfLine,
    /// The line is longer than [`TEXT_LIMIT`], and goes on in the next piece.
    AtLimit,
}

pub struct Decoder<'a> {
    pub name: String,
    reader: BufReader<Box<dyn Read + 'a>>,
    /// The encoding that the reader turns into UTF-8, if it has to.
    other_encoding: Option<&'static encoding_rs::Encoding>,
    /// The bytes of the piece that is being read.
    raw: Vec<u8>,
    /// The number of the line that the next piece is on.
    pub next_line: u64,
    /// The last line ended in `\r`, so a `\n` that follows belongs to that line.
    is_after_return: bool,
}

impl<'a> Decoder<'a> {
    pub fn new(Source { name, head, bytes }: Source<'a>, encoding: Encoding) -> Self {
        let marked = encoding_rs::Encoding::for_bom(&head).map(|(marked, _)| marked);
        let other_encoding = marked.or(encoding.named).filter(|&encoding| encoding != UTF_8);
        let decoded = DecodeReaderBytesBuilder::new()
            .encoding(other_encoding)
            .utf8_passthru(true)
            .build(bytes);
        let reader = BufReader::with_capacity(BUFFER_BYTES, Box::new(decoded) as _);
        Self { name, reader, other_encoding, raw: Vec::new(), next_line: 1, is_after_return: false }
    }

    /// Replaces `piece` with the next one, without any line end. `None` at the end of the file.
    pub fn read(&mut self, piece: &mut String) -> Result<Option<End>, InputError> {
        piece.clear();
        let end = self.read_raw().map_err(|error| InputError::from_io(&self.name, &error))?;
        let Some(end) = end else { return Ok(None) };
        let text = match str::from_utf8(&self.raw) {
            Ok(text) => text,
            // The limit has cut a character in two. Its bytes are kept for the next piece.
            Err(error) if end == End::AtLimit && error.error_len().is_none() => {
                str::from_utf8(&self.raw[..error.valid_up_to()]).expect("valid up to there")
            }
            Err(_) => return Err(self.not_text()),
        };
        // The decoding puts U+FFFD for bad bytes. NUL is valid UTF-8, but no text holds it.
        let had_bad_bytes =
            self.other_encoding.is_some() && text.contains(char::REPLACEMENT_CHARACTER);
        if had_bad_bytes || memchr::memchr(0, text.as_bytes()).is_some() {
            return Err(self.not_text());
        }
        // Files that were joined end to end have a byte-order mark each.
        piece.push_str(text.strip_prefix('\u{feff}').unwrap_or(text));
        let used = text.len();
        self.raw.drain(..used);
        if end == End::OfLine {
            self.next_line += 1;
        }
        Ok(Some(end))
    }

    /// Fills `raw` up to the end of the line, or to the limit.
    fn read_raw(&mut self) -> io::Result<Option<End>> {
        loop {
            let buffer = match self.reader.fill_buf() {
                Ok([]) if self.raw.is_empty() => return Ok(None),
                Ok([]) => return Ok(Some(End::OfLine)),
                Ok(buffer) => buffer,
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                Err(error) => return Err(error),
            };
            if std::mem::take(&mut self.is_after_return) && buffer[0] == b'\n' {
                self.reader.consume(1);
                continue;
            }
            let line_end = memchr::memchr2(b'\n', b'\r', buffer);
            let length = line_end.unwrap_or(buffer.len());
            let room = TEXT_LIMIT - self.raw.len();
            self.raw.extend_from_slice(&buffer[..length.min(room)]);
            if length > room {
                self.reader.consume(room);
                return Ok(Some(End::AtLimit));
            }
            if line_end.is_some() {
                self.is_after_return = buffer[length] == b'\r';
                self.reader.consume(length + 1);
                return Ok(Some(End::OfLine));
            }
            self.reader.consume(length);
        }
    }

    fn not_text(&self) -> InputError {
        let cause = format!(
            "line {} is not text in {}; save the file as UTF-8, \
             or name its encoding, as in --encoding windows-1252",
            self.next_line,
            self.other_encoding.unwrap_or(UTF_8).name(),
        );
        InputError::new(&self.name, cause)
    }
}
