//! Elapsed time and countdowns, on a clock that is passed in.

use std::time::Duration;

#[derive(Clone, Copy, Debug)]
pub struct Stopwatch {
    pub since: Duration,
    pub limit: Option<Duration>,
}

impl Stopwatch {
    pub fn elapsed(self, now: Duration) -> Duration {
        now.saturating_sub(self.since).min(self.limit.unwrap_or(Duration::MAX))
    }

    pub fn left(self, now: Duration) -> Option<Duration> {
        Some(self.limit? - self.elapsed(now))
    }

    pub fn is_up(self, now: Duration) -> bool {
        self.left(now) == Some(Duration::ZERO)
    }

    /// The wait until the countdown shows another figure.
    pub fn until_next_second(self, now: Duration) -> Option<Duration> {
        let left = self.left(now)?;
        Some(left - Duration::from_secs(seconds_rounded_up(left).saturating_sub(1)))
    }
}

fn seconds_rounded_up(time: Duration) -> u64 {
    time.as_secs() + u64::from(time.subsec_nanos() > 0)
}

/// Time left, such as `2:59`. It shows `0:00` only when none is.
pub fn countdown(left: Duration) -> String {
    dial(seconds_rounded_up(left))
}

/// Time taken, such as `12.3 s` or `1:05.0`.
pub fn time_taken(time: Duration) -> String {
    let tenths = time.subsec_millis() / 100;
    match time.as_secs() {
        seconds @ ..60 => format!("{seconds}.{tenths} s"),
        seconds => format!("{}.{tenths}", dial(seconds)),
    }
}

fn dial(seconds: u64) -> String {
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}
