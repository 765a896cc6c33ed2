//! Games driven by keys and clicks, on a clock that the test moves.

mod alone;
mod challenges;
mod contest;
mod duel;
mod names;
#[cfg(unix)]
mod panic;
mod screens;

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use ratatui::layout::{Position, Rect};
use unicode_width::UnicodeWidthStr;

use super::duel::Duel;
use super::game::Game;
use super::seat::Seat;
use super::settings::Settings;
use super::solo::Solo;
use crate::board::Board;
use crate::io::terminal::{Event, Game as _};
use crate::rules::{Options, Puzzle, Verdict};

const SOLUTION: &str = "A-G I-A C-I F-C E-F H-E B-H J-B D-J";
/// [`SOLUTION`] for the right-hand player of a match.
const SOLUTION_IN_DIGITS: &str = "17 91 39 63 56 85 28 02 40";
/// The second move is fatal, and the last leaves no move.
const DEAD_END: &str = "A-G B-H I-A C-I F-C E-F J-B D-J";

fn puzzle(board: Board, change: impl FnOnce(&Board, &mut Options)) -> Puzzle {
    let mut options = Options::default();
    change(&board, &mut options);
    Puzzle::new(board, options).unwrap()
}

fn plain(board: Board) -> Puzzle {
    puzzle(board, |_, _| {})
}

fn classic() -> Puzzle {
    plain(Board::classic())
}

fn labelled(names: &str) -> Puzzle {
    plain(Board::classic().with_labels(&names.split(' ').collect::<Vec<_>>()).unwrap())
}

fn settings(seconds: Option<u64>, players: &[&str]) -> Settings {
    let players = players.iter().map(|&name| name.into()).collect();
    Settings { limit: seconds.map(Duration::from_secs), players, ..Settings::default() }
}

struct App {
    running: super::App,
    now: Duration,
    buffer: Buffer,
    has_quit: bool,
}

impl App {
    fn new(game: Game) -> Self {
        Self::showing(super::App::new(game, true))
    }

    fn showing(running: super::App) -> Self {
        let buffer = Buffer::empty(Rect::ZERO);
        let mut app = Self { running, now: Duration::ZERO, buffer, has_quit: false };
        app.resize(80, 24);
        app
    }

    fn alone(puzzle: Puzzle) -> Self {
        Self::solo(puzzle, settings(None, &["Player 1"]), None)
    }

    fn solo(puzzle: Puzzle, settings: Settings, attempts: Option<usize>) -> Self {
        Self::new(Game::Solo(Solo::new(puzzle, settings, attempts, false).into()))
    }

    fn duel(puzzle: Puzzle, seconds: Option<u64>, best_of: usize) -> Self {
        Self::new(Game::Duel(
            Duel::new(puzzle, settings(seconds, &["Red", "Blue"]), best_of).into(),
        ))
    }

    fn resize(&mut self, width: u16, height: u16) -> &mut Self {
        self.buffer = Buffer::empty(Rect::new(0, 0, width, height));
        self.redraw()
    }

    fn redraw(&mut self) -> &mut Self {
        self.buffer.reset();
        self.running.draw_on(&mut self.buffer);
        self
    }

    fn send(&mut self, event: Event) {
        self.has_quit |= self.running.handle(event, self.now).is_break();
    }

    fn paste(&mut self, text: &str) -> &mut Self {
        self.send(Event::Paste(text.into()));
        self.redraw()
    }

    /// Types the text, in which `^r` stands for Ctrl-R.
    fn keys(&mut self, text: &str) -> &mut Self {
        let mut characters = text.chars();
        while let Some(character) = characters.next() {
            self.send(Event::Key(match character {
                '^' => {
                    KeyEvent::new(KeyCode::Char(characters.next().unwrap()), KeyModifiers::CONTROL)
                }
                '\n' => KeyCode::Enter.into(),
                '\t' => KeyCode::Tab.into(),
                '\x1b' => KeyCode::Esc.into(),
                '\x08' => KeyCode::Backspace.into(),
                _ => KeyCode::Char(character).into(),
            }));
        }
        self.redraw()
    }

    fn click_at(&mut self, place: Position) -> &mut Self {
        self.send(Event::Click(place));
        self.redraw()
    }

    /// The middle of the first place below the title that shows this text.
    fn find(&self, text: &str) -> Position {
        let shown = self.shown();
        let place = shown.lines().enumerate().skip(1).find_map(|(row, line)| {
            let before = format!("{line} ").find(text)?;
            Some(Position::new((line[..before].width() + text.width() / 2) as u16, row as u16))
        });
        place.unwrap_or_else(|| panic!("no {text:?} in\n{shown}"))
    }

    fn click(&mut self, text: &str) -> &mut Self {
        self.click_at(self.find(text))
    }

    fn wait(&mut self, seconds: f64) -> &mut Self {
        self.now += Duration::from_secs_f64(seconds);
        self.running.tick(self.now);
        self.redraw()
    }

    fn seats(&self) -> &[Seat] {
        self.running.game().seats()
    }

    fn moves(&self, side: usize) -> String {
        let attempt = &self.seats()[side].attempt;
        attempt.board().moves_text(attempt.played())
    }

    fn summary(&self) -> Vec<String> {
        self.running.summary()
    }

    fn shown(&self) -> String {
        let rows = self.buffer.content.chunks(self.buffer.area.width.max(1).into()).map(|cells| {
            let mut row = String::new();
            for (column, cell) in cells.iter().enumerate() {
                // A wide character hides the cell after it.
                if row.width() <= column {
                    row += cell.symbol();
                }
            }
            format!("{}\n", row.trim_end())
        });
        rows.collect()
    }

    #[track_caller]
    fn shows(&mut self, text: &str) -> &mut Self {
        assert!(self.shown().contains(text), "no {text:?} in\n{}", self.shown());
        self
    }

    #[track_caller]
    fn hides(&mut self, text: &str) -> &mut Self {
        assert!(!self.shown().contains(text), "{text:?} in\n{}", self.shown());
        self
    }
}

#[track_caller]
fn assert_solves(puzzle: &Puzzle, moves: &str) {
    let verdict = puzzle.check(&puzzle.board().parse_moves(moves).unwrap()).verdict();
    assert_eq!(verdict, Verdict::Solved, "{moves}");
}
