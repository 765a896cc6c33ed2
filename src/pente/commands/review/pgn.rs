//! A review as PGN: the record, with a comment and the winning lines at each turning point.

use std::io::{self, Write};

use crate::commentary::game::Story;
use crate::notation::Notation;
use crate::pgn::{Remark, annotated};
use crate::referee::Replay;
use pentalpha::io::output::Output;
use pentalpha::text::printable_lines;

pub fn write(story: &Story, out: &mut Output) -> io::Result<()> {
    let mut remarks = Vec::new();
    for at in story.moves() {
        if let Some(comment) = story.comment(at) {
            let variations = story.lines(at).into_iter().map(|line| line.points).collect();
            remarks.push(Remark { at, comment, variations });
        }
    }
    if let Some(comment) = story.closing_comment() {
        remarks.push(Remark { at: story.replay.moves.len(), comment, variations: Vec::new() });
    }
    write_pgn(&annotated(story.replay, &remarks, story.notation), out)
}

/// Keeps the comments that stand between two games.
pub fn write_text_between_games(text: &Replay, out: &mut Output) -> io::Result<()> {
    write_pgn(&annotated(text, &[], Notation::Algebraic), out)
}

/// The record's own text may hold control characters, which a terminal would obey.
fn write_pgn(pgn: &str, out: &mut Output) -> io::Result<()> {
    if out.is_terminal() {
        out.write_all(printable_lines(pgn).as_bytes())
    } else {
        out.write_all(pgn.as_bytes())
    }
}
