//! Which columns of a move file hold the moves.

use crate::board::Board;
use crate::io::diagnostic::Diagnostic;
use crate::io::rows::{Header, Row};
use crate::notation::{Likeness, likeness};

/// Names that make a row the header, though the moves may be in another column.
const OTHER_NAMES: [&str; 6] = ["answer", "move", "landing", "sequence", "solution", "name"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Columns {
    /// `move_1`, `move_2` and so on, in that order.
    Moves(Vec<usize>),
    Landings(Vec<usize>),
    FromTo([usize; 2]),
    /// One column with moves as free text.
    Text(usize),
    /// A column of free text for each of some challenges.
    Challenges(Vec<usize>),
    /// What `solve` prints as text: a number, and then the moves.
    Listing,
    /// With no header, the whole row is free text.
    Row,
}

/// Whether a row with these names is the header of a move file.
pub fn is_header(keys: &[String]) -> bool {
    let has = |name: &str| keys.iter().any(|key| key == name);
    let is_numbered = |key: &String| ["move", "landing"].iter().any(|it| number(key, it).is_some());
    keys.iter().any(is_numbered)
        || is_listing_as_text(keys)
        || has("from") && has("to")
        || OTHER_NAMES.iter().chain(&["moves", "landings"]).any(|name| has(name))
}

fn is_listing_as_text(keys: &[String]) -> bool {
    matches!(keys, [all] if all.starts_with("solutionmove") || all.starts_with("solutionlanding"))
}

impl Columns {
    /// The columns that have one of the usual names. Numbered ones may start at `moves_before + 1`.
    pub fn named(header: &Header, moves_before: usize) -> Result<Option<Self>, Diagnostic> {
        let series = |stem| in_turn(header, stem, moves_before);
        Ok(if is_listing_as_text(&header.keys) {
            Some(Self::Listing)
        } else if let Some(columns) = series("move")? {
            Some(Self::Moves(columns))
        } else if let Some(columns) = series("landing")? {
            Some(Self::Landings(columns))
        } else if let (Some(from), Some(to)) = (header.find("from")?, header.find("to")?) {
            Some(Self::FromTo([from, to]))
        } else {
            header.find("moves")?.or(header.find("landings")?).map(Self::Text)
        })
    }

    /// The only column that holds moves or is called `answer`.
    pub fn only(header: &Header, holding: &[usize]) -> Result<usize, Diagnostic> {
        let mut found = Vec::from_iter(holding.iter().copied().chain(header.find("answer")?));
        found.sort_unstable();
        found.dedup();
        let mut names = OTHER_NAMES.iter().filter(|&&it| it != "name");
        let known = names.find_map(|name| header.find(name).transpose());
        match (&found[..], known) {
            (&[only], _) => Ok(only),
            ([], Some(known)) => known,
            ([], None) => Err(header.fault(0, &format!(
                "none of the columns {} holds moves; name one with --column, or give the --labels that they use",
                header.list(0..header.keys.len())
            ))),
            ([_, second, ..], _) => Err(header.fault(*second, &format!(
                "the columns {} may each hold the moves; choose one with --column, or head them `Move 1`, `Move 2` and so on",
                header.list(found.iter().copied())
            ))),
        }
    }

    pub fn all(&self) -> &[usize] {
        match self {
            Self::Moves(columns) | Self::Landings(columns) | Self::Challenges(columns) => columns,
            Self::FromTo(columns) => columns,
            Self::Text(column) => std::slice::from_ref(column),
            Self::Listing | Self::Row => &[0],
        }
    }
}

/// For each column, its cell that is most like moves.
pub fn likenesses(board: &Board, header: &Header, sample: &[&Row]) -> Vec<Likeness> {
    // A sheet does not store the empty cells that end its header.
    let widths = sample.iter().filter(|row| !row.is_delimited).map(|row| row.cells.len());
    let width = widths.fold(header.keys.len(), usize::max);
    let mut best = vec![Likeness::None; width];
    for row in sample {
        for (column, best) in best.iter_mut().enumerate().take(row.cells.len()) {
            if *best != Likeness::Moves {
                *best = likeness(board, row.cell(column)).max(*best);
            }
        }
    }
    best
}

/// The 2 of `move_2` or `2nd move`.
fn number(key: &str, stem: &str) -> Option<usize> {
    let ordinal = || {
        let word = key.strip_suffix(stem)?;
        ["st", "nd", "rd", "th"].iter().find_map(|ending| word.strip_suffix(ending))
    };
    key.strip_prefix(stem).or_else(ordinal)?.parse().ok()
}

/// The numbered columns in the order of their numbers, none of which may be missing.
fn in_turn(header: &Header, stem: &str, before: usize) -> Result<Option<Vec<usize>>, Diagnostic> {
    let numbered =
        header.keys.iter().zip(0..).filter_map(|(key, at)| Some((number(key, stem)?, at)));
    let mut found: Vec<(usize, usize)> = numbered.collect();
    found.sort_unstable();
    let Some(&(lowest, _)) = found.first() else { return Ok(None) };
    let first = if lowest == before + 1 { lowest } else { 1 };
    let column = |(due, (number, column)): (usize, (usize, usize))| {
        let fault = match number {
            _ if number == due => return Ok(column),
            _ if (first..due).contains(&number) => {
                format!("two columns are called `{stem}_{number}`; keep one")
            }
            _ => format!("the header has `{stem}_{number}` where `{stem}_{due}` is due"),
        };
        Err(header.fault(column, &fault))
    };
    (first..).zip(found).map(column).collect::<Result<_, _>>().map(Some)
}
