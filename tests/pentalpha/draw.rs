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
}
