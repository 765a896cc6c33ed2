//! Positions and games for the tests and the benchmark.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use crate::plain::{self, BLACK, Board, CENTRE, WHITE};

/// White to move and win.
pub struct Puzzle {
    pub name: &'static str,
    pub stones: [&'static str; 2],
    pub pairs: [usize; 2],
    pub wins_in: usize,
    pub keys: &'static [&'static str],
}

/// From pente.org's puzzle page.
pub const PUZZLES: [Puzzle; 3] = [
    Puzzle {
        name: "Ninthlife, by Scott Justice",
        stones: ["D6 F4 G11 F12 K10", "E7 H6 L7 L11"],
        pairs: [4, 0],
        wins_in: 5,
        keys: &["J9"],
    },
    Puzzle {
        name: "One Way, by Rollie Tesh",
        stones: ["K6 M8 N8 N11 O10 P8 R7 P6 O5 N4", "L6 M6 N6 N7 N3 Q7 Q8"],
        pairs: [3, 3],
        wins_in: 4,
        keys: &["N9"],
    },
    Puzzle {
        name: "Crossbow, by Tom Braunlich",
        stones: ["E9 F9 K7 L9 L5 M6 O9", "D9 F7 G8 J8 J9 K4 K9 K12 M8 M10"],
        pairs: [3, 0],
        wins_in: 5,
        keys: &["H9", "P9"],
    },
];

/// The flags of `pente solve` that set up a board.
pub fn solve_flags(board: &Board, to_move: usize) -> String {
    let [white, black] = board.stones.each_ref().map(|stones| names(stones));
    let [white_pairs, black_pairs] = board.pairs;
    format!(
        "--white '{white}' --black '{black}' --pairs {white_pairs},{black_pairs} --to-move {}{}",
        ["white", "black"][to_move],
        if board.tournament { " --tournament" } else { "" }
    )
}

pub fn names(points: &[usize]) -> String {
    points.iter().map(|&point| plain::name(point)).collect::<Vec<_>>().join(" ")
}

/// The length of the win and its keys in alphabetical order, from `pente solve --format json`.
pub fn answer(json: &str) -> Option<(usize, Vec<String>)> {
    let json: serde_json::Value = serde_json::from_str(json).unwrap();
    let mut keys: Vec<String> = serde_json::from_value(json["keys"].clone()).unwrap();
    keys.sort();
    json["wins_in"].as_u64().map(|moves| (moves as usize, keys))
}

/// Random numbers that are the same everywhere.
pub struct Dice(ChaCha8Rng);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(ChaCha8Rng::seed_from_u64(seed))
    }

    pub fn below(&mut self, bound: usize) -> usize {
        self.0.next_u32() as usize % bound
    }

    /// A point of the square of this `size` whose lower left point is `corner`.
    pub fn in_square(&mut self, corner: usize, size: usize) -> usize {
        corner + self.below(size) + 19 * self.below(size)
    }
}

/// Random moves near the centre, until a side wins or so many `stones` are played.
pub struct Game {
    pub moves: Vec<usize>,
    pub board: Board,
}

impl Game {
    pub fn random(dice: &mut Dice, stones: usize) -> Self {
        let mut game = Self { moves: Vec::new(), board: Board::new(["", ""], [0, 0]) };
        while game.moves.len() < stones && game.winner().is_none() {
            let (side, point) = (game.moves.len() % 2, dice.in_square(CENTRE - 4 * 20, 9));
            if game.board.is_legal(side, point) {
                game.board.play(side, point);
                game.moves.push(point);
            }
        }
        game
    }

    pub fn winner(&self) -> Option<usize> {
        [WHITE, BLACK].into_iter().find(|&side| self.board.has_won(side))
    }

    /// What `pente check` should say, from `verdict` to `illegal_move`.
    pub fn verdict(&self) -> String {
        let verdict = self.winner().map_or("unfinished", |side| ["white", "black"][side]);
        format!(
            "{verdict},{},{},{},",
            self.moves.len(),
            self.board.pairs[WHITE],
            self.board.pairs[BLACK]
        )
    }

    /// The game as pente.org exports one: sixteen tags, CRLF, and lines that wrap anywhere.
    pub fn export(&self) -> String {
        let result = self.winner().map_or("?", |side| ["1-0", "0-1"][side]);
        let mut text = format!(
            "[Game \"Pente\"]\n[Site \"Example\"]\n[Event \"Random game\"]\n[Round \"-\"]\n\
             [Section \"-\"]\n[Date \"01/01/2020\"]\n[Time \"12:00:00\"]\n[TimeControl \"7\"]\n\
             [Rated \"N\"]\n[Player 1 Name \"first\"]\n[Player 2 Name \"second\"]\n\
             [Player 1 Rating \"1600\"]\n[Player 2 Rating \"1600\"]\n[Player 1 Type \"Computer\"]\n\
             [Player 2 Type \"Computer\"]\n[Result \"{result}\"]\n\n"
        );
        let turns = self.moves.chunks(2).zip(1..);
        let turns: String =
            turns.map(|(turn, number)| format!("{number}. {} ", names(turn))).collect();
        for (count, word) in turns.split_whitespace().enumerate() {
            text.extend([word, if count % 22 == 21 { "\n" } else { " " }]);
        }
        format!("{text}{result}\n\n").replace('\n', "\r\n")
    }
}
