use crate::common::*;

/// The picture's texts, with the place and size of each.
fn texts(svg: &str) -> Vec<(String, [f64; 3])> {
    let document = roxmltree::Document::parse(svg).unwrap();
    let nodes = document.descendants().filter(|node| node.has_tag_name("text"));
    let number = |node: roxmltree::Node, name| node.attribute(name).unwrap().parse().unwrap();
    nodes
        .map(|node| {
            (
                node.text().unwrap().trim().to_owned(),
                ["x", "y", "font-size"].map(|it| number(node, it)),
            )
        })
        .collect()
}

fn words(line: &str) -> Vec<String> {
    texts(&answer(line)).into_iter().map(|(text, _)| text).collect()
}

#[test]
fn the_diagram_of_a_board_shows_its_counters() {
    let diagram = answer("board --covered A,C --after D-G --leave B");
    for mark in ["(A)", "(C)", "(G)", "~B~", "( ) counter    ~ ~ must stay empty"] {
        assert!(diagram.contains(mark), "{mark}: {diagram}");
    }
    assert!(!answer("board").contains("( ) counter"));
}

#[test]
fn a_solution_has_a_number_for_each_move() {
    let words = words("draw --solution 1");
    assert!((1..=9).all(|number| words.contains(&number.to_string())), "{words:?}");
    assert!(words.join(" ").contains(PUBLISHED));
}

#[test]
fn a_fatal_move_is_marked_by_more_than_colour() {
    let (lost, sound) = (answer("draw A-G B-H"), answer("draw A-G I-A"));
    assert!(lost.contains("stroke-dasharray") && lost.contains("fatal"));
    assert!(!sound.contains("stroke-dasharray") && !sound.contains("fatal"));
}

#[test]
fn names_and_numbers_stay_apart() {
    for board in [
        "classic",
        "nine",
        "star:7/3",
        "star:12/5",
        "star:20/2",
        "boards/triangle.toml",
        "tests/inputs/by-rows.toml",
    ] {
        let texts = texts(&answer(&format!("draw --board {board} --solution 500")));
        let labels: Vec<_> = texts.iter().filter(|(text, _)| text.len() <= 3).collect();
        for (index, (text, [x, y, size])) in labels.iter().enumerate() {
            for (other, [other_x, other_y, other_size]) in &labels[..index] {
                let distance = (x - other_x).hypot(y - other_y);
                assert!(
                    distance.is_finite() && distance > 0.75 * (size + other_size),
                    "{board}: {text} {other}"
                );
            }
        }
    }
}

#[test]
fn sheets_have_the_size_of_their_paper() {
    let (a4, letter) = (answer("draw --sheet a4"), answer("draw --sheet letter --solution 1"));
    assert!(
        a4.contains(r#"width="210mm""#)
            && a4.contains("26 mm across")
            && a4.contains("Place 9 counters")
    );
    assert!(letter.contains(r#"height="279.4mm""#));
    assert_eq!(texts(&letter).iter().filter(|(text, _)| text == "A").count(), 9);
}

#[test]
fn a_board_name_stays_text() {
    let scratch = Scratch::new();
    let board = scratch.file("b.toml", "name = \"<script>&\\u0001\"\nlines = [[1, 2, 3]]");
    for flags in ["", "--sheet a4", "--sheet a4 --solution 1"] {
        assert!(words(&format!("draw --board {board} {flags}"))[0].contains("<script>&\u{fffd}"));
    }
}

#[test]
fn what_cannot_be_drawn_is_refused() {
    assert_refused("draw --solution 5121", "from 1 to 5120");
    assert_refused("draw --solution 0", "numbered from 1");
    assert_refused("draw --solution 1 --counters 10", "at most 9");
    assert_refused("draw A-B", "not on one line");
    assert_refused("draw --output star.png", ".svg");
    assert_refused("draw --sheet a4 --output sheet.PDF", "web browser and print");
    assert_refused("draw --format pdf", "possible values: svg");
}

#[test]
fn the_jump_graph_has_the_same_counters_and_shows_a_cut() {
    let svg = answer("draw --jumps A-G B-H");
    let document = roxmltree::Document::parse(&svg).unwrap();
    let names = document.descendants().filter(|node| node.has_tag_name("text"));
    let on_dark =
        names.filter(|it| it.attribute("fill") == Some("#ffffff")).filter_map(|it| it.text());
    assert_eq!(on_dark.map(str::trim).collect::<String>(), "2GH2GH");
    let words = words("draw --jumps A-G B-H");
    assert_eq!(words.iter().filter(|word| *word == "A").count(), 2);
    assert!(words.join(" ").contains("2 tinted groups, {A C E F I} {B D J}"), "{words:?}");
}

#[test]
fn an_illegal_move_is_drawn_only_on_request() {
    assert_refused("draw A-G G-D", "--show-illegal");
    for (moves, fault) in
        [("A-G G-D I-A", "move 2 (G-D): start covered"), ("G G", "move 2"), ("A-Z", "`Z`")]
    {
        for sheet in ["", "--sheet a4"] {
            let words = words(&format!("draw --show-illegal {moves} {sheet}")).join(" ");
            assert!(
                words.contains("Illegal") && words.contains(fault) && !words.contains("I-A"),
                "{words}"
            );
        }
    }
}

#[test]
fn a_bare_picture_names_no_point() {
    let labels = "--labels xa,xb,xc,xd,xe,xf,xg,xh,xi,xj";
    for flags in [
        "--sheet a4 --start xg --leave xh --placed xd",
        "--sheet a4 --solution 1",
        "--jumps --show-illegal xa-xg xb-xh xg-xd",
        "--covered xg,xh",
    ] {
        let names = |bare| {
            let words = words(&format!("draw {labels} {bare} {flags}")).join(" ");
            words.split(|it: char| !it.is_alphabetic()).filter(|it| it.starts_with('x')).count()
        };
        assert!(names("") >= 10 && names("--bare") == 0, "{flags}");
    }
}

#[test]
fn the_example_on_a_sheet_still_wins() {
    let placed = "ABCDEFGHIJ".chars().map(|point| format!("--placed {point}"));
    for flags in placed.chain(["--leave G".into(), "--covered H".into(), "--start C".into()]) {
        let words = words(&format!("draw --sheet a4 {flags}")).join(" ");
        let example = &words[words.find("example, go").unwrap() + 12..][..11];
        let written = format!("{}-{}", &example[5..6], &example[10..]);
        assert!(words.contains(&format!("like {written}")), "{words}");
        assert!(run(&format!("check {flags} {written}")).out.contains("solvable"), "{flags}");
    }
}

#[test]
fn a_sheet_has_room_to_write_and_states_the_options() {
    let words = words("draw --sheet letter --covered G --leave H --after I-A");
    assert_eq!(words.iter().filter(|word| *word == "I-A").count(), 3);
    assert!(words.contains(&"8.".into()) && !words.contains(&"9.".into()));
    let text = words.join(" ");
    for wanted in ["Name:", "Attempt 3", "2 are down already", "Leave H (the dashed point)"] {
        assert!(text.contains(wanted), "{wanted}: {text}");
    }
    let circles = |flags| answer(&format!("draw --sheet a4 {flags}")).matches("<circle").count();
    assert_eq!((circles(""), circles("--start G")), (10, 11));
}
