//! Stage 2: the plan, which says what kind of file this is and which columns hold what.
//!
//! `kinds` has the plan's type, and `decide` chooses among its variants. The answers are found by
//! `list` in a table with one in each row, and by `form` in a table with several. Both ask `column`
//! what could be an answer, and both `stop` rather than pick between two readings.

mod column;
mod contents;
mod decide;
mod form;
mod kinds;
mod list;
mod move_columns;
mod stop;
mod table;
mod without_header;
mod wording;

pub use column::solves;
pub use decide::decide_plan;
pub use form::{Form, Question, Reading, flags_for, flags_to_reread_as_list};
pub use kinds::{Plan, Purpose, Tab};
pub use move_columns::{MoveColumns, usual_columns};
pub use stop::{flag_for_column, stop};
pub use table::{Headings, Table};
