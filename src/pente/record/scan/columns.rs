//! What a table's header says: which columns are read, and what a row is.

use pentalpha::io::diagnostic::Diagnostic;
use pentalpha::io::rows::{Header, number_in};

/// Columns that are read as the tags of the same names are.
const TAG_COLUMNS: [&str; 6] = ["Game", "GameType", "Variant", "Rules", "Rated", "Result"];
/// The keys of columns that number the turns.
const NUMBER_COLUMNS: [&str; 7] = ["move", "turn", "movenumber", "turnnumber", "no", "number", "#"];

#[derive(Clone)]
pub struct Columns {
    pub(super) shape: Shape,
    /// The column that numbers the rows of a game.
    pub(super) number: Option<usize>,
    pub(super) tags: Vec<TagColumn>,
    /// What each column of the header is for.
    pub(super) purposes: Vec<Purpose>,
    separator: char,
}

/// Where the moves are.
#[derive(Clone)]
pub(super) enum Shape {
    /// A row is a game, with all its moves in the column `moves`.
    GameInOneCell { moves: usize },
    /// A row is a game, with its moves in `move_1`, `move_2` and so on. These are their columns.
    GameInManyCells { moves: Vec<usize> },
    /// A row is a turn, in the columns `white` and `black`.
    Turn { white: usize, black: usize },
    /// A row is one move, in the column `moves`. Only the rows can show this, and not the header.
    Move { moves: usize },
}

#[derive(Clone, Copy)]
pub(super) struct TagColumn {
    pub name: &'static str,
    pub column: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Purpose {
    /// It holds the move with this index in its game, as `move_1` holds move 0.
    NumberedMove(usize),
    /// It has no name and stands after the first column of moves, so moves may have run into it.
    MustBeEmpty,
    Other,
}

impl Columns {
    /// Whether a row whose cells have these keys is a header.
    pub fn is_header(keys: &[String]) -> bool {
        let has = |name: &str| keys.iter().any(|key| key == name);
        let has_numbered_moves = keys.iter().any(|key| number_in(key, "move") == Some(1));
        let has_both_sides = has("white") && has("black");
        // This header is found only to be refused. As a list, its moves would be played for both.
        let has_one_side = (has("white") || has("black")) && NUMBER_COLUMNS.into_iter().any(has);
        let names_moves = has("moves") || has_numbered_moves || has_both_sides || has_one_side;
        // An opening move, or a comment that runs on into the next cell, is part of a game.
        let is_of_game = |key: &String| key.contains("k10") || key.rfind('{') > key.rfind('}');
        names_moves && !keys.iter().any(is_of_game)
    }

    pub fn new(header: &Header) -> Result<Self, Diagnostic> {
        let shape = Shape::of(header)?;
        let mut tags = Vec::new();
        for name in TAG_COLUMNS {
            if let Some(column) = header.find(&name.to_lowercase())? {
                tags.push(TagColumn { name, column });
            }
        }
        let column_of = |name: &str| header.keys.iter().position(|key| key == name);
        Ok(Self {
            number: NUMBER_COLUMNS.into_iter().find_map(column_of),
            tags,
            purposes: purposes(header, &shape),
            separator: header.separator.map_or(',', char::from),
            shape,
        })
    }

    pub(super) fn tag_column(&self, name: &str) -> Option<usize> {
        self.tags.iter().find(|tag| tag.name == name).map(|tag| tag.column)
    }

    /// A game as new lines of this table. Moves for which it has no column are left out.
    pub fn lines_for(&self, moves: &[String], result: &str) -> String {
        let empty_row = || vec![String::new(); self.purposes.len()];
        let mut rows = Vec::new();
        match &self.shape {
            Shape::GameInOneCell { moves: column } | Shape::Move { moves: column } => {
                rows.push(filled(empty_row(), &[*column], &[moves.join(" ")]));
            }
            Shape::GameInManyCells { moves: columns } => {
                rows.push(filled(empty_row(), columns, moves));
            }
            Shape::Turn { white, black } => {
                for (index, turn) in moves.chunks(2).enumerate() {
                    let mut row = filled(empty_row(), &[*white, *black], turn);
                    if let Some(column) = self.number {
                        row[column] = (index + 1).to_string();
                    }
                    rows.push(row);
                }
            }
        }
        if let (Some(last_row), Some(column)) = (rows.last_mut(), self.tag_column("Result")) {
            last_row[column] = result.to_owned();
        }
        rows.iter().map(|row| row.join(&self.separator.to_string()) + "\n").collect()
    }
}

fn filled(mut row: Vec<String>, columns: &[usize], cells: &[String]) -> Vec<String> {
    for (&column, cell) in columns.iter().zip(cells) {
        row[column].clone_from(cell);
    }
    row
}

impl Shape {
    fn of(header: &Header) -> Result<Self, Diagnostic> {
        let numbered = header.numbered_columns("move", 1)?;
        if let Some(moves) = header.find("moves")? {
            if !numbered.is_empty() {
                let message = "numbered columns hold moves too; rename this one or those";
                return Err(header.fault(moves, message));
            }
            return Ok(Self::GameInOneCell { moves });
        }
        if !numbered.is_empty() {
            return Ok(Self::GameInManyCells { moves: numbered });
        }
        if let (Some(white), Some(black)) = (header.find("white")?, header.find("black")?) {
            return Ok(Self::Turn { white, black });
        }
        Err(header.fault(0, "no column is called `moves`, `move_1`, or `white` and `black`"))
    }

    fn column_of_first_move(&self) -> usize {
        match self {
            Self::GameInOneCell { moves } | Self::Move { moves } => *moves,
            Self::GameInManyCells { moves } => moves[0],
            Self::Turn { white, .. } => *white,
        }
    }
}

fn purposes(header: &Header, shape: &Shape) -> Vec<Purpose> {
    let mut purposes = vec![Purpose::Other; header.keys.len()];
    for (column, key) in header.keys.iter().enumerate().skip(shape.column_of_first_move()) {
        if key.is_empty() {
            purposes[column] = Purpose::MustBeEmpty;
        }
    }
    if let Shape::GameInManyCells { moves } = shape {
        for (index, &column) in moves.iter().enumerate() {
            purposes[column] = Purpose::NumberedMove(index);
        }
    }
    purposes
}
