//! The engines that a plan can name, and what each one can count.

use super::question::Question;
use crate::board::Jumps;
use crate::rules::Distinct;

/// A way to answer a question. The table at the top of `count/mod.rs` describes them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Engine {
    Growth,
    Clusters,
    Neighbourhoods,
    Forward,
    Backward,
    Firsts,
    /// No engine of its own: each group, or else each first landing, is a question by itself.
    Apart,
}

impl Engine {
    pub const ALL: [Self; 7] = [
        Self::Growth,
        Self::Clusters,
        Self::Neighbourhoods,
        Self::Forward,
        Self::Backward,
        Self::Firsts,
        Self::Apart,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Growth => "growth",
            Self::Clusters => "clusters",
            Self::Neighbourhoods => "neighbourhoods",
            Self::Forward => "forward",
            Self::Backward => "backward",
            Self::Firsts => "firsts",
            Self::Apart => "apart",
        }
    }

    pub fn can_answer(self, question: &Question, jumps: &Jumps, distinct: Distinct) -> bool {
        let is_one_group = question.is_one_group(jumps);
        let is_total = question.firsts.is_empty();
        let is_orders = distinct == Distinct::Landings;
        match self {
            Self::Growth => is_one_group && is_total && is_orders && question.is_full(jumps),
            Self::Clusters => is_one_group && !is_orders,
            Self::Neighbourhoods => is_one_group && is_total && is_orders,
            Self::Forward => true,
            Self::Backward => is_one_group && is_total,
            Self::Firsts => is_one_group && !is_total,
            Self::Apart => !is_one_group || !is_total,
        }
    }

    /// Whether another engine is always at least as good.
    pub fn is_outdone(self, question: &Question, jumps: &Jumps) -> bool {
        match self {
            // These work out every size, so on a full board they store more than those for one size.
            Self::Clusters | Self::Neighbourhoods => question.is_full(jumps),
            // Without paths, each group can have a table of its own.
            Self::Forward => {
                question.paths == 0 && (question.is_full(jumps) || !question.is_one_group(jumps))
            }
            _ => false,
        }
    }
}
