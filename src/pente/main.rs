//! The program `pente`: its rules, records, solver, pictures and game. Only `commands` prints.
//!
//! Imports run one way: `rules` ← `notation` ← `record` ← `referee` ← `warnings`, `convert`,
//! `pgn`, `picture`, `commentary`, `play`. The `search` needs only the `rules` and `memory`, and serves the last two.

mod commands;
mod commentary;
mod convert;
#[cfg(test)]
mod fuzz;
mod memory;
mod notation;
mod pgn;
mod picture;
mod play;
mod record;
mod referee;
mod rules;
mod search;
mod warnings;

#[global_allocator]
static ALLOCATOR: memory::Allocator = memory::Allocator;

fn main() -> std::process::ExitCode {
    commands::main()
}
