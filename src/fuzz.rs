//! What the fuzz targets run. It is compiled only by cargo-fuzz.

use std::error::Error;
use std::sync::LazyLock;

use crate::io::input::{Lines, read_small};
use crate::notation::{Ruling, Sequence, parse_sequence};
use crate::picture::{attempt_picture, diagram};
use crate::records::{Entry, read_move_file};
use crate::{Board, Options, Puzzle};

pub use crate::pente::fuzz::exercise_records as pente_records;

/// Boards with letters, with numbers that split several ways, and with awkward names.
static PUZZLES: LazyLock<[Puzzle; 3]> = LazyLock::new(|| {
    ["A B C D E F G H I J", "0 1 2 3 4 5 6 10 11 12", "to t o mar 1 é ß ж _ from"].map(|names| {
        let board = Board::classic().with_labels(&names.split(' ').collect::<Vec<_>>());
        Puzzle::new(board.unwrap(), Options::default()).unwrap()
    })
});

fn judge(puzzle: &Puzzle, sequence: &Sequence) {
    let ruling = Ruling::new(puzzle, sequence);
    assert!(ruling.played().len() <= sequence.given);
    assert!(!ruling.in_words().contains(char::is_control));
    let printed = puzzle.board().moves_text(ruling.played());
    assert_eq!(puzzle.board().parse_moves(&printed).unwrap(), ruling.played());
}

/// Any text as moves.
pub fn moves(text: &str) {
    PUZZLES.iter().for_each(|puzzle| judge(puzzle, &parse_sequence(puzzle.board(), text)));
}

/// Any bytes as a move file.
pub fn move_file(bytes: &[u8]) {
    for puzzle in PUZZLES.iter() {
        let Ok(lines) = Lines::new("file", bytes) else { return };
        let outcome = read_move_file::<Box<dyn Error>>(puzzle.board(), lines, &mut |entry| {
            match entry {
                Entry::Sequence(sequence) => judge(puzzle, sequence),
                Entry::Fault(fault) => assert!(fault.to_string().starts_with("file, line ")),
                Entry::Row | Entry::BarePoints => {}
            }
            Ok(())
        });
        assert!(outcome.err().is_none_or(|error| error.to_string().contains("line")));
    }
}

/// Any bytes as a board file; what loads must print, load again, and be drawn.
pub fn board_file(bytes: &[u8]) {
    let Ok(text) = read_small("file", bytes) else { return };
    let Ok(board) = Board::from_toml(&text) else { return };
    assert_eq!(Board::from_toml(&board.to_toml()).unwrap().to_toml(), board.to_toml());
    if board.size() <= 6 {
        let puzzle = Puzzle::new(board, Options::default()).unwrap();
        let moves = puzzle.solutions().next().unwrap_or_default();
        assert!(!diagram(puzzle.board()).is_empty());
        assert!(!attempt_picture(&puzzle, &moves, "").contains("\"NaN\""));
    }
}
