//! Seeded random boards and options: every fast path against brute force.

use std::collections::BTreeSet;

use pentalpha::{BigUint, Board, Hint, Method, Puzzle, Verdict, Watch, stats};
use proptest::prelude::*;

use crate::oracle::{Case, cases, moves, pairs, seeded};

static UNLIMITED: Watch = Watch::new();

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn listing_counting_skipping_and_sampling_agree_with_brute_force(case in cases(3..=7), place in 0..1000_usize) {
        let (puzzle, expected) = (case.puzzle(), case.listing(false));
        let named = |found: Vec<_>| case.named(&pairs(&found));
        prop_assert_eq!(puzzle.counters(), case.counters());
        prop_assert!(puzzle.solutions().map(named).eq(expected.iter().cloned()));
        prop_assert!(puzzle.dead_ends(&UNLIMITED).map(|it| named(it.unwrap())).eq(case.listing(true)));
        for method in [Method::Fast, Method::Dfs] {
            prop_assert_eq!(puzzle.count_by(method, &UNLIMITED), Ok(expected.len().into()));
        }
        let skip = expected.len() * place / 900;
        prop_assert_eq!(puzzle.nth_solution(&skip.into(), &UNLIMITED)?.map(named), expected.get(skip).cloned());
        let sample = puzzle.sample(9, place as u64, &UNLIMITED)?;
        prop_assert_eq!(sample.len(), if expected.is_empty() { 0 } else { 9 });
        for (index, drawn) in sample {
            prop_assert_eq!(&named(drawn), &expected[usize::try_from(index)?]);
        }
    }

    #[test]
    fn every_table_is_the_same_by_both_methods(case in cases(3..=6)) {
        let (puzzle, watch) = (&case.puzzle(), &UNLIMITED);
        let [fast, plain] = [Method::Fast, Method::Dfs].map(|method| {
            let counts = (stats::grid(puzzle, method, watch), stats::starts(puzzle, method, watch), stats::ends(puzzle, method, watch));
            (counts, stats::sizes(puzzle, method, watch), stats::strategies(puzzle, method, watch), stats::retrace(puzzle, method, watch))
        });
        prop_assert_eq!(fast, plain);
    }

    #[test]
    fn sizes_and_ends_agree_with_brute_force(case in cases(3..=6)) {
        let case = Case { landings: false, up_to_symmetry: false, ..case };
        let sequences = case.sequences(case.size);
        let down = case.covered.len();
        let of_size = |size| sequences.iter().filter(move |played| down + played.len() == size);
        for row in stats::sizes(&case.puzzle(), Method::Fast, &UNLIMITED)? {
            let covered = of_size(row.counters).map(|played| played.iter().map(|it| it.1).collect::<BTreeSet<_>>());
            let listed = |landings, up_to_symmetry| {
                Case { counters: Some(row.counters), landings, up_to_symmetry, ..case.clone() }.listing(false).len()
            };
            let stuck = of_size(row.counters).filter(|played| case.legal_moves(played).is_empty()).count();
            let expected = [listed(false, false), listed(true, false), listed(false, true), covered.collect::<BTreeSet<_>>().len(), stuck];
            prop_assert_eq!([row.solutions, row.landing_orders, row.up_to_symmetry, row.positions, row.stuck], expected.map(BigUint::from));
        }
        let solutions: Vec<_> = of_size(case.counters()).collect();
        for row in stats::ends(&case.puzzle(), Method::Fast, &UNLIMITED)? {
            let fitting = solutions.iter().filter(|played| {
                played.first().is_some_and(|first| first.1 == row.start.index()) && case.is_empty(played, row.left_empty.index())
            });
            let orders: BTreeSet<Vec<_>> = fitting.clone().map(|played| played.iter().map(|it| it.1).collect()).collect();
            prop_assert_eq!((row.solutions, row.landing_orders), (fitting.count().into(), orders.len().into()));
        }
    }

    #[test]
    fn every_table_agrees_with_the_listing_under_every_mix_of_options(case in cases(3..=6)) {
        let case = Case { counters: Some(case.counters().max(case.covered.len())), ..case };
        let listed = |start: usize, landings, leave: Option<usize>| {
            let is_free = |point| ![&case.placed, &case.covered].iter().any(|taken| taken.contains(&point));
            let is_first = case.after.first().map(|first| first.1).or(case.start).is_none_or(|first| first == start);
            let can_start = case.length() > 0 && is_first && is_free(start) && !case.leave.contains(&start);
            let can_leave = leave.is_none_or(|left| left != start && case.is_empty(&case.after, left));
            let leave = BTreeSet::from_iter(case.leave.iter().copied().chain(leave)).into_iter().collect();
            let variant = Case { start: Some(start), landings, leave, ..case.clone() };
            BigUint::from(if can_start && can_leave { variant.listing_keeping(false, &case.leave).len() } else { 0 })
        };
        let puzzle = &case.puzzle();
        let row = stats::grid(puzzle, Method::Fast, &UNLIMITED)?.remove(0);
        prop_assert_eq!(row.by_start, Vec::from_iter((0..case.size).map(|start| listed(start, case.landings, None))));
        for row in stats::starts(puzzle, Method::Fast, &UNLIMITED)? {
            let expected = [false, true].map(|landings| listed(row.start.index(), landings, None));
            prop_assert_eq!([row.solutions, row.landing_orders], expected);
        }
        for row in stats::ends(puzzle, Method::Fast, &UNLIMITED)? {
            let expected = [false, true].map(|landings| listed(row.start.index(), landings, Some(row.left_empty.index())));
            prop_assert_eq!([row.solutions, row.landing_orders], expected);
        }
    }

    #[test]
    fn the_referee_and_the_hints_agree_with_brute_force(
        case in cases(3..=9), length in 0..9_usize, choice: u16, stray in (0..3_usize, 0..3_usize),
    ) {
        // The attempt begins with the moves already played, and may stop short of them.
        let forced = case.puzzle().check(&moves(&case.after[..length.min(case.after.len())]));
        let fatal = |played: &[_]| (1..=played.len()).find(|&n| !case.can_win(&played[..n]));
        let is_lost = !case.can_win(&case.after);
        prop_assert_eq!(forced.verdict() == Verdict::Lost, is_lost);
        prop_assert_eq!(forced.fatal_move(), is_lost.then(|| fatal(&case.after).unwrap_or(1)));

        let case = Case { after: Vec::new(), up_to_symmetry: false, ..case.clone() };
        let (puzzle, played) = (case.puzzle(), case.wander(length.min(case.length()), choice.into()));
        let judgement = puzzle.check(&moves(&played));
        let expected = match case.can_win(&played) {
            true if played.len() == case.length() => (Verdict::Solved, None),
            true => (Verdict::Solvable, None),
            false => (Verdict::Lost, fatal(&played).or(Some(1))),
        };
        prop_assert_eq!((judgement.verdict(), judgement.fatal_move()), expected);
        prop_assert!(puzzle.explain(&moves(&played)).starts_with(&expected.0.to_string()));

        let legal = if played.len() < case.length() { case.legal_moves(&played) } else { Vec::new() };
        let illegal = puzzle.check(&moves(&[&played[..], &[stray]].concat())).illegal_move().map(|it| it.0);
        prop_assert_eq!(illegal, (!legal.contains(&stray)).then_some(played.len() + 1));

        let puzzle = puzzle.after(&moves(&played))?;
        let left = |&next| case.counts_by_size(&[&played[..], &[next]].concat())[case.counters()].clone();
        let expected: Vec<_> = moves(&legal).into_iter().zip(legal.iter().map(left)).collect();
        prop_assert_eq!(&puzzle.solutions_by_move(&UNLIMITED)?, &expected);
        let winning: Vec<_> = expected.iter().filter(|it| it.1 != BigUint::ZERO).map(|it| it.0).collect();
        prop_assert!(puzzle.winning_moves(puzzle.position()).eq(winning.iter().copied()));
        prop_assert_eq!(winning.iter().any(|&it| puzzle.hint() == Hint::Play(it)), !winning.is_empty());
        prop_assert_eq!(puzzle.advice().starts_with("Play "), !winning.is_empty());
    }

    #[test]
    fn the_fewest_counters_are_lifted(case in cases(4..=8), down in 0..256_usize) {
        let is_free = |it| !case.placed.contains(&it) && !case.leave.contains(&it) && ![case.start, case.start_from].contains(&Some(it));
        let among = |set: usize| (0..case.size).filter(|&it| set >> it & 1 == 1 && is_free(it)).collect::<Vec<_>>();
        let with = |covered| Case { covered, counters: None, after: Vec::new(), ..case.clone() };
        let winnable = (0..1 << case.size).map(|kept| among(kept & down)).collect::<BTreeSet<_>>();
        let most_kept = winnable.into_iter().filter(|kept| with(kept.clone()).can_win(&[])).map(|it| it.len()).max();
        let (puzzle, mut kept) = (with(among(down)).puzzle(), among(down));
        let lift = puzzle.lift(&[]);
        kept.retain(|&it| lift.iter().flat_map(|lift| &lift.points).all(|point| point.index() != it));
        prop_assert_eq!(lift.map(|lift| (kept.len(), lift.is_fewest)), most_kept.map(|most| (most, true)));
        prop_assert_eq!(with(kept).can_win(&[]), most_kept.is_some());

        let free = Case { start: None, start_from: None, ..with(Vec::new()) };
        let others: Vec<_> = (0..case.size).filter(|it| !among(down).contains(it)).collect();
        let reaching = Case { leave: others, ..free }.counts_by_size(&[]);
        prop_assert_eq!(puzzle.is_reachable(), reaching[among(down).len()] != BigUint::ZERO);
    }

    #[test]
    fn boards_and_moves_read_back_under_any_names(
        names in Just(Vec::from_iter("a ab b é ж1 _ 0 1 01 2 12 112 mar may oct1 to 1e5 1e 5".split(' '))).prop_shuffle(),
        number in 0..512_usize, case in cases(3..=7),
    ) {
        let board = Board::classic().with_labels(&names[..10])?;
        let moves = Puzzle::new(board.clone(), Default::default())?.solutions().nth(number).unwrap();
        prop_assert_eq!(board.parse_moves(&board.moves_text(&moves).to_uppercase())?, moves);
        prop_assert_eq!(Board::from_toml(&board.to_toml())?.points().count(), 10);
        let printed = case.board().to_toml();
        prop_assert!(Board::from_toml(&printed)?.moves().eq(case.board().moves()));
        prop_assert_eq!(Board::from_toml(&printed)?.to_toml(), printed);
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    /// Large enough that the points which a symmetry fixes need sums or a table of their own.
    #[test]
    fn classes_on_larger_boards_agree_with_the_plain_search(mut case in cases(11..=13), stem in 0..11_usize) {
        // Two more points on one stem make a symmetry that fixes all the others.
        for leaf in [case.size, case.size + 1] {
            case.lines.push(if case.jump == 1 { vec![stem, leaf] } else { vec![stem, (stem + 1) % 11, leaf] });
        }
        let counters = Some(case.covered.len() + case.after.len() + 3);
        let puzzle = Case { size: case.size + 2, counters, up_to_symmetry: true, ..case }.puzzle();
        prop_assert_eq!(stats::grid(&puzzle, Method::Fast, &UNLIMITED), stats::grid(&puzzle, Method::Dfs, &UNLIMITED));
    }

    /// Large enough for several threads, wide numbers, and every recursion at every slack.
    #[test]
    fn larger_boards_agree_with_a_count_for_each_position(case in cases(12..=16), skip in 2001..5000_usize) {
        let case = Case { counters: None, up_to_symmetry: false, ..case };
        let (puzzle, expected) = (case.puzzle(), case.counts_by_size(&case.after));
        for row in stats::grid(&puzzle, Method::Fast, &UNLIMITED)? {
            prop_assert_eq!(&row.all, &expected[row.counters]);
            if row.counters >= case.covered.len() + case.after.len() {
                let one_size = Case { counters: Some(row.counters), ..case.clone() }.puzzle();
                prop_assert_eq!(one_size.count(&UNLIMITED)?, row.all);
            }
        }
        prop_assert_eq!(puzzle.nth_solution(&skip.into(), &UNLIMITED)?, puzzle.solutions().nth(skip));
        for (next, left) in puzzle.solutions_by_move(&UNLIMITED)? {
            prop_assert_eq!(puzzle.after(&[&puzzle.options().after[..], &[next]].concat())?.count(&UNLIMITED)?, left);
        }
    }
}
