//! The match: two players, a board each, at the same time.

use std::cmp::Ordering;
use std::time::Duration;

use super::aliases::for_both_players;
use super::command::Input;
use super::notice::Tone;
use super::phase::{Phase, Stopwatch};
use super::record::{Ending, Record};
use super::seat::Seat;
use super::settings::Settings;
use crate::io::clock::time_taken;
use crate::rules::Puzzle;

pub struct Duel {
    /// With the board's own names. Each seat has the same puzzle under that player's aliases.
    pub(super) puzzle: Puzzle,
    pub(super) settings: Settings,
    pub(super) best_of: usize,
    pub(super) seats: [Seat; 2],
    /// Each player's attempt in this round, from 1.
    attempts: [usize; 2],
    pub(super) phase: Phase,
    /// The solve that took each round, unless time ran out.
    pub(super) rounds: Vec<Option<Record>>,
}

impl Duel {
    /// `settings` must name two players.
    pub fn new(puzzle: Puzzle, settings: Settings, best_of: usize) -> Self {
        let seats = for_both_players(&puzzle).map(|own| Seat::new(own, false));
        Self {
            puzzle,
            settings,
            best_of,
            seats,
            attempts: [1; 2],
            phase: Phase::Ready,
            rounds: vec![],
        }
    }

    pub(super) fn score(&self) -> [usize; 2] {
        [0, 1].map(|side| self.rounds.iter().flatten().filter(|won| won.player == side).count())
    }

    pub(super) fn is_finished(&self) -> bool {
        let ([left, right], to_play) = (self.score(), self.best_of - self.rounds.len());
        to_play == 0 || left.abs_diff(right) > to_play
    }

    pub(super) fn apply(&mut self, side: usize, input: Input, now: Duration) {
        let Phase::Playing(_) = self.phase else {
            if input == Input::Enter && !self.is_finished() {
                self.begin_round(now);
            }
            return;
        };
        let seat = &mut self.seats[side];
        match input {
            Input::Restart => {
                self.attempts[side] += usize::from(seat.attempt.is_begun());
                *seat = seat.fresh(false);
                seat.tell(Tone::Plain, format!("Restarted: attempt {}.", self.attempts[side]));
            }
            Input::Hint | Input::ShowRest | Input::Coach | Input::BackToFatal => {
                self.seats.iter_mut().for_each(|it| it.tell(Tone::Plain, "A match has no help."));
            }
            Input::Type(_) | Input::Click(_) | Input::Play(_) | Input::Undo => seat.apply(input),
            // No other key can tell whose it is.
            _ => {}
        }
        if self.seats[side].attempt.is_solved() {
            self.end_round(Some(side), now);
        }
    }

    fn begin_round(&mut self, now: Duration) {
        self.seats = self.seats.each_ref().map(|seat| seat.fresh(false));
        self.attempts = [1; 2];
        self.phase = Phase::Playing(Stopwatch { since: now, limit: self.settings.limit });
    }

    pub(super) fn end_round(&mut self, winner: Option<usize>, now: Duration) {
        let Phase::Playing(watch) = self.phase else { return };
        self.phase = Phase::Over;
        for seat in &mut self.seats {
            seat.settle();
            seat.tell(Tone::Plain, "");
        }
        let solve = winner.map(|player| {
            let seat = &mut self.seats[player];
            let (time, moves) = (watch.elapsed(now), seat.attempt.played().to_vec());
            let text = self.puzzle.board().moves_text(&moves);
            seat.tell(Tone::Good, format!("Solved in {}.\n{text}", time_taken(time)));
            let (number, help) = (self.attempts[player], seat.help);
            Record { player, number, ending: Ending::Solved, time, moves, help }
        });
        self.rounds.push(solve);
    }

    /// Who took round `number`, counted from 1.
    pub(super) fn round_result(&self, number: usize) -> String {
        match &self.rounds[number - 1] {
            Some(solve) => format!("{} takes round {number}.", self.settings.players[solve.player]),
            None => format!("Time is up: nobody takes round {number}."),
        }
    }

    pub(super) fn verdict(&self) -> String {
        let ([left, right], names) = (self.score(), &self.settings.players);
        match left.cmp(&right) {
            _ if !self.is_finished() => {
                format!("The match was left at {} {left}, {} {right}.", names[0], names[1])
            }
            Ordering::Greater => format!("{} wins the match, {left} to {right}.", names[0]),
            Ordering::Less => format!("{} wins the match, {right} to {left}.", names[1]),
            Ordering::Equal => format!("The match is drawn, {left} to {right}."),
        }
    }

    pub(super) fn summary(&self) -> Vec<String> {
        let mut lines = Vec::new();
        for (index, round) in self.rounds.iter().enumerate() {
            let mut solve = round.iter().flat_map(|solve| solve.lines(&self.puzzle, None));
            let result = [self.round_result(index + 1)].into_iter().chain(solve.next());
            lines.push(result.collect::<Vec<_>>().join(" "));
            lines.extend(solve);
        }
        lines.push(self.verdict());
        lines
    }
}
