//! Forecasting each engine for one question, and putting them in order.

use super::Planner;
use super::choice::Choice;
use super::cost::Cost;
use super::engine::Engine;
use super::question::Question;
use super::samples::{self, QUICK_ERROR, SETUP_SECONDS};
use crate::limits::Stopped;
use crate::rules::Distinct;
use crate::search::count::sets::canon::Canon;

/// With up to this much slack, a backward count is likely to be the best for moves, and on a tree.
const NEARLY_FULL: usize = 3;
/// A backward count needs a census for each size. So the latest best engine, which may be one,
/// goes first only for up to this many sizes.
const FEW_SIZES: usize = 4;
/// The cost of counting for each first landing apart is judged by this many of them.
const TRIED_FIRSTS: usize = 3;
/// An engine that takes this many times as long as another is no way out, even if it alone fits.
const FAR_SLOWER: f64 = 20.0;
/// An engine that takes more than so many seconds is not forecast, if there is any other.
const A_WEEK: f64 = 604_800.0;
/// An engine that takes at most so many seconds is never too slow.
const NEVER_TOO_SLOW: f64 = 0.2;

impl Planner<'_> {
    /// The choices, the best first, from a census that is as large as the work deserves.
    pub(super) fn choices(
        &mut self,
        question: &Question,
        engines: Vec<Engine>,
    ) -> Result<Vec<Choice>, Stopped> {
        let quick = self.compare(question, engines, samples::quick(question))?;
        let Some(samples) = samples::more(question, &quick, self.watch) else { return Ok(quick) };
        let best = &quick[0];
        let is_sure = self.is_sure_to_fit(best);
        let has_a_chance = |choice: &&Choice| {
            choice.seconds() < best.seconds() * QUICK_ERROR
                || !is_sure && choice.cost.bytes < best.cost.bytes
        };
        let engines = quick.iter().filter(has_a_chance).map(|choice| choice.engine).collect();
        self.compare(question, engines, samples)
    }

    /// The choices among these engines. Those that fit come first, and then the quickest.
    fn compare(
        &mut self,
        question: &Question,
        engines: Vec<Engine>,
        samples: usize,
    ) -> Result<Vec<Choice>, Stopped> {
        let mut choices = Vec::new();
        for engine in self.likeliest_first(question, engines) {
            let to_beat = quickest(choices.iter().filter(|choice| self.is_sure_to_fit(choice)));
            let censuses = if engine == Engine::Apart { TRIED_FIRSTS } else { 1 };
            if !samples::is_too_short(to_beat, question, censuses * samples) {
                let bound = if choices.is_empty() {
                    f64::INFINITY
                } else {
                    to_beat.min(FAR_SLOWER * quickest(choices.iter())).min(A_WEEK)
                };
                let choice = self.forecast(question, engine, samples, bound)?;
                choices.extend(choice.map(|choice| with_paths(question, choice)));
            }
        }
        let quickest = quickest(choices.iter());
        choices.retain(|choice| !is_far_slower(choice, quickest));
        choices.sort_by(|a, b| a.seconds().total_cmp(&b.seconds()));
        choices.sort_by_key(|choice| !choice.cost.fits(self.watch.memory_left()));
        if choices[0].engine != Engine::Apart {
            self.latest_best = Some(choices[0].engine);
        }
        Ok(choices)
    }

    /// The order in which to forecast. The sooner a quick engine is found, the fewer others need a
    /// census.
    fn likeliest_first(&self, question: &Question, mut engines: Vec<Engine>) -> Vec<Engine> {
        let slack = self.jumps.capacity(question.empty) - question.moves.start();
        let degrees = question
            .empty
            .iter()
            .map(|point| (self.jumps.neighbours(point) & question.empty).len());
        let is_like_a_tree = degrees.sum::<usize>() <= 2 * question.empty.len();
        if slack <= NEARLY_FULL && (self.distinct == Distinct::Moves || is_like_a_tree) {
            engines.sort_by_key(|engine| !matches!(engine, Engine::Backward | Engine::Firsts));
        }
        if question.moves.clone().count() <= FEW_SIZES {
            engines.sort_by_key(|&engine| Some(engine) != self.latest_best);
        }
        engines
    }

    fn is_sure_to_fit(&self, choice: &Choice) -> bool {
        choice.cost.bytes * QUICK_ERROR < self.watch.memory_left() as f64
    }

    /// The forecast for one engine; `None` if it plainly takes more seconds than the `bound`.
    fn forecast(
        &mut self,
        question: &Question,
        engine: Engine,
        samples: usize,
        bound: f64,
    ) -> Result<Option<Choice>, Stopped> {
        let survey = self.survey(question.empty);
        let (prices, choice) = (self.prices(&survey, samples), Choice::unpriced(&survey, engine));
        let canon = &choice.canon;
        let each_size = |cost: &dyn Fn(usize) -> Result<Cost, Stopped>| {
            let mut sizes = question.moves_above_zero();
            sizes.try_fold(Cost::default(), |all, moves| Ok(all.then(cost(moves)?)))
        };
        let ends = || each_size(&|moves| Ok(prices.backward_ends(canon, moves)));
        let cost = match engine {
            Engine::Growth => prices.growth(canon)?,
            Engine::Clusters => prices.clusters(canon, question.most())?,
            Engine::Neighbourhoods => prices.neighbourhoods(canon, question.most())?,
            Engine::Backward | Engine::Firsts if ends()?.seconds > bound => return Ok(None),
            Engine::Backward => each_size(&|moves| prices.backward(canon, moves))?,
            Engine::Firsts => each_size(&|moves| prices.firsts(canon, moves))?,
            Engine::Forward => {
                let scope = self.scope(question);
                let table = Choice::better_table(&survey, self.watch, |canon| {
                    prices.forward(canon, &scope)
                });
                return table.map(Some);
            }
            Engine::Apart => {
                let (parts, copies) = self.parts(question, canon);
                // The parts share the time for one census.
                let samples =
                    (samples / parts.len().next_power_of_two()).max(samples::quick(question));
                let mut cost = Cost::default();
                for part in parts.iter().filter(|part| !part.is_trivial()) {
                    let best = &self.compare(part, self.engines(part), samples)?[0];
                    cost = cost.then(best.cost.repeated(copies));
                    if cost.seconds > 2.0 * bound {
                        return Ok(None);
                    }
                }
                cost
            }
        };
        Ok(Some(Choice { cost, ..choice }))
    }

    /// Some of the smaller questions that [`Engine::Apart`] leads to, and for how many each stands.
    fn parts(&self, question: &Question, canon: &Canon) -> (Vec<Question>, f64) {
        let jumps = &self.jumps;
        let mut groups = Vec::from_iter(jumps.groups(question.empty));
        if groups.len() > 1 {
            let images = canon.images();
            groups.sort_by_key(|&group| images.least(group));
            groups.dedup_by_key(|group| images.least(*group));
            let within = |&group| question.within(jumps, group).with_firsts(jumps, question.firsts);
            return (groups.iter().map(within).collect(), 1.0);
        }
        let kinds = canon.orbits(question.firsts);
        let tried = kinds.iter().step_by(kinds.len().div_ceil(TRIED_FIRSTS));
        let parts =
            Vec::from_iter(tried.filter_map(|kind| Some(question.after(jumps, kind.first()?))));
        let copies = kinds.len() as f64 / parts.len() as f64;
        (parts, copies)
    }
}

/// Whether a choice is no way out where another would take so many `seconds`.
pub fn is_far_slower(choice: &Choice, seconds: f64) -> bool {
    choice.cost.seconds > NEVER_TOO_SLOW.max(FAR_SLOWER * seconds)
}

fn quickest<'a>(choices: impl Iterator<Item = &'a Choice>) -> f64 {
    choices.map(Choice::seconds).fold(f64::INFINITY, f64::min)
}

/// A choice with the cost of the question's paths. A forward table answers for all of them.
fn with_paths(question: &Question, mut choice: Choice) -> Choice {
    if question.paths == 0 || choice.engine == Engine::Forward {
        return choice;
    }
    // The further steps have ever smaller boards, which together cost this share of the first. But
    // they have lost the symmetries that would move the first landing.
    let share = if choice.engine == Engine::Clusters { 0.4 } else { 0.9 };
    let symmetries = question.empty.len() as f64 / choice.canon.orbits(question.empty).len() as f64;
    let further_steps = question.paths as f64 * share * symmetries * choice.cost.seconds;
    // Starting an engine at each step matters only when there are many paths.
    let setups = (question.paths - 1) as f64 * question.most() as f64 * SETUP_SECONDS;
    choice.later = further_steps + setups;
    // One path looks at about half of the first landings.
    if choice.engine == Engine::Apart && question.paths == 1 {
        choice.cost = choice.cost.repeated(0.5);
    }
    choice
}
