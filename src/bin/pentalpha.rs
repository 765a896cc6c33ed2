//! The `pentalpha` program.

fn main() -> std::process::ExitCode {
    pentalpha::run_pentalpha()
}
