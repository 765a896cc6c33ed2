//! Strategies and retracing by brute force, from their definitions in the manual.

use std::collections::BTreeMap;

use num_rational::Ratio;
use num_traits::{One, Zero};
use pentalpha::{BigUint, Method, Watch, stats};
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
