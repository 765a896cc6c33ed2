//! Reading one sequence of moves, however it is spelt.

mod sequence;

use std::ops::Range;

pub use sequence::{Fault, Sequence};

use super::dates::date_around;
use super::tokens::{Item, items, join_pairs};
use crate::board::names::{NAME_LIMIT, is_number};
use crate::board::{Board, Point, PointSet};
use crate::rules::{Move, Rule, Step};
use crate::text::{is_joiner, looks_like_date, quoted};

/// Reads a line of moves, or of bare points.
///
/// Bare points are landings if they can be. No two counters land on one point, so points that
/// repeat are read two by two as moves, if each pair is a jump: `A G I A` is `A-G I-A`.
pub fn parse_sequence(board: &Board, text: &str) -> Sequence {
    let reader = Reader { board, text };
    let mut items = reader.items(2);
    reader.join_points_that_repeat(&mut items);
    reader.sequence(&items)
}

/// As [`parse_sequence`], for a text that is said to hold landings: bare points are always those.
pub fn parse_landings(board: &Board, text: &str) -> Sequence {
    let reader = Reader { board, text };
    reader.sequence(&reader.items(2))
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
    items.retain(|item| !item.is_number());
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
    let each: Vec<_> = arguments.iter().map(|argument| parse_sequence(board, argument)).collect();
    if each.iter().all(|sequence| sequence.given > 1) {
        each
    } else {
        vec![parse_sequence(board, &arguments.join(" "))]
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
    let text = text.strip_suffix(".0").filter(|whole| is_number(whole)).unwrap_or(text);
    let reader = Reader { board, text };
    match &reader.items(1)[..] {
        [item] if !looks_like_date(text) || item.span.len() == text.len() => {
            reader.lone_point(item)
        }
        _ => Err(reader.unreadable(0..text.len(), "one point")),
    }
}

/// Whether the first item is a number that is written unlike the rest, as that of a row is.
fn may_open_with_row_number(items: &[Item]) -> bool {
    matches!(items, [first, rest @ ..] if first.is_number() && !rest.iter().all(Item::is_number))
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

    /// Joins bare points two by two, if some point is there twice and each pair is a jump.
    fn join_points_that_repeat(&self, items: &mut Vec<Item>) {
        let point = |item: &Item| self.board.point(item.bare()?);
        let has_row_number = may_open_with_row_number(items) && point(&items[0]).is_none();
        let first = usize::from(has_row_number);
        let Some(points) = items[first..].iter().map(point).collect::<Option<Vec<Point>>>() else {
            return;
        };
        let different: PointSet = points.iter().copied().collect();
        let is_jump = |pair: &[Point]| matches!(*pair, [from, to] if self.board.jumps().neighbours(from).contains(to));
        if different.len() == points.len() || !points.chunks(2).all(is_jump) {
            return;
        }
        let mut bare = items.split_off(first).into_iter();
        while let (Some(mut start), Some(landing)) = (bare.next(), bare.next()) {
            start.join(landing);
            items.push(start);
        }
    }

    /// If any item is written as a move, all are read as moves. Otherwise all are landings.
    fn sequence(&self, items: &[Item]) -> Sequence {
        let is_numbered = may_open_with_row_number(items);
        let after_number = &items[usize::from(is_numbered)..];
        let are_moves = after_number.iter().any(|item| self.is_written_as_move(item));
        // A title may mention a move, but neither opens with one nor is mostly moves.
        let has_move = after_number.first().is_some_and(|first| self.reads_as_move(first))
            || 2 * items.iter().filter(|item| self.reads_as_move(item)).count() > items.len();

        let mut sequence = Sequence { has_move, ..Sequence::default() };
        if are_moves {
            self.add_moves(after_number, &mut sequence);
        } else {
            // Among landings, a number that names a point is that point.
            let has_row_number = is_numbered && self.board.point(items[0].words[0]).is_none();
            for item in &items[usize::from(has_row_number)..] {
                sequence.push_with(|| self.lone_point(item).map(Step::Landing));
            }
        }
        sequence
    }

    /// A bare number is passed over if it is the number of the move that follows it.
    fn add_moves(&self, items: &[Item], sequence: &mut Sequence) {
        for (index, item) in items.iter().enumerate() {
            let is_move_number =
                item.bare().is_some_and(|word| word.parse() == Ok(sequence.given + 1))
                    && items.get(index + 1).is_some_and(|next| !next.is_number());
            if !is_move_number {
                sequence.push_with(|| self.whole_move(item).map(Step::Move));
            }
        }
    }

    /// Whether it is several words with links, or one word that can only be two points.
    fn is_written_as_move(&self, item: &Item) -> bool {
        match item.bare() {
            Some(word) => self.board.point(word).is_none() && !self.splits(word).is_empty(),
            None => item.words.len() > 1,
        }
    }

    /// Whether it was meant as a move, though it may name a point that there is not.
    fn reads_as_move(&self, item: &Item) -> bool {
        let points = item.words.iter().filter(|word| self.board.point(word).is_some()).count();
        item.words.len() > 1 && 2 * points >= item.words.len()
            || item.bare().is_some_and(|word| word.contains("to") && !self.splits(word).is_empty())
    }

    fn lone_point(&self, item: &Item) -> Result<Point, Fault> {
        match item.bare() {
            Some(word) => self.point(word),
            None => Err(self.unreadable(item.span.clone(), "a move")),
        }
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
        let span = item.span.clone();
        if item.is_malformed {
            return Err(self.unreadable(span, "a move"));
        }
        if let Some(word) = item.bare() {
            return self.move_in_word(word, span);
        }
        let path = item.words.iter().map(|word| self.point(word)).collect::<Result<Vec<_>, _>>()?;
        match path[..] {
            [from, to] => Ok(Move { from, to }),
            [from, .., to] if self.board.is_straight(&path) => Ok(Move { from, to }),
            _ => {
                let shown = quoted(&self.text[span.clone()]);
                let message =
                    format!("{}: {shown} is no straight run of points", Rule::NotOnOneLine);
                // Every word names a point, so this is no date, though `6-8-1` looks like one.
                Err(Fault::new(span, message))
            }
        }
    }

    /// The move that one word stands for, as `AG` and `5to10` do.
    fn move_in_word(&self, word: &str, span: Range<usize>) -> Result<Move, Fault> {
        let message = match self.splits(word)[..] {
            [only] => return Ok(only),
            [] => {
                // A word that is not even a point is reported as an unknown one.
                self.point(word)?;
                format!("{} is a lone point where a move is expected", quoted(word))
            }
            [first, second, ..] => {
                let [first, second] = [first, second].map(|reading| self.board.move_text(reading));
                format!("{} is ambiguous: write {first} or {second}", quoted(word))
            }
        };
        Err(self.fault(span, message))
    }

    /// Every way to read a word as two points: `5to10`, or failing that `AG`.
    fn splits(&self, word: &str) -> Vec<Move> {
        let with_to = self.splits_across(word, "to");
        if with_to.is_empty() { self.splits_across(word, "") } else { with_to }
    }

    /// Every way to read a word as a point, the `link`, and another point.
    fn splits_across(&self, word: &str, link: &str) -> Vec<Move> {
        let mut moves = Vec::new();
        for (at, next) in word.char_indices().skip(1).take(NAME_LIMIT) {
            let (start, rest) = word.split_at(at);
            // Names match without their joiners, so a cut on each side of one would count twice.
            if !is_joiner(next)
                && let Some((between, landing)) = rest.split_at_checked(link.len())
                && between.eq_ignore_ascii_case(link)
                && let Some(from) = self.board.point(start)
                && let Some(to) = self.board.point(landing)
            {
                moves.push(Move { from, to });
            }
        }
        moves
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
