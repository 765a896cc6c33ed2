//! What an engine is given.

use super::sets::canon::Canon;
use crate::board::{Jumps, PointSet};
use crate::limits::Watch;
use crate::rules::Distinct;

/// A count on one group of empty points.
#[derive(Clone, Copy)]
pub struct Task<'a> {
    pub jumps: &'a Jumps,
    pub region: PointSet,
    pub distinct: Distinct,
    pub canon: &'a Canon,
    pub watch: &'a Watch,
}
