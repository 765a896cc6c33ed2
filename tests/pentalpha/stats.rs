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
    // Steps of 2, 3 and 4 give 16, 7 and 2 stars of up to 40 points.
    assert_eq!(stored.len(), 25);
}
