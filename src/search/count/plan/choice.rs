//! One way to answer a question, with its forecast.

use super::cost::Cost;
use super::engine::Engine;
use super::survey::Survey;
use crate::limits::{Stage, Stopped, Watch};
use crate::search::count::sets::canon::Canon;

#[derive(Clone)]
pub struct Choice {
    pub engine: Engine,
    /// The canon that the engine is to use.
    pub canon: Canon,
    /// It is zero where no forecast was made.
    pub cost: Cost,
    /// The seconds that the question's paths will then still take.
    pub later: f64,
}

impl Choice {
    /// An engine with its usual canon, and no forecast.
    pub(super) fn unpriced(survey: &Survey, engine: Engine) -> Self {
        let canon = match engine {
            Engine::Growth | Engine::Neighbourhoods | Engine::Apart => survey.canon(),
            Engine::Clusters | Engine::Forward => survey.exact_canon(),
            Engine::Backward => survey.canon_for_covers(),
            Engine::Firsts => survey.canon_for_firsts(),
        };
        Self { engine, canon: canon.clone(), cost: Cost::default(), later: 0.0 }
    }

    /// A forward table with its leaves merged or not, whichever is better. Merging gives it fewer
    /// sets, but each takes longer, and its bound on their borders is weaker.
    pub(super) fn better_table(
        survey: &Survey,
        watch: &Watch,
        cost: impl Fn(&Canon) -> Result<Cost, Stopped>,
    ) -> Result<Self, Stopped> {
        let plain = Self::unpriced(survey, Engine::Forward);
        let plain = Self { cost: cost(&plain.canon)?, ..plain };
        let Some(canon) = survey.merging_canon() else { return Ok(plain) };
        let merged = Self { canon: canon.clone(), cost: cost(canon)?, ..plain };
        let is_better = match plain.cost.fits(watch.memory_left()) {
            true => merged.cost.seconds < plain.cost.seconds,
            false => merged.cost.bytes < plain.cost.bytes,
        };
        Ok(if is_better { merged } else { plain })
    }

    pub fn seconds(&self) -> f64 {
        self.cost.seconds + self.later
    }

    /// Has the progress of the work measured against this forecast.
    pub fn begin<'w>(&self, watch: &'w Watch) -> Option<Stage<'w>> {
        let stage = watch.begin_stage(self.seconds());
        watch.set_pace(self.cost.seconds / self.cost.effort.max(1.0));
        stage
    }
}
