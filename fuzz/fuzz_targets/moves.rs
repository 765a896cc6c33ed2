//! Any text as moves.

#![no_main]

libfuzzer_sys::fuzz_target!(|input: &str| pentalpha::app::fuzz::moves(input));
