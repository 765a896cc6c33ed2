//! The game for two at one terminal. Time is always passed in, as the time since play began.

mod game;
mod screen;
mod sitting;

pub use screen::{draw, point_at};
pub use sitting::{Action, Sitting};
