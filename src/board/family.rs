//! Boards by name: `classic`, `nine`, and families such as `star:7/3` and `grid:4x4`.

use std::f64::consts::TAU;
use std::iter::successors;

use super::{Board, BoardError, BoardErrorKind, MOST_POINTS, star};
use crate::text::quoted;

pub const NAMES: &str =
    "classic, nine, star:N/K, grid:RxC, rook:RxC, knight:RxC, king:RxC, ring:N, path:N, complete:N";

/// Each family, and how its numbers are written.
const FAMILIES: [(&str, &str); 8] = [
    ("star", "N/K"),
    ("grid", "RxC"),
    ("rook", "RxC"),
    ("knight", "RxC"),
    ("king", "RxC"),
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

/// The two ends of `7..9` or `7..=9`. A single number is both.
pub fn range_ends(text: &str) -> (&str, &str) {
    let (first, last) = text.split_once("..=").or(text.split_once("..")).unwrap_or((text, text));
    (first.trim(), last.trim())
}

/// Every name that one with ranges stands for, as `grid:2x2..4` does for three grids. Stars that do
/// not exist are left out.
pub fn expand(name: &str) -> Result<Vec<String>, BoardError> {
    let Some((family, form, numbers)) =
        split(name).filter(|it| it.2.len() <= 2 && name.contains(".."))
    else {
        return Ok(vec![name.trim().to_owned()]);
    };
    let mut members = vec![Vec::new()];
    for (first, last) in numbers.into_iter().map(range_ends) {
        let range = first.parse::<usize>().ok().zip(last.parse().ok());
        let Some((first, last)) =
            range.filter(|&(first, last)| first <= last && last <= MOST_POINTS)
        else {
            return Err(BoardErrorKind::UnknownBoard.error(format!(
                "cannot read the range in {}; it runs upwards to at most {MOST_POINTS}, as in grid:2x2..12",
                quoted(name)
            )));
        };
        members = members
            .iter()
            .flat_map(|member| (first..=last).map(move |it| [&member[..], &[it]].concat()))
            .collect();
    }
    members.retain(|it| !matches!((family, &it[..]), ("star", &[n, k]) if !star::exists(n, k)));
    if members.is_empty() {
        let name = quoted(name);
        return Err(BoardErrorKind::UnknownBoard
            .error(format!("{name} holds no star: {}", star::CONDITION)));
    }
    let text = |member: &Vec<usize>| Vec::from_iter(member.iter().map(usize::to_string));
    let mark = form.get(1..2).unwrap_or("x");
    Ok(members.iter().map(|member| format!("{family}:{}", text(member).join(mark))).collect())
}

impl Board {
    /// The board called `classic`, `nine`, `star:N/K`, `grid:RxC`, `rook:RxC`, `knight:RxC`,
    /// `king:RxC`, `ring:N`, `path:N` or `complete:N`. On all but the stars a move is one step.
    ///
    /// # Errors
    /// If there is no such board, or it has more than 64 points.
    pub fn from_name(name: &str) -> Result<Self, BoardError> {
        let Some((family, form, numbers)) = split(name) else {
            return match name.trim().to_lowercase().as_str() {
                "classic" => Ok(Self::classic()),
                "nine" => Ok(Self::nine()),
                _ => Err(BoardErrorKind::UnknownBoard
                    .error(format!("no board is called {}", quoted(name)))),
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
                return Err(BoardErrorKind::UnknownBoard.error(format!(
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
        Ok(Self { name: title, ..build(family, form, rows, columns)? })
    }
}

/// A row and a column.
type Cell = (usize, usize);

fn build(
    family: &'static str,
    form: &str,
    rows: usize,
    columns: usize,
) -> Result<Board, BoardError> {
    let name = |(row, column): Cell| match form {
        "RxC" if columns <= 26 => format!("{}{}", char::from(b'a' + column as u8), row + 1),
        "RxC" => format!("r{}c{}", row + 1, column + 1),
        _ => (column + 1).to_string(),
    };
    let cells = (0..rows).flat_map(|row| (0..columns).map(move |column| (row, column)));
    let mut lines = lines(family, rows, columns);
    let linked = lines.concat();
    lines.extend(cells.clone().filter(|cell| !linked.contains(cell)).map(|cell| vec![cell]));
    let mut board = Board::from_lines(lines.into_iter().map(|it| it.into_iter().map(name)), 1)?;
    let mut coordinates = vec![[0.0; 2]; board.size()];
    for (row, column) in cells {
        let angle = TAU * column as f64 / columns as f64;
        let point = board.point(&name((row, column))).expect("every cell is on a line");
        coordinates[point.index()] = match family {
            "ring" | "complete" => star::on_circle(1.0, angle),
            _ => [column as f64, row as f64],
        };
    }
    board.coordinates = Some(coordinates);
    board.piece = matches!(family, "knight" | "king").then_some(family);
    Ok(board)
}

/// The lines of two or more cells.
fn lines(family: &str, rows: usize, columns: usize) -> Vec<Vec<Cell>> {
    let directions: &[(isize, isize)] = match family {
        "knight" => &[(1, 2), (2, 1), (2, -1), (1, -2)],
        "king" => &[(0, 1), (1, 0), (1, 1), (1, -1)],
        _ => &[(0, 1), (1, 0)],
    };
    let step = |(row, column): Cell, (up, right)| {
        let next = (row.checked_add_signed(up)?, column.checked_add_signed(right)?);
        (next.0 < rows && next.1 < columns).then_some(next)
    };
    let straight = directions.iter().flat_map(|&(up, right)| {
        let cells = (0..rows * columns).map(|index| (index / columns, index % columns));
        let firsts = cells.filter(move |&cell| step(cell, (-up, -right)).is_none());
        firsts
            .map(move |first| Vec::from_iter(successors(Some(first), |&it| step(it, (up, right)))))
    });
    let lines = straight.filter(|line| line.len() > 1).flat_map(|line| match family {
        "ring" => Vec::from_iter((0..columns).map(|at| vec![line[at], line[(at + 1) % columns]])),
        "knight" => line.windows(2).map(<[Cell]>::to_vec).collect(),
        "rook" | "complete" => (0..line.len())
            .flat_map(|b| (0..b).map(move |a| (a, b)))
            .map(|(a, b)| vec![line[a], line[b]])
            .collect(),
        _ => vec![line],
    });
    lines.collect()
}
