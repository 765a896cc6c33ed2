//! Listing, counting and ranking. `docs/method.md` derives every shortcut used here.

mod backward;
mod canon;
mod cuts;
mod dfs;
mod fixed_count;
mod forward;
mod layer;
mod list;
mod rank;
mod rough_canon;
mod sweep;
mod tree;
mod watch;
mod ways;

use num_bigint::BigUint;

pub use dfs::count_by_size;
pub use list::{Listing, Siblings};
pub use rank::Sampler;
pub use sweep::{Play, State, Weight, sweep};
pub use tree::Goal;
pub use watch::{Cause, Progress, Stopped, Watch};
pub use ways::{Demand, Ways};

use crate::rules::{Move, Puzzle};

/// How a figure is worked out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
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

    pub(crate) fn count_by(&self, method: Method, watch: &Watch) -> Result<BigUint, Stopped> {
        match method {
            Method::Fast => self.count_with(&mut Ways::for_total(self, self.root(), watch)),
            Method::Dfs => Ok(count_by_size(self, watch)?[self.counters()].into()),
        }
    }

    /// The number of solutions, from `ways` that were made to cover this puzzle.
    pub(crate) fn count_with(&self, ways: &mut Ways) -> Result<BigUint, Stopped> {
        if !self.is_solvable() {
            return Ok(BigUint::ZERO);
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
        let mut listing = Listing::new(self, Goal::Solutions, &UNLIMITED);
        std::iter::from_fn(move || {
            let is_found = listing.advance().expect("an unlimited watch stops no listing");
            is_found.then(|| listing.moves().to_vec())
        })
    }
}
