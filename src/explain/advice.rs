//! A hint in plain words.

use super::words::{counters, groups, placed, what_groups_keep, why_no_solution};
use crate::board::PointSet;
use crate::rules::{Lift, Move, Position, Puzzle};
use crate::stats::Hint;
use crate::text::plural;

impl Puzzle {
    /// The [`hint`](Puzzle::hint) and the reasons for it, as lines of text.
    pub fn advice(&self) -> String {
        advice(self, &self.options().after, self.hint())
    }
}

/// The advice after the moves `played`, as lines of text.
pub fn advice(puzzle: &Puzzle, played: &[Move], hint: Hint) -> String {
    let (board, position) = (puzzle.board(), puzzle.opening().after(played));
    let mut advice = match hint {
        Hint::Solved => format!("Solved: {}.", placed(puzzle, played)),
        Hint::Play(next) => {
            let trick = trick(puzzle, position, next).map(|trick| format!("\n{trick}"));
            format!(
                "Play {}.\n{}{}",
                board.move_text(next),
                why_it_wins(puzzle, position, next),
                trick.unwrap_or_default()
            )
        }
        Hint::Impossible if !puzzle.covered().is_empty() => {
            format!("Lost: {}.", why_no_solution(&puzzle.without_after()))
        }
        Hint::Impossible => {
            format!("This puzzle has no solution: {}.", why_no_solution(&puzzle.without_after()))
        }
        Hint::TakeBack { fatal, instead } => {
            let then = puzzle.opening().after(&played[..fatal]);
            format!(
                "Lost: move {fatal} ({}) was fatal.\n\
                 It cut these groups of empty points off from one another: {}. {}, so that left room for {} when {} more were needed.\n\
                 Take back {} and play {} instead.",
                board.move_text(played[fatal - 1]),
                groups(board, then.empty),
                what_groups_keep(puzzle).replacen("each group keeps", "Each group keeps", 1),
                counters(puzzle.jumps().capacity(then.empty)),
                puzzle.length() - fatal,
                plural(played.len() + 1 - fatal, "move"),
                board.move_text(instead),
            )
        }
    };
    if !matches!(hint, Hint::Solved | Hint::Play(_)) && !puzzle.covered().is_empty() {
        advice.extend(lifting(puzzle, played).map(|lines| format!("\n{lines}")));
    }
    advice
}

/// The counters to lift, on a line of their own, and what that achieves.
pub fn lifting(puzzle: &Puzzle, played: &[Move]) -> Option<String> {
    let Lift { points, is_fewest } = puzzle.lift(played).filter(|lift| !lift.points.is_empty())?;
    let claim = match is_fewest {
        true => "no fewer will do",
        false => "it is unproved that no fewer will do",
    };
    Some(format!("Lift {}.\nThen it can be won again, and {claim}.", puzzle.board().list(points)))
}

/// The one idea of the puzzle, where it wins from the move `next` on.
pub fn trick(puzzle: &Puzzle, position: Position, next: Move) -> Option<String> {
    let after = position.covering(next.to);
    let (chain, left) =
        (puzzle.jumps().chain_from(next.from, after.empty)?, puzzle.counters() - after.played);
    let is_open = chain.iter().take(left).all(|&point| !puzzle.leave().contains(point));
    let is_ring = (puzzle.jumps().neighbours(next.from) & after.empty).len() > 1;
    (left > 0 && is_open && !is_ring).then(|| {
        format!(
            "From here on, land where the last counter started: that always wins, because the empty points form one chain, {}.",
            puzzle.board().list(chain),
        )
    })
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
        "You can still win: once {} is covered, the {} {linked}.\nThat leaves room for {}, and you need {left}.",
        board.point_name(next.to),
        plural(after.empty.len(), "empty point"),
        counters(puzzle.jumps().capacity(after.empty)),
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
