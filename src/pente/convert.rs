//! Rewriting a game in another notation. Only the moves change, so nothing else can be lost.

use super::notation::Notation;
use super::record::Span;
use super::referee::{Fault, Replay, point_of};
use super::rules::Violation;

/// A move that names no known point, so that its game cannot be rewritten.
#[derive(Debug)]
pub struct Unconvertible {
    pub span: Span,
    pub fault: Fault,
}

/// The record's text with its moves in the `target` notation and `*` on the captures.
pub fn convert(replay: &Replay, target: Notation) -> Result<String, Unconvertible> {
    let record = replay.record;
    let mut moves: Vec<_> = record.moves.iter().zip(converted_moves(replay, target)?).collect();
    // A table may have its columns in another order than the moves.
    moves.sort_by_key(|(written, _)| written.name.start);
    let mut text = String::with_capacity(2 * record.text.len());
    let mut copied = 0;
    for (written, converted) in moves {
        text.push_str(&record.text[copied..written.name.start]);
        text.push_str(&converted);
        copied = written.marks.end;
    }
    text.push_str(&record.text[copied..]);
    Ok(text)
}

/// Each of the record's moves in the `target` notation, with its marks.
///
/// From an illegal move on there is no board to ask, so those moves keep any `*` that they had.
pub fn converted_moves(replay: &Replay, target: Notation) -> Result<Vec<String>, Unconvertible> {
    let record = replay.record;
    let source = source_notation(replay, target);
    let mut moves = Vec::with_capacity(record.moves.len());
    for (at, written) in record.moves.iter().enumerate() {
        let point = source.and_then(|source| point_of(record, written, source));
        let point = point.map_err(|fault| Unconvertible { span: written.name.clone(), fault })?;
        let marks = record.at(&written.marks);
        let captures = replay.moves.get(at).map_or(marks.contains('*'), |&(_, captured)| captured);
        let mut converted = target.name_move(point, captures);
        converted.extend(marks.chars().filter(|&mark| mark != '*'));
        moves.push(converted);
    }
    Ok(moves)
}

/// The notation to convert from, or why the game cannot be written in the `target`.
fn source_notation(replay: &Replay, target: Notation) -> Result<Notation, Fault> {
    if replay.record.start().is_some() && target != Notation::Algebraic {
        return Err(Fault::OnlyAlgebraic);
    }
    replay.record.notation().ok_or(replay.fault.unwrap_or(Violation::OffCentre.into()))
}
