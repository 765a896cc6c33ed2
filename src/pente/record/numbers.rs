//! The move numbers of a game. They count its turns, or else every stone has its own.

use super::Span;

struct Number {
    value: usize,
    /// The stones in front of it.
    stones: usize,
    span: Span,
}

#[derive(Default)]
pub struct Numbers(Vec<Number>);

impl Numbers {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    /// In front of the first move, any number but 1 is that of the game in a list.
    pub fn add(&mut self, value: usize, stones: usize, span: Span) {
        if stones == 0 {
            self.clear();
        }
        if stones > 0 || value == 1 {
            self.0.push(Number { value, stones, span });
        }
    }

    /// The last number, if so many `stones` are in front of it.
    pub fn at(&self, stones: usize) -> Option<usize> {
        self.0.last().filter(|it| it.stones == stones).map(|it| it.value)
    }

    /// Whether a number after so many `stones` belongs to this game, and not to the next in a list.
    pub fn go_on_with(&self, value: usize, stones: usize) -> bool {
        value > 1 && (self.0.len() > 1 || !self.is_empty() && value == 2 && stones <= 2)
    }

    /// The first number that does not fit, in a game of so many `stones`, and the stones before it.
    pub fn first_misfit(&self, stones: usize) -> Option<(usize, Span)> {
        let numbers = &self.0[..self.0.partition_point(|it| it.stones <= stones)];
        let by_turns = numbers.iter().position(|it| it.value != it.stones / 2 + 1)?;
        let by_stones = numbers.iter().enumerate().position(|(at, it)| {
            let end = numbers.get(at + 1).map_or(stones, |next| next.stones);
            it.value != at + 1 || it.stones != at || end > at + 1
        })?;
        let misfit = &numbers[by_turns.max(by_stones)];
        Some((misfit.stones, misfit.span.clone()))
    }
}
