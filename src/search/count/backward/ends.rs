//! The sets that can be covered at the end, from which a backward count starts.

use crate::board::PointSet;
use crate::limits::Stopped;
use crate::search::count::fixed_count::interleavings;
use crate::search::count::task::Task;

/// The sets that are `covered` without so many `spared` points, all taken from the `candidates`.
#[derive(Clone, Copy)]
pub struct Ends {
    covered: PointSet,
    candidates: PointSet,
    spared: usize,
}

impl Ends {
    /// Every set that so many moves can cover.
    pub fn after(task: Task, moves: usize) -> Self {
        let landings = task.region - task.jumps.leave();
        Self { covered: landings, candidates: landings, spared: landings.len() - moves }
    }

    pub fn count(self) -> usize {
        let count = interleavings(self.spared, self.candidates.len() - self.spared);
        count.try_into().unwrap_or(usize::MAX)
    }

    /// The same sets in several parts, which threads can share.
    pub fn jobs(self) -> impl Iterator<Item = Self> {
        (self.spared == 0).then_some(self).into_iter().chain(self.by_first_spared())
    }

    pub fn try_for_each(
        self,
        visit: &mut dyn FnMut(PointSet) -> Result<(), Stopped>,
    ) -> Result<(), Stopped> {
        match self.spared {
            0 => visit(self.covered),
            _ => self.by_first_spared().try_for_each(|part| part.try_for_each(visit)),
        }
    }

    fn by_first_spared(self) -> impl Iterator<Item = Self> {
        let Self { covered, mut candidates, spared } = self;
        // Enough candidates must follow the first for all the others that are spared.
        let firsts = if spared == 0 { 0 } else { candidates.len() + 1 - spared };
        candidates.iter().take(firsts).map(move |first| {
            candidates = candidates.without(first);
            Self { covered: covered.without(first), candidates, spared: spared - 1 }
        })
    }
}
