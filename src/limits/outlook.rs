//! How far work has got, measured against its forecast.

use std::time::Duration;

/// Work that overruns its forecast is shown as this far along.
const NEARLY_DONE: f64 = 0.99;
/// Before this share is done, the time so far says too little about the time that is left.
const TELLING_SHARE: f64 = 0.02;

/// A stage of work that has a forecast. Its amounts are in the forecast's seconds, which need not
/// be those of this machine.
pub struct Outlook {
    /// When the stage began, by the clock of its watch.
    began: Duration,
    expected: f64,
    done: f64,
    /// What one unit of the current engine's effort is worth.
    pace: f64,
}

impl Outlook {
    pub fn new(began: Duration, expected: f64) -> Self {
        Self { began, expected, done: 0.0, pace: 0.0 }
    }

    pub fn set_pace(&mut self, pace: f64) {
        self.pace = pace;
    }

    pub fn add_effort(&mut self, effort: u64) {
        self.done += effort as f64 * self.pace;
    }

    pub fn share_done(&self) -> f64 {
        (self.done / self.expected).min(NEARLY_DONE)
    }

    pub fn time_left(&self, now: Duration) -> Option<Duration> {
        let share = self.share_done();
        let so_far = now.saturating_sub(self.began);
        (TELLING_SHARE..NEARLY_DONE).contains(&share).then(|| so_far.mul_f64(1.0 / share - 1.0))
    }
}
