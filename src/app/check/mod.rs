//! Checking a move file, in five stages. Each stage uses only the stages before it.
//!
//! | stage | gives | for the class list below, with `--keep Name` |
//! |---|---|---|
//! | `rows` | a [`MoveFile`] | a header and two rows |
//! | `plan` | a [`Plan`] | each row is an attempt, its moves are in column 2, and column 1 is kept |
//! | `attempts` | each [`Attempt`] | Ann's two moves, and then Bo's |
//! | `verdicts` | each attempt, [`Judged`] | `solvable` for Ann, `lost` for Bo |
//! | `marks` | the class's [`Marks`] | with `--marks` only: the best attempt of each pupil |
//!
//! ```text
//! Name,Answer
//! Ann,A-G I-A
//! Bo,A-G B-H
//! ```
//!
//! The plan is made from the first rows, and only if they can be read in just one way. [`Strays`]
//! then holds the plan to the verdicts, in case the answers belong to other challenges.
//!
//! Once there is a plan, each row goes through all the stages before the next is read, so a file of
//! any length takes little memory. `commands/check.rs` connects the stages, and a [`Request`] tells
//! them what the flags ask for.

mod attempts;
mod blank;
mod flags;
mod headers;
mod marks;
mod pattern;
mod people;
mod plan;
mod request;
mod rows;
mod slips;
mod strays;
mod summary;
mod title;
mod trial;
mod verdicts;

pub use attempts::{Attempt, Listener, Remark, read_attempts};
pub use marks::{Detail, Mark, Marks, Pupil, Repeated};
pub use plan::{Headings, Plan, Purpose, Tab, decide_plan};
pub use request::Request;
pub use rows::MoveFile;
pub use slips::slip_for;
pub use strays::{Solutions, Strays};
pub use summary::Summary;
pub use trial::{for_each_held_attempt, legal_rows, refuse_early_strays, texts_of_moves};
pub use verdicts::{Judge, Judged, Opening};
