//! Boards by name: `classic`, `nine`, and families such as `star:7/3` and `grid:4x4`.

use std::f64::consts::TAU;

use super::{Board, BoardError, MOST_POINTS};
use crate::text::quoted;

pub const NAMES: &str = "classic, nine, star:N/K, grid:RxC, rook:RxC, ring:N, path:N, complete:N";

/// Each family, and how its numbers are written.
const FAMILIES: [(&str, &str); 6] = [
    ("star", "N/K"),
    ("grid", "RxC"),
    ("rook", "RxC"),
    ("ring", "N"),
    ("path", "N"),
    ("complete", "N"),
];

/// A name cut into its family, that family's form, and the text of its numbers.
fn split(name: &str) -> Option<(&'static str, &'static str, Vec<&str>)> {
    let (family, numbers) = name.split_once(':')?;
    let (family, form) =
        FAMILIES.into_iter().find(|it| it.0.eq_ignore_ascii_case(family.trim()))?;
    let between: &[char] = if family == "star" { &['/'] } else { &['x', 'X', '×'] };
    Some((family, form, numbers.split(between).map(str::trim).collect()))
}

/// Whether the text is meant as the name of a board, rightly spelt or not.
pub fn is_name(text: &str) -> bool {
    split(text).is_some()
        || ["classic", "nine"].iter().any(|it| it.eq_ignore_ascii_case(text.trim()))
}

/// Every name that one with ranges stands for, as `grid:2x2..4` does for three grids.
pub fn expand(name: &str) -> Result<Vec<String>, BoardError> {
    let Some((family, form, numbers)) =
        split(name).filter(|it| it.2.len() <= 2 && name.contains(".."))
    else {
        return Ok(vec![name.trim().to_owned()]);
    };
    let mut names = vec![family.to_owned()];
    for (numbers, mark) in numbers.into_iter().zip([":", form.get(1..2).unwrap_or("x")]) {
        let (first, last) = numbers.split_once("..").unwrap_or((numbers, numbers));
        let range = first
            .trim()
            .parse::<usize>()
            .ok()
            .zip(last.trim_start_matches(['=', ' ']).parse().ok());
        let Some((first, last)) =
            range.filter(|&(first, last)| first <= last && last <= MOST_POINTS)
        else {
            return Err(BoardError::new(format!(
                "cannot read the range in {}; it runs upwards to at most {MOST_POINTS}, as in grid:2x2..12",
                quoted(name)
            )));
        };
        names = names
            .iter()
            .flat_map(|name| (first..=last).map(move |it| format!("{name}{mark}{it}")))
            .collect();
    }
    Ok(names)
}

impl Board {
    /// The board called `classic`, `nine`, `star:N/K`, `grid:RxC`, `rook:RxC`, `ring:N`, `path:N`
    /// or `complete:N`. On the last five a move is one step.
    ///
    /// # Errors
    /// If there is no such board, or it has more than 64 points.
    pub fn from_name(name: &str) -> Result<Self, BoardError> {
        let Some((family, form, numbers)) = split(name) else {
            return match name.trim().to_lowercase().as_str() {
                "classic" => Ok(Self::classic()),
                "nine" => Ok(Self::nine()),
                _ => Err(BoardError::new(format!("no board is called {}", quoted(name)))),
            };
        };
        let numbers: Option<Vec<u32>> =
            numbers.iter().map(|it| it.parse().ok().filter(|&it| it > 0)).collect();
        let (rows, columns) = match (form, numbers.as_deref()) {
            ("N/K", Some(&[tips, step])) => return Self::star(tips as usize, step as usize),
            ("RxC", Some(&[rows, columns])) => (rows as usize, columns as usize),
            ("N", Some(&[size])) if family != "ring" || size > 2 => (1, size as usize),
            _ => {
                let example = match form {
                    "N/K" => "7/3",
                    "RxC" => "4x5",
                    _ => "12",
                };
                let least = if family == "ring" { 3 } else { 1 };
                return Err(BoardError::new(format!(
                    "cannot read {}; write {family}:{form} in whole numbers from {least}, as in {family}:{example}",
                    quoted(name)
                )));
            }
        };
        let title = if form == "N" {
            format!("{family} {columns}")
        } else {
            format!("{family} {rows}x{columns}")
        };
        BoardError::unless_it_fits(&title, rows.saturating_mul(columns))?;
        Ok(Self { name: title, ..build(family, rows, columns)? })
    }
}

fn build(family: &str, rows: usize, columns: usize) -> Result<Board, BoardError> {
    let name = |(row, column): (usize, usize)| match family {
        "grid" | "rook" if columns <= 26 => {
            format!("{}{}", char::from(b'a' + column as u8), row + 1)
        }
        "grid" | "rook" => format!("r{}c{}", row + 1, column + 1),
        _ => (column + 1).to_string(),
    };
    let across = (0..rows).map(|row| Vec::from_iter((0..columns).map(|column| (row, column))));
    let down = (0..columns).map(|column| Vec::from_iter((0..rows).map(|row| (row, column))));
    let straight = across.clone().chain(down).filter(|line| line.len() > 1 || rows * columns == 1);
    let lines = straight.flat_map(|line| match family {
        "ring" => Vec::from_iter((0..columns).map(|at| vec![line[at], line[(at + 1) % columns]])),
        "rook" | "complete" if line.len() > 1 => (0..line.len())
            .flat_map(|b| (0..b).map(move |a| (a, b)))
            .map(|(a, b)| vec![line[a], line[b]])
            .collect(),
        _ => vec![line],
    });
    let mut board = Board::from_lines(lines.map(|line| line.into_iter().map(name)), 1)?;
    let mut coordinates = vec![[0.0; 2]; board.size()];
    for (row, column) in across.flatten() {
        let angle = TAU * column as f64 / columns as f64;
        let point = board.point(&name((row, column))).expect("every cell is on a line");
        coordinates[point.index()] = match family {
            "ring" | "complete" => super::star::on_circle(1.0, angle),
            _ => [column as f64, row as f64],
        };
    }
    board.coordinates = Some(coordinates);
    Ok(board)
}
