//! A review as a table, with a row for each move.

use std::io::{self, Write};

use crate::commentary::game::Story;
use crate::search::Finding;
use pentalpha::io::table::{Cell, Column, RowWriter};

const COLUMNS: [&str; 9] =
    ["game", "move", "player", "played", "had_win_in", "gave_win_in", "better", "comment", "line"];

/// Stands for what the time limit left unsettled.
const UNKNOWN: &str = "unknown";

pub fn columns() -> Vec<Column> {
    COLUMNS.map(Column::named).into()
}

pub fn write(
    game: usize,
    story: &Story,
    max_moves: Option<u8>,
    table: &mut RowWriter<impl Write>,
) -> io::Result<()> {
    let last = story.moves().last();
    for at in story.moves() {
        let judgement = |text: Option<String>| match text {
            Some(text) => Cell::text(text),
            None if at < story.review.unjudged_moves => Cell::text(UNKNOWN),
            None => Cell::Empty,
        };
        let lines: Vec<_> =
            story.lines(at).iter().map(|line| story.names(at, line).join(" ")).collect();
        let comment = if Some(at) == last { last_comment(story, at) } else { story.comment(at) };
        table.row(&[
            game.into(),
            (at + 1).into(),
            Cell::text(story.mover(at).name()),
            Cell::text(story.notation.name(story.played(at))),
            length(&story.review.wins[at], max_moves),
            length(&story.review.wins[at + 1], max_moves),
            judgement(story.better(at).map(|point| story.notation.name(point))),
            judgement(comment),
            if lines.is_empty() { Cell::Empty } else { Cell::text(lines.join("; ")) },
        ])?;
    }
    Ok(())
}

/// The last row of a game holds the remark on its move, and the remark on the end of the game.
fn last_comment(story: &Story, at: usize) -> Option<String> {
    // A review that was cut short needs no closing remark, since its cells say `unknown`.
    if story.review.is_cut_short() {
        return story.comment(at);
    }
    match (story.comment(at), story.closing_comment()) {
        (Some(on_move), Some(on_end)) => Some(format!("{on_move}; {on_end}")),
        (on_move, on_end) => on_move.or(on_end),
    }
}

/// With `--max-moves`, a filled cell always means a win within that bound. So a longer win that the
/// review has come upon is left to the columns `comment` and `line`.
fn length(finding: &Finding, max_moves: Option<u8>) -> Cell<'static> {
    match finding {
        Finding::Win(proof) if max_moves.is_none_or(|most| proof.within <= most) => {
            usize::from(proof.within).into()
        }
        Finding::Win(_) | Finding::Nothing => Cell::Empty,
        Finding::CutShort => Cell::text(UNKNOWN),
    }
}
