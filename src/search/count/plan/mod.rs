//! The one place that chooses an engine: it forecasts what each would cost, and takes the quickest
//! that fits in memory.
//!
//! A [`census`] of an engine's [`families`] of sets tells about how many it would store, and the
//! [`prices`] turn that into a [`Cost`]. The [`comparison`] does so for each engine that could be the
//! best. Its first census is a quick one, and if the work is long, it takes more [`samples`].

mod census;
mod choice;
mod comparison;
mod cost;
mod engine;
mod families;
mod prices;
mod question;
mod samples;
mod survey;

use std::rc::Rc;

use rustc_hash::FxHashMap;

pub use self::choice::Choice;
use self::comparison::is_far_slower;
pub use self::cost::Cost;
pub use self::engine::Engine;
use self::prices::Prices;
pub use self::question::{Question, fewer};
pub use self::samples::{SETUP_SECONDS, SMALL_POINTS};
use self::survey::Survey;
use super::forward::{Endings, Figures};
use super::sets::canon::Canon;
use super::table::scope::Scope;
use crate::board::{Jumps, PointSet};
use crate::limits::{Stopped, Watch};
use crate::rules::Distinct;

/// Surveys hold tables of symmetries, so only this many are kept.
const KEPT_SURVEYS: usize = 16;
/// An engine is leaner than another if it needs at most this share of its memory.
const LEANER: f64 = 0.7;

/// Plans counts on one board.
pub struct Planner<'w> {
    jumps: Jumps,
    distinct: Distinct,
    watch: &'w Watch,
    surveys: FxHashMap<PointSet, Rc<Survey>>,
    /// The best engine for the latest question, which is often much like the next.
    latest_best: Option<Engine>,
}

impl<'w> Planner<'w> {
    pub fn new(jumps: &Jumps, distinct: Distinct, watch: &'w Watch) -> Self {
        Self {
            jumps: jumps.clone(),
            distinct,
            watch,
            surveys: FxHashMap::default(),
            latest_best: None,
        }
    }

    /// The best choice for a question. If none has a hope of fitting, the question is refused.
    pub fn plan(&mut self, question: &Question) -> Result<Choice, Stopped> {
        let engines = self.engines(question);
        if let [engine] = engines[..]
            && engine != Engine::Forward
            && (question.empty.len() <= SMALL_POINTS || self.watch.engine().is_some())
        {
            return Ok(Choice::unpriced(&self.survey(question.empty), engine));
        }
        let choices = self.choices(question, engines)?;
        self.first_with_hope(choices)
    }

    /// What to try once these choices have `failed` at the memory limit: the best other engine that
    /// should fit or needs less, if it is not far slower.
    pub fn fallback(
        &mut self,
        question: &Question,
        failed: &[Choice],
    ) -> Result<Option<Choice>, Stopped> {
        let mut engines = self.engines(question);
        engines.retain(|&engine| failed.iter().all(|choice| choice.engine != engine));
        if engines.is_empty() {
            return Ok(None);
        }
        let mut choices = self.choices(question, engines)?;
        let is_way_out = |choice: &Choice, failed: &Choice| {
            let is_leaner = choice.cost.bytes <= LEANER * failed.cost.bytes;
            (is_leaner || choice.cost.fits(self.watch.memory_left()))
                && !is_far_slower(choice, failed.seconds())
        };
        choices.retain(|choice| failed.iter().all(|failed| is_way_out(choice, failed)));
        Ok(self.first_with_hope(choices).ok())
    }

    /// What the best choice for a question would cost.
    pub fn cost(&mut self, question: &Question) -> Result<Cost, Stopped> {
        if question.is_trivial() {
            return Ok(Cost::default());
        }
        let best = self.choices(question, self.engines(question))?.swap_remove(0);
        Ok(Cost { seconds: best.seconds(), ..best.cost })
    }

    /// The forward table for a question, if it is forecast to fit.
    pub fn table(&mut self, question: &Question) -> Result<Option<Choice>, Stopped> {
        let table = self.choices(question, vec![Engine::Forward])?.pop();
        Ok(table.filter(|table| table.cost.fits(self.watch.memory_left())))
    }

    /// The table of endings for play that is stuck after any of a question's numbers of moves.
    pub fn endings(
        &mut self,
        question: &Question,
        figures: Figures,
    ) -> Result<Endings<'w>, Stopped> {
        let choice = match question.empty.len() {
            ..=SMALL_POINTS => Choice::unpriced(&self.survey(question.empty), Engine::Forward),
            _ => {
                let choice = self.choice_for_endings(question, figures)?;
                self.first_with_hope(vec![choice])?
            }
        };
        let _stage = choice.begin(self.watch);
        Endings::build(self.scope(question), choice.canon, figures, self.watch)
    }

    pub fn cost_of_endings(
        &mut self,
        question: &Question,
        figures: Figures,
    ) -> Result<Cost, Stopped> {
        Ok(self.choice_for_endings(question, figures)?.cost)
    }

    /// The canon of all the symmetries of a position.
    pub fn canon(&mut self, empty: PointSet) -> Canon {
        self.survey(empty).canon().clone()
    }

    /// The scope of a forward table for a question.
    pub fn scope(&self, question: &Question) -> Scope {
        Scope::new(&self.jumps, self.distinct, question.empty, question.moves.clone())
    }

    fn survey(&mut self, empty: PointSet) -> Rc<Survey> {
        if self.surveys.len() >= KEPT_SURVEYS && !self.surveys.contains_key(&empty) {
            self.surveys.clear();
        }
        let new = || Rc::new(Survey::new(&self.jumps, empty));
        Rc::clone(self.surveys.entry(empty).or_insert_with(new))
    }

    /// The engines that are worth a forecast.
    fn engines(&self, question: &Question) -> Vec<Engine> {
        let can_answer = |engine: &Engine| engine.can_answer(question, &self.jumps, self.distinct);
        let able = Engine::ALL.into_iter().filter(can_answer);
        if let Some(name) = self.watch.engine() {
            let leads_to_it = |engine: &Engine| engine.name() == name || *engine == Engine::Apart;
            if let Some(engine) = able.clone().find(leads_to_it) {
                return vec![engine];
            }
        }
        able.filter(|engine| !engine.is_outdone(question, &self.jumps)).collect()
    }

    fn choice_for_endings(
        &mut self,
        question: &Question,
        figures: Figures,
    ) -> Result<Choice, Stopped> {
        let (survey, scope) = (self.survey(question.empty), self.scope(question));
        let priced = |samples| {
            let prices = self.prices(&survey, samples);
            Choice::better_table(&survey, self.watch, |canon| {
                prices.endings(canon, &scope, figures)
            })
        };
        let quick = [priced(samples::quick(question))?];
        match (samples::more(question, &quick, self.watch), quick) {
            (Some(samples), _) => priced(samples),
            (None, [quick]) => Ok(quick),
        }
    }

    /// The first choice that has a hope of fitting, or else a refusal.
    fn first_with_hope(&self, choices: Vec<Choice>) -> Result<Choice, Stopped> {
        let least = choices.iter().map(|choice| choice.cost.bytes).fold(f64::INFINITY, f64::min);
        let has_hope = |choice: &Choice| !choice.cost.is_hopeless(self.watch.memory_left());
        choices.into_iter().find(has_hope).ok_or_else(|| self.watch.refusal(least))
    }

    fn prices<'a>(&self, survey: &'a Survey, samples: usize) -> Prices<'a>
    where
        'w: 'a,
    {
        Prices { survey, distinct: self.distinct, samples, watch: self.watch }
    }
}
