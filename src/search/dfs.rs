//! The depth-first search, by the bare rules. Every faster method is held to it.
//!
//! Make a legal move, search on from there, take the move back, and try the next one.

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
    match options.distinct {
        Distinct::Moves => jumps.sort_by_key(|jump| (jump.from, jump.to)),
        Distinct::Landings => jumps.sort_by_key(|jump| (jump.to, jump.from)),
    }
    jumps.retain(|jump| !options.leave.contains(&jump.to));

    let mut is_empty = vec![true; board.graph().node_count()];
    let landed = options.after.iter().map(|played| &played.to);
    for point in options.placed.iter().chain(&options.covered).chain(landed) {
        is_empty[point.index()] = false;
    }
    extend(puzzle, &jumps, &mut is_empty, &mut options.after.clone(), visit)
}

/// A move leads from a point to any of its neighbours in the jump graph.
fn both_ways(graph: &UnGraph<Point, ()>) -> Vec<Move> {
    let moves_from =
        |&from| graph.neighbors(node(from)).map(move |to| Move { from, to: graph[to] });
    graph.node_weights().flat_map(moves_from).collect()
}

fn extend<E>(
    puzzle: &Puzzle,
    jumps: &[Move],
    is_empty: &mut [bool],
    played: &mut Vec<Move>,
    visit: &mut impl FnMut(&[Move], bool) -> Result<bool, E>,
) -> Result<(), E> {
    let is_open =
        |jump: &Move, is_empty: &[bool]| is_empty[jump.from.index()] && is_empty[jump.to.index()];
    let can_move = jumps.iter().any(|jump| is_open(jump, is_empty));
    if !visit(played, can_move)? || played.len() >= puzzle.length() {
        return Ok(());
    }
    let options = puzzle.options();
    let mut last_landing = None;
    for &jump in jumps {
        let obeys_named_start = !played.is_empty()
            || options.start.is_none_or(|start| start == jump.to)
                && options.start_from.is_none_or(|start| start == jump.from);
        // Where only the landings matter, one start for each is enough.
        let is_new = options.distinct == Distinct::Moves || last_landing != Some(jump.to);
        if is_open(&jump, is_empty) && obeys_named_start && is_new {
            last_landing = Some(jump.to);

            is_empty[jump.to.index()] = false;
            played.push(jump);
            extend(puzzle, jumps, is_empty, played, visit)?;
            played.pop();
            is_empty[jump.to.index()] = true;
        }
    }
    Ok(())
}
