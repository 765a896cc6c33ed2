//! One player at one board: the half-made move, and what the player was last told.

mod coach;

use super::attempt::Attempt;
use super::command::Input;
use super::notice::{Notice, Tone};
use super::record::Help;
use super::typing::{Named, Typing};
use crate::board::{Point, PointSet};
use crate::explain::broken_rule;
use crate::rules::{Move, Puzzle, Rule};
use crate::stats::Hint;
use crate::text::quoted;

#[derive(Clone, Debug)]
pub struct Seat {
    pub attempt: Attempt,
    pub typing: Typing,
    pub start: Option<Point>,
    /// The point that Enter would pick.
    pub cursor: Option<Point>,
    /// The hint given in this position.
    pub hint: Option<Hint>,
    /// A nudge was given in this position, so the next hint tells all.
    pub is_nudged: bool,
    pub coach: bool,
    pub help: Help,
    pub notice: Notice,
}

impl Seat {
    pub fn new(puzzle: Puzzle, coach: bool) -> Self {
        Self {
            attempt: Attempt::new(puzzle),
            typing: Typing::default(),
            start: None,
            cursor: None,
            hint: None,
            is_nudged: false,
            coach,
            help: Help { coach, ..Help::default() },
            notice: Notice::default(),
        }
    }

    /// A seat at the same puzzle, before any move or help.
    pub fn fresh(&self, coach: bool) -> Self {
        Self::new(self.attempt.puzzle().clone(), coach)
    }

    pub fn tell(&mut self, tone: Tone, text: impl Into<String>) {
        self.notice = Notice { tone, text: text.into() };
    }

    /// The start whose landings light up: the one picked, or a name that may yet go on.
    pub fn aim(&self) -> Option<Point> {
        self.start.or_else(|| self.typing.point(self.attempt.board()))
    }

    pub fn apply(&mut self, input: Input) {
        match input {
            Input::Type(character) => {
                let ended = self.typing.push(self.attempt.board(), character);
                ended.into_iter().for_each(|named| self.take_name(named));
            }
            Input::Separate | Input::Enter => match self.typing.end(self.attempt.board()) {
                Some(named) => self.take_name(named),
                None => self.cursor.into_iter().for_each(|point| self.pick(point)),
            },
            Input::Click(point) => self.click(point),
            Input::Play(next) => self.play(next),
            Input::NextPoint => self.move_cursor(true),
            Input::PreviousPoint => self.move_cursor(false),
            Input::Cancel => self.cancel(),
            Input::Erase if self.typing.erase() => {}
            Input::Erase | Input::Undo if self.is_mid_move() => self.cancel(),
            Input::Erase | Input::Undo => self.undo(),
            Input::Redo => match self.attempt.redo() {
                Some(again) => self.moved(format!("Played {} again.", self.text(again))),
                None => self.tell(Tone::Plain, "There is nothing to redo."),
            },
            Input::Hint => self.give_hint(),
            Input::ShowRest => self.show_rest(),
            Input::Coach => self.switch_coach(),
            Input::BackToFatal => self.go_back(),
            // These are the business of the game or of the app.
            Input::Restart
            | Input::Rules
            | Input::NextChallenge
            | Input::PreviousChallenge
            | Input::Quit => {}
        }
    }

    /// Forgets the half-made move and the hint.
    pub fn settle(&mut self) {
        self.drop_pick();
        (self.hint, self.is_nudged) = (None, false);
    }

    fn drop_pick(&mut self) {
        self.typing = Typing::default();
        (self.start, self.cursor) = (None, None);
    }

    fn is_mid_move(&self) -> bool {
        self.start.is_some() || !self.typing.text().is_empty()
    }

    fn text(&self, played: Move) -> String {
        self.attempt.board().move_text(played)
    }

    fn cancel(&mut self) {
        self.drop_pick();
        self.clear_warning();
    }

    fn clear_warning(&mut self) {
        if self.notice.tone == Tone::Warning {
            self.report(String::new());
        }
    }

    fn take_name(&mut self, named: Named) {
        match named {
            _ if self.attempt.is_solved() => {}
            Ok(point) => self.pick(point),
            Err(text) => {
                self.drop_pick();
                let (rule, text) = (Rule::UnknownPoint, quoted(&text));
                self.tell(Tone::Warning, format!("Illegal, {rule}: no point is called {text}."));
            }
        }
    }

    fn click(&mut self, point: Point) {
        self.typing = Typing::default();
        self.pick(point);
        // A typed start is kept even if it is useless, so that the landing typed behind it is not
        // taken for the next start. Nobody clicks that far ahead.
        self.start = self.start.filter(|&start| self.attempt.starts().contains(start));
    }

    fn pick(&mut self, point: Point) {
        let by_cursor = self.cursor.take().is_some();
        match self.start.take() {
            None => {
                self.start = Some(point);
                self.clear_warning();
                self.warn_of_useless_start(point);
                self.cursor = self.attempt.landings(point).first().filter(|_| by_cursor);
            }
            Some(from) if from == point => self.clear_warning(),
            Some(from) => self.play(Move { from, to: point }),
        }
    }

    fn warn_of_useless_start(&mut self, from: Point) {
        let board = self.attempt.board();
        let name = board.point_name(from);
        let breaches =
            board.jumps().neighbours(from).iter().map(|to| self.attempt.breach(Move { from, to }));
        let Some(breaches) = breaches.collect::<Option<Vec<_>>>() else { return };
        let reason = match breaches.iter().find(|it| it.rule != Rule::LandingCovered) {
            Some(&breach) => broken_rule(self.attempt.puzzle(), breach),
            None if breaches.is_empty() => {
                format!("{}: its lines are too short", Rule::WrongDistance)
            }
            None => format!("{}: every point in reach holds a counter", Rule::LandingCovered),
        };
        self.tell(Tone::Warning, format!("No move from {name} is legal, {reason}."));
    }

    fn play(&mut self, next: Move) {
        match self.attempt.play(next) {
            Ok(()) => self.moved(format!("Played {}.", self.text(next))),
            Err(breach) => {
                self.tell(Tone::Warning, format!("{}.", self.attempt.refusal(next, breach)));
            }
        }
    }

    fn undo(&mut self) {
        match self.attempt.undo() {
            Some(last) => self.moved(format!("Took back {}.", self.text(last))),
            None if self.attempt.played().is_empty() => {
                self.tell(Tone::Plain, "There is nothing to undo.");
            }
            None => self.tell(Tone::Plain, "The moves given with --after stay on the board."),
        }
    }

    fn move_cursor(&mut self, forward: bool) {
        self.typing = Typing::default();
        let choices: PointSet =
            self.start.map_or_else(|| self.attempt.starts(), |from| self.attempt.landings(from));
        let mut choices: Vec<Point> = choices.iter().collect();
        if !forward {
            choices.reverse();
        }
        let beyond = choices.iter().skip_while(|&&point| Some(point) != self.cursor).nth(1);
        self.cursor = beyond.or(choices.first()).copied();
    }

    fn moved(&mut self, what: String) {
        self.settle();
        self.report(what);
    }

    /// Says what happened, and then any bad news about the position.
    fn report(&mut self, what: String) {
        let mut warnings = Vec::new();
        if self.attempt.is_stuck() {
            warnings.push("Stuck: no move is left.".to_owned());
        }
        if let (true, Hint::TakeBack { fatal, .. }) = (self.coach, self.attempt.advice()) {
            warnings.push(format!("Coach: {}", self.loss(fatal)));
        }
        let tone = if warnings.is_empty() { Tone::Plain } else { Tone::Warning };
        self.tell(tone, format!("{what} {}", warnings.join(" ")).trim());
    }
}
