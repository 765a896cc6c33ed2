//! `pente play`: a game in the terminal.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use super::choose::Strength;
use super::records::{Choice, RecordFile};
use crate::play::{App, Game, SaveFile, Session};
use crate::rules::Side;
use pentalpha::io::exit::{Failure, Outcome, say};
use pentalpha::io::input::Encoding;
use pentalpha::io::output::Output;
use pentalpha::io::terminal::Terminal;
use pentalpha::io::values;
use pentalpha::text::printable;

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("place").args(["stones", "game"]).multiple(true).requires("file"))]
#[command(group = clap::ArgGroup::new("skill").args(["level", "seed"]).multiple(true).requires("computer"))]
pub struct Arguments {
    /// A record file whose game to take up [default: a new game]
    file: Option<PathBuf>,
    #[command(flatten)]
    choice: Choice,
    /// Let the computer play this side
    #[arg(long, value_name = "SIDE", ignore_case = true)]
    computer: Option<Side>,
    #[command(flatten)]
    strength: Strength,
    /// Each player's time for the whole game, such as 10m or 90s [default: no clocks]
    #[arg(long, value_name = "DURATION", value_parser = values::duration)]
    clock: Option<Duration>,
    /// Keep White's second stone outside H8-M12
    #[arg(long)]
    tournament: bool,
    /// Add the game to this UTF-8 file after any that are there, and bring it up to date after every move
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    #[command(flatten)]
    encoding: Encoding,
}

pub fn run(arguments: &Arguments) -> Result<Outcome, Failure> {
    let save = arguments.save.as_deref();
    // Opening it now shows that it can be written before anyone plays.
    let output = save.map(|path| Output::open(Some(path))).transpose()?;
    // A file is kept up to date, so that not even a kill loses the game. A stream cannot be.
    let stream = output.filter(|output| !output.replaces_a_file());
    let path = save.filter(|_| stream.is_none());
    let terminal = Terminal::find().ok_or_else(|| {
        Failure::invalid(
            "play needs a terminal for both input and output, and not TERM=dumb. Without one, \
             `pente move` gives the computer's move",
        )
    })?;
    let game = arguments.game()?;
    let file = path.map(|path| SaveFile::open(path, &game)).transpose()?;
    let app =
        App::new(game, arguments.computer, arguments.strength.player(), Arc::new(terminal.waker()));

    let mut session = Session::new(app, file);
    let played = terminal.run(&mut session);
    let record = session.app.game.record();
    let saved = stream.map_or_else(|| session.save(), |stream| stream.finish_with(&record));
    if saved.is_err() {
        say(format_args!("The game could not be saved, so here it is:\n\n{record}"));
    }
    saved.and(played)?;

    let game = &session.app.game;
    let mut summary = match game.finish() {
        Some(finish) => format!("Game over: {finish}.\n"),
        None => format!("Game abandoned at move {}.\n", game.moves().len()),
    };
    summary.extend(path.map(|path| format!("Saved in {}\n", printable(&path.to_string_lossy()))));
    Output::open(None)?.finish_with(summary)?;
    Ok(Outcome::Answered)
}

impl Arguments {
    fn game(&self) -> Result<Game, Failure> {
        let Some(path) = &self.file else { return Ok(Game::new(self.clock, self.tournament)) };
        let mut file = RecordFile::open(path, self.encoding, false, None)?;
        let record = self.choice.read_game(&mut file)?;
        let replay = self.choice.replay(&file, &record, self.tournament)?;
        let mut game = Game::new(self.clock, self.tournament || record.is_rated());
        replay
            .moves
            .iter()
            .try_for_each(|&(point, _)| game.play(point))
            .map_err(Failure::invalid)?;
        Ok(game)
    }
}
