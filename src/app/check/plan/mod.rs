//! Stage 2: the plan, which says what kind of file this is and which columns hold what.
//!
//! `kinds` has the plan's type, and `decide` chooses among its variants. The other files each answer
//! one question that `decide` asks.

mod decide;
mod form;
mod holds_moves;
mod kinds;
mod move_columns;
mod question;
mod table;
mod without_header;

pub use decide::decide_plan;
pub use kinds::{Plan, Purpose, Tab};
pub use move_columns::{MoveColumns, usual_columns};
pub use question::Question;
pub use table::{Headings, Table};
