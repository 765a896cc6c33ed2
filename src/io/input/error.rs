//! Why input could not be read.

use std::io;

/// The cause of an [`io::Error`] that says nothing against the file.
#[derive(Debug, thiserror::Error)]
#[error("stopped at the time limit")]
pub struct PastDeadline;

pub fn is_past_deadline(error: &io::Error) -> bool {
    error.get_ref().is_some_and(|cause| cause.is::<PastDeadline>())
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
        Self { is_time_limit: is_past_deadline(error), ..Self::new(name, error) }
    }

    /// Whether the deadline passed, with nothing wrong in the file.
    pub fn is_time_limit(&self) -> bool {
        self.is_time_limit
    }
}
