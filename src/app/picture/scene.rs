//! What a picture is to show, and what it says of it.

use super::arrows::{Arrow, Kind};
use super::figure::Figure;
use super::layout::Layout;
use super::rules::{Naming, conditions};
use crate::explain::Ruling;
use crate::explain::words::{self, counters};
use crate::notation::Sequence;
use crate::rules::{Breach, Move, Puzzle, Step};
use crate::text::plural;

pub struct Scene<'a> {
    pub puzzle: &'a Puzzle,
    pub title: String,
    /// Legal moves, from the first.
    pub moves: Vec<Move>,
    /// What came after them.
    pub illegal: Option<Illegal>,
    pub has_names: bool,
    /// The jump graph stands beside the board.
    pub has_jumps: bool,
}

pub struct Illegal {
    /// `None` if it could not be read as a move or a landing.
    breach: Option<Breach>,
    reason: String,
}

impl<'a> Scene<'a> {
    /// The board after the legal `moves`.
    pub fn new(puzzle: &'a Puzzle, title: impl Into<String>, moves: &[Move]) -> Self {
        let (title, moves) = (title.into(), moves.to_vec());
        Self { puzzle, title, moves, illegal: None, has_names: true, has_jumps: false }
    }

    /// The board after an illegal attempt, up to and with its first illegal move.
    pub fn of_illegal(puzzle: &'a Puzzle, title: &str, attempt: &Sequence) -> Self {
        let ruling = Ruling::new(puzzle, attempt);
        let breach = puzzle.judge(attempt.steps.iter().copied()).breach;
        let illegal = Some(Illegal { breach, reason: ruling.illegality() });
        Self { illegal, ..Self::new(puzzle, title, ruling.played()) }
    }

    /// Whether it shows more than the puzzle as it is set.
    pub fn has_play(&self) -> bool {
        self.illegal.is_some() || self.moves.len() > self.puzzle.options().after.len()
    }

    /// The board's, and then any of the jump graph.
    pub(super) fn layouts(&self) -> Vec<Layout> {
        let board = self.puzzle.board();
        let jumps = self.has_jumps.then(|| Layout::of_jumps(board));
        [Layout::of(board)].into_iter().chain(jumps).collect()
    }

    pub(super) fn naming(&self) -> Naming {
        if self.has_names { Naming::Both } else { Naming::Looks }
    }

    /// The figure after the first so many `moves`.
    pub(super) fn figure<'f>(&'f self, moves: usize, arrows: &'f [Arrow]) -> Figure<'f> {
        let (fatal, moves) = (self.fatal().filter(|&it| it <= moves), &self.moves[..moves]);
        let (puzzle, has_names) = (self.puzzle, self.has_names);
        Figure { puzzle, moves, arrows, fatal, has_names, has_shaded_groups: false }
    }

    fn fatal(&self) -> Option<usize> {
        // Where there never was a win, no move threw it away.
        let had_a_win = self.puzzle.without_after().is_solvable();
        self.puzzle.check(&self.moves).fatal.filter(|&it| had_a_win && it <= self.moves.len())
    }

    /// One for each move, and for the illegal one if it names points.
    pub(super) fn arrows(&self) -> Vec<Arrow> {
        let fatal = self.fatal();
        let legal = (1..).zip(&self.moves).map(|(number, &played)| {
            let kind = if fatal == Some(number) { Kind::Fatal } else { Kind::Plain };
            Arrow { played, number: Some(number), kind }
        });
        let illegal = self.illegal.iter().filter_map(|it| it.breach).map(|breach| {
            let played = match breach.step {
                Step::Move(played) => played,
                Step::Landing(to) => Move { from: to, to },
            };
            Arrow { played, number: Some(breach.number), kind: Kind::Illegal }
        });
        legal.chain(illegal).collect()
    }

    /// What the moves amount to, as a sentence or two.
    pub(super) fn outcome(&self) -> String {
        let (puzzle, moves, free) = (self.puzzle, &self.moves, self.puzzle.without_after());
        let standing = match self.fatal() {
            _ if moves.len() == puzzle.length() && free.is_solvable() => {
                format!("Solved, with {}.", counters(puzzle.counters()))
            }
            _ if !free.is_solvable() && !self.has_names => "No solution.".into(),
            _ if !free.is_solvable() => format!("No solution: {}.", words::why_no_solution(&free)),
            Some(fatal) if !self.has_names => format!("Lost: move {fatal} is fatal."),
            Some(fatal) => format!("Lost: {}.", words::fatal_move(puzzle, moves, fatal)),
            None if puzzle.opening().after(moves).played > 0 => {
                format!("{}; it can still be won.", words::placed(puzzle, moves))
            }
            None => format!("Place {}.", counters(puzzle.counters())),
        };
        let fault = match &self.illegal {
            None => return standing,
            Some(Illegal { breach: Some(breach), .. }) if !self.has_names => {
                format!("move {}: {}", breach.number, breach.rule)
            }
            Some(illegal) => illegal.reason.clone(),
        };
        // That a win was left matters little beside the fault; that none was, does.
        let is_lost = !puzzle.can_win(puzzle.opening().after(moves));
        if is_lost { format!("{standing} Illegal {fault}.") } else { format!("Illegal {fault}.") }
    }

    /// What the marks mean.
    pub(super) fn legend(&self) -> Vec<String> {
        let (puzzle, arrows) = (self.puzzle, self.arrows());
        let has = |kind| arrows.iter().any(|arrow| arrow.kind == kind);
        let marks = [
            (!arrows.is_empty(), "Each arrow runs from start to landing."),
            (puzzle.opening().after(&self.moves).played > 0, "A dark point holds a counter."),
            (has(Kind::Fatal), "The fatal move has the dashed arrow."),
            (has(Kind::Illegal), "The illegal move is crossed out, and the picture ends there."),
        ];
        let marks: Vec<_> = marks.iter().filter(|it| it.0).map(|it| it.1).collect();
        let mut lines = Vec::from_iter((!marks.is_empty()).then(|| marks.join(" ")));
        lines.extend(conditions(puzzle, self.naming(), self.moves.is_empty()));
        lines.extend(self.has_jumps.then(|| self.about_jumps()));
        lines
    }

    pub(super) fn about_jumps(&self) -> String {
        let (puzzle, board) = (self.puzzle, self.puzzle.board());
        let unfolded = "On the right the board is unfolded, so that each jump is one link";
        if let Some(fatal) = self.fatal() {
            let empty = puzzle.opening().after(&self.moves[..fatal]).empty;
            let groups = plural(puzzle.jumps().groups(empty).count(), "tinted group");
            let names = self.has_names.then(|| format!(", {}", words::groups(board, empty)));
            return format!(
                "{unfolded}. Move {fatal} cut the empty points into {groups}{}, and no counter can \
                 cross from one to another.",
                names.unwrap_or_default()
            );
        }
        let is_ring = board.points().all(|point| board.jumps().neighbours(point).len() == 2)
            && board.jumps().groups(board.all()).count() == 1;
        let is_open = puzzle.opening().empty == board.all() && puzzle.leave().is_empty();
        match is_ring && is_open {
            true => format!("{unfolded}. They form one ring: land where the last counter started."),
            false => {
                format!("{unfolded}. Try not to cut the empty points apart.")
            }
        }
    }
}
