//! The `pente` program, run as a user runs it.

mod analysis;
mod check;
mod computer;
mod convert;
mod files;
#[cfg(target_os = "linux")]
mod memory;
mod pgn;
#[cfg(unix)]
mod play;
mod positions;
mod proofs;
mod records;
mod results;
mod review;
mod show;
mod solve;
mod support;

#[path = "../../benches/pente/plain.rs"]
mod plain;
#[path = "../../benches/pente/samples.rs"]
mod samples;
