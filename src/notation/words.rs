//! Reasons and advice in plain words.

use num_bigint::BigUint;
use num_traits::{One, ToPrimitive, Zero};

use crate::analysis::{Chance, Hint};
use crate::board::{Board, PointSet};
use crate::rules::{Move, Position, Puzzle};
use crate::text::plural;

pub fn counters(count: usize) -> String {
    plural(count, "counter")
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
    let (board, options) = (puzzle.board(), puzzle.options());
    let from = options.start_from.map(|point| format!("start from {}", board.point_name(point)));
    let to = options.start.map(|point| format!("land on {}", board.point_name(point)));
    from.into_iter().chain(to).collect::<Vec<_>>().join(" and ")
}

/// Why no more than the most counters fit.
pub fn why_no_more_fit(puzzle: &Puzzle) -> String {
    let (board, empty) = (puzzle.board(), puzzle.opening().empty);
    let points = plural(empty.len(), "empty point");
    match board.jumps().groups(empty).count() {
        0 => "every point is covered before play".into(),
        1 => format!(
            "the last counter needs a point to start from, so one of the {points} stays empty"
        ),
        count => format!(
            "jumps link the {points} in {count} separate groups, {}, and each group keeps one \
             point empty for its last counter to start from",
            groups(board, empty),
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
    } else if free.legal_moves(free.opening()).next().is_none() {
        format!("no legal move can {}", named_start(puzzle))
    } else if let Some(number) = free.check(after).fatal.filter(|_| free.is_solvable()) {
        format!("in --after, {}", fatal_move(&free, after, number))
    } else {
        let start = named_start(puzzle);
        format!(
            "for the first counter to {start} cuts the empty points apart, and then {} do not fit",
            counters(wanted)
        )
    }
}

/// What the fatal move did, and what would have won instead.
pub fn fatal_move(puzzle: &Puzzle, played: &[Move], number: usize) -> String {
    let (board, before) = (puzzle.board(), puzzle.opening().after(&played[..number - 1]));
    let fatal = board.move_text(played[number - 1]);
    let wins = |puzzle: &Puzzle| puzzle.winning_moves(before).next();
    match wins(puzzle).or_else(|| wins(&puzzle.without_after())) {
        Some(better) => format!(
            "move {number} ({fatal}) is fatal: it cuts the empty points apart; {} would have won instead",
            board.move_text(better),
        ),
        None => format!(
            "it was lost before the first move: {}",
            why_no_solution(&puzzle.without_after())
        ),
    }
}

/// The advice after the moves `played`, as lines of text.
pub fn advice(puzzle: &Puzzle, played: &[Move], hint: Hint) -> String {
    let (board, position) = (puzzle.board(), puzzle.opening().after(played));
    match hint {
        Hint::Solved => format!("Solved: {} of {} placed.", played.len(), counters(played.len())),
        Hint::Play(next) => {
            format!("Play {}.\n{}", board.move_text(next), why_it_wins(puzzle, position, next))
        }
        Hint::Impossible => {
            format!("This puzzle has no solution: {}.", why_no_solution(&puzzle.without_after()))
        }
        Hint::TakeBack { fatal, instead } => {
            let then = puzzle.opening().after(&played[..fatal]);
            format!(
                "Lost: move {fatal} ({}) was fatal.\n\
                 It cut these groups of empty points off from one another: {}. Each group keeps \
                 one point empty, so that left room for {} when {} more were needed.\n\
                 Take back {} and play {} instead.",
                board.move_text(played[fatal - 1]),
                groups(board, then.empty),
                counters(board.jumps().capacity(then.empty)),
                puzzle.counters() - fatal,
                plural(played.len() + 1 - fatal, "move"),
                board.move_text(instead),
            )
        }
    }
}

fn why_it_wins(puzzle: &Puzzle, position: Position, next: Move) -> String {
    let (board, after) = (puzzle.board(), position.covering(next.to));
    let left = puzzle.counters() - after.played;
    if left == 0 {
        return "It places the last counter.".into();
    }
    let linked = match board.jumps().groups(after.empty).count() {
        1 => "all stay linked by jumps".into(),
        count => format!("form {count} groups linked by jumps"),
    };
    let mut reason = format!(
        "With {} covered, the {} {linked}. That leaves room for {}, and you need {left}.",
        board.point_name(next.to),
        plural(after.empty.len(), "empty point"),
        counters(board.jumps().capacity(after.empty)),
    );
    let landings: PointSet = puzzle.legal_moves(position).map(|legal| legal.to).collect();
    let fatal = landings.filter(|to| !puzzle.can_win(position.covering(to)));
    if !fatal.is_empty() {
        reason += &format!(
            "\nLanding on any of these would cut the empty points apart and lose: {}.",
            board.list(fatal)
        );
    }
    reason
}
