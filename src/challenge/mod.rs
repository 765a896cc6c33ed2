//! Challenges: small puzzles on one board, graded by the chance that random play wins them.

mod set;

pub use set::{Challenge, ChallengeSet};
