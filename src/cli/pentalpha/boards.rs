//! What `--board` names.

use std::borrow::Cow;
use std::ffi::OsStr;
use std::path::Path;

use crate::board::{Board, MOST_POINTS};
use crate::cli::exit::Failure;
use crate::io::diagnostic::Diagnostic;
use crate::io::input::read_small_file;
use crate::text::{printable, quoted};

enum Source<'a> {
    Classic,
    Nine,
    Star(Cow<'a, str>),
    File(&'a Path),
}

fn source(typed: &OsStr) -> Source<'_> {
    match typed.to_string_lossy().trim().to_lowercase().as_str() {
        "classic" => Source::Classic,
        "nine" => Source::Nine,
        other if other.starts_with("star:") => Source::Star(typed.to_string_lossy()),
        _ => Source::File(Path::new(typed)),
    }
}

/// The file that is named, if one is.
pub fn file(typed: &OsStr) -> Option<&Path> {
    match source(typed) {
        Source::File(path) => Some(path),
        _ => None,
    }
}

pub fn open(typed: &OsStr) -> Result<Board, Failure> {
    match source(typed) {
        Source::Classic => Ok(Board::classic()),
        Source::Nine => Ok(Board::nine()),
        Source::Star(name) => star(&name),
        Source::File(path) => board_from_file(path),
    }
}

fn star(name: &str) -> Result<Board, Failure> {
    let number = |text: &str| text.trim().parse().ok();
    let shape = name.split_once(':').and_then(|(_, shape)| shape.split_once('/'));
    let Some((tips, step)) = shape.and_then(|(n, k)| number(n).zip(number(k))) else {
        return Err(Failure::invalid(format!(
            "--board: cannot read {}; write star:N/K, as in star:7/3, with N·K at most {MOST_POINTS}",
            quoted(name),
        )));
    };
    Board::star(tips, step).map_err(|error| Failure::invalid(format!("--board: {error}")))
}

fn board_from_file(path: &Path) -> Result<Board, Failure> {
    let text = read_small_file(path).map_err(|error| match path.exists() {
        true => Failure::from(error),
        false => Failure::invalid(format!(
            "{error}; --board takes classic, nine, star:N/K or a board file"
        )),
    })?;
    let name = path.file_stem().unwrap_or_default().to_string_lossy();
    let file = printable(&path.to_string_lossy());
    Board::from_file_text(&name, &text).map_err(|error| {
        Diagnostic::in_text(&file, &text, error.span().unwrap_or(0..0), error.message()).into()
    })
}
