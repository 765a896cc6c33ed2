//! The review of a game: the wins that each side had, and the moves at which the game turned.
//!
//! Every position is first searched for short wins. Then the moves are judged from the last to the
//! first. A move that loses starts the [`walk`] back to the last move that had a defence.
//!
//! Most wins are proved quickly by a search in which the attacker plays only threats. Only the full
//! search can prove that a defence holds, and that is where the time goes.

mod allowance;
mod examiner;
mod walk;

use super::MOST_MOVES;
use super::cache::ProofCache;
use super::prover::{Attack, Prover, Stopped};
use crate::rules::{Point, Position, Side};
use allowance::{Allowance, UNLIMITED};
use examiner::{Examiner, Plan, Stage, Verdict, Win};

/// The longest win that every position is searched for, unless another is asked.
const USUAL_MOVES: u8 = 4;
/// A win is missed only if the move played does not win within so many moves more.
const SLOWER_WIN_MOVES: u8 = 3;
/// The steps that may go into showing that a move keeps a win, or lets it go.
const MISSED_WIN_STEPS: u64 = 5000;
/// The steps for each of the last two moves of a game that breaks off.
const LAST_MOVE_STEPS: u64 = 2000;

/// A forced win.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Proof {
    /// The winner needs at most so many moves of its own.
    pub within: u8,
    /// Both sides' moves up to the win, with the defence that holds out longest.
    pub line: Vec<Point>,
}

impl Proof {
    /// The same win, seen from before a move of the winner.
    fn after_winners_move(&self, point: Point) -> Self {
        Self { within: self.within + 1, line: [&[point], &self.line[..]].concat() }
    }

    /// The same win, seen from before a move of the loser.
    pub fn after_losers_move(&self, point: Point) -> Self {
        Self { within: self.within, line: [&[point], &self.line[..]].concat() }
    }
}

/// What is known of a win for the side to move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Finding {
    Win(Proof),
    /// There is no short win, and no longer one was found.
    Nothing,
    CutShort,
}

impl Finding {
    pub fn proof(&self) -> Option<&Proof> {
        if let Self::Win(proof) = self { Some(proof) } else { None }
    }
}

/// A move that is not refuted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Defence {
    pub point: Point,
    /// After it, the opponent has no win within so many moves.
    pub holds_for: u8,
}

/// What is said of a move at which the game turned. The wins are in [`Review::wins`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remark {
    /// The mover had a win, and this move lets it go. It may lose as well.
    MissedWin,
    /// The move loses, and the defence outlasts every move that is known to lose.
    AvoidableLoss(Defence),
    /// The move loses, and no other is proved to do better.
    AlreadyLost(Option<Defence>),
}

pub struct Review {
    /// The win of the side to move, before each move and after the last.
    pub wins: Vec<Finding>,
    /// Every position was searched for wins of up to so many moves, so those are the shortest.
    pub searched_moves: u8,
    /// For each move, the remark on it.
    pub remarks: Vec<Option<Remark>>,
    /// If the game breaks off with no win in sight: for how many moves that is proved.
    pub open_for: Option<u8>,
    /// So many moves from the start were not judged, because the time ran out.
    pub unjudged_moves: usize,
}

impl Review {
    pub fn is_cut_short(&self) -> bool {
        self.unjudged_moves > 0 || self.wins.contains(&Finding::CutShort)
    }
}

/// The position before each of the legal `moves`, and after the last.
pub fn positions(start: &Position, moves: &[Point]) -> Vec<Position> {
    let mut positions = vec![start.clone()];
    for (at, &point) in moves.iter().enumerate() {
        positions.extend(positions[at].after(point));
    }
    positions
}

/// Reviews legal `moves` from the `start`. The search goes to `max_moves`, or without them as deep
/// as the allowance lets it.
pub fn review(
    start: &Position,
    moves: &[Point],
    max_moves: Option<u8>,
    has_time: &dyn Fn() -> bool,
) -> Review {
    let deepest = max_moves.unwrap_or(MOST_MOVES);
    let caches = Side::BOTH.map(|_| ProofCache::repeatable(deepest));
    let allowance = Allowance::new(has_time);
    let step = || allowance.step();
    let provers = Side::BOTH.map(|side| Prover::new(side, &caches[side as usize], &step));
    let mut reviewer = Reviewer {
        moves,
        positions: positions(start, moves),
        examiner: Examiner { provers, allowance: &allowance },
        deepest,
        review: Review {
            wins: vec![Finding::Nothing; moves.len() + 1],
            searched_moves: max_moves.unwrap_or(USUAL_MOVES),
            remarks: vec![None; moves.len()],
            open_for: None,
            unjudged_moves: moves.len(),
        },
    };
    reviewer.find_short_wins();
    reviewer.search_the_last_moves();
    reviewer.judge_the_moves();
    reviewer.remark_on_unjudged_moves();
    reviewer.review
}

/// A review that is under way.
struct Reviewer<'a> {
    moves: &'a [Point],
    /// Before each move, and after the last.
    positions: Vec<Position>,
    examiner: Examiner<'a>,
    /// The longest loss that is looked for.
    deepest: u8,
    review: Review,
}

impl Reviewer<'_> {
    /// The whole game is searched to one depth before the next, so a time limit spares short wins.
    fn find_short_wins(&mut self) {
        self.examiner.allowance.stop_at(UNLIMITED);
        for within in 1..=self.review.searched_moves {
            let win = Win { attack: Attack::AnyMove, within };
            for (position, finding) in self.positions.iter().zip(&mut self.review.wins) {
                if *finding != Finding::Nothing || position.ending().is_some() {
                    continue;
                }
                let mover = position.to_move();
                *finding = match self.examiner.proves(mover, position, win) {
                    Ok(true) => self
                        .examiner
                        .proof(mover, position, win)
                        .map_or(Finding::CutShort, Finding::Win),
                    Ok(false) => Finding::Nothing,
                    Err(Stopped) => Finding::CutShort,
                };
            }
        }
    }

    /// The searches that are always finished, since every position is promised them.
    fn sure_stage(&self) -> Stage {
        Stage { moves: self.review.searched_moves, steps: UNLIMITED }
    }

    /// A game may be given up long before its end, so this looks for a longer loss after each
    /// side's last move.
    fn search_the_last_moves(&mut self) {
        let end = self.moves.len();
        let last_positions = end.saturating_sub(1).max(1)..=end;
        let is_settled = |at: usize| self.review.wins[at] != Finding::Nothing;
        if end == 0
            || self.positions[end].ending().is_some()
            || last_positions.clone().any(is_settled)
        {
            return;
        }
        let stages = [self.sure_stage(), Stage { moves: self.deepest, steps: LAST_MOVE_STEPS }];
        let plan = Plan { stages: &stages, threats_ahead_to: self.deepest };
        let mut open_for = self.deepest;
        for at in last_positions.rev() {
            let position = &self.positions[at];
            self.examiner.allowance.renew();
            match self.examiner.examine(position.to_move(), position, &plan) {
                Verdict::HoldsFor(moves) => open_for = open_for.min(moves),
                Verdict::Wins(win) => {
                    if let Some(proof) = self.examiner.proof(position.to_move(), position, win) {
                        self.review.wins[at] = Finding::Win(proof);
                    }
                    return;
                }
            }
        }
        if self.examiner.allowance.has_time() {
            self.review.open_for = Some(open_for);
        }
    }

    /// Goes through the moves from the last to the first.
    fn judge_the_moves(&mut self) {
        while self.review.unjudged_moves > 0 && self.examiner.allowance.has_time() {
            let (at, remark) = self.judge(self.review.unjudged_moves - 1);
            self.review.remarks[at] = remark;
            self.review.unjudged_moves =
                if self.examiner.allowance.has_time() { at } else { at + 1 };
        }
    }

    /// Says what the wins that were found show of the moves that the time limit left unjudged.
    fn remark_on_unjudged_moves(&mut self) {
        let has_win = |at: usize| self.review.wins[at].proof().is_some();
        for at in 0..self.review.unjudged_moves {
            if self.review.remarks[at].is_some() || !has_win(at + 1) {
                continue;
            }
            if has_win(at) {
                self.review.remarks[at] = Some(Remark::MissedWin);
            } else if at < 2 || !has_win(at - 1) {
                self.review.remarks[at] = Some(Remark::AlreadyLost(None));
            }
        }
    }

    /// The remark on a move, or on the earlier move to which its loss goes back.
    fn judge(&mut self, at: usize) -> (usize, Option<Remark>) {
        let had = self.review.wins[at].proof();
        let gave = self.review.wins[at + 1].proof();
        match (had, gave) {
            (Some(_), Some(_)) => (at, Some(Remark::MissedWin)),
            (Some(win), None) => {
                (at, self.lets_the_win_go(at, win.within).then_some(Remark::MissedWin))
            }
            (None, Some(loss)) if loss.within <= self.deepest => {
                let (earlier, remark) = self.walk_back(at, loss.clone());
                (earlier, Some(remark))
            }
            (None, _) => (at, None),
        }
    }

    /// Whether it is proved that a move does not keep a win `within` so many, not even slowly.
    fn lets_the_win_go(&mut self, at: usize, within: u8) -> bool {
        // The move played is the first of the slower win.
        let sure = self.review.searched_moves - 1;
        let needed = sure.max(within + SLOWER_WIN_MOVES - 1);
        let stages = [
            Stage { moves: sure, steps: UNLIMITED },
            Stage { moves: needed, steps: MISSED_WIN_STEPS },
        ];
        let plan = Plan { stages: &stages, threats_ahead_to: MOST_MOVES };
        let mover = self.positions[at].to_move();
        self.examiner.allowance.renew();
        let verdict = self.examiner.examine(mover, &self.positions[at + 1], &plan);
        matches!(verdict, Verdict::HoldsFor(moves) if moves == needed)
    }
}
