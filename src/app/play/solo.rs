//! One board: free play, play against the clock, and players who take turns.

use std::time::Duration;

use super::command::Input;
use super::notice::{Tone, no_solution, notes};
use super::phase::{Phase, Stopwatch};
use super::record::{Ending, Record};
use super::seat::Seat;
use super::settings::Settings;
use super::standings::{Standing, standings, verdict};
use crate::rules::Puzzle;

pub struct Solo {
    pub(super) settings: Settings,
    /// The attempts that each player has. A fixed number makes the game a contest.
    pub(super) attempts: Option<usize>,
    coach_from_the_start: bool,
    pub(super) seat: Seat,
    pub(super) phase: Phase,
    pub(super) player: usize,
    /// The player's attempt, from 1. Outside a contest, a solve starts the count afresh.
    pub(super) number: usize,
    pub(super) records: Vec<Record>,
    /// The last record is of this very attempt, which was solved and then taken back.
    is_reopened: bool,
}

impl Solo {
    /// `settings` must name at least one player.
    pub fn new(puzzle: Puzzle, settings: Settings, attempts: Option<usize>, coach: bool) -> Self {
        let mut seat = Seat::new(puzzle.clone(), coach);
        match puzzle.is_solvable() {
            true => seat.tell(Tone::Plain, notes(&settings.notes)),
            false => seat.tell_no_solution(),
        }
        let mut solo = Self {
            settings,
            attempts,
            coach_from_the_start: coach,
            seat,
            phase: Phase::Ready,
            player: 0,
            number: 1,
            records: Vec::new(),
            is_reopened: false,
        };
        if solo.is_free_play() && puzzle.is_solvable() {
            solo.begin(Duration::ZERO);
        }
        solo
    }

    pub(super) fn is_free_play(&self) -> bool {
        self.settings.limit.is_none() && self.attempts.is_none()
    }

    pub(super) fn is_finished(&self) -> bool {
        self.attempts.is_some_and(|each| self.records.len() == each * self.settings.players.len())
    }

    pub(super) fn standings(&self) -> Vec<Standing<'_>> {
        standings(&self.settings.players, &self.records)
    }

    pub(super) fn apply(&mut self, input: Input, now: Duration) {
        match (self.phase, input) {
            (Phase::Ready, Input::Coach) => self.seat.apply(input),
            (Phase::Ready, Input::Cancel | Input::Restart) => {}
            (Phase::Ready, _) => {
                self.begin(now);
                self.seat.tell(Tone::Plain, "");
                self.apply(input, now);
            }
            (Phase::Playing(watch), Input::Restart) => self.restart(watch, now),
            (Phase::Playing(watch), _) => {
                self.seat.apply(input);
                if self.seat.attempt.is_solved() {
                    let ending =
                        if input == Input::ShowRest { Ending::Shown } else { Ending::Solved };
                    self.end(ending, watch.elapsed(now));
                }
            }
            (Phase::Over, _) if self.is_finished() => {}
            (Phase::Over, Input::Restart) => self.next_attempt(now),
            // In free play, Enter typed out of habit after the last move must not wipe the board.
            (Phase::Over, Input::Enter) if !self.is_free_play() => self.next_attempt(now),
            (Phase::Over, Input::Undo | Input::Erase) if self.is_free_play() => self.reopen(now),
            (Phase::Over, _) => {}
        }
    }

    pub(super) fn run_out(&mut self, now: Duration) {
        if let Phase::Playing(watch) = self.phase {
            self.end(Ending::OutOfTime, watch.elapsed(now));
        }
    }

    fn begin(&mut self, since: Duration) {
        self.phase = Phase::Playing(Stopwatch { since, limit: self.settings.limit });
    }

    fn restart(&mut self, watch: Stopwatch, now: Duration) {
        if self.attempts.is_some() {
            return self.end(Ending::GivenUp, watch.elapsed(now));
        }
        if self.is_reopened {
            return self.next_attempt(now);
        }
        if self.seat.attempt.is_begun() || !self.is_free_play() {
            self.number += 1;
        }
        self.clear_board_keeping_help();
        self.seat.tell(Tone::Plain, format!("Restarted: this is attempt {}.", self.number));
        if !self.is_free_play() {
            self.begin(now);
        }
    }

    /// What a hint gave away is still known in the next attempt.
    fn clear_board_keeping_help(&mut self) {
        self.seat = Seat { help: self.seat.help, ..self.seat.fresh(self.seat.coach) };
    }

    fn next_attempt(&mut self, now: Duration) {
        let result = self.seat.notice.clone();
        if self.attempts.is_some() {
            let players = self.settings.players.len();
            (self.player, self.number) =
                (self.records.len() % players, self.records.len() / players + 1);
            self.seat = self.seat.fresh(self.coach_from_the_start);
        } else if self.records.last().is_some_and(|last| last.ending.fills_the_board()) {
            self.number = 1;
            self.seat = self.seat.fresh(self.seat.coach);
        } else {
            self.number += 1;
            self.clear_board_keeping_help();
        }
        self.is_reopened = false;
        if self.is_free_play() {
            self.begin(now);
        } else {
            self.phase = Phase::Ready;
            // The moves stay behind: they would give the next player a solution to copy.
            self.seat.tell(result.tone, result.text.lines().next().unwrap_or_default());
        }
    }

    fn reopen(&mut self, now: Duration) {
        let spent = self.records.last().map_or(Duration::ZERO, |last| last.time);
        self.begin(now.saturating_sub(spent));
        self.is_reopened = true;
        self.seat.apply(Input::Undo);
    }

    fn record(&self, ending: Ending, time: Duration) -> Record {
        let (moves, help) = (self.seat.attempt.played().to_vec(), self.seat.help);
        Record { player: self.player, number: self.number, ending, time, moves, help }
    }

    fn end(&mut self, ending: Ending, time: Duration) {
        let record = self.record(ending, time);
        let is_replay =
            self.is_reopened && self.records.last().is_some_and(|it| it.moves == record.moves);
        if !is_replay {
            self.records.push(record);
        }
        let text = self.records.last().map(|last| self.lines(last).join("\n")).unwrap_or_default();
        self.phase = Phase::Over;
        self.seat.settle();
        self.seat.tell(if ending.fills_the_board() { Tone::Good } else { Tone::Warning }, text);
    }

    fn lines(&self, record: &Record) -> Vec<String> {
        let mut lines = record.lines(self.seat.attempt.puzzle(), self.attempts);
        if self.attempts.is_some() {
            lines[0] = format!("{}: {}", self.settings.players[record.player], lines[0]);
        }
        lines
    }

    pub(super) fn summary(&self, now: Duration) -> Vec<String> {
        let (attempt, mut lines) = (&self.seat.attempt, Vec::new());
        if !attempt.puzzle().is_solvable() {
            lines.push(no_solution(attempt.puzzle()));
        }
        lines.extend(self.records.iter().flat_map(|record| self.lines(record)));
        if let Phase::Playing(watch) = self.phase
            && attempt.is_begun()
            && !self.is_reopened
        {
            lines.extend(self.lines(&self.record(Ending::Unfinished, watch.elapsed(now))));
        }
        if self.attempts.is_some() && !self.records.is_empty() {
            let table = self.standings();
            lines.push(String::new());
            lines.extend(table.iter().map(Standing::text));
            if !self.is_finished() {
                lines.push("Left before the last attempt, so there is no final result.".into());
            } else if table.len() > 1 {
                lines.push(verdict(&table));
            }
        }
        lines
    }
}
