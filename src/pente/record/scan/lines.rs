//! The tokens of a line in a file that is no table.

use super::brackets::Brackets;
use super::cells::{TwoColumns, add_gaps, cell_beside_game, has_delimiter};
use super::input::Input;
use super::scanner::{Semicolon, read_numbers_in_sentences, scan_text};
use crate::record::characters::is_separator;
use crate::record::token::{Kind, Scan, Token};
use pentalpha::io::diagnostic::Diagnostic;
use pentalpha::io::exit::Failure;
use pentalpha::io::input::InputError;
use pentalpha::io::rows::Row;

/// A variation may go on for so many lines after one that could open a game.
const LINES_OF_DOUBT: usize = 100;

pub struct LineScanner {
    /// The end of a bracket is looked for in no more bytes than this.
    size_limit: usize,
    two_columns: TwoColumns,
}

/// How many of the following lines a bracket takes in.
enum Reach {
    Closed {
        lines: usize,
        /// The number in the file of one of them that could have opened a game.
        doubtful_line: Option<u64>,
    },
    NeverClosed {
        lines: usize,
    },
}

impl LineScanner {
    pub fn new(size_limit: usize) -> Self {
        Self { size_limit, two_columns: TwoColumns::default() }
    }

    /// Scans a line, and joins to it any more lines that its comments and variations run over.
    pub fn scan_line(
        &mut self,
        input: &mut Input,
        row: &mut Row,
        semicolon: Semicolon,
        scan: &mut Scan,
        notes: &mut Vec<Diagnostic>,
    ) -> Result<(), Failure> {
        refuse_sgf(&input.rows.name, row)?;
        for column in 0..row.cells.len() {
            row.require_value(&input.rows.name, column)?;
        }
        scan_text(&row.text, 0..row.text.len(), semicolon, scan);
        self.follow_open_brackets(input, row, semicolon, scan, notes)?;
        read_numbers_in_sentences(&mut scan.tokens);
        self.two_columns.mark_sides(&row.text, &mut scan.tokens);
        if has_delimiter(&row.text) {
            add_gaps(&row.text, &mut scan.tokens, 0);
            refuse_table_without_header(&input.rows.name, row, &scan.tokens)?;
        }
        Ok(())
    }

    /// While the line ends inside a bracket, joins the bracket's other lines to it and scans on.
    fn follow_open_brackets(
        &self,
        input: &mut Input,
        row: &mut Row,
        semicolon: Semicolon,
        scan: &mut Scan,
        notes: &mut Vec<Diagnostic>,
    ) -> Result<(), InputError> {
        while let Some(open) = scan.tokens.pop_if(|token| matches!(token.kind, Kind::Unclosed)) {
            let bracket = open.span.start;
            match self.reach(input, &row.text, bracket)? {
                Reach::Closed { lines, doubtful_line } => {
                    if let Some(line) = doubtful_line {
                        let note = format!(
                            "this bracket also takes in line {line}, which could open a game"
                        );
                        notes.push(row.diagnostic(&input.rows.name, bracket..bracket + 1, &note));
                    }
                    input.join_lines(row, lines);
                    scan_text(&row.text, bracket..row.text.len(), semicolon, scan);
                }
                Reach::NeverClosed { lines } => {
                    input.join_lines(row, lines);
                    scan.tokens.push(Token::new(Kind::Unclosed, bracket..row.text.len()));
                    break;
                }
            }
        }
        Ok(())
    }

    /// Looks ahead for the end of the bracket that opens at this byte of the text.
    ///
    /// A bracket that was left open must not swallow later games. So from the first line that could
    /// open a game, the search gives up at any sign that the bracket was forgotten. The bracket then
    /// reaches only as far as that line.
    fn reach(&self, input: &mut Input, text: &str, bracket: usize) -> Result<Reach, InputError> {
        let mut brackets = Brackets::default();
        brackets.end_in(&text[bracket..]);
        let mut size = text.len();
        let mut lines = 0;
        let mut possible_game: Option<PossibleGame> = None;
        while size <= self.size_limit {
            let Some(next) = input.peek(lines)? else { break };
            let start = LineStart::of(&next.text);
            if possible_game.is_none() && start != LineStart::Other {
                possible_game = Some(PossibleGame { lines_before: lines, line: next.line });
            }
            if let Some(game) = &possible_game {
                let is_forgotten = if brackets.is_in_comment() {
                    opens_another_comment(&next.text)
                } else {
                    start == LineStart::Tag || lines > game.lines_before + LINES_OF_DOUBT
                };
                if is_forgotten {
                    break;
                }
            }
            lines += 1;
            size += next.text.len() + 1;
            if brackets.end_in(&next.text).is_some() {
                let doubtful_line = possible_game.map(|game| game.line);
                return Ok(Reach::Closed { lines, doubtful_line });
            }
        }
        Ok(Reach::NeverClosed { lines: possible_game.map_or(lines, |game| game.lines_before) })
    }
}

/// A line, after an open bracket, that starts as a game does.
struct PossibleGame {
    /// The lines between the bracket's and this one.
    lines_before: usize,
    /// Its number in the file.
    line: u64,
}

/// What comes first in a line, after any move number.
#[derive(Clone, Copy, PartialEq, Eq)]
enum LineStart {
    Tag,
    Centre,
    Other,
}

impl LineStart {
    fn of(line: &str) -> Self {
        let mut scan = Scan::default();
        scan_text(line, 0..line.len(), Semicolon::Separator, &mut scan);
        match scan.tokens.iter().find(|token| !token.is_number()) {
            Some(token) if token.is_tag() => Self::Tag,
            Some(token) if token.kind == Kind::Centre => Self::Centre,
            _ => Self::Other,
        }
    }
}

/// Whether a line inside a comment or a variation would raise the doubt that it opens a game.
pub fn could_open_game(line: &str) -> bool {
    LineStart::of(line) != LineStart::Other
}

/// Whether a `{` comes before any `}` in the line.
fn opens_another_comment(line: &str) -> bool {
    line.chars().find(|character| matches!(character, '{' | '}')) == Some('{')
}

fn refuse_sgf(file: &str, row: &Row) -> Result<(), InputError> {
    let line = row.text.trim_start_matches(is_separator);
    if line == "(;" || (line.starts_with("(;") && line.contains('[')) {
        let cause =
            format!("line {} opens an SGF record; export the game as text or PGN", row.line);
        return Err(InputError::new(file, cause));
    }
    Ok(())
}

fn refuse_table_without_header(file: &str, row: &Row, tokens: &[Token]) -> Result<(), Diagnostic> {
    let Some(cell) = cell_beside_game(&row.text, tokens) else { return Ok(()) };
    let message = "this looks like a table with no header; put a row above it that calls a column \
                   `moves`, or two `white` and `black`";
    Err(row.diagnostic(file, cell, message))
}
