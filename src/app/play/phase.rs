//! Where an attempt or a round stands, on a clock that is passed in.

use std::time::Duration;

#[derive(Clone, Copy, Debug)]
pub enum Phase {
    Ready,
    Playing(Stopwatch),
    Over,
}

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
}
