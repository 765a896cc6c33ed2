//! A challenge with its level, figures and solution, and a set of them as a table.

use num_bigint::BigUint;

use super::classes::Roles;
use super::cutoff::Cutoff;
use super::set::Challenge;
use crate::board::Board;
use crate::explain::feedback::solution_from;
use crate::io::table::{Cell, Table};
use crate::limits::{Cause, Stopped, Watch};
use crate::rules::{Move, Options, Puzzle};
use crate::search::{Odds, OddsTable};
use crate::stats::Chance;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Level {
    /// Random moves win between 1 game in 2 and 1 game in 10
    Easy,
    /// Random moves win less often than that, but at least 1 game in 200
    Medium,
    /// Random moves win less than 1 game in 200
    Hard,
}

impl Level {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    /// `None` for a puzzle too easy to be a challenge.
    pub fn of(chance: &Chance) -> Option<Self> {
        let against_one_in = |cases: u8| (chance.cases() * cases).cmp(chance.out_of());
        if against_one_in(2).is_gt() {
            return None;
        }
        let is_reached = |level: &Self| {
            level.least_chance_one_in().is_none_or(|cases| against_one_in(cases).is_ge())
        };
        Self::ALL.into_iter().find(is_reached)
    }

    /// A challenge of this level is won at least once in so many games of random play.
    pub fn least_chance_one_in(self) -> Option<u8> {
        match self {
            Self::Easy => Some(10),
            Self::Medium => Some(200),
            Self::Hard => None,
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
        let solution = solution_from(&challenge.puzzle, &[]);
        Self { challenge, odds, solution }
    }
}

/// A set that was read, with its figures found afresh, and the time limit if that cut the work short.
///
/// A challenge for which the `watch` allows no figures has none. The watch counts each other one as
/// a set. At the `cutoff` the remaining challenges are left out.
pub fn grade(
    board: &Board,
    set: Vec<Challenge>,
    watch: &Watch,
    cutoff: Cutoff,
) -> (Vec<Graded>, Option<Stopped>) {
    let mut table = OddsTable::new(board.jumps(), watch);
    let mut graded = Vec::new();
    let mut time_limit = None;
    for challenge in set {
        if !graded.is_empty() && !cutoff.leaves_time_for_rows(graded.len()) {
            return (graded, Some(watch.stopped(Cause::Time)));
        }
        let puzzle = &challenge.puzzle;
        let odds = match table.of(puzzle.free_points(), puzzle.leave(), puzzle.options().start) {
            Ok(odds) => odds,
            Err(stopped) if stopped.cause == Cause::Time => {
                time_limit = Some(stopped);
                None
            }
            Err(_) => None,
        };
        watch.add_sets(usize::from(odds.is_some()));
        graded.push(Graded::new(challenge, odds));
    }
    (graded, time_limit)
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
