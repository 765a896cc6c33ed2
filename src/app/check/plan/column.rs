//! A column as the first rows show it, and whether it could be meant for the answers.
//!
//! A column is read only if no other could be meant, so these tests are generous. A needless stop
//! costs the user a flag, and a wrong choice costs the class its marks.

use rustc_hash::FxHashMap;

use super::contents::{Contents, contents_of};
use super::wording::Wording;
use crate::app::check::title::Title;
use crate::board::Board;
use crate::explain::Ruling;
use crate::io::rows::{Header, Row};
use crate::notation::{Sequence, parse_sequence};
use crate::rules::{Puzzle, Verdict};

pub struct Column<'f> {
    pub index: usize,
    pub title: Title<'f>,
    pub wording: Wording,
    pub contents: Contents,
    /// It is listed in `--keep` or `--by`.
    pub is_kept: bool,
}

/// Every column of the header and of the `sample`, from left to right.
pub fn survey<'f>(
    board: &Board,
    header: &'f Header,
    kept: &[usize],
    sample: &[&Row],
) -> Vec<Column<'f>> {
    // A sheet does not store the empty cells that end its header, so a row may be wider.
    let widths = sample.iter().filter(|row| !row.is_delimited).map(|row| row.cells.len());
    let width = widths.fold(header.keys.len(), usize::max);
    let unseen = |index: usize| {
        let title = Title::new(header.row.cell(index));
        let wording = Wording::new(&title.words());
        let is_kept = kept.contains(&index);
        Column { index, title, wording, contents: Contents::Nothing, is_kept }
    };
    let mut columns: Vec<Column> = (0..width).map(unseen).collect();
    // Many cells are alike, such as classes, scores and the texts of questions.
    let mut known = FxHashMap::default();
    for row in sample {
        for column in columns.iter_mut().take(row.cells.len()) {
            // A spreadsheet's error says nothing of what the column is for.
            if !column.is_settled() && row.has_sound_value(column.index) {
                let cell = row.cell(column.index);
                let contents = *known.entry(cell).or_insert_with(|| contents_of(board, cell));
                column.contents = column.contents.max(contents);
            }
        }
    }
    columns
}

impl Column<'_> {
    /// Whether no further cell could change what it is. A kept `Name` is what its header says.
    fn is_settled(&self) -> bool {
        self.contents == Contents::Moves
            || self.is_kept && self.wording.says_detail && !self.wording.says_answer
    }

    /// Whether it is known for something else, such as names or feedback. Only several moves in it
    /// can then make it an answer.
    pub fn is_aside(&self) -> bool {
        let Wording { says_score, says_remark, says_detail, .. } = self.wording;
        says_remark
            || (says_detail || self.is_kept) && !self.wording.says_answer
            || says_score && self.contents <= Contents::Figure
            || self.title.text.is_empty() && self.contents <= Contents::Figure
    }

    pub fn holds_moves(&self) -> bool {
        self.contents == Contents::Moves || self.contents == Contents::OneMove && !self.is_aside()
    }

    /// Whether pupils could have written in it, or left it empty.
    pub fn is_open(&self) -> bool {
        !self.is_aside() && self.contents != Contents::Figure
    }

    /// Whether its cells or its header suggest answers.
    pub fn suggests_answers(&self) -> bool {
        self.holds_moves() || self.wording.says_answer && self.is_open()
    }

    /// Whether it may be the teacher's key to the `puzzle`, which these `rows` all answer. That is
    /// so if its header says so, or if every row has the same solution.
    pub fn may_be_key(&self, puzzle: &Puzzle, rows: &[&Row]) -> bool {
        if self.wording.says_key {
            return true;
        }
        let Some(first) = rows.first().map(|row| row.cell(self.index)) else { return false };
        if rows.iter().any(|row| row.cell(self.index) != first) {
            return false;
        }
        // Moves that we cannot read may be a solution in a sentence, or in other names.
        let sequence = parse_sequence(puzzle.board(), first);
        self.holds_moves() && (sequence.fault.is_some() || solves(puzzle, &sequence))
    }

    /// Whether it could hold the answers if the column `key` is the key, though it shows no moves.
    pub fn could_stand_in_for(&self, key: &Column) -> bool {
        // `Q1 [Feedback]` speaks of the column `Q1`, whatever the pupils wrote there.
        if key.wording.extends(&self.wording) && !self.wording.says_detail {
            return true;
        }
        match self.contents {
            Contents::Nothing => self.is_open() && !self.wording.extends(&key.wording),
            // A pupil may have written `7`, but only a header that says "key" makes that likely.
            Contents::Figure => {
                key.wording.says_key && !self.is_aside() && !self.wording.words.is_empty()
            }
            _ => self.is_open(),
        }
    }
}

/// Whether the moves are a solution, with or without the moves that were already played.
pub fn solves(puzzle: &Puzzle, sequence: &Sequence) -> bool {
    Ruling::new(puzzle, &puzzle.whole_attempt(sequence)).verdict() == Verdict::Solved
}
