use num_bigint::BigUint;

use crate::common::*;

fn factorial(n: usize) -> BigUint {
    (1..=n).product()
}

fn power_of_two(n: usize) -> BigUint {
    BigUint::from(1_u8) << n
}

fn count(board: &str, flags: &str) -> BigUint {
    let scratch = Scratch::new();
    answer(&format!("count --board {} {flags}", scratch.file("board.toml", board))).parse().unwrap()
}

fn solutions_and_orders(board: &str) -> [BigUint; 2] {
    [count(board, ""), count(board, "--distinct landings")]
}

#[test]
fn known_figures_for_other_boards() {
    let scratch = Scratch::new();
    for row in records(&read("tests/figures/other-boards.csv")) {
        let board = match row[0].split([' ', 'x']).collect::<Vec<_>>()[..] {
            ["grid", m, n] => scratch.file("b.toml", grid(m.parse().unwrap(), n.parse().unwrap())),
            ["rook", m, n] => scratch.file("b.toml", rook(m.parse().unwrap(), n.parse().unwrap())),
            ["eight-pointed", ..] => "boards/eight-pointed-star.toml".into(),
            _ => row[0].clone(),
        };
        for (expected, distinct) in [(&row[2], "moves"), (&row[3], "landings")] {
            if !expected.is_empty() {
                let counted =
                    rows(&format!("count --board {board} --distinct {distinct} --format csv"));
                assert_eq!(counted, [[row[1].clone(), expected.clone()]], "{board}");
            }
        }
    }
}

#[test]
fn rings_paths_and_complete_graphs_follow_their_formulas() {
    for n in [3, 4, 11, 33, 63, 64] {
        assert_eq!(
            solutions_and_orders(&ring(n)),
            [power_of_two(n - 1) * n, power_of_two(n - 2) * n]
        );
        assert_eq!(solutions_and_orders(&grid(1, n)), [power_of_two(n - 1), power_of_two(n - 1)]);
        assert_eq!(
            solutions_and_orders(&graph(n, |_, _| true)),
            [factorial(n) * factorial(n - 1), factorial(n)]
        );
    }
}

#[test]
fn rook_graphs_follow_their_formula() {
    for (m, n) in [(2, 20), (3, 5), (4, 5), (5, 5)] {
        let expected = factorial(m) * factorial(n) * factorial(m * n) / factorial(m + n - 1);
        assert_eq!(count(&rook(m, n), "--distinct landings"), expected);
    }
}

#[test]
fn huge_symmetry_groups_are_never_listed() {
    let complete = graph(20, |_, _| true);
    assert_eq!(count(&complete, "--up-to-symmetry"), factorial(19));
    assert_eq!(count(&complete, "--up-to-symmetry --distinct landings --counters 9"), 1_u8.into());
    let by_halves = (factorial(20) / factorial(10)) * (factorial(19) / factorial(9));
    assert_eq!(count(&complete, "--counters 10"), by_halves);
    // Any order of 32 separate jumps, each either way.
    let pairs = graph(64, |a, b| a / 2 == b / 2);
    assert_eq!(count(&pairs, ""), factorial(32) * power_of_two(32));
    assert_eq!(count(&pairs, "--up-to-symmetry"), 1_u8.into());
}

#[test]
fn sorting_under_a_huge_group_agrees_with_the_forward_table() {
    let scratch = Scratch::new();
    let crown = graph(14, |a, b| a % 2 != b % 2 && a / 2 != b / 2);
    let windmill = graph(17, |a, b| a == 0 || b - a == 1 && a % 2 == 1);
    for board in [rook(3, 6), crown, windmill, graph(16, |a, b| a / 2 != b / 2)] {
        let board = scratch.file("board.toml", board);
        for row in rows(&format!("stats --board {board}")).iter().rev().take(4) {
            assert_eq!(answer(&format!("count --board {board} --counters {}", row[0])), row[1]);
        }
    }
}

#[test]
fn symmetries_of_points_that_no_move_reaches_cost_nothing() {
    let board = grid(1, 40).replace("]]", "], [50], [51], [52]]");
    let flags = "--counters 20 --start 0 --memory 10M";
    assert_eq!(count(&board, &format!("{flags} --up-to-symmetry")), count(&board, flags));
}

#[test]
fn a_move_on_a_mirror_line_is_not_divided_away() {
    // Of the 24 moves on a 3×3 grid, the 8 along its middle lines fall into 2 classes, not 1.
    assert_eq!(count(&grid(3, 3), "--counters 1 --up-to-symmetry"), 4_u8.into());
}

#[test]
fn threads_do_not_change_a_count() {
    for flags in
        ["--board star:11/3", "--board star:8/3 --counters 14", "--board star:7/3 --counters 16"]
    {
        assert_eq!(
            answer(&format!("count {flags} --threads 1")),
            answer(&format!("count {flags} --threads 5"))
        );
    }
}

#[test]
fn a_few_counters_on_a_large_board_need_little() {
    let line = "count --board star:12/5 --counters 3 --memory 20M";
    assert_eq!(answer(line), answer(&format!("{line} --method dfs")));
}

#[test]
fn cluster_sums_in_wide_numbers_agree_with_the_whole_table() {
    // All the sizes come from the forward table, and one size alone from the sum.
    for (board, counters) in [("path:64", 24), ("ring:64", 42)] {
        let table = rows(&format!("stats --board {board}"));
        assert_eq!(
            rows(&format!("stats --board {board} --counters {counters}")),
            [&*table[counters - 1]]
        );
    }
}

#[test]
fn landing_orders_of_a_large_partial_board_need_little() {
    // The total is that of benches/baselines/landing_count.cpp.
    let flags = "--distinct landings --board grid:8x8 --counters 16 --memory 20M";
    assert_eq!(answer(&format!("count {flags}")), "9825600635738277322891718848");
    // Each start has a sum of its own, and the grid adds them up.
    let flags = flags.replace("16", "11");
    assert_eq!(rows(&format!("stats {flags}"))[0][1], answer(&format!("count {flags}")));
}

#[test]
fn a_symmetry_that_few_moves_break_costs_little() {
    // Counting branch by branch gives the same number, but does not fit in this memory.
    let flags = "--board benches/pentalpha/symmetric-28.g6 --counters 7 --up-to-symmetry";
    assert_eq!(answer(&format!("count {flags} --memory 2M")), "52547452282");
}

#[test]
fn zero_comes_with_its_reason() {
    for (flags, reason) in [
        ("--board nine --counters 9", "at most 6 counters"),
        ("--counters 10", "at most 9 counters"),
        ("--start G --start-from B", "no legal move can start from B and land on G"),
        ("--after 'A-G B-H'", "move 2 (B-H) is fatal"),
        ("--board nine --start A", "land on A cuts"),
    ] {
        let run = run(&format!("count {flags}"));
        assert!(
            (run.code, &*run.out) == (0, "0\n") && run.err.contains(reason),
            "{flags}: {run:?}"
        );
    }
}

#[test]
fn a_short_default_is_announced() {
    assert!(run("count --board nine").err.contains("6 counters, the most that fit"));
    assert_eq!(run("count --board nine --counters 6").err + &run("count").err, "");
}

#[test]
fn bad_options_name_the_fix() {
    for (flags, cause) in [
        ("--counters 0", "1 to 64"),
        ("--counters -1", "1 to 64"),
        ("--counters 99999999999999999999999", "1 to 64"),
        ("--counters 7..9", "only `stats` takes a range"),
        ("--counters 9..7", "runs upwards"),
        ("--start Z", "the points are A B C"),
        ("--placed H --start h", "leave it out of --placed"),
        ("--after A-B", "not on one line"),
        ("--after A-G --start I", "wrong named start"),
        ("--after 'A-G I-A' --counters 1", "no counters left"),
        ("--labels 1,2", "give one for each of A B"),
        ("--labels a,A,c,d,e,f,g,h,i,j", "twice"),
        ("--board clasic", "classic, nine, star:N/K"),
        ("--board star:13/5", "the limit is 64"),
        ("--board star:6/3", "below N/2"),
        ("--board star:7", "star:7/3"),
        ("--threads 0", "1 to 256"),
        ("--memory lots", "4GiB"),
        ("--time-limit -3", "30s"),
    ] {
        assert_refused(&format!("count {flags}"), cause);
    }
}

#[test]
fn limits_stop_long_work_and_say_how_far_it_got() {
    for (line, cause) in [
        ("count --board star:12/5 --memory 5M", "memory limit"),
        ("stats --board star:12/5 --memory 5M", "memory limit"),
        ("solve --board star:12/5 --counters 30 --sample 1 --memory 5M", "memory limit"),
        ("count --board star:11/4 --time-limit 0.2s", "time limit"),
        ("count --board star:12/5 --method dfs --time-limit 0.2s", "time limit"),
        ("stats strategies --board star:11/3 --time-limit 0.2s", "time limit"),
    ] {
        let run = run(line);
        assert!(
            run.code == 3 && run.err.contains(cause) && run.err.contains("Try a larger --"),
            "{line}: {run:?}"
        );
        assert!(!run.err.contains(['\r', '\x1b']), "{line}: {run:?}");
    }
}

#[test]
fn a_refusal_says_what_is_needed_and_what_is_in_reach() {
    for command in ["count", "hint --all", "solve --sample 1", "stats --counters 48"] {
        let run = run(&format!("{command} --board grid:7x7 --memory 10M"));
        assert!(run.code == 3 && run.err.contains("would need about"), "{command}: {run:?}");
        let (_, in_reach) = run.err.split_once("--counters from 1 to ").unwrap();
        let most: usize = in_reach.split([',', '.']).next().unwrap().parse().unwrap();
        assert!((8..=11).contains(&most) && !run.err.contains("landings"), "{command}: {run:?}");
    }
    assert!(run("count --board grid:7x7 --memory 150M").err.contains("or --distinct landings."));
}
