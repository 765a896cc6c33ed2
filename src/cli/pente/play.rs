//! `pente play`: the terminal around the game, and its saved record.

use std::io;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use ratatui::crossterm::event::{self, Event, KeyCode, KeyEvent, KeyModifiers};
use ratatui::crossterm::event::{MouseButton, MouseEventKind};
use ratatui::layout::Rect;

use crate::cli::exit::{Failure, Outcome, say};
use crate::cli::values;
use crate::io::output::Output;
use crate::io::terminal::{self, FullScreen};
use crate::pente::play::{self, Action, Sitting};
use crate::text::printable;

#[derive(clap::Args)]
pub struct Arguments {
    /// Each player's time for the whole game, such as 10m or 90s [default: no clocks]
    #[arg(long, value_name = "DURATION", value_parser = values::duration)]
    clock: Option<Duration>,
    /// Keep White's second stone outside H8-M12
    #[arg(long)]
    tournament: bool,
    /// Keep the game's record in this file, rewritten after every move
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
}

pub fn run(arguments: &Arguments) -> Result<Outcome, Failure> {
    let save = arguments.save.as_deref();
    // Opening the file now shows that it can be written before anyone plays.
    let last_save = save.map(|path| Output::open(Some(path))).transpose()?;
    if !terminal::is_interactive() {
        return Err(Failure::invalid("play needs a terminal for both input and output"));
    }
    // A file is kept up to date, so that not even a kill loses the game. A stream cannot be.
    let is_file = |path: &&Path| *path != Path::new("-") && (path.is_file() || !path.exists());
    let running_save = save.filter(is_file);
    let stream = last_save.filter(|_| running_save.is_none());

    let mut sitting = Sitting::new(arguments.clock, arguments.tournament);
    let played = play_on_screen(&mut sitting, running_save);
    let record = sitting.game.record();
    let saved = match (stream, running_save) {
        (Some(stream), _) => stream.finish_with(&record),
        (None, Some(path)) => save_to(path, &record),
        (None, None) => Ok(()),
    };
    if saved.is_err() {
        say(format_args!("The game could not be saved, so here it is:\n\n{record}"));
    }
    saved.and(played)?;

    let mut summary = match sitting.game.finish() {
        Some(finish) => format!("Game over: {finish}.\n"),
        None => format!("Game abandoned at move {}.\n", sitting.game.moves().len()),
    };
    summary.extend(
        running_save.map(|path| format!("Saved in {}\n", printable(&path.to_string_lossy()))),
    );
    Output::open(None)?.finish_with(summary)?;
    Ok(Outcome::Answered)
}

fn save_to(path: &Path, record: &str) -> io::Result<()> {
    Output::open(Some(path))?.finish_with(record)
}

fn play_on_screen(sitting: &mut Sitting, save: Option<&Path>) -> io::Result<()> {
    let mut screen = FullScreen::enter()?;
    let (started, colour) = (Instant::now(), terminal::wants_colour());
    let mut saved = sitting.game.record();
    while !sitting.has_quit {
        sitting.game.advance(started.elapsed());
        let record = sitting.game.record();
        if let Some(path) = save.filter(|_| record != saved) {
            if let Err(error) = save_to(path, &record) {
                sitting.message = error.to_string();
            }
            saved = record;
        }
        let area = screen.terminal.draw(|frame| play::draw(frame, sitting, colour))?.area;
        let has_event = sitting.next_change().map_or(Ok(true), event::poll)?;
        if has_event && let Some(action) = action(&event::read()?, area) {
            sitting.act(action, started.elapsed());
        }
    }
    Ok(())
}

fn action(event: &Event, area: Rect) -> Option<Action> {
    match event {
        Event::Mouse(mouse) if mouse.kind == MouseEventKind::Down(MouseButton::Left) => {
            play::point_at(area, mouse.column, mouse.row).map(Action::Click)
        }
        Event::Key(key) if !key.is_release() => key_action(key),
        _ => None,
    }
}

fn key_action(key: &KeyEvent) -> Option<Action> {
    Some(match (key.code, key.modifiers.contains(KeyModifiers::CONTROL)) {
        (KeyCode::Char('c' | 'd' | 'q'), true) => Action::Quit,
        (KeyCode::Char('z'), true) => Action::Undo,
        // In raw mode a pasted line feed arrives as Ctrl-J, and some backspace keys as Ctrl-H.
        (KeyCode::Enter, _) | (KeyCode::Char('j'), true) => Action::Enter,
        (KeyCode::Backspace, _) | (KeyCode::Char('h'), true) => Action::Erase,
        (KeyCode::Char(character), false) => Action::Type(character),
        (KeyCode::Esc, _) => Action::Escape,
        (KeyCode::Left, _) => Action::Step(-1, 0),
        (KeyCode::Right, _) => Action::Step(1, 0),
        (KeyCode::Up, _) => Action::Step(0, 1),
        (KeyCode::Down, _) => Action::Step(0, -1),
        _ => return None,
    })
}
