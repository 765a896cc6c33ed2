//! A zone's promise, tried directly: extra stones outside it do not help the side that fails.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use super::*;

const ATTACKER: Side = Side::White;

struct Dice(ChaCha8Rng);

impl Dice {
    fn below(&mut self, bound: u8) -> u8 {
        (self.0.next_u32() % u32::from(bound)) as u8
    }

    /// A point of the square with this many points a side in the middle of the board.
    fn point(&mut self, size: u8) -> Point {
        let [right, up] = [0; 2].map(|_| i32::from(self.below(size)) - i32::from(size / 2));
        Point::CENTRE.shifted(right, up).unwrap()
    }

    fn board(&mut self) -> Board {
        let mut board =
            Board::with_pairs([0; 2].map(|_| [0, 2, 3, 4, 4][usize::from(self.below(5))]));
        for _ in 0..4 + self.below(14) {
            let (side, point) = (Side::BOTH[usize::from(self.below(2))], self.point(6));
            if board.stone(point).is_none() {
                board.put(side, point);
            }
        }
        board
    }
}

/// The side that fails and the zone that was asked for; `None` if the game is over.
fn loser(board: &Board, turn: Turn, wanted: ZoneRequest) -> Option<(Side, Zone)> {
    let position = Position::set_up(board.clone(), ATTACKER, false);
    let (cache, mut zone) = (ProofCache::for_moves(1), Zone::default());
    if position.ending().is_some() {
        return None;
    }
    let mut prover = Prover::new(ATTACKER, &cache, &|| true);
    prover.set_up(&position, turn.moves, turn.attack);
    let succeeds = prover.succeeds(turn, wanted, &mut zone);
    Some((if succeeds.ok()? { !turn.mover } else { turn.mover }, zone))
}

#[test]
fn extra_stones_outside_the_zone_change_nothing() {
    let mut dice = Dice(ChaCha8Rng::seed_from_u64(7));
    let effort: usize = std::env::var("PENTE_EFFORT").map_or(1, |effort| effort.parse().unwrap());
    let mut trials = [[0; 3]; 2];
    for _ in 0..1200 * effort {
        let (board, extra) = (dice.board(), 1 + dice.below(3));
        let turn = Turn {
            mover: Side::BOTH[usize::from(dice.below(2))],
            moves: 1 + dice.below(3),
            attack: Attack::AnyMove,
        };
        let Some((side, _)) = loser(&board, turn, ZoneRequest::NOTHING) else { continue };
        let wanted = (0..extra).fold(ZoneRequest::NOTHING, |wanted, _| wanted.after_pass(side));
        let (_, zone) = loser(&board, turn, wanted).unwrap();
        let outside = board.vacant() - zone.first_tiers(extra.into());
        for _ in 0..30 {
            let stones = (0..20).map(|_| dice.point(8)).filter(|&point| outside.contains(point));
            let stones: PointSet = stones.take(extra.into()).collect();
            let mut helped = board.clone();
            stones.iter().for_each(|point| helped.put(side, point));
            if let Some((still, _)) = loser(&helped, turn, ZoneRequest::NOTHING) {
                assert_eq!(
                    still,
                    side,
                    "{turn:?} with {:?} on {board:?}",
                    Vec::from_iter(stones.iter())
                );
                trials[side as usize][usize::from(extra) - 1] += usize::from(!stones.is_empty());
            }
        }
    }
    assert!(trials.as_flattened().iter().all(|&count| count > 500), "{trials:?}");
}

/// The full search relies on these wins and on their zones, but only in searches too deep to compare.
#[test]
fn a_win_by_threats_is_a_win_even_with_a_stone_outside_its_zone() {
    let mut dice = Dice(ChaCha8Rng::seed_from_u64(8));
    let mut wins_in_four = 0;
    for _ in 0..200 {
        let board = dice.board();
        let turn = Turn { mover: ATTACKER, moves: 4, attack: Attack::Threats };
        let wanted = ZoneRequest::NOTHING.after_pass(!ATTACKER);
        let Some((Side::Black, zone)) = loser(&board, turn, wanted) else { continue };
        let wins = |board: &Board, moves| {
            let turn = Turn { moves, attack: Attack::AnyMove, ..turn };
            loser(board, turn, ZoneRequest::NOTHING).is_none_or(|(side, _)| side != ATTACKER)
        };
        assert!(wins(&board, 4), "{board:?}");
        wins_in_four += usize::from(!wins(&board, 3));
        let outside = board.vacant() - zone.first_tiers(1);
        for stone in (0..10).map(|_| dice.point(8)).filter(|&point| outside.contains(point)) {
            let mut helped = board.clone();
            helped.put(!ATTACKER, stone);
            assert!(wins(&helped, 4), "{stone} on {board:?}");
        }
    }
    assert!(wins_in_four > 5, "{wins_in_four}");
}

#[test]
fn the_lines_show_the_same_captures_as_the_board() {
    let mut dice = Dice(ChaCha8Rng::seed_from_u64(9));
    let mut double_captures = 0;
    for _ in 0..100 {
        let mut board = Board::with_pairs([0; 2]);
        for point in Point::all() {
            if let Some(&side) = Side::BOTH.get(usize::from(dice.below(3))) {
                board.put(side, point);
            }
        }
        let lines = State::new(&board).lines;
        for point in board.vacant().iter() {
            let captures = board.captures(ATTACKER, point);
            assert_eq!(lines.captures(ATTACKER, point), captures, "{point} on {board:?}");
            double_captures += usize::from(captures.pairs() > 1);
        }
    }
    assert!(double_captures > 10, "{double_captures}");
}

/// Being captured is almost never a help, so random trials do not reach this part of a zone.
#[test]
fn a_zone_holds_the_stones_that_a_move_would_capture_as_well() {
    let at = |right, up| Point::CENTRE.shifted(right, up).unwrap();
    let mut board = Board::with_pairs([0; 2]);
    for (side, point) in [(ATTACKER, at(3, 0)), (!ATTACKER, at(1, 0)), (ATTACKER, at(0, -3))] {
        board.put(side, point);
    }
    let mut zone = Zone::default();
    zone.add_move(&State::new(&board), ATTACKER, at(0, 0));
    assert_eq!(zone.first_tiers(1), PointSet::from_iter([at(0, 0), at(2, 0)]));
    assert_eq!(
        zone.first_tiers(2) - zone.first_tiers(1),
        PointSet::from_iter([at(0, -1), at(0, -2)])
    );
}
