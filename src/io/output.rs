//! Where results go: standard output, or a file.
//!
//! A file is first written under a temporary name. What becomes of it depends on how the command
//! ends, and [`Output::finish_as`] is the one place that decides:
//!
//! | the command | what it wrote |
//! |---|---|
//! | ran to its end | replaces the file that was asked for, or failing that is kept under a free name |
//! | met a limit | is kept under a name that no file has |
//! | failed | is deleted |

mod access;
mod draft;

use std::fs::{self, File, OpenOptions};
use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::Path;

use self::draft::Draft;
pub use self::draft::partial_marks;
use super::destination::{Place, Stream, is_descriptor};
use super::exit::{Failure, Outcome};
use super::signals;
use crate::text::printable;

const BUFFER_BYTES: usize = 1 << 16;

/// A buffered destination. Dropped without [`Output::finish`], it leaves a file as it was.
///
/// Its errors name the destination, and keep their [`io::ErrorKind`].
pub struct Output {
    name: String,
    writer: BufWriter<Sink>,
    /// `None` for a stream, a device or an open file, which gets the bytes as they come.
    draft: Option<Draft>,
}

enum Sink {
    Stdout(io::Stdout),
    File(File),
}

impl Output {
    /// Opens `path`, or standard output for `None` and `-`. Call it before any long work.
    pub fn open(path: Option<&Path>) -> io::Result<Self> {
        let place = Place::new(path, Stream::Output);
        if place.is_regular_file() {
            // This turns a limit on the size of files into an ordinary write error.
            signals::watch();
        }
        let Place::Named(path) = place else {
            return Ok(Self::with("standard output".into(), standard_output(), None));
        };
        let name = printable(&path.display().to_string());
        let (file, draft) = open_path(path).map_err(|error| named(&name, &error))?;
        Ok(Self::with(name, Sink::File(file), draft))
    }

    fn with(name: String, sink: Sink, draft: Option<Draft>) -> Self {
        Self { name, writer: BufWriter::with_capacity(BUFFER_BYTES, sink), draft }
    }

    /// Has unfinished output always named as partial, even where the name that was asked for is
    /// free. This suits a table that would look whole without its last rows.
    pub fn always_named_as_partial(mut self) -> Self {
        if let Some(draft) = &mut self.draft {
            draft.never_use_the_given_name_for_a_part();
        }
        self
    }

    /// Whether a person sees the bytes as they are, so that users' text must be made printable.
    pub fn is_terminal(&self) -> bool {
        match self.writer.get_ref() {
            Sink::Stdout(stdout) => stdout.is_terminal(),
            Sink::File(file) => file.is_terminal(),
        }
    }

    /// Whether it replaces a file whole. Otherwise it adds to a stream, a device or an open file.
    pub fn replaces_a_file(&self) -> bool {
        self.draft.is_some()
    }

    /// Writes the last or only bytes, and finishes.
    pub fn finish_with(mut self, bytes: impl AsRef<[u8]>) -> io::Result<()> {
        self.write_all(bytes.as_ref())?;
        self.finish()
    }

    /// Finishes output that is complete: a file takes the place of the old one.
    /// If it cannot, it is kept under another name, which the error gives.
    /// A command that may have met a limit calls [`Self::finish_as`] instead.
    pub fn finish(mut self) -> io::Result<()> {
        self.store()?;
        let Some(draft) = self.draft else { return Ok(()) };
        let Err(error) = draft.replace_target() else { return Ok(()) };
        let fate = match draft.keep_as_new() {
            Ok(path) => format!("is in {}", printable(&path.to_string_lossy())),
            Err(error) => format!("could not be kept under another name either: {error}"),
        };
        let error = named(&self.name, &error);
        Err(io::Error::new(error.kind(), format!("{error}\nThe finished output {fate}")))
    }

    /// As [`Self::finish`], for output that will be written again. If it cannot take the place of
    /// the old file it is deleted, so that the attempts do not pile up.
    pub fn finish_for_now(mut self) -> io::Result<()> {
        self.store()?;
        let Some(draft) = self.draft else { return Ok(()) };
        draft.replace_target().map_err(|error| named(&self.name, &error))
    }

    /// Finishes the output as the command's `ending` requires, and returns that ending.
    /// At a limit, the message also says which file holds the unfinished output.
    pub fn finish_as(self, ending: Result<Outcome, Failure>) -> Result<Outcome, Failure> {
        match ending {
            Ok(outcome) => {
                self.finish()?;
                Ok(outcome)
            }
            Err(Failure::Limit(message)) => Err(Failure::Limit(self.keep_part(message)?)),
            Err(failure) => Err(failure),
        }
    }

    /// Keeps unfinished output without replacing a file, and adds its name to the `message`.
    fn keep_part(mut self, message: String) -> io::Result<String> {
        self.store()?;
        let Some(draft) = self.draft else { return Ok(message) };
        let path = draft.keep_as_part().map_err(|error| named(&self.name, &error))?;
        let name = printable(&path.display().to_string());
        Ok(format!("{message}\nThe unfinished output is in {name}; no file was replaced."))
    }

    /// Writes what is buffered and, for a draft, waits until it is on the disk.
    fn store(&mut self) -> io::Result<()> {
        self.flush()?;
        let (Some(_), Sink::File(file)) = (&self.draft, self.writer.get_ref()) else {
            return Ok(());
        };
        match file.sync_data() {
            Err(error) if !means_that_sync_is_not_offered(&error) => Err(named(&self.name, &error)),
            _ => Ok(()),
        }
    }
}

/// Some file systems, such as a network share on macOS, cannot sync. The bytes are written all the
/// same. Any other error, such as a full disk, means that they may be lost.
fn means_that_sync_is_not_offered(error: &io::Error) -> bool {
    #[cfg(unix)]
    let codes = [libc::ENOTSUP, libc::EOPNOTSUPP, libc::ENOSYS, libc::EINVAL, libc::ENOTTY];
    // These are ERROR_INVALID_FUNCTION and ERROR_NOT_SUPPORTED.
    #[cfg(not(unix))]
    let codes = [1, 50];
    error.raw_os_error().is_some_and(|code| codes.contains(&code))
}

/// Refuses an output that is a file which the same command reads. `-` is the standard stream.
pub fn refuse_overwriting(output: Option<&Path>, input: &Path) -> io::Result<()> {
    let written = Place::new(output, Stream::Output);
    if !written.is_regular_file() || !written.is_same_as(Place::new(Some(input), Stream::Input)) {
        return Ok(());
    }
    let name = match written {
        Place::Named(path) => printable(&path.display().to_string()),
        Place::Standard(_) => "standard output".into(),
    };
    Err(named(&name, &io::Error::other("it is also the input; choose another name for the output")))
}

impl Write for Output {
    #[inline]
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.writer.write(bytes).map_err(|error| named(&self.name, &error))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.writer.flush().map_err(|error| named(&self.name, &error))
    }
}

impl Write for Sink {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        match self {
            Self::Stdout(stdout) => stdout.write(bytes),
            Self::File(file) => file.write(bytes),
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        match self {
            Self::Stdout(stdout) => stdout.flush(),
            Self::File(file) => file.flush(),
        }
    }
}

fn named(name: &str, error: &io::Error) -> io::Error {
    // Windows has a second error for a pipe whose reader has gone: ERROR_PIPE_NOT_CONNECTED.
    let is_closed_pipe = cfg!(windows) && error.raw_os_error() == Some(233);
    let kind = if is_closed_pipe { io::ErrorKind::BrokenPipe } else { error.kind() };
    io::Error::new(kind, format!("cannot write {name}: {error}"))
}

fn standard_output() -> Sink {
    // A wider pipe means fewer switches between a long listing and its reader.
    #[cfg(target_os = "linux")]
    let _ = rustix::pipe::fcntl_setpipe_size(io::stdout(), 1 << 20);
    // Its own handle avoids the line buffering of `Stdout`.
    Stream::Output.handle().map_or_else(|_| Sink::Stdout(io::stdout()), Sink::File)
}

fn open_path(path: &Path) -> io::Result<(File, Option<Draft>)> {
    // Replacing the file behind a stream would lose what the stream has written and will write.
    for stream in [Stream::Output, Stream::Error] {
        if Place::Named(path).is_same_as(Place::Standard(stream)) {
            return Ok((stream.handle()?, None));
        }
    }
    let existing = match fs::metadata(path) {
        Ok(metadata) => Some(metadata),
        Err(error) if error.kind() == io::ErrorKind::NotFound => None,
        Err(error) => return Err(error),
    };
    let ends_in_separator = path.to_string_lossy().ends_with(std::path::is_separator);
    if path.is_dir() || ends_in_separator || path.file_name().is_none() {
        return Err(io::Error::other("it is a folder (a directory), not a file"));
    }
    if let Some(metadata) = &existing {
        // This proves the right to write; a device, a pipe or an open descriptor is used as it is.
        let file = OpenOptions::new().append(true).open(path)?;
        if !metadata.is_file() || is_descriptor(path) {
            return Ok((file, None));
        }
    }
    let (file, draft) = Draft::begin(path)?;
    Ok((file, Some(draft)))
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn only_a_lack_of_sync_is_forgiven() {
        let is_forgiven =
            |code| means_that_sync_is_not_offered(&io::Error::from_raw_os_error(code));
        assert!(is_forgiven(libc::ENOTSUP) && is_forgiven(libc::EINVAL));
        assert!(!is_forgiven(libc::ENOSPC) && !is_forgiven(libc::EIO));
    }
}
