//! Move files of any length, read in constant memory, and the marking of their attempts.

mod columns;
mod entry;
mod grouping;
mod header;
mod json;
mod line;
mod marking;
mod reader;
mod request;
mod row;
mod sample;
mod summary;
mod survey;
mod text;

pub use entry::{Attempt, Entry};
pub use marking::Marker;
pub use reader::read_move_file;
pub use request::Request;
pub use summary::Summary;
pub use text::{Text, for_each_attempt, open};
