//! A small text diagram of the part of the board that is in play at one move.

use std::ops::RangeInclusive;

use super::symbol;
use crate::notation::Notation;
use crate::rules::{Board, Point, PointSet, SIZE, Side};
use pentalpha::text::plural;

/// A stone is in play if it is no further than this from another point in play.
const REACH: i32 = 2;
const PLAYED: char = '?';
const BETTER: char = '!';

pub struct Excerpt<'a> {
    /// The board before the move.
    pub board: &'a Board,
    /// The diagram shows these points and the groups of stones around them.
    pub in_play: Vec<Point>,
    pub played: Point,
    pub better: Option<Point>,
    pub notation: Notation,
}

impl Excerpt<'_> {
    /// The lines of the diagram, with a key to the right of it.
    pub fn lines(&self) -> Vec<String> {
        let points = self.with_nearby_stones();
        let columns = span(points.iter().map(|point| point.column()));
        let rows = span(points.iter().map(|point| point.row()));
        let width = if self.notation == Notation::Centre { 3 } else { 2 };
        let heading = columns.clone().map(|column| format!("{:>width$}", self.column_name(column)));
        let mut lines = vec![format!("   {}", heading.collect::<String>())];
        for row in rows.clone().rev() {
            let points = columns.clone().filter_map(|column| Point::new(column, row));
            let cells: String =
                points.map(|point| format!("{:>width$}", self.mark(point))).collect();
            lines.push(format!("{:>2} {cells}", self.row_name(row)));
        }
        let shows_played =
            columns.contains(&self.played.column()) && rows.contains(&self.played.row());
        let blank = " ".repeat(lines[0].len());
        for (place, entry) in self.key(shows_played).into_iter().enumerate() {
            if lines.len() == place + 1 {
                lines.push(blank.clone());
            }
            lines[place + 1] += &format!("    {entry}");
        }
        lines
    }

    fn with_nearby_stones(&self) -> Vec<Point> {
        let mut points = self.in_play.clone();
        let mut others = PointSet::ALL - self.board.vacant();
        let mut next = 0;
        while let Some(&point) = points.get(next) {
            for stone in others.iter() {
                let across = (stone.column() - point.column()).abs();
                let along = (stone.row() - point.row()).abs();
                if across.max(along) <= REACH {
                    others.remove(stone);
                    points.push(stone);
                }
            }
            next += 1;
        }
        points
    }

    fn mark(&self, point: Point) -> char {
        if point == self.played {
            PLAYED
        } else if Some(point) == self.better {
            BETTER
        } else {
            symbol(point, self.board.stone(point))
        }
    }

    fn key(&self, shows_played: bool) -> Vec<String> {
        let mut key = Vec::new();
        for side in Side::BOTH {
            let pairs = plural(self.board.pairs(side).into(), "pair");
            key.push(format!("{} {side} has taken {pairs}", symbol(Point::CENTRE, Some(side))));
        }
        if shows_played {
            key.push(format!("{PLAYED} the move played"));
        }
        if self.better.is_some() {
            key.push(format!("{BETTER} the better move"));
        }
        key
    }

    fn column_name(&self, column: i32) -> String {
        match (self.notation, Point::new(column, SIZE / 2)) {
            (Notation::Centre, Some(level_with_centre)) => self.notation.name(level_with_centre),
            _ => Point::column_letter(column).into(),
        }
    }

    fn row_name(&self, row: i32) -> String {
        match (self.notation, Point::new(SIZE / 2, row)) {
            (Notation::Centre, Some(above_or_below_centre)) => {
                self.notation.name(above_or_below_centre)
            }
            _ => (row + 1).to_string(),
        }
    }
}

/// The columns or rows that hold these, and one more on each side where the board has one.
fn span(places: impl Iterator<Item = i32> + Clone) -> RangeInclusive<i32> {
    let first = places.clone().min().unwrap_or(0);
    let last = places.max().unwrap_or(SIZE);
    (first - 1).max(0)..=(last + 1).min(SIZE - 1)
}
