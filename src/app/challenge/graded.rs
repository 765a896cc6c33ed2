//! A challenge with its level, figures and solution, and a set of them as a table.

use super::classes::Roles;
use super::set::Challenge;
use crate::io::table::{Cell, Table};
use crate::rules::{Move, Options, Puzzle};
use crate::search::Odds;
use crate::stats::{Chance, Hint, hint};

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Level {
    /// Random play wins from 1 time in 10 to 1 in 2
    Easy,
    /// From 1 in 200, and less than 1 in 10
    Medium,
    /// Less than 1 in 200
    Hard,
}

impl Level {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    /// `None` for a puzzle too easy to be a challenge.
    pub fn of(chance: &Chance) -> Option<Self> {
        let against_one_in = |cases: u8| (chance.cases() * cases).cmp(chance.out_of());
        match [2, 10, 200].map(against_one_in) {
            [half, ..] if half.is_gt() => None,
            [_, tenth, _] if tenth.is_ge() => Some(Self::Easy),
            [.., least] if least.is_ge() => Some(Self::Medium),
            _ => Some(Self::Hard),
        }
    }

    pub fn word(self) -> &'static str {
        ["easy", "medium", "hard"][self as usize]
    }
}

pub struct Graded {
    pub challenge: Challenge,
    pub odds: Odds,
    pub solution: Vec<Move>,
}

impl Graded {
    /// The roles must make a puzzle that can be won on the board of `whole`.
    pub fn drawn(whole: &Puzzle, number: usize, roles: Roles, odds: Odds) -> Self {
        let options = Options {
            placed: (whole.board().all() - roles.free).iter().collect(),
            leave: roles.leave.iter().collect(),
            start: roles.start.first(),
            ..Options::default()
        };
        let puzzle = whole.with_options(options).expect("each point has one role");
        let mut solution = Vec::new();
        while let Hint::Play(next) = hint(&puzzle, &solution) {
            solution.push(next);
        }
        let level = Level::of(&odds.chance).map_or("", Level::word).to_owned();
        Self { challenge: Challenge { name: number.to_string(), level, puzzle }, odds, solution }
    }
}

pub fn table(set: &[Graded]) -> Table {
    let columns =
        "challenge,level,placed,leave,start,counters,solutions,random_wins,random_out_of,solution";
    let row = |(number, Graded { challenge, odds, solution }): (usize, &Graded)| {
        let (board, options) = (challenge.puzzle.board(), challenge.puzzle.options());
        let points = |points: &[_]| match points {
            [] => Cell::Empty,
            _ => Cell::text(board.list(points.iter().copied())),
        };
        vec![
            number.into(),
            Cell::text(challenge.level.clone()),
            points(&options.placed),
            points(&options.leave),
            points(options.start.as_slice()),
            challenge.puzzle.counters().into(),
            Cell::exact(&odds.solutions),
            Cell::exact(odds.chance.cases()),
            Cell::exact(odds.chance.out_of()),
            Cell::text(board.moves_text(solution)),
        ]
    };
    Table::new(columns.split(','), (1..).zip(set).map(row))
}
