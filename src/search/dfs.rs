//! The depth-first search, by the bare rules. Every faster method is held to it.
//!
//! Make a legal move, search on from there, take the move back, and try the next one. A counter
//! closes every jump to or from its point, so the jumps that are still open are all the state.

use petgraph::graph::UnGraph;

use crate::board::{Point, node};
use crate::rules::{Distinct, Move, Puzzle};

/// Shows `visit` every legal sequence, each before its continuations, in listing order.
///
/// It is also told whether any jump is left, and answers whether to search on from there.
pub fn search<E>(
    puzzle: &Puzzle,
    visit: &mut impl FnMut(&[Move], bool) -> Result<bool, E>,
) -> Result<(), E> {
    let (board, options) = (puzzle.board(), puzzle.options());
    let mut jumps = both_ways(board.graph());
    jumps.sort_by_key(|jump| match options.distinct {
        Distinct::Moves => (jump.from, jump.to),
        Distinct::Landings => (jump.to, jump.from),
    });
    let landed = options.after.iter().map(|played| &played.to);
    for &point in options.placed.iter().chain(&options.covered).chain(landed) {
        jumps.retain(|&jump| avoids(jump, point));
    }
    jumps.retain(|jump| !options.leave.contains(&jump.to));
    extend(puzzle, &jumps, &mut options.after.clone(), visit)
}

fn avoids(jump: Move, point: Point) -> bool {
    jump.from != point && jump.to != point
}

/// A move leads from a point to any of its neighbours in the jump graph.
fn both_ways(graph: &UnGraph<Point, ()>) -> Vec<Move> {
    let moves_from =
        |&from| graph.neighbors(node(from)).map(move |to| Move { from, to: graph[to] });
    graph.node_weights().flat_map(moves_from).collect()
}

fn extend<E>(
    puzzle: &Puzzle,
    open: &[Move],
    played: &mut Vec<Move>,
    visit: &mut impl FnMut(&[Move], bool) -> Result<bool, E>,
) -> Result<(), E> {
    if !visit(played, !open.is_empty())? || played.len() >= puzzle.length() {
        return Ok(());
    }
    let options = puzzle.options();
    let (mut last_landing, mut still_open) = (None, Vec::new());
    for &jump in open {
        let obeys_named_start = !played.is_empty()
            || options.start.is_none_or(|start| start == jump.to)
                && options.start_from.is_none_or(|start| start == jump.from);
        // Where only the landings matter, one start for each is enough.
        let is_new = options.distinct == Distinct::Moves || last_landing != Some(jump.to);
        if obeys_named_start && is_new {
            last_landing = Some(jump.to);
            still_open.clear();
            still_open.extend(open.iter().filter(|&&other| avoids(other, jump.to)));

            played.push(jump);
            extend(puzzle, &still_open, played, visit)?;
            played.pop();
        }
    }
    Ok(())
}
