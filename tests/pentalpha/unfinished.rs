//! Output that a limit cuts short never replaces a file.

use std::process::Command;

use crate::common::*;

const PENTE: &str = env!("CARGO_BIN_EXE_pente");

/// What a command keeps when it meets its limit and no file is in the way.
#[derive(Clone, Copy, PartialEq)]
enum Keeps {
    Nothing,
    GivenName,
    PartialName,
}

/// Every command that can meet a limit, with options that make it meet one soon.
const LIMITED: [(&str, &str, Keeps); 14] = [
    (PROGRAM, "solve --board star:12/5 --format json --time-limit 20ms", Keeps::Nothing),
    (PROGRAM, "count --board star:12/5 --memory 1M", Keeps::Nothing),
    (PROGRAM, "hint --all --board star:12/5 --memory 1M", Keeps::Nothing),
    (
        PROGRAM,
        "draw --board star:12/5 --solution 1000000000000000000000000000000000000000000000000000000000000000000000000 --memory 1M",
        Keeps::Nothing,
    ),
    (PROGRAM, "page --board grid:4x4 --time-limit 1ns", Keeps::Nothing),
    (PROGRAM, "check --file moves.txt --time-limit 1ns", Keeps::Nothing),
    (
        PROGRAM,
        "check --board star:12/5 --labels auto --file shuffled.txt --time-limit 20ms",
        Keeps::Nothing,
    ),
    (PROGRAM, "stats --board grid:8x8 --memory 1M --threads 1", Keeps::PartialName),
    (PROGRAM, "stats stars --memory 100K", Keeps::PartialName),
    (PROGRAM, "stats boards ring:3 star:12/5 --memory 1M", Keeps::GivenName),
    (
        PROGRAM,
        "challenge --board grid:6x6 --count 100000 --seed 1 --time-limit 300ms",
        Keeps::GivenName,
    ),
    (PENTE, "review game.txt --max-moves 20 --time-limit 200ms", Keeps::GivenName),
    (PENTE, "solve --max-moves 20 --time-limit 50ms --white K10 --black L9", Keeps::Nothing),
    (PENTE, "review game.txt --max-moves 20 --time-limit 200ms --format csv", Keeps::GivenName),
];

/// A folder with the files that those commands read.
fn folder_with_inputs() -> Scratch {
    let scratch = Scratch::new();
    scratch.file("moves.txt", "A-G I-A\n".repeat(10_000));
    scratch.file("shuffled.txt", read("tests/inputs/numberings/shuffled-star-12-5.txt"));
    scratch.file("game.txt", "K10 L9 N10 M12 G10 J7 K13 H12\n");
    scratch
}

/// Runs the command with `--output t.txt`, and returns its message and the names of any new files.
fn run_to_its_limit(scratch: &Scratch, program: &str, line: &str) -> (String, Vec<String>) {
    let before = scratch.names();
    let mut command = Command::new(program);
    command.args(line.split(' ')).args(["--output", "t.txt"]).current_dir(scratch.path(""));
    let output = command.output().unwrap();
    let message = String::from_utf8(output.stderr).unwrap();
    assert_eq!(output.status.code(), Some(3), "{line}: {message}");
    (message, scratch.names().into_iter().filter(|name| !before.contains(name)).collect())
}

#[test]
fn no_command_replaces_a_file_at_a_limit() {
    for (program, line, keeps) in LIMITED {
        let scratch = folder_with_inputs();
        scratch.file("t.txt", "whole");
        scratch.file("t.partial.txt", "mine");
        let (message, new_files) = run_to_its_limit(&scratch, program, line);
        assert_eq!(read(scratch.path("t.txt")), "whole", "{line}");
        assert_eq!(read(scratch.path("t.partial.txt")), "mine", "{line}");
        if keeps == Keeps::Nothing {
            assert_eq!(new_files, [""; 0], "{line}");
        } else {
            assert_eq!(new_files, ["t.partial-2.txt"], "{line}");
            assert!(message.contains("is in t.partial-2.txt"), "{line}: {message}");
            assert_ne!(read(scratch.path("t.partial-2.txt")), "", "{line}");
        }
    }
}

#[test]
fn with_no_file_in_the_way_the_usual_names_are_used() {
    for (program, line, keeps) in LIMITED {
        let expected = match keeps {
            Keeps::Nothing => continue,
            Keeps::GivenName => "t.txt",
            Keeps::PartialName => "t.partial.txt",
        };
        let (_, new_files) = run_to_its_limit(&folder_with_inputs(), program, line);
        assert_eq!(new_files, [expected], "{line}");
    }
}

#[test]
fn an_unfinished_report_leaves_a_fuller_one_alone() {
    let scratch = Scratch::new();
    let report = format!("report --board grid:3x4 --out {}", scratch.arg(""));
    answer(&report);
    let page = read(scratch.path("README.md"));
    let limited = run(&format!("{report} --time-limit 1ns"));
    assert!(limited.code == 0 && limited.err.contains("partial"), "{limited:?}");
    assert_eq!(read(scratch.path("README.md")), page);
    assert!(read(scratch.path("partial/README.md")).contains("out of reach"));
}
