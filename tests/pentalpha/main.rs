//! The `pentalpha` program and library, tested from outside.

mod board;
mod challenge;
mod check;
mod common;
mod count;
mod docs;
mod draw;
#[cfg(target_os = "linux")]
mod faults;
mod hint;
mod layers;
mod move_files;
mod notation;
mod page;
#[cfg(target_os = "linux")]
mod replacing;
mod report;
mod slips;
mod solve;
mod stats;
mod unfinished;
mod workbooks;
