//! Challenges: small puzzles on one board, graded by the chance that random play wins them.

mod bound;
mod choose;
mod classes;
mod cutoff;
mod graded;
mod paper;

mod set;
mod slips;
mod worksheet;

pub use choose::{Wanted, choose, choose_before};
pub use cutoff::Cutoff;
pub use graded::{Graded, Level, grade, table};
pub use set::{Challenge, ChallengeSet, MOST_CHALLENGES};
pub use slips::{Answer, Help, Slip, Written, write_slips};
pub use worksheet::write_worksheet;
