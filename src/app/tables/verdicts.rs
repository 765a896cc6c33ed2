//! Verdicts and marks as the rows of a table, and a verdict as a sentence.

use std::borrow::Cow;
use std::io::{self, Write};

use unicode_width::UnicodeWidthStr;

use crate::app::challenge::ChallengeSet;
use crate::app::check::{Attempt, Headings, Judged, Mark, Marks, Pupil};
use crate::explain::words;
use crate::io::table::{Cell, Column, Format, RowWriter};
use crate::rules::Verdict;
use crate::text::{printable, visible};

const COLUMNS: [&str; 6] = ["sequence", "verdict", "moves", "fatal_move", "illegal_move", "reason"];

/// Our own columns, then the challenge and the kept columns.
pub fn columns(headings: &Headings) -> Vec<Column> {
    let kept = headings.challenge.iter().chain(&headings.kept);
    let mut columns = Vec::from(COLUMNS.map(Column::named));
    columns.extend(kept.map(|heading| kept_column(heading, &COLUMNS)));
    columns
}

/// The `addition` goes at the end of the reason.
#[inline]
pub fn write_row(
    table: &mut RowWriter<impl Write>,
    number: u64,
    judged: &Judged,
    addition: &str,
    headings: &Headings,
) -> io::Result<()> {
    let ruling = &judged.ruling;
    let reason = if ruling.verdict() == Verdict::Solved && addition.is_empty() {
        Cow::from("every counter is placed")
    } else {
        Cow::from(ruling.reason() + addition)
    };
    let own_cells = [
        Cell::Number(number),
        Cell::Words(ruling.verdict().word().into()),
        Cell::from(ruling.given()),
        Cell::optional(ruling.fatal_move()),
        Cell::optional(ruling.illegal_move()),
        Cell::Words(reason),
    ];
    if headings.challenge.is_none() && headings.kept.is_empty() {
        return table.row(&own_cells);
    }
    let mut cells = Vec::with_capacity(own_cells.len() + 1 + headings.kept.len());
    cells.extend(own_cells);
    cells.extend(labels(judged.attempt, headings).map(|(_, cell)| kept_cell(cell)));
    table.row(&cells)
}

/// As [`write_row`], in the form `Sequence 1 (Name: Ann) is solved: 9 of 9 counters placed.`
pub fn write_sentence(
    out: &mut impl Write,
    number: u64,
    judged: &Judged,
    addition: &str,
    headings: &Headings,
) -> io::Result<()> {
    write!(out, "Sequence {number}")?;
    let labels: Vec<String> =
        labels(judged.attempt, headings).map(|(name, cell)| format!("{name}: {cell}")).collect();
    if !labels.is_empty() {
        write!(out, " ({})", printable(&labels.join(", ")))?;
    }
    write!(out, " is {}: {}{addition}.", judged.ruling.verdict(), judged.ruling.reason())?;
    // A challenge fixes its number of counters.
    if headings.challenge.is_none()
        && let Some(placed) = smaller_game_won(judged)
    {
        let counters = words::counters(placed);
        write!(out, " As it stands it wins the smaller game of {counters} (--counters {placed}).")?;
    }
    writeln!(out)
}

/// The counters that an unfinished attempt has placed, which its author may have meant as the goal.
fn smaller_game_won(Judged { puzzle, ruling, .. }: &Judged) -> Option<usize> {
    let moves = ruling.played().len();
    if ruling.verdict() != Verdict::Solvable || moves == 0 || moves < puzzle.options().after.len() {
        return None;
    }
    Some(moves + puzzle.covered().len())
}

/// The attempt's challenge and its kept cells, each after its heading.
fn labels<'a>(
    attempt: &'a Attempt,
    headings: &'a Headings,
) -> impl Iterator<Item = (&'a String, &'a String)> {
    let challenge = headings.challenge.iter().zip([&attempt.challenge_name]);
    challenge.chain(headings.kept.iter().zip(&attempt.kept))
}

/// A row for each pupil: the kept cells, a mark for each challenge, and the number solved. Without
/// a `set` there is one mark, under `mark`.
pub fn write_marks(
    marks: &Marks,
    set: Option<&ChallengeSet>,
    headings: &Headings,
    format: Format,
    out: impl Write,
) -> io::Result<()> {
    let (challenges, mut own_names): (Vec<Option<usize>>, Vec<&str>) = match set {
        Some(set) => {
            let challenges = set.challenges.iter().enumerate();
            challenges.map(|(place, challenge)| (Some(place), challenge.name.as_str())).unzip()
        }
        None => (vec![None], vec!["mark"]),
    };
    own_names.push("solved");

    let mut columns = Vec::new();
    for (index, heading) in headings.kept.iter().enumerate() {
        let width = marks.pupils().iter().map(|pupil| pupil.cells[index].width()).max();
        columns.push(Column { width: width.unwrap_or(0), ..kept_column(heading, &own_names) });
    }
    for &name in &own_names {
        columns.push(Column { width: Mark::Unreadable.word().len(), ..Column::named(name) });
    }

    let mut table = RowWriter::start(format, columns, out)?;
    for pupil in marks.pupils() {
        table.row(&row_of_marks(pupil, &challenges))?;
    }
    table.finish()
}

fn row_of_marks<'p>(pupil: &'p Pupil, challenges: &[Option<usize>]) -> Vec<Cell<'p>> {
    let mut cells: Vec<Cell> = pupil.cells.iter().map(|cell| kept_cell(cell)).collect();
    cells.extend(challenges.iter().map(|&place| Cell::Words(pupil.mark(place).word().into())));
    cells.push(Cell::from(pupil.solved().count()));
    cells
}

/// A kept column with one of our `own_names` is renamed, since JSON would lose one of the two.
fn kept_column(heading: &str, own_names: &[&str]) -> Column {
    let name = without_controls(heading);
    if own_names.contains(&name.as_ref()) {
        Column::named(format!("{name} (kept)"))
    } else {
        Column::named(name)
    }
}

fn kept_cell(text: &str) -> Cell<'_> {
    Cell::text(without_controls(text))
}

/// A name keeps its line breaks and tabs, but nothing that a terminal would obey.
fn without_controls(text: &str) -> Cow<'_, str> {
    if text.bytes().all(|byte| (b' '..=b'~').contains(&byte)) {
        return text.into();
    }
    let shown = |character| match character {
        '\n' | '\u{2028}' => '\n',
        '\t' => '\t',
        _ => visible(character),
    };
    text.chars().map(shown).collect()
}
