//! Reading a file one game at a time, in bounded memory.

use super::Record;
use super::brackets::Brackets;
use super::characters::is_separator;
use super::columns::Columns;
use super::prose::{Turns, add_gaps};
use super::splitter::{Splitter, TAG_LIMIT};
use super::tags::tag_at;
use super::tokens::{Kind, Token, first_word, scan};
use pentalpha::io::cells::Rows;
use pentalpha::io::diagnostic::Diagnostic;
use pentalpha::io::input::{InputError, Lines, TEXT_LIMIT};

/// The most text in one game: room for a longest line and as much again.
const GAME_LIMIT: usize = 2 * TEXT_LIMIT;

/// Lines to look through for the end of a doubtful variation, or of a table.
const REACH: usize = 100;

/// The records of a file, in order.
pub struct Reader<'a> {
    rows: Rows<'a>,
    /// The table that the last line was part of.
    pub columns: Option<Columns>,
    /// A line, and any more that its comments and variations run over.
    text: String,
    tokens: Vec<Token>,
    splitter: Splitter,
    turns: Turns,
    is_at_end: bool,
    /// Quotes and brackets that may hide something, for the caller to take.
    pub warnings: Vec<Diagnostic>,
}

impl<'a> Reader<'a> {
    pub fn new(lines: Lines<'a>) -> Self {
        let (columns, text, tokens, splitter, turns, is_at_end, warnings) = Default::default();
        Self { rows: Rows::new(lines), columns, text, tokens, splitter, turns, is_at_end, warnings }
    }

    /// The file's name, for messages.
    pub fn name(&self) -> &str {
        self.rows.name()
    }

    /// The next game, or the next line of text between games.
    pub fn read(&mut self) -> Result<Option<Record>, InputError> {
        while self.splitter.finished.is_empty() {
            let Record { text, first_line, tags, .. } = &self.splitter.record;
            if text.len() > GAME_LIMIT || tags.len() > TAG_LIMIT {
                let cause = format!(
                    "the game from line {first_line} on is past the limit of 2 MiB and {TAG_LIMIT} tags"
                );
                return Err(InputError::new(self.name(), cause));
            }
            if self.is_at_end || !self.rows.advance()? {
                self.is_at_end = true;
                self.splitter.finish_record();
                break;
            }
            self.add_line()?;
        }
        Ok(self.splitter.finished.pop_front())
    }

    fn add_line(&mut self) -> Result<(), InputError> {
        let (line, number) = (self.rows.text.trim_start_matches(is_separator), self.rows.number);
        let (is_blank, is_bracketed) = (line.is_empty(), line.starts_with('['));
        let is_tag = || is_bracketed && tag_at(line, 0, false).is_some();
        let in_table = self.columns.is_some() && !is_tag();
        if line.starts_with("(;") && (line.len() == 2 || line.contains('[')) {
            let cause =
                format!("line {number} opens an SGF record; export the game as text or PGN");
            return Err(InputError::new(self.name(), cause));
        }
        self.tokens.clear();
        let mut is_row = false;
        if is_blank && self.columns.is_some() {
            is_row = self.is_empty_game();
        } else if line.starts_with("sep=") {
            // A spreadsheet's hint, which holds nothing of a game.
        } else if let Some(header) =
            (!is_bracketed).then(|| Columns::from_header(&mut self.rows)).flatten()
        {
            self.columns = Some(header);
        } else if self
            .columns
            .as_ref()
            .is_some_and(|it| in_table && it.read(&mut self.rows, &mut self.tokens))
        {
            is_row = true;
            self.warnings.extend(self.rows.unclosed_quote());
        } else {
            self.scan_free_text()?;
            add_gaps(&self.text, &mut self.tokens, 0);
            self.turns.mark_sides(&self.text, &mut self.tokens);
            if self.text == "\"\"" && !self.splitter.record.moves.is_empty() {
                self.tokens.push(Token::new(Kind::Gap, 0..0));
            }
            if matches!(self.tokens.first(), Some(Token { kind: Kind::Tag(_), .. })) {
                self.columns = None;
            }
            is_row = self.columns.is_some() && first_word(&self.tokens).is_some_and(Token::is_move);
        }
        if self.text.is_empty() {
            self.text.push_str(&self.rows.text);
        }
        let is_game = is_row && self.columns.as_ref().is_some_and(|it| it.has_games);
        self.splitter.add(&self.text, number, &self.tokens, is_game);
        self.text.clear();
        Ok(())
    }

    /// Whether a blank line is a row: an empty cell, in a single column that goes on after it.
    /// An empty row of a wider table is only a spacer, and is noted as such.
    fn is_empty_game(&mut self) -> bool {
        let Some(columns) = self.columns.as_ref().filter(|it| it.has_games) else { return false };
        let is_row = |line: &str| !["[", "1.", "move"].iter().any(|it| line.starts_with(it));
        let next = |at| self.rows.peek(at).filter(|it| !it.chars().all(is_separator)).map(is_row);
        let is_inside = (0..REACH).find_map(next) == Some(true);
        if columns.width > 1 && is_inside && !self.rows.text.is_empty() {
            self.tokens.push(Token::new(Kind::Text, 0..self.rows.text.len()));
        }
        columns.width == 1 && (is_inside || self.rows.text.starts_with('"'))
    }

    fn scan_free_text(&mut self) -> Result<(), InputError> {
        self.text.push_str(&self.rows.text);
        let mut from = 0;
        loop {
            scan(&self.text, from..self.text.len(), &mut self.tokens);
            let Some(Token { kind: Kind::Unclosed, span, .. }) = self.tokens.last() else { break };
            let (lines, end) = self.bracket_end(span.start);
            for _ in 0..lines {
                self.rows.advance()?;
                from = self.text.len() + 1;
                self.text.extend(["\n", &self.rows.text]);
            }
            let Some(end) = end else { break };
            from += end;
            self.tokens.pop();
        }
        Ok(())
    }

    /// How many more lines the bracket at this byte runs over, and where it closes in the last.
    ///
    /// One that was left open must not swallow later games. So after a line that could open a
    /// game, a second `{` or too long a variation shows that it reached only as far as that line.
    fn bracket_end(&mut self, start: usize) -> (usize, Option<usize>) {
        let (mut brackets, mut next_game) = (Brackets::default(), None);
        brackets.end_in(&self.text[start..]);
        let (mut index, mut size, mut tokens) = (0, self.text.len(), Vec::new());
        while let Some(line) = self.rows.peek(index).filter(|_| size <= GAME_LIMIT) {
            tokens.clear();
            scan(line, 0..line.len(), &mut tokens);
            let first = first_word(&tokens).map(|token| &token.kind);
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
                if let Some(game) = next_game {
                    let line = self.rows.number + 1 + game as u64;
                    let message = format!(
                        "a bracket here also takes in line {line}, which could open a game"
                    );
                    self.warnings.push(self.rows.diagnostic(0..self.rows.text.len(), &message));
                }
                return (index, Some(end));
            }
        }
        (next_game.unwrap_or(index), None)
    }
}
