//! Challenges: small puzzles on one board, graded by the chance that random play wins them.

mod choose;
mod classes;
mod graded;
mod set;
mod worksheet;

pub use choose::{Wanted, choose};
pub use graded::{Graded, Level, grade, table};
pub use set::{Challenge, ChallengeSet, MOST_CHALLENGES};
pub use worksheet::write_worksheet;
