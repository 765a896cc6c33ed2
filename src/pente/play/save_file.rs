//! Keeping a game in a file, after the games that are already there.

use std::path::{Path, PathBuf};
use std::{fs, io};

use super::game::Game;
use crate::record::{Columns, Reader, Score};
use crate::referee::{Replay, Verdict};
use crate::rules::Position;
use pentalpha::io::exit::Failure;
use pentalpha::io::input::{Encoding, Source};
use pentalpha::io::output::Output;
use pentalpha::text::printable;

/// A file that is replaced whole at every save, so that a kill at any moment loses nothing.
pub struct SaveFile {
    path: PathBuf,
    /// The table with which the file ends, if it does.
    table: Option<Columns>,
    /// What the last save added.
    added: String,
}

impl SaveFile {
    /// Finds a way to add the game so that every game in the file reads back. It writes nothing.
    pub fn open(path: &Path, game: &Game) -> io::Result<Self> {
        let name = printable(&path.to_string_lossy());
        let refuse = |cause: String| {
            io::Error::other(format!(
                "cannot add a game to {name}: {cause}; give --save another file"
            ))
        };
        let old = read(path).map_err(|error| refuse(error.to_string()))?;
        let (_, table) = games_in(&old).map_err(|error| refuse(error.to_string()))?;
        if !reads_back(&old, &addition(&old, &game.record(), true), game) {
            return Err(refuse("it ends in the middle of a record".into()));
        }
        Ok(Self { path: path.into(), table, added: String::new() })
    }

    pub fn save(&mut self, game: &Game) -> io::Result<()> {
        // It is read anew, to keep what an editor or another game has written since.
        let mut text = read(&self.path)?;
        if let Some(at) = text.rfind(&self.added) {
            text.drain(at..at + self.added.len());
        }
        let rows =
            self.table.as_ref().map(|it| it.lines_for(&game.move_names(), game.result_in_words()));
        let added = match rows.map(|rows| addition(&text, &rows, false)) {
            Some(_) if game.moves().is_empty() => String::new(),
            Some(rows) if reads_back(&text, &rows, game) => rows,
            _ => addition(&text, &game.record(), true),
        };
        Output::open(Some(&self.path))?.finish_with(text + &added)?;
        self.added = added;
        Ok(())
    }
}

fn read(path: &Path) -> io::Result<String> {
    match fs::read(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(String::new()),
        bytes => {
            let text = String::from_utf8(bytes?).ok().filter(|text| !text.contains('\0'));
            text.ok_or_else(|| io::Error::other("it is not text in UTF-8"))
        }
    }
}

/// The `text` with the line ends of the `old`, starting on a line of its own.
fn addition(old: &str, text: &str, is_spaced: bool) -> String {
    let end = ["\r\n", "\n", "\r"].into_iter().find(|end| old.contains(end)).unwrap_or("\n");
    let is_ended = old.ends_with(&end[end.len() - 1..]);
    let breaks = if old.is_empty() { 0 } else { usize::from(!is_ended) + usize::from(is_spaced) };
    ("\n".repeat(breaks) + text).replace('\n', end)
}

/// Each game's verdict, its length, where it starts, and any result that the board does not show.
type Games = Vec<(Verdict, usize, Position, Option<Score>)>;

/// The games, and the table that the last one is in.
fn games_in(text: &str) -> Result<(Games, Option<Columns>), Failure> {
    let mut reader = Reader::open(Source::new("it", text.as_bytes())?, Encoding::default())?;
    reader.require_text()?;
    let mut games = Vec::new();
    while let Some(record) = reader.read()? {
        let replay = Replay::new(&record, false);
        let verdict = replay.verdict();
        let result =
            record.claims.first().filter(|_| verdict == Verdict::Unfinished).map(|it| it.score);
        games.extend(record.is_game().then_some((
            verdict,
            record.moves.len(),
            replay.start,
            result,
        )));
    }
    Ok((games, reader.columns().cloned()))
}

fn reads_back(old: &str, added: &str, game: &Game) -> bool {
    let [old, new, both] =
        [old, &game.record(), &[old, added].concat()].map(|it| games_in(it).ok());
    old.zip(new).zip(both).is_some_and(|((old, new), both)| [old.0, new.0].concat() == both.0)
}
