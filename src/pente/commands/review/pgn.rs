//! A review as PGN: the record, with a comment and the winning lines at each turning point.

use std::io::{self, Write};

use crate::commentary::game::Story;
use crate::notation::Notation;
use crate::pgn::{Remark, annotated};
use crate::referee::Replay;

pub fn write(story: &Story, out: &mut impl Write) -> io::Result<()> {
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
    out.write_all(annotated(story.replay, &remarks, story.notation).as_bytes())
}

/// Keeps the comments that stand between two games.
pub fn write_text_between_games(text: &Replay, out: &mut impl Write) -> io::Result<()> {
    out.write_all(annotated(text, &[], Notation::Algebraic).as_bytes())
}
