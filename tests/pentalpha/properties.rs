//! Seeded random boards and options: every fast path against brute force.

use std::collections::BTreeSet;

use num_bigint::BigUint;
use pentalpha::Board;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::common::{Scratch, answer, records, rows, run, run_with_input};
use crate::oracle::{Case, cases, text};

/// `PROPTEST_CASES` overrides the number of cases for a longer run.
fn seeded(cases: u32) -> ProptestConfig {
    let cases = std::env::var("PROPTEST_CASES").map_or(cases, |it| it.parse().unwrap());
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(5120),
        failure_persistence: None,
        max_shrink_iters: 200,
        ..Default::default()
    }
}

fn flags(scratch: &Scratch, case: &Case) -> String {
    format!("--board {} {}", scratch.file("board.toml", case.toml()), case.flags())
}

/// Each row's number, and its cells without padding.
fn listed(line: &str) -> Vec<(usize, Vec<String>)> {
    let split = |row: Vec<String>| {
        (row[0].parse().unwrap(), row[1..].iter().filter(|it| !it.is_empty()).cloned().collect())
    };
    rows(line).into_iter().map(split).collect()
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn listing_counting_skipping_and_sampling_agree_with_brute_force(
        case in cases(3..=7), dead_ends in prop::bool::weighted(0.3), place in 0..1000_usize,
    ) {
        let scratch = Scratch::new();
        let flags = flags(&scratch, &case);
        let solve = format!("solve {flags} {}", if dead_ends { "--dead-ends" } else { "" });
        let expected: Vec<_> = (1..).zip(case.listing(dead_ends)).collect();
        prop_assert!(listed(&solve) == expected, "{solve}");
        for method in ["fast", "dfs"].iter().filter(|_| !dead_ends) {
            prop_assert_eq!(answer(&format!("count {flags} --method {method}")), expected.len().to_string());
        }
        let skip = expected.len() * place / 900;
        let window: Vec<_> = expected.iter().skip(skip).take(40).cloned().collect();
        prop_assert_eq!(listed(&format!("{solve} --skip {skip} --limit 40")), window);
        let sample = listed(&format!("{solve} --sample 9 --seed {place}"));
        prop_assert_eq!(sample.len(), if expected.is_empty() { 0 } else { 9 });
        prop_assert!(sample.iter().all(|row| *row == expected[row.0 - 1]));
    }

    #[test]
    fn every_table_is_the_same_by_both_methods(case in cases(3..=7)) {
        let scratch = Scratch::new();
        for table in ["grid", "starts", "sizes", "strategies", "retrace"] {
            let stats = format!("stats {table} {}", flags(&scratch, &case));
            prop_assert_eq!(answer(&stats), answer(&format!("{stats} --method dfs")), "{}", table);
        }
    }

    #[test]
    fn sizes_agree_with_brute_force(case in cases(3..=6)) {
        let case = Case { counters: None, landings: false, up_to_symmetry: false, ..case };
        let (scratch, sequences) = (Scratch::new(), case.sequences(case.size));
        for (size, row) in (1..).zip(rows(&format!("stats sizes {}", flags(&scratch, &case)))) {
            let of_size = || sequences.iter().filter(|played| played.len() == size);
            let covered = of_size().map(|played| played.iter().map(|it| it.1).collect::<BTreeSet<_>>());
            let listed = |landings, up_to_symmetry| {
                Case { counters: Some(size), landings, up_to_symmetry, ..case.clone() }.listing(false).len()
            };
            let stuck = of_size().filter(|played| case.legal_moves(played).is_empty()).count();
            let positions = covered.collect::<BTreeSet<_>>().len();
            let expected = [size, of_size().count(), listed(true, false), listed(false, true), positions, stuck];
            prop_assert_eq!(&row[..6], expected.map(|it| it.to_string()));
        }
    }

    #[test]
    fn the_referee_and_the_hints_agree_with_brute_force(
        case in cases(3..=9), length in 0..9_usize, choice: u16, stray in (0..3_usize, 0..3_usize),
    ) {
        let case = Case { after: Vec::new(), up_to_symmetry: false, ..case };
        let (scratch, counters) = (Scratch::new(), case.counters());
        let (flags, played) = (flags(&scratch, &case), case.wander(length.min(counters), choice.into()));
        let moves = text(&played).join(" ");
        let fatal = (1..=played.len()).find(|&n| !case.can_win(&played[..n])).map_or(String::new(), |n| n.to_string());
        let verdict = if played.len() == counters { "solved" } else if case.can_win(&played) { "solvable" } else { "lost" };
        let judged = |moves: &str| records(&run(&format!("check --format csv {flags} '{moves}'")).out).remove(0);
        prop_assert_eq!(&judged(&moves)[1..5], [verdict, &played.len().to_string(), &fatal, ""]);

        let legal = if played.len() < counters { case.legal_moves(&played) } else { Vec::new() };
        let illegal = if legal.contains(&stray) { String::new() } else { (played.len() + 1).to_string() };
        prop_assert_eq!(&judged(&format!("{moves} {}", text(&[stray])[0]))[4], &illegal);

        let left = |&next| case.counts_by_size(&[&played[..], &[next]].concat())[counters].to_string();
        let expected: Vec<_> = legal.iter().map(|next| vec![text(&[*next]).remove(0), left(next)]).collect();
        prop_assert_eq!(&rows(&format!("hint --all {flags} {moves}")), &expected);
        let hint = answer(&format!("hint {flags} {moves}"));
        let is_advised = |row: &Vec<String>| row[1] != "0" && hint.starts_with(&format!("Play {}.", row[0]));
        prop_assert_eq!(expected.iter().any(is_advised), verdict == "solvable", "{}", hint);
    }

    #[test]
    fn what_is_printed_reads_back(case in cases(3..=7), format in prop::sample::select(&["csv", "text"][..])) {
        let scratch = Scratch::new();
        let flags = flags(&scratch, &case);
        let listing = answer(&format!("solve --limit 50 --format {format} {flags}"));
        let checked = run_with_input(&format!("check --file - --format csv {flags}"), listing.clone());
        prop_assert_eq!((checked.code, checked.out.lines().count()), (0, listing.lines().count()), "{:?}", checked);

        let printed = Board::from_toml(&case.toml()).unwrap().to_toml();
        prop_assert_eq!(Board::from_toml(&printed).unwrap().to_toml(), printed.clone());
        let reloaded = format!("--board {} {}", scratch.file("printed.toml", printed), case.flags());
        prop_assert_eq!(answer(&format!("solve --limit 50 --format {format} {reloaded}")), listing);
    }

    #[test]
    fn moves_read_back_under_any_names(
        names in Just(Vec::from_iter("a ab b é ж1 _ 0 1 01 2 12 112 mar may oct1 to 1e5".split(' '))).prop_shuffle(), number in 0..512_usize,
    ) {
        let board = Board::classic().with_labels(&names[..10]).unwrap();
        let puzzle = pentalpha::Puzzle::new(board.clone(), Default::default()).unwrap();
        let moves = puzzle.solutions().nth(number).unwrap();
        prop_assert_eq!(board.parse_moves(&board.moves_text(&moves).to_uppercase()).unwrap(), moves);
        prop_assert_eq!(Board::from_toml(&board.to_toml()).unwrap().points().count(), 10);
    }
}

proptest! {
    #![proptest_config(seeded(30))]

    /// Large enough for several threads, wide numbers, and both recursions at every slack.
    #[test]
    fn larger_boards_agree_with_a_count_for_each_position(case in cases(10..=15), skip in 2001..5000_u32) {
        let case = Case { counters: None, up_to_symmetry: false, ..case };
        let scratch = Scratch::new();
        let (flags, expected) = (flags(&scratch, &case), case.counts_by_size(&case.after));
        for (size, row) in (1..).zip(rows(&format!("stats {flags}"))) {
            prop_assert_eq!(&row[1], &expected[size].to_string());
            if size >= case.after.len() {
                prop_assert_eq!(&answer(&format!("count {flags} --counters {size} --threads 3")), &row[1]);
            }
        }
        if expected[case.counters()] > BigUint::from(skip) {
            let walked = listed(&format!("solve {flags} --limit {}", skip + 30));
            prop_assert_eq!(listed(&format!("solve {flags} --skip {skip} --limit 30")), &walked[skip as usize..]);
        }
    }
}
