//! Running the program, and making boards.

use std::path::{Path, PathBuf};

use assert_cmd::Command;
use tempfile::TempDir;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_pentalpha");
/// Published on mathhelpforum.com.
pub const PUBLISHED: &str = "A-G I-A C-I F-C E-F H-E B-H J-B D-J";

#[derive(Debug)]
pub struct Run {
    pub code: i32,
    pub out: String,
    pub err: String,
}

pub fn project() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

pub fn run_with_input(line: &str, input: impl Into<Vec<u8>>) -> Run {
    let mut command = Command::new(PROGRAM);
    command.args(shlex::split(line).unwrap()).current_dir(project()).write_stdin(input);
    let output = command.output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run { code: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
}

pub fn run(line: &str) -> Run {
    run_with_input(line, "")
}

/// The output of a command that must succeed, without its last line end.
#[track_caller]
pub fn answer(line: &str) -> String {
    let run = run(line);
    assert_eq!(run.code, 0, "{line}: {run:?}");
    run.out.trim_end_matches('\n').to_owned()
}

#[track_caller]
pub fn assert_refused(line: &str, cause: &str) {
    let run = run(line);
    assert!(run.code == 2 && run.out.is_empty() && run.err.contains(cause), "{line}: {run:?}");
}

/// The lines of flags that `check` offers when a file has several readings.
pub fn ways_out(run: &Run) -> Vec<&str> {
    run.err.lines().filter(|line| line.starts_with("  --")).map(str::trim).collect()
}

/// The records of some CSV, without the header.
pub fn records(csv: &str) -> Vec<Vec<String>> {
    let reader = csv::Reader::from_reader(csv.as_bytes());
    reader.into_records().map(|record| record.unwrap().iter().map(String::from).collect()).collect()
}

pub fn rows(line: &str) -> Vec<Vec<String>> {
    records(&answer(line))
}

pub fn read(path: impl AsRef<Path>) -> String {
    std::fs::read_to_string(project().join(path)).unwrap()
}

/// A folder for one test's files.
pub struct Scratch(TempDir);

impl Scratch {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// The path, quoted for a command line.
    pub fn arg(&self, name: &str) -> String {
        shlex::try_quote(self.path(name).to_str().unwrap()).unwrap().into_owned()
    }

    pub fn file(&self, name: &str, content: impl AsRef<[u8]>) -> String {
        std::fs::write(self.path(name), content).unwrap();
        self.arg(name)
    }

    pub fn names(&self) -> Vec<String> {
        let entries = std::fs::read_dir(self.0.path()).unwrap();
        let mut names: Vec<_> =
            entries.map(|it| it.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }
}

/// A board file for the graph on `0..size` whose edges pass the test.
pub fn graph(size: usize, is_edge: impl Fn(usize, usize) -> bool) -> String {
    let pairs = (0..size).flat_map(|b| (0..b).map(move |a| [a, b]));
    format!("jump = 1\nlines = {:?}", pairs.filter(|&[a, b]| is_edge(a, b)).collect::<Vec<_>>())
}

pub fn ring(size: usize) -> String {
    graph(size, |a, b| b - a == 1 || b - a == size - 1)
}

pub fn grid(rows: usize, columns: usize) -> String {
    graph(rows * columns, |a, b| b - a == columns || b - a == 1 && b % columns != 0)
}

pub fn rook(rows: usize, columns: usize) -> String {
    graph(rows * columns, |a, b| a / columns == b / columns || a % columns == b % columns)
}
