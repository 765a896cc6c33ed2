//! Puzzles of a known difficulty.
