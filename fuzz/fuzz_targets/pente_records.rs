//! Any bytes as a file of Pente records.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| pentalpha::fuzz::pente_records(bytes));
