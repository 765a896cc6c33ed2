//! Games kept in a table: its header row says which columns hold the moves.

use super::Span;
use super::words::is_separator;

/// The layout that a header row announces.
pub struct Columns {
    delimiter: char,
    /// For each column, whether it holds moves, their numbers or the result.
    wanted: Vec<bool>,
}

impl Columns {
    /// The layout, if the line is a header such as `event,moves,result` or `move;white;black`.
    pub fn from_header(line: &str) -> Option<Self> {
        let delimiter = ['\t', ';', ','].into_iter().find(|&it| line.contains(it))?;
        let name = |cell: Span| line[cell].trim_matches(is_separator).to_lowercase();
        let names: Vec<_> = cells(line, delimiter).map(name).collect();
        let has = |wanted: &str| names.iter().any(|name| name == wanted);
        let is_numbered_move = |name: &str| {
            let number = name.strip_prefix("move").map(|it| it.trim_start_matches([' ', '_']));
            number.is_some_and(|number| number.parse::<u32>().is_ok())
        };
        // Beside a whole game, `white` and `black` are the players.
        let row_is_game = has("moves") || names.iter().any(|name| is_numbered_move(name));
        let row_is_turn = has("white") && has("black");
        let is_wanted = |name: &String| match name.as_str() {
            "moves" | "result" => true,
            "white" | "black" | "move" | "turn" | "no" | "no." | "number" | "#" => !row_is_game,
            name => is_numbered_move(name),
        };
        let wanted = names.iter().map(is_wanted).collect();
        (row_is_game || row_is_turn).then_some(Self { delimiter, wanted })
    }

    /// The wanted cells of a row. `None` for a line that does not fit the table.
    pub fn wanted_cells(&self, line: &str) -> Option<Vec<Span>> {
        let cells: Vec<_> = cells(line, self.delimiter).collect();
        let last = self.wanted.len() - 1;
        // Moves in the last column may spill over into further cells.
        let fits = cells.len() > 1 && (cells.len() <= last + 1 || self.wanted[last]);
        let wanted = cells.into_iter().enumerate().filter(|(at, _)| self.wanted[last.min(*at)]);
        fits.then(|| wanted.map(|(_, cell)| cell).collect())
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
