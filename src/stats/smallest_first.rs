//! Working through a table from its smallest size, so that a limit keeps the rows that are known.
//!
//! A *run* works out several sizes at once, and costs about as much as its largest size alone. So one
//! run for the whole table is quickest, but a run that meets a limit gives nothing.
//!
//! The first run tries the whole table, for at most a quarter of the time. If that fails, the work
//! begins again from the smallest size. Without a time limit, it then takes one size at a time. Under
//! a time limit, each run is planned to take three times as long as the one before, so that all the
//! earlier runs together cost little. The aim is to give every row that one run could give in a fifth
//! of the time.

use std::time::Duration;

use super::Sizes;
use crate::limits::{Cause, Stopped, Watch};

/// The first run may take one of this many parts of the time.
const FIRST_RUN_PARTS: u32 = 4;
/// A run is planned to take this many times as long as the one before.
const GROWTH: u32 = 3;
/// A run of several sizes is given up once it takes this many times as long as planned.
const OVERRUN: u32 = 2;

/// The first size that was not finished, and why.
pub struct Unfinished {
    pub size: usize,
    pub stopped: Stopped,
}

/// Has `work_out` do all the `sizes`, in ascending runs.
pub fn smallest_first(
    sizes: Sizes,
    watch: &Watch,
    work_out: &mut dyn FnMut(Sizes) -> Result<(), Stopped>,
) -> Result<(), Unfinished> {
    let mut planner = Planner::new(sizes);
    while let Some(run) = planner.next_run(watch.time_left()) {
        let before = watch.progress();
        match watch.for_at_most(run.allowance, || work_out(run.sizes.clone())) {
            Ok(()) => {
                let after = watch.progress();
                planner.note_success(Cost {
                    size: *run.sizes.end(),
                    time: after.elapsed - before.elapsed,
                    work: after.sets + after.steps - before.sets - before.steps,
                });
            }
            Err(stopped) if run.is_single() || stopped.cause == Cause::Cancelled => {
                return Err(Unfinished { size: *run.sizes.start(), stopped });
            }
            Err(stopped) => planner.note_failure(&run, stopped.cause),
        }
    }
    Ok(())
}

struct Run {
    sizes: Sizes,
    /// The time after which it is given up for a shorter run.
    allowance: Option<Duration>,
}

impl Run {
    fn is_single(&self) -> bool {
        self.sizes.start() == self.sizes.end()
    }
}

/// What a finished run took.
#[derive(Clone, Copy)]
struct Cost {
    /// Its largest size.
    size: usize,
    time: Duration,
    /// Its sets and steps, which a busy machine does not change.
    work: u64,
}

/// A run that was given up.
#[derive(Clone, Copy)]
struct FailedRun {
    /// Its largest size.
    size: usize,
    /// The time that was too short for it. No time is long enough for a run that lacks memory.
    time: Duration,
}

/// Chooses each run by what the earlier ones have shown.
struct Planner {
    /// The first and the last of the sizes that are left.
    first: usize,
    last: usize,
    /// The finished runs, in order.
    costs: Vec<Cost>,
    latest_failure: Option<FailedRun>,
}

impl Planner {
    fn new(sizes: Sizes) -> Self {
        let (first, last) = sizes.into_inner();
        Self { first, last, costs: Vec::new(), latest_failure: None }
    }

    fn next_run(&self, time_left: Option<Duration>) -> Option<Run> {
        if self.first > self.last {
            return None;
        }
        let Some(failure) = self.latest_failure else {
            return Some(self.run_to(self.last, time_left.map(|left| left / FIRST_RUN_PARTS)));
        };
        let (Some(left), &[.., earlier, later]) = (time_left, &self.costs[..]) else {
            return Some(self.run_to(self.first, None));
        };
        let planned = (later.time * GROWTH).min(left / OVERRUN);
        let mut end = later.size.saturating_add(further_sizes(earlier, later, planned));
        if planned <= failure.time {
            // That run would fail again, so this one goes at most half as far.
            end = end.min(self.first.midpoint(failure.size));
        }
        Some(self.run_to(end.clamp(self.first, self.last), Some(planned * OVERRUN)))
    }

    fn run_to(&self, end: usize, allowance: Option<Duration>) -> Run {
        // No run is shorter than one size, so such a run gets all the time that is left.
        Run { sizes: self.first..=end, allowance: allowance.filter(|_| end > self.first) }
    }

    fn note_success(&mut self, cost: Cost) {
        self.first = cost.size + 1;
        self.costs.push(cost);
    }

    fn note_failure(&mut self, run: &Run, cause: Cause) {
        let time = match (cause, run.allowance) {
            (Cause::Time, Some(allowance)) => allowance,
            _ => Duration::MAX,
        };
        self.latest_failure = Some(FailedRun { size: *run.sizes.end(), time });
    }
}

/// How many sizes beyond the `later` run can be reached in the `planned` time, if the cost goes on
/// growing by the same factor for each size.
fn further_sizes(earlier: Cost, later: Cost, planned: Duration) -> usize {
    // Time hides growth while runs are short, and work hides it where numbers grow longer.
    let by_time = later.time.div_duration_f64(earlier.time);
    let by_work = (later.work + 1) as f64 / (earlier.work + 1) as f64;
    let growth_per_size = by_time.max(by_work).ln() / (later.size - earlier.size) as f64;
    if growth_per_size <= 0.0 {
        return usize::MAX;
    }
    (planned.div_duration_f64(later.time).ln() / growth_per_size) as usize
}

#[cfg(test)]
mod tests {
    use super::*;

    const LARGEST: usize = 64;

    /// The rows that the planner gets within the limit, where a run takes so many `seconds`.
    fn rows_within(limit: f64, seconds: &dyn Fn(usize) -> f64) -> usize {
        let mut planner = Planner::new(1..=LARGEST);
        let mut left = Duration::from_secs_f64(limit);
        while let Some(run) = planner.next_run(Some(left)) {
            let size = *run.sizes.end();
            let time = Duration::from_secs_f64(seconds(size).min(2.0 * limit));
            let allowance = run.allowance.unwrap_or(left).min(left);
            left -= time.min(allowance);
            if time <= allowance {
                planner.note_success(Cost { size, time, work: time.as_micros() as u64 });
            } else if run.is_single() {
                break;
            } else {
                planner.note_failure(&run, Cause::Time);
            }
        }
        planner.first - 1
    }

    #[test]
    fn a_time_limit_gives_the_rows_that_one_run_gives_in_a_fifth_of_it() {
        for factor in [1.05_f64, 1.2, 1.4, 1.7, 2.0, 2.5, 3.5, 9.0] {
            for (flat_until, ceiling) in [(0, 1e30), (6, 1e30), (20, 1e30), (0, 3.0), (6, 50.0)] {
                // Costs stay level for the first sizes, then grow, and level off below the ceiling.
                let seconds = |size: usize| {
                    let steep = 0.001 * factor.powi(size.saturating_sub(flat_until) as i32);
                    steep / (1.0 + steep / ceiling)
                };
                for limit in (0..60).map(|step| 0.2 * 1.15_f64.powi(step)) {
                    let cheap = (1..=LARGEST).filter(|&size| seconds(size) <= limit / 5.0).count();
                    let rows = rows_within(limit, &seconds);
                    assert!(
                        rows >= cheap,
                        "{rows} < {cheap}: {factor} {flat_until} {ceiling} {limit}"
                    );
                }
            }
        }
    }
}
