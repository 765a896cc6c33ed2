//! The library, tested from outside and without the programs.

mod chances;
mod engines;
mod labels;
mod oracle;
mod properties;
mod released;
