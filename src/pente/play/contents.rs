//! The text of a record file, and how a game is added to it so that every game reads back.

use super::game::Game;
use crate::notation::Notation;
use crate::record::{Columns, Reader, Score, Span};
use crate::referee::{Replay, Verdict};
use crate::rules::{Point, Position};
use pentalpha::io::exit::Failure;
use pentalpha::io::input::{Encoding, Source};

pub struct Contents {
    /// It is empty, or ends with a line end.
    text: String,
    games: Vec<Reading>,
    /// The columns of the table with which the text ends, if it does.
    table: Option<Columns>,
}

/// How a game reads. Adding to a file must not change this for any game.
#[derive(PartialEq)]
struct Reading {
    verdict: Verdict,
    start: Position,
    legal_moves: Vec<Point>,
    written_moves: usize,
    /// The recorded result, of a game that the board did not end.
    result: Option<Score>,
}

impl Contents {
    pub fn new(mut text: String) -> Result<Self, Failure> {
        if !text.is_empty() && !text.ends_with(['\n', '\r']) {
            text.push_str(line_end_of(&text));
        }
        let mut reader = Reader::open(Source::new("it", text.as_bytes())?, Encoding::default())?;
        reader.require_text()?;
        let mut games = Vec::new();
        while let Some(record) = reader.read()? {
            if record.is_game() {
                games.push(Reading::of(Replay::new(&record, false)));
            }
        }
        let table = reader.columns().cloned();
        drop(reader);
        Ok(Self { text, games, table })
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// Whether the game can be added with tags, as [`Self::addition`] does when rows will not do.
    pub fn can_take(&self, game: &Game) -> bool {
        self.reads_back(&self.as_tagged_record(game), game)
    }

    /// What to write after the text: rows, if it ends in a table that can hold the game, and
    /// otherwise a record with tags.
    pub fn addition(&self, game: &Game) -> String {
        if let Some(table) = &self.table {
            if game.moves().is_empty() {
                return String::new();
            }
            let moves = Notation::Algebraic.names(game.moves());
            let rows = table.lines_for(&moves, game.result_in_words());
            let rows = rows.replace('\n', line_end_of(&self.text));
            if self.reads_back(&rows, game) {
                return rows;
            }
        }
        self.as_tagged_record(game)
    }

    fn as_tagged_record(&self, game: &Game) -> String {
        let blank_line = if self.text.is_empty() { "" } else { "\n" };
        format!("{blank_line}{}", game.record()).replace('\n', line_end_of(&self.text))
    }

    /// Whether the text with this addition reads as its own games and then this game.
    fn reads_back(&self, addition: &str, game: &Game) -> bool {
        let Ok(alone) = Self::new(game.record()) else { return false };
        let Ok(together) = Self::new([&self.text, addition].concat()) else { return false };
        together.games.iter().eq(self.games.iter().chain(&alone.games))
    }
}

/// The text without these bytes, if that takes out one game and leaves all the others as they are.
pub fn without_game(text: &str, game: Span) -> Option<String> {
    let games_in = |text: &str| Contents::new(text.into()).ok().map(|contents| contents.games);
    let (before, after) = (&text[..game.start], &text[game.end..]);
    let index = games_in(before)?.len();
    let mut others = games_in(text)?;
    if index >= others.len() {
        return None;
    }
    others.remove(index);
    let rest = [before, after].concat();
    if games_in(&rest)? == others { Some(rest) } else { None }
}

impl Reading {
    fn of(replay: Replay) -> Self {
        let verdict = replay.verdict();
        let claim = replay.record.claims.first().filter(|_| verdict == Verdict::Unfinished);
        Self {
            verdict,
            legal_moves: replay.points(),
            written_moves: replay.record.moves.len(),
            result: claim.map(|claim| claim.score),
            start: replay.start,
        }
    }
}

fn line_end_of(text: &str) -> &'static str {
    ["\r\n", "\n", "\r"].into_iter().find(|end| text.contains(end)).unwrap_or("\n")
}
