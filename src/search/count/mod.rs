//! The number of sequences from a position. `docs/method.md` derives each engine.
//!
//! | engine | counts | stores | suits |
//! |---|---|---|---|
//! | [`subsets`] | every size | every subset | up to ten points |
//! | [`backward`] | one size | the groups whose outside has few groups | a full or nearly full board |
//! | [`backward::firsts`] | one size, for every first landing | the same | the same |
//! | [`growth`] | full landing orders | what is left without some neighbourhoods | a full board |
//! | [`forward`] | every size, from every position | the groups that play can leave | many questions at once |
//! | [`clusters`] | moves, for every size and first landing | the groups no larger than the moves | a few counters |
//! | [`neighbourhoods`] | landing orders of every size | unions of neighbourhoods | a partial board |
//!
//! The engines know nothing of one another. They share the [`sets`], and two share the [`table`].
//! Only the [`plan`] chooses among them, by forecasting what each would cost.
//! [`SequenceCounts`] asks for a plan, runs it and keeps the answers.

mod backward;
mod classes;
mod clusters;
mod fixed_count;
pub mod forward;
mod growth;
mod neighbourhoods;
pub mod plan;
pub mod positions;
mod sequence_counts;
mod series;
pub mod sets;
pub mod subsets;
mod table;
mod task;
#[cfg(test)]
mod tests;

pub use sequence_counts::SequenceCounts;
