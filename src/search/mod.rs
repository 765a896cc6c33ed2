//! Listing, counting and ranking. `docs/method.md` derives every shortcut used here.

mod backward;
mod canon;
mod covers;
mod cuts;
mod dfs;
mod firsts;
mod fixed_count;
mod forward;
mod growth;
mod layer;
mod list;
mod rank;
mod rough_canon;
mod sample;
mod sequence_counts;
mod stuck;
mod sweep;
mod tiny;
mod tree;
pub mod unpruned;
mod workers;

use num_bigint::BigUint;

pub use list::{Listing, Siblings};
pub use sample::sample;
pub use sequence_counts::{Demand, SequenceCounts};
pub use sweep::{Play, State, Weight, sweep};
pub use tree::Goal;
pub use unpruned::count_by_size;
pub use workers::{Workers, lock};

use crate::limits::{Stopped, Watch};
use crate::rules::{Move, Puzzle};

/// How a figure is worked out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Method {
    /// By stored sets and symmetry.
    #[default]
    Fast,
    /// Visiting every sequence by the bare rules: the check on every shortcut.
    Dfs,
}

impl Puzzle {
    /// The exact number of solutions. Large boards are counted on rayon's current thread pool.
    ///
    /// # Errors
    /// If the `watch` stops the count.
    pub fn count(&self, watch: &Watch) -> Result<BigUint, Stopped> {
        self.count_by(Method::Fast, watch)
    }

    /// As [`Puzzle::count`], by a method of your choice.
    pub fn count_by(&self, method: Method, watch: &Watch) -> Result<BigUint, Stopped> {
        match method {
            Method::Fast => {
                self.count_with(&mut SequenceCounts::for_total(self, self.root(), watch))
            }
            Method::Dfs => Ok(count_by_size(self, watch)?[self.counters()].into()),
        }
    }

    /// The number of solutions, from `ways` that were made to cover this puzzle.
    pub(crate) fn count_with(&self, ways: &mut SequenceCounts) -> Result<BigUint, Stopped> {
        if !self.is_solvable() {
            return Ok(BigUint::ZERO);
        }
        let root = self.root();
        if self.is_free(root) && !self.options().up_to_symmetry {
            return ways.count(root.empty, self.counters() - root.played);
        }
        let mut tree = tree::Tree::new(self, Goal::Solutions, ways.watch());
        let root = tree.root()?;
        rank::Leaves::new(ways).below(&mut tree, &root)
    }

    /// Every solution, in order of (start, landing) move by move, found as it is asked for.
    ///
    /// With [`Distinct::Landings`](crate::Distinct::Landings) the order is that of the landings,
    /// and each move has the first start that serves.
    pub fn solutions(&self) -> impl Iterator<Item = Vec<Move>> + use<> {
        static UNLIMITED: Watch = Watch::new();
        let found = listed(Listing::new(self, Goal::Solutions, &UNLIMITED));
        found.map(|moves| moves.expect("an unlimited watch stops no listing"))
    }

    /// Every attempt that gets stuck short of the last counter, in the order of the solutions.
    /// If the `watch` stops the search, that is the last item.
    pub fn dead_ends<'w>(
        &self,
        watch: &'w Watch,
    ) -> impl Iterator<Item = Result<Vec<Move>, Stopped>> + use<'w> {
        listed(Listing::new(self, Goal::DeadEnds, watch))
    }

    /// What `solutions().nth(index)` gives, for an index of any size.
    ///
    /// # Errors
    /// If the `watch` stops the counting that this takes.
    pub fn nth_solution(
        &self,
        index: &BigUint,
        watch: &Watch,
    ) -> Result<Option<Vec<Move>>, Stopped> {
        let mut listing = Listing::new(self, Goal::Solutions, watch);
        Ok(listing.skip(index)?.then(|| listing.moves().to_vec()))
    }

    /// Uniform, independent draws from the solutions, each with its index. A seed gives the same
    /// draws everywhere.
    ///
    /// # Errors
    /// If the `watch` stops the counting that this takes.
    pub fn sample(
        &self,
        draws: u64,
        seed: u64,
        watch: &Watch,
    ) -> Result<Vec<(BigUint, Vec<Move>)>, Stopped> {
        let mut drawn = Vec::new();
        sample(self, (Goal::Solutions, Method::Fast), (draws, seed), watch, |index, moves| {
            drawn.push((index, moves.to_vec()));
            Ok(())
        })
        .map(|()| drawn)
    }
}

fn listed(listing: Listing<'_>) -> impl Iterator<Item = Result<Vec<Move>, Stopped>> {
    let mut open = Some(listing);
    std::iter::from_fn(move || {
        let listing = open.as_mut()?;
        let found = listing.advance().map(|is_found| is_found.then(|| listing.moves().to_vec()));
        open.take_if(|_| found.is_err());
        found.transpose()
    })
}
