//! A game at the terminal, for two or against the computer. Time is always passed in, as the time
//! since play began.

mod game;
mod save_file;
mod screen;
mod session;
mod sitting;
mod thinker;

pub use game::Game;
pub use save_file::SaveFile;
pub use session::Session;
pub use sitting::Sitting;
