//! Which landings keep a win possible, for all of them from one search of each group.

use crate::board::PointSet;
use crate::rules::{Position, Puzzle};
use crate::search::count::sets::cuts::Cuts;

impl Puzzle {
    /// The points where a counter could land next and leave room for all the others.
    pub(crate) fn winning_landings(&self, position: Position) -> PointSet {
        let jumps = self.jumps();
        let room = position.played + jumps.capacity(position.empty);
        if room < self.counters() {
            return PointSet::NONE;
        }
        // Only a landing that cuts its group apart can cost any room.
        let mut cuts = Cuts::new();
        let mut losing = PointSet::NONE;
        for group in jumps.groups(position.empty) {
            cuts.find(jumps, group);
            for to in cuts.cut_points() {
                let keeps_a_point = |piece: &PointSet| !piece.meets(jumps.leave());
                let kept = cuts.groups_without(to).filter(keeps_a_point).count();
                if room + usize::from(keeps_a_point(&group)) < self.counters() + kept {
                    losing = losing.with(to);
                }
            }
        }
        jumps.landings(position.empty) - losing
    }
}
