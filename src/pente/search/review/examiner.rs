//! The one question that a review asks of a position: does this side win, and if not, for how many
//! moves is that proved?

use super::Proof;
use super::allowance::{Allowance, UNLIMITED};
use crate::rules::{Point, Position, Side};
use crate::search::prover::{Attack, Prover, Stopped};

/// How many moves the search by threats may run ahead of the full search. Both then cost about the
/// same.
const THREATS_LEAD: u8 = 3;

/// Searches of up to so many `moves` may go on until the question has taken so many `steps`.
#[derive(Clone, Copy)]
pub struct Stage {
    pub moves: u8,
    pub steps: u64,
}

/// How far to search a position.
pub struct Plan<'a> {
    /// Each depth belongs to the first stage that reaches it. A depth that none reaches is left.
    pub stages: &'a [Stage],
    /// The search by threats runs ahead of the full search up to so many moves.
    pub threats_ahead_to: u8,
}

pub enum Verdict {
    Wins(Win),
    /// There is no win within so many moves, and no longer one was found.
    HoldsFor(u8),
}

/// A win to look for, or one that has just been proved and whose line is not read yet.
#[derive(Clone, Copy)]
pub struct Win {
    pub attack: Attack,
    pub within: u8,
}

/// A search for each side's wins. Their caches carry proofs from one position to the next.
pub struct Examiner<'a> {
    pub provers: [Prover<'a>; 2],
    pub allowance: &'a Allowance<'a>,
}

impl Examiner<'_> {
    /// Searches ever deeper for a win of the `attacker`, until the plan or the time is used up.
    pub fn examine(&mut self, attacker: Side, position: &Position, plan: &Plan) -> Verdict {
        let mut holds_for = 0;
        while let Some(stage) = plan.stages.iter().find(|stage| stage.moves > holds_for) {
            self.allowance.stop_at(stage.steps);
            match self.find_win(attacker, position, holds_for + 1, plan) {
                Ok(Some(win)) => return Verdict::Wins(win),
                Ok(None) => holds_for += 1,
                Err(Stopped) => break,
            }
        }
        Verdict::HoldsFor(holds_for)
    }

    /// A win in so many `moves`, or a slightly longer one by threats. There is no shorter win.
    fn find_win(
        &mut self,
        attacker: Side,
        position: &Position,
        moves: u8,
        plan: &Plan,
    ) -> Result<Option<Win>, Stopped> {
        // The cache answers at once for the depths that an earlier call has searched.
        let ahead = (moves + THREATS_LEAD).min(plan.threats_ahead_to).max(moves);
        let by_threats = (moves..=ahead).map(|within| Win { attack: Attack::Threats, within });
        for win in by_threats.chain([Win { attack: Attack::AnyMove, within: moves }]) {
            if self.proves(attacker, position, win)? {
                return Ok(Some(win));
            }
        }
        Ok(None)
    }

    /// Whether the `attacker` has this `win`.
    pub fn proves(
        &mut self,
        attacker: Side,
        position: &Position,
        win: Win,
    ) -> Result<bool, Stopped> {
        if !self.allowance.permits_work() {
            return Err(Stopped);
        }
        self.provers[attacker as usize].wins_by(win.attack, position, win.within)
    }

    /// The line of a `win` that has just been proved. Only the time limit stops the reading.
    pub fn proof(&mut self, attacker: Side, position: &Position, win: Win) -> Option<Proof> {
        self.allowance.stop_at(UNLIMITED);
        let line = self.provers[attacker as usize].line(win.attack, position, win.within).ok()?;
        Some(Proof { within: win.within, line: line? })
    }

    /// The defender's legal moves, the most promising first.
    pub fn ranked_defences(&self, position: &Position) -> Vec<Point> {
        self.provers[!position.to_move() as usize].ranked_moves(position)
    }

    /// The same, without the moves that lose to this `win` in the way that a pass does.
    pub fn possible_defences(
        &mut self,
        position: &Position,
        win: Win,
    ) -> Result<Vec<Point>, Stopped> {
        self.provers[!position.to_move() as usize]
            .possible_moves_in(win.attack, position, win.within)
    }
}
