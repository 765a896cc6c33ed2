//! The edges of a graph in nauty's sparse6.

use std::collections::BTreeSet;

use super::error::{BoardError, BoardErrorKind};

/// The bits in one character.
const WIDTH: usize = 6;

/// The different edges in the characters that follow the number of points.
///
/// Each step is one bit, which moves on to the next point, and a number. A number above the point
/// in hand moves on to it, and any other is joined to it. The last character is filled up with ones.
pub fn edges(size: usize, body: &[u8]) -> Result<Vec<(u32, u32)>, BoardError> {
    let bit = |at: usize| u32::from((body[at / WIDTH] - b'?') >> (WIDTH - 1 - at % WIDTH) & 1);
    let (step, length) = (1 + size.next_power_of_two().ilog2() as usize, WIDTH * body.len());
    let (mut edges, mut point, mut at) = (BTreeSet::new(), 0, 0);
    while at + step <= length {
        let number = (at + 1..at + step).fold(0, |number, at| number << 1 | bit(at));
        point += bit(at);
        if point.max(number) as usize >= size {
            break;
        } else if number > point {
            point = number;
        } else if number == point {
            let message = format!("point {point} has a loop; a move needs two different points");
            return Err(BoardErrorKind::Lines.error(message));
        } else {
            edges.insert((point, number));
        }
        at += step;
    }
    if length - at >= WIDTH {
        let message = format!("damaged sparse6: it does not end as the edges of {size} points do");
        return Err(BoardErrorKind::Format.error(message));
    }
    Ok(edges.into_iter().map(|(later, earlier)| (earlier, later)).collect())
}
