//! Move files of any length, read in constant memory, and the marking of their attempts.

mod columns;
mod file;
mod grouping;
mod layout;
mod marking;
mod marks;
mod moves;
mod reader;
mod request;
mod summary;
mod wide;

pub use file::MoveFile;
pub use marking::Marker;
pub use marks::{Mark, Marks};
pub use reader::{Attempt, Entry};
pub use request::Request;
pub use summary::Summary;
