//! Stage 3: the attempts that the rows make, by the plan.
//!
//! Start at `read`, which has a loop over the rows for each kind of plan. In each loop, `row` reads
//! one row, with `moves` for its moves and `cells` for the rest of it. Where several rows make one
//! attempt, `single_moves` or `by_name` joins them.

mod attempt;
mod by_name;
mod cells;
mod help;
mod moves;
mod read;
mod row;
mod single_moves;

pub use attempt::{Attempt, Listener, Remark};
pub use read::read_attempts;
