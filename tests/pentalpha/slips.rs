//! What a pupil reads on a slip of feedback.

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
        ("A-G B-H C-I", "A-G B-H! C-I", "A-G ", "(A C E F I) (B D J). In each group"),
        ("A-G B-H G-D", "A-G B-H! G-D!", "A-G ", "only 6 more counters, but you still have 7"),
        ("A-G J-D G-A", "A-G J-D G-A!", "A-G J-D ", "because G already holds a counter"),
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
    assert!(slip("--placed A", "A-G").contains("because A was covered before you began"));
    assert!(boxes(&slip("--after 'C-F I-C'", ""))[0].starts_with("C-F I-C "));
    assert!(boxes(&slip("--start H", "A-G"))[1].starts_with("B-H "));
    assert!(slip("--counters 10", "A-G").contains("Nobody can solve this puzzle"));
    let solved = slip("", PUBLISHED);
    assert!(solved.contains("Score: 1 of 1") && !solved.contains("<svg"));
}

#[test]
fn slips_and_worksheets_ask_for_portrait_paper() {
    for html in [slip("", "A-G"), answer("challenge --count 1 --seed 1 --format html")] {
        assert!(html.contains("@page { size: portrait;"));
    }
}
