//! Verdicts and marks as the rows of a table.

use std::borrow::Cow;
use std::io::{self, Write};

use unicode_width::UnicodeWidthStr;

use crate::app::challenge::ChallengeSet;
use crate::app::check::{Mark, Marks};
use crate::explain::Ruling;
use crate::io::table::{Cell, Column, Format, RowWriter};
use crate::rules::Verdict;
use crate::text::{printable, visible};

const COLUMNS: [&str; 6] = ["sequence", "verdict", "moves", "fatal_move", "illegal_move", "reason"];

/// Our columns, then the kept ones.
pub fn columns(kept: &[String]) -> Vec<Column> {
    COLUMNS
        .map(Column::named)
        .into_iter()
        .chain(kept.iter().map(|it| kept_column(it, &COLUMNS)))
        .collect()
}

/// One whose name is `taken` is marked, since JSON would lose it.
fn kept_column(name: &str, taken: &[&str]) -> Column {
    let name = without_controls(name);
    Column::named(if taken.contains(&&*name) { format!("{name} (kept)") } else { name.into() })
}

/// A row for each pupil: the `kept` columns, a mark for each challenge, and the number solved.
pub fn write_marks(
    marks: &Marks,
    set: &ChallengeSet,
    kept: &[String],
    format: Format,
    out: impl Write,
) -> io::Result<()> {
    let names: Vec<&str> =
        set.challenges.iter().map(|it| it.name.as_str()).chain(["solved"]).collect();
    let width =
        |place: usize| marks.pupils.iter().map(|it| it.cells[place].width()).max().unwrap_or(0);
    let who = kept
        .iter()
        .enumerate()
        .map(|(place, name)| Column { width: width(place), ..kept_column(name, &names) });
    let each = names
        .iter()
        .map(|&name| Column { width: Mark::Unreadable.word().len(), ..Column::named(name) });
    let mut table = RowWriter::start(format, who.chain(each).collect(), out)?;
    for pupil in &marks.pupils {
        let who = pupil.cells.iter().map(|cell| Cell::text(without_controls(cell)));
        let each = (0..set.challenges.len()).map(|it| Cell::Words(pupil.mark(it).word().into()));
        table.row(&Vec::from_iter(who.chain(each).chain([pupil.solved().count().into()])))?;
    }
    table.finish()
}

/// `advice` goes at the end of the reason.
pub fn write_row(
    table: &mut RowWriter<impl Write>,
    number: u64,
    ruling: &Ruling,
    advice: &str,
    kept: &[String],
) -> io::Result<()> {
    let cells = [
        Cell::Number(number),
        Cell::Words(ruling.verdict().word().into()),
        Cell::from(ruling.given()),
        Cell::optional(ruling.fatal_move()),
        Cell::optional(ruling.illegal_move()),
        match ruling.verdict() {
            Verdict::Solved if advice.is_empty() => Cell::Words("every counter is placed".into()),
            _ => Cell::Words((ruling.reason() + advice).into()),
        },
    ];
    if kept.is_empty() {
        return table.row(&cells);
    }
    let mut all = Vec::with_capacity(cells.len() + kept.len());
    all.extend(cells);
    all.extend(kept.iter().map(|cell| Cell::text(without_controls(cell))));
    table.row(&all)
}

/// The kept cells for a sentence, as in ` (Name: Ann, Class: 4b)`.
pub fn whose(headers: &[String], kept: &[String]) -> String {
    let cells: Vec<_> =
        headers.iter().zip(kept).map(|(name, cell)| format!("{name}: {cell}")).collect();
    if cells.is_empty() { String::new() } else { printable(&format!(" ({})", cells.join(", "))) }
}

/// A name keeps its line breaks and joiners, but nothing that a terminal would obey.
fn without_controls(text: &str) -> Cow<'_, str> {
    if text.bytes().all(|byte| (b' '..=b'~').contains(&byte)) {
        return text.into();
    }
    let shown = |character| match character {
        '\n' | '\u{2028}' => '\n',
        '\t' | '\u{200c}' | '\u{200d}' => character,
        _ => visible(character),
    };
    text.chars().map(shown).collect()
}
