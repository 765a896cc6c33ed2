//! Boards from files, whose kind their extension gives.

use std::ffi::OsStr;
use std::path::Path;

use crate::board::edges::{Edges, LONE_POINT, List, end_columns, words};
use crate::board::{Board, BoardError, family};
use crate::io::diagnostic::Diagnostic;
use crate::io::exit::Failure;
use crate::io::extension;
use crate::io::input::{Encoding, Source, read_small_file};
use crate::io::rows::{Role, Row, Rows};
use crate::text::{plural, printable};

pub const EDGE_FILES: [&str; 4] = ["edges", "edgelist", "csv", "tsv"];

/// The file that the text names, unless it names a built-in board.
pub fn file(typed: &OsStr) -> Option<&Path> {
    (!family::is_name(&typed.to_string_lossy())).then_some(Path::new(typed))
}

/// The board that the text names. What its user should be told is added to the `notes`.
pub fn open(typed: &OsStr, encoding: Encoding, notes: &mut Vec<String>) -> Result<Board, Failure> {
    let Some(path) = file(typed) else {
        return Board::from_name(&typed.to_string_lossy())
            .map_err(|error| Failure::invalid(format!("--board: {error}")));
    };
    let text = read_small_file(path, encoding).map_err(|error| match path.exists() {
        true => error.into(),
        false => Failure::invalid(format!("{error}; --board takes {} or a file", family::NAMES)),
    })?;
    read(path, &text, notes)
}

pub fn read(path: &Path, text: &str, notes: &mut Vec<String>) -> Result<Board, Failure> {
    let (file, kind) = (printable(&path.to_string_lossy()), extension(path));
    let name = path.file_stem().unwrap_or_default().to_string_lossy();
    let placed = |error: BoardError| {
        Diagnostic::in_text(&file, text, error.span().unwrap_or(0..0), error.message())
    };
    let graph = match &*kind {
        "g6" | "graph6" | "s6" | "sparse6" | "d6" => Board::from_graph6(text),
        "edges" | "edgelist" => Board::from_edges(text),
        "csv" | "tsv" => match table_of_edges(&file, text, notes)? {
            Some(edges) => edges.finish(),
            None => Board::from_list(text, List::Table),
        },
        _ if kind == "toml" || text.contains('=') || text.trim().is_empty() => {
            return Ok(Board::from_file_text(&name, text).map_err(placed)?);
        }
        _ => Err(BoardError::new(
            "not a board in TOML; the name of a graph's file must end in .g6, .s6, .edges or .csv"
                .into(),
        )),
    };
    let board = graph.map_err(placed)?.renamed(&name);
    if EDGE_FILES.contains(&&*kind) {
        let (points, edges) =
            (plural(board.size(), "point"), plural(board.graph().edge_count(), "edge"));
        notes.push(format!("{points} and {edges} were read from {file}"));
    }
    Ok(board)
}

/// `None` if there is no header. One whose names are points in another row is an edge itself.
fn table_of_edges(
    file: &str,
    text: &str,
    notes: &mut Vec<String>,
) -> Result<Option<Edges>, Failure> {
    let source = Source::new(file, text.as_bytes())?;
    let mut rows = Rows::open(source, Encoding::default(), None, &|it| end_columns(it).is_some())?;
    let header = rows.header.clone();
    let Some((ends, header)) = header.and_then(|it| Some((end_columns(&it.keys)?, it))) else {
        return Ok(None);
    };
    ends.iter().try_for_each(|&column| header.find(&header.keys[column]).map(drop))?;
    let (mut edges, mut row, mut said) = (Edges::default(), Row::default(), Vec::new());
    let (labels, mut count) = (ends.map(|column| header.row.cell(column)), 0);
    let mut is_binary = true;
    while rows.read(&mut row)? {
        let (names, alone) =
            (ends.map(|column| row.cell(column)), row.cell(0).strip_prefix(LONE_POINT));
        let added = match (row.role, alone) {
            (_, Some(alone)) => edges.add(&[alone]),
            (Role::Title | Role::Data, _)
                if words(&row.text).iter().take(2).chain(&names).any(|it| labels.contains(it)) =>
            {
                return Ok(None);
            }
            (Role::Data, _) if row.filled_from(header.keys.len()).is_some() => {
                Err("this row has more cells than the header".into())
            }
            (Role::Data, _) => {
                (count, is_binary) =
                    (count + 1, is_binary && names.iter().all(|it| matches!(*it, "0" | "1")));
                edges.add(&names)
            }
            _ => Ok(()),
        };
        added.map_err(|message| row.diagnostic(file, 0..row.text.len(), &message))?;
        said.extend(row.note(file).filter(|_| alone.is_none()).map(|note| note.to_string()));
    }
    if is_binary && count > 1 && header.keys.len() > 2 {
        return Err(header
            .fault(ends[0], "these columns hold only 0 and 1, as in a matrix; give a list of edges")
            .into());
    }
    notes.append(&mut said);
    Ok(Some(edges))
}
