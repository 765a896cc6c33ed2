//! What a pupil reads on a slip of feedback.

use std::collections::{BTreeMap, BTreeSet};

use pentalpha::{Board, Options, Puzzle, Verdict};

use crate::common::*;

/// The slip of a pupil who gave this answer to the puzzle with these options.
fn slip(options: &str, answer: &str) -> String {
    let form = format!("Name,Answer\n<i>Ann,{answer}\n");
    let run = run_with_input(&format!("check --marks --keep Name --format html {options}"), form);
    assert!(run.code < 2 && !run.out.contains("<i>"), "{run:?}");
    run.out
}

/// The moves in each row of boxes, with a `!` after a wrong one.
fn boxes(html: &str) -> Vec<String> {
    let rows = html.split("<ol class=\"moves\">").skip(1);
    let row = |html: &str| {
        let list = format!("<ol>{}</ol>", html.split_once("</ol>").unwrap().0);
        let list = roxmltree::Document::parse(&list).unwrap();
        let text = |item: roxmltree::Node| {
            let mark = if item.attribute("class") == Some("wrong") { "!" } else { "" };
            format!("{}{mark}", item.first_child().unwrap().text().unwrap().trim())
        };
        Vec::from_iter(list.root_element().children().map(text)).join(" ")
    };
    rows.map(row).collect()
}

#[test]
fn a_card_marks_the_wrong_move_and_finishes_from_there() {
    let puzzle = Puzzle::new(Board::classic(), Options::default()).unwrap();
    for (answer, shown, kept, reason) in [
        ("A-G B-H C-I", "A-G B-H! C-I", "A-G ", "points A, C, E, F and I</li>"),
        (
            "A-G B-H G-D",
            "A-G B-H! G-D!",
            "A-G ",
            "only 6 more counters, but you still have 7 counters",
        ),
        ("A-G J-D G-A", "A-G J-D G-A!", "A-G J-D ", "because point G already holds a counter"),
        ("A-G J-D oh", "A-G J-D ?!", "A-G J-D ", "Move 3 could not be read"),
        ("A-G J-D", "A-G J-D", "A-G J-D ", "you stopped with 7 counters still to place"),
        ("G H", "G H!", "A-G ", "You wrote where each counter lands"),
        (&format!("{PUBLISHED} D-G"), &format!("{PUBLISHED} D-G!"), PUBLISHED, "Stop after move 9"),
    ] {
        let html = slip("", answer);
        assert!(html.contains(reason) && html.contains("Score: 0 of 1"), "{answer}");
        let [attempt, solution] = &boxes(&html)[..] else { panic!("{answer}") };
        assert_eq!(attempt, shown);
        assert!(solution.starts_with(kept), "{answer}: {solution}");
        let moves = puzzle.board().parse_moves(solution).unwrap();
        assert_eq!(puzzle.check(&moves).verdict(), Verdict::Solved);
    }
}

#[test]
fn a_card_shows_the_attempt_that_got_furthest() {
    for answers in ["A-G B-H C-I\n<i>Ann,A-G", "A-G\n<i>Ann,A-G B-H C-I\n<i>Ann,A-A\n<i>Ann,"] {
        assert_eq!(boxes(&slip("", answers))[0], "A-G B-H! C-I");
    }
    let one_move_too_many = format!("{PUBLISHED}\n<i>Ann,{PUBLISHED} D-G");
    assert!(slip("", &one_move_too_many).contains("Score: 1 of 1"));
}

#[test]
fn a_card_follows_the_options_of_the_puzzle() {
    assert!(slip("--placed A", "A-G").contains("because point A was covered before you began"));
    assert!(boxes(&slip("--after 'C-F I-C'", "C-F"))[1].starts_with("C-F I-C "));
    assert!(boxes(&slip("--start H", "A-G"))[1].starts_with("B-H "));
    assert!(slip("--counters 10", "A-G").contains("Nobody can solve this puzzle"));
    let solved = slip("", PUBLISHED);
    assert!(solved.contains("Score: 1 of 1") && !solved.contains("<svg"));
}

/// The slip of a pupil who gave these answers to a set of 30, each as a challenge, moves and help.
fn slip_for_set(answers: &str) -> String {
    let scratch = Scratch::new();
    let set = scratch.file("set.csv", answer("challenge --count 30 --seed 1"));
    let rows: String = answers.lines().map(|row| format!("Ann,{row}\n")).collect();
    let command = format!("check --challenges {set} --marks --keep name --format html");
    run_with_input(&command, format!("name,challenge,moves,help\n{rows}")).out
}

#[test]
fn untried_challenges_take_one_line_and_show_no_solution() {
    let html = slip_for_set("1,A-I G-A D-G,\n4,F-C E-F,");
    assert!(html.contains("<p>You gave no answer to challenges 2, 3 and 5 to 30.</p>"), "{html}");
    assert!(boxes(&html).is_empty() && !html.contains("<svg"));
    let blank = slip("", "");
    assert!(blank.contains("You gave no answer to the puzzle.") && boxes(&blank).is_empty());
}

#[test]
fn a_solution_with_help_is_named_and_no_other_try_is_asked_for() {
    let html = slip_for_set("1,A-I G-A D-G,a hint");
    assert!(html.contains("You solved challenge 1 with help.") && html.contains("Score: 0 of 30"));
    assert!(!html.contains("again"), "{html}");
}

/// The colour of each point in the picture, by the point's name.
fn fills(html: &str) -> BTreeMap<String, String> {
    let picture = &html[html.find("<svg").unwrap()..html.find("</svg>").unwrap() + "</svg>".len()];
    let picture = roxmltree::Document::parse(picture).unwrap();
    let labels = picture.descendants().filter(|node| node.has_tag_name("text"));
    let fill = |label: roxmltree::Node| {
        let disc = label.prev_sibling_element().unwrap();
        (label.text().unwrap().trim().to_owned(), disc.attribute("fill").unwrap().to_owned())
    };
    labels.map(fill).collect()
}

#[test]
fn the_picture_ends_at_the_fatal_move_and_shades_the_groups_that_the_words_list() {
    for answer in ["A-G B-H", "A-G B-H C-I J-B", "A-G B-H C-I G-D"] {
        let html = slip("", answer);
        let fills = fills(&html);
        assert!(fills["G"] == fills["H"] && !fills.contains_key("3"), "{answer}");
        assert_eq!(BTreeSet::from(["A", "B", "G"].map(|name| &fills[name])).len(), 3);
        for (names, words) in [("ACEFI", "A, C, E, F and I"), ("BDJ", "B, D and J")] {
            for name in names.chars() {
                let line = format!("--shade: {}\">points {words}<", fills[&name.to_string()]);
                assert!(html.contains(&line), "{answer}: {line}");
            }
        }
    }
}

#[test]
fn a_numbered_point_is_called_a_point() {
    let html = slip("--labels 1-10 --leave 5 --start 7", "1to7 2to10 7to1");
    let phrases = [
        "land on point 7.",
        "Leave point 5 empty:",
        ">point 4<",
        "You must leave point 5 empty",
        "because point 7 already holds",
    ];
    for phrase in phrases {
        assert!(html.contains(phrase), "{phrase}: {html}");
    }
}

#[test]
fn slips_and_worksheets_ask_for_portrait_paper() {
    for html in [slip("", "A-G"), answer("challenge --count 1 --seed 1 --format html")] {
        assert!(html.contains("@page { size: portrait;"));
    }
}
