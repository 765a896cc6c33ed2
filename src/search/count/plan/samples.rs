//! How large a census to take. A forecast must be good enough to choose by, and must take only a
//! small share of the time that it can save.

use super::choice::Choice;
use super::question::Question;
use crate::limits::Watch;

/// On this many points every engine is quick, so work with no choice to make needs no forecast.
pub const SMALL_POINTS: usize = 18;
/// Even the smallest count that has to be planned takes about this many seconds.
pub const SETUP_SECONDS: f64 = 0.0004;
/// A quick census is taken to be wrong by at most this factor.
pub const QUICK_ERROR: f64 = 10.0;

/// A forecast takes about this many seconds for each sample and each pair of points.
const SAMPLE_SECONDS: f64 = 2e-7;
/// The share of the work's time that a larger census may take.
const CENSUS_SHARE: f64 = 0.03;
/// The most seconds that it may take, so that a refusal comes at once.
const LONGEST_CENSUS: f64 = 0.25;
/// The share of the work's time that the forecast of one more engine may take.
const SEARCH_SHARE: f64 = 0.2;

/// The samples of a first census. A larger board needs more, and its work can afford them.
pub fn quick(question: &Question) -> usize {
    match question.empty.len() {
        ..=SMALL_POINTS => 2,
        size if size <= 24 => 4,
        size if size <= 40 => 8,
        _ => 32,
    }
}

/// The samples of a second census, if the choices from the first show that it is worth its time.
pub fn more(question: &Question, choices: &[Choice], watch: &Watch) -> Option<usize> {
    let memory = watch.memory_left().saturating_mul(QUICK_ERROR as u64);
    let has_hope = choices.iter().any(|choice| !choice.cost.is_hopeless(memory));
    let time_left = watch.time_left().map_or(f64::INFINITY, |left| left.as_secs_f64());
    let affordable = LONGEST_CENSUS.min(CENSUS_SHARE * choices[0].seconds().min(time_left));
    // Powers of two let one census serve many questions.
    let samples = 1 << ((affordable / seconds(question, 1)) as usize).max(1).ilog2();
    (has_hope && samples > quick(question)).then_some(samples)
}

/// Whether work of so many seconds is too short for a further forecast with these `samples`.
pub fn is_too_short(work: f64, question: &Question, samples: usize) -> bool {
    SEARCH_SHARE * work < SETUP_SECONDS + seconds(question, samples)
}

fn seconds(question: &Question, samples: usize) -> f64 {
    SAMPLE_SECONDS * (samples * question.empty.len().pow(2)) as f64
}
