//! Any bytes as a file of Pente records.

#![no_main]
#![allow(dead_code, unused_imports)]

// `pente` is a program and no library, so its modules are compiled in.
#[path = "../../src/pente"]
mod pente {
    pub mod convert;
    pub mod fuzz;
    pub mod notation;
    pub mod pgn;
    pub mod record;
    pub mod referee;
    pub mod rules;
    pub mod warnings;
}
use pente::{notation, record, referee, rules};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| pente::fuzz::exercise_records(bytes));
