//! A game at the terminal, for two or against the computer. Time is always passed in, as the time
//! since play began.

mod app;
mod contents;
mod game;
mod save_file;
mod screen;
mod session;
mod thinker;

pub use app::App;
pub use game::Game;
pub use save_file::SaveFile;
pub use session::Session;
