//! The library, tested from outside and without the programs.

mod chances;
mod labels;
mod oracle;
mod properties;
mod released;
