//! What some figures of a puzzle would cost, for any numbers of counters.

use std::ops::RangeInclusive;

use super::chances::random_play;
use super::count::forward::Figures;
use super::count::plan::{Cost, Planner, Question, fewer};
use crate::limits::{Stopped, Watch};
use crate::rules::{Distinct, Puzzle};

/// Something that is worked out for each number of counters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Figure {
    /// The solutions in all.
    Totals(Distinct),
    /// The solutions for each next move.
    Starts(Distinct),
    /// The moves and the landing orders for each next move and each point left empty.
    Ends,
    /// The chance of random play.
    Chances,
    /// That chance, and the sequences that are stuck.
    ChancesAndStuck,
}

/// What fits in memory on a board where the puzzle's own size does not.
#[derive(Debug, PartialEq, Eq)]
pub struct Reach {
    /// The numbers of counters that fit: a range of few, a range of many, or both.
    pub sizes: Vec<RangeInclusive<usize>>,
    /// Whether the landing orders of the puzzle's own size fit, where moves were asked for.
    pub has_landings: bool,
}

/// Forecasts for one puzzle, which share their censuses.
pub struct Forecast<'w> {
    puzzle: Puzzle,
    figures: Vec<Figure>,
    watch: &'w Watch,
    moves: Planner<'w>,
    landings: Planner<'w>,
}

impl<'w> Forecast<'w> {
    pub fn new(puzzle: &Puzzle, figures: &[Figure], watch: &'w Watch) -> Self {
        let [moves, landings] = [Distinct::Moves, Distinct::Landings]
            .map(|distinct| Planner::new(puzzle.jumps(), distinct, watch));
        Self { puzzle: puzzle.clone(), figures: figures.to_vec(), watch, moves, landings }
    }

    /// The cost of all the figures, with these `sizes` worked out together.
    pub fn cost(&mut self, sizes: RangeInclusive<usize>) -> Result<Cost, Stopped> {
        let mut cost = Cost::default();
        for figure in self.figures.clone() {
            cost = cost.then(self.cost_of(figure, &sizes)?);
        }
        Ok(cost)
    }

    /// As [`Forecast::cost`], but work that is far beyond the memory limit is refused.
    pub fn cost_or_refusal(&mut self, sizes: RangeInclusive<usize>) -> Result<Cost, Stopped> {
        let cost = self.cost(sizes)?;
        match cost.is_hopeless(self.watch.memory_left()) {
            true => Err(self.watch.refusal(cost.bytes)),
            false => Ok(cost),
        }
    }

    /// Counting is cheapest with few counters and with the most, so both ends are tried.
    pub fn reach(&mut self) -> Result<Reach, Stopped> {
        let (root, memory) = (self.puzzle.position(), self.watch.memory_left());
        let own = self.puzzle.counters();
        let (fewest, most) =
            (root.played + 1, root.played + self.puzzle.jumps().capacity(root.empty));
        let (mut few, mut many) = (fewest, most);
        while few < own && self.cost(few..=few)?.fits(memory) {
            few += 1;
        }
        while many > own && self.cost(many..=many)?.fits(memory) {
            many -= 1;
        }
        let sizes =
            [fewest..=few - 1, many + 1..=most].into_iter().filter(|sizes| !sizes.is_empty());
        let as_landings = match self.figures[..] {
            [Figure::Totals(Distinct::Moves)] => Some(Figure::Totals(Distinct::Landings)),
            [Figure::Starts(Distinct::Moves)] => Some(Figure::Starts(Distinct::Landings)),
            _ => None,
        };
        let landings = as_landings.map(|figure| self.cost_of(figure, &(own..=own))).transpose()?;
        Ok(Reach {
            sizes: sizes.collect(),
            has_landings: landings.is_some_and(|cost| cost.fits(memory)),
        })
    }

    fn cost_of(&mut self, figure: Figure, sizes: &RangeInclusive<usize>) -> Result<Cost, Stopped> {
        let (puzzle, jumps, root) = (&self.puzzle, self.puzzle.jumps(), self.puzzle.position());
        let total = Question::total(jumps, root.empty, fewer(sizes, root.played));
        let (distinct, question) = match figure {
            Figure::Totals(distinct) if puzzle.is_free(root) => (distinct, total),
            Figure::Totals(distinct) | Figure::Starts(distinct) => {
                let question = total.with_firsts(jumps, puzzle.permitted_landings(root));
                if question.firsts.is_empty() {
                    return Ok(Cost::default());
                }
                (distinct, question)
            }
            Figure::Ends => return self.cost_of_ends(sizes),
            Figure::Chances => return self.cost_of_random_play(Figures::Chances, sizes),
            Figure::ChancesAndStuck => {
                return self.cost_of_random_play(Figures::ChancesAndSequences, sizes);
            }
        };
        match distinct {
            Distinct::Moves => self.moves.cost(&question),
            Distinct::Landings => self.landings.cost(&question),
        }
    }

    /// Each kind of point is left empty in turn. One of the commonest kind stands for them all, since
    /// leaving it keeps the fewest symmetries.
    fn cost_of_ends(&mut self, sizes: &RangeInclusive<usize>) -> Result<Cost, Stopped> {
        let empty = self.puzzle.position().empty;
        let kinds = self.moves.canon(empty).orbits(empty - self.puzzle.leave());
        let Some(point) = kinds.iter().max_by_key(|kind| kind.len()).and_then(|kind| kind.first())
        else {
            return Ok(Cost::default());
        };
        let figures = [Distinct::Moves, Distinct::Landings].map(Figure::Starts);
        let mut one_kind = Forecast::new(&self.puzzle.also_leaving(point), &figures, self.watch);
        Ok(one_kind.cost(sizes.clone())?.repeated(kinds.len() as f64))
    }

    fn cost_of_random_play(
        &mut self,
        figures: Figures,
        sizes: &RangeInclusive<usize>,
    ) -> Result<Cost, Stopped> {
        match random_play::question(&self.puzzle, random_play::followed(&self.puzzle, sizes)) {
            Some(question) => self.moves.cost_of_endings(&question, figures),
            None => Ok(Cost::default()),
        }
    }
}
