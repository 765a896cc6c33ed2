//! Reading a file one record at a time, in bounded memory. This only connects the stages.

use super::context::{Context, semicolon_in};
use super::model::Record;
use super::parse::Parser;
use super::scan::{Columns, Input, LineScanner, TableScanner, opens_with_tag, scan_cell};
use super::token::{RowStart, Scan};
use pentalpha::io::diagnostic::Diagnostic;
use pentalpha::io::exit::Failure;
use pentalpha::io::input::{Encoding, InputError, Source, TEXT_LIMIT};
use pentalpha::io::rows::{Row, Rows};

/// The most text in one game: room for a longest line and as much again.
const GAME_LIMIT: usize = 2 * TEXT_LIMIT;
const TAG_LIMIT: usize = 1000;

/// The records of a file, in order.
pub struct Reader<'a> {
    input: Input<'a>,
    layout: Layout,
    parser: Parser,
    context: Context,
    /// What was passed over or may hide something, for the caller to take and show.
    pub notes: Vec<Diagnostic>,
    /// The line or row that is being read, and its tokens. Their memory is used again for the next.
    row: Row,
    scan: Scan,
}

/// A file with a header is a table, as far as any line of tags. All else is lines of text.
enum Layout {
    Table(TableScanner),
    Lines(LineScanner),
}

impl<'a> Reader<'a> {
    pub fn open(source: Source<'a>, encoding: Encoding) -> Result<Self, Failure> {
        let mut input = Input::new(Rows::open(source, encoding, None, &Columns::is_header)?);
        let layout = match input.find_table()? {
            Some(header) => Layout::Table(TableScanner::new(Columns::new(&header)?, &mut input)?),
            None => Layout::Lines(LineScanner::new(GAME_LIMIT)),
        };
        Ok(Self {
            input,
            layout,
            parser: Parser::default(),
            context: Context::default(),
            notes: Vec::new(),
            row: Row::default(),
            scan: Scan::default(),
        })
    }

    /// The next game, or the next line between games. Such a line is a record even if it is blank.
    pub fn read(&mut self) -> Result<Option<Record>, Failure> {
        loop {
            if let Some(record) = self.parser.take_finished() {
                return Ok(Some(record));
            }
            self.refuse_too_long_a_game()?;
            if !self.input.read(&mut self.row)? {
                self.parser.finish_record();
                return Ok(self.parser.take_finished());
            }
            self.scan_and_parse()?;
        }
    }

    fn scan_and_parse(&mut self) -> Result<(), Failure> {
        if matches!(self.layout, Layout::Table(_)) && opens_with_tag(&self.row.text) {
            self.parser.finish_record();
            self.parser.w_is_white = false;
            self.input.end_table();
            self.layout = Layout::Lines(LineScanner::new(GAME_LIMIT));
        }
        let Self { input, layout, parser, context, notes, row, scan } = self;
        scan.clear();
        match layout {
            Layout::Table(scanner) => {
                notes.extend(row.note(&input.rows.name));
                let start = scanner.scan_row(&input.rows.name, row, scan)?;
                parser.w_is_white = scanner.w_is_white;
                parser.read_row(&row.text, row.line, scan, start);
            }
            Layout::Lines(scanner) => {
                let semicolon = semicolon_in(&row.text, parser, input)?;
                scanner.scan_line(input, row, semicolon, scan, notes)?;
                let reading = context.reading_of(row, &scan.tokens, parser, input)?;
                parser.read_line(&row.text, row.line, scan, reading);
            }
        }
        Ok(())
    }

    fn refuse_too_long_a_game(&self) -> Result<(), InputError> {
        let game = self.parser.unfinished();
        if game.text.len() <= GAME_LIMIT && game.tags.len() <= TAG_LIMIT {
            return Ok(());
        }
        let line = game.line_at(0);
        let cause =
            format!("the game from line {line} on is past the limit of 2 MiB and {TAG_LIMIT} tags");
        Err(InputError::new(&self.input.rows.name, cause))
    }

    /// The file that is being read: its name, and what kind of file it is.
    pub fn rows(&self) -> &Rows<'a> {
        &self.input.rows
    }

    /// The columns of the table that the last record was in, if it was in one.
    pub fn columns(&self) -> Option<&Columns> {
        match &self.layout {
            Layout::Table(scanner) => Some(&scanner.columns),
            Layout::Lines(_) => None,
        }
    }

    /// Refuses a file that the texts of its records do not make up.
    pub fn require_text(&self) -> Result<(), Failure> {
        if self.rows().is_text() {
            return Ok(());
        }
        Err(Failure::Invalid(format!(
            "{} is a workbook or JSON, which cannot be rewritten; save it as CSV",
            self.rows().name
        )))
    }
}

/// Reads text as the moves of one game, whatever it holds, as a table's cell is read.
pub fn read_moves(text: &str) -> Record {
    let mut scan = Scan::default();
    scan_cell(text, 0..text.len(), &mut scan);
    let mut parser = Parser::default();
    parser.read_row(text, 1, &scan, RowStart::NewGame);
    parser.finish_record();
    parser.take_finished().unwrap_or_default()
}
