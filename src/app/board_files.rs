//! Boards from files of any kind.

use std::ffi::OsStr;
use std::path::Path;

use crate::board::{Board, BoardError, family, graph6};
use crate::io::diagnostic::Diagnostic;
use crate::io::input::read_small_file;
use crate::text::printable;

/// The file that the text names, unless it names a built-in board.
pub fn file(typed: &OsStr) -> Option<&Path> {
    let (name, path) = (typed.to_string_lossy().trim().to_lowercase(), Path::new(typed));
    // The other families came later, and must not hide a file that used to open.
    let is_reserved = matches!(&*name, "classic" | "nine") || name.starts_with("star:");
    (!is_reserved && (!family::is_name(&name) || path.exists())).then_some(path)
}

/// The board that the text names, or why there is none.
pub fn open(typed: &OsStr) -> Result<Board, String> {
    let Some(path) = file(typed) else {
        return Board::from_name(&typed.to_string_lossy())
            .map_err(|error| format!("--board: {error}"));
    };
    let text = read_small_file(path).map_err(|error| match path.exists() {
        true => error.to_string(),
        false => format!("{error}; --board takes classic, nine, star:N/K, grid:RxC, rook:RxC, ring:N, path:N, complete:N or a file"),
    })?;
    let name = path.file_stem().unwrap_or_default().to_string_lossy();
    let board = Board::from_file_text(&name, &text).or_else(|error| {
        let is_toml = text.lines().any(|line| {
            line.trim_start().to_lowercase().starts_with("lines") && line.contains('=')
        });
        let graph = match &*extension(path) {
            _ if is_toml => Err(error),
            "g6" | "graph6" | "s6" | "d6" => Board::from_graph6(&text),
            "edges" | "edgelist" | "csv" | "tsv" => Board::from_edges(&text),
            _ if text.starts_with(&graph6::HEADER[..2]) => Board::from_graph6(&text),
            "txt" | "dat" | "" if !text.contains('=') && !text.trim().is_empty() => Err(BoardError::new(
                "not a board in TOML; the name of a graph's file must end in .g6, .edges or .csv".into(),
            )),
            _ => Err(error),
        };
        graph.map(|board| board.renamed(&name))
    });
    board.map_err(|error| {
        let (file, span) = (printable(&path.to_string_lossy()), error.span().unwrap_or(0..0));
        Diagnostic::in_text(&file, &text, span, error.message()).to_string()
    })
}

/// In lower case.
pub fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}
