//! Any bytes as a move file.

#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| pentalpha::app::fuzz::move_file(input));
