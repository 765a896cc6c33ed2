//! The face of a game's clock.

use std::time::Duration;

/// Time left, such as `2:59`. It shows `0:00` only when none is.
pub fn countdown(left: Duration) -> String {
    dial(seconds_rounded_up(left))
}

/// The wait until the [`countdown`] shows another figure.
pub fn until_next_second(left: Duration) -> Duration {
    left - Duration::from_secs(seconds_rounded_up(left).saturating_sub(1))
}

/// Time taken, such as `12.3 s` or `1:05.0`.
pub fn time_taken(time: Duration) -> String {
    let tenths = time.subsec_millis() / 100;
    match time.as_secs() {
        seconds @ ..60 => format!("{seconds}.{tenths} s"),
        seconds => format!("{}.{tenths}", dial(seconds)),
    }
}

pub fn seconds_rounded_up(time: Duration) -> u64 {
    time.as_secs() + u64::from(time.subsec_nanos() > 0)
}

fn dial(seconds: u64) -> String {
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_countdown_rounds_up() {
        let left = [0, 1, 59_001, 3_600_000].map(Duration::from_millis);
        assert_eq!(left.map(countdown), ["0:00", "0:01", "1:00", "1:00:00"]);
        assert_eq!(left.map(|it| until_next_second(it).as_millis()), [0, 1, 1, 1000]);
    }
}
