//! `pentalpha page`: its tables, and the sets that it reads. `tests/browser` plays it.

use pentalpha::{Board, Options, Point, Puzzle, Watch};
use serde_json::{Value, json};

use crate::common::*;

const SET: &str = "challenge,level,placed,leave,start,counters\n1,easy,A B,J,,6\nTwo,,,,G,9\n";

fn data(page: &str) -> Value {
    let text = page.split_once("id=\"data\">").unwrap().1.split_once("</script>").unwrap().0;
    serde_json::from_str(text).unwrap()
}

#[test]
fn the_stored_page_is_current_small_and_self_contained() {
    let page = run("page").out;
    let fix = "run `pentalpha page --output results/pentalpha.html`";
    assert!(page == read("results/pentalpha.html"), "the page is out of date: {fix}");
    assert!(page.len() < 200_000);
    assert!(
        !page.replace("http://www.w3.org/2000/svg", "").contains("http:")
            && !page.contains("https:")
    );
    let set = answer("challenge --count 30 --seed 1");
    let piped = run_with_input("page --challenges -", set).out;
    assert_eq!(data(&page)["challenges"], data(&piped)["challenges"]);
}

#[test]
fn every_count_equals_the_library_s() {
    for (board, name, leave) in [(Board::classic(), "classic", 9), (Board::nine(), "nine", 0)] {
        let points: Vec<Point> = board.points().collect();
        let flags =
            format!("--board {name} --leave {} --placed C", board.point_name(points[leave]));
        let data = data(&answer(&format!("page {flags}")));
        let among = |set: u64| points.iter().copied().filter(move |it| set >> it.index() & 1 == 1);
        for empty in (0..1 << points.len()).filter(|set| set >> leave & 1 == 1 && set & 4 == 0) {
            let mut options = Options::default();
            (options.placed, options.leave) = (vec![points[2]], vec![points[leave]]);
            options.covered = among(!empty & !4).collect();
            let number = &data["positions"][(1 << leave).to_string()][empty.to_string()];
            let series = data["series"][number.as_u64().unwrap() as usize].as_str().unwrap();
            for (moves, count) in series.split(' ').chain(["0"]).enumerate().skip(1) {
                options.counters = Some(options.covered.len() + moves);
                let puzzle = Puzzle::new(board.clone(), options.clone()).unwrap();
                assert_eq!(puzzle.count(&Watch::new()).unwrap().to_string(), count);
            }
        }
    }
}

#[test]
fn a_board_or_set_past_the_limit_is_refused() {
    let scratch = Scratch::new();
    assert_refused(
        &format!("page --board {}", scratch.file("ring.toml", ring(17))),
        "at most 16 points",
    );
    let rows: String = (0..2001).map(|name| format!("{name},A\n")).collect();
    let set = scratch.file("set.csv", format!("challenge,leave\n{rows}"));
    assert_refused(&format!("page --challenges {set}"), "at most 2000 challenges");
    assert_refused(&format!("page --challenges {set} --output {set}"), "cannot write csv");
    assert_eq!(run("page --board boards/grid-4x4.toml --memory 1M").code, 3);
}

#[test]
fn a_set_reads_the_same_however_it_was_saved() {
    let challenges = |bytes: Vec<u8>| {
        let run = run_with_input("page --challenges -", bytes);
        assert_eq!(run.code, 0, "{}", run.err);
        data(&run.out)["challenges"].take()
    };
    let clean = challenges(SET.into());
    assert_eq!((&clean[0]["puzzle"]["placed"], &clean[1]["name"]), (&json!(3), &json!("Two")));
    let utf16 =
        "\u{feff}".encode_utf16().chain(SET.replace(',', "\t").encode_utf16().collect::<Vec<_>>());
    let variants = [
        format!(
            "\u{feff}Class 7;;\r\n\r\n{};;;;;\r\n",
            SET.replace(',', ";").replace('\n', "\r\n")
        ),
        SET.replace("A B", "\"b, a\"").replace("\n1,", "\n'1,").replace(",6", ",6.0"),
        "Note,Start,Leave,Placed,Level,Challenge\n\"a\nb\",,J,A B,easy,1\n,G,,,,Two".into(),
        SET.replace("\nTwo", &format!("\n{}\nTwo", SET.lines().next().unwrap())),
    ];
    for variant in
        variants.map(Vec::from).into_iter().chain([utf16.flat_map(u16::to_le_bytes).collect()])
    {
        assert_eq!(challenges(variant), clean);
    }
}

#[test]
fn a_bad_row_of_a_set_is_an_error_with_its_line() {
    let scratch = Scratch::new();
    let faults = [
        ("3,,A Z,,,", "unknown point `Z`"),
        ("3,,A,B,,,9", "this cell has no column"),
        ("3,,A", "this row has too few cells"),
        ("3,,A,,,5", "a challenge takes the most counters that fit, which here is 8"),
        ("3,,A,A,,", "a point cannot be in two"),
        ("3,,A,,B,", "this challenge has no solution"),
        ("3,,,,A B,", "the named start is one point"),
        (",,A,,,", "a challenge needs a name"),
        ("TWO,,A,,,", "two challenges are called `TWO`"),
        ("3,,\"A,,,", "this quote is never closed"),
    ];
    for (row, cause) in faults {
        let set = scratch.file("set.csv", format!("{SET}{row}\n"));
        assert_refused(&format!("page --challenges {set}"), &format!("line 4: {cause}"));
    }
    let renamed =
        scratch.file("set.csv", answer("challenge --seed 1 --labels B,A,C,D,E,F,G,H,I,J"));
    assert_refused(&format!("page --challenges {renamed}"), "another --board or --labels");
    assert_refused("page --challenges -", "it has no header");
}

#[test]
fn the_page_and_the_worksheet_give_the_rule_of_their_board() {
    for (board, reach) in
        [("classic", "2 steps"), ("grid:2x3", "1 step"), ("rook:2x3", "near or far")]
    {
        let data = data(&answer(&format!("page --board {board} --quiet")));
        let rule = data["rule"].as_str().unwrap();
        assert!(rule.contains(reach), "{rule}");
        assert!(
            run(&format!("challenge --board {board} --seed 1 --format html")).out.contains(rule)
        );
    }
}
