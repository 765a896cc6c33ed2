//! The first stage: a line of text, or a row of a table, becomes tokens.
//!
//! `scanner` cuts any text into tokens, with the help of `tags` and `brackets`. `lines` applies it
//! to a line of a file that is no table, and `table` to the cells that the `columns` say hold moves.
//! `below` looks at the lines that are still to come.

mod below;
mod brackets;
mod cells;
mod columns;
mod input;
mod lines;
mod scanner;
mod table;
mod tags;

pub use below::{Below, Next, lines_at_end, look_below, result_line_among_tags};
pub use cells::scan_cell;
pub use columns::Columns;
pub use input::Input;
pub use lines::{LineScanner, could_open_game};
pub use scanner::{Semicolon, scan_text};
pub use table::TableScanner;
pub use tags::opens_with_tag;
