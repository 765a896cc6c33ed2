//! Flag values that both programs take.

use std::time::Duration;

const LONGEST: Duration = Duration::from_secs(366 * 24 * 60 * 60);

/// A whole number from 1 to `MOST`.
pub fn up_to<const MOST: usize>(text: &str) -> Result<usize, String> {
    let number = text.trim().parse().ok().filter(|it| (1..=MOST).contains(it));
    number.ok_or_else(|| format!("give a whole number from 1 to {MOST}"))
}

/// A duration such as `90s`, `3m`, `1h30m` or `2:30`; a bare number is seconds.
pub fn duration(text: &str) -> Result<Duration, String> {
    let text = text.trim();
    let seconds = |text: &str| Duration::try_from_secs_f64(text.parse().ok()?).ok();
    let parsed = match text.split_once(':') {
        Some((minutes, rest)) => humantime::parse_duration(&format!("{minutes}m {rest}s")).ok(),
        // Lower case, because to humantime `3M` is three months.
        None => seconds(text).or_else(|| humantime::parse_duration(&text.to_lowercase()).ok()),
    };
    parsed
        .filter(|duration| !duration.is_zero() && *duration <= LONGEST)
        .ok_or_else(|| "give a time above zero and up to a year, such as 30s, 3m or 1h30m".into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn durations_as_people_type_them() {
        for text in ["90", "90s", "1m30s", "1:30", "1.5m", "1M 30S"] {
            assert_eq!(duration(text), Ok(Duration::from_secs(90)), "{text}");
        }
        for text in ["", "0", "-1", "nan", "1e99", "soon", "99999999999999999999y"] {
            assert!(duration(text).is_err(), "{text}");
        }
    }
}
