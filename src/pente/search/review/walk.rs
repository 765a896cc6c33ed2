//! The walk back from a move that loses to the last move that had a defence.
//!
//! If every other move of the loser loses too, then the loser's move before had lost already, and
//! the walk goes on from there. It ends at a move that has an alternative which is not refuted.

use super::examiner::{Plan, Stage, Verdict, Win};
use super::{Defence, Finding, Proof, Remark, Reviewer};
use crate::rules::{Point, Position};
use crate::search::MOST_MOVES;
use crate::search::prover::Attack;

/// A move that is not proved to hold for so many is not named as a defence.
const LEAST_HOLD: u8 = 6;
/// The steps that a walk may take to find a move that holds for [`LEAST_HOLD`] moves.
const LEAST_HOLD_STEPS: u64 = 10_000;
/// The steps that it may take to find one that outlasts every move that is known to lose.
const OUTLAST_STEPS: u64 = 9000;
/// The steps up to which such a defence is searched deeper still, in case it loses later. Most
/// games need no more, which leaves time for the games whose mistake is hard to prove.
const DEEPEN_STEPS: u64 = 1300;
/// The steps for each search for a win that the loser had.
const OWN_WIN_STEPS: u64 = 50;

/// What comes of the moves that the loser could have played.
enum Alternatives {
    /// This is the loss that takes longest. Its line begins with the loser's move.
    AllLose(Proof),
    /// This one is not refuted, and those that are lose within so many moves.
    Unrefuted { defence: Defence, others_lose_within: u8 },
}

impl Reviewer<'_> {
    /// From the move `at`, which leads to this `loss`, goes back for as long as every other move
    /// loses too. Returns the move at which that ends, and the remark on it.
    pub(super) fn walk_back(&mut self, mut at: usize, mut loss: Proof) -> (usize, Remark) {
        self.examiner.allowance.renew();
        loop {
            let longest = match self.try_alternatives(at, &loss) {
                Alternatives::AllLose(longest) => longest,
                Alternatives::Unrefuted { defence, others_lose_within } => {
                    return (at, self.judge_loss(at, defence, others_lose_within));
                }
            };
            if at < 2 {
                return (at, Remark::AlreadyLost(None));
            }
            at -= 2;
            loss = self.shortest_win(at + 1, longest.after_winners_move(self.moves[at + 1]));
            self.review.wins[at + 1] = Finding::Win(loss.clone());
            if self.review.wins[at].proof().is_some() {
                return (at, Remark::MissedWin);
            }
        }
    }

    /// Tries the loser's other moves, the most promising first, until one is not refuted.
    fn try_alternatives(&mut self, at: usize, loss: &Proof) -> Alternatives {
        let (position, played) = (self.positions[at].clone(), self.moves[at]);
        let mut longest = loss.after_losers_move(played);
        let mut untried = self.examiner.ranked_defences(&position);
        untried.retain(|&point| point != played);
        let mut pass_searched_for = 0;
        while !untried.is_empty() {
            let point = untried.remove(0);
            let Some(next) = position.after(point) else { continue };
            let unrefuted = |holds_for| Alternatives::Unrefuted {
                defence: Defence { point, holds_for },
                others_lose_within: longest.within,
            };
            let win = match self.examine_alternative(&next, longest.within) {
                Verdict::Wins(win) => win,
                Verdict::HoldsFor(moves) => return unrefuted(moves),
            };
            // The search after a pass refutes most moves at once.
            if win.within > pass_searched_for
                && let Ok(possible) = self.examiner.possible_defences(&position, win)
            {
                pass_searched_for = win.within;
                untried.retain(|point| possible.contains(point));
            }
            if win.within > longest.within {
                let Some(proof) = self.examiner.proof(next.to_move(), &next, win) else {
                    return unrefuted(0);
                };
                longest = proof.after_losers_move(point);
            }
        }
        Alternatives::AllLose(longest)
    }

    /// Searches the position after an alternative, which has to outlast a loss in so many moves.
    fn examine_alternative(&mut self, position: &Position, to_outlast: u8) -> Verdict {
        let to_outlast = to_outlast.min(self.deepest);
        let stages = [
            self.sure_stage(),
            Stage { moves: LEAST_HOLD.min(self.deepest), steps: LEAST_HOLD_STEPS },
            Stage { moves: to_outlast, steps: OUTLAST_STEPS },
            Stage { moves: self.deepest, steps: DEEPEN_STEPS },
        ];
        let plan = Plan { stages: &stages, threats_ahead_to: to_outlast };
        self.examiner.examine(position.to_move(), position, &plan)
    }

    /// The `known` win of the side to move, unless a shorter one is quickly found. The winner's
    /// move in the game need not have been the fastest.
    fn shortest_win(&mut self, at: usize, known: Proof) -> Proof {
        if let Some(short) = self.review.wins[at].proof() {
            return short.clone();
        }
        self.examiner.allowance.stop_at(OUTLAST_STEPS);
        self.win_by_threats(at, self.deepest.min(known.within - 1)).unwrap_or(known)
    }

    /// The shortest win by threats of the side to move, if it has one within so many `moves`.
    fn win_by_threats(&mut self, at: usize, moves: u8) -> Option<Proof> {
        let position = &self.positions[at];
        for within in self.review.searched_moves + 1..=moves {
            let win = Win { attack: Attack::Threats, within };
            if self.examiner.proves(position.to_move(), position, win).ok()? {
                return self.examiner.proof(position.to_move(), position, win);
            }
        }
        None
    }

    /// The remark on a move that loses, where the `defence` is not refuted.
    fn judge_loss(&mut self, at: usize, defence: Defence, others_lose_within: u8) -> Remark {
        if let Some(proof) = self.losers_own_win(at, defence.point) {
            self.review.wins[at] = Finding::Win(proof);
            Remark::MissedWin
        } else if defence.holds_for < LEAST_HOLD.min(self.deepest) {
            Remark::AlreadyLost(None)
        } else if defence.holds_for < others_lose_within {
            Remark::AlreadyLost(Some(defence))
        } else {
            Remark::AvoidableLoss(defence)
        }
    }

    /// A win that the loser had: one that begins with the `defence`, or else any by threats.
    fn losers_own_win(&mut self, at: usize, defence: Point) -> Option<Proof> {
        let mover = self.positions[at].to_move();
        let next = self.positions[at].after(defence)?;
        let stages = [Stage { moves: MOST_MOVES, steps: OWN_WIN_STEPS }];
        let plan = Plan { stages: &stages, threats_ahead_to: MOST_MOVES };
        self.examiner.allowance.renew();
        if let Verdict::Wins(win) = self.examiner.examine(mover, &next, &plan) {
            return Some(self.examiner.proof(mover, &next, win)?.after_winners_move(defence));
        }
        self.examiner.allowance.renew();
        self.win_by_threats(at, MOST_MOVES)
    }
}
