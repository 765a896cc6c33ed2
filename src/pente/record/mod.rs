//! Game records as text: PGN-like exports, bare lists of moves, and tables.

mod brackets;
mod cells;
mod characters;
mod grammar;
mod numbers;
mod reader;
mod score;
pub mod start;
mod table;
mod tags;
mod tokens;

use std::ops::Range;

use grammar::{Grammar, Start};
pub use reader::Reader;
pub use score::Score;
pub use table::Table;
use tags::Tag;

use super::notation::Notation;
use super::rules::Side;
use pentalpha::io::diagnostic::Diagnostic;

/// Bytes of a text.
pub type Span = Range<usize>;

/// A word that stands where a move should. It may name no point, and is empty for a gap.
#[derive(Clone, Debug)]
pub struct WrittenMove {
    pub name: Span,
    /// Any `*`, `!` and `?` after the name.
    pub marks: Span,
}

impl WrittenMove {
    fn unmarked(name: Span) -> Self {
        Self { marks: name.end..name.end, name }
    }
}

/// A stretch of a file: one game, or text between games. Together they hold the whole file.
#[derive(Clone, Debug, Default)]
pub struct Record {
    /// The text as written, with `\n` line ends.
    pub text: String,
    /// Where each piece of the text starts, and on which line of the file.
    lines: Vec<(usize, u64)>,
    pub moves: Vec<WrittenMove>,
    /// Text that was passed over without being marked as a comment, such as a title.
    pub skipped: Vec<Span>,
    /// Which of the `moves` stands for a move number that does not fit.
    pub misnumbered: Option<usize>,
    /// Words after the moves on how the game ended, such as `Resign`.
    pub closing_words: Option<Span>,
    /// Whether the next line was taken for a new game only because it opens on the centre.
    pub may_go_on: bool,
    /// Whether a row of a table began it, which makes it a game even without moves.
    pub is_row: bool,
    tags: Vec<Tag>,
    /// The cells that stand for tags.
    cells: Vec<(&'static str, Span)>,
    /// The value of the `Result` tag, or the result cell.
    claim: Option<(Score, Span)>,
    /// The result after the last move.
    closing_score: Option<(Score, Span)>,
}

impl Record {
    /// Reads text as one game, whatever it holds.
    pub fn of_moves(text: &str) -> Self {
        let (mut grammar, mut tokens) = (Grammar::default(), Vec::new());
        tokens::scan_moves(text, 0..text.len(), &mut tokens);
        grammar.add(text, 1, &tokens, Start::Here);
        grammar.finish_record();
        grammar.finished.pop_front().unwrap_or_default()
    }

    pub fn is_game(&self) -> bool {
        self.is_row || !self.moves.is_empty() || !self.tags.is_empty()
    }

    pub fn at(&self, span: &Span) -> &str {
        &self.text[span.clone()]
    }

    fn tag_span(&self, name: &str) -> Option<&Span> {
        let tag = self.tags.iter().find(|tag| self.at(&tag.name).eq_ignore_ascii_case(name));
        let cell = || self.cells.iter().find(|(it, _)| it.eq_ignore_ascii_case(name));
        tag.map(|tag| &tag.value).or_else(|| cell().map(|(_, span)| span))
    }

    /// The value of a tag, whose name may be in any letter case.
    pub fn tag(&self, name: &str) -> Option<String> {
        let parts = self.at(self.tag_span(name)?).split("\\\\");
        Some(parts.map(|part| part.replace("\\\"", "\"")).collect::<Vec<_>>().join("\\"))
    }

    /// The player of a side, if the record names one.
    pub fn player(&self, side: Side) -> Option<String> {
        let tags = [format!("Player {} Name", side as usize + 1), side.to_string()];
        tags.iter().find_map(|tag| self.tag(tag)).filter(|name| !name.is_empty())
    }

    /// Where the record gives a position to start from.
    pub fn start(&self) -> Option<&Span> {
        self.tag_span(start::TAG)
    }

    pub fn is_rated(&self) -> bool {
        let rated = self.tag_span("Rated").map_or("", |value| self.at(value));
        ["y", "yes", "true"].iter().any(|it| rated.eq_ignore_ascii_case(it))
    }

    /// A tag's value that names more than standard Pente at some pace, and whether that is sure to
    /// be another game: a `Game` or `Rules` tag may also hold a title or a description.
    pub fn other_game(&self) -> Option<(&Span, bool)> {
        const STANDARD: &str = "pente speed tb turn based standard classic normal tournament rule official default none";
        const GAMES: &str = "keryo poof boat swap gomoku go-moku renju ninuki connect chess dpente";
        ["Variant", "Rules", "Game"].into_iter().find_map(|tag| {
            let span = self.tag_span(tag).filter(|span| self.at(span) != "Pente")?;
            let name = self.at(span).to_lowercase();
            let rest = STANDARD.split(' ').fold(name.clone(), |rest, it| rest.replace(it, ""));
            let words: Vec<&str> = name.split([' ', '-', '_']).collect();
            // Variants are named with a letter or two, or a hyphen, in front: D-Pente, DK Pente.
            let is_game = words.contains(&"go")
                || name.contains("-pente")
                || words.windows(2).any(|pair| {
                    pair[0].len() <= 2 && pair[1] == "pente" && !["", "of", "tb"].contains(&pair[0])
                })
                || GAMES.split(' ').any(|game| name.contains(game));
            rest.contains(|it: char| it.is_alphabetic() && it != 's')
                .then_some((span, is_game || tag == "Variant"))
        })
    }

    fn has_result(&self) -> bool {
        self.closing_score.as_ref().is_some_and(|(score, _)| *score != Score::Unknown)
    }

    /// The results claimed after the moves and in a tag or cell, other than unknown ones.
    pub fn scores(&self) -> impl Iterator<Item = (Score, Span)> {
        let scores = self.closing_score.iter().chain(&self.claim);
        scores.filter(|(score, _)| *score != Score::Unknown).cloned()
    }

    /// The notation that the first move sets, if that is on the centre as it should be. A game from
    /// a position has no such move, and is algebraic.
    pub fn notation(&self) -> Option<Notation> {
        let by_first_move = || Notation::of_centre(self.at(&self.moves.first()?.name));
        self.start().map_or_else(by_first_move, |_| Some(Notation::Algebraic))
    }

    /// A message with a caret under `span`.
    pub fn diagnostic(&self, file: &str, span: &Span, message: impl Into<String>) -> Diagnostic {
        let before = &self.text.as_bytes()[..span.start];
        let start = memchr::memrchr(b'\n', before).map_or(0, |end| end + 1);
        let (piece, first) =
            self.lines.iter().rfind(|(at, _)| *at <= span.start).unwrap_or(&(0, 1));
        let number = first + memchr::memchr_iter(b'\n', &before[*piece..]).count() as u64;
        let line = self.text[start..].lines().next().unwrap_or_default();
        Diagnostic::in_line(file, number, line, span.start - start..span.end - start, message)
    }
}
