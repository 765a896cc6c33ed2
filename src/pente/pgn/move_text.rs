//! The part of a game that follows its tags, cut into lines that read back as the same game.

use crate::record::could_open_game;

/// PGN asks for lines of fewer than 80 characters. Bytes are counted, which errs on the safe side.
pub const LINE_WIDTH: usize = 79;

/// So many words show whether a line could open a game: a few numbers and signs, and then a move.
const TELLING_WORDS: usize = 4;

#[derive(Default)]
pub struct MoveText {
    pieces: Vec<Piece>,
    /// Whether other text has come since the last move. The next move then needs its number.
    is_interrupted: bool,
    /// Whether the last move was not the name of a point.
    follows_unreadable_move: bool,
}

/// Words that stay together on one line.
struct Piece {
    text: String,
    begins_line: bool,
}

impl MoveText {
    /// Adds the move with this index. A turn stays on one line, after its number, since a centre
    /// with no number at the start of a line would open a new game.
    pub fn add_move(&mut self, at: usize, name: &str) {
        // In front of a centre, unreadable text would be the title of a new game.
        let begins_line = std::mem::take(&mut self.follows_unreadable_move);
        if at.is_multiple_of(2) || self.is_interrupted || begins_line {
            self.pieces.push(Piece { text: format!("{} {name}", move_number(at)), begins_line });
        } else {
            self.join(name);
        }
        self.is_interrupted = false;
    }

    /// Adds text that stands where a move should, and is not the name of a point.
    pub fn add_unreadable_move(&mut self, at: usize, text: &str) {
        self.add_move(at, text);
        self.follows_unreadable_move = true;
    }

    /// Adds a comment, a variation or a glyph, which may be empty.
    pub fn add_annotation(&mut self, annotation: &str) {
        let words: Vec<&str> = annotation.split_whitespace().collect();
        for (index, word) in words.iter().enumerate() {
            let opening = &words[index..words.len().min(index + TELLING_WORDS)];
            // Other programs skip a line that starts with `%`, and take one with `[` for a tag.
            let would_mislead = word.starts_with(['%', '[']) || could_open_game(&opening.join(" "));
            let follows_number = index > 0 && is_move_number(words[index - 1]);
            if index > 0 && (would_mislead || follows_number) {
                self.join(word);
            } else {
                self.pieces.push(Piece { text: word.to_string(), begins_line: false });
            }
            self.is_interrupted = true;
        }
    }

    /// On a line of their own, closing words cannot run on from other text.
    pub fn add_closing_words(&mut self, words: String) {
        self.pieces.push(Piece { text: words, begins_line: true });
    }

    /// A result never stands alone on a line, where it could be taken for that of the next game.
    pub fn add_result(&mut self, result: &str) {
        self.join(result);
    }

    fn join(&mut self, word: &str) {
        match self.pieces.last_mut() {
            Some(piece) => piece.text.extend([" ", word]),
            None => self.pieces.push(Piece { text: word.into(), begins_line: false }),
        }
    }

    /// The lines, each with its line end.
    pub fn finish(self) -> String {
        let mut lines: Vec<String> = Vec::new();
        for Piece { text, begins_line } in self.pieces {
            match lines.last_mut() {
                Some(line) if !begins_line && line.len() + 1 + text.len() <= LINE_WIDTH => {
                    line.extend([" ", &text]);
                }
                _ => lines.push(text),
            }
        }
        lines.into_iter().map(|line| line + "\n").collect()
    }
}

/// `3.` for the first move of turn 3, and `3...` for the second.
pub fn move_number(at: usize) -> String {
    format!("{}{}", at / 2 + 1, if at.is_multiple_of(2) { "." } else { "..." })
}

fn is_move_number(word: &str) -> bool {
    word.ends_with('.') && word.trim_matches(['(', '.']).parse::<usize>().is_ok()
}
