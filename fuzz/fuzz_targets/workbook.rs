//! Any bytes as a workbook.

#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| pentalpha::app::fuzz::workbook(input));
