//! The library, tested from outside and without the programs.

mod released;
