//! Move files of any length, read in constant memory, and the marking of their attempts.

mod columns;
mod file;
mod grouping;
mod layout;
mod marking;
mod moves;
mod reader;
mod summary;

pub use file::MoveFile;
pub use layout::Request;
pub use marking::Marker;
pub use reader::{Attempt, Entry};
pub use summary::Summary;
