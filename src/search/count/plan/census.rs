//! Counting a family of sets by sampling, in a tiny part of the time that listing it would take.
//!
//! Each set of the family is reached by one chain of decisions, such as "this point is in" or "it
//! is out". Those chains form a tree. We go down it one decision at a time, and whenever too many
//! drafts have the same size, we keep an even sample of them, which takes over their whole weight.
//! So the weight that reaches the family's sets is their number on average, and exactly their number
//! if no draft was dropped.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use crate::board::PointSet;
use crate::limits::{Stopped, Watch};

/// The seed is fixed, so that a command always behaves alike.
const SEED: u64 = 5120;

/// The decisions so far. A family may give `outside` and `near` a meaning of its own.
#[derive(Clone, Copy, Default)]
pub struct Draft {
    pub inside: PointSet,
    pub outside: PointSet,
    pub near: PointSet,
}

/// What can follow a draft. A draft is left out if no set of the family agrees with it.
#[derive(Default)]
pub struct Decision {
    pub larger: Option<Draft>,
    pub same_size: Option<Draft>,
}

/// A set of the family.
pub struct Member {
    /// The size of its border, where the family is to be split by that.
    pub border: usize,
    /// How many of the family's sets are stored as one with it.
    pub merged: f64,
}

/// The sets that one engine would store.
pub trait Family {
    fn root(&self) -> Draft;

    /// Makes one more decision.
    fn decide(&self, draft: Draft) -> Decision;

    /// The set that a draft holds as it stands, if that is one of the family.
    fn member(&self, draft: Draft) -> Option<Member>;
}

/// About how many sets would be stored, by their size and then by the size of their border.
pub struct Census(Vec<Vec<f64>>);

impl Census {
    /// Takes a census of sets of at most so many `points`, with so many `samples` of each size.
    pub fn take(
        family: &impl Family,
        points: usize,
        samples: usize,
        watch: &Watch,
    ) -> Result<Self, Stopped> {
        let mut sets = vec![Vec::new(); points + 1];
        let mut random = ChaCha8Rng::seed_from_u64(SEED);
        let mut by_size: Vec<Vec<(Draft, f64)>> = vec![Vec::new(); points + 1];
        let mut drafts = vec![(family.root(), 1.0)];
        while !drafts.is_empty() {
            watch.check()?;
            for (draft, weight) in drafts.drain(..) {
                let Decision { larger, same_size } = family.decide(draft);
                if let Some(larger) = larger
                    && let Some(Member { border, merged }) = family.member(larger)
                {
                    let by_border = &mut sets[larger.inside.len()];
                    by_border.resize(by_border.len().max(border + 1), 0.0);
                    by_border[border] += weight / merged;
                }
                for next in larger.into_iter().chain(same_size) {
                    by_size[next.inside.len()].push((next, weight));
                }
            }
            for alike in &mut by_size {
                keep_sample(alike, samples, &mut random, &mut drafts);
            }
        }
        Ok(Self(sets))
    }

    /// Each size with its number of sets, of those whose size and border pass the test.
    pub fn by_size(&self, is_stored: impl Fn(usize, usize) -> bool) -> Vec<(usize, f64)> {
        let of_size = |(size, by_border): (usize, &Vec<f64>)| {
            let stored =
                by_border.iter().enumerate().filter(|&(border, _)| is_stored(size, border));
            (size, stored.map(|(_, sets)| sets).sum::<f64>())
        };
        self.0.iter().enumerate().map(of_size).filter(|&(_, sets)| sets > 0.0).collect()
    }
}

/// Empties the `drafts`, and adds at most so many `samples` of them to those that are `kept`.
///
/// The drafts are laid end to end, each as long as its weight, under evenly spaced marks. Each
/// gets the weight of the marks that fall on it.
fn keep_sample(
    drafts: &mut Vec<(Draft, f64)>,
    samples: usize,
    random: &mut ChaCha8Rng,
    kept: &mut Vec<(Draft, f64)>,
) {
    if drafts.len() <= samples {
        return kept.append(drafts);
    }
    // A decision puts two drafts in turn, and evenly spaced marks would take only one kind.
    for last in 1..drafts.len() {
        drafts.swap(last, random.next_u32() as usize % (last + 1));
    }
    let spacing = drafts.iter().map(|(_, weight)| weight).sum::<f64>() / samples as f64;
    let mut since_last_mark = f64::from(random.next_u32()) / (f64::from(u32::MAX) + 1.0);
    for (draft, weight) in drafts.drain(..) {
        since_last_mark += weight / spacing;
        let marks = since_last_mark as usize;
        if marks > 0 {
            kept.push((draft, marks as f64 * spacing));
            since_last_mark -= marks as f64;
        }
    }
}
