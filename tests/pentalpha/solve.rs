use num_bigint::BigUint;

use crate::common::*;

#[test]
fn the_first_solution_is_the_published_one() {
    let header = (1..=9).map(|n| format!(",move_{n}")).collect::<String>();
    assert_eq!(
        answer("solve --limit 1"),
        format!("solution{header}\n1,{}", PUBLISHED.replace(' ', ","))
    );
}

#[test]
fn rows_are_numbered_and_strictly_in_order() {
    let rows = rows("solve --counters 5");
    assert_eq!(rows.len(), 200_000);
    assert!((1..).zip(&rows).all(|(number, row)| row[0] == number.to_string()));
    assert!(rows.windows(2).all(|pair| pair[0][1..] < pair[1][1..]));
}

#[test]
fn dead_ends_are_padded_and_add_up_to_the_stuck_attempts() {
    let rows = rows("solve --dead-ends --counters 7");
    assert_eq!(rows.len(), 7680 + 249_600);
    assert!(rows.iter().all(|row| row.len() == 8 && row[7].is_empty()));
}

#[test]
fn skipping_splits_a_listing_without_gap_or_overlap() {
    for flags in
        ["", "--counters 6 --up-to-symmetry", "--counters 7 --dead-ends --distinct landings"]
    {
        let part = |skip| rows(&format!("solve {flags} --skip {skip} --limit 2100"));
        assert_eq!(
            [part(0), part(2100), part(4200)].concat(),
            rows(&format!("solve {flags} --limit 6300"))
        );
    }
}

#[test]
fn skipping_reaches_the_last_of_more_rows_than_128_bits_count() {
    let scratch = Scratch::new();
    let board = format!("--board {}", scratch.file("b.toml", graph(24, |_, _| true)));
    let count: BigUint = answer(&format!("count {board}")).parse().unwrap();
    let last = rows(&format!("solve {board} --skip {}", &count - 1_u8));
    assert!(count.bits() > 128 && last.len() == 1);
    assert_eq!(last[0][..3], [count.to_string(), "23to22".into(), "23to21".into()]);
    assert!(run(&format!("solve {board} --skip {count}")).err.contains("no rows are left"));
}

#[test]
fn a_draw_is_the_same_when_the_table_does_not_fit() {
    let line = "solve --board star:8/3 --sample 2 --seed 4";
    assert_eq!(answer(&format!("{line} --memory 1500K")), answer(line));
}

#[test]
fn sums_find_the_rows_that_the_table_gives() {
    // These rows are from the forward table, which does not fit in this memory.
    for (distinct, row) in [
        ("moves", "45741702357470,e6-f6,e2-f2,e7-d7,h7-h8,g1-h1,a3-a2"),
        ("landings", "13996225596,c1,e8,e4,g1,a4,b3"),
    ] {
        let line = format!("solve --board grid:8x8 --counters 6 --distinct {distinct} --memory 1M");
        let skipped = row.split(',').next().unwrap().parse::<u64>().unwrap() - 1;
        for flags in ["--sample 1 --seed 7".to_owned(), format!("--skip {skipped} --limit 1")] {
            assert_eq!(rows(&format!("{line} {flags}"))[0].join(","), row, "{flags}");
        }
    }
}

#[test]
fn a_huge_board_lists_and_skips_without_a_full_count() {
    let listed = rows("solve --board star:12/5 --limit 3005 --memory 20M");
    assert_eq!(rows("solve --board star:12/5 --skip 3000 --limit 5 --memory 20M"), listed[3000..]);
    assert_eq!(rows("solve --board star:12/5 --up-to-symmetry --limit 5 --memory 20M").len(), 5);
}

#[test]
fn samples_are_uniform_and_repeatable() {
    let line = "solve --board nine --counters 2 --sample 19600 --seed";
    let sample = rows(&format!("{line} 1"));
    assert_eq!(sample, rows(&format!("{line} 1")));
    assert_ne!(sample, rows(&format!("{line} 2")));
    let mut drawn = [0.0_f64; 196];
    sample.iter().for_each(|row| drawn[row[0].parse::<usize>().unwrap() - 1] += 1.0);
    // With 195 degrees of freedom, chi-squared has mean 195 and deviation 20.
    let chi_squared: f64 = drawn.iter().map(|times| (times - 100.0).powi(2) / 100.0).sum();
    assert!((130.0..270.0).contains(&chi_squared), "{chi_squared}");
}

#[test]
fn no_cell_looks_like_a_date() {
    let labels = "--labels 1,b,c,oct1,e,f,Mar,h,5,j --limit 1";
    assert_eq!(rows(&format!("solve {labels}"))[0][1..3], ["1toMar", "5to1"]);
    let landings = answer(&format!("solve {labels} --distinct landings"));
    assert!(landings.contains(",'oct1"), "{landings}");
    let labels = labels.replace("--limit 1", "--file -");
    assert_eq!(run_with_input(&format!("check {labels}"), landings).code, 0);
}

#[test]
fn json_has_the_same_rows() {
    let json: serde_json::Value =
        serde_json::from_str(&answer("solve --limit 2 --format json")).unwrap();
    assert_eq!((&json[1]["solution"], &json[1]["move_9"]), (&"2".into(), &"J-D".into()));
    assert_eq!(answer("solve --counters 10 --format json"), "[]");
}

/// Small enough to list whole, and between them they have every option.
const PUZZLES: [&str; 7] = [
    "--placed H --counters 5 --start-from A",
    "--board nine --counters 4 --up-to-symmetry",
    "--covered A,G,D --leave H --distinct landings",
    "--covered A,C --counters 7 --after B-H --up-to-symmetry",
    "--covered A,C --counters 2",
    "--leave A,H --covered B,J,D --start F --distinct landings --up-to-symmetry",
    "--board tests/inputs/by-rows.toml --placed 0,1,2",
];

#[test]
fn the_depth_first_search_lists_the_same_bytes() {
    for puzzle in PUZZLES {
        for rows in [
            "",
            "--dead-ends",
            "--skip 7 --limit 5 --format json",
            "--dead-ends --sample 4 --seed 1",
        ] {
            let line = format!("solve {puzzle} {rows}");
            assert_eq!(answer(&format!("{line} --method dfs")), answer(&line), "{line}");
        }
    }
}

#[test]
fn what_is_listed_reads_back() {
    for puzzle in PUZZLES.iter().filter(|it| !it.ends_with("--counters 2")) {
        for format in ["csv", "text"] {
            let listing = answer(&format!("solve --limit 50 --format {format} {puzzle}"));
            let checked =
                run_with_input(&format!("check --file - --format csv {puzzle}"), listing.clone());
            assert_eq!(
                (checked.code, checked.out.lines().count()),
                (0, listing.lines().count()),
                "{checked:?}"
            );
        }
    }
}

#[test]
fn a_listing_holds_only_the_moves_after_the_covered_points() {
    assert_eq!(
        answer("solve --covered A,G,D,J,B,H,E --limit 1"),
        "solution,move_1,move_2\n1,C-F,C-I"
    );
    assert_eq!(answer("solve --covered A,G --counters 2"), "solution\n1");
}

#[test]
fn branches_without_dead_ends_cost_no_time() {
    // Separate rings of five defeat any bound by jumps that share no point.
    let rings = graph(60, |a, b| a / 5 == b / 5 && matches!(b - a, 1 | 4));
    for (board, counters) in
        [(graph(12, |_, _| true), 11), (graph(64, |_, _| true), 63), (rings, 36)]
    {
        let scratch = Scratch::new();
        let board = scratch.file("b.toml", board);
        assert!(
            rows(&format!(
                "solve --dead-ends --board {board} --counters {counters} --time-limit 60"
            ))
            .is_empty()
        );
    }
}

#[test]
fn an_endless_sample_ends_at_the_time_limit() {
    let line =
        "solve --counters 1 --after A-G --sample 1000000000000 --time-limit 0.1 -o /dev/null";
    assert_eq!(run(line).code, 3);
}

#[test]
fn the_guess_list_leads_to_solve() {
    assert_refused("list", "`pentalpha solve` lists the solutions");
    assert_refused("list --counters 7", "`pentalpha solve` lists the solutions");
}
