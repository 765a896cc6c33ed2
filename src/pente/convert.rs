//! Rewriting a game in another notation. Only the moves change, so nothing else can be lost.

use super::notation::Notation;
use super::record::Span;
use super::referee::{Fault, Replay};
use super::rules::Violation;

/// A move that names no known point, so that its game cannot be rewritten.
#[derive(Debug)]
pub struct Unconvertible {
    pub span: Span,
    pub fault: Fault,
}

/// The record's text with its moves in the `target` notation and `*` on the captures.
///
/// From an illegal move on there is no board to ask, so those moves keep the marks they had.
pub fn convert(replay: &Replay, target: Notation) -> Result<String, Unconvertible> {
    let record = replay.record;
    let (mut text, mut copied) = (String::with_capacity(2 * record.text.len()), 0);
    let source = record.notation().ok_or(replay.fault.unwrap_or(Violation::OffCentre.into()));
    let is_fixed = record.start().is_some() && target != Notation::Algebraic;
    let source = if is_fixed { Err(Fault::OnlyAlgebraic) } else { source };
    // A table may have its columns in another order than the moves.
    let mut moves: Vec<_> = record.moves.iter().enumerate().collect();
    moves.sort_by_key(|(_, written)| written.name.start);
    for (at, written) in moves {
        let point = source.and_then(|source| match record.at(&written.name) {
            "" => Err(Fault::Missing),
            name => Ok(source.read(name)?),
        });
        let point = point.map_err(|fault| Unconvertible { span: written.name.clone(), fault })?;
        let marks = record.at(&written.marks);
        let captures = replay.moves.get(at).map_or(marks.contains('*'), |&(_, captured)| captured);
        text.push_str(&record.text[copied..written.name.start]);
        text.push_str(&target.name_move(point, captures));
        text.extend(marks.chars().filter(|&mark| mark != '*'));
        copied = written.marks.end;
    }
    text.push_str(&record.text[copied..]);
    Ok(text)
}
