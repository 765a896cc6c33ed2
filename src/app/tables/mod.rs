//! The library's answers as tables: which columns they have, and what stands in the cells.

mod csv_rows;
pub mod listing;
pub mod stats;
pub mod verdicts;
