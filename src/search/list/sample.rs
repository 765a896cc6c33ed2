//! Drawing sequences uniformly and independently. A seed gives the same draws everywhere.

use num_bigint::BigUint;
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use super::rank::Leaves;
use super::tree::{Goal, Tree};
use crate::limits::{Stopped, Watch};
use crate::rules::{Move, Puzzle};
use crate::search::count::SequenceCounts;
use crate::search::{Method, unpruned};

/// Hands `take` each of the `draws`, with its place in the listing from 0; none if there is none.
pub fn sample<E: From<Stopped>>(
    puzzle: &Puzzle,
    (goal, method): (Goal, Method),
    (draws, seed): (u64, u64),
    watch: &Watch,
    mut take: impl FnMut(BigUint, &[Move]) -> Result<(), E>,
) -> Result<(), E> {
    let mut counts = SequenceCounts::new(puzzle, puzzle.position(), watch);
    if (goal, method) == (Goal::Solutions, Method::Fast) && draws > 0 {
        let paths = draws.try_into().unwrap_or(usize::MAX);
        counts.expect_branches(puzzle, puzzle.position(), paths)?;
    }
    let (mut tree, mut leaves) = (Tree::new(puzzle, goal, watch), Leaves::new(&mut counts));
    let root = tree.root()?;
    let total = match method {
        Method::Fast => leaves.below(&mut tree, &root)?,
        Method::Dfs => unpruned::list::<E>(puzzle, goal, 0..0, watch, |_| Ok(()))?.into(),
    };
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    for _ in (0..draws).take_while(|_| total > BigUint::ZERO) {
        let index = uniform_below(&total, &mut random);
        match u128::try_from(&index) {
            Ok(at) if method == Method::Dfs => {
                watch.check()?;
                unpruned::list(puzzle, goal, at..at + 1, watch, |it| take(index.clone(), it))?;
            }
            _ => {
                let path = leaves.path(&mut tree, &root, index.clone())?;
                take(index, &[&puzzle.options().after[..], &path].concat())?;
            }
        }
    }
    Ok(())
}

/// Draws again when the number is too large; a remainder would favour the small ones.
fn uniform_below(total: &BigUint, random: &mut ChaCha8Rng) -> BigUint {
    let bits = total.bits();
    let mut bytes = vec![0; bits.div_ceil(8) as usize];
    loop {
        random.fill_bytes(&mut bytes);
        let index = BigUint::from_bytes_le(&bytes) >> (bytes.len() as u64 * 8 - bits);
        if index < *total {
            return index;
        }
    }
}
