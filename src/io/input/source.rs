//! The bytes of a file or of standard input, and a deadline for them.

use std::fs::File;
use std::io::{self, Cursor, Read};
use std::path::Path;
use std::sync::mpsc::{Receiver, RecvTimeoutError, sync_channel};
use std::thread;
use std::time::Instant;

use super::error::{InputError, PastDeadline, is_past_deadline};
use crate::text::printable;

pub const BUFFER_BYTES: usize = 1 << 16;
/// Enough bytes to tell the kinds of file apart; a pipe is not kept waiting for more.
const HEAD_BYTES: u64 = 8;

/// Input whose first bytes are known, and still to be read.
pub struct Source<'a> {
    pub name: String,
    pub head: Vec<u8>,
    pub bytes: Box<dyn Read + 'a>,
}

impl<'a> Source<'a> {
    /// Opens a file, or standard input for `-`. Reading fails once the `deadline` has passed.
    pub fn open(path: &Path, deadline: Option<Instant>) -> Result<Self, InputError> {
        let is_stdin = path == Path::new("-");
        let name = if is_stdin { "standard input".into() } else { name_of(path) };
        let path = path.to_owned();
        let open = move || -> io::Result<Box<dyn Read>> {
            Ok(if is_stdin { Box::new(io::stdin()) } else { Box::new(open_file(&path)?) })
        };
        let bytes = match deadline {
            None => open(),
            Some(deadline) => Timed::start(open, deadline).map(|it| Box::new(it) as _),
        };
        Self::new(&name, bytes.map_err(|error| InputError::from_io(&name, &error))?)
    }

    /// `name` stands for the bytes in messages.
    pub fn new(name: &str, mut bytes: impl Read + 'a) -> Result<Self, InputError> {
        let mut head = Vec::new();
        // Past the deadline, what came in time is still read, and the next read fails.
        if let Err(error) = bytes.by_ref().take(HEAD_BYTES).read_to_end(&mut head)
            && !is_past_deadline(&error)
        {
            return Err(InputError::from_io(name, &error));
        }
        let bytes = Box::new(Cursor::new(head.clone()).chain(bytes));
        Ok(Self { name: name.to_owned(), head, bytes })
    }
}

pub fn name_of(path: &Path) -> String {
    printable(&path.display().to_string())
}

pub fn open_file(path: &Path) -> io::Result<File> {
    if path.is_dir() {
        return Err(io::Error::other("it is a folder (a directory), not a file"));
    }
    File::open(path)
}

/// Bytes that another thread waits for, since opening or reading a pipe can block for ever.
struct Timed {
    chunks: Receiver<io::Result<Vec<u8>>>,
    chunk: Cursor<Vec<u8>>,
    deadline: Instant,
}

impl Timed {
    fn start(
        open: impl FnOnce() -> io::Result<Box<dyn Read>> + Send + 'static,
        deadline: Instant,
    ) -> io::Result<Self> {
        let (sender, chunks) = sync_channel(1);
        thread::Builder::new().spawn(move || {
            let mut buffer = vec![0; BUFFER_BYTES];
            let outcome = open().and_then(|mut bytes| {
                loop {
                    match bytes.read(&mut buffer) {
                        Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                        Err(error) => return Err(error),
                        Ok(0) => return Ok(()),
                        Ok(length) if sender.send(Ok(buffer[..length].to_vec())).is_ok() => {}
                        Ok(_) => return Ok(()),
                    }
                }
            });
            outcome.or_else(|error| sender.send(Err(error)))
        })?;
        Ok(Self { chunks, chunk: Cursor::default(), deadline })
    }
}

impl Read for Timed {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.chunk.position() == self.chunk.get_ref().len() as u64 {
            let left = self.deadline.checked_duration_since(Instant::now());
            match left.map(|left| self.chunks.recv_timeout(left)) {
                Some(Ok(chunk)) => self.chunk = Cursor::new(chunk?),
                Some(Err(RecvTimeoutError::Disconnected)) => {}
                _ => return Err(io::Error::other(PastDeadline)),
            }
        }
        self.chunk.read(buffer)
    }
}
