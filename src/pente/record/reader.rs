//! Reading a file one game at a time, in bounded memory.

use std::collections::VecDeque;
use std::mem;

use super::Record;
use super::brackets::Brackets;
use super::cells::{Turns, add_gaps, has_delimiter, other_cell};
use super::characters::is_separator;
use super::grammar::{Grammar, Start};
use super::table::{Table, is_header};
use super::tags::tag_at;
use super::tokens::{Kind, Token, scan};
use pentalpha::io::diagnostic::Diagnostic;
use pentalpha::io::exit::Failure;
use pentalpha::io::input::{Encoding, InputError, Source, TEXT_LIMIT};
use pentalpha::io::rows::{HEADER_ROWS, Role, Row, Rows};

/// The most text in one game: room for a longest line and as much again.
const GAME_LIMIT: usize = 2 * TEXT_LIMIT;
const TAG_LIMIT: usize = 1000;

/// Lines to look through for the end of a doubtful variation.
const REACH: usize = 100;

/// The records of a file, in order.
pub struct Reader<'a> {
    pub rows: Rows<'a>,
    /// The table that is being read. It ends at a line of tags.
    pub table: Option<Table>,
    /// What was passed over or may hide something, for the caller to take.
    pub notes: Vec<Diagnostic>,
    /// Rows that were looked at before their turn.
    ahead: VecDeque<Row>,
    grammar: Grammar,
    turns: Turns,
    /// Kept from line to line for their room.
    buffers: (Row, Vec<Token>),
}

fn opens_with_tag(row: &Row) -> bool {
    let line = row.text.trim_start_matches(is_separator);
    line.starts_with('[') && tag_at(line, 0, false).is_some()
}

impl<'a> Reader<'a> {
    pub fn open(source: Source<'a>, encoding: Encoding) -> Result<Self, Failure> {
        let rows = Rows::open(source, encoding, None, &is_header)?;
        let table = rows.header.as_ref().map(Table::new).transpose()?;
        let (notes, ahead) = (Vec::new(), VecDeque::new());
        let mut reader = Self {
            rows,
            table,
            notes,
            ahead,
            grammar: Grammar::default(),
            turns: Turns::default(),
            buffers: Default::default(),
        };
        if reader.table.is_some() {
            // The header may be the last of its rows.
            reader.peek(2 * HEADER_ROWS)?;
        }
        if let Some(table) = &mut reader.table {
            let rows = reader.ahead.iter().take_while(|it| !opens_with_tag(it));
            table.survey(rows.filter(|it| it.role == Role::Data));
        }
        Ok(reader)
    }

    /// Refuses a file that the texts of its records do not make up.
    pub fn require_text(&self) -> Result<(), Failure> {
        let message = format!(
            "{} is a workbook or JSON, which cannot be rewritten; save it as CSV",
            self.rows.name
        );
        if self.rows.is_text() { Ok(()) } else { Err(Failure::Invalid(message)) }
    }

    /// The next game, or the next line of text between games.
    pub fn read(&mut self) -> Result<Option<Record>, Failure> {
        let (mut row, mut tokens) = mem::take(&mut self.buffers);
        while self.grammar.finished.is_empty() {
            let Record { text, lines, tags, .. } = &self.grammar.record;
            if text.len() > GAME_LIMIT || tags.len() > TAG_LIMIT {
                let line = lines[0].1;
                let cause = format!(
                    "the game from line {line} on is past the limit of 2 MiB and {TAG_LIMIT} tags"
                );
                return Err(InputError::new(&self.rows.name, cause).into());
            }
            if let Some(next) = self.ahead.pop_front() {
                row = next;
            } else if !self.fetch(&mut row)? {
                self.grammar.finish_record();
                break;
            }
            self.table.take_if(|_| opens_with_tag(&row));
            tokens.clear();
            let start = match self.table {
                Some(_) => self.scan_row(&row, &mut tokens)?,
                None => self.scan_line(&mut row, &mut tokens)?,
            };
            self.grammar.add(&row.text, row.line, &tokens, start);
        }
        self.buffers = (row, tokens);
        Ok(self.grammar.finished.pop_front())
    }

    fn fetch(&mut self, row: &mut Row) -> Result<bool, InputError> {
        if self.table.is_some() { self.rows.read(row) } else { self.rows.read_line(row) }
    }

    /// A row that is still to be read, counting from 0.
    fn peek(&mut self, index: usize) -> Result<Option<&Row>, InputError> {
        let mut row = Row::default();
        while index >= self.ahead.len() && self.fetch(&mut row)? {
            self.ahead.push_back(mem::take(&mut row));
        }
        Ok(self.ahead.get(index))
    }

    fn scan_row(&mut self, row: &Row, tokens: &mut Vec<Token>) -> Result<Start, Failure> {
        self.notes.extend(row.note(&self.rows.name));
        match (&mut self.table, row.role) {
            (Some(table), Role::Data) => return Ok(table.read(&self.rows.name, row, tokens)?),
            (Some(table), Role::Header) => table.restart(),
            _ => {}
        }
        Ok(Start::Nowhere)
    }

    /// Scans a line, and joins to it any more that its comments and variations run over.
    fn scan_line(&mut self, row: &mut Row, tokens: &mut Vec<Token>) -> Result<Start, Failure> {
        let (name, line) = (&self.rows.name, row.text.trim_start_matches(is_separator));
        if line.starts_with("(;") && (line.len() == 2 || line.contains('[')) {
            let cause =
                format!("line {} opens an SGF record; export the game as text or PGN", row.line);
            return Err(InputError::new(name, cause).into());
        }
        (0..row.cells.len()).try_for_each(|column| row.require_value(name, column))?;
        let mut from = 0;
        loop {
            scan(&row.text, from..row.text.len(), tokens);
            let Some(Token { kind: Kind::Unclosed, span, .. }) = tokens.last() else { break };
            let (lines, end) = self.bracket_end(row, span.start)?;
            for next in self.ahead.drain(..lines) {
                from = row.text.len() + 1;
                row.text.extend(["\n", &next.text]);
            }
            let Some(end) = end else { break };
            from += end;
            tokens.pop();
        }
        self.turns.mark_sides(&row.text, tokens);
        if !has_delimiter(&row.text) {
            return Ok(Start::Anywhere);
        }
        add_gaps(&row.text, tokens, 0);
        if let Some(cell) = other_cell(&row.text, tokens) {
            let message = "this looks like a table with no header; put a row above it that calls a \
                           column `moves`, or two `white` and `black`";
            return Err(row.diagnostic(&self.rows.name, cell, message).into());
        }
        Ok(Start::Anywhere)
    }

    /// How many more lines the bracket at this byte runs over, and where it closes in the last.
    ///
    /// One that was left open must not swallow later games. So after a line that could open a
    /// game, a second `{` or too long a variation shows that it reached only as far as that line.
    fn bracket_end(
        &mut self,
        row: &Row,
        start: usize,
    ) -> Result<(usize, Option<usize>), InputError> {
        let (mut brackets, mut next_game) = (Brackets::default(), None);
        brackets.end_in(&row.text[start..]);
        let (mut index, mut size, mut tokens) = (0, row.text.len(), Vec::new());
        while let Some(Row { text: line, .. }) = self.peek(index)?.filter(|_| size <= GAME_LIMIT) {
            tokens.clear();
            scan(line, 0..line.len(), &mut tokens);
            let first = tokens.iter().find(|it| it.number().is_none()).map(|it| &it.kind);
            let is_tag = matches!(first, Some(Kind::Tag(_)));
            next_game = next_game.or((is_tag || first == Some(&Kind::Centre)).then_some(index));
            let is_overdue = |game| match brackets.in_comment {
                true => line.split('}').next().is_some_and(|inside| inside.contains('{')),
                false => is_tag || index > game + REACH,
            };
            if next_game.is_some_and(is_overdue) {
                break;
            }
            (index, size) = (index + 1, size + line.len() + 1);
            if let Some(end) = brackets.end_in(line) {
                if let Some(line) = next_game.map(|game| self.ahead[game].line) {
                    let message =
                        format!("this bracket also takes in line {line}, which could open a game");
                    self.notes.push(row.diagnostic(&self.rows.name, start..start + 1, &message));
                }
                return Ok((index, Some(end)));
            }
        }
        Ok((next_game.unwrap_or(index), None))
    }
}
