//! The `pentalpha` program.

fn main() -> std::process::ExitCode {
    pentalpha::app::main()
}
