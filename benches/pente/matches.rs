//! Matches between levels of `pente move`, and against a player that shares no code with it.

use std::cmp::Reverse;
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

use crate::plain::{self, Board, POINTS, Search};
use crate::samples::{Dice, Game, solve_flags};

const TIME_LIMIT: &str = "100ms";
const OPENING_STONES: usize = 4;

#[derive(Clone, Copy)]
pub enum Player {
    Level(u8),
    /// Sees every win and loss within two moves, and otherwise builds and blocks rows and captures.
    Plain,
}

pub const PAIRINGS: [(&str, [Player; 2]); 5] = [
    ("2v1", [Player::Level(2), Player::Level(1)]),
    ("3v2", [Player::Level(3), Player::Level(2)]),
    ("4v3", [Player::Level(4), Player::Level(3)]),
    ("5v4", [Player::Level(5), Player::Level(4)]),
    ("5vplain", [Player::Level(5), Player::Plain]),
];

/// Plays each opening with both colours, and tells how the first player did.
pub fn play(program: &Path, [first, second]: [Player; 2], games: u64) -> String {
    let (mut wins, mut losses, mut times) = (0, 0, Vec::new());
    for number in 0..games {
        let side = number as usize % 2;
        let (game, taken) = game(program, [[first, second], [second, first]][side], number / 2);
        wins += u64::from(game.winner() == Some(side));
        losses += u64::from(game.winner() == Some(1 - side));
        times.extend(taken.into_iter().skip(side).step_by(2));
    }
    let mean = times.iter().sum::<Duration>() / times.len() as u32;
    format!(
        "{wins} won, {losses} lost of {games} ({:.1}%); {mean:.1?} a move, at most {:.1?}",
        100.0 * wins as f64 / games as f64,
        times.iter().max().unwrap()
    )
}

/// A game from a seeded opening, and the time that each move after that took.
pub fn game(program: &Path, players: [Player; 2], seed: u64) -> (Game, Vec<Duration>) {
    let (mut game, mut times) = (Game::random(&mut Dice::new(seed), OPENING_STONES), Vec::new());
    while game.winner().is_none() && game.board.cells.contains(&None) {
        let (side, started) = (game.moves.len() % 2, Instant::now());
        let point = match players[side] {
            Player::Plain => plain_move(&game.board, side),
            Player::Level(level) => {
                let flags = solve_flags(&game.board, side);
                let line =
                    format!("move {flags} --level {level} --seed {seed} --time-limit {TIME_LIMIT}");
                let output = Command::new(program).args(shlex::split(&line).unwrap()).output();
                plain::point(
                    String::from_utf8(output.unwrap().stdout)
                        .unwrap()
                        .trim_end_matches(['*', '\n']),
                )
            }
        };
        times.push(started.elapsed());
        assert!(game.board.is_legal(side, point));
        game.board.play(side, point);
        game.moves.push(point);
    }
    (game, times)
}

fn plain_move(board: &Board, side: usize) -> usize {
    let mut points: Vec<_> = (0..POINTS).filter(|&point| board.is_legal(side, point)).collect();
    points.sort_by_cached_key(|&point| Reverse(board.promise(side, point)));
    let [mut own, mut other] = [side, 1 - side].map(|it| Search::full_width(board, it));
    let first = |search: &mut Search, moves| {
        points.iter().copied().find(|&it| search.succeeds_with(side, it, moves))
    };
    let win = [1, 2].into_iter().find_map(|moves| first(&mut own, moves));
    win.or_else(|| [2, 1].into_iter().find_map(|moves| first(&mut other, moves)))
        .unwrap_or(points[0])
}
