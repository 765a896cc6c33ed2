//! Where results go: standard output, or a file that is replaced whole or not at all.

use std::fs::{self, File, OpenOptions};
use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::{Path, PathBuf};

use tempfile::TempPath;

use super::destination::{Place, Stream, folder_of, is_descriptor, links};
use super::{signals, temp_files};
use crate::text::printable;

const BUFFER_BYTES: usize = 1 << 16;

/// A buffered destination. Dropped without [`Output::finish`], it leaves a file as it was.
///
/// Its errors name the destination and keep their [`io::ErrorKind`].
pub struct Output {
    name: String,
    writer: BufWriter<Sink>,
    replacement: Option<Replacement>,
}

enum Sink {
    Stdout(io::Stdout),
    File(File),
}

/// A temporary file beside its target.
struct Replacement {
    temporary: TempPath,
    target: PathBuf,
}

impl Output {
    /// Opens `path`, or standard output for `None` and `-`. Call it before any long work.
    pub fn open(path: Option<&Path>) -> io::Result<Self> {
        let Place::Named(path) = Place::new(path, Stream::Output) else {
            return Ok(Self::with("standard output".into(), standard_output(), None));
        };
        let name = printable(&path.display().to_string());
        let (file, replacement) = open_path(path).map_err(|error| named(&name, &error))?;
        Ok(Self::with(name, Sink::File(file), replacement))
    }

    fn with(name: String, sink: Sink, replacement: Option<Replacement>) -> Self {
        Self { name, writer: BufWriter::with_capacity(BUFFER_BYTES, sink), replacement }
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
        self.replacement.is_some()
    }

    /// Writes the last or only bytes, and finishes.
    pub fn finish_with(mut self, bytes: impl AsRef<[u8]>) -> io::Result<()> {
        self.write_all(bytes.as_ref())?;
        self.finish()
    }

    /// Writes what is buffered and, for a file, puts it in place.
    pub fn finish(mut self) -> io::Result<()> {
        self.flush()?;
        let (Some(replacement), Sink::File(file)) = (self.replacement, self.writer.get_ref())
        else {
            return Ok(());
        };
        let synced = file.sync_data();
        let persist = |()| replacement.temporary.persist(replacement.target).map_err(Into::into);
        synced.and_then(persist).map_err(|error| named(&self.name, &error))
    }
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
    io::Error::new(error.kind(), format!("cannot write {name}: {error}"))
}

fn standard_output() -> Sink {
    // A wider pipe means fewer switches between a long listing and its reader.
    #[cfg(target_os = "linux")]
    let _ = rustix::pipe::fcntl_setpipe_size(io::stdout(), 1 << 20);
    // Its own handle avoids the line buffering of `Stdout`.
    Stream::Output.handle().map_or_else(|_| Sink::Stdout(io::stdout()), Sink::File)
}

fn open_path(path: &Path) -> io::Result<(File, Option<Replacement>)> {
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
    // Replacing the file behind any symbolic links keeps the links.
    let target = links(path).last().unwrap_or_default();
    let folder = folder_of(&target);
    if !folder.is_dir() {
        return Err(io::Error::other("its folder does not exist"));
    }
    signals::watch();
    let mut unfinished = temp_files::unfinished();
    // Opening it here, not by tempfile's default, gives the usual permissions instead of 0600.
    let (file, temporary) = tempfile::Builder::new()
        .prefix(".unfinished-")
        .make_in(folder, |path| File::create_new(path))?
        .into_parts();
    unfinished.push(temporary.to_path_buf());
    if let Some(metadata) = existing {
        file.set_permissions(metadata.permissions())?;
    }
    Ok((file, Some(Replacement { temporary, target })))
}
