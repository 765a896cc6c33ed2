//! A move file that is open. Its first rows are held, so that they can be read with other names too.

use super::columns::Columns;
use super::layout::Layout;
use super::reader::{Attempt, Entry, Reader, Take};
use super::request::Request;
use crate::board::Board;
use crate::io::exit::Failure;
use crate::io::input::{Encoding, InputError, Source, TEXT_LIMIT};
use crate::io::rows::{Role, Row, Rows};
use crate::limits::{MemoryReservation, Watch};

/// The rows in which the column of moves is looked for.
const SAMPLE_ROWS: usize = 1000;

pub struct MoveFile<'a> {
    pub rows: Rows<'a>,
    held: Vec<Row>,
    /// What stopped the holding. It waits until the rows before it have their verdicts.
    failure: Option<InputError>,
    is_whole: bool,
    watch: &'a Watch,
    memory: MemoryReservation<'a>,
}

impl<'a> MoveFile<'a> {
    pub fn open(
        source: Source<'a>,
        encoding: Encoding,
        tab: Option<&str>,
        request: &Request,
        watch: &'a Watch,
    ) -> Result<Self, InputError> {
        let rows = Rows::open(source, encoding, tab, &|keys| request.is_header(keys))?;
        let mut file = Self {
            rows,
            held: Vec::new(),
            failure: None,
            is_whole: false,
            watch,
            memory: watch.reservation(),
        };
        let mut bytes = 0;
        while file.held.len() < SAMPLE_ROWS
            && bytes < TEXT_LIMIT
            && let Some(size) = file.hold_row()
        {
            bytes += size;
        }
        Ok(file)
    }

    /// Holds one more row, and gives the bytes that it takes.
    fn hold_row(&mut self) -> Option<usize> {
        let mut row = Row::default();
        while self.failure.is_none()
            && self.rows.read(&mut row).map_err(|it| self.failure = Some(it)).ok()?
        {
            if row.role != Role::Blank {
                // A copy has no spare room.
                self.held.push(row.clone());
                return Some(2 * size_of::<Row>() + row.text.len() + size_of_val(&row.cells[..]));
            }
        }
        None
    }

    /// Holds the whole file, within the memory limit.
    pub fn hold_all(&mut self) -> Result<(), Failure> {
        let mut bytes = 0;
        while let Some(size) = self.hold_row() {
            bytes += size;
            self.memory.resize(bytes)?;
        }
        self.is_whole = true;
        Ok(self.failure.take().map_or(Ok(()), Err)?)
    }

    /// The texts that are held and may be moves, as far as can be told without the points' names.
    pub fn texts(&self, request: &Request) -> impl Iterator<Item = &str> + use<'_, 'a> {
        let columns = self.rows.header.as_ref().and_then(|header| {
            let called = |name| header.find(name).ok()?.map(Columns::Text);
            match &request.column {
                Some(name) => called(name),
                None => {
                    Columns::named(header, request.moves_before).ok()?.or_else(|| called("answer"))
                }
            }
        });
        let is_read = move |column| columns.as_ref().is_none_or(|it| it.all().contains(&column));
        let cells =
            self.data().flat_map(|row| (0..row.cells.len()).map(move |column| (row, column)));
        cells.filter(move |&(_, column)| is_read(column)).map(|(row, column)| row.cell(column))
    }

    fn data(&self) -> impl Iterator<Item = &Row> {
        self.held.iter().filter(|row| row.role == Role::Data)
    }

    fn layout(&self, board: &Board, request: &Request) -> Result<Layout, Failure> {
        let sample: Vec<&Row> = self.data().take(SAMPLE_ROWS).collect();
        match self.rows.header.as_ref().filter(|header| !header.keys.is_empty()) {
            Some(header) => Ok(Layout::under(board, header, request, &sample)?),
            None => Layout::bare(board, &self.rows.name, request, &sample),
        }
    }

    /// Hands each entry of the file to `take`.
    pub fn read(&mut self, board: &Board, request: &Request, take: Take) -> Result<(), Failure> {
        let layout =
            self.layout(board, request).map_err(|it| self.failure.take().map_or(it, Into::into))?;
        take(Entry::Layout(&layout))?;
        let name = self.rows.name.clone();
        let mut reader = Reader::new(board, &name, request, &layout, self.watch, take);
        let mut read_all = || {
            self.held.iter().try_for_each(|row| reader.add(row))?;
            self.failure.take().map_or(Ok(()), Err)?;
            let mut row = Row::default();
            while !self.is_whole && self.rows.read(&mut row)? {
                reader.add(&row)?;
            }
            Ok(())
        };
        let outcome = read_all();
        reader.finish(outcome.is_ok())?;
        outcome
    }

    /// Hands on the attempts of the rows that are held, and says nothing of the file's faults.
    pub fn for_each_held(
        &self,
        board: &Board,
        request: &Request,
        mut each: impl FnMut(&Attempt) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        let mut take =
            |entry: Entry| if let Entry::Attempt(it) = entry { each(it) } else { Ok(()) };
        let layout = self.layout(board, request)?;
        let mut reader =
            Reader::new(board, &self.rows.name, request, &layout, self.watch, &mut take);
        self.held.iter().try_for_each(|row| reader.add(row))?;
        reader.finish(true)
    }
}
