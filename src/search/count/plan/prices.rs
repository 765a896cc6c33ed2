//! What each engine would cost, from a census of its sets and the price of one set.
//!
//! The prices are nanoseconds on two cores. They were fitted to the times of the benchmark's part
//! `engines`, and only their ratios decide anything but the steps of a table under a limit.

use std::rc::Rc;

use super::census::Census;
use super::cost::Cost;
use super::families::Kind;
use super::survey::Survey;
use crate::limits::{HEAVY_STEP, Stopped, Watch};
use crate::rules::Distinct;
use crate::search::count::clusters;
use crate::search::count::fixed_count::{bits_needed, interleavings, words_for};
use crate::search::count::forward::{Endings, Figures};
use crate::search::count::sets::canon::Canon;
use crate::search::count::table::packing::Packing;
use crate::search::count::table::scope::{Scope, is_stored};

/// Finding the symmetries of a position and starting an engine, for each point.
const SETUP: f64 = 10_000.0;
/// A hash table has about this many slots for each set.
const SLOTS_PER_SET: f64 = 2.0;
/// The slots of a set that is stored with the number of its row.
const NUMBERED_SLOTS_BYTES: f64 = SLOTS_PER_SET * 16.0;
/// An engine that frees its layers holds about this many of the widest, since it fills several at once.
const LAYERS_HELD: f64 = 2.5;
/// A census serves every bound up to the next multiple of this, so that a table needs few of them.
const BOUND_STEP: usize = 8;
const HEAVY: f64 = HEAVY_STEP as f64;

/// The forecasts for one position.
pub struct Prices<'a> {
    pub survey: &'a Survey,
    pub distinct: Distinct,
    pub samples: usize,
    pub watch: &'a Watch,
}

/// Sizes, each with its number of sets.
type Layers = [(usize, f64)];

fn sum(layers: &Layers, for_one_set: impl Fn(f64) -> f64) -> f64 {
    layers.iter().map(|&(size, sets)| sets * for_one_set(size as f64)).sum()
}

fn sets(layers: &Layers) -> f64 {
    sum(layers, |_| 1.0)
}

fn widest(layers: &Layers) -> f64 {
    layers.iter().map(|&(_, sets)| sets).fold(0.0, f64::max)
}

fn seconds(nanoseconds: f64) -> f64 {
    nanoseconds / 1e9
}

impl Prices<'_> {
    /// What a backward count spends on the sets that it starts from, which needs no census.
    pub fn backward_ends(&self, canon: &Canon, moves: usize) -> Cost {
        let ends = interleavings(moves, self.spared(moves)) as f64;
        let per_end = 40.0 + 2.0 * moves as f64 + self.representative(canon);
        Cost { seconds: seconds(ends * per_end), bytes: 0.0, effort: ends }
    }

    pub fn backward(&self, canon: &Canon, moves: usize) -> Result<Cost, Stopped> {
        let layers = self.coverable(canon, moves)?;
        let bytes = LAYERS_HELD * widest(&layers) * self.slot_bytes(moves);
        let pass = Cost { bytes, ..self.backward_pass(canon, &layers) };
        Ok(self.setup().then(self.backward_ends(canon, moves)).then(pass))
    }

    pub fn firsts(&self, canon: &Canon, moves: usize) -> Result<Cost, Stopped> {
        let layers = self.coverable(canon, moves)?;
        // The way up takes longer than the way down, above all where the ends fall apart.
        let [ends, pass] = [self.backward_ends(canon, moves), self.backward_pass(canon, &layers)];
        let passes = Cost {
            seconds: 3.6 * ends.seconds + 2.3 * pass.seconds,
            bytes: sets(&layers) * self.slot_bytes(moves),
            effort: 2.0 * (ends.effort + pass.effort),
        };
        Ok(self.setup().repeated(2.0).then(passes))
    }

    fn coverable(&self, canon: &Canon, moves: usize) -> Result<Vec<(usize, f64)>, Stopped> {
        let census = self.groups(Kind::Coverable { spare_groups: self.spared(moves) }, canon)?;
        Ok(census.by_size(|size, _| size <= moves))
    }

    fn backward_pass(&self, canon: &Canon, layers: &Layers) -> Cost {
        let per_point = 5.0 + 0.6 * self.representative(canon);
        let seconds = seconds(sum(layers, |size| 230.0 + size * per_point));
        Cost { seconds, bytes: 0.0, effort: HEAVY * sets(layers) }
    }

    pub fn forward(&self, canon: &Canon, scope: &Scope) -> Result<Cost, Stopped> {
        self.table(canon, scope, &|size| Packing::new(scope, size).bytes)
    }

    pub fn endings(&self, canon: &Canon, scope: &Scope, figures: Figures) -> Result<Cost, Stopped> {
        self.table(canon, scope, &Endings::row_bytes(scope, figures))
    }

    /// A table of the groups in scope. For each point of a group, a row is added up.
    fn table(
        &self,
        canon: &Canon,
        scope: &Scope,
        row_bytes: &dyn Fn(usize) -> usize,
    ) -> Result<Cost, Stopped> {
        let most_border = scope.moves.next_multiple_of(BOUND_STEP);
        let census = self.groups(Kind::CutOut { most_border }, canon)?;
        let layers = census.by_size(|size, border| is_stored(scope.window_for(size, border)));
        let row_bytes = |size: f64| row_bytes(size as usize) as f64;
        let per_point = 4.0 + 2.0 * self.representative(canon);
        Ok(self.setup().then(Cost {
            seconds: seconds(sum(&layers, |size| {
                430.0 + size * (per_point + 0.75 * row_bytes(size))
            })),
            bytes: sum(&layers, |size| NUMBERED_SLOTS_BYTES + row_bytes(size)),
            effort: (1.0 + HEAVY) * sets(&layers),
        }))
    }

    pub fn clusters(&self, canon: &Canon, moves: usize) -> Result<Cost, Stopped> {
        let Survey { jumps, region, .. } = self.survey;
        let most_points = moves.next_multiple_of(BOUND_STEP);
        let layers =
            self.groups(Kind::Small { most_points }, canon)?.by_size(|size, _| size <= moves);
        let scope = clusters::scope(jumps, *region);
        let row_bytes = |size: f64| Packing::new(&scope, size as usize).bytes as f64;
        let logarithm_words = moves as f64 * self.words(moves);
        let per_set = 60.0 + 0.3 * canon.orbits(*region).len() as f64 * logarithm_words;
        let per_point = 60.0 + 0.9 * logarithm_words + 1.5 * self.representative(canon);
        // The largest groups are not grown, and their rows are not kept.
        let is_smaller = |size: f64| f64::from(size < moves as f64);
        Ok(self.setup().then(Cost {
            seconds: seconds(sum(&layers, |size| {
                per_set + size * (per_point + 0.25 * row_bytes(size))
            })),
            bytes: sum(&layers, |size| NUMBERED_SLOTS_BYTES + is_smaller(size) * row_bytes(size)),
            effort: sum(&layers, |size| is_smaller(size) + HEAVY),
        }))
    }

    pub fn growth(&self, canon: &Canon) -> Result<Cost, Stopped> {
        let layers = self.groups(Kind::Grown, canon)?.by_size(|size, _| size > 1);
        let per_point = 50.0 + 2.0 * self.representative(canon);
        Ok(self.setup().then(Cost {
            seconds: seconds(sum(&layers, |size| 330.0 + size * (per_point + 0.9 * size))),
            // A set has a cache line of values, and the number of a part for most of its points.
            bytes: sum(&layers, |size| 64.0 + 4.0 * size),
            // It is found once, and its values are worked out a few at a time.
            effort: sum(&layers, |size| 4.0 + size / 8.0),
        }))
    }

    pub fn neighbourhoods(&self, canon: &Canon, moves: usize) -> Result<Cost, Stopped> {
        let census =
            self.survey.unions(moves.next_multiple_of(BOUND_STEP), self.samples, self.watch)?;
        let layers = census.by_size(|size, _| size < moves);
        let points = self.survey.region.len() as f64;
        // Near the largest size, most further neighbourhoods would make a union too large.
        let larger = |size: f64| (points - size) * ((moves as f64 - size - 1.0) / 4.0).min(1.0);
        let per_larger = 3.0 * self.words(moves) + 1.3 * self.representative(canon);
        Ok(self.setup().then(Cost {
            seconds: seconds(sum(&layers, |size| 220.0 + larger(size) * per_larger)),
            bytes: LAYERS_HELD * widest(&layers) * self.slot_bytes(moves),
            effort: sets(&layers),
        }))
    }

    fn setup(&self) -> Cost {
        Cost { seconds: seconds(SETUP * self.survey.region.len() as f64), ..Cost::default() }
    }

    fn groups(&self, kind: Kind, canon: &Canon) -> Result<Rc<Census>, Stopped> {
        self.survey.groups(kind, canon, self.samples, self.watch)
    }

    /// The points that so many moves leave empty, beside those that must stay so.
    fn spared(&self, moves: usize) -> usize {
        (self.survey.region - self.survey.jumps.leave()).len() - moves
    }

    /// The price of finding one representative.
    fn representative(&self, canon: &Canon) -> f64 {
        let (twins, symmetries) = (3.5 * canon.twins().len() as f64, canon.order() as f64);
        match canon.is_rough() {
            true => twins + 60.0 * self.survey.region.len() as f64,
            false if canon.links().is_empty() => twins + 0.25 * symmetries,
            false => twins + 20.0 + symmetries,
        }
    }

    /// The words of a count of so many moves.
    fn words(&self, moves: usize) -> f64 {
        words_for(bits_needed(&self.survey.jumps, self.survey.region, moves, self.distinct)) as f64
    }

    /// The slots of a set that is stored with such a count.
    fn slot_bytes(&self, moves: usize) -> f64 {
        SLOTS_PER_SET * size_of::<u64>() as f64 * (1.0 + self.words(moves))
    }
}
