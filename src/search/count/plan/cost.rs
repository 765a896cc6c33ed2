//! What some work is forecast to take.

/// Work is refused only if it is forecast to need this many times the memory that is left, since a
/// forecast can be wrong.
const REFUSAL_MARGIN: f64 = 3.0;

/// A forecast of time and memory. It is the one way in which work is found too expensive.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Cost {
    /// On two cores of the machine on which the prices were measured.
    pub seconds: f64,
    /// The most that is held at once.
    pub bytes: f64,
    /// What the engine's step counters will report in all.
    pub effort: f64,
}

impl Cost {
    /// This work, and then the `next` once this one's memory is free.
    pub fn then(self, next: Self) -> Self {
        Self {
            seconds: self.seconds + next.seconds,
            bytes: self.bytes.max(next.bytes),
            effort: self.effort + next.effort,
        }
    }

    /// This work so many times in turn.
    pub fn repeated(self, times: f64) -> Self {
        Self { seconds: self.seconds * times, effort: self.effort * times, ..self }
    }

    pub fn fits(self, memory: u64) -> bool {
        self.bytes <= memory as f64
    }

    /// Whether it is so far beyond the `memory` that it is not worth a try.
    pub fn is_hopeless(self, memory: u64) -> bool {
        self.bytes > REFUSAL_MARGIN * memory as f64
    }
}
