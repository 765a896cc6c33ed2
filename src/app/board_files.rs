//! What `--board` is given: a name, a graph written out, or a file, whose kind its extension gives.

use std::ffi::OsStr;
use std::path::Path;

use crate::board::edges::{Edges, Form, Line, List, end_columns};
use crate::board::{Board, BoardError, family};
use crate::io::diagnostic::Diagnostic;
use crate::io::exit::Failure;
use crate::io::extension;
use crate::io::input::{Encoding, Source, read_small_file};
use crate::io::rows::{Role, Row, Rows};
use crate::text::{plural, printable};

pub const EDGE_FILES: [&str; 4] = ["edges", "edgelist", "csv", "tsv"];

const FORMATS: &str = "a board is read from TOML, graph6, sparse6 or a list of edges, and the name \
                       of a graph's file must end in .g6, .s6, .edges or .csv";

/// What the text that was typed stands for.
enum Typed<'a> {
    Name,
    /// In graph6 or sparse6.
    Graph(Box<Board>),
    /// The file may not exist.
    File(&'a Path),
}

/// A board's name comes first, then a file that exists, then a graph.
fn meaning(typed: &OsStr) -> Typed<'_> {
    let text = typed.to_string_lossy();
    if family::is_name(&text) {
        return Typed::Name;
    }
    let path = Path::new(typed);
    let is_on_disk = path.symlink_metadata().is_ok();
    if !is_on_disk
        && !looks_like_word(&text)
        && let Ok(graph) = Board::from_graph6(&text)
    {
        return Typed::Graph(Box::new(graph));
    }
    Typed::File(path)
}

/// Whether the text is a capital and four or more small letters, of which two or more are vowels.
///
/// Few mistyped names are valid graph6: it has no digits, dots or slashes, and its first letter
/// fixes its length, which for a small letter is over 90. But `Hexagon` and `Heawood` are graphs of
/// nine points. Shorter words must be let through, since `Dhc` is the ring of five and `Bw` a triangle.
fn looks_like_word(text: &str) -> bool {
    let Some(rest) = text.strip_prefix(|first: char| first.is_ascii_uppercase()) else {
        return false;
    };
    rest.len() >= 4
        && rest.bytes().all(|letter| letter.is_ascii_lowercase())
        && rest.matches(['a', 'e', 'i', 'o', 'u', 'y']).count() >= 2
}

/// The file that the text names, unless it is a board's name or a graph written out.
pub fn file(typed: &OsStr) -> Option<&Path> {
    match meaning(typed) {
        Typed::File(path) => Some(path),
        Typed::Name | Typed::Graph(_) => None,
    }
}

/// The board that the text stands for. What its user should be told is added to the `notes`.
pub fn open(typed: &OsStr, encoding: Encoding, notes: &mut Vec<String>) -> Result<Board, Failure> {
    let text = typed.to_string_lossy();
    match meaning(typed) {
        Typed::Name => {
            Board::from_name(&text).map_err(|error| Failure::invalid(format!("--board: {error}")))
        }
        Typed::Graph(board) => {
            notes.push(format!(
                "no file has this name, so it is read as a graph of {}",
                extent(&board)
            ));
            Ok(*board)
        }
        Typed::File(path) => match read_small_file(path, encoding) {
            Ok(content) => read(path, &content, notes),
            Err(error) if path.exists() => Err(error.into()),
            Err(error) => {
                let mut message = format!("{error}; --board takes {} or a file", family::NAMES);
                if Board::from_graph6(&text).is_ok() {
                    message += &format!("; if this word is graph6, write '>>graph6<<{text}'");
                }
                Err(Failure::invalid(message))
            }
        },
    }
}

/// Such as `3 points and 2 edges`.
fn extent(board: &Board) -> String {
    let edges = board.graph().edge_count();
    format!("{} and {}", plural(board.size(), "point"), plural(edges, "edge"))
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
        _ => {
            return Board::from_file_text(&name, text).map_err(|error| {
                match other_format(&kind, text) {
                    Some(what) => Failure::invalid(format!("{file} {what}; {FORMATS}")),
                    None => placed(error).into(),
                }
            });
        }
    };
    let board = graph.map_err(placed)?.renamed(&name);
    if EDGE_FILES.contains(&&*kind) {
        notes.push(format!("{} were read from {file}", extent(&board)));
    }
    Ok(board)
}

/// What to say of a file that is no board in TOML, unless it seems meant as one.
fn other_format(extension: &str, text: &str) -> Option<&'static str> {
    let is_comment = |line: &str| line.starts_with(['#', '/']);
    let mut lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
    let opening = lines.find(|line| !is_comment(line)).unwrap_or_default().to_lowercase();
    let first_word = opening.split([' ', '\t', '{']).next().unwrap_or_default();
    let opens_as_dot = matches!(first_word, "graph" | "digraph" | "strict")
        && text.contains('{')
        && !opening[first_word.len()..].trim_start().starts_with('=');

    if extension == "graphml" || text.contains("<graphml") {
        Some("is GraphML, which cannot be read")
    } else if matches!(extension, "dot" | "gv") || opens_as_dot {
        Some("is in Graphviz's DOT, which cannot be read")
    } else if opening.starts_with('<') {
        Some("is XML, which cannot be read")
    } else if extension == "toml" || text.contains('=') || text.trim().is_empty() {
        None
    } else {
        Some("is not a board in TOML")
    }
}

/// The edges of a table. `None` if it has no header that names the two ends.
fn table_of_edges(
    file: &str,
    text: &str,
    notes: &mut Vec<String>,
) -> Result<Option<Edges>, Failure> {
    let source = Source::new(file, text.as_bytes())?;
    let names_ends = |keys: &[String]| end_columns(keys).is_some();
    let mut rows = Rows::open(source, Encoding::default(), None, &names_ends)?;
    let Some(header) = rows.header.clone() else { return Ok(None) };
    let Some(ends) = end_columns(&header.keys) else { return Ok(None) };
    for column in ends {
        // This refuses a second column of the same name.
        header.find(&header.keys[column])?;
    }
    let headings = ends.map(|column| header.row.cell(column));

    let mut edges = Edges::default();
    let mut passed_over = Vec::new();
    let mut edge_count = 0;
    let mut are_all_0_or_1 = true;
    let mut row = Row::default();
    while rows.read(&mut row)? {
        let fault = |message: &str| row.diagnostic(file, 0..row.text.len(), message);
        let line = Line::new(row.cell(0), 0);
        if line.form == Form::LonePoint
            && let [point] = &line.words[..]
        {
            edges.add_lone_point(point).map_err(|error| fault(error.message()))?;
            continue;
        }
        if row.text.trim_start().starts_with('%') {
            continue;
        }
        let names = ends.map(|column| row.cell(column));
        if matches!(row.role, Role::Title | Role::Data) && has_as_point(&row, names, headings) {
            // What was taken for the header, such as `u,v`, is an edge itself.
            return Ok(None);
        }
        if row.role == Role::Data {
            if row.filled_from(header.keys.len()).is_some() {
                return Err(fault("this row has more cells than the header").into());
            }
            edges.add_edge(names[0], names[1]).map_err(|error| fault(error.message()))?;
            edge_count += 1;
            are_all_0_or_1 &= names.iter().all(|&name| matches!(name, "0" | "1"));
        }
        if let Some(note) = row.note(file) {
            passed_over.push(note.to_string());
        }
    }
    if are_all_0_or_1 && edge_count > 1 && header.keys.len() > 2 {
        let message = "these columns hold only 0 and 1, as in a matrix; give a list of edges";
        return Err(header.fault(ends[0], message).into());
    }
    notes.append(&mut passed_over);
    Ok(Some(edges))
}

/// Whether one of the `headings` is a point of this row: under the header, or in its first two cells.
fn has_as_point(row: &Row, under_header: [&str; 2], headings: [&str; 2]) -> bool {
    let words = Line::new(&row.text, 0).words;
    let mut points = words.iter().take(2).map(String::as_str).chain(under_header);
    points.any(|point| headings.contains(&point))
}
