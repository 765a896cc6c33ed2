//! The `pentalpha` program.

#[global_allocator]
static ALLOCATOR: pentalpha::io::memory_cap::Allocator = pentalpha::io::memory_cap::Allocator;

fn main() -> std::process::ExitCode {
    pentalpha::app::main()
}
