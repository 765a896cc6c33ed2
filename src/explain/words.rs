//! Reasons and advice in plain words.

use num_bigint::BigUint;
use num_traits::{One, ToPrimitive, Zero};

use crate::board::{Board, Point, PointSet};
use crate::rules::{Move, Puzzle};
use crate::stats::Chance;
use crate::text::plural;

pub fn counters(count: usize) -> String {
    plural(count, "counter")
}

/// Such as `a, b and c`.
pub fn listed(items: &[String]) -> String {
    match items {
        [] => String::new(),
        [only] => only.clone(),
        [earlier @ .., last] => format!("{} and {last}", earlier.join(", ")),
    }
}

/// Such as `point 5` or `points 1, 3 and 5`, so that nobody takes a name for a number.
pub fn points_called(board: &Board, points: PointSet) -> String {
    let names = Vec::from_iter(points.iter().map(|point| board.point_name(point).to_owned()));
    let noun = if names.len() == 1 { "point" } else { "points" };
    format!("{noun} {}", listed(&names))
}

/// Such as `3 of 9 counters placed`, after these moves.
pub fn placed(puzzle: &Puzzle, played: &[Move]) -> String {
    format!("{} of {} placed", puzzle.opening().played + played.len(), counters(puzzle.counters()))
}

/// What to call the counter that a named start concerns.
pub fn first_or_next(puzzle: &Puzzle) -> &'static str {
    if puzzle.opening().played == 0 { "first" } else { "next" }
}

/// What each group of empty points costs.
pub fn what_groups_keep(puzzle: &Puzzle) -> String {
    match puzzle.leave().is_empty() {
        true => "each group keeps one point empty".into(),
        false => format!(
            "{} must stay empty, and so must one point of each other group",
            puzzle.board().list(puzzle.leave())
        ),
    }
}

/// Why the `empty` points have no room for the counters that are left.
pub fn why_no_room(puzzle: &Puzzle, empty: PointSet, needed: usize) -> String {
    format!(
        "jumps link the empty points only in these groups: {}; {}, which leaves room for {} where {needed} must go",
        groups(puzzle.board(), empty),
        what_groups_keep(puzzle),
        counters(puzzle.jumps().capacity(empty)),
    )
}

/// A number with commas between its thousands.
pub fn grouped(number: &BigUint) -> String {
    let digits = number.to_string();
    let thousands: Vec<_> =
        digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).collect();
    thousands.join(",")
}

/// A number in full if it is short, and else to three digits.
pub fn about(number: &BigUint) -> String {
    match number.to_f64() {
        Some(large) if large >= 1e9 => format!("{large:.2e}"),
        _ => grouped(number),
    }
}

/// A chance as people say it: `never`, `36.5%` or `1 in 40,320`.
pub fn odds(chance: &Chance) -> String {
    match 100.0 * chance.approximately() {
        _ if chance.0.is_zero() => "never".into(),
        _ if chance.0.is_one() => "always".into(),
        99.95.. => "over 99.9%".into(),
        percent @ 1.0.. => format!("{percent:.1}%"),
        _ => format!("1 in {}", about(&chance.0.recip().round().to_integer())),
    }
}

/// The groups of a set that jumps link, such as `{A C I} {B D}`.
pub fn groups(board: &Board, set: PointSet) -> String {
    let groups = board.jumps().groups(set).map(|group| format!("{{{}}}", board.list(group)));
    groups.collect::<Vec<_>>().join(" ")
}

/// What the options ask of the first counter, such as `land on G`.
pub fn named_start(puzzle: &Puzzle) -> String {
    named_start_with(puzzle, |point| puzzle.board().point_name(point).to_owned())
}

/// As [`named_start`], with the words that `name` gives for each point.
pub fn named_start_with(puzzle: &Puzzle, name: impl Fn(Point) -> String) -> String {
    let options = puzzle.options();
    let from = options.start_from.map(|point| format!("start from {}", name(point)));
    let to = options.start.map(|point| format!("land on {}", name(point)));
    from.into_iter().chain(to).collect::<Vec<_>>().join(" and ")
}

/// Why no more than the most counters fit.
pub fn why_no_more_fit(puzzle: &Puzzle) -> String {
    let (board, empty, leave) = (puzzle.board(), puzzle.free_points(), puzzle.leave());
    let points = plural(empty.len(), if empty == board.all() { "point" } else { "free point" });
    match board.jumps().groups(empty).count() {
        0 => "every point is covered before play".into(),
        1 if !leave.is_empty() => format!("of the {points}, {} must stay empty", board.list(leave)),
        1 => format!(
            "the last counter needs a point to start from, so one of the {points} stays empty"
        ),
        count => format!(
            "jumps link the {points} in {count} separate groups, {}, and {} for its last counter to start from",
            groups(board, empty),
            what_groups_keep(puzzle),
        ),
    }
}

/// Why a puzzle that cannot be won cannot be won.
pub fn why_no_solution(puzzle: &Puzzle) -> String {
    let (most, wanted, free) = (puzzle.most_counters(), puzzle.counters(), puzzle.without_after());
    let after = &puzzle.options().after;
    if wanted > most {
        format!(
            "at most {} can be placed, not {wanted}: {}",
            counters(most),
            why_no_more_fit(puzzle)
        )
    } else if puzzle.opening().played > wanted {
        format!("{} are down, and the puzzle has only {wanted}", counters(puzzle.opening().played))
    } else if !puzzle.has_room(puzzle.opening()) {
        why_no_room(puzzle, puzzle.opening().empty, puzzle.length())
    } else if free.legal_moves(free.opening()).next().is_none() {
        format!("no legal move can {}", named_start(puzzle))
    } else if let Some(number) = free.check(after).fatal.filter(|_| free.is_solvable()) {
        format!("among the moves already played, {}", fatal_move(&free, after, number))
    } else {
        let start = named_start(puzzle);
        format!(
            "for the {} counter to {start} cuts the empty points apart, and then {} do not fit",
            first_or_next(puzzle),
            counters(wanted)
        )
    }
}

/// What the fatal move did, and what would have won instead.
pub fn fatal_move(puzzle: &Puzzle, played: &[Move], number: usize) -> String {
    let (board, before) = (puzzle.board(), puzzle.opening().after(&played[..number - 1]));
    let wins = |puzzle: &Puzzle| puzzle.winning_moves(before).next();
    match played.get(number - 1).zip(wins(puzzle).or_else(|| wins(&puzzle.without_after()))) {
        Some((&fatal, better)) => format!(
            "move {number} ({}) is fatal: it cuts the empty points apart; {} would have won instead",
            board.move_text(fatal),
            board.move_text(better),
        ),
        None => format!(
            "it was lost before the first move: {}",
            why_no_solution(&puzzle.without_after())
        ),
    }
}
