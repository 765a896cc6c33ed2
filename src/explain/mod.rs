//! Verdicts, reasons and advice in plain English.

pub mod advice;
pub mod feedback;
mod ruling;
pub mod words;

pub use ruling::{Ruling, broken_rule};
