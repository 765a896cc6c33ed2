//! People's own names for the points.

use std::collections::BTreeSet;

use pentalpha::{Agreement, Board, Watch, WrittenOptions};
use proptest::prelude::*;

use crate::oracle::{Case, Move, cases, seeded};

fn names(board: &Board) -> String {
    board.points().map(|point| board.point_name(point)).collect::<Vec<_>>().join(" ")
}

#[test]
fn rows_pairs_and_ranges_name_the_points() {
    assert_eq!(names(&Board::classic().with_row_labels().unwrap()), "1 5 10 9 2 4 7 8 6 3");
    assert_eq!(
        names(&Board::nine().with_label_range("01", "09").unwrap()),
        "01 02 03 04 05 06 07 08 09"
    );
    let swapped = Board::classic().with_label_pairs(&[("b", "A"), ("A", "B")]).unwrap();
    assert!(swapped.label_pairs(&Board::classic()).starts_with("A=B,B=A,C=C,"));
    let line = Board::from_toml("jump = 1\nlines = [[1, 2, 3]]").unwrap();
    assert!(line.clone().with_row_labels().is_err());
    let nearly_level = line.with_row_labels_at(&[[1.0, 0.31], [0.0, 0.309], [0.5, 1.0]]);
    assert_eq!(names(&nearly_level.unwrap()), "3 2 1");
}

fn permutations(size: usize) -> Vec<Vec<usize>> {
    let longer = |maps: Vec<Vec<usize>>, new| {
        let insert = |map: &Vec<usize>, at| [&map[..at], &[new], &map[at..]].concat();
        maps.iter().flat_map(|map| (0..=new).map(move |at| insert(map, at))).collect()
    };
    (0..size).fold(vec![Vec::new()], longer)
}

/// The verdicts when each name `n` means the point `map[n]`; `None` if `after` is then illegal.
fn verdicts(case: &Case, attempts: &[Vec<Move>], map: &[usize]) -> Option<Vec<&'static str>> {
    let points = |names: &[usize]| names.iter().map(|&name| map[name]).collect();
    let moves =
        |moves: &[Move]| Vec::from_iter(moves.iter().map(|&(from, to)| (map[from], map[to])));
    let case = Case {
        start: case.start.map(|name| map[name]),
        start_from: case.start_from.map(|name| map[name]),
        placed: points(&case.placed),
        covered: points(&case.covered),
        leave: points(&case.leave),
        after: moves(&case.after),
        ..case.clone()
    };
    let length = case.length();
    let is_legal = |played: &[Move]| {
        played.len() <= length
            && played.iter().zip(&case.after).all(|(a, b)| a == b)
            && (0..played.len()).all(|n| case.legal_moves(&played[..n]).contains(&played[n]))
    };
    let verdict = |attempt: &Vec<Move>| match moves(attempt) {
        played if !is_legal(&played) => "illegal",
        played if played.len() == length => "solved",
        played
            if case.can_win(if played.len() < case.after.len() {
                &case.after
            } else {
                &played
            }) =>
        {
            "solvable"
        }
        _ => "lost",
    };
    is_legal(&case.after).then(|| attempts.iter().map(verdict).collect())
}

fn fitting(verdicts: &[&str]) -> u64 {
    verdicts.iter().filter(|verdict| **verdict != "illegal").count() as u64
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn the_naming_that_is_found_is_the_best_of_all(
        case in cases(4..=5),
        walks in prop::collection::vec((1..5_usize, 0..1000_usize, 0..240_usize), 1..5),
    ) {
        // About half of the attempts are in some other naming than the options.
        let maps = permutations(case.size);
        let attempt = |&(length, choice, map): &(usize, usize, usize)| {
            let map = &maps[if map < 120 { 0 } else { map % maps.len() }];
            let name = |point| maps[0][map[point]];
            Vec::from_iter(case.wander(length, choice).iter().map(|&(from, to)| (name(from), name(to))))
        };
        let attempts: Vec<_> = walks.iter().map(attempt).filter(|it| !it.is_empty()).collect();
        prop_assume!(!attempts.is_empty());
        let name = |index: &usize| format!("n{index}");
        let text = |moves: &Vec<Move>| moves.iter().map(|(from, to)| format!("n{from}-n{to} ")).collect::<String>();
        let mut options = WrittenOptions::default();
        (options.counters, options.after) = (case.counters, text(&case.after));
        (options.start, options.start_from) = (case.start.as_ref().map(name), case.start_from.as_ref().map(name));
        [options.placed, options.covered, options.leave] =
            [&case.placed, &case.covered, &case.leave].map(|list| list.iter().map(name).collect());
        let texts: Vec<String> = attempts.iter().map(text).collect();
        let found = case.board().find_naming(&texts, &options, &Watch::new()).unwrap();

        let all: Vec<_> = maps.iter().filter_map(|map| verdicts(&case, &attempts, map)).collect();
        let most = all.iter().map(|it| fitting(it)).max().unwrap_or(0);
        prop_assert_eq!(found.as_ref().map_or(0, |naming| naming.fitting), most);
        if let Some(naming) = found {
            let best: BTreeSet<_> = all.iter().filter(|it| fitting(it) == most).collect();
            let agreement = if best.len() == 1 { Agreement::Same } else { Agreement::Different };
            prop_assert_eq!(naming.agreement, agreement);
            let place = |index| naming.board.point(&name(&index)).map(|point| point.index());
            let is_found = |map: &&Vec<usize>| (0..case.size).all(|n| place(n).is_none_or(|it| it == map[n]));
            for map in maps.iter().filter(is_found) {
                prop_assert_eq!(verdicts(&case, &attempts, map).map(|it| fitting(&it)), Some(most));
            }
        }
    }
}
