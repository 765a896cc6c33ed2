//! An exact chance.

use std::fmt;

use num_bigint::BigUint;
use num_rational::Ratio;
use num_traits::{ToPrimitive, Zero};

const SIGNIFICANT_DIGITS: u32 = 6;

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
        if self.0.is_zero() {
            return "0".into();
        }
        let (mut scaled, mut places) = (self.0.clone(), 0);
        while scaled.to_integer() < 10_u32.pow(SIGNIFICANT_DIGITS - 1).into() {
            scaled *= BigUint::from(10_u8);
            places += 1;
        }
        let digits = format!("{:0>width$}", scaled.round().to_integer(), width = places + 1);
        let (whole, fraction) = digits.split_at(digits.len() - places);
        format!("{whole}.{fraction}").trim_end_matches('0').trim_end_matches('.').to_owned()
    }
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
}
