//! A review as text: each turning point with its winning lines and a diagram.

use std::io::{self, Write};

use crate::commentary::game::Story;

pub fn write(game: usize, story: &Story, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "game {game}: {}", story.replay.reason(story.notation))?;
    let mut has_turning_point = false;
    for at in story.moves() {
        if let Some(comment) = story.comment(at) {
            write_turning_point(story, at, &comment, out)?;
            has_turning_point = true;
        }
    }
    match story.closing_comment() {
        Some(comment) => writeln!(out, "  {comment}"),
        None if has_turning_point => Ok(()),
        None => writeln!(out, "  no turning point found"),
    }
}

fn write_turning_point(
    story: &Story,
    at: usize,
    comment: &str,
    out: &mut impl Write,
) -> io::Result<()> {
    let (played, captures) = story.replay.moves[at];
    let played = story.notation.name_move(played, captures);
    writeln!(out, "  {} (move {}): {comment}", numbered(at, &[played]), at + 1)?;
    for line in story.lines(at) {
        writeln!(out, "    {} wins: {}", line.winner, numbered(at, &story.names(at, &line)))?;
    }
    writeln!(out)?;
    for line in story.diagram(at).lines() {
        writeln!(out, "    {line}")?;
    }
    writeln!(out)
}

/// The number of the turn in which a move falls.
fn turn(at: usize) -> usize {
    at / 2 + 1
}

/// Moves from the move `first` on, numbered as in the game: `4... A3 5. K12 K14 6. K9`.
fn numbered(first: usize, names: &[String]) -> String {
    let mut words = Vec::new();
    for (at, name) in (first..).zip(names) {
        if at.is_multiple_of(2) {
            words.push(format!("{}.", turn(at)));
        } else if at == first {
            words.push(format!("{}...", turn(at)));
        }
        words.push(name.clone());
    }
    words.join(" ")
}
