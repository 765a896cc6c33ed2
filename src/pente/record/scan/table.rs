//! The tokens of a table's row.
//!
//! The work on a row grows with the cells that the row has, however wide the header is.

use super::cells::scan_cell;
use super::columns::{Columns, Purpose, Shape};
use super::input::Input;
use super::tags::opens_with_tag;
use crate::record::characters::is_separator;
use crate::record::closing_words::is_result_letter;
use crate::record::token::{Kind, RowStart, Scan, Token};
use crate::rules::Side;
use pentalpha::io::diagnostic::Diagnostic;
use pentalpha::io::input::InputError;
use pentalpha::io::rows::{HEADER_ROWS, Role, Row};

/// So many rows at the top of a file show whether each row holds one move, and what a result `W`
/// means. The header is among the first half of them.
const SAMPLE_ROWS: usize = 2 * HEADER_ROWS;

pub struct TableScanner {
    pub columns: Columns,
    /// Whether a result `W` stands for White, and not for a win.
    pub w_is_white: bool,
    /// The last `game` cell that was filled. It is `None` until the first row under a header.
    game: Option<String>,
}

impl TableScanner {
    pub fn new(mut columns: Columns, input: &mut Input) -> Result<Self, InputError> {
        if let Shape::GameInOneCell { moves } = columns.shape
            && has_one_move_a_row(input, moves)?
        {
            columns.shape = Shape::Move { moves };
        }
        let w_is_white = match columns.tag_column("Result") {
            Some(column) => has_colours_as_letters(input, column)?,
            None => false,
        };
        Ok(Self { columns, w_is_white, game: None })
    }

    /// Gives a row's tokens in the order of play, and says whether the row begins a game.
    pub fn scan_row(
        &mut self,
        file: &str,
        row: &Row,
        scan: &mut Scan,
    ) -> Result<RowStart, Diagnostic> {
        match row.role {
            Role::Data => {
                RowScanner { columns: &self.columns, file, row, scan }.scan()?;
                Ok(self.start_of(row))
            }
            // Files that were joined end to end repeat the header, and may use the same game names.
            Role::Header => {
                self.game = None;
                Ok(RowStart::SameGame)
            }
            Role::Blank | Role::Title | Role::Comment => Ok(RowStart::SameGame),
        }
    }

    fn start_of(&mut self, row: &Row) -> RowStart {
        let game = self.columns.tag_column("Game").map_or("", |column| row.cell(column));
        match self.columns.shape {
            Shape::GameInOneCell { .. } | Shape::GameInManyCells { .. } => RowStart::NewGame,
            Shape::Turn { .. } if game.is_empty() => RowStart::NewGameIfOpening,
            Shape::Turn { .. } | Shape::Move { .. } => match &self.game {
                Some(last) if game.is_empty() || game == last => RowStart::SameGame,
                _ => {
                    self.game = Some(game.to_owned());
                    RowStart::NewGame
                }
            },
        }
    }
}

/// Whether no row of the sample has two moves in this column. Rows that all hold the centre are
/// games, however short.
fn has_one_move_a_row(input: &mut Input, column: usize) -> Result<bool, InputError> {
    let mut moves = Vec::new();
    for index in 0..=SAMPLE_ROWS {
        let Some(row) = input.peek(index)? else { break };
        if opens_with_tag(&row.text) {
            break;
        }
        if row.role == Role::Data {
            let mut scan = Scan::default();
            scan_cell(&row.text, row.span(column), &mut scan);
            scan.tokens.retain(Token::is_move);
            if scan.tokens.len() > 1 {
                return Ok(false);
            }
            moves.append(&mut scan.tokens);
        }
    }
    Ok(moves.iter().skip(1).any(|token| token.kind != Kind::Centre))
}

/// Whether the sample has a `B` in this column and no `L`, as a list of wins and losses would have.
fn has_colours_as_letters(input: &mut Input, column: usize) -> Result<bool, InputError> {
    let mut has_black = false;
    for index in 0..=SAMPLE_ROWS {
        let Some(row) = input.peek(index)? else { break };
        if row.role == Role::Data {
            if is_result_letter(row.cell(column), "l") {
                return Ok(false);
            }
            has_black |= is_result_letter(row.cell(column), "b");
        }
    }
    Ok(has_black)
}

struct RowScanner<'a> {
    columns: &'a Columns,
    file: &'a str,
    row: &'a Row,
    scan: &'a mut Scan,
}

impl RowScanner<'_> {
    fn scan(mut self) -> Result<(), Diagnostic> {
        self.refuse_cell_without_column()?;
        match &self.columns.shape {
            Shape::GameInOneCell { moves } => {
                self.read_cell(*moves, None)?;
            }
            Shape::GameInManyCells { moves } => self.read_numbered_moves(moves)?,
            Shape::Turn { white, black } => self.read_turn(*white, *black)?,
            Shape::Move { moves } => self.read_one_move(*moves)?,
        }
        self.read_tags()
    }

    fn refuse_cell_without_column(&self) -> Result<(), Diagnostic> {
        for (column, cell) in self.row.cells.iter().enumerate() {
            let purpose = self.columns.purposes.get(column);
            if !cell.is_empty() && matches!(purpose, None | Some(Purpose::MustBeEmpty)) {
                let message = "the header has no column for this cell; add one, or quote the \
                               cell that runs over";
                return Err(self.row.diagnostic(self.file, cell.clone(), message));
            }
        }
        Ok(())
    }

    fn read_numbered_moves(&mut self, columns: &[usize]) -> Result<(), Diagnostic> {
        let mut indexes = Vec::new();
        for purpose in self.columns.purposes.iter().take(self.row.cells.len()) {
            if let Purpose::NumberedMove(index) = *purpose {
                indexes.push(index);
            }
        }
        indexes.sort_unstable();
        let mut due = 0;
        for index in indexes {
            if index > due {
                self.push_gap(columns[due]);
            }
            if self.read_cell(columns[index], Some(Side::BOTH[index % 2]))? > 0 {
                due = index + 1;
            }
        }
        Ok(())
    }

    /// One empty cell makes no gap, since a turn may be written over two rows. The sides of the
    /// moves show whether one is missing.
    fn read_turn(&mut self, white: usize, black: usize) -> Result<(), Diagnostic> {
        self.read_number();
        let white_tokens = self.read_cell(white, Some(Side::White))?;
        let black_tokens = self.read_cell(black, Some(Side::Black))?;
        if white_tokens + black_tokens == 0 {
            self.push_gap(black);
        }
        Ok(())
    }

    fn read_one_move(&mut self, column: usize) -> Result<(), Diagnostic> {
        self.read_number();
        if self.read_cell(column, None)? == 0 {
            self.push_gap(column);
        }
        Ok(())
    }

    /// Reads the digits with which the row's number starts, since a sheet may write `3.0`.
    fn read_number(&mut self) {
        let Some(column) = self.columns.number else { return };
        let cell = self.row.cell(column);
        let digits = cell.bytes().take_while(u8::is_ascii_digit).count();
        if let Ok(number) = cell[..digits].parse() {
            self.scan.tokens.push(Token::new(Kind::Number(number), self.row.span(column)));
        }
    }

    /// Reads a cell of moves, which may be meant for one side. It gives the number of tokens found.
    fn read_cell(&mut self, column: usize, side: Option<Side>) -> Result<usize, Diagnostic> {
        self.row.require_value(self.file, column)?;
        let first = self.scan.tokens.len();
        scan_cell(&self.row.text, self.row.span(column), self.scan);
        let tokens = &mut self.scan.tokens[first..];
        if side.is_some() {
            for token in tokens.iter_mut() {
                token.side = side;
            }
        }
        Ok(tokens.len())
    }

    fn push_gap(&mut self, column: usize) {
        self.scan.tokens.push(Token::new(Kind::Gap, self.row.span(column)));
    }

    fn read_tags(&mut self) -> Result<(), Diagnostic> {
        for tag in &self.columns.tags {
            self.row.require_value(self.file, tag.column)?;
            if !self.row.cell(tag.column).chars().all(is_separator) {
                let token = Token::new(Kind::TagCell(tag.name), self.row.span(tag.column));
                self.scan.tokens.push(token);
            }
        }
        Ok(())
    }
}
