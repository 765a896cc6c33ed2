//! The `pente` program.

fn main() -> std::process::ExitCode {
    pentalpha::run_pente()
}
