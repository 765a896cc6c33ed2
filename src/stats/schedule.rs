//! Working through a table from its smallest size, so that its cheap rows come first.
//!
//! A *run* works out several sizes at once, and costs about as much as its largest size alone. So
//! one run for the whole table is quickest, but it gives no row until it ends. The forecast decides:
//!
//! | the rest of the table | the runs |
//! |---|---|
//! | takes only a short wait | one |
//! | takes long, but fits the limits | a few that together cost little, and then one for the rest |
//! | does not fit | ever longer ones, up to the first size that cannot be done |

use super::Sizes;
use crate::limits::{Cause, Stopped, Watch};
use crate::rules::Puzzle;
use crate::search::{Cost, Figure, Forecast, Method, SMALL_POINTS};

/// The seconds that a person waits for a whole table without minding.
const SHORT_WAIT: f64 = 2.0;
/// The first run is planned to take this share of a short wait.
const FIRST_RUN_SHARE: f64 = 0.05;
/// Each run may take this many times as long as the one before.
const GROWTH: f64 = 4.0;
/// Further sizes join a run if they make it no more than this many times as long.
const LITTLE_LONGER: f64 = 1.3;
/// The runs before the last may add this share to the time of a table that fits.
const EARLY_SHARE: f64 = 0.07;
/// A run of several sizes is planned to take at most this share of the time that is left.
const SHARE_OF_TIME_LEFT: f64 = 0.5;

/// The first size that was not finished, and why.
#[derive(Clone, Copy)]
pub struct Unfinished {
    pub size: usize,
    pub stopped: Stopped,
}

/// Sizes that are worked out together.
pub struct Run {
    sizes: Sizes,
    /// The forecast, or zero if none was needed.
    pub seconds: f64,
}

/// The runs of one table.
pub struct Schedule<'w> {
    /// `None` where no forecast is needed, or none is possible.
    forecast: Option<Box<Forecast<'w>>>,
    watch: &'w Watch,
    /// The first and the last of the sizes that are left.
    first: usize,
    last: usize,
    /// No run of several sizes goes beyond this one.
    ceiling: usize,
    /// The forecast for the latest run, and for all the runs so far.
    latest: f64,
    spent: f64,
    /// How many times its forecast the latest run took.
    slowness: f64,
}

impl<'w> Schedule<'w> {
    pub fn new(
        puzzle: &Puzzle,
        figures: &[Figure],
        sizes: Sizes,
        method: Method,
        watch: &'w Watch,
    ) -> Self {
        let (first, last) = sizes.into_inner();
        let has_time_limit = watch.time_left().is_some();
        let has_a_choice = first < last || figures.len() > 1 || has_time_limit;
        let is_forecast =
            method == Method::Fast && has_a_choice && puzzle.board().size() > SMALL_POINTS;
        let forecast = is_forecast.then(|| Box::new(Forecast::new(puzzle, figures, watch)));
        // The plain search has no forecast, so under a time limit it takes one size at a time.
        let ceiling = if method == Method::Dfs && has_time_limit { first } else { last };
        Self { forecast, watch, first, last, ceiling, latest: 0.0, spent: 0.0, slowness: 1.0 }
    }

    /// The run to do next. A size that is far beyond the memory limit is refused.
    pub fn next_run(&mut self) -> Result<Option<Run>, Unfinished> {
        if self.first > self.last {
            return Ok(None);
        }
        self.planned_run().map(Some).map_err(|stopped| Unfinished { size: self.first, stopped })
    }

    /// Has `work_out` do a run. The result is `None` if the run met the memory limit after all, but
    /// a shorter one may not.
    pub fn carry_out<T>(
        &mut self,
        Run { sizes, seconds }: Run,
        work_out: impl FnOnce(Sizes) -> Result<T, Stopped>,
    ) -> Result<Option<T>, Unfinished> {
        let (end, began) = (*sizes.end(), self.watch.elapsed());
        let _stage = self.watch.begin_stage(seconds);
        match work_out(sizes) {
            Ok(result) => {
                if seconds > 0.0 {
                    self.slowness = (self.watch.elapsed() - began).as_secs_f64() / seconds;
                }
                (self.first, self.latest, self.spent) = (end + 1, seconds, self.spent + seconds);
                Ok(Some(result))
            }
            Err(stopped) if stopped.cause == Cause::Memory && end > self.first => {
                self.ceiling = self.first.midpoint(end);
                Ok(None)
            }
            Err(stopped) => Err(Unfinished { size: self.first, stopped }),
        }
    }

    fn planned_run(&mut self) -> Result<Run, Stopped> {
        let end = self.end_of_next_run()?;
        let sizes = self.first..=end;
        let seconds = match &mut self.forecast {
            Some(forecast) => forecast.cost_or_refusal(sizes.clone())?.seconds,
            None => 0.0,
        };
        Ok(Run { sizes, seconds })
    }

    fn end_of_next_run(&mut self) -> Result<usize, Stopped> {
        let time_left = self.watch.time_left().map_or(f64::INFINITY, |left| left.as_secs_f64());
        let affordable = SHARE_OF_TIME_LEFT * time_left / self.slowness;
        // Before any run has shown how fast the machine is, a limit calls for more care.
        let short_wait = SHORT_WAIT.min(affordable / 2.0);
        if self.end_within(short_wait)? == self.last {
            return Ok(self.last);
        }
        let next_size = self.cost(self.first)?.seconds;
        let step = (GROWTH * self.latest).max(FIRST_RUN_SHARE * short_wait).min(affordable);
        let step = step.max(LITTLE_LONGER * next_size);
        if self.spent == 0.0 && step <= FIRST_RUN_SHARE * short_wait {
            return self.end_within(step);
        }
        let rest = self.cost(self.last)?;
        if self.ceiling < self.last
            || !rest.fits(self.watch.memory_left())
            || rest.seconds > affordable
        {
            return self.end_within(step);
        }
        match EARLY_SHARE * rest.seconds - self.spent {
            allowed if allowed < next_size => Ok(self.last),
            allowed => self.end_within(step.min(allowed)),
        }
    }

    /// The last size of the longest run that fits in memory and in so many `seconds`. The first
    /// size is always in the run.
    fn end_within(&mut self, seconds: f64) -> Result<usize, Stopped> {
        // Forecasts of large sizes take longer, so the search goes up by doubling and then halves.
        let (mut within, mut beyond) = (self.first, self.ceiling + 1);
        while within + 1 < beyond {
            let end = if beyond > self.ceiling {
                self.ceiling.min(8.max(2 * within))
            } else {
                within.midpoint(beyond)
            };
            let cost = self.cost(end)?;
            match cost.seconds <= seconds && cost.fits(self.watch.memory_left()) {
                true => within = end,
                false => beyond = end,
            }
        }
        Ok(within)
    }

    /// The cost of a run from the first size that is left to this one.
    fn cost(&mut self, end: usize) -> Result<Cost, Stopped> {
        let sizes = self.first..=end;
        self.forecast.as_mut().map_or(Ok(Cost::default()), |forecast| forecast.cost(sizes))
    }
}
