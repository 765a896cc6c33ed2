//! What will be asked of the counts, which decides how they are best worked out.

/// What is going to be asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Demand {
    /// One position, or a few.
    Total,
    /// Every position one move on.
    Branches,
    /// The positions along this many paths to a solution.
    Paths(usize),
    /// Any position, for any number of counters from this one up to the puzzle's.
    SizesFrom(usize),
}
