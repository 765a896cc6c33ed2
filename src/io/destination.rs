//! What a path given for output really leads to.

use std::fs::{self, File};
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

const LINK_LIMIT: usize = 40;

/// The path, and then each that its symbolic links lead to.
pub fn links(path: &Path) -> impl Iterator<Item = PathBuf> {
    let next = |path: &PathBuf| Some(path.parent()?.join(fs::read_link(path).ok()?));
    std::iter::successors(Some(path.to_owned()), next).take(LINK_LIMIT)
}

pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."))
}

/// Whether the path stands for a file that some process holds open, as `/dev/fd/3` does.
pub fn is_descriptor(path: &Path) -> bool {
    let mut folders = links(path).filter_map(|link| folder_of(&link).canonicalize().ok());
    folders.any(|it| it.ends_with("fd") && (it.starts_with("/proc") || it.starts_with("/dev")))
}

#[derive(Clone, Copy)]
pub enum Stream {
    Input,
    Output,
    Error,
}

/// What tells one file from another, under whatever names. It is found without opening the file,
/// which for a named pipe would wait for ever.
#[cfg(unix)]
type Identity = (u64, u64);
#[cfg(not(unix))]
type Identity = PathBuf;

/// A file by its name, or the one behind a standard stream.
#[derive(Clone, Copy)]
pub enum Place<'a> {
    Named(&'a Path),
    Standard(Stream),
}

impl Stream {
    /// A handle of its own, which shares the stream's position in its file.
    pub fn handle(self) -> io::Result<File> {
        #[cfg(unix)]
        use std::os::fd::AsFd;
        #[cfg(unix)]
        return Ok(File::from(match self {
            Self::Input => io::stdin().as_fd().try_clone_to_owned()?,
            Self::Output => io::stdout().as_fd().try_clone_to_owned()?,
            Self::Error => io::stderr().as_fd().try_clone_to_owned()?,
        }));
        #[cfg(not(unix))]
        Err(io::ErrorKind::Unsupported.into())
    }
}

impl<'a> Place<'a> {
    /// `None` and `-` stand for the `stream`.
    pub fn new(path: Option<&'a Path>, stream: Stream) -> Self {
        path.filter(|path| *path != Path::new("-")).map_or(Self::Standard(stream), Self::Named)
    }

    pub fn is_regular_file(self) -> bool {
        self.metadata().is_ok_and(|it| it.is_file())
    }

    /// Whether what is written there appears on a terminal.
    pub fn is_terminal(self) -> bool {
        match self {
            Self::Standard(Stream::Input) => io::stdin().is_terminal(),
            Self::Standard(Stream::Output) => io::stdout().is_terminal(),
            Self::Standard(Stream::Error) => io::stderr().is_terminal(),
            Self::Named(_) if self.is_regular_file() || self.is_pipe() => false,
            Self::Named(path) => {
                File::options().append(true).open(path).is_ok_and(|file| file.is_terminal())
            }
        }
    }

    /// A named pipe must not be opened just to look at it: its reader would take that for the end.
    fn is_pipe(self) -> bool {
        #[cfg(unix)]
        use std::os::unix::fs::FileTypeExt;
        #[cfg(unix)]
        return self.metadata().is_ok_and(|metadata| metadata.file_type().is_fifo());
        #[cfg(not(unix))]
        matches!(self, Self::Named(path) if path.to_string_lossy().starts_with(r"\\.\pipe\"))
    }

    pub fn is_same_as(self, other: Place) -> bool {
        self.identity().is_some_and(|it| Some(it) == other.identity())
    }

    fn metadata(self) -> io::Result<fs::Metadata> {
        match self {
            Self::Named(path) => path.metadata(),
            Self::Standard(stream) => stream.handle()?.metadata(),
        }
    }

    fn identity(self) -> Option<Identity> {
        #[cfg(unix)]
        use std::os::unix::fs::MetadataExt;
        #[cfg(unix)]
        return self.metadata().ok().map(|it| (it.dev(), it.ino()));
        #[cfg(not(unix))]
        if let Self::Named(path) = self { path.canonicalize().ok() } else { None }
    }
}
