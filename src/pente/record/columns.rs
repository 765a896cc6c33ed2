//! Games kept in a table: its header row says which columns hold the moves.

use memchr::memchr2;

use super::characters::is_separator;
use super::prose::add_gaps;
use super::tokens::{Kind, Token, first_word, scan};
use crate::rules::Side;
use pentalpha::io::cells::Rows;

/// What a column holds, in the order in which a row is read.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Role {
    Number,
    White,
    Black,
    /// One move of a game that fills the row, by its number; or, for 0, all of them.
    Moves(usize),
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
                let ordinal =
                    || Some(name.strip_suffix(" move")?.trim_end_matches(char::is_alphabetic));
                let number = name.strip_prefix("move").or_else(ordinal)?;
                Self::Moves(number.trim_start_matches([' ', '_']).parse().ok()?)
            }
        })
    }
}

/// The layout that a header row announces.
pub struct Columns {
    delimiter: u8,
    /// The columns that are read, in order.
    roles: Vec<(Role, usize)>,
    pub width: usize,
    /// Whether a row is a game, rather than a turn.
    pub has_games: bool,
}

impl Columns {
    /// The layout, if the line is a header such as `event,moves,result` or `move;white;black`.
    pub fn from_header(rows: &mut Rows) -> Option<Self> {
        // Every header has a V or a W, and no move has.
        let is_wordy =
            [b"vw", b"VW"].iter().any(|it| memchr2(it[0], it[1], rows.text.as_bytes()).is_some());
        let header = is_wordy.then(|| b"\t;,".iter().find_map(|&it| Self::split_at(rows, it)))?;
        if header.is_none() {
            rows.unsplit();
        }
        header
    }

    fn split_at(rows: &mut Rows, delimiter: u8) -> Option<Self> {
        rows.split(delimiter);
        let names: Vec<_> = (0..rows.cells.len()).map(|it| rows.value(it).to_lowercase()).collect();
        let role =
            |(name, at): (&String, _)| Some((Role::named(name.trim_matches(is_separator))?, at));
        let mut roles: Vec<_> = names.iter().zip(0..).filter_map(role).collect();
        let has_games = roles.iter().any(|(role, _)| matches!(role, Role::Moves(_)));
        // Beside a whole game, `white` and `black` are the players.
        roles.retain(|&(role, _)| !has_games || role > Role::Black);
        roles.sort();
        let has = |wanted| roles.iter().any(|&(role, _)| role == wanted);
        let is_header = match &names[..] {
            [name] => delimiter == b',' && (name == "moves" || name == "move_1"),
            [first, ..] if first.starts_with(['#', '%']) && first != "#" => false,
            _ if names.iter().any(|it| it.starts_with("k10") || it.starts_with("1. ")) => false,
            _ => has_games || has(Role::White) && has(Role::Black),
        };
        is_header.then_some(Self { delimiter, roles, width: names.len(), has_games })
    }

    /// Reads the line as a row, in the order of the game. False if it is not one.
    pub fn read(&self, rows: &mut Rows, tokens: &mut Vec<Token>) -> bool {
        rows.split(self.delimiter);
        let (cells, last) = (rows.cells.len(), self.width - 1);
        // Turns whose numbers have no heading are read as a bare list.
        let is_shifted = matches!(self.roles[0], (Role::White, 0))
            && rows.text.starts_with(|it| matches!(it, '1'..='9'));
        // Moves in the last column may spill over into further cells.
        let may_spill = || self.roles.iter().any(|&(_, column)| column == last);
        let fits =
            !is_shifted && cells >= self.width.min(2) && (cells <= self.width || may_spill());
        for &(role, column) in self.roles.iter().filter(|_| fits) {
            let (mut span, first) = (rows.span(column), tokens.len());
            if column == last && cells > self.width {
                span.end = rows.text.len();
            }
            let cell = rows.text[span.clone()].trim_matches(is_separator);
            let digits = &cell[..cell.bytes().take_while(u8::is_ascii_digit).count()];
            match role {
                Role::Number => {
                    tokens.extend(digits.parse().map(|it| Token::new(Kind::Number(it), span)))
                }
                _ if cell.is_empty() => {}
                Role::Result => tokens.push(Token::new(Kind::Claim, span)),
                _ => scan(&rows.text, span, tokens),
            }
            add_gaps(&rows.text, tokens, first);
            let tags = tokens[first..].iter_mut().filter(|it| matches!(it.kind, Kind::Tag(_)));
            tags.for_each(|tag| tag.kind = Kind::Text);
            match (role, tokens[first..].iter_mut().find(|it| it.number().is_none())) {
                (Role::White, Some(token)) => token.side = Some(Side::White),
                (Role::Black, Some(token)) => token.side = Some(Side::Black),
                (Role::Moves(1..), None) => tokens.push(Token::new(Kind::Gap, rows.span(column))),
                _ => {}
            }
        }
        let is_comment = ["#", "%", "//"].iter().any(|it| rows.text.trim_start().starts_with(it));
        let is_row = fits && (!is_comment || first_word(tokens).is_some_and(Token::is_move));
        if !is_row {
            rows.unsplit();
            tokens.clear();
        }
        is_row
    }

    /// A game as lines of this table.
    pub fn rows(&self, moves: &[String], result: &str) -> String {
        let turns: Vec<_> = if self.has_games { vec![moves] } else { moves.chunks(2).collect() };
        let row = |(turn, number): (&&[String], usize)| {
            let mut cells = vec![String::new(); self.width];
            for &(role, column) in &self.roles {
                cells[column] = match role {
                    Role::Number => number.to_string(),
                    Role::White => turn[0].clone(),
                    Role::Black => turn.get(1).cloned().unwrap_or_default(),
                    Role::Moves(0) => turn.join(" "),
                    Role::Moves(place) => turn.get(place - 1).cloned().unwrap_or_default(),
                    Role::Result => if number == turns.len() { result } else { "" }.to_owned(),
                };
            }
            cells.join(&char::from(self.delimiter).to_string()) + "\n"
        };
        turns.iter().zip(1..).map(row).collect()
    }
}
