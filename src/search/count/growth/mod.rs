//! Counting full landing orders by the growth recursion.
//!
//! Read backwards from the points left empty, a landing order is a *growth*: each further point
//! has an earlier neighbour. A growth of k points in R can go on to any other point v, unless it
//! lies wholly in what is left of R without v and its neighbours:
//!
//! ```text
//! g(R, k + 1) = (|R| - k) · g(R, k) - Σ over v, Σ over the parts C of R - N[v], of g(C, k)
//! ```
//!
//! The sets are found from the largest down, and each keeps only the numbers of its parts. They
//! are then valued from the smallest up, a few k at a time, which takes one cache line a set.

mod links;
mod parts;
mod values;

use num_bigint::BigUint;

use super::task::Task;
use crate::limits::Stopped;

/// The orders that fill a connected region down to one point, or to those that must stay empty.
/// There must be room for a move, and the symmetries must keep the points to leave.
pub fn count(Task { jumps, region, canon, watch, .. }: Task) -> Result<BigUint, Stopped> {
    let jumps = &jumps.leaving(jumps.leave() & region);
    values::total(jumps, region, &links::find(jumps, region, canon, watch)?, watch)
}
