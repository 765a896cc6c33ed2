use crate::common::*;

fn assert_begins_with_known_figures(board: &str, table: &str, method: &str) {
    let printed = answer(&format!("stats {table} --board {board} --method {method}"));
    let known = read(format!("tests/figures/{board}-{table}.csv"));
    // The known figures leave out one strategy.
    let printed: Vec<_> =
        printed.lines().filter(|line| !line.starts_with("keep-connected")).collect();
    assert_eq!(printed.len(), known.lines().count(), "{board} {table}");
    for (printed, known) in printed.iter().zip(known.lines()) {
        assert!(
            format!("{printed},").starts_with(&format!("{known},")),
            "{board} {table}: {printed} / {known}"
        );
    }
}

#[test]
fn tables_match_the_known_figures() {
    for table in ["grid", "starts", "sizes"] {
        assert_begins_with_known_figures("classic", table, "fast");
        assert_begins_with_known_figures("nine", table, "fast");
        assert_begins_with_known_figures("nine", table, "dfs");
    }
    assert_begins_with_known_figures("classic", "grid", "dfs");
    assert_begins_with_known_figures("classic", "strategies", "fast");
    assert_begins_with_known_figures("classic", "ends", "fast");
    assert_begins_with_known_figures("classic", "retrace", "fast");
}

#[test]
fn keeping_connected_always_wins() {
    let rows = rows("stats strategies --board star:6/2");
    let connected: Vec<_> = rows
        .iter()
        .filter(|row| row[0] == "keep-connected")
        .map(|row| row[1..].join(","))
        .collect();
    assert_eq!(connected, ["7,1,1,1", "8,1,1,1", "9,1,1,1"]);
}

#[test]
fn options_leave_zeros_in_place() {
    let rows = rows("stats --after 'A-G I-A' --placed H");
    assert_eq!(rows.len(), 10);
    assert_eq!(rows[0].join(","), "1,0,0,0,0,0,0,0,0,0,0,0");
    assert_eq!(rows[1].join(","), "2,1,0,0,0,0,0,0,1,0,0,0");
}

#[test]
fn three_formats_hold_the_same_cells() {
    for table in
        ["grid", "starts", "ends", "sizes", "strategies", "retrace", "stars --max-points 14"]
    {
        let (csv, text) =
            (answer(&format!("stats {table}")), answer(&format!("stats {table} --format text")));
        let cells_of_text: Vec<Vec<_>> =
            text.lines().map(|it| it.split_whitespace().collect()).collect();
        assert_eq!(
            cells_of_text,
            Vec::from_iter(csv.lines().map(|it| Vec::from_iter(it.split(','))))
        );
        let json: Vec<serde_json::Value> =
            serde_json::from_str(&answer(&format!("stats {table} --format json"))).unwrap();
        let columns: Vec<_> = csv.lines().next().unwrap().split(',').collect();
        let cell =
            |value: &serde_json::Value| value.as_str().map_or(value.to_string(), String::from);
        let cells: Vec<Vec<_>> =
            json.iter().map(|row| columns.iter().map(|&it| cell(&row[it])).collect()).collect();
        assert_eq!(cells, records(&csv));
    }
    assert!(answer("stats --format json --counters 9").contains(r#""all": "5120""#));
}

#[test]
fn the_quick_rows_of_the_table_of_stars_are_current() {
    let (stored, quick) =
        (records(&read("results/stars.csv")), rows("stats stars --max-points 33"));
    assert_eq!(stored[..quick.len()], quick);
    // Steps of 2, 3 and 4 give 28, 15 and 4 stars that are in reach.
    assert_eq!(stored.len(), 47);
    for known in records(&read("tests/figures/large-stars.csv")) {
        let exact: pentalpha::BigUint =
            stored.iter().find(|row| row[0] == known[0]).unwrap()[3].parse().unwrap();
        assert_eq!((exact % ((1_u64 << 61) - 1)).to_string(), known[1], "{}", known[0]);
    }
}

#[test]
fn a_family_comes_out_in_order_with_the_counts_of_its_members() {
    let names = "star:7/3 grid:2x2..5 rook:2..3x3 nine boards/triangle.toml path:1";
    let family = rows(&format!("stats boards {names} --threads 3"));
    assert_eq!(
        (family.len(), &*family[2][0], &family[2][1..4]),
        (10, "grid:2x3", &["6", "7", "5"].map(String::from)[..])
    );
    for row in &family {
        let count = |distinct| answer(&format!("count --board {} --distinct {distinct}", row[0]));
        assert_eq!(row[4..], ["moves", "landings"].map(count));
    }
    let piped =
        run_with_input("stats boards -", format!(">>graph6<<{}ring:4", "C~\nBg\n".repeat(1500)));
    let expected = "C~,4,6,3,144,24\nBg,3,2,2,4,4\n".repeat(1500) + "ring:4,4,4,3,32,16\n";
    assert_eq!(piped.out.split_once('\n').unwrap().1, expected);
}

#[test]
fn a_family_goes_on_after_a_limit_and_stops_at_damage() {
    let limited = run("stats boards star:12/5 grid:9x9 path:2 --memory 1M");
    assert_eq!(
        (limited.code, limited.out.split_once('\n').unwrap().1),
        (3, "star:12/5,60,96,59,,\ngrid:9x9,81,,,,\npath:2,2,1,1,2,2\n")
    );
    assert!(
        limited.err.contains("`star:12/5`") && limited.err.contains("`grid:9x9`"),
        "{limited:?}"
    );
    let damaged = run_with_input("stats boards -", "C~\n\nC\nC~");
    assert!(
        damaged.code == 2 && damaged.err.contains("line 3") && records(&damaged.out).len() == 1,
        "{damaged:?}"
    );
    assert_refused("stats grid ring:5", "only `stats boards`");
}

#[test]
fn the_quick_rows_of_the_table_of_landing_orders_are_current() {
    let stored = records(&read("results/landing-orders.csv"));
    for row in stored.iter().filter(|row| row[1].parse::<u8>().unwrap() <= 44) {
        assert_eq!(answer(row[3].strip_prefix("pentalpha ").unwrap()), row[2]);
    }
    for known in records(&read("tests/figures/large-boards.csv")) {
        let exact = &stored.iter().find(|row| row[0] == known[0]).unwrap()[2];
        assert_eq!(
            (exact.parse::<pentalpha::BigUint>().unwrap() % ((1_u64 << 61) - 1)).to_string(),
            known[1]
        );
        assert!(known[2].is_empty() || known[2] == *exact);
    }
}

#[test]
fn partial_boards_match_the_quick_known_figures() {
    for known in records(&read("tests/figures/partial-boards.csv")) {
        if known[1].parse::<u8>().unwrap() <= if known[0] == "grid:6x6" { 10 } else { 9 } {
            let flags = format!("--board {} --counters {} --memory 30M", known[0], known[1]);
            assert_eq!(rows(&format!("stats {flags}"))[0][..2], known[1..]);
            assert_eq!(answer(&format!("count {flags}")), known[2]);
        }
    }
}

#[test]
fn a_range_has_the_rows_of_its_sizes() {
    for table in ["grid", "starts", "sizes", "ends", "strategies", "grid --up-to-symmetry"] {
        let line = format!("stats {table} --board star:7/2 --covered a1,a2 --counters");
        let one_by_one = (2..=9).flat_map(|size| rows(&format!("{line} {size}")));
        let one_by_one: Vec<_> = one_by_one.collect();
        for limit in ["", "--time-limit 1h"] {
            assert_eq!(rows(&format!("{line} 2..9 {limit}")), one_by_one, "{table} {limit}");
        }
    }
    assert_refused("stats retrace --counters 7..9", "for one size");
}

#[test]
fn a_limit_keeps_the_rows_that_are_known() {
    for (table, limit, cause) in [
        ("grid", "--memory 2M", "did not fit in memory"),
        ("grid", "--memory 2M --time-limit 1h", "did not fit in memory"),
        ("grid", "--time-limit 0.3s", "was not finished in time"),
        ("starts", "--memory 300K", "did not fit in memory"),
        ("sizes", "--memory 300K", "did not fit in memory"),
    ] {
        let line = format!("stats {table} --board grid:8x8");
        let limited = run(&format!("{line} {limit}"));
        let last: usize = records(&limited.out).last().unwrap()[0].parse().unwrap();
        let first_missing = format!("the count for {} counters {cause}", last + 1);
        assert!(limited.code == 3 && limited.err.contains(&first_missing), "{limited:?}");
        assert_eq!(limited.out.trim_end(), answer(&format!("{line} --counters 1..{last}")));
    }
    let stars = run("stats stars --memory 100K");
    assert!(stars.code == 3 && stars.out.contains("star:5/2,"), "{stars:?}");
}

#[test]
fn part_of_a_table_goes_beside_its_file() {
    let scratch = Scratch::new();
    let line = "stats --board grid:8x8 --memory 1M --threads 1";
    let limited = run(&format!("{line} --output {}", scratch.file("t.csv", "old")));
    assert!(limited.code == 3 && limited.err.contains("t.partial.csv"), "{limited:?}");
    assert_eq!(scratch.names(), ["t.csv", "t.partial.csv"]);
    assert_eq!(read(scratch.path("t.csv")), "old");
    assert_eq!(read(scratch.path("t.partial.csv")), run(line).out);
}

#[test]
fn a_family_has_a_row_for_each_board_and_size() {
    for flags in ["", "--up-to-symmetry"] {
        let family = rows(&format!("stats boards star:5..8/3 knight:2x3 --counters 2..4 {flags}"));
        let keys = Vec::from_iter(family.iter().map(|row| format!("{} {}", row[0], row[6])));
        let boards = ["star:7/3", "star:8/3", "knight:2x3"];
        assert_eq!(keys, boards.map(|it| [2, 3, 4].map(|size| format!("{it} {size}"))).concat());
        for row in &family {
            let line =
                format!("count --method dfs --board {} --counters {} {flags}", row[0], row[6]);
            let count = |distinct| answer(&format!("{line} --distinct {distinct}"));
            assert_eq!(row[4..6], ["moves", "landings"].map(count));
        }
    }
    let limited = run("stats boards grid:8x8 --counters 3..20 --memory 1M");
    let family = records(&limited.out);
    assert!(limited.code == 3 && family.len() == 18, "{limited:?}");
    assert!(!family[0][4].is_empty() && family[17][4..] == ["", "", "20"], "{limited:?}");
    assert!(run("stats boards star:5..6/3").err.contains("holds no star"));
    assert_refused("stats boards ring:5 --start 1", "only --counters and --up-to-symmetry");
}

#[test]
fn only_a_table_with_no_solution_says_that_there_is_none() {
    for (line, has_none) in [
        ("--counters 7..10", false),
        ("sizes --after 'A-G B-H'", false),
        ("strategies --board nine --counters 6..7", false),
        ("--counters 10..11", true),
        ("ends --after 'A-G B-H'", true),
    ] {
        let printed = run(&format!("stats {line}"));
        assert_eq!((printed.code, printed.err.contains("no solution")), (0, has_none), "{line}");
    }
}

#[test]
fn the_chances_of_a_family_are_those_of_its_members() {
    let names = "classic nine grid:2x2..3 king:3x3 path:1";
    for row in rows(&format!("stats boards {names} --chances")) {
        let counters = if row[3] == "0" { "1" } else { &row[3] };
        let alone = rows(&format!("stats sizes --board {} --counters {counters}", row[0]));
        assert_eq!(row[6..], alone[0][6..], "{}", row[0]);
    }
    let line = "stats boards nine --chances --counters 3..7";
    let alone = rows("stats sizes --board nine --counters 3..7");
    for method in ["fast", "dfs"] {
        let family = rows(&format!("{line} --method {method}"));
        assert!(family.iter().map(|row| &row[7..]).eq(alone.iter().map(|row| &row[6..])));
    }
    let header = answer(line).lines().next().unwrap().to_owned();
    assert!(header.ends_with("landing_orders,counters,random_wins,random_out_of,random_chance"));
    assert!(run("stats boards grid:9x9 --chances").out.ends_with("grid:9x9,81,,,,,,,\n"));
    assert_refused("stats --chances", "`stats sizes` gives the chances");
}

#[test]
fn the_cheap_rows_of_a_long_table_come_before_the_rest_is_counted() {
    use std::io::{BufRead, BufReader};
    use std::process::{Command, Stdio};

    let mut command = Command::new(PROGRAM);
    let mut child =
        command.args(["stats", "--board", "grid:8x8"]).stdout(Stdio::piped()).spawn().unwrap();
    let lines = BufReader::new(child.stdout.take().unwrap()).lines().take(4);
    let first_rows = Vec::from_iter(lines.map(Result::unwrap)).join("\n");
    let is_still_at_work = child.try_wait().unwrap().is_none();
    child.kill().unwrap();
    child.wait().unwrap();
    assert!(is_still_at_work);
    assert_eq!(first_rows, answer("stats --board grid:8x8 --counters 1..3"));
}

#[test]
fn rows_that_come_in_several_runs_make_one_table_in_every_format() {
    let line = "stats sizes --board grid:8x8 --memory 3M --time-limit 1h";
    let csv = records(&run(line).out);
    let json: Vec<serde_json::Value> =
        serde_json::from_str(&run(&format!("{line} --format json")).out).unwrap();
    assert!(
        json.iter().map(|row| row["solutions"].as_str().unwrap()).eq(csv.iter().map(|row| &row[1]))
    );
    let text = run(&format!("{line} --format text")).out;
    let rows = text.lines().filter(|line| !line.is_empty() && !line.starts_with("counters"));
    assert_eq!(Vec::from_iter(rows.map(|row| Vec::from_iter(row.split_whitespace()))), csv);
}

#[test]
fn a_family_keeps_each_cell_that_it_finished() {
    let limited = run("stats boards grid:6x7 --chances --memory 30M");
    let landing_orders = answer("count --board grid:6x7 --distinct landings");
    assert_eq!(records(&limited.out)[0][4..], ["", &landing_orders, "", "", ""]);
    assert!(limited.code == 3 && limited.err.contains("`solutions` of `grid:6x7`"), "{limited:?}");
}

#[test]
fn ends_up_to_symmetry_keep_the_points_to_leave() {
    let options = "--counters 8 --start A --up-to-symmetry";
    let ends = rows(&format!("stats ends {options} --leave B"));
    let row = ends.iter().find(|row| row[1..3] == ["A", "E"]).unwrap();
    let listed = rows(&format!("solve {options} --leave B"));
    let leaving_e = listed.iter().filter(|row| !row.iter().any(|played| played.ends_with("-E")));
    assert_eq!((&*row[3], leaving_e.count()), ("560", 560));
}

#[test]
fn a_small_chance_has_an_exponent() {
    assert_eq!(rows("stats boards ring:22 --chances")[0][8], "4.11032e-19");
}
