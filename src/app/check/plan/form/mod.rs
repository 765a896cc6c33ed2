//! The questions of a form, which has a row for each pupil and columns for each challenge.
//!
//! A school's system exports several columns for one question, such as `Q1`, `Q1 [Score]` and
//! `Right answer 1`. The form is read only if there is just one way to read it.
//!
//! `questions` takes these steps, each of which looks at the same `sheet`:
//!
//! | file | says |
//! |---|---|
//! | `selection` | which columns `--column` asks for |
//! | `numbers` | which challenge a header with several numbers names |
//! | `contenders` | which of a challenge's columns could hold its answers |
//! | `doubts`, `shuffling` | whether that leaves one reading |
//! | `ways_out`, `as_list` | which readings to offer if it does not |
//! | `reading` | the flags that ask for a reading |

mod as_list;
mod contenders;
mod doubts;
mod numbers;
mod questions;
mod reading;
mod selection;
mod sheet;
mod shuffling;
mod ways_out;

pub use as_list::flags_to_reread_as_list;
pub use questions::{Form, Question, find_form};
pub use reading::{Reading, flags_for};
