//! Moves as they were typed, and what could not be read.

use std::ops::Range;

use crate::board::{MOST_POINTS, Point};
use crate::rules::{Move, Step};
use crate::text::quoted;

impl Step {
    /// Where its counter lands.
    pub fn to(self) -> Point {
        let (Self::Move(Move { to, .. }) | Self::Landing(to)) = self;
        to
    }
}

/// Something that stands where a move should, and is none.
#[derive(Clone, Debug)]
pub struct Fault {
    pub message: String,
    /// Bytes of the text that was read.
    pub span: Range<usize>,
    /// The line of the file, if there is one.
    pub line: Option<u64>,
}

impl Fault {
    pub fn new(span: Range<usize>, message: String) -> Self {
        Self { message, span, line: None }
    }
}

/// What was typed, not yet held to the rules.
#[derive(Clone, Debug, Default)]
pub struct Sequence {
    /// The steps before any fault. No game has 65 moves, so no more than that are kept.
    pub steps: Vec<Step>,
    /// How many were given, whether they could be read or not.
    pub given: usize,
    /// The first that could not be read.
    pub fault: Option<Fault>,
    /// It was clearly meant as moves, so the text is no title.
    pub has_move: bool,
}

impl Sequence {
    /// A row that has text, and yet nothing where the moves should be.
    pub fn without_moves(row: &str) -> Self {
        Self::unreadable(Fault::new(0..row.len(), format!("{} holds no moves", quoted(row))), 1)
    }

    /// So many moves, of which none can be judged.
    pub fn unreadable(fault: Fault, given: usize) -> Self {
        Self { given, fault: Some(fault), ..Self::default() }
    }

    /// The whole attempt, when this sequence may repeat the moves already `played` or go on from
    /// them. It repeats them if its first landing is theirs, since that point is now covered.
    pub fn following(&self, mut played: Self) -> Self {
        let first_landing = |sequence: &Self| sequence.steps.first().map(|step| step.to());
        if first_landing(self) == first_landing(&played) {
            return self.clone();
        }
        played.append(self);
        played
    }

    #[inline]
    pub fn push(&mut self, step: Result<Step, Fault>) {
        self.given += 1;
        match step {
            _ if self.fault.is_some() => {}
            Ok(step) if self.steps.len() <= MOST_POINTS => self.steps.push(step),
            Ok(_) => {}
            Err(fault) => self.fault = Some(fault),
        }
    }

    /// As [`Self::push`]. After a fault the step is only counted, which spares the work of reading it.
    #[inline]
    pub fn push_with(&mut self, read: impl FnOnce() -> Result<Step, Fault>) {
        if self.fault.is_some() {
            self.given += 1;
        } else {
            self.push(read());
        }
    }

    pub fn append(&mut self, other: &Self) {
        let given = self.given + other.given;
        for &step in &other.steps {
            self.push(Ok(step));
        }
        if let Some(fault) = &other.fault {
            self.push(Err(fault.clone()));
        }
        self.given = given;
    }

    pub fn of(moves: &[Move]) -> Self {
        let steps = moves.iter().copied().map(Step::Move).collect();
        Self { steps, given: moves.len(), ..Self::default() }
    }

    pub fn clear(&mut self) {
        self.steps.clear();
        self.given = 0;
        self.fault = None;
        self.has_move = false;
    }

    pub fn has_landings(&self) -> bool {
        matches!(self.steps.first(), Some(Step::Landing(_)))
    }
}
