//! An exact chance.

use std::fmt;

use num_bigint::BigUint;
use num_rational::Ratio;
use num_traits::{ToPrimitive, Zero};

const SIGNIFICANT_DIGITS: usize = 6;
/// A table shows at most this many zeros before the first digit, as in 0.000001.
const MOST_ZEROS: usize = 6;

/// A probability in lowest terms. It is displayed as a fraction, such as `1/40320`, or as `0` or `1`.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Chance(pub(crate) Ratio<BigUint>);

impl Chance {
    /// The cases in favour, out of [`Chance::out_of`].
    pub fn cases(&self) -> &BigUint {
        self.0.numer()
    }

    /// The denominator.
    pub fn out_of(&self) -> &BigUint {
        self.0.denom()
    }

    /// The nearest floating-point number.
    pub fn approximately(&self) -> f64 {
        self.0.to_f64().unwrap_or(f64::NAN)
    }

    /// Rounded to six significant digits, and never with an exponent.
    pub fn decimal(&self) -> String {
        let Some((digits, places)) = self.rounded() else { return "0".into() };
        with_point(&format!("{digits:0>width$}", width = places + 1), places)
    }

    /// As [`Chance::decimal`], but with an exponent below 10⁻⁶. Some programs read only the first
    /// digits of a decimal, and would take a small chance for 0.
    pub(crate) fn for_a_table(&self) -> String {
        match self.rounded() {
            Some((digits, places)) if places >= SIGNIFICANT_DIGITS + MOST_ZEROS => {
                let exponent = places - (SIGNIFICANT_DIGITS - 1);
                format!("{}e-{exponent}", with_point(&digits.to_string(), SIGNIFICANT_DIGITS - 1))
            }
            _ => self.decimal(),
        }
    }

    /// The significant digits, and the number of decimal places up to the last; `None` for zero.
    fn rounded(&self) -> Option<(BigUint, usize)> {
        if self.0.is_zero() {
            return None;
        }
        let least = BigUint::from(10_u32.pow(SIGNIFICANT_DIGITS as u32 - 1));
        let (mut cases, mut places, enough) = (self.cases().clone(), 0, &least * self.out_of());
        while cases < enough {
            cases *= 10_u8;
            places += 1;
        }
        let digits = (cases * 2_u8 + self.out_of()) / (self.out_of() * 2_u8);
        // Rounding up can give one digit more.
        Some(if digits == &least * 10_u8 { (least, places - 1) } else { (digits, places) })
    }
}

/// The digits with a point before the last `places` of them, and no needless zeros after it.
fn with_point(digits: &str, places: usize) -> String {
    let (whole, fraction) = digits.split_at(digits.len() - places);
    format!("{whole}.{fraction}").trim_end_matches('0').trim_end_matches('.').to_owned()
}

impl fmt::Display for Chance {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(out)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_chance_is_displayed_as_a_fraction() {
        let chance = |wins: u32, out_of: u32| Chance(Ratio::new(wins.into(), out_of.into()));
        let shown =
            format!("{} {} {:>5} {}", chance(0, 3), chance(3, 3), chance(2, 6), chance(1, 40320));
        assert_eq!(shown, "0 1   1/3 1/40320");
    }

    #[test]
    fn decimals_keep_six_digits() {
        let decimal =
            |wins: u32, out_of: u32| Chance(Ratio::new(wins.into(), out_of.into())).decimal();
        assert_eq!([decimal(0, 1), decimal(1, 1), decimal(1, 2)], ["0", "1", "0.5"]);
        assert_eq!([decimal(1, 40320), decimal(2, 3)], ["0.0000248016", "0.666667"]);
    }

    #[test]
    fn a_table_has_an_exponent_below_one_in_a_million() {
        let one_in = |out_of: u64| Chance(Ratio::new(1_u8.into(), out_of.into())).for_a_table();
        let shown = [1, 1_000_000, 1_000_001, 10_000_001, 100_000_000_001].map(one_in);
        assert_eq!(shown, ["1", "0.000001", "9.99999e-7", "1e-7", "1e-11"]);
        assert_eq!(one_in((1..=20).product()), "4.11032e-19");
    }
}
