//! The puzzle as a game in the terminal.

mod aliases;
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
mod setup;
mod sitting;
mod solo;
mod standings;
mod terms;
#[cfg(test)]
mod tests;
mod typing;

pub use setup::{Mode, Setup};
pub use sitting::Sitting;
pub use terms::Players;
