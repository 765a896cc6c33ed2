//! The `check` commands for what the page saves, which run in a folder that holds their files.

use std::path::Path;

use super::OWN_SET;
use crate::app::challenge::Challenge;
use crate::board::{Board, PointSet};
use crate::io::input::Encoding;
use crate::rules::Puzzle;

/// What the page was made from.
pub struct Origin<'a> {
    pub board: Option<String>,
    pub labels: Option<&'a str>,
    /// The name of the set's file, unless it came through a pipe or is the page's own.
    pub set: Option<String>,
    /// That of those files.
    pub encoding: Encoding,
}

/// A file's name without its folders, which are nobody else's business. No flag or board begins so.
pub fn bare_name(path: &Path) -> String {
    format!("./{}", path.file_name().unwrap_or_default().to_string_lossy())
}

impl Origin<'_> {
    /// The script adds `--counters` and `--start`, which the player can vary.
    pub fn check_play(&self, puzzle: &Puzzle) -> String {
        let (board, options) = (puzzle.board(), puzzle.options());
        let list = |points: PointSet| board.list(points).replace(' ', ",");
        let flags = flags(&[
            ("placed", &list(board.all() - puzzle.free_points())),
            ("covered", &list(puzzle.covered())),
            ("leave", &list(puzzle.leave())),
            ("start-from", options.start_from.map_or("", |it| board.point_name(it))),
            ("after", &board.moves_text(&options.after)),
        ]);
        format!("pentalpha check{}{flags}", self.board_flags())
    }

    /// A set that is in no file is made again, or written out, and piped in.
    pub fn check_challenges(&self, board: &Board, given: Option<&[Challenge]>) -> String {
        let shared = self.board_flags();
        let source = match (&self.set, given) {
            (Some(file), _) => {
                return format!("pentalpha check{shared} --challenges {}", word(file));
            }
            (None, Some(set)) => {
                let rows: Vec<_> = set.iter().map(|it| word(&row(board, it))).collect();
                format!("printf '%s\\n' challenge,placed,leave,start {}", rows.join(" "))
            }
            (None, None) => {
                format!(
                    "pentalpha challenge{shared} --count {} --seed {}",
                    OWN_SET.count, OWN_SET.seed
                )
            }
        };
        format!("{source} | pentalpha check{shared} --challenges -")
    }

    pub fn board_flags(&self) -> String {
        flags(&[
            ("board", self.board.as_deref().unwrap_or_default()),
            ("labels", self.labels.unwrap_or_default()),
            ("encoding", self.encoding.named.map_or("", |it| it.name())),
        ])
    }
}

fn row(board: &Board, Challenge { name, puzzle, .. }: &Challenge) -> String {
    let [placed, leave] =
        [board.all() - puzzle.free_points(), puzzle.leave()].map(|it| board.list(it));
    let start = puzzle.options().start.map_or("", |it| board.point_name(it));
    format!("\"{}\",{placed},{leave},{start}", name.replace('"', "\"\""))
}

/// Those that have a value, each after a space.
fn flags(flags: &[(&str, &str)]) -> String {
    let given = flags.iter().filter(|(_, value)| !value.is_empty());
    given.map(|(flag, value)| format!(" --{flag} {}", word(value))).collect()
}

fn word(text: &str) -> String {
    shlex::try_quote(text).expect("neither an argument nor a name holds a NUL").into_owned()
}
