//! The move numbers of a game. They count its turns, or else every stone has its own.

use crate::record::token::Span;

pub struct Number {
    value: usize,
    /// How many stones are written in front of it.
    pub stones: usize,
    pub span: Span,
}

#[derive(Default)]
pub struct Numbers(Vec<Number>);

/// The number of the turn that the next move belongs to, after so many stones.
pub fn turn_after(stones: usize) -> usize {
    stones / 2 + 1
}

impl Numbers {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// In front of the first move, any number but 1 is that of the game in a list, and is dropped.
    pub fn add(&mut self, value: usize, stones: usize, span: Span) {
        if stones == 0 {
            self.0.clear();
        }
        if stones > 0 || value == 1 {
            self.0.push(Number { value, stones, span });
        }
    }

    /// The last number, if just so many stones are in front of it.
    pub fn last_after(&self, stones: usize) -> Option<usize> {
        self.0.last().filter(|number| number.stones == stones).map(|number| number.value)
    }

    /// Whether the game has numbers, and the move after so many stones could be given this one.
    pub fn expects(&self, value: usize, stones: usize) -> bool {
        let fits = value == turn_after(stones) || value == stones + 1;
        fits && !self.is_empty() && self.last_after(stones).is_none()
    }

    /// Whether a number after so many stones belongs to this game, and not to the next in a list.
    pub fn go_on_with(&self, value: usize, stones: usize) -> bool {
        match self.0.len() {
            0 => false,
            // A lone `1.` in front of more than one turn was the number of the game.
            1 => value == 2 && stones <= 2,
            _ => value > 1,
        }
    }

    /// The first number that does not fit, as far as the first so many stones go.
    ///
    /// Both ways of numbering are tried, and the one that holds longer is taken as meant.
    pub fn first_misfit(&self, stones: usize) -> Option<&Number> {
        let numbers = &self.0[..self.0.partition_point(|number| number.stones <= stones)];
        let by_turns = first_misfit_by_turns(numbers)?;
        let by_stones = first_misfit_by_stones(numbers, stones)?;
        Some(&numbers[by_turns.max(by_stones)])
    }
}

/// In `1. K10 L9 2. N10`, each number is that of its turn. A turn may go without one.
fn first_misfit_by_turns(numbers: &[Number]) -> Option<usize> {
    numbers.iter().position(|number| number.value != turn_after(number.stones))
}

/// In `1. K10 2. L9 3. N10`, the numbers count up, and each has at most one stone after it.
fn first_misfit_by_stones(numbers: &[Number], stones: usize) -> Option<usize> {
    for (index, number) in numbers.iter().enumerate() {
        let stones_before_next = numbers.get(index + 1).map_or(stones, |next| next.stones);
        if number.value != index + 1 || number.stones != index || stones_before_next > index + 1 {
            return Some(index);
        }
    }
    None
}
