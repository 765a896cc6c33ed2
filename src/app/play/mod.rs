//! The puzzle as a game in the terminal.

mod aliases;
mod app;
mod attempt;
mod command;
mod duel;
mod game;
mod keys;
mod notice;
mod phase;
mod record;
mod screen;
mod seat;
mod settings;
mod setup;
mod solo;
mod standings;
#[cfg(test)]
mod tests;
mod typing;

pub use app::App;
pub use settings::Players;
pub use setup::{Mode, Setup};
