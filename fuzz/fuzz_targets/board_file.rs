//! Any bytes as a board file.

#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| pentalpha::app::fuzz::board_file(input));
