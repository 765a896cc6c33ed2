//! Pupils' answers, each with the mark that the library's referee gives its moves.

use pentalpha::{Board, Move, Options, Puzzle};

use super::dice::Dice;

/// The challenges of `tests/inputs/exports/set.csv`: the points placed and left, and the start.
const CHALLENGES: [[&str; 3]; 3] = [["BCEFHJ", "", "I"], ["BDEHJ", "G", "F"], ["E", "", "F"]];

#[derive(Clone)]
pub struct Answer {
    pub text: String,
    pub mark: String,
}

pub struct Class {
    /// Without a set, the class did the one puzzle of nine counters.
    pub has_set: bool,
    /// The teacher's solution to each challenge.
    pub keys: Vec<String>,
    /// For each pupil, an answer to each challenge.
    pub answers: Vec<Vec<Answer>>,
}

#[derive(Clone, Copy, PartialEq)]
enum Ability {
    /// They also copied from one another, so their column looks like a key.
    AllCopiedTheKey,
    AllRight,
    SomeRight,
    NoneRight,
    NoneWroteMoves,
}

impl Class {
    pub fn new(dice: &mut Dice) -> Self {
        use Ability::*;
        let has_set = !dice.one_in(5);
        let puzzles = if has_set { CHALLENGES.map(puzzle).to_vec() } else { vec![puzzle([""; 3])] };
        let keys: Vec<String> = puzzles
            .iter()
            .map(|puzzle| written(puzzle.board(), &solution(puzzle, dice), dice))
            .collect();
        let ability = dice.pick(&[
            AllCopiedTheKey,
            AllRight,
            SomeRight,
            SomeRight,
            NoneRight,
            NoneWroteMoves,
        ]);
        let blank = dice.pick(&["", "", "-", "<Unanswered>"]);
        let answer = |(puzzle, key): (&Puzzle, &String), dice: &mut Dice| match ability {
            AllCopiedTheKey => Answer { text: key.clone(), mark: "solved".into() },
            AllRight => judged(puzzle, &solution(puzzle, dice), dice),
            SomeRight if dice.one_in(2) => judged(puzzle, &solution(puzzle, dice), dice),
            SomeRight | NoneRight if !dice.one_in(3) => {
                judged(puzzle, &failure(puzzle, dice), dice)
            }
            _ if dice.one_in(2) => Answer { text: blank.into(), mark: "blank".into() },
            NoneWroteMoves => unreadable(dice.pick(&["no idea", "?", "dunno", "It's too hard"])),
            _ => unreadable(dice.pick(&["1-9 7-1 4-7", "9 1 7", "My answer is A-I G-A", "pass"])),
        };
        let pupils = if dice.one_in(3) { 1 + dice.below(2) } else { 1 + dice.below(30) };
        let answers = (0..pupils)
            .map(|_| puzzles.iter().zip(&keys).map(|pair| answer(pair, dice)).collect())
            .collect();
        Self { has_set, keys, answers }
    }

    pub fn true_marks(&self) -> Vec<Vec<String>> {
        let marks = |answers: &Vec<Answer>| answers.iter().map(|one| one.mark.clone()).collect();
        self.answers.iter().map(marks).collect()
    }

    pub fn has_solved(&self, challenge: usize) -> bool {
        self.answers.iter().any(|answers| answers[challenge].mark == "solved")
    }

    /// Whether all the pupils wrote the same, and it is a solution or may be one in other words.
    pub fn looks_like_key(&self, challenge: usize) -> bool {
        let first = &self.answers[0][challenge];
        matches!(first.mark.as_str(), "solved" | "unreadable")
            && self.answers.iter().all(|answers| answers[challenge].text == first.text)
    }
}

fn puzzle(points: [&str; 3]) -> Puzzle {
    let board = Board::classic();
    let [placed, leave, start] = points.map(|names| {
        Vec::from_iter(names.chars().map(|name| board.point(&name.to_string()).unwrap()))
    });
    let mut options = Options::default();
    (options.placed, options.leave, options.start) = (placed, leave, start.first().copied());
    Puzzle::new(board, options).unwrap()
}

fn solution(puzzle: &Puzzle, dice: &mut Dice) -> Vec<Move> {
    let (mut position, mut moves) = (puzzle.opening(), Vec::new());
    while moves.len() < puzzle.length() {
        let next = dice.pick(&Vec::from_iter(puzzle.winning_moves(position)));
        position = puzzle.play(position, next).unwrap();
        moves.push(next);
    }
    moves
}

/// Legal moves that stop short. The first may be played again at the end, which is illegal.
fn failure(puzzle: &Puzzle, dice: &mut Dice) -> Vec<Move> {
    let (mut position, mut moves) = (puzzle.opening(), Vec::new());
    for _ in 0..1 + dice.below(puzzle.length() - 1) {
        let legal = Vec::from_iter(puzzle.legal_moves(position));
        if !legal.is_empty() {
            let next = dice.pick(&legal);
            position = puzzle.play(position, next).unwrap();
            moves.push(next);
        }
    }
    if dice.one_in(3) {
        moves.push(moves[0]);
    }
    moves
}

fn judged(puzzle: &Puzzle, moves: &[Move], dice: &mut Dice) -> Answer {
    let mark = puzzle.check(moves).verdict().to_string();
    let board = puzzle.board();
    // Landings that repeat could be read as pairs, and so mean something else.
    let text =
        if mark == "illegal" { board.moves_text(moves) } else { written(board, moves, dice) };
    Answer { text, mark }
}

fn unreadable(text: &str) -> Answer {
    Answer { text: text.into(), mark: "unreadable".into() }
}

/// The moves in one of the notations that people use.
fn written(board: &Board, moves: &[Move], dice: &mut Dice) -> String {
    let (spelling, gap) = dice.pick(&[
        ("{from}-{to}", " "),
        ("{from}-{to}", ", "),
        ("{from}→{to}", "; "),
        ("{from} to {to}", ", then "),
        ("{from}{to}", " "),
        ("{number}. {from}-{to}", "\n"),
        ("{to}", " "),
        ("{to}", ","),
    ]);
    let spelt = |(index, played): (usize, &Move)| {
        spelling
            .replace("{number}", &(index + 1).to_string())
            .replace("{from}", board.point_name(played.from))
            .replace("{to}", board.point_name(played.to))
    };
    let text = Vec::from_iter(moves.iter().enumerate().map(spelt)).join(gap);
    if dice.one_in(5) { text.to_lowercase() } else { text }
}
