//! Any bytes as graph6, a list of edges, or a family of boards.

#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| pentalpha::app::fuzz::graphs(input));
