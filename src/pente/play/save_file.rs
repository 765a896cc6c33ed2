//! Keeping a game in a file, after the games that are already there.

use std::path::{Path, PathBuf};
use std::{fs, io};

use memchr::memmem;

use super::game::Game;
use crate::record::{Columns, Reader, Score};
use crate::referee::{Replay, Verdict};
use pentalpha::io::input::{InputError, Lines, Source};
use pentalpha::io::output::Output;
use pentalpha::text::printable;

type Encoder = fn(&str) -> Vec<u8>;

/// A record is ASCII, which all the encodings that are read write alike, but for UTF-16.
const ENCODERS: [Encoder; 3] = [
    |text| text.into(),
    |text| text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
    |text| text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
];

/// A file that is replaced whole at every save, so that a kill at any moment loses nothing.
pub struct SaveFile {
    path: PathBuf,
    encode: Encoder,
    /// The table with which the file ends, if it does.
    columns: Option<Columns>,
    /// What the last save added.
    added: Vec<u8>,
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
        let (_, columns) = games_in(&old).map_err(|error| refuse(error.to_string()))?;
        let fits = |&encode: &Encoder| {
            reads_back(&old, &addition(&old, &game.record(), true, encode), game)
        };
        let encode = ENCODERS.into_iter().find(fits);
        let encode = encode.ok_or_else(|| refuse("it ends in the middle of a record".into()))?;
        Ok(Self { path: path.into(), encode, columns, added: Vec::new() })
    }

    pub fn save(&mut self, game: &Game) -> io::Result<()> {
        // It is read anew, to keep what an editor or another game has written since.
        let mut bytes = read(&self.path)?;
        if let Some(at) = memmem::rfind(&bytes, &self.added) {
            bytes.drain(at..at + self.added.len());
        }
        let rows =
            self.columns.as_ref().map(|it| it.rows(&game.move_names(), game.result_in_words()));
        let added = match rows.map(|rows| addition(&bytes, &rows, false, self.encode)) {
            Some(_) if game.moves().is_empty() => Vec::new(),
            Some(rows) if reads_back(&bytes, &rows, game) => rows,
            _ => addition(&bytes, &game.record(), true, self.encode),
        };
        bytes.extend(&added);
        Output::open(Some(&self.path))?.finish_with(bytes)?;
        self.added = added;
        Ok(())
    }
}

fn read(path: &Path) -> io::Result<Vec<u8>> {
    match fs::read(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(Vec::new()),
        bytes => bytes,
    }
}

/// The `text` with the encoding and line ends of the `old` bytes, starting on a line of its own.
fn addition(old: &[u8], text: &str, is_spaced: bool, encode: Encoder) -> Vec<u8> {
    let is_used = |end: &&str| memmem::find(old, &encode(end)).is_some();
    let end = ["\r\n", "\n", "\r"].into_iter().find(is_used).unwrap_or("\n");
    let is_ended = old.ends_with(&encode(&end[end.len() - 1..]));
    let breaks = if old.is_empty() { 0 } else { usize::from(!is_ended) + usize::from(is_spaced) };
    encode(&("\n".repeat(breaks) + text).replace('\n', end))
}

/// Each game's verdict, its length, whether it is rated, and any result that the board does not show.
type Games = Vec<(Verdict, usize, bool, Option<Score>)>;

/// The games, and the table that the last one is in.
fn games_in(bytes: &[u8]) -> Result<(Games, Option<Columns>), InputError> {
    let (mut reader, mut games) =
        (Reader::new(Lines::new(Source::new("it", bytes)?, Default::default())), Vec::new());
    while let Some(record) = reader.read()? {
        let verdict = Replay::new(&record, false).verdict();
        let result =
            record.scores().next().filter(|_| verdict == Verdict::Unfinished).map(|it| it.0);
        games.extend(
            record.is_game().then(|| (verdict, record.moves.len(), record.is_rated(), result)),
        );
    }
    Ok((games, reader.columns))
}

fn reads_back(old: &[u8], added: &[u8], game: &Game) -> bool {
    let [old, new, both] =
        [old, game.record().as_bytes(), &[old, added].concat()].map(|it| games_in(it).ok());
    old.zip(new).zip(both).is_some_and(|((old, new), both)| [old.0, new.0].concat() == both.0)
}
