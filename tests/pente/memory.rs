//! Short of memory, a command answers or gives an error.

use assert_cmd::Command;

use crate::plain::{Board, WHITE};
use crate::samples::{PUZZLES, solve_flags};
use crate::support::{PROGRAM, WHITE_WINS, least_memory};

/// The exit code and all that is printed, with so many KiB more than the program needs to start.
fn starved(spare: u32, arguments: &str, input: &str) -> (Option<i32>, String) {
    let script = format!("ulimit -v {}; '{PROGRAM}' {arguments} 2>&1", least_memory() + spare);
    let output = Command::new("sh").args(["-c", &script]).write_stdin(input).output().unwrap();
    (output.status.code(), String::from_utf8(output.stdout).unwrap())
}

#[test]
fn a_search_takes_a_smaller_table_and_fewer_threads() {
    let ninthlife = solve_flags(&Board::new(PUZZLES[0].stones, PUZZLES[0].pairs), WHITE);
    for spare in [1000, 3000, 9000, 60_000] {
        for (arguments, code, words) in [
            (format!("solve {ninthlife} --all --threads 64"), 0, "Only key: J9"),
            (format!("solve {ninthlife} --try A1 --max-moves 9 --time-limit 50ms"), 3, "cut short"),
            ("solve --black 'D4 E4 F4 G4' --defences --max-moves 9".into(), 0, "Nothing helps"),
            (format!("move {ninthlife} --time-limit 1m"), 0, "J9"),
            ("review - --max-moves 3 --format csv".into(), 0, "11,white,K9,1,,"),
        ] {
            let (exit, printed) = starved(spare, &arguments, WHITE_WINS);
            assert!(
                exit == Some(code) && printed.contains(words),
                "{spare} {arguments}: {printed}"
            );
        }
    }
}

#[test]
fn memory_that_cannot_be_done_without_is_an_error() {
    assert_eq!(
        starved(1000, "review -", WHITE_WINS),
        (Some(2), "error: there is not enough memory\n".into())
    );
}
