//! All that the page knows of a puzzle, in the shape that `script/data.js` describes.

use serde_json::{Value, json};

use crate::app::challenge::Challenge;
use crate::app::picture::Layout;
use crate::app::picture::rules::move_rule;
use crate::board::{Board, Point};
use crate::explain::words::why_no_solution;
use crate::io::escape::spreadsheet_text;
use crate::limits::{Stopped, Watch};
use crate::rules::{Move, Puzzle};
use crate::search::PositionCounts;

/// Players' stores are found by `names`, `jumps`, `puzzle` and `challenges`, which must keep their shape.
pub fn data(
    puzzle: &Puzzle,
    challenges: &[Challenge],
    commands: Value,
    watch: &Watch,
) -> Result<Value, Stopped> {
    let (board, mut counts) = (puzzle.board(), PositionCounts::new(watch));
    counts.add_every_position(puzzle)?;
    challenges.iter().try_for_each(|challenge| counts.add_play(&challenge.puzzle))?;
    let (series, positions) = counts.into_tables();
    let steps_from = |from| board.points().map(|to| board.steps_between(from, to)).collect();
    let is_ring = board.points().all(|point| board.jumps().neighbours(point).len() == 2)
        && board.jumps().groups(board.all()).count() == 1;
    let challenge = |Challenge { name, level, puzzle }: &Challenge| json!({ "name": name, "cell": spreadsheet_text(name), "level": level, "puzzle": options(puzzle) });
    Ok(json!({
        "names": board.points().map(|point| board.point_name(point)).collect::<Vec<_>>(),
        "lines": figure(board, &Layout::of(board)),
        "unfolded": figure(board, &Layout::of_jumps(board)),
        "isRing": is_ring,
        "rule": move_rule(board),
        "piece": board.piece(),
        "jumpLength": board.jump_length(),
        "steps": board.points().map(steps_from).collect::<Vec<Vec<_>>>(),
        "jumps": board.moves().map(|played| jump(board, played)).collect::<Vec<_>>(),
        "puzzle": options(puzzle),
        "mostCounters": puzzle.most_counters(),
        "whyNoSolution": (!puzzle.is_solvable()).then(|| why_no_solution(puzzle)),
        "challenges": challenges.iter().map(challenge).collect::<Vec<_>>(),
        "commands": commands,
        "series": series,
        "positions": positions,
    }))
}

fn jump(board: &Board, played: Move) -> Value {
    json!({ "from": played.from.index(), "to": played.to.index(), "text": board.move_text(played) })
}

fn options(puzzle: &Puzzle) -> Value {
    let (board, options) = (puzzle.board(), puzzle.options());
    json!({
        "counters": puzzle.counters(),
        "placed": (board.all() - puzzle.free_points()).0,
        "covered": puzzle.covered().0,
        "leave": puzzle.leave().0,
        "start": options.start.map(Point::index),
        "startFrom": options.start_from.map(Point::index),
        "after": options.after.iter().map(|&played| jump(board, played)).collect::<Vec<_>>(),
    })
}

fn figure(board: &Board, layout: &Layout) -> Value {
    // Rounded, so that the page is the same bytes on every machine.
    let rounded = |length: f64| (length * 1e4).round() / 1e4;
    let places = board
        .points()
        .map(|point| layout.place(point))
        .map(|place| [place.x, place.y].map(rounded));
    json!({
        "places": places.collect::<Vec<_>>(),
        "segments": layout.segments.iter().map(|(a, b)| [a.index(), b.index()]).collect::<Vec<_>>(),
        "spacing": rounded(layout.spacing()),
    })
}
