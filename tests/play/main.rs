//! `pentalpha play`: its usage, and whole games on a pseudo-terminal.

#[cfg(unix)]
mod games;
#[cfg(unix)]
mod signals;
#[cfg(unix)]
mod terminal;

use std::process::{Command, Output};

const PROGRAM: &str = env!("CARGO_BIN_EXE_pentalpha");

fn run(arguments: &str) -> Output {
    Command::new(PROGRAM).args(shlex::split(arguments).unwrap()).output().unwrap()
}

#[test]
fn what_cannot_be_played_exits_2_with_the_cause() {
    for (arguments, cause) in [
        ("", "`pentalpha hint`"),
        ("--timed", "`pentalpha check`"),
        ("--timed 0", "above zero"),
        ("--attempts 0", "1 to 99"),
        ("--match --best-of 100", "1 to 99"),
        ("--best-of 3", "add --match"),
        ("--match --coach", "cannot be used with"),
        ("--match --attempts 2", "cannot be used with"),
        ("--match --players 3", "a match is for 2 players"),
        ("--match --board nine --counters 9", "no solution"),
        ("--players 9", "1 to 8 players"),
        ("--players Red,red", "two players are called `red`"),
        ("--players Red,,Blue", "1 to 20 characters"),
        ("--counters 1 --after A-G", "nothing to play"),
        ("--start Z", "unknown point"),
    ] {
        let output = run(&format!("play {arguments}"));
        let error = String::from_utf8_lossy(&output.stderr);
        assert_eq!(output.status.code(), Some(2), "{arguments}");
        assert!(error.contains(cause) && output.stdout.is_empty(), "{arguments}: {error}");
    }
}
