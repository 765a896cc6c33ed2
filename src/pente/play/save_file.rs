//! Keeping a game in a file, after the games that are already there.
//!
//! The file is replaced whole at every save, so that a kill at any moment loses nothing. A lock keeps
//! other games out. It cannot keep out an editor, so the file is read again before each save.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::{fmt, fs};

use super::contents::{Contents, without_game};
use super::game::Game;
use pentalpha::io::lock::Lock;
use pentalpha::io::output::Output;
use pentalpha::text::printable;

pub struct SaveFile {
    path: PathBuf,
    _lock: Lock,
    /// All in the file that is not this game, as it was at the last save.
    others: Contents,
    /// The text that the last save put after that.
    own: String,
}

impl SaveFile {
    /// Takes hold of the file, and makes sure that the game can be added to it. It saves nothing yet.
    pub fn open(path: &Path, game: &Game) -> io::Result<Self> {
        let refuse = |cause| refusal(path, format_args!("{cause}; give --save another file"));
        let Some(lock) = Lock::on_games(path).map_err(refuse)? else {
            return Err(refuse(io::Error::other("another game is being played and saved in it")));
        };
        let others = read(path).and_then(|text| contents_for(text, game)).map_err(refuse)?;
        Ok(Self { path: path.into(), _lock: lock, others, own: String::new() })
    }

    /// If this fails, the file is as it was, and the next save tries again.
    pub fn save(&mut self, game: &Game) -> io::Result<()> {
        self.write(game, Output::finish_for_now)
    }

    /// The save after which no other comes. If the file cannot be replaced, its new text is kept
    /// under another name, which the error gives.
    pub fn save_last(&mut self, game: &Game) -> io::Result<()> {
        self.write(game, Output::finish)
    }

    fn write(&mut self, game: &Game, finish: fn(Output) -> io::Result<()>) -> io::Result<()> {
        let refuse = |cause| refusal(&self.path, cause);
        let found = read(&self.path).map_err(refuse)?;
        let mut changed = None;
        if found.strip_prefix(self.others.text()) != Some(&self.own) {
            changed = Some(contents_for(self.without_own_game(&found), game).map_err(refuse)?);
        }
        let others = changed.as_ref().unwrap_or(&self.others);
        let own = others.addition(game);

        let mut out = Output::open(Some(&self.path))?;
        write!(out, "{}{own}", others.text())?;
        if read(&self.path).map_err(refuse)? != found {
            return Err(refuse(io::Error::other("another program is writing to it")));
        }
        finish(out)?;

        if let Some(others) = changed {
            self.others = others;
        }
        self.own = own;
        Ok(())
    }

    /// The text of a file that another program has changed, without the last save of this game.
    ///
    /// That save is taken out only if it is there word for word, and if taking it out leaves every
    /// other game as it is. Otherwise it has become somebody's work, and stays.
    fn without_own_game(&self, found: &str) -> String {
        if let Some(start) = self.find_own_game(found)
            && let Some(rest) = without_game(found, start..start + self.own.len())
        {
            return rest;
        }
        found.into()
    }

    /// Where the last save starts: in its old place, or else in the only place that has its text.
    fn find_own_game(&self, found: &str) -> Option<usize> {
        if self.own.is_empty() {
            return None;
        }
        let before = self.others.text();
        if found.strip_prefix(before).is_some_and(|rest| rest.starts_with(&self.own)) {
            return Some(before.len());
        }
        let start = found.find(&self.own)?;
        let is_only = found.rfind(&self.own) == Some(start) && !before.contains(&self.own);
        let starts_line = start == 0 || found[..start].ends_with(['\n', '\r']);
        if is_only && starts_line { Some(start) } else { None }
    }
}

fn contents_for(text: String, game: &Game) -> io::Result<Contents> {
    let contents = Contents::new(text).map_err(|failure| io::Error::other(failure.to_string()))?;
    if !contents.can_take(game) {
        return Err(io::Error::other("it ends in the middle of a record"));
    }
    Ok(contents)
}

/// A file that does not exist is empty.
fn read(path: &Path) -> io::Result<String> {
    let bytes = match fs::read(path) {
        Ok(bytes) => bytes,
        Err(error) if error.kind() == io::ErrorKind::NotFound => Vec::new(),
        Err(error) => return Err(error),
    };
    match String::from_utf8(bytes) {
        Ok(text) if !text.contains('\0') => Ok(text),
        _ => Err(io::Error::other("it is not text in UTF-8")),
    }
}

fn refusal(path: &Path, cause: impl fmt::Display) -> io::Error {
    let name = printable(&path.to_string_lossy());
    io::Error::other(format!("cannot add a game to {name}: {cause}"))
}
