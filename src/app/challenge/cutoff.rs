//! How the stages of `challenge` share one time limit: the search, the solutions and the writing.

use std::time::{Duration, Instant};

/// How long after the time limit the challenges that were found may still be written. Without it,
/// a search that takes all the time would leave nothing to show.
const GRACE: Duration = Duration::from_millis(200);
/// About how long it takes to solve one challenge that was found, and to write it as a row.
const TIME_FOR_A_ROW: Duration = Duration::from_micros(30);
/// The same for a row of a workbook.
const TIME_FOR_A_WORKBOOK_ROW: Duration = Duration::from_micros(70);

#[derive(Clone, Copy)]
pub struct Cutoff {
    /// When the work must be over, if there is a time limit.
    end: Option<Instant>,
    time_for_a_row: Duration,
}

impl Cutoff {
    pub fn new(deadline: Option<Instant>) -> Self {
        let end = deadline.and_then(|deadline| deadline.checked_add(GRACE));
        Self { end, time_for_a_row: TIME_FOR_A_ROW }
    }

    pub fn for_workbook(deadline: Option<Instant>) -> Self {
        Self { time_for_a_row: TIME_FOR_A_WORKBOOK_ROW, ..Self::new(deadline) }
    }

    pub fn is_past(self) -> bool {
        !self.leaves_time_for_rows(0)
    }

    pub fn leaves_time_for_rows(self, rows: usize) -> bool {
        self.end.is_none_or(|end| Instant::now() + self.time_for_a_row * rows as u32 <= end)
    }

    /// A cutoff that keeps back a tenth of the time that is left, to store a large file.
    pub fn before_storing(self) -> Self {
        let end = self.end.map(|end| end - end.saturating_duration_since(Instant::now()) / 10);
        Self { end, ..self }
    }
}
