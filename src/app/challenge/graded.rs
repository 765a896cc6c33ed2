//! A challenge with its level, figures and solution, and a set of them as a table.

use num_bigint::BigUint;

use super::classes::Roles;
use super::set::Challenge;
use crate::board::Board;
use crate::io::table::{Cell, Table};
use crate::limits::Watch;
use crate::rules::{Move, Options, Puzzle};
use crate::search::{Odds, OddsTable};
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
    /// `None` if finding them was stopped.
    pub odds: Option<Odds>,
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
        let level = Level::of(&odds.chance).map_or("", Level::word).to_owned();
        Self::new(Challenge { name: number.to_string(), level, puzzle }, Some(odds))
    }

    fn new(challenge: Challenge, odds: Option<Odds>) -> Self {
        let mut solution = Vec::new();
        while let Hint::Play(next) = hint(&challenge.puzzle, &solution) {
            solution.push(next);
        }
        Self { challenge, odds, solution }
    }
}

/// A set that was read, with its figures found afresh, as far as the `watch` allows. It counts each
/// as a set.
pub fn grade(board: &Board, set: Vec<Challenge>, watch: &Watch) -> Vec<Graded> {
    let mut table = OddsTable::new(board.jumps(), watch);
    let graded = |challenge: Challenge| {
        let puzzle = &challenge.puzzle;
        let odds =
            table.of(puzzle.free_points(), puzzle.leave(), puzzle.options().start).ok().flatten();
        watch.add_sets(usize::from(odds.is_some()));
        Graded::new(challenge, odds)
    };
    set.into_iter().map(graded).collect()
}

pub fn table(set: &[Graded]) -> Table {
    let columns =
        "challenge,level,placed,leave,start,counters,solutions,random_wins,random_out_of,solution";
    let row = |Graded { challenge, odds, solution }: &Graded| {
        let (board, options) = (challenge.puzzle.board(), challenge.puzzle.options());
        let points = |points: &[_]| match points {
            [] => Cell::Empty,
            _ => Cell::text(board.list(points.iter().copied())),
        };
        let figure =
            |of: fn(&Odds) -> &BigUint| odds.as_ref().map(of).map_or(Cell::Empty, Cell::exact);
        let number =
            challenge.name.parse().ok().filter(|it: &u32| it.to_string() == challenge.name);
        vec![
            number.map_or_else(|| Cell::text(challenge.name.clone()), |it| Cell::Number(it.into())),
            Cell::text(challenge.level.clone()),
            points(&options.placed),
            points(&options.leave),
            points(options.start.as_slice()),
            challenge.puzzle.counters().into(),
            figure(|it| &it.solutions),
            figure(|it| it.chance.cases()),
            figure(|it| it.chance.out_of()),
            Cell::text(board.moves_text(solution)),
        ]
    };
    Table::new(columns.split(','), set.iter().map(row))
}
