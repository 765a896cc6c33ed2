//! The engines. `dfs` searches by the bare rules; `list`, `count` and `chances` take shortcuts,
//! which `docs/method.md` derives.

pub mod chances;
mod count;
mod dfs;
mod forecast;
mod list;
pub mod unpruned;
mod workers;

use num_bigint::BigUint;

pub use chances::{Odds, OddsTable};
pub use count::SequenceCounts;
pub use count::plan::{Cost, SMALL_POINTS};
pub use count::positions::PositionCounts;
pub use count::sets::canon::exact_symmetries;
pub use forecast::{Figure, Forecast, Reach};
pub use list::sample::sample;
pub use list::tree::Goal;
pub use list::{Listing, Siblings};
pub use unpruned::count_by_size;
pub use workers::{Workers, lock};

use self::list::rank::Leaves;
use self::list::tree::Tree;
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
                let mut counts = SequenceCounts::new(self, self.position(), watch);
                self.expect_total(&mut counts)?;
                self.count_with(&mut counts)
            }
            Method::Dfs => Ok(count_by_size(self, watch)?[self.counters()].into()),
        }
    }

    /// Gets `counts` ready for the total, which is a sum over the first moves if the options
    /// restrict those.
    pub(crate) fn expect_total(&self, counts: &mut SequenceCounts) -> Result<(), Stopped> {
        match self.is_free(self.position()) {
            true => Ok(()),
            false => counts.expect_branches(self, self.position(), 0),
        }
    }

    /// The number of solutions, from `counts` that were made to cover this puzzle.
    pub(crate) fn count_with(&self, counts: &mut SequenceCounts) -> Result<BigUint, Stopped> {
        if !self.is_solvable() {
            return Ok(BigUint::ZERO);
        }
        let root = self.position();
        if self.is_free(root) && !self.options().up_to_symmetry {
            return counts.count(root.empty, self.counters() - root.played);
        }
        let mut tree = Tree::new(self, Goal::Solutions, counts.watch());
        let root = tree.root()?;
        Leaves::new(counts).below(&mut tree, &root)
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
