//! Reading one sequence of moves, however it is spelt.

mod sequence;

use std::ops::Range;

pub use sequence::{Fault, Sequence};

use super::dates::date_around;
use super::tokens::{Item, items, join_pairs};
use crate::board::names::{NAME_LIMIT, is_number};
use crate::board::{Board, Point};
use crate::rules::{Move, Rule, Step};
use crate::text::{looks_like_date, quoted};

/// Reads a line of moves, or of bare points as landings.
pub fn parse_sequence(board: &Board, text: &str) -> Sequence {
    let reader = Reader { board, text };
    let items = reader.items(2);
    let is_numeral = |item: &Item| item.bare().is_some_and(is_number);
    let names_a_point = |item: &Item| item.words.iter().any(|word| board.point(word).is_some());
    // A leading number that is written unlike the rest numbers the row.
    let is_numbered =
        items.len() > 1 && is_numeral(&items[0]) && !items[1..].iter().all(is_numeral);
    let is_move = |item: &Item| match item.bare() {
        Some(word) => board.point(word).is_none() && !reader.splits(word).is_empty(),
        None => item.words.len() > 1,
    };
    let are_moves = items[usize::from(is_numbered)..].iter().any(is_move);
    // A title may mention a move, but neither opens with one nor is mostly moves.
    let has_move = items.get(usize::from(is_numbered)).is_some_and(|it| reader.reads_as_move(it))
        || 2 * items.iter().filter(|item| reader.reads_as_move(item)).count() > items.len();
    let mut sequence = Sequence { has_move, ..Sequence::default() };
    for (index, item) in items.iter().enumerate() {
        let is_row_number = index == 0 && is_numbered && (are_moves || !names_a_point(item));
        let is_move_number = are_moves
            && item.bare().is_some_and(|word| word.parse() == Ok(sequence.given + 1))
            && items.get(index + 1).is_some_and(|next| !is_numeral(next));
        if sequence.fault.is_some() && !is_move_number {
            sequence.given += 1;
        } else if !is_row_number && !is_move_number {
            sequence.push(match are_moves {
                true => reader.whole_move(item).map(Step::Move),
                false => reader.lone_point(item).map(Step::Landing),
            });
        }
    }
    sequence
}

/// How surely a text is meant as moves, and is no name or remark.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Likeness {
    None,
    /// Several points, or moves with no dash, and nothing else. One would do for `Ed`.
    Points,
    /// It is mostly moves with a dash or the like.
    Moves,
}

pub fn likeness(board: &Board, text: &str) -> Likeness {
    let reader = Reader { board, text };
    let mut items = reader.items(2);
    items.retain(|item| !item.bare().is_some_and(is_number));
    let moves = || items.iter().filter(|item| reader.reads_as_move(item));
    let names_points = |item: &Item| {
        item.bare().is_some() || item.words.iter().all(|word| board.point(word).is_some())
    };
    if 2 * moves().count() > items.len() && moves().any(names_points) {
        return Likeness::Moves;
    }
    match parse_sequence(board, text) {
        Sequence { fault: None, given: 2.., .. } => Likeness::Points,
        _ => Likeness::None,
    }
}

/// Reads a command's arguments: one sequence, unless each holds two or more moves.
pub fn parse_arguments(board: &Board, arguments: &[String]) -> Vec<Sequence> {
    let each: Vec<_> = arguments.iter().map(|it| parse_sequence(board, it)).collect();
    match each.iter().all(|sequence| sequence.given > 1) {
        true => each,
        false => vec![parse_sequence(board, &arguments.join(" "))],
    }
}

/// Reads the one move in a cell of a table.
pub fn parse_move(board: &Board, text: &str) -> Result<Move, Fault> {
    let reader = Reader { board, text };
    match &reader.items(1)[..] {
        [item] => reader.whole_move(item),
        _ => Err(reader.unreadable(0..text.len(), "one move")),
    }
}

/// Reads the one point in a cell of a table.
pub fn parse_point(board: &Board, text: &str) -> Result<Point, Fault> {
    // Some tools write the whole number 6 as 6.0.
    let text = text.strip_suffix(".0").filter(|it| is_number(it)).unwrap_or(text);
    let reader = Reader { board, text };
    match &reader.items(1)[..] {
        [item] if !looks_like_date(text) || item.span.len() == text.len() => {
            reader.lone_point(item)
        }
        _ => Err(reader.unreadable(0..text.len(), "one point")),
    }
}

struct Reader<'a> {
    board: &'a Board,
    text: &'a str,
}

impl Reader<'_> {
    /// Pairs of points are moves if there are `least_pairs` of them; one alone may be two landings.
    fn items(&self, least_pairs: usize) -> Vec<Item<'_>> {
        let is_point = |word: &str| self.board.point(word).is_some();
        let mut items = items(self.text, &is_point);
        join_pairs(&mut items, least_pairs, &is_point);
        items
    }

    /// Whether it was meant as a move, though it may name a point that there is not.
    fn reads_as_move(&self, item: &Item) -> bool {
        let points = item.words.iter().filter(|word| self.board.point(word).is_some()).count();
        item.words.len() > 1 && 2 * points >= item.words.len()
            || item.bare().is_some_and(|word| word.contains("to") && !self.splits(word).is_empty())
    }

    fn lone_point(&self, item: &Item) -> Result<Point, Fault> {
        item.bare().map_or_else(
            || Err(self.unreadable(item.span.clone(), "a move")),
            |word| self.point(word),
        )
    }

    /// The point that a `word` of the text names.
    fn point(&self, word: &str) -> Result<Point, Fault> {
        self.board.point(word).ok_or_else(|| {
            let start = word.as_ptr().addr() - self.text.as_ptr().addr();
            self.fault(
                start..start + word.len(),
                format!("{} {}", Rule::UnknownPoint, quoted(word)),
            )
        })
    }

    fn whole_move(&self, item: &Item) -> Result<Move, Fault> {
        let (span, shown) = (item.span.clone(), || quoted(&self.text[item.span.clone()]));
        if item.is_malformed {
            return Err(self.unreadable(span, "a move"));
        }
        if let Some(word) = item.bare() {
            return match self.splits(word)[..] {
                [only] => Ok(only),
                [] => self.point(word).and_then(|_| {
                    Err(self.fault(
                        span,
                        format!("{} is a lone point where a move is expected", shown()),
                    ))
                }),
                [first, second, ..] => {
                    let (first, second) =
                        (self.board.move_text(first), self.board.move_text(second));
                    Err(self.fault(
                        span,
                        format!("{} is ambiguous: write {first} or {second}", shown()),
                    ))
                }
            };
        }
        let path = item.words.iter().map(|word| self.point(word)).collect::<Result<Vec<_>, _>>()?;
        match path[..] {
            [from, to] => Ok(Move { from, to }),
            [from, .., to] if self.board.is_straight(&path) => Ok(Move { from, to }),
            _ => Err(self.fault(
                span,
                format!("{}: {} is no straight run of points", Rule::NotOnOneLine, shown()),
            )),
        }
    }

    /// Every way to read a word as two points: `5to10`, or failing that `AG`.
    fn splits(&self, word: &str) -> Vec<Move> {
        let across = |link: &str| -> Vec<Move> {
            let cuts =
                word.char_indices().skip(1).take(NAME_LIMIT).map(|(at, _)| word.split_at(at));
            cuts.filter_map(|(from, rest)| {
                rest.get(..link.len()).filter(|it| it.eq_ignore_ascii_case(link))?;
                Some(Move {
                    from: self.board.point(from)?,
                    to: self.board.point(&rest[link.len()..])?,
                })
            })
            .collect()
        };
        Some(across("to")).filter(|moves| !moves.is_empty()).unwrap_or_else(|| across(""))
    }

    fn unreadable(&self, span: Range<usize>, wanted: &str) -> Fault {
        let message = format!("cannot read {} as {wanted}", quoted(&self.text[span.clone()]));
        self.fault(span, message)
    }

    /// A fault with this message, unless the real cause is that a spreadsheet made a date.
    fn fault(&self, span: Range<usize>, message: String) -> Fault {
        let Some(date) = date_around(self.board, self.text, &span) else {
            return Fault::new(span, message);
        };
        let message = format!(
            "{} is a date: a spreadsheet has probably turned a move into it; \
             write moves like 5to10, or format the cells as text",
            quoted(self.text[date.clone()].trim()),
        );
        Fault::new(date, message)
    }
}
