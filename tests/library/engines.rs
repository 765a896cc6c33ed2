//! Whichever engine is chosen, the answers are those of the brute force.

use std::ops::ControlFlow;
use std::sync::{Arc, Mutex};

use pentalpha::{BigUint, Board, Cause, Method, Options, Puzzle, Watch, stats};
use proptest::prelude::*;

use crate::oracle::{Case, cases, seeded};

const ENGINES: [&str; 6] =
    ["backward", "firsts", "growth", "forward", "clusters", "neighbourhoods"];

/// Trees and graphs with random edges subdivided, which have many leaves to merge. They are too
/// large for the count over all subsets, and have the usual mix of options.
fn subdivided() -> impl Strategy<Value = Case> {
    let pairs = prop::collection::vec((0..99_usize, 0..99_usize), 14);
    (cases(12..=14), 4..=7_usize, 0..4_usize, pairs).prop_map(|(case, core, cycles, pairs)| {
        let mut lines = Vec::from_iter((1..core).map(|point| vec![pairs[point].0 % point, point]));
        for &(a, b) in &pairs[..cycles] {
            lines.push(vec![a % core, (a + 1 + b % (core - 1)) % core]);
        }
        let edges = lines.len();
        for (point, &(choice, _)) in pairs.iter().enumerate().take(case.size).skip(core) {
            let end = std::mem::replace(&mut lines[choice % edges][1], point);
            lines.push(vec![point, end]);
        }
        Case { lines, jump: 1, after: Vec::new(), ..case }
    })
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn each_engine_gives_the_same_counts_hints_and_samples(
        case in prop_oneof![subdivided(), subdivided(), cases(12..=14)], slack in 0..5_usize,
    ) {
        let full = Case { counters: None, up_to_symmetry: false, ..case };
        let fewest = full.covered.len() + full.after.len() + 1;
        let case = Case { counters: Some(full.counters().saturating_sub(slack).max(fewest)), ..full };
        let (puzzle, counters) = (case.puzzle(), case.counters());
        let after = |next| case.counts_by_size(&[&case.after[..], &[next]].concat())[counters].clone();
        let total = &case.counts_by_size(&case.after)[counters];
        let by_move = Vec::from_iter(case.legal_moves(&case.after).into_iter().map(after));
        let planned = &Watch::new();
        let (grid, sample) = (stats::grid(&puzzle, Method::Fast, planned)?, puzzle.sample(3, 7, planned)?);
        for (index, drawn) in &sample {
            prop_assert_eq!(&puzzle.nth_solution(index, planned)?.unwrap(), drawn);
        }
        for watch in ENGINES.map(|engine| Watch::new().only_engine(engine)).iter().chain([planned]) {
            prop_assert_eq!(&puzzle.count(watch)?, total);
            let hints = puzzle.solutions_by_move(watch)?;
            prop_assert_eq!(&Vec::from_iter(hints.into_iter().map(|(_, left)| left)), &by_move);
            prop_assert_eq!(&stats::grid(&puzzle, Method::Fast, watch)?, &grid);
            prop_assert_eq!(&puzzle.sample(3, 7, watch)?, &sample);
        }
    }
}

fn full(name: &str) -> Puzzle {
    Puzzle::new(Board::from_name(name).unwrap(), Options::default()).unwrap()
}

#[test]
fn hopeless_work_is_refused_before_any_set_is_stored() {
    let stopped = full("grid:8x8").count(&Watch::new().memory_limit(8 << 30)).unwrap_err();
    assert_eq!((stopped.cause, stopped.progress.sets), (Cause::Memory, 0));
    assert!(stopped.memory_needed > Some(24 << 30), "{stopped:?}");
}

#[test]
fn work_that_only_just_fits_is_not_refused() {
    for name in ["grid:5x6", "star:13/3"] {
        let count = |bytes| full(name).count(&Watch::new().memory_limit(bytes));
        let limits = (0..).map(|step| (200_000.0 * 1.3_f64.powi(step)) as u64);
        let failures = Vec::from_iter(limits.map_while(|bytes| count(bytes).err()));
        // The last limits that were too small were found so by trying, and not by the forecast.
        assert!(failures[0].memory_needed.is_some(), "{name}");
        assert!(
            failures.iter().rev().take(2).all(|stopped| stopped.memory_needed.is_none()),
            "{name}"
        );
    }
}

#[test]
fn progress_rises_steadily_to_the_end() {
    let shares = Arc::new(Mutex::new(Vec::new()));
    let seen = Arc::clone(&shares);
    let watch = Watch::new().on_progress(move |progress| {
        seen.lock().unwrap().extend(progress.done.map(|done| (done, progress.left.is_some())));
        ControlFlow::Continue(())
    });
    assert!(full("star:14/3").count(&watch).unwrap() > BigUint::ZERO);
    let shares = shares.lock().unwrap();
    assert!(shares[0].0 < 0.1 && shares.last().unwrap().0 > 0.5, "{shares:?}");
    assert!(
        shares.iter().any(|&(done, has_time_left)| (0.3..0.4).contains(&done) && has_time_left)
    );
}
