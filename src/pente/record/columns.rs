//! Games kept in a table: its header row says which columns hold the moves.

use super::Span;
use super::words::is_separator;

/// What a column holds, in the order in which a row is read.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Role {
    Number,
    White,
    Black,
    /// One move of a game that fills the row, by its number; or all of them.
    Moves(u32),
    Result,
}

impl Role {
    fn named(name: &str) -> Option<Self> {
        Some(match name {
            "move" | "turn" | "no" | "no." | "number" | "#" => Self::Number,
            "white" => Self::White,
            "black" => Self::Black,
            "moves" => Self::Moves(0),
            "result" => Self::Result,
            _ => {
                Self::Moves(name.strip_prefix("move")?.trim_start_matches([' ', '_']).parse().ok()?)
            }
        })
    }
}

/// The layout that a header row announces.
pub struct Columns {
    delimiter: char,
    roles: Vec<Option<Role>>,
}

impl Columns {
    /// The layout, if the line is a header such as `event,moves,result` or `move;white;black`.
    pub fn from_header(line: &str) -> Option<Self> {
        let delimiter = ['\t', ';', ','].into_iter().find(|&it| line.contains(it))?;
        let role = |cell: Span| Role::named(&line[cell].trim_matches(is_separator).to_lowercase());
        let mut roles: Vec<_> = cells(line, delimiter).map(role).collect();
        if roles.iter().any(|role| matches!(role, Some(Role::Moves(_)))) {
            // Beside a whole game, `white` and `black` are the players.
            roles.iter_mut().for_each(|role| *role = role.filter(|&role| role > Role::Black));
        } else if !(roles.contains(&Some(Role::White)) && roles.contains(&Some(Role::Black))) {
            return None;
        }
        Some(Self { delimiter, roles })
    }

    /// The cells of a row that make up the game, in reading order. `None` if the line does not fit.
    pub fn game_cells(&self, line: &str) -> Option<Vec<Span>> {
        let (cells, last) = (Vec::from_iter(cells(line, self.delimiter)), self.roles.len() - 1);
        // Moves in the last column may spill over into further cells.
        if cells.len() < 2 || (cells.len() > last + 1 && self.roles[last].is_none()) {
            return None;
        }
        let with_role = |(at, cell)| Some((self.roles[last.min(at)]?, cell));
        let mut cells: Vec<(Role, Span)> =
            cells.into_iter().enumerate().filter_map(with_role).collect();
        cells.sort_by_key(|(role, _)| *role);
        let trimmed = |(role, cell): (Role, Span)| match line[cell.clone()].find('.') {
            // A spreadsheet's `2.0` is a number, not move 2 on the centre.
            Some(point) if role == Role::Number => cell.start..cell.start + point + 1,
            _ => cell,
        };
        Some(cells.into_iter().map(trimmed).collect())
    }
}

/// Where the cells lie in the line, which a CSV reader does not tell.
fn cells(line: &str, delimiter: char) -> impl Iterator<Item = Span> {
    let (mut in_quotes, mut start) = (false, 0);
    let ends_cell = move |character| {
        in_quotes ^= character == '"';
        character == delimiter && !in_quotes
    };
    line.split(ends_cell).map(move |cell| {
        let span = start..start + cell.len();
        start = span.end + 1;
        span
    })
}
