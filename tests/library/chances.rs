//! Random play, strategies and retracing by brute force, from their definitions in the manual.

use std::collections::BTreeMap;

use num_rational::Ratio;
use num_traits::{One, Zero};
use pentalpha::{BigUint, Board, Method, Options, Puzzle, Watch, stats};
use proptest::prelude::*;

use crate::oracle::{Case, Move, cases, seeded};

type Share = Ratio<BigUint>;

fn share(chance: &stats::Chance) -> Share {
    Ratio::new(chance.cases().clone(), chance.out_of().clone())
}

fn obeys(case: &Case, strategy: &str, played: &[Move], (from, to): Move) -> bool {
    let then = [played, &[(from, to)]].concat();
    let is_tip = |point| case.lines.iter().all(|line| line.windows(3).all(|it| it[1] != point));
    let steps = || case.lines.iter().flat_map(|line| line.windows(2));
    match strategy {
        "random" => true,
        "first-from-tip" => !played.is_empty() || is_tip(from),
        "tips-first" => is_tip(to),
        "look-ahead" => then.len() == case.length() || !case.legal_moves(&then).is_empty(),
        "spread-out" => {
            steps().filter(|it| it.contains(&to)).flatten().all(|&it| case.is_empty(played, it))
        }
        "keep-inner" => {
            is_tip(to)
                || (0..case.size).filter(|&it| !is_tip(it) && case.is_empty(played, it)).count() > 2
        }
        "follow-the-start" => played.last().is_some_and(|last| last.0 == to),
        "keep-connected" => case.can_win(&then),
        other => panic!("no brute force for {other}"),
    }
}

/// Every way that play by the strategy can end, with its chance.
fn endings(
    case: &Case,
    strategy: &str,
    played: Vec<Move>,
    chance: Share,
) -> Vec<(Vec<Move>, Share)> {
    let mut choices =
        if played.len() < case.length() { case.legal_moves(&played) } else { Vec::new() };
    if choices.iter().any(|&next| obeys(case, strategy, &played, next)) {
        choices.retain(|&next| obeys(case, strategy, &played, next));
    }
    if choices.is_empty() {
        return vec![(played, chance)];
    }
    let each = chance / BigUint::from(choices.len());
    choices
        .iter()
        .flat_map(|&next| endings(case, strategy, [&played[..], &[next]].concat(), each.clone()))
        .collect()
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn strategies_agree_with_brute_force(case in cases(3..=6)) {
        for row in stats::strategies(&case.puzzle(), Method::Fast, &Watch::new())? {
            let case = Case { counters: Some(row.counters), ..case.clone() };
            let endings = endings(&case, row.strategy.name(), case.after.clone(), Share::one());
            let won = endings.into_iter().filter(|it| case.covered.len() + it.0.len() == row.counters);
            prop_assert_eq!(share(&row.chance), won.map(|it| it.1).sum(), "{:?}", row);
        }
    }

    #[test]
    fn retracing_agrees_with_brute_force(case in cases(6..=8)) {
        let case = Case { counters: Some(case.counters().max(case.covered.len())), ..case };
        let mut stuck = BTreeMap::<usize, Share>::new();
        for (played, chance) in endings(&case, "random", case.after.clone(), Share::one()) {
            if matches!(case.length() - played.len(), 2 | 3) && case.can_win(&[]) {
                let kept = (0..played.len()).rfind(|&n| case.can_win(&played[..n])).unwrap();
                *stuck.entry(played.len() - kept).or_insert(Share::zero()) += chance;
            }
        }
        let total: Share = stuck.values().sum();
        let rows = stats::retrace(&case.puzzle(), Method::Fast, &Watch::new())?;
        let found: Vec<_> = rows.iter().map(|row| (row.moves_to_take_back, share(&row.share) * &total)).collect();
        prop_assert_eq!(found, Vec::from_iter(stuck));
    }
}

/// All the play that leads to one position.
struct Arrival {
    /// One of the sequences.
    example: Vec<Move>,
    sequences: BigUint,
    chance: Share,
}

/// For each number of counters: the positions, the stuck sequences and the chance of random play.
/// It follows whole positions, and knows nothing of groups.
fn by_whole_positions(case: &Case) -> Vec<(BigUint, BigUint, Share)> {
    let mut rows = vec![Default::default(); case.covered.len() + case.after.len()];
    let root = Arrival { example: case.after.clone(), sequences: One::one(), chance: One::one() };
    let mut layer = BTreeMap::from([(0_u64, root)]);
    while rows.len() <= case.size {
        let mut row = (layer.len().into(), BigUint::ZERO, Share::zero());
        for (covered, here) in std::mem::take(&mut layer) {
            let legal = case.legal_moves(&here.example);
            row.2 += &here.chance;
            if legal.is_empty() {
                row.1 += &here.sequences;
                continue;
            }
            let each = here.chance / BigUint::from(legal.len());
            for next in legal {
                let there = layer.entry(covered | 1 << next.1).or_insert_with(|| Arrival {
                    example: [&here.example[..], &[next]].concat(),
                    sequences: Zero::zero(),
                    chance: Zero::zero(),
                });
                there.sequences += &here.sequences;
                there.chance += &each;
            }
        }
        rows.push(row);
    }
    rows
}

fn assert_sizes_agree_with_whole_positions(case: &Case) {
    let expected = by_whole_positions(case);
    let sizes = (case.covered.len() + case.after.len()).max(1)..=case.size;
    // A table for one size stores fewer groups, and fewer entries for each.
    for counters in sizes.map(Some).chain([None]) {
        let case = Case { counters, ..case.clone() };
        if case.after.len() > case.length() {
            continue;
        }
        for row in stats::sizes(&case.puzzle(), Method::Fast, &Watch::new()).unwrap() {
            let found = (row.positions, row.stuck, share(&row.random));
            assert_eq!(found, expected[row.counters], "row {} of {case:?}", row.counters);
        }
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn random_play_by_groups_agrees_with_whole_positions(case in cases(7..=10)) {
        assert_sizes_agree_with_whole_positions(&case);
    }

    /// Only the start of the first move is named, so it may land on several points.
    #[test]
    fn a_choice_of_first_landings_agrees_with_whole_positions(case in cases(5..=8), from in 0..5_usize) {
        prop_assume!(!case.placed.contains(&from) && !case.covered.contains(&from));
        let case = Case { start: None, start_from: Some(from), after: Vec::new(), ..case };
        assert_sizes_agree_with_whole_positions(&case);
    }

    /// With many jumps, the scaled chances take several words.
    #[test]
    fn dense_boards_agree_with_whole_positions(case in cases(8..=8), missing in 0..1_u32 << 28) {
        let pairs = (0..8).flat_map(|high| (0..high).map(move |low| vec![low, high]));
        let is_kept = |index: usize| (missing & missing >> 3) >> index & 1 == 0;
        let kept = pairs.enumerate().filter(|(index, _)| is_kept(*index)).map(|(_, pair)| pair);
        let lines: Vec<_> = kept.collect();
        prop_assume!((0..8).all(|point| lines.concat().contains(&point)));
        assert_sizes_agree_with_whole_positions(&Case { lines, jump: 1, after: Vec::new(), ..case });
    }
}

/// After the first move, a chain of k points has 2(k - 1) moves, of which only the 2 onto its ends win.
#[test]
fn random_play_fills_a_ring_of_64_points_once_in_62_factorial() {
    let puzzle = Puzzle::new(Board::from_name("ring:64").unwrap(), Options::default()).unwrap();
    let full = stats::sizes(&puzzle, Method::Fast, &Watch::new()).unwrap().swap_remove(62);
    let factorial: BigUint = (1..=62_u32).product();
    assert_eq!(share(&full.random), Ratio::new(One::one(), factorial));
    assert_eq!((full.stuck, full.positions), (full.solutions, 64_u8.into()));
}
