//! Games kept in a table: its header says which columns are read, and what a row is.

use super::characters::is_separator;
use super::grammar::Start;
use super::tokens::{Kind, Token, scan_moves};
use crate::rules::Side;
use pentalpha::io::diagnostic::Diagnostic;
use pentalpha::io::rows::{Header, Row};

/// Columns that are read as the tags of the same names are.
const TAGS: [&str; 5] = ["game", "variant", "rules", "rated", "result"];
const NUMBERS: [&str; 7] = ["move", "turn", "movenumber", "turnnumber", "no", "number", "#"];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Layout {
    /// `moves`: a game a row.
    Games,
    /// `moves`, with one move on every row.
    Moves,
    /// `white` and `black`: a turn a row.
    Turns,
    /// `move_1`, `move_2`, …: a game a row.
    Spread,
}

pub struct Table {
    layout: Layout,
    /// The columns of moves, in the order of play.
    moves: Vec<usize>,
    number: Option<usize>,
    tags: Vec<(&'static str, usize)>,
    width: usize,
    /// Columns with no name after the first of the moves, as under a merged header.
    unnamed: Vec<usize>,
    separator: char,
    /// The last `game` cell that was filled; `None` at the top of a table.
    game: Option<String>,
}

/// The number in `move_3` or `3rd move`.
fn place(key: &str) -> Option<usize> {
    let ordinal = || Some(key.strip_suffix("move")?.trim_end_matches(char::is_alphabetic));
    key.strip_prefix("move").or_else(ordinal)?.parse().ok()
}

pub fn is_header(keys: &[String]) -> bool {
    let has = |name: &str| keys.iter().any(|key| key == name);
    let (white, black) = (has("white"), has("black"));
    // One side alone is found too, to be refused: as a list it would be played for both.
    let names_turns = white && black || (white || black) && NUMBERS.into_iter().any(has);
    let names_moves = has("moves") || names_turns || keys.iter().any(|key| place(key) == Some(1));
    names_moves && !keys.iter().any(|key| key.contains("k10"))
}

impl Table {
    pub fn new(header: &Header) -> Result<Self, Diagnostic> {
        let keys = header.keys.iter().zip(0..);
        let mut places: Vec<_> =
            keys.filter_map(|(key, column)| Some((place(key)?, column))).collect();
        places.sort_unstable();
        if let Some(pair) = places.windows(2).find(|pair| pair[1].0 - pair[0].0 != 1) {
            return Err(header.fault(pair[1].1, "the columns of moves must be numbered one by one"));
        }
        let (layout, moves) = match (header.find("moves")?, places.is_empty()) {
            (Some(column), true) => (Layout::Games, vec![column]),
            (Some(column), false) => {
                return Err(header
                    .fault(column, "numbered columns hold moves too; rename this one or those"));
            }
            (None, false) => (Layout::Spread, places.iter().map(|&(_, column)| column).collect()),
            (None, true) => match (header.find("white")?, header.find("black")?) {
                (Some(white), Some(black)) => (Layout::Turns, vec![white, black]),
                _ => {
                    return Err(header.fault(
                        0,
                        "no column is called `moves`, `move_1`, or `white` and `black`",
                    ));
                }
            },
        };
        let mut tags = Vec::new();
        for name in TAGS {
            tags.extend(header.find(name)?.map(|column| (name, column)));
        }
        let number = NUMBERS.iter().find_map(|name| header.keys.iter().position(|key| key == name));
        let separator = header.separator.map_or(',', char::from);
        let unnamed =
            (moves[0]..header.keys.len()).filter(|&it| header.keys[it].is_empty()).collect();
        Ok(Self {
            layout,
            unnamed,
            moves,
            number,
            tags,
            width: header.keys.len(),
            separator,
            game: None,
        })
    }

    /// Sees whether these first rows of the table hold one move each.
    pub fn survey<'a>(&mut self, rows: impl Iterator<Item = &'a Row>) {
        let moves = |row: &Row| {
            let mut tokens = Vec::new();
            scan_moves(&row.text, row.span(self.moves[0]), &mut tokens);
            tokens.into_iter().filter(Token::is_move).map(|it| it.kind).collect::<Vec<_>>()
        };
        let rows: Vec<_> = rows.map(moves).collect();
        // Rows that all open on the centre are games, however short.
        let goes_on = rows.iter().flatten().skip(1).any(|kind| *kind != Kind::Centre);
        if self.layout == Layout::Games && goes_on && rows.iter().all(|row| row.len() <= 1) {
            self.layout = Layout::Moves;
        }
    }

    /// Begins again, under a header that is repeated.
    pub fn restart(&mut self) {
        self.game = None;
    }

    /// Gives a row's tokens in the order of play, and says whether it begins a game.
    pub fn read(
        &mut self,
        file: &str,
        row: &Row,
        tokens: &mut Vec<Token>,
    ) -> Result<Start, Diagnostic> {
        let mut unnamed = self.unnamed.iter().copied().filter(|&it| !row.cell(it).is_empty());
        if let Some(extra) = unnamed.next().or(row.filled_from(self.width)) {
            let message =
                "the header has no column for this cell; add one, or quote the cell that runs over";
            return Err(row.diagnostic(file, row.span(extra), message));
        }
        let mut columns = self.moves.iter().chain(self.tags.iter().map(|(_, column)| column));
        columns.try_for_each(|&column| row.require_value(file, column))?;
        if let Some(column) =
            self.number.filter(|_| matches!(self.layout, Layout::Turns | Layout::Moves))
        {
            let digits =
                row.cell(column).split(|it: char| !it.is_ascii_digit()).next().unwrap_or_default();
            tokens.extend(digits.parse().map(|it| Token::new(Kind::Number(it), row.span(column))));
        }
        let before = tokens.len();
        for (&column, &side) in self.moves.iter().zip(Side::BOTH.iter().cycle()) {
            let first = tokens.len();
            scan_moves(&row.text, row.span(column), tokens);
            if matches!(self.layout, Layout::Turns | Layout::Spread) {
                tokens[first..].iter_mut().for_each(|token| token.side = Some(side));
            }
            // A turn may be written over two rows, and its sides then show what is missing.
            let is_missing = match self.layout {
                Layout::Turns => side == Side::Black && tokens.len() == before,
                _ => tokens.len() == first,
            };
            tokens.extend(is_missing.then(|| Token::new(Kind::Gap, row.span(column))));
        }
        let is_filled = |&&(_, column): &&(_, usize)| !row.cell(column).chars().all(is_separator);
        let tags = self.tags.iter().filter(is_filled);
        tokens.extend(tags.map(|&(name, column)| Token::new(Kind::Cell(name), row.span(column))));
        Ok(self.start(row))
    }

    fn start(&mut self, row: &Row) -> Start {
        let game = self.column("game").map_or("", |column| row.cell(column));
        if self.layout == Layout::Turns && game.is_empty() {
            return Start::IfOpening;
        } else if self.game.as_ref().is_none_or(|last| !game.is_empty() && game != last) {
            self.game = Some(game.to_owned());
            return Start::Here;
        }
        match self.layout {
            Layout::Games | Layout::Spread => Start::Here,
            _ => Start::Nowhere,
        }
    }

    fn column(&self, tag: &str) -> Option<usize> {
        self.tags.iter().find(|(name, _)| *name == tag).map(|&(_, column)| column)
    }

    /// A game as lines of this table.
    pub fn rows(&self, moves: &[String], result: &str) -> String {
        let is_turns = self.layout == Layout::Turns;
        let rows: Vec<_> = if is_turns { moves.chunks(2).collect() } else { vec![moves] };
        let row = |(moves, number): (&&[String], usize)| {
            let mut cells = vec![String::new(); self.width];
            match self.layout {
                Layout::Games | Layout::Moves => cells[self.moves[0]] = moves.join(" "),
                _ => self
                    .moves
                    .iter()
                    .zip(*moves)
                    .for_each(|(&column, name)| cells[column] = name.clone()),
            }
            if let Some(column) = self.number.filter(|_| is_turns) {
                cells[column] = number.to_string();
            }
            if let Some(column) = self.column("result").filter(|_| number == rows.len()) {
                cells[column] = result.to_owned();
            }
            cells.join(&self.separator.to_string()) + "\n"
        };
        rows.iter().zip(1..).map(row).collect()
    }
}
