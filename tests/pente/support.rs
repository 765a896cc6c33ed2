//! Running the program, and games that several tests use.

use assert_cmd::Command;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_pente");

/// White captures at move 5 and has five in a row at move 11.
pub const WHITE_WINS: &str = "K10 L10 K13 M10 N10 A1 K11 A3 K12 A5 K9";

/// The same game as a site exports it.
pub const EXPORT: &str = "[Game \"Pente\"]\r\n[Player 1 Name \"Zoë\"]\r\n[Rated \"Y\"]\r\n\
                          [Result \"1-0\"]\r\n\r\n\
                          1. K10 L10 2. K13 M10 3.\r\nN10 A1 4. K11 A3 5. K12\r\nA5 6. K9 1-0\r\n\r\n";

#[derive(Debug)]
pub struct Run {
    pub code: i32,
    pub out: String,
    pub err: String,
}

/// Runs `pente` with a shell-like command line and some standard input.
pub fn pente(arguments: &str, input: impl AsRef<[u8]>) -> Run {
    let mut command = Command::new(PROGRAM);
    command.args(shlex::split(arguments).unwrap()).write_stdin(input.as_ref());
    let output = command.output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run { code: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
}

/// What `check` says of each game, from `verdict` to `illegal_move`.
pub fn verdicts(input: impl AsRef<[u8]>) -> Vec<String> {
    let run = pente("check - --format csv", input);
    assert!(run.code <= 1, "{run:?}");
    let row = |line: &str| line.split(',').skip(1).take(5).collect::<Vec<_>>().join(",");
    run.out.lines().skip(1).map(row).collect()
}

/// Asserts an exit code of 2, no answer, and a message that holds `cause`.
#[track_caller]
pub fn assert_refused(arguments: &str, input: impl AsRef<[u8]>, cause: &str) {
    let run = pente(arguments, input);
    assert!(run.code == 2 && run.out.is_empty() && run.err.contains(cause), "{arguments}: {run:?}");
}

pub fn json_of(arguments: &str, input: &str) -> serde_json::Value {
    let run = pente(&format!("{arguments} --format json"), input);
    assert_eq!(run.code, 0, "{arguments}: {run:?}");
    serde_json::from_str(&run.out).unwrap()
}

/// The address space in which the program just starts, in KiB.
#[cfg(target_os = "linux")]
pub fn least_memory() -> u32 {
    static LEAST: std::sync::LazyLock<u32> = std::sync::LazyLock::new(|| {
        let starts = |limit: &u32| {
            let script = format!("ulimit -c 0; ulimit -v {limit}; '{PROGRAM}' show --white K10");
            Command::new("sh").args(["-c", &script]).ok().is_ok()
        };
        (2000..200_000).step_by(500).find(starts).unwrap()
    });
    *LEAST
}
