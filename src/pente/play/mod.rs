//! The game for two at one terminal. Time is always passed in, as the time since play began.

mod game;
mod screen;
mod table;

pub use screen::{draw, point_at};
pub use table::{Action, Table};
