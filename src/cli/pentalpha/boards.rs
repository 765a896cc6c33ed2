//! What `--board` names.

use std::ffi::OsStr;

use crate::board::Board;
pub use crate::board_files::file;
use crate::cli::exit::Failure;

pub fn open(typed: &OsStr) -> Result<Board, Failure> {
    crate::board_files::open(typed).map_err(Failure::Invalid)
}
